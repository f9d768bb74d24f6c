//! Whether a text can answer a question, and which other questions it plainly covers.

use std::collections::BTreeSet;

use super::clause::{Cue, keys_of};
use super::moves::{Asked, open};
use super::{Guess, Listener};
use crate::facts::{self, Facts};
use crate::text::{self, Class, Phrase, Shape, Token};
use crate::types::{Gap, Question, QuestionType};

/// The fit of a question whose gap is unknown.
const NEUTRAL: f64 = 0.25;
/// Below this chance, a text does not fill a gap.
const UNLIKELY: f64 = 0.01;
/// From this chance on, a clause of its own plainly fills a gap.
pub(super) const PLAIN: f64 = 0.75;

/// Words that a vague request is made of.
const EMPTY: Class = Class::Quality
    .union(Class::Speed)
    .union(Class::Failure)
    .union(Class::Generic)
    .union(Class::Improve)
    .union(Class::Fix)
    .union(Class::Touch)
    .union(Class::Earlier)
    .union(Class::Trailing);

/// The open question that asks when, if the text gives a time that comes again: "on Monday mornings".
pub(super) fn told_when(text: &str, asked: &[Asked]) -> Option<usize> {
    let has = |cue: Cue| keys_of(text).any(|key| cue.has(&key));
    let (index, _) = open(asked).find(|(_, it)| is_worded(it, Cue::AsksWhenItHappens))?;
    (has(Cue::Recurring) && !has(Cue::Speaker) && !text.ends_with('?')).then_some(index)
}

/// Whether the first of several lines announces the steps to see a fault, as "To reproduce:" does.
pub(super) fn lists_steps(text: &str) -> bool {
    text.split_once('\n').is_some_and(|(first, _)| keys_of(first).any(|key| Cue::Steps.has(&key)))
}

