//! Trains the gate's model. The same files give the same bytes.

mod data;
mod fit;
mod validate;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Trains the gate's model from labelled requests.
#[derive(Parser)]
struct Arguments {
    /// JSON Lines files, plain or gzipped, as FILE, FILE=WEIGHT or FILE=WEIGHT,CLEAR,VAGUE.
    ///
    /// CLEAR and VAGUE replace WEIGHT for those rows in learning vagueness and gaps.
    #[arg(required = true)]
    data: Vec<data::Source>,
    /// Where to write the model.
    #[arg(long, default_value = "core/data/model.bin")]
    out: PathBuf,
    /// The most weights to keep. The rest are 0.
    #[arg(long, default_value_t = 16_000)]
    weights: usize,
    /// The share of held-out clear requests that the default threshold may stop.
    #[arg(long, default_value_t = 0.05)]
    false_alarms: f64,
}

fn main() -> Result<()> {
    let Arguments { data, out, weights: most, false_alarms } = Arguments::parse();
    ensure!((0.0..1.0).contains(&false_alarms), "--false-alarms must be from 0 to below 1");
    let mut examples = Vec::new();
    for source in &data {
        examples.extend(source.load()?);
    }
    let held_out = validate::HeldOut::measure(&examples, most)?;
    println!("{}", held_out.summary(false_alarms));

    let mut weights = fit::Weights::fit(&examples.iter().collect::<Vec<_>>(), most);
    weights.shift(held_out.shift(false_alarms));
    std::fs::write(&out, weights.to_bytes())
        .with_context(|| format!("can't write {}", out.display()))
}
