//! What each agent gives its hook, and what it takes back.
//!
//! The event itself shows which agent sent it. A flag could not, since Cursor and Copilot also run
//! the hooks in Claude Code's settings.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::CodingAgent;
use crate::error::{Error, ErrorKind, Result};
use crate::types::Request;

/// A prompt that a coding agent is about to act on.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct HookEvent {
    /// The prompt. You may add the repository's `paths` and `project` before it is judged.
    pub prompt: Request,
    /// The folder that the agent works in.
    pub folder: Option<String>,
    /// The file in which the agent records the session.
    pub transcript_path: Option<String>,
    pub(super) is_in_session: bool,
    pub(super) is_from_subagent: bool,
    shape: OutputShape,
}

#[derive(Debug, Clone)]
enum OutputShape {
    /// Claude Code's, which Codex, Gemini CLI and VS Code share but for the event's name.
    Context {
        event: &'static str,
    },
    Cursor,
    /// Copilot takes a whole new prompt, so the advice follows the one that it has built.
    Copilot {
        built: String,
    },
}

/// The fields of every agent's event.
#[derive(Deserialize)]
struct Fields {
    prompt: String,
    hook_event_name: Option<String>,
    #[serde(rename = "transformedPrompt")]
    transformed_prompt: Option<String>,
    source: Option<String>,
    cwd: Option<String>,
    workspace_roots: Option<Vec<String>>,
    transcript_path: Option<String>,
    attachments: Option<Vec<Value>>,
    agent_id: Option<IgnoredAny>,
    session_id: Option<IgnoredAny>,
    #[serde(rename = "sessionId")]
    copilot_session_id: Option<IgnoredAny>,
    conversation_id: Option<IgnoredAny>,
}

impl HookEvent {
    /// Reads the JSON that any [`CodingAgent`] writes to its hook's standard input.
    pub fn from_json(json: &str) -> Result<Self> {
        let fields: Fields = serde_json::from_str(json)
            .map_err(|error| Error::new(ErrorKind::InvalidArgument, error.to_string()))?;
        let is_from = |agent: CodingAgent| fields.hook_event_name.as_deref() == Some(agent.event());
        let shape = match fields.transformed_prompt {
            Some(built) => OutputShape::Copilot { built },
            None if is_from(CodingAgent::Cursor) => OutputShape::Cursor,
            None if is_from(CodingAgent::Gemini) => {
                OutputShape::Context { event: CodingAgent::Gemini.event() }
            }
            None => OutputShape::Context { event: CodingAgent::Claude.event() },
        };
        // Cursor attaches its standing rules to every prompt.
        let attachments = fields.attachments.iter().flatten().filter(|it| it["type"] != "rule");
        let attachments = attachments.map(Value::to_string).collect();
        let session = fields.session_id.or(fields.copilot_session_id).or(fields.conversation_id);
        let is_in_session = session.is_some()
            || fields.transcript_path.is_some()
            || !matches!(shape, OutputShape::Context { .. });
        Ok(Self {
            prompt: Request { source: fields.source, attachments, ..fields.prompt.into() },
            folder: fields.cwd.or_else(|| fields.workspace_roots?.into_iter().next()),
            transcript_path: fields.transcript_path.filter(|path| !path.is_empty()),
            is_in_session,
            is_from_subagent: fields.agent_id.is_some(),
            shape,
        })
    }

    pub(super) fn output(&self, advice: &str) -> Value {
        match &self.shape {
            OutputShape::Context { event } => {
                json!({"hookSpecificOutput": {"hookEventName": event, "additionalContext": advice}})
            }
            OutputShape::Cursor => json!({"continue": true, "additional_context": advice}),
            OutputShape::Copilot { built } => {
                json!({"modifiedTransformedPrompt": format!("{built}\n\n{advice}")})
            }
        }
    }
}
