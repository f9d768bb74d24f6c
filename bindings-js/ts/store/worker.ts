// Chooses what to run: one conversation, or all that are due.

import { plainObject } from "../core.js";
import { sleepUntil } from "../driver/wait.js";
import { checkCounts, isUnreadable, notFound } from "./checks.js";
import type { Conversations } from "./conversations.js";
import { onWallClock, Runner } from "./runner.js";
import { type Cursor, FIRST_CURSOR } from "./tables.js";
import type { Handlers, Stored, WorkOptions } from "./types.js";

export async function runOne(
  conversations: Conversations,
  id: string,
  handlers: Handlers,
): Promise<Stored> {
  const runner = new Runner(conversations, plainObject(handlers, "handlers"));
  for (;;) {
    const stored = await runner.drain(id);
    handlers.signal?.throwIfAborted();
    if (!stored) throw notFound(id);
    if (stored.view.status !== "backing_off" || !handlers.model) return stored;
    await sleepUntil(onWallClock(conversations, stored.view.deadline ?? 0), handlers.signal);
  }
}

export async function work(conversations: Conversations, options: WorkOptions): Promise<void> {
  const {
    once,
    concurrency = 4,
    poll_ms = 1000,
    on_error = log,
    ...handlers
  } = plainObject(options, "options");
  checkCounts({ concurrency, poll_ms });
  const { signal } = handlers;
  const runner = new Runner(conversations, handlers);
  const running = new Map<string, Promise<unknown>>();
  // An unreadable row is due on every pass. Reporting it once is enough.
  const reported = new Set<string>();

  function report(error: unknown, id: string | null): void {
    if (id !== null && isUnreadable(error)) {
      if (reported.has(id)) return;
      reported.add(id);
    }
    try {
      on_error(error, id);
    } catch (fault) {
      log(fault, id);
    }
  }

  async function pass(): Promise<void> {
    for await (const id of due(conversations, handlers)) {
      while (running.size >= concurrency) await Promise.race(running.values());
      if (signal?.aborted) return;
      if (running.has(id)) continue;
      const run = runner.drain(id).catch((error: unknown) => report(error, id));
      running.set(
        id,
        run.finally(() => running.delete(id)),
      );
      // SQLite never waits, so a long pass would otherwise keep timers and sockets from running.
      await yieldToEventLoop();
    }
  }

  try {
    if (once) return await pass();
    while (!signal?.aborted) {
      await pass().catch((error: unknown) => report(error, null));
      await sleepUntil(Date.now() + poll_ms, signal);
    }
  } finally {
    await Promise.all(running.values());
  }
}

async function* due({ tables, clock }: Conversations, handlers: Handlers): AsyncGenerator<string> {
  const now = clock();
  const served = (["hand_over", "ask", "model"] as const).filter((name) => handlers[name]);
  for (const queue of ["deadline" as const, ...served]) {
    for (let after: Cursor | undefined = FIRST_CURSOR; after; ) {
      const page: Cursor[] = await tables.due(queue, now, after);
      yield* page.map(({ id }) => id);
      after = page.at(-1);
    }
  }
}

function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function log(error: unknown, id: string | null): void {
  console.error("clarigate: the worker failed on %j:", id, error);
}
