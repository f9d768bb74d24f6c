//! Every operation as JSON in and JSON out. This is all that a binding calls, so each surface
//! refuses the same input with the same words.

use serde::{Serialize, de::DeserializeOwned};

use crate::*;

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

    /// The arguments of `prompt`.
    #[serde(deny_unknown_fields)]
    pub struct PromptArguments {
        /// What to ask for.
        pub artifact: Artifact,
        /// What it is about.
        pub input: PromptInput,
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
        #[cfg_attr(feature = "schema", schemars(with = "form::FormSource"))]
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

/// Runs the named operation, with spans in the host's string unit.
pub fn call(gate: &Clarigate, operation: &str, arguments: &str, unit: SpanUnit) -> Result<String> {
    match operation {
        "assess_many" => run(arguments, |a: BatchArguments| assess_many(gate, &a.requests, unit)),
        "extract_facts" => run(arguments, |a: TextArguments| gate.extract_facts(&a.text)),
        "redact" => run(arguments, |a: TextArguments| gate.redact(&a.text)),
        "prompt" => run(arguments, |a: PromptArguments| gate.prompt(a.artifact, &a.input)),
        "retry_prompt" => run(arguments, |a: RetryArguments| {
            gate.retry_prompt(&a.input, &a.reply, &a.problems, &a.format)
        }),
        "parse_intake" => run(arguments, |reply: Reply| gate.parse_intake(&reply)),
        "parse_clarified" => run(arguments, |reply: Reply| gate.parse_clarified(&reply)),
        "parse_whys" => run(arguments, |reply: Reply| gate.parse_whys(&reply)),
        "parse_outcome" => run(arguments, |reply: Reply| gate.parse_outcome(&reply)),
        "validate_intake" => validate(arguments, Intake::validate),
        "validate_clarified" => validate(arguments, Clarified::validate),
        "validate_whys" => validate(arguments, Whys::validate),
        "validate_outcome" => validate(arguments, AgentOutcome::validate),
        "backlog_item" => {
            run(arguments, |a: BacklogArguments| gate.backlog_item(&a.whys, &a.request))
        }
        "count_whys" => run(arguments, |a: TextArguments| gate.count_whys(&a.text)),
        "to_yaml" => run(arguments, |a: ValueArguments| to_yaml(&a.value)),
        "form_schema" => run(arguments, |a: FormArguments| Ok(a.form.schema())),
        "starts_form" => run(arguments, |a: FormArguments| gate.starts_form(&a.form, &a.text)),
        "start" => run(arguments, |a: StartArguments| gate.start(a.flow, a.opening, &a.id, a.now))
            .map_err(|error| blame_state(error, arguments, "/opening/previous")),
        "advance" => run(arguments, |a: AdvanceArguments| gate.advance(&a.state, a.event, a.now))
            .map_err(|error| blame_state(error, arguments, "/state")),
        "view" => show(arguments, State::view),
        "render_text" => show(arguments, render_text),
        "render_telegram" => show(arguments, render_telegram),
        "render_slack" => show(arguments, render_slack),
        "render_email" => show(arguments, render_email),
        "render_ask_user_question" => show(arguments, render_ask_user_question),
        "route_reply" => run(arguments, |a: RouteArguments| route_reply(&a.states, &a.reply))
            .map_err(|error| blame_state(error, arguments, "/states")),
        _ => call_light(gate, operation, arguments, unit),
    }
}

/// [`call`] for `assess`, `questions` and `refine` alone, so that a linker can drop the rest.
pub fn call_light(
    gate: &Clarigate,
    operation: &str,
    arguments: &str,
    unit: SpanUnit,
) -> Result<String> {
    match operation {
        "assess" => run(arguments, |request: Request| assess(gate, &request, unit)),
        "questions" => run(arguments, |request: Request| gate.questions(&request)),
        "refine" => run(arguments, |a: RefineArguments| gate.refine(&a.request, &a.answers)),
        _ => {
            Err(Error::new(ErrorKind::InvalidArgument, format!("unknown operation `{operation}`")))
        }
    }
}

fn run<A: DeserializeOwned, R: Serialize>(
    arguments: &str,
    operation: impl FnOnce(A) -> Result<R>,
) -> Result<String> {
    limits::check("the call", arguments.len(), limits::CALL_BYTES)?;
    let result = operation(decode::json(arguments, ErrorKind::InvalidArgument)?)?;
    serde_json::to_string(&result)
        .map_err(|error| Error::new(ErrorKind::InvalidArgument, error.to_string()))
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

/// What Rust's types rule out can arrive as JSON. It is the fault that the host is asking about,
/// so it comes back as data.
fn validate<T: DeserializeOwned>(arguments: &str, rules: fn(&T) -> Validation) -> Result<String> {
    run(arguments, |a: ValueArguments| {
        Ok(match decode::value(&a.value) {
            Ok(artifact) => rules(&artifact),
            Err(problem) => Validation { errors: vec![problem], warnings: Vec::new() },
        })
    })
}

fn show<R: Serialize>(arguments: &str, show: fn(&State) -> Result<R>) -> Result<String> {
    run(arguments, |a: ViewArguments| show(&a.state))
        .map_err(|error| blame_state(error, arguments, "/state"))
}

/// Arguments that fail to decode may hold a damaged or newer state, which has its own error kinds.
fn blame_state(error: Error, arguments: &str, pointer: &str) -> Error {
    if error.kind() == ErrorKind::TooLarge {
        return error;
    }
    let arguments = serde_json::from_str::<serde_json::Value>(arguments).unwrap_or_default();
    let states = match arguments.pointer(pointer) {
        None | Some(serde_json::Value::Null) => &[],
        Some(serde_json::Value::Array(states)) if pointer == "/states" => &states[..],
        Some(state) => std::slice::from_ref(state),
    };
    states.iter().find_map(|state| State::from_json(&state.to_string()).err()).unwrap_or(error)
}
