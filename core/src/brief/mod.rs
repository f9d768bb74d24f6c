//! The brief: a spec for an agent, with the source of each fact.
//!
//! Rules build it from the words of the request, the questions and the answers. Whatever else it says is marked assumed.

mod asides;
mod found;
mod render;
mod sentence;
mod settled;
mod spec;
mod title;
mod unsettled;
mod words;

use std::collections::HashSet;

use crate::question::{Entry, Interview, Standing};
use crate::text;
use crate::types::{Assessment, Basis, Kind, Priority, Project, Remark, Request};
use asides::Asides;
use found::Found;
pub(crate) use render::{AFTER_QUESTIONS, UNASKED};
use settled::Settled;

/// The `actor` of what a model drafted.
const MODEL: &str = "a model";

data! {
    /// What to hand to a coding agent: a request, with all that was learned and assumed about it.
    /// `markdown` holds the whole brief as text, and the other fields hold its parts.
    pub struct Brief {
        /// The request's title or first line, with the subject and the goal that the answers gave.
        pub title: String,
        /// The request's full text.
        pub request: String,
        /// The kind of work.
        pub kind: Kind,
        /// How urgent the work is, as far as the request's words suggest.
        pub priority: Priority,
        /// The requirements in a model's words, if one wrote them.
        pub requirements: Option<String>,
        /// What people reported about a fault.
        #[serde(default)]
        pub observations: Vec<Fact>,
        /// What the answers decided, as statements. An answer that is an observation, a constraint
        /// or a criterion is in that list instead.
        #[serde(default)]
        pub decisions: Vec<Fact>,
        /// Each question that was asked, with its answers.
        pub exchanges: Vec<Exchange>,
        /// What people said that answers no question.
        pub notes: Vec<Remark>,
        /// The files that were named. If none was, these are the likely ones, marked as assumed.
        pub files: Vec<Fact>,
        /// Files that must stay as they are.
        #[serde(default)]
        pub files_not_to_touch: Vec<Fact>,
        /// Endpoints that were named.
        pub endpoints: Vec<Fact>,
        /// Figures that the work must meet, with their units, such as "under 200ms".
        pub limits: Vec<Fact>,
        /// What was forbidden or ruled out.
        #[serde(default)]
        pub constraints: Vec<Fact>,
        /// What must hold when the work is done.
        pub acceptance_criteria: Vec<Fact>,
        /// The project's commands for its tests and lints.
        #[serde(default)]
        pub verify_commands: Vec<String>,
        /// What the work needs or waits for.
        pub dependencies: Vec<Fact>,
        /// Tasks, issues and links that were named.
        pub references: Vec<Fact>,
        /// What is assumed in place of the answers that nobody gave.
        pub assumptions: Vec<Fact>,
        /// What is still unsettled: answers that conflict, and required questions with no answer.
        pub open_points: Vec<String>,
        /// What the reader should know first.
        pub warnings: Vec<String>,
        /// Answers that arrived after the conversation had ended.
        pub addenda: Vec<Remark>,
        /// The request with its answers and criteria, to replace a task's description.
        pub description: String,
        /// The whole brief as Markdown.
        pub markdown: String,
    }

    /// A question that was asked, and the replies to it.
    pub struct Exchange {
        /// The question's id.
        pub id: String,
        /// The question.
        pub question: String,
        /// The latest answer from each person.
        pub answers: Vec<Fact>,
        /// Replies that their author replaced, or that settle nothing.
        pub other_replies: Vec<Fact>,
        /// Whether another answer or a note settled the question.
        pub settled_elsewhere: bool,
    }

    /// A statement in a brief, and where it comes from.
    pub struct Fact {
        /// The statement.
        pub text: String,
        /// Whether it was stated, chosen or assumed.
        pub basis: Basis,
        /// Who said it.
        pub actor: Option<String>,
    }
}

stored! {
    /// What a brief is about.
    pub(crate) struct Subject {
        pub title: Option<String>,
        pub text: String,
        pub kind: Kind,
        pub priority: Priority,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub project: Option<Project>,
    }

    /// What a model wrote for the brief once the answers were in. The brief marks it as the model's.
    #[derive(Default)]
    pub(crate) struct Draft {
        /// Empty if the model gave none.
        pub title: String,
        pub criteria: Vec<String>,
    }
}

impl Subject {
    pub fn new(request: &Request, assessment: &Assessment) -> Self {
        Self {
            title: request.title.as_deref().map(text::clean).filter(|title| !title.is_empty()),
            text: text::clean(&request.text),
            kind: assessment.kind,
            priority: assessment.priority,
            project: request.project.clone(),
        }
    }

