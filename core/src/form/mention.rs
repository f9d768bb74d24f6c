//! The words that say which slot a value is for: "name:", "change the name to", "call it".

use std::ops::Range;

use super::{SlotReader, SlotType};
use crate::text::{Phrase, Word, words};

const SIGNS: [&str; 6] = ["=>", "->", "→", ":", "=", "："];
/// How far "to" may stand from "from" in "from atlas to orion".
const OLD_VALUE_WORDS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MentionStyle {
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
    /// A new clause that may share the verb of an earlier mention: "… and the purpose to".
    NextClause,
}

pub(super) struct SlotMention {
    pub slot: usize,
    pub style: MentionStyle,
    /// The bytes of the marking words; the value follows them.
    pub span: Range<usize>,
}

impl SlotReader<'_> {
    /// The mentions of a line, in order and apart.
    pub(super) fn slot_mentions(&self, line: &str) -> Vec<SlotMention> {
        let all = words(line);
        let mut mentions: Vec<SlotMention> = Vec::new();
        for (at, word) in all.iter().enumerate() {
            let last = mentions.last();
            if last.is_some_and(|last| word.span.start < last.span.end) {
                continue;
            }
            let opens_clause = self.opens_clause(line, &all[..at], word);
            let place = match (opens_clause, last) {
                (false, _) => Place::Inside,
                (true, None) => Place::NewClause,
                (true, Some(_)) => Place::NextClause,
            };
            let Some(mention) = self.mention_at(line, &all[at..], place) else { continue };
            // Inside "purpose: …", only a new clause with a colon of its own starts another value.
            let in_text = last.is_some_and(|last| {
                last.style == MentionStyle::Colon && self.slot(last.slot).is_free_text()
            });
            if !in_text || (opens_clause && mention.style == MentionStyle::Colon) {
                mentions.push(mention);
            }
        }
        mentions
    }

    fn opens_clause(&self, line: &str, before: &[Word], word: &Word) -> bool {
        let Some(previous) = before.last() else { return true };
        let gap =
            line[previous.span.end..word.span.start].trim_end_matches([' ', '*', '_', '"', '{']);
        gap.ends_with([',', ';', '.', '!', '|'])
            || self.phrases.has(previous, &[Phrase::And, Phrase::But])
            || (before.len() == 1 && self.phrases.has(previous, &[Phrase::Filler, Phrase::No]))
    }

    fn mention_at(&self, line: &str, words: &[Word], place: Place) -> Option<SlotMention> {
        let start = words.first()?.span.start;
        let (slot, style, end) = self.label_mention(line, words, place).or_else(|| {
            let length =
                self.phrases.opens(words, &[Phrase::Naming]).filter(|&it| it < words.len())?;
            Some((self.name_slot()?, MentionStyle::Naming, words[length - 1].span.end))
        })?;
        Some(SlotMention { slot, style, span: start..end })
    }

    /// The slot, the style and the last byte of a mention that is built around a label.
    fn label_mention(
        &self,
        line: &str,
        words: &[Word],
        place: Place,
    ) -> Option<(usize, MentionStyle, usize)> {
        let verb = self.phrases.opens(words, &[Phrase::Change]).unwrap_or(0);
        let (slot, label) = self.label_at(&words[verb..])?;
        let (named, after) = words.split_at(verb + label);
        if let Some(value) = after_sign(&line[named.last()?.span.end..]) {
            return Some((slot, MentionStyle::Colon, line.len() - value.len()));
        }
        let link = match place {
            _ if verb > 0 => self.link_after_verb(slot, after),
            Place::Inside => None,
            Place::NewClause => self.phrases.opens(after, &[Phrase::Becomes]),
            Place::NextClause => self.phrases.opens(after, &[Phrase::Becomes, Phrase::To]),
        }?;
        let value = self.value_after_link(slot, &after[link..])?;
        if verb == 0 && link == 1 && self.may_be_remark(line, slot, value) {
            return None;
        }
        Some((slot, MentionStyle::Prose, words[words.len() - value.len() - 1].span.end))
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

    /// "The name is reserved" looks just like "the name is lyra", so a plain word replaces a value only after an apology.
    fn may_be_remark(&self, line: &str, index: usize, value: &[Word]) -> bool {
        let slot = self.slot(index);
        let is_plain = |word: &Word| line[..word.span.end].ends_with(&format!(" {}", word.key));
        slot.takes_any_word()
            && self.values.contains_key(&slot.name)
            && (value.len() == 1 || self.asks_name(index))
            && value.iter().all(is_plain)
            && !self.phrases.contains(&words(line), &[Phrase::Apology, Phrase::Filler, Phrase::To])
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
