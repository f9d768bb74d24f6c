// The plugin in the real Claude Code. `./dev test mcp` starts this with no network but loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { query } from "@anthropic-ai/claude-agent-sdk";
import { standIn } from "../../../bindings-js/tests/stand-in.mjs";
import { START, setting } from "../setting.mjs";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run this through ./dev test mcp");

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TOOL = "mcp__plugin_clarigate_clarigate__start_clarification";
const CLAUDE = createRequire(import.meta.url).resolve(
  `@anthropic-ai/claude-agent-sdk-linux-${process.arch}/claude`,
);

/** The model starts a clarification and then stops. Gives all that it was sent. */
async function converse(t, prompt, { onElicitation, env: more } = {}) {
  const api = await standIn(t, { tool: { name: TOOL, input: START } }, { text: "Done." });
  const { cwd, env } = setting(t);
  const model = { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: "test" };
  const options = {
    cwd,
    env: { ...env, ...model, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", ...more },
    plugins: [{ type: "local", path: `${ROOT}plugin` }],
    allowedTools: [TOOL],
    onElicitation,
  };
  for await (const message of query({ prompt, options }))
    assert.ok(!message.is_error, message.result);
  return JSON.stringify(api.requests.at(-1).messages);
}

test("it installs from the repository", (t) => {
  const place = { ...setting(t), encoding: "utf8" };
  const plugin = (...args) => execFileSync(CLAUDE, ["plugin", ...args], place);
  plugin("validate", `${ROOT}plugin`);
  plugin("marketplace", "add", ROOT);
  plugin("install", "clarigate@clarigate");
  assert.match(plugin("list"), /clarigate@clarigate.*enabled/s);
});

test("the hook speaks on a vague prompt, and a form that nobody sees answers nothing", async (t) => {
  const sent = await converse(t, "make it faster");
  assert.match(sent, /UserPromptSubmit.{0,80}Clarigate/);
  assert.match(sent, /status\W+asking/);
});

for (const negotiation of ["legacy", "auto"]) {
  test(`/clarify leads through a form to the brief (${negotiation})`, async (t) => {
    const onElicitation = async () => ({ action: "accept", content: { q1: "Excel" } });
    const env = { MCP_PROTOCOL_NEGOTIATION: negotiation };
    const sent = await converse(t, `/clarify ${START.request}`, { onElicitation, env });
    assert.match(sent, /if none is given: Add an export/);
    assert.match(sent, /Answer \(chosen\):[\\n]+> Excel/);
  });
}
