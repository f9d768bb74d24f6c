//! A conversation's open questions as a form for the client to show, and the form's values as answers.

use std::collections::BTreeMap;
use std::fmt;

use clarigate::{Answer, Answers, Importance, Question, QuestionType, Step};
use rmcp::model::{ElicitRequest, ElicitRequestParams};
use serde_json::{Map, Value, json};

use crate::error::{Error, Result};

const EMPTY_FIELDS: &str =
    "A question left empty becomes an assumption, unless it is needed to start.";
/// A choice can't be typed into, so it has a second field, named with this after the question's id.
const OWN_WORDS: &str = ":own_words";

/// Which questions a form holds. The client keeps this while the person answers.
/// It needs no seal, since it names only what the client could answer anyway.
pub struct Shown {
    pub id: String,
    pub effect: String,
}

impl Shown {
    pub fn read(state: &str) -> Result<Self> {
        let foreign =
            || Error::new("invalid_argument", "requestState: this server didn't write it");
        let (id, effect) = state.split_once(' ').ok_or_else(foreign)?;
        Ok(Self { id: id.to_owned(), effect: effect.to_owned() })
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.id, self.effect)
    }
}

/// None if no question is open.
pub fn of(step: &Step) -> Option<(Shown, ElicitRequest)> {
    let effect = step.reply_to.clone().filter(|_| !step.questions.is_empty())?;
    let properties: Map<_, _> = step.questions.iter().flat_map(fields).collect();
    let schema = json!({ "type": "object", "properties": properties });
    let form = ElicitRequestParams::FormElicitationParams {
        meta: None,
        message: format!("{}\n{EMPTY_FIELDS}", step.message.as_deref()?),
        requested_schema: serde_json::from_value(schema).ok()?,
    };
    Some((Shown { id: step.state.id().to_owned(), effect }, ElicitRequest::new(form)))
}

/// No field has a default, which would come back as an answer that nobody gave.
fn fields(question: &Question) -> Vec<(String, Value)> {
    let labels: Vec<_> = question.options.iter().map(|option| &option.label).collect();
    let choice = json!({ "type": "string", "enum": labels });
    let mut field = match question.r#type {
        _ if labels.is_empty() => json!({ "type": "string" }),
        QuestionType::Checkbox => json!({ "type": "array", "items": choice }),
        _ => choice,
    };
    field["title"] = question.text.as_str().into();
    field["description"] = description(question).into();
    let mut fields = vec![(question.id.clone(), field)];
    if question.allow_other && !labels.is_empty() {
        let own_words = json!({ "type": "string", "title": "Or in your own words" });
        fields.push((format!("{}{OWN_WORDS}", question.id), own_words));
    }
    fields
}

fn description(question: &Question) -> String {
    let needed = (question.importance == Importance::Required).then(|| "Needed to start.".into());
    let recommended = question.options.iter().filter(|option| option.recommended);
    let recommended = recommended.map(|option| format!("Recommended: {}.", option.label));
    let sentences = needed.into_iter().chain(recommended).chain([question.why.clone()]);
    Vec::from_iter(sentences).join(" ").trim_end().to_owned()
}

/// The fields that were filled in, each pick together with the words beside it.
pub fn answers(content: Value) -> Answers {
    let mut parts = BTreeMap::<&str, Vec<String>>::new();
    for (name, value) in content.as_object().into_iter().flatten() {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        for text in values.iter().filter_map(Value::as_str).filter(|it| !it.trim().is_empty()) {
            let id = name.strip_suffix(OWN_WORDS).unwrap_or(name);
            parts.entry(id).or_default().push(text.to_owned());
        }
    }
    parts.into_iter().map(|(id, parts)| (id.to_owned(), Answer::Many(parts))).collect()
}
