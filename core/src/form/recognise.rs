//! The second pass: values that their spelling gives away, such as an id or an option.

use super::clause::{bare, clauses};
use super::vocabulary::unaccented_words;
use super::{Change, Reader, SlotType};
use crate::text::{Phrase, Word, words};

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
const BEFORE_AN_OPTION: &[Phrase] = &[
    Phrase::Glue,
    Phrase::And,
    Phrase::But,
    Phrase::Add,
    Phrase::Remove,
    Phrase::Negation,
    Phrase::Change,
];
const AROUND_A_TOKEN: &[char] = &[' ', ',', ';', '.', '!', '(', ')', '"', '\'', '`', '<', '>'];

/// One pass over one message.
struct Pass<'a> {
    reader: &'a Reader<'a>,
    open: &'a [usize],
    /// Free text can hold anything, so while some is asked for, a clause must be nothing but the value.
    is_strict: bool,
    changes: &'a mut Vec<Change>,
    /// For each slot, the clauses that are about its options.
    said: Vec<Vec<String>>,
}

impl Reader<'_> {
    /// Takes out the clauses that can only be meant for one slot, and returns the lines that are left.
    pub(super) fn take_recognisable<'t>(
        &self,
        lines: impl Iterator<Item = &'t str>,
        open: &[usize],
        changes: &mut Vec<Change>,
    ) -> Vec<String> {
        let is_strict = open.iter().any(|&slot| self.slot(slot).is_free_text());
        let said = vec![Vec::new(); self.form.slots.len()];
        let mut pass = Pass { reader: self, open, is_strict, changes, said };
        let mut left: Vec<_> =
            lines.map(|line| pass.take_line(line)).filter(|line| !line.is_empty()).collect();
        pass.make_choices(&mut left);
        left
    }
}

impl Pass<'_> {
    fn take_line(&mut self, line: &str) -> String {
        let left: String =
            clauses(line).into_iter().map(|clause| self.take_clause(clause)).collect();
        bare(&left).to_owned()
    }

    fn take_clause(&mut self, clause: &str) -> String {
        if !self.is_strict
            && let Some(edit) = self.reader.edit(bare(clause))
        {
            self.changes.push(edit);
            return String::new();
        }
        let rest = self.take_patterns(clause);
        let Some(slot) = self.choice_slot(&rest) else { return rest };
        self.take_number_beside(slot, &rest);
        self.said[slot].push(bare(&rest).to_owned());
        String::new()
    }

    fn make_choices(self, left: &mut Vec<String>) {
        for (slot, mut said) in
            self.said.into_iter().enumerate().filter(|(_, said)| !said.is_empty())
        {
            // With only this choice open, whatever else was said is a wrong option or talk about it.
            let is_sole = self.open == [slot];
            if is_sole {
                said.append(left);
            }
            let mut change = self.reader.choose(slot, &said.join(", "));
            change.fault.take_if(|_| !is_sole);
            if !change.is_empty() {
                self.changes.push(change);
            }
        }
    }

    /// "12 people in York" answers two questions in one clause.
    fn take_number_beside(&mut self, choice: usize, clause: &str) {
        let reader = self.reader;
        let has_digits = |option: &String| option.contains(|c: char| c.is_ascii_digit());
        let numbers: Vec<_> = self
            .open
            .iter()
            .filter(|&&slot| reader.slot(slot).r#type == SlotType::Number)
            .collect();
        if let [&slot] = numbers[..]
            && !reader.slot(choice).options.iter().any(has_digits)
            && let Ok(number) = reader.item(slot, clause)
        {
            self.changes.push(Change { items: vec![number], ..Change::to(slot) });
        }
    }

    /// Fills the slots whose pattern a whole token matches, and returns what is left of the clause.
    fn take_patterns(&mut self, clause: &str) -> String {
        let (reader, phrases) = (self.reader, self.reader.phrases);
        let (found, rest) = self.split_tokens(clause);
        if found.is_empty() {
            return rest;
        }
        let talk = self.without_labels(&rest, &found);
        let says_more = !phrases.skip(&talk, AROUND_A_VALUE).is_empty();
        if self.is_strict && says_more {
            return clause.to_owned();
        }
        let removes = phrases.contains(&talk, &[Phrase::Remove, Phrase::Negation]);
        for (slot, token) in found {
            let change = reader.accept_each(slot, &[token]);
            self.changes.push(if removes { change.removing() } else { change.adding() });
        }
        // "My slack id is …" is about the id alone, but "slack U123…" also answers an open choice.
        let answers_choice =
            self.open.iter().any(|&slot| reader.mentions(slot, &rest).names_option());
        if answers_choice || (says_more && !removes) { rest } else { String::new() }
    }

    /// The tokens that match a pattern, each with its slot, and the rest of the clause.
    fn split_tokens<'t>(&self, clause: &'t str) -> (Vec<(usize, &'t str)>, String) {
        let (mut found, mut rest) = (Vec::new(), String::new());
        for written in clause.split_inclusive(' ') {
            let token = written.trim_matches(AROUND_A_TOKEN);
            match self.pattern_slot(token) {
                Some(slot) => found.push((slot, token)),
                None => rest.push_str(written),
            }
        }
        (found, rest)
    }

    fn pattern_slot(&self, token: &str) -> Option<usize> {
        // A pattern that plain words match can't tell its values from the talk around them.
        let is_word = token.chars().all(char::is_alphabetic);
        let is_answer =
            self.reader.any_is(self.open, SlotType::Number) && token.parse::<f64>().is_ok();
        if is_word || is_answer {
            return None;
        }
        let mut slots = self.open.iter().copied().chain(self.reader.slots());
        slots.find(|&slot| self.reader.pattern(slot).is_some_and(|pattern| pattern.is_match(token)))
    }

    fn without_labels(&self, text: &str, found: &[(usize, &str)]) -> Vec<Word> {
        let mut talk = words(text);
        for slot in self.reader.slots().filter(|slot| found.iter().any(|(it, _)| it == slot)) {
            talk.retain(|word| !self.reader.vocabulary[slot].is_in_label(word));
        }
        talk
    }

    /// The choice slot whose options the clause is about.
    fn choice_slot(&self, clause: &str) -> Option<usize> {
        let reader = self.reader;
        // An option's word could as well be the name or the text that is asked for.
        let takes_unasked = !self.is_strict && !reader.any_is(self.open, SlotType::Slug);
        let slots = self.open.iter().copied().chain(reader.slots().filter(|_| takes_unasked));
        slots.filter(|&slot| reader.slot(slot).r#type == SlotType::Choice).find(|&slot| {
            let mentions = reader.mentions(slot, clause);
            match self.open.contains(&slot) {
                true => {
                    (mentions.names_option() || mentions.all)
                        && !(self.is_strict && mentions.says_more)
                }
                false => {
                    mentions.names_option()
                        && (!mentions.says_more || self.introduces_option(slot, clause))
                }
            }
        })
    }

    /// Whether an option is put forward ("on slack"), and is not just a noun ("to watch the web").
    fn introduces_option(&self, slot: usize, clause: &str) -> bool {
        let all = unaccented_words(clause);
        (0..all.len())
            .filter(|&at| self.reader.vocabulary[slot].option_at(&all[at..]).is_some())
            .any(|at| at == 0 || self.reader.phrases.has(&all[at - 1], BEFORE_AN_OPTION))
    }
}
