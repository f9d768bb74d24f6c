//! The talk around a value. A value is taken only where that talk is understood: "we need staging" gives one,
//! and "staging is frozen" does not.

use super::SlotReader;
use super::clause::{bare, clauses};
use crate::listen::{Act, Guess};
use crate::text::{Phrase, Word, words};

/// The words that put a value forward, or say nothing.
pub(super) const TALK: &[Phrase] = &[
    Phrase::Glue,
    Phrase::Wish,
    Phrase::Article,
    Phrase::Subject,
    Phrase::Courtesy,
    Phrase::Filler,
    Phrase::Yes,
    Phrase::Change,
    Phrase::Becomes,
    Phrase::Start,
    Phrase::Request,
    Phrase::Afterword,
    Phrase::And,
];
const NO_VALUE: &[Phrase] = &[
    Phrase::Yes,
    Phrase::No,
    Phrase::Unsure,
    Phrase::Delegate,
    Phrase::Skip,
    Phrase::Stall,
    Phrase::Filler,
];
const RESERVATIONS: &[Phrase] = &[Phrase::Doubt, Phrase::Stall, Phrase::Unsure];
/// The most words between "what" and its verb, as in "what sort of name is".
const ASKED_WORDS: usize = 3;
/// How sure the listener must be that words which the rules don't know are an answer.
const SURELY_ANSWERS: f64 = 0.6;
const SURELY_HOLDS: f64 = 0.7;

impl SlotReader<'_> {
    /// The length of the talk that opens the words. The slot's label and question, and the form's name, are talk too.
    pub(super) fn talk_length(&self, slot: usize, words: &[Word]) -> Option<usize> {
        let echoes = self.vocabulary[slot].is_echo(words.first()?);
        let turns = self.phrases.leads(words, &[Phrase::Negation, Phrase::Doubt]);
        self.phrases.opens(words, TALK).or((echoes && !turns).then_some(1))
    }

    pub(super) fn is_talk(&self, slot: usize, mut words: &[Word]) -> bool {
        while let Some(length) = self.talk_length(slot, words) {
            words = &words[length..];
        }
        words.is_empty()
    }

    /// Whether a sentence with unknown words still leads up to the value after `before`, as "we chat on" leads to "slack".
    pub(super) fn leads_up_to_value(&self, clause: &str, before: &[Word]) -> bool {
        before.last().is_some_and(|last| self.phrases.has(last, &[Phrase::Glue]))
            && self.is_plain_answer(clause)
    }

    /// Whether the listener takes a clause for an answer, and no word in it denies, doubts or compares.
    pub(super) fn is_plain_answer(&self, clause: &str) -> bool {
        let all = words(clause);
        !self.phrases.contains(&all, &[Phrase::Negation, Phrase::Remove, Phrase::Verdict])
            && !self.phrases.contains(&all, RESERVATIONS)
            && Guess::of(clause).answers() >= SURELY_ANSWERS
    }

    /// The words before any reason: "5 because two are away" is "5".
    pub(super) fn before_reason<'w>(&self, words: &'w [Word]) -> &'w [Word] {
        let opens_reason =
            |&at: &usize| self.phrases.leads(&words[at..], &[Phrase::Reason, Phrase::So]);
        &words[..(1..words.len()).find(opens_reason).unwrap_or(words.len())]
    }

    /// Whether a later clause takes back what the first gave: "production, if Dana agrees".
    pub(super) fn has_reservation(&self, text: &str) -> bool {
        let parts = clauses(text);
        let holds = || {
            parts.len() > 1
                && self.phrases.contains(&words(text), RESERVATIONS)
                && Guess::of(text).chance(Act::Hold) >= SURELY_HOLDS
        };
        holds()
            || parts.iter().skip(1).any(|clause| {
                let all = words(clause);
                let lead_in = [Phrase::But, Phrase::And, Phrase::Filler, Phrase::No, Phrase::Glue];
                let lead_in = all.len() - self.phrases.skip(&all, &lead_in).len();
                (0..=lead_in).any(|at| self.phrases.leads(&all[at..], RESERVATIONS))
            })
    }

    /// Whether the text breaks off: "it should be", "triage tickets and".
    pub(super) fn is_fragment(&self, slot: usize, text: &str) -> bool {
        let token = text.split_whitespace().last().unwrap_or_default();
        let [last] = &words(token)[..] else { return false };
        let is = |sections: &[Phrase]| self.phrases.has(last, sections);
        // "Plan A" is whole.
        let lacks_noun = is(&[Phrase::Article]) && token == last.key;
        is(&[Phrase::And, Phrase::But])
            || (is(&[Phrase::Unfinished]) && (lacks_noun || self.is_talk(slot, &words(text))))
    }

    /// The line without a question at its end. "Can you add web?" and "how about atlas?" put a value forward, and stay.
    pub(super) fn without_question<'t>(&self, line: &'t str) -> &'t str {
        let (statements, last) = line.rsplit_once(". ").unwrap_or(("", line));
        let all = words(last);
        let opening =
            self.phrases.skip(&all, &[Phrase::Filler, Phrase::But, Phrase::And, Phrase::No]);
        let request = self.phrases.after(opening, &[Phrase::Request]);
        let verb = request.map(|request| self.phrases.skip(request, &[Phrase::Filler]));
        let verbs = [Phrase::Add, Phrase::Remove, Phrase::Change, Phrase::Wish, Phrase::Glue];
        let suggests = verb.is_some_and(|verb| self.phrases.leads(verb, &verbs))
            || (self.phrases.leads(opening, &[Phrase::Asking])
                && self.phrases.leads(opening, &[Phrase::Opener]));
        if suggests && !self.phrases.contains(&all, &[Phrase::Doubt]) {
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
        let around =
            [Phrase::Courtesy, Phrase::Subject, Phrase::Viewpoint, Phrase::Urge, Phrase::But];
        all.is_empty() || self.phrases.make_up(&all, NO_VALUE, &around)
    }

    /// "Slack, go ahead" is "slack": a yes that comes before the summary is dropped.
    pub(super) fn without_pleasantries<'t>(&self, text: &'t str) -> &'t str {
        // A lone word may be the last of a list ("docs, go"), unless it is never more than talk.
        let is_talk = |word: &Word| self.phrases.has(word, &[Phrase::Filler, Phrase::Afterword]);
        let is_tail = |part: &&str| {
            let all = words(part);
            self.is_pleasantry(part)
                && !matches!(&all[..], [word] if !is_talk(word))
                && !self.phrases.contains(&all, RESERVATIONS)
        };
        let tail: usize =
            clauses(text).into_iter().skip(1).rev().take_while(is_tail).map(str::len).sum();
        bare(&text[..text.len() - tail])
    }

    /// "Orion instead" is "orion".
    pub(super) fn without_afterword<'t>(&self, text: &'t str) -> &'t str {
        let is_afterword =
            |tail: &str| self.phrases.make_up(&words(tail), &[Phrase::Afterword], &[]);
        let last_spaces = text.rmatch_indices(' ').take(4).map(|(at, _)| text.split_at(at));
        last_spaces
            .filter(|(_, tail)| is_afterword(tail))
            .last()
            .map_or(text, |(value, _)| bare(value))
    }
}
