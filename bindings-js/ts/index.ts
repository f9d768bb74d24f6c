import { Clarigate } from "./clarigate.js";

export type { RequestOptions } from "./assessor.js";
export * from "./clarigate.js";
export type {
  Ask,
  AskContext,
  ExtractOptions,
  Model,
  ModelCall,
  ModelReply,
  PersonEvent,
  PersonReply,
  Progress,
  ResumeOptions,
  RunOptions,
} from "./driver/options.js";
export { ClarigateError } from "./error.js";
export { ready } from "./full.js";
export type { WasmSource } from "./loader.js";
export type { Found, Parsed, RecordOptions } from "./records.js";
export type { RecordOf, Schema, StandardSchema } from "./schema.js";
export type { Tools, ToolsOptions } from "./tools.js";
export type * from "./types.js";

const standard = new Clarigate();

/**
 * Judges whether a request can be started, and if not, says what is missing. It needs no model.
 *
 * @example
 * ```ts
 * assess("make it faster").should_clarify; // => true
 * ```
 */
export const assess = standard.assess.bind(standard);

/** Runs `assess` on each text or request, in one call. */
export const assessMany = standard.assessMany.bind(standard);

/**
 * Chooses the questions to ask about a request, most important first. A request that can be started
 * gets none, unless `always_ask` is set.
 *
 * @example
 * ```ts
 * const [first] = questions("make it faster");
 * first?.importance; // => "required"
 * ```
 */
export const questions = standard.questions.bind(standard);

/**
 * Writes the brief for a request and the answers to its `questions`, keyed by question id. A
 * question with no answer becomes a labelled assumption or an open point.
 *
 * @example
 * ```ts
 * const asked = questions("make it faster").slice(0, 1);
 * const answers = Object.fromEntries(asked.map(({ id }) => [id, "GET /api/orders"]));
 * refine("make it faster", answers).markdown.includes("GET /api/orders"); // => true
 * ```
 */
export const refine = standard.refine.bind(standard);

/** Picks, from a repository's paths, the files whose text `readProject` needs. */
export const projectFiles = standard.projectFiles.bind(standard);

/**
 * Finds a repository's languages, libraries and commands. `files` maps each path that
 * `projectFiles` picked to that file's text. Pass the result as the option `project`.
 *
 * @example
 * ```ts
 * readProject(["Gemfile", "app.rb"], { Gemfile: "gem 'rails'" }).languages; // => ["Ruby"]
 * ```
 */
export const readProject = standard.readProject.bind(standard);

/** Finds the files, endpoints, limits, dependencies and acceptance criteria in a text. */
export const extractFacts = standard.extractFacts.bind(standard);

/**
 * Replaces recognisable credentials with placeholders.
 *
 * @example
 * ```ts
 * redact("postgres://app:x7Kq92mZp@db").text; // => "postgres://app:[REDACTED_PASSWORD_1]@db"
 * ```
 */
export const redact = standard.redact.bind(standard);

/**
 * Writes the prompt that asks a model for a record, and gives the reply's JSON Schema. `artifact`
 * is the name of a built-in record, such as `intake`, or a schema of your own.
 */
export const prompt = standard.prompt.bind(standard);

/**
 * Writes a prompt that asks again after a bad reply, for a format that you check yourself. `format`
 * describes that format to the model.
 */
export const retryPrompt = standard.retryPrompt.bind(standard);

/**
 * Reads a record that fits your schema from a model's reply, and mends small faults. The schema is
 * a Standard Schema, such as zod's, or a JSON Schema. A bad reply doesn't throw: the result's `ok`
 * is false, and its `retry_prompt` asks the model again.
 *
 * @example
 * ```ts
 * const schema = { type: "object", properties: { python: { type: "string" } } };
 * const parsed = parse("Sure!\nPython: 3.10\n", schema);
 * parsed.ok && parsed.value; // => { python: "3.10" }
 * ```
 */
export const parse = standard.parse.bind(standard);

/** Reads an intake record, which is a model's first reading of a request, from its reply. */
export const parseIntake = standard.parseIntake.bind(standard);

/** Reads clarified requirements from a model's reply. */
export const parseClarified = standard.parseClarified.bind(standard);

/** Reads a 5 Whys analysis from a model's reply. */
export const parseWhys = standard.parseWhys.bind(standard);

/** Reads, from an agent's reply, what it decided after exploring the repository. */
export const parseOutcome = standard.parseOutcome.bind(standard);

/** Lists the errors and warnings in an intake record that you built or edited. */
export const validateIntake = standard.validateIntake.bind(standard);

/** Lists the errors and warnings in clarified requirements that you built or edited. */
export const validateClarified = standard.validateClarified.bind(standard);

/** Lists the errors and warnings in a 5 Whys analysis that you built or edited. */
export const validateWhys = standard.validateWhys.bind(standard);

