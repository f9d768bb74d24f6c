//! A reply as clauses of words: "Algolia is too expensive, so Postgres" rules one option out and picks another.

use super::Listener;
use crate::text::{self, Class, word_list};

word_list! {
    /// The words that tie a reply to a question or an option.
    pub(super) enum Cue in "listening.txt" {
        Plain = "plain",
        LabelOpening = "label opening",
        NoOption = "no option",
        Negation = "negation",
        Turn = "turn",
        Preference = "preference",
        Dismissal = "dismissal",
        DismissalEnd = "dismissal end",
        Swap = "swap",
        SwapEnd = "swap end",
        Clause = "clause",
        First = "first",
        Second = "second",
        Third = "third",
        Fourth = "fourth",
        Last = "last",
        Middle = "middle",
        Recommended = "recommended",
        Agreement = "agreement",
        Every = "every",
        Rest = "rest",
        BesideFigure = "beside a figure",
        Steps = "steps",
        Recurring = "recurring",
        Speaker = "speaker",
        Place = "place",
        Goal = "goal",
        Period = "period",
        Apology = "apology",
        AsksTarget = "asks target",
        AsksMeasure = "asks measure",
        AsksWhenOrWho = "asks when or who",
        AsksWhenItHappens = "asks when it happens",
        Closing = "closing",
        Drop = "drop",
        Keep = "keep",
        AsksSymptom = "asks symptom",
    }
}

/// What a reply picks or rules out, it does before this many words have passed.
const MOST_WORDS: usize = 150;
/// A longer word, or one with more hyphens and slashes, names no option.
const LONGEST_WORD: usize = 64;
const MOST_PARTS: usize = 4;
const GRAMMAR: Class = Class::LEAD_IN
    .union(Class::Determiner)
    .union(Class::Pronoun)
    .union(Class::Pointer)
    .union(Class::Auxiliary);

pub(super) struct Clause<'t> {
    pub text: &'t str,
    pub words: Vec<ClauseWord>,
}

pub(super) struct ClauseWord {
    /// In lower case, without apostrophes or the punctuation around it.
    pub key: String,
    /// Whether it says something, unlike "the" or "please".
    pub has_meaning: bool,
    /// Whether a negation before it reaches it.
    pub is_negated: bool,
}

impl Listener<'_> {
    pub(super) fn clauses<'t>(&self, text: &'t str) -> Vec<Clause<'t>> {
        let (mut clauses, mut keys, mut start, mut end) = (Vec::new(), Vec::new(), 0, 0);
        for chunk in text.split_inclusive([' ', '\n', '\t']).take(MOST_WORDS) {
            let word = chunk.trim_end();
            let follows_negation =
                keys.last().is_some_and(|last| last == "anything" || last == "everything");
            if (Cue::Clause.has(word) && !follows_negation) || matches!(word, "-" | "–" | "—") {
                clauses.push(self.clause(&text[start..end], std::mem::take(&mut keys)));
                start = end + chunk.len();
            } else {
                keys.extend(keys_of(word).take(MOST_PARTS));
            }
            end += chunk.len();
            if chunk.ends_with('\n') || word.ends_with([',', '.', ';', ':', '!', '?']) {
                clauses.push(self.clause(&text[start..end], std::mem::take(&mut keys)));
                start = end;
            }
        }
        clauses.push(self.clause(&text[start..end], keys));
        clauses.retain(|clause| !clause.words.is_empty());
        clauses
    }

    fn clause<'t>(&self, text: &'t str, keys: Vec<String>) -> Clause<'t> {
        let (mut is_negated, mut negation_end, mut words) = (false, 0, Vec::new());
        let (mut is_swapped, mut is_dismissed) = (false, false);
        for (at, key) in keys.iter().enumerate() {
            if let Some(length) =
                Cue::Negation.opening(keys[at..].iter().map(|key| text::hash(key)))
            {
                (is_negated, negation_end) = (true, at + length);
            }
            let swaps = Cue::Swap.has(key) && keys[at..].iter().any(|key| Cue::SwapEnd.has(key));
            is_swapped = swaps || (is_swapped && !Cue::SwapEnd.has(key));
            let dismisses = Cue::Dismissal.has(key);
            is_dismissed = dismisses || (is_dismissed && !Cue::DismissalEnd.has(key));
            is_negated &= !Cue::Turn.has(key);
            let has_meaning = at >= negation_end && !swaps && !dismisses && self.has_meaning(key);
            words.push(ClauseWord {
                key: key.clone(),
                has_meaning,
                is_negated: is_negated || is_swapped || is_dismissed,
            });
        }
        Clause { text: text.trim().trim_end_matches([',', ';']), words }
    }

    pub(super) fn has_meaning(&self, key: &str) -> bool {
        !Cue::Plain.has(key) && !self.lexicon.read(key).iter().any(|token| token.is(GRAMMAR))
    }

    /// The words of a text that say something, each without a plural's s.
    pub(super) fn topics(&self, text: &str) -> Vec<String> {
        let keys = keys_of(text)
            .take(MOST_WORDS)
            .filter(|key| self.has_meaning(key) && ordinal(key, usize::MAX).is_none());
        let topics =
            keys.filter(|key| !self.lexicon.read(key).iter().any(|it| it.is(Class::Asking)));
        topics.map(|key| singular(&key).to_owned()).collect()
    }
}

/// `C#` and `C++` keep their marks, and "in-app" is two words.
pub(super) fn keys_of(text: &str) -> impl Iterator<Item = String> {
    let is_mark = |c: char| !c.is_alphanumeric();
    text.split(|c: char| c.is_whitespace() || "-/,".contains(c))
        .map(move |word| word.trim_start_matches(is_mark))
        .map(move |word| word.trim_end_matches(|c| is_mark(c) && !"+#".contains(c)))
        .filter(|word| (1..=LONGEST_WORD).contains(&word.len()))
        .map(|word| word.to_lowercase().replace(['\'', '’'], ""))
}

pub(super) fn singular(key: &str) -> &str {
    key.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(key)
}

/// The place from 0 that a word such as "second" or "last" gives, in a list of this length.
pub(super) fn ordinal(key: &str, length: usize) -> Option<usize> {
    let from_start = [Cue::First, Cue::Second, Cue::Third, Cue::Fourth];
    let place = from_start.iter().position(|cue| cue.has(key));
    place
        .or_else(|| length.checked_sub(1).filter(|_| Cue::Last.has(key)))
        .or_else(|| (length == 3 && Cue::Middle.has(key)).then_some(1))
        .filter(|place| *place < length)
}
