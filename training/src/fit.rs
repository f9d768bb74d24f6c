//! Fits the weights: regularised logistic regression by full-batch Adam. Nothing is random.

use std::collections::BTreeMap;
use std::ops::Range;

use clarigate::training::{
    FULL, Features, GAPS, HASH_BYTES, KINDS, LANES, STEPS, VAGUE, sigmoid, softmax,
};
use clarigate::{Gap, Kind};

use crate::data::Example;

/// A feature in less example weight than this is left out.
const LEAST_SUPPORT: f32 = 2.0;
/// About how sharply one example's loss bends, which tells what a weight is worth.
const CURVATURE: f32 = 0.05;
/// The weights that survive pruning are partly the lucky ones, so those for kinds are then held this much harder.
const REFIT_HOLD: f32 = 1.8;
const PASSES: i32 = 120;
const LEARNING_RATE: f32 = 0.06;

type Lanes = [f32; LANES];

/// Weights by feature hash.
pub struct Weights(BTreeMap<u32, Lanes>);

/// What the trainer knows of a feature.
#[derive(Clone, Copy, Default)]
struct Usage {
    /// The weight of the examples that have it.
    support: f32,
    /// The same, times the square of its strength in each.
    energy: f32,
    is_wording: bool,
    /// The lanes in which its weight is held at 0.
    pruned: [bool; LANES],
}

impl Weights {
    /// Fits all weights, keeps the `most` that matter, and fits those again.
    pub fn fit(examples: &[&Example], most: usize) -> Self {
        let mut vocabulary = vocabulary(examples);
        let weights = descend(examples, &vocabulary, 1.0);
        for (lanes, sixths) in [(VAGUE..VAGUE + 1, 1), (KINDS, 4), (GAPS, 1)] {
            weights.prune(&mut vocabulary, lanes, most * sixths / 6);
        }
        vocabulary.retain(|_, usage| usage.pruned.contains(&false));
        descend(examples, &vocabulary, REFIT_HOLD)
    }

    /// Prunes these lanes to the `most` weights whose loss would cost most.
    fn prune(&self, vocabulary: &mut BTreeMap<u32, Usage>, lanes: Range<usize>, most: usize) {
        let mut ranked = Vec::new();
        for (&hash, usage) in vocabulary.iter().filter(|(hash, _)| **hash != Features::bias()) {
            let (weights, penalty) = (self.0[&hash], penalty(hash, *usage, 1.0));
            let cost =
                |lane: usize| weights[lane].powi(2) * (penalty[lane] + CURVATURE * usage.energy);
            ranked.extend(lanes.clone().map(|lane| (cost(lane), hash, lane)));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        for &(_, hash, lane) in ranked.iter().skip(most) {
            vocabulary.entry(hash).or_default().pruned[lane] = true;
        }
    }

    /// Moves every score by the same log-odds.
    pub fn shift(&mut self, log_odds: f64) {
        self.0.entry(Features::bias()).or_default()[VAGUE] += log_odds as f32;
    }

    /// The bytes that `Model::read` takes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut rows, mut last) = (Vec::new(), 0);
        for (&hash, lanes) in &self.0 {
            let step = |lane: usize| (f64::from(lanes[lane]) / STEPS[lane]).round() as i8 as u8;
            let steps: [u8; LANES] = std::array::from_fn(step);
            if steps != [0; LANES] {
                rows.push([&(hash - last).to_le_bytes()[..HASH_BYTES], &steps].concat());
                last = hash;
            }
        }
        (0..HASH_BYTES + LANES).flat_map(|column| rows.iter().map(move |row| row[column])).collect()
    }
}

fn vocabulary(examples: &[&Example]) -> BTreeMap<u32, Usage> {
    let mut vocabulary = BTreeMap::<u32, Usage>::new();
    for example in examples {
        for (index, (hash, strength)) in example.features.all().enumerate() {
            let usage = vocabulary.entry(hash).or_default();
            usage.support += example.weight;
            usage.energy += example.weight * value(strength).powi(2);
            usage.is_wording = index >= example.features.structure.len();
        }
    }
    vocabulary.retain(|_, usage| usage.support >= LEAST_SUPPORT);
    vocabulary
}

