//! Clarigate as a WebAssembly component with no imports.

#![allow(unsafe_code, reason = "the generated bindings implement the canonical ABI")]

use clarigate::{Config, SpanUnit, json};
use exports::clarigate::core::gate as wit;

wit_bindgen::generate!({ world: "clarigate" });

struct Component;

impl wit::Guest for Component {
    type Clarigate = Handle;
}

export!(Component);

struct Handle(clarigate::Clarigate);

impl wit::GuestClarigate for Handle {
    fn compile(config: String) -> Result<wit::Clarigate, wit::Error> {
        Ok(wit::Clarigate::new(Self(clarigate::Clarigate::new(Config::from_yaml(&config)?)?)))
    }

    fn assess(&self, request: wit::Request) -> Result<wit::Assessment, wit::Error> {
        let request = request.into();
        Ok(self.0.assess(&request)?.with_spans_in(SpanUnit::CodePoints, &request).into())
    }

    fn call(&self, operation: String, arguments: String) -> Result<String, wit::Error> {
        Ok(json::call(&self.0, &operation, &arguments, SpanUnit::CodePoints)?)
    }
}

impl From<clarigate::Error> for wit::Error {
    fn from(error: clarigate::Error) -> Self {
        Self { kind: error.kind().to_string(), message: error.to_string() }
    }
}

impl From<wit::Request> for clarigate::Request {
    fn from(given: wit::Request) -> Self {
        let mut request = Self::from(given.text);
        (request.title, request.source) = (given.title, given.source);
        (request.force, request.follow_up) = (given.force, given.follow_up);
        (request.attachments, request.paths) = (given.attachments, given.paths);
        request
    }
}

impl From<clarigate::Assessment> for wit::Assessment {
    fn from(assessment: clarigate::Assessment) -> Self {
        Self {
            score: assessment.score,
            is_vague: assessment.is_vague,
            should_clarify: assessment.should_clarify,
            judged: assessment.judged,
            kind: assessment.kind.to_string(),
            priority: assessment.priority.to_string(),
            gaps: assessment.gaps.iter().map(ToString::to_string).collect(),
            reasons: assessment.reasons,
            findings: assessment.findings.into_iter().map(Into::into).collect(),
        }
    }
}

impl From<clarigate::Finding> for wit::Finding {
    fn from(finding: clarigate::Finding) -> Self {
        Self {
            rule: finding.rule.to_string(),
            gap: finding.gap.to_string(),
            field: finding.field.to_string(),
            span: wit::Span { start: finding.span.start as u32, end: finding.span.end as u32 },
            message: finding.message,
            suggestion: finding.suggestion,
        }
    }
}
