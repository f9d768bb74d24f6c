//! Types a node as text, and tells text from a template's placeholders.

use super::{Fields, Notes, Path};
use crate::Reply;
use crate::reply::{
    Doubt, End, Keys, Node, ProblemCode, Scalar, Sense, Style, is_yes_or_no, words,
};

/// Text that came from a person, which may look like anything.
fn verbatim(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    text(node, Sense::Prose, path, notes)
}

pub(crate) fn prose(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    filled(text(node, Sense::Prose, path, notes)?, is_placeholder, path, notes)
}

/// Prose that the record stands or falls with. If it ends the reply, it must be a full sentence.
pub(crate) fn statement(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    match node {
        Node::Scalar(scalar)
            if scalar.text.len() < 5
                && words::listed("nothing").any(|word| word.eq_ignore_ascii_case(&scalar.text)) =>
        {
            None
        }
        Node::Scalar(scalar) if scalar.end == End::Last => {
            prose(&Node::Scalar(Scalar { end: End::Unclosed, ..scalar.clone() }), path, notes)
        }
        _ => prose(node, path, notes),
    }
}

/// One statement, or several in a list, which become a Markdown list.
pub(crate) fn statements(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    let items = match node {
        Node::List { items, .. } if as_text(node).is_none() => items,
        _ => return statement(node, path, notes),
    };
    notes.repair(ProblemCode::Shape, path, "it must be text, not a list");
    let bullet = |(i, item)| {
        let text = statement(item, Path::Index(&path, i), notes)?;
        Some(format!("- {}", text.trim_end().replace('\n', "\n  ")))
    };
    let bullets: Option<Vec<_>> = items.iter().enumerate().map(bullet).collect();
    Some(bullets?.join("\n"))
}

/// A person's answer. A bare yes or no needs no full stop to look whole.
pub(crate) fn answer(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    verbatim(&trust_end(node, is_yes_or_no, path, notes), path, notes)
}

/// A keyword or a component. It is only a hint, so it isn't worth refusing a record for its end.
pub(crate) fn name(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    let is_whole = |text: &str| !text.ends_with(['_', '-', '/', '\\', '.', ':']);
    let node = trust_end(node, is_whole, path, notes);
    filled(text(&node, Sense::Name, path, notes)?, is_placeholder_for_name, path, notes)
}

/// Takes a value that ends an unclosed fence as whole if it looks so, with a warning.
fn trust_end<'a>(
    node: &Node<'a>,
    is_whole: fn(&str) -> bool,
    path: Path,
    notes: &mut Notes,
) -> Node<'a> {
    let mut node = node.clone();
    if let Some(Node::Scalar(last)) = node.last_mut()
        && last.end == End::Unclosed
        && is_whole(&last.text)
    {
        last.end = End::Sure;
        notes.doubt(path);
    }
    node
}

pub(crate) fn file(node: &Node, path: Path, notes: &mut Notes) -> Option<String> {
    filled(text(node, Sense::Path, path, notes)?, is_placeholder_for_name, path, notes)
}

fn text(node: &Node, sense: Sense, path: Path, notes: &mut Notes) -> Option<String> {
    let whole;
    let read = match node {
        Node::Scalar(scalar) => scalar.read(sense),
        _ if node.is_cut() => Err(Doubt::Cut),
        _ => match as_text(node) {
            Some(source) => {
                whole = Scalar::plain(source);
                whole.read(sense).map(|(text, _)| (text, true))
            }
            None => {
                return notes.fail(
                    ProblemCode::Invalid,
                    path,
                    "it must be text, not a list or a map",
                );
            }
        },
    };
    match read {
        Ok((text, is_mended)) => {
            if is_mended {
                notes.repair(ProblemCode::Quoting, path, "the text needs quotes or escapes");
            }
            Some(text.into_owned())
        }
        Err(Doubt::Cut) => notes.cut(path),
        Err(Doubt::Ambiguous) => {
            let message = "it is unclear where the text ends or what it says; quote and escape it";
            notes.fail(ProblemCode::Syntax, path, message)
        }
    }
}

