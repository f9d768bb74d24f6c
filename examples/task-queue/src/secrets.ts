// Takes credentials out of the text that the queue keeps or shows by itself, outside a conversation.

import type { Clarigate, Config } from "clarigate";
import type { NewTask } from "./input.js";

export type Redact = (text: string) => string;

/** As many whole lines as surely fit into the megabyte that `redact` takes at once. */
const PIECE = /.{1,250000}(?:\n|$)|.{1,250000}/gsu;

export function redactor(gate: Clarigate, { redact = true }: Config): Redact {
  if (!redact) return (text) => text;
  return (text) =>
    text.replace(PIECE, (piece) => {
      const redaction = gate.redact(piece.replace(/\p{Surrogate}/gu, "\ufffd"));
      return redaction.secrets.length > 0 ? redaction.text : piece;
    });
}

/** Ids stay as they are, since other programs match on them. */
export function redactTask<Fields extends NewTask>(task: Fields, redact: Redact): Fields {
  return {
    ...task,
    title: redact(task.title),
    description: redact(task.description),
    pass_criteria: task.pass_criteria.map(redact),
    ...(task.category && { category: redact(task.category) }),
  };
}
