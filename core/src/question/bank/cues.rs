//! What a request says and lacks, in the terms that packs test for.

use std::ops::Range;

use super::focus::Focus;
use super::wording::Slots;
use super::{Aim, PackQuestion, Prose, QuestionPack};
use crate::text::{Class, Shape, Token};
use crate::{Assessment, Gap, Request, Rule};

const MOST_KEYWORDS: usize = 6;
const LONGEST_REFERENCE: usize = 40;

type Signal = fn(&Cues) -> bool;

/// The `$signals` of `when` and `unless`, beside the names of the gaps.
const SIGNALS: [(&str, Signal); 9] = [
    ("subject", |cues| cues.focus.nouns.clone().any(|at| cues.is_keyword(at))),
    ("topic", |cues| cues.has_topic),
    ("quality", |cues| cues.quality.is_some()),
    ("file", |cues| cues.prose.has_shape(&[Shape::Path, Shape::Endpoint])),
    ("figure", |cues| cues.prose.has_shape(&[Shape::Quantity])),
    ("evidence", |cues| cues.prose.has_shape(&[Shape::Block])),
    ("steps", |cues| cues.prose.has(Class::Reproduction) || cues.prose.affirms("when")),
    ("expectation", |cues| states_expectation(cues.prose)),
    ("picture", |cues| cues.lacks_picture),
];

pub(super) fn is_signal(name: &str) -> bool {
    SIGNALS.iter().any(|(known, _)| *known == name)
        || Gap::ALL.iter().any(|gap| gap.as_str() == name)
}

pub(super) struct Cues<'a> {
    prose: &'a Prose<'a>,
    focus: Focus,
    gaps: Vec<Gap>,
    quality: Option<String>,
    reference: Option<String>,
    lacks_picture: bool,
    pub has_topic: bool,
}

impl<'a> Cues<'a> {
    pub fn new(prose: &'a Prose, request: &Request, assessment: &Assessment) -> Self {
        let mut focus = Focus::new(prose, assessment.kind);
        if !assessment.judged {
            (focus.aim, focus.subject) = (Aim::Change, None);
        }
        let found = |rule| assessment.findings.iter().find(|finding| finding.rule == rule);
        let reference = found(Rule::DanglingReference).and_then(|finding| {
            prose.find(finding.field.of(request).get(finding.span.start..finding.span.end)?).next()
        });
        let reference = reference.and_then(|found| referring_phrase(prose, found));
        let lacks_picture = found(Rule::MissingAttachment).is_some();

        // In "make it faster", asking what "it" is and asking what is slow are one question.
        let leans = prose.has(Class::Earlier | Class::Label) || prose.is(0, Class::Assent);
        let stands_alone = !prose.has(Class::Pronoun | Class::Pointer)
            && prose.has_shape(&[Shape::Path, Shape::Endpoint]);
        let only_unnamed = !leans && (stands_alone || !matches!(focus.aim, Aim::Add | Aim::Change));
        let is_target = !lacks_picture && (only_unnamed || request.follow_up);
        let merged =
            |&gap: &Gap| if gap == Gap::Reference && is_target { Gap::Target } else { gap };
        let gaps = assessment.gaps.iter().map(merged).collect();
        Self {
            prose,
            focus,
            gaps,
            quality: quality(prose),
            reference,
            lacks_picture,
            has_topic: false,
        }
    }

    pub fn aim(&self) -> Aim {
        self.focus.aim
    }

    pub fn lacks(&self, gap: Gap) -> bool {
        self.gaps.contains(&gap)
    }

    /// Nothing blocks a clear request, and a missing conversation probably holds the other answers.
    pub fn may_require(&self, gap: Option<Gap>) -> bool {
        match self.gaps.first() {
            None => false,
            Some(Gap::Reference) => gap == Some(Gap::Reference),
            Some(_) => true,
        }
    }

    pub fn is_about(&self, pack: &QuestionPack) -> bool {
        let is_head = |term: &String| {
            self.prose.find(term).any(|found| self.focus.heads.contains(&(found.end - 1)))
        };
        self.gaps.first() != Some(&Gap::Reference) && pack.terms.iter().any(is_head)
    }

