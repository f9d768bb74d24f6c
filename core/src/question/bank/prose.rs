//! A request as words that terms and the lists of `words.txt` can be matched against.

use std::ops::Range;

use crate::text::{Class, Lexicon, Shape, Token, word_list};

word_list! {
    /// The parts that words play when questions are chosen and worded.
    pub(super) enum Role in "questions/words.txt" {
        LeadIn = "lead_in",
        Verb = "verb",
        FeatureVerb = "feature_verb",
        Phrasal = "phrasal",
        Praising = "praising",
        Inability = "inability",
        Success = "success",
        Wish = "wish",
        Make = "make",
        Particle = "particle",
        Article = "article",
        Joining = "joining",
        Linking = "linking",
        Predicate = "predicate",
        Noun = "noun",
        NoNoun = "no_noun",
        Aspect = "aspect",
        Placing = "placing",
        Owning = "owning",
        Carrier = "carrier",
        Modifier = "modifier",
        Code = "code",
        DocsOrFeature = "docs_or_feature",
        Product = "product",
        NoComparative = "no_comparative",
        Denial = "denial",
    }
}

/// One token can hold any number of words, and every term is looked for in all of them.
const MOST_WORDS: usize = 4000;

pub(super) struct Prose<'a> {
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

    /// Whether the token can play this role.
    pub fn plays(&self, at: usize, role: Role) -> bool {
        role.has(&self.word(at).replace(['\'', '’'], ""))
    }

    pub fn is_noun(&self, at: usize) -> bool {
        let Some(token) = self.tokens.get(at) else { return false };
        if at > 0
            && self.plays(at - 1, Role::Phrasal)
            && matches!(self.word(at), "in" | "up" | "on")
        {
            return true;
        }
        let is_name = matches!(
            token.shape,
            Shape::Word | Shape::Path | Shape::Identifier | Shape::Endpoint | Shape::Code
        );
        let plays_any = |roles: [Role; 3]| roles.into_iter().any(|role| self.plays(at, role));
        let is_listed = plays_any([Role::Noun, Role::Aspect, Role::Carrier]);
        is_name
            && !plays_any([Role::NoNoun, Role::Joining, Role::Linking])
            && (token.is_content() || token.is(Class::Generic) || is_listed || self.is_modifier(at))
    }

    /// "*Error* handling" reports no error.
    pub fn is_modifier(&self, at: usize) -> bool {
        let before_noun = self
            .tokens
            .get(at + 1)
            .is_some_and(|next| next.is_content() || next.is(Class::Generic));
        self.plays(at, Role::Modifier) && before_noun
    }

    /// An adverb or a past tense, by its ending.
    pub fn is_inflected(&self, at: usize) -> bool {
        let word = self.word(at);
        word.len() > 4 && (word.ends_with("ly") || (word.ends_with("ed") && !word.ends_with("eed")))
    }

    /// The tokens of each place where the term is said. Case, hyphens and a final s don't count.
    pub fn find(&self, term: &str) -> impl Iterator<Item = Range<usize>> {
        self.find_early(term, usize::MAX)
    }

    /// The same, among so many words from the start.
    pub fn find_early(&self, term: &str, most: usize) -> impl Iterator<Item = Range<usize>> {
        let (first, length) = (words(term).next().unwrap_or_default(), words(term).count());
        self.words[..most.min(self.words.len())].windows(length.max(1)).filter_map(move |run| {
            let same = |((_, word), wanted): (&(usize, &str), _)| word.eq_ignore_ascii_case(wanted);
            (same((&run[0], first)) && run.iter().zip(words(term)).all(same))
                .then(|| run[0].0..run[length - 1].0 + 1)
        })
    }

    /// Whether the term is said, and not just to be ruled out.
    pub fn affirms(&self, term: &str) -> bool {
        self.find(term).any(|found| !self.is_denied(found.start))
    }

    /// The same for a kind of token. "Don't touch billing.ts" names no file to work on.
    pub fn affirms_shape(&self, shapes: &[Shape]) -> bool {
        let mut tokens = self.tokens.iter().enumerate();
        tokens.any(|(at, token)| shapes.contains(&token.shape) && !self.is_denied(at))
    }

    /// "Not with *Stripe*".
    pub fn is_denied(&self, at: usize) -> bool {
        let before = (at.saturating_sub(3)..at).rev();
        before.take_while(|&at| !self.ends_clause(at)).any(|at| self.denies(at))
    }

    pub fn denies(&self, at: usize) -> bool {
        self.is(at, Class::Negation) || self.plays(at, Role::Denial)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split([' ', '-']).filter(|part| !part.is_empty());
    parts.map(|part| part.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 2).unwrap_or(part))
}
