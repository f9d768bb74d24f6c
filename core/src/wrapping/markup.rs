//! Rewrites the markup of Jira, Slack and editors, in one pass that steps over code.

use std::ops::Range;

use super::{Edit, Page, Wrapping, lines};
use crate::text::{self, Shape};

/// No piece of markup is longer, apart from elements and blocks of code.
const LONGEST: usize = 400;
/// On lines of its own, wherever Jira's tag stood.
const FENCE: &str = "\n```\n";

pub(super) struct Scan<'a> {
    pub text: &'a str,
    pub has_attachment: bool,
    documents: Vec<String>,
    edits: Vec<Edit>,
    /// In Jira, `#` opens an item of a list and `{{a}}` is code. Elsewhere they mean other things.
    is_jira: bool,
    /// The Jira tags that come in pairs here. A lone `{color}` is somebody's placeholder.
    paired: Vec<&'static str>,
    /// Where each closing mark was last found, if anywhere, so that no stretch is searched twice for it.
    closers: Vec<(String, Option<usize>)>,
    /// Where the sender's first word on this line is, or would be.
    line_start: usize,
}

pub(super) fn rewrite(page: &mut Page) {
    let text = &*page.text;
    let mut paired = Vec::new();
    if text.contains('{') {
        paired.extend(Wrapping::JiraStyle.entries().chain(Wrapping::JiraCode.entries()));
        paired.retain(|name| {
            let count = |end| text.matches(&format!("{{{name}{end}")).count();
            count('}') > usize::from(count(':') == 0)
        });
    }
    let is_jira = !paired.is_empty() || lines(text).any(|(_, line)| is_jira_heading(line));
    let (edits, documents, closers) = Default::default();
    let mut scan = Scan {
        text,
        has_attachment: false,
        documents,
        edits,
        is_jira,
        paired,
        closers,
        line_start: 0,
    };
    let mut at = scan.preamble().unwrap_or(0);
    scan.line_start = at;
    while let Some(c) = text[at..].chars().next() {
        let (is_first, edits) = (scan.opens_line(at), scan.edits.len());
        let end = match c {
            'a'..='z' | ' ' if !is_first => None,
            _ => is_first.then(|| scan.line_opening(at)).flatten().or_else(|| scan.piece(at, c)),
        };
        at = end.unwrap_or(at + c.len_utf8());
        if c == '\n' || (is_first && (text::is_blank(c) || scan.edits.len() > edits)) {
            scan.line_start = at;
        }
    }
    let Scan { edits, has_attachment, documents, .. } = scan;
    page.attachments = documents.into_iter().chain(has_attachment.then(String::new)).collect();
    page.apply(edits);
}

fn is_jira_heading(line: &str) -> bool {
    matches!(line.as_bytes(), [b'h', b'1'..=b'6', b'.', b' ', ..])
}

impl<'a> Scan<'a> {
    pub fn opens_line(&self, at: usize) -> bool {
        at == self.line_start
    }

    /// Like the other edits, it gives the place where the scan goes on.
    pub fn blank(&mut self, range: Range<usize>) -> usize {
        self.put(range, "")
    }

    pub fn attachment(&mut self, range: Range<usize>) -> usize {
        self.has_attachment = true;
        self.blank(range)
    }

    fn put(&mut self, range: Range<usize>, start: &'static str) -> usize {
        let end = range.end;
        self.edits.push((range, start));
        end
    }

    /// What stands between the mark at `at` and a closing mark on its line, and the place after that.
    pub fn enclosed(&self, at: usize, closing: &str) -> Option<(&'a str, usize)> {
        let rest = &self.text[at + 1..];
        let near = rest.bytes().take(LONGEST).take_while(|byte| *byte != b'\n');
        let length = { near }.position(|byte| byte == closing.as_bytes()[0])?;
        rest[length..]
            .starts_with(closing)
            .then(|| (&rest[..length], at + 1 + length + closing.len()))
    }

