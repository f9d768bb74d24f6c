// Reads the records of one schema: first by the core, then by the host's own validators.

import type { Call } from "./core.js";
import { ClarigateError } from "./error.js";
import { type Prepared, prepare, problemOf, type Schema, type Verdict } from "./schema.js";
import type { ParseFailure, Problem, Reply } from "./types.js";

/** What is known about a model's reply besides its text. */
export type RecordOptions = Pick<Reply, "request" | "stop" | "strict">;

/** A reply that holds a usable record. */
export interface Found<Value> {
  /** True, since the reply could be read. */
  ok: true;
  /** The record that was read. */
  value: Value;
  /** Each fault in the reply that was mended to get the value. */
  repairs: Problem[];
  /** Doubts about the value that don't make it unusable. */
  warnings: Problem[];
  /** Null, since there is no need to ask again. */
  retry_prompt: null;
}

/** The result of reading a reply. `ok` tells the two cases apart. */
export type Parsed<Value = unknown> = Found<Value> | ParseFailure;

export class RecordReader {
  readonly #call: Call;
  readonly #schema: Prepared;

  constructor(call: Call, schema: Schema) {
    this.#call = call;
    this.#schema = prepare(schema);
  }

  /** Runs an operation of the core that takes the schema. */
  call<Result>(operation: string, args: object): Result {
    return this.#call(operation, { ...args, schema: this.#schema.text });
  }

  parse(reply: string, options: RecordOptions): Parsed {
    const parsed = this.parseOrWait(reply, options);
    if (!(parsed instanceof Promise)) return parsed;
    parsed.catch(() => {});
    // zod also answers with a promise when a check throws.
    const message =
      "schema: a check is asynchronous or has thrown, and only `extract` waits for it";
    throw new ClarigateError("invalid_argument", message);
  }

  parseOrWait(reply: string, options: RecordOptions): Parsed | Promise<Parsed> {
    const parsed = this.call<Parsed>("parse_record", { ...options, reply });
    if (!parsed.ok) return parsed;
    const conclude = (verdict: Verdict): Parsed => {
      if (!verdict.issues) return { ...parsed, value: verdict.value };
      const problems = verdict.issues.map(problemOf);
      const retry = { input: { request: options.request ?? "" }, reply, problems };
      return { ok: false, problems, retry_prompt: this.call("retry_record", retry) };
    };
    const verdict = this.#schema.validate(parsed.value);
    return verdict instanceof Promise ? verdict.then(conclude) : conclude(verdict);
  }
}
