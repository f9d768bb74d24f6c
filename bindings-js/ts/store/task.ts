// Logic that is written once and runs either way: awaited, or at once. better-sqlite3's
// transactions are synchronous, so code that awaits could not join one.

import type { Awaitable } from "../driver/options.js";

export type Task<T> = Generator<unknown, T, unknown>;

/** A task's `await`. */
export function* result<T>(value: Awaitable<T>): Task<T> {
  return (yield value) as T;
}

export async function runAsync<T>(task: Task<T>): Promise<T> {
  let next = task.next();
  while (!next.done) {
    next = await Promise.resolve(next.value).then(
      (value) => task.next(value),
      (error: unknown) => task.throw(error),
    );
  }
  return next.value;
}

/** For tables that never return a promise. */
export function runSync<T>(task: Task<T>): T {
  let next = task.next();
  while (!next.done) next = task.next(next.value);
  return next.value;
}
