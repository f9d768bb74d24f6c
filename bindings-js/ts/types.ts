// Generated from the Rust types by `./dev generate`. Do not edit.

/**
 * The transitions that are recorded.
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
 * Whether to start or to ask.
 */
export type AgentVerdict = "SKIP_CLARIFICATION" | "QUESTIONS_FOR_USER";
/**
 * What a request leaves out.
 */
export type Gap =
  "reference" | "target" | "outcome" | "symptom" | "measure" | "choice" | "boundary";
/**
 * How much depends on an answer.
 */
export type Importance = "required" | "important" | "optional";
/**
 * How to present a question.
 */
export type QuestionType = "text" | "radio" | "checkbox";
/**
 * What a request wants done to its subject.
 */
export type Aim = "add" | "fix" | "speed" | "improve" | "tidy" | "test" | "document" | "change";
/**
 * Where the questions of `clarify` come from.
 */
export type Analyst = "builtin" | "intake" | "agent";
/**
 * Free text, or options by label, number or letter.
 */
export type Answer = string | string[];
/**
 * The things that a model is asked to write.
 */
export type Artifact = "intake" | "clarify" | "whys" | "outcome";
/**
 * What a request asks for.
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
 */
export type Priority = "low" | "medium" | "high" | "critical";
/**
 * The rules that produce findings.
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
  | "too_little_detail";
/**
 * The two strings of a request.
 */
export type Field = "title" | "text";
/**
 * The ways in which a conversation ends.
 */
export type OutcomeType =
  "ready" | "approved" | "skipped" | "timed_out" | "unresolved" | "cancelled" | "failed";
/**
 * Where a fact comes from.
 */
export type Basis = "stated" | "chosen" | "assumed";
/**
 * What came back from a channel.
 */
export type ChannelReply =
  | {
      type: "text";
      /**
       * What they wrote.
       */
      text: string;
    }
  | {
      type: "button";
      /**
       * Telegram's `callback_data`, or Slack's `value`.
       */
      data: string;
    }
  | {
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
      type: "ask_user_question";
      /**
       * Its `answers`, by question text.
       */
      answers?: {
        [k: string]: string;
      };
      /**
       * Its `response`, when the person wrote freely instead.
       */
      response?: string | null;
      /**
       * Its `annotations`, by question text.
       */
      annotations?: {
        [k: string]: AskUserAnnotation;
      };
      /**
       * Set when the tool gave up waiting. What was picked by then decides nothing.
       */
      afkTimeoutMs?: number | null;
      /**
       * Its copy of the questions, which is not read.
       */
      questions?: AskUserQuestion[];
    };
/**
 * Whether work can start without a question's answer.
 */
export type QuestionPriority = "blocking" | "optional";
/**
 * The kind of change that a record describes.
 */
export type Scope =
  "bug_fix" | "feature_addition" | "refactoring" | "documentation" | "testing" | "unclear";
/**
 * The kinds of fault in a reply.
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
 * How a host reaches the person.
 */
export type EscalationMode = "interactive" | "file" | "webhook";
/**
 * What kind of backlog item a request is.
 */
export type Classification = "defect" | "feature" | "question";
/**
 * How much work a request looks like.
 */
export type Complexity = "low" | "medium" | "high";
/**
 * What happens to a request that can't be judged.
 */
export type OnUnjudged = "pass" | "ask";
/**
 * Whether work may start when nobody answers in time.
 */
export type OnTimeout = "proceed" | "stop";
/**
 * Whether a finished `clarify` waits for `resume`.
 */
export type PauseMode = "never" | "auto";
/**
 * What happens when the model stays unusable.
 */
export type OnModelFailure = "fallback" | "wait";
/**
 * What became of an event.
 */
export type Disposition = "applied" | "duplicate" | "stale" | "late" | "refused";
/**
 * A job for the host, to be done at least once.
 */
