//! Options in a sentence: "slack and web", "all of them", "not telegram".

use super::{Change, Reader};
use crate::text::{self, Phrase, Word, starts_with, words};

/// An unknown item of more words than this is talk around the answer, not a wrong option.
const OPTION_WORDS: usize = 2;
const AROUND: &[Phrase] =
    &[Phrase::Glue, Phrase::Article, Phrase::Courtesy, Phrase::Filler, Phrase::Yes, Phrase::Change];

#[derive(Default)]
pub(super) struct Mentions<'t> {
    pub wanted: Vec<usize>,
    pub unwanted: Vec<usize>,
    pub all: bool,
    pub adds: bool,
    /// Whether some words are neither an option nor the talk that usually surrounds one.
    pub says_more: bool,
    /// Items of a list that are no option.
    unknown: Vec<&'t str>,
}

impl Mentions<'_> {
    pub fn names_option(&self) -> bool {
        !self.wanted.is_empty() || !self.unwanted.is_empty()
    }
}

impl Reader<'_> {
    pub(super) fn choose(&self, index: usize, text: &str) -> Change {
        let slot = &self.form.slots[index];
        let Mentions { mut wanted, unwanted, all, adds, unknown, .. } = self.mentions(index, text);
        let has_value = self.values.contains_key(&slot.name);
        // "Not telegram" takes it out of what is chosen, or else out of everything.
        if all || (wanted.is_empty() && !unwanted.is_empty() && !(has_value && slot.list)) {
            wanted = (0..slot.options.len()).collect();
        }
        wanted.retain(|option| !unwanted.contains(option));

        let (label, options) = (slot.label(), slot.options.join(", "));
        let is_unclear =
            if slot.list { wanted.is_empty() && unwanted.is_empty() } else { wanted.len() != 1 };
        let fault = match unknown.first() {
            Some(run) if slot.list || is_unclear => {
                Some(self.say("not_an_option", &[&label, &text::shorten(run, 40), &options]))
            }
            _ => is_unclear.then(|| self.say("not_one_option", &[&label, &options])),
        };
        let values = |picked: &[usize]| {
            picked.iter().map(|option| slot.options[*option].as_str().into()).collect()
        };
        Change {
            slot: index,
            items: if is_unclear { Vec::new() } else { values(&wanted) },
            adds: adds || !unwanted.is_empty(),
            removed: values(&unwanted),
            clears: false,
            fault,
        }
    }

    pub(super) fn mentions<'t>(&self, index: usize, text: &'t str) -> Mentions<'t> {
        let options: Vec<_> =
            self.form.slots[index].options.iter().map(|option| words(option)).collect();
        let mut found = Mentions::default();
        let mut denies = false;
        for clause in text.split([',', ';', '\n']).flat_map(|part| part.split(". ")) {
            // "All except a, b" goes on over the comma; "not a, b" does not.
            denies &= found.all;
            self.read_clause(index, &options, clause, &mut denies, &mut found);
        }
        found
    }

    fn read_clause<'t>(
        &self,
        index: usize,
        options: &[Vec<Word>],
        clause: &'t str,
        denies: &mut bool,
        found: &mut Mentions<'t>,
    ) {
        let all = words(clause);
        let mut rest = &all[..];
        let (first_wanted, mut is_denial_pending) = (found.wanted.len(), false);
        while !rest.is_empty() {
            let is = |section: &[Phrase]| self.phrases.opens(rest, section);
            let named = options.iter().enumerate().filter(|(_, option)| starts_with(rest, option));
            let length = if let Some((option, name)) = named.max_by_key(|(_, name)| name.len()) {
                let list = if *denies { &mut found.unwanted } else { &mut found.wanted };
                list.extend(Some(option).filter(|option| !list.contains(option)));
                is_denial_pending = false;
                Some(name.len())
            } else if let Some(length) = is(&[Phrase::Negation, Phrase::Remove]) {
                (*denies, is_denial_pending) = (true, true);
                Some(length)
            } else if let Some(length) = is(&[Phrase::But]) {
                *denies = found.all;
                Some(length)
            } else if let Some(length) = is(&[Phrase::Add]) {
                (found.adds, *denies) = (true, *denies && is_denial_pending);
                Some(length)
            } else if let Some(length) = is(&[Phrase::All]) {
                found.all |= !*denies;
                Some(length)
            } else {
                is(&[Phrase::And]).or(is(AROUND)).or(self.label_length(index, rest))
            };
            found.says_more |= length.is_none() && !*denies;
            rest = &rest[length.unwrap_or(1)..];
        }
        let is_and =
            |word: &Word| self.phrases.opens(std::slice::from_ref(word), &[Phrase::And]).is_some();
        for item in
            all.split(is_and).map(|item| self.phrases.skip(item, AROUND)).filter(|_| !*denies)
        {
            let is_known = |at: usize| {
                let rest = &item[at..];
                options.iter().any(|option| option.iter().any(|word| word.key == rest[0].key))
                    || self.label_length(index, rest).is_some()
                    || self.phrases.opens(rest, &[Phrase::All, Phrase::Add, Phrase::But]).is_some()
            };
            if (1..=OPTION_WORDS).contains(&item.len()) && !(0..item.len()).any(is_known) {
                found.unknown.push(&clause[item[0].span.start..item[item.len() - 1].span.end]);
            }
        }
        // "Telegram is not needed": the denial follows the one option that it is about.
        if is_denial_pending
            && found.wanted.len() == first_wanted + 1
            && !self.phrases.contains(&all, &[Phrase::But, Phrase::And])
        {
            found.unwanted.extend(found.wanted.pop());
        }
        // "Both slack and web" lists them itself.
        found.all &= found.wanted.len() == first_wanted;
    }
}
