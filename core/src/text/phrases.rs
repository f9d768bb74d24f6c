//! Tells when a message as a whole means a fixed phrase: "never mind" cancels, "stop spam" does not.

use std::sync::LazyLock;

names! {
    /// What a whole message can mean.
    pub(crate) enum Phrase {
        Cancel = "cancel",
        Skip = "skip",
        Unsure = "unsure",
        Stall = "stall",
        Filler = "filler",
    }
}

/// Longer messages say more than any phrase.
const LONGEST: usize = 200;

#[derive(Debug)]
pub(crate) struct Phrases(Vec<(Phrase, Vec<String>)>);

impl Phrases {
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Phrases> = LazyLock::new(|| {
            let entry = |(section, text): (&str, &str)| {
                Some((*Phrase::ALL.iter().find(|phrase| phrase.as_str() == section)?, words(text)))
            };
            Phrases(
                super::entries(include_str!("../../data/phrases.txt")).filter_map(entry).collect(),
            )
        });
        &BUILTIN
    }

    /// Whether the phrase stands anywhere in a short message.
    pub fn occurs(&self, message: &str, phrase: Phrase) -> bool {
        let words = if message.len() > LONGEST { Vec::new() } else { words(message) };
        let mut entries =
            self.0.iter().filter(|(kind, entry)| *kind == phrase && !entry.is_empty());
        entries.any(|(_, entry)| words.windows(entry.len()).any(|run| run == entry))
    }

    /// Whether the message is made of this phrase, once or more, and filler.
    pub fn is_whole(&self, message: &str, phrase: Phrase) -> bool {
        if message.len() > LONGEST {
            return false;
        }
        let words = words(message);
        let (mut rest, mut found) = (&words[..], false);
        while !rest.is_empty() {
            let fitting = self.0.iter().filter(|(kind, entry)| {
                [phrase, Phrase::Filler].contains(kind) && rest.starts_with(entry)
            });
            let Some((kind, entry)) = fitting.max_by_key(|(_, entry)| entry.len()) else {
                return false;
            };
            found |= *kind == phrase;
            rest = &rest[entry.len()..];
        }
        found
    }
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
