//! What nobody settled: assumptions and open points.

use super::asides::Asides;
use super::settled::conflict;
use super::{Exchange, Fact, sentence};
use crate::facts::Facts;
use crate::question::{Entry, Silence, Standing};
use crate::types::{Basis, Gap, Importance, Project, Remark};

pub(super) fn assumption(entry: &Entry, asides: &Asides) -> Option<Fact> {
    let Standing::Assumed(silence) = entry.standing else { return None };
    let question = &entry.question;
    let text = match (question.assumption.clone(), question.recommendation()) {
        (Some(text), Some(labels)) if silence != Silence::Delegated || text.contains(&labels) => {
            text
        }
        (Some(text), None) => text,
        (_, Some(labels)) => format!("{} {labels}.", question.text),
        (None, None) => format!("{} The agent decides, and says what it chose.", question.text),
    };
    let text = if silence == Silence::Delegated { text } else { asides.put_before(text, question) };
    Some(Fact { text, basis: Basis::Assumed, actor: None })
}

/// What stands in for the questions that the project made needless, such as which provider to use.
pub(super) fn stack(project: &Project) -> Option<Fact> {
    let libraries = project.libraries.iter().map(|it| format!("{} ({})", it.name, it.role));
    let names = Vec::from_iter(project.frameworks.iter().cloned().chain(libraries)).join(", ");
    let text = format!("Where nothing else was said, the work uses what the project has: {names}.");
    (!names.is_empty()).then_some(Fact { text, basis: Basis::Assumed, actor: None })
}

pub(super) fn open_point((entry, exchange): (&Entry, &Exchange)) -> Option<String> {
    let question = sentence::asked(&exchange.question);
    if conflict(&exchange.answers) {
        let side = |answer: &Fact| {
            format!("{} said \"{}\"", answer.actor.as_deref().unwrap_or("someone"), answer.text)
        };
        let sides: Vec<_> = exchange.answers.iter().map(side).collect();
        return Some(format!("{question} The answers conflict: {}.", sides.join("; ")));
    }
    let cause = match entry.standing {
        Standing::Answered | Standing::Settled | Standing::Assumed(Silence::Delegated) => {
            return None;
        }
        Standing::Open | Standing::Assumed(Silence::Unanswered | Silence::TakenBack) => {
            "It was not answered"
        }
        Standing::Assumed(Silence::Unsure) => "The person did not know",
        Standing::Assumed(Silence::Hollow) => "The answer gave no detail",
        Standing::Assumed(Silence::Skipped) => "It was skipped",
        Standing::Assumed(Silence::TimedOut) => "No answer came in time",
    };
    (entry.question.importance == Importance::Required).then(|| format!("{question} {cause}."))
}

pub(super) fn late_correction(Remark { text, question, actor }: &Remark) -> String {
    let question = question.as_ref().map(|question| format!("{question} ")).unwrap_or_default();
    let actor = actor.as_deref().unwrap_or("someone");
    format!("{question}After the brief was handed over, {actor} said: \"{text}\"")
}

/// The files that were offered as the place of the work, if nobody said where it is.
pub(super) fn likely_files(entries: &[Entry]) -> Vec<Fact> {
    let is_left = |entry: &&Entry| {
        entry.question.gap == Some(Gap::Target) && matches!(entry.standing, Standing::Assumed(_))
    };
    let offered = entries.iter().filter(is_left).flat_map(|entry| &entry.question.options);
    let files = offered.flat_map(|option| Facts::extract(&option.label).files);
    let files = files.filter(|path| !path.ends_with('/'));
    files.map(|text| Fact { text, basis: Basis::Assumed, actor: None }).collect()
}
