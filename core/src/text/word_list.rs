//! Word lists: data files whose sections each list words or phrases.
//!
//! ```text
//! # A comment.
//! [unit]
//! ms, seconds, requests per second
//! ```
//!
//! `word_list!` declares an enum with one variant for each section, so that a lookup reads
//! `FactWord::Unit.has("ms")` and a misspelt section is a compile error.

use super::hash;

/// The entries of a word-list file, each with its section's name.
pub(crate) fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut section = "";
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .filter_map(move |line| match line.strip_prefix('[') {
            Some(name) => {
                section = name.trim_end_matches(']');
                None
            }
            None => Some((section, line)),
        })
        .flat_map(|(section, line)| line.split(',').map(move |entry| (section, entry.trim())))
}

/// One file's entries, each with its section, sorted by the hash of its first word.
pub(crate) struct WordList<Section>(Vec<(u32, Section, &'static str)>);

impl<Section: Copy + PartialEq> WordList<Section> {
    pub fn new(file: &'static str, sections: &[(&str, Section)]) -> Self {
        let indexed = |(name, entry)| {
            let section = sections.iter().find(|(own, _)| *own == name);
            (first_word(entry), section.expect("each section has a variant").1, entry)
        };
        let mut entries: Vec<_> = entries(file).map(indexed).collect();
        entries.sort_unstable_by_key(|entry| entry.0);
        Self(entries)
    }

    pub fn has(&self, section: Section, text: &str) -> bool {
        self.starting_with(section, first_word(text)).any(|entry| entry.eq_ignore_ascii_case(text))
    }

    pub fn entries(&self, section: Section) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter(move |entry| entry.1 == section).map(|entry| entry.2)
    }

    pub fn opening(
        &self,
        section: Section,
        words: impl Iterator<Item = u32> + Clone,
    ) -> Option<usize> {
        let fits = |entry: &str| {
            let length = entry.split(' ').count();
            entry.split(' ').map(hash).eq(words.clone().take(length)).then_some(length)
        };
        self.starting_with(section, words.clone().next()?).filter_map(fits).max()
    }

    fn starting_with(&self, section: Section, word: u32) -> impl Iterator<Item = &'static str> {
        let from = self.0.partition_point(|entry| entry.0 < word);
        let near = self.0[from..].iter().take_while(move |entry| entry.0 == word);
        near.filter(move |entry| entry.1 == section).map(|entry| entry.2)
    }
}

fn first_word(text: &str) -> u32 {
    hash(text.split(' ').next().unwrap_or_default())
}

/// Declares the sections of a file in `data/`. The file is indexed on first use.
macro_rules! word_list {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident in $file:literal { $($variant:ident = $section:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $vis enum $name { $($variant,)* }

        #[allow(dead_code, reason = "few lists need every kind of lookup")]
        impl $name {
            fn list() -> &'static $crate::text::WordList<Self> {
                use $crate::text::WordList;
                static LIST: std::sync::LazyLock<WordList<$name>> = std::sync::LazyLock::new(|| {
                    let file = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $file));
                    WordList::new(file, &[$(($section, $name::$variant)),*])
                });
                &LIST
            }

            /// Whether this section lists the word or phrase, in any letter case.
            pub fn has(self, text: &str) -> bool {
                Self::list().has(self, text)
            }

            /// This section's entries, in no particular order.
            pub fn entries(self) -> impl Iterator<Item = &'static str> {
                Self::list().entries(self)
            }

            /// The number of words in this section's longest entry that opens the words,
            /// which are given by their hashes.
            pub fn opening(self, words: impl Iterator<Item = u32> + Clone) -> Option<usize> {
                Self::list().opening(self, words)
            }
        }
    };
}

pub(crate) use word_list;
