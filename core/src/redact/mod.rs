//! Replaces recognisable credentials with placeholders. It is best effort.
//!
//! The formats are a table, `data/secrets.txt`. `table` loads it, `scan` tries its patterns wherever
//! one of its keywords occurs, and `check` tells a credential from a look-alike such as `$TOKEN`.

mod check;
mod kind;
mod pattern;
mod scan;
mod table;
mod words;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

pub use kind::SecretKind;

use crate::text::Span;
use crate::types::{Answer, Answers, Project, Request};

const WARNING: &str = "Credentials were replaced with placeholders. \
    Rotate any that were real, and give the agent access in another way.";

data! {
    /// A text with its credentials replaced, and a list of what was replaced.
    pub struct Redaction {
        /// The text, with a placeholder for each credential.
        pub text: String,
        /// What was taken out, in order and without repeats.
        pub secrets: Vec<Secret>,
    }

    /// A credential that was taken out. Its value is kept nowhere.
    pub struct Secret {
        /// What it looked like.
        pub kind: SecretKind,
        /// What stands in its place, such as `[REDACTED_TOKEN_1]`.
        pub placeholder: String,
    }
}

/// Redacts texts that belong together: one value gets one placeholder in all of them.
pub(crate) struct Redactor {
    enabled: bool,
    /// Placeholders that earlier messages have used up.
    earlier: usize,
    secrets: Vec<Secret>,
    by_value: HashMap<String, usize>,
}

/// Where the placeholders of one text stand, and where their credentials stood.
pub(crate) struct Replacements(Vec<Replacement>);

struct Replacement {
    from: Range<usize>,
    to: Range<usize>,
}

impl Redaction {
    pub(crate) fn of(text: &str) -> Self {
        let mut redactor = Redactor::new(true, 0);
        Self { text: redactor.replace(text).0.into_owned(), secrets: redactor.secrets }
    }
}

impl Redactor {
    pub fn new(enabled: bool, earlier: usize) -> Self {
        Self { enabled, earlier, secrets: Vec::new(), by_value: HashMap::new() }
    }

    /// How many placeholders are in use, earlier ones included.
    pub fn count(&self) -> usize {
        self.earlier.saturating_add(self.secrets.len())
    }

    /// What a brief must say, if anything was taken out.
    pub fn warning(&self) -> Option<String> {
        (self.count() > 0).then(|| WARNING.to_owned())
    }

    pub fn text(&mut self, text: String) -> String {
        match self.enabled.then(|| self.replace(&text)) {
            Some((Cow::Owned(redacted), _)) => redacted,
            _ => text,
        }
    }

    pub fn request(&mut self, request: Request) -> Request {
        Request {
            title: request.title.map(|title| self.text(title)),
            text: self.text(request.text),
            attachments: self.texts(request.attachments),
            project: request.project.map(|project| self.project(project)),
            ..request
        }
    }

    /// Only these parts are copied from what people wrote in the repository.
    pub fn project(&mut self, project: Project) -> Project {
        Project {
            summary: project.summary.map(|summary| self.text(summary)),
            test_commands: self.texts(project.test_commands),
            lint_commands: self.texts(project.lint_commands),
            ..project
        }
    }

    pub fn answers(&mut self, answers: Answers) -> Answers {
        let redact = |(id, answer)| {
            let answer = match answer {
                Answer::One(text) => Answer::One(self.text(text)),
                Answer::Many(parts) => Answer::Many(self.texts(parts)),
            };
            // An id that names no question is kept as a note's heading, so it is text too.
            (self.text(id), answer)
        };
        answers.into_iter().map(redact).collect()
    }

    fn texts(&mut self, texts: Vec<String>) -> Vec<String> {
        texts.into_iter().map(|text| self.text(text)).collect()
    }

    /// The text without its credentials, whether or not redaction is enabled.
    pub fn replace<'a>(&mut self, text: &'a str) -> (Cow<'a, str>, Replacements) {
        let (mut out, mut made, mut copied) = (String::new(), Vec::new(), 0);
        for scan::Credential { kind, range: from } in scan::credentials(text) {
            out.push_str(&text[copied..from.start]);
            let start = out.len();
            out.push_str(self.placeholder(kind, &text[from.clone()]));
            copied = from.end;
            made.push(Replacement { from, to: start..out.len() });
        }
        let text = if made.is_empty() { text.into() } else { (out + &text[copied..]).into() };
        (text, Replacements(made))
    }

    fn placeholder(&mut self, kind: SecretKind, value: &str) -> &str {
        let number = self.count().saturating_add(1);
        let index = *self.by_value.entry(value.to_owned()).or_insert_with(|| {
            let placeholder = format!("[REDACTED_{}_{number}]", kind.as_str().to_ascii_uppercase());
            self.secrets.push(Secret { kind, placeholder });
            self.secrets.len() - 1
        });
        &self.secrets[index].placeholder
    }
}

impl Replacements {
    /// Where a span of the redacted text lies in the original.
    /// One that touches a placeholder covers the whole credential.
    pub fn original_span(&self, span: Span) -> Span {
        let place = |at: usize, edge: fn(&Range<usize>) -> usize| {
            let earlier = &self.0[..self.0.partition_point(|it| it.to.start < at)];
            match earlier.last() {
                Some(last) if at < last.to.end => edge(&last.from),
                Some(last) => last.from.end + (at - last.to.end),
                None => at,
            }
        };
        Span { start: place(span.start, |from| from.start), end: place(span.end, |from| from.end) }
    }
}

#[cfg(test)]
mod tests;
