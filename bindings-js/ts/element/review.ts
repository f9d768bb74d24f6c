// Asks the core about a request and its answers.

import type { Assessor, RequestOptions } from "../assessor.js";
import type { Answer, Answers, Assessment, Brief, Question } from "../types.js";

/** What judges the element's text: `clarigate/assess`, or a `Clarigate` with your config. */
export type Gate = Pick<Assessor, "assess" | "questions" | "refine">;

/**
 * Whether the element's request can be started.
 *
 * - `empty`: There is no text.
 * - `loading`: The WebAssembly module is still loading.
 * - `unclear`: A required answer is missing.
 * - `ready`: The request can be started.
 * - `unchecked`: It was not judged, as when it isn't English or the module didn't load.
 * - `error`: The check failed, as when the text is too long.
 */
export type Readiness = "empty" | "loading" | "unclear" | "ready" | "unchecked" | "error";

/** An answer, with the question as it was last asked. */
export interface Given {
  question: Question;
  answer: Answer;
  /** The text when the answer was given. A page saved by the first release has none. */
  about?: string;
}

export interface Review {
  readiness: Readiness;
  /** The readiness in a few words. */
  summary: string;
  assessment: Assessment | null;
  questions: Question[];
  brief: Brief | null;
}

export function review(
  gate: Gate,
  typed: string,
  given: ReadonlyMap<string, Given>,
  options: RequestOptions,
): Review {
  try {
    const text = wellFormed(typed);
    const assessment = gate.assess(text, options);
    const questions = gate.questions(text, options);
    const brief = gate.refine(text, keyed(given, questions), options);
    return { ...verdict(assessment, brief), assessment, questions, brief };
  } catch (error) {
    return unreviewed(
      "error",
      `Can't be checked: ${error instanceof Error ? error.message : error}`,
    );
  }
}

export function unreviewed(readiness: Readiness, summary: string): Review {
  return { readiness, summary, assessment: null, questions: [], brief: null };
}

function verdict(assessment: Assessment, brief: Brief): Pick<Review, "readiness" | "summary"> {
  const open = brief.open_points.length;
  if (open > 0) {
    const summary = open === 1 ? "Needs 1 more answer" : `Needs ${open} more answers`;
    return { readiness: "unclear", summary };
  }
  return assessment.judged || assessment.should_clarify
    ? { readiness: "ready", summary: "Ready to start" }
    : { readiness: "unchecked", summary: "Not checked for clarity" };
}

/** An answer to a question that is no longer asked goes under its wording, and becomes a note. */
function keyed(given: ReadonlyMap<string, Given>, asked: Question[]): Answers {
  const entries = [...given].map(([id, { question, answer }]) => [
    asked.some((current) => current.id === id) ? id : question.text,
    typeof answer === "string" ? wellFormed(answer) : answer.map(wellFormed),
  ]);
  return Object.fromEntries(entries);
}

/** Replaces half an emoji as a form would on submitting. The length stays, so spans still fit. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}
