//! How each slot and its values can be told in a message.

use std::cell::OnceCell;

use super::slug::unaccented;
use super::unit::Unit;
use super::{Form, Pattern, Slot, SlotReader};
use crate::text::{Phrase, Word, starts_with, words};

/// A shorter word, such as "id", can't stand for a whole label.
const SHORTEST_NICKNAME: usize = 4;
/// Words that share this many first letters count as forms of one word.
const STEM_BYTES: usize = 5;

pub(super) struct Vocabulary {
    /// The ways to name the slot: "allowed repos", "allowedrepos", "repos".
    names: Vec<Vec<Word>>,
    /// The words of its question, which an answer may repeat.
    question: Vec<Word>,
    form_name: Vec<Word>,
    /// The unit that its label or question names.
    pub unit: Option<Unit>,
    /// Each option's words, without accents.
    options: Vec<Vec<Word>>,
    /// Compiled when first needed, which most messages never come to.
    pattern: OnceCell<Option<Pattern>>,
}

impl Vocabulary {
    pub fn of_each_slot(form: &Form) -> Vec<Self> {
        let full_names: Vec<_> = form.slots.iter().map(full_names).collect();
        let is_unique = |word: &Word| {
            let has_word =
                |names: &&[Vec<Word>; 2]| names.iter().flatten().any(|it| it.key == word.key);
            full_names.iter().filter(has_word).count() == 1
        };
        let describe = |(slot, full): (&Slot, &[Vec<Word>; 2])| {
            let last_words = full.iter().filter_map(|name| name.last());
            let nicknames =
                last_words.filter(|word| word.key.len() >= SHORTEST_NICKNAME && is_unique(word));
            let one_word_names = nicknames.cloned().chain([run_together(&full[0])]);
            let question = words(slot.ask.as_deref().unwrap_or_default());
            Self {
                unit: full.iter().flatten().chain(&question).find_map(|it| Unit::named(&it.key)),
                form_name: words(&form.name),
                names: full.iter().cloned().chain(one_word_names.map(|word| vec![word])).collect(),
                question,
                options: slot.options.iter().map(|option| unaccented_words(option)).collect(),
                pattern: OnceCell::new(),
            }
        };
        form.slots.iter().zip(&full_names).map(describe).collect()
    }

    /// How many of the opening words name the slot, in the singular or the plural.
    pub fn label_length(&self, words: &[Word]) -> Option<usize> {
        let opens = |name: &&Vec<Word>| {
            let Some((last, head)) = name.split_last() else { return false };
            starts_with(words, head)
                && words.get(head.len()).is_some_and(|word| is_alike(word, last))
        };
        self.names.iter().filter(opens).map(Vec::len).max()
    }

    pub fn is_in_label(&self, word: &Word) -> bool {
        self.names.iter().flatten().any(|own| is_alike(own, word))
    }

    pub fn is_in_question(&self, word: &Word) -> bool {
        self.question.iter().any(|own| is_alike(own, word))
    }

    /// Whether the word is in the slot's label or question, perhaps with another ending: "review" for "reviewers".
    pub fn is_about(&self, word: &Word) -> bool {
        let shares_stem =
            |own: &Word| own.key.get(..STEM_BYTES).is_some_and(|stem| word.key.starts_with(stem));
        self.names
            .iter()
            .flatten()
            .chain(&self.question)
            .any(|own| is_alike(own, word) || shares_stem(own))
    }

    /// Whether the word repeats one of the slot's, or the form's name.
    pub fn is_echo(&self, word: &Word) -> bool {
        self.is_about(word) || self.form_name.iter().any(|own| is_alike(own, word))
    }

    /// The longest option that opens the words, and its length. Their marks tell `C` from `C#`.
    pub fn option_at(
        &self,
        labels: &[String],
        text: &str,
        words: &[Word],
    ) -> Option<(usize, usize)> {
        let written_length = |option: usize| {
            let start =
                words[0].span.start.checked_sub(self.options[option].first()?.span.start)?;
            let written = text.get(start..start + labels[option].len())?;
            written.eq_ignore_ascii_case(&labels[option]).then_some(written.len())
        };
        let named = self.options.iter().enumerate().filter(|(_, name)| starts_with(words, name));
        let named = named.map(|(option, name)| (option, name.len()));
        named.max_by_key(|&(option, length)| (length, written_length(option)))
    }
}

impl SlotReader<'_> {
    pub(super) fn pattern(&self, slot: usize) -> Option<&Pattern> {
        let compile = || Pattern::of(self.slot(slot)).ok().flatten();
        self.vocabulary[slot].pattern.get_or_init(compile).as_ref()
    }

    /// The slot that the opening words name, and how many they are, with any article.
    pub(super) fn label_at(&self, words: &[Word]) -> Option<(usize, usize)> {
        let after = |skipped: usize| {
            let length = |slot: usize| self.vocabulary[slot].label_length(&words[skipped..]);
            let labels = self.slots().filter_map(|slot| Some((slot, skipped + length(slot)?)));
            labels.max_by_key(|(_, length)| *length)
        };
        // Two at most, as in "the new name".
        let articles =
            words.iter().take(2).take_while(|word| self.phrases.has(word, &[Phrase::Article]));
        (0..=articles.count()).find_map(after)
    }
}

/// People type "zurich" for "Zürich".
pub(super) fn unaccented_words(text: &str) -> Vec<Word> {
    words(text).into_iter().map(|word| Word { key: unaccented(&word.key), ..word }).collect()
}

fn full_names(slot: &Slot) -> [Vec<Word>; 2] {
    [words(&slot.name), words(&slot.label())]
}

fn run_together(words: &[Word]) -> Word {
    Word { key: words.iter().map(|word| word.key.as_str()).collect(), span: 0..0 }
}

fn is_alike(one: &Word, other: &Word) -> bool {
    one.key.trim_end_matches('s') == other.key.trim_end_matches('s')
}
