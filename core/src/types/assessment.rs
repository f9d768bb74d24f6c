//! What an assessment says.

use super::Request;
use crate::text::{Span, SpanUnit};

data! {
    /// Whether a request can be started, and if not, why.
    pub struct Assessment {
        /// How vague the request is, from 0 (clear) to 1 (vague).
        pub score: f64,
        /// Whether the score reaches the config's `threshold`.
        pub is_vague: bool,
        /// Whether to ask questions before starting. This is the field to act on.
        pub should_clarify: bool,
        /// Whether the request is clear, vague, or worth a second opinion. It is `vague` exactly
        /// when `should_clarify` is true.
        #[serde(default)]
        pub verdict: Verdict,
        /// False when the request was not judged, because its `source` bypasses the check or its
        /// prose isn't English.
        pub judged: bool,
        /// What is being asked for.
        pub kind: Kind,
        /// How urgent the work is, as far as the request's words suggest.
        pub priority: Priority,
        /// What is missing, most important first.
        pub gaps: Vec<Gap>,
        /// The parts that a bug report lacks, whatever the verdict. Empty for other requests.
        #[serde(default)]
        pub missing: Vec<ReportPart>,
        /// The reasons for the verdict, as sentences to show to a person.
        pub reasons: Vec<String>,
        /// The words at fault. A vague request has at least one finding, and a clear one has none.
        pub findings: Vec<Finding>,
    }

    /// One fault in a request, with the words that cause it and a way to mend it.
    pub struct Finding {
        /// The rule that found it.
        pub rule: Rule,
        /// What is missing.
        pub gap: Gap,
        /// Whether the span is in the request's title or in its text.
        pub field: Field,
        /// Where the words at fault are.
        pub span: Span,
        /// What is wrong.
        pub message: String,
        /// How to mend it.
        pub suggestion: String,
    }
}

impl Assessment {
    pub(crate) fn unjudged(kind: Kind, priority: Priority) -> Self {
        let (gaps, missing, reasons, findings) = Default::default();
        Self {
            score: 0.0,
            is_vague: false,
            should_clarify: false,
            verdict: Verdict::Unsure,
            judged: false,
            kind,
            priority,
            gaps,
            missing,
            reasons,
            findings,
        }
    }

    /// Converts the findings' spans from bytes to another unit. `request` must be the request that
    /// was assessed.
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
    /// Which part of a request a finding is in.
    pub enum Field {
        /// The title.
        Title = "title",
        /// The text, or description.
        Text = "text",
    }

    /// Whether a request is clear enough to start on.
    #[derive(Default)]
    pub enum Verdict {
        /// It can be started.
        Clear = "clear",
        /// It is let through, but the rules can't tell. If you have a language model, ask it for a
        /// second opinion.
        #[default]
        Unsure = "unsure",
        /// Ask before starting.
        Vague = "vague",
    }

    /// What a bug report should hold besides the fault.
    pub enum ReportPart {
        /// How to make the fault happen.
        Steps = "steps",
        /// What should happen instead.
        Expected = "expected",
    }

    /// What a request asks for.
    pub enum Kind {
        /// Something behaves wrongly, crashes or is too slow.
        BugFix = "bug_fix",
        /// New or deliberately changed behaviour.
        FeatureAddition = "feature_addition",
        /// Code is renamed, moved, deleted, tidied or upgraded, and its behaviour stays as it is.
        Refactoring = "refactoring",
        /// Docs and comments.
        Documentation = "documentation",
        /// Write, change or repair tests.
        Testing = "testing",
        /// A change whose kind can't be told.
        Unclear = "unclear",
        /// An answer, a review or research rather than a change.
        Question = "question",
        /// An operation such as a push, or small talk.
        Other = "other",
    }

    /// What a request leaves out.
    pub enum Gap {
        /// What it refers to, when that is a conversation or a picture that isn't included.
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
        /// How far the work should go.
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
        /// A word such as "it" or "that" has nothing to refer to.
        DanglingReference = "dangling_reference",
        /// The request mentions a picture that is not attached.
        MissingAttachment = "missing_attachment",
        /// A word such as "faster" comes with no measure.
        UnmeasuredQuality = "unmeasured_quality",
        /// Something is said to be broken, but not how.
        NoSymptom = "no_symptom",
        /// A feature is named, and nothing more is said about it.
        BareFeature = "bare_feature",
        /// Nothing says where the work ends.
        OpenScope = "open_scope",
        /// Nothing says which part is meant.
        NoTarget = "no_target",
        /// A thing is named, but not what to do with it.
        NoGoal = "no_goal",
        /// The request is vague as a whole, with no single word at fault.
        TooLittleDetail = "too_little_detail",
        /// Something is to happen at a number or on a condition that isn't given.
        UnstatedCondition = "unstated_condition",
    }
}
