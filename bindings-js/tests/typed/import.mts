import * as sdk from "@anthropic-ai/claude-agent-sdk";
import Anthropic from "@anthropic-ai/sdk";
import * as ai from "ai";
import { clarify, tools, whys } from "clarigate";
import { anthropicModel } from "clarigate/anthropic";
import { claudeAgentModel } from "clarigate/claude-agent";
import { openaiModel } from "clarigate/openai";
import { vercelModel } from "clarigate/vercel";
import OpenAI from "openai";

await whys("text", { model: anthropicModel(new Anthropic()), ask: async () => ({ type: "skip" }) });
await whys("text", { model: openaiModel(new OpenAI(), { model: "small" }), ask: () => "text" });
await whys("text", { model: vercelModel(ai, { model: "small", maxOutputTokens: 500 }) });
await clarify("text", { model: claudeAgentModel(sdk, { maxTurns: 5 }), ask: console.log });
await clarify("text", { ask: async ({ questions: [first] }) => first && { [first.id]: "text" } });

// @ts-expect-error: OpenAI has no default model.
openaiModel(new OpenAI(), {});

const given = tools();
const request = { model: "small", max_tokens: 500, messages: [] };
await new Anthropic().messages.create({ ...request, tools: given.anthropic() });
await new OpenAI().chat.completions.create({ ...request, tools: given.openai() });
await ai.generateText({ model: "small", prompt: "text", tools: given.vercel(ai.jsonSchema) });
