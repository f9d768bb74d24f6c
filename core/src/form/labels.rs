//! Values that say which slot they are for: "name: atlas", "change the name to orion", "call it orion".

use std::ops::Range;

use super::value::without_bullet;
use super::{Change, Form, Reader, SlotType};
use crate::text::{Phrase, Word, starts_with, words};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// "name: …" takes all that follows.
    Colon,
    /// "the name is …" takes a clause.
    Prose,
    /// "called …" takes a name.
    Naming,
}

struct Marker {
    slot: usize,
    style: Style,
    /// The bytes of the marking words; the value follows them.
    span: Range<usize>,
}

/// For each slot, the ways to name it: its name, its label, and each of their words that no other slot has.
pub(super) fn spellings(form: &Form) -> Vec<Vec<Vec<Word>>> {
    let full: Vec<_> =
        form.slots.iter().map(|slot| [words(&slot.name), words(&slot.label())]).collect();
    let is_own = |index: usize, word: &Word| {
        let others = full.iter().enumerate().filter(|(other, _)| *other != index);
        !others.flat_map(|(_, names)| names.iter().flatten()).any(|other| other.key == word.key)
    };
    let spell = |(index, names): (usize, &[Vec<Word>; 2])| {
        let heads = names
            .iter()
            .filter_map(|name| name.last())
            .filter(|word| is_own(index, word) && word.key.len() > 3);
        let joined =
            Word { key: names[0].iter().map(|word| word.key.as_str()).collect(), span: 0..0 };
        names.iter().cloned().chain(heads.cloned().chain([joined]).map(|word| vec![word])).collect()
    };
    full.iter().enumerate().map(spell).collect()
}

