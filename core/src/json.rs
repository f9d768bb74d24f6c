//! Every operation as JSON in and JSON out. This is all that a binding calls, so each surface
//! refuses the same input with the same words.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::api::Clarigate;
use crate::artifact::{
    AgentOutcome, Artifact, Clarified, Intake, Parsed, Reply, StopReason, Validation, Whys,
};
use crate::channel::{
    ChannelReply, render_ask_user_question, render_email, render_slack, render_telegram,
    render_text, route_reply,
};
use crate::conversation::extract::Miss;
use crate::conversation::{Event, Flow, Opening, State};
use crate::error::{Error, ErrorKind, Result};
use crate::form::Form;
use crate::parse::to_yaml;
use crate::prompt::PromptInput;
use crate::schema::compiled;
use crate::text::SpanUnit;
use crate::tools::{ToolCall, tool_definitions};
use crate::types::{Answers, Assessment, Problem, Request};
use crate::{decode, limits};

#[doc(hidden)]
pub use crate::decode::lone_surrogate;

data! {
    /// The arguments of `refine`.
    #[serde(deny_unknown_fields)]
    pub struct RefineArguments {
        /// The request that the questions were about.
        pub request: Request,
        /// Answers by question id.
        pub answers: Answers,
    }

    /// The arguments of `assess_many`.
    #[serde(deny_unknown_fields)]
    pub struct BatchArguments {
        /// The requests.
        pub requests: Vec<Request>,
    }

    /// The arguments of an operation on one text.
    #[serde(deny_unknown_fields)]
    pub struct TextArguments {
        /// The text.
        pub text: String,
    }

    /// The arguments of `read_project`, and without the files of `project_files`.
    #[serde(deny_unknown_fields)]
    pub struct ProjectArguments {
        /// The repository's files, named from its root with `/`.
        pub paths: Vec<String>,
        /// The text of those that `project_files` names, by path.
        #[serde(default)]
        pub files: BTreeMap<String, String>,
    }

    /// The arguments of `prompt`.
    #[serde(deny_unknown_fields)]
    pub struct PromptArguments {
        /// What to ask for.
        pub artifact: Artifact,
        /// What it is about.
        pub input: PromptInput,
    }

    /// The arguments of `prompt_record`.
    #[serde(deny_unknown_fields)]
    pub struct RecordPromptArguments {
        /// A JSON Schema, as an object or as JSON or YAML text.
        pub schema: Value,
        /// What the record is about.
        pub input: PromptInput,
    }

    /// The arguments of `parse_record`.
    #[serde(deny_unknown_fields)]
    pub struct RecordArguments {
        /// A JSON Schema, as an object or as JSON or YAML text.
        pub schema: Value,
        /// The text that the model wrote.
        pub reply: String,
        /// What the model was asked, for the retry prompt.
        pub request: Option<String>,
        /// Why the model stopped, in its provider's words.
        pub stop: Option<String>,
        /// Refuse a reply that would need a repair.
        #[serde(default)]
        pub strict: bool,
    }

    /// The arguments of `retry_prompt`.
    #[serde(deny_unknown_fields)]
    pub struct RetryArguments {
        /// What the first prompt was about.
        pub input: PromptInput,
        /// What the model wrote.
        pub reply: String,
        /// What is wrong with it.
        pub problems: Vec<Problem>,
        /// How the reply must be written.
        pub format: String,
    }

    /// The arguments of an operation on one artifact.
    #[serde(deny_unknown_fields)]
    pub struct ValueArguments {
        /// The artifact.
        pub value: serde_json::Value,
    }

    /// The arguments of `backlog_item`.
    #[serde(deny_unknown_fields)]
    pub struct BacklogArguments {
        /// The analysis.
        pub whys: Whys,
        /// The request that it is about.
        pub request: String,
    }

    /// The arguments of `start`.
    #[serde(deny_unknown_fields)]
    pub struct StartArguments {
        /// Which conversation to hold.
        pub flow: Flow,
        /// The request and its setting.
        pub opening: Opening,
        /// The conversation's id.
        pub id: String,
        /// Milliseconds since the epoch.
        pub now: u64,
    }

    /// The arguments of `advance`.
    #[serde(deny_unknown_fields)]
    pub struct AdvanceArguments {
        /// The state from the last step.
        pub state: State,
        /// What happened.
        pub event: Event,
        /// Milliseconds since the epoch.
        pub now: u64,
    }

    /// The arguments of `starts_form`, and without the text of `form_schema`.
    #[serde(deny_unknown_fields)]
    pub struct FormArguments {
        /// The form, as an object or as YAML text.
        #[serde(deserialize_with = "Form::from_any")]
        #[cfg_attr(feature = "schema", schemars(with = "crate::form::FormSource"))]
        pub form: Box<Form>,
        /// The message.
        #[serde(default)]
        pub text: String,
    }

    /// The arguments of `route_reply`.
    #[serde(deny_unknown_fields)]
    pub struct RouteArguments {
        /// The conversations that the reply may be for.
        pub states: Vec<State>,
        /// What came back from the channel.
        pub reply: ChannelReply,
    }

    /// The arguments of `view` and of the renderers.
    #[serde(deny_unknown_fields)]
    pub struct ViewArguments {
        /// The state from the last step.
        pub state: State,
    }
}

