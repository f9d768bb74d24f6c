//! Keys and values of a record, as the labels and texts that they stand for.

use super::{is_finished, key, note};
use crate::reply::{Doubt, End, Node, Sense, Tree};
use crate::{Problem, ProblemCode};

/// The key of a field's name, so that `rootNeed` and `root_need` both give `root need`.
pub fn spaced(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(c);
    }
    key(&words)
}

/// A value as text. Null is empty, and prose that only looks like a map or a list stays as written.
pub fn text_of(node: &Node, path: &str, repairs: &mut Vec<Problem>) -> Result<String, Problem> {
    let read = match node {
        _ if node.is_null() => return Ok(String::new()),
        Node::Scalar(scalar) => scalar.read(Sense::Prose),
        Node::Map { source, .. } | Node::List { source, .. } if !source.starts_with('{') => {
            Ok(((*source).into(), true))
        }
        Node::Map { .. } | Node::List { .. } => Err(Doubt::Ambiguous),
        Node::Cut => Err(Doubt::Cut),
    };
    let (text, is_mended) = read.map_err(|doubt| match doubt {
        Doubt::Cut => Problem::new(ProblemCode::Truncated, path, "it is cut off"),
        Doubt::Ambiguous => Problem::new(ProblemCode::Invalid, path, "it must be text in quotes"),
    })?;
    if is_mended {
        // Listed once for a whole list, so that a long one can't swell the result.
        let field = path.split('[').next().unwrap_or(path);
        note(repairs, ProblemCode::Quoting, field, "it lacks quotes or escapes");
    }
    Ok(text.trim().to_owned())
}

/// A value that is a sentence, so that it needs its last mark if the reply ends with it.
pub fn sentence_of(node: &Node, path: &str, repairs: &mut Vec<Problem>) -> Result<String, Problem> {
    let text = text_of(node, path, repairs)?;
    let is_last = matches!(node, Node::Scalar(it) if matches!(it.end, End::Last | End::Unclosed));
    if is_last && !is_finished(&text) {
        return Err(Problem::new(ProblemCode::Truncated, path, "it is cut off"));
    }
    Ok(text)
}

/// Lists the repairs that it took to read a tree.
pub fn note_all(repairs: &mut Vec<Problem>, tree: &Tree) {
    tree.repairs.problems().for_each(|it| note(repairs, it.code, &it.path, &it.message));
}
