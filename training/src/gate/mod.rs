//! Trains the gate's model.

mod data;
mod figures;
mod loss;
mod validate;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clarigate::training::{self, Model};

use crate::fit::Weights;
use data::{Example, Source, Spared};

#[derive(Args)]
pub struct Arguments {
    /// JSON Lines files, plain or gzipped, as FILE, FILE=WEIGHT or FILE=WEIGHT,CLEAR,VAGUE.
    ///
    /// CLEAR and VAGUE replace WEIGHT for those rows in learning vagueness.
    #[arg(required = true)]
    data: Vec<Source>,
    /// A file to measure the finished model on, and not to learn from.
    #[arg(long, value_name = "FILE")]
    measure: Vec<Source>,
    /// Weighs the clear rows of one origin more, which lowers its false alarms.
    #[arg(long, value_name = "ORIGIN=TIMES")]
    spare: Vec<Spared>,
    /// Where to write the model.
    #[arg(long, default_value = "core/data/model.bin")]
    out: PathBuf,
    /// The most weights to keep. The rest are 0.
    #[arg(long, default_value_t = 27_000)]
    weights: usize,
    /// The share of held-out clear requests that the default threshold may stop, for each origin in each file.
    #[arg(long, default_value_t = 0.05)]
    false_alarms: f64,
}

/// The fields of a [`Model`] that come from held-out authors.
#[derive(Clone, Copy, Default)]
struct Calibration {
    shift: f64,
    clear_below: f64,
}

pub fn train(arguments: Arguments) -> Result<()> {
    let Arguments { data, measure, spare, out, weights: most, false_alarms } = arguments;
    ensure!((0.0..1.0).contains(&false_alarms), "--false-alarms must be from 0 to below 1");
    let (examples, measured) = (load(&data, &spare)?, load(&measure, &[])?);

    let mut held_out = validate::HeldOut::new(&examples, most)?;
    let calibration = held_out.calibrate(false_alarms);
    println!("On held-out authors:\n{}", figures::by_set(&held_out.judge()));

    let bytes = file(&fit(&examples.iter().collect::<Vec<_>>(), most), calibration);
    if !measured.is_empty() {
        let model = Model::read(&bytes);
        let judged = measured.iter().map(|it| (it, training::assess(&model, &it.request)));
        println!("With the finished model:\n{}", figures::by_set(&judged.collect::<Vec<_>>()));
    }
    std::fs::write(&out, bytes).with_context(|| format!("can't write {}", out.display()))
}

fn load(sources: &[Source], spared: &[Spared]) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for source in sources {
        examples.extend(source.load(spared)?);
    }
    Ok(examples)
}

fn fit(examples: &[&Example], most: usize) -> Vec<u8> {
    Weights::fit(examples, most).to_bytes::<Example>()
}

/// The bytes that [`Model::read`] takes.
fn file(weights: &[u8], Calibration { shift, clear_below }: Calibration) -> Vec<u8> {
    [&training::fingerprint()[..], &shift.to_le_bytes(), &clear_below.to_le_bytes(), weights]
        .concat()
}