export type Effect = {
  /**
   * The idempotency key, and the `in_reply_to` of the event that reports it.
   */
  id: string;
} & (
  | {
      type: "ask";
      /**
       * Why the questions are asked.
       */
      message: string;
      /**
       * Most important first.
       */
      questions: Question[];
      /**
       * How the config says to reach the person.
       */
      escalation_mode: EscalationMode;
    }
  | {
      type: "call_model";
      /**
       * What the model is to write; none for a form's values.
       */
      artifact: Artifact | null;
      /**
       * The text, and the schema for providers that take one.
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
       * The path of the repository that it explores.
       */
      repository: string | null;
    }
  | {
      type: "confirm";
      /**
       * The summary, as plain text.
       */
      message: string;
    }
  | {
      type: "notify";
      /**
       * What to say.
       */
      message: string;
    }
  | {
      type: "hand_over";
    }
);
/**
 * The stable cause of an [`Error`].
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
 * Something that happened.
 */
export type Event = {
  /**
   * Makes a redelivery harmless: a second event with this id is a duplicate.
   */
  id?: string | null;
  /**
   * Who caused it.
   */
  actor?: string | null;
  /**
   * The id of the effect that it responds to.
   */
  in_reply_to?: string | null;
} & (
  | {
      type: "answers";
      /**
       * Answers by question id.
       */
      answers: {
        [k: string]: Answer;
      };
    }
  | {
      type: "message";
      /**
       * What they wrote.
       */
      text: string;
    }
  | {
      type: "skip";
    }
  | {
      type: "cancel";
    }
  | {
      type: "edit_questions";
      /**
       * The questions to ask from now on.
       */
      questions: QuestionInput[];
    }
  | {
      type: "retry";
      /**
       * What it should do differently.
       */
      guidance?: string | null;
      /**
       * Whether the open questions stay. Default: true.
       */
      keep_questions?: boolean | null;
    }
  | {
      type: "resume";
    }
  | {
      type: "approve";
    }
  | {
      type: "model_reply";
      /**
       * What it wrote.
       */
      text: string;
      /**
       * Why it stopped, by the provider's own name.
       */
      stop?: string | null;
    }
  | {
      type: "model_failure";
      /**
       * The cause.
       */
      error: string;
      /**
       * The HTTP status, which tells whether the failure may pass.
       */
      status?: number | null;
      /**
       * Whether it may pass, when the host knows better than the status.
       */
      transient?: boolean | null;
      /**
       * How long the provider says to wait.
       */
      retry_after_ms?: number | null;
    }
  | {
      type: "delivered";
    }
  | {
      type: "delivery_failed";
      /**
       * The cause, for the audit trail.
       */
      error?: string | null;
    }
  | {
      type: "tick";
    }
);
/**
 * Which conversation to hold.
 */
export type Flow =
  | "clarify"
  | "whys"
  | {
      form: FormSource;
    };
/**
 * A form, as an object or as YAML text.
 */
export type FormSource = Form | string;
/**
 * What a slot holds.
 */
export type SlotType = "text" | "slug" | "choice" | "number" | "boolean";
/**
 * The kinds of conversation.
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
 */
export type PauseReason = "review" | "model_failure";
/**
 * What is going on.
 */
export type Phase = "exploring" | "generating_questions" | "waiting" | "refining";
/**
 * What a credential looks like.
 */
export type SecretKind =
  "api_key" | "token" | "jwt" | "private_key" | "password" | "webhook" | "secret";
/**
 * What to do with a reply.
 */
export type Routing =
  | {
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
      type: "ask_which";
      /**
       * It lists them with their codes.
       */
      message: string;
    }
  | {
      type: "stale";
      /**
       * What to tell the person.
       */
      message: string;
    };
/**
 * What a conversation is waiting for.
 */
export type Status = "calling_model" | "asking" | "confirming" | "backing_off" | "paused" | "done";
/**
 * Why a model stopped writing.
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
   * Such as `PreToolUse`.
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
   * Such as `PreToolUse`.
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
 * An agent's verdict on a request.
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
   * Answers bind to this. The same request gets the same ids.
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
   * What the answer supplies.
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
   * Whether to offer a box beside the options. A free answer is accepted either way.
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
 * An agent's verdict on a request.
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
   * Answers bind to this. The same request gets the same ids.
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
   * What the answer supplies.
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
   * Whether to offer a box beside the options. A free answer is accepted either way.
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
 * An agent that the host can run.
 */
