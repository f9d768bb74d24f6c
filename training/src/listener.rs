//! Trains the listener's model, which tells what a person's reply does.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use clarigate::training::replies::{self, ACTS, Act, FILLED_GAPS, GAPS, Guess};
use clarigate::training::{self, LANES, softmax};

use crate::fit::{Example, Lanes, Weights};
use crate::{answers, folds};

/// At full weight, so many answers would make the model take holds and withdrawals for answers too.
const ANSWER_WEIGHT: f32 = 0.2;

#[derive(Args)]
pub struct Arguments {
    /// Files of labelled replies. A line is a label such as `hold` or `answer:target`, a tab and the
    /// text, with `\n` for a line break. A line `# voice: NAME` says who wrote those after it.
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Files of answers, as `ranking` takes them. Each answer counts as a reply that answers.
    #[arg(long, num_args = 1..)]
    answers: Vec<PathBuf>,
    /// Where to write the model.
    #[arg(long, default_value = "core/data/listener.bin")]
    out: PathBuf,
    /// The most weights to keep. The rest are 0.
    #[arg(long, default_value_t = 26_000)]
    weights: usize,
}

struct Reply {
    features: Vec<(u32, i32)>,
    act: Act,
    /// An index into [`FILLED_GAPS`].
    gap: Option<usize>,
    voice: String,
    weight: f32,
}

pub fn train(Arguments { data, answers, out, weights: most }: Arguments) -> Result<()> {
    let mut replies = Vec::new();
    for path in &data {
        replies.extend(load(path).with_context(|| format!("can't read {}", path.display()))?);
    }
    for scene in answers::load(&answers)? {
        replies.extend(scene.answers.iter().map(|(_, text)| Reply {
            features: replies::features(text),
            act: Act::Answer,
            gap: None,
            voice: scene.request.clone(),
            weight: ANSWER_WEIGHT,
        }));
    }
    let folds = folds::deal(replies.iter().map(|reply| reply.voice.as_str()));
    let (held_out, rest): (Vec<_>, Vec<_>) =
        replies.iter().partition(|reply| folds[reply.voice.as_str()] == 0);
    report(&held_out, &Weights::fit(&rest, most).to_bytes::<Reply>());

    let model = Weights::fit(&replies.iter().collect::<Vec<_>>(), most).to_bytes::<Reply>();
    std::fs::write(&out, model).with_context(|| format!("can't write {}", out.display()))
}

fn load(path: &Path) -> Result<Vec<Reply>> {
    let (mut replies, mut voice) = (Vec::new(), "");
    let text = std::fs::read_to_string(path)?;
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if let Some(name) = line.strip_prefix("# voice:") {
            voice = name;
        } else if !line.trim().is_empty() {
            let fault = || format!("line {number} must be a known label, a tab and a text");
            replies.push(reply(line, voice).with_context(fault)?);
        }
    }
    Ok(replies)
}

fn reply(line: &str, voice: &str) -> Option<Reply> {
    let (label, text) = line.split_once('\t')?;
    let (act, gap) = match label.split_once(':') {
        Some((act, gap)) => (act, Some(FILLED_GAPS.iter().position(|it| it.as_str() == gap)?)),
        None => (label, None),
    };
    Some(Reply {
        features: replies::features(&text.replace("\\n", "\n")),
        act: *Act::ALL.iter().find(|it| it.as_str() == act)?,
        gap,
        voice: voice.to_owned(),
        weight: 1.0,
    })
}

/// Prints, for each act, how many of the held-out replies the model gets right.
fn report(held_out: &[&Reply], model: &[u8]) {
    let model = training::Weights::read(model);
    let is_right = |reply: &&&Reply| Guess::new(&model, &reply.features).likeliest() == reply.act;
    let right = held_out.iter().filter(is_right).count();
    println!("held-out voices: {right} of {} right", held_out.len());
    for act in Act::ALL {
        let own = held_out.iter().filter(|reply| reply.act == *act);
        println!("  {act}: {} of {}", own.clone().filter(is_right).count(), own.count());
    }
}

impl Example for Reply {
    const STEPS: [f64; LANES] = replies::STEPS;
    const LEARNING_RATE: f32 = 0.2;
    const SHARES: &[(Range<usize>, usize)] = &[(ACTS, 5), (GAPS, 1)];

    fn penalty(_: bool, hold: f32) -> Lanes {
        [0.12 * hold; LANES]
    }

    fn weight(&self) -> f32 {
        self.weight
    }

    fn features(&self) -> impl Iterator<Item = (u32, i32)> {
        self.features.iter().copied()
    }

    fn errors(&self, sums: &Lanes) -> Lanes {
        let mut errors = [0.0; LANES];
        errors[ACTS].copy_from_slice(&choice_errors::<10>(&sums[ACTS], self.act as usize));
        if let Some(gap) = self.gap {
            errors[GAPS].copy_from_slice(&choice_errors::<6>(&sums[GAPS], gap));
        }
        errors.map(|error| error * self.weight)
    }
}

/// Prediction less label, for lanes of which exactly one is right.
fn choice_errors<const N: usize>(sums: &[f32], right: usize) -> [f32; N] {
    let chances = softmax::<N>(std::array::from_fn(|lane| sums[lane].into()));
    std::array::from_fn(|lane| chances[lane] as f32 - f32::from(lane == right))
}
