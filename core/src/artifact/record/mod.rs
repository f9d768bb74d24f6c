//! Finds the one record in a reply: drops templates, accepts copies that agree, refuses the rest.

mod fields;
mod lists;
mod texts;
mod tokens;

pub(super) use fields::{Fields, Notes, Path, runs};
pub(super) use lists::*;
pub(super) use texts::*;
pub(super) use tokens::*;

use super::{Found, Read, Reply, StopReason, Validation};
use crate::reply::{self, Entry, Keys, Node, Problem, ProblemCode, Tree, same_name};

/// More versions of a record than this are not weighed.
const CANDIDATES: usize = 16;

/// An artifact that is written as YAML or JSON.
pub(super) trait Record: Sized + PartialEq {
    /// Its fields at the top level.
    const FIELDS: &'static [&'static str];
    /// The further fields of its lists' items.
    const ITEM_FIELDS: &'static [&'static str];
    /// The keys of which a record must have one.
    const ANCHORS: &'static [&'static str];
    /// The list without which a cut-off record would pass as having no questions.
    const QUESTIONS: &'static str;

    /// Types the fields. `None` means that a problem has been noted.
    fn build(fields: &mut Fields, reply: &Reply) -> Option<Self>;
    fn extra(&mut self) -> &mut serde_json::Map<String, serde_json::Value>;
    fn check(&self) -> Validation;
}

/// A map that has some of a record's fields.
struct Candidate<'t, 'a> {
    entries: Vec<&'t Entry<'a>>,
    tree: &'t Tree<'a>,
    is_wrapped: bool,
}

pub(super) fn read<R: Record>(reply: &Reply) -> Read<R> {
    let mut repairs = Vec::new();
    let mut answer = reply::without_reasoning(&reply.reply, &mut repairs).map_err(|p| vec![p])?;
    if answer.contains('\\') && R::FIELDS.iter().any(|field| is_escaped_in(&answer, field)) {
        repairs.push(Problem::new(ProblemCode::Spelling, "", "underscores are escaped"));
        answer = answer.replace("\\_", "_").into();
    }
    let is_complete = reply.stop == Some(StopReason::Complete);
    let keys = [R::FIELDS, R::ITEM_FIELDS].concat();
    let trees = reply::trees(&answer, Keys(&keys), is_complete).map_err(|problem| vec![problem])?;
    let candidates: Vec<_> = trees.iter().flat_map(candidates::<R>).take(CANDIDATES + 1).collect();
    if candidates.len() > CANDIDATES {
        let message = format!("the reply holds too many records: the limit is {CANDIDATES}");
        return Err(vec![Problem::too_complex(message)]);
    }
    let mut found = weigh::<R>(&candidates, reply)?;
    if trees.iter().any(has_loose_question::<R>) {
        let message = "a question stands outside the list";
        return Err(vec![Problem::new(ProblemCode::Syntax, R::QUESTIONS, message)]);
    }
    found.repairs.splice(..0, repairs);
    let Validation { errors, warnings } = found.value.check();
    found.warnings.extend(warnings);
    if errors.is_empty() { Ok(found) } else { Err(errors) }
}

/// Whether the field is written as in Markdown, like `request\_id`.
fn is_escaped_in(answer: &str, field: &str) -> bool {
    field.contains('_') && answer.contains(&field.replace('_', "\\_"))
}

fn is_field<R: Record>(key: &str) -> bool {
    Keys(R::FIELDS).has(key)
}

fn is_anchor<R: Record>((key, node): &Entry) -> bool {
    Keys(R::ANCHORS).has(key) && !matches!(node, Node::Map { .. }) && !node.is_null()
}

fn candidates<'t, 'a, R: Record>(tree: &'t Tree<'a>) -> Vec<Candidate<'t, 'a>> {
    let mut entries = Vec::new();
    let is_wrapped = unwrap::<R>(&tree.root, &mut entries);
    let runs = fields::runs(entries, |key| key.contains('_') && is_field::<R>(key));
    let runs = runs.into_iter().filter(|entries| is_about_record::<R>(entries));
    runs.map(|entries| Candidate { entries, tree, is_wrapped }).collect()
}

fn has_loose_question<R: Record>(tree: &Tree) -> bool {
    let mut entries = Vec::new();
    unwrap::<R>(&tree.root, &mut entries);
    entries.iter().any(|(key, _)| key == "question")
}

/// Gathers a record's entries from under any wrapping keys and lists. True if there were some.
fn unwrap<'t, 'a, R: Record>(node: &'t Node<'a>, found: &mut Vec<&'t Entry<'a>>) -> bool {
    match node {
        Node::Map { entries, .. } => {
            let is_record = entries.iter().any(is_anchor::<R>);
            let mut is_wrapped = false;
            for entry in entries {
                if !is_record && holds_anchor::<R>(&entry.1) {
                    unwrap::<R>(&entry.1, found);
                    is_wrapped = true;
                } else {
                    found.push(entry);
                }
            }
            is_wrapped
        }
        Node::List { items, .. } => {
            for item in items {
                unwrap::<R>(item, found);
            }
            true
        }
        _ => false,
    }
}

fn holds_anchor<R: Record>(node: &Node) -> bool {
    match node {
        Node::Map { entries, .. } => {
            entries.iter().any(|entry| is_anchor::<R>(entry) || holds_anchor::<R>(&entry.1))
        }
        Node::List { items, .. } => items.iter().any(holds_anchor::<R>),
        _ => false,
    }
}

