//! `clarigate check` on the output of `gh issue list --json`: a backlog, with the vaguest issue first.

use clarigate::{Assessment, Clarigate, Question, Request, SpanUnit, Verdict, github};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::output::{self, BOLD, DIM};

#[derive(Deserialize, Serialize)]
struct Issue {
    number: Option<u64>,
    title: String,
    url: Option<String>,
    #[serde(skip_serializing)]
    body: Option<String>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    issue: Issue,
    /// Whether `clarigate github` would comment on it.
    asks: bool,
    #[serde(flatten)]
    assessment: Assessment,
    questions: Vec<Question>,
}

pub struct Backlog(Vec<Row>);

impl Backlog {
    /// `None` unless the request's text is a list of issues.
    pub fn of(gate: &Clarigate, listing: &mut Request) -> Result<Option<Self>> {
        let is_issue =
            |it: &Map<String, Value>| it.contains_key("title") || it.contains_key("body");
        let list = serde_json::from_str::<Vec<Map<String, Value>>>(&listing.text).ok();
        let Some(list) = list.filter(|list| list.iter().all(is_issue)) else { return Ok(None) };
        listing.text.clear();
        let row = |(place, fields)| {
            let row = Issue::read(fields).and_then(|issue| Row::new(gate, issue, listing.clone()));
            row.map_err(|error| error.at(format_args!("item {place} of the list")))
        };
        let mut rows = (1_usize..).zip(list).map(row).collect::<Result<Vec<_>>>()?;
        let rank = |row: &Row| (row.asks, row.assessment.verdict);
        rows.sort_by(|a, b| {
            rank(b).cmp(&rank(a)).then(b.assessment.score.total_cmp(&a.assessment.score))
        });
        Ok(Some(Self(rows)))
    }

    pub fn worst(&self) -> Verdict {
        self.0.iter().map(|row| row.assessment.verdict).max().unwrap_or(Verdict::Clear)
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            return output::json(&self.0);
        }
        self.0.iter().try_for_each(|row| output::print(row.text()))?;
        let (asked, all) = (self.0.iter().filter(|row| row.asks).count(), self.0.len());
        output::print(format_args!("{BOLD}{asked} of {all} would get questions.{BOLD:#}"))
    }
}

impl Issue {
    fn read(fields: Map<String, Value>) -> Result<Self> {
        // Judged by its title alone, a thorough issue would look vague.
        if !(fields.contains_key("title") && fields.contains_key("body")) {
            let advice =
                "it needs a title and a body: use `gh issue list --json number,title,body`";
            return Err(Error::new("invalid_argument", advice));
        }
        serde_path_to_error::deserialize(Value::Object(fields))
            .map_err(|error| Error::new("invalid_argument", error))
    }
}

impl Row {
    fn new(gate: &Clarigate, mut issue: Issue, mut request: Request) -> Result<Self> {
        request.title = Some(issue.title.clone());
        request.text = issue.body.take().unwrap_or_default();
        let assessment = gate.assess(&request)?.with_spans_in(SpanUnit::CodePoints, &request);
        let asks = github::needs_questions(&assessment);
        request.always_ask |= asks;
        Ok(Self { issue, asks, assessment, questions: gate.questions(&request)? })
    }

    fn text(&self) -> String {
        let Assessment { verdict, score, .. } = self.assessment;
        let number = self.issue.number.map(|number| format!("#{number}")).unwrap_or_default();
        let title = output::one_line(&self.issue.title);
        let question = self.questions.first().map(|it| output::one_line(&it.text));
        let question = question.map(|text| format!("\n{:21}{DIM}{text}{DIM:#}", ""));
        format!("{verdict:6} {score:.2} {number:>7}  {title}{}", question.unwrap_or_default())
    }
}
