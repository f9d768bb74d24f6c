// What a host gives a store, and gets from it.

import type { Clarigate } from "../clarigate.js";
import type { Ask, Awaitable, Model, Progress } from "../driver/options.js";
import type { ClarigateError } from "../error.js";
import type { Effect, Opening, Outcome, State, View } from "../types.js";

export interface StoreOptions {
  /** Supplies the config. Defaults to the standard one. */
  gate?: Clarigate;
  /** Milliseconds since the epoch. Defaults to `Date.now`. */
  clock?: () => number;
}

export interface StoreStartOptions extends Omit<Opening, "text"> {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
  /** Your own name for it, such as a task's id. One key gives one conversation. */
  key?: string;
}

/** A conversation as it is stored. Only its `view` is for clients. */
export interface Stored {
  id: string;
  key: string | null;
  view: View;
  effect: Effect | null;
  state: State;
}

export interface Started extends Stored {
  /** False if the conversation was there already. */
  created: boolean;
}

export interface Linked extends Stored {
  /** The effect that the message showed: the `in_reply_to` of a reply to it. */
  in_reply_to: string;
}

/** A conversation is `working` while it needs a model, and `waiting` while it needs a person. */
export type Stage = "working" | "waiting" | "done";

export interface ListOptions {
  /** Default: waiting. */
  stage?: Stage;
  /** Default: 100. */
  limit?: number;
  /** The previous page's `next`. */
  after?: string | null;
}

/** A row that is damaged, or that a newer release saved. It is left as it is. */
export interface Unreadable {
  id: string;
  error: ClarigateError;
}

export interface Page {
  /** Oldest first. */
  conversations: Stored[];
  unreadable: Unreadable[];
  next: string | null;
}

export interface Sweep {
  /** The ids of the conversations whose deadline was acted on. */
  swept: string[];
  unreadable: Unreadable[];
}

/** A view, with what a host needs to route it. */
export interface Delivery extends View {
  key: string | null;
  /** The idempotency key: after a crash, the same effect comes again. */
  effect_id: string;
}

export interface HandOver extends Delivery {
  outcome: Outcome;
}

/** An effect whose handler is missing is left for another worker. */
export interface Handlers {
  model?: Model | undefined;
  /** Shows the view, and may return a reply. It is called once an effect. */
  ask?: ((view: Delivery, context: Parameters<Ask>[1]) => ReturnType<Ask>) | undefined;
  hand_over?:
    | ((view: HandOver, context: { signal: AbortSignal }) => Awaitable<unknown>)
    | undefined;
  on_progress?: ((event: Progress, id: string) => void) | undefined;
  /** Stops the work and frees its leases. No conversation is cancelled. */
  signal?: AbortSignal | undefined;
  /** How long a dead worker keeps an effect. A live one renews it. Default: 30 seconds. */
  lease_ms?: number;
  /** How long `ask` and `hand_over` may take. Default: 5 minutes. */
  delivery_timeout_ms?: number;
}

export interface WorkOptions extends Handlers {
  /** Return after one pass over what is due. */
  once?: boolean;
  /** Conversations at a time. Default: 4. */
  concurrency?: number;
  /** The pause between passes. Default: 1 second. */
  poll_ms?: number;
  /** Told of each failure; `id` is null if no conversation is to blame. Default: the console. */
  on_error?: ((error: unknown, id: string | null) => void) | undefined;
}
