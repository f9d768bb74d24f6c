// The core's tools, in the shape that each SDK takes them in.

import { type Call, plainObject } from "./core.js";
import { ClarigateError } from "./error.js";
import { randomId } from "./full.js";
import type { Request, State, ToolDefinition, ToolReply } from "./types.js";

/** The options of `tools`: where to keep conversations, and what is known about the repository. */
export interface ToolsOptions extends Pick<Request, "paths" | "project"> {
  /** Where conversations are kept, by id. Defaults to a new map. */
  conversations?: Pick<Map<string, State>, "get" | "set">;
}

type Definition = ToolDefinition & { input_schema: { type: "object" } };

/** The tools with which a model clarifies a request. Make one for each person. */
export class Tools {
  readonly #call: Call;
  readonly #conversations: NonNullable<ToolsOptions["conversations"]>;
  readonly #repository: object;

  /** @internal */
  constructor(call: Call, options: ToolsOptions) {
    const { conversations = new Map(), ...repository } = plainObject(options, "options");
    this.#call = call;
    this.#conversations = conversations;
    this.#repository = repository;
  }

  /** The definitions to pass as `tools` to Anthropic's Messages API. */
  anthropic(): Definition[] {
    return this.#call("tool_definitions", {});
  }

  /** The definitions to pass as `tools` to OpenAI's Chat Completions API. */
  openai() {
    return this.anthropic().map(({ name, description, input_schema: parameters }) => ({
      type: "function" as const,
      function: { name, description, parameters },
    }));
  }

  /** The `tools` for the Vercel AI SDK, which runs them itself. Pass the SDK's `jsonSchema`. */
  vercel<Schema>(jsonSchema: (schema: { type: "object" }) => Schema) {
    const tool = ({ name, description, input_schema }: Definition) => ({
      description,
      inputSchema: jsonSchema(input_schema),
      execute: async (input: unknown) => this.call(name, input),
    });
    return Object.fromEntries(this.anthropic().map((it) => [it.name, tool(it)] as const));
  }

  /**
   * Runs a model's call, whose arguments may be JSON text, and returns JSON text for the model.
   * A bad call gives `{"error": …}`, so that the model can mend it.
   */
  call(name: string, input: unknown): string {
    try {
      return JSON.stringify(this.#run(name, typeof input === "string" ? JSON.parse(input) : input));
    } catch (error) {
      if (!(error instanceof ClarigateError || error instanceof SyntaxError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  }

  #run(name: string, input: { id?: unknown } | null): unknown {
    const { result, step } = this.#call<ToolReply>("call_tool", {
      ...this.#repository,
      name,
      arguments: input,
      state: typeof input?.id === "string" ? this.#conversations.get(input.id) : undefined,
      new_id: randomId(),
      now: Date.now(),
    });
    if (step) this.#conversations.set(step.state.id, step.state);
    return result;
  }
}
