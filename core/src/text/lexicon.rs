//! Gives each word the parts that it can play in a request.

use super::{HashTable, Shape, Token, Tokens, chain, hash};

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
        const Restructure = 1 << 37;
        const Reading = 1 << 38;
        const Following = 1 << 39;
        const Source = 1 << 40;
        const Visual = 1 << 41;
        const Structure = 1 << 42;
        const Anomaly = 1 << 43;
        /// A team's own name for one of its things.
        const Specific = 1 << 44;
        /// A word that a team has declared vague.
        const Team = 1 << 45;
    }
}

impl Class {
    /// Classes whose words still say what a request is about.
    pub const CONTENT: Self = Self::Docs
        .union(Self::Test)
        .union(Self::Unit)
        .union(Self::Operation)
        .union(Self::Foreign)
        .union(Self::Source)
        .union(Self::Visual)
        .union(Self::Structure)
        .union(Self::Anomaly);

    /// Classes of words that may come before a clause's verb.
    pub const LEAD_IN: Self =
        Self::Function.union(Self::Polite).union(Self::Assent).union(Self::Hedge);

    /// Classes of verbs that ask for something.
    pub const VERB: Self = Self::Add
        .union(Self::Touch)
        .union(Self::Exact)
        .union(Self::Fix)
        .union(Self::Improve)
        .union(Self::Tidy)
        .union(Self::Restructure)
        .union(Self::Explain)
        .union(Self::Reading)
        .union(Self::Operation);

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
pub(crate) struct Lexicon(HashTable<Entry>);

impl Lexicon {
    pub fn builtin() -> Self {
        let mut lexicon = Self(HashTable::with_capacity_and_hasher(2048, Default::default()));
        let (mut current, mut form) = (("", Class::empty()), String::new());
        for (section, term) in super::entries(include_str!("../../data/lexicon.txt")) {
            if section != current.0 {
                current = (section, Class::named(section).expect("each section is a class"));
            }
            match term.strip_suffix('+') {
                Some(base) => {
                    for parts in inflections(base) {
                        form.clear();
                        form.extend(parts);
                        lexicon.entry(&form).class |= current.1;
                    }
                }
                None => lexicon.entry(term).class |= current.1,
            }
        }
        lexicon
    }

    /// Gives a term this class in place of any that it had.
    pub fn define(&mut self, term: &str, class: Class) {
        self.entry(term).class = class;
    }

    fn entry(&mut self, term: &str) -> &mut Entry {
        let mut words = term.split_whitespace().map(hash);
        let mut key = words.next().unwrap_or(1);
        for word in words {
            self.0.entry(key).or_default().continues = true;
            key = chain(key, word);
        }
        self.0.entry(key).or_default()
    }

    /// The text's tokens with their classes.
    pub fn read(&self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::with_capacity((text.len() / 4 + 2).min(MOST_TOKENS));
        tokens.extend(Tokens::new(text).take(MOST_TOKENS));
        let mut at = 0;
        while at < tokens.len() {
            let (length, class) = self.longest_match(&tokens[at..]);
            tokens[at..at + length].iter_mut().for_each(|token| token.class = class);
            if class == Class::Specific {
                tokens[at..at + length].iter_mut().for_each(|token| {
                    (token.shape, token.class) = (Shape::Identifier, Class::empty())
                });
            }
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

/// Each as a stem and an ending.
fn inflections(base: &str) -> [[&str; 2]; 4] {
    let stem = base.strip_suffix('e').unwrap_or(base);
    let plural = if base.ends_with(['s', 'x', 'h', 'o']) { "es" } else { "s" };
    [[base, ""], [base, plural], [stem, "ed"], [stem, "ing"]]
}
