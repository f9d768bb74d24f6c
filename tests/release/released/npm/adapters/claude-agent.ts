import type * as Sdk from "@anthropic-ai/claude-agent-sdk";
import type { Model } from "../driver/options.js";
export interface ReleasedClaudeAgentOptions extends Omit<Sdk.Options, "abortController"> {
    structured?: boolean;
}
export declare function claudeAgentModel(sdk: Pick<typeof Sdk, "query" | "HOOK_EVENTS">, options?: ClaudeAgentOptions): Model;

import type { ClaudeAgentOptions } from "clarigate/claude-agent";
export type { ClaudeAgentOptions };
released<ReleasedClaudeAgentOptions>() satisfies import("clarigate/claude-agent").ClaudeAgentOptions;
released<Keys<ReleasedClaudeAgentOptions>>() satisfies Keys<import("clarigate/claude-agent").ClaudeAgentOptions>;
current<typeof import("clarigate/claude-agent").claudeAgentModel>() satisfies typeof claudeAgentModel;
