//! What a short piece of text is: a stock word, a placeholder, a rating or half a sentence.

use std::collections::HashSet;
use std::sync::LazyLock;

/// The words alone, in lower case, so that spellings of the same text compare equal.
pub fn key(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Whether a key is in that section of `labels.txt`.
pub fn is_a(section: &str, key: &str) -> bool {
    static WORDS: LazyLock<HashSet<(&str, &str)>> =
        LazyLock::new(|| crate::text::entries(include_str!("../../../data/labels.txt")).collect());
    WORDS.contains(&(section, key))
}

/// Whether the first few words of a key are in that section.
pub fn opens_with(section: &str, key: &str) -> bool {
    let ends = key.match_indices(' ').map(|(at, _)| at).chain([key.len()]);
    ends.take(4).any(|end| is_a(section, &key[..end]))
}

/// Whether the text is a template's slot, which shows that the format was echoed.
pub fn is_slot(text: &str) -> bool {
    text.contains(['<', '[']) && is_placeholder(text)
}

/// Whether nothing is left but filler once slots such as `<why>` and `[answer]` are taken out.
pub fn is_placeholder(text: &str) -> bool {
    let mut depth = 0_usize;
    let outside: String = text
        .chars()
        .filter(|c| {
            let was_outside = depth == 0;
            match c {
                '<' | '[' | '{' | '(' => depth += 1,
                '>' | ']' | '}' | ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            was_outside && depth == 0
        })
        .collect();
    let says_nothing = |text: &str| {
        let key = key(text);
        let is_excuse = key.split(' ').count() <= 6 && opens_with("excuse", &key);
        key.is_empty() || is_a("filler", &key) || is_excuse
    };
    // "N/A - the cause is found" excuses the gap and doesn't fill it.
    let excused =
        [" - ", " — ", " – "].iter().filter_map(|dash| text.split_once(dash)).any(|(first, _)| {
            matches!(key(first).as_str(), "n a" | "not applicable" | "not needed" | "tbd")
        });
    excused || says_nothing(if depth == 0 { &outside } else { text })
}

/// Whether the text ends as a sentence does.
pub fn is_finished(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches(['*', '_', '"', '\'', '”', '’', ')', '`']);
    text.ends_with(['.', '?', '!', '…', '。', '？', '！'])
}

/// Whether the last text of a reply stops in mid-sentence. A missing full stop shows that only
/// where the writer is `punctual` elsewhere.
pub fn is_cut_off(text: &str, punctual: bool) -> bool {
    let Some(last) = text.split_whitespace().next_back() else { return false };
    let is_word = last.chars().all(char::is_alphabetic);
    last.ends_with([',', '('])
        || crate::reply::words::listed("dangling").any(|word| word == last)
        || (punctual && is_word)
}

/// The text after the marks and white space that open it.
pub fn after_marks<'a>(text: &'a str, marks: &str) -> &'a str {
    text.trim_start_matches(|c: char| c.is_whitespace() || marks.contains(c))
}

/// A rating from 1 to 5 and the text after it: `4`, `4/5`, `4 out of 5`, but not `4/10` or `3-4`.
pub fn rating(text: &str) -> Option<(u8, &str)> {
    let (score, rest) = number(after_marks(text, "*`\"["))?;
    let mut rest = after_marks(rest, "*`\"]");
    let aside = rest.trim_start_matches('(');
    if let Some(scale) = ["/", "out of", "of"].iter().find_map(|word| aside.strip_prefix(word)) {
        rest = number(scale.trim_start()).filter(|&(top, _)| top == 5)?.1;
    }
    let range = ["-", "–", "to ", "or "].iter().find_map(|word| rest.strip_prefix(word));
    let is_range = range.and_then(|to| number(to.trim_start())).is_some();
    ((1..=5).contains(&score) && !is_range).then_some((score, rest))
}

/// A whole number at the start of the text.
fn number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix(".0").unwrap_or(rest);
    let goes_on = rest.trim_start_matches(['.', ',']).starts_with(|c: char| c.is_ascii_digit());
    Some((digits.parse().ok()?, rest)).filter(|_| !goes_on)
}
