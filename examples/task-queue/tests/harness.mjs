// Starts the queue on a fresh database, with a clock that the test moves.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { serve } from "../src/server.ts";
import { readSettings } from "../src/settings.ts";

export const VAGUE = { title: "Make it faster" };
export const CLEAR = { title: "Rename getUser to fetchUser in src/api/users.ts" };
export const ANSWER = "The search in src/search.ts should answer in under 200ms";
export const HOUR = 3_600_000;
export const PASSWORD = "made-up-9Xk2vQ7p";

/** The tests bring their own questions, so that the built-in ones are free to change. */
const QUESTIONS = {
  replace_questions: true,
  include_optional: true,
  questions: [
    { id: "target", text: "What is slow?", gap: "target", importance: "required" },
    { id: "measure", text: "How fast must it be?", gap: "measure", importance: "required" },
    {
      id: "speed_when",
      text: "When is it slow?",
      why: "Each case has a different cause.",
      assumption: "It is always slow.",
      options: [{ label: "Every time" }, { label: "Under load" }],
    },
  ],
};

const postgres = process.env.CLARIGATE_TEST_POSTGRES;
export const databases = postgres ? ["sqlite", "postgres"] : ["sqlite"];

const folder = mkdtempSync(join(tmpdir(), "task-queue-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

export function sqliteFile() {
  return join(folder, `${randomUUID()}.db`);
}

async function freshDatabase(kind) {
  if (kind === "sqlite") return sqliteFile();
  const name = `queue_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(`${postgres}/postgres`);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return `${postgres}/${name}`;
}

export async function startQueue(t, { database = "sqlite", env, config = {}, model } = {}) {
  const DATABASE_URL = await freshDatabase(database);
  const settings = readSettings({ PORT: "0", DATABASE_URL, ...env });
  settings.config = { ...QUESTIONS, ...config };
  let now = Date.UTC(2030, 0, 1);
  let count = 0;
  const logged = [];
  const log = (what, error) => logged.push(`${what}: ${error.message}`);
  const start = () => serve(settings, { model, log, clock: () => now, poll_ms: 20 });
  let server = await start();
  t.after(() => server.stop());

  const queue = {
    logged,
    settings,
    url: () => server.url,
    pass(ms) {
      now += ms;
    },
    async restart(downFor = 0) {
      await server.stop();
      now += downFor;
      server = await start();
    },
    async call(path, body, headers) {
      const response = await fetch(`${server.url}api/${path}`, {
        headers: { "content-type": "application/json", ...headers },
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      return { status: response.status, body: await response.json() };
    },
    get: async (path) => (await queue.call(path)).body,
    async create(fields) {
      const task = { display_id: `T-${++count}`, task_list_id: "backlog", ...fields };
      const { status, body } = await queue.call("tasks", task);
      assert.equal(status, 201, body.error);
      return body;
    },
    answer: ({ requestId }, answer) => queue.call("clarification/answer", { requestId, answer }),
    send: ({ requestId }, event) => queue.call(`clarification/${requestId}/events`, event),
    status: async ({ id }) => (await queue.get(`tasks/${id}`)).status,
    events: async ({ requestId }) =>
      (await queue.get(`clarification/${requestId}`)).audit.map(({ event }) => event),
    view: async ({ requestId }) => (await queue.get(`clarification/${requestId}`)).view,
    reaches: (task, status) => until(async () => (await queue.view(task)).status === status),
    delivered: (task) => until(async () => (await queue.events(task)).includes("delivered")),
    becomes: (task, status) => until(async () => (await queue.status(task)) === status),
  };
  return queue;
}

/** Waits for something that happens in the background. The limit only ends a test that hangs. */
export async function until(check) {
  for (let tries = 0; tries < 1500; tries++) {
    const result = await check();
    if (result) return result;
    await setTimeout(20);
  }
  assert.fail(`never happened: ${check}`);
}
