//! A team's own prompts.

data! {
    /// A team's own prompts. A template holds placeholders such as `{{request}}`. A format is plain
    /// text that tells the model how to lay out its reply.
    #[serde(default, deny_unknown_fields)]
    pub struct PromptConfig {
        /// The template that asks for an intake record.
        pub intake: Option<String>,
        /// The template that asks for clarified requirements.
        pub clarify: Option<String>,
        /// The template that asks for 5 Whys.
        pub whys: Option<String>,
        /// The template that asks an exploring agent for its outcome.
        pub outcome: Option<String>,
        /// The template with which the `auto` analyst asks for questions.
        pub questions: Option<String>,
        /// The template with which the `auto` analyst asks for a brief's title and criteria.
        pub draft: Option<String>,
        /// The template that asks for the values of a form.
        pub form: Option<String>,
        /// The template that asks again after a bad reply.
        pub retry: Option<String>,
        /// What `{{format}}` stands for when an intake record is asked for.
        pub intake_format: Option<String>,
        /// What `{{format}}` stands for when clarified requirements are asked for.
        pub clarify_format: Option<String>,
        /// What `{{format}}` stands for when 5 Whys are asked for.
        pub whys_format: Option<String>,
        /// What `{{format}}` stands for when an exploring agent's outcome is asked for.
        pub outcome_format: Option<String>,
        /// What `{{format}}` stands for when the `auto` analyst asks for questions.
        pub questions_format: Option<String>,
        /// What `{{format}}` stands for when the `auto` analyst asks for a title and criteria.
        pub draft_format: Option<String>,
        /// The most characters that are filled in at one placeholder. It must be at least 200.
        /// Default: 12,000.
        pub max_chars: usize,
    }
}

impl Default for PromptConfig {
    fn default() -> Self {
        Self {
            intake: None,
            clarify: None,
            whys: None,
            outcome: None,
            questions: None,
            draft: None,
            form: None,
            retry: None,
            intake_format: None,
            clarify_format: None,
            whys_format: None,
            outcome_format: None,
            questions_format: None,
            draft_format: None,
            max_chars: 12_000,
        }
    }
}
