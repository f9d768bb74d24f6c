//! A Markdown writer in which other people's text can't become a heading, a link or HTML.

#[derive(Default)]
pub(super) struct Markdown(String);

impl Markdown {
    /// Adds a block of our own Markdown.
    pub fn raw(&mut self, block: &str) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.0.push_str(block);
        self.0.push('\n');
    }

    /// Adds a person's own Markdown, closing what it leaves open so that it can't swallow the rest.
    pub fn document(&mut self, text: &str) {
        match missing_closer(text) {
            Some(closer) => self.raw(&format!("{text}\n{closer}")),
            None => self.raw(text),
        }
    }

    pub fn heading(&mut self, level: usize, text: &str) {
        self.raw(&format!("{} {}", "#".repeat(level), line(text)));
    }

    /// Adds text word for word: quoted if it is plain, else fenced, so that code keeps its spelling.
    pub fn quote(&mut self, text: &str) {
        if inline(text) == text.replace('\u{a0}', " ") {
            return self.raw(&format!("> {text}"));
        }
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
pub(super) fn line(text: &str) -> String {
    let escaped = inline(text);
    let has_escapes = escaped.matches('\\').count() > text.matches('\\').count();
    if has_escapes && text.contains('`') { code(text) } else { escaped }
}

/// The text on one line. Emphasis is left alone: it is harmless, and escapes would spoil `snake_case`.
pub(super) fn inline(text: &str) -> String {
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

pub(super) fn code(text: &str) -> String {
    let ticks = "`".repeat(longest_backticks(text) + 1);
    let pad = if text.contains('`') { " " } else { "" };
    format!("{ticks}{pad}{}{pad}{ticks}", text.replace(char::is_control, " "))
}

/// The line that would end a code fence or an HTML comment that is still open at the end.
fn missing_closer(text: &str) -> Option<&str> {
    const COMMENT_END: &str = "-->";
    let mut closer = None;
    for line in text.lines() {
        let content = line.trim_start();
        let mark = if content.starts_with('~') { '~' } else { '`' };
        let rest = content.trim_start_matches(mark);
        let fence = &content[..content.len() - rest.len()];
        closer = match closer {
            Some(COMMENT_END) if line.contains(COMMENT_END) => None,
            Some(open) if fence.starts_with(str::trim_start(open)) && rest.trim().is_empty() => {
                None
            }
            // With its indent, which keeps it in the same list item.
            None if fence.len() >= 3 && !rest.contains('`') => line.strip_suffix(rest),
            None if content.starts_with("<!--") && !line.contains(COMMENT_END) => Some(COMMENT_END),
            unchanged => unchanged,
        };
    }
    closer
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

fn is_unprintable(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t')
}
