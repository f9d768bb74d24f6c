//! Tells prose from what people paste: code, logs and quoted text.

const LOG_OPENINGS: &[&str] = &[
    "$ ",
    "❯ ",
    "> ",
    ">>>",
    "File \"",
    "Traceback (",
    "Caused by:",
    "npm ERR",
    "npm error",
    "error[",
    "error:",
    "Error:",
    "ERROR",
    "WARN",
    "FAILED ",
    "FAIL ",
    "fatal:",
    "panic:",
    "warning:",
    "Uncaught ",
    "In [",
    "Out[",
    "--> ",
    "def ",
    "#include",
];

/// The length of the fenced block that starts the text, if one does. An unclosed one runs to the end.
pub(crate) fn fenced_block(text: &str) -> Option<usize> {
    let fence = ["```", "~~~"].into_iter().find(|fence| text.starts_with(fence))?;
    let opening = text.len() - text.trim_start_matches(['`', '~']).len();
    let Some(close) = text[opening..].find(fence) else { return Some(text.len()) };
    Some(text.len() - text[opening + close..].trim_start_matches(['`', '~']).len())
}

/// The length of a colour code or a rich-text editor's tag at the start of the text. These only dress prose.
pub(super) fn dressing(text: &str) -> Option<usize> {
    if let Some(code) = text.strip_prefix("\u{1b}[") {
        return Some(code.bytes().take(24).position(|byte| byte.is_ascii_alphabetic())? + 3);
    }
    let tag = text.strip_prefix('<')?;
    let name = &tag[..tag.bytes().take(9).position(|byte| byte == b'>')?];
    let is_dressing = ["p", "b", "i", "u", "em", "strong", "br", "li", "ul", "ol"]
        .contains(&name.trim_matches(['/', ' ']));
    is_dressing.then_some(name.len() + 2)
}

/// Whether a trimmed line was pasted rather than written.
pub(crate) fn is_pasted(line: &str) -> bool {
    if LOG_OPENINGS.iter().any(|opening| line.starts_with(opening)) {
        return true;
    }
    if dressing(line).is_some() {
        return false;
    }
    let first = line.split(' ').next().unwrap_or_default();
    if first.ends_with("Error:")
        || first.ends_with("Exception:")
        || (first == "at" && line.ends_with(')'))
    {
        return true;
    }
    // Prose has runs of plain words between its symbols; code and logs seldom have three in a row.
    let (mut run, mut longest_run, mut symbols, mut plain) = (0, 0, 0, true);
    for byte in line.bytes().chain([b' ']) {
        match byte {
            b' ' => {
                run = if plain { run + 1 } else { 0 };
                (longest_run, plain) = (longest_run.max(run), true);
                if longest_run >= 3 && symbols == 0 {
                    return false;
                }
            }
            b'`' => return false,
            b'{' | b'}' | b';' | b'=' | b'(' | b'<' | b'|' => {
                (symbols, plain) = (symbols + 1, false)
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'\'' | b',' | 0x80.. => {}
            _ => plain = false,
        }
    }
    longest_run < 3 && (symbols >= 2 || (symbols == 1 && line.ends_with(['{', '}', ';'])))
}

/// The length of a list marker or heading mark at the start of a line.
pub(crate) fn marker(line: &str) -> Option<usize> {
    let first = line.split(' ').next()?;
    let number = first.strip_suffix(['.', ')']).filter(|n| (1..=2).contains(&n.len()));
    let is_marker = matches!(first, "-" | "*" | "•" | "+" | "#" | "##" | "###" | "####")
        || number.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()));
    let checkbox =
        [" [ ]", " [x]", " [X]"].iter().any(|mark| line[first.len()..].starts_with(mark));
    (is_marker && first.len() < line.len()).then_some(first.len() + if checkbox { 4 } else { 0 })
}
