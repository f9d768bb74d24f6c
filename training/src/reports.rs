//! Trains the model that tells which parts a bug report lacks.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use clarigate::training::{self, Features, LANES, REPORT_STEPS, ReportModel, sigmoid};
use clarigate::{ReportPart, Request};
use serde::Deserialize;

use crate::fit::{Example, Lanes, Weights};
use crate::folds::{self, FOLDS};
use crate::rows;

const PARTS: usize = ReportPart::ALL.len();

#[derive(Args)]
pub struct Arguments {
    /// JSON Lines files, plain or gzipped, of {title, text, has_steps, has_expected, repo}.
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Where to write the model.
    #[arg(long, default_value = "core/data/report.bin")]
    out: PathBuf,
    /// The most weights to keep. The rest are 0.
    #[arg(long, default_value_t = 6_000)]
    weights: usize,
}

#[derive(Deserialize)]
struct Row {
    title: Option<String>,
    text: String,
    has_steps: bool,
    has_expected: bool,
    #[serde(alias = "author")]
    repo: String,
    written_by: Option<String>,
}

struct Report {
    features: Features,
    /// The gate looks for no parts in what it takes for another kind of request.
    reads_as_report: bool,
    /// For each of [`ReportPart::ALL`].
    lacks: [bool; PARTS],
    repo: String,
    by_model: bool,
}

pub fn train(Arguments { data, out, weights: most }: Arguments) -> Result<()> {
    let mut reports = Vec::new();
    for path in &data {
        reports.extend(rows::read(path)?.into_iter().map(Report::new));
    }
    println!("{}", validate(&reports, most));
    let model = fit(&reports.iter().collect::<Vec<_>>(), most);
    std::fs::write(&out, model).with_context(|| format!("can't write {}", out.display()))
}

fn fit(reports: &[&Report], most: usize) -> Vec<u8> {
    let weights = Weights::fit(reports, most).to_bytes::<Report>();
    [&training::fingerprint()[..], &weights].concat()
}

/// Measures each project with a model fitted without it. Model-written reports count only when there are no others.
fn validate(reports: &[Report], most: usize) -> String {
    let has_people = reports.iter().any(|report| !report.by_model);
    let measured = reports.iter().filter(|report| report.by_model != has_people);
    let folds = folds::deal(measured.map(|report| report.repo.as_str()));
    let mut results = Vec::new();
    for fold in 0..FOLDS {
        let (held, rest): (Vec<_>, Vec<_>) =
            reports.iter().partition(|report| folds.get(report.repo.as_str()) == Some(&fold));
        let model = ReportModel::read(&fit(&rest, most));
        results.extend(held.into_iter().map(|report| (report, model.missing(&report.features))));
    }
    let accuracy = |part: &ReportPart| {
        let right_among = |lacks: bool| {
            let side = results.iter().filter(|(report, _)| report.lacks[*part as usize] == lacks);
            let right = side.clone().filter(|(report, missing)| {
                (report.reads_as_report && missing.contains(part)) == lacks
            });
            right.count() as f64 / side.count() as f64
        };
        format!("{part} {:.3}", f64::midpoint(right_among(true), right_among(false)))
    };
    let accuracies: Vec<_> = ReportPart::ALL.iter().map(accuracy).collect();
    format!(
        "held-out projects, {} reports, balanced accuracy: {}",
        results.len(),
        accuracies.join(", ")
    )
}

impl Report {
    fn new(row: Row) -> Self {
        let mut request = Request::from(row.text);
        request.title = row.title;
        Self {
            features: training::report_features(&request),
            reads_as_report: training::reads_as_report(&request),
            lacks: [!row.has_steps, !row.has_expected],
            repo: row.repo,
            by_model: row.written_by.as_deref() == Some("model"),
        }
    }
}

impl Example for Report {
    const STEPS: [f64; LANES] = REPORT_STEPS;
    const LEARNING_RATE: f32 = 0.1;
    const SHARES: &[(Range<usize>, usize)] = &[(0..PARTS, 6), (PARTS..LANES, 0)];

    fn penalty(is_wording: bool, _: f32) -> Lanes {
        [if is_wording { 0.6 } else { 25.0 }; LANES]
    }

    fn weight(&self) -> f32 {
        1.0
    }

    fn features(&self) -> impl Iterator<Item = (u32, i32)> {
        self.features.all()
    }

    fn structure(&self) -> usize {
        self.features.structure.len()
    }

    fn errors(&self, sums: &Lanes) -> Lanes {
        std::array::from_fn(|lane| match self.lacks.get(lane) {
            Some(&lacks) => sigmoid(sums[lane].into()) as f32 - f32::from(lacks),
            None => 0.0,
        })
    }
}
