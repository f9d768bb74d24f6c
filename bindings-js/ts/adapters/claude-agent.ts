// A model over the Claude Agent SDK: an agent that reads the repository before it replies.

import type * as Sdk from "@anthropic-ai/claude-agent-sdk";
import type { Model, ModelCall, ModelReply } from "../driver/options.js";
import { profileOptions } from "./claude-profile.js";
import { SONNET } from "./sonnet.js";

const MAX_TURNS = 30;

/**
 * The options of `claudeAgentModel`. Any option of the SDK's `query` is passed on, unless the
 * agent's profile in the config sets it too.
 */
export interface ClaudeAgentOptions extends Omit<Sdk.Options, "abortController"> {
  /** Whether the SDK is asked to make the reply fit its JSON Schema. Default: false. */
  structured?: boolean;
}

/**
 * Makes a `model` that can read the repository before it replies, for the `agent` analyst. Pass the
 * SDK's module, from `import * as sdk from "@anthropic-ai/claude-agent-sdk"`.
 */
export function claudeAgentModel(
  sdk: Pick<typeof Sdk, "query" | "HOOK_EVENTS">,
  options: ClaudeAgentOptions = {},
): Model {
  const { structured = false, env = process.env, ...given } = options;
  return async ({ prompt, schema, agent, repository, signal, progress }) => {
    signal.throwIfAborted();
    const abortController = new AbortController();
    signal.addEventListener("abort", () => abortController.abort(signal.reason));
    const host: Sdk.Options = {
      ...given,
      ...(repository && { cwd: repository }),
      // What Claude Code remembers of the host's own work is loaded whatever `settingSources` says.
      env: { CLAUDE_CODE_MAX_RETRIES: "0", ...env, CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1" },
    };
    const messages = sdk.query({
      prompt,
      options: {
        model: SONNET,
        tools: [],
        permissionMode: "dontAsk",
        maxTurns: MAX_TURNS,
        // Settings on disk can run commands, among them Clarigate's own prompt hook.
        settingSources: [],
        strictMcpConfig: true,
        persistSession: false,
        // Otherwise an `@path` in the request would attach that file, whatever the tools allow.
        verbatimPrompts: true,
        includePartialMessages: true,
        ...host,
        ...(agent && profileOptions(agent, host, sdk.HOOK_EVENTS)),
        ...(structured && { outputFormat: { type: "json_schema", schema } }),
        abortController,
      },
    });
    for await (const message of messages) {
      if (message.type === "result") return reply(message);
      report(message, progress);
    }
    throw new Error("the agent ended without a result");
  };
}

function report(message: Sdk.SDKMessage, progress: ModelCall["progress"]): void {
  if (message.type === "stream_event" && message.event.type === "content_block_delta") {
    const { delta } = message.event;
    if (delta.type === "text_delta") progress({ type: "text", text: delta.text });
    if (delta.type === "thinking_delta") progress({ type: "thinking", text: delta.thinking });
  } else if (message.type === "assistant") {
    for (const block of message.message.content) {
      if (block.type !== "tool_use") continue;
      progress({ type: "tool_use", name: block.name, input: block.input });
    }
  }
}

function reply(result: Sdk.SDKResultMessage): ModelReply {
  if (result.subtype !== "success") {
    // A run that used up its turns or its budget would do so again.
    const transient = result.subtype === "error_during_execution";
    throw Object.assign(new Error([result.subtype, ...result.errors].join(": ")), { transient });
  }
  const { is_error, stop_reason: stop, structured_output: value } = result;
  if (is_error && stop !== "refusal") {
    throw Object.assign(new Error(result.result), { status: result.api_error_status });
  }
  // Structured output comes through a tool, so its stop reason would read as unfinished.
  return value === undefined ? { text: result.result, stop } : { text: JSON.stringify(value) };
}
