from typing import Literal, TypeAlias, TypedDict
from typing_extensions import NotRequired

Action: TypeAlias

class AgentAssessment(TypedDict):
    score: int | None
    reason: str | None

class AgentAssessmentInput(TypedDict):
    score: NotRequired[int | None]
    reason: NotRequired[str | None]

class AgentHook(TypedDict):
    event: str
    matcher: str | None
    command: str

class AgentHookInput(TypedDict):
    event: str
    matcher: NotRequired[str | None]
    command: str

class AgentProfile(TypedDict):
    id: str
    name: str
    type: str
    active: bool
    system_prompt: str | None
    model: str | None
    permission_mode: str
    tools: list[str]
    disallowed_tools: list[str]
    skills: list[str]
    hooks: list[AgentHook]

class AgentProfileInput(TypedDict):
    id: str
    name: str
    type: NotRequired[str]
    active: NotRequired[bool]
    system_prompt: NotRequired[str | None]
    model: NotRequired[str | None]
    permission_mode: NotRequired[str]
    tools: NotRequired[list[str]]
    disallowed_tools: NotRequired[list[str]]
    skills: NotRequired[list[str]]
    hooks: NotRequired[list[AgentHookInput]]

AgentVerdict: TypeAlias
Aim: TypeAlias
Analyst: TypeAlias
Answer: TypeAlias = str | list[str]

class AnsweredQuestion(TypedDict):
    question: str
    answer: str | None
    incorporated: bool

class AnsweredQuestionInput(TypedDict):
    question: str
    answer: NotRequired[str | None]
    incorporated: NotRequired[bool]
Answers: TypeAlias = dict[str, Answer]
Artifact: TypeAlias

class AskUserAnnotation(TypedDict):
    notes: NotRequired[str | None]

class AskUserOption(TypedDict):
    label: str
    description: str

class AskUserQuestion(TypedDict):
    question: str
    header: str
    options: list[AskUserOption]
    multiSelect: bool

Basis: TypeAlias

class ChannelReplyText(TypedDict):
    type: Literal['text']
    text: str

class ChannelReplyButton(TypedDict):
    type: Literal['button']
    data: str

class ChannelReplyEmail(TypedDict):
    type: Literal['email']
    subject: str
    text: str

class ChannelReplyAskUserQuestion(TypedDict):
    type: Literal['ask_user_question']
    answers: NotRequired[dict[str, str]]
    response: NotRequired[str | None]
    annotations: NotRequired[dict[str, AskUserAnnotation]]
    afkTimeoutMs: NotRequired[float | None]
    questions: NotRequired[list[AskUserQuestion]]
ChannelReply: TypeAlias = ChannelReplyText | ChannelReplyButton | ChannelReplyEmail | ChannelReplyAskUserQuestion

class Choice(TypedDict):
    label: str
    description: str
    recommended: bool

class ChoiceInput(TypedDict):
    label: str
    description: NotRequired[str]
    recommended: NotRequired[bool]

Classification: TypeAlias
Complexity: TypeAlias

class Counts(TypedDict):
    rounds: int
    parse_retries: int
    transport_retries: int

class DetectedComponent(TypedDict):
    name: str
    confidence: float | None

class DetectedComponentInput(TypedDict):
    name: str
    confidence: NotRequired[float | None]

Disposition: TypeAlias

class EffectConfirm(TypedDict):
    id: str
    type: Literal['confirm']
    message: str

class EffectNotify(TypedDict):
    id: str
    type: Literal['notify']
    message: str

class EffectHandOver(TypedDict):
    id: str
    type: Literal['hand_over']

class Email(TypedDict):
    subject: str
    text: str

ErrorKind: TypeAlias
EscalationMode: TypeAlias

