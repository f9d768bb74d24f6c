//! Puts the open questions to the person who is there, and lets them go back to earlier ones.

use std::ops::ControlFlow::Continue;

use clarigate::{Answer, Event, EventKind, Question, Step};

use super::{Conversation, Next};
use crate::output::{self, PLAIN, paragraph};
use crate::person::{self, Reply};

/// The questions that this run has put, in order.
#[derive(Default)]
pub(super) struct Trail {
    asked: Vec<Question>,
    /// The index of the question that the person has gone back to.
    revisited: Option<usize>,
    /// The id of the question that the latest reply was about.
    replied_to: Option<String>,
}

impl Trail {
    fn note(&mut self, questions: &[Question]) {
        self.asked.retain(|old| questions.iter().all(|new| new.id != old.id));
        self.asked.extend_from_slice(questions);
    }

    fn revisited(&self) -> Option<Question> {
        self.revisited.map(|index| self.asked[index].clone())
    }

    fn go_back(&mut self, open: &[Question]) {
        let before = &self.asked[..self.revisited.unwrap_or(self.asked.len())];
        match before.iter().rposition(|old| open.iter().all(|it| it.id != old.id)) {
            Some(index) => self.revisited = Some(index),
            None => output::warn("This run has asked nothing before this."),
        }
    }
}

impl Conversation<'_> {
    /// Asks the first open question of `clarify` or `whys`, unless the person has gone back.
    pub(super) fn ask_question(&mut self, step: &Step, first: &Question) -> Next {
        if !std::mem::replace(&mut self.has_shown_ways_out, true) {
            person::show_ways_out();
        }
        let (question, place) = match (self.trail.revisited(), step.questions.len()) {
            (Some(question), _) => (question, "an earlier question".to_owned()),
            (None, open) => {
                self.trail.note(std::slice::from_ref(first));
                let left = format!("{open} questions left");
                (first.clone(), if open == 1 { "last question".to_owned() } else { left })
            }
        };
        let reply = match self.trail.replied_to.replace(question.id.clone()) {
            Some(id) if id == question.id => self.person.ask_again(&question)?,
            _ => self.person.ask(&question, &place)?,
        };
        let event = match reply {
            Reply::Gone(exit) => return self.leave(step, "resume", exit),
            Reply::Back => return self.go_back(step),
            Reply::Skip => EventKind::Skip {}.into(),
            Reply::Cancel => EventKind::Cancel {}.into(),
            Reply::Picked(labels) => answer(&question, Answer::Many(labels)),
            Reply::Typed(text) => {
                let mut event = Event::message(text);
                event.about = Some(question.id.clone());
                event
            }
        };
        let next = self.hear(event)?;
        if next.outcome.is_none() {
            self.show_earlier_answers(step, &next);
        }
        // An acknowledgement or an explanation leaves the person at the same question.
        if next.effect.is_none() || next.counts.rounds != step.counts.rounds {
            self.trail.revisited = None;
        }
        Ok(Continue(next))
    }

    /// Says what became of each answer that a reply has corrected or gone back to.
    fn show_earlier_answers(&self, before: &Step, after: &Step) {
        for (index, Question { id, text, .. }) in self.trail.asked.iter().enumerate() {
            let Some((old, new)) = before.values.get(id).zip(after.values.get(id)) else {
                continue;
            };
            let lead = match old == new {
                false => "Changed: ",
                true if self.trail.revisited == Some(index) => "Kept: ",
                true => continue,
            };
            let answer = output::one_line(new.as_str().unwrap_or_default());
            output::say(paragraph(lead, &format!("{text} \"{answer}\""), PLAIN));
        }
    }

    /// A form asks for a group of slots at once, or for approval. `back` goes one slot at a time.
    pub(super) fn ask_for_slots(&mut self, step: &Step) -> Next {
        let revisited = self.trail.revisited();
        if revisited.is_none() {
            self.trail.note(&step.questions);
        }
        let slots = revisited.as_ref().map_or(&step.questions[..], std::slice::from_ref);
        slots.iter().for_each(person::show_in_short);
        let options: Vec<_> = slots.iter().flat_map(|slot| slot.options.clone()).collect();
        let text =
            match self.person.line("Reply in your own words, or say back or cancel", &options)? {
                Reply::Typed(text) => text,
                Reply::Gone(exit) => return self.leave(step, "resume", exit),
                Reply::Back => return self.go_back(step),
                _ => return Ok(Continue(step.clone())),
            };
        let mut event = Event::message(&text);
        // A yes is for the summary on this screen, even if another terminal has changed the values.
        event.in_reply_to.clone_from(&step.reply_to);
        if let Some(slot) = revisited
            && !self.is_cancelled_by(&event)?
        {
            event = answer(&slot, text.into());
        }
        self.trail.revisited = None;
        self.hear(event).map(Continue)
    }

    fn go_back(&mut self, step: &Step) -> Next {
        self.trail.go_back(&step.questions);
        Ok(Continue(step.clone()))
    }
}

fn answer(question: &Question, answer: Answer) -> Event {
    Event::answers([(question.id.clone(), answer)].into())
}
