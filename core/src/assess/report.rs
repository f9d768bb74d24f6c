//! Tells which parts a bug report lacks. It has a model of its own, which other requests never load.

use std::sync::LazyLock;

use super::Reading;
use super::features::Features;
use super::model::{FINGERPRINT_BYTES, Prediction};
use crate::linear::{LANES, Weights};
use crate::types::{Kind, ReportPart};

/// What one step of a stored weight is worth. The first lanes are the log-odds that each of [`ReportPart::ALL`] is missing.
pub const REPORT_STEPS: [f64; LANES] = [1.0 / 32.0; LANES];

/// A text of this many words may be a report although it reads as another kind, since many are worded as wishes.
const LONG: usize = 20;
/// It is taken for one from this chance of being a bug on.
const POSSIBLE_BUG: f64 = 0.02;

/// Whether to look for the parts of a bug report in a request.
pub(crate) fn is_report(reading: &Reading, prediction: &Prediction) -> bool {
    prediction.kind(false) == Kind::BugFix
        || (reading.words >= LONG && prediction.chance_of(Kind::BugFix) >= POSSIBLE_BUG)
}

/// The weights that find the parts of a report.
#[derive(Debug)]
pub struct ReportModel(Weights);

impl ReportModel {
    pub(crate) fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<ReportModel> =
            LazyLock::new(|| ReportModel::read(include_bytes!("../../data/report.bin")));
        &BUILTIN
    }

    /// Reads the format of `data/report.bin`: the fingerprint of the features, then the weights.
    pub fn read(bytes: &[u8]) -> Self {
        Self(Weights::read(&bytes[FINGERPRINT_BYTES..]))
    }

    /// The parts that a report more likely lacks than has.
    pub fn missing(&self, features: &Features) -> Vec<ReportPart> {
        let sums = self.0.sums(features.all(), &REPORT_STEPS);
        ReportPart::ALL.iter().copied().filter(|part| sums[*part as usize] > 0.0).collect()
    }
}
