//! The command line, and the core's values that it stands for.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, Parser, Subcommand};
use clarigate::{Clarigate, Config};

use crate::error::{Error, Result};
use crate::input::Input;
use crate::output::{self, DIM};

/// Turn a vague request into a brief that a coding agent can start on
#[derive(Parser)]
#[command(name = "clarigate", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "\
Examples:
  clarigate ask \"make it faster\" > brief.md
  clarigate check \"fix the bug\"
  clarigate check --jsonl < requests.jsonl";

#[derive(Subcommand)]
pub enum Command {
    /// Ask what a request leaves open, and print a brief
    Ask(Ask),
    /// List the conversations that are waiting for answers
    List(List),
    /// Continue a saved conversation
    Resume(Resume),
    /// Show what is vague in a request, without asking
    Check(Check),
}

#[derive(Args)]
pub struct Ask {
    /// Start another round from this finished conversation, with its answers
    #[arg(long, value_name = "ID")]
    pub previous: Option<String>,
    /// Print the outcome as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub request: Request,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct List {
    /// List the finished conversations instead
    #[arg(long)]
    pub finished: bool,
    /// Print the list as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Resume {
    /// The conversation's id, as `clarigate list` shows it
    pub id: String,
    /// Print the outcome as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Check {
    /// Print the assessment and its questions as JSON
    #[arg(long)]
    pub json: bool,
    /// Read one JSON request a line, and print one JSON result for each
    #[arg(long, conflicts_with_all = ["text", "json"])]
    pub jsonl: bool,
    #[command(flatten)]
    pub request: Request,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
#[command(next_help_heading = "Request")]
pub struct Request {
    /// The request [default: read from --file, or else from standard input]
    #[arg(help_heading = None::<&str>)]
    pub text: Vec<String>,
    /// Read from this file; `-` is standard input
    #[arg(short, long, conflicts_with = "text")]
    pub file: Option<PathBuf>,
    /// The ticket's title; with no text or --file, it is the whole request
    #[arg(long)]
    pub title: Option<String>,
    /// Who wrote the request; any source but `user` passes unchecked
    #[arg(long)]
    pub source: Option<String>,
    /// Check the request whatever its source
    #[arg(long)]
    pub force: bool,
    /// There is an earlier conversation that the request may refer to
    #[arg(long)]
    pub follow_up: bool,
    /// The name of something sent with the request; may be repeated
    #[arg(long = "attachment", value_name = "NAME")]
    pub attachments: Vec<String>,
}

impl Request {
    /// The file that holds the text, unless the arguments do. `-` is standard input.
    pub fn path(&self) -> Option<&Path> {
        let given = !self.text.is_empty() || self.title.is_some();
        self.file.as_deref().or((!given).then_some(Path::new("-")))
    }

    pub fn uses_stdin(&self) -> bool {
        self.path() == Some(Path::new("-"))
    }

    pub fn read(&self) -> Result<clarigate::Request> {
        if self.uses_stdin() && io::stdin().is_terminal() {
            output::say(format_args!("{DIM}Type the request, then Enter and Ctrl-D.{DIM:#}"));
        }
        Ok(self.with_text(match self.path() {
            Some(path) => Input::open(path)?.text()?,
            None => self.text.join(" "),
        }))
    }

    pub fn with_text(&self, text: String) -> clarigate::Request {
        let mut request = clarigate::Request::from(text);
        request.title.clone_from(&self.title);
        request.source.clone_from(&self.source);
        request.force = self.force;
        request.follow_up = self.follow_up;
        request.attachments.clone_from(&self.attachments);
        request
    }
}

#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// Read settings from this YAML file
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The score, up to 1, at which a request is vague [default: 0.3]
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    pub threshold: Option<f64>,
}

impl Settings {
    pub fn gate(&self) -> Result<Clarigate> {
        let mut config = match &self.config {
            Some(path) => Config::from_yaml(&(Input::open(path)?.text()? + "\n"))
                .map_err(|error| Error::from(error).at(path.display()))?,
            None => Config::default(),
        };
        config.threshold = self.threshold.unwrap_or(config.threshold);
        Ok(Clarigate::new(config)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_flags_reach_the_request() {
        let line = "clarigate check fix it --follow-up --attachment a.png --attachment b.log";
        let Command::Check(check) = Cli::parse_from(line.split(' ')).command else { panic!() };
        let request = check.request.read().unwrap();
        assert_eq!((request.text.as_str(), request.follow_up), ("fix it", true));
        assert_eq!(request.attachments, ["a.png", "b.log"]);
    }
}