impl Listener<'_> {
    /// Whether the text can't be meant for the question: "5 s" is no place, and "the cart" doesn't say how fast.
    fn misfits(&self, text: &str, guess: &Guess, question: &Question) -> bool {
        let is_no_measure = || {
            guess.fills(Gap::Measure) < UNLIKELY
                && worded_gap(question) == Some(Gap::Measure)
                && !text.contains(|c: char| c.is_ascii_digit())
        };
        match gap_of(question) {
            Some(Gap::Target | Gap::Reference) => self.is_only_figures(text),
            Some(Gap::Measure) => {
                !self.measures_an_absence(text)
                    && (self.has_figure_but_no_goal(text) || is_no_measure())
            }
            _ => false,
        }
    }

    /// From 0 to 1: how much the text sounds like an answer to such a question.
    pub(super) fn fit(&self, text: &str, guess: &Guess, question: &Question) -> f64 {
        match gap_of(question) {
            _ if self.misfits(text, guess, question) => 0.0,
            Some(Gap::Measure) if self.measures_an_absence(text) => 1.0,
            Some(Gap::Symptom) if lists_steps(text) => 1.0,
            gap => gap.map_or(NEUTRAL, |gap| guess.fills(gap)),
        }
    }

    /// How many meaningful words a text shares with a question's text and header.
    pub(super) fn shared_words(&self, text: &str, question: &Question) -> usize {
        let asked = self.topics(&format!("{} {}", question.header, question.text));
        self.topics(text).iter().filter(|word| asked.contains(word)).count()
    }

    /// Whether a text that was about something else leaves no doubt about this question.
    pub fn covers(&self, text: &str, question: &Question) -> bool {
        let named = self.options_in(text, &[&question.options], None);
        let is_whole = |option: &usize| {
            text.to_lowercase().contains(&question.options[*option].label.to_lowercase())
        };
        named.picked(0).iter().any(is_whole) || self.has_fact_for(text, question)
    }

    /// Whether a request has made the choice that a question offers: "Export the orders as CSV" has chosen the format.
    /// One that names two options, or an option that the question itself speaks of, has not.
    pub fn is_answered_by(&self, request: &str, question: &Question) -> bool {
        let named = self.options_in(request, &[&question.options], None);
        let [option] = named.picked(0)[..] else { return false };
        let label = question.options[option].label.to_lowercase();
        question.r#type == QuestionType::Radio
            && named.mentions.iter().any(|it| it.option == option && !it.is_in_passing)
            && request.to_lowercase().contains(&label)
            && !self.topics(&label).is_empty()
            && self.shared_words(&label, question) == 0
    }

    /// Whether the text names a file, an endpoint, a figure to reach or a pasted error, and the question asks for one.
    pub(super) fn has_fact_for(&self, text: &str, question: &Question) -> bool {
        match question.gap {
            Some(Gap::Target) => {
                let Facts { files, endpoints, .. } = Facts::extract(text);
                !files.is_empty() || !endpoints.is_empty()
            }
            Some(Gap::Measure) => self.clauses(text).iter().any(|clause| {
                let sounds_like_goal = || {
                    clause.words.iter().any(|word| Cue::Goal.has(&word.key))
                        || Guess::of(clause.text).fills(Gap::Symptom) < 1.0 - PLAIN
                };
                !Facts::extract(clause.text).limits.is_empty() && sounds_like_goal()
            }),
            Some(Gap::Symptom) => {
                self.lexicon.read(text).iter().any(|token| token.shape == Shape::Block)
            }
            _ => false,
        }
    }

    /// "the cart page hangs" says where, though it is about what goes wrong.
    pub(super) fn names_place_for(&self, text: &str, question: &Question) -> bool {
        let is_name = |key: &str| self.lexicon.read(key).iter().any(Token::is_content);
        question.gap == Some(Gap::Target)
            && self.clauses(text).iter().any(|clause| {
                let mut pairs = clause.words.windows(2).filter(|pair| !pair[0].is_negated);
                pairs.any(|pair| Cue::Place.has(&pair[1].key) && is_name(&pair[0].key))
                    && Guess::of(clause.text).answers() >= PLAIN
            })
    }

    /// "Yes", "that one" and "just better" say nothing to a question that asks what, where or how much.
    pub(super) fn says_something(&self, text: &str) -> bool {
        let tells = |token: &Token| {
            let is_telling =
                token.is_content() || token.is(Class::Whole | Class::Exact | Class::Negation);
            is_telling
                || (!token.shape.is_punctuation()
                    && !token.is(EMPTY)
                    && self.has_meaning(token.text(text)))
        };
        self.lexicon.read(text).iter().any(tells) || keys_of(text).any(|key| Cue::Every.has(&key))
    }

    /// Whether the text can stand as the answer to the question.
    pub(super) fn is_enough(&self, text: &str, guess: &Guess, question: &Question) -> bool {
        let needs_detail = question.options.is_empty()
            && !matches!(question.gap, None | Some(Gap::Choice))
            && !self.takes_yes_or_no(question);
        let has_words = text.chars().any(|c| c.is_alphanumeric() || !c.is_ascii());
        let is_held_key = text.len() > 3
            && text.bytes().all(|it| it.is_ascii_alphabetic() && it == text.as_bytes()[0]);
        has_words
            && !is_held_key
            && (!needs_detail || self.says_something(text))
            && !self.only_echoes(text, question)
            && !self.misfits(text, guess, question)
    }

    /// "Other languages" doesn't answer "Which languages?", and "just better onboarding" adds nothing to
    /// "make onboarding better". A question that suggests answers may be echoed.
    fn only_echoes(&self, text: &str, question: &Question) -> bool {
        let (said, asked) = (self.topics(text), self.topics(&question.text));
        let lists_answers = question.text.trim_end_matches('?').contains([',', ':', '(', '?', '"'])
            || question.text.contains(" or ")
            || self.takes_yes_or_no(question);
        let echoes_question = !lists_answers && said.iter().all(|word| asked.contains(word));
        let echoes_request = || {
            let names = self.names(self.request);
            !names.is_empty() && names == self.names(text)
        };
        !said.is_empty()
            && (echoes_question || echoes_request())
            && !keys_of(text).any(|key| Cue::Every.has(&key))
    }

    fn names(&self, text: &str) -> BTreeSet<String> {
        self.topics(text).into_iter().filter(|word| self.says_something(word)).collect()
    }

    /// Whether "yes" or "no" can be all of the answer. It can't to "Is there a palette, or should one be made?"
    pub(super) fn takes_yes_or_no(&self, question: &Question) -> bool {
        let asks_openly =
            || self.lexicon.read(&question.text).iter().any(|it| it.is(Class::Asking));
        !question.text.contains(", or ") && (question.gap == Some(Gap::Boundary) || !asks_openly())
    }

    /// Whether the question opens as "May the API change?" does, and offers no second way.
    pub(super) fn is_closed(&self, question: &Question) -> bool {
        self.phrases.leads(&text::words(&question.text), &[Phrase::Auxiliary])
            && !question.text.contains(" or ")
    }

    /// "No login for 2 years" gives a measure, though it sounds like "not 2 years", which rules one out.
    pub(super) fn measures_an_absence(&self, text: &str) -> bool {
        self.clauses(text).iter().any(|clause| {
            let mut words = clause.words.iter();
            words.any(|word| word.is_negated && word.has_meaning)
                && words.any(|word| Cue::Period.has(&word.key))
                && words.any(|word| word.key.starts_with(|c: char| c.is_ascii_digit()))
        })
    }

    fn is_only_figures(&self, text: &str) -> bool {
        let tokens = self.lexicon.read(text);
        let is_name = |token: &Token| {
            token.is_content()
                && !token.shape.is_figure()
                && !token.is(Class::Unit)
                && !Cue::Goal.has(token.text(text))
        };
        tokens.iter().any(|token| token.shape == Shape::Quantity) && !tokens.iter().any(is_name)
    }

    /// "It takes 5 s" only tells how things are, and "nobody needs it under 1 s" rules a goal out. A bare "10k" is one.
    fn has_figure_but_no_goal(&self, text: &str) -> bool {
        let has_no_goal = |Facts { limits, constraints, .. }| {
            let denies_figure = constraints.iter().any(|it| facts::has_figure(it));
            limits.is_empty() && (denies_figure || !keys_of(text).any(|key| Cue::Goal.has(&key)))
        };
        text.contains(' ')
            && self.lexicon.read(text).iter().any(|token| token.shape == Shape::Quantity)
            && has_no_goal(Facts::extract(text))
    }
}

/// A model's or a team's question may name no gap, but its wording often shows one.
pub(super) fn gap_of(question: &Question) -> Option<Gap> {
    let by_options = (!question.options.is_empty()).then_some(Gap::Choice);
    question.gap.or(by_options).or_else(|| worded_gap(question))
}

fn worded_gap(question: &Question) -> Option<Gap> {
    let cues = [
        (Cue::AsksMeasure, Gap::Measure),
        (Cue::AsksSymptom, Gap::Symptom),
        (Cue::AsksTarget, Gap::Target),
    ];
    cues.into_iter().find(|(cue, _)| is_worded(question, *cue)).map(|(_, gap)| gap)
}

pub(super) fn is_worded(question: &Question, cue: Cue) -> bool {
    let words: Vec<_> = keys_of(&question.text).map(|key| text::hash(&key)).collect();
    (0..words.len()).any(|at| cue.opening(words[at..].iter().copied()).is_some())
}
