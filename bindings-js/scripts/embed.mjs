// esbuild plugins that turn `FILE.wasm?bytes` into a function that returns the file's bytes.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

function embed(source) {
  const setup = (build) =>
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: source(path) }));
  return { name: "embed", setup };
}

/** For Node, where speed matters more than size, so the full module is the one built for it. */
export const embedPlain = embed((path) => {
  const base64 = readFileSync(path.replace(/full_bg\.wasm$/, "fast/$&"), "base64");
  return `export default () => Buffer.from("${base64}", "base64");`;
});

/** For browsers. Gzip undoes the cost of base64 only if the bytes were compressed first. */
export const embedCompressed = embed((path) => {
  const base64 = deflateRawSync(readFileSync(path), { level: 9 }).toString("base64");
  return `import { unpack } from "../ts/unpack.js"; export default () => unpack("${base64}");`;
});
