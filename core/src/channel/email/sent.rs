//! The mail that we sent, to be recognised however a mail program has wrapped and quoted it.

use std::collections::BTreeMap;

use crate::channel::card::Card;

/// A line that is cut short of this many letters and digits could as well be the sender's.
const DISTINCT: usize = 16;

#[derive(Default)]
pub(super) struct Sent {
    /// The whole mail, as [`bare`] leaves it.
    text: String,
    /// For the end of each line in `text`, the number of the question that it belongs to.
    ends: BTreeMap<usize, Option<usize>>,
    /// Where each line starts in `text`.
    starts: BTreeMap<String, usize>,
    /// The first line of each question, as it was sent.
    questions: Vec<(usize, String)>,
}

impl Sent {
    pub fn new(card: Option<&Card>) -> Self {
        let mut sent = Self::default();
        let Some(card) = card else { return sent };
        sent.add(&card.opening, None);
        for item in &card.items {
            let text = item.text();
            sent.add(&text, Some(item.number));
            sent.questions.extend(text.lines().next().map(|line| (item.number, line.to_owned())));
        }
        sent.add(card.closing.unwrap_or_default(), None);
        sent
    }

    fn add(&mut self, text: &str, question: Option<usize>) {
        for line in text.lines().map(bare).filter(|line| !line.is_empty()) {
            let start = self.text.len();
            self.text.push_str(&line);
            self.ends.insert(self.text.len(), question);
            // People quote a question without its number too.
            let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
            self.starts.entry(unnumbered.to_owned()).or_insert(self.text.len() - unnumbered.len());
            self.starts.entry(line).or_insert(start);
        }
    }

    /// Where the line ends in our mail, if it is ours. `from` is where the line before it ended.
    pub fn find(&self, line: &str, from: usize) -> Option<usize> {
        let line = bare(line);
        let is_wrapped = from > 0 && !self.ends.contains_key(&from);
        let is_distinct =
            |start: usize| line.len() >= DISTINCT || self.ends.contains_key(&(start + line.len()));
        if line.is_empty() {
            return None;
        }
        if self.text[from..].starts_with(&line) && (is_wrapped || is_distinct(from)) {
            return Some(from + line.len());
        }
        let (ours, &start) = self.starts.range(line.clone()..).next()?;
        (ours.starts_with(&line) && is_distinct(start)).then_some(start + line.len())
    }

    /// The question that this place in our mail belongs to.
    pub fn question(&self, end: usize) -> Option<usize> {
        *self.ends.range(end..).next()?.1
    }

    /// A conversation that has ended does not tell what it sent.
    pub fn is_unknown(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_end(&self, end: usize) -> bool {
        end > 0 && end == self.text.len()
    }

    /// The question and the answer of a line such as "1. Which page? the cart".
    pub fn answered<'a>(&self, line: &'a str) -> Option<(usize, &'a str)> {
        let rest =
            |(number, question): &(usize, String)| Some((*number, line.strip_prefix(question)?));
        let (number, rest) = self.questions.iter().find_map(rest)?;
        let answer = rest.trim_start_matches([' ', '-', '–', '—', '>', ':', '=']);
        (!answer.is_empty()).then_some((number, answer))
    }
}

/// The letters and digits of a text, which quoting and wrapping leave as they are.
fn bare(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
