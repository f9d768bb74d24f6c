import type OpenAI from "openai";
import type { Model } from "../driver/options.js";
export interface ReleasedOpenAIOptions extends Omit<OpenAI.ChatCompletionCreateParamsStreaming, "messages" | "stream" | "n"> {
    structured?: boolean;
}
export declare function openaiModel(client: OpenAI, options: OpenAIOptions): Model;

import type { OpenAIOptions } from "clarigate/openai";
export type { OpenAIOptions };
released<ReleasedOpenAIOptions>() satisfies import("clarigate/openai").OpenAIOptions;
released<Keys<ReleasedOpenAIOptions>>() satisfies Keys<import("clarigate/openai").OpenAIOptions>;
current<typeof import("clarigate/openai").openaiModel>() satisfies typeof openaiModel;
