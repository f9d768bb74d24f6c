//! An answer that stands, and how it reads away from its question.

use super::words::{self, Word};
use super::{Fact, sentence};
use crate::facts::{self, Facts};
use crate::question::Entry;
use crate::types::{Basis, Gap, Importance, Question};

/// A longer answer, such as a pasted log, is pointed to and not repeated.
const LONGEST: usize = 300;

/// A question that a person answered, and on which nobody disagrees.
pub(super) struct Settled<'a> {
    pub question: &'a Question,
    pub answer: Fact,
    pub facts: Facts,
}

impl<'a> Settled<'a> {
    pub fn of(entry: &'a Entry, answers: &[Fact]) -> Option<Self> {
        let answer = answers.iter().find(|answer| answer.basis != Basis::Assumed)?.clone();
        let question = &entry.question;
        let facts = Facts::of_answer(question, &answer.text);
        (!conflict(answers)).then_some(Self { question, answer, facts })
    }

    pub fn is(&self, gap: Gap) -> bool {
        self.question.gap == Some(gap)
    }

    pub fn is_required(&self) -> bool {
        self.question.importance == Importance::Required
    }

    pub fn obliges(&self) -> bool {
        self.asks_with(&["should", "must"])
    }

    pub fn asks_with(&self, words: &[&str]) -> bool {
        let mut asked = sentence::asked(&self.question.text).split([' ', '?']);
        asked.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
    }

    /// A fact from the same person, on the same basis.
    pub fn fact(&self, text: String) -> Fact {
        Fact { text, ..self.answer.clone() }
    }

    /// The answer, if it is this short and means something without its question.
    pub fn gist(&self, most: usize) -> Option<&str> {
        words::short(&self.answer.text, most).filter(|_| !self.leans())
    }

    /// "Yes", "both" and "30" do. The option "No new tests" doesn't.
    fn leans(&self) -> bool {
        let text = &self.answer.text;
        let is_label = |rest: &str| self.answer.basis == Basis::Chosen && rest.contains(' ');
        Word::Leaning.strip(text).is_some_and(|rest| !is_label(rest))
            || !text.contains(char::is_alphabetic)
    }

    /// Whether it gives a figure to reach. "It takes 4 s now" gives none.
    pub fn has_goal(&self) -> bool {
        let text = &self.answer.text;
        self.is(Gap::Measure)
            && facts::has_figure(text)
            && (!self.facts.limits.is_empty() || !Word::Today.is_in(text))
    }

    /// The answer in a sentence made of its question, else after the question's header, else after the question.
    pub fn statement(&self, place: Option<&str>) -> String {
        let Question { header, text, .. } = self.question;
        let asked = sentence::asked(text);
        // "Condition: 30 days" would lose the words in `How long is "a while"?`
        let has_label = !header.is_empty() && !self.leans() && !asked.contains('"');
        self.sentence(place).unwrap_or_else(|| match has_label {
            true => format!("{header}: {}", self.told()),
            false => format!("{asked} {}", self.told()),
        })
    }

    pub fn sentence(&self, place: Option<&str>) -> Option<String> {
        // Nobody can tell which half of a double question was answered, unless one only asks how things are now.
        let is_wanted = |part: &&str| !(self.has_goal() && Word::Today.is_in(part));
        let mut parts = sentence::parts(&self.question.text).filter(is_wanted);
        let part = parts.next().filter(|_| parts.next().is_none())?;
        // Outside a question of measure, "it" is more often the new feature than the place.
        let place =
            place.filter(|place| self.is(Gap::Measure) && !self.answer.text.contains(place));
        match words::short(&self.answer.text, 4).map(str::to_lowercase).as_deref() {
            Some(reply @ ("yes" | "no")) => sentence::closed(part, reply == "yes"),
            _ if self.leans() && !self.has_goal() => None,
            // To "What may be traded?", the option "Same behaviour only" names what may not.
            _ if self.answer.basis == Basis::Chosen && !self.obliges() => None,
            _ => Some(format!("{}: {}", sentence::open(part, place)?, self.told())),
        }
    }

    /// The answer, with what a chosen option said that it means.
    fn told(&self) -> String {
        let text = &self.answer.text;
        let Some(answer) = words::short(text, LONGEST) else {
            return "see the whole answer".to_owned();
        };
        let chosen = self.question.options.iter().find(|option| option.label == *text);
        // "Say when if you know" speaks to the person who was asked.
        let meaning = chosen.and_then(|option| words::short(option.meaning(), LONGEST));
        match meaning.filter(|meaning| !meaning.is_empty() && !Word::Tangled.is_in(meaning)) {
            Some(meaning) if self.answer.basis == Basis::Chosen => format!("{answer}. {meaning}"),
            _ => answer.to_owned(),
        }
    }
}

/// Whether people gave different answers, beyond case, a closing mark and the order of ticks.
pub(super) fn conflict(answers: &[Fact]) -> bool {
    let gist = |answer: &Fact| {
        let text = answer.text.trim_end_matches(['.', '!']).to_lowercase();
        let mut parts: Vec<_> = text.split(", ").map(str::to_owned).collect();
        if answer.basis == Basis::Chosen {
            parts.sort();
        }
        parts
    };
    answers.windows(2).any(|pair| gist(&pair[0]) != gist(&pair[1]))
}
