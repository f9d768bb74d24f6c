//! Reads the one record of a schema from a reply: drops templates, accepts copies that agree, refuses the rest.
//!
//! `candidate` finds the maps that may be the record, and `typer` gives each the schema's shape.

mod absent;
mod candidate;
mod field;
mod keys;
mod list;
mod notes;
mod object;
mod text;
mod token;
mod typer;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::parsed::{Found, Read, Reply, StopReason};
use crate::reply::{self, Entry, Keys, Node, Parser, starts_name};
use crate::schema::{Field, Schema};
use crate::types::{Problem, ProblemCode};
use crate::{decode, limits};
use candidate::{Candidate, candidates, field_of};
use notes::{Notes, Path};
use typer::Typer;

/// More versions of a record than this are not weighed.
const CANDIDATES: usize = 16;

/// Changes a tree before it is typed, and tells of a repair if that is one.
pub(super) type Prepare = fn(&mut Node) -> Option<(ProblemCode, &'static str)>;

/// The record of a host's schema.
pub(crate) fn read(schema: &Schema, reply: &Reply) -> Read<Value> {
    read_prepared(schema, reply, |_| None)
}

/// One of our own records, as its type.
pub(super) fn read_as<T: DeserializeOwned>(
    schema: &Schema,
    reply: &Reply,
    prepare: Prepare,
) -> Read<T> {
    let Found { mut value, repairs, warnings } = read_prepared(schema, reply, prepare)?;
    for (name, given) in [("request_id", &reply.request_id), ("original_request", &reply.request)] {
        if let Some(given) = given.as_deref().filter(|_| field_of(schema, name).is_some()) {
            value[name] = given.into();
        }
    }
    Ok(Found { value: decode::value(&value).map_err(|it| vec![it])?, repairs, warnings })
}

fn read_prepared(schema: &Schema, reply: &Reply, prepare: Prepare) -> Read<Value> {
    let mut repairs = Vec::new();
    let answer = reply::answer(&reply.reply, &mut repairs).map_err(|it| vec![it])?;
    let mut found = with_candidates(schema, reply, &answer, prepare, weigh)?;
    found.repairs.splice(..0, repairs);
    Ok(found)
}

/// Every version of a record in an answer, for an artifact that may be part record and part prose.
pub(super) fn versions<T: DeserializeOwned>(
    schema: &Schema,
    reply: &Reply,
    answer: &str,
    prepare: Prepare,
) -> Result<Vec<Found<T>>, Vec<Problem>> {
    let found: Vec<_> = with_candidates(schema, reply, answer, prepare, |typer, all| {
        all.iter().map(|it| build(typer, it)).collect()
    })?;
    let decoded = |Found { value, mut repairs, mut warnings }: Found<Value>| {
        if value["extra"].as_object().is_some_and(|it| {
            it.iter().any(|(path, value)| !path.contains('.') && !value.is_null())
        }) {
            repairs.push(Problem::new(ProblemCode::StrayText, "", "an unknown field is left out"));
        }
        warnings.extend(repairs.iter().filter(|it| it.code == ProblemCode::Truncated).cloned());
        Ok(Found { value: decode::value(&value).map_err(|it| vec![it])?, repairs, warnings })
    };
    found.into_iter().map(decoded).collect()
}

/// Has `judge` weigh the well-formed reading, and the tolerant one if the first has a wrong type.
fn with_candidates<T>(
    schema: &Schema,
    reply: &Reply,
    answer: &str,
    prepare: Prepare,
    judge: fn(&mut Typer, &[Candidate]) -> Result<T, Vec<Problem>>,
) -> Result<T, Vec<Problem>> {
    let keys: Vec<&str> = schema.keys().iter().map(String::as_str).collect();
    // Markdown's escapes, as in `request\_id`.
    let is_escaped = |key: &&str| key.contains('_') && answer.contains(&key.replace('_', "\\_"));
    let unescaped =
        (answer.contains("\\_") && keys.iter().any(is_escaped)).then(|| answer.replace("\\_", "_"));
    let read_by = |parser| {
        let is_complete = reply.stop == Some(StopReason::Complete);
        let mut trees = reply::trees_by(
            parser,
            unescaped.as_deref().unwrap_or(answer),
            Keys(&keys),
            is_complete,
        )
        .map_err(|it| vec![it])?;
        for tree in &mut trees {
            let escapes =
                unescaped.as_ref().map(|_| (ProblemCode::Spelling, "underscores are escaped"));
            escapes
                .into_iter()
                .chain(prepare(&mut tree.root))
                .for_each(|(code, message)| tree.repairs.add(code, message));
        }
        let candidates = candidates(schema, trees).map_err(|it| vec![it])?;
        limits::check_count("records in the reply", candidates.len(), CANDIDATES)
            .map_err(|it| vec![Problem::too_complex(it)])?;
        let mut typer =
            Typer { schema, reply, notes: Notes::default(), steps: limits::READING_STEPS };
        let judged = judge(&mut typer, &candidates);
        if typer.steps == 0 {
            return Err(vec![Problem::too_complex(
                "the reply takes too many steps to fit to the schema",
            )]);
        }
        judged
    };
    read_by(Parser::WellFormed).or_else(|problems| {
        // The tolerant parser would take an alias or a tag for text.
        let is_plain = || !answer.contains(": &") && !answer.contains("!!");
        let may_fit = problems.iter().any(|it| it.code == ProblemCode::Invalid) && is_plain();
        if may_fit { read_by(Parser::Tolerant).or(Err(problems)) } else { Err(problems) }
    })
}

fn entries_of<'n, 'a>(node: &'n Node<'a>) -> &'n [Entry<'a>] {
    if let Node::Map { entries, .. } = node { entries } else { &[] }
}

