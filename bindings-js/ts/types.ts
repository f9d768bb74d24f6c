// Generated from the Rust types by `./dev generate`. Do not edit.

/**
 * What an entry in the audit trail records.
 *
 * - `started`: The conversation began.
 * - `agent_loaded`: An agent's profile was chosen.
 * - `exploring`: The agent was sent into the repository.
 * - `model_called`: A model was called.
 * - `model_replied`: A model's reply was read.
 * - `error`: A call failed, or its reply could not be read.
 * - `questions_edited`: A person changed the questions.
 * - `message_queued`: A person wrote while no questions were open.
 * - `paused`: The conversation waits for a person's decision.
 * - `summary_shown`: A form's summary is ready.
 * - `approved`: A person approved a summary.
 * - `resumed`: A person let the result go on.
 * - `questions_generated`: A round of questions is ready.
 * - `delivered`: The open effect reached its reader.
 * - `delivery_failed`: The open effect could not be delivered, and stays open.
 * - `answers_submitted`: A person answered.
 * - `late_answer`: A person answered after the conversation had ended.
 * - `skipped`: A person chose to go on without answering.
 * - `timed_out`: The deadline passed.
 * - `cancelled`: A person called it off.
 * - `completed`: The conversation ended.
 */
export type Action =
  | "started"
  | "agent_loaded"
  | "exploring"
  | "model_called"
  | "model_replied"
  | "error"
  | "questions_edited"
  | "message_queued"
  | "paused"
  | "summary_shown"
  | "approved"
  | "resumed"
  | "questions_generated"
  | "delivered"
  | "delivery_failed"
  | "answers_submitted"
  | "late_answer"
  | "skipped"
  | "timed_out"
  | "cancelled"
  | "completed";
/**
 * An exploring agent's decision: start the work, or ask a person first.
 *
 * - `SKIP_CLARIFICATION`: The request can be started as it is.
 * - `QUESTIONS_FOR_USER`: A person must answer first.
 */
export type AgentVerdict = "SKIP_CLARIFICATION" | "QUESTIONS_FOR_USER";
/**
 * What a request leaves out.
 *
 * - `reference`: What it refers to, when that is a conversation or a picture that isn't included.
 * - `target`: Which part, page, file or endpoint.
 * - `outcome`: What the result should be or do.
 * - `symptom`: What goes wrong, and how to see it.
 * - `measure`: How fast, how much, how good.
 * - `choice`: An open decision that matters.
 * - `boundary`: How far the work should go.
 */
export type Gap =
  "reference" | "target" | "outcome" | "symptom" | "measure" | "choice" | "boundary";
/**
 * How much depends on an answer.
 *
 * - `required`: Work can't start without it, or without an assumption in its place.
 * - `important`: The answer would change the work.
 * - `optional`: The answer is good to know.
 */
export type Importance = "required" | "important" | "optional";
/**
 * How to present a question.
 *
 * - `text`: Free text.
 * - `radio`: One of the options.
 * - `checkbox`: Any of the options.
 */
export type QuestionType = "text" | "radio" | "checkbox";
/**
 * What a request wants done to its subject.
 *
 * - `add`: Build something new.
 * - `fix`: Mend a fault.
 * - `speed`: Make it faster or lighter.
 * - `improve`: Make it better in some other way.
 * - `tidy`: Restructure code and keep its behaviour.
 * - `test`: Write tests.
 * - `document`: Write docs.
 * - `change`: Any other change.
 */
export type Aim = "add" | "fix" | "speed" | "improve" | "tidy" | "test" | "document" | "change";
/**
 * Where the questions of a `clarify` conversation come from.
 *
 * - `builtin`: The built-in rules and questions are used, with no model.
 * - `intake`: A model writes an intake record, then clarified requirements.
 * - `agent`: An agent explores the repository, then decides whether to ask.
 * - `auto`: A model writes the questions and drafts the brief, unless the built-in rules find the
 * request clear.
 */
export type Analyst = "builtin" | "intake" | "agent" | "auto";
/**
 * An answer to one question: free text, or options given by their label, number or letter.
 */
export type Answer = string | string[];
/**
 * The built-in records that a model can be asked to write.
 *
 * - `intake`: A first reading of a request, with the questions that the model would ask.
 * - `clarify`: The requirements, restated once the questions are answered.
 * - `whys`: A 5 Whys analysis, which traces a request back to the need behind it.
 * - `outcome`: What an agent decided after it explored the repository.
 * - `questions`: Whether to ask, and what. It has no parse function: a conversation reads it.
 * - `draft`: A brief's title and criteria. It has no parse function: a conversation reads it.
 */
export type Artifact = "intake" | "clarify" | "whys" | "outcome" | "questions" | "draft";
/**
 * Whether a request is clear enough to start on.
 *
 * - `clear`: It can be started.
 * - `unsure`: It is let through, but the rules can't tell. If you have a language model, ask it for a
 * second opinion.
 * - `vague`: Ask before starting.
 */
export type Verdict = "clear" | "unsure" | "vague";
/**
 * What a request asks for.
 *
 * - `bug_fix`: Something behaves wrongly, crashes or is too slow.
 * - `feature_addition`: New or deliberately changed behaviour.
 * - `refactoring`: Code is renamed, moved, deleted, tidied or upgraded, and its behaviour stays as it is.
 * - `documentation`: Docs and comments.
 * - `testing`: Write, change or repair tests.
 * - `unclear`: A change whose kind can't be told.
 * - `question`: An answer, a review or research rather than a change.
 * - `other`: An operation such as a push, or small talk.
 */
export type Kind =
  | "bug_fix"
  | "feature_addition"
  | "refactoring"
  | "documentation"
  | "testing"
  | "unclear"
  | "question"
  | "other";
/**
 * How soon the work is wanted.
 *
 * - `low`: It can wait.
 * - `medium`: The usual.
 * - `high`: It is urgent.
 * - `critical`: An outage, data loss or a security hole.
 */
export type Priority = "low" | "medium" | "high" | "critical";
/**
 * What a bug report should hold besides the fault.
 *
 * - `steps`: How to make the fault happen.
 * - `expected`: What should happen instead.
 */
export type ReportPart = "steps" | "expected";
/**
 * The rules that produce findings.
 *
 * - `empty`: There is no request at all.
 * - `dangling_reference`: A word such as "it" or "that" has nothing to refer to.
 * - `missing_attachment`: The request mentions a picture that is not attached.
 * - `unmeasured_quality`: A word such as "faster" comes with no measure.
 * - `no_symptom`: Something is said to be broken, but not how.
 * - `bare_feature`: A feature is named, and nothing more is said about it.
 * - `open_scope`: Nothing says where the work ends.
 * - `no_target`: Nothing says which part is meant.
 * - `no_goal`: A thing is named, but not what to do with it.
 * - `too_little_detail`: The request is vague as a whole, with no single word at fault.
 * - `unstated_condition`: Something is to happen at a number or on a condition that isn't given.
 */
export type Rule =
  | "empty"
  | "dangling_reference"
  | "missing_attachment"
  | "unmeasured_quality"
  | "no_symptom"
  | "bare_feature"
  | "open_scope"
  | "no_target"
  | "no_goal"
  | "too_little_detail"
  | "unstated_condition";
/**
 * Which part of a request a finding is in.
 *
 * - `title`: The title.
 * - `text`: The text, or description.
 */
export type Field = "title" | "text";
/**
 * The ways in which a conversation ends.
 *
 * - `ready`: The request is clear, or was made so.
 * - `approved`: A form's summary was approved.
 * - `skipped`: The person went on without answering.
 * - `timed_out`: Nobody answered in time.
 * - `unresolved`: Something required is still open, and can't be asked again.
 * - `cancelled`: The person called it off, or the request was text that Clarigate itself had written.
 * - `failed`: The model could not be used, and the flow can't do without it.
 */
export type OutcomeType =
  "ready" | "approved" | "skipped" | "timed_out" | "unresolved" | "cancelled" | "failed";
/**
 * Where a statement in a brief comes from.
 *
 * - `stated`: A person wrote it.
 * - `chosen`: A person picked it from options.
 * - `assumed`: Nobody confirmed it.
 */
export type Basis = "stated" | "chosen" | "assumed";
/**
 * A person's reply, as it came back from a chat, an email or the AskUserQuestion tool.
 */
export type ChannelReply =
  | {
      /**
       * A typed message. It may start with a conversation's code or id, to say which one it is
       * for.
       */
      type: "text";
      /**
       * What they wrote.
       */
      text: string;
    }
  | {
      /**
       * A button was pressed.
       */
      type: "button";
      /**
       * Telegram's `callback_data`, or Slack's `value`.
       */
      data: string;
    }
  | {
      /**
       * A reply by email.
       */
      type: "email";
      /**
       * Its subject.
       */
      subject: string;
      /**
       * Its plain-text body, quotations and all.
       */
      text: string;
    }
  | {
      /**
       * A reply by email, with its headers. They are the surest way to recognise an automatic
       * reply or a bounce.
       */
      type: "email_with_headers";
      /**
       * Its subject.
       */
      subject: string;
      /**
       * Its plain-text body, quotations and all.
       */
      text: string;
      /**
       * Its headers by name, in any letter case.
       */
      headers: {
        [k: string]: string;
      };
    }
  | {
      /**
       * The output of the AskUserQuestion tool, whole or in part.
       */
      type: "ask_user_question";
      /**
       * Its `answers`, by question text.
       */
      answers?: {
        [k: string]: string;
      };
      /**
       * The tool's `response`, when the person wrote freely instead of picking.
       */
      response?: string | null;
      /**
       * Its `annotations`, by question text.
       */
      annotations?: {
        [k: string]: AskUserAnnotation;
      };
      /**
       * Set when the tool gave up waiting for the person. Options that were picked by then
       * don't count as answers.
       */
      afkTimeoutMs?: number | null;
      /**
       * Its copy of the questions, which is not read.
       */
      questions?: AskUserQuestion[];
    };
