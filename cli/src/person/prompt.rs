//! The prompts of a real terminal. They draw on standard error.

use std::fmt::{self, Display};

use clarigate::{Choice, Question, QuestionType};
use inquire::error::InquireResult;
use inquire::ui::{Color, RenderConfig, StyleSheet, Styled};
use inquire::validator::Validation;
use inquire::{InquireError, MultiSelect, Select, Text};

use super::{Reply, describe};
use crate::error::{Error, Exit, Result};
use crate::output::one_line;

const PAGE: usize = 12;

enum Row<'a> {
    Choice(&'a Choice),
    Other,
    Unsure,
    Skip,
    Cancel,
}

const WAYS_OUT: [Row; 3] = [Row::Unsure, Row::Skip, Row::Cancel];

impl Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(choice) => f.write_str(&describe(choice)),
            Self::Other => f.write_str("Something else…"),
            Self::Unsure => f.write_str("I don't know"),
            Self::Skip => f.write_str("Skip all the rest"),
            Self::Cancel => f.write_str("Cancel"),
        }
    }
}

impl Row<'_> {
    fn label(&self) -> String {
        match self {
            Self::Choice(choice) => one_line(&choice.label),
            _ => self.to_string(),
        }
    }
}

pub fn ask(question: &Question) -> Result<Reply> {
    inquire::set_global_render_config(look());
    let rows: Vec<_> = question.options.iter().map(Row::Choice).chain([Row::Other]).collect();
    or_gone(match question.r#type {
        _ if question.options.is_empty() => typed(question),
        QuestionType::Checkbox => pick_any(rows, question),
        _ => pick_one(rows, question),
    })
}

pub fn line(help: &str) -> Result<Reply> {
    inquire::set_global_render_config(look());
    let line = Text::new("Reply:").with_help_message(help).with_formatter(&one_line).prompt();
    or_gone(line.map(Reply::Typed))
}

fn or_gone(reply: InquireResult<Reply>) -> Result<Reply> {
    match reply {
        Ok(reply) => Ok(reply),
        Err(InquireError::OperationCanceled) => Ok(Reply::Gone(Exit::Waiting)),
        Err(InquireError::OperationInterrupted) => Ok(Reply::Gone(Exit::Interrupted)),
        Err(error) => Err(Error::new("io", error).at("the terminal")),
    }
}

fn typed(question: &Question) -> InquireResult<Reply> {
    Ok(Reply::typed(text()?, question))
}

fn text() -> InquireResult<String> {
    let filled = |text: &str| {
        Ok(match text.trim() {
            "" => Validation::Invalid("Type an answer, or \"I don't know\".".into()),
            _ => Validation::Valid,
        })
    };
    Text::new("Answer:")
        .with_help_message("or: I don't know · skip (all the rest) · cancel")
        .with_validator(filled)
        .with_formatter(&one_line)
        .prompt()
}

fn pick_one(mut rows: Vec<Row>, question: &Question) -> InquireResult<Reply> {
    let recommended = rows.iter().position(|row| matches!(row, Row::Choice(it) if it.recommended));
    rows.extend(WAYS_OUT);
    let row = Select::new("Pick one:", rows)
        .with_starting_cursor(recommended.unwrap_or(0))
        .with_page_size(PAGE)
        .without_filtering()
        .with_help_message("↑↓ move · Enter picks")
        .with_formatter(&|row| row.value.label())
        .prompt()?;
    Ok(match row {
        Row::Choice(choice) => Reply::Picked(vec![choice.label.clone()]),
        Row::Other => typed(question)?,
        Row::Unsure => Reply::Typed(row.to_string()),
        Row::Skip => Reply::Skip,
        Row::Cancel => Reply::Cancel,
    })
}

fn pick_any(rows: Vec<Row>, question: &Question) -> InquireResult<Reply> {
    let rows = MultiSelect::new("Pick any:", rows)
        .with_page_size(PAGE)
        .without_filtering()
        .with_help_message("↑↓ move · Space ticks · Enter ends; tick none to type, skip or cancel")
        .with_formatter(&|rows| {
            rows.iter().map(|row| row.value.label()).collect::<Vec<_>>().join(", ")
        })
        .prompt()?;
    if let [] | [Row::Other] = rows[..] {
        return typed(question);
    }
    let words = rows.iter().map(|row| match row {
        Row::Choice(choice) => Ok(choice.label.clone()),
        _ => text(),
    });
    words.collect::<InquireResult<_>>().map(Reply::Picked)
}

fn look() -> RenderConfig<'static> {
    let plain = RenderConfig::default().with_canceled_prompt_indicator(Styled::new(""));
    if std::env::var_os("NO_COLOR").is_some() {
        return plain;
    }
    plain
        .with_help_message(StyleSheet::new().with_fg(Color::DarkGrey))
        .with_answered_prompt_prefix(Styled::new("✓").with_fg(Color::LightGreen))
}
