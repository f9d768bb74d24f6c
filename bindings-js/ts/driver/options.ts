// What a host gives the driver.

import type { Answers, Effect, Event, Opening, Phase, PromptInput, Step, View } from "../types.js";

export type CallEffect = Extract<Effect, { type: "call_model" }>;

/** What your `model` function is given for one attempt at a model call. */
export interface ModelCall
  extends Pick<CallEffect, "id" | "artifact" | "agent" | "repository" | "timeout_ms"> {
  /** The text to send to the model, as the user's message. */
  prompt: string;
  /** The JSON Schema of the reply, for providers that take one. */
  schema: CallEffect["prompt"]["schema"];
  /** How many earlier replies to this call ran out of tokens. Allow this attempt more. */
  cut_offs?: number;
  /** Aborts when the attempt is cancelled or out of time. */
  signal: AbortSignal;
  /** Passes an event on to `on_progress`. */
  progress(event: Progress): void;
}

/** What a `model` function returns when it knows why the model stopped. */
export interface ModelReply {
  /** What the model wrote. */
  text: string;
  /** Why the model stopped, in the provider's own words, such as `end_turn`. */
  stop?: string | null;
}

/**
 * Your function that sends a prompt to a model and returns the reply. If the call fails, throw. The
 * error's `status`, `headers`, `retry_after_ms` and `transient` decide whether and when the call is
 * tried again.
 */
export type Model = (call: ModelCall) => Awaitable<string | ModelReply>;

/** Something to show while a conversation runs. `text` and `thinking` come in pieces. */
export type Progress =
  | { type: "phase"; phase: Phase }
  | { type: "text"; text: string }
  | { type: "thinking"; text: string }
  | { type: "tool_use"; name: string; input: unknown };

/** The events that a person may send. Accept only these from a client. */
export type PersonEvent = Exclude<
  Event,
  { type: "model_reply" | "model_failure" | "delivered" | "delivery_failed" | "tick" }
>;

/** What `ask` may return: free text, answers by question id, or an event such as a `skip`. */
export type PersonReply = string | Answers | PersonEvent;

/** The second argument of `ask`. */
export interface AskContext {
  /** Aborts when the conversation is cancelled or the person is out of time. */
  signal: AbortSignal;
  /** Why the previous reply was not taken, if it wasn't. */
  reason: string | null;
}

/**
 * Your function that shows a conversation's message and questions to a person, and returns their
 * reply. If it returns nothing, the conversation is left waiting, and `resume` can go on with it.
 */
export type Ask = (
  view: View,
  context: AskContext,
) => Awaitable<PersonReply | null | undefined> | Awaitable<void>;

/** The functions through which a conversation reaches your model, the person and your storage. */
export interface ResumeOptions {
  /** Sends a prompt to your model. An adapter such as `openaiModel` makes one. */
  model?: Model | undefined;
  /**
   * Shows the questions to the person, and returns their reply. Without it, the step that waits for
   * them is returned, and showing it is up to you.
   */
  ask?: Ask | undefined;
  /** Awaited after every step, before the step's effect is carried out. Save the state here. */
  on_step?: ((step: Step) => unknown) | undefined;
  /** Told of each new phase, and of the model's text and tool calls as they arrive. */
  on_progress?: ((event: Progress) => void) | undefined;
  /** Aborting it cancels the conversation, and the call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/**
 * The options of `clarify`, `whys` and `form`: your functions, and what is known of the request.
 */
export interface RunOptions extends Omit<Opening, "text">, ResumeOptions {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
}

/** The options of `extract`: your model, and what the prompt may say besides the request. */
export interface ExtractOptions
  extends Omit<PromptInput, "request">,
    Pick<ResumeOptions, "on_progress" | "signal"> {
  /** Sends a prompt to your model. An adapter such as `openaiModel` makes one. */
  model: Model;
  /** Whether to refuse a reply that would need a repair. */
  strict?: boolean;
}

export type Awaitable<T> = T | PromiseLike<T>;
