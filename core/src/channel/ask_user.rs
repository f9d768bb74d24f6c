//! Claude's AskUserQuestion tool, which takes 1 to 4 questions of 2 to 4 options each and adds "Other" itself.

use std::collections::BTreeMap;

use super::button;
use super::card::{Card, ShownQuestion, one_line};
use super::paging::clipped;
use crate::conversation::Event;
use crate::types::{Answer, Answers, QuestionType};

const QUESTIONS: usize = 4;
const OPTIONS: usize = 4;
const HEADER_UNITS: usize = 12;
const LABEL_WORDS: usize = 5;
const NO_PREFERENCE: &str = "[No preference]";
/// The tool has no question without options. Both of these leave the question to an assumption.
const FILLERS: [(&str, &str); 2] = [
    ("You decide", "Or pick Other and type the answer."),
    ("I don't know", "The brief will say what was assumed."),
];

data! {
    /// The input for one call of Claude's AskUserQuestion tool.
    pub struct AskUserInput {
        /// The questions to show, from 1 to 4.
        pub questions: Vec<AskUserQuestion>,
    }

    /// A question in the form that the AskUserQuestion tool takes.
    pub struct AskUserQuestion {
        /// The question's text. The tool's output uses it as the key of the answer.
        pub question: String,
        /// A label of at most 12 characters.
        pub header: String,
        /// The answers to pick from, from 2 to 4.
        pub options: Vec<AskUserOption>,
        /// Whether several may be picked.
        #[serde(rename = "multiSelect")]
        pub multi_select: bool,
    }

    /// An option in the form that the AskUserQuestion tool takes.
    pub struct AskUserOption {
        /// A few words, with no comma.
        pub label: String,
        /// What picking it means.
        pub description: String,
    }

    /// What the AskUserQuestion tool reports beside an answer.
    pub struct AskUserAnnotation {
        /// What the person wrote beside their pick.
        pub notes: Option<String>,
    }
}

pub(super) fn render(card: &Card) -> Vec<AskUserInput> {
    let questions = if card.items.is_empty() {
        vec![decision(card)]
    } else {
        card.items.iter().map(question).collect()
    };
    questions.chunks(QUESTIONS).map(|page| AskUserInput { questions: page.to_vec() }).collect()
}

/// A summary or a pause, with the actions as its options.
fn decision(card: &Card) -> AskUserQuestion {
    let option = |action: &button::Button| AskUserOption {
        label: action.label.clone(),
        description: String::new(),
    };
    // The effect's id makes the answer to an earlier, equal-looking message stale.
    let question =
        format!("{} ({})", card.opening, card.view.reply_to.as_deref().unwrap_or_default());
    AskUserQuestion {
        question,
        header: "Decision".into(),
        options: card.actions.iter().map(option).collect(),
        multi_select: false,
    }
}

fn question(ShownQuestion { number, question, .. }: &ShownQuestion) -> AskUserQuestion {
    let mut options: Vec<AskUserOption> = Vec::new();
    for (index, choice) in question.options.iter().take(OPTIONS).enumerate() {
        let words: Vec<_> =
            choice.label.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect();
        let mut label = one_line(&words[..words.len().min(LABEL_WORDS)].join(" "));
        if label.is_empty() || options.iter().any(|other| other.label == label) {
            label = format!("Option {}", index + 1);
        }
        let whole = (label != choice.label).then(|| format!("{}.", choice.label));
        let parts = [
            choice.recommended.then(|| "Recommended.".to_owned()),
            whole,
            Some(choice.description.clone()),
        ];
        options.push(AskUserOption {
            label,
            description: one_line(&parts.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        });
    }
    let fillers = FILLERS
        .into_iter()
        .filter(|(label, _)| options.iter().all(|option| option.label != *label))
        .collect::<Vec<_>>();
    let lacking = 2_usize.saturating_sub(options.len());
    options.extend(fillers.into_iter().take(lacking).map(|(label, description)| AskUserOption {
        label: label.into(),
        description: description.into(),
    }));

    let more: Vec<_> =
        question.options.iter().skip(OPTIONS).map(|choice| choice.label.as_str()).collect();
    let more = if more.is_empty() {
        String::new()
    } else {
        format!(" (Under Other, also: {}.)", more.join("; "))
    };
    let header = if question.header.is_empty() {
        format!("Question {number}")
    } else {
        one_line(&question.header)
    };
    AskUserQuestion {
        // The number keeps equal texts apart.
        question: one_line(&format!("{number}. {}{more}", question.text)),
        header: clipped(&header, HEADER_UNITS),
        options,
        multi_select: question.r#type == QuestionType::Checkbox && !question.options.is_empty(),
    }
}

/// What came back from the tool, by question text.
pub(super) struct Given<'a> {
    pub answers: &'a BTreeMap<String, String>,
    pub annotations: &'a BTreeMap<String, AskUserAnnotation>,
    pub timed_out: bool,
}

impl Given<'_> {
    fn answer(&self, asked: &str) -> Option<&str> {
        let answer = self.answers.get(asked)?.as_str();
        (!answer.trim().is_empty() && answer != NO_PREFERENCE).then_some(answer)
    }

    fn note(&self, asked: &str) -> Option<&str> {
        self.annotations.get(asked)?.notes.as_deref().filter(|note| !note.trim().is_empty())
    }

    /// The person's free `response`, with whatever they picked or noted before they wrote it.
    pub fn in_words(&self, response: &str) -> String {
        let picks = self.answers.keys().filter_map(|asked| Some((asked, self.answer(asked)?)));
        let notes = self.annotations.keys().filter_map(|asked| Some((asked, self.note(asked)?)));
        picks
            .chain(notes)
            .fold(response.to_owned(), |words, (asked, said)| words + "\n" + asked + " " + said)
    }

    /// The event that this makes for the card, if it answers anything on it.
    pub fn read(&self, card: &Card) -> Option<Event> {
        if card.items.is_empty() {
            return self.decision(card).filter(|_| !self.timed_out);
        }
        let answer = |item: &ShownQuestion| Some((item.question.id.clone(), self.answer_to(item)?));
        Some(card.items.iter().filter_map(answer).collect::<Answers>())
            .filter(|answers| !answers.is_empty())
            .map(Event::answers)
    }

    /// "Approve" with a note is a "yes, but", so the note is read in its place.
    fn decision(&self, card: &Card) -> Option<Event> {
        let asked = decision(card).question;
        if let Some(note) = self.note(&asked) {
            return Some(Event::message(note));
        }
        let text = self.answer(&asked)?;
        match card.actions.iter().find(|action| action.label == text) {
            Some(action) => button::pressed(&card.view, &action.data),
            None => Some(Event::message(text)),
        }
    }

    fn answer_to(&self, item: &ShownQuestion) -> Option<Answer> {
        let asked = question(item);
        let note = self.note(&asked.question);
        let Some(text) = self.answer(&asked.question) else { return note.map(Answer::from) };
        let label = |pick: &str| {
            let index = asked.options.iter().position(|option| option.label == pick.trim())?;
            Some(item.question.options.get(index)?.label.clone())
        };
        let picks: Option<Vec<_>> = text.split(',').map(label).collect();
        if picks.is_none() && note.is_none() {
            return Some(text.into());
        }
        let mut parts = picks.unwrap_or_else(|| vec![text.to_owned()]);
        parts.extend(note.map(str::to_owned));
        Some(Answer::Many(parts))
    }
}
