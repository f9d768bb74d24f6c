import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import Anthropic from "@anthropic-ai/sdk";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { Clarigate, prompt, whys } from "clarigate";
import { anthropicModel } from "clarigate/anthropic";
import { openaiModel } from "clarigate/openai";
import { vercelModel } from "clarigate/vercel";
import { load } from "js-yaml";
import OpenAI from "openai";
import { REQUEST, standIn, WHYS } from "./stand-in.mjs";

const openai = ({ url }, options) =>
  openaiModel(new OpenAI({ baseURL: url, apiKey: "test" }), { model: "small", ...options });
const anthropic = ({ url }, options) =>
  anthropicModel(new Anthropic({ baseURL: url, apiKey: "test" }), options);
const compatible = ({ url }) =>
  createOpenAICompatible({ name: "local", baseURL: url, supportsStructuredOutputs: true });
function vercel(api, { structured, ...local } = {}) {
  const provider = compatible(api);
  return vercelModel(ai, {
    model: provider("small"),
    provider,
    structured,
    providerOptions: { local },
  });
}

const providers = {
  openai: {
    connect: openai,
    truncated: "length",
    refusals: [{ refusal: "I can't help with that." }, { text: WHYS, stop: "content_filter" }],
    schema: (request) => request.response_format?.json_schema.schema,
    system: (request) => request.messages[0].content,
  },
  anthropic: {
    connect: anthropic,
    truncated: "max_tokens",
    refusals: [{ text: WHYS, stop: "refusal" }],
    schema: (request) => request.output_config?.format.schema,
    system: (request) => request.system,
  },
  vercel: {
    connect: vercel,
    truncated: "length",
    refusals: [{ text: WHYS, stop: "content_filter" }],
    schema: (request) => request.response_format?.json_schema.schema,
    system: (request) => request.messages[0].content,
  },
};

for (const [name, { connect, truncated, refusals, schema, system }] of Object.entries(providers)) {
  describe(name, { concurrency: true }, () => {
    test("streams thinking and text", async (t) => {
      const api = await standIn(t, { thinking: "Hmm.", text: WHYS });
      const events = [];
      const step = await whys(REQUEST, { model: connect(api), on_progress: (e) => events.push(e) });
      assert.equal(step.outcome.whys.title, "Page the cart");
      assert.deepEqual(events[1], { type: "thinking", text: "Hmm." });
      assert.deepEqual(
        events.slice(2),
        WHYS.split(/(?<=\n)/).map((text) => ({ type: "text", text })),
      );
      assert.equal(schema(api.requests[0]), undefined);
    });

    test("sends the schema if asked, and passes other fields on", async (t) => {
      const api = await standIn(t, { text: WHYS });
      await whys(REQUEST, { model: connect(api, { structured: true, service_tier: "auto" }) });
      assert.deepEqual(schema(api.requests[0]), prompt("whys", REQUEST).schema);
      assert.equal(api.requests[0].service_tier, "auto");
      assert.ok(!("structured" in api.requests[0]));
    });

    test("takes an agent's model and system prompt", async (t) => {
      const api = await standIn(t, { text: "SKIP_CLARIFICATION\nReason: It is all there." });
      const agents = [{ id: "a", name: "A", model: "large", system_prompt: "Be brief." }];
      await new Clarigate({ analyst: "agent", agents }).clarify(REQUEST, { model: connect(api) });
      assert.deepEqual([api.requests[0].model, system(api.requests[0])], ["large", "Be brief."]);
    });

    test("leaves a 429 to the core, which waits as long as it says", async (t) => {
      const api = await standIn(
        t,
        { status: 429, headers: { "retry-after": "2" } },
        { text: WHYS },
      );
      const steps = [];
      await whys(REQUEST, { model: connect(api), on_step: (step) => steps.push(step) });
      const [, waiting, again, done] = steps;
      assert.equal(waiting.deadline - waiting.audit[0].at, 2000);
      assert.ok(again.audit[0].at >= waiting.deadline);
      assert.deepEqual([done.outcome.type, api.requests.length], ["ready", 2]);
    });

    test("doesn't repeat a 401", async (t) => {
      const api = await standIn(t, { status: 401 });
      const { outcome } = await whys(REQUEST, { model: connect(api) });
      assert.deepEqual([outcome.type, api.requests.length], ["failed", 1]);
      assert.match(outcome.warnings[0], /401/);
    });

    test("doesn't repeat a 429 for want of credit", async (t) => {
      const api = await standIn(t, { status: 429, code: "insufficient_quota" });
      const { outcome } = await whys(REQUEST, { model: connect(api) });
      assert.deepEqual([outcome.type, api.requests.length], ["failed", 1]);
    });

    test("asks again after truncation", async (t) => {
      for (const [text, structured] of [
        [WHYS, false],
        ['{"title": "Pa', true],
      ]) {
        const api = await standIn(t, { text, stop: truncated }, { text: WHYS });
        const step = await whys(REQUEST, { model: connect(api, { structured }) });
        assert.deepEqual([step.outcome.type, step.counts.parse_retries], ["ready", 1]);
      }
    });

    test("takes a refusal as final", async (t) => {
      for (const refusal of refusals) {
        const api = await standIn(t, refusal);
        const { outcome } = await whys(REQUEST, { model: connect(api) });
        assert.deepEqual([outcome.type, api.requests.length], ["failed", 1]);
        assert.match(outcome.warnings[0], /refused/);
      }
    });

    test("calls again when the stream ends early", async (t) => {
      const api = await standIn(t, { text: WHYS, end: "drop" }, { text: WHYS });
      const step = await whys(REQUEST, { model: connect(api) });
      assert.deepEqual([step.outcome.type, step.counts.transport_retries], ["ready", 1]);
    });

    test("hangs up at the deadline", async (t) => {
      const api = await standIn(t, { text: "Title:", end: "hang" });
      const gate = new Clarigate({ model_timeout_seconds: 5, model_attempts: 1 });
      const [{ outcome }] = await Promise.all([
        gate.whys(REQUEST, { model: connect(api) }),
        once(api, "hang-up"),
      ]);
      assert.match(outcome.warnings[0], /did not reply in time/);
    });

    test("hangs up on cancelling", async (t) => {
      const api = await standIn(t, { text: "Title:", end: "hang" });
      const controller = new AbortController();
      const running = whys(REQUEST, {
        model: connect(api),
        signal: controller.signal,
        on_progress: ({ type }) => type === "text" && controller.abort(),
      });
      await Promise.all([assert.rejects(running, { name: "AbortError" }), once(api, "hang-up")]);
    });
  });
}

