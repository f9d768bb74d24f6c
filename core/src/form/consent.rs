//! What a message does other than give values: approve, cancel, ask back or be polite.

use super::clause::{bare, clauses};
use super::{Reader, SlotType};
use crate::text::{Phrase, Word, starts_with, words};

const SIGNS_OF_DOUBT: &[&str] = &["?", "？", "¿", "..", "…", "~", ":(", ":-(", ":/", ":-/", ":|"];
const NO_VALUE: &[Phrase] =
    &[Phrase::Yes, Phrase::No, Phrase::Unsure, Phrase::Skip, Phrase::Stall, Phrase::Filler];
/// The most words between "what" and its verb, as in "what sort of name is".
const ASKED_WORDS: usize = 3;

impl Reader<'_> {
    /// Whether the message is a yes and nothing more. Any other word, or any sign of doubt, makes it not one.
    pub fn approves(&self, message: &str) -> bool {
        // No phrase reaches over a comma: "no, changes needed" is not "no changes needed".
        let parts: Vec<_> =
            message.split([',', '.', ';', '!', '\n']).map(|part| self.with_pronoun(part)).collect();
        let is_yes =
            |part: &Vec<Word>| self.phrases.make_up(part, &[Phrase::Yes], &[Phrase::Courtesy]);
        let is_polite = |part: &Vec<Word>| self.phrases.skip(part, &[Phrase::Courtesy]).is_empty();
        let doubts =
            |part: &Vec<Word>| self.phrases.contains(part, &[Phrase::Question, Phrase::Doubt]);
        let breaks_off = parts
            .iter()
            .flatten()
            .last()
            .is_some_and(|last| self.phrases.has(last, &[Phrase::And]));
        parts.iter().any(is_yes)
            && parts.iter().all(|part| (is_yes(part) || is_polite(part)) && !doubts(part))
            && !breaks_off
            && !SIGNS_OF_DOUBT.iter().any(|sign| message.contains(sign))
    }

    /// Whether the message as a whole calls the form off. To a yes-or-no question, "I don't need it" is a no.
    pub fn cancels(&self, message: &str, asked: &[usize]) -> bool {
        let around = [Phrase::AroundCancel, Phrase::Request, Phrase::Filler, Phrase::Courtesy];
        let is_answer = self.any_is(asked, SlotType::Boolean) && self.boolean(message).is_some();
        !is_answer && self.phrases.make_up(&self.with_pronoun(message), &[Phrase::Cancel], &around)
    }

    /// The words, with a pronoun for the form's own name: "create the instance" is "create it".
    fn with_pronoun(&self, text: &str) -> Vec<Word> {
        let (all, name) = (words(text), words(&self.form.name));
        let (mut rest, mut kept) = (&all[..], Vec::new());
        while let Some((word, next)) = rest.split_first() {
            let named = self
                .phrases
                .after(rest, &[Phrase::Article])
                .filter(|named| starts_with(named, &name));
            if let Some(named) = named {
                kept.extend_from_slice(self.phrases.first(Phrase::Pronoun));
                rest = &named[name.len()..];
            } else {
                kept.push(word.clone());
                rest = next;
            }
        }
        kept
    }

    /// The line without a question at its end. "Can you add web?" is a request, and stays.
    pub(super) fn without_question<'t>(&self, line: &'t str) -> &'t str {
        let (statements, last) = line.rsplit_once(". ").unwrap_or(("", line));
        let all = words(last);
        let opening =
            self.phrases.skip(&all, &[Phrase::Filler, Phrase::But, Phrase::And, Phrase::No]);
        let request = self.phrases.after(opening, &[Phrase::Request]);
        let verb = request.map(|request| self.phrases.skip(request, &[Phrase::Filler]));
        let is_meant_now = !self.phrases.contains(&all, &[Phrase::Doubt]);
        if is_meant_now
            && verb.is_some_and(|verb| {
                self.phrases.leads(verb, &[Phrase::Add, Phrase::Remove, Phrase::Change])
            })
        {
            return line.trim_end_matches(['?', '？']);
        }
        let is_question = last.trim_end().ends_with(['?', '？'])
            || self.phrases.leads(opening, &[Phrase::Question, Phrase::Request])
            || self.has_order_of_question(opening);
        if is_question { statements } else { line }
    }

    /// People leave out the question mark: "which names are allowed".
    fn has_order_of_question(&self, words: &[Word]) -> bool {
        self.phrases.after(words, &[Phrase::Asking]).is_some_and(|rest| {
            (0..rest.len().min(ASKED_WORDS + 1))
                .any(|at| self.phrases.leads(&rest[at..], &[Phrase::Auxiliary]))
        })
    }

    /// Whether the text is only a yes, a no, a shrug or thanks, none of which is a value.
    pub(super) fn is_pleasantry(&self, text: &str) -> bool {
        let all = self.with_pronoun(text);
        all.is_empty() || self.phrases.make_up(&all, NO_VALUE, &[Phrase::Courtesy, Phrase::But])
    }

    /// "Slack, go ahead" is "slack": a yes that comes before the summary is dropped.
    pub(super) fn without_pleasantries<'t>(&self, text: &'t str) -> &'t str {
        // A lone word may be the last of a list ("docs, go"), unless it is never more than talk.
        let is_talk = |word: &Word| self.phrases.has(word, &[Phrase::Filler, Phrase::Afterword]);
        let is_tail = |part: &&str| {
            self.is_pleasantry(part) && !matches!(&words(part)[..], [word] if !is_talk(word))
        };
        let tail: usize =
            clauses(text).into_iter().skip(1).rev().take_while(is_tail).map(str::len).sum();
        bare(&text[..text.len() - tail])
    }

    /// "Orion instead" is "orion".
    pub(super) fn without_afterword<'t>(&self, text: &'t str) -> &'t str {
        let is_afterword =
            |tail: &str| self.phrases.make_up(&words(tail), &[Phrase::Afterword], &[]);
        let last_spaces = text.rmatch_indices(' ').take(3).map(|(at, _)| text.split_at(at));
        last_spaces
            .filter(|(_, tail)| is_afterword(tail))
            .last()
            .map_or(text, |(value, _)| bare(value))
    }
}
