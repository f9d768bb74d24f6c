//! The things that a sentence names: files, endpoints and references.

use super::words::{self, FactWord, Word};
use crate::text::{self, Shape};

/// In code and logs, `a.b` is more often a member than a file, so it needs a folder or a line number.
pub(super) fn file(words: &[Word], at: usize, pasted: bool) -> Option<String> {
    let word = &words[at];
    if word.shape != Shape::Path || method(words, at).is_some() {
        return None;
    }
    let path = text::without_position(word.text);
    let is_doubtful = pasted && words.len() > 1 && path == word.text && !path.contains(['/', '\\']);
    (!is_doubtful).then(|| path.to_owned())
}

pub(super) fn endpoint(words: &[Word], at: usize, pasted: bool) -> Option<String> {
    let word = &words[at];
    // In a log, most of what starts with a slash is a folder.
    let is_route =
        word.text.starts_with(if pasted { "/api/" } else { "/" }) && !word.text.starts_with("//");
    match method(words, at) {
        Some(method) => Some(format!("{method} {}", word.text)),
        None => (word.shape == Shape::Endpoint && is_route).then(|| word.text.to_owned()),
    }
}

/// The HTTP method before an address. In lower case, "delete /login" is only a verb.
fn method<'a>(words: &[Word<'a>], at: usize) -> Option<&'a str> {
    let is_address = words[at].text.starts_with('/') || words[at].shape == Shape::Url;
    let before = words[..at].last().filter(|word| is_address && word.runs_on)?;
    let is_method = before.key.split('/').all(|key| FactWord::Method.has(key));
    (is_method && !before.text.contains(char::is_lowercase)).then_some(before.text)
}

pub(super) fn reference(words: &[Word], at: usize) -> Option<String> {
    let (word, before) = (&words[at], &words[..at]);
    let prefix = word.key.split(['-', '_']).next().unwrap_or_default();
    let is_reference = match word.shape {
        Shape::Url => method(words, at).is_none(),
        Shape::Issue => {
            let is_colour = matches!(word.text.len(), 4 | 7)
                && word.text.starts_with('#')
                && (word.text.starts_with("#0")
                    || before.iter().rev().take(3).any(|word| word.is(FactWord::Colour)));
            !is_colour && !FactWord::Standard.has(prefix)
        }
        Shape::Number if word.text.bytes().all(|byte| byte.is_ascii_digit()) => {
            let start = words::phrase_before(before, FactWord::Reference)
                .filter(|_| before[at - 1].runs_on)?;
            // "Run the task 3 times."
            if word.runs_on && words.get(at + 1).is_some_and(|next| next.is(FactWord::Unit)) {
                return None;
            }
            return Some(
                words[start..=at].iter().map(|word| word.text).collect::<Vec<_>>().join(" "),
            );
        }
        // `task-12`.
        _ => {
            FactWord::Reference.has(prefix)
                && word.key[prefix.len()..].get(1..).is_some_and(|id| id.parse::<u64>().is_ok())
        }
    };
    is_reference.then(|| word.text.to_owned())
}