/// The arguments of `retry_record`, which serves the bindings and is not part of the stable API.
#[derive(Deserialize)]
struct RecordRetryArguments {
    schema: Value,
    input: PromptInput,
    reply: String,
    problems: Vec<Problem>,
}

/// The arguments of `record_call`, which serves the drivers and is not part of the stable API.
#[derive(Deserialize)]
struct RecordCallArguments {
    id: String,
    schema: Value,
    input: PromptInput,
    miss: Option<Miss>,
}

/// Runs the named operation, with spans in the host's string unit.
pub fn call(gate: &Clarigate, operation: &str, arguments: &str, unit: SpanUnit) -> Result<String> {
    call_with::<Text>(gate, operation, &parse(arguments)?, unit)
}

/// [`call`] for `assess`, `questions` and `refine` alone, so that a linker can drop the rest.
pub fn call_light(
    gate: &Clarigate,
    operation: &str,
    arguments: &str,
    unit: SpanUnit,
) -> Result<String> {
    call_light_with::<Text>(gate, operation, &parse(arguments)?, unit)
}

/// Turns a result into what a binding returns. Not part of the stable API.
#[doc(hidden)]
pub trait Encoder {
    type Output;

    fn encode(result: &impl Serialize) -> Result<Self::Output, impl std::fmt::Display>;
}

struct Text;

impl Encoder for Text {
    type Output = String;

    fn encode(result: &impl Serialize) -> Result<String, impl std::fmt::Display> {
        serde_json::to_string(result)
    }
}

/// [`call`] for a binding that converts values itself. Not part of the stable API.
#[doc(hidden)]
pub fn call_with<E: Encoder>(
    gate: &Clarigate,
    operation: &str,
    arguments: &Value,
    unit: SpanUnit,
) -> Result<E::Output> {
    let call = Call::<E>(arguments, PhantomData);
    match operation {
        "assess_many" => call.run(|a: BatchArguments| assess_many(gate, &a.requests, unit)),
        "project_files" => call.run(|a: ProjectArguments| gate.project_files(&a.paths)),
        "read_project" => call.run(|a: ProjectArguments| gate.read_project(&a.paths, &a.files)),
        "extract_facts" => call.run(|a: TextArguments| gate.extract_facts(&a.text)),
        "redact" => call.run(|a: TextArguments| gate.redact(&a.text)),
        "prompt" => call.run(|a: PromptArguments| gate.prompt(a.artifact, &a.input)),
        "retry_prompt" => call
            .run(|a: RetryArguments| gate.retry_prompt(&a.input, &a.reply, &a.problems, &a.format)),
        "prompt_record" => {
            call.run(|a: RecordPromptArguments| gate.prompt_record(&*compiled(a.schema)?, &a.input))
        }
        "parse_record" => call.run(|a: RecordArguments| parse_record(gate, a)),
        "retry_record" => call.run(|a: RecordRetryArguments| {
            gate.retry_record(&*compiled(a.schema)?, &a.input, &a.reply, &a.problems)
        }),
        "record_call" => call.run(|a: RecordCallArguments| {
            gate.record_call(&a.id, &*compiled(a.schema)?, &a.input, a.miss)
        }),
        "parse_intake" => call.run(|reply: Reply| gate.parse_intake(&reply)),
        "parse_clarified" => call.run(|reply: Reply| gate.parse_clarified(&reply)),
        "parse_whys" => call.run(|reply: Reply| gate.parse_whys(&reply)),
        "parse_outcome" => call.run(|reply: Reply| gate.parse_outcome(&reply)),
        "validate_intake" => call.validate(Intake::validate),
        "validate_clarified" => call.validate(Clarified::validate),
        "validate_whys" => call.validate(Whys::validate),
        "validate_outcome" => call.validate(AgentOutcome::validate),
        "backlog_item" => call.run(|a: BacklogArguments| gate.backlog_item(&a.whys, &a.request)),
        "count_whys" => call.run(|a: TextArguments| gate.count_whys(&a.text)),
        "to_yaml" => call.run(|a: ValueArguments| to_yaml(&a.value)),
        "form_schema" => call.run(|a: FormArguments| Ok(a.form.schema())),
        "starts_form" => call.run(|a: FormArguments| gate.starts_form(&a.form, &a.text)),
        "start" => call
            .run(|a: StartArguments| gate.start(a.flow, a.opening, &a.id, a.now))
            .map_err(|error| call.blame_state(error, "/opening/previous")),
        "advance" => call
            .run(|a: AdvanceArguments| gate.advance(&a.state, a.event, a.now))
            .map_err(|error| call.blame_state(error, "/state")),
        "tool_definitions" => call.run(|_: Value| Ok(tool_definitions())),
        "call_tool" => call
            .run(|tool: ToolCall| gate.call_tool(tool))
            .map_err(|error| call.blame_state(error, "/state")),
        "view" => call.show(State::view),
        "render_text" => call.show(render_text),
        "render_telegram" => call.show(render_telegram),
        "render_slack" => call.show(render_slack),
        "render_email" => call.show(render_email),
        "render_ask_user_question" => call.show(render_ask_user_question),
        "route_reply" => call
            .run(|a: RouteArguments| route_reply(&a.states, &a.reply))
            .map_err(|error| call.blame_state(error, "/states")),
        _ => call_light_with::<E>(gate, operation, arguments, unit),
    }
}

