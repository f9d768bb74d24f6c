//! Refuses a team's questions when they could not be shown or answered.

use std::collections::HashSet;

use super::wording::{self, Slots};
use super::{cues, pack};
use crate::config::Config;
use crate::error::{Error, ErrorKind, Result};
use crate::types::{IfUsed, PackQuestion, Question, QuestionPack, QuestionType};

/// A chat button carries 64 bytes, which must also hold the conversation and the option.
const ID_BYTES: usize = 32;
const HEADER_CHARS: usize = 12;

/// What is wrong, after the key at which it is.
type Checked = std::result::Result<(), String>;

pub(crate) fn check(config: &Config) -> Result<()> {
    config_keys(config).map_err(|message| Error::new(ErrorKind::InvalidConfig, message))
}

fn config_keys(config: &Config) -> Checked {
    let Config { questions, question_packs: packs, drop_questions, .. } = config;
    each("questions", questions, question)?;
    distinct("questions", "id", questions.iter().map(|question| (&question.id, ())))?;
    each("question_packs", packs, question_pack)?;
    distinct("question_packs", "id", packs.iter().map(|pack| (&pack.id, ())))?;
    let has_own = !questions.is_empty() || !packs.is_empty();
    require(
        has_own || !config.replace_questions,
        "replace_questions: needs `questions` or `question_packs`",
    )?;
    if drop_questions.is_empty() {
        return Ok(());
    }
    let entries = packs.iter().chain(pack::builtin()).flat_map(|pack| &pack.questions);
    let known: HashSet<_> =
        entries.map(|entry| &entry.id).chain(questions.iter().map(|own| &own.id)).collect();
    match drop_questions.iter().find(|id| !known.contains(id)) {
        Some(id) => Err(format!("drop_questions: no question has the id `{id}`")),
        None => Ok(()),
    }
}

fn question_pack(pack: &QuestionPack) -> Checked {
    id(&pack.id)?;
    require(
        pack.terms.iter().all(|term| !term.trim().is_empty()),
        "terms: must not hold an empty term",
    )?;
    require(
        pack.examples.iter().all(|example| !example.trim().is_empty()),
        "examples: must not hold an empty example",
    )?;
    require(!pack.questions.is_empty(), "questions: must not be empty")?;
    each("questions", &pack.questions, pack_question)?;
    // Wordings may share an id, but one with the same conditions would never be asked.
    let entries = pack.questions.iter();
    distinct(
        "questions",
        "id",
        entries.map(|entry| (&entry.id, (&entry.aims, &entry.when, &entry.unless, entry.if_used))),
    )
}

fn pack_question(entry: &PackQuestion) -> Checked {
    for (key, template) in [("text", Some(&entry.text)), ("assumption", entry.assumption.as_ref())]
    {
        if let Some(fault) = template.and_then(|template| wording::fault(template)) {
            return Err(format!("{key}: {fault}"));
        }
    }
    for (key, terms) in [("when", &entry.when), ("unless", &entry.unless)] {
        let mut signals = terms.iter().filter_map(|term| term.strip_prefix('$'));
        if let Some(name) = signals.find(|name| !cues::is_signal(name)) {
            return Err(format!("{key}: there is no signal `${name}`"));
        }
    }
    require(entry.role.is_some() || entry.if_used == IfUsed::default(), "if_used: needs a `role`")?;
    question(&entry.worded(&Slots::default()))
}

fn question(question: &Question) -> Checked {
    let Question { text, header, options, r#type, .. } = question;
    id(&question.id)?;
    require(!text.trim().is_empty(), "text: must not be empty")?;
    require(header.chars().count() <= HEADER_CHARS, "header: must be at most 12 characters")?;
    let is_text = *r#type == QuestionType::Text && options.is_empty();
    require(is_text || (2..=4).contains(&options.len()), "options: must be 2 to 4")?;
    each("options", options, |option| {
        require(!option.label.trim().is_empty(), "label: must not be empty")?;
        require(
            !option.label.contains(','),
            "label: must have no comma, which separates a reply's picks",
        )
    })?;
    distinct("options", "label", options.iter().map(|option| (&option.label, ())))?;
    let recommended = options.iter().filter(|option| option.recommended).count();
    require(
        recommended <= 1 || *r#type == QuestionType::Checkbox,
        "options: only a checkbox can recommend more than one",
    )
}

fn id(id: &str) -> Checked {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
    require(
        is_plain && (1..=ID_BYTES).contains(&id.len()),
        "id: must be 1 to 32 ASCII letters, digits, `_`, `-` or `.`",
    )
}

fn each<T>(key: &str, items: &[T], check: impl Fn(&T) -> Checked) -> Checked {
    let check = |(index, item)| check(item).map_err(|fault| format!("{key}[{index}].{fault}"));
    items.iter().enumerate().try_for_each(check)
}

/// Refuses a name that comes twice with the same conditions.
fn distinct<'a, T: Eq + std::hash::Hash>(
    key: &str,
    field: &str,
    items: impl Iterator<Item = (&'a String, T)>,
) -> Checked {
    let mut seen = HashSet::new();
    for (index, (name, conditions)) in items.enumerate() {
        if !seen.insert((name, conditions)) {
            return Err(format!("{key}[{index}].{field}: `{name}` is used twice"));
        }
    }
    Ok(())
}

fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn builtin_packs_pass_the_checks_and_are_complete() {
        let question_packs = pack::builtin().cloned().collect();
        assert_eq!(config_keys(&Config { question_packs, ..Config::default() }), Ok(()));
        for entry in pack::builtin().flat_map(|pack| &pack.questions) {
            let assumption = entry.assumption.as_deref().unwrap_or_default();
            assert!(
                [&entry.header, &entry.why, assumption].iter().all(|text| !text.is_empty()),
                "{}",
                entry.id
            );
            assert!(entry.text.contains('?'), "{}", entry.id);
            for option in &entry.options {
                assert!(
                    option.label.split(' ').count() <= 5 && !option.description.is_empty(),
                    "{}",
                    option.label
                );
            }
        }
    }
}
