//! Types a node as text, and tells text from a template's blanks.

use super::notes::{Notes, Path};
use crate::reply::{
    Doubt, End, FieldType, Keys, Node, ReplyWord, Scalar, Style, is_finished, is_yes_or_no, letters,
};
use crate::schema::TextKind;
use crate::types::ProblemCode;

pub(super) fn text(node: &Node, kind: TextKind, path: Path, notes: &mut Notes) -> Option<String> {
    let mut scalar = match (node, as_text(node)) {
        (Node::Scalar(scalar), _) => scalar.clone(),
        (Node::List { items, .. }, None)
            if matches!(kind, TextKind::Statements | TextKind::Verbatim) =>
        {
            return bullets(items, path, notes);
        }
        _ if node.is_cut() => return notes.cut(path),
        (_, Some(source)) if kind != TextKind::Open || is_surely_text(node, path) => {
            notes.repair(ProblemCode::Quoting, path, "the text needs quotes");
            Scalar { end: node.last().map_or(End::Sure, |last| last.end), ..Scalar::plain(source) }
        }
        _ => return notes.invalid(path, "be text, not a list or a map"),
    };
    let field_type = match kind {
        TextKind::Name | TextKind::Id => FieldType::Name,
        TextKind::Open if is_name(&scalar, path) => FieldType::Name,
        TextKind::Path => FieldType::Path,
        _ => FieldType::Prose,
    };
    // `R-1 #copied` has a comment. In `Issue #42` the number is part of the id.
    if let Some((id, comment)) = scalar.source.split_once(" #")
        && (field_type, scalar.style) == (FieldType::Name, Style::Plain)
        && id.contains(|c: char| c.is_ascii_digit())
        && comment.starts_with(char::is_alphabetic)
    {
        scalar = Scalar::plain(id.trim_end());
    }
    let is_statement = matches!(kind, TextKind::Statement | TextKind::Statements);
    let looks_whole = match kind {
        TextKind::Answer => is_yes_or_no(&scalar.text),
        _ => {
            field_type == FieldType::Name && !scalar.text.ends_with(['_', '-', '/', '\\', '.', ':'])
        }
    };
    match scalar.end {
        End::Last | End::Unclosed if kind == TextKind::Sentence && !is_finished(&scalar.text) => {
            return notes.cut(path);
        }
        End::Last if is_statement || kind == TextKind::Open && ends_in_words(&scalar) => {
            scalar.end = End::Unclosed
        }
        End::Last
            if kind == TextKind::Open
                && scalar.text.split(' ').count() > 3
                && !is_finished(&scalar.text) =>
        {
            notes.doubt(path)
        }
        End::Unclosed if looks_whole => {
            scalar.end = End::Sure;
            notes.doubt(path);
        }
        _ => {}
    }
    let text = match scalar.read(field_type) {
        Ok((text, false)) => text,
        Ok((text, true)) => {
            notes.repair(ProblemCode::Quoting, path, "the text needs quotes or escapes");
            text
        }
        Err(Doubt::Cut) => return notes.cut(path),
        Err(Doubt::Ambiguous) => {
            let message = "it is unclear where the text ends or what it says; quote and escape it";
            return notes.fail(ProblemCode::Syntax, path, message);
        }
    };
    if is_statement && text.len() < 5 && ReplyWord::Nothing.has(&text) {
        return notes.fail(ProblemCode::Missing, path, "it is required");
    }
    if is_blank(text.trim(), kind, path) {
        return notes.fail(
            ProblemCode::Placeholder,
            path,
            "it is a placeholder; write the real value",
        );
    }
    if kind == TextKind::Open
        && bracketed(&text).is_some()
        && matches!(path, Path::Key(Path::Root, _))
    {
        notes.blanks.push(path.to_string());
    }
    Some(text.into_owned())
}

/// Whether a block of text ends in a line of plain words, which would have had a full stop.
fn ends_in_words(scalar: &Scalar) -> bool {
    let last = scalar.text.lines().next_back().unwrap_or_default();
    scalar.style == Style::Block
        && last.split(' ').count() > 3
        && last.chars().all(|c| c.is_alphabetic() || c == ' ')
}