export interface AgentProfile {
  /**
   * What `agent` and `default_agent` refer to.
   */
  id: string;
  /**
   * Shown to people.
   */
  name: string;
  /**
   * Only a `planning` agent is chosen unasked. Default: planning.
   */
  type: string;
  /**
   * An inactive agent is never chosen. Default: true.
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
   * Default: `dontAsk`, which denies whatever `tools` doesn't allow.
   */
  permission_mode: string;
  /**
   * Names, or patterns such as `Bash(git log:*)`. Default: the read-only Read, Grep and Glob.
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
 * An agent that the host can run.
 */
export interface AgentProfileInput {
  /**
   * What `agent` and `default_agent` refer to.
   */
  id: string;
  /**
   * Shown to people.
   */
  name: string;
  /**
   * Only a `planning` agent is chosen unasked. Default: planning.
   */
  type?: string;
  /**
   * An inactive agent is never chosen. Default: true.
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
   * Default: `dontAsk`, which denies whatever `tools` doesn't allow.
   */
  permission_mode?: string;
  /**
   * Names, or patterns such as `Bash(git log:*)`. Default: the read-only Read, Grep and Glob.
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
export interface Answers {
  [k: string]: Answer;
}
/**
 * What the tool reports beside an answer.
 */
export interface AskUserAnnotation {
  /**
   * What the person wrote beside their pick.
   */
  notes?: string | null;
}
/**
 * The input of one call of the tool.
 */
export interface AskUserInput {
  /**
   * From 1 to 4.
   */
  questions: AskUserQuestion[];
}
/**
 * A question in the tool's own form.
 */
export interface AskUserQuestion {
  /**
   * Its text, which is the key of its answer.
   */
  question: string;
  /**
   * At most 12 characters.
   */
  header: string;
  /**
   * From 2 to 4.
   */
  options: AskUserOption[];
  /**
   * Whether several may be picked.
   */
  multiSelect: boolean;
}
/**
 * An option in the tool's own form.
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
   * From 0 (clear) to 1 (vague).
   */
  score: number;
  /**
   * Whether the score reaches the threshold.
   */
  is_vague: boolean;
  /**
   * Whether to ask before starting.
   */
  should_clarify: boolean;
  /**
   * False when the request was not judged: it bypassed the check, or its prose isn't English.
   */
  judged: boolean;
  /**
   * What is being asked for.
   */
  kind: Kind;
  /**
   * Suggested from the request's words.
   */
  priority: Priority;
  /**
   * What is missing, most important first.
   */
  gaps: Gap[];
  /**
   * The verdict in sentences.
   */
  reasons: string[];
  /**
   * The words at fault. A vague request has at least one finding, and a clear one has none.
   */
  findings: Finding[];
}
/**
 * One thing that a person can mend.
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
   * Which string the span is in.
   */
  field: Field;
  /**
   * The words at fault.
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
 * A half-open range: bytes in Rust, UTF-16 units in JavaScript, code points in Python and the command.
 */
export interface Span {
  /**
   * The first unit.
   */
  start: number;
  /**
   * One past the last unit.
   */
  end: number;
}
/**
 * One transition of a conversation.
 */
export interface AuditEntry {
  /**
   * Milliseconds since the epoch.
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
   * Its name.
   */
  agent_name: string | null;
  /**
   * Ids or a cause.
   */
  detail: string | null;
  /**
   * How the conversation ended; on the last entry only.
   */
  outcome: OutcomeType | null;
  /**
   * Time since the start; on the last entry only.
   */
  duration_ms: number | null;
}
/**
 * A request with what was learned about it.
 */
export interface Brief {
  /**
   * The request's title, or the start of its text.
   */
  title: string;
  /**
   * The request, whole.
   */
  request: string;
  /**
   * The kind of work.
   */
  kind: Kind;
  /**
   * Suggested from the request's words.
   */
  priority: Priority;
  /**
   * The requirements in a model's words, if one wrote them.
   */
  requirements: string | null;
  /**
   * Each question that was asked, with its answers.
   */
  exchanges: Exchange[];
  /**
   * What people said beside the answers.
   */
  notes: Remark[];
  /**
   * Files that were named.
   */
  files: Fact[];
  /**
   * Endpoints that were named.
   */
  endpoints: Fact[];
  /**
   * Figures with their units.
   */
  limits: Fact[];
  /**
   * What must hold when the work is done.
   */
  acceptance_criteria: Fact[];
  /**
   * What the work needs or waits for.
   */
  dependencies: Fact[];
  /**
   * Tasks, issues and links that were named.
   */
  references: Fact[];
  /**
   * What stands in for the missing answers.
   */
  assumptions: Fact[];
  /**
   * Conflicts, and required questions with no answer.
   */
  open_points: string[];
  /**
   * What the reader should know first.
   */
  warnings: string[];
  /**
   * Answers that came after the end.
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
 * A question and what was said to it.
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
   * Each person's last word.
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
 * A statement and where it comes from.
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
 * Something that a person said outside of an answer.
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
 * A request, restated once its questions are answered.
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
   * Whether the scope is settled.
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
   * Whether work can go on.
   */
  ready_for_analysis: boolean;
  /**
   * How soon the work is wanted.
   */
  priority: Priority & string;
  /**
   * Words to search for.
   */
  keywords: string[];
  /**
   * Fields that the format doesn't have, by their path.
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
   * Paths or patterns.
   */
  files_likely_affected: string[];
}
/**
 * A reply that holds a usable value.
 */
export interface ClarifiedFound {
  ok: true;
  value: Clarified;
  repairs: Problem[];
  warnings: Problem[];
  retry_prompt: string | null;
}
/**
 * One fault, and where it is.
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
 * A request, restated once its questions are answered.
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
   * Whether the scope is settled.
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
   * Whether work can go on.
   */
  ready_for_analysis?: boolean;
  /**
   * How soon the work is wanted.
   */
  priority?: Priority & string;
  /**
   * Words to search for.
   */
  keywords?: string[];
  /**
   * Fields that the format doesn't have, by their path.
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
   * Paths or patterns.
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
   * False makes the `intake` analyst's second call even with nothing to ask. Default: true.
   */
  auto_skip_if_no_blocking_questions?: boolean | null;
  /**
   * How hosts should reach the person.
   */
  escalation_mode?: EscalationMode | null;
  /**
   * How long to wait for a person.
   */
  timeout_seconds?: number | null;
}
/**
 * Settings for a [`Clarigate`](crate::Clarigate).
 */
