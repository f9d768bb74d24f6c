import type Anthropic from "@anthropic-ai/sdk";
import type { Model } from "../driver/options.js";
export interface ReleasedAnthropicOptions extends Partial<Omit<Anthropic.MessageCreateParamsStreaming, "messages" | "stream">> {
    structured?: boolean;
}
export declare function anthropicModel(client: Anthropic, options?: AnthropicOptions): Model;

import type { AnthropicOptions } from "clarigate/anthropic";
export type { AnthropicOptions };
released<ReleasedAnthropicOptions>() satisfies import("clarigate/anthropic").AnthropicOptions;
released<Keys<ReleasedAnthropicOptions>>() satisfies Keys<import("clarigate/anthropic").AnthropicOptions>;
current<typeof import("clarigate/anthropic").anthropicModel>() satisfies typeof anthropicModel;
