// What only JavaScript can get wrong. Shared behaviour is in tests/cases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as clarigate from "clarigate";

const { advance, assess, Clarigate, ClarigateError, refine, start } = clarigate;
const vague = "make it faster";

function refuses(action, kind, message) {
  assert.throws(action, ClarigateError);
  assert.throws(action, { name: "ClarigateError", kind, message });
}

test("import and require give the same functions and error class", () => {
  const required = createRequire(import.meta.url)("clarigate");
  assert.deepEqual({ ...clarigate }, { ...required });
});

test("every method is also a free function", () => {
  const methods = Object.getOwnPropertyNames(Clarigate.prototype);
  assert.deepEqual(
    methods.filter((name) => !Object.hasOwn(clarigate, name)),
    ["constructor"],
  );
});

test("importing does not need WebAssembly", () => {
  const script = 'delete globalThis.WebAssembly; typeof require("clarigate").assess';
  const options = { cwd: import.meta.dirname, encoding: "utf8" };
  assert.equal(execFileSync(process.execPath, ["--print", script], options).trim(), "function");
});

test("spans count UTF-16 units", () => {
  const marked = (text) =>
    assess(text).findings.map(({ span }) => text.slice(span.start, span.end));
  for (const text of [vague, `🚀🚀 ${vague}`]) assert.ok(marked(text).includes("faster"), text);
});

test("a lone surrogate is refused wherever it is", () => {
  const { state } = start("clarify", vague);
  const text = "fix \ud83d it";
  for (const action of [
    () => assess(text),
    () => assess(vague, { title: "\udc00" }),
    () => advance(state, { type: "message", text }),
    () => refine(vague, { [text]: "search" }),
    () => new Clarigate(`# ${text}`),
  ]) {
    refuses(action, "invalid_text", /surrogate/);
  }
});

test("an unknown option is refused by name", () => {
  const { state } = start("clarify", vague);
  refuses(() => assess(vague, { followUp: true }), "invalid_argument", /followUp/);
  refuses(() => start("clarify", vague, { colour: 1 }), "invalid_argument", /colour/);
  refuses(() => advance(state, { type: "tick" }, { colour: 1 }), "invalid_argument", /colour/);
  refuses(() => new Clarigate({ colour: 1 }), "invalid_config", /colour/);
  refuses(() => new Clarigate("colour: 1"), "invalid_config", /colour/);
});

test("an undefined option is a missing one", () => {
  assert.deepEqual(assess(vague, { title: undefined, force: undefined }), assess(vague));
});

test("values that JSON would lose are refused", () => {
  refuses(() => assess(), "invalid_argument", /text/);
  refuses(() => assess(vague, "a title"), "invalid_argument", /options.*String/);
  refuses(() => assess(vague, { title: 1n }), "invalid_argument", /BigInt/);
  refuses(() => refine(vague, new Map([["target", "search"]])), "invalid_argument", /answers.*Map/);
  refuses(() => new Clarigate(Promise.resolve({})), "invalid_config", /config.*Promise/);
});

test("a value that holds itself, or whose getter throws, is refused", () => {
  const paths = [];
  paths.push(paths);
  refuses(() => assess(vague, { paths }), "invalid_argument", /127 levels/);
  const broken = Object.defineProperty({}, "where", {
    enumerable: true,
    get: () => JSON.parse(""),
  });
  refuses(() => refine(vague, broken), "invalid_argument", /SyntaxError/);
});

test("a value with toJSON means what it does in JSON", () => {
  const address = "https://example.com/screenshot.png";
  assert.deepEqual(refine(vague, { where: new URL(address) }), refine(vague, { where: address }));
});

test("a key named __proto__ and a very large number cross both ways", () => {
  const fields = '{"__proto__": {"admin": true}, "serial": 12345678901234567890}';
  const required = { request_id: "R1", detected_scope: "bug_fix", original_request: vague };
  const reply = `${JSON.stringify(required).slice(0, -1)}, ${fields.slice(1)}`;
  const { extra } = clarigate.parseIntake(reply).value;
  assert.deepEqual(Object.keys(extra), ["__proto__", "serial"]);
  assert.equal(extra.admin, undefined);
  assert.match(clarigate.toYaml(JSON.parse(fields)), /__proto__.*serial: 1234567890123456\d{4}\n/s);
});

test("refused calls leave the module usable", () => {
  const before = assess(vague);
  // Enough to use up the wasm stack, if a throw left its frame behind.
  for (let i = 0; i < 70_000; i++) assert.throws(() => assess(1), ClarigateError);
  assert.deepEqual(assess(vague), before);
});

test("a config can be an object or YAML", () => {
  assert.equal(assess(vague).is_vague, true);
  for (const config of [{ threshold: 1 }, "threshold: 1"]) {
    assert.equal(new Clarigate(config).assess(vague).is_vague, false);
  }
});

test("ids are random and time comes from the clock, unless given", (t) => {
  assert.notEqual(start("clarify", vague).state.id, start("clarify", vague).state.id);

  t.mock.method(Date, "now", () => 5000);
  const step = start("clarify", vague, { id: "a" });
  assert.deepEqual(step, start("clarify", vague, { id: "a", now: 5000 }));
  const event = { type: "delivered", in_reply_to: step.effect.id };
  assert.deepEqual(advance(step.state, event), advance(step.state, event, { now: 5000 }));
});
