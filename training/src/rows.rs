//! Reads labelled rows from JSON Lines files, plain or gzipped.

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

pub fn read<Row: DeserializeOwned>(path: &Path) -> Result<Vec<Row>> {
    let name = path.display();
    let text = text(path).with_context(|| format!("can't read {name}"))?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    lines
        .filter(|(line, _)| !line.trim().is_empty())
        .map(|(line, number)| {
            serde_json::from_str(line).with_context(|| format!("{name}, line {number}"))
        })
        .collect()
}

fn text(path: &Path) -> std::io::Result<String> {
    if path.extension().is_none_or(|extension| extension != "gz") {
        return std::fs::read_to_string(path);
    }
    std::io::read_to_string(flate2::read::GzDecoder::new(std::fs::File::open(path)?))
}
