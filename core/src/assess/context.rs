//! What the host knows around a request, and which findings that answers.

use super::rules::Hit;
use super::{Gap, Reading, Rule};
use crate::Request;
use crate::text::{Class, HashTable, Shape, hash};

/// Whether an earlier conversation or an attachment supplies what the request's references point at.
pub(super) fn resolves_references(request: &Request, reading: &Reading) -> bool {
    request.follow_up || (!request.attachments.is_empty() && !reading.has(Class::Earlier))
}

/// Drops the hits that such context answers.
pub(super) fn excuse(hits: &mut Vec<Hit>, request: &Request, reading: &Reading) {
    // "The same for…" and "like this screenshot" say that the detail is elsewhere; a bare "it" only names a thing.
    let defers = (request.follow_up && reading.has(Class::Earlier))
        || (!request.attachments.is_empty() && reading.has(Class::Picture));
    let points =
        !request.attachments.is_empty() || hits.iter().any(|hit| hit.gap == Gap::Reference);
    hits.retain(|hit| match hit.rule {
        Rule::MissingAttachment => request.attachments.is_empty() && !request.follow_up,
        Rule::DanglingReference | Rule::NoTarget => false,
        Rule::NoSymptom | Rule::NoGoal => !points,
        _ => !defers,
    });
}

/// Turns a word, or two in a row, that names exactly one of the repository's files into an anchor.
/// Says whether there was one.
pub(super) fn anchor_files(reading: &mut Reading, paths: &[String]) -> bool {
    if paths.is_empty() {
        return false;
    }
    let word = |index: usize| {
        let token = reading.tokens.get(index).filter(|token| token.shape == Shape::Word)?;
        (token.is_content() || token.is(Class::Generic | Class::Label))
            .then(|| token.text(reading.source(index)))
    };
    let mut names: HashTable<(usize, u32)> = HashTable::default();
    for index in
        (0..reading.tokens.len()).filter(|&index| !reading.tokens[index].is(Class::Generic))
    {
        let Some(first) = word(index) else { continue };
        names.insert(name_hash(first), (index, 0));
        names.extend(
            word(index + 1).map(|second| (name_hash(&[first, second].concat()), (index, 0))),
        );
    }
    for path in paths {
        let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
        // `cart.test.ts` keeps its middle part, so it doesn't make `cart.ts` ambiguous.
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        if let Some((_, files)) = names.get_mut(&name_hash(stem)) {
            *files += 1;
        }
    }
    let unique: Vec<_> = names.into_values().filter(|&(_, files)| files == 1).collect();
    unique.iter().for_each(|&(index, _)| reading.anchor(index));
    !unique.is_empty()
}

fn name_hash(name: &str) -> u32 {
    if name.contains(['_', '-']) { hash(&name.replace(['_', '-'], "")) } else { hash(name) }
}
