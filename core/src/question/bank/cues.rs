//! What a request says and lacks, in the terms that packs test for.

use std::ops::Range;

use super::focus::Focus;
use super::prose::{Prose, Role};
use super::wording::Slots;
use crate::assess::rules::unstated::Cue;
use crate::text::{self, Class, Shape, Token};
use crate::types::{
    Aim, Assessment, Gap, Kind, PackQuestion, QuestionPack, ReportPart, Request, Rule,
};

const MOST_KEYWORDS: usize = 6;
const LONGEST_REFERENCE: usize = 40;
const SHORT_TOKENS: usize = 12;
/// A request with more tokens has said what it is about and what happens.
const DETAILED_TOKENS: usize = 28;

type Signal = fn(&Cues) -> bool;

/// The `$signals` of `when` and `unless`, beside the names of the gaps.
const SIGNALS: [(&str, Signal); 12] = [
    ("product", |cues| cues.aim() == Aim::Add && names_product(cues.prose)),
    ("subject", |cues| cues.focus.nouns.clone().any(|at| cues.is_keyword(at))),
    ("detail", |cues| cues.prose.tokens.len() > DETAILED_TOKENS),
    ("topic", |cues| cues.has_topic),
    ("quality", |cues| cues.quality.is_some()),
    ("file", |cues| cues.prose.affirms_shape(&[Shape::Path, Shape::Endpoint])),
    ("figure", |cues| cues.prose.has_shape(&[Shape::Quantity])),
    ("evidence", |cues| cues.prose.has_shape(&[Shape::Block])),
    ("steps", |cues| {
        cues.reports(ReportPart::Steps)
            .unwrap_or_else(|| cues.prose.has(Class::Reproduction) || cues.prose.affirms("when"))
    }),
    ("expectation", |cues| {
        cues.reports(ReportPart::Expected).unwrap_or_else(|| states_expectation(cues.prose))
    }),
    ("picture", |cues| cues.lacks_picture),
    ("condition", |cues| cues.unstated.is_some()),
];

pub(super) fn is_signal(name: &str) -> bool {
    SIGNALS.iter().any(|(known, _)| *known == name)
        || Gap::ALL.iter().any(|gap| gap.as_str() == name)
}

pub(super) struct Cues<'a> {
    prose: &'a Prose<'a>,
    focus: Focus,
    gaps: Vec<Gap>,
    /// What it lacks as a bug report, if it is one.
    missing: Option<Vec<ReportPart>>,
    quality: Option<String>,
    reference: Option<String>,
    lacks_picture: bool,
    /// The words that stand in for a number or a condition.
    unstated: Option<String>,
    /// A few words that lean on a missing conversation don't: "do the same for payments".
    pub shows_topic: bool,
    pub has_topic: bool,
}

impl<'a> Cues<'a> {
    /// `opening` is the start of the prose, in which to look for what is wanted.
    pub fn new(
        prose: &'a Prose,
        opening: &Prose,
        request: &Request,
        assessment: &Assessment,
    ) -> Self {
        let mut focus = Focus::new(opening, assessment.kind);
        if !assessment.judged {
            (focus.aim, focus.subject) = (Aim::Change, None);
        }
        let found = |rule| assessment.findings.iter().find(|finding| finding.rule == rule);
        // In "escalate tickets that sit too long", nothing is slow.
        if found(Rule::UnstatedCondition).is_some() && focus.aim != Aim::Change {
            (focus.aim, focus.subject) = (Aim::Add, None);
        }
        let words =
            |rule| found(rule).and_then(|it| it.field.of(request).get(it.span.start..it.span.end));
        let reference = words(Rule::DanglingReference).and_then(|words| prose.find(words).next());
        let reference = reference.and_then(|found| referring_phrase(prose, found));
        let lacks_picture = found(Rule::MissingAttachment).is_some();

        // In "make it faster", asking what "it" is and asking what is slow are one question.
        // Further on, "the same" and "above" point into the request itself.
        let is_detailed = prose.tokens.len() > DETAILED_TOKENS;
        let reach = if is_detailed { SHORT_TOKENS } else { DETAILED_TOKENS };
        let leans = (0..reach).any(|at| prose.is(at, Class::Earlier | Class::Label))
            || prose.is(0, Class::Assent);
        let stands_alone = !prose.has(Class::Pronoun | Class::Pointer)
            && prose.has_shape(&[Shape::Path, Shape::Endpoint]);
        let only_unnamed = !leans && (stands_alone || !matches!(focus.aim, Aim::Add | Aim::Change));
        let is_target = !lacks_picture && (only_unnamed || request.follow_up);
        let merged =
            |&gap: &Gap| if gap == Gap::Reference && is_target { Gap::Target } else { gap };
        // Nothing in "Can we have a wishlist?" refers, and a long request explains its own "it".
        let is_short = prose.tokens.len() <= SHORT_TOKENS;
        let refers = leans
            || lacks_picture
            || found(Rule::DanglingReference).is_some()
            || (is_short && prose.has(Class::Pronoun | Class::Pointer));
        let gaps = assessment.gaps.iter().map(merged);
        let gaps: Vec<_> = gaps.filter(|&gap| refers || gap != Gap::Reference).collect();
        let shows_topic = !(is_short && leans && gaps.first() == Some(&Gap::Reference));
        let is_report = assessment.judged
            && (assessment.kind == Kind::BugFix || !assessment.missing.is_empty());
        // The gate only stops for a missing number where an order hangs on it.
        let wants_change = matches!(focus.aim, Aim::Add | Aim::Change);
        let unstated = words(Rule::UnstatedCondition)
            .map(|it| text::single_spaced(it).to_lowercase())
            .or_else(|| period(opening).filter(|_| wants_change));
        Self {
            prose,
            focus,
            gaps,
            missing: is_report.then(|| assessment.missing.clone()),
            quality: quality(prose),
            reference,
            lacks_picture,
            unstated,
            shows_topic,
            has_topic: false,
        }
    }

