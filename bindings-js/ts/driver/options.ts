// What a host gives the driver.

import type { Answers, Effect, Event, Opening, Phase, Step, View } from "../types.js";

type CallEffect = Extract<Effect, { type: "call_model" }>;

/** One attempt at a model call. */
export interface ModelCall
  extends Pick<CallEffect, "id" | "artifact" | "agent" | "repository" | "timeout_ms"> {
  prompt: string;
  /** The JSON Schema of the reply, for providers that take one. */
  schema: CallEffect["prompt"]["schema"];
  /** Aborts when the attempt is cancelled or out of time. */
  signal: AbortSignal;
  /** Passes an event on to `on_progress`. */
  progress(event: Progress): void;
}

export interface ModelReply {
  text: string;
  /** Why the model stopped, by the provider's own name. */
  stop?: string | null;
}

/** Throws to fail. The error's `status`, `headers`, `retry_after_ms` and `transient` are read. */
export type Model = (call: ModelCall) => Awaitable<string | ModelReply>;

/** Something to show while a conversation runs. `text` and `thinking` come in pieces. */
export type Progress =
  | { type: "phase"; phase: Phase }
  | { type: "text"; text: string }
  | { type: "thinking"; text: string }
  | { type: "tool_use"; name: string; input: unknown };

/** The events that a person may send. The others are the host's own reports. */
export type PersonEvent = Exclude<
  Event,
  { type: "model_reply" | "model_failure" | "delivered" | "delivery_failed" | "tick" }
>;

/** Free text, answers by question id, or an event. */
export type PersonReply = string | Answers | PersonEvent;

export interface AskContext {
  /** Aborts when the conversation is cancelled or the person is out of time. */
  signal: AbortSignal;
  /** Why the previous reply was not taken, if it wasn't. */
  reason: string | null;
}

/** Shows the view to a person. Returning nothing leaves the conversation waiting. */
export type Ask = (
  view: View,
  context: AskContext,
) => Awaitable<PersonReply | null | undefined> | Awaitable<void>;

export interface ResumeOptions {
  model?: Model | undefined;
  /** Without it, the waiting step is returned with its effect still open. */
  ask?: Ask | undefined;
  /** Awaited after every step and before its effect is performed: the place to save. */
  on_step?: ((step: Step) => unknown) | undefined;
  on_progress?: ((event: Progress) => void) | undefined;
  /** Cancels the conversation, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface RunOptions extends Omit<Opening, "text">, ResumeOptions {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
}

export type Awaitable<T> = T | PromiseLike<T>;
