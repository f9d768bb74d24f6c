//! The learned part of listening: what a reply does, and which gap it fills, judged by its words alone.
//! The trainer shares this code. After any change to the features, train again.

use std::ops::Range;
use std::sync::LazyLock;

use crate::linear::{BIAS, FULL, LANES, Weights, feature, softmax};
use crate::text::{Shape, Token, Tokens, chain, hash_bytes};
use crate::types::Gap;

names! {
    /// What a reply does.
    pub enum Act {
        /// "the orders page"
        Answer = "answer",
        /// "sorry, I meant the search page"
        Correct = "correct",
        /// "not Stripe"
        Deny = "deny",
        /// "whatever you recommend"
        Delegate = "delegate",
        /// "enough questions, just start"
        Skip = "skip",
        /// "what is the difference?"
        AskBack = "ask",
        /// "let me ask Dana"
        Hold = "hold",
        /// "ok thanks"
        SmallTalk = "chat",
        /// "never mind, it works now"
        Withdraw = "withdraw",
        /// "idk just better"
        Hollow = "hollow",
    }
}

/// The lanes for [`Act::ALL`].
pub const ACTS: Range<usize> = 0..10;
/// The lanes for [`FILLED_GAPS`].
pub const GAPS: Range<usize> = 10..16;
/// The gaps that an answer can be seen to fill.
pub const FILLED_GAPS: [Gap; 6] =
    [Gap::Target, Gap::Outcome, Gap::Symptom, Gap::Measure, Gap::Choice, Gap::Boundary];
/// What one step of a stored weight is worth.
pub const STEPS: [f64; LANES] = [1.0 / 4.0; LANES];

/// What a reply does shows in its first sentences.
const MOST_TOKENS: usize = 64;
/// Runs of letters let a typo or another form of a word count nearly as the word does.
const RUN_LETTERS: usize = 4;
const LONGEST_WORD: usize = 16;

#[derive(Clone, Copy)]
enum Family {
    Word = 2,
    Pair = 3,
    Letters = 4,
    Length = 5,
    PairAcross = 6,
}

/// A reply's features, each with its strength.
pub fn features(text: &str) -> Vec<(u32, i32)> {
    // A full stop tells only how carefully somebody types.
    let tokens: Vec<_> =
        Tokens::new(text).take(MOST_TOKENS).filter(|token| token.shape != Shape::Stop).collect();
    let (start, end) = (hash_bytes(b"<start>"), hash_bytes(b"<end>"));
    let words: Vec<_> = [start].into_iter().chain(tokens.iter().map(word)).chain([end]).collect();

    let mut found = Vec::new();
    let mut add =
        |family: Family, value, share: i32| found.push((feature(family as u32, value), share));
    tokens.iter().for_each(|token| add(Family::Word, word(token), 10));
    words.windows(2).for_each(|pair| add(Family::Pair, chain(pair[0], pair[1]), 10));
    words.windows(3).for_each(|run| add(Family::PairAcross, chain(run[0], run[2]), 6));
    for token in tokens.iter().filter(|token| token.shape == Shape::Word) {
        let letters = token.text(text).bytes().filter(u8::is_ascii_alphabetic).take(LONGEST_WORD);
        let padded: Vec<_> = [b'<'].into_iter().chain(letters).chain([b'>']).collect();
        padded.windows(RUN_LETTERS).for_each(|run| add(Family::Letters, hash_bytes(run), 4));
    }
    // The model knows few names from code, but their spelling shows what they are.
    if tokens.iter().any(|token| token.shape == Shape::Identifier) {
        add(Family::Word, Shape::Identifier as u32, 10);
    }
    // "*Tuesday" corrects, though a star is no token.
    if text.matches('*').count() == 1 {
        add(Family::Word, hash_bytes(b"<star>"), 10);
    }
    found.sort_unstable();
    found.dedup();

    // Each word of a long reply counts for less, or length alone would make the model sure.
    let size = libm::sqrt(libm::sqrt(words.len() as f64 * 3.0));
    let strength = |share: i32| libm::round(f64::from(FULL * share) / (10.0 * size)) as i32;
    let lengths = [1, 2, 3, 5, 8, 13].into_iter().filter(|&step| tokens.len() > step as usize);
    let lengths = lengths.map(|step| (feature(Family::Length as u32, step), FULL / 2));
    let wording = found.into_iter().map(|(hash, share)| (hash, strength(share)));
    wording.chain(lengths).chain([(BIAS, FULL)]).collect()
}

/// One path or figure is as good as another.
fn word(token: &Token) -> u32 {
    match token.shape {
        Shape::Word | Shape::Symbol | Shape::Identifier => token.hash,
        shape => shape as u32,
    }
}

/// The model's chances for one reply.
#[derive(Debug, Clone)]
pub struct Guess {
    acts: [f64; 10],
    gaps: [f64; 6],
}

impl Guess {
    pub(crate) fn of(text: &str) -> Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../data/listener.bin")));
        Self::new(&WEIGHTS, &features(text))
    }

    /// Runs a model.
    pub fn new(weights: &Weights, features: &[(u32, i32)]) -> Self {
        let sums = weights.sums(features.iter().copied(), &STEPS);
        Self {
            acts: softmax(std::array::from_fn(|index| sums[ACTS.start + index])),
            gaps: softmax(std::array::from_fn(|index| sums[GAPS.start + index])),
        }
    }

    /// The chance that the reply does this.
    pub fn chance(&self, act: Act) -> f64 {
        self.acts[act as usize]
    }

    /// The chance that the reply gives an answer, new or corrected.
    pub fn answers(&self) -> f64 {
        self.chance(Act::Answer) + self.chance(Act::Correct)
    }

    /// What the reply most likely does.
    pub fn likeliest(&self) -> Act {
        let acts = Act::ALL.iter().copied();
        acts.max_by(|a, b| self.chance(*a).total_cmp(&self.chance(*b))).unwrap_or(Act::Hollow)
    }

    /// The chance that the reply fills this gap, if it is an answer. What "it" refers to is a target too.
    pub fn fills(&self, gap: Gap) -> f64 {
        self.gaps[FILLED_GAPS.iter().position(|filled| *filled == gap).unwrap_or(0)]
    }
}
