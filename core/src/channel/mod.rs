//! A waiting conversation as a channel's messages, and a channel's reply as an event.
//!
//! Every renderer starts from one [`Card`], and keeps to its channel's limits by paging.

mod ask_user;
mod button;
mod card;
mod email;
#[doc(hidden)]
pub mod github;
mod hook;
mod paging;
mod route;
mod slack;
mod telegram;

pub use ask_user::{AskUserAnnotation, AskUserInput, AskUserOption, AskUserQuestion};
pub use email::Email;
pub use hook::{CodingAgent, HookEvent, HookSetting, Transcript};
pub(crate) use hook::{hook_context, hook_output};
pub use route::{ChannelReply, Routing};
pub use slack::SlackMessage;
pub use telegram::{TelegramButton, TelegramKeyboard, TelegramMessage};

use crate::conversation::State;
use crate::error::Result;
use card::Card;

/// Writes a conversation's open questions, summary or notice as plain text. It returns `None`
/// unless the conversation is waiting for a person.
///
/// ```
/// use clarigate::Flow;
///
/// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
/// let text = clarigate::render_text(&step.state)?.expect("it waits for a person");
/// assert!(text.contains(&step.questions[0].text));
/// # Ok::<(), clarigate::Error>(())
/// ```
pub fn render_text(state: &State) -> Result<Option<String>> {
    Ok(Card::of(state)?.map(|card| card.text()))
}

/// Writes what a conversation has to say to a person as arguments for Telegram's `sendMessage`.
/// Send the messages in order.
pub fn render_telegram(state: &State) -> Result<Vec<TelegramMessage>> {
    Ok(Card::of(state)?.as_ref().map(telegram::render).unwrap_or_default())
}

/// Writes what a conversation has to say to a person as arguments for Slack's `chat.postMessage`.
/// Send the messages in order.
pub fn render_slack(state: &State) -> Result<Vec<SlackMessage>> {
    Ok(Card::of(state)?.as_ref().map(slack::render).unwrap_or_default())
}

/// Writes what a conversation has to say to a person as a plain-text email. It returns `None`
/// unless the conversation is waiting for a person.
pub fn render_email(state: &State) -> Result<Option<Email>> {
    Ok(Card::of(state)?.as_ref().map(email::render))
}

/// Writes what a conversation has to ask as inputs for Claude's AskUserQuestion tool, one for each
/// call of the tool.
pub fn render_ask_user_question(state: &State) -> Result<Vec<AskUserInput>> {
    Ok(Card::of(state)?.as_ref().map(ask_user::render).unwrap_or_default())
}

/// Works out which of a chat's conversations a reply is for, and turns the reply into an
/// [`Event`](crate::Event) for it.
///
/// ```
/// use clarigate::{ChannelReply, Flow, Routing};
///
/// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
/// let reply = ChannelReply::Text { text: "The orders page, in under 200ms".into() };
/// let routing = clarigate::route_reply(&[step.state], &reply)?;
/// assert!(matches!(routing, Routing::Apply { id, .. } if id == "task-1"));
/// # Ok::<(), clarigate::Error>(())
/// ```
pub fn route_reply(states: &[State], reply: &ChannelReply) -> Result<Routing> {
    route::route(states, reply)
}
