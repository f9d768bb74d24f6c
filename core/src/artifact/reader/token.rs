//! Types a node as one of a few choices, or as a number.

use serde_json::{Number, Value};

use super::notes::{Notes, Path};
use super::text::{as_text, bracketed};
use crate::reply::{End, Node, ReplyWord, Scalar, same_name, starts_name};
use crate::schema::{Choice, Rule};
use crate::types::ProblemCode;

pub(super) fn choice(
    node: &Node,
    choices: &[Choice],
    path: Path,
    notes: &mut Notes,
) -> Option<Value> {
    let mut refuse = |is_template| {
        let code = if is_template { ProblemCode::Placeholder } else { ProblemCode::Invalid };
        notes.fail(code, path, must_be_one_of(choices.iter()))
    };
    let Node::Scalar(scalar) = node else {
        return refuse(as_text(node).and_then(bracketed).is_some());
    };
    let token = scalar.token();
    let exact = [&*scalar.text, token]
        .into_iter()
        .find_map(|text| choices.iter().find(|it| it.names[0] == text));
    let is_open =
        scalar.end == End::Unclosed || scalar.end == End::Last && find(token, choices).is_none();
    let is_start =
        |it: &Choice| starts_name(token, &it.names[0]) && !starts_name(&it.names[0], token);
    if is_open && choices.iter().any(is_start) {
        return notes.cut(path);
    }
    if let Some(exact) = exact {
        return Some(exact.value.clone());
    }
    // A remark may follow the name, so long as it names no other choice.
    let ends = ["(", " - ", "—", "–", ",", ";", ". ", "\n", " because ", " since "];
    let (head, remark) =
        token.split_at(ends.iter().filter_map(|end| token.find(end)).min().unwrap_or(token.len()));
    let named = |text| {
        let words = str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
        words.filter_map(|word| choices.iter().find(|it| spelling(&it.names[0]).eq(spelling(word))))
    };
    let is_menu =
        named(token).count() >= choices.len().clamp(2, 3) && token.contains(['|', '/', ',']);
    let qualified =
        || find(head, choices).filter(|it| named(remark).all(|other| other.value == it.value));
    match find(token, choices).or_else(qualified).filter(|_| !is_menu) {
        Some(choice) => {
            notes.repair(
                ProblemCode::Spelling,
                path,
                format!("it must be written `{}`", choice.names[0]),
            );
            Some(choice.value.clone())
        }
        None => refuse(is_menu || bracketed(token).is_some() || token == "..."),
    }
}

pub(super) fn must_be_one_of<'c>(choices: impl Iterator<Item = &'c Choice>) -> String {
    let names: Vec<&str> = choices.map(|choice| choice.names[0].as_str()).collect();
    format!("it must be one of {}", names.join(", "))
}

/// The one choice that the text spells.
pub(super) fn find<'c>(text: &str, choices: &'c [Choice]) -> Option<&'c Choice> {
    spelling(text).next()?;
    let mut found =
        choices.iter().filter(|it| it.names.iter().any(|name| spelling(name).eq(spelling(text))));
    found.next().filter(|_| found.next().is_none())
}

/// A name without its case, separators and emphasis. The signs of `C++`, `A-` and `1.5` stay.
fn spelling(name: &str) -> impl Iterator<Item = char> {
    let kept = name.char_indices().filter(|&(at, c)| match c {
        '.' | ',' => name[at + 1..].starts_with(char::is_numeric),
        '-' => !name[at + 1..].starts_with(char::is_alphabetic),
        _ => c.is_alphanumeric() || "+#=!?<>".contains(c),
    });
    kept.flat_map(|(_, c)| c.to_lowercase())
}

pub(super) fn number(
    scalar: &Scalar,
    is_whole: bool,
    rules: &[Rule],
    path: Path,
    notes: &mut Notes,
) -> Option<Value> {
    let token = scalar.token();
    let limit = |keyword| rules.iter().find_map(|rule| rule.limit(keyword));
    let is_share = !is_whole && limit("minimum") == Some(0.0) && limit("maximum") == Some(1.0);
    // A share that is cut off is still about right, but 12 may be the start of 120.
    let may_grow = || {
        token.parse::<f64>().is_ok_and(|it| limit("maximum").is_none_or(|most| it * 10.0 <= most))
    };
    match scalar.end {
        End::Last | End::Unclosed if token.ends_with('.') => return notes.cut(path),
        End::Unclosed if is_share && token.len() == 1 || !token.contains('.') && may_grow() => {
            return notes.fail(ProblemCode::Truncated, path, "the number may be cut off");
        }
        End::Unclosed if !is_share || token.len() <= 3 && !token.ends_with('%') => {
            notes.doubt(path)
        }
        _ => {}
    }
    let whole =
        token.parse::<i64>().map(Number::from).or_else(|_| token.parse::<u64>().map(Number::from));
    let fraction = || {
        let number = token.parse::<f64>().ok()?;
        // Past 2^53, a float no longer holds the digits that were written.
        let is_exact = number.fract() == 0.0 && number.abs() < 2_f64.powi(53);
        if is_whole {
            is_exact.then(|| Number::from(number as i64))
        } else {
            Number::from_f64(number)
        }
    };
    if let Some(number) = whole.ok().or_else(fraction) {
        return Some(number.into());
    }
    if bracketed(token).is_some() {
        return notes.fail(ProblemCode::Placeholder, path, "it must be a number");
    }
    let Some(share) = written_share(token).filter(|_| is_share) else {
        return notes.invalid(path, if is_whole { "be a whole number" } else { "be a number" });
    };
    notes.repair(ProblemCode::Shape, path, "it must be a number from 0 to 1");
    Some(share.into())
}

/// Reads `85%`, `8/10`, `0,85`, `0.9 (high)` and `high (0.9)`.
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
        None => number(figures)? / if after.starts_with('%') { 100.0 } else { 1.0 },
    };
    (0.0..=1.0).contains(&share).then_some(share)
}

/// Whether a scalar is a word such as `None` or `N/A`.
pub(super) fn says_nothing(node: &Node) -> bool {
    let Node::Scalar(scalar) = node else { return false };
    let token = scalar.token();
    matches!(token, "" | "-" | "~") && !scalar.text.starts_with('#')
        || token.len() < 16 && ReplyWord::Nothing.entries().any(|word| same_name(word, token))
}
