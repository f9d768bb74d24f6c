//! Sizes past which input is refused. All are far above real use.

use crate::error::{Error, ErrorKind, Result};

/// Bytes in one request, message, reply, config or form.
pub const TEXT_BYTES: usize = 1 << 20;
/// Bytes in the list of a repository's files.
pub const PATHS_BYTES: usize = 32 << 20;
/// Bytes of text in the facts about a project.
pub const PROJECT_BYTES: usize = 32 << 10;
/// Bytes that are read from the start of each of a project's files. The rest is ignored.
pub const PROJECT_FILE_BYTES: usize = 256 << 10;
/// Bytes of JSON in the arguments of one call through a binding.
pub const CALL_BYTES: usize = 256 << 20;
/// Bytes in an id or an actor's name.
pub const ID_BYTES: usize = 256;
/// Placeholders in one prompt template.
pub const PLACEHOLDERS: usize = 64;
/// Questions in one round.
pub const QUESTIONS_PER_ROUND: usize = 8;
/// Options of one question.
pub const QUESTION_OPTIONS: usize = 200;
/// Answers in one call. Each is stored with its author, so tiny ones cost far more than their size.
pub const ANSWERS: usize = 256;
/// Bytes of text that one conversation takes in, from its start to its end.
pub const CONVERSATION_BYTES: usize = 8 << 20;
/// Events with text that one conversation takes in, from its start to its end.
pub const CONVERSATION_MESSAGES: usize = 1000;
/// Structural marks in a model's reply or a YAML file: line breaks, commas, bars, list dashes and
/// opening brackets.
pub const PARTS: usize = 50_000;
/// Levels of nesting in a model's reply or a YAML file.
pub const DEPTH: usize = 32;
/// Bytes that YAML anchors and aliases may repeat in a model's reply or a YAML file.
pub const ALIAS_BYTES: usize = 64 << 10;
/// Facts in each of a brief's lists. The texts that the facts come from are not cut.
pub const BRIEF_FACTS: usize = 1000;
/// Slots in one form.
pub const FORM_SLOTS: usize = 64;
/// Bytes in one message or set of answers to a form.
pub const FORM_MESSAGE_BYTES: usize = 32 << 10;
/// Bytes in one value of a slot.
pub const VALUE_BYTES: usize = 4 << 10;
/// Options of a choice, and values in a list.
pub const SLOT_ITEMS: usize = 200;
/// Bytes in a slot's pattern.
pub const PATTERN_BYTES: usize = 1 << 10;
/// Bytes that a slot's pattern may compile to.
pub const COMPILED_PATTERN_BYTES: usize = 4 << 20;
/// Types in a JSON Schema, counting each property, item and branch.
pub const SCHEMA_TYPES: usize = 5000;
/// Properties of one object in a JSON Schema, and branches of one union.
pub const SCHEMA_WIDTH: usize = 500;
/// Patterns and formats in a JSON Schema.
pub const SCHEMA_PATTERNS: usize = 100;
/// Compiled schemas that a binding keeps on each thread.
pub(crate) const RECENT_SCHEMAS: usize = 32;
/// Steps that fitting one reply to its schema may take. Trying a key against a field is one.
pub(crate) const READING_STEPS: usize = 2_000_000;

pub(crate) fn check(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    let message = format!("{what} is too large: {bytes} bytes, and the limit is {limit}");
    Err(Error::new(ErrorKind::TooLarge, message))
}

/// The size of a list of texts. An empty one counts too, or there could be any number of them.
pub(crate) fn size_of<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.len().max(1)).sum()
}

pub(crate) fn check_count(what: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = format!("too many {what}: {count}, and the limit is {limit}");
    Err(Error::new(ErrorKind::TooLarge, message))
}

/// A line or a value takes a few hundred bytes once it is read, however short it is. Counting the
/// marks that start one bounds the memory before any is spent.
pub(crate) fn check_parts<'a>(
    what: &str,
    texts: impl IntoIterator<Item = &'a str> + Clone,
) -> Result<()> {
    if texts.clone().into_iter().map(str::len).sum::<usize>() <= PARTS {
        return Ok(());
    }
    let count =
        |text: &str| text.matches(['\n', ',', '|', '[', '{']).count() + text.matches("- ").count();
    let what = format!("line breaks, commas, bars, list dashes and brackets in {what}");
    check_count(&what, texts.into_iter().map(count).sum(), PARTS)
}

/// Inside brackets the YAML library holds every token in memory, even if no comma parts them.
pub(crate) fn check_marks(what: &str, text: &str) -> Result<()> {
    if text.len() <= PARTS {
        return Ok(());
    }
    let count = text.matches([':', '"', '\'', '&', '*', '!', '?', ']', '}']).count();
    check_count(&format!("colons, quotes and other marks in {what}"), count, PARTS)
}
