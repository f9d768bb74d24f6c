//! Which of a slot's options a text wants and rules out. A clause counts only if its words are understood:
//! "read, admin is too much" wants `read`, and its second clause is a remark.

use super::SlotReader;
use super::clause::text_of;
use super::vocabulary::unaccented_words;
use crate::text::{Phrase, Word};

/// An unknown item of more words than this is a remark, not a wrong option.
const OPTION_WORDS: usize = 2;
const CLAUSE_ENDS: [&str; 9] = [",", ";", "\n", "(", ")", ". ", "!", " - ", "—"];

/// What a text says about one slot's options, which are known by their index.
#[derive(Default)]
pub(super) struct Mentions<'t> {
    pub wanted: Vec<usize>,
    pub unwanted: Vec<usize>,
    pub adds: bool,
    pub all: bool,
    /// Whether some words are neither an option nor the talk that usually surrounds one.
    pub says_more: bool,
    /// Whether an option stands in a clause that is not understood.
    pub has_remark: bool,
    /// The items that are no option's label.
    pub unknown: Vec<&'t str>,
}

impl Mentions<'_> {
    pub fn names_option(&self) -> bool {
        !self.wanted.is_empty() || !self.unwanted.is_empty()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Option(usize),
    Denial,
    But,
    Add,
    All,
    And,
    Reason,
    Talk,
    Unknown,
}

/// A phrase, and which words of the text it covers.
#[derive(Clone, Copy)]
struct Piece {
    kind: Kind,
    start: usize,
    end: usize,
}

impl SlotReader<'_> {
    /// A sentence with unknown words counts only for a slot that `is_meant`, by being asked for or named.
    pub(super) fn mentions<'t>(&self, slot: usize, text: &'t str, is_meant: bool) -> Mentions<'t> {
        let all = unaccented_words(text);
        let pieces = self.pieces(slot, text, &all);
        let goes_on = |piece: &Piece, next: &Piece| {
            let gap = &text[all[piece.end - 1].span.end..all[next.start].span.start];
            !matches!(next.kind, Kind::But | Kind::Reason)
                && !CLAUSE_ENDS.iter().any(|end| gap.contains(end))
        };
        let mut found = Mentions::default();
        let mut denies = false;
        for clause in pieces.chunk_by(goes_on) {
            let span = |pieces: &[Piece]| &all[pieces[0].start..pieces[pieces.len() - 1].end];
            let has = |kind: Kind| clause.iter().any(|piece| piece.kind == kind);
            let option = clause.iter().find(|piece| is_option(piece));
            let items = clause.split(|piece| piece.kind == Kind::And).map(without_talk);
            let (unknown, others): (Vec<_>, Vec<_>) = items.partition(|item| is_unknown_item(item));
            // "Don't drop slack" denies twice.
            let denies_twice = clause
                .split(is_option)
                .any(|run| run.iter().filter(|it| it.kind == Kind::Denial).count() > 1);
            let is_understood =
                !denies_twice && others.concat().iter().all(|piece| piece.kind != Kind::Unknown);
            let is_put_forward = |option: &Piece| {
                let before = &all[clause[0].start..option.start];
                is_meant && self.leads_up_to_value(text_of(text, span(clause)), before)
            };
            found.says_more |= has(Kind::Unknown);
            // "I dislike slack, web and mail": the list belongs to the remark.
            let goes_on_with_remark =
                found.has_remark && ![Kind::Talk, Kind::Denial, Kind::But].into_iter().any(has);
            if has(Kind::Reason)
                || goes_on_with_remark
                || !(is_understood || option.is_some_and(is_put_forward))
            {
                found.has_remark |= option.is_some();
                // In "a dock, and a headset might help" the list is not complete without the remark.
                if option.is_some() && clause[0].kind == Kind::And {
                    return Mentions { has_remark: true, says_more: true, ..Mentions::default() };
                }
                continue;
            }
            // "All except a, b" goes on over the comma; "not a, b" does not.
            denies = read_clause(clause, denies && found.all, &mut found);
            if !denies {
                found.unknown.extend(unknown.into_iter().map(|item| text_of(text, span(item))));
            }
        }
        // "Both slack and web" and "slack, all I need" list them themselves.
        found.all &= found.wanted.is_empty();
        found
    }

    /// Cuts the words into the longest phrases. An option wins over other phrases of its length.
    fn pieces(&self, slot: usize, text: &str, all: &[Word]) -> Vec<Piece> {
        let has_two = self.slot(slot).options.len() == 2;
        let mut pieces: Vec<Piece> = Vec::new();
        let mut start = 0;
        while start < all.len() {
            let rest = &all[start..];
            let opens =
                |kind, sections: &[Phrase]| Some((kind, self.phrases.opens(rest, sections)?));
            let option = self.vocabulary[slot].option_at(&self.slot(slot).options, text, rest);
            let readings = [
                Some((Kind::Unknown, 1)),
                self.talk_length(slot, rest).map(|length| (Kind::Talk, length)),
                opens(Kind::Reason, &[Phrase::Reason]).filter(|_| start > 0),
                opens(Kind::And, &[Phrase::And]),
                opens(Kind::All, &[Phrase::All]),
                opens(Kind::All, &[Phrase::Both]).filter(|_| has_two),
                opens(Kind::Add, &[Phrase::Add]),
                opens(Kind::But, &[Phrase::But, Phrase::So]),
                opens(Kind::Denial, &[Phrase::Negation, Phrase::Remove, Phrase::From]),
                option.map(|(option, length)| (Kind::Option(option), length)),
            ];
            let longest = readings.into_iter().flatten().max_by_key(|(_, length)| *length);
            let (kind, length) = longest.unwrap_or((Kind::Unknown, 1));
            // The "to" of "from staging to production" ends the denial.
            let ends_from = self.phrases.has(&rest[0], &[Phrase::To])
                && matches!(pieces[..], [.., from, old] if from.kind == Kind::Denial && is_option(&old));
            let kind = if ends_from { Kind::But } else { kind };
            pieces.push(Piece { kind, start, end: start + length });
            start += length;
        }
        pieces
    }
}

