//! Email, in plain text.

use super::card::{self, Card};

data! {
    /// A plain-text email.
    pub struct Email {
        /// One line, with the code by which `route_reply` knows the reply.
        pub subject: String,
        /// The body.
        pub text: String,
    }
}

pub(super) fn render(card: &Card) -> Email {
    // A mail program would decode `=?…?=` into any characters at all.
    let subject = format!("Your reply is needed: {}", card::name(&card.view)).replace("=?", "= ?");
    Email { subject, text: card.text() }
}

/// What the person wrote, without the quoted questions and their signature. Answers between quoted lines are kept.
pub(super) fn own_words(body: &str) -> String {
    let mut lines = Vec::with_capacity(body.lines().count());
    lines.extend(body.lines());
    let starts_tail = |at: &usize| {
        let (line, next) = (lines[*at].trim(), lines.get(at + 1).copied().unwrap_or_default());
        let is_header = line.starts_with("From: ")
            && (next.starts_with("Sent: ") || next.starts_with("Date: "));
        line == "--"
            || line.starts_with("-----Original Message")
            || line.starts_with("________")
            || line.starts_with("Sent from my ")
            || is_header
    };
    let end = (0..lines.len()).find(starts_tail).unwrap_or(lines.len());
    let wrote = |line: &str| line.trim_end().ends_with("wrote:");
    // "On …, … wrote:" is often wrapped onto a second line.
    let is_attribution = |at: usize| {
        let wraps = |first: usize| {
            lines[first].starts_with("On ")
                && lines.get(first + 1).is_some_and(|next| !next.starts_with("On ") && wrote(next))
        };
        (lines[at].starts_with("On ") && wrote(lines[at])) || wraps(at) || (at > 0 && wraps(at - 1))
    };
    let own = (0..end).filter(|&at| !lines[at].starts_with('>') && !is_attribution(at));
    own.flat_map(|at| [lines[at], "\n"]).collect::<String>().trim().to_owned()
}
