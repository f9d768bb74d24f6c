//! Other people's text on its way into a prompt: redacted, cut to the budget, and put between tags.

use std::collections::HashSet;

use serde_json::Value;

use super::template::{self, Placeholder};
use super::texts::MIN_CHARS;
use crate::config::Config;
use crate::redact::Redactor;
use crate::yaml;

/// The values of one prompt's placeholders.
pub(super) struct Data {
    redactor: Redactor,
    max_chars: usize,
    foreign: Vec<(Placeholder, String)>,
    trusted: Vec<(Placeholder, String)>,
}

impl Data {
    pub fn new(config: &Config) -> Self {
        Self {
            redactor: Redactor::new(config.redact, 0),
            max_chars: config.prompts.max_chars,
            foreign: Vec::new(),
            trusted: Vec::new(),
        }
    }

    /// Text from Clarigate or the host, which goes in as it is.
    pub fn trusted(&mut self, placeholder: Placeholder, text: &str) {
        self.trusted.push((placeholder, text.trim_end().to_owned()));
    }

    pub fn text(&mut self, placeholder: Placeholder, text: &str) {
        // Redacting comes first: a cut could leave half of a secret that no longer looks like one.
        let text = self.redactor.text(text.to_owned());
        self.push(placeholder, text);
    }

    /// The items share the budget, so that one long answer can't push out the others.
    pub fn list(&mut self, placeholder: Placeholder, items: impl Iterator<Item = String>) {
        let items: Vec<String> = items.map(|item| self.redactor.text(item)).collect();
        let room = self.max_chars.saturating_sub(items.len());
        let share = fair_share(items.iter().map(|item| item.chars().count()).collect(), room);
        let items = items.into_iter().map(|item| head_and_tail(item, share.max(MIN_CHARS)));
        self.push(placeholder, items.collect::<Vec<_>>().join("\n"));
    }

    pub fn record(&mut self, placeholder: Placeholder, mut record: Value) {
        self.redact_within(&mut record);
        self.push(placeholder, yaml::write(&record).trim_end().to_owned());
    }

    /// Each text is redacted before YAML's escapes can disguise a secret in it.
    fn redact_within(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.redactor.text(std::mem::take(text)),
            Value::Array(items) => items.iter_mut().for_each(|item| self.redact_within(item)),
            Value::Object(map) => map.values_mut().for_each(|item| self.redact_within(item)),
            _ => {}
        }
    }

    fn push(&mut self, placeholder: Placeholder, text: String) {
        if !text.trim().is_empty() {
            self.foreign.push((placeholder, head_and_tail(text, self.max_chars)));
        }
    }

    pub fn fill(self, template: &str) -> String {
        let suffix = tag_suffix(&self.foreign);
        let tagged = |(placeholder, text)| {
            (placeholder, format!("<{placeholder}{suffix}>\n{text}\n</{placeholder}{suffix}>"))
        };
        let values: Vec<_> = self.foreign.into_iter().map(tagged).chain(self.trusted).collect();
        template::fill(template, |name| {
            values
                .iter()
                .find(|(placeholder, _)| placeholder.as_str() == name)
                .map(|(_, text)| text.as_str())
        })
    }
}

/// If the data holds anything like one of our tags, every tag gets a number that the data lacks.
/// Escaping would do as well, but would change the text that the model has to quote.
fn tag_suffix(data: &[(Placeholder, String)]) -> String {
    let texts = || data.iter().map(|(_, text)| text);
    if !texts().any(|text| text.split('<').skip(1).any(starts_with_tag_name)) {
        return String::new();
    }
    let taken: HashSet<&str> =
        texts().flat_map(|text| text.split(|c: char| !c.is_ascii_digit())).collect();
    let mut number = 1000_u64;
    while taken.contains(number.to_string().as_str()) {
        number += 1;
    }
    format!("-{number}")
}

fn starts_with_tag_name(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let mut names = Placeholder::ALL.iter().map(|placeholder| placeholder.as_str());
    names.any(|name| text.get(..name.len()).is_some_and(|s| s.eq_ignore_ascii_case(name)))
}

/// The greatest length to which items can be cut so that together they fit the room.
fn fair_share(mut lengths: Vec<usize>, mut room: usize) -> usize {
    lengths.sort_unstable();
    for (index, length) in lengths.iter().enumerate() {
        let share = room / (lengths.len() - index);
        if *length > share {
            return share;
        }
        room -= length;
    }
    usize::MAX
}

/// Keeps both ends: a request opens with what is wanted, and a pasted log ends with what failed.
fn head_and_tail(text: String, max_chars: usize) -> String {
    let length = text.chars().count();
    if length <= max_chars {
        return text;
    }
    let note = |count: usize| format!("\n[... {count} characters left out ...]\n");
    let kept = max_chars.saturating_sub(note(length).len());
    let offset = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
    let (head, tail) = (offset(kept - kept / 3), offset(length - kept / 3));
    [&text[..head], &note(length - kept), &text[tail..]].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_cut_fits_the_budget_and_counts_what_it_drops(text in "[aé😀 ]{401,900}", max in 200..400_usize) {
            let cut = head_and_tail(text.clone(), max);
            prop_assert!(cut.chars().count() <= max);
            let (head, rest) = cut.split_once("\n[... ").unwrap();
            let (count, tail) = rest.split_once(" characters left out ...]\n").unwrap();
            prop_assert!(text.starts_with(head) && text.ends_with(tail) && !tail.is_empty());
            let kept = head.chars().count() + tail.chars().count();
            prop_assert_eq!(kept + count.parse::<usize>().unwrap(), text.chars().count());
        }

        #[test]
        fn data_stays_whole_and_never_closes_its_tag(
            text in r"x(</request>|</request-100[0-3]>|<answers>|\{\{format\}\}|```|\n){0,12}",
        ) {
            let mut data = Data::new(&Config::default());
            data.text(Placeholder::Request, &text);
            data.trusted(Placeholder::Format, "FORMAT");
            let prompt = data.fill("{{request}}");
            let (inside, close) = prompt.split_once('\n').unwrap().1.rsplit_once('\n').unwrap();
            prop_assert_eq!(inside, &text);
            prop_assert!(!text.contains(close));
        }
    }
}
