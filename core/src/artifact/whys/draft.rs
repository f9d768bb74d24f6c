//! All that a reply says about each field, and the rules that settle on one analysis.

use std::collections::HashSet;

use super::field::{WhysField, classification};
use super::value::{NOT_A_RATING, Why, Whys, fingerprint};
use crate::artifact::parsed::{Found, Read, Reply};
use crate::artifact::prose::{Notes, is_placeholder, key, rating};
use crate::types::{Problem, ProblemCode};

#[derive(Default)]
pub(super) struct WhysDraft {
    pub notes: Notes,
    /// Each value, with whether its label is the format's own.
    values: Vec<(WhysField, bool, String)>,
    chains: Vec<Vec<Why>>,
}

impl WhysDraft {
    pub fn add(&mut self, field: WhysField, is_exact: bool, text: String) {
        // "Question" is a placeholder anywhere but here, where it is one of the classes.
        let is_class = field == WhysField::Classification
            && key(&text) == "question"
            && !text.contains(['<', '[', '{']);
        if is_class || !is_placeholder(&text) {
            self.values.push((field, is_exact, text));
        } else if !text.is_empty() {
            self.notes.repair(ProblemCode::Placeholder, field, "it is a placeholder");
        }
    }

    /// Adds the distinct, real whys of one list.
    pub fn add_chain(&mut self, listed: Vec<Why>) {
        let (mut chain, mut seen) = (Vec::new(), HashSet::new());
        for written in listed {
            let real = |text: &Option<String>| text.clone().filter(|text| !is_placeholder(text));
            let mut why = Why { question: real(&written.question), answer: real(&written.answer) };
            if why.answer.is_some() && fingerprint(&written).0 == "why" {
                why.question.clone_from(&written.question);
            }
            if why != written {
                self.notes.repair(
                    ProblemCode::Placeholder,
                    WhysField::Whys,
                    "a why holds a placeholder",
                );
            }
            if why == Why::default() {
                continue;
            }
            let (question, answer) = fingerprint(&why);
            if seen.insert((question.clone(), answer)) {
                seen.insert((question, String::new()));
                chain.push(why);
            } else {
                self.notes.repair(ProblemCode::Duplicate, WhysField::Whys, "a why is repeated");
            }
        }
        self.chains.extend(Some(chain).filter(|chain| !chain.is_empty()));
    }

    pub fn is_labelled(&self) -> bool {
        self.values.iter().any(|&(_, is_exact, _)| is_exact)
    }

    pub fn settle(mut self, reply: &Reply) -> Read<Whys> {
        let is_labelled = self.is_labelled();
        let mut value = self.whys().map_err(|problem| vec![problem])?;
        if value.whys.is_empty() && !is_labelled {
            value = Whys::default();
        }
        let found = value.validate();
        if !found.errors.is_empty() {
            let explains =
                |it: &Problem| matches!(it.code, ProblemCode::Placeholder | ProblemCode::Truncated);
            return Err(found
                .errors
                .into_iter()
                .chain(self.notes.repairs.into_iter().filter(explains))
                .collect());
        }
        value.classification = value.classification.or(reply.declared_type);
        self.notes.warnings.extend(found.warnings);
        Ok(Found { value, repairs: self.notes.repairs, warnings: self.notes.warnings })
    }

    fn whys(&mut self) -> Result<Whys, Problem> {
        let mut value = Whys {
            title: self.one(WhysField::Title, key)?,
            classification_reason: self.one(WhysField::ClassificationReason, key)?,
            whys: self.chain()?,
            root_need: self.one(WhysField::RootNeed, key)?,
            description: self.one(WhysField::Description, key)?,
            ..Whys::default()
        };
        let class_of = |text: &str| classification(text).map(|(class, _)| class);
        if let Some(text) = self.one(WhysField::Classification, class_of)? {
            if let Some((class, reason)) = classification(&text) {
                value.classification = Some(class);
                let reason =
                    Some(reason.trim().to_owned()).filter(|reason| !is_placeholder(reason));
                value.classification_reason = value.classification_reason.or(reason);
            } else {
                let message = "it must be one of defect, feature and question";
                self.notes.lose(ProblemCode::Invalid, WhysField::Classification, message);
            }
        }
        let score_of = |text: &str| rating(text).map(|(score, _)| score);
        if let Some(text) = self.one(WhysField::Clarity, score_of)? {
            value.clarity = score_of(&text);
            if value.clarity.is_none() {
                self.notes.lose(ProblemCode::Invalid, WhysField::Clarity, NOT_A_RATING);
            }
        }
        Ok(value)
    }

    /// The field's value. Copies must mean the same, and a look-alike label only fills a gap.
    fn one<T: PartialEq>(
        &mut self,
        field: WhysField,
        meaning: impl Fn(&str) -> T,
    ) -> Result<Option<String>, Problem> {
        let under = |is_exact: bool| -> Vec<String> {
            let found = self.values.iter().filter(|it| (it.0, it.1) == (field, is_exact));
            found.map(|(_, _, text)| text.clone()).collect()
        };
        let (mut copies, look_alikes) = (under(true), under(false));
        if copies.is_empty() && !look_alikes.is_empty() {
            self.notes.repair(ProblemCode::Spelling, field, "it has another label");
            copies = look_alikes;
        } else if !look_alikes.is_empty() {
            self.notes.repair(
                ProblemCode::StrayText,
                field,
                "a section with a similar label is left out",
            );
        }
        let Some((first, others)) = copies.split_first() else { return Ok(None) };
        let meant = meaning(first);
        if others.iter().any(|other| meaning(other) != meant) {
            return Err(Problem::new(
                ProblemCode::Conflict,
                field.as_str(),
                "it has two different values",
            ));
        }
        if !others.is_empty() {
            self.notes.repair(ProblemCode::Duplicate, field, "it is repeated");
        }
        Ok(Some(first.clone()))
    }

    /// The longest list, if every other one is the start of it.
    fn chain(&mut self) -> Result<Vec<Why>, Problem> {
        let mut chains = std::mem::take(&mut self.chains);
        chains.sort_by_key(Vec::len);
        let longest = chains.pop().unwrap_or_default();
        let prints: Vec<_> = longest.iter().map(fingerprint).collect();
        for chain in chains {
            if chain.iter().zip(&prints).any(|(why, print)| fingerprint(why) != *print) {
                return Err(Problem::new(
                    ProblemCode::Conflict,
                    "whys",
                    "there are two different lists",
                ));
            }
            self.notes.repair(ProblemCode::Duplicate, WhysField::Whys, "the list is repeated");
        }
        Ok(longest)
    }
}
