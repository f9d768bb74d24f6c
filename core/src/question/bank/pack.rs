//! The built-in packs, and a pack's question as it is worded for one request.

use std::sync::{LazyLock, OnceLock};

use super::matching::Index;
use super::wording::{self, Slots};
use crate::decode;
use crate::error::ErrorKind;
use crate::types::{Aim, PackQuestion, Question, QuestionPack, QuestionType};

/// From the most specific to the least: topics, facets, the packs for each aim, and the general one.
static PACKS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
    let mut lines = include_str!(concat!(env!("OUT_DIR"), "/questions.jsonl")).lines();
    std::iter::from_fn(|| lines.next().zip(lines.next()))
        .map(|(cover, questions)| Builtin { cover: read(cover), questions, whole: OnceLock::new() })
        .collect()
});

/// Of `covers`.
pub(super) static INDEX: LazyLock<Index> = LazyLock::new(|| Index::new(covers()));

/// A built-in pack. A request needs few of them, so the questions are read on first use.
struct Builtin {
    cover: QuestionPack,
    questions: &'static str,
    whole: OnceLock<QuestionPack>,
}

/// The built-in packs without their questions.
pub(super) fn covers<'a>() -> impl Iterator<Item = &'a QuestionPack> {
    PACKS.iter().map(|pack| &pack.cover)
}

/// The built-in pack at this place among the covers.
pub(super) fn whole<'a>(place: usize) -> &'a QuestionPack {
    let Builtin { cover, questions, whole } = &PACKS[place];
    whole.get_or_init(|| QuestionPack { questions: read(questions), ..cover.clone() })
}

pub(super) fn builtin<'a>() -> impl Iterator<Item = &'a QuestionPack> {
    (0..PACKS.len()).map(whole)
}

fn read<T: serde::de::DeserializeOwned>(json: &str) -> T {
    decode::json(json, ErrorKind::InvalidConfig).expect("the built-in packs are well formed")
}

impl QuestionPack {
    /// Whether it is for some requests only, by what they are about.
    pub(super) fn has_topic(&self) -> bool {
        !self.terms.is_empty() || !self.examples.is_empty()
    }

    /// Whether the pack as a whole is written for this aim.
    pub(super) fn serves(&self, aim: Aim) -> bool {
        self.aims.is_empty() || self.aims.contains(&aim)
    }
}

impl PackQuestion {
    pub(super) fn worded(&self, slots: &Slots) -> Question {
        let usual = if self.options.is_empty() { QuestionType::Text } else { QuestionType::Radio };
        Question {
            id: self.id.clone(),
            text: wording::fill(&self.text, slots),
            header: self.header.clone(),
            why: self.why.clone(),
            gap: self.gap,
            importance: self.importance,
            r#type: self.r#type.unwrap_or(usual),
            options: self.options.clone(),
            allow_other: true,
            assumption: self.assumption.as_deref().map(|text| wording::fill(text, slots)),
        }
    }
}
