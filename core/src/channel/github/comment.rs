//! Our one comment on an issue: a hidden memo, and then the questions or the brief.

use serde::{Deserialize, Serialize};

use super::{IssueStatus, ModelReplies, replay};
use crate::channel::card::{self, Card, ShownQuestion};
use crate::conversation::Step;
use crate::error::Result;
use crate::types::Question;

/// GitHub takes 65,536 characters, and no character is shorter than a byte.
const MOST_BYTES: usize = 65_000;
const MOST_MEMO_BYTES: usize = MOST_BYTES / 2;
const MEMO_START: &str = "<!-- clarigate ";
const MEMO_END: &str = " -->";
const JOINER: char = '\u{2060}';

const HOW_TO_REPLY: &str =
    "The author or a maintainer can answer in a new comment, or edit the issue.";
const READY: &str = "Work on this issue can start. This is its brief:";
const CANCELLED: &str = "The questions on this issue were called off.";
const CUT: &str = "\n\n*A part is left out here, to fit GitHub's limit on a comment.*\n";

/// What a replay can't work out again from the thread.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memo {
    pub status: Option<IssueStatus>,
    /// The questions as they were first shown.
    pub questions: Vec<Question>,
    pub replies: ModelReplies,
}

pub(super) fn has_memo(comment: &str) -> bool {
    comment.starts_with(MEMO_START)
}

impl Memo {
    /// A damaged memo reads as an empty one. The answers are in the thread, so none is lost.
    pub fn read(comment: &str) -> Self {
        let json = comment.strip_prefix(MEMO_START).and_then(|rest| rest.split(MEMO_END).next());
        json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    fn hidden(mut self) -> String {
        if self.json().len() > MOST_MEMO_BYTES {
            self.replies.clear();
        }
        if self.json().len() > MOST_MEMO_BYTES {
            self.questions.clear();
        }
        format!("{MEMO_START}{}{MEMO_END}\n\n", self.json())
    }

    /// Without the characters that could end the HTML comment, or call a bot that reads the source.
    fn json(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        let escape = |json: String, c: char| json.replace(c, &format!("\\u{:04x}", u32::from(c)));
        "<>@#".chars().fold(json, escape)
    }
}

pub(super) fn write(step: &Step, memo: Memo) -> Result<String> {
    let shown = match (Card::of(&step.state)?, replay::brief(step)) {
        (Some(card), _) => questions(&card),
        (None, Some(brief)) => format!("{READY}\n\n{}", code_block(brief)),
        (None, None) => CANCELLED.to_owned(),
    };
    let memo = memo.hidden();
    let shown = fitted(shown, MOST_BYTES - memo.len());
    Ok(memo + shown.trim_end())
}

fn questions(card: &Card) -> String {
    let message = card.view.message.as_deref().unwrap_or_default();
    let mut blocks: Vec<_> = message.lines().map(item_or_line).collect();
    let result = card.view.pause.as_ref().and_then(|pause| pause.result.brief.as_ref());
    blocks.extend(result.map(|brief| code_block(&brief.markdown)));
    blocks.extend(card.items.iter().map(question));
    blocks.extend(card.closing.map(|closing| format!("{HOW_TO_REPLY} {closing}")));
    blocks.join("\n\n")
}

fn item_or_line(line: &str) -> String {
    line.strip_prefix("- ").map_or_else(|| plain(line), |item| format!("- {}", plain(item)))
}

/// The lines are those of the plain-text form, by which a quotation of them is recognised.
fn question(item: &ShownQuestion) -> String {
    let text = item.text();
    let mut lines = text.lines();
    let heading = format!("**{}**", escaped(lines.next().unwrap_or_default()));
    let why = (!item.question.why.is_empty()).then(|| lines.next()).flatten().map(plain);
    let options = lines.map(|option| format!("- {}", escaped(option)));
    [heading].into_iter().chain(why).chain(options).collect::<Vec<_>>().join("\n")
}

/// Text that starts a line, where it could also open a list, a heading or a bot's command.
fn plain(text: &str) -> String {
    let line = escaped(text);
    if line.starts_with(char::is_alphabetic) { line } else { format!("{JOINER}{line}") }
}

/// GitHub finds mentions, references and emoji after it has read the Markdown, so a backslash
/// doesn't stop those. An invisible joiner does.
fn escaped(text: &str) -> String {
    let line = card::one_line(text);
    let mut out = String::with_capacity(line.len());
    for (at, c) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        if "\\`*_[]<>&~|$".contains(c) {
            out.push('\\');
        }
        out.push(c);
        let follows = |word: &str| {
            before
                .get(at.saturating_sub(word.len())..)
                .is_some_and(|it| it.eq_ignore_ascii_case(word))
        };
        let is_live = match c {
            '@' | '#' | ':' => true,
            '.' => follows("www"),
            '-' => follows("gh"),
            _ => false,
        };
        if is_live && after.starts_with(|next: char| next != ' ') {
            out.push(JOINER);
        }
    }
    out
}