/// Takes in an understood clause, and tells whether it ends in a denial.
fn read_clause(clause: &[Piece], mut denies: bool, found: &mut Mentions) -> bool {
    let wanted_before = found.wanted.len();
    let mut denial_lacks_option = false;
    for piece in clause {
        match piece.kind {
            Kind::Option(option) => {
                let list = if denies { &mut found.unwanted } else { &mut found.wanted };
                if !list.contains(&option) {
                    list.push(option);
                }
                denial_lacks_option = false;
            }
            Kind::Denial => (denies, denial_lacks_option) = (true, true),
            Kind::But => denies = found.all && found.wanted.is_empty(),
            Kind::Add => {
                found.adds = true;
                denies &= denial_lacks_option;
            }
            Kind::All => found.all |= !denies,
            _ => {}
        }
    }
    // "Telegram is not needed": the denial follows what it is about. "Slack and no discord" denies something else.
    if denial_lacks_option && clause.iter().all(|piece| piece.kind != Kind::Unknown) {
        found.unwanted.extend(found.wanted.drain(wanted_before..));
    }
    denies
}

fn is_option(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Option(_))
}

fn without_talk(item: &[Piece]) -> &[Piece] {
    let is_around = |piece: &&Piece| !is_option(piece) && piece.kind != Kind::Unknown;
    let item = &item[item.iter().take_while(is_around).count()..];
    &item[..item.len() - item.iter().rev().take_while(is_around).count()]
}

/// "Discord" in "slack and discord".
fn is_unknown_item(item: &[Piece]) -> bool {
    (1..=OPTION_WORDS).contains(&item.len()) && item.iter().all(|piece| piece.kind == Kind::Unknown)
}
