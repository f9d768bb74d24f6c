//! Fits the weights: regularised logistic regression by full-batch Adam. Nothing is random.

use std::collections::BTreeMap;
use std::ops::Range;

use clarigate::training::{BIAS, FULL, HASH_BYTES, LANES};

/// A feature in less example weight than this is left out.
const LEAST_SUPPORT: f32 = 2.0;
/// About how sharply one example's loss bends, which tells what a weight is worth.
const CURVATURE: f32 = 0.05;
/// The weights that survive pruning are partly the lucky ones, so an example may have them held this much harder.
const REFIT_HOLD: f32 = 1.8;
const PASSES: i32 = 120;

pub type Lanes = [f32; LANES];

/// A labelled text. Its type says what is learned from texts of its sort.
pub trait Example {
    /// What one step of a stored weight is worth in each lane.
    const STEPS: [f64; LANES];
    const LEARNING_RATE: f32;
    /// The groups of lanes, each with its share of the weights that are kept, in sixths.
    const SHARES: &[(Range<usize>, usize)];

    /// How hard each weight of a feature is pulled to zero.
    fn penalty(is_wording: bool, hold: f32) -> Lanes;
    fn weight(&self) -> f32;
    /// Each feature with its strength. Those that aren't wording come first.
    fn features(&self) -> impl Iterator<Item = (u32, i32)>;
    /// How many of the features aren't wording.
    fn structure(&self) -> usize {
        0
    }
    /// Prediction less label in each lane that has a label, times the example's weight.
    fn errors(&self, sums: &Lanes) -> Lanes;
}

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
    pub fn fit<E: Example>(examples: &[&E], most: usize) -> Self {
        let mut vocabulary = vocabulary(examples);
        let weights = descend(examples, &vocabulary, 1.0);
        for (lanes, sixths) in E::SHARES {
            weights.prune::<E>(&mut vocabulary, lanes.clone(), most * sixths / 6);
        }
        vocabulary.retain(|_, usage| usage.pruned.contains(&false));
        descend(examples, &vocabulary, REFIT_HOLD)
    }

    /// Prunes these lanes to the `most` weights whose loss would cost most.
    fn prune<E: Example>(
        &self,
        vocabulary: &mut BTreeMap<u32, Usage>,
        lanes: Range<usize>,
        most: usize,
    ) {
        let mut ranked = Vec::new();
        for (&hash, usage) in vocabulary.iter().filter(|(hash, _)| **hash != BIAS) {
            let (weights, penalty) = (self.0[&hash], penalty::<E>(hash, *usage, 1.0));
            let cost =
                |lane: usize| weights[lane].powi(2) * (penalty[lane] + CURVATURE * usage.energy);
            ranked.extend(lanes.clone().map(|lane| (cost(lane), hash, lane)));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        for &(_, hash, lane) in ranked.iter().skip(most) {
            vocabulary.entry(hash).or_default().pruned[lane] = true;
        }
    }

    /// The bytes that the core reads.
    pub fn to_bytes<E: Example>(&self) -> Vec<u8> {
        let (mut rows, mut last) = (Vec::new(), 0);
        for (&hash, lanes) in &self.0 {
            let step = |lane: usize| (f64::from(lanes[lane]) / E::STEPS[lane]).round() as i8 as u8;
            let steps: [u8; LANES] = std::array::from_fn(step);
            if steps != [0; LANES] {
                rows.push([&(hash - last).to_le_bytes()[..HASH_BYTES], &steps].concat());
                last = hash;
            }
        }
        (0..HASH_BYTES + LANES).flat_map(|column| rows.iter().map(move |row| row[column])).collect()
    }
}

fn vocabulary(examples: &[&impl Example]) -> BTreeMap<u32, Usage> {
    let mut vocabulary = BTreeMap::<u32, Usage>::new();
    for example in examples {
        for (index, (hash, strength)) in example.features().enumerate() {
            let usage = vocabulary.entry(hash).or_default();
            usage.support += example.weight();
            usage.energy += example.weight() * value(strength).powi(2);
            usage.is_wording = index >= example.structure();
        }
    }
    vocabulary.retain(|_, usage| usage.support >= LEAST_SUPPORT);
    vocabulary
}

fn penalty<E: Example>(hash: u32, usage: Usage, hold: f32) -> Lanes {
    if hash == BIAS { [1.0; LANES] } else { E::penalty(usage.is_wording, hold) }
}

fn descend<E: Example>(examples: &[&E], vocabulary: &BTreeMap<u32, Usage>, hold: f32) -> Weights {
    let hashes: Vec<u32> = vocabulary.keys().copied().collect();
    let penalties: Vec<Lanes> =
        vocabulary.iter().map(|(hash, usage)| penalty::<E>(*hash, *usage, hold)).collect();
    let inputs: Vec<_> = examples.iter().map(|example| input(*example, &hashes)).collect();

    let zeros = || vec![[0.0_f32; LANES]; hashes.len()];
    let (mut weights, mut mean, mut square) = (zeros(), zeros(), zeros());
    for pass in 1..=PASSES {
        let mut gradient = zeros();
        for (example, input) in examples.iter().zip(&inputs) {
            let mut sums = [0.0; LANES];
            input.iter().for_each(|&(index, value)| add(&mut sums, &weights[index], value));
            let errors = example.errors(&sums);
            input.iter().for_each(|&(index, value)| add(&mut gradient[index], &errors, value));
        }
        let rate = E::LEARNING_RATE * (1.0 - (pass - 1) as f32 / PASSES as f32);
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
fn input(example: &impl Example, hashes: &[u32]) -> Vec<(usize, f32)> {
    let place = |(hash, strength)| Some((hashes.binary_search(&hash).ok()?, value(strength)));
    example.features().filter_map(place).collect()
}

fn value(strength: i32) -> f32 {
    strength as f32 / FULL as f32
}

fn add(to: &mut Lanes, lanes: &Lanes, times: f32) {
    to.iter_mut().zip(lanes).for_each(|(sum, lane)| *sum += lane * times);
}
