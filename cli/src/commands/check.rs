//! `clarigate check`: the verdict on a request, for people or for scripts.

use std::path::Path;

use clarigate::{
    Assessment, Clarigate, Field, Finding, Project, Question, Request, SpanUnit, Verdict,
};
use serde::{Deserialize, Serialize};

use super::backlog::Backlog;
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
    body: Option<String>,
    title: Option<String>,
    source: Option<String>,
    force: Option<bool>,
    always_ask: Option<bool>,
    follow_up: Option<bool>,
    attachments: Option<Vec<String>>,
    paths: Option<Vec<String>>,
    project: Option<Project>,
}

pub fn run(args: &Check) -> Result<Exit> {
    let gate = args.settings.gate()?;
    let mut worst = Verdict::Clear;
    let mut judge = |request: &Request| {
        judge(&gate, request).inspect(|report| worst = worst.max(report.assessment.verdict))
    };
    let mut bad_lines = 0;
    if args.jsonl {
        let input = Input::open(args.request.file.as_deref().unwrap_or(Path::new("-")))?;
        bad_lines = jsonl::each(input, |line: Line| {
            let request = line.into_request(args)?;
            Ok(for_scripts(judge(&request)?, &request))
        })?;
    } else {
        let mut request = args.request.read()?;
        if args.request.path().is_some()
            && let Some(backlog) = Backlog::of(&gate, &mut request)?
        {
            backlog.print(args.json)?;
            worst = backlog.worst();
        } else {
            match judge(&request)? {
                report if args.json => output::json(&for_scripts(report, &request))?,
                report => output::print(for_people(&report, &request))?,
            }
        }
    }
    Ok(match args.fail_on {
        Some(_) if bad_lines > 0 => Exit::Failure,
        Some(verdict) if worst >= verdict => Exit::Stopped,
        _ => Exit::Success,
    })
}

impl Line {
    /// The flags supply what the line leaves out.
    fn into_request(self, args: &Check) -> Result<Request> {
        let text = self.text.or(self.body);
        if text.is_none() && self.title.is_none() {
            return Err(Error::new("invalid_argument", "`text` is missing or null"));
        }
        let mut request = args.request.with_text(text.unwrap_or_default());
        request.title = self.title.or(request.title);
        request.source = self.source.or(request.source);
        request.force = self.force.unwrap_or(request.force);
        request.always_ask = self.always_ask.unwrap_or(request.always_ask);
        request.follow_up = self.follow_up.unwrap_or(request.follow_up);
        request.attachments = self.attachments.unwrap_or(request.attachments);
        request.paths = self.paths.unwrap_or(request.paths);
        request.project = self.project;
        Ok(request)
    }
}

fn judge(gate: &Clarigate, request: &Request) -> Result<Report> {
    let assessment = gate.assess(request)?;
    let asks = assessment.should_clarify || request.always_ask;
    let questions = if asks { gate.questions(request)? } else { Vec::new() };
    Ok(Report { assessment, questions })
}

fn for_scripts(Report { assessment, questions }: Report, request: &Request) -> Report {
    Report { assessment: assessment.with_spans_in(SpanUnit::CodePoints, request), questions }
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
