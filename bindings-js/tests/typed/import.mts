import * as sdk from "@anthropic-ai/claude-agent-sdk";
import Anthropic from "@anthropic-ai/sdk";
import { clarify, whys } from "clarigate";
import { anthropicModel } from "clarigate/anthropic";
import { claudeAgentModel } from "clarigate/claude-agent";
import { openaiModel } from "clarigate/openai";
import OpenAI from "openai";

await whys("text", { model: anthropicModel(new Anthropic()), ask: async () => ({ type: "skip" }) });
await whys("text", { model: openaiModel(new OpenAI(), { model: "small" }), ask: () => "text" });
await clarify("text", { model: claudeAgentModel(sdk, { maxTurns: 5 }), ask: console.log });
await clarify("text", { ask: async ({ questions: [first] }) => first && { [first.id]: "text" } });

// @ts-expect-error: OpenAI has no default model.
openaiModel(new OpenAI(), {});
