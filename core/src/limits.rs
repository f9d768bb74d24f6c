//! Sizes past which input is refused. All are far above real use.

use crate::{Error, ErrorKind, Result};

/// Bytes in one request, message, reply or config.
pub const TEXT_BYTES: usize = 1 << 20;
/// Bytes in an id or an actor's name.
pub const ID_BYTES: usize = 256;
/// Placeholders in one prompt template.
pub const PLACEHOLDERS: usize = 64;
/// Questions in one round.
pub const QUESTIONS_PER_ROUND: usize = 8;
/// Answers in one event or opening.
pub const ANSWERS: usize = 256;
/// Bytes of text that one conversation takes in over its life.
pub const CONVERSATION_BYTES: usize = 8 << 20;
/// Events with text that one conversation takes in over its life.
pub const CONVERSATION_MESSAGES: usize = 1000;
/// Levels of nesting in a model's reply.
pub const REPLY_DEPTH: usize = 32;
/// Bytes that YAML anchors and aliases may repeat in one block of a model's reply.
pub const REPLY_ALIAS_BYTES: usize = 64 << 10;
/// Slots in one form.
pub const FORM_SLOTS: usize = 64;
/// Bytes in one message to a form.
pub const FORM_MESSAGE_BYTES: usize = 32 << 10;
/// Bytes in one value of a slot.
pub const VALUE_BYTES: usize = 4 << 10;
/// Options of a choice, and values in a list.
pub const SLOT_ITEMS: usize = 200;
/// Bytes in a slot's pattern.
pub const PATTERN_BYTES: usize = 1 << 10;
/// Bytes that a slot's pattern may compile to.
pub const COMPILED_PATTERN_BYTES: usize = 4 << 20;

pub(crate) fn check(what: &str, bytes: usize, limit: usize) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    let message = format!("{what} is too large: {bytes} bytes, and the limit is {limit}");
    Err(Error::new(ErrorKind::TooLarge, message))
}
