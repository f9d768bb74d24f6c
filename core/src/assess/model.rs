//! The learned part: one linear layer from [`Features`] to vagueness, kind and gaps.
//!
//! `data/model.bin` is a table of bytes with a row for each feature, in the order of their hashes.
//! A row is the distance from the hash before, little-endian, then an `i8` for each lane. Most weights
//! are 0, and the table is stored column after column, so it compresses well. Sums are integers and
//! the rest is `libm`, so every surface gives the same score.

use std::ops::Range;
use std::sync::LazyLock;

use super::features::{FULL, Features, HASH_BYTES};
use super::{Gap, Kind};

/// Outputs of the model.
pub const LANES: usize = 16;
/// The lane for how vague a change is.
pub const VAGUE: usize = 0;
/// The lanes for [`Kind::ALL`].
pub const KINDS: Range<usize> = 1..9;
/// The lanes for [`Gap::ALL`].
pub const GAPS: Range<usize> = 9..16;
/// What one step of a stored weight is worth in each lane. Coarse steps compress well.
pub const STEPS: [f64; LANES] = {
    let mut steps = [1.0 / 16.0; LANES];
    steps[VAGUE] = 1.0 / 32.0;
    steps
};

/// How strongly the chance that a request is no change at all holds its score down.
const CHANGE_POWER: f64 = 1.2;
/// The same, when the grammar agrees.
const INQUIRY_POWER: f64 = 4.0;
/// What that grammar takes off the log-odds by itself.
const INQUIRY_DISCOUNT: f64 = 1.0;
/// The share of its score that a likely question keeps: too little to stop it, enough to rank it above a clear request.
const QUESTION_SHARE: f64 = 0.25;

/// Hashes that differ only in this many low bits share a bucket.
const BUCKET_BITS: u32 = 11;

/// Weights by feature.
#[derive(Debug)]
pub struct Model {
    /// In order.
    hashes: Vec<u32>,
    rows: Vec<[i8; LANES]>,
    /// The first row in or after each bucket. This is quicker to build than a hash table.
    starts: Vec<u32>,
}

/// What the model makes of one request.
#[derive(Debug)]
pub struct Prediction {
    /// The log-odds that it is a change and can't be started.
    pub log_odds: f64,
    kinds: [f64; 8],
    sums: [f64; LANES],
}

impl Model {
    pub(crate) fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Model> =
            LazyLock::new(|| Model::read(include_bytes!("../../data/model.bin")));
        &BUILTIN
    }

    /// Reads the format of `data/model.bin`.
    pub fn read(bytes: &[u8]) -> Self {
        let count = bytes.len() / (HASH_BYTES + LANES);
        let (distances, weights) = bytes.split_at(HASH_BYTES * count);
        let mut hashes = vec![0_u32; count];
        let mut rows = vec![[0; LANES]; count];
        for row in 0..count {
            for byte in 0..HASH_BYTES {
                hashes[row] |= u32::from(distances[byte * count + row]) << (8 * byte);
            }
            if row > 0 {
                hashes[row] += hashes[row - 1];
            }
        }
        for lane in 0..LANES {
            for (row, weight) in rows.iter_mut().zip(&weights[lane * count..]) {
                row[lane] = *weight as i8;
            }
        }
        let mut starts = Vec::new();
        for (row, hash) in (0..).zip(&hashes) {
            while starts.len() <= (hash >> BUCKET_BITS) as usize {
                starts.push(row);
            }
        }
        Self { hashes, rows, starts }
    }

    fn weights(&self, hash: u32) -> Option<&[i8; LANES]> {
        let mut row = *self.starts.get((hash >> BUCKET_BITS) as usize)? as usize;
        while *self.hashes.get(row)? < hash {
            row += 1;
        }
        (self.hashes[row] == hash).then(|| &self.rows[row])
    }

    /// Runs the model.
    pub fn predict(&self, features: &Features) -> Prediction {
        let sums = self.sum(features);
        let sums: [f64; LANES] =
            std::array::from_fn(|lane| STEPS[lane] * f64::from(sums[lane]) / f64::from(FULL));
        let kinds = softmax(std::array::from_fn(|index| sums[KINDS.start + index]));
        let change = 1.0 - kinds[Kind::Question as usize] - kinds[Kind::Other as usize];
        let (power, discount) =
            if features.inquires { (INQUIRY_POWER, INQUIRY_DISCOUNT) } else { (CHANGE_POWER, 0.0) };
        let log_odds = sums[VAGUE] + power * libm::log(change.max(1e-9)) - discount;
        Prediction { log_odds, kinds, sums }
    }

    fn sum(&self, features: &Features) -> [i32; LANES] {
        let mut sums = [0; LANES];
        for (hash, strength) in features.all() {
            let Some(weights) = self.weights(hash) else { continue };
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += strength * i32::from(*weight);
            }
        }
        sums
    }
}

impl Prediction {
    /// From 0 (clear) to 1 (vague).
    pub fn score(&self) -> f64 {
        sigmoid(self.log_odds).max(QUESTION_SHARE * sigmoid(self.sums[VAGUE]))
    }

    /// The likeliest kind. A request that is stopped is a change, whatever else it resembles.
    pub fn kind(&self, stopped: bool) -> Kind {
        let is_change = |kind: &Kind| !matches!(kind, Kind::Question | Kind::Other);
        let chance = |kind: &Kind| self.kinds[*kind as usize];
        // The kinds of change share their evidence, so they first compete as one.
        let changes = stopped
            || Kind::ALL.iter().filter(|kind| is_change(kind)).map(chance).sum::<f64>() >= 0.4;
        let side = Kind::ALL.iter().filter(|kind| is_change(kind) == changes);
        // Work that starts now is better off with a guess, unless no kind at all is likely.
        side.filter(|kind| stopped || **kind != Kind::Unclear || chance(kind) >= 0.5)
            .max_by(|a, b| chance(a).total_cmp(&chance(b)))
            .copied()
            .unwrap_or(Kind::Unclear)
    }

    /// The chance that a vague request has this gap.
    pub fn gap(&self, gap: Gap) -> f64 {
        sigmoid(self.sums[GAPS.start + gap as usize])
    }
}

/// Log-odds as a chance.
#[inline]
pub fn sigmoid(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// Competing sums as chances.
#[inline]
pub fn softmax(sums: [f64; 8]) -> [f64; 8] {
    let top = sums.into_iter().fold(f64::MIN, f64::max);
    let odds = sums.map(|sum| libm::exp(sum - top));
    let total: f64 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