export interface Config {
  /**
   * The score from which a request is vague. Default: 0.3.
   */
  threshold?: number;
  /**
   * The team's own words.
   */
  terms?: Terms;
  /**
   * Rules whose findings never stop a request.
   */
  disabled_rules?: Rule[];
  /**
   * What happens to a request whose prose isn't English. Default: pass.
   */
  on_unjudged?: OnUnjudged & string;
  /**
   * The most questions in one round, from 1 to 8. Default: 5.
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
   * The team's own packs, in the format of the built-in ones.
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
   * How long to wait for a person after delivery. Default: 24 hours.
   */
  timeout_seconds?: number;
  /**
   * What silence leads to in `clarify`. Default: proceed, but stop with the `intake` analyst.
   */
  on_timeout?: OnTimeout | null;
  /**
   * How hosts should reach the person. Default: interactive.
   */
  escalation_mode?: EscalationMode & string;
  /**
   * Whether a finished `clarify` waits for `resume`. Default: never.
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
   * The id of the one to use when the opening names none.
   */
  default_agent?: string | null;
  /**
   * How long one model attempt may take. Default: 120.
   */
  model_timeout_seconds?: number;
  /**
   * Attempts at one call in all, when failures are transient. Default: 3.
   */
  model_attempts?: number;
  /**
   * How often to ask again after an unreadable reply. Default: 2.
   */
  parse_retries?: number;
  /**
   * What happens when the model stays unusable. Default: fallback.
   */
  on_model_failure?: OnModelFailure & string;
  /**
   * Settings in a pipeline's layout. They win over the keys of the same name above.
   */
  stages?: Stages;
  /**
   * Lists of phrases in place of the built-in ones of the same name, such as `yes` and `cancel`.
   */
  phrases?: {
    [k: string]: string[];
  };
  /**
   * Sentences for forms to say in place of the built-in ones of the same name.
   */
  messages?: {
    [k: string]: string;
  };
  /**
   * Whether recognisable credentials become placeholders. Default: true.
   */
  redact?: boolean;
  /**
   * The team's own prompts, and how much text goes into one.
   */
  prompts?: PromptConfig;
}
/**
 * Words and phrases that a team adds to the gate's own.
 */
