//! The small words that statements and titles are built around.

use crate::text::{hash, word_list};

word_list! {
    pub(super) enum Word in "brief.txt" {
        Modal = "modal",
        Asking = "asking",
        Tangled = "tangled",
        Grammar = "grammar",
        Determiner = "determiner",
        Pronoun = "pronoun",
        Verb = "verb",
        Preposition = "preposition",
        Leaning = "leaning",
        Today = "today",
        Politeness = "politeness",
        Opener = "opener",
        Empty = "empty",
    }
}

impl Word {
    pub fn is_in(self, text: &str) -> bool {
        text.split_whitespace().any(|word| self.has(&key(word)))
    }

    /// The text after this section's word or phrase, if it opens with one.
    pub fn strip(self, text: &str) -> Option<&str> {
        let length = self.opening(text.split(' ').map(|word| hash(&key(word))))?;
        Some(text.splitn(length + 1, ' ').nth(length).unwrap_or_default())
    }
}

/// The word in lower case, without apostrophes or the marks that follow it.
fn key(word: &str) -> String {
    word.trim_end_matches([',', '.', '!', '?', ':', ';']).to_lowercase().replace(['\'', '’'], "")
}

/// The text with a capital, if it opens with an everyday word. `npm` and `userId` keep their spelling.
pub(super) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    let sections = [Word::Verb, Word::Determiner, Word::Pronoun, Word::Opener];
    if sections.iter().any(|section| section.strip(&text).is_some())
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// The text on one line and without its full stop, if it is one line of at most `most` characters.
pub(super) fn short(text: &str, most: usize) -> Option<&str> {
    let fits = !text.contains('\n') && text.chars().nth(most).is_none();
    fits.then(|| text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(text))
}
