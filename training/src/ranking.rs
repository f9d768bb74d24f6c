//! Trains the model that tells which question an answer is meant for.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use clarigate::training::{self, LANES, RANKING_STEPS, sigmoid};

use crate::answers::{self, Scene};
use crate::fit::{Example, Lanes, Weights};
use crate::folds::FOLDS;

#[derive(Args)]
pub struct Arguments {
    /// Files of answers. A line `# request: TEXT` opens each request, and lines `# question: JSON` may
    /// replace its built-in questions. Any other line is a question's id, a tab and an answer to it.
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// Where to write the model.
    #[arg(long, default_value = "core/data/ranking.bin")]
    out: PathBuf,
    /// The most weights to keep. The rest are 0.
    #[arg(long, default_value_t = 5_000)]
    weights: usize,
}

/// An answer's features beside its own question, less those beside another. They should sum to more than 0.
struct Contest(Vec<(u32, i32)>);

pub fn train(Arguments { data, out, weights: most }: Arguments) -> Result<()> {
    let scenes = answers::load(&data)?.iter().map(contests).collect::<Result<Vec<_>>>()?;
    let fold = |is_held_out: bool| -> Vec<_> {
        let own = scenes.iter().enumerate().filter(|(at, _)| (at % FOLDS == 0) == is_held_out);
        own.flat_map(|(_, contests)| contests).collect()
    };
    report(&fold(true), &Weights::fit(&fold(false), most).to_bytes::<Contest>());

    let model = Weights::fit(&Vec::from_iter(scenes.iter().flatten()), most).to_bytes::<Contest>();
    std::fs::write(&out, model).with_context(|| format!("can't write {}", out.display()))
}

/// Answers to a question that the request no longer gets are left out.
fn contests(scene: &Scene) -> Result<Vec<Contest>> {
    let questions = match scene.questions.is_empty() {
        true => clarigate::questions(&scene.request.as_str().into())?,
        false => scene.questions.clone(),
    };
    let mut contests = Vec::new();
    for (id, answer) in &scene.answers {
        let Some(own) = questions.iter().position(|question| question.id == *id) else { continue };
        let mut others = training::ranking_features(answer, &questions);
        let own = others.remove(own);
        contests.extend(others.iter().map(|other| Contest::between(&own, other)));
    }
    Ok(contests)
}

fn report(held_out: &[&Contest], model: &[u8]) {
    let model = training::Weights::read(model);
    let is_won = |contest: &&&Contest| model.sums(contest.features(), &RANKING_STEPS)[0] > 0.0;
    let won = held_out.iter().filter(is_won).count();
    println!("held-out requests: the own question beats another {won} times of {}", held_out.len());
}

impl Contest {
    fn between(own: &[(u32, i32)], other: &[(u32, i32)]) -> Self {
        let mut strengths = BTreeMap::<u32, i32>::new();
        own.iter().for_each(|(hash, strength)| *strengths.entry(*hash).or_default() += strength);
        other.iter().for_each(|(hash, strength)| *strengths.entry(*hash).or_default() -= strength);
        Self(strengths.into_iter().filter(|(_, strength)| *strength != 0).collect())
    }
}

impl Example for Contest {
    const STEPS: [f64; LANES] = RANKING_STEPS;
    const LEARNING_RATE: f32 = 0.2;
    const SHARES: &[(Range<usize>, usize)] = &[(0..1, 6), (1..LANES, 0)];

    fn penalty(_: bool, hold: f32) -> Lanes {
        [0.5 * hold; LANES]
    }

    /// An answer has two or three contests, and should count about once.
    fn weight(&self) -> f32 {
        0.5
    }

    fn features(&self) -> impl Iterator<Item = (u32, i32)> {
        self.0.iter().copied()
    }

    fn errors(&self, sums: &Lanes) -> Lanes {
        let mut errors = [0.0; LANES];
        errors[0] = self.weight() * (sigmoid(sums[0].into()) as f32 - 1.0);
        errors
    }
}
