//! The `form` flow: slots are filled over chat, and nothing is handed over without approval.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | (start), asking | a message or answers | asking for the next group; confirming once all is filled |
//! | (start), asking, confirming | prose that the rules can't place, with `use_model` | calling_model, then as above |
//! | confirming | a yes or `approve`, for a delivered summary of these values, from an approver | `approved` |
//! | confirming | a change | confirming with a new summary, or asking if it is invalid |
//! | asking, confirming | anything else | the same again; `unresolved` after `max_failures` in a row |
//! | asking, confirming | the deadline | `timed_out` |
//! | all but done | cancel | `cancelled`, with every value erased |
//! | all | skip | refused |

use serde_json::{Map, Value};

use super::model::Unusable;
use super::state::Script;
use super::*;
use crate::form::{self, Change, Reader, items_of};
use crate::{
    Answer, Answers, Choice, Config, Form, Importance, Question, QuestionType, Slot, SlotType, text,
};

stored! {
    pub(super) struct Filling {
        form: Form,
        use_model: bool,
        values: Map<String, Value>,
        /// The slots that were last asked for.
        open: Vec<String>,
        doubted: Vec<Doubt>,
        turns: u32,
        failures: u32,
        /// The delivered summaries of the current values. Only these can be approved.
        approvable: Vec<String>,
        /// What the rules made of the message that a model is reading now.
        pending: Option<Progress>,
        queue: Vec<String>,
    }

    /// A slot to ask for again though it may hold something, because what was last given for it was invalid.
    struct Doubt {
        slot: String,
        /// Part of a list was valid, and the next answer adds to that.
        is_partial: bool,
    }

    #[derive(Default)]
    struct Progress {
        message: String,
        changed: Vec<String>,
        faults: Vec<String>,
    }
}

impl Filling {
    pub fn start(turn: &mut Turn, form: Form, opening: Opening) -> Result<Self> {
        form::check(&form)?;
        let message = text::clean(
            &[opening.request.title.as_deref().unwrap_or_default(), &opening.request.text]
                .join("\n"),
        );
        limits::check("the message", message.len(), limits::FORM_MESSAGE_BYTES)?;
        let values = form
            .slots
            .iter()
            .filter_map(|slot| Some((slot.name.clone(), slot.default.clone()?)))
            .collect();
        let (open, doubted, approvable, queue) = Default::default();
        let mut flow = Self {
            form,
            use_model: opening.use_model,
            values,
            open,
            doubted,
            turns: 0,
            failures: 0,
            approvable,
            pending: None,
            queue,
        };
        let known = flow
            .read_answers(turn, &opening.answers)
            .map_err(|cause| Error::new(ErrorKind::InvalidArgument, format!("answers: {cause}")))?;
        let mut progress = Progress::default();
        flow.apply(known, &mut progress);
        flow.take_message(turn, message, progress);
        Ok(flow)
    }

    fn reader<'a>(&'a self, turn: &Turn<'a>) -> Reader<'a> {
        Reader::new(turn.gate, &self.form, &self.values)
    }

    fn open_slots(&self) -> impl Iterator<Item = (usize, &Slot)> {
        self.form.slots.iter().enumerate().filter(|(_, slot)| self.open.contains(&slot.name))
    }

    fn take_message(&mut self, turn: &mut Turn, message: String, mut progress: Progress) {
        let open: Vec<_> = self.open_slots().map(|(index, _)| index).collect();
        // "That's all", after part of a list was refused, keeps the valid part.
        if !self.doubted.is_empty() && turn.gate.listener().means(&message, text::Phrase::No) {
            let kept = self.doubted.extract_if(.., |doubt| self.values.contains_key(&doubt.slot));
            progress.changed.extend(kept.map(|doubt| doubt.slot));
            if !progress.changed.is_empty() {
                return self.go_on(turn, progress);
            }
        }
        let reading = self.reader(turn).read(&message, &open);
        self.apply(reading.changes, &mut progress);
        if self.use_model && reading.has_prose {
            let prompt = self.reader(turn).prompt(turn.gate, &message);
            self.pending = Some(Progress { message, ..progress });
            turn.call_model(None, Phase::Refining, prompt);
        } else {
            self.go_on(turn, progress);
        }
    }

    fn read_answers(&self, turn: &Turn, answers: &Answers) -> Result<Vec<Change>, String> {
        let reader = self.reader(turn);
        let change = |(name, answer): (&String, &Answer)| {
            let slot = self.form.slots.iter().position(|slot| slot.name == *name);
            let slot =
                slot.ok_or_else(|| format!("no slot has the name `{}`", text::shorten(name, 40)))?;
            Ok(match answer {
                Answer::One(text) => reader.accept(slot, text),
                Answer::Many(items) => {
                    reader.accept_each(slot, items.iter().map(String::as_str).collect())
                }
            })
        };
        answers.iter().map(change).collect()
    }

