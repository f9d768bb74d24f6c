//! A name in a sentence: "I was thinking nova" gives "nova", and "drawing a blank" gives nothing.

use super::SlotReader;
use super::clause::{bare, clauses, word_count};
use super::talk::TALK;
use crate::text::{Phrase, Word, words};

/// A name and the talk around it take no more tokens than this.
const MOST_TOKENS: usize = 16;

impl SlotReader<'_> {
    /// Whether the text could be a name or an item of a list, and is no sentence such as "not billing".
    pub(super) fn is_name(&self, text: &str) -> bool {
        let of_sentences =
            [Phrase::Negation, Phrase::Person, Phrase::Auxiliary, Phrase::Doubt, Phrase::Stall];
        let is_of_sentence = |token: &str| self.phrases.make_up(&words(token), &of_sentences, &[]);
        word_count(text) == 1 || is_marked(text) || !text.split_whitespace().any(is_of_sentence)
    }

    /// Whether the slot's question asks who, where or which.
    pub(super) fn asks_name(&self, slot: usize) -> bool {
        let question = words(self.slot(slot).ask.as_deref().unwrap_or_default());
        self.phrases.contains(&question, &[Phrase::AsksName])
    }

    /// The name in a plain answer. Several small words are one only if none of them is talk.
    pub(super) fn name_in<'t>(&self, slot: usize, text: &'t str) -> Option<&'t str> {
        // "Atlas, like the titan" goes on with a remark.
        let text = match clauses(text)[..] {
            [first, remark] if word_count(remark) > 2 && !self.is_pleasantry(first) => {
                Some(bare(first)).filter(|name| word_count(name) == 1)?
            }
            _ => text,
        };
        let is_plain_word = |token: &str| {
            !token.starts_with(char::is_uppercase)
                && !self.phrases.make_up(&words(token), TALK, &[])
        };
        let is_compound = || {
            text.split_whitespace().skip(1).all(is_plain_word)
                && !self.phrases.leads(&words(text), TALK)
                && self.is_name(text)
        };
        match word_count(text) == 1 || is_marked(text) {
            true => Some(text),
            false => self.amid_talk(slot, text).or_else(|| is_compound().then_some(text)),
        }
    }

    /// The one word, or the marked name, that is left without the talk on both sides.
    /// One word of talk may be part of the name, as in "start date", unless capitals show where that begins.
    pub(super) fn amid_talk<'t>(&self, slot: usize, text: &'t str) -> Option<&'t str> {
        let spaces = text.match_indices(' ').map(|(at, _)| at);
        let cuts: Vec<_> = [0].into_iter().chain(spaces).chain([text.len()]).collect();
        if cuts.len() > MOST_TOKENS {
            return None;
        }
        let is_talk = |part: &str| {
            let mut all = words(part);
            all.retain(|word| !self.phrases.has(word, &[Phrase::Add]));
            self.is_talk(slot, &words(part)) || self.is_talk(slot, &all)
        };
        // Within a sentence, a capital starts a name, though the "new" of "New York" is talk.
        let is_capital =
            |word: &str| word.starts_with(char::is_uppercase) && !word.starts_with('I');
        let has_name = |part: &str| !is_marked(text) && part.split(' ').skip(1).any(is_capital);
        let start = *cuts.iter().rfind(|&&at| is_talk(&text[..at]) && !has_name(&text[..at]))?;
        let end = *cuts.iter().find(|&&at| at > start && is_talk(&text[at..]))?;
        let name = bare(&text[start..end]);
        let has_capital = name.starts_with(char::is_uppercase) && is_marked(name);
        // The "new" of "the new hires" belongs to them.
        let describes = |word: &Word| {
            self.phrases.has(word, &[Phrase::Article]) && self.phrases.has(word, &[Phrase::Start])
        };
        let is_clear = word_count(name) == 1
            && word_count(text) > 2
            && !words(&text[..start]).last().is_some_and(describes);
        (has_capital || is_clear).then_some(name)
    }

    /// "Him", "all of them" and "whatever you like" stand for a name, and are none.
    pub(super) fn only_points(&self, text: &str) -> bool {
        let around = [Phrase::Glue, Phrase::Article, Phrase::Afterword];
        self.phrases.make_up(&words(text), &[Phrase::Pointer, Phrase::Delegate], &around)
    }

    /// The items of a list, each without its talk: "put Yuki and Bram on it".
    pub(super) fn listed_names<'t>(&self, slot: usize, items: &[&'t str]) -> Option<Vec<&'t str>> {
        let name = |&item: &&'t str| {
            let is_afterword =
                |last: &str| self.phrases.make_up(&words(last), &[Phrase::Add, Phrase::Only], &[]);
            let item = self.without_afterword(item);
            let item = item
                .rsplit_once(' ')
                .filter(|(_, last)| is_afterword(last))
                .map_or(item, |(item, _)| item);
            let name =
                if is_marked(item) { item } else { self.amid_talk(slot, item).unwrap_or(item) };
            (!self.only_points(item) && self.is_name(name)).then_some(name)
        };
        items.iter().map(name).collect()
    }
}

/// Capitals and quotes mark a name: "IT Support", "Will Smith".
pub(super) fn is_marked(text: &str) -> bool {
    text.starts_with(['"', '“', '`'])
        || text.split_whitespace().all(|token| !token.starts_with(char::is_lowercase))
}
