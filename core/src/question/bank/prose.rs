//! A request as words that terms and the lists of `words.txt` can be matched against.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use crate::text::{self, Class, Lexicon, Shape, Token};

/// One token can hold any number of words, and every term is looked for in all of them.
const MOST_WORDS: usize = 4000;

pub(in crate::question) struct Prose<'a> {
    text: &'a str,
    pub tokens: Vec<Token>,
    /// Each word with its token's index. "sign-in" is two words of one token.
    words: Vec<(usize, &'a str)>,
}

impl<'a> Prose<'a> {
    pub fn new(text: &'a str, lexicon: &Lexicon) -> Self {
        let tokens = lexicon.read(text);
        let spoken = tokens.iter().enumerate().filter(|(_, token)| token.shape != Shape::Block);
        let words = spoken
            .flat_map(|(at, token)| words(token.text(text)).map(move |word| (at, word)))
            .take(MOST_WORDS)
            .collect();
        Self { text, tokens, words }
    }

    /// The token's text, or nothing past the end.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text(self.text))
    }

    pub fn phrase(&self, range: Range<usize>) -> String {
        range.map(|at| self.word(at)).collect::<Vec<_>>().join(" ")
    }

    pub fn is(&self, at: usize, class: Class) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(class))
    }

    pub fn has(&self, class: Class) -> bool {
        self.tokens.iter().any(|token| token.is(class))
    }

    pub fn has_shape(&self, shapes: &[Shape]) -> bool {
        self.tokens.iter().any(|token| shapes.contains(&token.shape))
    }

    pub fn ends_clause(&self, at: usize) -> bool {
        self.tokens.get(at).is_none_or(|token| token.shape.is_punctuation())
    }

    /// Whether the token is in this section of `words.txt`.
    pub fn listed(&self, at: usize, section: &str) -> bool {
        is_listed(&self.word(at).to_lowercase().replace(['\'', '’'], ""), section)
    }

    /// The tokens of each place where the term is said. Case, hyphens and a final s don't count.
    pub fn find(&self, term: &str) -> impl Iterator<Item = Range<usize>> {
        let term: Vec<_> = words(term).collect();
        self.words.windows(term.len().max(1)).filter_map(move |run| {
            let same =
                |((_, word), wanted): (&(usize, &str), &&str)| word.eq_ignore_ascii_case(wanted);
            (!term.is_empty() && run.iter().zip(&term).all(same))
                .then(|| run[0].0..run[run.len() - 1].0 + 1)
        })
    }

    /// Whether the term is said, and not just to be ruled out.
    pub fn affirms(&self, term: &str) -> bool {
        let denies = |at: usize| self.is(at, Class::Negation) || self.listed(at, "denial");
        self.find(term).any(|found| {
            let before = (found.start.saturating_sub(3)..found.start).rev();
            !before.take_while(|&at| !self.ends_clause(at)).any(denies)
        })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split([' ', '-']).filter(|part| !part.is_empty());
    parts.map(|part| part.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 2).unwrap_or(part))
}

/// Whether a word in lower case is in this section of `words.txt`.
pub(super) fn is_listed(word: &str, section: &str) -> bool {
    static LISTS: LazyLock<HashSet<(&str, &str)>> = LazyLock::new(|| {
        text::entries(include_str!("../../../data/questions/words.txt")).collect()
    });
    let lists: &HashSet<(&str, &str)> = &LISTS;
    lists.contains(&(section, word))
}
