//! Judges each author's requests with a model that never saw them, and places the verdicts from that.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use clarigate::Config;
use clarigate::training::{self, Model};

use super::data::Example;
use super::figures::Judged;
use super::{Calibration, file, fit};
use crate::folds::{self, FOLDS};

/// The share of clear requests that get the verdict `clear`, in the set where it is lowest.
/// The aim is half, and this leaves a margin for new authors.
const CALLED_CLEAR: f64 = 0.58;

/// Each fold's model, with the examples that it was not fitted to.
pub struct HeldOut<'a>(Vec<(Model, Vec<&'a Example>)>);

impl<'a> HeldOut<'a> {
    /// Only files that label vagueness are held out. Model-written requests are easier than people's,
    /// so they are held out only when there are no others.
    pub fn new(examples: &'a [Example], most: usize) -> Result<Self> {
        let labelled = || examples.iter().filter(|example| example.vague.is_some());
        let has_people = labelled().any(|example| !example.by_model);
        let mut sets: Vec<_> =
            labelled().filter(|it| it.by_model != has_people).map(|it| &it.set).collect();
        sets.dedup();
        let measured = || examples.iter().filter(|example| sets.contains(&&example.set));
        ensure!(
            [true, false].iter().all(|side| measured().any(|it| it.vague == Some(*side))),
            "the data needs both clear and vague requests"
        );
        let folds = folds::deal(measured().map(|example| example.author.as_str()));
        let hold_out = |fold| {
            let is_held = |example: &&Example| folds.get(example.author.as_str()) == Some(&fold);
            let rest: Vec<_> = examples.iter().filter(|example| !is_held(example)).collect();
            let model = Model::read(&file(&fit(&rest, most), Calibration::default()));
            (model, measured().filter(is_held).collect())
        };
        Ok(Self((0..FOLDS).map(hold_out).collect()))
    }

    pub fn judge(&self) -> Vec<Judged<'a>> {
        let folds = self.0.iter();
        let pairs = folds.flat_map(|(model, held)| held.iter().map(move |it| (model, *it)));
        pairs.map(|(model, it)| (it, training::assess(model, &it.request))).collect()
    }

    /// Moves the scores until the default threshold stops at most this share of the clear requests of each origin in each set.
    pub fn calibrate(&mut self, false_alarms: f64) -> Calibration {
        let judged = self.judge();
        let cut = above(&judged, 1.0 - false_alarms, |it| (&it.set, &it.origin));
        let shift = log_odds(Config::default().threshold) - cut;
        let clear_below = training::sigmoid(above(&judged, CALLED_CLEAR, |it| &it.set) + shift);
        for (model, _) in &mut self.0 {
            (model.shift, model.clear_below) = (shift, clear_below);
        }
        Calibration { shift, clear_below }
    }
}

/// The log-odds of the lowest score that is above this share of the clear requests in every group.
fn above<'a, G: Ord>(judged: &[Judged<'a>], share: f64, group: impl Fn(&'a Example) -> G) -> f64 {
    let mut groups = BTreeMap::<G, Vec<f64>>::new();
    for (example, assessment) in judged.iter().filter(|(it, _)| it.vague == Some(false)) {
        groups.entry(group(example)).or_default().push(assessment.score);
    }
    let at_share = |mut scores: Vec<f64>| {
        scores.sort_by(f64::total_cmp);
        scores[(share * (scores.len() - 1) as f64).ceil() as usize]
    };
    // Scores have four decimals, and this is the next one.
    log_odds((groups.into_values().map(at_share).fold(0.0, f64::max) + 1e-4).min(0.9999))
}

fn log_odds(chance: f64) -> f64 {
    (chance / (1.0 - chance)).ln()
}
