import assert from "node:assert/strict";
import { test } from "node:test";
import Anthropic from "@anthropic-ai/sdk";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { tools as makeTools, readProject, view } from "clarigate";
import { standIn } from "./stand-in.mjs";

const START = {
  request: "Add an export to the orders page",
  questions: [{ text: "Which format?", options: ["CSV", "Excel"] }],
};

test("a call through Anthropic's SDK starts a conversation in the host's own map", async (t) => {
  const api = await standIn(t, { tool: { name: "start_clarification", input: START } });
  const conversations = new Map();
  const project = readProject(["Cargo.toml"], { "Cargo.toml": '[package]\nname = "shop"' });
  const tools = makeTools({ conversations, project });
  const { content } = await new Anthropic({ baseURL: api.url, apiKey: "test" }).messages
    .stream({ model: "stand-in", max_tokens: 9, messages: [], tools: tools.anthropic() })
    .finalMessage();
  const { id } = JSON.parse(tools.call(content[0].name, content[0].input));

  const answer = JSON.stringify({ id, reply: "Excel", answers: null });
  assert.match(makeTools().call("answer_questions", answer), /no clarification has the id/);
  const { brief } = JSON.parse(makeTools({ conversations }).call("answer_questions", answer));
  assert.match(brief, /cargo test.*relayed by the agent\):\n\n> Excel/s);
  assert.equal(view(conversations.get(id)).status, "done");
});

test("the Vercel AI SDK runs the tools itself", async () => {
  const call = { type: "tool-call", toolCallId: "1", toolName: "start_clarification" };
  const model = new MockLanguageModelV3({
    doGenerate: {
      content: [{ ...call, input: JSON.stringify(START) }],
      finishReason: { unified: "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    },
  });
  const tools = makeTools().vercel(ai.jsonSchema);
  const { toolResults } = await ai.generateText({ model, tools, prompt: START.request });
  assert.deepEqual(JSON.parse(toolResults[0].output).questions, [
    { id: "q1", ...START.questions[0] },
  ]);
});

test("OpenAI's shape holds the same definitions", () => {
  const [{ name, description, input_schema: parameters }] = makeTools().anthropic();
  const expected = { type: "function", function: { name, description, parameters } };
  assert.deepEqual(makeTools().openai()[0], expected);
});

test("a bad call is told to the model", () => {
  for (const [name, input, cause] of [
    ["approve", {}, /no tool has the name/],
    ["get_brief", { id: [] }, /id/],
    ["check_request", '{"request": "fix', /JSON/],
    ["check_request", { text: "fix it" }, /text/],
  ]) {
    assert.match(JSON.parse(makeTools().call(name, input)).error, cause);
  }
});
