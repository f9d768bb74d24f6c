// The official TypeScript client against `clarigate mcp`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { START, setting } from "./setting.mjs";

const MODES = { "2026-07-28": { pin: "2026-07-28" }, "2025-11-25": "legacy" };

async function connect(t, revision, { fill, place = setting(t) } = {}) {
  const capabilities = fill ? { elicitation: { form: {} } } : {};
  const options = { capabilities, versionNegotiation: { mode: MODES[revision] } };
  const client = new Client({ name: "test", version: "1" }, options);
  if (fill) client.setRequestHandler("elicitation/create", ({ params }) => fill(params));
  await client.connect(new StdioClientTransport({ command: "clarigate", args: ["mcp"], ...place }));
  t.after(() => client.close());
  assert.equal(client.getNegotiatedProtocolVersion(), revision);
  assert.equal((await client.listTools()).tools.length, 4);
  return async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
}

for (const revision of Object.keys(MODES)) {
  test(`${revision}: without forms, the agent relays the answers`, async (t) => {
    const call = await connect(t, revision);
    const { id, questions } = await call("start_clarification", START);
    const answers = questions.map(({ id, options }) => ({ question: id, answer: options[1] }));
    const { brief } = await call("answer_questions", { id, answers });
    assert.match(brief, /relayed by the agent\):\n\n> Excel/);
  });

  test(`${revision}: the person fills in a form`, async (t) => {
    const fill = ({ requestedSchema: { properties } }) => ({
      action: "accept",
      content: { q1: properties.q1.enum[1], q2: properties.q2.items.enum },
    });
    const call = await connect(t, revision, { fill });
    const { outcome, brief } = await call("start_clarification", START);
    assert.equal(outcome, "ready");
    assert.match(brief, /\(chosen\):\n\n> Excel.*\(chosen\):\n\n> Admins, Support/s);
  });

  test(`${revision}: a declined form leaves the built-in questions open`, async (t) => {
    const call = await connect(t, revision, { fill: () => ({ action: "decline" }) });
    const { status, proceed, next } = await call("start_clarification", { request: "fix it" });
    assert.deepEqual([status, proceed], ["asking", false]);
    assert.match(next, /declined/);
  });
}

test("the brief has the commands of the repository that the server runs in", async (t) => {
  const place = setting(t);
  writeFileSync(join(place.cwd, "Cargo.toml"), '[package]\nname = "shop"\n');
  execFileSync("git", ["init", "--quiet"], place);
  execFileSync("git", ["add", "."], place);
  const call = await connect(t, "2026-07-28", { place });
  const { id } = await call("start_clarification", START);
  assert.match((await call("answer_questions", { id, end: "skip" })).brief, /cargo test/);
});
