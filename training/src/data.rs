//! Labelled requests, from JSON Lines files.

use std::io::Read;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clarigate::training::{self, Features};
use clarigate::{Gap, Kind};
use serde::Deserialize;

/// `FILE`, `FILE=WEIGHT` or `FILE=WEIGHT,CLEAR,VAGUE`.
#[derive(Clone)]
pub struct Source {
    path: PathBuf,
    weight: f32,
    /// What the file's clear and vague rows weigh in learning vagueness and gaps.
    by_level: [f32; 2],
}

impl FromStr for Source {
    type Err = anyhow::Error;

    fn from_str(argument: &str) -> Result<Self> {
        let (path, weights) = argument.rsplit_once('=').unwrap_or((argument, "1"));
        let weights: Result<Vec<f32>, _> = weights.split(',').map(str::parse).collect();
        let (weight, by_level) = match weights.as_deref() {
            Ok(&[weight]) => (weight, [weight, weight]),
            Ok(&[weight, clear, vague]) => (weight, [clear, vague]),
            _ => bail!("give one weight or three"),
        };
        Ok(Self { path: path.into(), weight, by_level })
    }
}

#[derive(Deserialize)]
struct Row {
    text: String,
    kind: Option<Kind>,
    /// One for each labelling pass: 0 is clear, 1 borderline and 2 vague.
    #[serde(default)]
    levels: Vec<Option<u8>>,
    #[serde(default)]
    gaps: Vec<Gap>,
    #[serde(alias = "repo")]
    author: String,
    written_by: Option<String>,
}

pub struct Example {
    pub features: Features,
    pub weight: f32,
    pub kind: Option<Kind>,
    /// From 0 to 1, for changes.
    pub vagueness: Option<f32>,
    pub vagueness_weight: f32,
    pub gaps: Vec<Gap>,
    pub author: String,
    pub by_model: bool,
}

impl Source {
    pub fn load(&self) -> Result<Vec<Example>> {
        let name = self.path.display();
        let text = self.read().with_context(|| format!("can't read {name}"))?;
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty());
        lines
            .map(|(line, number)| {
                let row =
                    serde_json::from_str(line).with_context(|| format!("{name}, line {number}"))?;
                Ok(self.example(row))
            })
            .collect()
    }

    fn read(&self) -> std::io::Result<String> {
        if self.path.extension().is_none_or(|extension| extension != "gz") {
            return std::fs::read_to_string(&self.path);
        }
        let mut text = String::new();
        flate2::read::GzDecoder::new(std::fs::File::open(&self.path)?).read_to_string(&mut text)?;
        Ok(text)
    }

    fn example(&self, row: Row) -> Example {
        let levels: Vec<f32> = row.levels.into_iter().flatten().map(f32::from).collect();
        let vagueness =
            (!levels.is_empty()).then(|| levels.iter().sum::<f32>() / (2 * levels.len()) as f32);
        Example {
            features: training::features(&row.text),
            weight: self.weight,
            kind: row.kind,
            vagueness,
            vagueness_weight: self.by_level[usize::from(vagueness > Some(0.5))],
            gaps: row.gaps,
            author: row.author,
            by_model: row.written_by.as_deref() == Some("model"),
        }
    }
}
