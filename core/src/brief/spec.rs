//! Gives each answer its place in the brief: as an observation, a decision, a constraint or a criterion.

use super::settled::Settled;
use super::words::{self, Word};
use super::{Brief, Fact};
use crate::facts;
use crate::question::{Entry, Standing};
use crate::types::{Basis, Gap, Kind, Question};

/// The most characters of an answer that a criterion quotes.
const QUOTED: usize = 120;

/// `place` is what the request is about, if an answer named it.
pub(super) fn add_answer(brief: &mut Brief, settled: &Settled, place: Option<&str>) {
    let Settled { question, answer, facts } = settled;
    let whole = answer.text.trim_end_matches(['.', ';', '!']);
    let asks_for_criteria = question.id.ends_with("acceptance");
    let is_listed = question.id.ends_with("dependencies")
        || facts
            .acceptance_criteria
            .iter()
            .any(|criterion| asks_for_criteria || criterion == whole);
    let is_empty = (asks_for_criteria || asks_what_stays(question)) && facts::is_nothing(whole);
    if is_listed || is_empty {
        return;
    }
    let statement = settled.fact(settled.statement(place));
    if asks_what_stays(question) {
        add_protected(brief, settled, statement);
    } else if settled.is(Gap::Symptom) {
        brief.observations.push(statement);
    } else if let Some(text) = criterion(settled, place) {
        brief.acceptance_criteria.push(settled.fact(text));
    } else {
        brief.decisions.push(statement);
    }
}

/// "Is there anything that must stay as it is?" Its answer names no file to work on.
pub(super) fn asks_what_stays(question: &Question) -> bool {
    question.id.ends_with("risks")
}

fn add_protected(brief: &mut Brief, settled: &Settled, statement: Fact) {
    let (text, files) = (&settled.answer.text, &settled.facts.files);
    let is_file = |word: &str| {
        word == "and" || files.iter().any(|file| file == word.trim_end_matches([',', '.']))
    };
    if text.split_whitespace().all(is_file) {
        brief.files_not_to_touch.extend(files.iter().map(|file| settled.fact(file.clone())));
    } else {
        brief.constraints.push(statement);
    }
}

/// The answer as a criterion, if it gives a figure to reach or says what should happen.
fn criterion(settled: &Settled, place: Option<&str>) -> Option<String> {
    if !settled.facts.acceptance_criteria.is_empty() {
        return None;
    }
    let obliges = settled.obliges();
    if !settled.has_goal() {
        let is_behaviour = obliges && settled.is(Gap::Outcome) && settled.gist(QUOTED).is_some();
        return settled.sentence(place).filter(|_| is_behaviour);
    }
    // "How many records are there?" asks for a fact, and no target.
    let is_target = obliges || !settled.asks_with(&["is", "are", "do", "does", "counts"]);
    settled.sentence(place).or_else(|| {
        let goal = settled.gist(QUOTED).filter(|_| is_target)?;
        let subject = words::capitalised(place.unwrap_or("the result"));
        Some(match settled.question.header.as_str() {
            "" => format!("{subject} must meet this target: {goal}"),
            header => format!("{subject} must meet this target ({header}: {goal})"),
        })
    })
}

/// That the fault which a person described is gone.
pub(super) fn fault_criterion(settled: &[Settled]) -> Option<Fact> {
    let describes = |it: &&Settled| it.is(Gap::Symptom) && it.question.id.ends_with("symptom");
    let fault = settled.iter().find(describes)?;
    Some(fault.fact(match fault.gist(QUOTED) {
        Some(words) => format!("The fault reported as \"{words}\" no longer occurs"),
        None => "The reported fault no longer occurs".to_owned(),
    }))
}

/// For a request that was stopped and has no other criterion: one from the decisions, else an assumed one.
pub(super) fn last_criterion(kind: Kind, settled: &[Settled], entries: &[Entry]) -> Fact {
    // A question with no gap may be as idle as "What prompted this?"
    let decides = |it: &&Settled| match it.question.gap {
        Some(gap) => matches!(gap, Gap::Outcome | Gap::Choice | Gap::Boundary) || it.has_goal(),
        None => it.is_required(),
    };
    let labelled = |it: &Settled| {
        let header = Some(&it.question.header).filter(|header| !header.is_empty())?;
        Some((format!("{header}: {}", it.gist(QUOTED)?), it.answer.clone()))
    };
    let (texts, sources): (Vec<_>, Vec<_>) =
        settled.iter().filter(decides).filter_map(labelled).unzip();
    match sources.iter().min_by_key(|source| source.basis) {
        Some(source) => Fact {
            text: format!("The result agrees with what was decided ({})", texts.join("; ")),
            basis: source.basis,
            actor: source
                .actor
                .clone()
                .filter(|_| sources.iter().all(|it| it.actor == source.actor)),
        },
        None => {
            Fact { text: assumed(kind, entries).to_owned(), basis: Basis::Assumed, actor: None }
        }
    }
}

fn assumed(kind: Kind, entries: &[Entry]) -> &str {
    let find = |id: &str| entries.iter().find(|entry| entry.question.id.ends_with(id));
    let unanswered = find("acceptance").filter(|it| matches!(it.standing, Standing::Assumed(_)));
    if let Some(text) = unanswered.and_then(|entry| entry.question.assumption.as_ref()) {
        return text;
    }
    match kind {
        _ if find("measure").is_some() => "Measurements before and after the change show a gain",
        Kind::BugFix => "The fault is reproduced before the change, and no longer occurs after it",
        Kind::Documentation => "The docs agree with the code, and their examples work",
        Kind::Testing => "The tests pass, and fail when the code that they cover is broken",
        Kind::Refactoring => {
            "The existing tests pass, and no behaviour changes unless it was asked for"
        }
        _ => "What was asked for is shown to work, and the existing tests pass",
    }
}

/// "Should take under 2 s" has its subject in the question.
pub(super) fn with_subject(criterion: &mut String, place: Option<&str>) {
    if criterion.starts_with(char::is_lowercase) && Word::Modal.strip(criterion).is_some() {
        *criterion = format!("{} {criterion}", words::capitalised(place.unwrap_or("it")));
    }
}
