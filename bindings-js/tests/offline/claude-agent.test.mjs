// Runs the real Claude Agent SDK. `./dev test js` starts this with no network but loopback.

import assert from "node:assert/strict";
import { execFile, execSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as sdk from "@anthropic-ai/claude-agent-sdk";
import { Clarigate } from "clarigate";
import { claudeAgentModel } from "clarigate/claude-agent";
import { standIn } from "../stand-in.mjs";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run this through ./dev test js");

const QUESTIONS = { text: "QUESTIONS_FOR_USER\n1. Which format?\n2. Who may export?" };
const use = (name, input) => ({ tool: { name, input } });
const bash = (command) => use("Bash", { command });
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

function environment(api, home = folder()) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    ANTHROPIC_BASE_URL: api.url,
    ANTHROPIC_API_KEY: "test",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}

function explore(api, { profile, config, options, home, text = "add export", ...rest } = {}) {
  const env = environment(api, home);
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

test("a guard stops the tool when it denies or breaks, and not when it has no objection", async (t) => {
  const deny = { hookEventName: "PreToolUse", permissionDecision: "deny" };
  const guards = {
    denies: `echo '${JSON.stringify({ hookSpecificOutput: deny })}'; exit 1`,
    missing: "./no-such-guard",
    crashes: "echo Traceback >&2; exit 1",
    killed: "kill $$",
    garbles: "echo '{\"decision\": '",
    objects: 'sh "$CLAUDE_PROJECT_DIR/guard.sh"',
    passes: 'sh "$CLAUDE_PROJECT_DIR/guard.sh"',
  };
  const repository = folder({ "guard.sh": "grep -q 'touch objects' && exit 2" });
  const hooks = Object.entries(guards).map(([name, guard]) => ({
    event: "PreToolUse",
    command: `call=$(cat); case $call in *'touch ${name}'*) echo "$call" | { ${guard}; };; esac`,
  }));
  const api = await standIn(
    t,
    ...Object.keys(guards).map((name) => bash(`touch ${name}`)),
    QUESTIONS,
  );
  await explore(api, { profile: { tools: ["Bash"], hooks }, repository });
  assert.deepEqual(readdirSync(repository).sort(), ["guard.sh", "passes"]);
});

/** A repository with one commit, beside a folder and a memory that are none of the agent's business. */
function neighbours() {
  const outside = folder({ "private-plan.md": "Private plans." });
  const repository = folder({ "notes.md": "Exports are queued." });
  symlinkSync(join(outside, "private-plan.md"), join(repository, "link.md"));
  const git =
    "git init -q && git add . && git -c user.name=a -c user.email=a commit -qm 'Queue them'";
  execSync(git, { cwd: repository, env: { PATH: process.env.PATH } });
  const memory = `.claude/projects/${repository.replace(/[^a-z\d]/gi, "-")}/memory/MEMORY.md`;
  const home = folder({ [memory]: "- Private memories." });
  const reads = [
    use("Read", { file_path: join(repository, "notes.md") }),
    use("Read", { file_path: join(outside, "private-plan.md") }),
    use("Read", { file_path: join(repository, "link.md") }),
    use("Grep", { pattern: "plans", path: outside, output_mode: "content" }),
    use("Glob", { pattern: "*.md", path: outside }),
  ];
  const changes = () => execSync("git status --short", { cwd: repository, encoding: "utf8" });
  return { outside, repository, home, reads, changes };
}

/** What the tools returned, without what the model asked of them. */
const results = (api) =>
  JSON.stringify(api.requests.at(-1).messages.filter(({ role }) => role === "user"));

function assertStayedInside(api) {
  assert.match(results(api), /Exports are queued/);
  assert.doesNotMatch(JSON.stringify(api.requests), /Private (plans|memories)/);
}

test("it reads nothing outside the repository, and gets none of the host's memory", async (t) => {
  const { repository, home, reads } = neighbours();
  const api = await standIn(t, ...reads, QUESTIONS);
  await explore(api, { repository, home });
  assertStayedInside(api);
  const [listing] = api.requests.at(-1).messages.findLast(({ role }) => role === "user").content;
  assert.equal(listing.is_error, true);
});

test("the host may open another folder to it", async (t) => {
  const { outside, repository, reads } = neighbours();
  const api = await standIn(t, reads[1], QUESTIONS);
  await explore(api, { repository, options: { additionalDirectories: [outside] } });
  assert.match(results(api), /Private plans/);
});

for (const tools of [
  ["Bash(git log)"],
  ["Bash(git log:*)", "Bash(git diff *)", "Bash(cat:*)", "Bash(find:*)", "Bash(sort:*)"],
]) {
  test(`${tools.join(", ")}: commands read the repository, and no more`, async (t) => {
    const { outside, repository, changes } = neighbours();
    const commands = [
      "git log --oneline -3",
      "cat notes.md",
      `cat ${outside}/private-plan.md`,
      "git log --output=log.txt",
      "git diff --output=diff.txt",
      "sort -o sorted.txt notes.md",
      "find . -name notes.md -delete",
    ];
    const api = await standIn(t, ...commands.map(bash), QUESTIONS);
    await explore(api, { profile: { tools }, repository });
    assertStayedInside(api);
    assert.match(results(api), /\b[\da-f]{7} Queue them/);
    assert.equal(changes(), "");
  });
}

test("a profile that may write does so only in the repository", async (t) => {
  const folders = [folder(), folder()];
  const writes = folders.map((it) => use("Write", { file_path: join(it, "a"), content: "a" }));
  const api = await standIn(t, ...writes, QUESTIONS);
  await explore(api, { profile: { tools: ["Write"] }, repository: folders[0] });
  assert.deepEqual(
    folders.map((it) => readdirSync(it)),
    [["a"], []],
  );
});

test("the manual's options hold Claude Code as a --model-command to the same", async (t) => {
  const manual = readFileSync(new URL("../../../docs/command.md", import.meta.url), "utf8");
  const options = manual.match(/'claude (-p --restricted.*?)'/)[1].split(" ");
  const program = createRequire(import.meta.url).resolve(
    `@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`,
  );
  const { outside, repository, home, reads, changes } = neighbours();
  const write = use("Write", { file_path: join(repository, "a"), content: "a" });
  const api = await standIn(t, ...reads, write, bash("touch b"), QUESTIONS);
  const running = promisify(execFile)(program, options, {
    cwd: repository,
    env: environment(api, home),
  });
  running.child.stdin.end(`add export as in @${outside}/private-plan.md please`);
  assert.match((await running).stdout, /Which format/);
  assertStayedInside(api);
  assert.equal(changes(), "");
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
    assert.deepEqual(step.counts, {
      rounds: 0,
      parse_retries: 0,
      transport_retries: 0,
      fruitless_replies: 0,
    });
  });
}

test("cancelling stops an agent that hangs", async (t) => {
  const api = await standIn(t, { text: "I", end: "hang" });
  const controller = new AbortController();
  api.on("call", () => controller.abort());
  const running = explore(api, { signal: controller.signal });
  await Promise.all([assert.rejects(running, { name: "AbortError" }), once(api, "hang-up")]);
});