/// Takes the fullest candidate that is no template. Each other one must say nothing else.
fn weigh(typer: &mut Typer, candidates: &[Candidate]) -> Read<Value> {
    let schema = typer.schema;
    let is_template = |read: &Read<Value>| {
        read.as_ref().is_err_and(|all| all.iter().any(|it| it.code == ProblemCode::Placeholder))
    };
    let (mut templates, mut versions): (Vec<_>, Vec<_>) =
        candidates.iter().map(|it| (it, build(typer, it))).partition(|(_, read)| is_template(read));
    versions.sort_by_key(|(it, read)| {
        (
            read.is_ok(),
            entries_of(&it.node).iter().filter(|(key, _)| field_of(schema, key).is_some()).count(),
        )
    });
    let Some((best, read)) = versions.pop().or_else(|| templates.pop()) else {
        let lead = schema
            .objects(schema.root())
            .find_map(|it| it.lead())
            .map(|it| format!(" with `{}`", it.name));
        let message = format!("the reply holds no YAML or JSON record{}", lead.unwrap_or_default());
        return Err(vec![Problem::new(ProblemCode::NotFound, "", message)]);
    };
    let mut found = read?;
    if !versions.iter().all(|(other, _)| agrees(typer, &best.node, &found.value, &other.node)) {
        return Err(vec![Problem::new(
            ProblemCode::Conflict,
            "",
            "the reply holds records that disagree",
        )]);
    }
    if !templates.is_empty() {
        found.repairs.push(Problem::new(
            ProblemCode::Placeholder,
            "",
            "the reply repeats the template",
        ));
    }
    if !versions.is_empty() {
        found.repairs.push(Problem::new(
            ProblemCode::Duplicate,
            "",
            "the record is written more than once",
        ));
    }
    Ok(found)
}

