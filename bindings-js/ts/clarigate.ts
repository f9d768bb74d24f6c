import { Assessor, request } from "./assessor.js";
import { type Call, plainObject } from "./core.js";
import { extractRecord } from "./driver/extract.js";
import type { ExtractOptions, ResumeOptions, RunOptions } from "./driver/options.js";
import { Driver, splitOptions } from "./driver/run.js";
import { ClarigateError } from "./error.js";
import { compile, randomId } from "./full.js";
import { type Parsed, type RecordOptions, RecordReader } from "./records.js";
import { prepare, type RecordOf, type Schema } from "./schema.js";
import { Tools, type ToolsOptions } from "./tools.js";
import type {
  Artifact,
  AskUserInput,
  Assessment,
  ChannelReply,
  Config,
  Email,
  Event,
  Facts,
  Flow,
  FormSource,
  Opening,
  ParsedClarified,
  ParsedIntake,
  ParsedOutcome,
  ParsedWhys,
  Problem,
  Project,
  Prompt,
  PromptInput,
  Redaction,
  Reply,
  Request,
  Routing,
  SlackMessage,
  State,
  Step,
  TelegramMessage,
  Validation,
  View,
  WhysInput,
} from "./types.js";

/** What a prompt may tell the model besides the request. */
export type PromptOptions = Omit<PromptInput, "request">;

/** What is known about a model's reply besides its text. */
export type ReplyOptions = Omit<Reply, "reply">;

/** The options of `advance`. */
export interface AdvanceOptions {
  /** The present time, in milliseconds since the epoch. Defaults to the clock. */
  now?: number;
}

/** The options of `start`: what is known about the request, and the conversation's id and time. */
export interface StartOptions extends Omit<Opening, "text">, AdvanceOptions {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
}

/**
 * Every operation, under a config of your own that is compiled once. The functions that the package
 * exports are these methods with the default config.
 *
 * @example
 * ```ts
 * const gate = new Clarigate({ max_questions: 1 });
 * gate.questions("make it faster").length; // => 1
 * ```
 */
export class Clarigate extends Assessor {
  readonly #call: Call = (operation, args) => this.call(operation, args);

  /** Takes the config as an object or as YAML text. Throws a `ClarigateError` if it is invalid. */
  constructor(config?: Config | string) {
    super(config === undefined ? undefined : compile(config), () => compile({}));
  }

  /** Runs `assess` on each text or request, in one call. */
  assessMany(requests: readonly (string | Request)[]): Assessment[] {
    const expand = (one: string | Request) => (typeof one === "string" ? { text: one } : one);
    // The core refuses what is no list.
    return this.call("assess_many", {
      requests: Array.isArray(requests) ? requests.map(expand) : requests,
    });
  }

  /** Picks, from a repository's paths, the files whose text `readProject` needs. */
  projectFiles(paths: readonly string[]): string[] {
    return this.call("project_files", { paths });
  }

  /**
   * Finds a repository's languages, libraries and commands. `files` maps each path that
   * `projectFiles` picked to that file's text. Pass the result as the option `project`.
   */
  readProject(paths: readonly string[], files: Record<string, string> = {}): Project {
    return this.call("read_project", { paths, files: plainObject(files, "files") });
  }

  /** Finds the files, endpoints, limits, dependencies and acceptance criteria in a text. */
  extractFacts(text: string): Facts {
    return this.call("extract_facts", { text });
  }

  /** Replaces recognisable credentials with placeholders. */
  redact(text: string): Redaction {
    return this.call("redact", { text });
  }

  /**
   * Writes the prompt that asks a model for a record, and gives the reply's JSON Schema. `artifact`
   * is the name of a built-in record, such as `intake`, or a schema of your own.
   */
  prompt(artifact: Artifact | Schema, request: string, options: PromptOptions = {}): Prompt {
    const input = { ...plainObject(options, "options"), request };
    // A schema's text has a colon, and an artifact's name has none.
    return typeof artifact === "string" && !artifact.includes(":")
      ? this.call("prompt", { artifact, input })
      : this.call("prompt_record", { schema: prepare(artifact).text, input });
  }