fn bullets(items: &[Node], path: Path, notes: &mut Notes) -> Option<String> {
    notes.repair(ProblemCode::Shape, path, "it must be text, not a list");
    let bullet = |(i, item)| {
        let text = text(item, TextKind::Statement, Path::Index(&path, i), notes)?;
        Some(format!("- {}", text.trim_end().replace('\n', "\n  ")))
    };
    Some(items.iter().enumerate().map(bullet).collect::<Option<Vec<_>>>()?.join("\n"))
}

/// Whether unquoted text is one word, or a short item of a list, so that a `#` after it starts a comment.
fn is_name(scalar: &Scalar, path: Path) -> bool {
    let (value, comment) = scalar.text.split_once(" #").unwrap_or((&scalar.text, ""));
    let most_words = if matches!(path, Path::Index(..)) { 2 } else { 1 };
    let next = comment.split_whitespace().next().unwrap_or_default();
    let is_sign = ReplyWord::AfterHash.has(next)
        || comment.starts_with(' ') && next.starts_with(char::is_numeric);
    scalar.style == Style::Plain && value.split_whitespace().count() <= most_words && !is_sign
}

/// The source of a collection that may be only text with brackets or a colon in it.
pub(super) fn as_text<'a>(node: &Node<'a>) -> Option<&'a str> {
    let is_words = |node: &Node| matches!(node, Node::Scalar(it) if it.style == Style::Plain && it.end != End::InBrackets);
    let (source, is_text) = match node {
        Node::List { items, source } => {
            (source, !items.is_empty() && items.iter().all(is_words) && source.starts_with('['))
        }
        Node::Map { entries, source } => {
            let labels = Keys(&["name", "keyword", "path", "file", "text"]);
            (source, matches!(&entries[..], [(key, value)] if is_words(value) && !labels.has(key)))
        }
        _ => return None,
    };
    (is_text && !source.contains('\n')).then_some(source)
}

/// `[WIP]`, `{name}` and the item `TypeError: undefined` are text. `[a, b]` and `{"id": 7}` are the wrong type.
fn is_surely_text(node: &Node, path: Path) -> bool {
    match node {
        Node::Map { source, .. } if source.starts_with('{') => !source.contains(':'),
        Node::Map { source, .. } => {
            matches!(path, Path::Index(..)) || source.starts_with(char::is_uppercase)
        }
        Node::List { items, .. } => matches!(&items[..], [only] if only.to_json().is_string()),
        _ => false,
    }
}

/// What stands inside `<…>`, `{…}` or `[…]`, if that is the whole text.
pub(super) fn bracketed(text: &str) -> Option<&str> {
    let inside = text
        .trim_start_matches('$')
        .strip_prefix(['<', '{', '['])?
        .strip_suffix(['>', '}', ']'])?;
    let inside = inside.trim_matches(['{', '}', ' ']);
    (inside.contains(char::is_alphabetic)
        && !inside.contains(['<', '>', '{', '}', '[', ']', '"', '=']))
    .then_some(inside)
}

fn is_blank(text: &str, kind: TextKind, path: Path) -> bool {
    let names_field = |inside: &str| {
        let (Path::Key(_, name), inside) = (path, letters(inside).collect::<String>()) else {
            return false;
        };
        let name: String = letters(name).collect();
        inside.len() > 1 && (name.ends_with(&inside) || inside.contains(&name))
    };
    let inside = bracketed(text);
    match kind {
        TextKind::Verbatim | TextKind::Sentence | TextKind::Answer => false,
        _ if matches!(text, "..." | "…") => true,
        TextKind::Request => inside.is_some_and(|it| it.contains("request")),
        // `<div>` and `string` are fair keywords.
        TextKind::Name | TextKind::Path => inside.is_some_and(|it| it.contains(' ')),
        // So are `<br />`, `[work in progress, v2]` and `${HOME_DIR}` in a text that may hold anything.
        TextKind::Open => inside.is_some_and(|it| {
            let is_words = it.chars().all(|c| c.is_alphabetic() || " _-'".contains(c));
            let least = if text.starts_with('[') { 3 } else { 2 };
            let is_variable = text.starts_with('$') || text.starts_with("{{");
            !is_variable && (names_field(it) || is_words && it.split([' ', '_']).count() >= least)
        }),
        _ => {
            inside.is_some()
                || text.len() < 12 && !text.contains([' ', '-']) && ReplyWord::Filler.has(text)
        }
    }
}
