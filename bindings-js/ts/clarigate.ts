import { type Call, compile, randomId, record } from "./core.js";
import type {
  Answers,
  Assessment,
  Brief,
  Config,
  Event,
  Facts,
  Flow,
  Opening,
  Question,
  Redaction,
  Request,
  State,
  Step,
  View,
} from "./types.js";

/** What is known about a request besides its text. */
export type RequestOptions = Omit<Request, "text">;

export interface AdvanceOptions {
  /** Milliseconds since the epoch. Defaults to the clock. */
  now?: number;
}

export interface StartOptions extends Omit<Opening, "text">, AdvanceOptions {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
}

/** Every operation, under one config that is compiled once. */
export class Clarigate {
  #compiled: Call | undefined;

  /** Takes an object or YAML text, and throws at once if it is invalid. */
  constructor(config?: Config | string) {
    this.#compiled = config === undefined ? undefined : compile(config);
  }

  /** Judges whether a request can be started, and says why not. */
  assess(text: string, options: RequestOptions = {}): Assessment {
    return this.#call("assess", request(text, options));
  }

  /** The questions that would make a request startable, most important first. */
  questions(text: string, options: RequestOptions = {}): Question[] {
    return this.#call("questions", request(text, options));
  }

  /** Joins a request and its answers, keyed by question id, into a brief. */
  refine(text: string, answers: Answers, options: RequestOptions = {}): Brief {
    return this.#call("refine", {
      request: request(text, options),
      answers: record(answers, "answers"),
    });
  }

  /** Finds the files, criteria and dependencies that a text names. */
  extractFacts(text: string): Facts {
    return this.#call("extract_facts", { text });
  }

  /** Replaces recognisable credentials with placeholders. */
  redact(text: string): Redaction {
    return this.#call("redact", { text });
  }

  /** Opens a conversation. Save the step's `state`, then carry out its `effect`. */
  start(flow: Flow, text: string, options: StartOptions = {}): Step {
    const { id = randomId(), now = Date.now(), ...opening } = record(options, "options");
    return this.#call("start", { flow, opening: request(text, opening), id, now });
  }

  /** Applies an event to a conversation. The given state is left as it was. */
  advance(state: State, event: Event, options: AdvanceOptions = {}): Step {
    // Unknown options go along, so that the core refuses them by name.
    const { now = Date.now(), ...unknown } = record(options, "options");
    return this.#call("advance", { ...unknown, state, event, now });
  }

  /** The part of a conversation that is safe to send to a client. */
  view(state: State): View {
    return this.#call("view", { state });
  }

  #call<Result>(operation: string, args: object): Result {
    this.#compiled ??= compile({});
    return this.#compiled(operation, args);
  }
}

function request(text: string, options: object): object {
  return { ...record(options, "options"), text };
}
