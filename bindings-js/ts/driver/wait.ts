// Waiting that ends at a deadline or on cancelling, even if the work ignores its signal.

import type { Awaitable } from "./options.js";

/** A longer delay overflows, and the timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export type WaitResult<T> =
  | { type: "returned"; value: T }
  | { type: "threw"; error: unknown }
  | { type: "deadline" }
  | { type: "cancelled" };

/** Runs the work until it settles, the deadline passes or `cancel` aborts. */
export async function waitFor<T>(
  work: (signal: AbortSignal) => Awaitable<T>,
  deadline: number | null,
  cancel: AbortSignal | undefined,
): Promise<WaitResult<T>> {
  if (cancel?.aborted) return { type: "cancelled" };
  const controller = new AbortController();
  const { signal } = controller;
  const onCancel = (): void => controller.abort(cancel?.reason);
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Timers can fire early, and the core takes a tick only once its deadline has passed.
  function watch(until: number): void {
    const left = until - Date.now();
    if (left > 0) timer = setTimeout(watch, Math.min(left, LONGEST_TIMER_MS), until);
    else controller.abort(new DOMException("The deadline has passed", "TimeoutError"));
  }

  try {
    return await new Promise((resolve) => {
      signal.addEventListener("abort", () =>
        resolve({ type: cancel?.aborted ? "cancelled" : "deadline" }),
      );
      cancel?.addEventListener("abort", onCancel);
      if (deadline !== null) watch(deadline);
      if (signal.aborted) return;
      (async () => work(signal))().then(
        (value) => resolve({ type: "returned", value }),
        (error: unknown) => resolve({ type: "threw", error }),
      );
    });
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", onCancel);
  }
}

/** Returns at the deadline, or when `cancel` aborts. */
export async function sleepUntil(deadline: number, cancel: AbortSignal | undefined): Promise<void> {
  await waitFor(() => new Promise(() => {}), deadline, cancel);
}