    fn apply(&mut self, changes: Vec<Change>, progress: &mut Progress) {
        for mut change in changes {
            let slot = &self.form.slots[change.slot];
            let doubt = self.doubted.extract_if(.., |doubt| doubt.slot == slot.name).next();
            change.adds |= doubt.as_ref().is_some_and(|doubt| doubt.is_partial);
            let value = change.apply(slot, self.values.get(&slot.name)).or(slot.default.clone());
            if value.as_ref() != self.values.get(&slot.name)
                || (doubt.is_some() && change.fault.is_none())
            {
                progress.changed.push(slot.name.clone());
                self.approvable.clear();
            }
            match value {
                Some(value) => self.values.insert(slot.name.clone(), value),
                None => self.values.shift_remove(&slot.name),
            };
            if let Some(fault) = change.fault {
                progress.faults.push(fault);
                let is_partial = slot.list && (change.adds || !change.items.is_empty());
                self.doubted.extend(
                    (!slot.optional).then(|| Doubt { slot: slot.name.clone(), is_partial }),
                );
            }
        }
    }

    /// Asks for what is missing, or shows the summary.
    fn go_on(&mut self, turn: &mut Turn, progress: Progress) {
        if !self.queue.is_empty() {
            // It was written before any later question was asked, so it is no plain answer to one.
            self.open.retain(|name| !progress.changed.contains(name));
            let message = self.queue.remove(0);
            return self.take_message(turn, message, progress);
        }
        let is_stuck = progress.changed.is_empty() && self.turns > 0;
        self.failures = if is_stuck { self.failures.saturating_add(1) } else { 0 };
        if self.failures >= self.form.max_failures {
            return turn.finish(OutcomeType::Unresolved, false);
        }
        self.turns = self.turns.saturating_add(1);
        turn.session.counts.rounds = self.turns;
        let say = |key: &str| form::say(&turn.gate.config, key, &[&self.form.name]);
        self.open = self.next_slots();
        let mut lines = progress.faults;
        if is_stuck && lines.is_empty() {
            lines.push(say(if self.open.is_empty() { "not_approved" } else { "not_understood" }));
        }
        if self.open.is_empty() {
            let shown = self.form.slots.iter().filter_map(|slot| {
                Some(format!(
                    "- {}: {}",
                    slot.label(),
                    show(&turn.gate.config, self.values.get(&slot.name)?)
                ))
            });
            lines.extend([say("summary")].into_iter().chain(shown).chain([say("confirm")]));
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

    /// The lowest group that lacks a value, with whatever was refused; all that is missing once the turns are used up.
    fn next_slots(&self) -> Vec<String> {
        let is_doubted = |slot: &Slot| self.doubted.iter().any(|doubt| doubt.slot == slot.name);
        let missing = || {
            self.form.slots.iter().filter(|slot| {
                is_doubted(slot) || !(slot.optional || self.values.contains_key(&slot.name))
            })
        };
        let group = |slot: &Slot| slot.group.unwrap_or(u32::MAX);
        let first = missing().map(group).min();
        let is_due = |slot: &&Slot| {
            self.turns >= self.form.max_turns || Some(group(slot)) == first || is_doubted(slot)
        };
        missing().filter(is_due).map(|slot| slot.name.clone()).collect()
    }

    /// Notes that the host has reported the open summary as delivered.
    fn note_delivery(&mut self, turn: &Turn) {
        let id = turn.session.last_effect_id(turn.id);
        if turn.session.status == Status::Confirming
            && turn.session.effect.is_none()
            && !self.approvable.contains(&id)
        {
            self.approvable.push(id);
        }
    }

    fn approve(&mut self, turn: &mut Turn, summary: Option<String>) -> Verdict {
        let is_listed =
            turn.actor.as_ref().is_some_and(|actor| self.form.approvers.contains(actor));
        // A yes that names no summary can only mean the latest.
        let summary = summary.unwrap_or_else(|| turn.session.last_effect_id(turn.id));
        if turn.actor != turn.session.requester && !is_listed {
            Verdict::refused(
                "only the person who started the form, or a listed approver, can approve it",
            )
        } else if turn.session.status != Status::Confirming || !self.approvable.contains(&summary) {
            Verdict::stale("that is not a delivered summary of the current values")
        } else {
            turn.log(Action::Approved, Some(summary));
            turn.finish(OutcomeType::Approved, true);
            Verdict::Applied
        }
    }

    fn cancel(&mut self, turn: &mut Turn) {
        (self.values, self.pending, self.queue) = Default::default();
        turn.cancel();
    }

    /// Goes on with what a model added to the pending message, if anything.
    fn resume_with(&mut self, turn: &mut Turn, mut proposals: Vec<Change>) {
        let mut progress = self.pending.take().unwrap_or_default();
        // What the rules have read stands.
        proposals.retain(|change| !progress.changed.contains(&self.form.slots[change.slot].name));
        let had_doubts = !self.doubted.is_empty();
        self.apply(proposals, &mut progress);
        if had_doubts && self.doubted.is_empty() {
            progress.faults.clear();
        }
        self.go_on(turn, progress);
    }
}

impl Script for Filling {
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Verdict {
        // An event that is turned away must leave no trace, not even the note of a delivery.
        let mut next = self.clone();
        next.note_delivery(turn);
        let verdict = next.take_event(turn, event);
        if matches!(verdict, Verdict::Applied) {
            *self = next;
        }
        verdict
    }

    fn expire(&mut self, turn: &mut Turn) {
        turn.finish(OutcomeType::TimedOut, false);
    }

    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable> {
        let message = self.pending.as_ref().map_or("", |pending| &pending.message);
        let is_whole = reply.stop.is_none_or(|stop| stop == StopReason::Complete);
        let proposals = self.reader(turn).proposals(&reply.reply, message).filter(|_| is_whole);
        turn.log(if proposals.is_some() { Action::ModelReplied } else { Action::Error }, None);
        self.resume_with(turn, proposals.unwrap_or_default());
        Ok(())
    }

    /// A model is only a help here: the person is simply asked.
    fn do_without_model(&mut self, turn: &mut Turn, _: Unusable) {
        self.resume_with(turn, Vec::new());
    }

    /// The opening message is not kept, since it may hold values that a cancel must erase.
    fn subject(&self) -> (Option<&str>, &str) {
        (Some(&self.form.name), "")
    }

    fn questions(&self) -> Vec<Question> {
        self.open_slots().map(|(_, slot)| question(slot)).collect()
    }

    fn values(&self) -> Map<String, Value> {
        self.form
            .slots
            .iter()
            .filter_map(|slot| Some((slot.name.clone(), self.values.get(&slot.name)?.clone())))
            .collect()
    }

    fn fill(&self, outcome: &mut Outcome) {
        outcome.values = (outcome.r#type == OutcomeType::Approved).then(|| self.values());
    }
}

impl Filling {
    fn take_event(&mut self, turn: &mut Turn, event: Event) -> Verdict {
        let status = turn.session.status;
        match event.kind {
            _ if status == Status::Done => return Verdict::stale("the conversation has ended"),
            EventKind::Cancel {} => self.cancel(turn),
            EventKind::Skip {} => {
                return Verdict::refused("a form can't be skipped: answer, or cancel");
            }
            EventKind::Approve {} if event.in_reply_to.is_none() => {
                return Verdict::refused("`in_reply_to` must name the summary that is approved");
            }
            EventKind::Approve {} => return self.approve(turn, event.in_reply_to),
            EventKind::Message { text } => {
                if let Err(error) =
                    limits::check("the message", text.len(), limits::FORM_MESSAGE_BYTES)
                {
                    return Verdict::refused(error.message());
                }
                let reader = self.reader(turn);
                if reader.cancels(&text) {
                    self.cancel(turn);
                } else if status == Status::Confirming && reader.approves(&text) {
                    return self.approve(turn, event.in_reply_to);
                } else if self.pending.is_some() {
                    turn.log(Action::MessageQueued, None);
                    self.queue.push(text::clean(&text));
                } else {
                    turn.log(Action::AnswersSubmitted, None);
                    self.take_message(turn, text::clean(&text), Progress::default());
                }
            }
            EventKind::Answers { answers } => match self.read_answers(turn, &answers) {
                Err(cause) => return Verdict::Refused(cause),
                Ok(changes) => {
                    turn.log(Action::AnswersSubmitted, None);
                    let mut progress = self.pending.take();
                    let is_reading = progress.is_some();
                    self.apply(changes, progress.get_or_insert_default());
                    match is_reading {
                        true => self.pending = progress,
                        false => self.go_on(turn, progress.unwrap_or_default()),
                    }
                }
            },
            _ => return Verdict::out_of_turn(status),
        }
        Verdict::Applied
    }
}

fn question(slot: &Slot) -> Question {
    let option = |label: &String| Choice {
        label: label.clone(),
        description: String::new(),
        recommended: false,
    };
    let r#type = match (slot.r#type, slot.list) {
        (SlotType::Choice, true) => QuestionType::Checkbox,
        (SlotType::Choice, false) => QuestionType::Radio,
        _ => QuestionType::Text,
    };
    Question {
        header: slot.label(),
        importance: Importance::Required,
        r#type,
        options: slot.options.iter().map(option).collect(),
        allow_other: slot.r#type != SlotType::Choice,
        ..Question::new(
            &slot.name,
            slot.ask.clone().unwrap_or_else(|| format!("{}?", slot.label())),
        )
    }
}

fn show(config: &Config, value: &Value) -> String {
    let item = |item: &Value| match item {
        Value::String(text) if value.is_array() && text.contains(',') => format!("\"{text}\""),
        Value::String(text) => text.clone(),
        Value::Bool(is) => form::say(config, if *is { "yes" } else { "no" }, &[]),
        number => number.to_string(),
    };
    items_of(value).iter().map(item).collect::<Vec<_>>().join(", ")
}
