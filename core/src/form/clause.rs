//! Cutting a line into its parts.

use crate::text::{self, Word};

const BREAKS: [&str; 6] = [", ", "; ", ". ", "! ", " - ", " — "];

/// The parts of a line between commas and full stops, each with the mark that ends it.
/// Joined, they are the line again.
pub(super) fn clauses(line: &str) -> Vec<&str> {
    let breaks = BREAKS.iter().flat_map(|mark| line.match_indices(mark));
    let mut cuts: Vec<_> = breaks.map(|(at, mark)| at + mark.len()).collect();
    cuts.extend([0, line.len()]);
    cuts.sort_unstable();
    cuts.dedup();
    cuts.windows(2).map(|cut| &line[cut[0]..cut[1]]).collect()
}

/// A clause without the mark that joined it to the next.
pub(super) fn bare(clause: &str) -> &str {
    clause.trim_end_matches([' ', ',', ';', '—']).trim_end_matches(" -").trim()
}

pub(super) fn without_bullet(line: &str) -> &str {
    let line = line.trim();
    line[text::marker(line).unwrap_or(0)..].trim_start()
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// The stretch of the text that some of its words cover.
pub(super) fn text_of<'t>(text: &'t str, words: &[Word]) -> &'t str {
    words
        .first()
        .zip(words.last())
        .map_or("", |(first, last)| &text[first.span.start..last.span.end])
}

/// Whether the word follows a space, unlike the "for" of "time-for-tea".
pub(super) fn follows_space(text: &str, word: &Word) -> bool {
    text[..word.span.start].ends_with(' ')
}
