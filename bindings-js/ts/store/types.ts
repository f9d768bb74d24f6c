// What a host gives a store, and gets from it.

import type { Clarigate } from "../clarigate.js";
import type { Ask, Awaitable, Model, Progress } from "../driver/options.js";
import type { ClarigateError } from "../error.js";
import type { Effect, Opening, Outcome, State, View } from "../types.js";

/** The options that every store takes. */
export interface StoreOptions {
  /** A `Clarigate` with your config. Without it, the default config is used. */
  gate?: Clarigate;
  /** Returns the time in milliseconds since the epoch. Defaults to `Date.now`. */
  clock?: () => number;
}

/** The options of a store's `start`. */
export interface StoreStartOptions extends Omit<Opening, "text"> {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
  /** Your own name for it, such as a task's id. Starting again with a key gives the same one. */
  key?: string;
}

/** A conversation as it is stored. Send only its `view` to a client. */
export interface Stored {
  /** The conversation's id. */
  id: string;
  /** The key that you gave to `start`, if any. */
  key: string | null;
  /** The part of the conversation that is safe to send to a client. */
  view: View;
  /** The job that is still to be done, if there is one. */
  effect: Effect | null;
  /** The whole conversation. Keep it on the server. */
  state: State;
}

/** What a store's `start` returns. */
export interface Started extends Stored {
  /** False if the conversation was there already. */
  created: boolean;
}

/** The conversation that a chat message belongs to. */
export interface Linked extends Stored {
  /** The id of the effect that the message showed. Put it on the event for a reply. */
  in_reply_to: string;
}

/** A conversation is `working` while it needs a model, and `waiting` while it needs a person. */
export type Stage = "working" | "waiting" | "done";

/** Which conversations a store's `list` returns. */
export interface ListOptions {
  /** Only conversations at this stage are listed. Default: waiting. */
  stage?: Stage;
  /** The most conversations on one page. Default: 100. */
  limit?: number;
  /** The previous page's `next`. */
  after?: string | null;
}

/** A row that is damaged, or that a newer release saved. It is left as it is. */
export interface Unreadable {
  /** The conversation's id. */
  id: string;
  /** Why the row can't be read. */
  error: ClarigateError;
}

/** One page of the conversations that `list` found. */
export interface Page {
  /** The conversations, oldest first. */
  conversations: Stored[];
  /** The rows on this page that can't be read. */
  unreadable: Unreadable[];
  /** Pass it as `after` for the next page. It is null when there are no more. */
  next: string | null;
}

/** What `sweep` did. */
export interface Sweep {
  /** The ids of the conversations whose deadline was acted on. */
  swept: string[];
  /** The rows that were due but can't be read. */
  unreadable: Unreadable[];
}

/** A conversation's view, with what a handler needs to send it to the right place. */
export interface Delivery extends View {
  /** The key that you gave to `start`, if any. */
  key: string | null;
  /** The effect's id. After a crash the same effect comes again, so use this to spot a repeat. */
  effect_id: string;
}

/** What `hand_over` is given: the view of a finished conversation. */
export interface HandOver extends Delivery {
  /** The conversation's result. Check its `proceed` before you act on it. */
  outcome: Outcome;
}

/**
 * Your functions, through which a store carries out effects. An effect whose handler is missing is
 * left for another worker.
 */
export interface Handlers {
  /** Sends a prompt to your model. */
  model?: Model | undefined;
  /** Shows the view to the person, and may return their reply. It is called once per effect. */
  ask?: ((view: Delivery, context: Parameters<Ask>[1]) => ReturnType<Ask>) | undefined;
  /** Acts on a finished conversation's outcome, for example by queueing its brief. */
  hand_over?:
    | ((view: HandOver, context: { signal: AbortSignal }) => Awaitable<unknown>)
    | undefined;
  /** Told of a conversation's progress, with that conversation's id. */
  on_progress?: ((event: Progress, id: string) => void) | undefined;
  /** Stops the work, and frees its effects for other workers. No conversation is cancelled. */
  signal?: AbortSignal | undefined;
  /**
   * How long an effect stays reserved for a worker that has died. A live worker keeps renewing the
   * reservation. Default: 30 seconds.
   */
  lease_ms?: number;
  /** How long `ask` and `hand_over` may take. Default: 5 minutes. */
  delivery_timeout_ms?: number;
}

/** The options of a store's `work`: the handlers, and how to run them. */
export interface WorkOptions extends Handlers {
  /** Whether to return after one pass over what is due. */
  once?: boolean;
  /** How many conversations to work on at a time. Default: 4. */
  concurrency?: number;
  /** The pause between passes. Default: 1 second. */
  poll_ms?: number;
  /** Told of each failure; `id` is null if no conversation is to blame. Default: the console. */
  on_error?: ((error: unknown, id: string | null) => void) | undefined;
}