class EventAnswers(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['answers']
    answers: dict[str, Answer]

class EventMessage(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['message']
    text: str

class EventSkip(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['skip']

class EventCancel(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['cancel']

class EventRetry(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['retry']
    guidance: NotRequired[str | None]
    keep_questions: NotRequired[bool | None]

class EventResume(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['resume']

class EventApprove(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['approve']

class EventModelReply(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['model_reply']
    text: str
    stop: NotRequired[str | None]

class EventModelFailure(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['model_failure']
    error: str
    status: NotRequired[int | None]
    transient: NotRequired[bool | None]
    retry_after_ms: NotRequired[int | None]

class EventDelivered(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['delivered']

class EventDeliveryFailed(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['delivery_failed']
    error: NotRequired[str | None]

class EventTick(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['tick']

class Fact(TypedDict):
    text: str
    basis: Basis
    actor: str | None

class Facts(TypedDict):
    files: list[str]
    endpoints: list[str]
    limits: list[str]
    dependencies: list[str]
    references: list[str]
    acceptance_criteria: list[str]

Field: TypeAlias
FlowName: TypeAlias
Gap: TypeAlias
Importance: TypeAlias
Kind: TypeAlias
OnModelFailure: TypeAlias
OnTimeout: TypeAlias
OnUnjudged: TypeAlias
OutcomeType: TypeAlias
PauseMode: TypeAlias
PauseReason: TypeAlias
Phase: TypeAlias
Priority: TypeAlias
ProblemCode: TypeAlias

class Prompt(TypedDict):
    text: str
    schema: dict[str, object]

class PromptAnswer(TypedDict):
    question: str
    answer: str

class PromptConfig(TypedDict):
    intake: NotRequired[str | None]
    clarify: NotRequired[str | None]
    whys: NotRequired[str | None]
    outcome: NotRequired[str | None]
    form: NotRequired[str | None]
    retry: NotRequired[str | None]
    intake_format: NotRequired[str | None]
    clarify_format: NotRequired[str | None]
    whys_format: NotRequired[str | None]
    outcome_format: NotRequired[str | None]
    max_chars: NotRequired[int]

QuestionPriority: TypeAlias
QuestionType: TypeAlias

class RefinedComponent(TypedDict):
    name: str
    files_likely_affected: list[str]

class RefinedComponentInput(TypedDict):
    name: str
    files_likely_affected: NotRequired[list[str]]

class RemainingQuestion(TypedDict):
    question: str
    priority: QuestionPriority
    reason: str | None

class RemainingQuestionInput(TypedDict):
    question: str
    priority: NotRequired[QuestionPriority]
    reason: NotRequired[str | None]

class Remark(TypedDict):
    text: str
    question: str | None
    actor: str | None

class Reply(TypedDict):
    reply: str
    request: NotRequired[str | None]
    request_id: NotRequired[str | None]
    stop: NotRequired[str | None]
    strict: NotRequired[bool]
    declared_type: NotRequired[Classification | None]

class Request(TypedDict):
    text: str
    title: NotRequired[str | None]
    source: NotRequired[str | None]
    force: NotRequired[bool]
    follow_up: NotRequired[bool]
    attachments: NotRequired[list[str]]
    paths: NotRequired[list[str]]

class RoutingAskWhich(TypedDict):
    type: Literal['ask_which']
    message: str

class RoutingStale(TypedDict):
    type: Literal['stale']
    message: str

Rule: TypeAlias
Scope: TypeAlias
SecretKind: TypeAlias

class SlackMessage(TypedDict):
    text: str
    blocks: list[dict[str, object]]

SlotType: TypeAlias

class Span(TypedDict):
    start: int
    end: int

class State(TypedDict):
    version: int
    id: str
    revision: int

Status: TypeAlias
StopReason: TypeAlias

class TelegramButton(TypedDict):
    text: str
    callback_data: str

class TelegramKeyboard(TypedDict):
    inline_keyboard: list[list[TelegramButton]]

class TelegramMessage(TypedDict):
    text: str
    reply_markup: TelegramKeyboard

class Terms(TypedDict):
    vague: NotRequired[list[str]]
    specific: NotRequired[list[str]]

class Why(TypedDict):
    question: str | None
    answer: str | None

class WhyInput(TypedDict):
    question: NotRequired[str | None]
    answer: NotRequired[str | None]

class Whys(TypedDict):
    title: str | None
    classification: Classification | None
    classification_reason: str | None
    clarity: int | None
    whys: list[Why]
    root_need: str | None
    description: str | None

class WhysInput(TypedDict):
    title: NotRequired[str | None]
    classification: NotRequired[Classification | None]
    classification_reason: NotRequired[str | None]
    clarity: NotRequired[int | None]
    whys: NotRequired[list[WhyInput]]
    root_need: NotRequired[str | None]
    description: NotRequired[str | None]

class RequestOptions(TypedDict):
    title: NotRequired[str | None]
    source: NotRequired[str | None]
    force: NotRequired[bool]
    follow_up: NotRequired[bool]
    attachments: NotRequired[list[str]]
    paths: NotRequired[list[str]]

class OpeningOptions(TypedDict):
    title: NotRequired[str | None]
    source: NotRequired[str | None]
    force: NotRequired[bool]
    follow_up: NotRequired[bool]
    attachments: NotRequired[list[str]]
    paths: NotRequired[list[str]]
    requester: NotRequired[str | None]
    previous: NotRequired[State | None]
    analyst: NotRequired[Analyst | None]
    context: NotRequired[str | None]
    answers: NotRequired[dict[str, Answer]]
    feedback: NotRequired[str | None]
    agent: NotRequired[str | None]
    repository: NotRequired[str | None]
    declared_type: NotRequired[Classification | None]
    use_model: NotRequired[bool]

class ReplyOptions(TypedDict):
    request: NotRequired[str | None]
    request_id: NotRequired[str | None]
    stop: NotRequired[str | None]
    strict: NotRequired[bool]
    declared_type: NotRequired[Classification | None]

class AskUserInput(TypedDict):
    questions: list[AskUserQuestion]

class AuditEntry(TypedDict):
    at: int
    event: Action
    actor: str | None
    agent_id: str | None
    agent_name: str | None
    detail: str | None
    outcome: OutcomeType | None
    duration_ms: int | None

class Clarified(TypedDict):
    request_id: str | None
    original_request: str | None
    clarified_requirements: str
    scope_confirmed: bool
    answered_questions: list[AnsweredQuestion]
    remaining_questions: list[RemainingQuestion]
    refined_scope: Scope | None
    refined_components: list[RefinedComponent]
    ready_for_analysis: bool
    priority: Priority
    keywords: list[str]
    extra: dict[str, object]

class ClarifiedInput(TypedDict):
    request_id: NotRequired[str | None]
    original_request: NotRequired[str | None]
    clarified_requirements: str
    scope_confirmed: NotRequired[bool]
    answered_questions: NotRequired[list[AnsweredQuestionInput]]
    remaining_questions: NotRequired[list[RemainingQuestionInput]]
    refined_scope: NotRequired[Scope | None]
    refined_components: NotRequired[list[RefinedComponentInput]]
    ready_for_analysis: NotRequired[bool]
    priority: NotRequired[Priority]
    keywords: NotRequired[list[str]]
    extra: NotRequired[dict[str, object]]

class ClarifyStage(TypedDict):
    enabled: NotRequired[bool | None]
    max_iterations: NotRequired[int | None]
    max_rounds: NotRequired[int | None]
    auto_skip_if_no_blocking_questions: NotRequired[bool | None]
    escalation_mode: NotRequired[EscalationMode | None]
    timeout_seconds: NotRequired[int | None]

class EffectCallModel(TypedDict):
    id: str
    type: Literal['call_model']
    artifact: Artifact | None
    prompt: Prompt
    timeout_ms: int
    agent: AgentProfile | None
    repository: str | None

class Exchange(TypedDict):
    id: str
    question: str
    answers: list[Fact]
    other_replies: list[Fact]
    settled_elsewhere: bool

class Finding(TypedDict):
    rule: Rule
    gap: Gap
    field: Field
    span: Span
    message: str
    suggestion: str

class InitialQuestion(TypedDict):
    question: str
    priority: QuestionPriority
    context: str | None

class InitialQuestionInput(TypedDict):
    question: str
    priority: NotRequired[QuestionPriority]
    context: NotRequired[str | None]

class Intake(TypedDict):
    request_id: str
    original_request: str | None
    detected_scope: Scope
    priority: Priority
    confidence: float | None
    initial_questions: list[InitialQuestion]
    detected_components: list[DetectedComponent]
    keywords: list[str]
    estimated_complexity: Complexity | None
    extra: dict[str, object]

class IntakeInput(TypedDict):
    request_id: str
    original_request: NotRequired[str | None]
    detected_scope: Scope
    priority: NotRequired[Priority]
    confidence: NotRequired[float | None]
    initial_questions: NotRequired[list[InitialQuestionInput]]
    detected_components: NotRequired[list[DetectedComponentInput]]
    keywords: NotRequired[list[str]]
    estimated_complexity: NotRequired[Complexity | None]
    extra: NotRequired[dict[str, object]]

class Opening(TypedDict):
    text: str
    title: NotRequired[str | None]
    source: NotRequired[str | None]
    force: NotRequired[bool]
    follow_up: NotRequired[bool]
    attachments: NotRequired[list[str]]
    paths: NotRequired[list[str]]
    requester: NotRequired[str | None]
    previous: NotRequired[State | None]
    analyst: NotRequired[Analyst | None]
    context: NotRequired[str | None]
    answers: NotRequired[dict[str, Answer]]
    feedback: NotRequired[str | None]
    agent: NotRequired[str | None]
    repository: NotRequired[str | None]
    declared_type: NotRequired[Classification | None]
    use_model: NotRequired[bool]

class PackQuestion(TypedDict):
    id: str
    text: str
    header: NotRequired[str]
    why: NotRequired[str]
    gap: NotRequired[Gap | None]
    importance: NotRequired[Importance]
    type: NotRequired[QuestionType | None]
    options: NotRequired[list[ChoiceInput]]
    assumption: NotRequired[str | None]
    aims: NotRequired[list[Aim]]
    when: NotRequired[list[str]]
    unless: NotRequired[list[str]]

class Problem(TypedDict):
    code: ProblemCode
    path: str
    message: str

class PromptInput(TypedDict):
    request: str
    request_id: NotRequired[str | None]
    context: NotRequired[str | None]
    declared_type: NotRequired[Classification | None]
    intake: NotRequired[Intake | IntakeInput | None]
    answers: NotRequired[list[PromptAnswer]]
    guidance: NotRequired[str | None]
    existing_questions: NotRequired[list[str]]

class Question(TypedDict):
    id: str
    text: str
    header: str
    why: str
    gap: Gap | None
    importance: Importance
    type: QuestionType
    options: list[Choice]
    allow_other: bool
    assumption: str | None

class QuestionInput(TypedDict):
    id: str
    text: str
    header: NotRequired[str]
    why: NotRequired[str]
    gap: NotRequired[Gap | None]
    importance: NotRequired[Importance]
    type: NotRequired[QuestionType]
    options: NotRequired[list[ChoiceInput]]
    allow_other: NotRequired[bool]
    assumption: NotRequired[str | None]

class QuestionPack(TypedDict):
    id: str
    terms: NotRequired[list[str]]
    aims: NotRequired[list[Aim]]
    questions: list[PackQuestion]

class Secret(TypedDict):
    kind: SecretKind
    placeholder: str

class Slot(TypedDict):
    name: str
    type: NotRequired[SlotType]
    label: NotRequired[str | None]
    ask: NotRequired[str | None]
    group: NotRequired[int | None]
    list: NotRequired[bool]
    optional: NotRequired[bool]
    options: NotRequired[list[str]]
    pattern: NotRequired[str | None]
    default: NotRequired[object]

class Stages(TypedDict):
    clarify: NotRequired[ClarifyStage]

class Validation(TypedDict):
    errors: list[Problem]
    warnings: list[Problem]

class WhysFound(TypedDict):
    ok: Literal[True]
    value: Whys
    repairs: list[Problem]
    warnings: list[Problem]
    retry_prompt: str | None

class PromptOptions(TypedDict):
    request_id: NotRequired[str | None]
    context: NotRequired[str | None]
    declared_type: NotRequired[Classification | None]
    intake: NotRequired[Intake | IntakeInput | None]
    answers: NotRequired[list[PromptAnswer]]
    guidance: NotRequired[str | None]
    existing_questions: NotRequired[list[str]]

class AgentOutcome(TypedDict):
    type: AgentVerdict
    reason: str | None
    questions: list[Question]
    assessment: AgentAssessment | None

class AgentOutcomeInput(TypedDict):
    type: AgentVerdict
    reason: NotRequired[str | None]
    questions: NotRequired[list[QuestionInput]]
    assessment: NotRequired[AgentAssessmentInput | None]

class Assessment(TypedDict):
    score: float
    is_vague: bool
    should_clarify: bool
    judged: bool
    kind: Kind
    priority: Priority
    gaps: list[Gap]
    reasons: list[str]
    findings: list[Finding]

class Brief(TypedDict):
    title: str
    request: str
    kind: Kind
    priority: Priority
    requirements: str | None
    exchanges: list[Exchange]
    notes: list[Remark]
    files: list[Fact]
    endpoints: list[Fact]
    limits: list[Fact]
    acceptance_criteria: list[Fact]
    dependencies: list[Fact]
    references: list[Fact]
    assumptions: list[Fact]
    open_points: list[str]
    warnings: list[str]
    addenda: list[Remark]
    description: str
    markdown: str

class ClarifiedFound(TypedDict):
    ok: Literal[True]
    value: Clarified
    repairs: list[Problem]
    warnings: list[Problem]
    retry_prompt: str | None

class Config(TypedDict):
    threshold: NotRequired[float]
    terms: NotRequired[Terms]
    disabled_rules: NotRequired[list[Rule]]
    on_unjudged: NotRequired[OnUnjudged]
    max_questions: NotRequired[int]
    include_optional: NotRequired[bool]
    questions: NotRequired[list[QuestionInput]]
    question_packs: NotRequired[list[QuestionPack]]
    drop_questions: NotRequired[list[str]]
    replace_questions: NotRequired[bool]
    max_rounds: NotRequired[int]
    timeout_seconds: NotRequired[int]
    on_timeout: NotRequired[OnTimeout | None]
    escalation_mode: NotRequired[EscalationMode]
    pause: NotRequired[PauseMode]
    analyst: NotRequired[Analyst]
    agents: NotRequired[list[AgentProfileInput]]
    default_agent: NotRequired[str | None]
    model_timeout_seconds: NotRequired[int]
    model_attempts: NotRequired[int]
    parse_retries: NotRequired[int]
    on_model_failure: NotRequired[OnModelFailure]
    stages: NotRequired[Stages]
    phrases: NotRequired[dict[str, list[str]]]
    messages: NotRequired[dict[str, str]]
    redact: NotRequired[bool]
    prompts: NotRequired[PromptConfig]

class EffectAsk(TypedDict):
    id: str
    type: Literal['ask']
    message: str
    questions: list[Question]
    escalation_mode: EscalationMode
Effect: TypeAlias = EffectAsk | EffectCallModel | EffectConfirm | EffectNotify | EffectHandOver

class EventEditQuestions(TypedDict):
    id: NotRequired[str | None]
    actor: NotRequired[str | None]
    in_reply_to: NotRequired[str | None]
    type: Literal['edit_questions']
    questions: list[QuestionInput]
Event: TypeAlias = EventAnswers | EventMessage | EventSkip | EventCancel | EventEditQuestions | EventRetry | EventResume | EventApprove | EventModelReply | EventModelFailure | EventDelivered | EventDeliveryFailed | EventTick

class Form(TypedDict):
    name: str
    max_turns: NotRequired[int]
    max_failures: NotRequired[int]
    triggers: NotRequired[list[str]]
    approvers: NotRequired[list[str]]
    slots: list[Slot]
FormSource: TypeAlias = Form | str

class IntakeFound(TypedDict):
    ok: Literal[True]
    value: Intake
    repairs: list[Problem]
    warnings: list[Problem]
    retry_prompt: str | None

class Outcome(TypedDict):
    type: OutcomeType
    proceed: bool
    idempotency_key: str
    request: str
    warnings: list[str]
    brief: Brief | None
    intake: Intake | None
    clarified: Clarified | None
    agent: AgentOutcome | None
    whys: Whys | None
    backlog_item: str | None
    values: dict[str, object] | None

class OutcomeFound(TypedDict):
    ok: Literal[True]
    value: AgentOutcome
    repairs: list[Problem]
    warnings: list[Problem]
    retry_prompt: str | None

class ParseFailure(TypedDict):
    ok: Literal[False]
    problems: list[Problem]
    retry_prompt: str
ParsedClarified: TypeAlias = ClarifiedFound | ParseFailure
ParsedIntake: TypeAlias = IntakeFound | ParseFailure
ParsedOutcome: TypeAlias = OutcomeFound | ParseFailure
ParsedWhys: TypeAlias = WhysFound | ParseFailure

class Pause(TypedDict):
    reason: PauseReason
    result: Outcome

class Redaction(TypedDict):
    text: str
    secrets: list[Secret]

class RoutingApply(TypedDict):
    type: Literal['apply']
    id: str
    event: Event
Routing: TypeAlias = RoutingApply | RoutingAskWhich | RoutingStale

class Step(TypedDict):
    state: State
    status: Status
    phase: Phase | None
    deadline: int | None
    message: str | None
    reply_to: str | None
    questions: list[Question]
    values: dict[str, object]
    pause: Pause | None
    raw_reply: str | None
    counts: Counts
    outcome: Outcome | None
    effect: Effect | None
    disposition: Disposition
    reason: str | None
    audit: list[AuditEntry]

class View(TypedDict):
    id: str
    revision: int
    flow: FlowName
    title: str | None
    request: str
    started_at: int
    agent_name: str | None
    status: Status
    phase: Phase | None
    deadline: int | None
    message: str | None
    reply_to: str | None
    questions: list[Question]
    values: dict[str, object]
    pause: Pause | None
    raw_reply: str | None
    counts: Counts
    outcome: Outcome | None

class Flow1(TypedDict):
    form: FormSource

Flow: TypeAlias
