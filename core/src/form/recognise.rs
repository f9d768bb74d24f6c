//! The second pass: values that their spelling gives away, such as an id or an option.

use super::clause::{bare, clauses, word_count};
use super::{Change, SlotReader, SlotType, items_of};
use crate::text::{Phrase, words};

/// A number, an option and their talk take no more words than this.
const SHORT_CLAUSE_WORDS: usize = 14;
const AROUND_A_TOKEN: &[char] = &[' ', ',', ';', '.', '!', '(', ')', '"', '\'', '`', '<', '>'];

/// One pass over one message.
struct Pass<'a> {
    reader: &'a SlotReader<'a>,
    open: &'a [usize],
    /// Free text can hold anything, so while some is asked for, a clause must be nothing but the value.
    is_strict: bool,
    changes: &'a mut Vec<Change>,
    /// For each slot, the clauses that are about its options.
    said: Vec<Vec<String>>,
}

impl SlotReader<'_> {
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

    /// The slot whose pattern the token matches, an open one first.
    pub(super) fn pattern_slot(&self, token: &str, open: &[usize]) -> Option<usize> {
        // A pattern that plain words match can't tell its values from the talk around them.
        let is_word = token.chars().all(char::is_alphabetic);
        let is_answer = self.any_is(open, SlotType::Number) && token.parse::<f64>().is_ok();
        if is_word || is_answer {
            return None;
        }
        let mut slots = open.iter().copied().chain(self.slots());
        slots.find(|&slot| self.pattern(slot).is_some_and(|pattern| pattern.is_match(token)))
    }

    fn is_filled(&self) -> bool {
        self.form.slots.iter().all(|slot| slot.optional || self.values.contains_key(&slot.name))
    }
}

