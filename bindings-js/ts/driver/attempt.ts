// One attempt at a model call, from its effect to its event. The driver and the stores share it.

import { ClarigateError } from "../error.js";
import type { Event, Step } from "../types.js";
import { wellFormed } from "./events.js";
import { failureEvent } from "./failure.js";
import type { CallEffect, Model, ModelReply, Progress } from "./options.js";
import { type WaitResult, waitFor } from "./wait.js";

export interface AttemptHost {
  model: Model;
  on_progress: ((event: Progress) => void) | undefined;
  /** On the wall clock. */
  deadline: number | null;
  cancel: AbortSignal | undefined;
  /** Applies an event, and saves the step. */
  send(event: Event): Promise<Step | undefined>;
}

/** Calls the model and sends what came of it. A passed deadline is left to the caller's `tick`. */
export async function attemptCall(
  effect: CallEffect,
  { model, on_progress, deadline, cancel, send }: AttemptHost,
): Promise<WaitResult<unknown>> {
  const { id, artifact, prompt, agent, repository, timeout_ms } = effect;
  const call = { id, artifact, agent, repository, timeout_ms, cut_offs: effect.cut_offs ?? 0 };
  let running = true;
  let displayFault: { error: unknown } | undefined;
  // A fault in the host's display is kept for later, so that the reply is not lost.
  const progress = (event: Progress): void => {
    try {
      if (running && !displayFault) on_progress?.(event);
    } catch (error) {
      displayFault = { error };
    }
  };
  const result = await waitFor(
    (signal) => model({ ...call, prompt: prompt.text, schema: prompt.schema, signal, progress }),
    deadline,
    cancel,
  );
  running = false;

  if (result.type === "returned" || result.type === "threw") {
    const event = result.type === "threw" ? failureEvent(result.error) : replyEvent(result.value);
    const step = await send({ ...event, in_reply_to: id });
    // An event past a size limit leaves the call open, and the next would be as large.
    if (step?.disposition === "refused") {
      const error = step.reason ?? "the reply was refused";
      await send({ type: "model_failure", error, transient: false, in_reply_to: id });
    }
  }
  if (displayFault) throw displayFault.error;
  return result;
}

function replyEvent(reply: string | ModelReply): Event {
  const { text, stop = null } = typeof reply === "string" ? { text: reply } : (reply ?? {});
  if (typeof text !== "string" || (stop !== null && typeof stop !== "string")) {
    throw new ClarigateError("invalid_argument", "model must return a string or { text, stop }");
  }
  return { type: "model_reply", text: wellFormed(text), stop };
}