export interface Terms {
  /**
   * Words that sound like a goal and are none, as "better" is.
   */
  vague?: string[];
  /**
   * Names that point at one thing in this team, as a file name does.
   */
  specific?: string[];
}
/**
 * Questions for one topic, or for every request with some aim.
 */
export interface QuestionPack {
  /**
   * Its name. A team's pack with a built-in pack's id takes its place.
   */
  id: string;
  /**
   * The request must be about one of these; a mention in passing is not enough. Default: any request.
   */
  terms?: string[];
  /**
   * The aims that its questions fit. Default: all.
   */
  aims?: Aim[];
  /**
   * Most important first.
   */
  questions: PackQuestion[];
}
/**
 * A question, and when to ask it.
 */
export interface PackQuestion {
  /**
   * Entries that share an id are wordings of one question, and the first that fits is asked.
   */
  id: string;
  /**
   * The question. In `[with {subject}|without]`, the first part whose slots can be filled is used.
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
   * What the answer supplies.
   */
  gap?: Gap | null;
  /**
   * How much depends on the answer.
   */
  importance?: Importance & string;
  /**
   * Default: `radio` with options, else `text`.
   */
  type?: QuestionType | null;
  /**
   * Suggested answers.
   */
  options?: ChoiceInput[];
  /**
   * What the brief assumes when nobody answers. It takes slots as `text` does.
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
 * A team's own prompts. Templates hold placeholders such as `{{request}}`; formats are plain text.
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
   * The same for clarified requirements.
   */
  clarify_format?: string | null;
  /**
   * The same for 5 Whys.
   */
  whys_format?: string | null;
  /**
   * The same for an agent's outcome.
   */
  outcome_format?: string | null;
  /**
   * The most characters of data at one placeholder, from 200. Default: 12,000.
   */
  max_chars?: number;
}
/**
 * Rounds and retries, each counted apart.
 */
export interface Counts {
  /**
   * Rounds of questions.
   */
  rounds: number;
  /**
   * Calls made again because the reply was unreadable or too shallow.
   */
  parse_retries: number;
  /**
   * Calls made again because they failed or timed out.
   */
  transport_retries: number;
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
   * The user message.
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
   * One line, with the code by which `route_reply` knows the reply.
   */
  subject: string;
  /**
   * The body.
   */
  text: string;
}
/**
 * What a text names, in its own words and order, without repeats.
 */