/// Whether the record stays the same with the other's fields in place of its own.
fn agrees(typer: &mut Typer, best: &Node, value: &Value, other: &Node) -> bool {
    let schema = typer.schema;
    let name = |(key, _): &Entry| field_of(schema, key).map(|field| &field.name);
    let theirs: Vec<&Entry> = entries_of(other)
        .iter()
        .filter(|it| name(it).is_some() && (!it.1.is_null() || it.1.is_unread()))
        .collect();
    let replaced: Vec<_> = theirs.iter().map(|it| name(it)).collect();
    let ours = entries_of(best).iter().filter(|it| !replaced.contains(&name(it)));
    let node = match best {
        Node::Map { source, .. } if !theirs.is_empty() => {
            Node::Map { entries: ours.chain(theirs).cloned().collect(), source }
        }
        _ => other.clone(),
    };
    let mixed = build(typer, &Candidate { node, repairs: Default::default(), is_unclosed: false });
    let without_extra = |value: &Value| {
        let mut value = value.clone();
        value.as_object_mut().filter(|_| schema.is_built_in()).map(|it| it.remove("extra"));
        value
    };
    mixed.is_ok_and(|mixed| without_extra(&mixed.value) == without_extra(value))
}

fn build(typer: &mut Typer, candidate: &Candidate) -> Read<Value> {
    let schema = typer.schema;
    let (value, mut notes) =
        typer.attempt(|typer| typer.value(&candidate.node, schema.root(), Path::Root));
    let entries = entries_of(&candidate.node);
    notes
        .cuts
        .extend(candidate.is_unclosed.then(|| ends_in_half_an_item(schema, entries)).flatten());
    if let Some(path) = notes.cuts.first() {
        let cut = Problem::new(ProblemCode::Truncated, path, "the reply is cut off");
        if !notes.problems.is_empty() || !survives_cut(schema, entries, &notes.cuts) {
            notes.problems.insert(0, cut);
        } else {
            notes.warnings.extend((!schema.is_built_in()).then(|| cut.clone()));
            notes.repairs.push(cut);
        }
    }
    if let [_, path, ..] = &notes.blanks[..] {
        notes.problems.push(Problem::new(
            ProblemCode::Placeholder,
            path,
            "it is a placeholder; write the real value",
        ));
    }
    let mut value = value.filter(|_| notes.problems.is_empty()).ok_or(notes.problems)?;
    if schema.is_built_in() && !notes.strangers.is_empty() {
        let mut extra = Map::new();
        for (_, path, value) in notes.strangers {
            match value {
                Value::Object(own) if path == "extra" => extra.extend(own),
                value => drop(extra.insert(path, value)),
            }
        }
        value["extra"] = extra.into();
    }
    notes.repairs.splice(..0, candidate.repairs.problems());
    Ok(Found { value, repairs: notes.repairs, warnings: notes.warnings })
}

/// One of our records needs its vital list whole. Any other may lose only its last field's key.
fn survives_cut(schema: &Schema, entries: &[Entry], cuts: &[String]) -> bool {
    let fields = schema.object(schema.root()).map_or(&[][..], |object| &object.fields);
    let is_written = |field: &Field| {
        entries.iter().any(|(key, node)| keys::is_named(field, key) && !node.is_cut())
    };
    if let Some(vital) = fields.iter().find(|field| field.hints.is_vital) {
        return is_written(vital) && !cuts.iter().any(|path| path.starts_with(&vital.name));
    }
    let is_last_key = |last: &Field| matches!(entries, [.., (key, Node::Cut)] if starts_name(key, &last.name) && !keys::is_named(last, key));
    fields.last().is_some_and(|last| {
        cuts.iter().all(String::is_empty)
            && is_last_key(last)
            && schema.items(last.shape).is_none()
            && last.default.as_ref().is_none_or(Value::is_null)
    })
}

/// The list that ends the record, if its last item still lacks a choice, such as a question's priority.
fn ends_in_half_an_item(schema: &Schema, entries: &[Entry]) -> Option<String> {
    let (key, Node::List { items, source }) = entries.last()? else { return None };
    let list = field_of(schema, key).filter(|_| !source.starts_with('['))?;
    let is_choice =
        |field: &&Field| schema.choices(field.shape).iter().any(|it| it.value.is_string());
    let choice = schema.fields(schema.items(list.shape)?).find(is_choice)?;
    let has_choice = entries_of(items.last()?).iter().any(|(key, _)| keys::is_named(choice, key));
    (!has_choice).then(|| list.name.clone())
}
