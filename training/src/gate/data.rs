//! Labelled requests, and how much each one weighs.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clarigate::training::{self, Features};
use clarigate::{Gap, Kind, Request};
use serde::Deserialize;

use crate::rows;

/// What a request weighs beside others when it was labelled neither clear nor vague.
const BORDERLINE_WEIGHT: f32 = 0.4;
/// Such a request had better pass, so it is taught as only this share of its mean level.
const BORDERLINE_LEVEL: f32 = 0.6;

/// `FILE`, `FILE=WEIGHT` or `FILE=WEIGHT,CLEAR,VAGUE`.
#[derive(Clone)]
pub struct Source {
    path: PathBuf,
    weight: f32,
    /// What the file's clear and vague rows weigh in learning vagueness.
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

/// `ORIGIN=TIMES`: the clear rows of this origin weigh so many times as much.
#[derive(Clone)]
pub struct Spared {
    origin: String,
    times: f32,
}

impl FromStr for Spared {
    type Err = anyhow::Error;

    fn from_str(argument: &str) -> Result<Self> {
        let (origin, times) = argument.split_once('=').context("give ORIGIN=TIMES")?;
        Ok(Self { origin: origin.to_owned(), times: times.parse()? })
    }
}

#[derive(Deserialize)]
struct Row {
    text: String,
    kind: Option<Kind>,
    /// One for each labelling pass: 0 is clear, 1 borderline and 2 vague.
    #[serde(default)]
    levels: Vec<Option<u8>>,
    /// The label of a row that has no levels.
    vague: Option<bool>,
    #[serde(default)]
    gaps: Vec<Gap>,
    #[serde(default, alias = "repo")]
    author: String,
    #[serde(default)]
    origin: String,
    written_by: Option<String>,
}

pub struct Example {
    pub request: Request,
    pub features: Features,
    pub weight: f32,
    pub kind: Option<Kind>,
    /// From 0 to 1, for changes.
    pub vagueness: Option<f32>,
    /// Set only where every labelling pass agreed.
    pub vague: Option<bool>,
    pub vagueness_weight: f32,
    pub gaps: Vec<Gap>,
    pub author: String,
    /// The name of its file.
    pub set: String,
    /// Where it was written, such as `chat` or `issue`.
    pub origin: String,
    pub by_model: bool,
}

impl Source {
    pub fn load(&self, spared: &[Spared]) -> Result<Vec<Example>> {
        Ok(rows::read(&self.path)?.into_iter().map(|row| self.example(row, spared)).collect())
    }

    fn example(&self, row: Row, spared: &[Spared]) -> Example {
        let all_at =
            |level| !row.levels.is_empty() && row.levels.iter().all(|it| *it == Some(level));
        let vague = row.vague.or(all_at(2).then_some(true)).or(all_at(0).then_some(false));
        let levels: Vec<f32> = row.levels.iter().flatten().map(|level| f32::from(*level)).collect();
        let vagueness = match levels.len() {
            0 => vague.map(f32::from),
            passes => Some(levels.iter().sum::<f32>() / (2 * passes) as f32),
        };
        let times = match vague {
            Some(false) => {
                spared.iter().find(|it| it.origin == row.origin).map_or(1.0, |it| it.times)
            }
            Some(true) => 1.0,
            None => BORDERLINE_WEIGHT,
        };
        let request = row.text.into();
        Example {
            features: training::features(&request),
            request,
            weight: self.weight,
            kind: row.kind,
            vagueness: vague.map(f32::from).or(vagueness.map(|level| BORDERLINE_LEVEL * level)),
            vague,
            vagueness_weight: times * self.by_level[usize::from(vagueness > Some(0.5))],
            gaps: row.gaps,
            author: row.author,
            set: self.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            origin: row.origin,
            by_model: row.written_by.as_deref() == Some("model"),
        }
    }
}