export interface Facts {
  /**
   * File paths.
   */
  files: string[];
  /**
   * HTTP endpoints.
   */
  endpoints: string[];
  /**
   * Figures with their units.
   */
  limits: string[];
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
 * A set of values to collect over chat.
 */
export interface Form {
  /**
   * What is being set up, as people would call it.
   */
  name: string;
  /**
   * From this turn on, all that is missing is asked at once. Default: 4.
   */
  max_turns?: number;
  /**
   * Replies in a row that bring nothing, after which the form ends `unresolved`. Default: 4.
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
   * Default: text.
   */
  type?: SlotType & string;
  /**
   * What people see and may type in place of the name.
   */
  label?: string | null;
  /**
   * The question for it.
   */
  ask?: string | null;
  /**
   * Slots of one group are asked for in one turn, the lowest group first. Those with none come last.
   */
  group?: number | null;
  /**
   * Whether it holds several values.
   */
  list?: boolean;
  /**
   * Whether it is only taken when volunteered.
   */
  optional?: boolean;
  /**
   * What a `choice` can be.
   */
  options?: string[];
  /**
   * A regular expression that each value must match as a whole.
   */
  pattern?: string | null;
  /**
   * Its value until the person gives another. A slot with one is not asked for.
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
}
/**
 * A model's first reading of a request.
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
   * Words to search for.
   */
  keywords: string[];
  /**
   * How much work it looks like.
   */
  estimated_complexity: Complexity | null;
  /**
   * Fields that the format doesn't have, by their path.
   */
  extra: {
    [k: string]: unknown;
  };
}
/**
 * A reply that holds a usable value.
 */
export interface IntakeFound {
  ok: true;
  value: Intake;
  repairs: Problem[];
  warnings: Problem[];
  retry_prompt: string | null;
}
/**
 * A model's first reading of a request.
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
   * Words to search for.
   */
  keywords?: string[];
  /**
   * How much work it looks like.
   */
  estimated_complexity?: Complexity | null;
  /**
   * Fields that the format doesn't have, by their path.
   */
  extra?: {
    [k: string]: unknown;
  };
}
/**
 * A request and its setting.
 */
export interface Opening {
  /**
   * The request, or its description when there is a title.
   */
  text: string;
  /**
   * Judged together with the text.
   */
  title?: string | null;
  /**
   * Who wrote it. Anything but `user` bypasses the check, so that agents can't loop on their own tasks.
   */
  source?: string | null;
  /**
   * Checks the request whatever its source.
   */
  force?: boolean;
  /**
   * There is an earlier conversation that the request may lean on.
   */
  follow_up?: boolean;
  /**
   * Names of the files and pictures that came with the request.
   */
  attachments?: string[];
  /**
   * The repository's files.
   */
  paths?: string[];
  /**
   * The person who made the request.
   */
  requester?: string | null;
  /**
   * A finished conversation to take further, with its answers and round count.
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
   * The id of the agent to use.
   */
  agent?: string | null;
  /**
   * The path of the repository for the agent to explore.
   */
  repository?: string | null;
  /**
   * What the sender filed the request as, for `whys`.
   */
  declared_type?: Classification | null;
  /**
   * Whether a form may have a model read free prose.
   */
  use_model?: boolean;
}
/**
 * A whole conversation as plain JSON. Store all of it; its other fields are private.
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
   * Grows with every change.
   */
  revision: number;
}
/**
 * The result of a finished conversation.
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
   * The same each time that this outcome is handed over, so that the host can act on it once.
   */
  idempotency_key: string;
  /**
   * The request, whole. A form keeps only its own name.
   */
  request: string;
  /**
   * What its reader should know first.
   */
  warnings: string[];
  /**
   * What to hand to the agent.
   */
  brief: Brief | null;
  /**
   * The `intake` analyst's record.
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
   * That analysis as Markdown, if work may start.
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
 * A 5 Whys analysis. A model may leave out any part.
 */
