import { Clarigate } from "./clarigate.js";

export * from "./clarigate.js";
export { ClarigateError } from "./error.js";
export type * from "./types.js";

const standard = new Clarigate();

/** Judges whether a request can be started, and says why not. */
export const assess = standard.assess.bind(standard);

/** The questions that would make a request startable, most important first. */
export const questions = standard.questions.bind(standard);

/** Joins a request and its answers, keyed by question id, into a brief. */
export const refine = standard.refine.bind(standard);

/** Finds the files, criteria and dependencies that a text names. */
export const extractFacts = standard.extractFacts.bind(standard);

/** Replaces recognisable credentials with placeholders. */
export const redact = standard.redact.bind(standard);

/** Opens a conversation. Save the step's `state`, then carry out its `effect`. */
export const start = standard.start.bind(standard);

/** Applies an event to a conversation. The given state is left as it was. */
export const advance = standard.advance.bind(standard);

/** The part of a conversation that is safe to send to a client. */
export const view = standard.view.bind(standard);
