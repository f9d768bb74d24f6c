//! The last pass: plain answers to the open questions.

use super::aside::SURELY_NO_ANSWER;
use super::clause::{bare, clauses, word_count};
use super::name::is_marked;
use super::slug::SLUG_WORDS;
use super::{Change, SlotReader, SlotType};
use crate::listen::{Act, Guess};
use crate::text::{Phrase, Word, words};

/// The words that repeat a question after its answer are few.
const ECHO_BYTES: usize = 40;

impl SlotReader<'_> {
    /// Fills the open slots in order, where their types make the split clear. Tells whether all the text found a place.
    pub(super) fn take_plain(
        &self,
        lines: &[String],
        open: &[usize],
        changes: &mut Vec<Change>,
    ) -> bool {
        let (mut parts, separator) = match (open, lines) {
            ([], _) => return false,
            (&[only], _) => {
                changes.push(self.answer(only, &lines.join("\n")));
                return true;
            }
            (_, [line]) => (clauses(line), ""),
            _ => (lines.iter().map(String::as_str).collect(), "\n"),
        };
        // In one line, a comma may as well be inside a list as between two answers.
        let is_one_each = parts.len() == open.len()
            && (lines.len() > 1 || open.iter().all(|&slot| !self.slot(slot).list));
        let Some(free) = self.take_shaped(&mut parts, open, changes) else { return false };
        match free[..] {
            _ if parts.is_empty() => {}
            [only] => changes.push(self.answer(only, bare(&parts.join(separator)))),
            _ if is_one_each && parts.len() == free.len() => {
                changes.extend(
                    free.iter().zip(parts).map(|(&slot, part)| self.answer(slot, bare(part))),
                );
            }
            _ => return false,
        }
        true
    }

    /// Takes out the parts that look like their slot's type, and returns the free-text slots.
    /// `None` if a few words could be a name as well as a description.
    fn take_shaped(
        &self,
        parts: &mut Vec<&str>,
        open: &[usize],
        changes: &mut Vec<Change>,
    ) -> Option<Vec<usize>> {
        let mut slots = open.to_vec();
        // A number or a yes shows what it is wherever it stands, so those go first.
        slots.sort_by_key(|&slot| {
            !matches!(self.slot(slot).r#type, SlotType::Number | SlotType::Boolean)
        });
        let mut free = Vec::new();
        for slot in slots {
            if self.slot(slot).is_free_text() {
                free.push(slot);
                continue;
            }
            let is_name = self.slot(slot).r#type == SlotType::Slug;
            let found =
                parts.iter().position(|part| self.has_shape(slot, bare(part), parts.len() > 1));
            // A name can't be told from other words, so it only counts in its turn.
            if let Some(at) = found.filter(|&at| !is_name || at == free.len()) {
                changes.push(self.answer(slot, bare(parts.remove(at))));
            } else if is_name && matches!(parts[..], [part] if self.could_be_name(part)) {
                return None;
            }
        }
        Some(free)
    }

    fn has_shape(&self, slot: usize, part: &str, is_one_of_several: bool) -> bool {
        let part = self.without_opener(part);
        match self.slot(slot).r#type {
            SlotType::Slug => {
                word_count(part) == 1 || (is_one_of_several && self.could_be_name(part))
            }
            SlotType::Choice => !self.loose_picks(slot, part, false).is_empty(),
            _ => self.item(slot, part).is_ok(),
        }
    }

    fn could_be_name(&self, text: &str) -> bool {
        word_count(text) < SLUG_WORDS && !self.phrases.leads(&words(text), &[Phrase::Glue])
    }

    /// Reads an answer without the talk around it. A description keeps all its words.
    fn answer(&self, index: usize, text: &str) -> Change {
        let slot = self.slot(index);
        let trimmed = self.without_afterword(self.without_opener(text));
        if !slot.takes_any_word() {
            return self.accept(index, if slot.pattern.is_some() { trimmed } else { text });
        }
        let value = match (slot.is_free_text(), slot.list) {
            (_, true) => Some(self.without_echo(index, trimmed)),
            (true, false) => self.text_in(index, text),
            (false, false) => self
                .name_in(index, self.without_echo(index, trimmed))
                .or_else(|| self.amid_talk(index, text))
                .filter(|_| !self.has_reservation(text) && !self.only_points(text)),
        };
        // A name that stands amid known talk needs no second opinion, unless all is as plain a hold as "in a meeting".
        let is_answer = |value: &&str| {
            let is_plain_name = || {
                word_count(value) == 1
                    && !text.contains(',')
                    && Guess::of(text).chance(Act::Hold) < SURELY_NO_ANSWER
            };
            (value.len() < text.len() && (is_marked(value) || is_plain_name()))
                || !self.is_no_answer(index, text)
        };
        match value.filter(is_answer).filter(|_| !self.is_fragment(index, text)) {
            Some(value) => self.accept(index, value),
            None => self.unsettled(index),
        }
    }

    /// A description keeps all its words. Asked who, where or which, "I'm going to Oslo" is "Oslo", and "not Oslo" is nothing.
    fn text_in<'t>(&self, slot: usize, text: &'t str) -> Option<&'t str> {
        let is_naming = self.phrases.contains(&words(text), &[Phrase::Naming]);
        let first = text.split(", ").next()?;
        let name = self.amid_talk(slot, first).filter(|name| is_marked(name));
        if !self.asks_name(slot) || self.is_name(text) {
            // "Put Fatima down as owner" has talk on both sides, unlike "the Hague".
            let is_amid = |name: &&str| {
                self.asks_name(slot) && !text.starts_with(name) && !text.ends_with(name)
            };
            let name = name
                .filter(|name| first == text && !is_marked(text) && (is_naming || is_amid(name)));
            return Some(name.unwrap_or(text));
        }
        let is_denial = self.phrases.contains(&words(first), &[Phrase::Negation]);
        (!is_denial && !self.has_reservation(text)).then(|| name.unwrap_or(text))
    }

    /// "Let's go with atlas" is "atlas".
    fn without_opener<'t>(&self, text: &'t str) -> &'t str {
        let all = words(text);
        let Some(first) = self.phrases.skip(&all, &[Phrase::Opener]).first() else { return text };
        text[..first.span.start].rfind(' ').map_or(text, |space| &text[space + 1..])
    }

    /// A list without the words that repeat its question: "it may work in the api and docs repos".
    fn without_echo<'t>(&self, slot: usize, text: &'t str) -> &'t str {
        let vocabulary = &self.vocabulary[slot];
        let ends_echo = |token: &str| {
            let [word] = &words(token)[..] else { return false };
            let is_verb = self.phrases.has(word, &[Phrase::Auxiliary])
                || (self.slot(slot).list && vocabulary.is_echo(word));
            vocabulary.is_in_label(word)
                || vocabulary.is_in_question(word)
                || (is_verb && token == word.key)
        };
        // A name may well end in its kind, as "billing service" does, so only a list or "the" shows an echo.
        let may_echo = self.slot(slot).list || self.phrases.leads(&words(text), &[Phrase::Article]);
        let mut list = text;
        while let Some((head, last)) = list.rsplit_once(' ')
            && may_echo
            && text.len() - head.len() <= ECHO_BYTES
            && self.ends_in_item(head)
            && ends_echo(last)
        {
            list = head;
        }
        let is_sentence = list.len() < text.len();
        let is_echo = |word: &Word| {
            vocabulary.is_in_question(word)
                || self.phrases.has(word, &[Phrase::Glue])
                || (is_sentence && self.phrases.has(word, &[Phrase::Article]))
        };
        while let Some((first, rest)) = list.split_once(' ')
            && may_echo
            && !first.contains([',', ';', '\n'])
            && matches!(&words(first)[..], [word] if is_echo(word))
            && !self.phrases.make_up(
                &words(rest.split(' ').next().unwrap_or(rest)),
                &[Phrase::And],
                &[],
            )
        {
            list = rest;
        }
        list
    }

    /// Whether a word after this text would describe the last item, rather than be one.
    fn ends_in_item(&self, text: &str) -> bool {
        !text.ends_with([',', ';', '-', '*', '.'])
            && words(text).last().is_some_and(|last| !self.phrases.has(last, &[Phrase::And]))
    }
}
