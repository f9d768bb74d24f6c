//! Whether a message asks for a form: in the words of a trigger, or as "create" and the form's name.

use super::SlotReader;
use super::clause::clauses;
use crate::text::{Phrase, Word, starts_with, words};

/// What may lead up to a wish, unlike "don't" or "it fails when I".
const LEAD_IN: &[Phrase] = &[
    Phrase::Request,
    Phrase::Glue,
    Phrase::Filler,
    Phrase::Courtesy,
    Phrase::Stall,
    Phrase::Yes,
    Phrase::Opener,
];
const LEAD_IN_WORDS: usize = 12;

impl SlotReader<'_> {
    pub(super) fn is_wanted(&self, message: &str) -> bool {
        message.lines().flat_map(clauses).any(|clause| self.is_wish(&words(clause)))
    }

    fn is_wish(&self, clause: &[Word]) -> bool {
        let opening = self.phrases.skip(clause, &[Phrase::Filler, Phrase::Courtesy]);
        if self.phrases.opens(opening, &[Phrase::Question])
            > self.phrases.opens(opening, &[Phrase::Request])
        {
            return false;
        }
        (0..clause.len().min(LEAD_IN_WORDS))
            .map(|at| clause.split_at(at))
            .filter(|(lead_in, _)| self.phrases.skip(lead_in, LEAD_IN).is_empty())
            .any(|(_, wish)| {
                self.names_form(wish)
                    || self.form.triggers.iter().any(|trigger| self.follows(wish, &words(trigger)))
            })
    }

    /// A verb such as "set up", perhaps an adjective, and the name at the end of its phrase.
    fn names_form(&self, wish: &[Word]) -> bool {
        let Some(object) = self.phrases.after(wish, &[Phrase::Start]) else { return false };
        let object =
            self.phrases.skip(object, &[Phrase::Article, Phrase::Start, Phrase::Recipient]);
        let name = words(&self.form.name);
        let is_name =
            |words: &[Word]| starts_with(words, &name) && self.ends_phrase(&words[name.len()..]);
        let has_adjective = !self.phrases.leads(object, &[Phrase::Glue, Phrase::Remove]);
        is_name(object) || (has_adjective && object.get(1..).is_some_and(is_name))
    }

    /// Whether the wish opens with the trigger's words, articles aside.
    fn follows(&self, wish: &[Word], trigger: &[Word]) -> bool {
        let mut rest = wish;
        for wanted in trigger.iter().filter(|word| !self.phrases.has(word, &[Phrase::Article])) {
            match self.phrases.skip(rest, &[Phrase::Article]).split_first() {
                Some((word, next)) if word.key == wanted.key => rest = next,
                _ => return false,
            }
        }
        rest.len() < wish.len() && self.ends_phrase(rest)
    }

    /// "An instance for support" is an instance; "an instance method" is not.
    fn ends_phrase(&self, after: &[Word]) -> bool {
        after.is_empty()
            || self
                .phrases
                .leads(after, &[Phrase::Glue, Phrase::Courtesy, Phrase::Naming, Phrase::And])
            || self.label_at(after).is_some()
    }
}