/**
 * Whether work can start without a question's answer.
 *
 * - `blocking`: Work can't start without the answer.
 * - `optional`: Work can start without the answer.
 */
export type QuestionPriority = "blocking" | "optional";
/**
 * The kind of change that a record describes.
 *
 * - `bug_fix`: Something behaves wrongly.
 * - `feature_addition`: New or deliberately changed behaviour.
 * - `refactoring`: The code changes, and its behaviour stays as it is.
 * - `documentation`: Docs and comments.
 * - `testing`: Tests.
 * - `unclear`: The kind can't be told.
 */
export type Scope =
  "bug_fix" | "feature_addition" | "refactoring" | "documentation" | "testing" | "unclear";
/**
 * The kinds of fault in a reply.
 *
 * - `empty`: The reply has no text.
 * - `not_found`: Nothing in the reply is the record that was asked for.
 * - `truncated`: The reply is cut off.
 * - `refused`: The model refused.
 * - `unfinished`: The model stopped for another reason before it had finished.
 * - `syntax`: The text is not well-formed YAML or JSON.
 * - `too_complex`: Nesting or aliases go past a limit.
 * - `missing`: A required field is absent or empty.
 * - `invalid`: A value is not one that the field takes.
 * - `placeholder`: A template's placeholder stands where a value belongs.
 * - `conflict`: Two values or two records disagree.
 * - `duplicate`: A key or a record is repeated.
 * - `reasoning`: The model's reasoning is in the reply.
 * - `stray_text`: Other text stands around or inside the record.
 * - `fence`: A code fence is not closed.
 * - `indentation`: Lines are indented wrongly.
 * - `quoting`: Text lacks the quotes or escapes that it needs.
 * - `spelling`: A key or a fixed name is spelt another way.
 * - `shape`: A value has another shape, such as one item in place of a list.
 * - `older_form`: The record is in the older `spec.intake.v1` form.
 * - `no_questions`: The scope is unclear, yet nothing is asked.
 * - `blocking_question`: The record says that it is ready while a blocking question remains.
 * - `too_few_whys`: There are fewer than five whys.
 * - `too_many_whys`: There are more than five whys.
 * - `too_many_questions`: An agent asks more questions than one round takes.
 */
export type ProblemCode =
  | "empty"
  | "not_found"
  | "truncated"
  | "refused"
  | "unfinished"
  | "syntax"
  | "too_complex"
  | "missing"
  | "invalid"
  | "placeholder"
  | "conflict"
  | "duplicate"
  | "reasoning"
  | "stray_text"
  | "fence"
  | "indentation"
  | "quoting"
  | "spelling"
  | "shape"
  | "older_form"
  | "no_questions"
  | "blocking_question"
  | "too_few_whys"
  | "too_many_whys"
  | "too_many_questions";
/**
 * How your program should reach the person.
 *
 * - `interactive`: Ask them directly.
 * - `file`: Write a file for them to fill in.
 * - `webhook`: POST the questions to a webhook.
 */
export type EscalationMode = "interactive" | "file" | "webhook";
/**
 * What kind of backlog item a request is.
 *
 * - `defect`: Something behaves wrongly.
 * - `feature`: Something new is wanted.
 * - `question`: An answer is wanted, not a change.
 */
export type Classification = "defect" | "feature" | "question";
/**
 * How much work a request looks like.
 *
 * - `low`: A small change.
 * - `medium`: A change of moderate size.
 * - `high`: A large change.
 */
export type Complexity = "low" | "medium" | "high";
/**
 * What happens to a request that can't be judged because its prose isn't English.
 *
 * - `pass`: It may be started.
 * - `ask`: It gets the general questions.
 */
export type OnUnjudged = "pass" | "ask";
/**
 * What becomes of a question when the project already has a library for its role.
 *
 * - `recommend`: The library is the recommended option and the assumption.
 * - `skip`: The question is not asked.
 * - `ask`: The question is asked only if the project has such a library, after a sentence that
 * names it.
 */
export type IfUsed = "recommend" | "skip" | "ask";
/**
 * Whether work may start when nobody answers in time.
 *
 * - `proceed`: Go on with labelled assumptions and a warning.
 * - `stop`: Do not start.
 */
export type OnTimeout = "proceed" | "stop";
/**
 * Whether a finished `clarify` conversation waits for a person to send `resume`.
 *
 * - `never`: The result is handed over at once.
 * - `auto`: A result on which work could start waits for `resume`.
 */
export type PauseMode = "never" | "auto";
/**
 * What happens when a model still gives no usable reply after the retries.
 *
 * - `fallback`: Go on with the `builtin` analyst, and add a warning.
 * - `wait`: Pause until a person sends `retry` or `skip`.
 */
export type OnModelFailure = "fallback" | "wait";
/**
 * What became of the event that was passed to `advance`.
 *
 * - `applied`: It took effect.
 * - `duplicate`: An event with its id was applied before.
 * - `stale`: It responds to something that is no longer open, or it is a `tick` with nothing due.
 * - `late`: It came after the conversation had ended, and is kept as an addendum to the brief.
 * - `refused`: It was not accepted. The step's `reason` says why.
 */
export type Disposition = "applied" | "duplicate" | "stale" | "late" | "refused";
/**
 * A job for your program, such as showing questions or calling a model. After a crash, the
 * same effect may come again.
 */
export type Effect = {
  /**
   * Use this id to recognise a repeat, and as the `in_reply_to` of the event that reports
   * the result.
   */
  id: string;
  /**
   * For a model call: how many earlier replies ran out of tokens, if any did. Allow this
   * attempt more tokens.
   */
  cut_offs?: number | null;
} & (
  | {
      /**
       * Show the message and the questions, then report `delivered`.
       */
      type: "ask";
      /**
       * Why the questions are asked.
       */
      message: string;
      /**
       * The questions, most important first.
       */
      questions: Question[];
      /**
       * How the config says to reach the person.
       */
      escalation_mode: EscalationMode;
    }
  | {
      /**
       * Send the prompt to a model, then report `model_reply` or `model_failure`.
       */
      type: "call_model";
      /**
       * The record that the model is to write. There is none when the model is to read a
       * person's message.
       */
      artifact: Artifact | null;
      /**
       * The prompt's text, and the reply's schema for providers that take one.
       */
      prompt: Prompt;
      /**
       * How long the attempt may take.
       */
      timeout_ms: number;
      /**
       * The agent to run, for the `agent` analyst.
       */
      agent: AgentProfile | null;
      /**
       * The path of the repository that the agent explores.
       */
      repository: string | null;
    }
  | {
      /**
       * Show a form's summary, then report `delivered`. To approve the summary, send `approve`
       * with this effect's id as `in_reply_to`.
       */
      type: "confirm";
      /**
       * The summary, as plain text.
       */
      message: string;
    }
  | {
      /**
       * Tell the person why the conversation is paused, then report `delivered`.
       */
      type: "notify";
      /**
       * What to say.
       */
      message: string;
    }
  | {
      /**
       * Act on the step's outcome, then report `delivered`.
       */
      type: "hand_over";
    }
);
/**
 * The cause of an error. Unlike the message, it is stable between releases.
 *
 * - `invalid_argument`: An unknown option, or a value of the wrong type.
 * - `invalid_config`: A config that can't be used.
 * - `invalid_state`: A damaged conversation state.
 * - `unsupported_version`: A state that a newer release saved.
 * - `invalid_text`: Text that is not valid Unicode.
 * - `too_large`: Input past one of the limits.
 * - `not_found`: An id that no stored conversation has.
 */
export type ErrorKind =
  | "invalid_argument"
  | "invalid_config"
  | "invalid_state"
  | "unsupported_version"
  | "invalid_text"
  | "too_large"
  | "not_found";
/**
 * Something that happened in a conversation, such as a person's message or a model's reply.
 * Pass it to `advance`.
 */
export type Event = {
  /**
   * Your own id for the event, which makes it safe to deliver twice. A second event with the
   * same id is reported as a duplicate and not applied.
   */
  id?: string | null;
  /**
   * Who caused it.
   */
  actor?: string | null;
  /**
   * The id of the effect that the event responds to. Without it, the latest effect is meant.
   */
  in_reply_to?: string | null;
  /**
   * For a message: the id of the question that the person had before them, if they saw only one.
   */
  about?: string | null;
} & (
  | {
      /**
       * A person answers some or all of the questions.
       */
      type: "answers";
      /**
       * Answers by question id.
       */
      answers: {
        [k: string]: Answer;
      };
    }
  | {
      /**
       * A person writes free text.
       */
      type: "message";
      /**
       * What they wrote.
       */
      text: string;
    }
  | {
      /**
       * A person chooses to go on without answering.
       */
      type: "skip";
    }
  | {
      /**
       * A person calls it off.
       */
      type: "cancel";
    }
  | {
      /**
       * A person replaces the open questions. A question with an empty id is a new one.
       */
      type: "edit_questions";
      /**
       * The questions to ask from now on.
       */
      questions: QuestionInput[];
    }
  | {
      /**
       * A person asks for the model to be run again.
       */
      type: "retry";
      /**
       * What the model should do differently.
       */
      guidance?: string | null;
      /**
       * Whether the open questions stay. Default: true.
       */
      keep_questions?: boolean | null;
    }
  | {
      /**
       * A person lets a paused conversation go on.
       */
      type: "resume";
    }
  | {
      /**
       * A person approves a form's summary. `in_reply_to` names the effect that showed it.
       */
      type: "approve";
    }
  | {
      /**
       * The model has replied.
       */
      type: "model_reply";
      /**
       * What it wrote.
       */
      text: string;
      /**
       * Why the model stopped, in the provider's own words, such as `end_turn`.
       */
      stop?: string | null;
    }
  | {
      /**
       * The call to the model has failed.
       */
      type: "model_failure";
      /**
       * The cause.
       */
      error: string;
      /**
       * The HTTP status, from which Clarigate decides whether to try again.
       */
      status?: number | null;
      /**
       * Whether another attempt may succeed. It overrides what the status implies.
       */
      transient?: boolean | null;
      /**
       * How long the provider says to wait.
       */
      retry_after_ms?: number | null;
    }
  | {
      /**
       * Your program has carried out the open effect.
       */
      type: "delivered";
    }
  | {
      /**
       * Your program could not carry out the open effect, which stays open.
       */
      type: "delivery_failed";
      /**
       * The cause, for the audit trail.
       */
      error?: string | null;
    }
  | {
      /**
       * Time has passed. Send this when the step's `deadline` is reached.
       */
      type: "tick";
    }
);
/**
 * Which kind of conversation to hold.
 *
 * - `clarify`: Turn a request into a brief.
 * - `whys`: Turn a request into a backlog item, by a model's 5 Whys.
 */