test("anthropic defaults to a Sonnet, and reports tool use", async (t) => {
  const tool = { name: "search", input: { query: "cart" } };
  const api = await standIn(t, { text: WHYS, tool, stop: "end_turn" });
  const events = [];
  await whys(REQUEST, { model: anthropic(api), on_progress: (event) => events.push(event) });
  assert.match(api.requests[0].model, /^claude-sonnet-/);
  assert.deepEqual(events.at(-1), { type: "tool_use", ...tool });
});

test("anthropic allows more tokens after each cut-off reply, but never more than given", async (t) => {
  for (const [options, caps] of [
    [{}, [16_000, 32_000, 64_000, 64_000]],
    [{ thinking: { type: "enabled", budget_tokens: 20_000 } }, [36_000, 52_000, 64_000, 64_000]],
    [{ max_tokens: 500 }, [500, 500, 500, 500]],
  ]) {
    const api = await standIn(t, { thinking: "Hmm.", stop: "max_tokens" });
    await new Clarigate({ parse_retries: 3 }).whys(REQUEST, { model: anthropic(api, options) });
    assert.deepEqual(
      api.requests.map(({ max_tokens }) => max_tokens),
      caps,
    );
  }
});

test("vercel passes on a stop reason that the SDK doesn't know", async (t) => {
  const api = await standIn(t, { text: WHYS, stop: "eos" });
  const step = await whys(REQUEST, { model: vercel(api) });
  assert.deepEqual([step.outcome.type, api.requests.length], ["ready", 1]);
});

test("vercel reports tool use, and replies with the last step's text", async (t) => {
  const finish = (unified) => ({
    type: "finish",
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
  });
  const say = (delta) =>
    ["start", "delta", "end"].map((it) => ({ type: `text-${it}`, id: "t", delta }));
  const call = { type: "tool-call", toolCallId: "c", toolName: "search", input: '{"for": "cart"}' };
  const steps = [
    [...say("Let me look."), call, finish("tool-calls")],
    [...say(WHYS), finish("stop")],
  ];
  const model = vercelModel(ai, {
    model: new MockLanguageModelV3({
      doStream: () => ({ stream: ai.simulateReadableStream({ chunks: steps.shift() }) }),
    }),
    tools: { search: { inputSchema: ai.jsonSchema({ type: "object" }), execute: () => "cart.ts" } },
    stopWhen: ai.stepCountIs(2),
  });
  const progress = t.mock.fn();
  assert.deepEqual(await model({ prompt: REQUEST, progress }), { text: WHYS, stop: "stop" });
  assert.deepEqual(progress.mock.calls[1].arguments, [
    { type: "tool_use", name: "search", input: { for: "cart" } },
  ]);
});

test("vercel doesn't try again without a key, or when the SDK says not to", async () => {
  for (const error of [
    new ai.LoadAPIKeyError({ message: "No key" }),
    new ai.APICallError({ message: "No key", isRetryable: false }),
  ]) {
    const model = new MockLanguageModelV3({ doStream: () => Promise.reject(error) });
    const step = await whys(REQUEST, { model: vercelModel(ai, { model }) });
    assert.deepEqual([step.outcome.type, model.doStreamCalls.length], ["failed", 1]);
    assert.match(step.outcome.warnings[0], /No key/);
  }
});

test("a 401 is final from a host's own call of the AI SDK, also after the SDK's retry", async (t) => {
  const busy = { status: 503, headers: { "retry-after-ms": "1" } };
  for (const replies of [[{ status: 401 }], [busy, { status: 401 }]]) {
    const api = await standIn(t, ...replies);
    const model = ({ prompt }) => ai.generateText({ model: compatible(api)("small"), prompt });
    const { outcome } = await whys(REQUEST, { model });
    assert.deepEqual([outcome.type, api.requests.length], ["failed", replies.length]);
  }
});

const streams = new URL("../../tests/model-calls/streams.yaml", import.meta.url);
for (const { name, choices, expect } of load(readFileSync(streams, "utf8")).cases) {
  test(`openai: ${name}`, async (t) => {
    const shown = { text: "", thinking: "" };
    const progress = ({ type, text }) => {
      shown[type] += text;
    };
    const model = openai(await standIn(t, { choices }));
    const reply = await model({ prompt: REQUEST, timeout_ms: 60_000, progress });
    assert.deepEqual({ ...reply, thinking: shown.thinking }, expect);
    assert.equal(shown.text, expect.text);
  });
}
