// Runs a profile's hook as Claude Code runs a command hook, but a broken guard stops the tool.

import { type ExecException, exec } from "node:child_process";
import { resolve } from "node:path";
import type {
  HookCallback,
  HookEvent,
  HookJSONOutput,
  Options,
} from "@anthropic-ai/claude-agent-sdk";

/** The exit status by which a hook's command blocks what it guards. */
const BLOCK = 2;

interface Ended {
  error: ExecException | null;
  stdout: string;
  stderr: string;
}

/** The command gets the event as JSON on stdin, and the agent's environment. */
export function commandHook(command: string, { cwd = ".", env }: Options): HookCallback {
  const project = { ...env, CLAUDE_PROJECT_DIR: resolve(cwd) };
  return async (input, _toolUseId, { signal }) => {
    const ended = await new Promise<Ended>((end) => {
      const options = { cwd: input.cwd, env: project, signal };
      const child = exec(command, options, (error, stdout, stderr) =>
        end({ error, stdout: stdout.trim(), stderr: stderr.trim() }),
      );
      // A command may exit without reading its input.
      child.stdin?.on("error", () => {}).end(JSON.stringify(input));
    });
    return verdict(input.hook_event_name, ended);
  };
}

/** Throws if the command failed without giving one. */
function verdict(event: HookEvent, { error, stdout, stderr }: Ended): HookJSONOutput {
  if (error?.code === BLOCK) return { decision: "block", reason: stderr || stdout };
  const isContext = event === "UserPromptSubmit" || event === "SessionStart";
  try {
    if (stdout.startsWith("{")) return JSON.parse(stdout);
  } catch (malformed) {
    if (!isContext) throw malformed;
  }
  // `grep -q rm && exit 2` ends quietly with 1 when it has nothing against the action.
  if (error && (error.code !== 1 || stderr)) throw error;
  return isContext && stdout && !error
    ? { hookSpecificOutput: { hookEventName: event, additionalContext: stdout } }
    : {};
}