export type Flow =
  | "clarify"
  | "whys"
  | {
      /**
       * Collect a form's values, and have them approved.
       */
      form: FormSource;
    };
/**
 * A form, as an object or as YAML text.
 */
export type FormSource = Form | string;
/**
 * The kind of value that a form's slot holds.
 *
 * - `text`: Any text.
 * - `slug`: Lower-case letters, digits and hyphens.
 * - `choice`: One of the options.
 * - `number`: A number.
 * - `boolean`: Yes or no.
 */
export type SlotType = "text" | "slug" | "choice" | "number" | "boolean";
/**
 * The kinds of conversation.
 *
 * - `clarify`: A request becomes a brief.
 * - `whys`: A request becomes a backlog item.
 * - `form`: A form is filled in and approved.
 */
export type FlowName = "clarify" | "whys" | "form";
/**
 * The result of reading a reply. `ok` tells the two cases apart.
 */
export type ParsedClarified = ClarifiedFound | ParseFailure;
/**
 * The result of reading a reply. `ok` tells the two cases apart.
 */
export type ParsedIntake = IntakeFound | ParseFailure;
/**
 * The result of reading a reply. `ok` tells the two cases apart.
 */
export type ParsedOutcome = OutcomeFound | ParseFailure;
/**
 * The result of reading a reply. `ok` tells the two cases apart.
 */
export type ParsedWhys = WhysFound | ParseFailure;
/**
 * Why a conversation is paused.
 *
 * - `review`: The result is ready, and waits for `resume`.
 * - `model_failure`: The model can't be used; send `retry` or `skip`.
 */
export type PauseReason = "review" | "model_failure";
/**
 * What a conversation is busy with, for a progress display.
 *
 * - `exploring`: An agent reads the repository.
 * - `generating_questions`: A model works out what to ask.
 * - `waiting`: A person is being waited for.
 * - `refining`: A model writes the result.
 */
export type Phase = "exploring" | "generating_questions" | "waiting" | "refining";
/**
 * What a credential looks like.
 *
 * - `api_key`: A provider's API key.
 * - `token`: An access token, a session cookie, or the value of an `Authorization` header.
 * - `jwt`: A JSON Web Token.
 * - `private_key`: A private key block.
 * - `password`: A password, assigned or in a URL.
 * - `webhook`: The private part of a webhook's address.
 * - `secret`: A URL's signature, or any other value that is named as a secret.
 */
export type SecretKind =
  "api_key" | "token" | "jwt" | "private_key" | "password" | "webhook" | "secret";
/**
 * What to do with a person's reply.
 */
export type Routing =
  | {
      /**
       * The reply is for one conversation. Set the event's `id` and `actor`, then apply it.
       */
      type: "apply";
      /**
       * The conversation's id.
       */
      id: string;
      /**
       * The event.
       */
      event: Event;
    }
  | {
      /**
       * The reply could be for several conversations. Send `message`, as plain text.
       */
      type: "ask_which";
      /**
       * A message that lists the conversations with their codes.
       */
      message: string;
    }
  | {
      /**
       * The reply is for no open conversation or question.
       */
      type: "stale";
      /**
       * What to tell the person.
       */
      message: string;
    }
  | {
      /**
       * No person wrote the reply. Send nothing back, or two programs may answer each other
       * without end.
       */
      type: "ignore";
      /**
       * Why the reply is ignored, for a log.
       */
      message: string;
    };
/**
 * What a conversation is waiting for.
 *
 * - `calling_model`: A model's reply.
 * - `asking`: A person's answers.
 * - `confirming`: A person's approval of a form's summary.
 * - `backing_off`: The deadline, after which a failed model call is tried again.
 * - `paused`: A person's decision. `pause` says which.
 * - `done`: Nothing. The conversation has ended, and `outcome` holds its result.
 */
export type Status = "calling_model" | "asking" | "confirming" | "backing_off" | "paused" | "done";
/**
 * Why a model stopped writing.
 *
 * - `complete`: The model had finished.
 * - `truncated`: The model ran out of tokens.
 * - `refused`: The model or a content filter refused the request.
 * - `invalid`: The provider could not make the reply fit the schema.
 * - `not_final`: The model paused, or called a tool.
 * - `other`: Any other reason. It doesn't count as complete.
 */
export type StopReason = "complete" | "truncated" | "refused" | "invalid" | "not_final" | "other";

/**
 * How clear an agent found a request.
 */
export interface AgentAssessment {
  /**
   * From 1 to 5, where high is clear.
   */
  score: number | null;
  /**
   * What the score rests on.
   */
  reason: string | null;
}
/**
 * How clear an agent found a request.
 */
export interface AgentAssessmentInput {
  /**
   * From 1 to 5, where high is clear.
   */
  score?: number | null;
  /**
   * What the score rests on.
   */
  reason?: string | null;
}
/**
 * A command that runs on one of an agent's events.
 */
export interface AgentHook {
  /**
   * The event's name, such as `PreToolUse`.
   */
  event: string;
  /**
   * The tools that it applies to.
   */
  matcher: string | null;
  /**
   * The shell command.
   */
  command: string;
}
/**
 * A command that runs on one of an agent's events.
 */
export interface AgentHookInput {
  /**
   * The event's name, such as `PreToolUse`.
   */
  event: string;
  /**
   * The tools that it applies to.
   */
  matcher?: string | null;
  /**
   * The shell command.
   */
  command: string;
}
/**
 * What an agent decided about a request after it explored the repository.
 */
export interface AgentOutcome {
  /**
   * Whether to start or to ask.
   */
  type: AgentVerdict;
  /**
   * Why the agent decided so.
   */
  reason: string | null;
  /**
   * What to ask. Empty when clarification is skipped.
   */
  questions: Question[];
  /**
   * How clear the agent found the request.
   */
  assessment: AgentAssessment | null;
}
/**
 * One thing to ask a person.
 */
export interface Question {
  /**
   * The key under which to give the answer. The same request always gets the same ids.
   */
  id: string;
  /**
   * The question.
   */
  text: string;
  /**
   * A label of a word or two.
   */
  header: string;
  /**
   * Why the answer matters.
   */
  why: string;
  /**
   * Which kind of missing information the answer supplies.
   */
  gap: Gap | null;
  /**
   * How much depends on the answer.
   */
  importance: Importance & string;
  /**
   * How to present it.
   */
  type: QuestionType & string;
  /**
   * Suggested answers.
   */
  options: Choice[];
  /**
   * Whether to offer a text box beside the options. A free answer is accepted either way.
   */
  allow_other: boolean;
  /**
   * What the brief assumes when nobody answers.
   */
  assumption: string | null;
}
/**
 * A suggested answer.
 */
export interface Choice {
  /**
   * A few words.
   */
  label: string;
  /**
   * What choosing it means.
   */
  description: string;
  /**
   * Whether this is the one to take when in doubt.
   */
  recommended: boolean;
}
/**
 * What an agent decided about a request after it explored the repository.
 */
export interface AgentOutcomeInput {
  /**
   * Whether to start or to ask.
   */
  type: AgentVerdict;
  /**
   * Why the agent decided so.
   */
  reason?: string | null;
  /**
   * What to ask. Empty when clarification is skipped.
   */
  questions?: QuestionInput[];
  /**
   * How clear the agent found the request.
   */
  assessment?: AgentAssessmentInput | null;
}
/**
 * One thing to ask a person.
 */
export interface QuestionInput {
  /**
   * The key under which to give the answer. The same request always gets the same ids.
   */
  id: string;
  /**
   * The question.
   */
  text: string;
  /**
   * A label of a word or two.
   */
  header?: string;
  /**
   * Why the answer matters.
   */
  why?: string;
  /**
   * Which kind of missing information the answer supplies.
   */
  gap?: Gap | null;
  /**
   * How much depends on the answer.
   */
  importance?: Importance & string;
  /**
   * How to present it.
   */
  type?: QuestionType & string;
  /**
   * Suggested answers.
   */
  options?: ChoiceInput[];
  /**
   * Whether to offer a text box beside the options. A free answer is accepted either way.
   */
  allow_other?: boolean;
  /**
   * What the brief assumes when nobody answers.
   */
  assumption?: string | null;
}
/**
 * A suggested answer.
 */
export interface ChoiceInput {
  /**
   * A few words.
   */
  label: string;
  /**
   * What choosing it means.
   */
  description?: string;
  /**
   * Whether this is the one to take when in doubt.
   */
  recommended?: boolean;
}
/**
 * The settings of an agent that explores the repository for the `agent` analyst.
 */
