//! A Markdown writer in which other people's text can't become a heading, a link or HTML.

mod unclosed;

use crate::text::in_reading_order;

#[derive(Default)]
pub(crate) struct Markdown(String);

impl Markdown {
    /// Adds a block of our own Markdown.
    pub fn raw(&mut self, block: &str) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.0.push_str(block);
        self.0.push('\n');
    }

    /// Adds a person's own Markdown. What it leaves open would swallow the rest, so it is closed, or else fenced.
    pub fn document(&mut self, text: &str) {
        let text = in_reading_order(text);
        match unclosed::closed(&text) {
            Some(closed) => self.raw(&closed),
            None => self.fence(&text),
        }
    }

    pub fn heading(&mut self, level: usize, text: &str) {
        self.raw(&format!("{} {}", "#".repeat(level), line(text)));
    }

    /// Adds text word for word: quoted if it is plain, else fenced, so that code keeps its spelling.
    pub fn quote(&mut self, text: &str) {
        let text = in_reading_order(text);
        match inline(&text) == text.replace('\u{a0}', " ") {
            true => self.raw(&format!("> {text}")),
            false => self.fence(&text),
        }
    }

    fn fence(&mut self, text: &str) {
        let fence = "`".repeat(longest_backticks(text).max(2) + 1);
        self.raw(&format!("{fence}text\n{}\n{fence}", text.replace(is_unprintable, "\u{fffd}")));
    }

    /// Adds items that are Markdown already.
    pub fn list(&mut self, items: impl Iterator<Item = String>) {
        self.raw(&items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n"));
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// Like [`inline`], for text that starts a line. An escape would show inside backticks, so text
/// with both becomes code as a whole.
pub(crate) fn line(text: &str) -> String {
    let escaped = inline(text);
    let has_escapes = escaped.matches('\\').count() > text.matches('\\').count();
    if has_escapes && text.contains('`') { code(text) } else { escaped }
}

/// The text on one line. Emphasis is left alone: it is harmless, and escapes would spoil `snake_case`.
pub(crate) fn inline(text: &str) -> String {
    let text = in_reading_order(text);
    let line =
        text.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_unprintable, "\u{fffd}");
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut out = String::with_capacity(line.len());
    for (at, c) in line.char_indices() {
        let rest = &line[at + c.len_utf8()..];
        let opens_block = match c {
            '#' | '>' | '-' | '+' | '*' | '_' | '=' | '|' | '[' => at == 0,
            '`' | '~' => at == 0 && rest.starts_with([c]),
            '.' | ')' => at == digits && at > 0 && (rest.is_empty() || rest.starts_with(' ')),
            _ => false,
        };
        let opens_markup = match c {
            '<' => {
                rest.starts_with(|next: char| next.is_ascii_alphabetic() || "/!?".contains(next))
            }
            ']' => rest.starts_with('('),
            '\\' => rest.starts_with(['<', ']', '\\']),
            _ => false,
        };
        if opens_block || opens_markup {
            out.push('\\');
        }
        out.push(c);
    }
    out
}

pub(crate) fn code(text: &str) -> String {
    let text = &in_reading_order(text);
    let ticks = "`".repeat(longest_backticks(text) + 1);
    let pad = if text.contains('`') { " " } else { "" };
    format!("{ticks}{pad}{}{pad}{ticks}", text.replace(char::is_control, " "))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn is_unprintable(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}
