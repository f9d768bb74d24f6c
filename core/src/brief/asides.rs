//! What people said beyond the question before them, which an assumption must not overrule.
//!
//! "Permanent, but keep their posts" also speaks to the open question of what is deleted with an account.

use std::collections::HashSet;

use super::words::{self, Word};
use crate::facts::Facts;
use crate::question::Interview;
use crate::types::{Basis, Gap, Question};

/// The most clauses that are looked at, and the most that one assumption quotes.
const READ: usize = 64;
const QUOTED: usize = 2;
/// The most characters of a clause that is quoted.
const LONGEST: usize = 120;

pub(super) struct Asides<'a>(Vec<Aside<'a>>);

struct Aside<'a> {
    text: &'a str,
    stems: HashSet<String>,
    rules_out: bool,
}

impl<'a> Asides<'a> {
    pub fn new(interview: &'a Interview) -> Self {
        let answers = interview.entries.iter().flat_map(|entry| {
            let standing = entry.replies.iter().enumerate().filter(|(at, _)| entry.stands(*at));
            standing.map(|(_, reply)| reply).filter(|reply| reply.basis == Basis::Stated)
        });
        // An answer's first clause is for its own question, unless it rules something out.
        let beyond = answers.flat_map(|reply| {
            let all = clauses(&reply.text).enumerate();
            all.filter(|(at, aside)| *at > 0 || aside.rules_out).map(|(_, aside)| aside)
        });
        let remarks = interview.denials.iter().chain(&interview.notes);
        Self(beyond.chain(remarks.flat_map(|it| clauses(&it.text))).take(READ).collect())
    }

    /// The assumption, after the words that bear on its question. Only the reader can tell whether they agree.
    pub fn put_before(&self, assumption: String, question: &Question) -> String {
        let asked = stems(&format!("{} {assumption}", question.text));
        let options = question.options.iter();
        let offered: HashSet<_> =
            options.flat_map(|it| stems(&format!("{} {}", it.label, it.description))).collect();
        // An option that is ruled out has left the assumption already.
        let is_heeded = |aside: &Aside| {
            let denied = aside.text.strip_prefix("Not ").unwrap_or_default();
            question.options.iter().any(|option| denied.starts_with(&option.label))
        };
        let bears = |aside: &&Aside| {
            !aside.stems.is_disjoint(&asked)
                || (!aside.rules_out && !aside.stems.is_disjoint(&offered))
                || (question.gap == Some(Gap::Target) && aside.names_path())
        };
        let quotes = self.0.iter().filter(|aside| !is_heeded(aside)).filter(bears);
        let quotes = quotes.take(QUOTED).map(|it| format!("\"{}\"", it.text));
        match Vec::from_iter(quotes).join(" and ") {
            said if said.is_empty() => assumption,
            said => format!("Go by {said}. For what that leaves open: {assumption}"),
        }
    }
}

impl Aside<'_> {
    fn names_path(&self) -> bool {
        self.text.split(' ').any(|word| word.len() > 1 && word.starts_with('/'))
    }
}

fn clauses(text: &str) -> impl Iterator<Item = Aside<'_>> {
    let sentences = text.lines().flat_map(|line| line.split(". "));
    let parts = sentences.flat_map(|it| it.split("; ")).flat_map(|it| it.split(", "));
    let parts = parts.flat_map(at_but).take(READ);
    parts.filter_map(|part| words::short(part.trim(), LONGEST)).map(|text| Aside {
        text,
        stems: stems(text),
        rules_out: !Facts::extract(text).constraints.is_empty(),
    })
}

/// The "but" of "anything but Google" starts no clause.
fn at_but(text: &str) -> impl Iterator<Item = &str> {
    let excludes = text.contains("thing but ") || text.contains("where but ");
    text.splitn(if excludes { 1 } else { READ }, " but ")
}

/// The words that say something, each without its ending.
fn stems(text: &str) -> HashSet<String> {
    let small = [Word::Grammar, Word::Determiner, Word::Pronoun, Word::Asking, Word::Empty];
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    let words = words.filter(|word| small.iter().all(|section| !section.is_in(word)));
    words.map(|word| stem(&word.to_lowercase()).to_owned()).collect()
}

fn stem(word: &str) -> &str {
    match word {
        "kept" => "keep",
        "sent" => "send",
        "paid" => "pay",
        "shown" => "show",
        "hidden" => "hid",
        _ => {
            let stems = ["ing", "ed", "es", "e", "s"].into_iter().map(|it| word.strip_suffix(it));
            stems.flatten().find(|stem| stem.len() > 2).unwrap_or(word)
        }
    }
}
