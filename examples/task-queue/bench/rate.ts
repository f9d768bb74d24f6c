// Shows that creating and answering a task stay as fast while the waiting ones pile up.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Clarigate } from "clarigate";
import { openDatabase } from "../src/database.js";
import { newTask, read } from "../src/input.js";
import { Queue } from "../src/queue.js";
import { serve } from "../src/server.js";
import { readSettings, type Settings } from "../src/settings.js";

const CALLS = 1000;
const ANSWER = "The search in src/search.ts should answer in under 200ms";

const folder = mkdtempSync(join(tmpdir(), "task-queue-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

function vagueTask(): object {
  return { display_id: randomUUID(), task_list_id: "backlog", title: "Make it faster" };
}

/** Adds conversations whose questions have been delivered, in one transaction to save time. */
async function fill(settings: Settings, size: number): Promise<string[]> {
  const gate = new Clarigate();
  const db = await openDatabase(settings.database, { gate });
  const queue = new Queue({ db, gate, settings, clock: Date.now, log: console.error });
  const waiting: string[] = [];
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
  return waiting;
}

/** The milliseconds that one call takes. */
async function post(url: string, body: object): Promise<number> {
  const headers = { "content-type": "application/json" };
  const start = performance.now();
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  assert(response.ok, await response.text());
  return performance.now() - start;
}

function rate(times: number[]): number {
  return Math.round(1000 / (times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN));
}

const queues = [];
for (const size of [10_000, 100_000]) {
  const settings = readSettings({ PORT: "0", DATABASE_URL: join(folder, `${size}.db`) });
  const waiting = await fill(settings, size);
  const [answered, created]: [number[], number[]] = [[], []];
  queues.push({ size, waiting, answered, created, server: await serve(settings) });
}

// The queues take turns, so that they share any noise. The answers go to conversations of every age.
for (let call = 0; call < CALLS; call++) {
  for (const { size, waiting, answered, created, server } of queues) {
    const answer = { requestId: waiting[(call * size) / CALLS], answer: ANSWER };
    answered.push(await post(`${server.url}api/clarification/answer`, answer));
    created.push(await post(`${server.url}api/tasks`, vagueTask()));
  }
}

for (const { size, answered, created, server } of queues) {
  console.log(`| ${size.toLocaleString("en")} | ${rate(answered)} | ${rate(created)} |`);
  await server.stop();
}
