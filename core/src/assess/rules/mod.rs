//! The linguistic rules. Each looks for one way in which a request leaves something out.

mod bare_feature;
mod no_goal;
mod no_symptom;
mod no_target;
mod open_scope;
mod quality;
mod reference;
pub(crate) mod unstated;

use std::ops::Range;

use super::Reading;
use crate::text;
use crate::types::{Finding, Gap, Rule};

/// A finding before it is put into words, which only a vague verdict needs.
pub(crate) struct Hit {
    pub rule: Rule,
    pub gap: Gap,
    pub tokens: Range<usize>,
    /// What is wrong with the words, as the rest of a sentence that starts by quoting them.
    pub fault: &'static str,
    pub suggestion: &'static str,
}

const RULES: [fn(&Reading) -> Option<Hit>; 9] = [
    unstated::check,
    reference::dangling,
    reference::missing_attachment,
    no_symptom::check,
    quality::check,
    bare_feature::check,
    no_goal::check,
    no_target::check,
    open_scope::check,
];

pub(crate) fn run(reading: &Reading) -> Vec<Hit> {
    if reading.words == 0 {
        let (fault, suggestion) = ("is empty", "Say what should change, and where.");
        return vec![Hit { rule: Rule::Empty, gap: Gap::Outcome, tokens: 0..0, fault, suggestion }];
    }
    let mut hits: Vec<Hit> = Vec::new();
    for hit in RULES.iter().filter_map(|rule| rule(reading)) {
        if !hits.iter().any(|earlier| earlier.tokens == hit.tokens) {
            hits.push(hit);
        }
    }
    hits
}

/// For a request that no rule faults: its opening clause, with advice on the likeliest gap.
pub(super) fn too_little_detail(reading: &Reading, gap: Gap) -> Hit {
    let lead_in = text::Class::Polite | text::Class::Assent;
    let opening =
        reading.tokens.iter().position(|token| !token.shape.is_punctuation() && !token.is(lead_in));
    let (fault, suggestion) = match gap {
        Gap::Reference => (
            "seems to rely on something said or shown earlier",
            "Spell it out for a reader who was not there.",
        ),
        Gap::Target => {
            ("doesn't say which part is meant", "Name the page, file, command or endpoint.")
        }
        Gap::Outcome => {
            ("doesn't say what the result should be", "Describe the result that you would accept.")
        }
        Gap::Symptom => (
            "doesn't say how to see the fault",
            "Say what you did, what happened and what you expected.",
        ),
        Gap::Measure => ("doesn't say how much is enough", "Give the figure that must be reached."),
        Gap::Choice => {
            ("leaves an important choice open", "Name the approach, provider or format.")
        }
        Gap::Boundary => (
            "leaves open how far the work goes",
            "List what is included, or say what to leave alone.",
        ),
    };
    Hit {
        rule: Rule::TooLittleDetail,
        gap,
        tokens: reading.clause(opening.unwrap_or(0)),
        fault,
        suggestion,
    }
}

impl Hit {
    pub fn into_finding(self, reading: &Reading) -> Finding {
        let words = reading.text(&self.tokens).split_whitespace().collect::<Vec<_>>().join(" ");
        Finding {
            rule: self.rule,
            gap: self.gap,
            field: reading.field(self.tokens.start),
            span: reading.span(&self.tokens),
            message: match words.is_empty() {
                true => format!("The request {}.", self.fault),
                false => format!("\"{}\" {}.", text::shorten(&words, 60), self.fault),
            },
            suggestion: self.suggestion.to_owned(),
        }
    }
}

/// The words that a rule points at in a text.
#[cfg(test)]
fn flagged(rule: fn(&Reading) -> Option<Hit>, text: &str) -> Option<String> {
    let request = text.into();
    let reading = Reading::new(&request, &text::Lexicon::builtin());
    rule(&reading).map(|hit| reading.text(&hit.tokens).to_owned())
}
