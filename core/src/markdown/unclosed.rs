//! Finds what a person's Markdown leaves open, and would swallow the text after it.
//!
//! Most blocks end at a blank line. A code fence and a few kinds of HTML run on until they are closed.

/// How each such kind of HTML starts and ends.
const HTML_BLOCKS: [(&str, &str); 8] = [
    ("<!--", "-->"),
    ("<![cdata[", "]]>"),
    ("<!", ">"),
    ("<?", "?>"),
    ("<pre", "</pre>"),
    ("<script", "</script>"),
    ("<style", "</style>"),
    ("<textarea", "</textarea>"),
];

/// Elements whose content a browser hides or shows as it is, wherever in a line they start.
const SWALLOWING: &str = "pre script style textarea title xmp plaintext noembed noframes noscript \
    iframe template details dialog select object svg canvas video audio";

/// From this indent on, a line is code or lies in a list, and the next heading ends either.
const DEEP: usize = 4;

/// The text with a line that ends its open block, if it has one. `None` if no line surely would.
pub(super) fn closed(text: &str) -> Option<String> {
    let (mut open, mut follows_tag, mut prose) = (None::<Block>, false, String::new());
    for line in text.lines() {
        let lower = line.to_ascii_lowercase();
        let was_fenced = open.as_ref().is_some_and(Block::is_fence);
        open = match open {
            Some(block) => (!block.ends_at(&lower)?).then_some(block),
            None => {
                let block = Block::starting_at(&lower, follows_tag);
                let content = lower.trim_start();
                follows_tag = !content.is_empty()
                    && (follows_tag || (content.starts_with('<') && block.is_none()));
                match block {
                    Some(block) if !block.is_fence() && block.ends_at(&lower)? => None,
                    block => block,
                }
            }
        };
        if !was_fenced {
            prose.extend(lower.split('`').step_by(2).chain(["\n"]));
        }
    }
    let closer = match open {
        Some(block) if block.follows_tag => return None,
        Some(block) => format!("\n{}{}", " ".repeat(block.indent), block.end),
        None => String::new(),
    };
    (!has_open_element(&(prose + &closer))).then(|| format!("{text}{closer}"))
}

struct Block {
    end: String,
    indent: usize,
    /// Right below a tag such as `<div>` it may be no block at all, and a blank line would end it.
    follows_tag: bool,
}

impl Block {
    fn starting_at(line: &str, follows_tag: bool) -> Option<Self> {
        let (indent, content) = indented(line);
        let (fence, rest) = fence(content);
        let end = match fence.len() >= 3 && !(fence.starts_with('`') && rest.contains('`')) {
            true => fence,
            false => HTML_BLOCKS.iter().find(|(start, _)| opens(content, start))?.1,
        };
        (indent < DEEP).then(|| Self { end: end.to_owned(), indent, follows_tag })
    }

    fn is_fence(&self) -> bool {
        self.end.starts_with(['`', '~'])
    }

    /// `None` if that depends on a list or a tag around the block.
    fn ends_at(&self, line: &str) -> Option<bool> {
        let (indent, content) = indented(line);
        if content.is_empty() {
            return (!self.follows_tag).then_some(false);
        } else if indent < self.indent {
            return None;
        } else if !self.is_fence() {
            // Readers differ on whether `</script>` ends a `<pre>`.
            let has_end_tag = |(_, end): &(&str, &str)| end.starts_with("</") && line.contains(end);
            let is_unsure = self.end.starts_with("</") && HTML_BLOCKS.iter().any(has_end_tag);
            let ends = line.contains(&self.end);
            return (ends || !is_unsure).then_some(ends);
        }
        let (fence, rest) = fence(content);
        let is_closer = fence.starts_with(&self.end) && rest.trim_matches(' ').is_empty();
        match is_closer && indent >= DEEP {
            true => (self.indent == 0).then_some(false),
            false => Some(is_closer),
        }
    }
}

fn indented(line: &str) -> (usize, &str) {
    let content = line.trim_start_matches([' ', '\t']);
    let indent = &line[..line.len() - content.len()];
    (if indent.contains('\t') { indent.len().max(DEEP) } else { indent.len() }, content)
}

/// The backticks or tildes that start a line, and the rest of it.
fn fence(content: &str) -> (&str, &str) {
    let rest = content.trim_start_matches(if content.starts_with('~') { '~' } else { '`' });
    content.split_at(content.len() - rest.len())
}

/// `<pre>` opens with `<pre`, and `<preview>` doesn't.
fn opens(text: &str, start: &str) -> bool {
    text.strip_prefix(start).is_some_and(|rest| match start {
        "<!" => rest.starts_with(|next: char| next.is_ascii_alphabetic()),
        "<!--" | "<![cdata[" | "<?" => true,
        _ => rest.is_empty() || rest.starts_with([' ', '\t', '\n', '>']),
    })
}

fn has_open_element(html: &str) -> bool {
    let is_open = |start: &str, end: &str| {
        let after = html.rsplit(end).next().unwrap_or(html);
        after.match_indices(start).any(|(at, _)| opens(&after[at..], start))
    };
    html.contains('<')
        && (is_open("<!--", "-->")
            || SWALLOWING
                .split(' ')
                .any(|name| is_open(&format!("<{name}"), &format!("</{name}>"))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Parser, Tag};

    use super::*;
    use crate::markdown::Markdown;

    #[test]
    fn ends_each_kind_of_block() {
        for (text, closer) in [
            ("a\n<pre>\nb", "\n</pre>"),
            ("a\n<PRE class=x>b\n\nc", "\n</pre>"),
            ("<?php\necho 1;", "\n?>"),
            ("<script>\n```", "\n</script>"),
            ("<![CDATA[ a > b", "\n]]>"),
            ("<!DOCTYPE html", "\n>"),
            ("- a\n  ```\n  b", "\n  ```"),
            ("<?php echo 1; ?>", ""),
            ("<preview> returns `<pre>` or Vec<Row>", ""),
            ("```\n<pre>\n```", ""),
            ("<details>\n```\nlog\n```\n</details>", ""),
        ] {
            assert_eq!(closed(text), Some(format!("{text}{closer}")));
        }
    }

    #[test]
    fn gives_up_on_what_no_line_surely_ends() {
        for text in ["the <textarea> is small", "> <pre>", "<details>\n\nlog", "<div>\n```"] {
            assert_eq!(closed(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5000))]
        #[test]
        fn a_commonmark_reader_finds_the_next_heading(parts in prop::collection::vec(prop::sample::select(vec![
            "\n", "\n", "\n", "\n\n", " ", "  ", "\t", "a", "- ", "1. ", "> ", "`", "```", "````", "~~~", "<pre>",
            "</pre>", "<script", "</script>", "<?php", "?>", "<!--", "-->", "<![CDATA[", "]]>", "<!A", ">",
            "<div>", "<b>", "\u{202e}",
        ]), 0..14)) {
            let mut out = Markdown::default();
            out.document(&parts.concat());
            out.heading(2, "Next");
            let out = out.finish();
            let events: Vec<_> = Parser::new(&out).collect();
            prop_assert!(matches!(events[..], [.., Event::Start(Tag::Heading { .. }), _, _]), "{out:?}");
        }
    }
}
