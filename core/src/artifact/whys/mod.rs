//! The 5 Whys: a chain of questions that leads from a request to the need behind it.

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
