//! Measures on authors that the model has not seen, and places the threshold from that.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use clarigate::training::Model;
use clarigate::{Config, Kind};

use crate::data::Example;
use crate::fit::Weights;

const FOLDS: usize = 4;

#[derive(Default)]
pub struct HeldOut {
    vague: Vec<f64>,
    clear: Vec<f64>,
    questions: Vec<f64>,
    kinds_right: Vec<bool>,
}

impl HeldOut {
    /// Scores each author's requests with a model fitted without that author.
    /// Model-written requests are easier than people's, so they count only when there are no others.
    pub fn measure(examples: &[Example], most: usize) -> Result<Self> {
        let has_people =
            examples.iter().any(|example| !example.by_model && example.vagueness.is_some());
        let counts = |example: &Example| {
            (example.vagueness.is_some() || example.kind == Some(Kind::Question))
                && !(has_people && example.by_model)
        };
        let folds = folds(examples.iter().filter(|example| counts(example)));
        let mut held_out = Self::default();
        for fold in 0..FOLDS {
            let (held, rest): (Vec<_>, Vec<_>) = examples
                .iter()
                .partition(|example| folds.get(example.author.as_str()) == Some(&fold));
            let model = Model::read(&Weights::fit(&rest, most).to_bytes());
            held.into_iter()
                .filter(|example| counts(example))
                .for_each(|example| held_out.add(example, &model));
        }
        ensure!(
            !held_out.vague.is_empty() && !held_out.clear.is_empty(),
            "the data needs both clear and vague requests"
        );
        held_out.clear.sort_by(f64::total_cmp);
        Ok(held_out)
    }

    fn add(&mut self, example: &Example, model: &Model) {
        let prediction = model.predict(&example.features);
        match example.vagueness {
            Some(0.0) => self.clear.push(prediction.log_odds),
            Some(1.0) => self.vague.push(prediction.log_odds),
            None => self.questions.push(prediction.log_odds),
            _ => {}
        }
        if let Some(kind) = example.kind.filter(|kind| *kind < Kind::Unclear) {
            self.kinds_right.push(prediction.kind(false) == kind);
        }
    }

    fn cut(&self, false_alarms: f64) -> f64 {
        self.clear[((1.0 - false_alarms) * (self.clear.len() - 1) as f64).ceil() as usize]
    }

    /// The shift in log-odds that gives this share of false alarms at the default threshold.
    pub fn shift(&self, false_alarms: f64) -> f64 {
        let threshold = Config::default().threshold;
        (threshold / (1.0 - threshold)).ln() - self.cut(false_alarms)
    }

    pub fn summary(&self, false_alarms: f64) -> String {
        let (vague, clear, cut) = (self.vague.len(), self.clear.len(), self.cut(false_alarms));
        let wins: usize =
            self.vague.iter().map(|score| self.clear.partition_point(|other| other < score)).sum();
        let caught = self.vague.iter().filter(|score| **score > cut).count();
        let stopped = self.questions.iter().filter(|score| **score > cut).count();
        let kinds = self.kinds_right.iter().filter(|right| **right).count();
        format!(
            "held-out authors, {vague} vague and {clear} clear: AUROC {:.3}, recall {:.2} at {false_alarms} false alarms, {stopped} of {} questions stopped, kind {:.2}",
            wins as f64 / (vague * clear) as f64,
            caught as f64 / vague as f64,
            self.questions.len(),
            kinds as f64 / self.kinds_right.len() as f64,
        )
    }
}

/// Deals authors into folds of about the same size, the most prolific first.
fn folds<'a>(examples: impl Iterator<Item = &'a Example>) -> BTreeMap<&'a str, usize> {
    let mut rows = BTreeMap::<&str, usize>::new();
    examples.for_each(|example| *rows.entry(&example.author).or_default() += 1);
    let mut authors: Vec<_> = rows.into_iter().collect();
    authors.sort_by_key(|(_, rows)| std::cmp::Reverse(*rows));
    let mut sizes = [0; FOLDS];
    let deal = |(author, rows)| {
        let smallest = (0..FOLDS).min_by_key(|fold| sizes[*fold]).unwrap_or(0);
        sizes[smallest] += rows;
        (author, smallest)
    };
    authors.into_iter().map(deal).collect()
}
