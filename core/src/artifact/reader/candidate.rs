//! Finds what may be the record among all the maps and lists of a reply.

use super::keys::{self, is_named};
use crate::reply::{Entry, Keys, Node, Repairs, Tree};
use crate::schema::{Field, Kind, Object, Schema};
use crate::types::{Problem, ProblemCode};

pub(super) struct Candidate<'a> {
    pub node: Node<'a>,
    pub repairs: Repairs,
    /// Whether the reply ends with it, inside a fence.
    pub is_unclosed: bool,
}

pub(super) fn candidates<'a>(
    schema: &Schema,
    mut trees: Vec<Tree<'a>>,
) -> Result<Vec<Candidate<'a>>, Problem> {
    let has_fields = schema.objects(schema.root()).any(|it| !it.fields.is_empty());
    // With no field to go by, a list of remarks looks like the record, unless that is set apart.
    if !has_fields && trees.iter().any(Tree::is_set_apart) {
        trees.retain(Tree::is_set_apart);
    }
    let is_alone = matches!(&trees[..], [only] if only.is_set_apart()) && !schema.is_built_in();
    let mut found = Vec::new();
    for Tree { root, mut repairs, is_unclosed, .. } in trees {
        if let Some(list) = has_fields.then(|| list_of_loose_item(schema, &root)).flatten() {
            return Err(Problem::new(
                ProblemCode::Syntax,
                &list.name,
                "an item stands outside the list",
            ));
        }
        let takes_list =
            schema.branches(schema.root()).any(|it| matches!(it.kind, Kind::List { .. }));
        let (nodes, is_wrapped) = match root {
            Node::List { .. } if takes_list => (vec![root], false),
            _ if has_fields => records(schema, root, is_alone),
            Node::Map { entries, .. } if takes_list => (lists(schema, entries), true),
            _ => (vec![root], false),
        };
        if is_wrapped {
            repairs.add(ProblemCode::Shape, "the record is wrapped in a key or a list");
        }
        found.extend(nodes.into_iter().map(|node| Candidate {
            node,
            repairs: repairs.clone(),
            is_unclosed,
        }));
    }
    Ok(found)
}

pub(super) fn field_of<'s>(schema: &'s Schema, key: &str) -> Option<&'s Field> {
    let fields = || schema.fields(schema.root());
    fields().find(|field| field.name == key).or_else(|| fields().find(|field| is_named(field, key)))
}

/// The lists under the keys of a map that is not itself an item. Remarks are no list of objects.
fn lists<'a>(schema: &Schema, entries: Vec<Entry<'a>>) -> Vec<Node<'a>> {
    let item = schema.items(schema.root()).filter(|&id| schema.objects(id).next().is_some());
    if entries
        .iter()
        .any(|(key, _)| item.is_some_and(|id| schema.fields(id).any(|it| is_named(it, key))))
    {
        return Vec::new();
    }
    let fits = |node: &Node| matches!(node, Node::List { items, .. } if item.is_none() || !matches!(items[..], [Node::Scalar(_), ..]));
    entries.into_iter().map(|(_, node)| node).filter(fits).collect()
}

/// The records in a tree, and whether they were wrapped. One that `is_alone` may be empty, or have more unknown keys than fields.
fn records<'a>(schema: &Schema, root: Node<'a>, is_alone: bool) -> (Vec<Node<'a>>, bool) {
    let source = if let Node::Map { source, .. } = root { source } else { "" };
    let mut entries = Vec::new();
    let is_wrapped = unwrap(schema, root, &mut entries);
    let runs = keys::runs(&entries, |key| field_of(schema, key).is_some());
    let runs =
        if runs.len() > 1 { runs.into_iter().map(<[_]>::to_vec).collect() } else { vec![entries] };
    let has_field =
        |entries: &[Entry]| entries.is_empty() || entries.iter().any(|it| is_field(schema, it));
    let records = runs
        .into_iter()
        .filter(|it| is_alone && !is_wrapped && has_field(it) || is_about_record(schema, it));
    (records.map(|entries| Node::Map { entries, source }).collect(), is_wrapped)
}

