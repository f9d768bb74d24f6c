//! Measures how well each pack fits a request, by its terms and by the words of its examples.
//!
//! A term is strong evidence, unless it is said in passing. Beside that, each word of the request counts for the
//! packs that use it: more if a pack uses it often and few others do, and less if the request is long.

use std::ops::Range;

use super::cues::{self, Cues};
use super::prose::{Prose, Role};
use crate::assess::rules::unstated::Cue;
use crate::text::{Class, Shape, stems};
use crate::types::{Aim, QuestionPack};

/// A pack that scores less is not chosen. In a short request, a term scores 1 and a telling word about half of that.
const FLOOR: f32 = 0.75;
/// From this prominence on, a term names the request's topic. Below it, the term is said in passing.
const NAMING: f32 = 0.6;
/// A pack that the request doesn't name needs this score.
const UNNAMED_FLOOR: f32 = 0.8;
/// And this one, if another pack fits better.
const ALIKE: f32 = 1.3;
/// A request says what it is about before it goes into detail, so only its start is read.
const MOST_TOKENS: usize = 120;
/// Within so many tokens, a word counts in full.
const OPENING: f32 = 12.0;
/// Up to so many telling words, a request is short.
const SHORT: f32 = 5.0;
/// What a word counts for when it only qualifies the next.
const QUALIFYING: f32 = 0.3;
/// What a word counts for when it names something that exists already.
const EXISTING: f32 = 0.45;
/// Words that any request may hold.
const EMPTY: Class = Class::LEAD_IN
    .union(Class::Determiner)
    .union(Class::Pronoun)
    .union(Class::Pointer)
    .union(Class::Auxiliary)
    .union(Class::Asking)
    .union(Class::Negation)
    .union(Class::Touch)
    .union(Class::Add);

/// Each use of a stem in the terms or examples of a list of packs, with the pack's place in the list. Sorted.
#[derive(Debug)]
pub(super) struct Index(Vec<(u32, usize)>);

impl Index {
    pub fn new<'a>(packs: impl Iterator<Item = &'a QuestionPack>) -> Self {
        let mut uses = Vec::new();
        for (place, pack) in packs.enumerate() {
            let texts = pack.terms.iter().chain(&pack.examples);
            uses.extend(texts.flat_map(|text| stems(text)).map(|stem| (stem, place)));
        }
        uses.sort_unstable();
        Self(uses)
    }

    /// For each pack that has the stem, a run with one entry for each use.
    fn packs_with(&self, stem: u32) -> impl Iterator<Item = &[(u32, usize)]> {
        let from = self.0.partition_point(|entry| entry.0 < stem);
        let to = self.0.partition_point(|entry| entry.0 <= stem);
        self.0[from..to].chunk_by(|one, next| one == next)
    }
}

/// How well a pack fits a request.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub score: f32,
    /// Whether the request has one of its terms, and not just in passing.
    pub is_named: bool,
}

impl Match {
    pub fn is_close(self) -> bool {
        self.score >= FLOOR
    }

    /// Shared words alone are a guess, which is worth making for the pack that fits best, or if they are many.
    pub fn is_sure(self, best: f32) -> bool {
        self.is_named || self.score >= best.clamp(UNNAMED_FLOOR, ALIKE)
    }
}

/// A request as the stems that can tell what it is about.
pub(super) struct Query<'a> {
    prose: &'a Prose<'a>,
    cues: &'a Cues<'a>,
    /// From 0 to 1: a term says less about a request that says much else.
    brevity: f32,
    /// Each stem once, with its weight.
    stems: Vec<(u32, f32)>,
}

impl<'a> Query<'a> {
    /// `common` shows which words say little, since many packs have them.
    pub fn new(prose: &'a Prose, cues: &'a Cues, common: &Index) -> Self {
        let aim = cues.aim();
        let mut found: Vec<(u32, f32)> = Vec::new();
        for (at, token) in prose.tokens.iter().enumerate().take(MOST_TOKENS) {
            let is_word = matches!(token.shape, Shape::Word | Shape::Identifier);
            if !is_word || token.is(EMPTY) || (aim != Aim::Fix && prose.is_denied(at)) {
                continue;
            }
            for stem in stems(prose.word(at)) {
                if found.iter().all(|earlier| earlier.0 != stem) {
                    found.push((stem, prominence(prose, aim, at)));
                }
            }
        }
        let length: f32 = found.iter().map(|(_, weight)| weight * weight).sum();
        for (stem, weight) in &mut found {
            let spread = common.packs_with(*stem).count() as f32;
            let rarity = 4.0 / (3.0 + spread.max(1.0));
            *weight *= 3.0 * rarity / libm::powf(length + 1.0, 0.45);
        }
        let brevity = (SHORT / length.max(SHORT)).sqrt();
        Self { prose, cues, brevity, stems: found }
    }

