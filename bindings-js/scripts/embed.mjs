// esbuild plugins that turn `FILE.wasm?bytes` into a function that returns the file's bytes.

import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

function embed(source) {
  const setup = (build) =>
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: source(readFileSync(path)) }));
  return { name: "embed", setup };
}

/** For Node, where the time to start matters more than the size. */
export const embedPlain = embed(
  (bytes) => `export default () => Buffer.from("${bytes.toString("base64")}", "base64");`,
);

/** For browsers. Gzip undoes the cost of base64 only if the bytes were compressed first. */
export const embedCompressed = embed(
  (bytes) => `
    import { unpack } from "../ts/unpack.js";
    export default () => unpack("${deflateRawSync(bytes, { level: 9 }).toString("base64")}");`,
);