/// Gathers a record's entries from under any wrapping keys and lists. True if there were some.
fn unwrap<'a>(schema: &Schema, node: Node<'a>, found: &mut Vec<Entry<'a>>) -> bool {
    match node {
        Node::List { items, .. } => {
            items.into_iter().fold(true, |_, item| unwrap(schema, item, found) | true)
        }
        Node::Map { entries, .. } => {
            let is_call = |(key, _): &Entry| {
                Keys(&["arguments", "parameters"]).has(key) && field_of(schema, key).is_none()
            };
            // A tool call's own `name` is none of the record's.
            let is_tool_call = entries.len() == 2 && entries[0].0 == "name" && is_call(&entries[1]);
            let is_record = !is_tool_call && entries.iter().any(|entry| is_anchor(schema, entry));
            let wraps = |entry: &Entry| {
                !is_record && !is_field(schema, entry) && holds_anchor(schema, &entry.1)
            };
            let is_wrapped = entries.iter().any(wraps);
            for entry in entries {
                if wraps(&entry) {
                    unwrap(schema, entry.1, found);
                } else if !is_wrapped || schema.is_built_in() && !is_tool_call {
                    found.push(entry);
                }
            }
            is_wrapped
        }
        _ => false,
    }
}

/// Whether the entry is for a field, and not a wrapper that is only named like one.
fn is_field(schema: &Schema, (key, node): &Entry) -> bool {
    field_of(schema, key).is_some_and(|field| {
        let takes_map = schema
            .branches(field.shape)
            .any(|it| matches!(it.kind, Kind::Object(_) | Kind::List { .. } | Kind::Any));
        !node.is_null() && (takes_map || !matches!(node, Node::Map { .. }))
    })
}

/// Whether the entry shows that its map is the record. One of our records may have its id outside a wrapper.
fn is_anchor(schema: &Schema, entry: &Entry) -> bool {
    let lead = schema.object(schema.root()).and_then(Object::lead).filter(|_| schema.is_built_in());
    lead.is_none_or(|lead| is_named(lead, &entry.0)) && is_field(schema, entry)
}

fn holds_anchor(schema: &Schema, node: &Node) -> bool {
    match node {
        Node::Map { entries, .. } => {
            entries.iter().any(|it| is_anchor(schema, it) || holds_anchor(schema, &it.1))
        }
        Node::List { items, .. } => items.iter().any(|item| holds_anchor(schema, item)),
        _ => false,
    }
}

/// Any config may have a `priority` or a `name`, so one such key among others makes no record.
fn is_about_record(schema: &Schema, entries: &[Entry]) -> bool {
    let is_list = |field: &Field| schema.items(field.shape).is_some();
    let is_filled = |(key, node): &&Entry| {
        let is_heading = node.last().is_some_and(|it| it.is_absent())
            && node.is_null()
            && key.starts_with(char::is_uppercase);
        !is_heading || node.is_unread() && field_of(schema, key).is_some_and(is_list)
    };
    let filled = || entries.iter().filter(is_filled);
    let known: Vec<&Field> = filled().filter_map(|(key, _)| field_of(schema, key)).collect();
    let is_complete = |object: &Object| {
        let mut required = object.fields.iter().filter(|field| field.is_required);
        object.lead().is_some()
            && required.all(|field| known.iter().any(|it| it.name == field.name))
    };
    known.len() * 2 > filled().count()
        || known.iter().any(|field| is_list(field))
        || schema.objects(schema.root()).any(is_complete)
}

/// The list that a map belongs in, if it stands apart from that list or has lost its indent.
fn list_of_loose_item<'s>(schema: &'s Schema, node: &Node) -> Option<&'s Field> {
    let entries = match node {
        Node::Map { entries, .. } => entries,
        Node::List { items, .. } => {
            return items.iter().find_map(|item| list_of_loose_item(schema, item));
        }
        _ => return None,
    };
    schema.fields(schema.root()).find(|list| {
        let Some(item) = schema.items(list.shape).and_then(|id| schema.object(id)) else {
            return false;
        };
        let is_for_item = |key: &str| item.fields.iter().any(|field| field.name == key);
        let has_lead = item.lead().is_some_and(|lead| {
            entries.iter().any(|(key, _)| *key == lead.name && field_of(schema, key).is_none())
        });
        let follows_list =
            entries.windows(2).any(|pair| is_named(list, &pair[0].0) && is_for_item(&pair[1].0));
        has_lead && (follows_list || entries.iter().all(|(key, _)| is_for_item(key)))
    })
}
