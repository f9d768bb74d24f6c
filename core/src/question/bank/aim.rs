//! Finds what a request wants done. Its opening words decide, and where they don't, the gate's kind does.

use super::prose::{Prose, Role};
use crate::text::{Class, Shape};
use crate::types::{Aim, Kind};

/// A word that comes after so many tokens belongs to the detail, and doesn't tell the aim.
pub(super) const OPENING: usize = 14;
const VERBS: Class = Class::Add.union(Class::Fix).union(Class::Improve).union(Class::Tidy);
/// A report of a fault has one of these. "Free shipping on larger orders" has none.
const SYMPTOMS: Class = Class::Failure
    .union(Class::Anomaly)
    .union(Class::Negation)
    .union(Class::Auxiliary)
    .union(Class::Condition)
    .union(Class::Quality);

/// The tokens that a request turns on.
pub(super) struct Lead<'a> {
    prose: &'a Prose<'a>,
    /// The first that tells the aim, such as "add" or "broken".
    pub cue: Option<usize>,
    /// The verb of its order or wish.
    pub verb: Option<usize>,
}

impl<'a> Lead<'a> {
    pub fn new(prose: &'a Prose) -> Self {
        let all = || 0..prose.tokens.len();
        // Praise often opens a request ("great, now add…"), so a quality word tells the aim last.
        let cue = all()
            .find(|&at| is_cue(prose, at))
            .or_else(|| all().find(|&at| is_wished_quality(prose, at)));
        let verb = all().find(|&at| is_verb(prose, at)).filter(|&at| {
            cue.is_none_or(|cue| (at..cue).all(|between| !prose.ends_clause(between)) && at <= cue)
        });
        Self { prose, cue, verb }
    }

    /// `object` is the last noun of the verb's object.
    pub fn aim(&self, object: Option<usize>, kind: Kind) -> Aim {
        let prose = self.prose;
        let cue = self.cue.filter(|&at| at < OPENING);
        let cue_is = |class| cue.is_some_and(|at| prose.is(at, class));
        let about = |class, of_kind| {
            object.into_iter().chain(self.verb).any(|at| prose.is(at, class))
                || (kind == of_kind && prose.has(class))
        };
        let is_slow = (0..OPENING).any(|at| prose.is(at, Class::Speed) && !prose.is_modifier(at));
        let is_short = prose.tokens.len() <= OPENING;
        let is_fault =
            cue_is(Class::Fix | Class::Failure) || cue.is_some_and(|at| prose.denies(at));
        let is_report = kind == Kind::BugFix && (prose.has(SYMPTOMS) || !is_short);
        let is_feature = kind == Kind::FeatureAddition;
        let is_new = cue_is(Class::Add) || self.makes_new();
        // In "unable to create a module", the verb is no order.
        let is_ordered = self.verb.is_some_and(|at| at < 3 && !self.verb_is(Role::FeatureVerb))
            && !prose.is(0, Class::Anomaly | Class::Failure);
        match () {
            () if is_slow && !is_new && !cue_is(Class::Exact) => Aim::Speed,
            () if is_fault && (is_short || !is_feature) => Aim::Fix,
            () if about(Class::Test, Kind::Testing) => Aim::Test,
            () if about(Class::Docs, Kind::Documentation) && self.means_docs() => Aim::Document,
            () if is_report && !is_ordered && !cue_is(Class::Quality) => Aim::Fix,
            () if is_new || self.verb_is(Role::FeatureVerb) => Aim::Add,
            () if cue_is(Class::Tidy) => Aim::Tidy,
            () if cue_is(Class::Improve | Class::Quality) && self.says(Role::Code) => Aim::Tidy,
            () if cue_is(Class::Improve | Class::Quality) => Aim::Improve,
            () if prose.has(Class::Tidy) && (kind == Kind::Refactoring || is_short) => Aim::Tidy,
            () if self.verb.is_some_and(|at| at < OPENING) && !self.verb_is(Role::Wish) => {
                Aim::Change
            }
            () if is_feature && !self.compares() => Aim::Add,
            () => Aim::Change,
        }
    }

