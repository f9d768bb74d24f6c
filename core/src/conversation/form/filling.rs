//! From a person's words to the next question or the summary.

use super::{Filling, MessageResult, wording};
use crate::conversation::{
    Action, EffectKind, OutcomeType, Phase, Status, Turn, state::Transcript,
};
use crate::form::{self, Aside, Change, SlotReader};
use crate::text::{self, Phrase};
use crate::types::{Answer, Answers};

impl Filling {
    pub(super) fn reader<'a>(&'a self, turn: &Turn<'a>) -> SlotReader<'a> {
        SlotReader::new(&turn.engine.config, turn.engine.listener(), &self.form, &self.draft.values)
    }

    /// The indices of the open slots.
    pub(super) fn asked(&self) -> Vec<usize> {
        let slots = &self.form.slots;
        (0..slots.len()).filter(|&index| self.open.contains(&slots[index].name)).collect()
    }

    pub(super) fn read_message(
        &mut self,
        turn: &mut Turn,
        message: String,
        mut progress: MessageResult,
    ) {
        // "That's all", after part of a list was refused, keeps the valid part.
        if self.draft.has_doubts() && turn.engine.listener().means(&message, Phrase::No) {
            progress.changed.extend(self.draft.settle());
            if !progress.changed.is_empty() {
                return self.go_on(turn, progress);
            }
        }
        let reading = self.reader(turn).read(&message, &self.asked());
        progress.aside = reading.aside;
        self.apply(reading.changes, &mut progress);
        if self.use_model && reading.has_prose {
            let prompt = self.reader(turn).prompt(&message);
            self.pending = Some(MessageResult { message, ..progress });
            turn.call_model(None, Phase::Refining, prompt);
        } else {
            self.go_on(turn, progress);
        }
    }

    pub(super) fn read_answers(
        &self,
        turn: &Turn,
        answers: &Answers,
    ) -> Result<Vec<Change>, String> {
        let reader = self.reader(turn);
        let change = |(name, answer): (&String, &Answer)| {
            let slot = self.form.slots.iter().position(|slot| slot.name == *name);
            let slot =
                slot.ok_or_else(|| format!("no slot has the name `{}`", text::shorten(name, 40)))?;
            Ok(match answer {
                Answer::One(text) => reader.accept(slot, text),
                Answer::Many(items) => {
                    reader.accept_each(slot, &items.iter().map(String::as_str).collect::<Vec<_>>())
                }
            })
        };
        answers.iter().map(change).collect()
    }

    /// The one place where values change, and so where approval is voided.
    pub(super) fn apply(&mut self, changes: Vec<Change>, progress: &mut MessageResult) {
        for change in changes {
            let slot = &self.form.slots[change.slot];
            if let Some(fault) = &change.fault {
                note(&mut progress.faults, fault);
            }
            if self.draft.apply(slot, change) {
                note(&mut progress.changed, &slot.name);
                self.approvable.clear();
            }
        }
    }

    /// Goes on with what a model added to the pending message, if anything.
    pub(super) fn resume_with(&mut self, turn: &mut Turn, mut proposals: Vec<Change>) {
        let mut progress = self.pending.take().unwrap_or_default();
        // What the rules have read stands.
        proposals.retain(|change| !progress.changed.contains(&self.form.slots[change.slot].name));
        let had_doubts = self.draft.has_doubts();
        self.apply(proposals, &mut progress);
        if had_doubts && !self.draft.has_doubts() {
            progress.faults.clear();
        }
        self.go_on(turn, progress);
    }

    /// Reads the next queued message, or else replies.
    pub(super) fn go_on(&mut self, turn: &mut Turn, progress: MessageResult) {
        if !self.queue.is_empty() {
            // It was written before any later question was asked, so it is no plain answer to one.
            self.open.retain(|name| !progress.changed.contains(name));
            let message = self.queue.remove(0);
            return self.read_message(turn, message, progress);
        }
        let is_stuck = progress.changed.is_empty() && self.turns > 0;
        let fruitless = &mut turn.session.counts.fruitless_replies;
        *fruitless = if is_stuck { fruitless.saturating_add(1) } else { 0 };
        if let Some(aside) = progress.aside.filter(|_| is_stuck && progress.faults.is_empty()) {
            let lines = self.acknowledgement(turn, aside);
            return self.reply(turn, lines, false);
        }
        self.failures = if is_stuck { self.failures.saturating_add(1) } else { 0 };
        if self.failures >= self.form.max_failures {
            return turn.finish(OutcomeType::Unresolved, false);
        }
        self.turns = self.turns.saturating_add(1);
        turn.session.counts.rounds = self.turns;
        self.open = self.draft.next_slots(&self.form, self.turns >= self.form.max_turns);
        self.reply(turn, progress.faults, is_stuck);
    }

    /// What an aside gets before the open questions, or the summary, are shown again.
    fn acknowledgement(&self, turn: &Turn, aside: Aside) -> Vec<String> {
        let config = &turn.engine.config;
        let key = match aside {
            Aside::Hold => "hold",
            Aside::Withdrawal => "maybe_cancel",
            _ if self.open.is_empty() => "not_approved",
            Aside::SmallTalk => "small_talk",
            Aside::Question => {
                let slots = self.asked().into_iter().map(|slot| &self.form.slots[slot]);
                return slots.map(|slot| wording::explanation(config, slot)).collect();
            }
        };
        vec![form::say(config, key, &[&self.form.name])]
    }

    /// Says what was wrong, then asks for what is missing or shows the summary.
    fn reply(&mut self, turn: &mut Turn, mut lines: Vec<String>, is_stuck: bool) {
        let config = &turn.engine.config;
        let say = |key: &str| form::say(config, key, &[&self.form.name]);
        if is_stuck && lines.is_empty() {
            lines.push(say(if self.open.is_empty() { "not_approved" } else { "not_understood" }));
        }
        if self.open.is_empty() {
            lines.push(wording::summary(config, &self.form, &self.draft.values));
            let id =
                turn.issue(Status::Confirming, EffectKind::Confirm { message: lines.join("\n") });
            turn.log(Action::SummaryShown, Some(id));
        } else {
            self.approvable.clear();
            lines.push(say("ask"));
            turn.log(Action::QuestionsGenerated, Some(self.open.join(", ")));
            turn.ask(lines.join("\n"), self.questions());
        }
    }
}

/// Each once, and no more than a form can have slots, however long the message is.
fn note(list: &mut Vec<String>, entry: &String) {
    if list.len() < crate::limits::FORM_SLOTS && !list.contains(entry) {
        list.push(entry.clone());
    }
}