/// The source of a collection that is only text with brackets or a colon in it.
pub(super) fn as_text<'a>(node: &Node<'a>) -> Option<&'a str> {
    let is_words = |node: &Node| {
        matches!(node, Node::Scalar(Scalar { style: Style::Plain, end: End::Sure | End::Last, .. }))
    };
    let source = match node {
        Node::List { items, source }
            if !items.is_empty() && items.iter().all(is_words) && source.starts_with('[') =>
        {
            source
        }
        Node::Map { entries, source } => match entries.as_slice() {
            [(key, value)]
                if is_words(value)
                    && !Keys(&["name", "keyword", "path", "file", "text"]).has(key) =>
            {
                source
            }
            _ => return None,
        },
        _ => return None,
    };
    (!source.contains('\n')).then_some(source)
}

fn filled(
    text: String,
    is_placeholder: impl Fn(&str) -> bool,
    path: Path,
    notes: &mut Notes,
) -> Option<String> {
    if is_placeholder(text.trim()) {
        return notes.fail(
            ProblemCode::Placeholder,
            path,
            "it is a placeholder; write the real value",
        );
    }
    Some(text)
}

/// What stands inside `<…>`, `{…}` or `[…]`, if that is the whole text.
pub(super) fn bracketed(text: &str) -> Option<&str> {
    let inside = text
        .trim_start_matches('$')
        .strip_prefix(['<', '{', '['])?
        .strip_suffix(['>', '}', ']'])?;
    let inside = inside.trim_matches(['{', '}']);
    (inside.contains(char::is_alphabetic)
        && !inside.contains(['<', '>', '{', '}', '[', ']', '"', '=']))
    .then_some(inside)
}

pub(super) fn is_placeholder(text: &str) -> bool {
    let is_filler = || words::listed("filler").any(|word| word.eq_ignore_ascii_case(text));
    bracketed(text).is_some() || text.len() < 12 && !text.contains([' ', '-']) && is_filler()
}

/// `<div>` and `string` are fair keywords.
fn is_placeholder_for_name(text: &str) -> bool {
    matches!(text, "..." | "…") || bracketed(text).is_some_and(|inside| inside.contains(' '))
}

/// The caller's id, or else the model's copy. A placeholder there marks a template either way.
pub(crate) fn request_id(fields: &mut Fields, reply: &Reply) -> Option<String> {
    let own = |node: &Node, path: Path, notes: &mut Notes| {
        let id = without_hashtag(node);
        filled(
            text(id.as_ref().unwrap_or(node), Sense::Name, path, notes)?,
            is_placeholder,
            path,
            notes,
        )
    };
    let Some(given) = &reply.request_id else { return fields.get("request_id", own) };
    let is_template = fields.nodes("request_id").any(|node| {
        let copy = text(node, Sense::Name, Path::Root, &mut Notes::default());
        copy.is_some_and(|copy| copy != *given && is_placeholder(&copy))
    });
    if is_template { fields.get("request_id", own) } else { note_cut(fields, "request_id", given) }
}

/// The id in `R-1 #copied`. In `Issue #42` the number is part of the id.
fn without_hashtag<'a>(node: &Node<'a>) -> Option<Node<'a>> {
    let Node::Scalar(scalar @ Scalar { style: Style::Plain, .. }) = node else { return None };
    let (id, comment) = scalar.source.split_once(" #")?;
    (id.contains(|c: char| c.is_ascii_digit()) && comment.starts_with(char::is_alphabetic))
        .then(|| Node::Scalar(Scalar::plain(id.trim_end())))
}

/// The caller's request, or else the model's copy.
pub(crate) fn request(fields: &mut Fields, reply: &Reply) -> Option<String> {
    if let Some(given) = &reply.request {
        return note_cut(fields, "original_request", given);
    }
    let names_itself = |text: &str| {
        text == "..." || bracketed(text).is_some_and(|inside| inside.contains("request"))
    };
    fields.get("original_request", |node, path, notes| {
        filled(verbatim(node, path, notes)?, names_itself, path, notes)
    })
}

/// The model's copy isn't needed, but a reply that breaks off in it is still cut off.
fn note_cut(fields: &mut Fields, name: &'static str, given: &str) -> Option<String> {
    let is_cut = fields.nodes(name).any(|node| match node {
        Node::Scalar(copy) if matches!(copy.end, End::Last | End::Unclosed) => {
            given.starts_with(copy.text.trim_end()) && given.trim_end() != copy.text.trim_end()
        }
        _ => node.is_cut(),
    });
    if is_cut {
        fields.notes.cut::<()>(Path::Key(&Path::Root, name));
    }
    Some(given.to_owned())
}
