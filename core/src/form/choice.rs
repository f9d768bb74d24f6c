//! Options in a sentence: "slack and web", "all of them", "not telegram".

use super::clause::text_of;
use super::vocabulary::{Vocabulary, unaccented_words};
use super::{Change, Reader};
use crate::text::{self, Phrase, Phrases, Word};

/// An unknown item of more words than this is talk around the answer, not a wrong option.
const OPTION_WORDS: usize = 2;
const AROUND: &[Phrase] = &[
    Phrase::Glue,
    Phrase::Article,
    Phrase::Courtesy,
    Phrase::Filler,
    Phrase::Yes,
    Phrase::Change,
    Phrase::Afterword,
];

/// What a text says about one slot's options, which are known by their index.
#[derive(Default)]
pub(super) struct Mentions<'t> {
    wanted: Vec<usize>,
    unwanted: Vec<usize>,
    adds: bool,
    pub all: bool,
    /// Whether some words are neither an option nor the talk that usually surrounds one.
    pub says_more: bool,
    /// The first item that is no option.
    unknown: Option<&'t str>,
}

impl Mentions<'_> {
    pub fn names_option(&self) -> bool {
        !self.wanted.is_empty() || !self.unwanted.is_empty()
    }
}

impl Reader<'_> {
    pub(super) fn choose(&self, index: usize, text: &str) -> Change {
        let slot = self.slot(index);
        let Mentions { mut wanted, unwanted, all, adds, unknown, .. } = self.mentions(index, text);
        // "Not telegram" takes it out of what is chosen, or else out of everything.
        let has_list = slot.list && self.values.contains_key(&slot.name);
        if all || (wanted.is_empty() && !unwanted.is_empty() && !has_list) {
            wanted = (0..slot.options.len()).collect();
        }
        wanted.retain(|option| !unwanted.contains(option));

        let (label, options) = (slot.label(), slot.options.join(", "));
        let is_unclear =
            if slot.list { wanted.is_empty() && unwanted.is_empty() } else { wanted.len() != 1 };
        let fault = match unknown {
            Some(item) if slot.list || is_unclear => {
                Some(self.say("not_an_option", &[&label, &text::shorten(item, 40), &options]))
            }
            _ => is_unclear.then(|| self.say("not_one_option", &[&label, &options])),
        };
        let values = |picked: &[usize]| {
            picked.iter().map(|&option| slot.options[option].as_str().into()).collect()
        };
        Change {
            items: if is_unclear { Vec::new() } else { values(&wanted) },
            adds: adds || !unwanted.is_empty(),
            removed: values(&unwanted),
            fault,
            ..Change::to(index)
        }
    }

    pub(super) fn mentions<'t>(&self, slot: usize, text: &'t str) -> Mentions<'t> {
        let mut scan = Scan {
            phrases: self.phrases,
            vocabulary: &self.vocabulary[slot],
            found: Mentions::default(),
            denies: false,
            denial_lacks_option: false,
        };
        for clause in text.split([',', ';', '\n']).flat_map(|part| part.split(". ")) {
            scan.read_clause(clause);
        }
        scan.found
    }
}

struct Scan<'a, 't> {
    phrases: &'a Phrases,
    vocabulary: &'a Vocabulary,
    found: Mentions<'t>,
    /// Whether an option at this point is unwanted.
    denies: bool,
    /// Whether no option has followed the last "not".
    denial_lacks_option: bool,
}

impl<'t> Scan<'_, 't> {
    fn read_clause(&mut self, clause: &'t str) {
        // "All except a, b" goes on over the comma; "not a, b" does not.
        self.denies &= self.found.all;
        self.denial_lacks_option = false;
        let (all, wanted_before) = (unaccented_words(clause), self.found.wanted.len());
        let mut rest = &all[..];
        while !rest.is_empty() {
            let length = self.read_phrase(rest);
            self.found.says_more |= length.is_none() && !self.denies;
            rest = &rest[length.unwrap_or(1)..];
        }
        if !self.denies && self.found.unknown.is_none() {
            self.found.unknown = self.unknown_item(&all).map(|item| text_of(clause, item));
        }
        // "Telegram is not needed": the denial follows the one option that it is about.
        if self.denial_lacks_option
            && self.found.wanted.len() == wanted_before + 1
            && !self.phrases.contains(&all, &[Phrase::But, Phrase::And])
        {
            self.found.unwanted.extend(self.found.wanted.pop());
        }
        // "Both slack and web" lists them itself.
        self.found.all &= self.found.wanted.len() == wanted_before;
    }

    /// Takes in the phrase that opens the words, and returns its length.
    fn read_phrase(&mut self, words: &[Word]) -> Option<usize> {
        let opens = |sections: &[Phrase]| self.phrases.opens(words, sections);
        if let Some((option, length)) = self.vocabulary.option_at(words) {
            let list = if self.denies { &mut self.found.unwanted } else { &mut self.found.wanted };
            if !list.contains(&option) {
                list.push(option);
            }
            self.denial_lacks_option = false;
            Some(length)
        } else if let Some(length) = opens(&[Phrase::Negation, Phrase::Remove]) {
            (self.denies, self.denial_lacks_option) = (true, true);
            Some(length)
        } else if let Some(length) = opens(&[Phrase::But]) {
            self.denies = self.found.all;
            Some(length)
        } else if let Some(length) = opens(&[Phrase::Add]) {
            self.found.adds = true;
            self.denies &= self.denial_lacks_option;
            Some(length)
        } else if let Some(length) = opens(&[Phrase::All]) {
            self.found.all |= !self.denies;
            Some(length)
        } else {
            opens(&[Phrase::And])
                .or_else(|| opens(AROUND))
                .or_else(|| self.vocabulary.label_length(words))
        }
    }

    fn unknown_item<'w>(&self, clause: &'w [Word]) -> Option<&'w [Word]> {
        let items = clause.split(|word| self.phrases.has(word, &[Phrase::And]));
        items.map(|item| self.phrases.skip(item, AROUND)).find(|item| {
            (1..=OPTION_WORDS).contains(&item.len()) && !item.iter().any(|word| self.is_known(word))
        })
    }

    fn is_known(&self, word: &Word) -> bool {
        self.vocabulary.options.iter().flatten().any(|own| own.key == word.key)
            || self.vocabulary.is_in_label(word)
            || self.phrases.has(word, &[Phrase::All, Phrase::Add, Phrase::But])
    }
}