    pub fn whole(&self) -> String {
        let parts = [self.title.as_deref().unwrap_or_default(), &self.text];
        parts.join("\n\n").trim().to_owned()
    }
}

impl Brief {
    pub(crate) fn new(
        subject: &Subject,
        interview: &Interview,
        requirements: Option<String>,
        draft: Option<&Draft>,
        warnings: Vec<String>,
    ) -> Self {
        let (request, entries) = (subject.whole(), &interview.entries);
        let exchanges: Vec<_> = entries.iter().map(exchange).collect();
        let asked = || entries.iter().zip(&exchanges);
        let settled =
            Vec::from_iter(asked().filter_map(|(entry, it)| Settled::of(entry, &it.answers)));
        let place = title::place(&settled, entries);
        let it = place.filter(|place| place.is_subject).map(|place| place.name);
        let found = Found::new(&request, interview, &exchanges, it);
        let corrections = interview.late_corrections.iter().map(unsettled::late_correction);
        let project = subject.project.clone().unwrap_or_default();
        let stack = unsettled::stack(&project).filter(|_| !entries.is_empty());
        let asides = Asides::new(interview);
        let assumptions = entries.iter().filter_map(|entry| unsettled::assumption(entry, &asides));
        let drafted_title = draft.map(|draft| &draft.title).filter(|title| !title.is_empty());

        let mut brief = Self {
            title: drafted_title.cloned().unwrap_or_else(|| title::title(subject, &settled, place)),
            request,
            kind: subject.kind,
            priority: subject.priority,
            requirements,
            observations: Vec::new(),
            decisions: Vec::new(),
            notes: interview.notes.clone(),
            files: found.all(|facts| &facts.files),
            files_not_to_touch: found.all(|facts| &facts.files_not_to_touch),
            constraints: found.all(|facts| &facts.constraints),
            endpoints: found.all(|facts| &facts.endpoints),
            limits: found.all(|facts| &facts.limits),
            acceptance_criteria: found.all(|facts| &facts.acceptance_criteria),
            verify_commands: [project.test_commands, project.lint_commands].concat(),
            dependencies: found.all(|facts| &facts.dependencies),
            references: found.all(|facts| &facts.references),
            assumptions: assumptions.chain(stack).collect(),
            open_points: asked().filter_map(unsettled::open_point).chain(corrections).collect(),
            exchanges,
            warnings,
            addenda: interview.addenda.clone(),
            description: String::new(),
            markdown: String::new(),
        };
        settled.iter().for_each(|answer| spec::add_answer(&mut brief, answer, it));
        brief.complete_criteria(&settled, entries, draft);
        brief.complete_files(entries);
        brief.description = render::description(&subject.text, &brief);
        brief.markdown = render::markdown(&brief, &project.rule_files, drafted_title.is_some());
        brief
    }

    fn complete_criteria(&mut self, settled: &[Settled], entries: &[Entry], draft: Option<&Draft>) {
        let criteria = &mut self.acceptance_criteria;
        criteria.extend(spec::fault_criterion(settled));
        for text in draft.iter().flat_map(|draft| &draft.criteria) {
            if criteria.iter().all(|known| known.text != text.trim_end_matches('.')) {
                let actor = Some(MODEL.to_owned());
                criteria.push(Fact { text: text.clone(), basis: Basis::Assumed, actor });
            }
        }
        if criteria.is_empty() && !entries.is_empty() {
            criteria.push(spec::last_criterion(self.kind, settled, entries));
        }
    }

    fn complete_files(&mut self, entries: &[Entry]) {
        if self.files.is_empty() {
            self.files = unsettled::likely_files(entries);
        }
        // An answer may protect a file that the request named.
        let protected: HashSet<_> = self.files_not_to_touch.iter().map(|file| &file.text).collect();
        self.files.retain(|file| !protected.contains(&file.text));
    }
}

fn exchange(entry: &Entry) -> Exchange {
    let (mut answers, mut other_replies) = (Vec::new(), Vec::new());
    for (index, reply) in entry.replies.iter().enumerate() {
        let list = if entry.stands(index) { &mut answers } else { &mut other_replies };
        list.push(Fact {
            text: reply.text.clone(),
            basis: reply.basis,
            actor: reply.actor.clone(),
        });
    }
    Exchange {
        id: entry.question.id.clone(),
        question: entry.question.text.clone(),
        answers,
        other_replies,
        settled_elsewhere: entry.standing == Standing::Settled,
    }
}