export interface AgentProfile {
  /**
   * The id by which an opening's `agent` and the config's `default_agent` name this agent.
   */
  id: string;
  /**
   * The name that people are shown.
   */
  name: string;
  /**
   * The kind of agent. When no agent is named, only one of type `planning` is chosen.
   * Default: planning.
   */
  type: string;
  /**
   * Whether the agent may be chosen. Default: true.
   */
  active: boolean;
  /**
   * Its system prompt.
   */
  system_prompt: string | null;
  /**
   * The model that it runs on.
   */
  model: string | null;
  /**
   * The Claude Agent SDK's permission mode. Default: `dontAsk`, which denies whatever
   * `tools` doesn't allow.
   */
  permission_mode: string;
  /**
   * The tools that it may use, as names or as patterns such as `Bash(git log)`. Default: the
   * read-only Read, Grep and Glob.
   */
  tools: string[];
  /**
   * Names or patterns that are denied, whatever `tools` says.
   */
  disallowed_tools: string[];
  /**
   * The names of skills to load.
   */
  skills: string[];
  /**
   * Commands to run on the agent's events.
   */
  hooks: AgentHook[];
}
/**
 * The settings of an agent that explores the repository for the `agent` analyst.
 */
export interface AgentProfileInput {
  /**
   * The id by which an opening's `agent` and the config's `default_agent` name this agent.
   */
  id: string;
  /**
   * The name that people are shown.
   */
  name: string;
  /**
   * The kind of agent. When no agent is named, only one of type `planning` is chosen.
   * Default: planning.
   */
  type?: string;
  /**
   * Whether the agent may be chosen. Default: true.
   */
  active?: boolean;
  /**
   * Its system prompt.
   */
  system_prompt?: string | null;
  /**
   * The model that it runs on.
   */
  model?: string | null;
  /**
   * The Claude Agent SDK's permission mode. Default: `dontAsk`, which denies whatever
   * `tools` doesn't allow.
   */
  permission_mode?: string;
  /**
   * The tools that it may use, as names or as patterns such as `Bash(git log)`. Default: the
   * read-only Read, Grep and Glob.
   */
  tools?: string[];
  /**
   * Names or patterns that are denied, whatever `tools` says.
   */
  disallowed_tools?: string[];
  /**
   * The names of skills to load.
   */
  skills?: string[];
  /**
   * Commands to run on the agent's events.
   */
  hooks?: AgentHookInput[];
}
/**
 * A question and what the person said.
 */
export interface AnsweredQuestion {
  /**
   * The question.
   */
  question: string;
  /**
   * The answer.
   */
  answer: string | null;
  /**
   * Whether the requirements take it into account.
   */
  incorporated: boolean;
}
/**
 * A question and what the person said.
 */
export interface AnsweredQuestionInput {
  /**
   * The question.
   */
  question: string;
  /**
   * The answer.
   */
  answer?: string | null;
  /**
   * Whether the requirements take it into account.
   */
  incorporated?: boolean;
}
/**
 * A person's answers, keyed by question id.
 */
export interface Answers {
  [k: string]: Answer;
}
/**
 * What the AskUserQuestion tool reports beside an answer.
 */
export interface AskUserAnnotation {
  /**
   * What the person wrote beside their pick.
   */
  notes?: string | null;
}
/**
 * The input for one call of Claude's AskUserQuestion tool.
 */
export interface AskUserInput {
  /**
   * The questions to show, from 1 to 4.
   */
  questions: AskUserQuestion[];
}
/**
 * A question in the form that the AskUserQuestion tool takes.
 */
export interface AskUserQuestion {
  /**
   * The question's text. The tool's output uses it as the key of the answer.
   */
  question: string;
  /**
   * A label of at most 12 characters.
   */
  header: string;
  /**
   * The answers to pick from, from 2 to 4.
   */
  options: AskUserOption[];
  /**
   * Whether several may be picked.
   */
  multiSelect: boolean;
}
/**
 * An option in the form that the AskUserQuestion tool takes.
 */
export interface AskUserOption {
  /**
   * A few words, with no comma.
   */
  label: string;
  /**
   * What picking it means.
   */
  description: string;
}
/**
 * Whether a request can be started, and if not, why.
 */
export interface Assessment {
  /**
   * How vague the request is, from 0 (clear) to 1 (vague).
   */
  score: number;
  /**
   * Whether the score reaches the config's `threshold`.
   */
  is_vague: boolean;
  /**
   * Whether to ask questions before starting. This is the field to act on.
   */
  should_clarify: boolean;
  /**
   * Whether the request is clear, vague, or worth a second opinion. It is `vague` exactly
   * when `should_clarify` is true.
   */
  verdict: Verdict & string;
  /**
   * False when the request was not judged, because its `source` bypasses the check or its
   * prose isn't English.
   */
  judged: boolean;
  /**
   * What is being asked for.
   */
  kind: Kind;
  /**
   * How urgent the work is, as far as the request's words suggest.
   */
  priority: Priority;
  /**
   * What is missing, most important first.
   */
  gaps: Gap[];
  /**
   * The parts that a bug report lacks, whatever the verdict. Empty for other requests.
   */
  missing: ReportPart[];
  /**
   * The reasons for the verdict, as sentences to show to a person.
   */
  reasons: string[];
  /**
   * The words at fault. A vague request has at least one finding, and a clear one has none.
   */
  findings: Finding[];
}
/**
 * One fault in a request, with the words that cause it and a way to mend it.
 */
export interface Finding {
  /**
   * The rule that found it.
   */
  rule: Rule;
  /**
   * What is missing.
   */
  gap: Gap;
  /**
   * Whether the span is in the request's title or in its text.
   */
  field: Field;
  /**
   * Where the words at fault are.
   */
  span: Span;
  /**
   * What is wrong.
   */
  message: string;
  /**
   * How to mend it.
   */
  suggestion: string;
}
/**
 * A range within a text. It counts bytes in Rust, UTF-16 units in JavaScript, and code points
 * in Python and the command.
 */
export interface Span {
  /**
   * The index at which the range starts.
   */
  start: number;
  /**
   * The index just past the range's end.
   */
  end: number;
}
/**
 * One entry in a conversation's audit trail. It never holds a person's answer.
 */
export interface AuditEntry {
  /**
   * When it happened, in milliseconds since the epoch.
   */
  at: number;
  /**
   * What happened.
   */
  event: Action;
  /**
   * Who caused it.
   */
  actor: string | null;
  /**
   * The id of the agent that explores the repository.
   */
  agent_id: string | null;
  /**
   * That agent's name.
   */
  agent_name: string | null;
  /**
   * The ids that the entry is about, or the cause of a failure.
   */
  detail: string | null;
  /**
   * How the conversation ended. Only the `completed` entry has it.
   */
  outcome: OutcomeType | null;
  /**
   * How long the conversation took. Only the `completed` entry has it.
   */
  duration_ms: number | null;
}
/**
 * What to hand to a coding agent: a request, with all that was learned and assumed about it.
 * `markdown` holds the whole brief as text, and the other fields hold its parts.
 */
export interface Brief {
  /**
   * The request's title or first line, with the subject and the goal that the answers gave.
   */
  title: string;
  /**
   * The request's full text.
   */
  request: string;
  /**
   * The kind of work.
   */
  kind: Kind;
  /**
   * How urgent the work is, as far as the request's words suggest.
   */
  priority: Priority;
  /**
   * The requirements in a model's words, if one wrote them.
   */
  requirements: string | null;
  /**
   * What people reported about a fault.
   */
  observations: Fact[];
  /**
   * What the answers decided, as statements. An answer that is an observation, a constraint
   * or a criterion is in that list instead.
   */
  decisions: Fact[];
  /**
   * Each question that was asked, with its answers.
   */
  exchanges: Exchange[];
  /**
   * What people said that answers no question.
   */
  notes: Remark[];
  /**
   * The files that were named. If none was, these are the likely ones, marked as assumed.
   */
  files: Fact[];
  /**
   * Files that must stay as they are.
   */
  files_not_to_touch: Fact[];
  /**
   * Endpoints that were named.
   */
  endpoints: Fact[];
  /**
   * Figures that the work must meet, with their units, such as "under 200ms".
   */
  limits: Fact[];
  /**
   * What was forbidden or ruled out.
   */
  constraints: Fact[];
  /**
   * What must hold when the work is done.
   */
  acceptance_criteria: Fact[];
  /**
   * The project's commands for its tests and lints.
   */
  verify_commands: string[];
  /**
   * What the work needs or waits for.
   */
  dependencies: Fact[];
  /**
   * Tasks, issues and links that were named.
   */
  references: Fact[];
  /**
   * What is assumed in place of the answers that nobody gave.
   */
  assumptions: Fact[];
  /**
   * What is still unsettled: answers that conflict, and required questions with no answer.
   */
  open_points: string[];
  /**
   * What the reader should know first.
   */
  warnings: string[];
  /**
   * Answers that arrived after the conversation had ended.
   */
  addenda: Remark[];
  /**
   * The request with its answers and criteria, to replace a task's description.
   */
  description: string;
  /**
   * The whole brief as Markdown.
   */
  markdown: string;
}
/**
 * A statement in a brief, and where it comes from.
 */
export interface Fact {
  /**
   * The statement.
   */
  text: string;
  /**
   * Whether it was stated, chosen or assumed.
   */
  basis: Basis;
  /**
   * Who said it.
   */
  actor: string | null;
}
/**
 * A question that was asked, and the replies to it.
 */
