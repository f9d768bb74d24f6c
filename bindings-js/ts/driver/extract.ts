// The loop that gets a record from a model. Whether and when to call again is the core's decision.

import type { Call } from "../core.js";
import { ClarigateError } from "../error.js";
import { randomId } from "../full.js";
import { type Parsed, RecordReader } from "../records.js";
import type { Schema } from "../schema.js";
import type { Event } from "../types.js";
import { attemptCall } from "./attempt.js";
import type { CallEffect, ExtractOptions, ResumeOptions } from "./options.js";
import { splitOptions } from "./run.js";
import { sleepUntil } from "./wait.js";

/** It goes back to the core whole, with fields that only the core reads. */
interface RecordCall {
  effect: CallEffect;
  wait_ms: number;
}

export async function extractRecord(
  core: Call,
  request: string,
  schema: Schema,
  options: ExtractOptions,
): Promise<Parsed> {
  const [hooks, { strict = false, ...about }] = splitOptions(options);
  const unknown = (["ask", "on_step"] as const).find((name) => hooks[name]);
  if (unknown) throw new ClarigateError("invalid_argument", `unknown option \`${unknown}\``);
  const reader = new RecordReader(core, schema);
  const task = { id: randomId(), input: { ...about, request } };

  let call = reader.call<RecordCall>("record_call", task);
  while (true) {
    await sleepUntil(Date.now() + call.wait_ms, hooks.signal);
    const { event, error } = await attempt(call.effect, hooks);
    const parsed =
      event.type === "model_reply"
        ? await reader.parseOrWait(event.text, { request, strict, stop: event.stop ?? null })
        : null;
    if (parsed?.ok) return parsed;
    const miss = { call, event, problems: parsed?.problems ?? [] };
    const next = reader.call<RecordCall | null>("record_call", { ...task, miss });
    if (next) call = next;
    else if (parsed) return parsed;
    else throw error;
  }
}

/** What came of one attempt, and the error to throw if it was the last and gave no reply. */
async function attempt(
  effect: CallEffect,
  { model, on_progress, signal: cancel }: ResumeOptions,
): Promise<{ event: Event; error: unknown }> {
  if (!model) throw new ClarigateError("invalid_argument", "model: `extract` needs one");
  let event: Event = { type: "tick" };
  const send = async (sent: Event): Promise<undefined> => {
    event = sent;
  };
  const deadline = Date.now() + effect.timeout_ms;
  const end = await attemptCall(effect, { model, on_progress, deadline, cancel, send });
  if (end.type === "cancelled") throw cancel?.reason;
  if (end.type === "threw") return { event, error: end.error };
  return { event, error: new DOMException("the model did not reply in time", "TimeoutError") };
}
