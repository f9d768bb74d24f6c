//! What the gate learns from a labelled request: how vague it is, its kind and its gaps.

use std::ops::Range;

use clarigate::training::{GAPS, KINDS, LANES, STEPS, VAGUE, sigmoid, softmax};
use clarigate::{Gap, Kind};

use super::data::Example;
use crate::fit::{self, Lanes};

impl fit::Example for Example {
    const STEPS: [f64; LANES] = STEPS;
    const LEARNING_RATE: f32 = 0.06;
    const SHARES: &[(Range<usize>, usize)] = &[(VAGUE..VAGUE + 1, 2), (KINDS, 3), (GAPS, 1)];

    /// Wording is scaled down in the input, so it is held less.
    fn penalty(is_wording: bool, hold: f32) -> Lanes {
        std::array::from_fn(|lane| match (lane, is_wording) {
            (VAGUE, false) => 20.0,
            (VAGUE, true) => 2.5,
            (_, false) if KINDS.contains(&lane) => 30.0 * hold,
            (_, true) if KINDS.contains(&lane) => 2.0 * hold,
            (_, false) => 50.0,
            (_, true) => 15.0,
        })
    }

    fn weight(&self) -> f32 {
        self.weight
    }

    fn features(&self) -> impl Iterator<Item = (u32, i32)> {
        self.features.all()
    }

    fn structure(&self) -> usize {
        self.features.structure.len()
    }

    fn errors(&self, sums: &Lanes) -> Lanes {
        let mut errors = [0.0; LANES];
        let chance = |lane: usize| sigmoid(sums[lane].into()) as f32;
        if let Some(label) = self.kind {
            let chances =
                softmax::<8>(std::array::from_fn(|index| sums[KINDS.start + index].into()));
            for ((lane, kind), chance) in KINDS.zip(Kind::ALL).zip(chances) {
                errors[lane] = (chance as f32 - f32::from(*kind == label)) * self.weight;
            }
        }
        if !self.gaps.is_empty() {
            for (lane, gap) in GAPS.zip(Gap::ALL) {
                let label = f32::from(self.gaps.contains(gap));
                errors[lane] = (chance(lane) - label) * self.weight;
            }
        }
        if let Some(vagueness) = self.vagueness {
            errors[VAGUE] = (chance(VAGUE) - vagueness) * self.vagueness_weight;
        }
        errors
    }
}
