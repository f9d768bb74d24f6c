//! What the host knows around a request, and which findings that answers.

use super::Reading;
use super::rules::Hit;
use crate::text::{Class, HashTable, Shape, hash};
use crate::types::{Gap, Request, Rule};

/// Only so many attachments are looked for in the text.
const MOST_NAMES: usize = 16;

/// Whether an earlier conversation or an attachment supplies what the request's references point at.
pub(super) fn resolves_references(request: &Request, reading: &Reading) -> bool {
    request.follow_up || (!request.attachments.is_empty() && !reading.has(Class::Earlier))
}

/// Drops the hits that such context answers.
pub(super) fn excuse(hits: &mut Vec<Hit>, request: &Request, reading: &Reading) {
    // "The same for…" and "like this screenshot" say that the detail is elsewhere; a bare "it" only names a thing.
    // So does naming the attachment, with no verb that changes it: "do what TODO.md says".
    let is_attached = |index: usize| {
        request
            .attachments
            .iter()
            .take(MOST_NAMES)
            .any(|name| name == reading.text(&(index..index + 1)))
    };
    let cites =
        !reading.has(Class::Improve | Class::Tidy) && (0..reading.tokens.len()).any(is_attached);
    let defers = cites
        || (request.follow_up && reading.has(Class::Earlier))
        || (!request.attachments.is_empty() && reading.has(Class::Picture));
    let points =
        !request.attachments.is_empty() || hits.iter().any(|hit| hit.gap == Gap::Reference);
    hits.retain(|hit| match hit.rule {
        Rule::MissingAttachment => request.attachments.is_empty() && !request.follow_up,
        Rule::DanglingReference | Rule::NoTarget => false,
        Rule::NoSymptom | Rule::NoGoal => !points,
        Rule::UnstatedCondition => true,
        _ => !defers,
    });
}

/// Whether a word, or two in a row, names exactly one of the repository's files.
pub(super) fn names_one_file(reading: &Reading, paths: &[String]) -> bool {
    if paths.is_empty() {
        return false;
    }
    let word = |index: usize, also: Class| {
        let token = reading.tokens.get(index).filter(|token| token.shape == Shape::Word)?;
        (token.is_content() || token.is(also)).then(|| token.text(reading.source(index)))
    };
    let mut files: HashTable<u32> = HashTable::default();
    for index in 0..reading.tokens.len() {
        let Some(first) = word(index, Class::Label) else { continue };
        let pair =
            word(index + 1, Class::Label | Class::Generic).map(|second| [first, second].concat());
        files.extend([first].into_iter().chain(pair.as_deref()).map(|name| (name_hash(name), 0)));
    }
    for path in paths {
        // There may be 100,000, and bytes are searched several times as fast as characters.
        let slash = path.bytes().rposition(|byte| matches!(byte, b'/' | b'\\'));
        let file = &path[slash.map_or(0, |slash| slash + 1)..];
        // `cart.test.ts` keeps its middle part, so it doesn't make `cart.ts` ambiguous.
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        files.entry(name_hash(stem)).and_modify(|count| *count += 1);
    }
    files.values().any(|count| *count == 1)
}

fn name_hash(name: &str) -> u32 {
    if name.contains(['_', '-']) { hash(&name.replace(['_', '-'], "")) } else { hash(name) }
}
