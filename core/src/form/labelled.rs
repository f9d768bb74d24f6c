//! The first pass: values that follow a marker, as in "name: atlas" or "call it orion".

use std::iter::Peekable;

use super::clause::{follows_space, without_bullet};
use super::marker::{Marker, Style};
use super::{Change, Reader};
use crate::text::{Phrase, words};

const ENDS_A_NAME: &[Phrase] = &[
    Phrase::And,
    Phrase::But,
    Phrase::Glue,
    Phrase::Courtesy,
    Phrase::Negation,
    Phrase::Afterword,
];

impl Reader<'_> {
    /// Takes the labelled values out of a message, and returns the lines that are left.
    pub(super) fn take_labelled(&self, message: &str, changes: &mut Vec<Change>) -> Vec<String> {
        let mut left = Vec::new();
        let mut lines = message.lines().filter(|line| !line.trim().is_empty()).peekable();
        while let Some(line) = lines.next().map(without_bullet) {
            let markers = self.markers(line);
            let start_of =
                |at: usize| markers.get(at).map_or(line.len(), |marker| marker.span.start);
            let mut unused = vec![&line[..start_of(0)]];
            for (at, marker) in markers.iter().enumerate() {
                let is_last = at + 1 == markers.len();
                let text = &line[marker.span.end..start_of(at + 1)];
                let (value, rest) =
                    self.cut_value(marker, if is_last { text } else { self.without_joiner(text) });
                let value = if is_last {
                    self.with_lines_below(marker.slot, value, &mut lines)
                } else {
                    value.to_owned()
                };
                changes.push(self.accept(marker.slot, value.trim()));
                unused.push(rest);
            }
            left.push(rejoin(&unused));
        }
        left
    }

    /// A label alone on its line has its value below, and a list may go on in bullets.
    fn with_lines_below<'t>(
        &self,
        slot: usize,
        value: &'t str,
        lines: &mut Peekable<impl Iterator<Item = &'t str>>,
    ) -> String {
        let mut parts = vec![value];
        let goes_on = |line: &str, is_first: bool| {
            let item = without_bullet(line);
            let is_due = match self.slot(slot).list {
                true => value.is_empty() || item != line.trim(),
                false => value.is_empty() && is_first,
            };
            is_due && self.markers(item).is_empty() && !self.is_pleasantry(line)
        };
        while let Some(line) = lines.next_if(|line| goes_on(line, parts.len() == 1)) {
            parts.push(without_bullet(line));
        }
        parts.join("\n")
    }

    /// The text without the comma or the "and" that leads to the next marker.
    fn without_joiner<'t>(&self, text: &'t str) -> &'t str {
        let joiner =
            words(text).pop().filter(|last| self.phrases.has(last, &[Phrase::And, Phrase::But]));
        text[..joiner.map_or(text.len(), |word| word.span.start)]
            .trim_end_matches([' ', '\t', ',', ';', '.', '|', '*', '"'])
    }

    /// Splits what follows a marker into its value and the rest.
    fn cut_value<'t>(&self, marker: &Marker, text: &'t str) -> (&'t str, &'t str) {
        let slot = self.slot(marker.slot);
        let is_prose = marker.style != Style::Colon;
        let text = text.trim_start_matches([' ', '\t', ':']).trim_end();
        let text = if is_prose { text.trim_end_matches('?') } else { text };
        let is_short = !slot.list && (!slot.is_free_text() || marker.style == Style::Naming);
        let end = match is_short {
            true => end_of_quotation(text).or_else(|| self.end_of_short_value(text, is_prose)),
            false => text.find(". ").filter(|_| is_prose),
        };
        let (value, rest) = text.split_at(end.unwrap_or(text.len()));
        let value = self.without_pleasantries(value);
        let value = if is_prose { self.without_afterword(value) } else { value };
        (value, rest.trim_start_matches(['.', ' ']))
    }

    /// A short value ends with its clause, and in prose also at the next little word: "called atlas for support".
    fn end_of_short_value(&self, text: &str, is_prose: bool) -> Option<usize> {
        let all = words(text);
        let ends_name = |&at: &usize| {
            follows_space(text, &all[at]) && self.phrases.leads(&all[at..], ENDS_A_NAME)
        };
        let little_word =
            (1..all.len()).find(ends_name).filter(|_| is_prose).map(|at| all[at].span.start);
        [", ", "; ", ". "].into_iter().filter_map(|mark| text.find(mark)).chain(little_word).min()
    }
}

fn end_of_quotation(text: &str) -> Option<usize> {
    let (_, rest) = text.strip_prefix(['"', '“', '`'])?.split_once(['"', '”', '`'])?;
    Some(text.len() - rest.len())
}

fn rejoin(parts: &[&str]) -> String {
    let parts = parts.iter().map(|part| part.trim_matches([' ', ',', ';', '*', '_']));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
