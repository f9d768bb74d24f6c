import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { Clarigate, clarify, form, resume, whys } from "clarigate";
import { REQUEST, WHYS } from "./stand-in.mjs";

const VAGUE = "make it faster";
const ANSWER = "The search page in src/search.ts loads in under 200 ms";
const never = () => new Promise(() => {});
const failWith = (fields) => () => Promise.reject(Object.assign(new Error("Not now"), fields));
const actions = (steps) => steps.flatMap((step) => step.audit.map((entry) => entry.event));

function recorder() {
  const steps = [];
  return { steps, on_step: (step) => steps.push(step) };
}

test("ask may return free text, answers or an event", async () => {
  for (const [ask, type] of [
    [() => ANSWER, "ready"],
    [({ questions }) => ({ [questions[0].id]: ANSWER }), "ready"],
    [async () => ({ type: "skip" }), "skipped"],
  ]) {
    const { outcome } = await clarify(VAGUE, { ask });
    assert.equal(outcome.type, type);
    assert.equal(outcome.brief.markdown.includes("200 ms"), type === "ready");
  }
});

test("auto calls the model for the questions and the draft", async () => {
  const replies = {
    questions: { ask: true, questions: [{ question: "Which page is slow?" }] },
    draft: { title: "Speed up search", criteria: ["It loads in under 200 ms."] },
  };
  const model = ({ artifact }) => JSON.stringify(replies[artifact]);
  const { outcome } = await clarify(VAGUE, { analyst: "auto", model, ask: () => ANSWER });
  assert.equal(outcome.brief.title, "Speed up search");
});

test("an answer to a question called `type` is not an event", async () => {
  const questions = [{ id: "type", text: "Which button?" }];
  const gate = new Clarigate({ questions, replace_questions: true });
  const step = await gate.clarify(VAGUE, { ask: () => ({ type: "retry" }) });
  assert.deepEqual(step.values, { type: "retry" });
});

test("without ask, the effect stays open and resume goes on from JSON", async () => {
  const waiting = await clarify(VAGUE, { id: "c" });
  assert.deepEqual([waiting.effect.id, waiting.deadline], ["c:1", null]);
  const state = JSON.parse(JSON.stringify(waiting.state));
  assert.deepEqual((await resume(state)).effect, waiting.effect);
  assert.equal((await resume(state, { type: "skip" })).outcome.type, "skipped");
  assert.equal((await resume(state, null, { ask: () => ANSWER })).outcome.type, "ready");
});

test("an ask that returns nothing has delivered the questions", async () => {
  const step = await clarify(VAGUE, { ask() {} });
  assert.deepEqual([step.status, step.effect, typeof step.deadline], ["asking", null, "number"]);
});

test("an ask that throws has not", async () => {
  const { steps, on_step } = recorder();
  await assert.rejects(clarify(VAGUE, { ask: failWith(), on_step }), /Not now/);
  assert.equal(actions(steps).at(-1), "delivery_failed");
  assert.deepEqual([steps.at(-1).effect.type, steps.at(-1).deadline], ["ask", null]);
});

test("a refused reply is asked for again with the reason, but not for ever", async () => {
  const reasons = [];
  const ask = (_, { reason }) => reasons.push(reason) && "";
  assert.equal((await clarify(VAGUE, { ask })).disposition, "refused");
  assert.deepEqual(reasons, [null, "the answer is empty", "the answer is empty"]);
});

test("three fruitless replies in a row leave the conversation waiting", async () => {
  for (const replies of [
    ["hang on", "hang on", "hang on"],
    ["why do you need that?", "", "hang on"],
    ["", "hang on", ""],
  ]) {
    const step = await clarify(VAGUE, { ask: () => replies.shift() ?? ANSWER });
    assert.deepEqual([step.status, step.counts.rounds, replies], ["asking", 1, []]);
    assert.equal(
      (await resume(step.state, undefined, { ask: () => ANSWER })).outcome.type,
      "ready",
    );
  }
});

test("an answer starts the count of fruitless replies again", async () => {
  const replies = ["", "hang on", "1. GET /api/orders", "", "hang on", { type: "skip" }];
  assert.equal((await clarify(VAGUE, { ask: () => replies.shift() })).outcome.type, "skipped");
});

test("a model reads a reply that the rules can't place, and that one counts too", async () => {
  const artifacts = [];
  const initial_questions = [{ question: "Which page is slow?", priority: "blocking" }];
  const intake = { request_id: "r", detected_scope: "bug_fix", initial_questions };
  const model = ({ artifact }) => {
    artifacts.push(artifact);
    return JSON.stringify(artifact ? intake : { act: "hold", answers: [] });
  };
  const step = await clarify(VAGUE, { analyst: "intake", model, ask: () => "yes" });
  assert.deepEqual([step.status, artifacts], ["asking", ["intake", null, null, null]]);
});

test("a silent ask times out", async () => {
  const { outcome } = await new Clarigate({ timeout_seconds: 1 }).clarify(VAGUE, { ask: never });
  assert.equal(outcome.type, "timed_out");
});

test("a deadline beyond the range of a timer doesn't fire at once", async () => {
  const gate = new Clarigate({ timeout_seconds: 90 * 24 * 60 * 60 });
  const ask = () => new Promise((resolve) => setTimeout(resolve, 50, ANSWER));
  assert.equal((await gate.clarify(VAGUE, { ask })).outcome.type, "ready");
});