  /**
   * Writes a prompt that asks again after a bad reply, for a format that you check yourself.
   * `format` describes that format to the model.
   */
  retryPrompt(
    request: string,
    reply: string,
    problems: Problem[],
    format: string,
    options: PromptOptions = {},
  ): string {
    return this.call("retry_prompt", {
      input: { ...plainObject(options, "options"), request },
      reply,
      problems,
      format,
    });
  }

  /**
   * Reads a record that fits your schema from a model's reply, and mends small faults. The schema
   * is a Standard Schema, such as zod's, or a JSON Schema. A bad reply doesn't throw: the result's
   * `ok` is false, and its `retry_prompt` asks the model again.
   */
  parse<S extends Schema>(reply: string, schema: S, options?: RecordOptions): Parsed<RecordOf<S>>;
  parse(reply: string, schema: Schema, options: RecordOptions = {}): Parsed {
    const reader = new RecordReader(this.#call, schema);
    return reader.parse(reply, plainObject(options, "options"));
  }

  /** Reads an intake record, which is a model's first reading of a request, from its reply. */
  parseIntake(reply: string, options: ReplyOptions = {}): ParsedIntake {
    return this.call("parse_intake", { ...plainObject(options, "options"), reply });
  }

  /** Reads clarified requirements from a model's reply. */
  parseClarified(reply: string, options: ReplyOptions = {}): ParsedClarified {
    return this.call("parse_clarified", { ...plainObject(options, "options"), reply });
  }

  /** Reads a 5 Whys analysis from a model's reply. */
  parseWhys(reply: string, options: ReplyOptions = {}): ParsedWhys {
    return this.call("parse_whys", { ...plainObject(options, "options"), reply });
  }

  /** Reads, from an agent's reply, what it decided after exploring the repository. */
  parseOutcome(reply: string, options: ReplyOptions = {}): ParsedOutcome {
    return this.call("parse_outcome", { ...plainObject(options, "options"), reply });
  }

  /** Lists the errors and warnings in an intake record that you built or edited. */
  validateIntake(value: unknown): Validation {
    return this.call("validate_intake", { value });
  }

  /** Lists the errors and warnings in clarified requirements that you built or edited. */
  validateClarified(value: unknown): Validation {
    return this.call("validate_clarified", { value });
  }

  /** Lists the errors and warnings in a 5 Whys analysis that you built or edited. */
  validateWhys(value: unknown): Validation {
    return this.call("validate_whys", { value });
  }

  /** Lists the errors and warnings in an agent's decision that you built or edited. */
  validateOutcome(value: unknown): Validation {
    return this.call("validate_outcome", { value });
  }

  /** Writes a JSON Schema of a form's approved values, for the tool that receives them. */
  formSchema(form: FormSource): Record<string, unknown> {
    return this.call("form_schema", { form });
  }

  /** Tells whether a message asks to start this form. */
  startsForm(form: FormSource, text: string): boolean {
    return this.call("starts_form", { form, text });
  }

  /**
   * Writes a conversation's open questions, summary or notice as plain text. It returns null unless
   * the conversation is waiting for a person.
   */
  renderText(state: State): string | null {
    return this.call("render_text", { state });
  }

  /**
   * Writes what a conversation has to say to a person as arguments for Telegram's `sendMessage`.
   * Send the messages in order.
   */
  renderTelegram(state: State): TelegramMessage[] {
    return this.call("render_telegram", { state });
  }

  /**
   * Writes what a conversation has to say to a person as arguments for Slack's `chat.postMessage`.
   * Send the messages in order.
   */
  renderSlack(state: State): SlackMessage[] {
    return this.call("render_slack", { state });
  }

  /**
   * Writes what a conversation has to say to a person as a plain-text email. It returns null unless
   * the conversation is waiting for a person.
   */
  renderEmail(state: State): Email | null {
    return this.call("render_email", { state });
  }

  /**
   * Writes what a conversation has to ask as inputs for Claude's AskUserQuestion tool, one for each
   * call of the tool.
   */
  renderAskUserQuestion(state: State): AskUserInput[] {
    return this.call("render_ask_user_question", { state });
  }

  /**
   * Works out which of a chat's conversations a reply is for, and turns the reply into an event for
   * `advance`.
   */
  routeReply(states: State[], reply: ChannelReply): Routing {
    return this.call("route_reply", { states, reply });
  }

  /** Counts the whys in a model's 5 Whys reply, leaving out repeats and unfilled placeholders. */
  countWhys(text: string): number {
    return this.call("count_whys", { text });
  }

  /** Writes a record as YAML that means the same in YAML 1.1 and 1.2. */
  toYaml(value: object): string {
    return this.call("to_yaml", {
      value: Array.isArray(value) ? value : plainObject(value, "value"),
    });
  }

  /** Writes a 5 Whys analysis and its request as a Markdown backlog item. */
  backlogItem(whys: WhysInput, request: string): string {
    return this.call("backlog_item", { whys, request });
  }

  /**
   * Starts a conversation that you drive yourself. Store the step's `state`, carry out its
   * `effect`, and report what happened to `advance`. `clarify` runs that loop for you.
   */
  start(flow: Flow, text: string, options: StartOptions = {}): Step {
    const { id = randomId(), now = Date.now(), ...opening } = plainObject(options, "options");
    return this.call("start", { flow, opening: request(text, opening), id, now });
  }

  /**
   * Applies one event to a conversation, and returns the next step. The given state is not changed.
   * The step's `disposition` says whether the event was applied.
   */
  advance(state: State, event: Event, options: AdvanceOptions = {}): Step {
    // Unknown options go along, so that the core refuses them by name.
    const { now = Date.now(), ...unknown } = plainObject(options, "options");
    return this.call("advance", { ...unknown, state, event, now });
  }

  /**
   * Makes the tools with which a model can check and clarify a request, for use with an SDK's tool
   * calling.
   */
  tools(options: ToolsOptions = {}): Tools {
    return new Tools(this.call.bind(this), options);
  }

  /** Returns the part of a conversation that is safe to send to a client. */
  view(state: State): View {
    return this.call("view", { state });
  }

  /**
   * Holds a whole conversation that turns a request into a brief. Your `ask` shows the questions
   * and returns the person's reply. A `model` is called only if you choose an `analyst` that needs
   * one, such as `auto`. It returns the last step, which has an `outcome` unless it is still
   * waiting for a person.
   */
  clarify(text: string, options: RunOptions = {}): Promise<Step> {
    return this.#run("clarify", text, options);
  }

  /**
   * Holds a whole conversation in which your `model` traces a request back to its cause by 5 Whys.
   * It returns the last step, whose outcome has a `backlog_item` if work may start.
   */
  whys(text: string, options: RunOptions = {}): Promise<Step> {
    return this.#run("whys", text, options);
  }

  /**
   * Holds a whole conversation that collects a form's values through your `ask`, and has them
   * approved. An optional `model` reads the replies that the rules can't. It returns the last step.
   */
  async form(definition: FormSource, text: string, options: RunOptions = {}): Promise<Step> {
    const [hooks, opening] = splitOptions(options);
    const use_model = opening.use_model ?? hooks.model !== undefined;
    const first = this.start({ form: definition }, text, { ...opening, use_model });
    return new Driver(this, first, hooks, opening.requester).finish();
  }

  /**
   * Asks your `model` for a record that fits your schema, and asks again until the reply can be
   * read or no retry is left. The result is the same as that of `parse`.
   */
  extract<S extends Schema>(
    request: string,
    schema: S,
    options: ExtractOptions,
  ): Promise<Parsed<RecordOf<S>>>;
  async extract(request: string, schema: Schema, options: ExtractOptions): Promise<Parsed> {
    return extractRecord(this.#call, request, schema, options);
  }

  /**
   * Goes on with a stored conversation, after applying `event` if one is given. Like `clarify`, it
   * calls your `ask` and `model`, and returns the last step.
   */
  async resume(state: State, event?: Event | null, options: ResumeOptions = {}): Promise<Step> {
    const [hooks, rest] = splitOptions(options);
    const [unknown] = Object.keys(rest);
    if (unknown !== undefined) {
      throw new ClarigateError("invalid_argument", `unknown option \`${unknown}\``);
    }
    return new Driver(this, this.advance(state, event ?? { type: "tick" }), hooks).finish();
  }

  async #run(flow: Flow, text: string, options: RunOptions): Promise<Step> {
    const [hooks, opening] = splitOptions(options);
    return new Driver(this, this.start(flow, text, opening), hooks).finish();
  }
}
