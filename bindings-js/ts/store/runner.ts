// Carries out stored effects, each under a lease. An effect is only ever read from a saved row.

import { attemptCall } from "../driver/attempt.js";
import { errorText, personEvent } from "../driver/events.js";
import type { CallEffect, PersonReply } from "../driver/options.js";
import { sleepUntil, waitFor } from "../driver/wait.js";
import { ClarigateError } from "../error.js";
import type { Effect, Event, Step } from "../types.js";
import { checkCounts, refuseUnknown } from "./checks.js";
import { type Conversations, handlerOf } from "./conversations.js";
import type { Lease } from "./tables.js";
import { runAsync } from "./task.js";
import type { Delivery, Handlers, Stored } from "./types.js";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 600_000;

export class Runner {
  readonly #conversations: Conversations;
  readonly #host: Handlers;
  readonly #leaseMs: number;
  readonly #deliveryTimeoutMs: number;

  constructor(conversations: Conversations, host: Handlers) {
    const { model, ask, hand_over, on_progress, signal: _, ...settings } = host;
    const { lease_ms = 30_000, delivery_timeout_ms = 300_000, ...rest } = settings;
    refuseUnknown(rest);
    checkCounts({ lease_ms, delivery_timeout_ms });
    for (const [name, value] of Object.entries({ model, ask, hand_over, on_progress })) {
      if (value !== undefined && typeof value !== "function") {
        throw new ClarigateError("invalid_argument", `${name} must be a function`);
      }
    }
    this.#conversations = conversations;
    this.#host = host;
    this.#leaseMs = lease_ms;
    this.#deliveryTimeoutMs = delivery_timeout_ms;
  }

  /** Does all that can be done now, and returns the conversation unless it is gone. */
  async drain(id: string): Promise<Stored | undefined> {
    for (;;) {
      const stored = await runAsync(this.#conversations.get(id));
      if (!stored || this.#host.signal?.aborted) return stored;
      const { deadline } = stored.view;
      if (deadline !== null && deadline <= this.#conversations.clock()) {
        await this.#send(id, { type: "tick" });
      } else if (!stored.effect || !(await this.#attempt(stored, stored.effect))) {
        return stored;
      }
    }
  }

  /** False if the effect is not this worker's to do. */
  async #attempt(stored: Stored, effect: Effect): Promise<boolean> {
    const { tables, clock } = this.#conversations;
    if (!this.#host[handlerOf(effect)]) return false;
    const token = crypto.randomUUID();
    const lease = (ms: number): Lease => ({
      id: stored.id,
      effect_id: effect.id,
      lease: token,
      until: clock() + ms,
    });
    const attempt = await tables.takeLease(lease(this.#leaseMs), clock());
    if (attempt === undefined) return false;

    const over = new AbortController();
    const stop = (): void => over.abort(this.#host.signal?.reason);
    this.#host.signal?.addEventListener("abort", stop);
    if (this.#host.signal?.aborted) stop();
    const renewing = this.#renew(lease, over);
    let retryMs = Math.min(FIRST_RETRY_MS * 2 ** (attempt - 1), LONGEST_RETRY_MS);
    try {
      if (effect.type === "call_model") await this.#callModel(stored, effect, over.signal);
      else await this.#deliver(stored, effect);
      retryMs = 0;
    } finally {
      this.#host.signal?.removeEventListener("abort", stop);
      over.abort();
      await renewing;
      // This matches nothing once the effect is closed. Otherwise it sets the next attempt's time.
      await tables.moveLease(lease(retryMs));
    }
    return true;
  }

  /** Keeps the lease until `over` aborts, and aborts it if the lease is lost. */
  async #renew(lease: (ms: number) => Lease, over: AbortController): Promise<void> {
    for (;;) {
      await sleepUntil(Date.now() + this.#leaseMs / 3, over.signal);
      if (over.signal.aborted) return;
      try {
        if (!(await this.#conversations.tables.moveLease(lease(this.#leaseMs)))) over.abort();
      } catch {
        // The next renewal may get through. A lasting fault is reported when the result is saved.
      }
    }
  }

  async #callModel({ id, view }: Stored, effect: CallEffect, cancel: AbortSignal): Promise<void> {
    const { model, on_progress } = this.#host;
    if (!model) return;
    await attemptCall(effect, {
      model: (call) => {
        if (view.phase) call.progress({ type: "phase", phase: view.phase });
        return model(call);
      },
      on_progress: (event) => on_progress?.(event, id),
      deadline: onWallClock(this.#conversations, view.deadline ?? 0),
      cancel,
      send: (event) => this.#send(id, event),
    });
  }

  /** A lost lease doesn't stop a delivery: a reply that is on its way must still be saved. */
  async #deliver({ id, key, view }: Stored, { id: in_reply_to }: Effect): Promise<void> {
    const { ask, hand_over } = this.#host;
    const { outcome } = view;
    const delivery = { ...view, key, effect_id: in_reply_to };
    const result = await waitFor<unknown>(
      (signal) =>
        outcome
          ? hand_over?.({ ...delivery, outcome }, { signal })
          : ask?.(delivery, { signal, reason: null }),
      Date.now() + this.#deliveryTimeoutMs,
      this.#host.signal,
    );
    if (result.type === "cancelled") return;
    if (result.type !== "returned") {
      const cause =
        result.type === "threw"
          ? result.error
          : new DOMException("The delivery took too long", "TimeoutError");
      await this.#send(id, { type: "delivery_failed", error: errorText(cause), in_reply_to });
      throw cause;
    }
    const refusal = outcome ? null : await this.#takeReply(delivery, result.value);
    await this.#send(id, { type: "delivered", in_reply_to });
    if (refusal)
      throw new ClarigateError("invalid_argument", `ask's reply was refused: ${refusal}`);
  }

  /** Returns why it was refused. The questions were shown, and must not be sent again. */
  async #takeReply(view: Delivery, reply: unknown): Promise<string | null> {
    if (reply === undefined || reply === null) return null;
    try {
      const event = personEvent(reply as PersonReply, view);
      const in_reply_to = view.effect_id;
      // An approval needs the delivery first, and a crash between the two must not lose the reply.
      const delivered: Event = { type: "delivered", in_reply_to };
      const step = await this.#send(view.id, delivered, { in_reply_to, ...event });
      return step?.disposition === "refused" ? step.reason : null;
    } catch (error) {
      if (error instanceof ClarigateError) return error.message;
      throw error;
    }
  }

  #send(id: string, ...events: [Event, ...Event[]]): Promise<Step | undefined> {
    return runAsync(this.#conversations.applyIfStored(id, ...events));
  }
}

/** Timers run on the wall clock, which need not be the store's. */
export function onWallClock({ clock }: Conversations, time: number): number {
  return time - clock() + Date.now();
}
