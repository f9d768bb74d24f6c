//! The words that say which slot a value is for: "name:", "change the name to", "call it".

use std::ops::Range;

use super::{Reader, SlotType};
use crate::text::{Phrase, Word, words};

const SIGNS: [&str; 6] = ["=>", "->", "→", ":", "=", "："];
/// How far "to" may stand from "from" in "from atlas to orion".
const OLD_VALUE_WORDS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// "name: …" takes all that follows.
    Colon,
    /// "the name is …" takes a clause.
    Prose,
    /// "called …" takes a name.
    Naming,
}

/// Where in its line a word stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Inside,
    NewClause,
    /// A new clause that may share the verb of an earlier marker: "… and the purpose to".
    NextClause,
}

pub(super) struct Marker {
    pub slot: usize,
    pub style: Style,
    /// The bytes of the marking words; the value follows them.
    pub span: Range<usize>,
}

impl Reader<'_> {
    /// The markers of a line, in order and apart.
    pub(super) fn markers(&self, line: &str) -> Vec<Marker> {
        let all = words(line);
        let mut markers: Vec<Marker> = Vec::new();
        for (at, word) in all.iter().enumerate() {
            let last = markers.last();
            if last.is_some_and(|last| word.span.start < last.span.end) {
                continue;
            }
            let opens_clause = self.opens_clause(line, &all[..at], word);
            let place = match (opens_clause, last) {
                (false, _) => Place::Inside,
                (true, None) => Place::NewClause,
                (true, Some(_)) => Place::NextClause,
            };
            let Some(marker) = self.marker_at(line, &all[at..], place) else { continue };
            // Inside "purpose: …", only a new clause with a colon of its own starts another value.
            let in_text = last.is_some_and(|last| {
                last.style == Style::Colon && self.slot(last.slot).is_free_text()
            });
            let is_quoted = in_text && !(opens_clause && marker.style == Style::Colon);
            if !is_quoted && (opens_clause || !self.ends_in_denial(&all[..at])) {
                markers.push(marker);
            }
        }
        markers
    }

    fn opens_clause(&self, line: &str, before: &[Word], word: &Word) -> bool {
        let Some(previous) = before.last() else { return true };
        let gap =
            line[previous.span.end..word.span.start].trim_end_matches([' ', '*', '_', '"', '{']);
        gap.ends_with([',', ';', '.', '!', '|'])
            || self.phrases.has(previous, &[Phrase::And, Phrase::But])
            || (before.len() == 1 && self.phrases.has(previous, &[Phrase::Filler, Phrase::No]))
    }

    /// "Don't call it orion" names nothing. A bare "no" is about what came before.
    fn ends_in_denial(&self, words: &[Word]) -> bool {
        words.last().is_some_and(|word| {
            self.phrases.has(word, &[Phrase::Negation]) && !self.phrases.has(word, &[Phrase::No])
        })
    }

    fn marker_at(&self, line: &str, words: &[Word], place: Place) -> Option<Marker> {
        let start = words.first()?.span.start;
        let (slot, style, end) = self.label_marker(line, words, place).or_else(|| {
            let length =
                self.phrases.opens(words, &[Phrase::Naming]).filter(|&it| it < words.len())?;
            Some((self.name_slot()?, Style::Naming, words[length - 1].span.end))
        })?;
        Some(Marker { slot, style, span: start..end })
    }

    /// The slot, the style and the last byte of a marker that is built around a label.
    fn label_marker(
        &self,
        line: &str,
        words: &[Word],
        place: Place,
    ) -> Option<(usize, Style, usize)> {
        let verb = self.phrases.opens(words, &[Phrase::Change]).unwrap_or(0);
        let (slot, label) = self.label_at(&words[verb..])?;
        let (named, after) = words.split_at(verb + label);
        if let Some(value) = after_sign(&line[named.last()?.span.end..]) {
            return Some((slot, Style::Colon, line.len() - value.len()));
        }
        let link = match place {
            _ if verb > 0 => self.link_after_verb(slot, after),
            Place::Inside => None,
            Place::NewClause => self.phrases.opens(after, &[Phrase::Becomes]),
            Place::NextClause => self.phrases.opens(after, &[Phrase::Becomes, Phrase::To]),
        }?;
        let value = self.value_after_link(slot, &after[link..])?;
        Some((slot, Style::Prose, words[words.len() - value.len() - 1].span.end))
    }

    /// The length of the "to" or "from atlas to" that follows "change the name".
    fn link_after_verb(&self, slot: usize, words: &[Word]) -> Option<usize> {
        if self.phrases.leads(words, &[Phrase::From]) {
            let mut near = words.iter().take(OLD_VALUE_WORDS);
            return near.position(|word| self.phrases.has(word, &[Phrase::To])).map(|at| at + 1);
        }
        // "Make the name orion" needs no link, where one word is a whole value.
        let is_one_word = !self.slot(slot).list
            && !self.slot(slot).is_free_text()
            && words.get(1).is_none_or(|next| self.phrases.has(next, &[Phrase::Afterword]));
        self.phrases.opens(words, &[Phrase::Becomes, Phrase::To]).or(is_one_word.then_some(0))
    }

    /// The words from the value on, unless they are a verdict, as in "the name is wrong".
    fn value_after_link<'w>(&self, slot: usize, words: &'w [Word]) -> Option<&'w [Word]> {
        let slot = self.slot(slot);
        let verdicts = [Phrase::Verdict, Phrase::Yes, Phrase::No, Phrase::Negation];
        if words.is_empty()
            || (slot.r#type != SlotType::Boolean && self.phrases.leads(words, &verdicts))
        {
            return None;
        }
        let filler = self.phrases.opens(words, &[Phrase::Naming, Phrase::Becomes, Phrase::To]);
        Some(&words[filler.filter(|_| !slot.is_free_text()).unwrap_or(0)..])
    }

    /// The slot that "call it …" fills: the one called name, or else the only slug.
    fn name_slot(&self) -> Option<usize> {
        let mut slugs = self.slots().filter(|&slot| self.slot(slot).r#type == SlotType::Slug);
        let only_slug = slugs.next().filter(|_| slugs.next().is_none());
        self.slots().find(|&slot| self.slot(slot).name == "name").or(only_slug)
    }
}

/// What follows a colon or its like, through the stars of a bold label.
fn after_sign(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t', '*', '_', '"']);
    SIGNS.iter().find_map(|sign| text.strip_prefix(sign)).map(|value| value.trim_start_matches('*'))
}
