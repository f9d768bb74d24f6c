//! Puts questions to whoever is there: a person at a terminal, or lines from a pipe.

mod prompt;

use std::io::{self, IsTerminal};

use clarigate::{Choice, Question, QuestionType};

use crate::error::{Exit, Result};
use crate::input::Input;
use crate::output::{self, BOLD, DIM, PLAIN, paragraph};

const WAYS_OUT: &str = "Say \"I don't know\" to leave a question to an assumption, \
    \"skip\" to leave all the rest, or \"cancel\". Ctrl-C saves your place.";

pub enum Person {
    Terminal,
    Lines(Input),
    /// Nobody is waited for: questions are only shown.
    Absent,
}

pub enum Reply {
    Typed(String),
    /// Options by label, and perhaps a free answer beside them.
    Picked(Vec<String>),
    Skip,
    Cancel,
    Gone(Exit),
}

impl Reply {
    /// A line is about its own question, unless it is a command for the whole conversation.
    fn typed(text: String, question: &Question) -> Self {
        let line = text.to_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || ",.!\"".contains(c));
        let words: Vec<_> = words.filter(|word| !matches!(*word, "" | "please")).collect();
        let command = words.join(" ");
        match command.as_str() {
            _ if question.options.iter().any(|it| it.label.eq_ignore_ascii_case(&command)) => {
                Self::Typed(text)
            }
            "skip" | "skip all" | "skip the rest" | "skip the questions" | "just do it"
            | "just start" => Self::Skip,
            "cancel" | "quit" => Self::Cancel,
            _ => Self::Typed(text),
        }
    }
}

impl Person {
    /// When the request used up standard input, the answers can still come from the terminal.
    pub fn find(stdin_is_spent: bool) -> Self {
        let can_draw =
            io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|it| it != "dumb");
        if can_draw && (stdin_is_spent || io::stdin().is_terminal()) {
            Self::Terminal
        } else {
            Self::Lines(Input::stdin())
        }
    }

    /// Whether the replies were written without seeing the questions.
    pub fn is_script(&self) -> bool {
        matches!(self, Self::Lines(_)) && !io::stdin().is_terminal()
    }

    /// `open` counts the questions that are left, with this one.
    pub fn ask(&mut self, question: &Question, open: usize) -> Result<Reply> {
        show(question, open);
        match self {
            Self::Terminal => prompt::ask(question),
            Self::Lines(input) => read_reply(input, question),
            Self::Absent => Ok(Reply::Gone(Exit::Waiting)),
        }
    }

    /// One line in the person's own words. `help` says what it may be.
    pub fn line(&mut self, help: &str) -> Result<Reply> {
        match self {
            Self::Terminal => prompt::line(help),
            Self::Lines(input) => {
                output::say(paragraph("", help, DIM));
                Ok(read_line(input)?.map_or(Reply::Gone(Exit::Waiting), Reply::Typed))
            }
            Self::Absent => Ok(Reply::Gone(Exit::Waiting)),
        }
    }
}

/// Says how to get out of the questions that follow.
pub fn show_ways_out() {
    output::say(format_args!("\n{}", paragraph("", WAYS_OUT, DIM)));
}

/// Shows questions with the ids that `clarigate answer` takes.
pub fn list(questions: &[Question]) {
    for question in questions {
        let id = output::one_line(&question.id);
        output::say(format_args!("\n{}", paragraph(&format!("{id}: "), &question.text, BOLD)));
        show_options(question);
    }
}

pub fn show_slot(question: &Question) {
    let labels: Vec<_> = question.options.iter().map(|choice| choice.label.as_str()).collect();
    let options =
        if labels.is_empty() { String::new() } else { format!(" ({})", labels.join(", ")) };
    output::say(paragraph("  ", &format!("{}{options}", question.text), BOLD));
}

fn show_options(question: &Question) {
    for (number, choice) in (1..).zip(&question.options) {
        output::say(paragraph(&format!("  {number}. "), &describe(choice), PLAIN));
    }
}

fn show(question: &Question, open: usize) {
    let left =
        if open == 1 { "last question".to_owned() } else { format!("{open} questions left") };
    output::say(format_args!("\n{DIM}── {left} · this one is {}{DIM:#}", question.importance));
    output::say(paragraph("", &question.text, BOLD));
    if !question.why.is_empty() {
        output::say(paragraph("", &question.why, DIM));
    }
}

fn read_reply(input: &mut Input, question: &Question) -> Result<Reply> {
    show_options(question);
    if !question.options.is_empty() {
        let picks =
            if question.r#type == QuestionType::Checkbox { "Numbers (1, 2)" } else { "A number" };
        output::say(format_args!("  {DIM}{picks}, or your own words.{DIM:#}"));
    }
    Ok(read_line(input)?.map_or(Reply::Gone(Exit::Waiting), |text| Reply::typed(text, question)))
}

fn read_line(input: &mut Input) -> Result<Option<String>> {
    let Some(line) = input.filled_line()? else { return Ok(None) };
    let text = input.text_of(line)?;
    if !io::stdin().is_terminal() {
        output::say(paragraph("> ", &text, PLAIN));
    }
    Ok(Some(text))
}

pub fn describe(choice: &Choice) -> String {
    let recommended = if choice.recommended { " (recommended)" } else { "" };
    let colon = if choice.description.is_empty() { "" } else { ": " };
    output::one_line(&format!("{}{recommended}{colon}{}", choice.label, choice.description))
}
