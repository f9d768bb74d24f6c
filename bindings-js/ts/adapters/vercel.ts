// A model over the Vercel AI SDK's `streamText`, which reaches any provider that it has.

import type * as Ai from "ai";
import type { Model, ModelCall, ModelReply } from "../driver/options.js";

type Request = Parameters<typeof Ai.streamText>[0];

/** The options of `vercelModel`. Any option of the SDK's `streamText` is passed on. */
export interface VercelOptions
  extends Omit<Request, "prompt" | "messages" | "output" | "abortSignal" | "maxRetries"> {
  /** Whether the provider is asked to make the reply fit its JSON Schema. Default: false. */
  structured?: boolean;
  /** Makes the model that an agent's profile names. Without it, agents run on `model` too. */
  provider?: (name: string) => Ai.LanguageModel;
}

/**
 * Makes a `model` for `clarify`, `whys`, `form` and `extract` on the Vercel AI SDK. Pass the SDK's
 * module, from `import * as ai from "ai"`.
 */
export function vercelModel(
  ai: Pick<typeof Ai, "streamText" | "Output" | "jsonSchema" | "LoadAPIKeyError">,
  options: VercelOptions,
): Model {
  const { structured = false, provider, ...request } = options;
  return async ({ artifact, prompt, schema, agent, signal, progress }) => {
    const shape = { name: artifact ?? "form", schema: ai.jsonSchema(schema) };
    const { fullStream } = ai.streamText({
      // The default prints each error, which the step reports already.
      onError() {},
      ...request,
      ...(agent?.model && provider && { model: provider(agent.model) }),
      // Version 6 reads `system`, and version 7 prefers `instructions`.
      ...(agent?.system_prompt && {
        system: agent.system_prompt,
        instructions: agent.system_prompt,
      }),
      ...(structured && { output: ai.Output.object(shape) }),
      prompt,
      abortSignal: signal,
      maxRetries: 0,
    });
    try {
      return await read(fullStream, progress);
    } catch (error) {
      throw ai.LoadAPIKeyError.isInstance(error)
        ? Object.assign(error, { transient: false })
        : error;
    }
  };
}

async function read(
  stream: AsyncIterable<Ai.TextStreamPart<Ai.ToolSet>>,
  progress: ModelCall["progress"],
): Promise<ModelReply> {
  let text = "";
  let stop: string | undefined;
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    // With tools there are several steps, and the last one's text is the reply.
    if (part.type === "start-step") text = "";
    if (part.type === "reasoning-delta") progress({ type: "thinking", text: part.text });
    if (part.type === "tool-call") {
      progress({ type: "tool_use", name: part.toolName, input: part.input });
    }
    if (part.type === "text-delta") {
      text += part.text;
      progress({ type: "text", text: part.text });
    }
    if (part.type === "finish") {
      // The core may know a provider's word that the SDK doesn't, such as `eos`.
      stop = part.finishReason === "other" ? part.rawFinishReason : part.finishReason;
    }
  }
  if (!stop) throw new Error("the stream ended before the reply did");
  return { text, stop };
}
