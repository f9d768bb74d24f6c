//! What the models see of a request. The trainer and the gate share this code, so they can't drift apart.
//! After a change here, train again: a test compares the features with those that the models were trained on.

use super::Reading;
use super::rules::Hit;
use crate::linear::{BIAS, FULL, feature};
use crate::text::{Class, Shape, Token, chain, hash};

/// Later words say little of whether a request is vague.
const MOST_TOKENS: usize = 120;
/// A report's steps and expected result often come late.
const MOST_REPORT_TOKENS: usize = 400;
/// A longer word is no English word, and its first letters are enough.
const MOST_LETTERS: usize = 20;

/// A request as two sets of hashes.
#[derive(Debug, Clone, Default)]
pub struct Features {
    /// Counts, word classes, rule hits, and the main verb with its object. Each counts in full.
    pub structure: Vec<u32>,
    /// Words, pairs of words and runs of letters, each with its strength.
    pub wording: Vec<(u32, i32)>,
    /// Whether its grammar is that of a question or an operation.
    pub inquires: bool,
}

/// Keeps the same number in two families from being one feature.
#[derive(Clone, Copy)]
enum Family {
    Class = 2,
    ClassAtSize,
    Shape,
    ShapeAtSize,
    Rule,
    RuleAtSize,
    Words,
    Content,
    Anchors,
    Figures,
    Sentences,
    Inquires,
    Verb,
    Main,
    Object,
    Word,
    Stem,
    Early,
    Pair,
    Letters,
    Frame,
    AfterPunctuation,
}

impl Family {
    fn of(self, value: u32) -> u32 {
        feature(self as u32, value)
    }
}

impl Features {
    /// What tells a request's vagueness, kind and gaps.
    pub(crate) fn of(reading: &Reading, hits: &[Hit]) -> Self {
        let inquires = super::inquiry::only_inquires(reading);
        let wording = Vec::with_capacity(8 * reading.tokens.len().min(MOST_TOKENS));
        let mut features = Self { structure: Vec::with_capacity(96), wording, inquires };
        features.structure.push(Family::Inquires.of(inquires.into()));
        features.add_counts(reading);
        features.add_presence(reading, hits);
        features.add_verbs(reading);
        features.add_wording(reading);
        features
    }

    /// What tells the parts of a bug report. One "should" says as much as five, so each feature counts once.
    pub(crate) fn of_report(reading: &Reading) -> Self {
        let mut features = Self::default();
        features.add_counts(reading);
        features.add_presence(reading, &[]);
        let (mut hashes, mut last_stem, mut last_frame) = (Vec::new(), 0, 0);
        for (index, token) in reading.tokens.iter().enumerate().take(MOST_REPORT_TOKENS) {
            let (stem, frame) = (stem(reading, index), frame(token));
            hashes.extend([
                Family::Stem.of(stem),
                Family::Pair.of(chain(last_stem, stem)),
                Family::Frame.of(chain(last_frame, frame)),
            ]);
            if index > 0 && reading.tokens[index - 1].shape.is_punctuation() {
                hashes.push(Family::AfterPunctuation.of(stem));
            }
            (last_stem, last_frame) = (stem, frame);
        }
        hashes.sort_unstable();
        hashes.dedup();
        let share = share(hashes.len() / 3);
        features.wording.extend(hashes.into_iter().map(|hash| (hash, share)));
        features
    }

    /// Every feature with its strength.
    pub fn all(&self) -> impl Iterator<Item = (u32, i32)> {
        self.structure.iter().map(|hash| (*hash, FULL)).chain(self.wording.iter().copied())
    }

    /// One feature for each step that a count reaches, which lets a linear model bend.
    fn add_counts(&mut self, reading: &Reading) {
        let sentences = reading.tokens.iter().filter(|token| token.ends_sentence()).count();
        let counts: [(Family, usize, &[u32]); 5] = [
            (Family::Words, reading.words, &[3, 5, 8, 12, 17, 24, 34, 48, 70, 110, 180]),
            (Family::Content, reading.content, &[1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 23, 32, 48]),
            (Family::Anchors, reading.anchors, &[1, 2, 3, 5, 8]),
            (Family::Figures, reading.figures, &[1, 2, 4]),
            (Family::Sentences, sentences, &[2, 3, 5, 8]),
        ];
        self.structure.push(BIAS);
        for (family, count, steps) in counts {
            let reached = steps.iter().take_while(|&&step| count >= step as usize);
            self.structure.extend(reached.map(|&step| family.of(step)));
        }
    }

