// Records of a host's own schema: Standard Schemas, and tests/model-calls/records.yaml.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Clarigate, extract, parse, prompt } from "clarigate";
import { openaiModel } from "clarigate/openai";
import { load } from "js-yaml";
import OpenAI from "openai";
import { z } from "zod";
import * as mini from "zod/mini";
import { mismatch } from "./match.mjs";
import { standIn } from "./stand-in.mjs";

const Review = z.object({
  title: z.string().describe("What the change does"),
  verdict: z.enum(["approve", "request_changes"]),
  due: z.iso
    .date()
    .transform((day) => new Date(day))
    .optional(),
  files: z
    .array(z.object({ path: z.string().refine((it) => !it.startsWith("/"), "must be relative") }))
    .default([]),
});
const START = "title: fix #42\nverdict: Request Changes\n";

test("the value is the validator's output", () => {
  const { value, repairs } = parse(`${START}due: 2031-02-03\n`, Review);
  const due = new Date("2031-02-03");
  assert.deepEqual(value, { title: "fix #42", verdict: "request_changes", due, files: [] });
  assert.ok(repairs.some(({ code }) => code === "spelling"));
  assert.match(prompt(Review, "the diff").text, /What the change does/);
});

test("a check that only the validator knows gives problems and a retry prompt", () => {
  const parsed = parse(`${START}files:\n- path: a\n- path: /etc\n`, Review, { request: "my diff" });
  const problem = { code: "invalid", path: "files[1].path", message: "must be relative" };
  assert.deepEqual(parsed.problems, [problem]);
  for (const part of ["must be relative", "my diff", "path: /etc", '"verdict"']) {
    assert.ok(parsed.retry_prompt.includes(part), part);
  }
});

test("any Standard Schema serves, even a function, and is exported once", () => {
  let exports = 0;
  const schema = Object.assign(() => {}, {
    "~standard": {
      validate: () => ({ issues: [{ message: "too few", path: [{ key: 0 }] }] }),
      jsonSchema: { input: () => ++exports && { items: { type: "integer" } } },
    },
  });
  for (const reply of ["[1]", "[2]"]) assert.equal(parse(reply, schema).problems[0].path, "[0]");
  assert.equal(exports, 1);
});

test("a JSON Schema that was changed is read anew", () => {
  const schema = { items: { maximum: 5 } };
  assert.equal(parse("[7]", schema).ok, false);
  schema.items.maximum = 9;
  assert.equal(parse("[7]", schema).ok, true);
});

test("what can't serve as a schema is refused with the cause", () => {
  for (const [schema, message] of [
    [undefined, /must be a plain object/],
    [mini.object({}), /exports no JSON Schema/],
    [z.object({ at: z.date() }), /can't be written as JSON Schema: .*Date/],
    [z.object({ at: z.number().refine(async () => true) }), /asynchronous/],
  ]) {
    assert.throws(() => parse("at: 1\n", schema), { kind: "invalid_argument", message });
  }
});

test("extract waits for a check, and tells an adapter's model what it found", async (t) => {
  const api = await standIn(t, { text: "name: taken\n" }, { text: "name: free\n" });
  const model = openaiModel(new OpenAI({ baseURL: api.url, apiKey: "none" }), { model: "small" });
  const Name = z.object({ name: z.string().refine(async (it) => it !== "taken", "is in use") });
  const shown = [];
  const on_progress = ({ text }) => shown.push(text);
  const { value } = await extract("Name the branch", Name, { model, on_progress });
  assert.deepEqual(value, { name: "free" });
  assert.deepEqual(shown, ["name: taken\n", "name: free\n"]);
  assert.match(api.requests[1].messages[0].content, /is in use/);
});

test("extract needs a model, and can be cancelled", async () => {
  await assert.rejects(extract("x", Review, {}), { kind: "invalid_argument", message: /model/ });
  const stop = new AbortController();
  const model = () => new Promise(() => stop.abort(new Error("Enough")));
  await assert.rejects(extract("x", Review, { model, signal: stop.signal }), /Enough/);
});

const file = new URL("../../tests/model-calls/records.yaml", import.meta.url);
const { schema, cases } = load(readFileSync(file, "utf8"));

for (const { name, config, options, script, expect } of cases) {
  test(`extract: ${name}`, async () => {
    const calls = [];
    function model(call) {
      const { returns, throws, hangs } = script[calls.push(call) - 1];
      if (throws) throw Object.assign(new Error("Not now"), throws);
      return hangs ? new Promise(() => {}) : returns;
    }
    const seen = await new Clarigate(config)
      .extract("Count the lines", schema, { ...options, model })
      .then(
        (parsed) => ({ parsed }),
        (error) => ({ thrown: error.message }),
      );
    assert.ifError(mismatch({ ...seen, calls }, expect, "result"));
    assert.equal(new Set(calls.map(({ id }) => id)).size, calls.length);
  });
}
