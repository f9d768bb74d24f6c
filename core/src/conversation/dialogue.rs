//! The talk with a person about one request, which `clarify` and `whys` share.

use serde_json::{Map, Value};

use super::state::Talk;
use super::turn::{Turn, Verdict};
use super::{Action, Opening, Status, notice};
use crate::brief::Subject;
use crate::question::{Interview, Progress, Said, Silence};
use crate::{Assessment, Brief, PromptAnswer, PromptInput, Question, Remark};

stored! {
    pub(super) struct Dialogue {
        pub subject: Subject,
        pub interview: Interview,
        max_rounds: u32,
        context: Option<String>,
        /// What came up front or during a model call, and has not met the questions yet.
        queue: Vec<Remark>,
        /// The built-in questions, chosen at the start because they depend on the config and the file list.
        pub built_in: Vec<Question>,
        reasons: Vec<String>,
    }
}

impl Dialogue {
    pub fn new(
        turn: &Turn,
        opening: &Opening,
        assessment: &Assessment,
        mut interview: Interview,
    ) -> Self {
        interview.take_up_late(&turn.gate.listener());
        let mut dialogue = Self {
            subject: Subject::new(&opening.request, assessment),
            built_in: turn.gate.choose_questions(
                &opening.request,
                assessment,
                &interview.answered_ids(),
            ),
            interview,
            max_rounds: turn.gate.config.max_rounds,
            context: opening.context.clone(),
            queue: Vec::new(),
            reasons: assessment.reasons.clone(),
        };
        let up_front = [
            Said::answers(opening.answers.clone()),
            opening.feedback.as_deref().and_then(Said::message),
        ];
        dialogue.queue.extend(
            up_front.iter().flatten().flat_map(|said| said.remarks(opening.requester.as_deref())),
        );
        dialogue
    }

    pub fn has_rounds_left(&self) -> bool {
        self.interview.rounds() < self.max_rounds
    }

    pub fn has_queue(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn queue_has_content(&self, turn: &Turn) -> bool {
        self.queue.iter().any(|remark| turn.gate.listener().has_content(&remark.text))
    }

    pub fn note_guidance(&mut self, turn: &Turn, guidance: Option<String>) {
        let said = guidance.as_deref().and_then(Said::message);
        self.interview
            .notes
            .extend(said.iter().flat_map(|said| said.remarks(turn.actor.as_deref())));
    }

    pub fn has_open(&self) -> bool {
        self.interview.open().next().is_some()
    }

    /// Lets the queued answers and messages meet the questions that there are now.
    pub fn take_queue(&mut self, turn: &Turn) {
        self.interview.take_in(std::mem::take(&mut self.queue), &turn.gate.listener());
    }

    pub fn open_built_in(&mut self) {
        self.interview.add(std::mem::take(&mut self.built_in));
    }

    /// Starts a round with the open questions. The first says what is wrong with the request.
    pub fn ask(&mut self, turn: &mut Turn) {
        let message = match self.interview.rounds() == 0 && !self.reasons.is_empty() {
            true => format!("{} {}", notice::VAGUE, self.reasons.join(" ")),
            false => notice::QUESTIONS.to_owned(),
        };
        self.show(turn, Action::QuestionsGenerated, message, true);
    }

    /// Starts a round for the required questions that got no real answer, if there are any.
    pub fn ask_again(&mut self, turn: &mut Turn) -> bool {
        let asks = self.has_rounds_left() && self.interview.reopen_required();
        if asks {
            self.show(turn, Action::QuestionsGenerated, notice::AGAIN.to_owned(), true);
        }
        asks
    }

    /// Shows the open questions anew within the same round.
    pub fn ask_changed(&mut self, turn: &mut Turn, action: Action) {
        self.show(turn, action, notice::QUESTIONS.to_owned(), false);
    }

    fn show(&mut self, turn: &mut Turn, action: Action, message: String, is_new_round: bool) {
        let questions = self.questions();
        let ids: Vec<_> = questions.iter().map(|question| question.id.as_str()).collect();
        turn.log(action, Some(ids.join(", ")));
        let effect = turn.ask(message, questions);
        self.interview.note_shown(effect, is_new_round);
        turn.session.counts.rounds = self.interview.rounds();
    }

    /// Takes in what a person says, whatever the status. `Ok(true)` means that it ends the round.
    pub fn hear(
        &mut self,
        turn: &mut Turn,
        said: &Said,
        in_reply_to: Option<&str>,
    ) -> Result<bool, Verdict> {
        let actor = turn.actor.clone();
        match turn.session.status {
            Status::Done => {
                self.interview.add_late(said, actor.as_deref());
                turn.log(Action::LateAnswer, None);
                Err(Verdict::Late)
            }
            Status::Asking if self.interview.is_withdrawn(said) => {
                Err(Verdict::stale("that question was taken back"))
            }
            Status::Asking => {
                let open = self.interview.open().count();
                let progress =
                    self.interview.hear(said, actor.as_deref(), in_reply_to, &turn.gate.listener());
                let progress = progress.map_err(Verdict::Refused)?;
                // Whoever answers these questions has seen them, whatever the host has reported.
                let answers_them = in_reply_to.is_some()
                    || progress == Progress::RoundOver
                    || self.interview.open().count() < open;
                if answers_them && self.interview.is_current(in_reply_to) {
                    turn.mark_delivered();
                }
                turn.log(Action::AnswersSubmitted, None);
                if progress == Progress::RoundOver {
                    self.interview.settle_from_answers(&turn.gate.listener());
                }
                Ok(progress == Progress::RoundOver)
            }
            status => {
                self.queue.extend(said.remarks(actor.as_deref()));
                turn.log(Action::MessageQueued, None);
                if status == Status::Paused {
                    self.take_queue(turn);
                }
                Ok(false)
            }
        }
    }

    /// Turns what is still open into assumptions, having counted all that was said.
    pub fn close(&mut self, turn: &Turn, silence: Silence) {
        self.take_queue(turn);
        self.interview.assume_rest(silence);
    }

    /// What a model is told of the request and of everything that was said about it.
    pub fn prompt_input(&self) -> PromptInput {
        let notes =
            self.interview.notes.iter().chain(&self.queue).map(|note| match &note.question {
                Some(question) => format!("{question}: {}", note.text),
                None => note.text.clone(),
            });
        let guidance = notes.collect::<Vec<_>>().join("\n");
        PromptInput {
            context: self.context.clone(),
            answers: self
                .interview
                .said()
                .map(|(question, answer)| PromptAnswer::new(question, answer))
                .collect(),
            guidance: Some(guidance).filter(|guidance| !guidance.is_empty()),
            ..self.subject.whole().as_str().into()
        }
    }

    pub fn brief(&self, requirements: Option<String>, warnings: &[String]) -> Brief {
        Brief::new(&self.subject, &self.interview, requirements, warnings.to_vec())
    }
}

impl Talk for Dialogue {
    fn subject(&self) -> (Option<&str>, &str) {
        (self.subject.title.as_deref(), &self.subject.text)
    }

    fn questions(&self) -> Vec<Question> {
        self.interview.open().cloned().collect()
    }

    fn asked(&self) -> Vec<String> {
        self.interview.last_shown()
    }

    fn values(&self) -> Map<String, Value> {
        self.interview.values()
    }
}
