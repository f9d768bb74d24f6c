//! Finds what a project says that it is.

use crate::text;

const MOST_CHARS: usize = 300;
const FEWEST_WORDS: usize = 4;
/// Further down, a README tells how to install it.
const OPENING_LINES: usize = 60;

/// The README's first paragraph of prose, or else a manifest's description, or else the README's title.
pub(super) fn of<'a>(
    readme: Option<&str>,
    mut descriptions: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let described = || descriptions.find(|text| !text.trim().is_empty()).map(str::to_owned);
    let summary = readme.and_then(first_paragraph).or_else(described).or_else(|| title(readme?))?;
    let spaced = summary.replace(|c: char| c.is_control(), " ");
    Some(text::single_spaced(&spaced))
}

/// Cut only once its credentials are out, since half of one can't be recognised.
pub(super) fn shortened(summary: &str) -> String {
    text::shorten(summary, MOST_CHARS)
}

fn first_paragraph(readme: &str) -> Option<String> {
    let (mut paragraph, mut has_title) = (String::new(), false);
    for line in readme.lines().take(OPENING_LINES).map(str::trim).chain([""]) {
        let is_heading = line.starts_with('#');
        let is_underline = line.starts_with("===") || line.starts_with("---");
        let is_markup = ["|", "- ", "* ", ".. ", ":", "> [!"].iter().any(|it| line.starts_with(it));
        if is_underline {
            paragraph.clear();
        } else if !(line.is_empty() || is_heading || is_markup || line.starts_with("```")) {
            paragraph = paragraph + " " + line.trim_start_matches(['>', '#', ' ']);
            continue;
        }
        let prose = plain(&std::mem::take(&mut paragraph));
        if is_prose(&prose) {
            return Some(prose);
        }
        // Code, or a section such as "Installation", ends the opening.
        let is_section = is_heading && has_title && !introduces(line);
        if is_section || line.starts_with("```") {
            return None;
        }
        has_title |= is_heading;
    }
    None
}

fn title(readme: &str) -> Option<String> {
    let heading = readme.lines().find(|line| !line.trim().is_empty())?.strip_prefix("# ")?;
    Some(plain(heading)).filter(|title| !title.trim().is_empty())
}

fn introduces(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["intro", "about", "overview", "what", "description"].iter().any(|word| heading.contains(word))
}

/// Not a row of links, and not the lead-in to a list.
fn is_prose(text: &str) -> bool {
    let words = text.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    words.count() >= FEWEST_WORDS && !text.contains(['|', '·', '•']) && !text.trim().ends_with(':')
}

/// Without tags, pictures, the targets of links and the marks of emphasis.
fn plain(markdown: &str) -> String {
    let without = |text: &str, open: &str, close: char| -> String {
        let mut parts = text.split(open);
        let first = parts.next().unwrap_or_default();
        let rests = parts.map(|part| part.split_once(close).map_or(part, |(_, rest)| rest));
        [first].into_iter().chain(rests).collect()
    };
    let marked = [("<", '>'), ("![", ')'), ("](", ')'), ("][", ']')];
    let text =
        marked.iter().fold(markdown.to_owned(), |text, (open, close)| without(&text, open, *close));
    text.replace(['[', ']', '*', '`'], "")
}