/// [`call_light`] for a binding that converts values itself. Not part of the stable API.
#[doc(hidden)]
pub fn call_light_with<E: Encoder>(
    gate: &Clarigate,
    operation: &str,
    arguments: &Value,
    unit: SpanUnit,
) -> Result<E::Output> {
    let call = Call::<E>(arguments, PhantomData);
    match operation {
        "assess" => call.run(|request: Request| assess(gate, &request, unit)),
        "questions" => call.run(|request: Request| gate.questions(&request)),
        "refine" => call.run(|a: RefineArguments| gate.refine(&a.request, &a.answers)),
        _ => {
            Err(Error::new(ErrorKind::InvalidArgument, format!("unknown operation `{operation}`")))
        }
    }
}

fn parse(arguments: &str) -> Result<Value> {
    limits::check("the call", arguments.len(), limits::CALL_BYTES)?;
    decode::parse(arguments, ErrorKind::InvalidArgument)
}

fn parse_record(gate: &Clarigate, arguments: RecordArguments) -> Result<Parsed<Value>> {
    let RecordArguments { schema, reply, request, stop, strict } = arguments;
    let stop = stop.as_deref().map(StopReason::from_name);
    gate.parse_record(
        &*compiled(schema)?,
        &Reply { reply, request, stop, strict, ..Reply::default() },
    )
}

fn assess(gate: &Clarigate, request: &Request, unit: SpanUnit) -> Result<Assessment> {
    Ok(gate.assess(request)?.with_spans_in(unit, request))
}

fn assess_many(gate: &Clarigate, requests: &[Request], unit: SpanUnit) -> Result<Vec<Assessment>> {
    let assess = |(index, request)| {
        assess(gate, request, unit)
            .map_err(|error| Error::new(error.kind(), format!("requests[{index}]: {error}")))
    };
    requests.iter().enumerate().map(assess).collect()
}

/// The arguments of one call, and the encoder of its result.
struct Call<'a, E>(&'a Value, PhantomData<E>);

impl<E: Encoder> Call<'_, E> {
    fn run<A: DeserializeOwned, R: Serialize>(
        &self,
        operation: impl FnOnce(A) -> Result<R>,
    ) -> Result<E::Output> {
        let result = operation(decode::typed(self.0, ErrorKind::InvalidArgument)?)?;
        E::encode(&result)
            .map_err(|error| Error::new(ErrorKind::InvalidArgument, error.to_string()))
    }

    /// What Rust's types rule out can arrive as JSON. It is the fault that the host is asking
    /// about, so it comes back as data.
    fn validate<T: DeserializeOwned>(&self, rules: fn(&T) -> Validation) -> Result<E::Output> {
        self.run(|a: ValueArguments| {
            Ok(match decode::value(&a.value) {
                Ok(artifact) => rules(&artifact),
                Err(problem) => Validation { errors: vec![problem], warnings: Vec::new() },
            })
        })
    }

    fn show<R: Serialize>(&self, show: fn(&State) -> Result<R>) -> Result<E::Output> {
        self.run(|a: ViewArguments| show(&a.state))
            .map_err(|error| self.blame_state(error, "/state"))
    }

    /// Arguments that fail to decode may hold a damaged or newer state, which has its own error kinds.
    fn blame_state(&self, error: Error, pointer: &str) -> Error {
        if error.kind() == ErrorKind::TooLarge {
            return error;
        }
        let states = match self.0.pointer(pointer) {
            None | Some(Value::Null) => &[],
            Some(Value::Array(states)) if pointer == "/states" => &states[..],
            Some(state) => std::slice::from_ref(state),
        };
        states.iter().find_map(|state| State::from_json(&state.to_string()).err()).unwrap_or(error)
    }
}
