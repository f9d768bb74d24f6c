//! A model's reading of a message that the rules can't place. It only proposes: an answer must quote
//! the person, and the model can neither skip the questions nor cancel.

use serde::Deserialize;
use serde_json::json;

use super::dialogue::Dialogue;
use super::turn::Turn;
use crate::artifact::{Reply, StopReason};
use crate::listen::{Act, Asked, Guess, Listener, Move};
use crate::prompt::{self, Prompt};
use crate::reply::{self, Keys};
use crate::types::Basis;

const PLAUSIBLE: f64 = 0.1;

#[derive(Deserialize)]
struct Proposal {
    act: Act,
    #[serde(default)]
    answers: Vec<ProposedAnswer>,
}

#[derive(Deserialize)]
struct ProposedAnswer {
    question: String,
    quote: String,
    #[serde(default)]
    option: String,
}

pub(super) fn prompt(turn: &Turn, dialogue: &Dialogue, message: &str) -> Prompt {
    let questions = dialogue.interview.open().map(|question| {
        let labels: Vec<_> = question.options.iter().map(|option| option.label.as_str()).collect();
        let options = if labels.is_empty() {
            String::new()
        } else {
            format!(" Options: {}", labels.join(" | "))
        };
        format!("- {}: {}{options}", question.id, question.text)
    });
    let text = json!({"type": "string"});
    let answer = json!({
        "type": "object",
        "properties": {"question": text, "quote": text, "option": text},
        "required": ["question", "quote", "option"],
        "additionalProperties": false,
    });
    let acts = ["answer", "deny", "delegate", "ask", "hold", "withdraw", "hollow"];
    Prompt {
        text: prompt::for_message(
            &turn.engine.config,
            &dialogue.subject.whole(),
            questions,
            message,
        ),
        schema: json!({
            "type": "object",
            "properties": {"act": {"type": "string", "enum": acts}, "answers": {"type": "array", "items": answer}},
            "required": ["act", "answers"],
            "additionalProperties": false,
        }),
    }
}

/// The moves that the reply proposes and that hold up, or `None` if there are none.
pub(super) fn moves(
    reply: &Reply,
    message: &str,
    asked: &[Asked],
    listener: &Listener,
) -> Option<Vec<Move>> {
    let is_whole = reply.stop.is_none_or(|stop| stop == StopReason::Complete);
    let text = reply::answer(&reply.reply, &mut Vec::new()).ok().filter(|_| is_whole)?;
    let trees = reply::trees(&text, Keys(&["act", "answers"]), true).ok()?;
    let Proposal { act, answers } =
        trees.iter().rev().find_map(|tree| crate::decode::value(&tree.root.to_json()).ok())?;
    let checked = |answer: ProposedAnswer| {
        let question =
            asked.iter().position(|it| it.is_open && it.question.id == answer.question)?;
        let quote = Some(answer.quote.trim())
            .filter(|quote| message.contains(quote) && listener.has_content(quote))?;
        Some(
            match asked[question]
                .question
                .options
                .iter()
                .find(|option| option.label == answer.option)
            {
                Some(option) => {
                    Move::Answer { question, text: option.label.clone(), basis: Basis::Chosen }
                }
                None => Move::Answer { question, text: quote.to_owned(), basis: Basis::Stated },
            },
        )
    };
    let mut moves: Vec<_> = match act {
        Act::Answer | Act::Correct => answers.into_iter().filter_map(checked).collect(),
        Act::Skip => return None,
        // A delegation lets work start and has no quote to check, so it needs a second opinion.
        Act::Delegate if Guess::of(message).chance(Act::Delegate) < PLAUSIBLE => return None,
        act => return Some(listener.moves_of(Some(act), message, asked)),
    };
    let is_kept = moves.iter().any(|it| matches!(it, Move::Answer { text, .. } if text == message));
    moves.first()?;
    moves.extend((!is_kept).then(|| Move::Note(message.to_owned())));
    Some(moves)
}
