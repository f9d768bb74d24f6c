//! A waiting conversation as a channel's messages, and a channel's reply as an event.
//!
//! Every renderer starts from one [`Card`], and keeps to its channel's limits by paging.

mod ask_user;
mod button;
mod card;
mod email;
mod hook;
mod paging;
mod route;
mod slack;
mod telegram;

pub use ask_user::{AskUserAnnotation, AskUserInput, AskUserOption, AskUserQuestion};
pub use email::Email;
pub use route::{ChannelReply, Routing};
pub use slack::SlackMessage;
pub use telegram::{TelegramButton, TelegramKeyboard, TelegramMessage};

use crate::{Result, State};
use card::Card;

/// What the conversation says to a person now, as plain text. `None` unless it waits for one.
pub fn render_text(state: &State) -> Result<Option<String>> {
    Ok(Card::of(state)?.map(|card| card.text()))
}

/// The same as `sendMessage` arguments, to be sent in order.
pub fn render_telegram(state: &State) -> Result<Vec<TelegramMessage>> {
    Ok(Card::of(state)?.as_ref().map(telegram::render).unwrap_or_default())
}

/// The same as `chat.postMessage` arguments, to be sent in order.
pub fn render_slack(state: &State) -> Result<Vec<SlackMessage>> {
    Ok(Card::of(state)?.as_ref().map(slack::render).unwrap_or_default())
}

/// The same as a plain-text email.
pub fn render_email(state: &State) -> Result<Option<Email>> {
    Ok(Card::of(state)?.as_ref().map(email::render))
}

/// The same as inputs of Claude's AskUserQuestion tool, one for each call.
pub fn render_ask_user_question(state: &State) -> Result<Vec<AskUserInput>> {
    Ok(Card::of(state)?.as_ref().map(ask_user::render).unwrap_or_default())
}

/// Which of a chat's conversations a reply is for, and the event that it is.
pub fn route_reply(states: &[State], reply: &ChannelReply) -> Result<Routing> {
    route::route(states, reply)
}
