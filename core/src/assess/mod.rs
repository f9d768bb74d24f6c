//! Judges whether a request can be started.

mod reading;
mod rules;
mod types;

pub(crate) use reading::Reading;
pub use types::*;

use crate::text::{Class, Lexicon, Shape};
use crate::{Config, Request};
use rules::Hit;

const BYPASS: &str = "Agent-created task, bypass clarification";

#[derive(Debug)]
pub(crate) struct Gate {
    lexicon: Lexicon,
    threshold: f64,
}

impl Gate {
    pub fn new(config: &Config) -> Self {
        Self { lexicon: Lexicon::builtin(), threshold: config.threshold }
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn assess(&self, request: &Request) -> Assessment {
        let reading = Reading::new(request, &self.lexicon);
        let mut assessment = Assessment {
            score: 0.0,
            is_vague: false,
            should_clarify: false,
            judged: !request.bypasses_check(),
            kind: kind(&reading),
            priority: priority(&reading),
            gaps: Vec::new(),
            reasons: Vec::new(),
            findings: Vec::new(),
        };
        if request.bypasses_check() {
            assessment.reasons.push(BYPASS.to_owned());
            return assessment;
        }
        let (hits, score) = if reading.words == 0 {
            let (fault, suggestion) = ("is empty", "Say what should change, and where.");
            (
                vec![Hit { rule: Rule::Empty, gap: Gap::Outcome, tokens: 0..0, fault, suggestion }],
                1.0,
            )
        } else {
            let hits = rules::run(&reading);
            // Every concrete detail makes the same findings matter less.
            let detail = (reading.content + 3 * (reading.anchors + reading.figures)) as f64;
            let faults = 6.0 * (hits.len() * hits.len()) as f64;
            (hits, faults / (faults + detail + 2.0))
        };
        assessment.score = (score * 1000.0).round() / 1000.0;
        if assessment.score >= self.threshold {
            (assessment.is_vague, assessment.should_clarify) = (true, true);
            assessment.findings = hits.into_iter().map(|hit| hit.into_finding(&reading)).collect();
            assessment.reasons =
                assessment.findings.iter().map(|finding| finding.message.clone()).collect();
            assessment.gaps = assessment.findings.iter().map(|finding| finding.gap).collect();
            assessment.gaps.dedup();
        }
        assessment
    }
}

fn kind(reading: &Reading) -> Kind {
    let asks =
        reading.tokens.first().is_some_and(|token| token.is(Class::Asking | Class::Auxiliary));
    let cues = [
        (Class::Test, Kind::Testing),
        (Class::Docs, Kind::Documentation),
        (Class::Failure | Class::Fix | Class::Speed, Kind::BugFix),
        (Class::Add, Kind::FeatureAddition),
        (Class::Tidy | Class::Exact, Kind::Refactoring),
        (Class::Operation, Kind::Other),
    ];
    match cues.into_iter().find(|(class, _)| reading.has(*class)) {
        _ if asks && reading.has_shape(&[Shape::QuestionMark]) => Kind::Question,
        Some((_, kind)) => kind,
        None => Kind::Unclear,
    }
}

fn priority(reading: &Reading) -> Priority {
    let cues = [
        (Class::Critical, Priority::Critical),
        (Class::Urgent, Priority::High),
        (Class::Minor, Priority::Low),
    ];
    cues.into_iter()
        .find(|(class, _)| reading.has(*class))
        .map(|(_, priority)| priority)
        .unwrap_or_default()
}
