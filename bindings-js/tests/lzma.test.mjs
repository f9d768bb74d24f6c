// The browser build's decoder, against a library's encoder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { compress } from "lzma1";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { code } = transformSync(read("../ts/lzma.ts"), { loader: "ts" });
const { unlzma } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const samples = {
  "one byte": Buffer.of(7),
  "a long run": Buffer.alloc(70_000),
  "bytes with no pattern": gzipSync(read("../ts/types.ts")),
  "a module": read("../dist/assess.wasm"),
};

for (const [name, bytes] of Object.entries(samples)) {
  test(`unpacks ${name}`, () => assert.ok(bytes.equals(unlzma(compress(bytes, 7)))));
}
