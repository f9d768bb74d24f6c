import { Assessor, request } from "./assessor.js";
import { record } from "./core.js";
import type { ResumeOptions, RunOptions } from "./driver/options.js";
import { Run, splitOptions } from "./driver/run.js";
import { ClarigateError } from "./error.js";
import { compile, randomId } from "./full.js";
import type {
  AgentOutcomeInput,
  Artifact,
  AskUserInput,
  Assessment,
  ChannelReply,
  ClarifiedInput,
  Config,
  Email,
  Event,
  Facts,
  Flow,
  FormSource,
  IntakeInput,
  Opening,
  ParsedClarified,
  ParsedIntake,
  ParsedOutcome,
  ParsedWhys,
  Problem,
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

/** What a prompt may say besides the request. */
export type PromptOptions = Omit<PromptInput, "request">;

/** What is known about a model's reply besides its text. */
export type ReplyOptions = Omit<Reply, "reply">;

export interface AdvanceOptions {
  /** Milliseconds since the epoch. Defaults to the clock. */
  now?: number;
}

export interface StartOptions extends Omit<Opening, "text">, AdvanceOptions {
  /** The conversation's id. Defaults to a random one. */
  id?: string;
}

/** Every operation, under one config that is compiled once. */
export class Clarigate extends Assessor {
  /** Takes an object or YAML text, and throws at once if it is invalid. */
  constructor(config?: Config | string) {
    super(config === undefined ? undefined : compile(config), () => compile({}));
  }

  /** `assess` for each text or request. */
  assessMany(requests: readonly (string | Request)[]): Assessment[] {
    const expand = (one: string | Request) => (typeof one === "string" ? { text: one } : one);
    // The core refuses what is no list.
    return this.call("assess_many", {
      requests: Array.isArray(requests) ? requests.map(expand) : requests,
    });
  }

  /** Finds the files, criteria and dependencies that a text names. */
  extractFacts(text: string): Facts {
    return this.call("extract_facts", { text });
  }

  /** Replaces recognisable credentials with placeholders. */
  redact(text: string): Redaction {
    return this.call("redact", { text });
  }

  /** The prompt that asks a model for an artifact, and the JSON Schema of the reply. */
  prompt(artifact: Artifact, request: string, options: PromptOptions = {}): Prompt {
    return this.call("prompt", { artifact, input: { ...record(options, "options"), request } });
  }

  /** The prompt that asks again after a bad reply, in a format that you describe. */
  retryPrompt(
    request: string,
    reply: string,
    problems: Problem[],
    format: string,
    options: PromptOptions = {},
  ): string {
    return this.call("retry_prompt", {
      input: { ...record(options, "options"), request },
      reply,
      problems,
      format,
    });
  }

  /** Reads an intake record from a model's reply. */
  parseIntake(reply: string, options: ReplyOptions = {}): ParsedIntake {
    return this.call("parse_intake", { ...record(options, "options"), reply });
  }

  /** Reads clarified requirements from a model's reply. */
  parseClarified(reply: string, options: ReplyOptions = {}): ParsedClarified {
    return this.call("parse_clarified", { ...record(options, "options"), reply });
  }

  /** Reads a 5 Whys analysis from a model's reply. */
  parseWhys(reply: string, options: ReplyOptions = {}): ParsedWhys {
    return this.call("parse_whys", { ...record(options, "options"), reply });
  }

  /** Reads an exploring agent's verdict from a model's reply. */
  parseOutcome(reply: string, options: ReplyOptions = {}): ParsedOutcome {
    return this.call("parse_outcome", { ...record(options, "options"), reply });
  }

  /** Says what is wrong with an intake record. */
  validateIntake(value: unknown): Validation {
    return this.call("validate_intake", { value });
  }

  /** Says what is wrong with clarified requirements. */
  validateClarified(value: unknown): Validation {
    return this.call("validate_clarified", { value });
  }

  /** Says what is wrong with a 5 Whys analysis. */
  validateWhys(value: unknown): Validation {
    return this.call("validate_whys", { value });
  }

  /** Says what is wrong with an agent's verdict. */
  validateOutcome(value: unknown): Validation {
    return this.call("validate_outcome", { value });
  }

  /** A JSON Schema of a form's approved values, for the tool that receives them. */
  formSchema(form: FormSource): Record<string, unknown> {
    return this.call("form_schema", { form });
  }

  /** Whether a message asks to start this form. */
  startsForm(form: FormSource, text: string): boolean {
    return this.call("starts_form", { form, text });
  }

  /** What the conversation says to a person now, as plain text. */
  renderText(state: State): string | null {
    return this.call("render_text", { state });
  }

  /** The same as `sendMessage` arguments, to be sent in order. */
  renderTelegram(state: State): TelegramMessage[] {
    return this.call("render_telegram", { state });
  }

  /** The same as `chat.postMessage` arguments, to be sent in order. */
  renderSlack(state: State): SlackMessage[] {
    return this.call("render_slack", { state });
  }

  /** The same as a plain-text email. */
  renderEmail(state: State): Email | null {
    return this.call("render_email", { state });
  }

  /** The same as inputs of Claude's AskUserQuestion tool. */
  renderAskUserQuestion(state: State): AskUserInput[] {
    return this.call("render_ask_user_question", { state });
  }

  /** Which of a chat's conversations a reply is for, and the event that it is. */
  routeReply(states: State[], reply: ChannelReply): Routing {
    return this.call("route_reply", { states, reply });
  }

  /** How many distinct, real whys a reply holds. */
  countWhys(text: string): number {
    return this.call("count_whys", { text });
  }

  /** An artifact as YAML that reads back the same in YAML 1.1 and 1.2. */
  toYaml(value: IntakeInput | ClarifiedInput | WhysInput | AgentOutcomeInput): string {
    return this.call("to_yaml", { value: record(value, "value") });
  }

  /** A 5 Whys analysis and its request as a Markdown backlog item. */
  backlogItem(whys: WhysInput, request: string): string {
    return this.call("backlog_item", { whys, request });
  }

  /** Opens a conversation. Save the step's `state`, then carry out its `effect`. */
  start(flow: Flow, text: string, options: StartOptions = {}): Step {
    const { id = randomId(), now = Date.now(), ...opening } = record(options, "options");
    return this.call("start", { flow, opening: request(text, opening), id, now });
  }

  /** Applies an event to a conversation. The given state is left as it was. */
  advance(state: State, event: Event, options: AdvanceOptions = {}): Step {
    // Unknown options go along, so that the core refuses them by name.
    const { now = Date.now(), ...unknown } = record(options, "options");
    return this.call("advance", { ...unknown, state, event, now });
  }

  /** The part of a conversation that is safe to send to a client. */
  view(state: State): View {
    return this.call("view", { state });
  }

  /** Turns a request into a brief, with your `model` and `ask`. Returns the last step. */
  clarify(text: string, options: RunOptions = {}): Promise<Step> {
    return this.#run("clarify", text, options);
  }

  /** Turns a request into a backlog item, by your `model`'s 5 Whys. Returns the last step. */
  whys(text: string, options: RunOptions = {}): Promise<Step> {
    return this.#run("whys", text, options);
  }

  /** Fills a form over chat and has it approved. A `model` reads free prose. Returns the last step. */
  async form(definition: FormSource, text: string, options: RunOptions = {}): Promise<Step> {
    const [host, opening] = splitOptions(options);
    const use_model = opening.use_model ?? host.model !== undefined;
    const first = this.start({ form: definition }, text, { ...opening, use_model });
    return new Run(this, first, host, opening.requester).finish();
  }

  /** Goes on with a stored conversation, after applying the event if there is one. */
  async resume(state: State, event?: Event | null, options: ResumeOptions = {}): Promise<Step> {
    const [host, rest] = splitOptions(options);
    const [unknown] = Object.keys(rest);
    if (unknown !== undefined) {
      throw new ClarigateError("invalid_argument", `unknown option \`${unknown}\``);
    }
    return new Run(this, this.advance(state, event ?? { type: "tick" }), host).finish();
  }

  async #run(flow: Flow, text: string, options: RunOptions): Promise<Step> {
    const [host, opening] = splitOptions(options);
    return new Run(this, this.start(flow, text, opening), host).finish();
  }
}