export interface Exchange {
  /**
   * The question's id.
   */
  id: string;
  /**
   * The question.
   */
  question: string;
  /**
   * The latest answer from each person.
   */
  answers: Fact[];
  /**
   * Replies that their author replaced, or that settle nothing.
   */
  other_replies: Fact[];
  /**
   * Whether another answer or a note settled the question.
   */
  settled_elsewhere: boolean;
}
/**
 * Something that a person said that was not taken as an answer.
 */
export interface Remark {
  /**
   * Their words.
   */
  text: string;
  /**
   * The question that it was meant for.
   */
  question: string | null;
  /**
   * Who said it.
   */
  actor: string | null;
}
/**
 * The requirements that a model writes once a request's questions are answered.
 */
export interface Clarified {
  /**
   * The request's id.
   */
  request_id: string | null;
  /**
   * The request, word for word.
   */
  original_request: string | null;
  /**
   * What is to be done.
   */
  clarified_requirements: string;
  /**
   * Whether the model considers the scope of the work settled.
   */
  scope_confirmed: boolean;
  /**
   * What was asked and answered.
   */
  answered_questions: AnsweredQuestion[];
  /**
   * What is still open.
   */
  remaining_questions: RemainingQuestion[];
  /**
   * The kind of change, in the light of the answers.
   */
  refined_scope: Scope | null;
  /**
   * The parts of the system that will change.
   */
  refined_components: RefinedComponent[];
  /**
   * Whether the model thinks that work can go on. A conversation ignores this, and looks for
   * blocking questions instead.
   */
  ready_for_analysis: boolean;
  /**
   * How soon the work is wanted.
   */
  priority: Priority & string;
  /**
   * Words to search the repository for.
   */
  keywords: string[];
  /**
   * Fields that the model wrote and this record doesn't define, keyed by their path.
   */
  extra: {
    [k: string]: unknown;
  };
}
/**
 * A question that is still open.
 */
export interface RemainingQuestion {
  /**
   * The question.
   */
  question: string;
  /**
   * Whether work can start without the answer.
   */
  priority: QuestionPriority & string;
  /**
   * Why it is still open.
   */
  reason: string | null;
}
/**
 * A part of the system that will change.
 */
export interface RefinedComponent {
  /**
   * Its name.
   */
  name: string;
  /**
   * The files that are likely to change, as paths or patterns.
   */
  files_likely_affected: string[];
}
/**
 * A reply that holds a usable value.
 */
export interface ClarifiedFound {
  /**
   * The reply could be read.
   */
  ok: true;
  /**
   * The record that was read.
   */
  value: Clarified;
  /**
   * Each fault in the reply that was mended to get the value.
   */
  repairs: Problem[];
  /**
   * Doubts about the value that don't make it unusable.
   */
  warnings: Problem[];
  /**
   * A prompt that asks for a better reply, if one is worth asking for.
   */
  retry_prompt: string | null;
}
/**
 * One fault in a model's reply or a record, and where it is.
 */
export interface Problem {
  /**
   * The kind of fault.
   */
  code: ProblemCode;
  /**
   * The field, such as `initial_questions[0].priority`. Empty for the reply as a whole.
   */
  path: string;
  /**
   * What is wrong, in words for a person or a model.
   */
  message: string;
}
/**
 * The requirements that a model writes once a request's questions are answered.
 */
export interface ClarifiedInput {
  /**
   * The request's id.
   */
  request_id?: string | null;
  /**
   * The request, word for word.
   */
  original_request?: string | null;
  /**
   * What is to be done.
   */
  clarified_requirements: string;
  /**
   * Whether the model considers the scope of the work settled.
   */
  scope_confirmed?: boolean;
  /**
   * What was asked and answered.
   */
  answered_questions?: AnsweredQuestionInput[];
  /**
   * What is still open.
   */
  remaining_questions?: RemainingQuestionInput[];
  /**
   * The kind of change, in the light of the answers.
   */
  refined_scope?: Scope | null;
  /**
   * The parts of the system that will change.
   */
  refined_components?: RefinedComponentInput[];
  /**
   * Whether the model thinks that work can go on. A conversation ignores this, and looks for
   * blocking questions instead.
   */
  ready_for_analysis?: boolean;
  /**
   * How soon the work is wanted.
   */
  priority?: Priority & string;
  /**
   * Words to search the repository for.
   */
  keywords?: string[];
  /**
   * Fields that the model wrote and this record doesn't define, keyed by their path.
   */
  extra?: {
    [k: string]: unknown;
  };
}
/**
 * A question that is still open.
 */
export interface RemainingQuestionInput {
  /**
   * The question.
   */
  question: string;
  /**
   * Whether work can start without the answer.
   */
  priority?: QuestionPriority & string;
  /**
   * Why it is still open.
   */
  reason?: string | null;
}
/**
 * A part of the system that will change.
 */
export interface RefinedComponentInput {
  /**
   * Its name.
   */
  name: string;
  /**
   * The files that are likely to change, as paths or patterns.
   */
  files_likely_affected?: string[];
}
/**
 * Settings of a pipeline's `clarify` stage.
 */
export interface ClarifyStage {
  /**
   * False means that nothing is ever asked. Default: true.
   */
  enabled?: boolean | null;
  /**
   * Another name for `max_rounds`.
   */
  max_iterations?: number | null;
  /**
   * The most rounds of questions.
   */
  max_rounds?: number | null;
  /**
   * Whether the `intake` analyst leaves out its second model call when it has nothing to
   * ask. Default: true.
   */
  auto_skip_if_no_blocking_questions?: boolean | null;
  /**
   * How your program should reach the person.
   */
  escalation_mode?: EscalationMode | null;
  /**
   * How long to wait for a person.
   */
  timeout_seconds?: number | null;
}
/**
 * The settings that a team can change. Every field has a default.
 */
export interface Config {
  /**
   * A request whose score is at least this is vague. Default: 0.3.
   */
  threshold?: number;
  /**
   * Words that this team finds vague, and names that it finds specific.
   */
  terms?: Terms;
  /**
   * Rules whose findings never stop a request.
   */
  disabled_rules?: Rule[];
  /**
   * The values of a request's `source`, besides `user`, that stand for people, such as
   * `github`. Their requests are checked.
   */
  human_sources?: string[];
  /**
   * What happens to a request whose prose isn't English. Default: pass.
   */
  on_unjudged?: OnUnjudged & string;
  /**
   * The most questions that are asked at once, from 1 to 8. Default: 5.
   */
  max_questions?: number;
  /**
   * Whether optional questions are asked too. Default: false.
   */
  include_optional?: boolean;
  /**
   * The team's own questions. One with a built-in question's id takes its place.
   */
  questions?: QuestionInput[];
  /**
   * The team's own sets of questions by topic, in the format of the built-in ones.
   */
  question_packs?: QuestionPack[];
  /**
   * The ids of questions never to ask.
   */
  drop_questions?: string[];
  /**
   * Whether only the team's questions are asked. Default: false.
   */
  replace_questions?: boolean;
  /**
   * The most rounds of questions for one request. Default: 3.
   */
  max_rounds?: number;
  /**
   * How long to wait for a person once the questions are delivered. Default: 24 hours.
   */
  timeout_seconds?: number;
  /**
   * Whether work may start when nobody answers a `clarify` conversation in time. Default:
   * proceed, but stop with the `intake` analyst.
   */
  on_timeout?: OnTimeout | null;
  /**
   * How your program should reach the person. It is passed on in each `ask` effect. Default:
   * interactive.
   */
  escalation_mode?: EscalationMode & string;
  /**
   * Whether a finished `clarify` conversation waits for a person to send `resume` before it
   * hands over its result. Default: never.
   */
  pause?: PauseMode & string;
  /**
   * Where the questions of `clarify` come from. Default: builtin.
   */
  analyst?: Analyst & string;
  /**
   * The agents that the `agent` analyst can use.
   */
  agents?: AgentProfileInput[];
  /**
   * The id of the agent to use when a conversation's opening names none.
   */
  default_agent?: string | null;
  /**
   * How long one attempt at a model call may take. Default: 120.
   */
  model_timeout_seconds?: number;
  /**
   * How many attempts a model call gets in all, when its failures are temporary. Default: 3.
   */
  model_attempts?: number;
  /**
   * How many times to ask a model again after a reply that can't be read. Default: 2.
   */
  parse_retries?: number;
  /**
   * What happens when a model still gives no usable reply after the retries. Default:
   * fallback.
   */
  on_model_failure?: OnModelFailure & string;
  /**
   * Settings in the layout of a pipeline's config file. They override the top-level keys of
   * the same name.
   */
  stages?: Stages;
  /**
   * Lists of phrases that people reply with, such as `yes` and `cancel`. Each replaces the
   * built-in list of the same name.
   */
  phrases?: {
    [k: string]: string[];
  };
  /**
   * Sentences that forms say. Each replaces the built-in sentence of the same name.
   */
  messages?: {
    [k: string]: string;
  };
  /**
   * Whether recognisable credentials are replaced with placeholders. Default: true.
   */
  redact?: boolean;
  /**
   * The team's own prompts, and how much text goes into one.
   */
  prompts?: PromptConfig;
}
/**
 * Words and phrases that a team adds to the built-in ones by which requests are judged.
 */
export interface Terms {
  /**
   * Words that sound like a goal but set none, such as "better".
   */
  vague?: string[];
  /**
   * Names that point at exactly one thing in this team, as a file name does.
   */
  specific?: string[];
}
/**
 * A set of questions for one topic, such as payments, or for every request with some aim, such
 * as speed.
 */
