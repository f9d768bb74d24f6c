//! Email, in plain text.
//!
//! A reply holds more than its sender said: our own mail, a greeting, a signature. Text is dropped
//! only when it is recognised as one of these, so that a condition on an approval stays with it.

mod automatic;
mod history;
mod sent;

pub(super) use automatic::is_automatic;

use super::card::{self, Card};
use crate::conversation::{PauseReason, Status};
use crate::text::{self, word_list};
use crate::wrapping::signature::{self, is_numbered, words};
use history::Passage;
use sent::Sent;

const SUBJECT: &str = "Your reply is needed";

data! {
    /// A plain-text email.
    pub struct Email {
        /// The subject line. It holds a code by which `route_reply` finds the conversation that a
        /// reply belongs to.
        pub subject: String,
        /// The body.
        pub text: String,
    }
}

word_list! {
    /// The words that mail programs and habit put around a reply.
    enum MailWord in "email.txt" {
        AutomaticSubject = "automatic subject",
        AutomaticPrefix = "automatic prefix",
        Machine = "machine",
        Absence = "absence",
        AbsenceDetail = "absence detail",
        Presence = "presence",
 Wrote = "wrote",
        From = "from",
        Pointer = "pointer",
    }
}

impl MailWord {
    /// The number of words in the longest entry that opens the words.
    fn opens(self, words: &[String]) -> Option<usize> {
        self.opening(words.iter().map(|word| text::hash(word)))
    }

    fn count(self, words: &[String]) -> usize {
        (0..words.len()).filter(|&at| self.opens(&words[at..]).is_some()).count()
    }

    fn is_in(self, text: &str) -> bool {
        self.count(&words(text)) > 0
    }
}

pub(super) fn render(card: &Card) -> Email {
    // A mail program would decode `=?…?=` into any characters at all.
    let subject = format!("{SUBJECT}: {}", card::name(&card.view)).replace("=?", "= ?");
    Email { subject, text: card.text() }
}

/// What the person wrote in reply to the card. An answer under a quoted question gets its number.
pub(super) fn own_words(body: &str, card: Option<&Card>) -> String {
    let may_approve = card.is_none_or(|card| {
        card.view.status == Status::Confirming
            || card.view.pause.as_ref().is_some_and(|pause| pause.reason == PauseReason::Review)
    });
    let body = text::clean(body);
    let lines: Vec<_> = body.lines().collect();
    let passages = history::passages(&lines, &Sent::new(card), may_approve);
    let has_choice = card.is_some_and(|card| card.items.len() > 1);
    let (mut loose, mut answers) = (Vec::new(), Vec::new());
    for Passage { question, lines } in &passages {
        let is_first = loose.is_empty() && answers.is_empty();
        let kept = lines.iter().zip(signature::said(lines, is_first, may_approve));
        let kept: Vec<_> = kept.filter_map(|(line, is_said)| is_said.then_some(*line)).collect();
        let said = kept.join("\n").trim().to_owned();
        match question.filter(|_| has_choice && !is_numbered(&said)) {
            _ if said.is_empty() => {}
            Some(number) => answers.push(format!("{number}. {said}")),
            None => loose.push(said),
        }
    }
    // "Answers inline" says nothing once they are found.
    if loose.len() + answers.len() > 1 && loose.first().is_some_and(|said| is_pointer(said)) {
        loose.remove(0);
    }
    // After a numbered answer, other text would read as a part of it.
    loose.extend(answers);
    loose.join("\n")
}

fn is_pointer(text: &str) -> bool {
    let words = words(text);
    words.iter().all(|word| MailWord::Pointer.has(word))
        && words.iter().any(|word| matches!(&**word, "inline" | "below" | "line"))
}
