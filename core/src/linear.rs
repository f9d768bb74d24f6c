//! The kind of model that Clarigate learns: one linear layer from hashed features to 16 sums, called lanes.
//!
//! A model's file is a table of bytes with a row for each feature, in the order of their hashes.
//! A row is the distance from the hash before, little-endian, then an `i8` for each lane. Most weights
//! are 0, and the table is stored column after column, so it compresses well. Sums are integers and
//! the rest is `libm`, so every surface gives the same result.

use crate::text::chain;

/// The outputs of a model.
pub const LANES: usize = 16;
/// The bytes in a feature's hash. With three, an unknown feature passes for a known one once in some 3,000 times.
pub const HASH_BYTES: usize = 3;
/// The strength of a feature that counts in full.
pub const FULL: i32 = 64;

/// The feature that every text has.
pub const BIAS: u32 = feature(1, 0);

/// A feature's hash. The family keeps the same value, such as a word and a count, from being one feature.
pub const fn feature(family: u32, value: u32) -> u32 {
    chain(family.wrapping_mul(0x85eb_ca6b), value) >> (32 - 8 * HASH_BYTES)
}

/// Hashes that differ only in this many low bits share a bucket.
const BUCKET_BITS: u32 = 11;

/// Weights by feature.
#[derive(Debug)]
pub struct Weights {
    /// In order.
    hashes: Vec<u32>,
    rows: Vec<[i8; LANES]>,
    /// The first row in or after each bucket. This is quicker to build than a hash table.
    starts: Vec<u32>,
}

impl Weights {
    /// Reads a model's file.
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

    fn row(&self, hash: u32) -> Option<&[i8; LANES]> {
        let mut row = *self.starts.get((hash >> BUCKET_BITS) as usize)? as usize;
        while *self.hashes.get(row)? < hash {
            row += 1;
        }
        (self.hashes[row] == hash).then(|| &self.rows[row])
    }

    /// Each lane's sum for features with their strengths. `steps` is what a stored 1 is worth in each lane.
    pub fn sums(
        &self,
        features: impl Iterator<Item = (u32, i32)>,
        steps: &[f64; LANES],
    ) -> [f64; LANES] {
        let mut sums = [0; LANES];
        for (hash, strength) in features {
            let Some(weights) = self.row(hash) else { continue };
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += strength * i32::from(*weight);
            }
        }
        std::array::from_fn(|lane| steps[lane] * f64::from(sums[lane]) / f64::from(FULL))
    }
}

/// Log-odds as a chance.
#[inline]
pub fn sigmoid(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// Competing sums as chances.
#[inline]
pub fn softmax<const N: usize>(sums: [f64; N]) -> [f64; N] {
    let top = sums.into_iter().fold(f64::MIN, f64::max);
    let odds = sums.map(|sum| libm::exp(sum - top));
    let total: f64 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