export interface QuestionPack {
  /**
   * Its name. A team's pack with a built-in pack's id takes its place.
   */
  id: string;
  /**
   * Words that show that a request is on this topic, unless it mentions them only in
   * passing. A pack with no terms and no examples fits any request.
   */
  terms?: string[];
  /**
   * Short requests on its topic. A request in similar words fits too.
   */
  examples?: string[];
  /**
   * The aims that its questions fit. Default: all.
   */
  aims?: Aim[];
  /**
   * Its questions, most important first.
   */
  questions: PackQuestion[];
}
/**
 * A question, and when to ask it.
 */
export interface PackQuestion {
  /**
   * The question's id. Entries that share an id are wordings of one question, and the first
   * that fits the request is asked.
   */
  id: string;
  /**
   * The question. It may hold placeholders that are filled from the request, such as
   * `{subject}`. Of the alternatives in `[with {subject}|without]`, the first whose
   * placeholders can be filled is used.
   */
  text: string;
  /**
   * A label of at most 12 characters.
   */
  header?: string;
  /**
   * Why the answer matters.
   */
  why?: string;
  /**
   * Which kind of missing information the answer supplies.
   */
  gap?: Gap | null;
  /**
   * How much depends on the answer.
   */
  importance?: Importance & string;
  /**
   * How to present it. Default: `radio` with options, else `text`.
   */
  type?: QuestionType | null;
  /**
   * Suggested answers.
   */
  options?: ChoiceInput[];
  /**
   * What the brief assumes when nobody answers. It may hold the same placeholders as `text`.
   */
  assumption?: string | null;
  /**
   * The aims that it fits. Default: those of the pack.
   */
  aims?: Aim[];
  /**
   * It is asked only if the request has one of these words or `$signals`.
   */
  when?: string[];
  /**
   * It is not asked if the request has one of these words or `$signals`.
   */
  unless?: string[];
  /**
   * The role of the project's libraries that bear on this question, such as `payments`. It
   * may also be `framework` or `language`.
   */
  role?: string | null;
  /**
   * What becomes of the question when the project has a library with that role.
   */
  if_used?: IfUsed & string;
}
/**
 * The part of a pipeline's stages that concerns Clarigate.
 */
export interface Stages {
  /**
   * The stage that Clarigate runs.
   */
  clarify?: ClarifyStage;
}
/**
 * A team's own prompts. A template holds placeholders such as `{{request}}`. A format is plain
 * text that tells the model how to lay out its reply.
 */
export interface PromptConfig {
  /**
   * The template that asks for an intake record.
   */
  intake?: string | null;
  /**
   * The template that asks for clarified requirements.
   */
  clarify?: string | null;
  /**
   * The template that asks for 5 Whys.
   */
  whys?: string | null;
  /**
   * The template that asks an exploring agent for its outcome.
   */
  outcome?: string | null;
  /**
   * The template with which the `auto` analyst asks for questions.
   */
  questions?: string | null;
  /**
   * The template with which the `auto` analyst asks for a brief's title and criteria.
   */
  draft?: string | null;
  /**
   * The template that asks for the values of a form.
   */
  form?: string | null;
  /**
   * The template that asks again after a bad reply.
   */
  retry?: string | null;
  /**
   * What `{{format}}` stands for when an intake record is asked for.
   */
  intake_format?: string | null;
  /**
   * What `{{format}}` stands for when clarified requirements are asked for.
   */
  clarify_format?: string | null;
  /**
   * What `{{format}}` stands for when 5 Whys are asked for.
   */
  whys_format?: string | null;
  /**
   * What `{{format}}` stands for when an exploring agent's outcome is asked for.
   */
  outcome_format?: string | null;
  /**
   * What `{{format}}` stands for when the `auto` analyst asks for questions.
   */
  questions_format?: string | null;
  /**
   * What `{{format}}` stands for when the `auto` analyst asks for a title and criteria.
   */
  draft_format?: string | null;
  /**
   * The most characters that are filled in at one placeholder. It must be at least 200.
   * Default: 12,000.
   */
  max_chars?: number;
}
/**
 * How many rounds of questions and how many retries a conversation has had.
 */
export interface Counts {
  /**
   * Rounds of questions.
   */
  rounds: number;
  /**
   * Model calls that were repeated because the reply was unreadable or had too few whys.
   */
  parse_retries: number;
  /**
   * Model calls that were repeated because they failed or timed out.
   */
  transport_retries: number;
  /**
   * How many of a person's replies in a row settled nothing. The JavaScript and Python
   * drivers stop asking at three.
   */
  fruitless_replies: number;
}
/**
 * A part of the system that a request seems to touch.
 */
export interface DetectedComponent {
  /**
   * Its name.
   */
  name: string;
  /**
   * How sure the model is, from 0 to 1.
   */
  confidence: number | null;
}
/**
 * A part of the system that a request seems to touch.
 */
export interface DetectedComponentInput {
  /**
   * Its name.
   */
  name: string;
  /**
   * How sure the model is, from 0 to 1.
   */
  confidence?: number | null;
}
/**
 * What to send to a model.
 */
export interface Prompt {
  /**
   * The prompt, to be sent as the user's message.
   */
  text: string;
  /**
   * A JSON Schema for the reply, in a form that providers' structured output accepts.
   */
  schema: {
    [k: string]: unknown;
  };
}
/**
 * A plain-text email.
 */
export interface Email {
  /**
   * The subject line. It holds a code by which `route_reply` finds the conversation that a
   * reply belongs to.
   */
  subject: string;
  /**
   * The body.
   */
  text: string;
}
/**
 * The files, limits and other facts that a text names. Each list keeps the text's own words
 * and order, without repeats.
 */
export interface Facts {
  /**
   * File paths, apart from those that are ruled out or not to be touched.
   */
  files: string[];
  /**
   * Files that must stay as they are.
   */
  files_not_to_touch: string[];
  /**
   * HTTP endpoints.
   */
  endpoints: string[];
  /**
   * Figures with their units, such as "under 200ms".
   */
  limits: string[];
  /**
   * What is forbidden or ruled out.
   */
  constraints: string[];
  /**
   * What the work needs or waits for.
   */
  dependencies: string[];
  /**
   * Tasks, issues and links.
   */
  references: string[];
  /**
   * What must hold when the work is done.
   */
  acceptance_criteria: string[];
}
/**
 * A set of values to collect over chat. They are handed over only once a person has approved
 * their summary.
 */
export interface Form {
  /**
   * What is being set up, as people would call it.
   */
  name: string;
  /**
   * From this turn on, all the missing values are asked for at once. Default: 4.
   */
  max_turns?: number;
  /**
   * After this many replies in a row that give no value, the form ends as `unresolved`.
   * Default: 4.
   */
  max_failures?: number;
  /**
   * Examples of messages that ask for this form.
   */
  triggers?: string[];
  /**
   * Who may approve, besides the person who started it.
   */
  approvers?: string[];
  /**
   * The values, in the order in which they are asked for and shown.
   */
  slots: Slot[];
}
/**
 * One value of a form.
 */
export interface Slot {
  /**
   * Its key in the approved values.
   */
  name: string;
  /**
   * The kind of value that it holds. Default: text.
   */
  type?: SlotType & string;
  /**
   * What people see and may type in place of the name.
   */
  label?: string | null;
  /**
   * The question that asks for this value.
   */
  ask?: string | null;
  /**
   * Slots with the same group number are asked for in one turn, the lowest number first.
   * Slots with no group come last.
   */
  group?: number | null;
  /**
   * Whether it holds several values.
   */
  list?: boolean;
  /**
   * Whether it is never asked for, and only filled when the person volunteers a value.
   */
  optional?: boolean;
  /**
   * The values that a slot of type `choice` accepts.
   */
  options?: string[];
  /**
   * A regular expression that each value must match as a whole.
   */
  pattern?: string | null;
  /**
   * Its value until the person gives another. A slot with a default is not asked for.
   */
  default?: {
    [k: string]: unknown;
  };
}
/**
 * A question in an intake record.
 */
export interface InitialQuestion {
  /**
   * The question.
   */
  question: string;
  /**
   * Whether work can start without the answer.
   */
  priority: QuestionPriority & string;
  /**
   * Why it is asked.
   */
  context: string | null;
  /**
   * Suggested answers.
   */
  options?: Choice[];
}
/**
 * A question in an intake record.
 */
export interface InitialQuestionInput {
  /**
   * The question.
   */
  question: string;
  /**
   * Whether work can start without the answer.
   */
  priority?: QuestionPriority & string;
  /**
   * Why it is asked.
   */
  context?: string | null;
  /**
   * Suggested answers.
   */
  options?: ChoiceInput[];
}
/**
 * A model's first reading of a request: what kind of change it is, and what to ask about it.
 */
export interface Intake {
  /**
   * The request's id.
   */
  request_id: string;
  /**
   * The request, word for word.
   */
  original_request: string | null;
  /**
   * The kind of change.
   */
  detected_scope: Scope;
  /**
   * How soon the work is wanted.
   */
  priority: Priority & string;
  /**
   * How sure the model is, from 0 to 1.
   */
  confidence: number | null;
  /**
   * What the model would ask.
   */
  initial_questions: InitialQuestion[];
  /**
   * The parts of the system that the request touches.
   */
  detected_components: DetectedComponent[];
  /**
   * Words to search the repository for.
   */
  keywords: string[];
  /**
   * How much work it looks like.
   */
  estimated_complexity: Complexity | null;
  /**
   * Fields that the model wrote and this record doesn't define, keyed by their path.
   */
  extra: {
    [k: string]: unknown;
  };
}
/**
 * A reply that holds a usable value.
 */
export interface IntakeFound {
  /**
   * The reply could be read.
   */
  ok: true;
  /**
   * The record that was read.
   */
  value: Intake;
  /**
   * Each fault in the reply that was mended to get the value.
   */
  repairs: Problem[];
  /**
   * Doubts about the value that don't make it unusable.
   */
  warnings: Problem[];
  /**
   * A prompt that asks for a better reply, if one is worth asking for.
   */
  retry_prompt: string | null;
}
/**
 * A model's first reading of a request: what kind of change it is, and what to ask about it.
 */