export interface Whys {
  /**
   * One line that names the work.
   */
  title: string | null;
  /**
   * What kind of request it is: the model's word, or else the sender's.
   */
  classification: Classification | null;
  /**
   * Why the model classified it so.
   */
  classification_reason: string | null;
  /**
   * From 1 to 5, where high is clear.
   */
  clarity: number | null;
  /**
   * The distinct, real whys, in order.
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
 * One link in the chain. It has a question, an answer or both.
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
  ok: true;
  value: AgentOutcome;
  repairs: Problem[];
  warnings: Problem[];
  retry_prompt: string | null;
}
/**
 * What is wrong with a reply, and a prompt that asks the model to put it right.
 */
export interface ParseFailure {
  ok: false;
  problems: Problem[];
  retry_prompt: string;
}
/**
 * A reply that holds a usable value.
 */
export interface WhysFound {
  ok: true;
  value: Whys;
  repairs: Problem[];
  warnings: Problem[];
  retry_prompt: string | null;
}
/**
 * A conversation that waits for a person's decision.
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
 * What a prompt is about. Each template takes the parts that it has a placeholder for.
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
}
/**
 * A text without its credentials.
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
 * A model's reply, and what the host knows about it.
 */
export interface Reply {
  /**
   * The text that the model wrote.
   */
  reply: string;
  /**
   * The request that it is about. It wins over the model's copy.
   */
  request?: string | null;
  /**
   * The request's id. It wins over the model's copy.
   */
  request_id?: string | null;
  /**
   * Why the model stopped: a `StopReason`, or the provider's own name for one.
   */
  stop?: string | null;
  /**
   * Refuse a reply that would need a repair.
   */
  strict?: boolean;
  /**
   * The type that the sender declared, used when a 5 Whys reply has no classification.
   */
  declared_type?: Classification | null;
}
/**
 * What somebody wants done.
 */
export interface Request {
  /**
   * The request, or its description when there is a title.
   */
  text: string;
  /**
   * Judged together with the text.
   */
  title?: string | null;
  /**
   * Who wrote it. Anything but `user` bypasses the check, so that agents can't loop on their own tasks.
   */
  source?: string | null;
  /**
   * Checks the request whatever its source.
   */
  force?: boolean;
  /**
   * There is an earlier conversation that the request may lean on.
   */
  follow_up?: boolean;
  /**
   * Names of the files and pictures that came with the request.
   */
  attachments?: string[];
  /**
   * The repository's files.
   */
  paths?: string[];
}
/**
 * The arguments of one `chat.postMessage` call, but for the channel and thread.
 */
export interface SlackMessage {
  /**
   * For notifications; escaped already.
   */
  text: string;
  /**
   * Pass a pressed button's `value` to `route_reply`. Each `action_id` starts with `clarigate`.
   */
  blocks: {
    [k: string]: unknown;
  }[];
}
/**
 * A conversation after one call.
 */
export interface Step {
  /**
   * Store this, and pass it to the next call.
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
   * The id of the effect that told them, for the `in_reply_to` of their event.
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
   * Why it is paused, and the result so far.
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
   * The one thing that the host must do now. It stays here until the host reports it done.
   */
  effect: Effect | null;
  /**
   * What became of the event.
   */
  disposition: Disposition;
  /**
   * Why the event was stale or refused.
   */
  reason: string | null;
  /**
   * This step's new entries, for the host to append.
   */
  audit: AuditEntry[];
}
/**
 * A button.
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
 * An inline keyboard.
 */
export interface TelegramKeyboard {
  /**
   * Rows of buttons.
   */
  inline_keyboard: TelegramButton[][];
}
/**
 * The arguments of one `sendMessage` call, but for the chat.
 */
export interface TelegramMessage {
  /**
   * Send it with no `parse_mode`.
   */
  text: string;
  /**
   * Its buttons.
   */
  reply_markup: TelegramKeyboard;
}
/**
 * What is wrong with an artifact.
 */
export interface Validation {
  /**
   * Faults that make it unusable.
   */
  errors: Problem[];
  /**
   * Doubts that don't.
   */
  warnings: Problem[];
}
/**
 * The part of a conversation that a client may see.
 */
export interface View {
  /**
   * The conversation's id.
   */
  id: string;
  /**
   * Grows with every change.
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
   * The id of the effect that told them, for the `in_reply_to` of their event.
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
   * Why it is paused, and the result so far.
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
 * One link in the chain. It has a question, an answer or both.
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
 * A 5 Whys analysis. A model may leave out any part.
 */
export interface WhysInput {
  /**
   * One line that names the work.
   */
  title?: string | null;
  /**
   * What kind of request it is: the model's word, or else the sender's.
   */
  classification?: Classification | null;
  /**
   * Why the model classified it so.
   */
  classification_reason?: string | null;
  /**
   * From 1 to 5, where high is clear.
   */
  clarity?: number | null;
  /**
   * The distinct, real whys, in order.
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