/// Any config may have a `priority` or a `request_id`, so those count only among other fields.
fn is_about_record<R: Record>(entries: &[&Entry]) -> bool {
    let filled = || entries.iter().filter(|(_, node)| !node.is_null()).map(|(key, _)| key);
    let own = || R::FIELDS.iter().filter(|field| field.contains('_') && **field != "request_id");
    let known = filled().filter(|key| is_field::<R>(key)).count();
    known > 0 && (known == filled().count() || entries.iter().any(|entry| is_anchor::<R>(entry)))
        || filled().any(|key| own().any(|field| same_name(field, key)))
}

/// Takes the fullest candidate that is no template. Each other one must say nothing else.
fn weigh<R: Record>(candidates: &[Candidate], reply: &Reply) -> Read<R> {
    let is_template = |read: &Read<R>| {
        read.as_ref()
            .is_err_and(|problems| problems.iter().any(|p| p.code == ProblemCode::Placeholder))
    };
    let (mut templates, mut versions): (Vec<_>, Vec<_>) = candidates
        .iter()
        .map(|candidate| {
            (candidate, build::<R>(&candidate.entries, candidate.tree.is_unclosed, reply))
        })
        .partition(|(_, read)| is_template(read));
    versions.sort_by_cached_key(|(candidate, read)| {
        (read.is_ok(), candidate.entries.iter().filter(|(key, _)| is_field::<R>(key)).count())
    });
    let Some((best, read)) = versions.pop().or_else(|| templates.pop()) else {
        let message = format!("the reply holds no YAML or JSON record with `{}`", R::ANCHORS[0]);
        return Err(vec![Problem::new(ProblemCode::NotFound, "", message)]);
    };
    let mut found = read?;
    if !versions.iter().all(|(other, _)| agrees(best, &mut found.value, other, reply)) {
        return Err(vec![Problem::new(
            ProblemCode::Conflict,
            "",
            "the reply holds records that disagree",
        )]);
    }
    let notes = [
        (best.is_wrapped, ProblemCode::Shape, "the record is wrapped in a key or a list"),
        (!templates.is_empty(), ProblemCode::Placeholder, "the reply repeats the template"),
        (!versions.is_empty(), ProblemCode::Duplicate, "the record is written more than once"),
    ];
    let notes =
        notes.into_iter().filter(|note| note.0).map(|(_, code, text)| Problem::new(code, "", text));
    found.repairs.splice(..0, best.tree.repairs.problems().chain(notes));
    Ok(found)
}

/// Whether the record stays the same with the other's fields in place of its own.
fn agrees<R: Record>(best: &Candidate, value: &mut R, other: &Candidate, reply: &Reply) -> bool {
    let theirs: Vec<&Entry> =
        other.entries.iter().copied().filter(|(_, node)| !node.is_null()).collect();
    let replaced: Vec<&str> = (R::FIELDS.iter().chain(R::ANCHORS).copied())
        .filter(|field| theirs.iter().any(|(key, _)| same_name(field, key)))
        .collect();
    let ours = best
        .entries
        .iter()
        .copied()
        .filter(|(key, _)| !replaced.iter().any(|field| same_name(field, key)));
    let mixed: Vec<&Entry> = ours.chain(theirs).collect();
    build::<R>(&mixed, false, reply).is_ok_and(|mut mixed| {
        mixed.value.extra().clone_from(value.extra());
        mixed.value == *value
    })
}

fn build<R: Record>(entries: &[&Entry], is_unclosed: bool, reply: &Reply) -> Read<R> {
    let mut notes = Notes::default();
    let mut fields = Fields::new(entries, R::FIELDS, Path::Root, &mut notes);
    let value = R::build(&mut fields, reply);
    fields.finish();
    if is_unclosed && ends_in_half_a_question::<R>(entries) {
        notes.cuts.push(R::QUESTIONS.to_owned());
    }
    if !notes.cuts.is_empty() {
        let has_questions =
            entries.iter().any(|(key, node)| same_name(key, R::QUESTIONS) && !node.is_cut());
        let cuts_questions = notes.cuts.iter().any(|path| path.starts_with(R::QUESTIONS));
        let is_usable = has_questions && !cuts_questions && notes.problems.is_empty();
        let cut =
            Problem::new(ProblemCode::Truncated, notes.cuts.swap_remove(0), "the reply is cut off");
        if is_usable { notes.repairs.push(cut) } else { notes.problems.insert(0, cut) }
    }
    match value {
        Some(mut value) if notes.problems.is_empty() => {
            *value.extra() = notes.extra;
            Ok(Found { value, repairs: notes.repairs, warnings: notes.warnings })
        }
        _ => Err(notes.problems),
    }
}

/// Whether the last thing written is a question that has no priority yet.
fn ends_in_half_a_question<R: Record>(entries: &[&Entry]) -> bool {
    let Some((key, Node::List { items, source })) = entries.last() else { return false };
    let has_priority = |item: &Node| matches!(item, Node::Map { entries, .. } if entries.iter().any(|(key, _)| same_name(key, "priority")));
    same_name(key, R::QUESTIONS)
        && !source.starts_with('[')
        && !items.last().is_some_and(has_priority)
}