impl Reader<'_> {
    /// The number of opening words that name the slot, in the singular or the plural.
    pub(super) fn label_length(&self, index: usize, words: &[Word]) -> Option<usize> {
        let fits = |name: &&Vec<Word>| match name
            .split_last()
            .zip(words.get(name.len().saturating_sub(1)))
        {
            Some(((last, head), word)) => {
                starts_with(words, head)
                    && last.key.trim_end_matches('s') == word.key.trim_end_matches('s')
            }
            None => false,
        };
        self.spellings[index].iter().filter(fits).map(Vec::len).max()
    }

    fn label_at(&self, words: &[Word]) -> Option<(usize, usize)> {
        let labels = (0..self.form.slots.len())
            .filter_map(|slot| Some((slot, self.label_length(slot, words)?)));
        labels.max_by_key(|(_, length)| *length)
    }

    /// Takes the labelled values out of a message, and returns the lines that are left.
    pub(super) fn take_labelled(&self, message: &str, changes: &mut Vec<Change>) -> Vec<String> {
        let mut left = Vec::new();
        let mut lines = message.lines().filter(|line| !line.trim().is_empty()).peekable();
        while let Some(line) = lines.next() {
            let line = without_bullet(line);
            let markers = self.markers(line);
            let mut rest =
                vec![&line[..markers.first().map_or(line.len(), |first| first.span.start)]];
            for (position, marker) in markers.iter().enumerate() {
                let next = markers.get(position + 1);
                let (value, after) = self.cut_value(
                    marker,
                    &line[marker.span.end..next.map_or(line.len(), |next| next.span.start)],
                    next.is_some(),
                );
                rest.push(after);
                let mut value = value.to_owned();
                // A label alone on its line has its value below; a list may go on in bullets.
                let (is_bare, is_list) = (value.is_empty(), self.form.slots[marker.slot].list);
                while let Some(below) = lines.next_if(|below| {
                    let goes_on = value.is_empty()
                        || (is_list && (is_bare || without_bullet(below) != below.trim()));
                    next.is_none()
                        && goes_on
                        && self.markers(without_bullet(below)).is_empty()
                        && !self.is_pleasantry(below)
                }) {
                    value = format!("{value}\n{}", without_bullet(below));
                }
                changes.push(self.accept(marker.slot, value.trim()));
            }
            let rest = rest
                .into_iter()
                .map(|part| part.trim_matches([' ', ',', ';', '*', '_']))
                .filter(|part| !part.is_empty());
            left.extend(Some(rest.collect::<Vec<_>>().join(", ")).filter(|rest| !rest.is_empty()));
        }
        left
    }

    fn markers(&self, line: &str) -> Vec<Marker> {
        let all = words(line);
        let (mut markers, mut at): (Vec<Marker>, usize) = (Vec::new(), 0);
        while at < all.len() {
            let before = line[..all[at].span.start].trim_end_matches([' ', '*', '_', '"', '{']);
            let follows =
                |section| at > 0 && self.phrases.opens(&all[at - 1..at], &[section]).is_some();
            let opens_clause = at == 0 || before.ends_with([',', ';', '.', '!', '|']);
            let is_joined = opens_clause || follows(Phrase::And) || follows(Phrase::But);
            // Inside "purpose: …", only a new clause with a colon of its own starts another value.
            let in_text = markers.last().is_some_and(|last| {
                last.style == Style::Colon && self.form.slots[last.slot].is_free_text()
            });
            let found = self
                .marker_at(line, &all[at..], is_joined)
                .filter(|(marker, _)| !in_text || (is_joined && marker.style == Style::Colon));
            at += found.as_ref().map_or(1, |(_, length)| *length);
            markers.extend(found.map(|(marker, _)| marker));
        }
        markers
    }

    /// The marker that opens the words, and how many of them it takes.
    fn marker_at(&self, line: &str, all: &[Word], opens_clause: bool) -> Option<(Marker, usize)> {
        let marker = |slot, style, length: usize, end: usize| {
            Some((Marker { slot, style, span: all[0].span.start..end }, length))
        };
        let verb = self.phrases.opens(all, &[Phrase::Change]);
        let named = self.phrases.skip(&all[verb.unwrap_or(0)..], &[Phrase::Article]);
        if let Some((slot, length)) = self.label_at(named) {
            let (end, after) = (named[length - 1].span.end, &named[length..]);
            let taken = all.len() - after.len();
            if let Some(value) = line[end..]
                .trim_start_matches([' ', '\t', '*', '_', '"'])
                .strip_prefix([':', '=', '：'])
            {
                return marker(
                    slot,
                    Style::Colon,
                    taken,
                    line.len() - value.trim_start_matches('*').len(),
                );
            }
            // "A name to remember" marks nothing: "to" needs its verb.
            let link = self
                .phrases
                .opens(after, &[Phrase::Becomes])
                .filter(|_| verb.is_some() || (opens_clause && after[0].key != "to"));
            if let Some(link) = link.filter(|link| {
                *link < after.len()
                    && self
                        .phrases
                        .opens(&after[*link..], &[Phrase::No, Phrase::Yes, Phrase::Negation])
                        .is_none_or(|_| self.form.slots[slot].r#type == SlotType::Boolean)
            }) {
                let naming = self
                    .phrases
                    .opens(&after[link..], &[Phrase::Naming, Phrase::Becomes])
                    .filter(|_| !self.form.slots[slot].is_free_text())
                    .unwrap_or(0);
                return marker(
                    slot,
                    Style::Prose,
                    taken + link + naming,
                    after[link + naming - 1].span.end,
                );
            }
        }
        let length =
            self.phrases.opens(all, &[Phrase::Naming]).filter(|length| *length < all.len())?;
        marker(self.name_slot()?, Style::Naming, length, all[length - 1].span.end)
    }

    /// The slot that "call it …" fills: the one called name, or else the only slug.
    fn name_slot(&self) -> Option<usize> {
        let slots = || self.form.slots.iter().enumerate();
        let slugs: Vec<_> = slots().filter(|(_, slot)| slot.r#type == SlotType::Slug).collect();
        slots()
            .find(|(_, slot)| slot.name == "name")
            .or(slugs.first().copied().filter(|_| slugs.len() == 1))
            .map(|(index, _)| index)
    }

    /// Splits what follows a marker into its value and the rest.
    fn cut_value<'t>(
        &self,
        marker: &Marker,
        text: &'t str,
        more_follow: bool,
    ) -> (&'t str, &'t str) {
        let slot = &self.form.slots[marker.slot];
        let mut text = text.trim_start_matches([' ', '\t', ':']).trim_end();
        let all = words(text);
        if more_follow {
            let joiner = all.last().filter(|last| {
                self.phrases
                    .opens(std::slice::from_ref(last), &[Phrase::And, Phrase::But])
                    .is_some()
            });
            text = text[..joiner.map_or(text.len(), |word| word.span.start)]
                .trim_end_matches([' ', ',', ';', '.', '|', '*', '"']);
        }
        if marker.style != Style::Colon {
            text = text.trim_end_matches('?');
        }
        let is_short = !slot.list && (!slot.is_free_text() || marker.style == Style::Naming);
        let mut end = text.len();
        if is_short && !text.starts_with(['"', '“', '`']) {
            // A short value ends with its clause, and in prose also at the next little word: "called atlas for the helpdesk".
            let stops =
                [Phrase::And, Phrase::But, Phrase::Glue, Phrase::Courtesy, Phrase::Negation];
            let is_stop = |at: &usize| {
                marker.style != Style::Colon
                    && text[..all[*at].span.start.min(text.len())].ends_with(' ')
                    && (self.phrases.opens(&all[*at..], &stops).is_some()
                        || all[*at].key == "instead")
            };
            let word = (1..all.len()).find(is_stop).map(|at| all[at].span.start);
            end = [word, text.find(", "), text.find("; "), text.find(". ")]
                .into_iter()
                .flatten()
                .min()
                .unwrap_or(end)
                .min(end);
        } else if let Some(close) =
            text.char_indices().skip(1).find(|(_, c)| is_short && "\"”`".contains(*c))
        {
            end = close.0 + close.1.len_utf8();
        } else if marker.style == Style::Prose {
            end = text.find(". ").unwrap_or(end);
        }
        (self.without_pleasantries(&text[..end]), text[end..].trim_start_matches(['.', ' ']))
    }

    /// "Add web to the channels", "remove docs from the repos", "clear the chat id".
    pub(super) fn list_edit(&self, clause: &str) -> Option<Change> {
        let all = words(clause);
        let opening = self.phrases.skip(
            &all,
            &[Phrase::Yes, Phrase::No, Phrase::But, Phrase::Filler, Phrase::Glue, Phrase::And],
        );
        let removes = self.phrases.opens(opening, &[Phrase::Remove]);
        let rest = self.phrases.skip(
            &opening[removes.or(self.phrases.opens(opening, &[Phrase::Add]))?..],
            &[Phrase::Add],
        );
        let named = self.phrases.skip(rest, &[Phrase::Article]);
        if let Some((slot, _)) =
            self.label_at(named).filter(|(_, length)| removes.is_some() && *length == named.len())
        {
            return Some(Change { slot, clears: true, ..Change::default() });
        }
        // The label comes last, behind one word such as "to" or "from".
        let is_place = |at: &usize| {
            self.label_at(self.phrases.skip(&rest[*at + 1..], &[Phrase::Article])).is_some()
        };
        let (slot, items) = match (1..rest.len()).find(is_place) {
            Some(at) => (
                self.label_at(self.phrases.skip(&rest[at + 1..], &[Phrase::Article]))?.0,
                &clause[rest[0].span.start..rest[at].span.start],
            ),
            None => {
                let item = clause[named.first()?.span.start..].trim_end_matches(['.', '!']);
                let holds = |slot: &super::Slot| {
                    self.values
                        .get(&slot.name)
                        .and_then(|value| value.as_array())
                        .is_some_and(|items| items.contains(&item.into()))
                };
                (self.form.slots.iter().position(|slot| removes.is_some() && holds(slot))?, item)
            }
        };
        let change = self.accept(slot, items);
        self.form.slots[slot].list.then(|| match removes {
            Some(_) => Change { slot, removed: change.items, ..Change::default() },
            None => Change { adds: true, ..change },
        })
    }
}