    pub fn verb_is(&self, role: Role) -> bool {
        self.verb.is_some_and(|at| self.prose.plays(at, role))
    }

    fn says(&self, role: Role) -> bool {
        (0..self.prose.tokens.len()).any(|at| self.prose.plays(at, role))
    }

    /// "Make me a sleek editor", "we need a wishlist".
    fn makes_new(&self) -> bool {
        let Some(verb) = self.verb else { return false };
        let next = verb + 1 + usize::from(matches!(self.prose.word(verb + 1), "me" | "us"));
        (self.verb_is(Role::Make) || self.verb_is(Role::Wish))
            && matches!(self.prose.word(next), "a" | "an")
    }

    /// "Results should be more relevant" is about something that exists.
    fn compares(&self) -> bool {
        let word = |at| self.prose.word(at);
        (0..OPENING).any(|at| word(at) == "be" && matches!(word(at + 1), "more" | "less"))
    }

    /// "Comments" and "a wiki" are features, unless the request speaks of code.
    fn means_docs(&self) -> bool {
        let prose = self.prose;
        (0..prose.tokens.len())
            .any(|at| prose.is(at, Class::Docs) && !prose.plays(at, Role::DocsOrFeature))
            || self.says(Role::Code)
            || prose.has(Class::Structure)
            || prose.has_shape(&[Shape::Path, Shape::Identifier, Shape::Code])
    }
}

/// Whether the token tells the aim.
fn is_cue(prose: &Prose, at: usize) -> bool {
    let judges = (prose.is(at, Class::Speed | Class::Failure) && !prose.is_modifier(at))
        || is_denied_success(prose, at);
    judges || (is_verb(prose, at) && !prose.is(at, Class::Touch) && !prose.plays(at, Role::Wish))
}

/// "Cannot start", "is not shown correctly".
fn is_denied_success(prose: &Prose, at: usize) -> bool {
    let mut rest = (at + 1..).take(4).take_while(|&at| !prose.ends_clause(at));
    prose.plays(at, Role::Inability)
        || (prose.denies(at) && rest.any(|at| prose.plays(at, Role::Success)))
}

fn is_wished_quality(prose: &Prose, at: usize) -> bool {
    let is_praise = match at.checked_sub(1).filter(|&before| !prose.ends_clause(before)) {
        Some(before) => prose.plays(before, Role::Praising),
        None => prose.ends_clause(at + 1),
    };
    prose.is(at, Class::Quality) && !is_praise
}

fn is_verb(prose: &Prose, at: usize) -> bool {
    let could_be = prose.is(at, VERBS | Class::Touch | Class::Exact)
        || [Role::Verb, Role::FeatureVerb, Role::Wish]
            .into_iter()
            .any(|role| prose.plays(at, role));
    let leads = at == 0
        || prose.ends_clause(at - 1)
        || prose.is(at - 1, Class::Polite | Class::Hedge | Class::Assent)
        || prose.plays(at - 1, Role::LeadIn);
    // Not "build is broken", "search results are poor", "export fails", the "we" of "we need" or "need to".
    let is_subject = prose.plays(at + 1, Role::Linking)
        || prose.plays(at + 1, Role::Wish)
        || (prose.plays(at, Role::FeatureVerb)
            && prose.is_noun(at + 1)
            && prose.plays(at + 2, Role::Linking))
        || ((prose.is(at + 1, Class::Failure) || prose.denies(at + 1)) && !prose.is(at, VERBS));
    // "Pay down" and "track down" name no feature.
    let is_idiom = prose.plays(at, Role::FeatureVerb) && prose.word(at + 1) == "down";
    let is_order = leads && !is_subject && !is_idiom && prose.word(at + 1) != "to";
    could_be && is_order && !prose.is_inflected(at)
}