    /// The next place of a closing mark, in any letter case.
    pub fn closer(&mut self, from: usize, mark: &str) -> Option<Range<usize>> {
        self.closers.retain(|(_, found)| found.is_none_or(|at| at >= from));
        let known = self.closers.iter().find(|(known, _)| known == mark).map(|(_, found)| *found);
        let found = known.unwrap_or_else(|| {
            let mut windows = self.text.as_bytes()[from..].windows(mark.len());
            let found = windows.position(|window| window.eq_ignore_ascii_case(mark.as_bytes()));
            self.closers.push((mark.to_owned(), found.map(|at| from + at)));
            found.map(|at| from + at)
        });
        found.map(|at| at..at + mark.len())
    }

    fn line_opening(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let marks = rest.bytes().take(6).take_while(|byte| b"#*".contains(byte)).count();
        if is_jira_heading(rest) {
            Some(self.put(at..at + 3, "##"))
        } else if self.is_jira && marks > 0 && rest[marks..].starts_with(' ') {
            Some(self.put(at..at + marks, "-"))
        } else {
            let quote = ["bq. ", "&gt; "].into_iter().find(|mark| rest.starts_with(mark))?;
            Some(self.blank(at..at + quote.len()))
        }
    }

    fn piece(&mut self, at: usize, mark: char) -> Option<usize> {
        let rest = &self.text[at..];
        let opens_word = || self.opens_line(at) || self.text[..at].ends_with([' ', '(', '*', '}']);
        match mark {
            '`' | '~' if rest.starts_with("```") || rest.starts_with("~~~") => {
                text::fenced_block(rest).map(|length| at + length)
            }
            '`' => self.enclosed(at, "`").map(|(_, end)| end),
            '<' => self.slack_reference(at).or_else(|| self.tag(at)),
            '{' if rest.starts_with("{{") => self.monospace(at),
            '{' => self.jira_tag(at),
            '[' => self.bracket(at),
            '!' if opens_word() || rest.starts_with("![") => self.picture(at),
            '@' | '#' if opens_word() => self.mention(at),
            '_' | '+' | ':' if opens_word() => self.emphasis(at),
            // Slack escapes the sign of "&lt; 200 ms".
            '&' if rest.get(4..)?.trim_start_matches([' ', '=']).starts_with(char::is_numeric) => {
                let signs = [("&lt;", "   <"), ("&gt;", "   >")];
                let (_, sign) = signs.into_iter().find(|(escape, _)| rest.starts_with(escape))?;
                Some(self.put(at..at + 4, sign))
            }
            _ => None,
        }
    }

    /// `<@U12>`, `<#C12|general>`, `<!here>` and `<https://a.example|a label>`.
    fn slack_reference(&mut self, at: usize) -> Option<usize> {
        let (inner, end) = self.enclosed(at, ">")?;
        match inner.as_bytes() {
            [b'@' | b'#', b'A'..=b'Z', ..] => Some(self.blank(at..end)),
            [b'!', b'a'..=b'z', ..] if !inner.starts_with("!doctype") => Some(self.blank(at..end)),
            _ if inner.starts_with("mailto:") => {
                self.blank(at..at + 1 + inner.find('|').unwrap_or(6) + 1);
                Some(self.blank(end - 1..end))
            }
            _ => (inner.starts_with("http") && inner.contains("://")).then(|| self.link(at, inner)),
        }
    }

    /// Keeps the address and the label.
    fn link(&mut self, at: usize, inner: &str) -> usize {
        let marks = inner.find('|').into_iter().chain([inner.len()]).map(|mark| at + 1 + mark);
        [at].into_iter().chain(marks).fold(at, |_, mark| self.blank(mark..mark + 1))
    }

    fn monospace(&mut self, at: usize) -> Option<usize> {
        let (inner, end) = self.enclosed(at + 1, "}}").filter(|(inner, _)| !inner.is_empty())?;
        (self.is_jira
            || self.opens_line(at)
            || matches!(Shape::of(inner), Shape::Path | Shape::Endpoint))
        .then(|| {
            self.put(at..at + 2, " `");
            self.put(end - 2..end, "`")
        })
    }