export interface IntakeInput {
  /**
   * The request's id.
   */
  request_id: string;
  /**
   * The request, word for word.
   */
  original_request?: string | null;
  /**
   * The kind of change.
   */
  detected_scope: Scope;
  /**
   * How soon the work is wanted.
   */
  priority?: Priority & string;
  /**
   * How sure the model is, from 0 to 1.
   */
  confidence?: number | null;
  /**
   * What the model would ask.
   */
  initial_questions?: InitialQuestionInput[];
  /**
   * The parts of the system that the request touches.
   */
  detected_components?: DetectedComponentInput[];
  /**
   * Words to search the repository for.
   */
  keywords?: string[];
  /**
   * How much work it looks like.
   */
  estimated_complexity?: Complexity | null;
  /**
   * Fields that the model wrote and this record doesn't define, keyed by their path.
   */
  extra?: {
    [k: string]: unknown;
  };
}
/**
 * A library or service that a project uses.
 */
export interface Library {
  /**
   * The name that people know it by, such as `Stripe`.
   */
  name: string;
  /**
   * What it is there for, such as `auth`, `payments`, `database`, `ui` or `tests`.
   */
  role: string;
}
/**
 * What a conversation starts from: the request, and anything else that is already known.
 */
export interface Opening {
  /**
   * The request, or its description when there is a title. `body` is read as another name for it.
   */
  text: string;
  /**
   * The request's title, which is judged together with the text.
   */
  title?: string | null;
  /**
   * Who wrote it. A source other than `user` or one of the config's `human_sources` bypasses
   * the check, so that agents can't loop on their own tasks.
   */
  source?: string | null;
  /**
   * Whether to check the request whatever its `source`.
   */
  force?: boolean;
  /**
   * Whether to give questions even for a clear request. The verdict doesn't change.
   */
  always_ask?: boolean;
  /**
   * Whether there is an earlier conversation that the request may refer to.
   */
  follow_up?: boolean;
  /**
   * Names of the files and pictures that came with the request.
   */
  attachments?: string[];
  /**
   * The paths of the repository's files.
   */
  paths?: string[];
  /**
   * The repository's languages, libraries and commands, from `read_project`.
   */
  project?: ProjectInput | null;
  /**
   * The person who made the request.
   */
  requester?: string | null;
  /**
   * The state of a finished `clarify` conversation to continue from. Its answers and its
   * count of rounds carry over.
   */
  previous?: State | null;
  /**
   * Where the questions come from, in place of the config's choice.
   */
  analyst?: Analyst | null;
  /**
   * What a model should know about the project.
   */
  context?: string | null;
  /**
   * Answers given up front, by question id or text, or by slot name.
   */
  answers?: {
    [k: string]: Answer;
  };
  /**
   * Free text given up front, in place of answers.
   */
  feedback?: string | null;
  /**
   * The id of the config's agent profile that the `agent` analyst should use.
   */
  agent?: string | null;
  /**
   * The path of the repository for the agent to explore.
   */
  repository?: string | null;
  /**
   * What the sender filed the request as. Only the `whys` flow reads it.
   */
  declared_type?: Classification | null;
  /**
   * Whether a form may call a model to read a message that its rules can't place.
   */
  use_model?: boolean;
}
/**
 * A repository's languages, libraries and commands, as `read_project` finds them. Each list
 * has its main entries first.
 */
export interface ProjectInput {
  /**
   * The languages of its source files.
   */
  languages?: string[];
  /**
   * The frameworks that it is built on.
   */
  frameworks?: string[];
  /**
   * The libraries and services that it uses.
   */
  libraries?: Library[];
  /**
   * Shell commands that run its tests, from its root.
   */
  test_commands?: string[];
  /**
   * Shell commands that check its style and types, from its root.
   */
  lint_commands?: string[];
  /**
   * The paths of the files that tell an agent or a contributor how to work on it.
   */
  rule_files?: string[];
  /**
   * The project's own description of itself, in a sentence or two.
   */
  summary?: string | null;
}
/**
 * A whole conversation as plain JSON. Store all of it, and keep it on the server. The fields that aren't listed here are private.
 */
export interface State {
  /**
   * The format's version.
   */
  version: number;
  /**
   * The conversation's id.
   */
  id: string;
  /**
   * A number that grows with every change.
   */
  revision: number;
}
/**
 * The result of a finished conversation. Check `proceed` before you act on it.
 */
export interface Outcome {
  /**
   * How it ended.
   */
  type: OutcomeType;
  /**
   * Whether work may start.
   */
  proceed: boolean;
  /**
   * A key that is the same each time this outcome is handed over, so that you can act on it
   * only once.
   */
  idempotency_key: string;
  /**
   * The request's full text. For a form, this is the form's name instead.
   */
  request: string;
  /**
   * What its reader should know first.
   */
  warnings: string[];
  /**
   * Why nothing judged the request, if it went through unchecked.
   */
  unjudged: string | null;
  /**
   * The brief to hand to the coding agent. A form has none.
   */
  brief: Brief | null;
  /**
   * The intake record, if the `intake` analyst wrote one.
   */
  intake: Intake | null;
  /**
   * The requirements, as far as they were clarified.
   */
  clarified: Clarified | null;
  /**
   * What the `agent` analyst concluded.
   */
  agent: AgentOutcome | null;
  /**
   * The analysis of the `whys` flow.
   */
  whys: Whys | null;
  /**
   * The 5 Whys analysis as a Markdown backlog item, if work may start.
   */
  backlog_item: string | null;
  /**
   * A form's values exactly as they were shown, if they were approved.
   */
  values: {
    [k: string]: unknown;
  } | null;
}
/**
 * A 5 Whys analysis: a chain of "why?" questions that traces a request back to the need behind
 * it. A model may leave out any part.
 */
export interface Whys {
  /**
   * One line that names the work.
   */
  title: string | null;
  /**
   * What kind of request it is, according to the model. If the model doesn't say, it is the
   * sender's `declared_type`.
   */
  classification: Classification | null;
  /**
   * Why the model classified it so.
   */
  classification_reason: string | null;
  /**
   * How clear the model found the request, from 1 (unclear) to 5 (clear).
   */
  clarity: number | null;
  /**
   * The links of the chain, in order. Repeats and unfilled placeholders are left out.
   */
  whys: Why[];
  /**
   * The need that the chain ends in.
   */
  root_need: string | null;
  /**
   * What should be done.
   */
  description: string | null;
}
/**
 * One link in a chain of 5 Whys. It has a question, an answer or both.
 */
export interface Why {
  /**
   * What was asked.
   */
  question: string | null;
  /**
   * The cause that was found.
   */
  answer: string | null;
}
/**
 * A reply that holds a usable value.
 */
export interface OutcomeFound {
  /**
   * The reply could be read.
   */
  ok: true;
  /**
   * The record that was read.
   */
  value: AgentOutcome;
  /**
   * Each fault in the reply that was mended to get the value.
   */
  repairs: Problem[];
  /**
   * Doubts about the value that don't make it unusable.
   */
  warnings: Problem[];
  /**
   * A prompt that asks for a better reply, if one is worth asking for.
   */
  retry_prompt: string | null;
}
/**
 * What is wrong with a reply, and a prompt that asks the model to put it right.
 */
export interface ParseFailure {
  /**
   * The reply could not be read.
   */
  ok: false;
  /**
   * What is wrong with the reply, and where.
   */
  problems: Problem[];
  /**
   * A prompt that asks for a better reply.
   */
  retry_prompt: string;
}
/**
 * A reply that holds a usable value.
 */
export interface WhysFound {
  /**
   * The reply could be read.
   */
  ok: true;
  /**
   * The record that was read.
   */
  value: Whys;
  /**
   * Each fault in the reply that was mended to get the value.
   */
  repairs: Problem[];
  /**
   * Doubts about the value that don't make it unusable.
   */
  warnings: Problem[];
  /**
   * A prompt that asks for a better reply, if one is worth asking for.
   */
  retry_prompt: string | null;
}
/**
 * Why a conversation waits for a person's decision, and what it has so far.
 */
export interface Pause {
  /**
   * What it waits for.
   */
  reason: PauseReason;
  /**
   * The result so far. Its `proceed` is false.
   */
  result: Outcome;
}
/**
 * A repository's languages, libraries and commands, as `read_project` finds them. Each list
 * has its main entries first.
 */
export interface Project {
  /**
   * The languages of its source files.
   */
  languages: string[];
  /**
   * The frameworks that it is built on.
   */
  frameworks: string[];
  /**
   * The libraries and services that it uses.
   */
  libraries: Library[];
  /**
   * Shell commands that run its tests, from its root.
   */
  test_commands: string[];
  /**
   * Shell commands that check its style and types, from its root.
   */
  lint_commands: string[];
  /**
   * The paths of the files that tell an agent or a contributor how to work on it.
   */
  rule_files: string[];
  /**
   * The project's own description of itself, in a sentence or two.
   */
  summary: string | null;
}
/**
 * A question and what the person said to it.
 */
export interface PromptAnswer {
  /**
   * The question as it was asked.
   */
  question: string;
  /**
   * The answer.
   */
  answer: string;
}
/**
 * The request and its context, from which a prompt is written. A prompt uses only the fields
 * that its template has a placeholder for.
 */
