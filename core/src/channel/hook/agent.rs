//! The coding agents that have a prompt hook, and how each is told to run one.

use serde_json::{Value, json};

/// After this long, the agent goes on without the hook.
const TIMEOUT_SECONDS: u32 = 10;

names! {
    /// A coding agent that can run a command on each prompt.
    pub enum CodingAgent {
        /// Claude Code.
        Claude = "claude",
        /// Codex CLI.
        Codex = "codex",
        /// Gemini CLI.
        Gemini = "gemini",
        /// GitHub Copilot CLI.
        Copilot = "copilot",
        /// Cursor.
        Cursor = "cursor",
    }
}

/// The setting that makes a coding agent run a hook. To install it, open the JSON file `file` and
/// add `entry` to the list that `hooks` has under the key `event`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct HookSetting {
    /// The settings file's path, within `project_folder` or `user_folder`.
    pub file: &'static str,
    /// The folder of one project's settings, relative to the project's root.
    pub project_folder: &'static str,
    /// The folder of a person's settings for all projects, relative to their home folder.
    pub user_folder: &'static str,
    /// The environment variable that names another `user_folder`.
    pub user_folder_variable: Option<&'static str>,
    /// The `version` that the file must state.
    pub version: Option<u32>,
    /// The agent's name for the event that fires when a prompt is sent.
    pub event: &'static str,
    /// The item to add to that event's list.
    pub entry: Value,
}

impl CodingAgent {
    /// The setting that has this agent run a shell command on each prompt.
    pub fn hook_setting(self, command: &str) -> HookSetting {
        let group = |timeout: u32| json!({"hooks": [{"type": "command", "command": command, "timeout": timeout}]});
        let setting = |folder, file, entry| HookSetting {
            file,
            project_folder: folder,
            user_folder: folder,
            user_folder_variable: None,
            version: None,
            event: self.event(),
            entry,
        };
        match self {
            Self::Claude => HookSetting {
                user_folder_variable: Some("CLAUDE_CONFIG_DIR"),
                ..setting(".claude", "settings.json", group(TIMEOUT_SECONDS))
            },
            Self::Codex => HookSetting {
                user_folder_variable: Some("CODEX_HOME"),
                ..setting(".codex", "hooks.json", group(TIMEOUT_SECONDS))
            },
            Self::Gemini => setting(".gemini", "settings.json", group(TIMEOUT_SECONDS * 1000)),
            Self::Copilot => {
                let entry = json!({
                    "type": "command",
                    "bash": command,
                    "powershell": command,
                    "timeoutSec": TIMEOUT_SECONDS,
                });
                HookSetting {
                    project_folder: ".github",
                    user_folder_variable: Some("COPILOT_HOME"),
                    version: Some(1),
                    ..setting(".copilot", "hooks/clarigate.json", entry)
                }
            }
            Self::Cursor => HookSetting {
                version: Some(1),
                ..setting(".cursor", "hooks.json", json!({"command": command}))
            },
        }
    }

    pub(super) fn event(self) -> &'static str {
        match self {
            Self::Claude | Self::Codex => "UserPromptSubmit",
            Self::Gemini => "BeforeAgent",
            // Copilot drops what a hook prints on `userPromptSubmitted`.
            Self::Copilot => "userPromptTransformed",
            Self::Cursor => "beforeSubmitPrompt",
        }
    }
}
