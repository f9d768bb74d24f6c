//! The brief: everything that an agent needs, with the source of each fact.

use std::collections::HashSet;

use crate::question::{Entry, Interview, Silence, Standing};
use crate::{
    Assessment, Basis, Facts, Importance, Kind, Priority, Remark, Request, limits, render, text,
};

data! {
    /// A request with what was learned about it.
    pub struct Brief {
        /// The request's title, or the start of its text.
        pub title: String,
        /// The request, whole.
        pub request: String,
        /// The kind of work.
        pub kind: Kind,
        /// Suggested from the request's words.
        pub priority: Priority,
        /// The requirements in a model's words, if one wrote them.
        pub requirements: Option<String>,
        /// Each question that was asked, with its answers.
        pub exchanges: Vec<Exchange>,
        /// What people said beside the answers.
        pub notes: Vec<Remark>,
        /// Files that were named.
        pub files: Vec<Fact>,
        /// Endpoints that were named.
        pub endpoints: Vec<Fact>,
        /// Figures with their units.
        pub limits: Vec<Fact>,
        /// What must hold when the work is done.
        pub acceptance_criteria: Vec<Fact>,
        /// What the work needs or waits for.
        pub dependencies: Vec<Fact>,
        /// Tasks, issues and links that were named.
        pub references: Vec<Fact>,
        /// What stands in for the missing answers.
        pub assumptions: Vec<Fact>,
        /// Conflicts, and required questions with no answer.
        pub open_points: Vec<String>,
        /// What the reader should know first.
        pub warnings: Vec<String>,
        /// Answers that came after the end.
        pub addenda: Vec<Remark>,
        /// The request with its answers and criteria, to replace a task's description.
        pub description: String,
        /// The whole brief as Markdown.
        pub markdown: String,
    }

    /// A question and what was said to it.
    pub struct Exchange {
        /// The question's id.
        pub id: String,
        /// The question.
        pub question: String,
        /// Each person's last word.
        pub answers: Vec<Fact>,
        /// Replies that their author replaced, or that settle nothing.
        pub other_replies: Vec<Fact>,
        /// Whether another answer or a note settled the question.
        pub settled_elsewhere: bool,
    }

    /// A statement and where it comes from.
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
    }
}

impl Subject {
    pub fn new(request: &Request, assessment: &Assessment) -> Self {
        Self {
            title: request.title.as_deref().map(text::clean).filter(|title| !title.is_empty()),
            text: text::clean(&request.text),
            kind: assessment.kind,
            priority: assessment.priority,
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
        warnings: Vec<String>,
    ) -> Self {
        let request = subject.whole();
        let exchanges: Vec<_> = interview.entries.iter().map(exchange).collect();

        let stated = |text: &str, actor: &Option<String>| Fact {
            text: text.into(),
            basis: Basis::Stated,
            actor: actor.clone(),
        };
        let mut sources = vec![(Facts::extract(&request), stated("", &None))];
        for (entry, exchange) in interview.entries.iter().zip(&exchanges) {
            let facts =
                |answer: &Fact| (Facts::of_answer(&entry.question, &answer.text), answer.clone());
            sources.extend(exchange.answers.iter().map(facts));
        }
        sources.extend(
            interview
                .notes
                .iter()
                .map(|note| (Facts::extract(&note.text), stated("", &note.actor))),
        );
        let gather = |list: fn(&Facts) -> &Vec<String>| {
            let mut seen = HashSet::new();
            let all = sources
                .iter()
                .flat_map(|(facts, source)| list(facts).iter().map(move |text| (text, source)));
            all.filter(|(text, _)| seen.insert(text.as_str()))
                .take(limits::BRIEF_FACTS)
                .map(|(text, source)| Fact { basis: source.basis, ..stated(text, &source.actor) })
                .collect()
        };

        let open_points = interview.entries.iter().zip(&exchanges).filter_map(open_point).collect();
        let mut brief = Self {
            title: subject.title.clone().unwrap_or_else(|| text::headline(&subject.text)),
            request,
            kind: subject.kind,
            priority: subject.priority,
            requirements,
            exchanges,
            notes: interview.notes.clone(),
            files: gather(|facts| &facts.files),
            endpoints: gather(|facts| &facts.endpoints),
            limits: gather(|facts| &facts.limits),
            acceptance_criteria: gather(|facts| &facts.acceptance_criteria),
            dependencies: gather(|facts| &facts.dependencies),
            references: gather(|facts| &facts.references),
            assumptions: interview.entries.iter().filter_map(assumption).collect(),
            open_points,
            warnings,
            addenda: interview.addenda.clone(),
            description: String::new(),
            markdown: String::new(),
        };
        brief.description = render::description(&subject.text, &brief);
        brief.markdown = render::brief(&brief);
        brief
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

fn assumption(entry: &Entry) -> Option<Fact> {
    let Standing::Assumed(_) = entry.standing else { return None };
    let question = &entry.question;
    let recommended = question.options.iter().find(|option| option.recommended);
    let text = question.assumption.clone().unwrap_or_else(|| match recommended {
        Some(option) => format!("{} {}.", question.text, option.label),
        None => format!("{} The agent decides, and says what it chose.", question.text),
    });
    Some(Fact { text, basis: Basis::Assumed, actor: None })
}

fn open_point((entry, exchange): (&Entry, &Exchange)) -> Option<String> {
    let question = &exchange.question;
    if exchange.answers.windows(2).any(|pair| gist(&pair[0]) != gist(&pair[1])) {
        let side = |answer: &Fact| {
            format!("{} said \"{}\"", answer.actor.as_deref().unwrap_or("someone"), answer.text)
        };
        let sides: Vec<_> = exchange.answers.iter().map(side).collect();
        return Some(format!("{question} The answers conflict: {}.", sides.join("; ")));
    }
    let cause = match entry.standing {
        Standing::Answered | Standing::Settled => return None,
        Standing::Open | Standing::Assumed(Silence::Unanswered) => "It was not answered",
        Standing::Assumed(Silence::Unsure) => "The person did not know",
        Standing::Assumed(Silence::Hollow) => "The answer gave no detail",
        Standing::Assumed(Silence::Skipped) => "It was skipped",
        Standing::Assumed(Silence::TimedOut) => "No answer came in time",
    };
    (entry.question.importance == Importance::Required).then(|| format!("{question} {cause}."))
}

/// An answer without what can't be a disagreement: case, a closing mark, and the order of ticks.
fn gist(answer: &Fact) -> Vec<String> {
    let text = answer.text.trim_end_matches(['.', '!']).to_lowercase();
    let mut parts: Vec<_> = text.split(", ").map(str::to_owned).collect();
    if answer.basis == Basis::Chosen {
        parts.sort();
    }
    parts
}
