// A model over the Anthropic SDK's Messages.

import type Anthropic from "@anthropic-ai/sdk";
import type { Model } from "../driver/options.js";
import { SONNET } from "./sonnet.js";

const MAX_TOKENS = 8192;

/** Any field of the request is passed on. */
export interface AnthropicOptions
  extends Partial<Omit<Anthropic.MessageCreateParamsStreaming, "messages" | "stream">> {
  /** Holds the reply to the call's JSON Schema. Default: false. */
  structured?: boolean;
}

/** Makes a `model` for `clarify` and `whys` from an Anthropic client. */
export function anthropicModel(client: Anthropic, options: AnthropicOptions = {}): Model {
  const { structured = false, model = SONNET, max_tokens = MAX_TOKENS, ...request } = options;
  return async ({ prompt, schema, agent, timeout_ms, signal, progress }) => {
    const format = { type: "json_schema", schema } as const;
    const stream = client.messages.stream(
      {
        ...request,
        ...(agent?.system_prompt && { system: agent.system_prompt }),
        ...(structured && { output_config: { ...request.output_config, format } }),
        model: agent?.model ?? model,
        max_tokens,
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
