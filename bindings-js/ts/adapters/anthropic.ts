// A model over the Anthropic SDK's Messages.

import type Anthropic from "@anthropic-ai/sdk";
import type { Model } from "../driver/options.js";
import { SONNET } from "./sonnet.js";

const FIRST_TOKENS = 16_000;
const MOST_TOKENS = 64_000;

/** The options of `anthropicModel`. Any field of a Messages request is passed on to the SDK. */
export interface AnthropicOptions
  extends Partial<Omit<Anthropic.MessageCreateParamsStreaming, "messages" | "stream">> {
  /** Whether the provider is asked to make the reply fit its JSON Schema. Default: false. */
  structured?: boolean;
}

/** Makes a `model` for `clarify`, `whys`, `form` and `extract` from an Anthropic client. */
export function anthropicModel(client: Anthropic, options: AnthropicOptions = {}): Model {
  const { structured = false, model = SONNET, max_tokens, ...request } = options;
  return async ({ prompt, schema, agent, timeout_ms, cut_offs = 0, signal, progress }) => {
    const format = { type: "json_schema", schema } as const;
    const stream = client.messages.stream(
      {
        ...request,
        ...(agent?.system_prompt && { system: agent.system_prompt }),
        ...(structured && { output_config: { ...request.output_config, format } }),
        model: agent?.model ?? model,
        max_tokens: max_tokens ?? maxTokens(cut_offs, request.thinking),
        messages: [{ role: "user", content: prompt }],
      },
      { signal, timeout: timeout_ms, maxRetries: 0 },
    );
    stream.on("text", (text) => progress({ type: "text", text }));
    stream.on("thinking", (text) => progress({ type: "thinking", text }));
    stream.on("contentBlock", (block) => {
      if (block.type === "tool_use" || block.type === "server_tool_use") {
        progress({ type: "tool_use", name: block.name, input: block.input });
      }
    });
    const { content, stop_reason } = await stream.finalMessage();
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    return { text, stop: stop_reason };
  };
}

/** Thinking counts against the cap, and a reply that was cut off would be again under it. */
function maxTokens(cutOffs: number, thinking: Anthropic.ThinkingConfigParam | undefined): number {
  const budget = thinking?.type === "enabled" ? thinking.budget_tokens : 0;
  return Math.min(budget + FIRST_TOKENS * 2 ** cutOffs, MOST_TOKENS);
}
