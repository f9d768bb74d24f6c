// Calls leave nothing behind, and no input breaks the module. LEAK_CALLS sets the number of calls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as clarigate from "clarigate";

const { advance, assess, Clarigate, ClarigateError, parseIntake, start, toYaml } = clarigate;
const calls = Number(process.env.LEAK_CALLS ?? 40_000);
const vague = "make it faster";
const form = { name: "bot", slots: [{ name: "purpose" }] };

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// The package keeps its instance to itself, so it is caught as it starts.
let instance;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    instance = new Instance(...args);
    return instance;
  },
});

/** A dropped handle is freed by a finalizer, which runs only between tasks. */
async function settle() {
  for (let pass = 0; pass < 3; pass++) {
    collectGarbage();
    await setImmediate();
  }
}

/** Bytes of WebAssembly memory in use. Its size alone would hide a leak until that filled the gaps. */
function usedBytes() {
  const { memory, __wbindgen_malloc: allocate, __wbindgen_free: free } = instance.exports;
  const [size, piece, taken] = [memory.buffer.byteLength, 1024, []];
  do taken.push(allocate(piece, 1));
  while (taken.at(-1) < size - piece);
  for (const pointer of taken) free(pointer, piece, 1);
  // The allocator keeps 8 bytes with each piece.
  return size - taken.length * (piece + 8);
}

async function assertNoLeak(count, action) {
  const after = async (times) => {
    for (let done = 1; done <= times; done++) {
      action(done);
      if (done % 5000 === 0) await settle();
    }
    await settle();
    return { wasm: usedBytes(), heap: process.memoryUsage().heapUsed };
  };
  const before = await after(count / 10);
  const [half, end] = [await after(count / 2), await after(count / 2)];
  assert.ok(end.wasm - before.wasm < 16 << 10, `WebAssembly kept ${end.wasm - before.wasm} bytes`);
  // The engine's own caches grow now and then; a leak grows in both halves.
  const kept = Math.min(half.heap - before.heap, end.heap - half.heap);
  assert.ok(kept < 256 << 10, `the heap kept ${kept} bytes`);
}

function refused(action, kind) {
  assert.throws(action, (error) => error instanceof ClarigateError && error.kind === kind);
}

test("calls leak nothing, whether they are taken or refused", async () => {
  const { state } = start("clarify", vague);
  const mix = [
    (n) => assess(`${vague} ${n}`),
    (n) => parseIntake(`request_id: R-${n}\ndetected_scope: testing\n`),
    (n) => parseIntake(`no record ${n}`),
    (n) => clarigate.redact(`password=Zq8xT${n}k`),
    (n) => advance(state, { type: "tick", id: `${n}` }),
    (n) => refused(() => assess(vague, { [`key${n}`]: 1 }), "invalid_argument"),
    (n) => refused(() => clarigate.view({ version: 1, id: `${n}` }), "invalid_state"),
    (n) => refused(() => start("clarify", vague, { id: `${n}`.padEnd(300) }), "too_large"),
  ];
  await assertNoLeak(calls, (n) => mix[n % mix.length](n));
});

test("a dropped handle is freed, and a refused config leaves none", async () => {
  await assertNoLeak(calls / 100, (n) => {
    new Clarigate({ terms: { vague: [`word${n}`] } }).assess(vague);
    refused(() => new Clarigate(`key${n}: 1`), "invalid_config");
  });
});

test("the deepest and largest input leaves the module usable", () => {
  const before = assess(vague);
  const nested = (levels) => JSON.parse(`${"[".repeat(levels)}${"]".repeat(levels)}`);
  const deep = ["[", "{a: ", "- "].map((opening) => opening.repeat(20_000));
  for (const [action, kind] of [
    [() => assess("a".repeat(20 << 20)), "too_large"],
    [() => toYaml({ a: nested(1000) }), "invalid_argument"],
    [() => new Clarigate({ terms: nested(1000) }), "invalid_config"],
    [() => advance({ version: 1, flow: nested(100) }, { type: "tick" }), "invalid_state"],
    [
      () =>
        clarigate.formSchema({
          ...form,
          slots: [{ name: "a", pattern: `${"(".repeat(500)}${")".repeat(500)}` }],
        }),
      "invalid_argument",
    ],
    ...deep.map((text) => [() => new Clarigate(text), "too_large"]),
  ]) {
    refused(action, kind);
    assert.deepEqual(assess(vague), before);
  }
  for (const parse of [parseIntake, clarigate.parseWhys, clarigate.parseOutcome]) {
    for (const text of deep) assert.equal(parse(text).ok, false);
  }
  assert.equal(toYaml({ a: nested(120) }), `a:\n  ${"- ".repeat(119)}[]\n`);
});

test("a form reads the longest queue of messages within its stack", () => {
  const step = start({ form }, "could you set one up for the billing team?", { use_model: true });
  step.state.flow.form.queue = Array(1000).fill("purpose: billing");
  assert.equal(advance(step.state, { type: "model_reply", text: "{}" }).status, "confirming");
});
