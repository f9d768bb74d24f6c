//! The first pass: values that follow a mention, as in "name: atlas" or "call it orion".

use std::iter::Peekable;

use super::clause::{clauses, follows_space, without_bullet, word_count};
use super::mention::{MentionStyle, SlotMention};
use super::{Change, SlotReader};
use crate::text::{Phrase, words};

const ENDS_A_NAME: &[Phrase] = &[
    Phrase::And,
    Phrase::But,
    Phrase::Glue,
    Phrase::Courtesy,
    Phrase::Negation,
    Phrase::Afterword,
];

/// A line with this many mentions that give nothing is prose.
const MOST_UNMEANT: usize = 4;

impl SlotReader<'_> {
    /// Takes the labelled values out of a message, and returns the lines that are left.
    pub(super) fn take_labelled(
        &self,
        message: &str,
        asked: &[usize],
        changes: &mut Vec<Change>,
    ) -> Vec<String> {
        let mut left = Vec::new();
        let mut lines = message.lines().filter(|line| !line.trim().is_empty()).peekable();
        while let Some(line) = lines.next().map(without_bullet) {
            let mentions = self.meant_mentions(line, asked);
            let start_of =
                |at: usize| mentions.get(at).map_or(line.len(), |mention| mention.span.start);
            let mut unused = vec![&line[..start_of(0)]];
            for (at, mention) in mentions.iter().enumerate() {
                let is_last = at + 1 == mentions.len();
                let text = &line[mention.span.end..start_of(at + 1)];
                let (value, rest) =
                    self.cut_value(mention, if is_last { text } else { self.without_joiner(text) });
                let value = if is_last {
                    self.with_lines_below(mention.slot, value, &mut lines)
                } else {
                    value.to_owned()
                };
                let is_cut_off =
                    mention.style != MentionStyle::Colon && self.is_fragment(mention.slot, &value);
                changes.push(match is_cut_off {
                    true => self.unsettled(mention.slot),
                    false => self.accept(mention.slot, value.trim()),
                });
                unused.push(rest);
            }
            left.push(rejoin(&unused));
        }
        left
    }

    /// The mentions that give a value. One that would replace a value needs the words before it understood,
    /// unlike "answer the phone and call it a day".
    fn meant_mentions(&self, line: &str, asked: &[usize]) -> Vec<SlotMention> {
        let takes_text = asked.iter().any(|&slot| self.slot(slot).is_free_text());
        let mut mentions = self.slot_mentions(line);
        let is_meant = |mention: &SlotMention| {
            mention.style == MentionStyle::Colon || self.is_meant(line, mention, takes_text)
        };
        let unmeant =
            mentions.iter().take_while(|mention| !is_meant(mention)).take(MOST_UNMEANT).count();
        mentions.drain(..if unmeant == MOST_UNMEANT { mentions.len() } else { unmeant });
        mentions
    }

    fn is_meant(&self, line: &str, mention: &SlotMention, takes_text: bool) -> bool {
        let (phrases, slot) = (self.phrases, self.slot(mention.slot));
        let (before, after) = (&line[..mention.span.start], &line[mention.span.end..]);
        let own_clause = clauses(&line[..mention.span.end]).pop().unwrap_or_default();
        let lead_in = words(&before[(mention.span.end - own_clause.len()).min(before.len())..]);
        let lead_in = phrases.skip(&lead_in, &[Phrase::No, Phrase::Apology, Phrase::But]);
        let is_conditional =
            !slot.is_free_text() && phrases.contains(&words(after), &[Phrase::Doubt]);
        if is_conditional || phrases.contains(lead_in, &[Phrase::Negation, Phrase::Doubt]) {
            return false;
        } else if !self.values.contains_key(&slot.name) {
            return true;
        } else if !takes_text {
            let is_new_clause =
                lead_in.last().is_some_and(|last| phrases.has(last, &[Phrase::And, Phrase::But]));
            return is_new_clause || self.is_talk(mention.slot, lead_in);
        }
        // "The city is hosting our kickoff" may well be the reason that is asked for.
        let mut opening = words(before);
        let apologises = phrases.contains(&opening, &[Phrase::Apology, Phrase::Filler]);
        let only_states =
            words(own_clause).last().is_some_and(|link| phrases.has(link, &[Phrase::Becomes]));
        opening.retain(|word| !phrases.has(word, &[Phrase::Apology, Phrase::But]));
        self.is_talk(mention.slot, &opening)
            && (apologises || !only_states || word_count(after) == 1)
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
            is_due && self.slot_mentions(item).is_empty() && !self.is_pleasantry(line)
        };
        while let Some(line) = lines.next_if(|line| goes_on(line, parts.len() == 1)) {
            parts.push(without_bullet(line));
        }
        parts.join("\n")
    }

    /// The text without the comma or the "and" that leads to the next mention.
    fn without_joiner<'t>(&self, text: &'t str) -> &'t str {
        let joiner =
            words(text).pop().filter(|last| self.phrases.has(last, &[Phrase::And, Phrase::But]));
        text[..joiner.map_or(text.len(), |word| word.span.start)]
            .trim_end_matches([' ', '\t', ',', ';', '.', '|', '*', '"'])
    }

    /// Splits what follows a mention into its value and the rest.
    fn cut_value<'t>(&self, mention: &SlotMention, text: &'t str) -> (&'t str, &'t str) {
        let slot = self.slot(mention.slot);
        let is_prose = mention.style != MentionStyle::Colon;
        let text = text.trim_start_matches([' ', '\t', ':']).trim_end();
        let text = if is_prose { text.trim_end_matches('?') } else { text };
        let is_short =
            !slot.list && (!slot.is_free_text() || mention.style == MentionStyle::Naming);
        let end = match is_short {
            true => end_of_quotation(text).or_else(|| self.end_of_short_value(text, is_prose)),
            false => self.end_of_long_value(mention.slot, text).filter(|_| is_prose),
        };
        let (value, rest) = text.split_at(end.unwrap_or(text.len()));
        let value = self.without_pleasantries(value);
        let value = if is_prose { self.without_afterword(value) } else { value };
        (value, rest.trim_start_matches(['.', ' ']))
    }

    /// A description or a list ends with its sentence. A name also ends where the old one follows: "Katja, not Jonas".
    fn end_of_long_value(&self, slot: usize, text: &str) -> Option<usize> {
        let contrast = text.find(", ").filter(|&at| {
            self.asks_name(slot)
                && !self.slot(slot).list
                && self.phrases.leads(&words(&text[at..]), &[Phrase::Contrast])
        });
        contrast.into_iter().chain(text.find(". ")).min()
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