impl Pass<'_> {
    fn take_line(&mut self, line: &str) -> String {
        let parts = clauses(line);
        if !self.is_strict {
            if self.reader.has_reservation(line) {
                return line.to_owned();
            }
            // "Orion, not atlas" is one correction in two clauses.
            let contrasts =
                |part: &str| self.reader.phrases.leads(&words(part), &[Phrase::Contrast]);
            if matches!(parts[..], [_, old] if contrasts(old)) && self.take_edit(line) {
                return String::new();
            }
        }
        let left: String = parts
            .into_iter()
            .flat_map(|part| part.split_inclusive('('))
            .map(|clause| self.take_clause(clause))
            .collect();
        bare(&left).to_owned()
    }

    fn take_edit(&mut self, clause: &str) -> bool {
        let edit = self.reader.edit(bare(clause));
        // A slot that is asked for is answered, not corrected.
        let is_answer = |edit: &Change| {
            self.open.contains(&edit.slot)
                && (self.open.len() == 1 || self.reader.slot(edit.slot).r#type == SlotType::Number)
                && !self.reader.slot(edit.slot).takes_any_word()
        };
        let edit = edit.filter(|edit| !is_answer(edit));
        let is_edit = edit.is_some();
        self.changes.extend(edit);
        is_edit
    }

    fn take_clause(&mut self, clause: &str) -> String {
        if !self.is_strict && self.take_edit(clause) {
            return String::new();
        }
        let rest = self.take_patterns(clause);
        let (number, rest) = self.split_number(&rest);
        let Some(slot) = self.choice_slot(&rest) else { return rest };
        self.changes.extend(number);
        // The only open choice gets all that is left, in its order.
        if self.open == [slot] {
            return rest;
        }
        self.said[slot].push(bare(&rest).to_owned());
        String::new()
    }

    fn make_choices(self, left: &mut Vec<String>) {
        let reader = self.reader;
        for (slot, said) in self.said.iter().enumerate().filter(|(_, said)| !said.is_empty()) {
            let said = said.join(", ");
            let mut change = Change { fault: None, ..reader.choose(slot, &said) };
            // "Slack is fine" takes nothing out of a list that has it.
            let held = reader.values.get(&reader.slot(slot).name).map_or(&[][..], items_of);
            change.adds |= change.items.iter().all(|item| held.contains(item))
                && !reader.phrases.contains(&words(&said), &[Phrase::Only, Phrase::Change]);
            if !change.is_empty() {
                self.changes.push(change);
            }
        }
        // An option such as "None" or "Go" must not be dropped as a pleasantry.
        if let [slot] = *self.open
            && reader.slot(slot).r#type == SlotType::Choice
            && reader.mentions(slot, &left.join("\n"), true).names_option()
        {
            self.changes.push(reader.choose(slot, &std::mem::take(left).join("\n")));
        }
    }

    /// "12 people in York" answers two questions in one clause. Returns the number, and the rest.
    fn split_number(&self, clause: &str) -> (Option<Change>, String) {
        let reader = self.reader;
        let is_number = |slot: &&usize| reader.slot(**slot).r#type == SlotType::Number;
        let has_digits = |slot: &usize| {
            reader.slot(*slot).options.iter().any(|it| it.contains(|c: char| c.is_ascii_digit()))
        };
        let numbers: Vec<_> = self.open.iter().filter(is_number).collect();
        let split = |slot: usize| {
            let cuts = clause.match_indices(' ').map(|(at, _)| clause.split_at(at));
            let mut orders = cuts.flat_map(|(head, tail)| [(head, tail), (tail, head)]);
            orders.find_map(|(number, rest)| {
                self.choice_slot(rest).filter(|&it| !reader.mentions(it, rest, false).says_more)?;
                let items = vec![reader.item(slot, number).ok()?];
                Some((Some(Change { items, ..Change::to(slot) }), rest.to_owned()))
            })
        };
        match numbers[..] {
            [&slot]
                if self.open.len() > 1
                    && word_count(clause) <= SHORT_CLAUSE_WORDS
                    && !self.open.iter().any(has_digits) =>
            {
                split(slot)
            }
            _ => None,
        }
        .unwrap_or_else(|| (None, clause.to_owned()))
    }

    /// Fills the slots whose pattern a whole token matches, and returns what is left of the clause.
    fn take_patterns(&mut self, clause: &str) -> String {
        let (reader, phrases) = (self.reader, self.reader.phrases);
        // The second address in "use a@b.c since d@e.f bounces" is no value.
        let all = words(clause);
        let reason = (1..all.len()).find(|&at| phrases.leads(&all[at..], &[Phrase::Reason]));
        let (found, rest) =
            self.split_tokens(&clause[..reason.map_or(clause.len(), |at| all[at].span.start)]);
        if found.is_empty() {
            return clause.to_owned();
        }
        let slot = found[0].0;
        let mut talk = words(&rest);
        let removes = phrases.contains(&talk, &[Phrase::Remove, Phrase::Negation]);
        let verbs = [Phrase::Remove, Phrase::Negation, Phrase::Add, Phrase::Apology, Phrase::But];
        talk.retain(|word| !phrases.has(word, &verbs));
        let talk = reader.before_reason(&talk);
        // "3.1.0 to production" and "slack for U123" answer a choice as well.
        let is_choice = |&slot: &usize| {
            let mentions = reader.mentions(slot, &rest, false);
            mentions.names_option() && !mentions.says_more
        };
        let answers_choice = self.open.iter().any(is_choice);
        let before = words(&clause[..clause.find(found[0].1).unwrap_or(0)]);
        // The opening message is about the form, so an id in it is too.
        let is_meant = self.open.contains(&slot) || reader.values.is_empty();
        let is_understood = answers_choice || reader.is_talk(slot, talk);
        if !(is_understood
            || (is_meant && !self.is_strict && reader.leads_up_to_value(clause, &before)))
        {
            return clause.to_owned();
        }
        // "ORD-1 or ORD-2" settles nothing.
        if !reader.slot(slot).list && found.iter().filter(|(it, _)| *it == slot).count() > 1 {
            return clause.to_owned();
        }
        for (slot, token) in found {
            let change = reader.accept_each(slot, &[token]);
            self.changes.push(if removes { change.removing() } else { change.adding() });
        }
        if answers_choice { rest } else { String::new() }
    }

    /// The tokens that match a pattern, each with its slot, and the rest of the clause.
    fn split_tokens<'t>(&self, clause: &'t str) -> (Vec<(usize, &'t str)>, String) {
        let (mut found, mut rest) = (Vec::new(), String::new());
        for written in clause.split_inclusive(' ') {
            let token = written.trim_matches(AROUND_A_TOKEN);
            match self.reader.pattern_slot(token, self.open) {
                Some(slot) => found.push((slot, token)),
                None => rest.push_str(written),
            }
        }
        (found, rest)
    }

    /// The choice slot whose options the clause is about.
    fn choice_slot(&self, clause: &str) -> Option<usize> {
        let reader = self.reader;
        // An option's word could as well be the name or the text that is asked for.
        let takes_unasked = !self.is_strict && !reader.any_is(self.open, SlotType::Slug);
        let slots = self.open.iter().copied().chain(reader.slots().filter(|_| takes_unasked));
        slots.filter(|&slot| reader.slot(slot).r#type == SlotType::Choice).find(|&slot| {
            let is_open = self.open.contains(&slot);
            // Nothing is asked yet at the opening, where "create a bot for slack" fills the choice.
            let is_meant = !self.is_strict
                && (is_open
                    || !reader.values.contains_key(&reader.slot(slot).name)
                        && self.open.is_empty()
                        && !reader.is_filled());
            let mentions = reader.mentions(slot, clause, is_meant);
            let is_named = mentions.names_option() || (is_open && mentions.all);
            // "Switch to the standard" corrects by part of a label.
            let is_part = || {
                !self.is_strict
                    && reader.values.contains_key(&reader.slot(slot).name)
                    && !mentions.has_remark
                    && !reader.is_pleasantry(clause)
                    && !reader.loose_picks(slot, clause, false).is_empty()
            };
            if is_named { is_meant || !mentions.says_more } else { is_part() }
        })
    }
}
