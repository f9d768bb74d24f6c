//! What every reader takes and gives back.

use serde::{Deserialize, Deserializer, Serialize};

use crate::types::{Problem, ProblemCode};

data! {
    /// A model's reply, and what you know about the call that produced it.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Reply {
        /// The text that the model wrote.
        pub reply: String,
        /// The request that the reply is about. It replaces any copy that the model wrote, and a
        /// retry prompt repeats it.
        #[serde(default)]
        pub request: Option<String>,
        /// The request's id. It replaces any id that the model wrote.
        #[serde(default)]
        pub request_id: Option<String>,
        /// Why the model stopped: a `StopReason`, or the provider's own name for one, such as
        /// `end_turn`. Without it, a reply that was cut off is harder to detect.
        #[serde(default, deserialize_with = "StopReason::from_any_name")]
        #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
        pub stop: Option<StopReason>,
        /// Whether to refuse a reply that would need a repair.
        #[serde(default)]
        pub strict: bool,
        /// The type that the sender declared, used when a 5 Whys reply has no classification.
        #[serde(default)]
        pub declared_type: Option<Classification>,
    }
}

impl From<&str> for Reply {
    fn from(reply: &str) -> Self {
        Self { reply: reply.to_owned(), ..Self::default() }
    }
}

names! {
    /// The built-in records that a model can be asked to write.
    pub enum Artifact {
        /// A first reading of a request, with the questions that the model would ask.
        Intake = "intake",
        /// The requirements, restated once the questions are answered.
        Clarify = "clarify",
        /// A 5 Whys analysis, which traces a request back to the need behind it.
        Whys = "whys",
        /// What an agent decided after it explored the repository.
        Outcome = "outcome",
        /// Whether to ask, and what. It has no parse function: a conversation reads it.
        Questions = "questions",
        /// A brief's title and criteria. It has no parse function: a conversation reads it.
        Draft = "draft",
    }

    /// What kind of backlog item a request is.
    pub enum Classification {
        /// Something behaves wrongly.
        Defect = "defect",
        /// Something new is wanted.
        Feature = "feature",
        /// An answer is wanted, not a change.
        Question = "question",
    }

    /// Why a model stopped writing.
    pub enum StopReason {
        /// The model had finished.
        Complete = "complete",
        /// The model ran out of tokens.
        Truncated = "truncated",
        /// The model or a content filter refused the request.
        Refused = "refused",
        /// The provider could not make the reply fit the schema.
        Invalid = "invalid",
        /// The model paused, or called a tool.
        NotFinal = "not_final",
        /// Any other reason. It doesn't count as complete.
        Other = "other",
    }
}

impl StopReason {
    /// Reads a stop reason from its own name, such as `truncated`, or from a provider's name for
    /// it, such as `max_tokens`.
    pub fn from_name(name: &str) -> Self {
        match name.trim().to_ascii_lowercase().replace('-', "_").as_str() {
            "complete" | "end_turn" | "stop_sequence" | "stop" | "eos" | "eos_token" => {
                Self::Complete
            }
            "truncated"
            | "max_tokens"
            | "model_context_window_exceeded"
            | "length"
            | "model_length" => Self::Truncated,
            "refused" | "refusal" | "content_filter" => Self::Refused,
            "invalid" | "schema_enforcement_failed" => Self::Invalid,
            "not_final" | "tool_use" | "pause_turn" | "tool_calls" | "function_call" => {
                Self::NotFinal
            }
            _ => Self::Other,
        }
    }

    /// For `deserialize_with` on a field that takes the providers' names too.
    pub(crate) fn from_any_name<'de, D: Deserializer<'de>>(
        input: D,
    ) -> Result<Option<Self>, D::Error> {
        Ok(Option::<String>::deserialize(input)?.as_deref().map(Self::from_name))
    }