/** Lists the errors and warnings in an agent's decision that you built or edited. */
export const validateOutcome = standard.validateOutcome.bind(standard);

/** Writes a JSON Schema of a form's approved values, for the tool that receives them. */
export const formSchema = standard.formSchema.bind(standard);

/** Tells whether a message asks to start this form. */
export const startsForm = standard.startsForm.bind(standard);

/**
 * Writes a conversation's open questions, summary or notice as plain text. It returns null unless
 * the conversation is waiting for a person.
 */
export const renderText = standard.renderText.bind(standard);

/**
 * Writes what a conversation has to say to a person as arguments for Telegram's `sendMessage`. Send
 * the messages in order.
 */
export const renderTelegram = standard.renderTelegram.bind(standard);

/**
 * Writes what a conversation has to say to a person as arguments for Slack's `chat.postMessage`.
 * Send the messages in order.
 */
export const renderSlack = standard.renderSlack.bind(standard);

/**
 * Writes what a conversation has to say to a person as a plain-text email. It returns null unless
 * the conversation is waiting for a person.
 */
export const renderEmail = standard.renderEmail.bind(standard);

/**
 * Writes what a conversation has to ask as inputs for Claude's AskUserQuestion tool, one for each
 * call of the tool.
 */
export const renderAskUserQuestion = standard.renderAskUserQuestion.bind(standard);

/**
 * Works out which of a chat's conversations a reply is for, and turns the reply into an event for
 * `advance`.
 */
export const routeReply = standard.routeReply.bind(standard);

/** Counts the whys in a model's 5 Whys reply, leaving out repeats and unfilled placeholders. */
export const countWhys = standard.countWhys.bind(standard);

/** Writes a record as YAML that means the same in YAML 1.1 and 1.2. */
export const toYaml = standard.toYaml.bind(standard);

/** Writes a 5 Whys analysis and its request as a Markdown backlog item. */
export const backlogItem = standard.backlogItem.bind(standard);

/**
 * Starts a conversation that you drive yourself. Store the step's `state`, carry out its `effect`,
 * and report what happened to `advance`. `clarify` runs that loop for you.
 *
 * @example
 * ```ts
 * start("clarify", "make it faster").status; // => "asking"
 * ```
 */
export const start = standard.start.bind(standard);

/**
 * Applies one event to a conversation, and returns the next step. The given state is not changed.
 * The step's `disposition` says whether the event was applied.
 *
 * @example
 * ```ts
 * const { state } = start("clarify", "make it faster");
 * const text = "GET /api/orders must answer in under 200ms";
 * advance(state, { type: "message", text }).status; // => "done"
 * ```
 */
export const advance = standard.advance.bind(standard);

/**
 * Makes the tools with which a model can check and clarify a request, for use with an SDK's tool
 * calling.
 */
export const tools = standard.tools.bind(standard);

/** Returns the part of a conversation that is safe to send to a client. */
export const view = standard.view.bind(standard);

/**
 * Holds a whole conversation that turns a request into a brief. Your `ask` shows the questions and
 * returns the person's reply. A `model` is called only if you choose an `analyst` that needs one,
 * such as `auto`. It returns the last step, which has an `outcome` unless it is still waiting for a
 * person.
 *
 * @example
 * ```ts
 * const ask = () => "GET /api/orders must answer in under 200ms";
 * const { outcome } = await clarify("make it faster", { ask });
 * outcome?.proceed; // => true
 * ```
 */
export const clarify = standard.clarify.bind(standard);

/**
 * Holds a whole conversation in which your `model` traces a request back to its cause by 5 Whys. It
 * returns the last step, whose outcome has a `backlog_item` if work may start.
 */
export const whys = standard.whys.bind(standard);

/**
 * Holds a whole conversation that collects a form's values through your `ask`, and has them
 * approved. An optional `model` reads the replies that the rules can't. It returns the last step.
 *
 * @example
 * ```ts
 * const definition = "{name: deploy, slots: [{name: replicas, type: number}]}";
 * const replies = ["three", "yes"];
 * const { outcome } = await form(definition, "create a deploy", { ask: () => replies.shift() });
 * outcome?.values; // => { replicas: 3 }
 * ```
 */
export const form = standard.form.bind(standard);

/**
 * Asks your `model` for a record that fits your schema, and asks again until the reply can be read
 * or no retry is left. The result is the same as that of `parse`.
 *
 * @example
 * ```ts
 * const schema = { type: "object", properties: { city: { type: "string" } } };
 * const parsed = await extract("Our office is in Leeds", schema, { model: () => "city: Leeds" });
 * parsed.ok && parsed.value; // => { city: "Leeds" }
 * ```
 */
export const extract = standard.extract.bind(standard);

/**
 * Goes on with a stored conversation, after applying `event` if one is given. Like `clarify`, it
 * calls your `ask` and `model`, and returns the last step.
 */
export const resume = standard.resume.bind(standard);
