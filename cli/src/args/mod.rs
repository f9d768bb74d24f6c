//! The command line, and the core's values that it stands for.

mod conversation;
mod github;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clarigate::{
    Artifact, Clarigate, Classification, CodingAgent, Config, Reply, StopReason, Verdict,
};

pub use conversation::{Answer, Ask, ConversationFlags, Form, Resume, Start, Whys};
pub use github::Github;

use crate::error::{Error, Result};
use crate::git::Repository;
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
  clarigate ask --model-command 'claude -p' \"make it faster\"
  clarigate check \"fix the bug\"
  clarigate check --jsonl < requests.jsonl
  clarigate parse intake reply.txt";

#[derive(Subcommand)]
pub enum Command {
    /// Ask what a request leaves open, and print a brief
    Ask(Ask),
    /// Have a model ask why five times, and print a backlog item
    Whys(Whys),
    /// Fill in a form, and print its values once they are approved
    Form(Form),
    /// List the conversations that are waiting for answers
    List(List),
    /// Continue a saved conversation
    Resume(Resume),
    /// Answer a saved conversation, without a prompt
    Answer(Answer),
    /// Show what is vague in a request, without asking
    Check(Check),
    /// Handle a GitHub Actions event: ask on a vague issue, and read the answers
    Github(Github),
    /// Show what the repository says about itself: languages, libraries and commands
    Project(Project),
    /// Print the prompt that asks a model for an artifact
    Prompt(Prompt),
    /// Serve an agent the tools that clarify a request, by MCP over stdio
    Mcp(Mcp),
    /// Read an artifact from a model's reply, and print it as YAML
    Parse(Parse),
    /// Be a coding agent's prompt hook: add questions to a vague prompt
    Hook(Settings),
    /// Add the hook to a coding agent's settings
    Init(Init),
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
pub struct Check {
    /// Print the assessment and its questions as JSON
    #[arg(long)]
    pub json: bool,
    /// Read one JSON request a line, and print one JSON result for each
    #[arg(long, conflicts_with_all = ["text", "json"])]
    pub jsonl: bool,
    /// Exit with 4 on this verdict or a worse one
    #[arg(long, value_name = "VERDICT", value_parser = one_of(&[Verdict::Vague, Verdict::Unsure], Verdict::as_str))]
    pub fail_on: Option<Verdict>,
    #[command(flatten)]
    pub request: Request,
    #[command(flatten)]
    pub settings: Settings,
}

/// What a model is asked to write.
#[derive(Clone, Copy)]
pub enum Asked {
    BuiltIn(Artifact),
    /// The record of a JSON Schema.
    Record,
}

impl Asked {
    const ALL: [Self; 5] = [
        Self::BuiltIn(Artifact::Intake),
        Self::BuiltIn(Artifact::Clarify),
        Self::BuiltIn(Artifact::Whys),
        Self::BuiltIn(Artifact::Outcome),
        Self::Record,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::BuiltIn(artifact) => artifact.as_str(),
            Self::Record => "record",
        }
    }
}

#[derive(Args)]
pub struct Init {
    /// The agent that is to run the hook
    #[arg(value_parser = one_of(CodingAgent::ALL, CodingAgent::as_str))]
    pub agent: CodingAgent,
    /// Change your own settings, for every project, instead of this folder's
    #[arg(long)]
    pub user: bool,
    /// Print the settings as they would be, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Take the hook out
    #[arg(long)]
    pub undo: bool,
}

