//! The learned part: one linear layer from [`Features`] to vagueness, kind and gaps.

use std::ops::Range;
use std::sync::LazyLock;

use super::features::Features;
use crate::linear::{LANES, Weights, sigmoid, softmax};
use crate::types::{Gap, Kind};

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

/// The bytes that open a model's file and tell which features it was trained on.
pub const FINGERPRINT_BYTES: usize = 8;

/// The score is multiplied by the chance that the request is a change at all, to this power.
/// It is under 1 because a vague change often resembles a question: "maybe something for mobile?".
const CHANGE_POWER: f64 = 0.6;
/// The same, when the grammar too is that of a question or an operation.
const INQUIRY_POWER: f64 = 1.2;

/// The gate's weights, and where its verdicts fall.
#[derive(Debug)]
pub struct Model {
    weights: Weights,
    /// Added to each score's log-odds, so that the default threshold stops the intended share of clear requests.
    pub shift: f64,
    /// Below this score, a request is clear.
    pub clear_below: f64,
}

/// What the model makes of one request.
#[derive(Debug)]
pub(crate) struct Prediction {
    /// From 0 (clear) to 1 (vague).
    pub score: f64,
    kinds: [f64; 8],
    sums: [f64; LANES],
}

impl Model {
    pub(crate) fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Model> =
            LazyLock::new(|| Model::read(include_bytes!("../../data/model.bin")));
        &BUILTIN
    }

    /// Reads the format of `data/model.bin`: the fingerprint, `shift` and `clear_below` as
    /// little-endian `f64`s, then the weights.
    pub fn read(bytes: &[u8]) -> Self {
        let number = |bytes: &[u8]| f64::from_le_bytes(std::array::from_fn(|index| bytes[index]));
        let (header, weights) = bytes[FINGERPRINT_BYTES..].split_at(16);
        let (shift, clear_below) = (number(header), number(&header[8..]));
        Self { weights: Weights::read(weights), shift, clear_below }
    }

    pub(crate) fn predict(&self, features: &Features) -> Prediction {
        let sums = self.weights.sums(features.all(), &STEPS);
        let kinds = softmax::<8>(std::array::from_fn(|index| sums[KINDS.start + index]));
        let change: f64 = kinds[..=Kind::Unclear as usize].iter().sum();
        let power = if features.inquires { INQUIRY_POWER } else { CHANGE_POWER };
        let chance = sigmoid(sums[VAGUE]) * libm::exp(power * libm::log(change));
        let shifted = chance * libm::exp(self.shift);
        Prediction { score: shifted / (shifted + 1.0 - chance), kinds, sums }
    }
}

impl Prediction {
    /// The chance that the request is of this kind.
    pub fn chance_of(&self, kind: Kind) -> f64 {
        self.kinds[kind as usize]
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
