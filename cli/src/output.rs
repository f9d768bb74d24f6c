//! Results go to standard output, and talk with the person to standard error.
//!
//! Other people's text passes through `printable` or `json`, so it can't drive the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::error::{Error, Result};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// Prints a result for people. Colours are dropped unless it goes to a terminal.
pub fn print(text: impl Display) -> Result<()> {
    writeln!(anstream::stdout().lock(), "{text}").map_err(Error::output)
}

/// Prints a result for scripts, on one line.
pub fn json(value: &impl Serialize) -> Result<()> {
    let text = serde_json::to_string(value).map_err(io::Error::from)?;
    let mut line = String::with_capacity(text.len() + 1);
    for c in text.chars() {
        if drives_terminal(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    io::stdout().write_all(line.as_bytes()).map_err(Error::output)
}

/// Tells the person something. A closed standard error is no reason to stop the work.
pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub fn warn(text: &str) {
    say(format_args!("{WARNING}warning:{WARNING:#} {}", printable(text)));
}

pub fn report(error: &Error) {
    say(format_args!("{ERROR}error:{ERROR:#} {}", printable(&error.to_string())));
}

/// The text with each control character, other than LF and tab, written as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if drives_terminal(c) {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The text, wrapped after `lead` with a hanging indent.
pub fn paragraph(lead: &str, text: &str, style: Style) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(width())
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .break_words(false);
    textwrap::fill(&format!("{style}{}{style:#}", printable(text)), options)
}

/// Columns to wrap at: the terminal's, up to what is easy to read.
pub fn width() -> usize {
    terminal_size::terminal_size().map_or(100, |(width, _)| usize::from(width.0).clamp(30, 100))
}

/// Controls, and the characters that split a line or reorder it on the screen.
fn drives_terminal(c: char) -> bool {
    (c.is_control() && !matches!(c, '\n' | '\t'))
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
