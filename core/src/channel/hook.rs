//! What Claude Code is told beside a vague prompt.

use super::card::{Item, one_line};
use super::paging::clipped;
use crate::text::Phrase;
use crate::{Clarigate, Request, Result};

/// Claude Code moves anything over 10,000 characters into a file.
const CONTEXT_UNITS: usize = 9000;
/// How turns that no person typed begin, where the hook's input has no `source`.
const MACHINE_OPENINGS: &[&str] = &[
    "<task-notification",
    "<system-reminder",
    "<cross-session-message",
    "<command-",
    "<local-command-",
    "<bash-",
];

impl Clarigate {
    /// The `additionalContext` of a UserPromptSubmit hook: the gaps and questions of a vague prompt, else nothing.
    /// Slash commands and machine-written turns are passed over.
    pub fn hook_context(&self, prompt: &Request) -> Result<Option<String>> {
        let text = prompt.text.trim_start();
        // "/api/orders is slow" opens with a path, not a command.
        let is_command = text
            .strip_prefix('/')
            .is_some_and(|rest| !rest.split_whitespace().next().unwrap_or_default().contains('/'));
        if text.is_empty()
            || is_command
            || MACHINE_OPENINGS.iter().any(|opening| text.starts_with(opening))
        {
            return Ok(None);
        }
        let assessment = self.assess(prompt)?;
        // These answer the questions that an earlier call led to, and must not bring new ones.
        let declines = || {
            let phrases = [Phrase::Skip, Phrase::Unsure, Phrase::Cancel];
            prompt.follow_up && phrases.into_iter().any(|it| self.listener().means(text, it))
        };
        if !assessment.should_clarify || declines() {
            return Ok(None);
        }
        let gaps: Vec<_> = assessment.gaps.iter().map(|gap| gap.as_str()).collect();
        // Statements, not orders: text that commands the model can trip its defences against injection.
        let mut lines = vec![format!(
            "Clarigate, a check that the user has installed, found this request too vague to start on. It lacks: {}.",
            gaps.join(", ")
        )];
        lines.extend(assessment.reasons.iter().map(|reason| format!("- {}", one_line(reason))));
        lines.push("The user prefers being asked before work starts, where the conversation and the repository don't answer these:".into());
        let items = (1..).zip(self.questions(prompt)?).map(|(number, question)| Item {
            number,
            question,
            buttons: Vec::new(),
        });
        lines.extend(items.map(|item| item.text()));
        Ok(Some(clipped(&lines.join("\n"), CONTEXT_UNITS)))
    }
}
