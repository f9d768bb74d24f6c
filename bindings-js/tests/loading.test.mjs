// `ready` and its sources, on the browser build. Real browsers are in tests/packaging.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as clarigate from "clarigate";
import * as light from "clarigate/assess";

const vague = "make it faster";
const expected = clarigate.assess(vague);
const read = (name) => readFileSync(new URL(import.meta.resolve(`clarigate/${name}.wasm`)));
const bytes = read("assess");
const address = `data:application/wasm;base64,${bytes.toString("base64")}`;

/** A copy of an entry that has loaded nothing yet. */
async function fresh(entry = "assess") {
  const folder = mkdtempSync(join(tmpdir(), "clarigate-"));
  try {
    cpSync(new URL("../dist/browser", import.meta.url), folder, { recursive: true });
    return await import(pathToFileURL(join(folder, `${entry}.mjs`)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const sources = {
  nothing: undefined,
  "a module": new WebAssembly.Module(bytes),
  bytes,
  "a buffer": Uint8Array.from(bytes).buffer,
  "a response with no content type": new Response(bytes),
  "a URL": new URL(address),
  "an address": address,
};

for (const [name, source] of Object.entries(sources)) {
  test(`ready loads from ${name}, and after that compiles nothing`, async (t) => {
    const { assess, ready } = await fresh();
    await Promise.all([ready(source), ready(source)]);
    t.mock.method(WebAssembly, "Module", () => assert.fail("compiled again"));
    assert.deepEqual(assess(vague), expected);
  });
}

const faults = {
  "a missing file": [new Response("", { status: 404 }), /status 404/],
  "a web page": [new Response("<!doctype html>"), /CompileError/],
  "a number": [7, /TypeError/],
  "the other entry's module": [read("full"), /ready\(\)/],
};

for (const [name, [source, message]] of Object.entries(faults)) {
  test(`ready refuses ${name}, and can be called again`, async () => {
    const { assess, ready } = await fresh();
    await assert.rejects(ready(source), { kind: "invalid_argument", message });
    await ready(bytes);
    assert.equal(assess(vague).is_vague, true);
  });
}

test("a call need not wait for ready", async () => {
  const { Clarigate, ready } = await fresh();
  const loading = ready();
  const gate = new Clarigate({ max_questions: 1 });
  await loading;
  assert.equal(gate.questions(vague).length, 1);
});

test("the main entry refuses the light module", async () => {
  const { ready } = await fresh("index");
  await assert.rejects(ready(bytes), { kind: "invalid_argument", message: /full\.wasm/ });
});

test("the light entry refuses YAML, with the main entry's error class", () => {
  assert.throws(() => new light.Clarigate("threshold: 0.5"), clarigate.ClarigateError);
});
