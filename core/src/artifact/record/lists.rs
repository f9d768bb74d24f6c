//! Types a node as a list.

use super::texts::as_text;
use super::{Fields, Notes, Path, fields};
use crate::reply::{Node, ProblemCode, same_name, words};

/// Whether a scalar in place of a list says that there are no items.
fn says_nothing(node: &Node) -> bool {
    matches!(node, Node::Scalar(scalar) if words::listed("nothing").chain([""]).any(|word| same_name(word, scalar.token())) && !scalar.token().starts_with(['.', '[']))
}

/// The finished items of a list, or the one value that stands for a list.
fn items<'n, 'a>(node: &'n Node<'a>, path: Path, notes: &mut Notes) -> &'n [Node<'a>] {
    let items = match node {
        Node::List { items, .. } => items.as_slice(),
        _ => {
            notes.repair(ProblemCode::Shape, path, "it must be a list");
            if says_nothing(node) { &[] } else { std::slice::from_ref(node) }
        }
    };
    if let Node::Scalar(scalar) = node
        && (scalar.source.trim().contains('\n')
            || scalar.text.starts_with(['[', '{'])
            || scalar.text.starts_with("- "))
    {
        return notes.fail(ProblemCode::Invalid, path, "it must be a list").unwrap_or_default();
    }
    let finished = items.iter().take_while(|item| !item.is_cut()).count();
    if finished < items.len() {
        notes.cut::<()>(path);
    }
    &items[..finished]
}

/// A list of texts. One line of them may be set apart by commas.
pub(crate) fn texts(
    read: fn(&Node, Path, &mut Notes) -> Option<String>,
) -> impl Fn(&Node, Path, &mut Notes) -> Option<Vec<String>> {
    move |node, path, notes| {
        if ends_in_remark(node) {
            return notes.fail(
                ProblemCode::Syntax,
                path,
                "a remark can't be told from the list's items",
            );
        }
        let items = items(node, path, notes).iter().enumerate();
        let items = items.filter(|(_, item)| !matches!(item, Node::Scalar(scalar) if scalar.source.is_empty() && scalar.is_null()));
        let texts = items.filter_map(|(i, item)| read(item, Path::Index(&path, i), notes));
        if !matches!(node, Node::Scalar(_)) {
            return Some(texts.collect());
        }
        let line: String = texts.collect();
        let parts = line.split(',').map(|part| part.trim().trim_matches(['"', '\'', '“', '”']));
        Some(parts.filter(|part| !part.is_empty()).map(str::to_owned).collect())
    }
}

/// Whether a list of names goes on, after an empty line, with a sentence.
fn ends_in_remark(node: &Node) -> bool {
    let Node::List { source, .. } = node else { return false };
    source
        .rsplit_once("\n\n")
        .is_some_and(|(_, last)| last.split_whitespace().count() > 4 && last.ends_with('.'))
}

/// A list of maps with these fields. An item that is only text is the first field.
pub(crate) fn objects<T>(
    names: &'static [&'static str],
    build: fn(&mut Fields) -> Option<T>,
) -> impl Fn(&Node, Path, &mut Notes) -> Option<Vec<T>> {
    move |node, path, notes| {
        if matches!(node, Node::Scalar(line) if line.text.contains(',') && !line.text.ends_with('?'))
        {
            return notes.fail(ProblemCode::Invalid, path, "it must be a list");
        }
        let mut objects = Vec::new();
        let mut index = 0;
        let items = items(node, path, notes);
        for item in
            items.iter().filter(|item| !says_nothing(item) || items.len() > 1 && !item.is_null())
        {
            let only;
            let runs = match item {
                Node::Map { entries, .. } if !is_sentence(item) => {
                    let first = entries.first().map_or("", |(key, _)| key);
                    fields::runs(entries.iter().collect(), |key| key == first)
                }
                _ => {
                    notes.repair(ProblemCode::Shape, Path::Index(&path, index), "it must be a map");
                    only = (names[0].into(), item.clone());
                    vec![vec![&only]]
                }
            };
            if runs.len() > 1 {
                notes.repair(ProblemCode::Shape, path, "an item has no dash before it");
            }
            for entries in runs {
                let mut fields = Fields::new(&entries, names, Path::Index(&path, index), notes);
                objects.extend(build(&mut fields));
                fields.finish();
                index += 1;
            }
        }
        Some(objects)
    }
}

/// Whether a map is a question with a colon in it, like `Which format: CSV or Excel?`.
fn is_sentence(node: &Node) -> bool {
    let has_words = matches!(node, Node::Map { entries, .. } if entries.iter().all(|(key, _)| key.contains(' ')));
    has_words && as_text(node).is_some_and(|text| text.ends_with('?'))
}