/// Unlike a fence, an indent can't be closed from inside. Bots and the workflow's log read the
/// source, though, so what would be a command to them gets a joiner.
fn code_block(text: &str) -> String {
    let indented = |line: &str| {
        let line = line.replace(|c: char| c.is_control() && c != '\t', " ");
        let line = line.replace('@', &format!("@{JOINER}")).replace("##[", &format!("##{JOINER}["));
        let content = line.trim_start();
        let indent = &line[..line.len() - content.len()];
        match content.starts_with(['/', ':']) {
            true => format!("    {indent}{JOINER}{content}"),
            false => format!("    {line}").trim_end().to_owned(),
        }
    };
    text.lines().map(indented).collect::<Vec<_>>().join("\n")
}

/// Cuts the middle out, since a long request stands before the answers in a brief.
fn fitted(text: String, most: usize) -> String {
    if text.len() <= most {
        return text;
    }
    let half = (most - CUT.len()) / 2;
    let end = (0..=half).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0);
    // The rest begins with a whole line, which has its indent and its escapes.
    let start = (text.len() - half..text.len()).find(|at| text.as_bytes()[*at] == b'\n');
    format!("{}{CUT}{}", &text[..end], &text[start.unwrap_or(text.len())..])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    fn marked_up() -> impl Strategy<Value = String> {
        let parts = vec![
            "\n",
            "\r",
            " ",
            "\t",
            "a",
            "é",
            "@kim",
            "#12",
            "GH-12",
            "/close",
            "::error::",
            "##[",
            "# ",
            "- ",
            "1. ",
            "> ",
            "---",
            "===",
            "`",
            "```",
            "~~",
            "*",
            "_",
            "[a](b)",
            "![",
            "<b>",
            "-->",
            "&#64;",
            "\\",
            "|",
            "$",
            "https://a.b",
            "www.a.b",
        ];
        prop::collection::vec(prop::sample::select(parts), 0..12).prop_map(|parts| parts.concat())
    }

    /// What a reader sees, if the Markdown holds nothing but paragraphs and code blocks.
    fn seen(markdown: &str) -> Option<String> {
        let text = |event| match event {
            Event::Text(text) => Some(text.into_string()),
            Event::Start(Tag::Paragraph | Tag::CodeBlock(_)) | Event::End(_) => Some(String::new()),
            _ => None,
        };
        Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
            .map(text)
            .collect()
    }

    proptest! {
        #[test]
        fn a_line_reads_as_it_was_written(text in marked_up()) {
            let seen = seen(&plain(&text)).unwrap();
            prop_assert_eq!(seen.replace(JOINER, ""), card::one_line(&text));
            for live in ["@kim", "#12", "GH-12", "://", "www.a", "##["] {
                prop_assert!(!seen.contains(live), "{seen:?}");
            }
            prop_assert!(!seen.starts_with(['/', ':']));
        }

        #[test]
        fn nothing_leaves_a_code_block(text in marked_up()) {
            let block = code_block(&text);
            prop_assert!(!Parser::new(&block).any(|event| event == Event::Start(Tag::Paragraph)));
            prop_assert!(seen(&block).is_some() && !block.contains("@kim") && !block.contains("##["));
            prop_assert!(block.lines().all(|line| !line.trim_start().starts_with(['/', ':'])));
        }

        #[test]
        fn a_memo_stays_hidden_and_is_read_back(text in marked_up()) {
            let questions = vec![Question::new("q", text)];
            let hidden = Memo { questions: questions.clone(), ..Memo::default() }.hidden();
            prop_assert_eq!((hidden.matches('>').count(), hidden.trim_end().lines().count()), (1, 1));
            prop_assert_eq!(Memo::read(&hidden).questions, questions);
        }
    }
}
