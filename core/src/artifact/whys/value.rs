//! The analysis, and the rules that it must keep.

use std::collections::HashSet;

use crate::artifact::parsed::{Classification, Validation};
use crate::artifact::prose::{is_placeholder, key};
use crate::types::{Problem, ProblemCode};

/// How many whys an analysis should have.
const DEPTH: usize = 5;
pub(super) const NOT_A_RATING: &str = "it must be a whole number from 1 to 5";

data! {
    /// A 5 Whys analysis: a chain of "why?" questions that traces a request back to the need behind
    /// it. A model may leave out any part.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Whys {
        /// One line that names the work.
        pub title: Option<String>,
        /// What kind of request it is, according to the model. If the model doesn't say, it is the
        /// sender's `declared_type`.
        pub classification: Option<Classification>,
        /// Why the model classified it so.
        pub classification_reason: Option<String>,
        /// How clear the model found the request, from 1 (unclear) to 5 (clear).
        pub clarity: Option<u8>,
        /// The links of the chain, in order. Repeats and unfilled placeholders are left out.
        #[serde(default)]
        pub whys: Vec<Why>,
        /// The need that the chain ends in.
        pub root_need: Option<String>,
        /// What should be done.
        pub description: Option<String>,
    }

    /// One link in a chain of 5 Whys. It has a question, an answer or both.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Why {
        /// What was asked.
        pub question: Option<String>,
        /// The cause that was found.
        pub answer: Option<String>,
    }
}

impl Whys {
    /// Checks an analysis that you built or edited against the rules that its types can't express.
    /// A chain with more or fewer than five whys gets a warning.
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

/// What two whys have in common when one repeats the other.
pub(super) fn fingerprint(why: &Why) -> (String, String) {
    let words = |text: &Option<String>| key(text.as_deref().unwrap_or_default());
    let answer = words(&why.answer);
    (words(&why.question), answer.strip_prefix("because ").unwrap_or(&answer).to_owned())
}