    /// Each class, shape and rule, alone and with the request's size: "better" means more among few words.
    fn add_presence(&mut self, reading: &Reading, hits: &[Hit]) {
        let size = u32::from(reading.content > 3) + u32::from(reading.content > 9);
        let classes =
            bits(reading.classes.bits()).map(|bit| (Family::Class, Family::ClassAtSize, bit));
        let shapes =
            bits(reading.shapes.into()).map(|bit| (Family::Shape, Family::ShapeAtSize, bit));
        let rules = hits.iter().map(|hit| {
            (Family::Rule, Family::RuleAtSize, chain(hash(hit.rule.as_str()), hit.gap as u32))
        });
        for (alone, sized, value) in classes.chain(shapes).chain(rules) {
            self.structure.extend([alone.of(value), sized.of(chain(value, size))]);
        }
    }

    /// What is asked for: each word that opens a clause, and the main verb with what follows it.
    fn add_verbs(&mut self, reading: &Reading) {
        let tokens = &reading.tokens[..reading.tokens.len().min(MOST_TOKENS)];
        let share = share(tokens.len());
        let (mut may_open, mut first, mut main) = (true, None, None);
        for (index, token) in tokens.iter().enumerate() {
            if token.shape.is_punctuation() || token.is(Class::LEAD_IN) {
                may_open |= token.shape.is_punctuation()
                    || token.is(Class::Polite)
                    || reading.joins_clauses(index)
                    || token.hash == hash("to");
            } else if std::mem::take(&mut may_open) {
                first = first.or(Some(index));
                self.wording.push((Family::Verb.of(stem(reading, index)), share));
                if token.is(Class::VERB - Class::Reading - Class::Explain) {
                    main = main.or(Some(index));
                }
            }
        }
        let Some(head) = main.or(first) else { return };
        let (verb, verb_role) = (stem(reading, head), role(&tokens[head]));
        self.structure.extend([Family::Main.of(verb), Family::Main.of(verb_role)]);
        let objects = reading
            .clause(head)
            .skip(1)
            .filter(|&index| !reading.tokens[index].is(Class::Function | Class::Determiner));
        for (place, index) in objects.take(4).enumerate() {
            let object = role(&reading.tokens[index]);
            self.structure.extend([
                Family::Object.of(stem(reading, index)),
                Family::Object.of(chain(verb_role, object)),
            ]);
            if place == 0 {
                self.structure.push(Family::Object.of(chain(verb, object)));
            }
        }
    }

    fn add_wording(&mut self, reading: &Reading) {
        let (share, mut last_stem) = (share(reading.tokens.len().min(MOST_TOKENS)), 0);
        for (index, token) in reading.tokens.iter().enumerate().take(MOST_TOKENS) {
            let stem = stem(reading, index);
            self.wording.extend([
                (Family::Stem.of(stem), share),
                // The sooner a word comes, the more it says of what is asked.
                (Family::Early.of(stem), 4 * FULL / (index as i32 + 5)),
                (Family::Pair.of(chain(last_stem, stem)), share),
            ]);
            last_stem = stem;
            if token.shape != Shape::Word {
                continue;
            }
            self.wording.push((Family::Word.of(token.hash), share));
            if token.is_content() {
                let runs = letter_runs(token.text(reading.source(index)));
                self.wording.extend(runs.map(|run| (Family::Letters.of(run), 3 * share / 4)));
            }
        }
    }
}

/// The strength of one of so many words, such that all of them weigh the same in a long text as in a short one.
fn share(words: usize) -> i32 {
    (f64::from(2 * FULL) / libm::sqrt(words as f64 + 6.0)) as i32
}

/// Each run of four letters as a number, with a space before and after the word.
/// They let a new word borrow from known ones: "scalability" from "usability".
fn letter_runs(word: &str) -> impl Iterator<Item = u32> {
    let letters = word.bytes().take(MOST_LETTERS).chain([b' ']);
    let runs = letters.scan(u32::from(b' '), |run, letter| {
        *run = *run << 8 | u32::from(letter.to_ascii_lowercase());
        Some(*run)
    });
    runs.skip(2)
}

/// A word by its stem; anything else by its shape.
fn stem(reading: &Reading, index: usize) -> u32 {
    let token = &reading.tokens[index];
    if token.shape == Shape::Word { token.stem(reading.source(index)) } else { token.shape as u32 }
}

/// A listed word as itself; content by its shape, so that the frame of a sentence carries across projects.
fn frame(token: &Token) -> u32 {
    if token.is_content() || token.class.is_empty() { role(token) } else { token.hash }
}

/// A token by its classes and shape alone.
fn role(token: &Token) -> u32 {
    let classes = token.class.bits();
    chain(chain(classes as u32, (classes >> 32) as u32), token.shape as u32)
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
