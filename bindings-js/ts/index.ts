import { Clarigate } from "./clarigate.js";

export type { RequestOptions } from "./assessor.js";
export * from "./clarigate.js";
export type {
  Ask,
  AskContext,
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
export type * from "./types.js";

const standard = new Clarigate();

/** Judges whether a request can be started, and says why not. */
export const assess = standard.assess.bind(standard);

/** `assess` for each text or request. */
export const assessMany = standard.assessMany.bind(standard);

/** The questions that would make a request startable, most important first. */
export const questions = standard.questions.bind(standard);

/** Joins a request and its answers, keyed by question id, into a brief. */
export const refine = standard.refine.bind(standard);

/** Finds the files, criteria and dependencies that a text names. */
export const extractFacts = standard.extractFacts.bind(standard);

/** Replaces recognisable credentials with placeholders. */
export const redact = standard.redact.bind(standard);

/** The prompt that asks a model for an artifact, and the JSON Schema of the reply. */
export const prompt = standard.prompt.bind(standard);

/** The prompt that asks again after a bad reply, in a format that you describe. */
export const retryPrompt = standard.retryPrompt.bind(standard);

/** Reads an intake record from a model's reply. */
export const parseIntake = standard.parseIntake.bind(standard);

/** Reads clarified requirements from a model's reply. */
export const parseClarified = standard.parseClarified.bind(standard);

/** Reads a 5 Whys analysis from a model's reply. */
export const parseWhys = standard.parseWhys.bind(standard);

/** Reads an exploring agent's verdict from a model's reply. */
export const parseOutcome = standard.parseOutcome.bind(standard);

/** Says what is wrong with an intake record. */
export const validateIntake = standard.validateIntake.bind(standard);

/** Says what is wrong with clarified requirements. */
export const validateClarified = standard.validateClarified.bind(standard);

/** Says what is wrong with a 5 Whys analysis. */
export const validateWhys = standard.validateWhys.bind(standard);

/** Says what is wrong with an agent's verdict. */
export const validateOutcome = standard.validateOutcome.bind(standard);

/** A JSON Schema of a form's approved values, for the tool that receives them. */
export const formSchema = standard.formSchema.bind(standard);

/** Whether a message asks to start this form. */
export const startsForm = standard.startsForm.bind(standard);

/** What the conversation says to a person now, as plain text. */
export const renderText = standard.renderText.bind(standard);

/** The same as `sendMessage` arguments, to be sent in order. */
export const renderTelegram = standard.renderTelegram.bind(standard);

/** The same as `chat.postMessage` arguments, to be sent in order. */
export const renderSlack = standard.renderSlack.bind(standard);

/** The same as a plain-text email. */
export const renderEmail = standard.renderEmail.bind(standard);

/** The same as inputs of Claude's AskUserQuestion tool. */
export const renderAskUserQuestion = standard.renderAskUserQuestion.bind(standard);

/** Which of a chat's conversations a reply is for, and the event that it is. */
export const routeReply = standard.routeReply.bind(standard);

/** How many distinct, real whys a reply holds. */
export const countWhys = standard.countWhys.bind(standard);

/** An artifact as YAML that reads back the same in YAML 1.1 and 1.2. */
export const toYaml = standard.toYaml.bind(standard);

/** A 5 Whys analysis and its request as a Markdown backlog item. */
export const backlogItem = standard.backlogItem.bind(standard);

/** Opens a conversation. Save the step's `state`, then carry out its `effect`. */
export const start = standard.start.bind(standard);

/** Applies an event to a conversation. The given state is left as it was. */
export const advance = standard.advance.bind(standard);

/** The part of a conversation that is safe to send to a client. */
export const view = standard.view.bind(standard);

/** Turns a request into a brief, with your `model` and `ask`. Returns the last step. */
export const clarify = standard.clarify.bind(standard);

/** Turns a request into a backlog item, by your `model`'s 5 Whys. Returns the last step. */
export const whys = standard.whys.bind(standard);

/** Fills a form over chat and has it approved. A `model` reads free prose. Returns the last step. */
export const form = standard.form.bind(standard);

/** Goes on with a stored conversation, after applying the event if there is one. */
export const resume = standard.resume.bind(standard);