    /// `{color:red}`, `{panel:title=Notes}` and `{code}`.
    fn jira_tag(&mut self, at: usize) -> Option<usize> {
        let (inner, end) = self.enclosed(at, "}")?;
        let name = inner.split(':').next().filter(|name| self.paired.contains(name))?;
        if Wrapping::JiraCode.has(name) {
            let close = self.closer(end, &format!("{{{name}}}"))?;
            self.put(at..end, FENCE);
            return Some(self.put(close, FENCE));
        }
        let Some((before, rest)) = inner.split_once("title=") else {
            return Some(self.blank(at..end));
        };
        let title = at + 1 + before.len() + "title=".len();
        self.put(at..title, "\n##");
        Some(self.put(title + rest.find('|').unwrap_or(rest.len())..end, "\n"))
    }

    /// `[Image #1]`, and Jira's `[~kim]`, `[^log.txt]` and `[a label|https://a.example]`.
    fn bracket(&mut self, at: usize) -> Option<usize> {
        let (inner, end) = self.enclosed(at, "]")?;
        let is_name = || !inner.contains([' ', '/', '\\']);
        let label = inner
            .split(['#', ':'])
            .next()?
            .trim_end_matches(|c: char| c == ' ' || c.is_ascii_digit());
        if inner.starts_with('~') && is_name() {
            Some(self.blank(at..end))
        } else if (inner.starts_with('^') && is_name() && has_extension(inner))
            || (label.len() < inner.len() && Wrapping::Pasted.has(label))
        {
            Some(self.attachment(at..end))
        } else {
            inner.contains("|http").then(|| self.link(at, inner))
        }
    }

    /// `![alt](address)`, and Jira's `!shot.png|thumbnail!`.
    fn picture(&mut self, at: usize) -> Option<usize> {
        let end = if self.text[at..].starts_with("![") {
            let (_, address) = self.enclosed(at + 1, "](")?;
            self.enclosed(address - 1, ")").filter(|(address, _)| address.contains(['.', '/']))?.1
        } else {
            let (inner, end) = self.enclosed(at, "!")?;
            let file = inner.split('|').next()?;
            (file.starts_with(char::is_alphanumeric) && has_extension(file)).then_some(end)?
        };
        Some(self.attachment(at..end))
    }

    /// `@src/a.ts` and `#file:a.ts` name a file. `@claude` and `#codebase` name nothing in the project.
    fn mention(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let length = rest.bytes().take(LONGEST).take_while(u8::is_ascii_graphic).count();
        let word = rest[..length].trim_end_matches(['.', ',', ':', ';', '!', '?', ')']);
        // The `@/` of an import alias is a part of the name.
        let file = word
            .strip_prefix('@')
            .filter(|name| !name.starts_with('/') && Shape::of(word) == Shape::Path);
        if let Some(file) = file.or(word.strip_prefix("#file:")) {
            self.documents.extend(super::is_document(file).then(|| file.to_owned()));
            return Some(self.blank(at..at + word.len() - file.len()));
        }
        let before = self.text[..at].trim_end_matches([' ', ':']);
        let is_copied = before.ends_with("cc") || before.ends_with("CC");
        let is_called = self.opens_line(at) && rest[word.len()..].starts_with(',');
        let is_person = word.starts_with('@') && (is_copied || is_called);
        (is_person || Wrapping::Tool.has(word)).then(|| self.blank(at..at + length))
    }

    /// `_slanted_`, Jira's `+underlined+`, and Slack's `:smile:`.
    fn emphasis(&mut self, at: usize) -> Option<usize> {
        let mark = &self.text[at..=at];
        let (inner, end) = self.enclosed(at, mark)?;
        let is_tight = inner.starts_with(|c: char| c.is_alphabetic() || (c == '+' && mark == ":"))
            && !inner.ends_with(' ')
            && !self.text[end..]
                .starts_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '/'));
        if mark == ":" {
            let is_emoji =
                inner.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_+-".contains(&byte));
            return (is_tight && is_emoji).then(|| self.blank(at..end));
        }
        is_tight.then(|| {
            self.blank(end - 1..end);
            self.blank(at..at + 1)
        })
    }
}

fn has_extension(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| {
        (2..=4).contains(&extension.len())
            && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}
