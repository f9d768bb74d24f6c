//! The Markdown that models write around and inside a record: fences, list markers and tables.

/// The marks and the language of a line that is a code fence.
pub(crate) fn fence(line: &str) -> Option<(&str, &str)> {
    let language = line.trim_start_matches(['`', '~']);
    let marks = &line[..line.len() - language.len()];
    (marks.len() >= 3 && !language.contains('`')).then(|| (marks, language.trim()))
}

/// What follows the bullet that starts the line.
pub(crate) fn after_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '*', '+', '•', '–', '◦']).and_then(after_space)
}

/// What follows the bullet, `1.` or `1)` that starts the line.
pub(crate) fn after_marker(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match line.len() - rest.len() {
        0 => after_bullet(line),
        1 | 2 => {
            rest.strip_prefix(['.', ')']).filter(|rest| !rest.is_empty()).and_then(after_space)
        }
        _ => None,
    }
}

fn after_space(rest: &str) -> Option<&str> {
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| rest.trim_start())
}