    /// How each pack fits, given the index that was made of them.
    pub fn matches(&self, packs: &[&QuestionPack], index: &Index) -> Vec<Match> {
        let mut likeness = vec![0.0; packs.len()];
        for &(stem, weight) in &self.stems {
            for uses in index.packs_with(stem) {
                let count = uses.len() as f32;
                likeness[uses[0].1] += weight * count / (count + 2.0);
            }
        }
        let measure = |(pack, likeness): (&&QuestionPack, f32)| {
            let term = self.term(pack);
            // A pack with no examples is chosen by a term alone, however long the request is.
            let score =
                if pack.examples.is_empty() { term } else { term * self.brevity + likeness };
            Match { score, is_named: term >= NAMING }
        };
        packs.iter().zip(likeness).map(measure).collect()
    }

    /// How prominent the pack's most prominent term is.
    fn term(&self, pack: &QuestionPack) -> f32 {
        let (prose, aim) = (self.prose, self.cues.aim());
        let is_signal = |term: &str| term.strip_prefix('$').is_some_and(cues::is_signal);
        if pack.terms.iter().any(|term| is_signal(term) && self.cues.holds(term)) {
            return 1.0;
        }
        let places = pack.terms.iter().flat_map(|term| prose.find_early(term, MOST_TOKENS));
        let weigh = |place: Range<usize>| match () {
            () if aim != Aim::Fix && prose.is_denied(place.start) => 0.0,
            () if place.len() == 1 && qualifies(prose, place.start) => QUALIFYING,
            // With only terms to go by, "update the flags" is about flags.
            () if pack.examples.is_empty() && !follows_preposition(prose, place.start) => {
                earliness(place.start)
            }
            () if pack.serves(Aim::Add) => prominence(prose, aim, place.start),
            () => earliness(place.start),
        };
        places.map(weigh).fold(0.0, f32::max)
    }
}

/// From 0 to 1. A word counts for less when it comes late, or names what is there already.
fn prominence(prose: &Prose, aim: Aim, at: usize) -> f32 {
    let is_given = matches!(aim, Aim::Add | Aim::Change) && exists(prose, at);
    earliness(at) * if is_given { EXISTING } else { 1.0 }
}

fn earliness(at: usize) -> f32 {
    (OPENING / (at as f32).max(OPENING)).sqrt()
}

/// "Add a spinner to the *checkout*", "add notes to *invoices*".
fn exists(prose: &Prose, at: usize) -> bool {
    // "The items *API*" has a noun that says little by itself.
    let is_noun =
        |at: usize| prose.tokens[at].is_content() || prose.is(at, Class::Generic | Class::Label);
    let Some(before) = (0..at).rfind(|&at| !is_noun(at)) else { return false };
    let is_place = matches!(prose.word(before), "to" | "on" | "in") && before + 1 == at;
    (prose.is(before, Class::Determiner) && at - before <= 3)
        || (is_place && prose.word(at).ends_with('s'))
}

fn follows_preposition(prose: &Prose, at: usize) -> bool {
    let mut before =
        (0..at).rev().filter(|&at| !prose.is_noun(at) && !prose.plays(at, Role::Article));
    before.next().is_some_and(|at| prose.plays(at, Role::Owning))
}

/// "*Email* validation" is not about email, but "a *payment* system" is about payments.
fn qualifies(prose: &Prose, at: usize) -> bool {
    let next = at + 1;
    let is_noun =
        prose.tokens.get(next).is_some_and(|it| it.shape == Shape::Word && it.is_content());
    // "*Archive* old projects" is an order.
    let is_verb =
        at == 0 && (prose.plays(at, Role::FeatureVerb) || Cue::Grade.has(prose.word(next)));
    // "*Log* in" is not about logs.
    (prose.plays(at, Role::Phrasal) && matches!(prose.word(next), "in" | "out" | "up" | "on"))
        || (is_noun && !is_verb && !prose.plays(next, Role::Carrier))
}
