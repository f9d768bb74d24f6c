//! The format of a pack of questions, which is the same for built-in files and for a team's config.

use super::{Choice, Gap, Importance, QuestionType};

data! {
    /// A set of questions for one topic, such as payments, or for every request with some aim, such
    /// as speed.
    #[serde(deny_unknown_fields)]
    pub struct QuestionPack {
        /// Its name. A team's pack with a built-in pack's id takes its place.
        pub id: String,
        /// Words that show that a request is on this topic, unless it mentions them only in
        /// passing. A pack with no terms and no examples fits any request.
        #[serde(default)]
        pub terms: Vec<String>,
        /// Short requests on its topic. A request in similar words fits too.
        #[serde(default)]
        pub examples: Vec<String>,
        /// The aims that its questions fit. Default: all.
        #[serde(default)]
        pub aims: Vec<Aim>,
        /// Its questions, most important first.
        pub questions: Vec<PackQuestion>,
    }

    /// A question, and when to ask it.
    #[serde(deny_unknown_fields)]
    pub struct PackQuestion {
        /// The question's id. Entries that share an id are wordings of one question, and the first
        /// that fits the request is asked.
        pub id: String,
        /// The question. It may hold placeholders that are filled from the request, such as
        /// `{subject}`. Of the alternatives in `[with {subject}|without]`, the first whose
        /// placeholders can be filled is used.
        pub text: String,
        /// A label of at most 12 characters.
        #[serde(default)]
        pub header: String,
        /// Why the answer matters.
        #[serde(default)]
        pub why: String,
        /// Which kind of missing information the answer supplies.
        pub gap: Option<Gap>,
        /// How much depends on the answer.
        #[serde(default)]
        pub importance: Importance,
        /// How to present it. Default: `radio` with options, else `text`.
        pub r#type: Option<QuestionType>,
        /// Suggested answers.
        #[serde(default)]
        pub options: Vec<Choice>,
        /// What the brief assumes when nobody answers. It may hold the same placeholders as `text`.
        pub assumption: Option<String>,
        /// The aims that it fits. Default: those of the pack.
        #[serde(default)]
        pub aims: Vec<Aim>,
        /// It is asked only if the request has one of these words or `$signals`.
        #[serde(default)]
        pub when: Vec<String>,
        /// It is not asked if the request has one of these words or `$signals`.
        #[serde(default)]
        pub unless: Vec<String>,
        /// The role of the project's libraries that bear on this question, such as `payments`. It
        /// may also be `framework` or `language`.
        pub role: Option<String>,
        /// What becomes of the question when the project has a library with that role.
        #[serde(default)]
        pub if_used: IfUsed,
    }
}

names! {
    /// What becomes of a question when the project already has a library for its role.
    #[derive(Default)]
    pub enum IfUsed {
        /// The library is the recommended option and the assumption.
        #[default]
        Recommend = "recommend",
        /// The question is not asked.
        Skip = "skip",
        /// The question is asked only if the project has such a library, after a sentence that
        /// names it.
        Ask = "ask",
    }

    /// What a request wants done to its subject.
    pub enum Aim {
        /// Build something new.
        Add = "add",
        /// Mend a fault.
        Fix = "fix",
        /// Make it faster or lighter.
        Speed = "speed",
        /// Make it better in some other way.
        Improve = "improve",
        /// Restructure code and keep its behaviour.
        Tidy = "tidy",
        /// Write tests.
        Test = "test",
        /// Write docs.
        Document = "document",
        /// Any other change.
        Change = "change",
    }
}
