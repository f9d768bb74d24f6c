//! The profile of an agent that explores the repository, and which one to use.

use super::Config;
use crate::error::{Error, ErrorKind, Result};

const PLANNING: &str = "planning";

data! {
    /// The settings of an agent that explores the repository for the `agent` analyst.
    #[serde(deny_unknown_fields)]
    pub struct AgentProfile {
        /// The id by which an opening's `agent` and the config's `default_agent` name this agent.
        pub id: String,
        /// The name that people are shown.
        pub name: String,
        /// The kind of agent. When no agent is named, only one of type `planning` is chosen.
        /// Default: planning.
        #[serde(default = "planning")]
        pub r#type: String,
        /// Whether the agent may be chosen. Default: true.
        #[serde(default = "active")]
        pub active: bool,
        /// Its system prompt.
        pub system_prompt: Option<String>,
        /// The model that it runs on.
        pub model: Option<String>,
        /// The Claude Agent SDK's permission mode. Default: `dontAsk`, which denies whatever
        /// `tools` doesn't allow.
        #[serde(default = "dont_ask")]
        pub permission_mode: String,
        /// The tools that it may use, as names or as patterns such as `Bash(git log)`. Default: the
        /// read-only Read, Grep and Glob.
        #[serde(default = "read_only")]
        pub tools: Vec<String>,
        /// Names or patterns that are denied, whatever `tools` says.
        #[serde(default)]
        pub disallowed_tools: Vec<String>,
        /// The names of skills to load.
        #[serde(default)]
        pub skills: Vec<String>,
        /// Commands to run on the agent's events.
        #[serde(default)]
        pub hooks: Vec<AgentHook>,
    }

    /// A command that runs on one of an agent's events.
    #[serde(deny_unknown_fields)]
    pub struct AgentHook {
        /// The event's name, such as `PreToolUse`.
        pub event: String,
        /// The tools that it applies to.
        pub matcher: Option<String>,
        /// The shell command.
        pub command: String,
    }
}

fn planning() -> String {
    PLANNING.into()
}

fn active() -> bool {
    true
}

fn dont_ask() -> String {
    "dontAsk".into()
}

fn read_only() -> Vec<String> {
    ["Read", "Grep", "Glob"].map(String::from).into()
}

/// The given agent, else the default, else the first planning agent by name; with a warning for each that is gone.
pub(crate) fn choose<'a>(
    config: &'a Config,
    given: Option<&str>,
) -> Result<(&'a AgentProfile, Vec<String>)> {
    let active = || config.agents.iter().filter(|agent| agent.active);
    let mut warnings = Vec::new();
    for id in given.into_iter().chain(config.default_agent.as_deref()) {
        match active().find(|agent| agent.id == id) {
            Some(agent) => return Ok((agent, warnings)),
            None => warnings
                .push(format!("The agent `{id}` is deleted or inactive, so another was used.")),
        }
    }
    let planners = active().filter(|agent| agent.r#type.eq_ignore_ascii_case(PLANNING));
    let first = planners.min_by_key(|agent| agent.name.to_lowercase());
    let missing = "agents: the `agent` analyst needs an active planning agent, and there is none";
    Ok((first.ok_or_else(|| Error::new(ErrorKind::InvalidConfig, missing))?, warnings))
}

pub(super) fn check(config: &Config) -> Result<()> {
    let mut ids = std::collections::HashSet::new();
    match config.agents.iter().find(|agent| !ids.insert(&agent.id)) {
        Some(agent) => Err(Error::new(
            ErrorKind::InvalidConfig,
            format!("agents: two have the id `{}`", agent.id),
        )),
        None => Ok(()),
    }
}
