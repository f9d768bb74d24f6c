//! Judges whether a request can be started: rules find the words at fault, and a small model weighs them.

mod aside;
mod context;
pub(crate) mod features;
mod inquiry;
mod language;
pub(crate) mod model;
mod reading;
pub(crate) mod report;
pub(crate) mod rules;

pub(crate) use reading::Reading;

use crate::config::{Config, OnUnjudged};
use crate::text::{Class, Lexicon};
use crate::types::{Assessment, Gap, Kind, Priority, Request, Rule, Verdict};
use crate::wrapping;
use features::Features;
use model::{Model, Prediction};
use report::ReportModel;
use rules::Hit;

const BYPASS: &str = "Agent-created task, bypass clarification";
const NOT_ENGLISH: &str = "The request is not in English, so it was not judged.";
/// From this chance on, a gap is reported even though no rule found it.
const LIKELY_GAP: f64 = 0.5;
/// Below this chance, a rule's hit is taken for a false trail.
const UNLIKELY_GAP: f64 = 0.15;

#[derive(Debug)]
pub(crate) struct Gate {
    lexicon: Lexicon,
    threshold: f64,
    disabled: Vec<Rule>,
    human_sources: Vec<String>,
    on_unjudged: OnUnjudged,
}

impl Gate {
    pub fn new(config: &Config) -> Self {
        let mut lexicon = Lexicon::builtin();
        config
            .terms
            .vague
            .iter()
            .for_each(|term| lexicon.define(term, Class::Quality | Class::Team));
        config.terms.specific.iter().for_each(|term| lexicon.define(term, Class::Specific));
        Self {
            lexicon,
            threshold: config.threshold,
            disabled: config.disabled_rules.clone(),
            human_sources: config.human_sources.clone(),
            on_unjudged: config.on_unjudged,
        }
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Whether a request is an agent's, and so passes unchecked.
    pub fn bypasses(&self, request: &Request) -> bool {
        let source = request.source.as_deref().unwrap_or_default().trim();
        let mut people = self.human_sources.iter().map(|it| it.trim()).chain(["", "user"]);
        !request.force && !people.any(|person| person.eq_ignore_ascii_case(source))
    }

    pub fn assess(&self, request: &Request) -> Assessment {
        self.assess_with(Model::builtin(), request)
    }

    pub fn assess_with(&self, model: &Model, request: &Request) -> Assessment {
        let request = &*wrapping::unwrapped(request);
        let reading = Reading::new(request, &self.lexicon);
        let mut hits = rules::run(&reading);
        let prediction = model.predict(&Features::of(&reading, &hits));
        let mut assessment = Assessment::unjudged(prediction.kind(false), priority(&reading));

        if self.bypasses(request) {
            let source = request.source.as_deref().unwrap_or_default().trim();
            assessment.reasons.push(format!(
                "{BYPASS}: the source \"{source}\" is not in the config's human_sources."
            ));
            assessment.verdict = Verdict::Clear;
            return assessment;
        }
        if !language::is_english(&reading) {
            assessment.kind = Kind::Unclear;
            assessment.reasons.push(NOT_ENGLISH.to_owned());
            if self.on_unjudged == OnUnjudged::Ask {
                (assessment.should_clarify, assessment.gaps) =
                    (true, vec![Gap::Outcome, Gap::Target]);
                assessment.verdict = Verdict::Vague;
            }
            return assessment;
        }
        if aside::is_aside(&reading) {
            (assessment.judged, assessment.kind) = (true, Kind::Other);
            assessment.verdict = Verdict::Clear;
            return assessment;
        }

        let mut score = if reading.words == 0 { 1.0 } else { prediction.score };
        let mut open = Gap::ALL.to_vec();
        open.sort_by(|a, b| prediction.gap(*b).total_cmp(&prediction.gap(*a)));
        if hits.is_empty() {
            hits.push(rules::too_little_detail(&reading, open[0]));
        }
        if reading.words > 0 && context::resolves_references(request, &reading) {
            score *= 1.0 - 0.7 * prediction.gap(Gap::Reference);
            context::excuse(&mut hits, request, &reading);
            open.retain(|gap| *gap != Gap::Reference);
        }
        if context::names_one_file(&reading, &request.paths) {
            // The file says where, and nothing else: the score falls only as far as the target was the main gap.
            if open[0] == Gap::Target {
                score *= 1.0 - 0.5 * prediction.gap(Gap::Target);
            }
            open.retain(|gap| *gap != Gap::Target);
        }
        hits.retain(|hit| open.contains(&hit.gap) && !self.disabled.contains(&hit.rule));
        // The model has never seen a team's terms, so the team's word is taken for it.
        let has = |rule| hits.iter().any(|hit| hit.rule == rule);
        let is_teams = reading.has(Class::Team) && has(Rule::UnmeasuredQuality);
        if is_teams || (has(Rule::UnstatedCondition) && rules::unstated::is_costly(&reading)) {
            score = score.max(f64::midpoint(self.threshold, 1.0));
        }
        // With every finding answered or turned off, there is nothing to stop the request for.
        if hits.is_empty() {
            score *= self.threshold / 2.0;
        }

        assessment.judged = true;
        assessment.score = libm::round(score * 10_000.0) / 10_000.0;
        if assessment.score >= self.threshold {
            (assessment.is_vague, assessment.should_clarify) = (true, true);
            assessment.verdict = Verdict::Vague;
            assessment.kind =
                if reading.words == 0 { Kind::Unclear } else { prediction.kind(true) };
            explain(&mut assessment, &reading, hits, open, &prediction);
        } else if assessment.score < model.clear_below {
            assessment.verdict = Verdict::Clear;
        }
        if assessment.kind == Kind::BugFix || report::is_report(&reading, &prediction) {
            assessment.missing = ReportModel::builtin().missing(&Features::of_report(&reading));
        }
        assessment
    }
}

/// Fills in the findings, reasons and gaps. `gaps` are the possible ones, likeliest first.
fn explain(
    assessment: &mut Assessment,
    reading: &Reading,
    mut hits: Vec<Hit>,
    mut gaps: Vec<Gap>,
    prediction: &Prediction,
) {
    // Where nothing at all is named, as in "make it faster", no hit is a false trail.
    let holds =
        |hit: &Hit| hit.rule == Rule::UnstatedCondition || prediction.gap(hit.gap) >= UNLIKELY_GAP;
    if reading.content > 0 && hits.iter().any(holds) {
        hits.retain(holds);
    }
    let likeliest = gaps.first().copied();
    let found = |gap: Gap| hits.iter().any(|hit| hit.gap == gap);
    gaps.retain(|&gap| found(gap) || Some(gap) == likeliest || prediction.gap(gap) >= LIKELY_GAP);
    hits.sort_by_key(|hit| gaps.iter().position(|gap| *gap == hit.gap));
    assessment.gaps = gaps;
    assessment.findings = hits.into_iter().map(|hit| hit.into_finding(reading)).collect();
    assessment.reasons =
        assessment.findings.iter().map(|finding| finding.message.clone()).collect();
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
