// A model over the OpenAI SDK's Chat Completions, which many other servers speak too.

import type OpenAI from "openai";
import type { Model } from "../driver/options.js";

/** Any field of the request is passed on. */
export interface OpenAIOptions
  extends Omit<OpenAI.ChatCompletionCreateParamsStreaming, "messages" | "stream" | "n"> {
  /** Holds the reply to the call's JSON Schema. Default: false. */
  structured?: boolean;
}

/** Compatible servers stream reasoning under one of these names; OpenAI's own sends none. */
type Delta = OpenAI.ChatCompletionChunk.Choice.Delta & {
  reasoning_content?: string | null;
  reasoning?: string | null;
};

/** Makes a `model` for the drivers from an OpenAI client. */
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

    let text = "";
    let refusal = "";
    let stop: string | undefined;
    for await (const { choices } of stream) {
      const delta: Delta = choices[0]?.delta ?? {};
      const thinking = delta.reasoning_content ?? delta.reasoning;
      if (thinking) progress({ type: "thinking", text: thinking });
      if (delta.content) progress({ type: "text", text: delta.content });
      text += delta.content ?? "";
      refusal += delta.refusal ?? "";
      stop = choices[0]?.finish_reason ?? stop;
    }
    if (!stop) throw new Error("the stream ended before the reply did");
    // A refusal finishes with `stop`, as a good reply does.
    return refusal ? { text: refusal, stop: "refusal" } : { text, stop };
  };
}
