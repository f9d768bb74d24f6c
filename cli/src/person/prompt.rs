//! The prompts of a real terminal. They draw on standard error.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io;
use std::time::Duration;

use clarigate::{Choice, Question, QuestionType};
use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal;
use inquire::error::InquireResult;
use inquire::ui::{Color, RenderConfig, StyleSheet, Styled};
use inquire::validator::Validation;
use inquire::{InquireError, MultiSelect, Select, Text};

use super::{Reply, describe};
use crate::error::{Error, Exit, Result};
use crate::output::{self, PLAIN, one_line, paragraph};

const PAGE: usize = 12;
/// Keys that follow each other faster than this were pasted.
const PASTE_GAP: Duration = Duration::from_millis(10);

enum Row<'a> {
    Choice(&'a Choice),
    Other,
    Unsure,
    Back,
    Skip,
    Cancel,
}

const WAYS_OUT: [Row; 4] = [Row::Unsure, Row::Back, Row::Skip, Row::Cancel];

impl Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(choice) => f.write_str(&describe(choice)),
            Self::Other => f.write_str("Something else…"),
            Self::Unsure => f.write_str("I don't know"),
            Self::Back => f.write_str("Back to the previous question"),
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

pub fn pick(question: &Question) -> Result<Reply> {
    inquire::set_global_render_config(look());
    let rows: Vec<_> = question.options.iter().map(Row::Choice).chain([Row::Other]).collect();
    or_gone(match question.r#type {
        QuestionType::Checkbox => pick_any(rows, question),
        _ => pick_one(rows, question),
    })
}

pub fn answer(question: &Question) -> Result<Reply> {
    inquire::set_global_render_config(look());
    or_gone(typed(question))
}

pub fn line(help: &str, options: &[Choice]) -> Result<Reply> {
    inquire::set_global_render_config(look());
    let line = read(Text::new("Reply:").with_help_message(help));
    or_gone(line.map(|text| Reply::typed(text, options)))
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
    Ok(Reply::typed(text()?, &question.options))
}

fn text() -> InquireResult<String> {
    let filled = |text: &str| {
        Ok(match text.trim() {
            "" => Validation::Invalid("Type an answer, or \"I don't know\".".into()),
            _ => Validation::Valid,
        })
    };
    let help = "or: I don't know · back · skip (all the rest) · cancel";
    read(Text::new("Answer:").with_help_message(help).with_validator(filled))
}

fn read(prompt: Text) -> InquireResult<String> {
    with_rest_of_paste(prompt.with_formatter(&one_line).prompt()?)
}

/// A paste that the terminal marks stays whole in the prompt. An unmarked one ends the prompt at
/// its first line break, and its other lines would answer the next questions.
fn with_rest_of_paste(first: String) -> InquireResult<String> {
    terminal::enable_raw_mode()?;
    let rest = rest_of_paste();
    terminal::disable_raw_mode()?;
    Ok(match rest?.trim_end() {
        "" => first,
        rest => {
            output::say(paragraph("  ", rest, PLAIN));
            format!("{first}\n{rest}")
        }
    })
}

fn rest_of_paste() -> io::Result<String> {
    let mut text = String::new();
    while event::poll(PASTE_GAP)? {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        text.extend(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            // A line feed arrives as Ctrl-J.
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Some('\n'),
            (KeyCode::Tab, _) => Some('\t'),
            (KeyCode::Char(c), false) => Some(c),
            _ => None,
        });
    }
    Ok(text)
}

fn pick_one(mut rows: Vec<Row>, question: &Question) -> InquireResult<Reply> {
    let recommended = rows.iter().position(|row| matches!(row, Row::Choice(it) if it.recommended));
    rows.extend(WAYS_OUT);
    // Somebody who types "skip" here must not pick the row under the cursor, so typing leaves only `Other`.
    let words = RefCell::new(String::new());
    let rank = |input: &str, row: &Row, _: &str, place: usize| {
        words.replace(input.trim().to_owned());
        (input.trim().is_empty() || matches!(row, Row::Other)).then_some(-(place as i64))
    };
    let row = Select::new("Pick one:", rows)
        .with_starting_cursor(recommended.unwrap_or(0))
        .with_page_size(PAGE)
        .with_scorer(&rank)
        .with_help_message("↑↓ move · Enter picks · or type a reply")
        .with_formatter(&|row| match words.borrow().as_str() {
            "" => row.value.label(),
            words => one_line(words),
        })
        .prompt()?;
    let words = words.take();
    Ok(match row {
        Row::Choice(choice) => Reply::Picked(vec![choice.label.clone()]),
        Row::Other if words.is_empty() => typed(question)?,
        Row::Other => Reply::typed(with_rest_of_paste(words)?, &question.options),
        Row::Unsure => Reply::Typed(row.to_string()),
        Row::Back => Reply::Back,
        Row::Skip => Reply::Skip,
        Row::Cancel => Reply::Cancel,
    })
}

fn pick_any(rows: Vec<Row>, question: &Question) -> InquireResult<Reply> {
    let rows = MultiSelect::new("Pick any:", rows)
        .with_page_size(PAGE)
        .without_filtering()
        .with_help_message("↑↓ move · Space ticks · Enter ends; tick none to type a reply")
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