#[derive(Args)]
pub struct Project {
    /// A folder in the repository
    #[arg(default_value = ".")]
    pub folder: PathBuf,
    /// Print the facts as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Mcp {
    /// A folder in the repository that requests are about
    #[arg(default_value = ".")]
    pub folder: PathBuf,
    /// Don't look at the git repository
    #[arg(long)]
    pub no_git: bool,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
pub struct Prompt {
    /// What to ask for
    #[arg(value_parser = one_of(&Asked::ALL, Asked::as_str))]
    pub artifact: Asked,
    /// The request [default: read from --file]
    pub text: Vec<String>,
    /// Read the request from this file; `-` is standard input
    #[arg(short, long, default_value = "-", conflicts_with = "text")]
    pub file: PathBuf,
    /// The request's id
    #[arg(long, value_name = "ID")]
    pub request_id: Option<String>,
    /// What the sender filed the request as
    #[arg(long, value_name = "TYPE", value_parser = one_of(Classification::ALL, Classification::as_str))]
    pub declared_type: Option<Classification>,
    /// A file that describes the project
    #[arg(long, value_name = "FILE")]
    pub context: Option<PathBuf>,
    /// A file with the request's intake record
    #[arg(long, value_name = "FILE")]
    pub intake: Option<PathBuf>,
    /// A question and its answer; may be repeated
    #[arg(long = "answer", num_args = 2, value_names = ["QUESTION", "ANSWER"], allow_hyphen_values = true)]
    pub answers: Vec<String>,
    /// Feedback, or what an exploring agent should ask about
    #[arg(long, value_name = "TEXT")]
    pub guidance: Option<String>,
    /// A question not to ask again; may be repeated
    #[arg(long = "existing-question", value_name = "QUESTION")]
    pub existing_questions: Vec<String>,
    /// Print the text and the reply's schema as JSON
    #[arg(long)]
    pub json: bool,
    /// Print only the reply's JSON Schema, which needs no request
    #[arg(long, conflicts_with = "json")]
    pub schema: bool,
    /// The JSON Schema of a `record`, as JSON or YAML
    #[arg(long, value_name = "FILE", required_if_eq("artifact", "record"))]
    pub schema_file: Option<PathBuf>,
    #[command(flatten)]
    pub config: ConfigFile,
}

#[derive(Args)]
pub struct Parse {
    /// What the model was asked for
    #[arg(value_parser = one_of(&Asked::ALL, Asked::as_str))]
    pub artifact: Asked,
    /// The file with the reply; `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The JSON Schema of a `record`, as JSON or YAML
    #[arg(long, alias = "schema-file", value_name = "FILE", required_if_eq("artifact", "record"))]
    pub schema: Option<PathBuf>,
    /// Print the whole result as JSON, with the repairs and any retry prompt
    #[arg(long, group = "output")]
    pub json: bool,
    /// Print the artifact as YAML, without listing the repairs
    #[arg(long, group = "output")]
    pub yaml: bool,
    /// Read one JSON object a line, and print one JSON result for each
    #[arg(long, group = "output")]
    pub jsonl: bool,
    /// Refuse a reply that would need a repair
    #[arg(long)]
    pub strict: bool,
    /// The request; it wins over the model's copy
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub request: Option<String>,
    /// The request's id; it wins over the model's copy
    #[arg(long, value_name = "ID")]
    pub request_id: Option<String>,
    /// Why the model stopped, in its provider's words
    #[arg(long, value_name = "REASON")]
    pub stop: Option<String>,
    /// The classification to use if a 5 Whys reply has none
    #[arg(long, value_name = "TYPE", value_parser = one_of(Classification::ALL, Classification::as_str))]
    pub declared_type: Option<Classification>,
    #[command(flatten)]
    pub config: ConfigFile,
}

impl Parse {
    pub fn with_text(&self, text: String) -> Reply {
        let mut reply = Reply::default();
        reply.reply = text;
        reply.request.clone_from(&self.request);
        reply.request_id.clone_from(&self.request_id);
        reply.stop = self.stop.as_deref().map(StopReason::from_name);
        reply.strict = self.strict;
        reply.declared_type = self.declared_type;
        reply
    }
}

/// Takes one of the core's fixed names, and lists them in the help.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |given| all.iter().copied().find(|it| name(*it) == given).ok_or("unknown"))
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
    /// Who wrote the request; any source but `user` and the config's human_sources passes unchecked
    #[arg(long)]
    pub source: Option<String>,
    /// Check the request whatever its source
    #[arg(long)]
    pub force: bool,
    /// Give the request questions whatever the verdict
    #[arg(long)]
    pub always_ask: bool,
    /// There is an earlier conversation that the request may refer to
    #[arg(long)]
    pub follow_up: bool,
    /// The name of something sent with the request; may be repeated
    #[arg(long = "attachment", value_name = "NAME")]
    pub attachments: Vec<String>,
    /// Don't look at the git repository that the command runs in
    #[arg(long)]
    pub no_git: bool,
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
        Ok(self.in_repository(match self.path() {
            Some(path) => Input::open(path)?.text()?,
            None => self.text.join(" "),
        }))
    }

    /// The request, with what is known of the repository that the command runs in.
    pub fn in_repository(&self, text: String) -> clarigate::Request {
        let mut request = self.with_text(text);
        if !self.no_git
            && let Some(repository) = Repository::around(Path::new("."))
        {
            repository.add_to(&mut request);
        }
        request
    }

    pub fn with_text(&self, text: String) -> clarigate::Request {
        let mut request = clarigate::Request::from(text);
        request.title.clone_from(&self.title);
        request.source.clone_from(&self.source);
        request.force = self.force;
        request.always_ask = self.always_ask;
        request.follow_up = self.follow_up;
        request.attachments.clone_from(&self.attachments);
        request
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    #[command(flatten)]
    pub config: ConfigFile,
    /// The score, up to 1, at which a request is vague [default: 0.3]
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    pub threshold: Option<f64>,
}

impl Settings {
    pub fn gate(&self) -> Result<Clarigate> {
        Ok(Clarigate::new(self.read()?)?)
    }

    pub fn read(&self) -> Result<Config> {
        let mut config = self.config.read()?;
        config.threshold = self.threshold.unwrap_or(config.threshold);
        Ok(config)
    }
}

#[derive(Args, Default)]
pub struct ConfigFile {
    /// Read settings from this YAML file
    #[arg(long = "config", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl ConfigFile {
    pub fn read(&self) -> Result<Config> {
        let Some(path) = &self.path else { return Ok(Config::default()) };
        Config::from_yaml(&Input::open(path)?.whole_text()?)
            .map_err(|error| Error::from(error).at(path.display()))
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
