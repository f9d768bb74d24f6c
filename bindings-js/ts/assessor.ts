import { type Call, plainObject } from "./core.js";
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

  /**
   * Judges whether a request can be started, and if not, says what is missing. It needs no model.
   */
  assess(text: string, options: RequestOptions = {}): Assessment {
    return this.call("assess", request(text, options));
  }

  /**
   * Chooses the questions to ask about a request, most important first. A request that can be
   * started gets none, unless `always_ask` is set.
   */
  questions(text: string, options: RequestOptions = {}): Question[] {
    return this.call("questions", request(text, options));
  }

  /**
   * Writes the brief for a request and the answers to its `questions`, keyed by question id. A
   * question with no answer becomes a labelled assumption or an open point.
   */
  refine(text: string, answers: Answers, options: RequestOptions = {}): Brief {
    return this.call("refine", {
      request: request(text, options),
      answers: plainObject(answers, "answers"),
    });
  }

  /** @internal */
  protected call<Result>(operation: string, args: object): Result {
    this.#compiled ??= this.#compileDefault();
    return this.#compiled(operation, args);
  }
}

export function request(text: string, options: object): object {
  return { ...plainObject(options, "options"), text };
}
