// Turns what `model` and `ask` return or throw into the core's events.

import { record } from "../core.js";
import { ClarigateError } from "../error.js";
import type { Answers, Event, View } from "../types.js";
import type { ModelReply, PersonEvent, PersonReply } from "./options.js";

/** A record, so that the compiler notices when the core gains an event. */
const PERSON_EVENTS: Record<PersonEvent["type"], true> = {
  answers: true,
  message: true,
  skip: true,
  cancel: true,
  edit_questions: true,
  retry: true,
  resume: true,
  approve: true,
};

export function personEvent(reply: PersonReply, view: View): Event {
  if (typeof reply === "string") return { type: "message", text: reply };
  const { type } = record(reply, "what ask returns");
  // A question's id may be "type" too.
  const allAnswers = Object.keys(reply).every((key) => view.questions.some(({ id }) => id === key));
  return !allAnswers && typeof type === "string" && Object.hasOwn(PERSON_EVENTS, type)
    ? (reply as PersonEvent)
    : { type: "answers", answers: reply as Answers };
}

export function replyEvent(reply: string | ModelReply): Event {
  const { text, stop = null } = typeof reply === "string" ? { text: reply } : (reply ?? {});
  if (typeof text !== "string") {
    throw new ClarigateError("invalid_argument", "model must return a string or { text, stop }");
  }
  return { type: "model_reply", text: wellFormed(text), stop };
}

export function failureEvent(error: unknown): Event {
  const { status, transient, retry_after_ms, headers }: Record<string, unknown> = Object(error);
  const wait = typeof retry_after_ms === "number" ? retry_after_ms : retryAfter(headers);
  return {
    type: "model_failure",
    error: describe(error),
    status: isHttpStatus(status) ? status : null,
    transient: typeof transient === "boolean" ? transient : null,
    retry_after_ms: wait > 0 && wait <= Number.MAX_SAFE_INTEGER ? Math.ceil(wait) : null,
  };
}

export function describe(error: unknown): string {
  const { message }: Record<string, unknown> = Object(error);
  return wellFormed(typeof message === "string" && message ? message : String(error));
}

function isHttpStatus(status: unknown): status is number {
  return typeof status === "number" && Number.isInteger(status) && status >= 100 && status < 600;
}

/** Milliseconds, or NaN. `Retry-After` holds seconds or a date. */
function retryAfter(headers: unknown): number {
  const after = header(headers, "retry-after");
  return (
    Number(header(headers, "retry-after-ms")) ||
    (Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000)
  );
}

/** Reads from a `Headers` of any fetch library, or from a plain object. */
function header(headers: unknown, name: string): string {
  const fields: Record<string, unknown> = Object(headers);
  const value =
    typeof fields.get === "function"
      ? fields.get(name)
      : Object.entries(fields).find(([key]) => key.toLowerCase() === name)?.[1];
  return String(value ?? "");
}

/** A reply cut inside an emoji is the model's fault, so it must not throw as the host's would. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
