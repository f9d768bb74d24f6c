//! The second reply of the `auto` analyst: a title and criteria for the brief.

use std::sync::LazyLock;

use super::parsed::{Read, Reply, Validation};
use super::reader;
use crate::schema::Schema;
use crate::text;

const LONGEST_TITLE: usize = 120;
const LONGEST_CRITERION: usize = 500;
const MOST_CRITERIA: usize = 12;

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Drafted {
    /// Empty if the model gave none.
    pub title: String,
    pub criteria: Vec<String>,
    /// The ids of the unanswered questions that, by the model's word, a note answers.
    pub covered: Vec<String>,
}

pub(crate) fn read(reply: &Reply) -> Read<Drafted> {
    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("draft"));
    reply.read_with(|reply| reader::read_as(&SCHEMA, reply, |_| None)?.map(tidy).checked(validate))
}

fn tidy(written: Drafted) -> Drafted {
    let mut criteria = Vec::new();
    for criterion in written.criteria.iter().map(|it| text::one_line(it, LONGEST_CRITERION)) {
        if criteria.len() < MOST_CRITERIA && !criterion.is_empty() && !criteria.contains(&criterion)
        {
            criteria.push(criterion);
        }
    }
    Drafted { title: text::one_line(&written.title, LONGEST_TITLE), criteria, ..written }
}

fn validate(drafted: &Drafted) -> Validation {
    let mut found = Validation::default();
    found.require("criteria", &drafted.criteria.concat());
    found
}
