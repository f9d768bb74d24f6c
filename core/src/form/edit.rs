//! Corrections that no marker opens: "add wiki to the repos", "remove docs", "change atlas to orion".

use serde_json::Value;

use super::clause::{follows_space, text_of};
use super::{Change, Reader, SlotType, items_of};
use crate::text::{Phrase, Word, words};

const LEAD_IN: &[Phrase] = &[
    Phrase::Yes,
    Phrase::No,
    Phrase::But,
    Phrase::And,
    Phrase::Filler,
    Phrase::Request,
    Phrase::Glue,
];
/// A longer clause is a thought of its own.
const EDIT_WORDS: usize = 40;

impl Reader<'_> {
    /// The correction that the clause makes, if it is one.
    pub(super) fn edit(&self, clause: &str) -> Option<Change> {
        let clause = self.without_afterword(clause);
        let all = Some(words(clause)).filter(|all| all.len() <= EDIT_WORDS)?;
        // "Use" and "no" can lead in as well as be the verb, so each start is tried.
        let lead_in = all.len() - self.phrases.skip(&all, LEAD_IN).len();
        (0..=lead_in).map(|at| &all[at..]).find_map(|words| {
            self.removal(clause, words)
                .or_else(|| self.addition(clause, words))
                .or_else(|| self.replacement(clause, words))
                .or_else(|| self.contrast(clause, words))
                .or_else(|| self.denial(words))
        })
    }

    /// "Remove docs from the repos", "remove docs", "clear the chat id".
    fn removal(&self, clause: &str, words: &[Word]) -> Option<Change> {
        let object = self.phrases.after(words, &[Phrase::Remove])?;
        let (slot, items) = match self.split_at_label(clause, object) {
            Some((slot, [])) => {
                return Some(
                    self.switch(slot, false).unwrap_or(Change { clears: true, ..Change::to(slot) }),
                );
            }
            Some(labelled) => labelled,
            None => (self.holder(text_of(clause, self.without_article(clause, object)))?.0, object),
        };
        let items = text_of(clause, self.without_article(clause, items));
        self.slot(slot).list.then(|| self.accept(slot, items).removing())
    }

    /// "Add wiki to the repos", "add the wiki repo", "add catering".
    fn addition(&self, clause: &str, words: &[Word]) -> Option<Change> {
        let object = self.phrases.skip(self.phrases.after(words, &[Phrase::Add])?, &[Phrase::Add]);
        match self.split_at_label(clause, object)? {
            (slot, []) => self.switch(slot, true),
            (slot, items) => {
                let items = text_of(clause, self.without_article(clause, items));
                self.slot(slot).list.then(|| self.accept(slot, items).adding())
            }
        }
    }

    /// "Use orion as the name", "change atlas to orion", "replace docs with wiki".
    fn replacement(&self, clause: &str, words: &[Word]) -> Option<Change> {
        let object = self.phrases.after(words, &[Phrase::Change])?;
        let link = object.iter().position(|word| {
            follows_space(clause, word)
                && self.phrases.has(word, &[Phrase::To, Phrase::Becomes, Phrase::With])
        })?;
        let (before, after) = (text_of(clause, &object[..link]), &object[link + 1..]);
        if let Some((slot, _)) = self.label_at(after).filter(|(_, length)| *length == after.len()) {
            return (!before.is_empty()).then(|| self.accept(slot, before));
        }
        self.swap(before, text_of(clause, after))
    }

    /// "Use wiki instead of docs", "I meant orion not atlas".
    fn contrast(&self, clause: &str, words: &[Word]) -> Option<Change> {
        let object = self.phrases.after(words, &[Phrase::Change])?;
        (1..object.len()).filter(|&at| follows_space(clause, &object[at])).find_map(|at| {
            let old = self.phrases.after(&object[at..], &[Phrase::Contrast])?;
            self.swap(text_of(clause, old), text_of(clause, &object[..at]))
        })
    }

    /// Puts a new value in the slot that holds the old one.
    fn swap(&self, old: &str, new: &str) -> Option<Change> {
        let (slot, old) = self.holder(old)?;
        let change = self.accept(slot, new);
        let is_swap = !change.items.is_empty() && !change.items.contains(old);
        Some(Change {
            removed: is_swap.then(|| old.clone()).into_iter().collect(),
            ..change.adding()
        })
    }

    /// "No catering".
    fn denial(&self, words: &[Word]) -> Option<Change> {
        let object = self.phrases.after(words, &[Phrase::Negation])?;
        let (slot, _) = self.label_at(object).filter(|(_, length)| *length == object.len())?;
        self.switch(slot, false)
    }

    fn switch(&self, slot: usize, is_on: bool) -> Option<Change> {
        let is_boolean = self.slot(slot).r#type == SlotType::Boolean;
        is_boolean.then(|| Change { items: vec![is_on.into()], ..Change::to(slot) })
    }

    /// The slot whose label ends the words, and the words before it and its "to" or "from".
    fn split_at_label<'w>(&self, clause: &str, words: &'w [Word]) -> Option<(usize, &'w [Word])> {
        (0..words.len()).filter(|&at| follows_space(clause, &words[at])).find_map(|at| {
            let (slot, _) =
                self.label_at(&words[at..]).filter(|(_, length)| at + length == words.len())?;
            let is_linked = at > 0
                && self.phrases.has(
                    &words[at - 1],
                    &[Phrase::To, Phrase::From, Phrase::Becomes, Phrase::Glue],
                );
            Some((slot, &words[..at - usize::from(is_linked)]))
        })
    }

    fn without_article<'w>(&self, clause: &str, words: &'w [Word]) -> &'w [Word] {
        match words {
            [first, next, ..]
                if follows_space(clause, next) && self.phrases.has(first, &[Phrase::Article]) =>
            {
                &words[1..]
            }
            _ => words,
        }
    }

    /// The only slot that holds this text, and the value.
    fn holder(&self, text: &str) -> Option<(usize, &Value)> {
        let is_it =
            |item: &&Value| item.as_str().is_some_and(|item| item.eq_ignore_ascii_case(text));
        let mut holders = self.slots().filter_map(|slot| {
            Some((slot, items_of(self.values.get(&self.slot(slot).name)?).iter().find(is_it)?))
        });
        holders.next().filter(|_| holders.next().is_none())
    }
}
