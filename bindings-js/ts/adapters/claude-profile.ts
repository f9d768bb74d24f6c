// An agent's stored profile as options of the Claude Agent SDK.

import { exec } from "node:child_process";
import type {
  HookCallback,
  HookEvent,
  HookJSONOutput,
  Options,
  PermissionMode,
} from "@anthropic-ai/claude-agent-sdk";
import type { AgentProfile } from "../types.js";

const PERMISSION_MODES: readonly PermissionMode[] = [
  "default",
  "acceptEdits",
  "bypassPermissions",
  "plan",
  "dontAsk",
  "auto",
];

/** The exit status by which a hook's command blocks what it guards. */
const BLOCK = 2;

/** The host's own hooks and denials are kept beside the profile's. */
export function profileOptions(
  agent: AgentProfile,
  given: Options,
  events: readonly HookEvent[],
): Options {
  const hooks = { ...given.hooks };
  for (const { event, matcher, command } of agent.hooks) {
    const name = oneOf(events, event, "hook event");
    const hook = { ...(matcher && { matcher }), hooks: [commandHook(command)] };
    hooks[name] = [...(hooks[name] ?? []), hook];
  }
  // `tools` says which exist and takes bare names; `allowedTools` approves, and takes patterns.
  const names = agent.tools.map((tool) => tool.replace(/\(.*/s, ""));
  if (agent.skills.length > 0) names.push("Skill");
  return {
    ...(agent.model && { model: agent.model }),
    ...(agent.system_prompt && { systemPrompt: agent.system_prompt }),
    tools: [...new Set(names)],
    allowedTools: agent.tools,
    disallowedTools: [...(given.disallowedTools ?? []), ...agent.disallowed_tools],
    permissionMode: oneOf(PERMISSION_MODES, agent.permission_mode, "permission mode"),
    skills: agent.skills,
    hooks,
  };
}

/** A misspelt guard must fail the call rather than be ignored. */
function oneOf<Name extends string>(names: readonly Name[], name: string, what: string): Name {
  const found = names.find((known) => known === name);
  if (found) return found;
  throw Object.assign(new Error(`the agent's ${what} \`${name}\` is unknown`), {
    transient: false,
  });
}

/** Runs a command as Claude Code runs a command hook. The event goes in as JSON on stdin. */
function commandHook(command: string): HookCallback {
  return (input, _toolUseId, { signal }) =>
    new Promise((resolve, reject) => {
      const child = exec(command, { cwd: input.cwd, signal }, (error, stdout, stderr) => {
        if (!error) resolve(hookOutput(input.hook_event_name, stdout.trim()));
        else if (error.code === BLOCK) resolve({ decision: "block", reason: stderr.trim() });
        else reject(error);
      });
      // A command may exit without reading its input.
      child.stdin?.on("error", () => {}).end(JSON.stringify(input));
    });
}

function hookOutput(event: HookEvent, stdout: string): HookJSONOutput {
  try {
    if (stdout.startsWith("{")) return JSON.parse(stdout);
  } catch {
    // It is plain text after all.
  }
  return stdout && (event === "UserPromptSubmit" || event === "SessionStart")
    ? { hookSpecificOutput: { hookEventName: event, additionalContext: stdout } }
    : {};
}
