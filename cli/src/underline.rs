//! Shows a span of a text with a line of carets under it, as a compiler would.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::output::printable;

const ELLIPSIS: &str = "…";

/// One line of the text, cut to fit, in three printable parts.
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// `span` is in bytes. There is no excerpt if it marks nothing in `text`.
    pub fn new(text: &str, span: Range<usize>, width: usize) -> Option<Self> {
        let marked = text.get(span.clone()).filter(|marked| !marked.trim().is_empty())?;
        let marked = fit(marked.graphemes(true), width / 2).concat();
        let room = width.saturating_sub(marked.width());

        let in_line = |grapheme: &&str| !grapheme.ends_with('\n');
        let after = || text[span.end..].graphemes(true).take_while(in_line);
        let before = text[..span.start].graphemes(true).rev().take_while(in_line);
        // Each side gets half of the room, and what the other side leaves.
        let reserved = fit(after(), room / 2).concat().width();
        let before: String = fit(before, room - reserved).into_iter().rev().collect();
        let after = fit(after(), room.saturating_sub(before.width())).concat();
        Some(Self { before, marked, after })
    }

    pub fn carets(&self) -> String {
        " ".repeat(self.before.width()) + &"^".repeat(self.marked.width().max(1))
    }
}

/// As many graphemes as fit in `room` columns, and an ellipsis if some are left out.
fn fit<'a>(graphemes: impl Iterator<Item = &'a str>, room: usize) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    let mut used = 0;
    for grapheme in graphemes {
        let shown = printable(grapheme).replace(['\t', '\n'], " ");
        used += shown.width();
        kept.push(shown);
        if used > room {
            while used + ELLIPSIS.width() > room
                && let Some(last) = kept.pop()
            {
                used -= last.width();
            }
            kept.extend((room > 0).then(|| ELLIPSIS.to_owned()));
            break;
        }
    }
    kept
}

/// The start of a text, in at most `width` columns.
pub fn shorten(text: &str, width: usize) -> String {
    fit(text.graphemes(true), width).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn show(text: &str, word: &str, width: usize) -> [String; 2] {
        let start = text.find(word).unwrap();
        let excerpt = Excerpt::new(text, start..start + word.len(), width).unwrap();
        [format!("{}{}{}", excerpt.before, excerpt.marked, excerpt.after), excerpt.carets()]
    }

    #[test]
    fn carets_follow_columns() {
        assert_eq!(show("検索 is slow", "slow", 40)[1], "        ^^^^");
        assert_eq!(show("cafe\u{301} 👩‍💻 検索", "検索", 40)[1], "        ^^^^");
        assert_eq!(show("a\t\x1b it", "it", 40), ["a \\u{1b} it", "         ^^"]);
    }

    #[test]
    fn only_the_line_of_the_span_is_shown() {
        assert_eq!(show("one\r\nfix it\r\nthree", "it", 40), ["fix it", "    ^^"]);
    }

    #[test]
    fn a_long_line_is_cut_around_the_span() {
        let text = format!("{0} it {0}", "x".repeat(500));
        assert_eq!(show(&text, "it", 12), ["…xxx it xxx…", "     ^^"]);
        assert_eq!(show(&text, &text, 12), ["xxxxx…", "^^^^^^"]);
    }

    #[test]
    fn a_span_outside_the_text_gives_no_excerpt() {
        assert!(Excerpt::new("é", 1..2, 40).is_none());
        assert!(Excerpt::new("", 0..0, 40).is_none());
    }
}