export interface PromptInput {
  /**
   * What somebody wants done.
   */
  request: string;
  /**
   * The request's id.
   */
  request_id?: string | null;
  /**
   * What the model should know about the project.
   */
  context?: string | null;
  /**
   * What the sender filed the request as.
   */
  declared_type?: Classification | null;
  /**
   * The intake record that clarified requirements build on.
   */
  intake?: IntakeInput | null;
  /**
   * The answers so far.
   */
  answers?: PromptAnswer[];
  /**
   * The person's feedback, or what an exploring agent should ask about.
   */
  guidance?: string | null;
  /**
   * Questions that must not be asked again.
   */
  existing_questions?: string[];
  /**
   * What `assess` found wrong with the request.
   */
  findings?: string[];
}
/**
 * A text with its credentials replaced, and a list of what was replaced.
 */
export interface Redaction {
  /**
   * The text, with a placeholder for each credential.
   */
  text: string;
  /**
   * What was taken out, in order and without repeats.
   */
  secrets: Secret[];
}
/**
 * A credential that was taken out. Its value is kept nowhere.
 */
export interface Secret {
  /**
   * What it looked like.
   */
  kind: SecretKind;
  /**
   * What stands in its place, such as `[REDACTED_TOKEN_1]`.
   */
  placeholder: string;
}
/**
 * A model's reply, and what you know about the call that produced it.
 */
export interface Reply {
  /**
   * The text that the model wrote.
   */
  reply: string;
  /**
   * The request that the reply is about. It replaces any copy that the model wrote, and a
   * retry prompt repeats it.
   */
  request?: string | null;
  /**
   * The request's id. It replaces any id that the model wrote.
   */
  request_id?: string | null;
  /**
   * Why the model stopped: a `StopReason`, or the provider's own name for one, such as
   * `end_turn`. Without it, a reply that was cut off is harder to detect.
   */
  stop?: string | null;
  /**
   * Whether to refuse a reply that would need a repair.
   */
  strict?: boolean;
  /**
   * The type that the sender declared, used when a 5 Whys reply has no classification.
   */
  declared_type?: Classification | null;
}
/**
 * What somebody wants done, and what is known about where it came from.
 */
export interface Request {
  /**
   * The request, or its description when there is a title. `body` is read as another name for it.
   */
  text: string;
  /**
   * The request's title, which is judged together with the text.
   */
  title?: string | null;
  /**
   * Who wrote it. A source other than `user` or one of the config's `human_sources` bypasses
   * the check, so that agents can't loop on their own tasks.
   */
  source?: string | null;
  /**
   * Whether to check the request whatever its `source`.
   */
  force?: boolean;
  /**
   * Whether to give questions even for a clear request. The verdict doesn't change.
   */
  always_ask?: boolean;
  /**
   * Whether there is an earlier conversation that the request may refer to.
   */
  follow_up?: boolean;
  /**
   * Names of the files and pictures that came with the request.
   */
  attachments?: string[];
  /**
   * The paths of the repository's files.
   */
  paths?: string[];
  /**
   * The repository's languages, libraries and commands, from `read_project`.
   */
  project?: ProjectInput | null;
}
/**
 * The arguments of one call of Slack's `chat.postMessage`. Add the channel and the thread
 * yourself.
 */
export interface SlackMessage {
  /**
   * The text that Slack shows in notifications. It is already escaped.
   */
  text: string;
  /**
   * The message as Block Kit blocks. Each button's `action_id` starts with `clarigate`. When
   * one is pressed, pass its `value` to `route_reply`.
   */
  blocks: {
    [k: string]: unknown;
  }[];
}
/**
 * What `start` and `advance` return: the conversation's new state, where it stands, and what
 * your program must do next.
 */
export interface Step {
  /**
   * The whole conversation. Store it, and pass it to the next call.
   */
  state: State;
  /**
   * What the conversation is waiting for.
   */
  status: Status;
  /**
   * What to show on a progress display.
   */
  phase: Phase | null;
  /**
   * When to send a `tick`, in milliseconds since the epoch.
   */
  deadline: number | null;
  /**
   * What the person was last told.
   */
  message: string | null;
  /**
   * The id of the effect that carried `message`. Use it as the `in_reply_to` of the person's
   * reply.
   */
  reply_to: string | null;
  /**
   * The questions that are still open.
   */
  questions: Question[];
  /**
   * The answers so far, by question id or slot name.
   */
  values: {
    [k: string]: unknown;
  };
  /**
   * If the conversation is paused: why, and the result so far.
   */
  pause: Pause | null;
  /**
   * The model's latest reply, if it could not be read.
   */
  raw_reply: string | null;
  /**
   * Rounds and retries so far.
   */
  counts: Counts;
  /**
   * The result, once the status is `done`.
   */
  outcome: Outcome | null;
  /**
   * The one thing that your program must do now. Later steps repeat it until an event
   * reports that it was done.
   */
  effect: Effect | null;
  /**
   * Whether the event was applied.
   */
  disposition: Disposition;
  /**
   * Why the event was stale or refused.
   */
  reason: string | null;
  /**
   * The entries that this step adds to the audit trail. Append them to the earlier ones.
   */
  audit: AuditEntry[];
}
/**
 * A button under a Telegram message.
 */
export interface TelegramButton {
  /**
   * Its label.
   */
  text: string;
  /**
   * Pass this to `route_reply` when it is pressed.
   */
  callback_data: string;
}
/**
 * The buttons under a Telegram message.
 */
export interface TelegramKeyboard {
  /**
   * Rows of buttons.
   */
  inline_keyboard: TelegramButton[][];
}
/**
 * The arguments of one call of Telegram's `sendMessage`. Add the chat yourself.
 */
export interface TelegramMessage {
  /**
   * The message as plain text. Send it with no `parse_mode`.
   */
  text: string;
  /**
   * Its buttons.
   */
  reply_markup: TelegramKeyboard;
}
/**
 * A model's call of a tool, with what your program adds to it.
 */
export interface ToolCall {
  /**
   * The tool's name.
   */
  name: string;
  /**
   * The arguments that the model gave.
   */
  arguments: {
    [k: string]: unknown;
  };
  /**
   * The stored conversation that the argument `id` names, if you have one.
   */
  state?: State | null;
  /**
   * The id to give a conversation that this call starts.
   */
  new_id: string;
  /**
   * The present time, in milliseconds since the epoch.
   */
  now: number;
  /**
   * The paths of the repository's files.
   */
  paths?: string[];
  /**
   * The repository's languages, libraries and commands, from `read_project`.
   */
  project?: ProjectInput | null;
}
/**
 * The description of a tool that is given to a model.
 */
export interface ToolDefinition {
  /**
   * The name by which the model calls it.
   */
  name: string;
  /**
   * What it does, and when to call it.
   */
  description: string;
  /**
   * The JSON Schema of its arguments.
   */
  input_schema: {
    [k: string]: unknown;
  };
}
/**
 * The result of running a model's tool call.
 */
export interface ToolReply {
  /**
   * What to tell the model.
   */
  result: {
    [k: string]: unknown;
  };
  /**
   * The conversation's new step, whose state you should store. There is none if the call
   * only checked a request.
   */
  step: Step | null;
}
/**
 * The faults that were found in a record.
 */
export interface Validation {
  /**
   * Faults that make the record unusable.
   */
  errors: Problem[];
  /**
   * Doubts that leave the record usable.
   */
  warnings: Problem[];
}
/**
 * The part of a conversation that is safe to send to a client.
 */
export interface View {
  /**
   * The conversation's id.
   */
  id: string;
  /**
   * A number that grows with every change to the conversation.
   */
  revision: number;
  /**
   * Which kind of conversation it is.
   */
  flow: FlowName;
  /**
   * The request's title.
   */
  title: string | null;
  /**
   * The request's text.
   */
  request: string;
  /**
   * When it began, in milliseconds since the epoch.
   */
  started_at: number;
  /**
   * The name of the agent that explores the repository.
   */
  agent_name: string | null;
  /**
   * What the conversation is waiting for.
   */
  status: Status;
  /**
   * What to show on a progress display.
   */
  phase: Phase | null;
  /**
   * When to send a `tick`, in milliseconds since the epoch.
   */
  deadline: number | null;
  /**
   * What the person was last told.
   */
  message: string | null;
  /**
   * The id of the effect that carried `message`. Use it as the `in_reply_to` of the person's
   * reply.
   */
  reply_to: string | null;
  /**
   * The questions that are still open.
   */
  questions: Question[];
  /**
   * The answers so far, by question id or slot name.
   */
  values: {
    [k: string]: unknown;
  };
  /**
   * If the conversation is paused: why, and the result so far.
   */
  pause: Pause | null;
  /**
   * The model's latest reply, if it could not be read.
   */
  raw_reply: string | null;
  /**
   * Rounds and retries so far.
   */
  counts: Counts;
  /**
   * The result, once the status is `done`.
   */
  outcome: Outcome | null;
}
/**
 * One link in a chain of 5 Whys. It has a question, an answer or both.
 */
export interface WhyInput {
  /**
   * What was asked.
   */
  question?: string | null;
  /**
   * The cause that was found.
   */
  answer?: string | null;
}
/**
 * A 5 Whys analysis: a chain of "why?" questions that traces a request back to the need behind
 * it. A model may leave out any part.
 */
export interface WhysInput {
  /**
   * One line that names the work.
   */
  title?: string | null;
  /**
   * What kind of request it is, according to the model. If the model doesn't say, it is the
   * sender's `declared_type`.
   */
  classification?: Classification | null;
  /**
   * Why the model classified it so.
   */
  classification_reason?: string | null;
  /**
   * How clear the model found the request, from 1 (unclear) to 5 (clear).
   */
  clarity?: number | null;
  /**
   * The links of the chain, in order. Repeats and unfilled placeholders are left out.
   */
  whys?: WhyInput[];
  /**
   * The need that the chain ends in.
   */
  root_need?: string | null;
  /**
   * What should be done.
   */
  description?: string | null;
}
