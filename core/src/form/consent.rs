//! What a message as a whole does: approve, cancel, ask back, or ask for the form.

use super::Reader;
use super::plain::{bare, clauses};
use crate::text::{Phrase, Word, starts_with, words};

impl Reader<'_> {
    /// Whether the message is a yes and nothing more. Any other word, or any sign of doubt, makes it not one.
    pub fn approves(&self, message: &str) -> bool {
        let doubts = ["?", "？", "..", "…", "~"].iter().any(|mark| message.contains(mark));
        let asks = self.phrases.contains(&words(message), &[Phrase::Question]);
        !doubts
            && !asks
            && self.phrases.make_up(
                &self.without_name(message),
                &[Phrase::Yes],
                &[Phrase::Courtesy],
            )
    }

    pub fn cancels(&self, message: &str) -> bool {
        self.phrases.make_up(
            &self.without_name(message),
            &[Phrase::Cancel],
            &[Phrase::Filler, Phrase::Courtesy],
        )
    }

    /// The words, with "it" for the form's own name: "create the instance" is "create it".
    fn without_name(&self, message: &str) -> Vec<Word> {
        let (all, name) = (words(message), words(&self.form.name));
        let (mut rest, mut kept) = (&all[..], Vec::new());
        while let Some(word) = rest.first() {
            let named = &rest[self.phrases.opens(rest, &[Phrase::Article]).unwrap_or(0)..];
            let is_name = named.len() < rest.len() && starts_with(named, &name) && !name.is_empty();
            kept.push(if is_name {
                Word { key: "it".into(), ..word.clone() }
            } else {
                word.clone()
            });
            rest = if is_name { &named[name.len()..] } else { &rest[1..] };
        }
        kept
    }

    pub(super) fn is_question(&self, text: &str) -> bool {
        let all = words(text);
        let opening =
            self.phrases.skip(&all, &[Phrase::Filler, Phrase::But, Phrase::And, Phrase::No]);
        text.trim_end().ends_with(['?', '？'])
            || self.phrases.opens(opening, &[Phrase::Question]).is_some()
    }

    /// Whether the text is only a yes, a no, a shrug or thanks, none of which is a value.
    pub(super) fn is_pleasantry(&self, text: &str) -> bool {
        let empty =
            [Phrase::Yes, Phrase::No, Phrase::Unsure, Phrase::Skip, Phrase::Stall, Phrase::Filler];
        let all = self.without_name(text);
        all.is_empty() || self.phrases.make_up(&all, &empty, &[Phrase::Courtesy, Phrase::But])
    }

    /// "Slack, go ahead" is "slack": a yes that comes before the summary is dropped.
    pub(super) fn without_pleasantries<'t>(&self, text: &'t str) -> &'t str {
        let parts = clauses(text);
        // A lone word may be the last of a list ("docs, go"), unless it is plain courtesy.
        let is_tail = |part: &&&str| {
            self.is_pleasantry(part)
                && (words(part).len() > 1
                    || self.phrases.is_whole(part, Phrase::Filler)
                    || words(part).iter().all(|word| word.key == "yes"))
        };
        let tail: usize =
            parts.iter().skip(1).rev().take_while(is_tail).map(|part| part.len()).sum();
        bare(&text[..text.len().saturating_sub(tail)])
    }

    /// Whether the message asks for this form, in the words of a trigger or as "create" and its name.
    pub fn is_wanted(&self, message: &str) -> bool {
        let triggers: Vec<_> = self.form.triggers.iter().map(|trigger| words(trigger)).collect();
        let name = words(&self.form.name);
        message.lines().flat_map(clauses).any(|clause| {
            let all = words(clause);
            let opening = self.phrases.skip(&all, &[Phrase::Filler, Phrase::Courtesy]);
            let asks_about = self
                .phrases
                .opens(opening, &[Phrase::Question])
                .is_some_and(|_| !matches!(opening[0].key.as_str(), "can" | "could"));
            let is_lead_in = |at: &usize| self.is_lead_in(&all[..*at]);
            let mut starts = (0..all.len().min(12)).filter(is_lead_in).map(|at| &all[at..]);
            !asks_about
                && starts.any(|rest| {
                    self.asks_for(rest, &name)
                        || triggers.iter().any(|trigger| self.follows(rest, trigger))
                })
        })
    }

    /// Whether the words only lead up to a wish, unlike "don't" or "it fails when I".
    fn is_lead_in(&self, words: &[Word]) -> bool {
        self.phrases
            .skip(
                words,
                &[
                    Phrase::Glue,
                    Phrase::Filler,
                    Phrase::Courtesy,
                    Phrase::Stall,
                    Phrase::Yes,
                    Phrase::Opener,
                ],
            )
            .is_empty()
    }

    /// A verb such as "set up", perhaps a word or two, and the name at the end of its phrase.
    fn asks_for(&self, words: &[Word], name: &[Word]) -> bool {
        let Some(verb) = self.phrases.opens(words, &[Phrase::Start]) else { return false };
        let rest = self.phrases.skip(&words[verb..], &[Phrase::Article, Phrase::Start]);
        let rest = self.phrases.skip(
            &rest[usize::from(
                rest.first().is_some_and(|word| matches!(word.key.as_str(), "me" | "us")),
            )..],
            &[Phrase::Article],
        );
        let is_adjective = |at: usize| {
            self.phrases
                .opens(&rest[at..], &[Phrase::Glue, Phrase::Remove, Phrase::Article])
                .is_none()
        };
        (0..rest.len().min(2))
            .filter(|&at| (0..at).all(is_adjective))
            .any(|at| starts_with(&rest[at..], name) && self.ends_phrase(&rest[at + name.len()..]))
    }

    /// Whether the words open with the trigger's, articles aside.
    fn follows(&self, mut words: &[Word], mut trigger: &[Word]) -> bool {
        let is_empty = trigger.is_empty();
        loop {
            (words, trigger) = (
                self.phrases.skip(words, &[Phrase::Article]),
                self.phrases.skip(trigger, &[Phrase::Article]),
            );
            match (words.first(), trigger.first()) {
                (_, None) => return !is_empty && self.ends_phrase(words),
                (Some(word), Some(wanted)) if word.key == wanted.key => {
                    (words, trigger) = (&words[1..], &trigger[1..])
                }
                _ => return false,
            }
        }
    }

    /// "An instance for support" is an instance; "an instance method" is not.
    fn ends_phrase(&self, after: &[Word]) -> bool {
        let sections = [Phrase::Glue, Phrase::Courtesy, Phrase::Naming, Phrase::And];
        after.is_empty()
            || self.phrases.opens(after, &sections).is_some()
            || (0..self.form.slots.len()).any(|slot| self.label_length(slot, after).is_some())
    }
}
