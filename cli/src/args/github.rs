//! The options of `clarigate github`.

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::Settings;
use crate::model::Model;

#[derive(Args)]
pub struct Github {
    /// Print what would change, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// The label of an issue that waits for answers
    #[arg(long, value_name = "NAME", default_value = "needs-info", value_parser = NonEmptyStringValueParser::new())]
    pub label: String,
    /// The label that replaces it once work can start
    #[arg(long, value_name = "NAME", default_value = "ready", value_parser = NonEmptyStringValueParser::new())]
    pub ready_label: String,
    /// Give the ready label to an issue that needs no questions, too
    #[arg(long)]
    pub label_passed: bool,
    /// The account that the token writes as; needed for a GitHub App's token
    #[arg(long, value_name = "NAME")]
    pub login: Option<String>,
    /// A program that reads a prompt and prints the reply
    #[arg(long = "model-command", value_name = "COMMAND")]
    pub model: Option<Model>,
    /// Don't look at the git repository that the command runs in
    #[arg(long)]
    pub no_git: bool,
    #[command(flatten)]
    pub settings: Settings,
}
