// Turns what `ask` returns or throws into the core's events.

import { plainObject } from "../core.js";
import type { Answers, Event, View } from "../types.js";
import type { PersonEvent, PersonReply } from "./options.js";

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
  const { type } = plainObject(reply, "what ask returns");
  // A question's id may be "type" too.
  const allAnswers = Object.keys(reply).every((key) => view.questions.some(({ id }) => id === key));
  return !allAnswers && typeof type === "string" && Object.hasOwn(PERSON_EVENTS, type)
    ? (reply as PersonEvent)
    : { type: "answers", answers: reply as Answers };
}

export function errorText(error: unknown): string {
  const { message }: Record<string, unknown> = Object(error);
  if (typeof message === "string" && message) return wellFormed(message);
  const isBare = typeof error === "object" && !(error instanceof Error);
  return isBare ? "an error without a message" : wellFormed(String(error));
}

/** A reply cut inside an emoji is the model's fault, so it must not throw as the host's would. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
