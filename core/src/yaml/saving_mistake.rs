//! Mistakes of copying and saving that can't be seen, or that a parser reports as something else.

const NO_BREAK_SPACE: char = '\u{a0}';

struct SavingMistake {
    /// The line without the mistake, if it has it.
    mend: fn(&str) -> Option<String>,
    cause: &'static str,
}

const MISTAKES: [SavingMistake; 3] = [
    SavingMistake {
        mend: fence,
        cause: "is a Markdown fence; keep only what is between the fences",
    },
    SavingMistake { mend: tabs, cause: "is indented with a tab; YAML needs spaces" },
    SavingMistake {
        mend: no_break_spaces,
        cause: "has a no-break space (U+00A0); YAML needs plain spaces",
    },
];

/// Why a text was refused, if a mistake is to blame. Inside a block of text the same characters are
/// harmless, so one counts only if mending it changes the error.
pub(super) fn find(text: &str, still_fails: &dyn Fn(&str) -> bool) -> Option<String> {
    if text.contains('\0') {
        return Some("the text holds NUL, as a UTF-16 file does when read as UTF-8".into());
    } else if text.starts_with("ï»¿") {
        return Some("the text starts with `ï»¿`: read the file as UTF-8".into());
    }
    MISTAKES.iter().find_map(|SavingMistake { mend, cause }| {
        let lines = || text.split_inclusive('\n');
        let number = lines().position(|line| mend(line).is_some())? + 1;
        let mended = lines().map(|line| mend(line).unwrap_or(line.into()));
        (!still_fails(&mended.collect::<String>())).then(|| format!("line {number} {cause}"))
    })
}

fn fence(line: &str) -> Option<String> {
    (line.starts_with("```") || line.starts_with("~~~")).then(|| "\n".into())
}

fn tabs(line: &str) -> Option<String> {
    let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
    indent.contains('\t').then(|| indent.replace('\t', "  ") + rest)
}

/// Only where YAML looks for a space: in the indent, and after a colon or a dash.
fn no_break_spaces(line: &str) -> Option<String> {
    let before = line.split_once(NO_BREAK_SPACE)?.0.trim();
    (before.is_empty() || before.ends_with([':', '-'])).then(|| line.replace(NO_BREAK_SPACE, " "))
}
