//! Fits the weights: regularised logistic regression by full-batch Adam. Nothing is random.

use std::collections::BTreeMap;

use clarigate::training::{Features, GAPS, KINDS, LANES, STEPS, VAGUE, sigmoid, softmax};
use clarigate::{Gap, Kind};

use crate::data::Example;

/// A feature in less example weight than this is left out.
const LEAST_SUPPORT: f32 = 2.0;
const PASSES: i32 = 120;
const LEARNING_RATE: f32 = 0.06;

type Lanes = [f32; LANES];

/// Weights by feature hash.
pub struct Weights(BTreeMap<u32, Lanes>);

#[derive(Clone, Copy, Default)]
struct Usage {
    support: f32,
    is_wording: bool,
}

impl Weights {
    /// Fits all features, keeps the `most` that matter, and fits those again.
    pub fn fit(examples: &[&Example], most: usize) -> Self {
        let mut vocabulary = vocabulary(examples);
        let importance = |(hash, lanes): (&u32, &Lanes)| {
            let kinds: f32 = lanes[KINDS].iter().map(|weight| weight * weight).sum();
            ((4.0 * lanes[VAGUE] * lanes[VAGUE] + kinds) * vocabulary[hash].support.sqrt(), *hash)
        };
        let mut ranked: Vec<_> = descend(examples, &vocabulary).0.iter().map(importance).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, hash) in ranked.iter().skip(most).filter(|(_, hash)| *hash != Features::bias()) {
            vocabulary.remove(hash);
        }
        descend(examples, &vocabulary)
    }

    /// Moves every score by the same log-odds.
    pub fn shift(&mut self, log_odds: f64) {
        self.0.entry(Features::bias()).or_default()[VAGUE] += log_odds as f32;
    }

    /// The bytes that `Model::read` takes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let hashes = self.0.keys().flat_map(|hash| hash.to_le_bytes());
        let lane = |lane: usize| {
            self.0
                .values()
                .map(move |lanes| (f64::from(lanes[lane]) / STEPS[lane]).round() as i8 as u8)
        };
        hashes.chain((0..LANES).flat_map(lane)).collect()
    }
}

fn vocabulary(examples: &[&Example]) -> BTreeMap<u32, Usage> {
    let mut vocabulary = BTreeMap::<u32, Usage>::new();
    for example in examples {
        for (hashes, is_wording) in
            [(&example.features.structure, false), (&example.features.wording, true)]
        {
            for hash in hashes {
                let usage = vocabulary.entry(*hash).or_default();
                *usage = Usage { support: usage.support + example.weight, is_wording };
            }
        }
    }
    vocabulary.retain(|_, usage| usage.support >= LEAST_SUPPORT);
    vocabulary
}

/// How hard each weight is pulled to zero. Wording is scaled down in the input, so it is held less.
fn penalty(hash: u32, usage: Usage) -> Lanes {
    std::array::from_fn(|lane| match (lane, usage.is_wording) {
        _ if hash == Features::bias() => 1.0,
        (VAGUE, false) => 50.0,
        (VAGUE, true) => 5.0,
        (_, false) if KINDS.contains(&lane) => 40.0,
        (_, true) if KINDS.contains(&lane) => 2.0,
        (_, false) => 15.0,
        (_, true) => 5.0,
    })
}

fn descend(examples: &[&Example], vocabulary: &BTreeMap<u32, Usage>) -> Weights {
    let hashes: Vec<u32> = vocabulary.keys().copied().collect();
    let penalties: Vec<Lanes> =
        vocabulary.iter().map(|(hash, usage)| penalty(*hash, *usage)).collect();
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
        for index in 0..hashes.len() {
            for lane in 0..LANES {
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
    let scale = features.wording_scale() as f32;
    let values = features
        .structure
        .iter()
        .map(|hash| (hash, 1.0))
        .chain(features.wording.iter().map(|hash| (hash, scale)));
    values.filter_map(|(hash, value)| Some((hashes.binary_search(hash).ok()?, value))).collect()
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
            errors[lane] = chance as f32 - f32::from(*kind == label);
        }
    }
    if !example.gaps.is_empty() {
        for (lane, gap) in GAPS.zip(Gap::ALL) {
            errors[lane] = chance(lane) - f32::from(example.gaps.contains(gap));
        }
    }
    errors = errors.map(|error| error * example.weight);
    if let Some(vagueness) = example.vagueness {
        errors[VAGUE] = (chance(VAGUE) - vagueness) * example.vagueness_weight;
    }
    errors
}
