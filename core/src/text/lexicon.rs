//! Gives each word the parts that it can play in a request.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::token::{chain, hash};
use super::{Shape, Token, Tokens};

/// A verdict never depends on more of a text than this, which keeps its cost flat.
const MOST_TOKENS: usize = 2000;

bitflags::bitflags! {
    /// The sections of `data/lexicon.txt`.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
    pub(crate) struct Class: u64 {
        const Function = 1;
        const Determiner = 1 << 1;
        const Polite = 1 << 2;
        const Hedge = 1 << 3;
        const Pronoun = 1 << 4;
        const Pointer = 1 << 5;
        const Earlier = 1 << 6;
        const Label = 1 << 7;
        const Picture = 1 << 8;
        const Assent = 1 << 9;
        const Quality = 1 << 10;
        const Speed = 1 << 11;
        const Improve = 1 << 12;
        const Tidy = 1 << 13;
        const Failure = 1 << 14;
        const Fix = 1 << 15;
        const Add = 1 << 16;
        const Touch = 1 << 17;
        const Exact = 1 << 18;
        const Generic = 1 << 19;
        const Whole = 1 << 20;
        const Trailing = 1 << 21;
        const Condition = 1 << 22;
        const Expectation = 1 << 23;
        const Reproduction = 1 << 24;
        const Negation = 1 << 25;
        const Asking = 1 << 26;
        const Auxiliary = 1 << 27;
        const Explain = 1 << 28;
        const Operation = 1 << 29;
        const Docs = 1 << 30;
        const Test = 1 << 31;
        const Unit = 1 << 32;
        const Critical = 1 << 33;
        const Urgent = 1 << 34;
        const Minor = 1 << 35;
        const Foreign = 1 << 36;
    }
}

impl Class {
    /// Classes whose words still say what a request is about.
    pub const CONTENT: Self =
        Self::Docs.union(Self::Test).union(Self::Unit).union(Self::Operation).union(Self::Foreign);

    fn named(section: &str) -> Option<Self> {
        Self::all()
            .iter_names()
            .find(|(name, _)| name.eq_ignore_ascii_case(section))
            .map(|(_, class)| class)
    }
}

#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    class: Class,
    /// Some longer phrase starts with these words.
    continues: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Lexicon(HashMap<u32, Entry, BuildHasherDefault<Prehashed>>);

impl Lexicon {
    pub fn builtin() -> Self {
        let mut lexicon = Self(HashMap::with_capacity_and_hasher(2048, Default::default()));
        let mut current = ("", Class::empty());
        for (section, term) in super::entries(include_str!("../../data/lexicon.txt")) {
            if section != current.0 {
                current = (section, Class::named(section).expect("each section is a class"));
            }
            match term.strip_suffix('+') {
                Some(base) => {
                    inflections(base).iter().for_each(|form| lexicon.insert(form, current.1))
                }
                None => lexicon.insert(term, current.1),
            }
        }
        lexicon
    }

    pub fn insert(&mut self, term: &str, class: Class) {
        let mut words = term.split_whitespace().map(hash);
        let Some(mut key) = words.next() else { return };
        for word in words {
            self.0.entry(key).or_default().continues = true;
            key = chain(key, word);
        }
        self.0.entry(key).or_default().class |= class;
    }

    /// The text's tokens with their classes.
    pub fn read(&self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::with_capacity((text.len() / 4 + 2).min(MOST_TOKENS));
        tokens.extend(Tokens::new(text).take(MOST_TOKENS));
        let mut at = 0;
        while at < tokens.len() {
            let (length, class) = self.longest_match(&tokens[at..]);
            tokens[at..at + length].iter_mut().for_each(|token| token.class = class);
            if class.contains(Class::Unit) && at > 0 && tokens[at - 1].shape == Shape::Number {
                tokens[at - 1].shape = Shape::Quantity;
            }
            at += length;
        }
        tokens
    }

    fn longest_match(&self, tokens: &[Token]) -> (usize, Class) {
        let (mut key, mut best) = (0, (1, Class::empty()));
        for (index, token) in tokens.iter().enumerate() {
            key = if index == 0 { token.hash } else { chain(key, token.hash) };
            let Some(entry) = self.0.get(&key) else { break };
            if !entry.class.is_empty() {
                best = (index + 1, entry.class);
            }
            if !entry.continues {
                break;
            }
        }
        best
    }
}

fn inflections(base: &str) -> [String; 4] {
    let stem = base.strip_suffix('e').unwrap_or(base);
    let plural = if base.ends_with(['s', 'x', 'h', 'o']) { "es" } else { "s" };
    [base.to_owned(), [base, plural].concat(), [stem, "ed"].concat(), [stem, "ing"].concat()]
}

/// The keys are hashes already; this only spreads them over 64 bits.
#[derive(Default)]
struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, key: u32) {
        self.0 = (self.0 ^ u64::from(key)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
