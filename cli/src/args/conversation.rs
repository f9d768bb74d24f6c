//! The subcommands that hold a conversation.

use std::path::PathBuf;

use clap::Args;
use clarigate::{Analyst, Classification, Config, EscalationMode};

use super::{Request, Settings, one_of};
use crate::error::Result;
use crate::escalation::Webhook;
use crate::input::Input;
use crate::model::Model;

#[derive(Args)]
pub struct Ask {
    /// Start another round from this finished conversation, with its answers
    #[arg(long, value_name = "ID")]
    pub previous: Option<String>,
    /// Where the questions come from [default: builtin, or intake with a model]
    #[arg(long, value_parser = one_of(Analyst::ALL, Analyst::as_str))]
    pub analyst: Option<Analyst>,
    /// The config's agent that explores this folder; implies --analyst agent
    #[arg(long, value_name = "ID")]
    pub agent: Option<String>,
    #[command(flatten)]
    pub start: Start,
}

#[derive(Args)]
pub struct Whys {
    /// What the sender filed the request as
    #[arg(long = "type", value_name = "TYPE", value_parser = one_of(Classification::ALL, Classification::as_str))]
    pub declared_type: Option<Classification>,
    #[command(flatten)]
    pub start: Start,
}

// What `ask` and `whys` both start from.
#[derive(Args)]
pub struct Start {
    /// A file that describes the project to the model
    #[arg(long, value_name = "FILE")]
    pub context: Option<PathBuf>,
    #[command(flatten)]
    pub request: Request,
    #[command(flatten)]
    pub flags: ConversationFlags,
}

impl Start {
    pub fn read_context(&self) -> Result<Option<String>> {
        self.context.as_deref().map(|path| Input::open(path)?.text()).transpose()
    }
}

#[derive(Args)]
pub struct Form {
    /// The form's definition, in YAML
    pub file: PathBuf,
    /// The opening message, with any values that you know already
    pub text: Vec<String>,
    /// Read one JSON message a line, and print the step after each
    #[arg(long, conflicts_with_all = ["text", "json", "escalation", "webhook"])]
    pub jsonl: bool,
    #[command(flatten)]
    pub flags: ConversationFlags,
}

#[derive(Args)]
pub struct Resume {
    /// The conversation's id, as `clarigate list` shows it
    pub id: String,
    #[command(flatten)]
    pub flags: ConversationFlags,
}

#[derive(Args)]
pub struct Answer {
    /// The conversation's id, as `clarigate list` shows it
    pub id: String,
    /// Your own words, or QUESTION=ANSWER pairs [default: the file that you filled in]
    #[arg(group = "reply")]
    pub words: Vec<String>,
    /// Your own words, even if they look like a pair
    #[arg(long, group = "reply", allow_hyphen_values = true)]
    pub text: Option<String>,
    /// Read a copy of the file to fill in; `-` is standard input
    #[arg(short, long, group = "reply")]
    pub file: Option<PathBuf>,
    /// Leave the open questions to assumptions
    #[arg(long, group = "reply")]
    pub skip: bool,
    /// End with no result
    #[arg(long, group = "reply")]
    pub cancel: bool,
    /// Have the model run again
    #[arg(long, group = "reply", value_name = "GUIDANCE")]
    pub retry: Option<Option<String>>,
    /// Let a paused conversation go on
    #[arg(long, group = "reply")]
    pub resume: bool,
    #[command(flatten)]
    pub flags: ConversationFlags,
}

/// How a conversation's effects are carried out.
#[derive(Args)]
#[command(next_help_heading = "Conversation")]
pub struct ConversationFlags {
    /// A program that reads a prompt and prints the reply, such as 'claude -p'
    #[arg(long = "model-command", value_name = "COMMAND")]
    pub model: Option<Model>,
    /// How to reach the person [default: interactive]
    #[arg(long, value_name = "MODE", value_parser = one_of(EscalationMode::ALL, EscalationMode::as_str))]
    escalation: Option<EscalationMode>,
    /// Where to POST the questions; implies --escalation webhook
    #[arg(long = "webhook-url", value_name = "URL")]
    pub webhook: Option<Webhook>,
    /// Print the outcome as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    settings: Settings,
}

impl ConversationFlags {
    /// The mode that the options ask for. It wins over the config, and over a saved conversation's.
    pub fn escalation(&self) -> Option<EscalationMode> {
        self.escalation.or(self.webhook.as_ref().map(|_| EscalationMode::Webhook))
    }

    pub fn config(&self) -> Result<Config> {
        let mut config = self.settings.read()?;
        let chosen = self.escalation().or(config.stages.clarify.escalation_mode.take());
        config.escalation_mode = chosen.unwrap_or(config.escalation_mode);
        Ok(config)
    }

    /// The options to give again in a later run. A webhook's address is often a secret.
    pub fn to_repeat(&self) -> String {
        let config = self.settings.config.path.as_ref().map(|path| path.to_string_lossy());
        let options = [
            ("--config", config.as_deref()),
            ("--model-command", self.model.as_ref().map(Model::line)),
            ("--webhook-url", self.webhook.as_ref().map(|_| "URL")),
        ];
        let given = options.into_iter().filter_map(|(name, value)| Some((name, value?)));
        given.map(|(name, value)| format!(" {name} {}", shell_words::quote(value))).collect()
    }
}
