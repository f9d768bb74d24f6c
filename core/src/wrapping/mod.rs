//! Tells the sender's words from what they arrived in: an issue template, markup, a signature, an editor's context.
//!
//! Wrapping is overwritten with spaces, and a tool's markup with Markdown, byte for byte.
//! So a span of the result is a span of the original, and later steps need to know only Markdown.

mod markup;
pub(crate) mod signature;
mod tags;
mod template;

use std::borrow::Cow;
use std::ops::Range;

use crate::text::{self, word_list};
use crate::types::Request;

/// Stands where a template's heading stood, since the section before it still ends there. It is white space.
pub(crate) const SECTION_BREAK: &str = "\u{c}";

word_list! {
    /// The words of templates, and the names in markup.
    enum Wrapping in "wrapping.txt" {
        RequestTag = "request tag",
        ContextTag = "context tag",
        AttachmentTag = "attachment tag",
        Tool = "tool",
        JiraStyle = "jira style",
        JiraCode = "jira code",
        Pasted = "pasted",
        Document = "document",
        Heading = "heading",
        TellingHeading = "telling heading",
        SetupHeading = "setup heading",
        PledgeHeading = "pledge heading",
        Glue = "glue",
        Placeholder = "placeholder",
        Guidance = "guidance",
        Instruction = "instruction",
        Reader = "reader",
        Pledge = "pledge",
        Chore = "chore",
    }
}

/// The request in its sender's words. A picture, a selection or a document in its text counts as an attachment.
pub(crate) fn unwrapped(request: &Request) -> Cow<'_, Request> {
    let page = Page::unwrapped(&request.text);
    let mut title = Page::new(request.title.as_deref().unwrap_or_default());
    markup::rewrite(&mut title);
    if matches!((&page.text, &title.text), (Cow::Borrowed(_), Cow::Borrowed(_))) {
        return Cow::Borrowed(request);
    }
    let mut own = request.clone();
    own.attachments.extend(page.attachments);
    own.title = own.title.map(|_| title.text.into_owned());
    own.text = page.text.into_owned();
    Cow::Owned(own)
}

/// The sender's words, each where it stood.
pub(crate) fn own_words(text: &str) -> Cow<'_, str> {
    Page::unwrapped(text).text
}

/// Whether a file's name is that of prose or a picture.
pub(crate) fn is_document(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, extension)| Wrapping::Document.has(extension))
}

/// The first line of the sender's words, short enough for a title.
pub(crate) fn headline(text: &str) -> String {
    let own = own_words(text);
    let first = own.lines().find(|line| !line.trim().is_empty());
    text::headline(&first.map_or(text.into(), text::single_spaced))
}

/// A text that is copied only once something in it is overwritten.
struct Page<'a> {
    text: Cow<'a, str>,
    /// Their names. A pasted picture or a selection has an empty one.
    attachments: Vec<String>,
}

/// Bytes to overwrite, and what to start them with. The rest of them become spaces.
type Edit = (Range<usize>, &'static str);

impl<'a> Page<'a> {
    fn new(text: &'a str) -> Self {
        Self { text: text.into(), attachments: Vec::new() }
    }

    fn unwrapped(text: &'a str) -> Self {
        let mut page = Self::new(text);
        markup::rewrite(&mut page);
        if page.text.contains('\n') {
            page.apply(template::edits(&page.text));
            page.apply(signature::edits(&page.text));
        }
        page
    }

    fn apply(&mut self, edits: Vec<Edit>) {
        for (range, start) in edits {
            let spaces = " ".repeat(range.len() - start.len());
            self.text.to_mut().replace_range(range, &[start, &spaces].concat());
        }
    }
}

/// Each line without the blanks around it, and where it then starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').scan(0, |next, line| {
        let rest = line.trim_start_matches(text::is_blank);
        let start = *next + line.len() - rest.len();
        *next += line.len() + 1;
        Some((start, rest.trim_end_matches(text::is_blank)))
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’'))
        .filter(|word| word.contains(char::is_alphanumeric))
}

#[cfg(test)]
mod tests;
