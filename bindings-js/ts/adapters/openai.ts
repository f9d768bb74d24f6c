// A model over the OpenAI SDK's Chat Completions, which many other servers speak too.

import type OpenAI from "openai";
import type { Model, ModelCall, ModelReply } from "../driver/options.js";

/** The options of `openaiModel`. Any field of a Chat Completions request is passed on. */
export interface OpenAIOptions
  extends Omit<OpenAI.ChatCompletionCreateParamsStreaming, "messages" | "stream" | "n"> {
  /** Whether the provider is asked to make the reply fit its JSON Schema. Default: false. */
  structured?: boolean;
}

/** Compatible servers stream reasoning under one of two names; OpenAI's own sends none. */
type Delta = Partial<Record<"content" | "refusal" | "reasoning_content" | "reasoning", unknown>>;

/**
 * Makes a `model` for `clarify`, `whys`, `form` and `extract` from an OpenAI client. The client may
 * point at any compatible server.
 */
export function openaiModel(client: OpenAI, options: OpenAIOptions): Model {
  const { structured = false, ...request } = options;
  return async ({ artifact, prompt, schema, agent, timeout_ms, signal, progress }) => {
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: prompt }];
    if (agent?.system_prompt) messages.unshift({ role: "system", content: agent.system_prompt });
    const json_schema = { name: artifact ?? "form", strict: true, schema };
    const stream = await client.chat.completions.create(
      {
        ...request,
        ...(structured && { response_format: { type: "json_schema", json_schema } }),
        model: agent?.model ?? request.model,
        messages,
        stream: true,
      },
      { signal, timeout: timeout_ms, maxRetries: 0 },
    );
    return read(stream, progress);
  };
}

async function read(
  stream: AsyncIterable<OpenAI.ChatCompletionChunk>,
  progress: ModelCall["progress"],
): Promise<ModelReply> {
  let text = "";
  let stop: string | null | undefined;
  for await (const { choices } of stream) {
    // A chunk with only the usage may have null for its choices, and Azure's filter sends no delta.
    const choice = choices?.find(({ index }) => !index);
    const { content, refusal, reasoning_content, reasoning }: Delta = choice?.delta ?? {};
    const thinking = textOf(reasoning_content || reasoning) + textOf(content, "thinking");
    const piece = textOf(content) + textOf(refusal);
    if (thinking) progress({ type: "thinking", text: thinking });
    if (piece) progress({ type: "text", text: piece });
    text += piece;
    // A refusal finishes with `stop`, as a good reply does.
    stop = refusal ? "refusal" : stop || choice?.finish_reason;
  }
  if (!stop) throw new Error("the stream ended before the reply did");
  return { text, stop };
}

/** Content is text or, from servers such as Mistral's, a list of text and thinking parts. */
function textOf(content: unknown, kind: "text" | "thinking" = "text"): string {
  if (Array.isArray(content)) return content.map((part) => textOf(part, kind)).join("");
  if (content && typeof content === "object") return textOf(Reflect.get(content, kind));
  return typeof content === "string" && kind === "text" ? content : "";
}
