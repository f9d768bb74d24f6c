//! Types a node as a fixed name, a flag or a number.

use super::texts::{as_text, bracketed, is_placeholder};
use super::{Fields, Notes, Path};
use crate::reply::{End, Node, ProblemCode, same_name, starts_name, words};
use crate::{Priority, QuestionPriority, Scope};

/// Why a node is not one of a field's fixed names.
enum Mismatch {
    Cut,
    /// It lists the choices, as a template does.
    Template,
    Other,
}

fn choose<T: Copy + PartialEq>(
    node: &Node,
    all: &[T],
    spell: fn(T) -> &'static str,
) -> Result<(T, bool), Mismatch> {
    let Node::Scalar(scalar) = node else {
        return Err(if as_text(node).is_some_and(is_placeholder) {
            Mismatch::Template
        } else {
            Mismatch::Other
        });
    };
    let token = scalar.token();
    if let Some(&exact) = all.iter().find(|&&choice| spell(choice) == token) {
        return Ok((exact, false));
    }
    let find = |text: &str| {
        let is_spelling = |choice: T| {
            same_name(spell(choice), text)
                || words::listed(spell(choice)).any(|other| same_name(other, text))
        };
        all.iter().copied().find(|&choice| is_spelling(choice))
    };
    let is_open = matches!(scalar.end, End::Last | End::Unclosed);
    if is_open
        && all
            .iter()
            .any(|&choice| starts_name(token, spell(choice)) && !same_name(token, spell(choice)))
    {
        return Err(Mismatch::Cut);
    }
    // A remark may follow the name, so long as it names no other choice.
    let ends = ["(", " - ", "—", "–", ",", ";", ". ", "\n", " because ", " since "];
    let (head, remark) =
        token.split_at(ends.iter().filter_map(|end| token.find(end)).min().unwrap_or(token.len()));
    let named = |text| {
        let words = str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
        words.filter_map(|word| all.iter().copied().find(|&choice| same_name(spell(choice), word)))
    };
    match find(head) {
        _ if named(token).count() >= all.len().min(3) && token.contains(['|', '/', ',']) => {
            Err(Mismatch::Template)
        }
        Some(choice) if named(remark).all(|other| other == choice) => Ok((choice, true)),
        _ if bracketed(token).is_some() || token == "..." => Err(Mismatch::Template),
        _ => Err(Mismatch::Other),
    }
}

/// What a value outside the choices leads to.
#[derive(Clone, Copy)]
pub(crate) enum Otherwise {
    Fail,
    Warn,
}

pub(crate) fn one_of<T: Copy + PartialEq>(
    all: &'static [T],
    spell: fn(T) -> &'static str,
    otherwise: Otherwise,
) -> impl Fn(&Node, Path, &mut Notes) -> Option<T> {
    move |node, path, notes| {
        let choices = || {
            format!(
                "it must be one of {}",
                all.iter().copied().map(spell).collect::<Vec<_>>().join(", ")
            )
        };
        match (choose(node, all, spell), otherwise) {
            (Ok((choice, is_respelt)), _) => {
                if is_respelt {
                    notes.repair(
                        ProblemCode::Spelling,
                        path,
                        format!("it must be written `{}`", spell(choice)),
                    );
                }
                Some(choice)
            }
            (Err(Mismatch::Cut), _) => notes.cut(path),
            (Err(Mismatch::Template), _) => notes.fail(ProblemCode::Placeholder, path, choices()),
            (Err(Mismatch::Other), Otherwise::Fail) => {
                notes.fail(ProblemCode::Invalid, path, choices())
            }
            (Err(Mismatch::Other), Otherwise::Warn) => notes.warn(path, choices()),
        }
    }
}

pub(crate) fn scope(node: &Node, path: Path, notes: &mut Notes) -> Option<Scope> {
    one_of(Scope::ALL, Scope::as_str, Otherwise::Fail)(node, path, notes)
}

pub(crate) fn priority(node: &Node, path: Path, notes: &mut Notes) -> Option<Priority> {
    // A question's priority that has lost its indent would leave that question optional.
    let is_misplaced = matches!(node, Node::Scalar(scalar)
        if QuestionPriority::ALL.iter().any(|priority| priority.as_str() == scalar.token()));
    let otherwise = if is_misplaced { Otherwise::Fail } else { Otherwise::Warn };
    one_of(Priority::ALL, Priority::as_str, otherwise)(node, path, notes)
}

/// A question with no priority is optional, unless it is called blocking in some other place.
pub(crate) fn question_priority(fields: &mut Fields) -> QuestionPriority {
    if fields.nodes("priority").next().is_none() && fields.mentions("blocking") {
        fields.missing::<()>("priority");
    }
    fields.or_default(
        "priority",
        one_of(QuestionPriority::ALL, QuestionPriority::as_str, Otherwise::Fail),
    )
}

pub(crate) fn flag(node: &Node, path: Path, notes: &mut Notes) -> Option<bool> {
    one_of(&[true, false], |flag| if flag { "true" } else { "false" }, Otherwise::Fail)(
        node, path, notes,
    )
}

/// A number from 0 to 1. A word is never turned into one.
pub(crate) fn share(node: &Node, path: Path, notes: &mut Notes) -> Option<f64> {
    const RANGE: &str = "it must be a number from 0 to 1";
    let Node::Scalar(scalar) = node else { return notes.warn(path, RANGE) };
    let token = scalar.token();
    let has_all_digits = token.ends_with(['%', ')']) || token.len() > 3;
    match scalar.end {
        End::Last | End::Unclosed if token == "0." => return notes.cut(path),
        End::Unclosed if token.len() == 1 => {
            return notes.fail(ProblemCode::Truncated, path, "the number may be cut off");
        }
        End::Unclosed if !has_all_digits => notes.doubt(path),
        _ => {}
    }
    if let Some(number) = token.parse().ok().filter(|number| (0.0..=1.0).contains(number)) {
        return Some(number);
    }
    let Some(number) = written_share(token) else { return notes.warn(path, RANGE) };
    notes.repair(ProblemCode::Shape, path, RANGE);
    Some(number)
}

/// Reads `85%`, `85`, `8/10`, `0,85`, `0.9 (high)` and `high (0.9)`.
fn written_share(token: &str) -> Option<f64> {
    let token = token.replace(" out of ", "/");
    let (before, rest) = token.split_at(token.find(|c: char| c.is_ascii_digit() || c == '.')?);
    let end = rest.find(|c: char| !c.is_ascii_digit() && !".,/ ".contains(c)).unwrap_or(rest.len());
    let (figures, after) = rest.split_at(end);
    if before.trim_end().ends_with(['-', '<', '>', '='])
        || after.contains(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let number = |text: &str| {
        text.trim_matches([' ', ',']).trim_end_matches('.').replace(',', ".").parse::<f64>().ok()
    };
    let share = match figures.split_once('/') {
        Some((part, whole)) => number(part)? / number(whole)?,
        // 8 might be out of ten or of a hundred.
        None => number(figures)
            .map(|n| if after.starts_with('%') || n > 10.0 { n / 100.0 } else { n })?,
    };
    (0.0..=1.0).contains(&share).then_some(share)
}
