//! A coding agent's JSON settings, edited in place so that all else stays as its owner wrote it.

use clarigate::HookSetting;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode};
use serde_json::Value;

use crate::error::{Error, Result};

pub const HOOK_COMMAND: &str = "clarigate hook";
const HOOKS: &str = "hooks";
const VERSION: &str = "version";
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// JSON, with the comments and trailing commas that some agents allow.
const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub struct AgentSettings<'a> {
    setting: &'a HookSetting,
    mark: &'static str,
    root: CstRootNode,
    top: CstObject,
}

impl<'a> AgentSettings<'a> {
    pub fn parse(text: &str, setting: &'a HookSetting) -> Result<Self> {
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let root = CstRootNode::parse(&text[mark.len()..], &SYNTAX).map_err(refusal)?;
        let top =
            root.object_value_or_create().ok_or_else(|| refusal("it is not a JSON object"))?;
        refuse_repeated(&top, HOOKS)?;
        if let Some(hooks) = top.object_value(HOOKS) {
            refuse_repeated(&hooks, setting.event)?;
        }
        Ok(Self { setting, mark, root, top })
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.mark, self.root)
    }

    /// Whether it holds no setting and no comment.
    pub fn is_empty(&self) -> bool {
        let text: String = self.root.to_string().split_whitespace().collect();
        text == "{}"
            || self.setting.version.is_some_and(|it| text == format!("{{\"{VERSION}\":{it}}}"))
    }

    pub fn has_hook(&self) -> bool {
        let entries = self.entries().map(|list| list.elements()).unwrap_or_default();
        entries.iter().flat_map(handlers).any(|handler| is_ours(&handler))
    }

    pub fn add_hook(&self) -> Result<()> {
        let HookSetting { event, entry, version, .. } = self.setting;
        if let (Some(version), None) = (version, self.top.get(VERSION)) {
            self.top.insert(0, VERSION, (*version).into());
        }
        let hooks = self.top.object_value_or_create(HOOKS);
        let hooks = hooks.ok_or_else(|| refusal("`hooks` is not an object"))?;
        let entries = hooks.array_value_or_create(event);
        let entries = entries.ok_or_else(|| refusal(format!("`hooks.{event}` is not a list")))?;
        entries.ensure_multiline();
        entries.append(input_value(entry));
        Ok(())
    }

    /// Also removes each list and object that held nothing else.
    pub fn remove_hook(&self) {
        let (Some(hooks), Some(entries)) = (self.top.object_value(HOOKS), self.entries()) else {
            return;
        };
        for entry in entries.elements() {
            let (ours, others): (Vec<_>, Vec<_>) = handlers(&entry).into_iter().partition(is_ours);
            match others.is_empty() && !ours.is_empty() {
                true => entry.remove(),
                false => ours.into_iter().for_each(CstNode::remove),
            }
        }
        remove_if_bare(&hooks, self.setting.event);
        remove_if_bare(&self.top, HOOKS);
    }

    fn entries(&self) -> Option<CstArray> {
        self.top.object_value(HOOKS)?.array_value(self.setting.event)
    }
}

/// An entry is a group of handlers, or is one itself.
fn handlers(entry: &CstNode) -> Vec<CstNode> {
    let group = entry.as_object().and_then(|entry| entry.array_value(HOOKS));
    group.map_or_else(|| vec![entry.clone()], |group| group.elements())
}

/// The program may have a path or a launcher before it, as in `uvx clarigate hook`, and flags after it.
fn is_ours(handler: &CstNode) -> bool {
    let words = |key| {
        let command = handler.as_object()?.get(key)?.value()?.as_string_lit()?;
        shell_words::split(&command.decoded_value().ok()?.replace('\\', "/")).ok()
    };
    ["command", "bash", "powershell"].into_iter().filter_map(words).any(|words| {
        let is_launched =
            words.first().is_some_and(|first| matches!(program_name(first), "uvx" | "pipx"));
        let mut pairs = words.windows(2).take(if is_launched { words.len() } else { 1 });
        pairs.any(|pair| program_name(&pair[0]) == "clarigate" && pair[1] == "hook")
    })
}

fn program_name(path: &str) -> &str {
    let file = path.rsplit('/').next().unwrap_or(path);
    file.strip_suffix(".exe").unwrap_or(file)
}

fn remove_if_bare(object: &CstObject, key: &str) {
    let is_bare = |value: CstNode| {
        value.children().iter().all(|it| it.is_token() || it.is_whitespace() || it.is_newline())
    };
    if let Some(property) = object.get(key).filter(|it| it.value().is_some_and(is_bare)) {
        property.remove();
    }
}

/// An agent would read only one of the two, and perhaps not the one with the hook.
fn refuse_repeated(object: &CstObject, key: &str) -> Result<()> {
    let names = object.properties().into_iter().filter_map(|it| it.decoded_name());
    match names.filter(|name| name == key).count() {
        0 | 1 => Ok(()),
        _ => Err(refusal(format!("`{key}` is there more than once"))),
    }
}

fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::new("invalid_argument", format_args!("{cause}; the file was left as it is"))
}

fn input_value(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(value) => (*value).into(),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => text.into(),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input_value).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(key, value)| (key.clone(), input_value(value))).collect(),
        ),
    }
}