    pub fn aim(&self) -> Aim {
        self.focus.aim
    }

    pub fn lacks(&self, gap: Gap) -> bool {
        self.gaps.contains(&gap)
    }

    /// Whether a bug report has this part. The gate says nothing of other requests.
    fn reports(&self, part: ReportPart) -> Option<bool> {
        self.missing.as_ref().map(|missing| !missing.contains(&part))
    }

    /// Nothing blocks a clear request, and a missing conversation probably holds the other answers.
    pub fn may_require(&self, gap: Option<Gap>) -> bool {
        match self.gaps.first() {
            None => false,
            Some(Gap::Reference) => gap == Some(Gap::Reference),
            Some(_) => true,
        }
    }

    /// Whether the request has already picked one of the options.
    pub fn picks_from(&self, entry: &PackQuestion) -> bool {
        entry.r#type.is_none() && entry.options.iter().any(|it| self.prose.affirms(&it.label))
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

    pub fn holds(&self, term: &str) -> bool {
        let Some(name) = term.strip_prefix('$') else { return self.prose.affirms(term) };
        self.gaps.iter().any(|gap| gap.as_str() == name)
            || SIGNALS.iter().any(|(known, signal)| *known == name && signal(self))
    }

    pub fn slots(&self) -> Slots<'_> {
        let unstated = self.unstated.as_deref();
        Slots {
            period: unstated.filter(|words| Cue::Period.has(words)),
            condition: unstated.filter(|words| !Cue::Limit.has(words)),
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
        let is_word = token.is_content() || self.prose.plays(at, Role::Noun);
        is_word
            && token.shape != Shape::Block
            && !token.is(Class::Test)
            && !self.prose.plays(at, Role::Aspect)
    }
}

/// "Doesn't work as expected" doesn't say what is.
fn states_expectation(prose: &Prose) -> bool {
    let is_alluded_to = |at: usize| (at.saturating_sub(2)..at).any(|at| prose.word(at) == "as");
    (0..prose.tokens.len()).any(|at| prose.is(at, Class::Expectation) && !is_alluded_to(at))
}

/// "A recipe app", near the start.
fn names_product(prose: &Prose) -> bool {
    let is_new = |noun: usize| {
        let mut before = (0..noun).rev().take_while(|&at| !prose.plays(at, Role::Owning));
        before.any(|at| {
            ["a", "an", "own"].iter().any(|word| prose.word(at).eq_ignore_ascii_case(word))
        })
    };
    (0..SHORT_TOKENS).any(|at| prose.plays(at, Role::Product) && is_new(at))
}

/// Words that stand in for a length of time that is given nowhere: "a while".
fn period(prose: &Prose) -> Option<String> {
    let from = |start: usize| {
        let length = Cue::Period.opening(prose.tokens[start..].iter().map(|token| token.hash))?;
        Some(prose.phrase(start..start + length).to_lowercase())
    };
    (0..prose.tokens.len()).find_map(from).filter(|_| !prose.has_shape(&[Shape::Quantity]))
}

/// The wished-for quality: "cleaner", "more modern".
fn quality(prose: &Prose) -> Option<String> {
    (0..prose.tokens.len()).filter(|&at| prose.is(at, Class::Quality)).find_map(|at| {
        let is_graded = at > 0
            && matches!(prose.word(at - 1), "more" | "less")
            && !prose.is(at + 1, Class::Quality);
        let stands_alone = prose.word(at).ends_with("er") && !prose.plays(at, Role::NoComparative);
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
        || prose.plays(end + 1, Role::Joining)
        || prose.plays(end + 1, Role::Linking);
    let goes_on = (is_pointer && is_noun(end) && ends_there)
        || (last.ends_with("ed") && !prose.ends_clause(end));
    let refers = prose.is(start, Class::Pronoun | Class::Pointer | Class::Label)
        || prose.plays(start, Role::Article);
    let words = prose.phrase(start..end + usize::from(goes_on));
    (refers && !prose.plays(start, Role::Praising) && words.len() <= LONGEST_REFERENCE)
        .then_some(words)
}