    /// Why a reply that stopped this way can't be used.
    pub(crate) fn problem(self) -> Option<Problem> {
        let (code, message) = match self {
            Self::Complete => return None,
            Self::Truncated => (ProblemCode::Truncated, "the reply hit the token limit"),
            Self::Refused => (ProblemCode::Refused, "the model refused to answer"),
            Self::Invalid => (ProblemCode::Unfinished, "the provider marked the reply as invalid"),
            Self::NotFinal => (ProblemCode::Unfinished, "the model had not finished its turn"),
            Self::Other => (ProblemCode::Unfinished, "the model stopped before it had finished"),
        };
        Some(Problem::new(code, "", message))
    }
}

/// The result of reading a model's reply. In JSON, the field `ok` tells the two cases apart.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Parsed<T> {
    /// The reply holds a usable value.
    Ok {
        /// The record that was read.
        value: T,
        /// Each fault in the reply that was mended to get the value.
        repairs: Vec<Problem>,
        /// Doubts about the value that don't make it unusable.
        warnings: Vec<Problem>,
        /// A prompt that asks for a better reply, if one is worth asking for.
        retry_prompt: Option<String>,
    },
    /// The reply holds no usable value.
    Failed {
        /// What is wrong, and where.
        problems: Vec<Problem>,
        /// A prompt that asks the model to put it right.
        retry_prompt: String,
    },
}

impl<T> Parsed<T> {
    /// The value, if the reply held one.
    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Ok { value, .. } => Some(value),
            Self::Failed { .. } => None,
        }
    }
}

impl<T: Serialize> Serialize for Parsed<T> {
    fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut map = output.serialize_map(None)?;
        map.serialize_entry("ok", &self.value().is_some())?;
        match self {
            Self::Ok { value, repairs, warnings, retry_prompt } => {
                map.serialize_entry("value", value)?;
                map.serialize_entry("repairs", repairs)?;
                map.serialize_entry("warnings", warnings)?;
                map.serialize_entry("retry_prompt", retry_prompt)?;
            }
            Self::Failed { problems, retry_prompt } => {
                map.serialize_entry("problems", problems)?;
                map.serialize_entry("retry_prompt", retry_prompt)?;
            }
        }
        map.end()
    }
}

data! {
    /// The faults that were found in a record.
    #[derive(Default)]
    pub struct Validation {
        /// Faults that make the record unusable.
        pub errors: Vec<Problem>,
        /// Doubts that leave the record usable.
        pub warnings: Vec<Problem>,
    }
}

impl Validation {
    pub(super) fn require(&mut self, path: impl ToString, text: &str) {
        if text.trim().is_empty() {
            self.errors.push(Problem::new(ProblemCode::Missing, path.to_string(), "it is empty"));
        }
    }

    pub(super) fn require_share(&mut self, path: impl ToString, share: Option<f64>) {
        if share.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
            let message = "it must be a number from 0 to 1";
            self.errors.push(Problem::new(ProblemCode::Invalid, path.to_string(), message));
        }
    }
}

/// What one reader makes of a reply, before any prompt is added.
pub(crate) type Read<T> = Result<Found<T>, Vec<Problem>>;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Found<T> {
    pub value: T,
    pub repairs: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<T> Found<T> {
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found { value: change(self.value), repairs: self.repairs, warnings: self.warnings }
    }

    /// Adds what the value's own rules find.
    pub(super) fn checked(mut self, rules: fn(&T) -> Validation) -> Read<T> {
        let Validation { errors, warnings } = rules(&self.value);
        self.warnings.extend(warnings);
        if errors.is_empty() { Ok(self) } else { Err(errors) }
    }
}

impl Reply {
    /// Runs a reader under the rules that all artifacts share: the stop reason and `strict`.
    pub(crate) fn read_with<T>(&self, reader: impl FnOnce(&Self) -> Read<T>) -> Read<T> {
        if let Some(problem) = self.stop.and_then(StopReason::problem) {
            return Err(vec![problem]);
        }
        let found = reader(self)?;
        if self.strict && !found.repairs.is_empty() { Err(found.repairs) } else { Ok(found) }
    }
}