/// How hard each weight is pulled to zero. Wording is scaled down in the input, so it is held less.
fn penalty(hash: u32, usage: Usage, hold: f32) -> Lanes {
    std::array::from_fn(|lane| match (lane, usage.is_wording) {
        _ if hash == Features::bias() => 1.0,
        (VAGUE, false) => 25.0,
        (VAGUE, true) => 4.0,
        (_, false) if KINDS.contains(&lane) => 30.0 * hold,
        (_, true) if KINDS.contains(&lane) => 2.0 * hold,
        (_, false) => 50.0,
        (_, true) => 15.0,
    })
}

fn descend(examples: &[&Example], vocabulary: &BTreeMap<u32, Usage>, hold: f32) -> Weights {
    let hashes: Vec<u32> = vocabulary.keys().copied().collect();
    let penalties: Vec<Lanes> =
        vocabulary.iter().map(|(hash, usage)| penalty(*hash, *usage, hold)).collect();
    let inputs: Vec<_> = examples.iter().map(|example| input(&example.features, &hashes)).collect();

    let zeros = || vec![[0.0_f32; LANES]; hashes.len()];
    let (mut weights, mut mean, mut square) = (zeros(), zeros(), zeros());
    for pass in 1..=PASSES {
        let mut gradient = zeros();
        for (example, input) in examples.iter().zip(&inputs) {
            let mut sums = [0.0; LANES];
            input.iter().for_each(|&(index, value)| add(&mut sums, &weights[index], value));
            let errors = errors(example, &sums);
            input.iter().for_each(|&(index, value)| add(&mut gradient[index], &errors, value));
        }
        let rate = LEARNING_RATE * (1.0 - (pass - 1) as f32 / PASSES as f32);
        let (mean_share, square_share) = (1.0 - 0.85_f32.powi(pass), 1.0 - 0.95_f32.powi(pass));
        for (index, usage) in vocabulary.values().enumerate() {
            for lane in (0..LANES).filter(|&lane| !usage.pruned[lane]) {
                let slope = gradient[index][lane] + penalties[index][lane] * weights[index][lane];
                let (mean, square) = (&mut mean[index][lane], &mut square[index][lane]);
                (*mean, *square) =
                    (0.85 * *mean + 0.15 * slope, 0.95 * *square + 0.05 * slope * slope);
                weights[index][lane] -=
                    rate * (*mean / mean_share) / ((*square / square_share).sqrt() + 1e-6);
            }
        }
    }
    Weights(hashes.into_iter().zip(weights).collect())
}

/// The example as indexes into `hashes`, each with its value.
fn input(features: &Features, hashes: &[u32]) -> Vec<(usize, f32)> {
    let place = |(hash, strength)| Some((hashes.binary_search(&hash).ok()?, value(strength)));
    features.all().filter_map(place).collect()
}

fn value(strength: i32) -> f32 {
    strength as f32 / FULL as f32
}

fn add(to: &mut Lanes, lanes: &Lanes, times: f32) {
    to.iter_mut().zip(lanes).for_each(|(sum, lane)| *sum += lane * times);
}

/// Prediction less label in each lane that the example has a label for, times its weight.
fn errors(example: &Example, sums: &Lanes) -> Lanes {
    let mut errors = [0.0; LANES];
    let chance = |lane: usize| sigmoid(sums[lane].into()) as f32;
    if let Some(label) = example.kind {
        let chances = softmax(std::array::from_fn(|index| sums[KINDS.start + index].into()));
        for ((lane, kind), chance) in KINDS.zip(Kind::ALL).zip(chances) {
            errors[lane] = (chance as f32 - f32::from(*kind == label)) * example.weight;
        }
    }
    if !example.gaps.is_empty() {
        for (lane, gap) in GAPS.zip(Gap::ALL) {
            let label = f32::from(example.gaps.contains(gap));
            errors[lane] = (chance(lane) - label) * example.vagueness_weight;
        }
    }
    if let Some(vagueness) = example.vagueness {
        errors[VAGUE] = (chance(VAGUE) - vagueness) * example.vagueness_weight;
    }
    errors
}
