// esbuild plugins that turn `FILE.wasm?bytes` into a function that returns the file's bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { compress } from "lzma1";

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
export const embedPlain = embed((path) => {
  const name = `${basename(path)}.json`;
  const base64 = readFileSync(path.replace(/full_bg\.wasm$/, "fast/$&"), "base64");
  writeFileSync(`dist/${name}`, JSON.stringify(base64));
  return `export default () => Buffer.from(require("./${name}"), "base64");`;
});

/** For browsers. LZMA packs a fifth tighter than gzip, which then undoes the cost of base64. */
export const embedCompressed = embed((path) => {
  const base64 = Buffer.from(compress(readFileSync(path), 7)).toString("base64");
  return `import { unpack } from "../ts/unpack.js"; export default () => unpack("${base64}");`;
});
