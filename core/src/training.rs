//! What the trainer needs from the core.

use std::sync::LazyLock;

pub use crate::assess::features::Features;
pub use crate::assess::model::{FINGERPRINT_BYTES, GAPS, KINDS, Model, STEPS, VAGUE};
pub use crate::assess::report::{REPORT_STEPS, ReportModel};
use crate::assess::{Gate, Reading, report, rules};
use crate::config::Config;
use crate::engine::Engine;
pub use crate::linear::{BIAS, FULL, HASH_BYTES, LANES, Weights, sigmoid, softmax};
pub use crate::listen::model as replies;
pub use crate::listen::ranking::STEPS as RANKING_STEPS;
use crate::text::{self, Class};
use crate::types::{Assessment, Gap, Kind, Question, ReportPart, Request};
use crate::wrapping;

static GATE: LazyLock<Gate> = LazyLock::new(|| Gate::new(&Config::default()));

/// Between them, these texts have every shape of token and every family of features.
const PROBES: [&str; 3] = [
    "make it faster",
    "Why is login broken?",
    "Rename getUser in src/a.ts and @b, then run --all on /api/x: see https://example.com #12\n\
     - 3 tries -> 200ms with v1.2, `code` and \"a quote\"\n```\nlet x = 1;\n```",
];

/// Reads a request as the gate does.
fn with_reading<T>(request: &Request, then: impl FnOnce(&Reading) -> T) -> T {
    then(&Reading::new(&wrapping::unwrapped(request), GATE.lexicon()))
}

/// The input of the gate's model.
pub fn features(request: &Request) -> Features {
    with_reading(request, |reading| Features::of(reading, &rules::run(reading)))
}

/// The input of the model for bug reports.
pub fn report_features(request: &Request) -> Features {
    with_reading(request, Features::of_report)
}

/// The inputs of the model that ties an answer to a question, one for each question.
pub fn ranking_features(answer: &str, questions: &[Question]) -> Vec<Vec<(u32, i32)>> {
    static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);
    ENGINE.listener().ranking_features(answer, &Vec::from_iter(questions))
}

/// Whether the shipped gate looks for the parts of a bug report in a request.
pub fn reads_as_report(request: &Request) -> bool {
    let prediction = Model::builtin().predict(&features(request));
    with_reading(request, |reading| report::is_report(reading, &prediction))
}

/// What the gate would say with this model in place of its own.
pub fn assess(model: &Model, request: &Request) -> Assessment {
    GATE.assess_with(model, request)
}

/// Changes when a stored weight would come to mean something else: with the hashing, or the order of an enum.
pub fn fingerprint() -> [u8; FINGERPRINT_BYTES] {
    let probes = PROBES.map(Request::from).map(|probe| (features(&probe), report_features(&probe)));
    let classes: Vec<_> = Class::all().iter_names().map(|(name, it)| (name, it.bits())).collect();
    let lanes = (Kind::ALL, Gap::ALL, ReportPart::ALL, STEPS, REPORT_STEPS);
    let hashes = probes.map(|(gate, report)| gate.all().chain(report.all()).collect::<Vec<_>>());
    text::fingerprint(&serde_json::json!([hashes, classes, lanes]).to_string()).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Shape;

    #[test]
    fn the_probes_have_every_shape() {
        let shapes = |probe: &str| Reading::new(&probe.into(), GATE.lexicon()).shapes;
        let all = PROBES.into_iter().fold(0, |all, probe| all | shapes(probe));
        assert_eq!(all, (2 << Shape::Symbol as u32) - 1, "{all:b}");
    }
}
