//! What was last said in a session, from the end of the file in which its agent records it.

use serde_json::Value;

/// A topic that none of this many prompts and their replies has touched is a new one.
const MOST_PROMPTS: usize = 3;
/// Records that show a known agent's transcript before anything has been said in it.
const OPENING_RECORDS: &[&str] =
    &["file-history-snapshot", "summary", "session_meta", "session.start"];

/// The part of a coding agent's session transcript that you have read. The hook uses it to tell a
/// new topic from a follow-up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transcript<'a> {
    /// The whole file. Pass an empty text if the agent has yet to create it.
    Whole(&'a str),
    /// The end of the file, which may start in the middle of a line.
    End(&'a str),
    /// The agent names no transcript, or the file can't be read.
    Unreadable,
}

pub(super) enum History {
    /// The agent has not replied yet.
    Empty,
    Recent(Recent),
    Unknown,
}

pub(super) struct Recent {
    /// The last thing that the agent wrote.
    pub reply: String,
    /// The prompts and replies before it.
    pub earlier: Vec<String>,
}

enum Record {
    Prompt(String),
    Reply(String),
    /// A known agent wrote it, but it is no part of the talk.
    Other,
}

impl History {
    pub fn of(transcript: Transcript) -> Self {
        let (Transcript::Whole(text) | Transcript::End(text)) = transcript else {
            return Self::Unknown;
        };
        let mut records = newest_first(text).filter_map(|it| Record::of(&it)).peekable();
        let is_understood = records.peek().is_some() || text.trim().is_empty();
        // Some agents record the prompt before they run the hook, so what follows the last reply is left out.
        let reply = records.find_map(|record| match record {
            Record::Reply(reply) => Some(reply),
            _ => None,
        });
        match (reply, transcript) {
            (Some(reply), _) => Self::Recent(Recent { reply, earlier: earlier(records) }),
            (None, Transcript::Whole(_)) if is_understood => Self::Empty,
            (None, _) => Self::Unknown,
        }
    }
}

fn earlier(records: impl Iterator<Item = Record>) -> Vec<String> {
    let (mut texts, mut prompts) = (Vec::new(), 0);
    for record in records {
        match record {
            // A tool's result is recorded as a prompt without text.
            Record::Prompt(text) if !text.is_empty() => {
                prompts += 1;
                texts.push(text);
            }
            Record::Reply(text) => texts.push(text),
            _ => {}
        }
        if prompts == MOST_PROMPTS {
            break;
        }
    }
    texts
}

/// One record a line, or those under `messages` where the file is one document, as older Gemini CLIs write it.
fn newest_first(text: &str) -> impl Iterator<Item = Value> {
    let parse =
        |json: &str| serde_json::from_str::<Value>(json.trim_start_matches('\u{feff}')).ok();
    let messages = parse(text).and_then(|mut it| match it.get_mut("messages")?.take() {
        Value::Array(messages) => Some(messages),
        _ => None,
    });
    let lines = text.rsplit(['\n', '\r']).filter_map(parse);
    messages.into_iter().flatten().rev().chain(lines)
}

impl Record {
    fn of(record: &Value) -> Option<Self> {
        // A subagent's talk, and the agent's own notes such as a failed call, are not with the person.
        let is_aside = record["isSidechain"] == true
            || record["isMeta"] == true
            || record["message"]["model"] == "<synthetic>";
        if is_aside {
            return Some(Self::Other);
        }
        // Claude Code and Cursor hold a message under the first name, Codex the second and VS Code the third.
        let inner = ["message", "payload", "data"].into_iter().find_map(|key| record.get(key));
        let message = inner.unwrap_or(record);
        let role = [&message["role"], &record["role"], &record["type"]];
        match role.into_iter().find_map(Value::as_str) {
            Some("user" | "user.message") => Some(Self::Prompt(text_of(&message["content"]))),
            Some("assistant" | "gemini" | "assistant.message") => {
                Some(Self::Reply(text_of(&message["content"])))
            }
            Some(name) if OPENING_RECORDS.contains(&name) => Some(Self::Other),
            // Claude Code and Gemini CLI name the session in their other records.
            _ => record.get("sessionId").map(|_| Self::Other),
        }
    }
}

/// A message's words, with the questions that it puts through a tool such as AskUserQuestion.
fn text_of(content: &Value) -> String {
    let Some(blocks) = content.as_array() else { return content.as_str().unwrap_or("").into() };
    let texts = blocks.iter().flat_map(|block| {
        let questions = block["input"]["questions"].as_array().into_iter().flatten();
        [&block["text"]].into_iter().chain(questions.map(|it| &it["question"]))
    });
    texts.filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
}
