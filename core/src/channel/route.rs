//! Which conversation a reply is for, and the event that it is.

use std::collections::BTreeMap;

use super::ask_user::{AskUserAnnotation, AskUserQuestion, Given};
use super::card::{self, Card};
use super::{button, email};
use crate::conversation::{Event, State};
use crate::error::Result;
use crate::limits;

const MOST_LISTED: usize = 20;

data! {
    /// A person's reply, as it came back from a chat, an email or the AskUserQuestion tool.
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    pub enum ChannelReply {
        /// A typed message. It may start with a conversation's code or id, to say which one it is
        /// for.
        Text {
            /// What they wrote.
            text: String,
        },
        /// A button was pressed.
        Button {
            /// Telegram's `callback_data`, or Slack's `value`.
            data: String,
        },
        /// A reply by email.
        Email {
            /// Its subject.
            subject: String,
            /// Its plain-text body, quotations and all.
            text: String,
        },
        /// A reply by email, with its headers. They are the surest way to recognise an automatic
        /// reply or a bounce.
        EmailWithHeaders {
            /// Its subject.
            subject: String,
            /// Its plain-text body, quotations and all.
            text: String,
            /// Its headers by name, in any letter case.
            headers: BTreeMap<String, String>,
        },
        /// The output of the AskUserQuestion tool, whole or in part.
        AskUserQuestion {
            /// Its `answers`, by question text.
            #[serde(default)]
            answers: BTreeMap<String, String>,
            /// The tool's `response`, when the person wrote freely instead of picking.
            response: Option<String>,
            /// Its `annotations`, by question text.
            #[serde(default)]
            annotations: BTreeMap<String, AskUserAnnotation>,
            /// Set when the tool gave up waiting for the person. Options that were picked by then
            /// don't count as answers.
            #[serde(rename = "afkTimeoutMs")]
            afk_timeout_ms: Option<f64>,
            /// Its copy of the questions, which is not read.
            #[serde(default)]
            questions: Vec<AskUserQuestion>,
        },
    }

    /// What to do with a person's reply.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum Routing {
        /// The reply is for one conversation. Set the event's `id` and `actor`, then apply it.
        Apply {
            /// The conversation's id.
            id: String,
            /// The event.
            #[cfg_attr(feature = "schema", schemars(schema_with = "event_schema"))]
            event: Event,
        },
        /// The reply could be for several conversations. Send `message`, as plain text.
        AskWhich {
            /// A message that lists the conversations with their codes.
            message: String,
        },
        /// The reply is for no open conversation or question.
        Stale {
            /// What to tell the person.
            message: String,
        },
        /// No person wrote the reply. Send nothing back, or two programs may answer each other
        /// without end.
        Ignore {
            /// Why the reply is ignored, for a log.
            message: String,
        },
    }
}

/// Hosts pass this event on as an argument, so it has the argument's type rather than one of its own.
#[cfg(feature = "schema")]
fn event_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::Schema::new_ref("#/$defs/Event".into())
}

impl ChannelReply {
    fn size(&self) -> usize {
        match self {
            Self::Text { text } | Self::Button { data: text } => text.len(),
            Self::Email { subject, text } => subject.len() + text.len(),
            Self::EmailWithHeaders { subject, text, headers } => {
                limits::size_of(headers.keys().chain(headers.values()).chain([subject, text]))
            }
            Self::AskUserQuestion { answers, response, annotations, .. } => {
                let notes = annotations.values().flat_map(|annotation| &annotation.notes);
                let asked = answers.keys().chain(annotations.keys());
                limits::size_of(asked.chain(answers.values()).chain(notes).chain(response))
            }
        }
    }
}

