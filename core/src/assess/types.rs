//! What an assessment says.

use crate::{Request, Span, SpanUnit};

data! {
    /// Whether a request can be started, and if not, why.
    pub struct Assessment {
        /// From 0 (clear) to 1 (vague).
        pub score: f64,
        /// Whether the score reaches the threshold.
        pub is_vague: bool,
        /// Whether to ask before starting.
        pub should_clarify: bool,
        /// False when the request was not judged: it bypassed the check, or its prose isn't English.
        pub judged: bool,
        /// What is being asked for.
        pub kind: Kind,
        /// Suggested from the request's words.
        pub priority: Priority,
        /// What is missing, most important first.
        pub gaps: Vec<Gap>,
        /// The verdict in sentences.
        pub reasons: Vec<String>,
        /// The words at fault. A vague request has at least one finding, and a clear one has none.
        pub findings: Vec<Finding>,
    }

    /// One thing that a person can mend.
    pub struct Finding {
        /// The rule that found it.
        pub rule: Rule,
        /// What is missing.
        pub gap: Gap,
        /// Which string the span is in.
        pub field: Field,
        /// The words at fault.
        pub span: Span,
        /// What is wrong.
        pub message: String,
        /// How to mend it.
        pub suggestion: String,
    }
}

impl Assessment {
    pub(super) fn unjudged(kind: Kind, priority: Priority) -> Self {
        let (gaps, reasons, findings) = Default::default();
        Self {
            score: 0.0,
            is_vague: false,
            should_clarify: false,
            judged: false,
            kind,
            priority,
            gaps,
            reasons,
            findings,
        }
    }

    /// The same assessment of `request`, with its spans of bytes turned into another unit.
    pub fn with_spans_in(mut self, unit: SpanUnit, request: &Request) -> Self {
        for finding in &mut self.findings {
            finding.span = finding.span.in_unit(unit, finding.field.of(request));
        }
        self
    }
}

impl Field {
    /// This field's string in a request.
    pub fn of(self, request: &Request) -> &str {
        match self {
            Self::Title => request.title.as_deref().unwrap_or_default(),
            Self::Text => &request.text,
        }
    }
}

names! {
    /// The two strings of a request.
    pub enum Field {
        /// The title.
        Title = "title",
        /// The text, or description.
        Text = "text",
    }

    /// What a request asks for.
    pub enum Kind {
        /// Something behaves wrongly, crashes or is too slow.
        BugFix = "bug_fix",
        /// New or deliberately changed behaviour.
        FeatureAddition = "feature_addition",
        /// Rename, move, delete, tidy or upgrade: behaviour stays.
        Refactoring = "refactoring",
        /// Docs and comments.
        Documentation = "documentation",
        /// Write, change or repair tests.
        Testing = "testing",
        /// A change whose kind can't be told.
        Unclear = "unclear",
        /// An answer, a review or research rather than a change.
        Question = "question",
        /// An operation such as a push, or talk.
        Other = "other",
    }

    /// What a request leaves out.
    pub enum Gap {
        /// It leans on a conversation or picture that is not here.
        Reference = "reference",
        /// Which part, page, file or endpoint.
        Target = "target",
        /// What the result should be or do.
        Outcome = "outcome",
        /// What goes wrong, and how to see it.
        Symptom = "symptom",
        /// How fast, how much, how good.
        Measure = "measure",
        /// An open decision that matters.
        Choice = "choice",
        /// How far it goes.
        Boundary = "boundary",
    }

    /// How soon the work is wanted.
    #[derive(Default)]
    pub enum Priority {
        /// It can wait.
        Low = "low",
        /// The usual.
        #[default]
        Medium = "medium",
        /// It is urgent.
        High = "high",
        /// An outage, data loss or a security hole.
        Critical = "critical",
    }

    /// The rules that produce findings.
    pub enum Rule {
        /// There is no request at all.
        Empty = "empty",
        /// A reference with nothing to refer to.
        DanglingReference = "dangling_reference",
        /// A picture that is not attached.
        MissingAttachment = "missing_attachment",
        /// A quality word with no measure.
        UnmeasuredQuality = "unmeasured_quality",
        /// A failure with no symptom.
        NoSymptom = "no_symptom",
        /// A feature's name and no more.
        BareFeature = "bare_feature",
        /// A scope with no end.
        OpenScope = "open_scope",
        /// Nothing says which part is meant.
        NoTarget = "no_target",
        /// A thing is named, but not what to do with it.
        NoGoal = "no_goal",
        /// The request is vague as a whole, with no single word at fault.
        TooLittleDetail = "too_little_detail",
    }
}
