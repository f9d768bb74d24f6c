//! A form as its file describes it.

use serde::de::{Deserialize, Deserializer, Error as _};
use serde_json::{Map, Value, json};

use crate::error::{Error, ErrorKind, Result};
use crate::types::Choice;
use crate::{decode, limits, yaml};

data! {
    /// A set of values to collect over chat. They are handed over only once a person has approved
    /// their summary.
    #[serde(deny_unknown_fields)]
    pub struct Form {
        /// What is being set up, as people would call it.
        pub name: String,
        /// From this turn on, all the missing values are asked for at once. Default: 4.
        #[serde(default = "four")]
        pub max_turns: u32,
        /// After this many replies in a row that give no value, the form ends as `unresolved`.
        /// Default: 4.
        #[serde(default = "four")]
        pub max_failures: u32,
        /// Examples of messages that ask for this form.
        #[serde(default)]
        pub triggers: Vec<String>,
        /// Who may approve, besides the person who started it.
        #[serde(default)]
        pub approvers: Vec<String>,
        /// The values, in the order in which they are asked for and shown.
        pub slots: Vec<Slot>,
    }

    /// One value of a form.
    #[serde(deny_unknown_fields)]
    pub struct Slot {
        /// Its key in the approved values.
        pub name: String,
        /// The kind of value that it holds. Default: text.
        #[serde(default)]
        pub r#type: SlotType,
        /// What people see and may type in place of the name.
        pub label: Option<String>,
        /// The question that asks for this value.
        pub ask: Option<String>,
        /// Slots with the same group number are asked for in one turn, the lowest number first.
        /// Slots with no group come last.
        pub group: Option<u32>,
        /// Whether it holds several values.
        #[serde(default)]
        pub list: bool,
        /// Whether it is never asked for, and only filled when the person volunteers a value.
        #[serde(default)]
        pub optional: bool,
        /// The values that a slot of type `choice` accepts.
        #[serde(default)]
        pub options: Vec<String>,
        /// A regular expression that each value must match as a whole.
        pub pattern: Option<String>,
        /// Its value until the person gives another. A slot with a default is not asked for.
        pub default: Option<Value>,
    }
}

names! {
    /// The kind of value that a form's slot holds.
    #[derive(Default)]
    pub enum SlotType {
        /// Any text.
        #[default]
        Text = "text",
        /// Lower-case letters, digits and hyphens.
        Slug = "slug",
        /// One of the options.
        Choice = "choice",
        /// A number.
        Number = "number",
        /// Yes or no.
        Boolean = "boolean",
    }
}

fn four() -> u32 {
    4
}

impl Form {
    /// Reads and checks a form's definition. An error names the slot and the cause.
    ///
    /// The [crate's guide](crate#fill-in-a-form) holds a whole conversation with one.
    ///
    /// ```
    /// use clarigate::{Form, SlotType};
    ///
    /// let form = Form::from_yaml("name: release\nslots: [{name: replicas, type: number}]")?;
    /// assert_eq!(form.slots[0].r#type, SlotType::Number);
    /// assert_eq!(form.schema()["required"][0], "replicas");
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    pub fn from_yaml(text: &str) -> Result<Self> {
        yaml::read(text, ErrorKind::InvalidArgument, Self::from_value)
    }

    fn from_value(value: Value) -> Result<Self> {
        let json = value.to_string();
        limits::check("the form", json.len(), limits::TEXT_BYTES)?;
        for (index, slot) in value["slots"].as_array().into_iter().flatten().enumerate() {
            let name = slot["name"]
                .as_str()
                .map_or(format!("number {}", index + 1), |name| format!("`{name}`"));
            let named = |error: Error| Error::new(error.kind(), format!("slot {name}: {error}"));
            decode::json::<Slot>(&slot.to_string(), ErrorKind::InvalidArgument).map_err(named)?;
        }
        let form: Self = decode::json(&json, ErrorKind::InvalidArgument)?;
        super::check::form(&form).map(|()| form)
    }

    /// For `deserialize_with` on an argument that takes an object or YAML text.
    pub(crate) fn from_any<'de, D: Deserializer<'de>>(input: D) -> Result<Box<Self>, D::Error> {
        let form = match Value::deserialize(input)? {
            Value::String(text) => Self::from_yaml(&text),
            value => Self::from_value(value),
        };
        form.map(Box::new).map_err(D::Error::custom)
    }

    /// A JSON Schema of the approved values, for the tool that receives them.
    pub fn schema(&self) -> Value {
        let properties: Map<_, _> =
            self.slots.iter().map(|slot| (slot.name.clone(), slot.schema())).collect();
        let always_filled =
            self.slots.iter().filter(|slot| !slot.optional || slot.default.is_some());
        let required: Vec<_> = always_filled.map(|slot| &slot.name).collect();
        json!({"title": self.name, "type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}

/// How the schema describes [`Form::from_any`].
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
#[schemars(description = "A form, as an object or as YAML text.")]
pub(crate) enum FormSource {
    Object(Form),
    Yaml(String),
}

impl Slot {
    pub(crate) fn label(&self) -> String {
        self.label.clone().unwrap_or_else(|| {
            let mut label = self.name.replace(['_', '-'], " ");
            label.get_mut(..1).map(str::make_ascii_uppercase);
            label
        })
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        let choice = |label: &String| Choice {
            label: label.clone(),
            description: String::new(),
            recommended: false,
        };
        self.options.iter().map(choice).collect()
    }

    /// The pattern, made to match a value as a whole.
    pub(super) fn whole_pattern(&self) -> Option<String> {
        self.pattern.as_ref().map(|pattern| format!("^(?:{pattern})$"))
    }

    /// Whether any words at all would do, so that nothing in a message marks them as this slot's.
    pub(super) fn is_free_text(&self) -> bool {
        self.r#type == SlotType::Text && self.pattern.is_none()
    }

    /// Whether it holds a name or a description, which only the words around it can tell from talk.
    pub(super) fn takes_any_word(&self) -> bool {
        matches!(self.r#type, SlotType::Text | SlotType::Slug) && self.pattern.is_none()
    }

    fn schema(&self) -> Value {
        let mut schema = match self.r#type {
            SlotType::Text => json!({"type": "string"}),
            SlotType::Slug => json!({"type": "string", "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$"}),
            SlotType::Choice => json!({"type": "string", "enum": self.options}),
            SlotType::Number => json!({"type": "number"}),
            SlotType::Boolean => json!({"type": "boolean"}),
        };
        if let Some(pattern) = self.whole_pattern() {
            schema["pattern"] = pattern.into();
        }
        if self.list {
            schema = json!({"type": "array", "items": schema, "minItems": 1});
        }
        schema["description"] = self.label().into();
        schema
    }
}
