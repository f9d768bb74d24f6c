//! Claude's AskUserQuestion tool, which takes 1 to 4 questions of 2 to 4 options each and adds "Other" itself.

use std::collections::BTreeMap;

use super::button;
use super::card::{Card, Item, one_line};
use super::paging::clipped;
use crate::{Answer, Answers, Event, QuestionType};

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
    /// The input of one call of the tool.
    pub struct AskUserInput {
        /// From 1 to 4.
        pub questions: Vec<AskUserQuestion>,
    }

    /// A question in the tool's own form.
    pub struct AskUserQuestion {
        /// Its text, which is the key of its answer.
        pub question: String,
        /// At most 12 characters.
        pub header: String,
        /// From 2 to 4.
        pub options: Vec<AskUserOption>,
        /// Whether several may be picked.
        #[serde(rename = "multiSelect")]
        pub multi_select: bool,
    }

    /// An option in the tool's own form.
    pub struct AskUserOption {
        /// A few words, with no comma.
        pub label: String,
        /// What picking it means.
        pub description: String,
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

fn question(Item { number, question, .. }: &Item) -> AskUserQuestion {
    let mut options: Vec<AskUserOption> = Vec::new();
    for (index, choice) in question.options.iter().take(OPTIONS).enumerate() {
        let words: Vec<_> =
            choice.label.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect();
        let mut label = words[..words.len().min(LABEL_WORDS)].join(" ");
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

fn is_answer(text: &str) -> bool {
    !text.trim().is_empty() && text != NO_PREFERENCE
}

/// The person's free `response`, with whatever they picked before they wrote it.
pub(super) fn in_words(response: &str, given: &BTreeMap<String, String>) -> String {
    let picked = given.iter().filter(|(_, answer)| is_answer(answer));
    picked.fold(response.to_owned(), |words, (asked, answer)| format!("{words}\n{asked} {answer}"))
}

/// The event that the tool's `answers` make for this card, if they answer anything on it.
pub(super) fn read(card: &Card, given: &BTreeMap<String, String>) -> Option<Event> {
    let said = |asked: &AskUserQuestion| given.get(&asked.question).filter(|text| is_answer(text));
    if card.items.is_empty() {
        let text = said(&decision(card))?;
        let action = card.actions.iter().find(|action| action.label == *text);
        return action.map_or(Some(Event::message(text)), |action| {
            button::pressed(&card.view, &action.data)
        });
    }
    let answer = |item: &Item| {
        let asked = question(item);
        let text = said(&asked)?;
        let label = |pick: &str| {
            item.question
                .options
                .get(asked.options.iter().position(|option| option.label == pick.trim())?)
        };
        let picks: Option<Vec<_>> =
            text.split(',').map(|pick| Some(label(pick)?.label.clone())).collect();
        Some((item.question.id.clone(), picks.map_or(text.as_str().into(), Answer::Many)))
    };
    Some(card.items.iter().filter_map(answer).collect::<Answers>())
        .filter(|answers| !answers.is_empty())
        .map(Event::answers)
}