pub(super) fn route(states: &[State], reply: &ChannelReply) -> Result<Routing> {
    limits::check("the reply", reply.size(), limits::TEXT_BYTES)?;
    let mut cards = Vec::new();
    for state in states {
        cards.extend(Card::of(state)?);
    }
    let taken_by = |read: &dyn Fn(&Card) -> Option<Event>| {
        let takers: Vec<_> = cards.iter().filter_map(|card| Some((card, read(card)?))).collect();
        match &takers[..] {
            [] => stale("That is no longer open."),
            [(card, event)] => Routing::Apply { id: card.view.id.clone(), event: event.clone() },
            _ => ask_which(takers.iter().map(|(card, _)| *card)),
        }
    };
    match reply {
        ChannelReply::Button { data } => Ok(taken_by(&|card| button::pressed(&card.view, data))),
        ChannelReply::AskUserQuestion {
            answers, response, annotations, afk_timeout_ms, ..
        } => {
            let given = Given { answers, annotations, timed_out: afk_timeout_ms.is_some() };
            match response.as_deref().filter(|text| !text.trim().is_empty()) {
                Some(text) => route_text(states, &cards, None, &given.in_words(text)),
                None => Ok(taken_by(&|card| given.read(card))),
            }
        }
        ChannelReply::Email { subject, text } => {
            route_email(states, &cards, subject, text, &BTreeMap::new())
        }
        ChannelReply::EmailWithHeaders { subject, text, headers } => {
            route_email(states, &cards, subject, text, headers)
        }
        ChannelReply::Text { text } => {
            let (opening, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
            let name = opening.trim_matches(['[', ']', '#', ':', ',']);
            // A code in brackets is meant as one even if its request is gone; it must not answer another.
            match (opening.starts_with('[') && is_code(name))
                || states.iter().any(|state| is_named(state, name))
            {
                true => route_text(states, &cards, Some(name), rest.trim()),
                false => route_text(states, &cards, None, text),
            }
        }
    }
}

fn route_email(
    states: &[State],
    cards: &[Card],
    subject: &str,
    body: &str,
    headers: &BTreeMap<String, String>,
) -> Result<Routing> {
    // A help desk may put its own number in front.
    let tags = subject.split('[').filter_map(|part| Some(part.split_once(']')?.0));
    let codes = tags.filter(|tag| is_code(tag));
    let is_known = |code: &&str| states.iter().any(|state| is_named(state, code));
    let code = codes.clone().find(is_known).or(codes.clone().next());
    let is_answered = |card: &&Card| match code {
        Some(code) => card::code(&card.view.id).eq_ignore_ascii_case(code),
        None => cards.len() == 1,
    };
    let said = email::own_words(body, cards.iter().find(is_answered));
    match email::is_automatic(subject, &said, headers) {
        true => {
            Ok(Routing::Ignore { message: "This is an automatic reply or a bounce.".to_owned() })
        }
        false => route_text(states, cards, code, &said),
    }
}

fn route_text(states: &[State], cards: &[Card], name: Option<&str>, text: &str) -> Result<Routing> {
    let card_of = |state: &State| cards.iter().find(|card| card.view.id == state.id());
    // A conversation that is named or alone gets the reply even after its end, as a late answer.
    let mut candidates: Vec<_> = match name {
        Some(name) => states.iter().filter(|state| is_named(state, name)).collect(),
        None => {
            states.iter().filter(|state| states.len() == 1 || card_of(state).is_some()).collect()
        }
    };
    let offering: Vec<_> = candidates
        .iter()
        .copied()
        .filter(|state| card_of(state).is_some_and(|card| offers(card, text)))
        .collect();
    if offering.len() == 1 {
        candidates = offering;
    }
    Ok(match candidates[..] {
        [] => stale("No such request is waiting for a reply."),
        [state] => Routing::Apply { id: state.id().to_owned(), event: Event::message(text) },
        _ => ask_which(candidates.into_iter().filter_map(card_of)),
    })
}

fn ask_which<'a>(cards: impl Iterator<Item = &'a Card>) -> Routing {
    let names = cards.take(MOST_LISTED).map(|card| card::name(&card.view));
    let lines: Vec<_> = [ASK_WHICH.to_owned()].into_iter().chain(names).collect();
    // It may go to any channel, and `<` would open one of Slack's mentions or links.
    Routing::AskWhich { message: card::inert(&lines.join("\n")).replace('<', "‹") }
}

const ASK_WHICH: &str = "Which request is that for? Reply to its message, or send the answer again with its code in front:";

/// Whether the text is, word for word, one of the card's options.
fn offers(card: &Card, text: &str) -> bool {
    card.items
        .iter()
        .flat_map(|item| &item.question.options)
        .any(|option| option.label.eq_ignore_ascii_case(text.trim()))
}

fn is_named(state: &State, name: &str) -> bool {
    // An id such as "2" would be taken for a question's number.
    (state.id() == name && name.len() > 2) || card::code(state.id()).eq_ignore_ascii_case(name)
}

fn is_code(text: &str) -> bool {
    text.len() == 5 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn stale(message: &str) -> Routing {
    Routing::Stale { message: message.to_owned() }
}
