// esbuild plugins that turn `FILE.wasm?bytes` into a function that returns the file's bytes.

import { readFileSync } from "node:fs";
import { compress } from "lzma1";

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

/** For browsers. LZMA packs a fifth tighter than gzip, which then undoes the cost of base64. */
export const embedCompressed = embed((path) => {
  const base64 = Buffer.from(compress(readFileSync(path), 7)).toString("base64");
  return `import { unpack } from "../ts/unpack.js"; export default () => unpack("${base64}");`;
});
