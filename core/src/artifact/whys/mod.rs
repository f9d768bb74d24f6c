//! The 5 Whys: a chain of questions that leads from a request to the need behind it.

mod chain;
mod draft;
mod field;
mod labelled;
mod sections;
mod structured;

use std::collections::HashSet;

use super::prose::is_placeholder;
use super::{Read, Reply, Validation};
use crate::reply::without_reasoning;
use crate::{Problem, ProblemCode};
use draft::{Draft, fingerprint};

/// How many whys an analysis should have.
const DEPTH: usize = 5;
const NOT_A_RATING: &str = "it must be a whole number from 1 to 5";

data! {
    /// A 5 Whys analysis. A model may leave out any part.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Whys {
        /// One line that names the work.
        pub title: Option<String>,
        /// What kind of request it is: the model's word, or else the sender's.
        pub classification: Option<Classification>,
        /// Why the model classified it so.
        pub classification_reason: Option<String>,
        /// From 1 to 5, where high is clear.
        pub clarity: Option<u8>,
        /// The distinct, real whys, in order.
        #[serde(default)]
        pub whys: Vec<Why>,
        /// The need that the chain ends in.
        pub root_need: Option<String>,
        /// What should be done.
        pub description: Option<String>,
    }

    /// One link in the chain. It has a question, an answer or both.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Why {
        /// What was asked.
        pub question: Option<String>,
        /// The cause that was found.
        pub answer: Option<String>,
    }
}

names! {
    /// What kind of backlog item a request is.
    pub enum Classification {
        /// Something behaves wrongly.
        Defect = "defect",
        /// Something new is wanted.
        Feature = "feature",
        /// An answer is wanted, not a change.
        Question = "question",
    }
}

impl Whys {
    /// Checks the rules that the types can't express. Any number of whys but five is a warning.
    pub fn validate(&self) -> Validation {
        let mut found = Validation::default();
        let is_real =
            |text: &Option<String>| text.as_deref().is_some_and(|text| !is_placeholder(text));
        let real = self.whys.iter().filter(|why| is_real(&why.question) || is_real(&why.answer));
        let count = real.map(fingerprint).collect::<HashSet<_>>().len();
        if count == 0 && ![&self.title, &self.root_need, &self.description].into_iter().any(is_real)
        {
            found.errors.push(Problem::new(
                ProblemCode::NotFound,
                "",
                "there is no 5 Whys analysis",
            ));
        }
        if self.clarity.is_some_and(|clarity| !(1..=5).contains(&clarity)) {
            found.errors.push(Problem::new(ProblemCode::Invalid, "clarity", NOT_A_RATING));
        }
        if count != DEPTH {
            let code =
                if count < DEPTH { ProblemCode::TooFewWhys } else { ProblemCode::TooManyWhys };
            found.warnings.push(Problem::new(code, "whys", format!("{count} of {DEPTH} whys")));
        }
        found
    }
}

pub(crate) fn read(reply: &Reply) -> Read<Whys> {
    reply.read_with(|reply| {
        let mut draft = Draft::default();
        let text = without_reasoning(&reply.reply, &mut draft.repairs).map_err(|it| vec![it])?;
        if structured::is_record(&text) {
            structured::read(&text, reply.stop.is_none(), &mut draft).map_err(|it| vec![it])?;
        } else {
            labelled::read(&text, reply.stop.is_none(), &mut draft).map_err(|it| vec![it])?;
        }
        draft.settle(reply)
    })
}
