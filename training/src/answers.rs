//! Reads files of answers, each to one of a request's questions.
//!
//! ```text
//! # request: add payments
//! # question: {"id": "provider", "text": "Which provider?"}
//! provider<TAB>use Adyen
//! ```
//!
//! A request with no `# question:` lines gets its built-in questions.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clarigate::Question;

#[derive(Default)]
pub struct Scene {
    pub request: String,
    pub questions: Vec<Question>,
    /// Each answer after its question's id.
    pub answers: Vec<(String, String)>,
}

pub fn load(paths: &[PathBuf]) -> Result<Vec<Scene>> {
    let mut scenes = Vec::new();
    for path in paths {
        read(path, &mut scenes).with_context(|| format!("can't read {}", path.display()))?;
    }
    Ok(scenes)
}

fn read(path: &Path, scenes: &mut Vec<Scene>) -> Result<()> {
    let text = std::fs::read_to_string(path)?;
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        if let Some(request) = line.strip_prefix("# request:") {
            scenes.push(Scene { request: request.trim().to_owned(), ..Scene::default() });
        } else if !line.trim().is_empty() {
            add(line, scenes.last_mut()).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(())
}

fn add(line: &str, scene: Option<&mut Scene>) -> Result<()> {
    let scene = scene.context("a `# request:` line must come first")?;
    if let Some(question) = line.strip_prefix("# question:") {
        scene.questions.push(serde_json::from_str(question)?);
    } else {
        let (id, answer) = line.split_once('\t').context("expected an id, a tab and an answer")?;
        scene.answers.push((id.to_owned(), answer.to_owned()));
    }
    Ok(())
}