test("a pause goes to ask", async () => {
  const replies = [failWith({ status: 400 }), () => WHYS];
  const { outcome } = await new Clarigate({ on_model_failure: "wait" }).whys(REQUEST, {
    model: () => replies.shift()(),
    ask: ({ pause }) => ({ type: pause.reason === "model_failure" ? "retry" : "cancel" }),
  });
  assert.equal(outcome.type, "ready");
});

test("on_step ends before the effect begins", async () => {
  const order = [];
  await whys(REQUEST, {
    model: () => order.push("model") && WHYS,
    on_step: ({ status }) => new Promise(setImmediate).then(() => order.push(status)),
    on_progress: ({ phase }) => order.push(phase),
  });
  assert.deepEqual(order, ["calling_model", "refining", "model", "done"]);
});

test("a model that ignores its signal is left behind", async () => {
  const gate = new Clarigate({ model_timeout_seconds: 1, model_attempts: 1 });
  const { outcome } = await gate.whys(REQUEST, { model: never });
  assert.match(outcome.warnings[0], /did not reply in time/);
});

test("the wait is read from the error", async () => {
  async function waiting(fields) {
    const on_step = (step) => step.status === "backing_off" && Promise.reject(step);
    const step = await whys(REQUEST, { model: failWith(fields), on_step }).catch((step) => step);
    return step.deadline - step.audit[0].at;
  }
  assert.equal(await waiting({ retry_after_ms: 4000.5 }), 4001);
  assert.equal(await waiting({ headers: { "Retry-After": 7 } }), 7000);
  assert.equal(await waiting({ headers: new Headers({ "retry-after-ms": "2500" }) }), 2500);
  assert.equal(await waiting({ status: "busy", headers: { "retry-after": "soon" } }), 1000);
  const tomorrow = new Date(Date.now() + 86_400_000).toUTCString();
  assert.ok((await waiting({ headers: { "retry-after": tomorrow } })) > 80_000_000);
});

test("a reply that is too large or cut inside an emoji doesn't throw", async () => {
  const large = await whys(REQUEST, { model: () => "x".repeat(2 ** 21) });
  assert.deepEqual([large.outcome.type, large.counts.transport_retries], ["failed", 0]);
  assert.equal((await whys(REQUEST, { model: () => `${WHYS}\ud83d` })).outcome.type, "ready");
});

test("a fault in on_progress is thrown, after the reply is saved", async () => {
  const { steps, on_step } = recorder();
  const running = whys(REQUEST, {
    model: ({ progress }) => progress({ type: "text", text: "T" }) ?? WHYS,
    on_progress: ({ type }) => assert.equal(type, "phase"),
    on_step,
  });
  await assert.rejects(running, { actual: "text" });
  assert.equal(steps.at(-1).outcome.type, "ready");
});

for (const [status, text, model] of [
  ["calling_model", REQUEST, never],
  ["backing_off", REQUEST, failWith({ retry_after_ms: 3_600_000 })],
  ["asking", "fix it", never],
]) {
  test(`cancelling while ${status} is saved, then thrown`, async () => {
    const controller = new AbortController();
    const steps = [];
    function on_step(step) {
      steps.push(step);
      if (step.status === status) setImmediate(() => controller.abort());
    }
    const running = whys(text, { model, ask: never, on_step, signal: controller.signal });
    await assert.rejects(running, { name: "AbortError" });
    assert.deepEqual([steps.at(-2).status, steps.at(-1).outcome.type], [status, "cancelled"]);
  });
}

test("a signal that has already aborted calls nothing", async (t) => {
  const model = t.mock.fn();
  await assert.rejects(
    whys(REQUEST, { model, signal: AbortSignal.abort(new Error("Gone")) }),
    /Gone/,
  );
  assert.equal(model.mock.callCount(), 0);
});

test("misuse names its cause", async () => {
  const { state } = await clarify(VAGUE);
  for (const [run, message] of [
    [() => whys(REQUEST), /model/],
    [() => whys(REQUEST, { model: "sonnet" }), /model must be a function/],
    [() => whys(REQUEST, { model() {} }), /model must return/],
    [() => clarify(VAGUE, { ask: () => 3 }), /ask/],
    [() => clarify(VAGUE, { onStep() {} }), /onStep/],
    [() => resume(state, null, { onStep() {} }), /onStep/],
  ]) {
    await assert.rejects(run, { kind: "invalid_argument", message });
  }
});

test("the main entry loads no other package", () => {
  const source = readFileSync(createRequire(import.meta.url).resolve("clarigate"), "utf8");
  assert.deepEqual(
    new Set(source.match(/\b(require|import)\(["'].*?\)/g)),
    new Set(['require("./error.js")', 'require("./full_bg.wasm.json")']),
  );
});

test("a form takes a model's proposal, and only its requester's yes", async () => {
  const definition = "name: bot\nslots: [{name: owner}]";
  const artifacts = [];
  const model = ({ artifact }) => {
    artifacts.push(artifact);
    return '{"owner": "Jim"}';
  };
  const replies = [{ type: "approve", actor: "guest" }, "looks good"];
  const ask = () => replies.shift();
  const step = await form(definition, "set one up for Jim", { requester: "kim", model, ask });
  assert.deepEqual([step.outcome.values, artifacts, replies], [{ owner: "Jim" }, [null], []]);
  assert.equal((await form(definition, "set one up for Jim")).status, "asking");
});
