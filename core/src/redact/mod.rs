//! Replaces recognisable credentials with placeholders. It is best effort.

mod assignment;
mod formats;
mod scan;
mod web;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use crate::{Answer, Answers, Assessment, Field, Request, Span};

const WARNING: &str = "Credentials were replaced with placeholders. \
    Rotate any that were real, and give the agent access in another way.";

data! {
    /// A text without its credentials.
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

names! {
    /// What a credential looks like.
    pub enum SecretKind {
        /// A provider's API key.
        ApiKey = "api_key",
        /// An access token, a session cookie, or the value of an `Authorization` header.
        Token = "token",
        /// A JSON Web Token.
        Jwt = "jwt",
        /// A private key block.
        PrivateKey = "private_key",
        /// A password, assigned or in a URL.
        Password = "password",
        /// The private part of a webhook's address.
        Webhook = "webhook",
        /// A URL's signature, or any other value that is named as a secret.
        Secret = "secret",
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

/// Where a credential was, and where its placeholder is.
struct Swap {
    from: Range<usize>,
    to: Range<usize>,
}

impl Redaction {
    pub(crate) fn of(text: &str) -> Self {
        let mut redactor = Redactor::new(true, 0);
        Self { text: redactor.swap(text).0.into_owned(), secrets: redactor.secrets }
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
        match self.enabled.then(|| self.swap(&text)) {
            Some((Cow::Owned(redacted), _)) => redacted,
            _ => text,
        }
    }

    pub fn request(&mut self, request: Request) -> Request {
        Request {
            title: request.title.map(|title| self.text(title)),
            text: self.text(request.text),
            attachments: self.texts(request.attachments),
            ..request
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

    fn swap<'a>(&mut self, text: &'a str) -> (Cow<'a, str>, Vec<Swap>) {
        let (mut out, mut swaps, mut copied) = (String::new(), Vec::new(), 0);
        for (kind, from) in scan::credentials(text) {
            out.push_str(&text[copied..from.start]);
            let start = out.len();
            out.push_str(self.placeholder(kind, &text[from.clone()]));
            copied = from.end;
            swaps.push(Swap { from, to: start..out.len() });
        }
        (if swaps.is_empty() { text.into() } else { (out + &text[copied..]).into() }, swaps)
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

/// Assesses a request without its credentials, so that no finding can quote even a part of one.
/// The spans still index the caller's text.
pub(crate) fn assess(request: &Request, judge: impl Fn(&Request) -> Assessment) -> Assessment {
    let mut redactor = Redactor::new(true, 0);
    let (title, in_title) = redactor.swap(Field::Title.of(request));
    let (text, in_text) = redactor.swap(&request.text);
    if redactor.count() == 0 {
        return judge(request);
    }
    let title = request.title.is_some().then(|| title.into_owned());
    let mut assessment = judge(&Request { title, text: text.into_owned(), ..request.clone() });
    for finding in &mut assessment.findings {
        let swaps = if finding.field == Field::Title { &in_title } else { &in_text };
        finding.span = original_span(finding.span, swaps);
    }
    assessment
}

/// A span that touches a placeholder covers the whole credential.
fn original_span(span: Span, swaps: &[Swap]) -> Span {
    let place = |at: usize, edge: fn(&Range<usize>) -> usize| match swaps
        [..swaps.partition_point(|swap| swap.to.start < at)]
        .last()
    {
        Some(swap) if at < swap.to.end => edge(&swap.from),
        Some(swap) => swap.from.end + (at - swap.to.end),
        None => at,
    };
    Span { start: place(span.start, |from| from.start), end: place(span.end, |from| from.end) }
}

#[cfg(test)]
mod tests;
