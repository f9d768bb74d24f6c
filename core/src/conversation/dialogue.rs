//! The talk with a person about one request, which `clarify` and `whys` share.

use serde_json::{Map, Value};

use super::state::Transcript;
use super::turn::Turn;
use super::{Action, Opening, notice};
use crate::brief::{Brief, Draft, Subject};
use crate::limits;
use crate::prompt::{PromptAnswer, PromptInput};
use crate::question::{Interview, Showing, Silence, Submission};
use crate::types::{Assessment, Question, Remark};

stored! {
    pub(super) struct Dialogue {
        pub subject: Subject,
        pub interview: Interview,
        max_rounds: u32,
        context: Option<String>,
        /// What came up front or during a model call, and has not met the questions yet.
        pub queue: Vec<Remark>,
        /// The message that a model is reading, since the rules could not place it.
        #[serde(default)]
        pub unread: Option<Remark>,
        /// Whether the person was asked "Drop this request?", and has neither said no nor answered since.
        #[serde(default)]
        pub offers_to_drop: bool,
        /// The built-in questions, chosen at the start because they depend on the config and the file list.
        pub built_in: Vec<Question>,
        pub reasons: Vec<String>,
        /// A model's title and criteria for the brief.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub draft: Option<Draft>,
    }
}

impl Dialogue {
    pub fn new(
        turn: &Turn,
        opening: &Opening,
        assessment: &Assessment,
        mut interview: Interview,
    ) -> Self {
        interview.take_up_late(&turn.engine.listener());
        let mut dialogue = Self {
            subject: Subject::new(&opening.request, assessment),
            built_in: turn.engine.choose_questions(
                &opening.request,
                assessment,
                &interview.answered_ids(),
            ),
            interview,
            max_rounds: turn.engine.config.max_rounds,
            context: opening.context.clone(),
            queue: Vec::new(),
            unread: None,
            offers_to_drop: false,
            reasons: assessment.reasons.clone(),
            draft: None,
        };
        let up_front = [
            Submission::answers(opening.answers.clone()),
            opening.feedback.as_deref().and_then(Submission::message),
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
        self.queue.iter().any(|remark| turn.engine.listener().has_content(&remark.text))
    }

    pub fn note_guidance(&mut self, turn: &Turn, guidance: Option<String>) {
        let said = guidance.as_deref().and_then(Submission::message);
        self.interview
            .notes
            .extend(said.iter().flat_map(|said| said.remarks(turn.actor.as_deref())));
    }

    pub fn has_open(&self) -> bool {
        self.interview.open().next().is_some()
    }

    /// Lets the queued answers and messages meet the questions that there are now.
    pub fn take_queue(&mut self, turn: &Turn) {
        self.interview.notes.extend(self.unread.take());
        // A model's questions may recommend what was ruled out before they were written.
        let denials = self.interview.denials.iter().rev().take(limits::QUESTIONS_PER_ROUND);
        for text in
            Vec::from_iter(denials.map(|denial| denial.text.clone()).chain([self.subject.whole()]))
        {
            self.interview.rule_out(&text, &turn.engine.listener());
        }
        self.interview.take_in(std::mem::take(&mut self.queue), &turn.engine.listener());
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
        self.show(turn, Action::QuestionsGenerated, message, Showing::NEW_ROUND);
    }

    /// Starts a round for the questions that keep work from starting, if there are any and a round is left.
    pub fn ask_again(&mut self, turn: &mut Turn) -> bool {
        let asks = self.has_rounds_left() && self.interview.is_blocked();
        if asks {
            self.interview.reopen_lacking();
            self.show(
                turn,
                Action::QuestionsGenerated,
                notice::AGAIN.to_owned(),
                Showing::NEW_ROUND,
            );
        }
        asks
    }

    /// Shows the open questions anew within the same round.
    pub fn ask_changed(&mut self, turn: &mut Turn, action: Action) {
        self.show(
            turn,
            action,
            notice::QUESTIONS.to_owned(),
            Showing { counts: false, repeats: false },
        );
    }

    /// Says something about a reply, above the questions that are still open.
    pub fn repeat(&mut self, turn: &mut Turn, message: String, spends_round: bool) {
        self.show(
            turn,
            Action::QuestionsGenerated,
            message,
            Showing { counts: spends_round, repeats: true },
        );
    }

    fn show(&mut self, turn: &mut Turn, action: Action, message: String, showing: Showing) {
        let questions = self.questions();
        let ids: Vec<_> = questions.iter().map(|question| question.id.as_str()).collect();
        turn.log(action, Some(ids.join(", ")));
        let effect = turn.ask(message, questions);
        self.interview.note_shown(effect, showing);
        turn.session.counts.rounds = self.interview.rounds();
    }

    /// Turns what is still open into assumptions, having counted all that was said.
    pub fn close(&mut self, turn: &Turn, silence: Silence) {
        self.take_queue(turn);
        self.interview.assume_rest(silence);
    }

    /// What a model is told of the request and of everything that was said about it.
    pub fn prompt_input(&self) -> PromptInput {
        let notes =
            self.interview.notes.iter().chain(&self.interview.denials).chain(&self.queue).map(
                |note| match &note.question {
                    Some(question) => format!("{question}: {}", note.text),
                    None => note.text.clone(),
                },
            );
        let guidance = notes.collect::<Vec<_>>().join("\n");
        let facts = self.subject.project.as_ref().map(ToString::to_string);
        let context = Vec::from_iter(facts.into_iter().chain(self.context.clone())).join("\n\n");
        PromptInput {
            context: Some(context),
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
        let draft = self.draft.as_ref();
        Brief::new(&self.subject, &self.interview, requirements, draft, warnings.to_vec())
    }
}

impl Transcript for Dialogue {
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
