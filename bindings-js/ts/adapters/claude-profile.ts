// An agent's stored profile as options of the Claude Agent SDK.

import type { HookEvent, Options, PermissionMode } from "@anthropic-ai/claude-agent-sdk";
import type { AgentProfile } from "../types.js";
import { commandHook } from "./claude-hook.js";

const PERMISSION_MODES: readonly PermissionMode[] = [
  "default",
  "acceptEdits",
  "bypassPermissions",
  "plan",
  "dontAsk",
  "auto",
];

/** The events on which a hook guards a tool, so that its failure must stop the tool. */
const GUARDS: readonly HookEvent[] = ["PreToolUse", "PermissionRequest"];

const READING_TOOL = /^(Read|Grep|Glob|LSP)$/;
const WRITING_TOOL = /^(Edit|Write|NotebookEdit)$/;
const READING_COMMAND =
  /^Bash\((git (blame|diff|grep|log|ls-files|shortlog|show|status)|cat|find|grep|head|ls|rg|sort|tail|wc)( [^*]*|:)?\*\)$/;

/** The host's own hooks and denials are kept beside the profile's. */
export function profileOptions(
  agent: AgentProfile,
  given: Options,
  events: readonly HookEvent[],
): Options {
  const hooks = { ...given.hooks };
  for (const { event, matcher, command } of agent.hooks) {
    const name = oneOf(events, event, "hook event");
    const hook = {
      ...(matcher && { matcher }),
      ...(GUARDS.includes(name) && { onFailure: "block" as const }),
      hooks: [commandHook(command, given)],
    };
    hooks[name] = [...(hooks[name] ?? []), hook];
  }
  // `tools` says which exist and takes bare names; `allowedTools` approves, and takes patterns.
  const names = agent.tools.map((tool) => tool.replace(/\(.*/s, ""));
  if (agent.skills.length > 0) names.push("Skill");
  return {
    ...(agent.model && { model: agent.model }),
    ...(agent.system_prompt && { systemPrompt: agent.system_prompt }),
    tools: [...new Set(names)],
    allowedTools: agent.tools.flatMap(approvals),
    disallowedTools: [...(given.disallowedTools ?? []), ...agent.disallowed_tools],
    permissionMode: oneOf(PERMISSION_MODES, agent.permission_mode, "permission mode"),
    skills: agent.skills,
    hooks,
  };
}

/**
 * Reading inside the repository needs no approval. One would add only the rest: any path for
 * `Read`, and `git log --output=FILE` for `Bash(git log:*)`.
 */
function approvals(tool: string): string[] {
  if (READING_TOOL.test(tool) || READING_COMMAND.test(tool)) return [];
  // The SDK holds every writing tool to the rules for `Edit`.
  return [WRITING_TOOL.test(tool) ? "Edit(./**)" : tool];
}

/** A misspelt guard must fail the call rather than be ignored. */
function oneOf<Name extends string>(names: readonly Name[], name: string, what: string): Name {
  const found = names.find((known) => known === name);
  if (found) return found;
  throw Object.assign(new Error(`the agent's ${what} \`${name}\` is unknown`), {
    transient: false,
  });
}
