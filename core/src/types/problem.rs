//! Faults in a reply. The same type serves for an error, a warning and a repair.

data! {
    /// One fault in a model's reply or a record, and where it is.
    pub struct Problem {
        /// The kind of fault.
        pub code: ProblemCode,
        /// The field, such as `initial_questions[0].priority`. Empty for the reply as a whole.
        pub path: String,
        /// What is wrong, in words for a person or a model.
        pub message: String,
    }
}

impl Problem {
    /// Makes a problem. Use it when you check a format of your own and want a retry prompt for it.
    pub fn new(code: ProblemCode, path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { code, path: path.into(), message: message.into() }
    }

    pub(crate) fn too_complex(cause: impl ToString) -> Self {
        Self::new(ProblemCode::TooComplex, "", cause.to_string())
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.path.as_str() {
            "" => f.write_str(&self.message),
            path => write!(f, "{path}: {}", self.message),
        }
    }
}

names! {
    /// The kinds of fault in a reply.
    pub enum ProblemCode {
        /// The reply has no text.
        Empty = "empty",
        /// Nothing in the reply is the record that was asked for.
        NotFound = "not_found",
        /// The reply is cut off.
        Truncated = "truncated",
        /// The model refused.
        Refused = "refused",
        /// The model stopped for another reason before it had finished.
        Unfinished = "unfinished",
        /// The text is not well-formed YAML or JSON.
        Syntax = "syntax",
        /// Nesting or aliases go past a limit.
        TooComplex = "too_complex",
        /// A required field is absent or empty.
        Missing = "missing",
        /// A value is not one that the field takes.
        Invalid = "invalid",
        /// A template's placeholder stands where a value belongs.
        Placeholder = "placeholder",
        /// Two values or two records disagree.
        Conflict = "conflict",
        /// A key or a record is repeated.
        Duplicate = "duplicate",
        /// The model's reasoning is in the reply.
        Reasoning = "reasoning",
        /// Other text stands around or inside the record.
        StrayText = "stray_text",
        /// A code fence is not closed.
        Fence = "fence",
        /// Lines are indented wrongly.
        Indentation = "indentation",
        /// Text lacks the quotes or escapes that it needs.
        Quoting = "quoting",
        /// A key or a fixed name is spelt another way.
        Spelling = "spelling",
        /// A value has another shape, such as one item in place of a list.
        Shape = "shape",
        /// The record is in the older `spec.intake.v1` form.
        OlderForm = "older_form",
        /// The scope is unclear, yet nothing is asked.
        NoQuestions = "no_questions",
        /// The record says that it is ready while a blocking question remains.
        BlockingQuestion = "blocking_question",
        /// There are fewer than five whys.
        TooFewWhys = "too_few_whys",
        /// There are more than five whys.
        TooManyWhys = "too_many_whys",
        /// An agent asks more questions than one round takes.
        TooManyQuestions = "too_many_questions",
    }
}
