// Shows that creating and answering a task stay as fast while the waiting ones pile up.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Clarigate } from "clarigate";
import { openDatabase } from "../src/database.js";
import { newTask, read } from "../src/input.js";
import { Queue } from "../src/queue.js";
import { serve } from "../src/server.js";
import { readSettings } from "../src/settings.js";

const CALLS = 500;
const ANSWER = "The search in src/search.ts should answer in under 200ms";

const folder = mkdtempSync(join(tmpdir(), "task-queue-"));
process.once("exit", () => rmSync(folder, { recursive: true }));
const settings = readSettings({ PORT: "0", DATABASE_URL: join(folder, "queue.db") });
const waiting: string[] = [];
let tasks = 0;

function vagueTask(): object {
  return { display_id: `T-${++tasks}`, task_list_id: "backlog", title: "Make it faster" };
}

/** Adds conversations whose questions have been delivered, in one transaction to save time. */
async function fillTo(size: number): Promise<void> {
  const gate = new Clarigate();
  const db = await openDatabase(settings.database, { gate });
  const queue = new Queue({ db, gate, settings, clock: Date.now, log: console.error });
  await db.query("BEGIN");
  while (waiting.length < size) {
    const { requestId } = await queue.create(read(newTask, vagueTask()));
    assert(requestId);
    const { effect } = await queue.request(requestId);
    assert(effect);
    await queue.store.apply(requestId, { type: "delivered", in_reply_to: effect.id });
    waiting.push(requestId);
  }
  await db.query("COMMIT");
  await db.close();
}

/** Calls in a second, from one client that waits for each reply. */
async function rate(url: string, bodies: object[]): Promise<number> {
  const headers = { "content-type": "application/json" };
  const start = performance.now();
  for (const body of bodies) {
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    assert(response.ok, await response.text());
  }
  return Math.round((1000 * bodies.length) / (performance.now() - start));
}

/** Answers to conversations of every age. */
function answers(): object[] {
  const stride = Math.floor(waiting.length / CALLS) - 1;
  return Array.from({ length: CALLS }, (_, index) => ({
    requestId: waiting.splice(index * stride, 1)[0],
    answer: ANSWER,
  }));
}

for (const size of [10_000, 100_000]) {
  await fillTo(size);
  const { url, stop } = await serve(settings);
  await rate(`${url}api/clarification/answer`, answers()); // warms up
  const answered = await rate(`${url}api/clarification/answer`, answers());
  const created = await rate(`${url}api/tasks`, Array.from({ length: CALLS }, vagueTask));
  console.log(`| ${size.toLocaleString("en")} | ${answered} answers/s | ${created} new tasks/s |`);
  await stop();
}
