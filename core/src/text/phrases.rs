//! The phrases by which replies are understood: "never mind" cancels, "stop spam" does not.

use std::collections::BTreeMap;
use std::ops::Range;

names! {
    /// A section of `data/phrases.txt`.
    pub(crate) enum Phrase {
        Cancel = "cancel",
        Skip = "skip",
        Pass = "pass",
        Unsure = "unsure",
        Delegate = "delegate",
        Stall = "stall",
        Filler = "filler",
        Yes = "yes",
        Courtesy = "courtesy",
        No = "no",
        On = "on",
        Off = "off",
        Question = "question",
        Asking = "asking",
        Auxiliary = "auxiliary",
        Change = "change",
        Contrast = "contrast",
        Becomes = "becomes",
        Naming = "naming",
        Add = "add",
        Negation = "negation",
        Remove = "remove",
        All = "all",
        And = "and",
        But = "but",
        Article = "article",
        Glue = "glue",
        Opener = "opener",
        Start = "start",
        AroundCancel = "around_cancel",
        Doubt = "doubt",
        Request = "request",
        Pronoun = "pronoun",
        Recipient = "recipient",
        Afterword = "afterword",
        Verdict = "verdict",
        To = "to",
        From = "from",
        With = "with",
        Number = "number",
        Magnitude = "magnitude",
        Praise = "praise",
        Subject = "subject",
        Viewpoint = "viewpoint",
        Urge = "urge",
        Both = "both",
        Wish = "wish",
        Reason = "reason",
        Person = "person",
        Unfinished = "unfinished",
        Apology = "apology",
        Tens = "tens",
        So = "so",
        Only = "only",
        AsksName = "asks_name",
        Pointer = "pointer",
        Counted = "counted",
    }
}

/// Longer messages say more than any phrase.
const LONGEST: usize = 200;

/// A word in lower case and without apostrophes, or one symbol, and where it stands.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Word {
    pub key: String,
    pub span: Range<usize>,
}

/// The entries of each section, in the order of [`Phrase::ALL`].
#[derive(Debug)]
pub(crate) struct Phrases {
    sections: Vec<Vec<Vec<Word>>>,
    replaced: Vec<String>,
}

impl Phrases {
    /// The built-in phrases, apart from the sections that a host replaces.
    pub fn new(replaced: &BTreeMap<String, Vec<String>>) -> Self {
        let built_in = super::entries(include_str!("../../data/phrases.txt"));
        let own = replaced.iter().flat_map(|(section, entries)| {
            entries.iter().map(move |entry| (section.as_str(), entry.as_str()))
        });
        let mut sections = vec![Vec::new(); Phrase::ALL.len()];
        for (section, entry) in
            built_in.filter(|(section, _)| !replaced.contains_key(*section)).chain(own)
        {
            let index = Phrase::ALL.iter().position(|phrase| phrase.as_str() == section);
            if let Some((index, words)) =
                index.zip(Some(words(entry)).filter(|words| !words.is_empty()))
            {
                sections[index].push(words);
            }
        }
        Self { sections, replaced: replaced.keys().cloned().collect() }
    }

    /// Whether the host has its own entries for a section.
    pub fn is_replaced(&self, section: Phrase) -> bool {
        self.replaced.iter().any(|name| name == section.as_str())
    }

    /// The length of the longest entry of these sections that opens the words.
    pub fn opens(&self, words: &[Word], sections: &[Phrase]) -> Option<usize> {
        let entries = sections.iter().flat_map(|section| &self.sections[*section as usize]);
        entries.filter(|entry| starts_with(words, entry)).map(Vec::len).max()
    }

    /// Whether an entry of these sections opens the words.
    pub fn leads(&self, words: &[Word], sections: &[Phrase]) -> bool {
        self.opens(words, sections).is_some()
    }

    /// Whether the word by itself is an entry of these sections.
    pub fn has(&self, word: &Word, sections: &[Phrase]) -> bool {
        self.leads(std::slice::from_ref(word), sections)
    }

    /// The words after the entry that opens them, if one does.
    pub fn after<'a>(&self, words: &'a [Word], sections: &[Phrase]) -> Option<&'a [Word]> {
        self.opens(words, sections).map(|length| &words[length..])
    }

    pub fn first(&self, section: Phrase) -> &[Word] {
        self.sections[section as usize].first().map_or(&[], Vec::as_slice)
    }

    /// The word's place among the entries of a section.
    pub fn position(&self, word: &Word, section: Phrase) -> Option<usize> {
        let word = std::slice::from_ref(word);
        self.sections[section as usize].iter().position(|entry| starts_with(word, entry))
    }

    /// The words after any run of entries of these sections.
    pub fn skip<'a>(&self, mut words: &'a [Word], sections: &[Phrase]) -> &'a [Word] {
        while let Some(length) = self.opens(words, sections) {
            words = &words[length..];
        }
        words
    }

    pub fn contains(&self, words: &[Word], sections: &[Phrase]) -> bool {
        (0..words.len()).any(|at| self.opens(&words[at..], sections).is_some())
    }

    /// Whether the words are entries of `needed`, at least one, with nothing but entries of `allowed` around them.
    pub fn make_up(&self, mut words: &[Word], needed: &[Phrase], allowed: &[Phrase]) -> bool {
        let mut found = false;
        while !words.is_empty() {
            let (main, other) = (self.opens(words, needed), self.opens(words, allowed));
            let Some(length) = main.max(other) else { return false };
            found |= main >= other;
            words = &words[length..];
        }
        found
    }

    /// Whether the message is made of this phrase, once or more, and filler.
    pub fn is_whole(&self, message: &str, phrase: Phrase) -> bool {
        message.len() <= LONGEST && self.make_up(&words(message), &[phrase], &[Phrase::Filler])
    }
}

pub(crate) fn starts_with(words: &[Word], opening: &[Word]) -> bool {
    words.len() >= opening.len()
        && words.iter().zip(opening).all(|(word, other)| word.key == other.key)
}

/// Punctuation is dropped. Other symbols are words, since 👎 says something.
pub(crate) fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut in_word = false;
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        match (c, words.last_mut().filter(|_| in_word)) {
            ('\'' | '’' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}', _) => {}
            (_, Some(word)) if c.is_alphanumeric() => {
                word.key.extend(c.to_lowercase());
                word.span.end = end;
            }
            _ => {
                in_word = c.is_alphanumeric();
                let is_mark = (c.is_ascii_punctuation() && !matches!(c, '+' | '&'))
                    || "¡¿“”‘«»…–—•。、，！？：".contains(c);
                if !is_mark && !super::is_blank(c) {
                    words.push(Word { key: c.to_lowercase().collect(), span: at..end });
                }
            }
        }
    }
    words
}
