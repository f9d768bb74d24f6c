//! Picks the questions for a request from the packs.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Importance, Question};
use crate::text::Lexicon;
use crate::{Assessment, Config, Request};

const FEWEST: usize = 3;

#[derive(Deserialize)]
struct Pack {
    questions: Vec<Question>,
}

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/questions.json")))
        .expect("the built-in packs are well formed")
});

#[derive(Debug)]
pub(crate) struct Bank {
    most: usize,
    include_optional: bool,
    own: Vec<Question>,
    own_only: bool,
}

impl Bank {
    pub fn new(config: &Config) -> Self {
        Self {
            most: config.max_questions,
            include_optional: config.include_optional,
            own: config.questions.clone(),
            own_only: config.replace_questions,
        }
    }

    /// The questions for the request's gaps in their order, then general ones, leaving out `answered`.
    pub fn choose(
        &self,
        _: &Request,
        assessment: &Assessment,
        _: &Lexicon,
        answered: &[&str],
    ) -> Vec<Question> {
        let rank =
            |question: &Question| assessment.gaps.iter().position(|gap| Some(*gap) == question.gap);
        let kept = |question: &&Question| {
            !self.own_only && self.own.iter().all(|own| own.id != question.id)
        };
        let mut candidates: Vec<_> =
            PACKS.iter().flat_map(|pack| &pack.questions).filter(kept).chain(&self.own).collect();
        candidates.retain(|question| !answered.contains(&question.id.as_str()));
        candidates.retain(|question| {
            self.own_only || rank(question).is_some() || question.importance != Importance::Required
        });
        candidates.retain(|question| {
            self.include_optional || question.importance != Importance::Optional
        });
        candidates
            .sort_by_key(|question| (rank(question).unwrap_or(usize::MAX), question.importance));
        let wanted =
            if self.include_optional { self.most } else { FEWEST.max(assessment.gaps.len() + 1) };
        candidates.into_iter().take(wanted.min(self.most)).cloned().collect()
    }
}