    pub fn calls_for(&self, pack: &QuestionPack, entry: &PackQuestion) -> bool {
        let fits = if entry.aims.is_empty() {
            pack.serves(self.aim())
        } else {
            entry.aims.contains(&self.aim())
        };
        let is_moot = entry.gap == Some(Gap::Reference) && !self.lacks(Gap::Reference);
        fits && !is_moot
            && (entry.when.is_empty() || entry.when.iter().any(|term| self.holds(term)))
            && !entry.unless.iter().any(|term| self.holds(term))
    }

    fn holds(&self, term: &str) -> bool {
        let Some(name) = term.strip_prefix('$') else { return self.prose.affirms(term) };
        self.gaps.iter().any(|gap| gap.as_str() == name)
            || SIGNALS.iter().any(|(known, signal)| *known == name && signal(self))
    }

    pub fn slots(&self) -> Slots<'_> {
        Slots {
            subject: self.focus.subject.as_deref(),
            quality: self.quality.as_deref(),
            reference: self.reference.as_deref(),
        }
    }

    /// The words to look for in file names: the subject's, or failing that the request's.
    pub fn keywords(&self) -> Vec<&'a str> {
        let among = |range: Range<usize>| -> Vec<_> {
            let keywords = range.filter(|&at| self.is_keyword(at));
            keywords.map(|at| self.prose.word(at)).take(MOST_KEYWORDS).collect()
        };
        let named = among(self.focus.nouns.clone());
        if named.is_empty() { among(0..self.prose.tokens.len()) } else { named }
    }

    fn is_keyword(&self, at: usize) -> bool {
        let token = &self.prose.tokens[at];
        let is_word = token.is_content() || self.prose.listed(at, "noun");
        is_word
            && token.shape != Shape::Block
            && !token.is(Class::Test)
            && !self.prose.listed(at, "aspect")
    }
}

/// "Doesn't work as expected" doesn't say what is.
fn states_expectation(prose: &Prose) -> bool {
    let is_alluded_to = |at: usize| (at.saturating_sub(2)..at).any(|at| prose.word(at) == "as");
    (0..prose.tokens.len()).any(|at| prose.is(at, Class::Expectation) && !is_alluded_to(at))
}

/// The wished-for quality: "cleaner", "more modern".
fn quality(prose: &Prose) -> Option<String> {
    (0..prose.tokens.len()).filter(|&at| prose.is(at, Class::Quality)).find_map(|at| {
        let is_graded = at > 0
            && matches!(prose.word(at - 1), "more" | "less")
            && !prose.is(at + 1, Class::Quality);
        let stands_alone = prose.word(at).ends_with("er") && !prose.listed(at, "no_comparative");
        (is_graded || stands_alone)
            .then(|| prose.phrase(at - usize::from(is_graded)..at + 1).to_lowercase())
    })
}

/// The words at fault as something that can refer: "that list" or "option 2", but not "proceed".
fn referring_phrase(prose: &Prose, found: Range<usize>) -> Option<String> {
    let Range { start, end } = found;
    let last = prose.word(end - 1);
    let is_pointer = prose.is(end - 1, Class::Pointer);
    let is_noun = |at: usize| {
        prose.is(at, Class::Generic | Class::Label)
            || prose.tokens.get(at).is_some_and(Token::is_content)
    };
    let ends_there = prose.ends_clause(end + 1)
        || prose.listed(end + 1, "joining")
        || prose.listed(end + 1, "linking");
    let goes_on = (is_pointer && is_noun(end) && ends_there)
        || (last.ends_with("ed") && !prose.ends_clause(end));
    let refers = prose.is(start, Class::Pronoun | Class::Pointer | Class::Label)
        || prose.listed(start, "article");
    let words = prose.phrase(start..end + usize::from(goes_on));
    (refers && !prose.listed(start, "praising") && words.len() <= LONGEST_REFERENCE)
        .then_some(words)
}
