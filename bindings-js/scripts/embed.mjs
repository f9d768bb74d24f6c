// esbuild plugins that turn `FILE.wasm?bytes` into a function that returns the file's bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

function embed(source) {
  const setup = (build) => {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: source(path) }));
    build.onResolve({ filter: /\.wasm\.json$/ }, ({ path }) => ({ path, external: true }));
  };
  return { name: "embed", setup };
}

/**
 * For Node, where speed matters more than size, so the full module is the one built for it.
 * The bytes are in a JSON file: a server's bundler can follow that, and Node reads it several
 * times faster than a script.
 */
export const embedForNode = embed((path) => {
  const name = `${basename(path)}.json`;
  const base64 = readFileSync(path.replace(/full_bg\.wasm$/, "fast/$&"), "base64");
  writeFileSync(`dist/${name}`, JSON.stringify(base64));
  return `export default () => Buffer.from(require("./${name}"), "base64");`;
});

/**
 * A module's commonest bytes are control characters, which a script must spell out, as in `\0`.
 * Flipping these bits turns them into letters, and the compressed download is 5% smaller.
 */
const FLIPPED_BITS = 0x4f;

/**
 * For browsers: a string with one character for each byte. Base64 would hide the module's repeats
 * from the server's gzip or brotli.
 */
export const embedForBrowsers = embed((path) => {
  const flipped = readFileSync(path).map((byte) => byte ^ FLIPPED_BITS);
  return `const text = ${JSON.stringify(flipped.toString("latin1"))};
    export default () =>
      new Uint8Array(text.length).map((_, index) => text.charCodeAt(index) ^ ${FLIPPED_BITS});`;
});
