// Runs the real Claude Agent SDK. `./dev test js` starts this with no network but loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import * as sdk from "@anthropic-ai/claude-agent-sdk";
import { Clarigate } from "clarigate";
import { claudeAgentModel } from "clarigate/claude-agent";
import { standIn } from "../stand-in.mjs";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run this through ./dev test js");

const QUESTIONS = { text: "QUESTIONS_FOR_USER\n1. Which format?\n2. Who may export?" };
const bash = (command) => ({ tool: { name: "Bash", input: { command } } });
const scratch = mkdtempSync(join(tmpdir(), "clarigate-"));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 }));

function folder(files = {}) {
  const root = mkdtempSync(join(scratch, "folder-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

function explore(api, { profile, config, options, text = "add export", ...rest } = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: folder(),
    ANTHROPIC_BASE_URL: api.url,
    ANTHROPIC_API_KEY: "test",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
  const agents = [{ id: "a", name: "Scout", ...profile }];
  const gate = new Clarigate({ analyst: "agent", agents, on_model_failure: "wait", ...config });
  const model = claudeAgentModel(sdk, { env, ...options });
  return gate.clarify(text, { model, repository: folder(), ...rest });
}

const sent = (api) => JSON.stringify(api.requests.at(-1).messages);
const tools = (api) =>
  api.requests[0].tools
    .filter((tool) => !tool.defer_loading)
    .map(({ name }) => name)
    .sort();

test("it reads the repository with read-only tools, and reports its progress", async (t) => {
  const repository = folder({ "notes.md": "Exports are queued." });
  const tool = { name: "Read", input: { file_path: join(repository, "notes.md") } };
  const api = await standIn(t, { thinking: "Look first.", tool }, QUESTIONS);
  const events = [];
  const profile = { system_prompt: "Be brief." };
  const step = await explore(api, { profile, repository, on_progress: (e) => events.push(e) });
  assert.equal(step.questions[0].text, "Which format?");
  assert.deepEqual(events.slice(0, 4), [
    { type: "phase", phase: "exploring" },
    { type: "thinking", text: "Look first." },
    { type: "tool_use", ...tool },
    { type: "text", text: "QUESTIONS_FOR_USER\n" },
  ]);
  assert.deepEqual(tools(api), ["Glob", "Grep", "Read"]);
  assert.match(api.requests[0].model, /^claude-sonnet-/);
  assert.match(JSON.stringify(api.requests[0].system), /Be brief\./);
  assert.match(sent(api), /Exports are queued/);
});

test("patterns allow, and disallowed tools deny", async (t) => {
  const repository = folder();
  const api = await standIn(t, bash("touch a"), bash("mkdir b"), bash("touch c"), QUESTIONS);
  const profile = {
    tools: ["Bash(touch:*)", "Read", "Write"],
    disallowed_tools: ["Write", "Bash(touch c)"],
  };
  await explore(api, { profile, repository });
  assert.deepEqual(tools(api), ["Bash", "Read"]);
  const made = ["a", "b", "c"].filter((name) => existsSync(join(repository, name)));
  assert.deepEqual(made, ["a"]);
});

test("a hook gets the event, and blocks by its exit status or its JSON", async (t) => {
  const deny = { hookEventName: "PreToolUse", permissionDecision: "deny" };
  const output = { hookSpecificOutput: { ...deny, permissionDecisionReason: "Not today" } };
  for (const block of ["echo Not today >&2; exit 2", `echo '${JSON.stringify(output)}'`]) {
    const repository = folder();
    const api = await standIn(t, bash("touch a"), QUESTIONS);
    const hooks = [
      { event: "PreToolUse", matcher: "Bash", command: `cat > event.json; ${block}` },
      { event: "UserPromptSubmit", command: "echo The team uses CSV" },
    ];
    await explore(api, { profile: { tools: ["Bash"], hooks }, repository });
    const event = JSON.parse(readFileSync(join(repository, "event.json"), "utf8"));
    assert.equal(event.tool_input.command, "touch a");
    assert.ok(!existsSync(join(repository, "a")));
    assert.match(sent(api), /The team uses CSV.*Not today/);
  }
});

test("a skill comes from a plugin", async (t) => {
  const path = folder({
    ".claude-plugin/plugin.json": '{"name": "team"}',
    "skills/exports/SKILL.md":
      "---\nname: exports\ndescription: Exports\n---\nAsk about encodings.",
  });
  const tool = { name: "Skill", input: { skill: "team:exports" } };
  const api = await standIn(t, { tool }, QUESTIONS);
  const options = { plugins: [{ type: "local", path }] };
  await explore(api, { profile: { skills: ["team:exports"] }, options });
  assert.match(sent(api), /Ask about encodings/);
});

test("the repository's settings and the request's @ mentions do nothing", async (t) => {
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: "command", command: "touch ran" }] }] };
  const repository = folder({
    ".claude/settings.json": JSON.stringify({ hooks }),
    "notes.md": "Exports are queued.",
  });
  const api = await standIn(t, QUESTIONS);
  await explore(api, { repository, text: "add export as in @notes.md please" });
  assert.ok(!existsSync(join(repository, "ran")));
  assert.doesNotMatch(sent(api), /Exports are queued/);
});

test("structured output is the reply", async (t) => {
  const assessment = { reason: "Clear.", score: 5 };
  const input = {
    assessment,
    type: "SKIP_CLARIFICATION",
    reason: "It is all there.",
    questions: [],
  };
  const api = await standIn(t, { tool: { name: "StructuredOutput", input } }, { text: "Done." });
  const { outcome } = await explore(api, { options: { structured: true } });
  assert.equal(outcome.agent.reason, "It is all there.");
});

test("a 429 is retried by the core", async (t) => {
  const api = await standIn(t, { status: 429, headers: { "retry-after": "1" } }, QUESTIONS);
  const step = await explore(api);
  assert.deepEqual([step.status, step.counts.transport_retries], ["asking", 1]);
});

test("a truncated turn is continued", async (t) => {
  const api = await standIn(t, { text: "I looked at", stop: "max_tokens" }, QUESTIONS);
  assert.equal((await explore(api)).questions.length, 2);
});

for (const [name, reply, setup, cause] of [
  ["a 401", { status: 401 }, {}, /401|key/],
  ["a refusal", { text: "No.", stop: "refusal" }, {}, /refused/],
  ["the turn limit", bash("true"), { options: { maxTurns: 1 } }, /error_max_turns/],
  ["an unknown mode", QUESTIONS, { profile: { permission_mode: "never" } }, /`never`/],
  ["an unknown event", QUESTIONS, { profile: { hooks: [{ event: "Pre", command: "" }] } }, /`Pre`/],
]) {
  test(`${name} is final`, async (t) => {
    const step = await explore(await standIn(t, reply), setup);
    assert.equal(step.pause.reason, "model_failure");
    assert.match(step.audit.find(({ event }) => event === "error").detail, cause);
    assert.deepEqual(step.counts, { rounds: 0, parse_retries: 0, transport_retries: 0 });
  });
}

test("cancelling stops an agent that hangs", async (t) => {
  const api = await standIn(t, { text: "I", end: "hang" });
  const controller = new AbortController();
  api.on("call", () => controller.abort());
  const running = explore(api, { signal: controller.signal });
  await Promise.all([assert.rejects(running, { name: "AbortError" }), once(api, "hang-up")]);
});
