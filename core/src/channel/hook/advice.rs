//! The words that the agent reads.
//!
//! They are statements, since text that commands a model can trip its defences against injection.
//! They are few, since each stays in the agent's context for the rest of the session.

use crate::channel::card::one_line;
use crate::channel::paging::clipped;
use crate::engine::Engine;
use crate::error::Result;
use crate::types::{Choice, Question, Request};

/// Codex takes about 2,500 tokens, and Claude Code and Cursor 10,000 characters.
const MOST_UNITS: usize = 7000;

pub(super) const UNSURE: &str = "Clarigate: if this request leaves open a decision that matters \
    and the repository doesn't settle it, the user prefers a question to a guess.";
const VAGUE: &str = "Clarigate, a check that the user has installed, found this request too vague \
    to start on.";
const PREFERENCE: &str = "The user prefers that you look in the repository first and then, before \
    changing anything, ask your own few questions about what is still open, each with options. \
    These are a starting point:";

/// The gaps of a vague prompt, questions to start from, and the project's facts.
pub(super) fn if_vague(engine: &Engine, prompt: &Request) -> Result<Option<String>> {
    let assessment = engine.assess(prompt)?;
    if !assessment.should_clarify {
        return Ok(None);
    }
    let gaps: Vec<_> = assessment.gaps.iter().map(|gap| gap.as_str()).collect();
    let mut lines = vec![format!("{VAGUE} It lacks: {}.", gaps.join(", "))];
    lines.extend(assessment.reasons.iter().map(|reason| format!("- {}", one_line(reason))));
    lines.push(PREFERENCE.into());
    let questions = engine.questions(prompt)?;
    lines.extend((1..).zip(&questions).map(|(number, it)| format!("{number}. {}", line(it))));
    let project = prompt.project.clone().map(|it| engine.redactor().project(it).to_string());
    let facts = project.filter(|facts| !facts.is_empty());
    lines.extend(facts.map(|facts| format!("The repository's files show:\n{facts}")));
    Ok(Some(clipped(&lines.join("\n"), MOST_UNITS)))
}

fn line(question: &Question) -> String {
    let label = |Choice { label, recommended, .. }: &Choice| {
        format!("{label}{}", if *recommended { " (recommended)" } else { "" })
    };
    let options: Vec<_> = question.options.iter().map(label).collect();
    one_line(&format!("{} {}", question.text, options.join(" / ")))
}
