//! Values with no label: those that their spelling gives away, and plain answers to the open questions.

use super::value::SLUG_WORDS;
use super::{Change, Reader, SlotType};
use crate::text::{Phrase, words};

const AROUND_A_VALUE: &[Phrase] = &[
    Phrase::Glue,
    Phrase::Article,
    Phrase::Courtesy,
    Phrase::Filler,
    Phrase::And,
    Phrase::But,
    Phrase::Add,
    Phrase::Yes,
];

/// The parts of a line between commas and full stops, each with the mark that ends it.
pub(super) fn clauses(line: &str) -> Vec<&str> {
    let mut ends: Vec<_> = [", ", "; ", ". ", "! ", " - ", " — "]
        .iter()
        .flat_map(|mark| line.match_indices(mark).map(|(at, mark)| at + mark.len()))
        .collect();
    ends.sort_unstable();
    ends.push(line.len());
    let starts = [0].into_iter().chain(ends.clone());
    starts
        .zip(ends)
        .map(|(start, end)| &line[start..end])
        .filter(|clause| !clause.trim().is_empty())
        .collect()
}

pub(super) fn bare(clause: &str) -> &str {
    clause.trim_end_matches([' ', ',', ';', '—']).trim_end_matches(" -").trim()
}

impl Reader<'_> {
    /// Takes the clauses that can only be meant for one slot out of the lines.
    pub(super) fn take_recognisable(
        &self,
        lines: &mut Vec<String>,
        open: &[usize],
        changes: &mut Vec<Change>,
    ) {
        // Free text can hold anything, so while some is asked for, a clause must be nothing but the value.
        let is_strict = open.iter().any(|slot| self.form.slots[*slot].is_free_text());
        let mut picks = vec![String::new(); self.form.slots.len()];
        for line in lines.iter_mut() {
            let mut kept = String::new();
            for clause in clauses(line) {
                let edit = self.list_edit(bare(clause)).filter(|_| !is_strict);
                let is_edit = edit.is_some();
                changes.extend(edit);
                let rest = if is_edit {
                    String::new()
                } else {
                    self.take_patterns(clause, open, is_strict, changes)
                };
                match self.choice_slot(&rest, open, is_strict) {
                    Some(slot) => picks[slot] = format!("{}, {}", picks[slot], bare(&rest)),
                    None => kept.push_str(&rest),
                }
            }
            *line = bare(&kept).to_owned();
        }
        lines.retain(|line| !line.is_empty());
        for (slot, said) in picks.iter().enumerate().filter(|(_, said)| !said.is_empty()) {
            // With only this choice open, whatever else was said is a wrong option or talk about it.
            let change = match open == [slot] {
                true => self.choose(slot, &format!("{said}, {}", std::mem::take(lines).join(", "))),
                false => Change { fault: None, ..self.choose(slot, said) },
            };
            changes.extend(Some(change).filter(|change| {
                change.fault.is_some() || !change.items.is_empty() || !change.removed.is_empty()
            }));
        }
    }

    /// Fills the slots whose pattern a whole token matches, and returns what is left of the clause.
    fn take_patterns(
        &self,
        clause: &str,
        open: &[usize],
        is_strict: bool,
        changes: &mut Vec<Change>,
    ) -> String {
        let is_wanted_as_number =
            open.iter().any(|&slot| self.form.slots[slot].r#type == SlotType::Number);
        let (mut found, mut rest) = (Vec::new(), String::new());
        for written in clause.split_inclusive(' ') {
            let token =
                written.trim_matches([' ', ',', ';', '.', '!', '(', ')', '"', '\'', '`', '<', '>']);
            let fits = |slot: &usize| {
                self.patterns[*slot].as_ref().is_some_and(|pattern| pattern.is_match(token))
            };
            // A pattern that plain words match can't tell its values from the talk around them.
            let is_plain = token.chars().all(char::is_alphabetic)
                || (is_wanted_as_number && token.parse::<f64>().is_ok());
            match open
                .iter()
                .copied()
                .chain(0..self.form.slots.len())
                .find(fits)
                .filter(|_| !is_plain)
            {
                Some(slot) => found.push((slot, token)),
                None => rest.push_str(written),
            }
        }
        let is_label_word = |key: &str| {
            found.iter().any(|(slot, _)| {
                self.spellings[*slot]
                    .iter()
                    .flatten()
                    .any(|word| word.key.trim_end_matches('s') == key.trim_end_matches('s'))
            })
        };
        let talk: Vec<_> =
            words(&rest).into_iter().filter(|word| !is_label_word(&word.key)).collect();
        let says_no_more = self.phrases.skip(&talk, AROUND_A_VALUE).is_empty();
        let removes = self.phrases.contains(&talk, &[Phrase::Remove, Phrase::Negation]);
        if found.is_empty() || (is_strict && !says_no_more) {
            return clause.to_owned();
        }
        // "My slack id is …" is about the id alone, but "slack U123…" also answers an open choice.
        let names_choice = open.iter().any(|&slot| {
            let mentions = self.mentions(slot, &rest);
            self.form.slots[slot].r#type == SlotType::Choice
                && mentions.names_option()
                && !changes.iter().any(|change| change.slot == slot)
        });
        for (slot, token) in found {
            let change = self.accept_each(slot, vec![token]);
            changes.push(if removes {
                Change { slot, removed: change.items, ..Change::default() }
            } else {
                Change { adds: true, ..change }
            });
        }
        if (says_no_more || removes) && !names_choice { String::new() } else { rest }
    }

    /// The choice slot whose options the clause is about.
    fn choice_slot(&self, clause: &str, open: &[usize], is_strict: bool) -> Option<usize> {
        let others = (0..self.form.slots.len()).filter(|_| {
            !is_strict && open.iter().all(|&slot| self.form.slots[slot].r#type != SlotType::Slug)
        });
        open.iter()
            .copied()
            .chain(others)
            .filter(|&slot| self.form.slots[slot].r#type == SlotType::Choice)
            .find(|&slot| {
                let mentions = self.mentions(slot, clause);
                let is_asked = open.contains(&slot);
                (mentions.names_option() || (mentions.all && is_asked))
                    && (!is_strict || !mentions.says_more)
                    && (is_asked || !self.is_incidental(slot, clause))
            })
    }

    /// Whether an option's word is only a noun in a longer thought, as in "to watch the web".
    fn is_incidental(&self, slot: usize, clause: &str) -> bool {
        let all = words(clause);
        let is_option =
            |at: &usize| self.mentions(slot, &clause[all[*at].span.clone()]).names_option();
        let is_introduced = |at: usize| {
            at == 0
                || self
                    .phrases
                    .opens(
                        &all[at - 1..at],
                        &[
                            Phrase::Glue,
                            Phrase::And,
                            Phrase::Add,
                            Phrase::Remove,
                            Phrase::Negation,
                            Phrase::Change,
                            Phrase::But,
                        ],
                    )
                    .is_some()
        };
        self.mentions(slot, clause).says_more
            && !(0..all.len()).filter(is_option).any(is_introduced)
    }

    /// Fills the open slots in order, where their types make the split clear. Returns whether all the text found a place.
    pub(super) fn take_plain(
        &self,
        lines: &[String],
        open: &[usize],
        changes: &mut Vec<Change>,
    ) -> bool {
        if let [only] = *open {
            changes.push(self.accept(only, self.without_opener(only, &lines.join("\n"))));
            return true;
        }
        let mut parts: Vec<&str> = if let [line] = lines {
            clauses(line)
        } else {
            lines.iter().map(String::as_str).collect()
        };
        let one_each = parts.len() == open.len()
            && (lines.len() > 1 || open.iter().all(|&slot| !self.form.slots[slot].list));
        let mut free = Vec::new();
        let mut slots = open.to_vec();
        // A number or a yes shows what it is wherever it stands, so those go first.
        slots.sort_by_key(|&slot| {
            !matches!(self.form.slots[slot].r#type, SlotType::Number | SlotType::Boolean)
        });
        for slot in slots {
            match parts
                .iter()
                .position(|part| self.is_shaped_like(slot, bare(part), parts.len() > 1))
            {
                _ if self.form.slots[slot].is_free_text() => free.push(slot),
                // A name can't be told from other words, so it only counts in its turn.
                Some(at) if at == free.len() || self.form.slots[slot].r#type != SlotType::Slug => {
                    changes
                        .push(self.accept(slot, self.without_opener(slot, bare(parts.remove(at)))));
                }
                // A few words could be a name as well as a description.
                _ if self.form.slots[slot].r#type == SlotType::Slug
                    && parts.len() == 1
                    && self.could_be_name(parts[0]) =>
                {
                    return false;
                }
                _ => {}
            }
        }
        match free[..] {
            _ if parts.is_empty() => {}
            [only] => changes.push(
                self.accept(only, bare(&parts.join(if lines.len() > 1 { "\n" } else { "" }))),
            ),
            _ if one_each && parts.len() == free.len() => changes
                .extend(free.iter().zip(&parts).map(|(slot, part)| self.accept(*slot, bare(part)))),
            _ => return false,
        }
        true
    }

    fn is_shaped_like(&self, slot: usize, part: &str, is_one_of_several: bool) -> bool {
        let part = self.without_opener(slot, part);
        let count = part.split_whitespace().count();
        match self.form.slots[slot].r#type {
            SlotType::Slug => count == 1 || (is_one_of_several && self.could_be_name(part)),
            SlotType::Number => count <= 2 && self.item(slot, part).is_ok(),
            SlotType::Choice => false,
            _ => self.item(slot, part).is_ok(),
        }
    }

    fn could_be_name(&self, text: &str) -> bool {
        text.split_whitespace().count() < SLUG_WORDS
            && self.phrases.opens(&words(text), &[Phrase::Glue]).is_none()
    }

    /// "Let's go with atlas" is "atlas". A description keeps all its words.
    fn without_opener<'t>(&self, slot: usize, text: &'t str) -> &'t str {
        let (slot, all) = (&self.form.slots[slot], words(text));
        let rest = self.phrases.skip(&all, &[Phrase::Opener]);
        let start = rest
            .first()
            .map_or(0, |word| text[..word.span.start].rfind(' ').map_or(0, |space| space + 1));
        if slot.is_free_text() && !slot.list { text } else { &text[start..] }
    }
}
