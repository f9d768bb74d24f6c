import { type Call, record } from "./core.js";
import type { Answers, Assessment, Brief, Question, Request } from "./types.js";

/** What is known about a request besides its text. */
export type RequestOptions = Omit<Request, "text">;

/** The operations that the main entry and the light one share. */
export class Assessor {
  #compiled: Call | undefined;
  readonly #compileDefault: () => Call;

  /** The default config is compiled on first use, which keeps importing the package cheap. */
  protected constructor(compiled: Call | undefined, compileDefault: () => Call) {
    this.#compiled = compiled;
    this.#compileDefault = compileDefault;
  }

  /** Judges whether a request can be started, and says why not. */
  assess(text: string, options: RequestOptions = {}): Assessment {
    return this.call("assess", request(text, options));
  }

  /** The questions that would make a request startable, most important first. */
  questions(text: string, options: RequestOptions = {}): Question[] {
    return this.call("questions", request(text, options));
  }

  /** Joins a request and its answers, keyed by question id, into a brief. */
  refine(text: string, answers: Answers, options: RequestOptions = {}): Brief {
    return this.call("refine", {
      request: request(text, options),
      answers: record(answers, "answers"),
    });
  }

  /** @internal */
  protected call<Result>(operation: string, args: object): Result {
    this.#compiled ??= this.#compileDefault();
    return this.#compiled(operation, args);
  }
}

export function request(text: string, options: object): object {
  return { ...record(options, "options"), text };
}
