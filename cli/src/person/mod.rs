//! Puts questions to whoever is there: a person at a terminal, or lines from a pipe.

mod prompt;

use std::io::{self, IsTerminal};

use clarigate::{Choice, Question, QuestionType};

use crate::error::{Exit, Result};
use crate::input::Input;
use crate::output::{self, BOLD, DIM, PLAIN, paragraph};

const WAYS_OUT: &str = "Say \"I don't know\" to leave a question to an assumption, \
    \"skip\" to leave all the rest, \"back\" to change an answer, or \"cancel\". Ctrl-C saves your place.";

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
    /// The person wants the previous question again.
    Back,
    Skip,
    Cancel,
    Gone(Exit),
}

impl Reply {
    /// The core reads every word but `back`, which only moves about in this run's questions.
    fn typed(text: String, options: &[Choice]) -> Self {
        let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
        match is("back") && !options.iter().any(|option| is(&option.label)) {
            true => Self::Back,
            false => Self::Typed(text),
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

    /// `place` says where the question stands among the others.
    pub fn ask(&mut self, question: &Question, place: &str) -> Result<Reply> {
        show(question, place);
        if !matches!(self, Self::Terminal) {
            show_how_to_pick(question);
        } else if !question.options.is_empty() {
            return prompt::pick(question);
        }
        self.answer(question)
    }

    /// Asks in short what was just asked in full. It shows no menu, since "Drop this request?" takes a yes.
    pub fn ask_again(&mut self, question: &Question) -> Result<Reply> {
        output::say("");
        show_in_short(question);
        self.answer(question)
    }

    fn answer(&mut self, question: &Question) -> Result<Reply> {
        match self {
            Self::Terminal => prompt::answer(question),
            Self::Lines(input) => read_reply(input, &question.options),
            Self::Absent => Ok(Reply::Gone(Exit::Waiting)),
        }
    }

    /// A reply in the person's own words, which may name one of `options`. `help` says what it may be.
    pub fn line(&mut self, help: &str, options: &[Choice]) -> Result<Reply> {
        match self {
            Self::Terminal => prompt::line(help, options),
            Self::Lines(input) => {
                output::say(paragraph("", help, DIM));
                read_reply(input, options)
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

pub fn show_in_short(question: &Question) {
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

fn show(question: &Question, place: &str) {
    output::say(format_args!("\n{DIM}── {place} · this one is {}{DIM:#}", question.importance));
    output::say(paragraph("", &question.text, BOLD));
    if !question.why.is_empty() {
        output::say(paragraph("", &question.why, DIM));
    }
}

fn show_how_to_pick(question: &Question) {
    show_options(question);
    if !question.options.is_empty() {
        let picks =
            if question.r#type == QuestionType::Checkbox { "Numbers (1, 2)" } else { "A number" };
        output::say(format_args!("  {DIM}{picks}, or your own words.{DIM:#}"));
    }
}

fn read_reply(input: &mut Input, options: &[Choice]) -> Result<Reply> {
    let Some(line) = input.filled_line()? else { return Ok(Reply::Gone(Exit::Waiting)) };
    let text = input.text_of(line)?;
    if !io::stdin().is_terminal() {
        output::say(paragraph("> ", &text, PLAIN));
    }
    Ok(Reply::typed(text, options))
}

pub fn describe(choice: &Choice) -> String {
    let recommended = if choice.recommended { " (recommended)" } else { "" };
    let colon = if choice.description.is_empty() { "" } else { ": " };
    output::one_line(&format!("{}{recommended}{colon}{}", choice.label, choice.description))
}
