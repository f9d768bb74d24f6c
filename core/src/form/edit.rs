//! Corrections that no mention opens: "add wiki to the repos", "remove docs", "change atlas to orion".

use serde_json::Value;

use super::clause::{follows_space, text_of};
use super::talk::TALK;
use super::unit::Unit;
use super::{Change, SlotReader, SlotType, items_of};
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
/// The longest item of a list that is looked for in a sentence.
const ITEM_WORDS: usize = 4;
const ARROWS: [&str; 3] = ["->", "=>", "→"];

impl SlotReader<'_> {
    /// The correction that the clause makes, if it is one.
    pub(super) fn edit(&self, clause: &str) -> Option<Change> {
        let (whole, clause) = (clause, self.without_afterword(clause));
        let all = Some(words(clause)).filter(|all| all.len() <= EDIT_WORDS)?;
        // "Use" and "no" can lead in as well as be the verb, so each start is tried.
        let lead_in = all.len() - self.phrases.skip(&all, LEAD_IN).len();
        (0..=lead_in)
            .map(|at| &all[at..])
            .find_map(|words| {
                self.removal(clause, words)
                    .or_else(|| self.addition(clause, words))
                    .or_else(|| self.replacement(clause, words))
                    .or_else(|| self.contrast(clause, words))
            })
            .filter(|_| !self.phrases.contains(&all[lead_in..], &[Phrase::Doubt]))
            .or_else(|| self.arrow(clause))
            .or_else(|| self.exclusion(clause, &all))
            .or_else(|| self.toggle(&all))
            .or_else(|| self.recount(whole, &words(whole)))
    }

    /// "We need 18 seats", or "make that 18" where only one slot holds a number.
    fn recount(&self, clause: &str, all: &[Word]) -> Option<Change> {
        let slots = self.slots().filter(|&slot| self.slot(slot).r#type == SlotType::Number);
        let slots: Vec<_> = slots.filter(|&slot| !self.slot(slot).list).collect();
        let is_named = |slot: usize| {
            let vocabulary = &self.vocabulary[slot];
            all.iter().any(|word| {
                vocabulary.is_in_label(word)
                    || (vocabulary.is_in_question(word) && !self.phrases.has(word, TALK))
                    || (vocabulary.unit.is_some() && Unit::named(&word.key).is_some())
            })
        };
        let corrects =
            self.phrases.contains(all, &[Phrase::Change, Phrase::Contrast, Phrase::Apology]);
        let is_held = |slot: usize| self.values.contains_key(&self.slot(slot).name);
        let meant = slots
            .iter()
            .filter(|&&slot| is_named(slot) || (corrects && slots.len() == 1 && is_held(slot)));
        let mut changes =
            meant.map(|&slot| self.accept(slot, clause)).filter(|it| !it.is_refused());
        changes.next().filter(|_| changes.next().is_none())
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
        let unlabelled = || {
            let mut lists =
                self.slots().filter(|&it| self.slot(it).list && self.slot(it).is_free_text());
            let is_option = |slot| {
                self.slot(slot).r#type == SlotType::Choice
                    && self.mentions(slot, clause, false).names_option()
            };
            let is_name = object.len() == 1
                && !self.phrases.has(&object[0], TALK)
                && !self.slots().any(is_option)
                && self.pattern_slot(text_of(clause, object), &[]).is_none();
            lists.next().filter(|_| is_name && lists.next().is_none()).map(|slot| (slot, object))
        };
        match self.split_at_label(clause, object).or_else(unlabelled)? {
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

    /// "Use wiki instead of docs", "orion, not atlas".
    fn contrast(&self, clause: &str, words: &[Word]) -> Option<Change> {
        let object = self.phrases.after(words, &[Phrase::Change]).unwrap_or(words);
        let object = self.phrases.skip(object, &[Phrase::Glue]);
        (1..object.len()).filter(|&at| follows_space(clause, &object[at])).find_map(|at| {
            let old = self.phrases.after(&object[at..], &[Phrase::Contrast])?;
            let new = text_of(clause, &object[..at]);
            self.swap(text_of(clause, old), new).filter(|_| {
                self.is_name(new)
                    && !self.is_pleasantry(new)
                    && !self.phrases.contains(&object[..at], &[Phrase::Auxiliary, Phrase::Opener])
            })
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

    /// "Atlas -> orion".
    fn arrow(&self, clause: &str) -> Option<Change> {
        let (old, new) = ARROWS.iter().find_map(|arrow| clause.split_once(arrow))?;
        self.swap(old.trim(), new.trim())
    }

    /// "Take docs out of the repos", "Kofi shouldn't be on it".
    fn exclusion(&self, clause: &str, all: &[Word]) -> Option<Change> {
        let against = [Phrase::Negation, Phrase::Remove];
        let runs = (0..all.len()).flat_map(|start| {
            (start + 1..=all.len().min(start + ITEM_WORDS)).map(move |end| start..end)
        });
        runs.filter(|_| self.phrases.contains(all, &against)).find_map(|run| {
            let (slot, item) = self.holder(text_of(clause, &all[run.clone()]))?;
            let (mut rest, mut denials) = (&[&all[..run.start], &all[run.end..]].concat()[..], 0);
            while !rest.is_empty() {
                let denial = self.phrases.opens(rest, &against);
                denials += usize::from(denial.is_some());
                rest = &rest[denial.or_else(|| self.talk_length(slot, rest))?..];
            }
            // "Don't drop docs" keeps it.
            let is_list = self.slot(slot).list && self.slot(slot).is_free_text();
            (is_list && denials == 1)
                .then(|| Change { removed: vec![item.clone()], ..Change::to(slot) })
        })
    }

    /// "No catering", "do archive the messages". "Catering is fine" only agrees with the summary.
    fn toggle(&self, all: &[Word]) -> Option<Change> {
        let orders = [Phrase::On, Phrase::Off, Phrase::Negation, Phrase::Add, Phrase::Remove];
        let is_named = |&slot: &usize| {
            all.iter().any(|word| {
                self.vocabulary[slot].is_about(word)
                    && !self.phrases.has(word, TALK)
                    && !self.phrases.has(word, &orders)
            })
        };
        let is_order =
            self.phrases.contains(all, &orders) && !self.phrases.contains(all, &[Phrase::Change]);
        let mut switches = self
            .slots()
            .filter(|_| is_order)
            .filter(is_named)
            .filter_map(|slot| self.switch(slot, self.polarity(slot, all)?));
        switches.next().filter(|_| switches.next().is_none())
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
