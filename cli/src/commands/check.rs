//! `clarigate check`: the verdict on a request, for people or for scripts.

use std::path::Path;

use clarigate::{Assessment, Clarigate, Field, Finding, Question, Request, SpanUnit};
use serde::{Deserialize, Serialize};

use crate::args::Check;
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::jsonl;
use crate::output::{self, BOLD, DIM, GOOD, PLAIN, WARNING, paragraph};
use crate::underline::Excerpt;

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    assessment: Assessment,
    questions: Vec<Question>,
}

/// A line of `--jsonl`. Exports from other tools have more fields, and nulls.
#[derive(Deserialize)]
struct Line {
    text: Option<String>,
    title: Option<String>,
    source: Option<String>,
    force: Option<bool>,
    follow_up: Option<bool>,
    attachments: Option<Vec<String>>,
    paths: Option<Vec<String>>,
}

pub fn run(args: &Check) -> Result<Exit> {
    let gate = args.settings.gate()?;
    if args.jsonl {
        let input = Input::open(args.request.file.as_deref().unwrap_or(Path::new("-")))?;
        jsonl::each(input, |line: Line| for_scripts(&gate, &line.into_request(args)?))?;
    } else if args.json {
        output::json(&for_scripts(&gate, &args.request.read()?)?)?;
    } else {
        let request = args.request.read()?;
        output::print(for_people(&judge(&gate, &request)?, &request))?;
    }
    Ok(Exit::Success)
}

impl Line {
    /// The flags supply what the line leaves out.
    fn into_request(self, args: &Check) -> Result<Request> {
        if self.text.is_none() && self.title.is_none() {
            return Err(Error::new("invalid_argument", "`text` is missing or null"));
        }
        let mut request = args.request.with_text(self.text.unwrap_or_default());
        request.title = self.title.or(request.title);
        request.source = self.source.or(request.source);
        request.force = self.force.unwrap_or(request.force);
        request.follow_up = self.follow_up.unwrap_or(request.follow_up);
        request.attachments = self.attachments.unwrap_or(request.attachments);
        request.paths = self.paths.unwrap_or(request.paths);
        Ok(request)
    }
}

fn judge(gate: &Clarigate, request: &Request) -> Result<Report> {
    let assessment = gate.assess(request)?;
    let questions = if assessment.should_clarify { gate.questions(request)? } else { Vec::new() };
    Ok(Report { assessment, questions })
}

fn for_scripts(gate: &Clarigate, request: &Request) -> Result<Report> {
    let Report { assessment, questions } = judge(gate, request)?;
    Ok(Report { assessment: assessment.with_spans_in(SpanUnit::CodePoints, request), questions })
}

fn for_people(Report { assessment, questions }: &Report, request: &Request) -> String {
    let mut blocks = vec![verdict(assessment)];
    blocks.extend(assessment.findings.iter().map(|finding| underlined(finding, request)));
    if assessment.findings.is_empty() {
        blocks.extend(assessment.reasons.iter().map(|reason| paragraph("", reason, PLAIN)));
    }
    if !questions.is_empty() {
        let items =
            (1..).zip(questions).map(|(n, it)| paragraph(&format!("  {n}. "), &it.text, PLAIN));
        blocks.push(format!("{BOLD}Questions{BOLD:#}\n{}", items.collect::<Vec<_>>().join("\n")));
    }
    blocks.join("\n\n")
}

fn verdict(assessment: &Assessment) -> String {
    let (style, word) = match assessment {
        Assessment { judged: false, .. } => (BOLD, "Not judged"),
        Assessment { is_vague: true, .. } => (WARNING, "Vague"),
        _ => (GOOD, "Can be started"),
    };
    let kind = assessment.kind.as_str().replace('_', " ");
    format!("{style}{word}{style:#} {DIM}(score {:.2}, kind: {kind}){DIM:#}", assessment.score)
}

fn underlined(finding: &Finding, request: &Request) -> String {
    let mut lines = vec![paragraph("", &finding.message, BOLD)];
    let span = finding.span.start..finding.span.end;
    let text = finding.field.of(request);
    let place = match text.get(..span.start) {
        _ if finding.field == Field::Title => "title".to_owned(),
        Some(before) if text.contains('\n') => (before.matches('\n').count() + 1).to_string(),
        _ => String::new(),
    };
    let blank = " ".repeat(place.len());
    if let Some(excerpt) = Excerpt::new(text, span, output::width() - place.len() - 4) {
        let Excerpt { before, marked, after } = &excerpt;
        lines.push(format!("{DIM} {place} │{DIM:#} {before}{WARNING}{marked}{WARNING:#}{after}"));
        lines.push(format!("{DIM} {blank} │{DIM:#} {WARNING}{}{WARNING:#}", excerpt.carets()));
    }
    lines.push(paragraph(&format!(" {blank} = "), &finding.suggestion, PLAIN));
    lines.join("\n")
}
