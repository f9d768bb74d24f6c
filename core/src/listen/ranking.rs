//! The learned part of tying: which of several questions an answer is meant for.
//!
//! A linear model scores the answer against each question. It weighs the words that they share, the gap that the
//! answer seems to fill, and pairs of a word in the answer with a trait of the question, such as "safari" with the
//! header "Steps". The trainer shares this code. After any change to the features, train again.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::fit::gap_of;
use super::model::FILLED_GAPS;
use super::{Guess, Listener};
use crate::linear::{FULL, LANES, Weights, feature};
use crate::text::{chain, hash, stems};
use crate::types::Question;

/// What one step of a stored weight is worth. Only the first lane is used.
pub const STEPS: [f64; LANES] = [1.0 / 8.0; LANES];

/// What an answer is about shows in its first words.
const MOST_WORDS: usize = 40;
/// More words in common with one part of a question add nothing.
const MOST_SHARED: usize = 3;
/// The chance that an answer fills the gap of a question that names none.
const ANY_GAP: f64 = 1.0 / FILLED_GAPS.len() as f64;

#[derive(Clone, Copy)]
enum Family {
    Shared = 2,
    Fills = 3,
    Pair = 4,
}

impl Listener<'_> {
    /// For each question, the chance that the answer is meant for it. The questions' order plays no part.
    pub(super) fn rank(&self, answer: &str, questions: &[&Question]) -> Vec<f64> {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../data/ranking.bin")));
        let odds = |features: Vec<_>| libm::exp(WEIGHTS.sums(features.into_iter(), &STEPS)[0]);
        let odds: Vec<_> = self.ranking_features(answer, questions).into_iter().map(odds).collect();
        let total: f64 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / total).collect()
    }

    /// For each question, the features of the answer beside it, each with its strength.
    pub fn ranking_features(&self, answer: &str, questions: &[&Question]) -> Vec<Vec<(u32, i32)>> {
        let guess = Guess::of(answer);
        let topics: BTreeSet<_> = self.topics(answer).iter().flat_map(|it| stems(it)).collect();
        let words = words(answer);
        // Each word of a long answer counts for less.
        let share = 0.5 / libm::sqrt(libm::sqrt(words.len().max(1) as f64));
        let beside = |question: &&Question| {
            let mut found = shared(&topics, question);
            let fills = gap_of(question).map_or(ANY_GAP, |gap| guess.fills(gap));
            found.push((feature(Family::Fills as u32, 0), strength(libm::log(fills + 0.02) / 2.0)));
            for own in traits(question) {
                let pair = |word: &u32| feature(Family::Pair as u32, chain(own, *word));
                found.extend(words.iter().map(|word| (pair(word), strength(share))));
            }
            found
        };
        questions.iter().map(beside).collect()
    }
}

fn strength(share: f64) -> i32 {
    libm::round(f64::from(FULL) * share) as i32
}

/// The answer's stems. One figure is as good as another, and the first word counts apart, as in "yes, …".
fn words(answer: &str) -> BTreeSet<u32> {
    let text = answer.split_whitespace().take(MOST_WORDS).flat_map(|word| {
        let is_figure = word.starts_with(|c: char| c.is_ascii_digit());
        stems(word).chain(is_figure.then(|| hash("<figure>")))
    });
    let opening = stems(answer).next().map(|first| chain(hash("<start>"), first));
    text.chain(opening).collect()
}

/// How many of the answer's topics stand in the question, in its labels, and in what explains it.
fn shared(topics: &BTreeSet<u32>, question: &Question) -> Vec<(u32, i32)> {
    let options = question.options.iter();
    let parts = [
        vec![&question.text, &question.header],
        options.clone().map(|it| &it.label).collect(),
        options.map(|it| &it.description).chain(&question.assumption).collect(),
    ];
    let mut found = Vec::new();
    for (part, texts) in (0..).zip(parts) {
        let own: BTreeSet<_> = texts.into_iter().flat_map(|text| stems(text)).collect();
        let counts = (0..).zip(own.intersection(topics)).take(MOST_SHARED);
        found.extend(
            counts.map(|(count, _)| (feature(Family::Shared as u32, chain(part, count)), FULL)),
        );
    }
    found
}

/// What a question has in common with others: its gap, its first two words, and the words of its header.
fn traits(question: &Question) -> Vec<u32> {
    let opening = stems(&question.text).take(2).scan(hash("<start>"), |so_far, word| {
        *so_far = chain(*so_far, word);
        Some(*so_far)
    });
    let gap = chain(hash("<gap>"), gap_of(question).map_or(0, |gap| hash(gap.as_str())));
    opening.chain([gap]).chain(stems(&question.header).take(MOST_SHARED)).collect()
}
