//! What editors and agents put around a prompt, and HTML that hides or holds no words.

use super::Wrapping;
use super::markup::Scan;

impl Scan<'_> {
    /// Codex puts the editor's state above a heading of its own. Gives the place after that heading.
    pub(super) fn preamble(&mut self) -> Option<usize> {
        let start = self
            .text
            .trim_start()
            .starts_with("# ")
            .then(|| self.text.find("\n## My request"))??;
        let heading = self.text[start + 1..].lines().next()?.trim_end();
        let before = &self.text[..start];
        heading.ends_with(':').then(|| {
            self.has_attachment =
                before.contains("## Active selection") || before.contains("# Files mentioned");
            self.blank(0..start + 1 + heading.len())
        })
    }

    /// The comment, picture or element that opens at `at`.
    pub(super) fn tag(&mut self, at: usize) -> Option<usize> {
        if self.text[at..].starts_with("<!--") {
            let unclosed = self.opens_line(at).then_some(self.text.len());
            let end = self.closer(at, "-->").map(|close| close.end).or(unclosed)?;
            return Some(self.blank(at..end));
        }
        let (inner, end) = self.enclosed(at, ">")?;
        let name = inner.split(' ').next()?;
        if matches!(name, "img" | "video") && inner.contains("src=\"http") {
            return Some(self.attachment(at..end));
        }
        if matches!(name, "details" | "/details") && self.opens_line(at) {
            return Some(self.blank(at..end));
        }
        let sort = [Wrapping::RequestTag, Wrapping::ContextTag, Wrapping::AttachmentTag]
            .into_iter()
            .find(|sort| self.opens_line(at) && sort.has(name))
            // An editor appends to the sender's last line too, but never with a tag that HTML or XML might have.
            .or((name.contains(['-', '_']) && Wrapping::ContextTag.has(name))
                .then_some(Wrapping::ContextTag));
        let is_summary = name == "summary" && self.text[..at].trim_end().ends_with("<details>");
        if sort.is_none() && !is_summary {
            return None;
        }
        let close = self.closer(end, &format!("</{}>", name.to_ascii_lowercase()))?;
        Some(match sort {
            Some(Wrapping::RequestTag) => {
                self.blank(close);
                self.blank(at..end)
            }
            Some(Wrapping::AttachmentTag) => self.attachment(at..close.end),
            _ => {
                // Cursor and Copilot hold the selection inside their context.
                let inside = &self.text[end..close.start];
                self.has_attachment |=
                    inside.contains("_selection") || inside.contains("<attachment ");
                self.blank(at..close.end)
            }
        })
    }
}
