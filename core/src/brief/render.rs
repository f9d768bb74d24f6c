//! A brief as a document that stands on its own, and as a task's new description.

use super::{Brief, Exchange, Fact};
use crate::markdown::{Markdown, code, inline, line};
use crate::types::Remark;

/// How far the reader can rely on the brief.
pub(crate) const AFTER_QUESTIONS: &str = "The request and the answers follow in full, and outrank this summary. Nobody confirmed what is marked assumed.";
pub(crate) const UNASKED: &str = "No questions were asked, and nobody checked that the request is complete or fits the code. Read it in full.";

pub(super) fn markdown(brief: &Brief, rule_files: &[String], has_drafted_title: bool) -> String {
    let mut out = Markdown::default();
    out.heading(1, if brief.title.is_empty() { "Untitled request" } else { &brief.title });
    let kind = brief.kind.as_str().replace('_', " ");
    out.raw(&format!("Kind: {kind}. Priority: {}.", brief.priority));
    let reliance = if brief.exchanges.is_empty() { UNASKED } else { AFTER_QUESTIONS };
    let drafted = if has_drafted_title { " A model wrote the title." } else { "" };
    out.raw(&format!("{reliance}{drafted}"));
    warnings(&mut out, brief);

    section(&mut out, "Observations", facts(&brief.observations, line));
    section(&mut out, "Decisions", facts(&brief.decisions, line));
    requirements(&mut out, brief);
    constraints(&mut out, brief);
    section(&mut out, "Limits", facts(unsaid_limits(brief), line));
    section(&mut out, "Acceptance Criteria", facts(&brief.acceptance_criteria, line));
    verification(&mut out, brief, rule_files);
    section(&mut out, "Files", facts(&brief.files, code));
    section(&mut out, "Endpoints", facts(&brief.endpoints, code));
    section(&mut out, "Dependencies", facts(&brief.dependencies, line));
    section(&mut out, "References", facts(&brief.references, line));
    unsettled(&mut out, brief);

    if !brief.request.is_empty() {
        out.heading(2, "Request");
        out.quote(&brief.request);
    }
    exchanges(&mut out, "Questions and Answers", brief);
    remarks(&mut out, "Notes", &brief.notes);
    remarks(&mut out, "Addendum: Late Answers", &brief.addenda);
    out.finish()
}

/// The person's own text, followed by what was learned.
pub(super) fn description(text: &str, brief: &Brief) -> String {
    let mut out = Markdown::default();
    if !text.is_empty() {
        out.document(text);
    }
    warnings(&mut out, brief);
    requirements(&mut out, brief);
    exchanges(&mut out, "Clarifications", brief);
    remarks(&mut out, "Notes", &brief.notes);
    constraints(&mut out, brief);
    section(&mut out, "Acceptance Criteria", facts(&brief.acceptance_criteria, line));
    unsettled(&mut out, brief);
    remarks(&mut out, "Addendum: Late Answers", &brief.addenda);
    out.finish().trim_end().to_owned()
}

fn constraints(out: &mut Markdown, brief: &Brief) {
    section(out, "Constraints", facts(&brief.constraints, line));
    section(out, "Files Not to Touch", facts(&brief.files_not_to_touch, code));
}

/// A figure says more within a statement than on its own, so it is not listed again.
fn unsaid_limits(brief: &Brief) -> impl Iterator<Item = &Fact> {
    /// Enough for any brief that a person would read, and it bounds the search.
    const SEARCHED: usize = 100;
    let lists =
        [&brief.observations, &brief.decisions, &brief.acceptance_criteria, &brief.constraints];
    let statements = move || lists.into_iter().flatten().take(SEARCHED);
    let is_said = move |limit: &Fact| statements().any(|it| has_words(&it.text, &limit.text));
    let limits = brief.limits.iter().enumerate();
    limits.filter(move |(at, limit)| *at >= SEARCHED || !is_said(limit)).map(|(_, limit)| limit)
}

/// "15 MB" doesn't have "5 MB".
fn has_words(text: &str, words: &str) -> bool {
    let starts_word = |(at, _)| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '.');
    text.match_indices(words).any(starts_word)
}

fn verification(out: &mut Markdown, brief: &Brief, rule_files: &[String]) {
    let run = brief.verify_commands.iter().map(|command| format!("Run {}.", code(command)));
    let follow = rule_files.iter().map(|file| format!("Keep to the rules in {}.", code(file)));
    let steps: Vec<_> = run.chain(follow).collect();
    if !steps.is_empty() {
        out.heading(2, "How to Verify");
        out.raw("From the project's files:");
        out.list(steps.into_iter());
    }
}

fn unsettled(out: &mut Markdown, brief: &Brief) {
    let is_criterion = |it: &Fact| brief.acceptance_criteria.last() == Some(it);
    let assumptions = brief.assumptions.iter().filter(|it| !is_criterion(it));
    section(out, "Assumptions", facts(assumptions, line));
    section(out, "Open Points", brief.open_points.iter().map(|point| line(point)).collect());
}

fn requirements(out: &mut Markdown, brief: &Brief) {
    if let Some(requirements) = &brief.requirements {
        out.heading(2, "Requirements");
        out.raw(
            "As a model wrote them (assumed, wherever they go beyond the request and the answers):",
        );
        out.quote(requirements);
    }
}

fn warnings(out: &mut Markdown, brief: &Brief) {
    for warning in &brief.warnings {
        out.raw(&format!("**Warning:** {}", inline(warning)));
    }
}

/// The questions that anybody replied to.
fn exchanges(out: &mut Markdown, heading: &str, brief: &Brief) {
    let has_reply = |it: &&Exchange| !(it.answers.is_empty() && it.other_replies.is_empty());
    let mut replied = brief.exchanges.iter().filter(has_reply).peekable();
    if replied.peek().is_some() {
        out.heading(2, heading);
    }
    replied.for_each(|it| exchange(out, it));
}

fn exchange(out: &mut Markdown, exchange: &Exchange) {
    out.heading(3, &exchange.question);
    for answer in &exchange.answers {
        out.raw(&format!("Answer ({}):", source(answer)));
        out.quote(&answer.text);
    }
    if exchange.settled_elsewhere {
        out.raw("Covered by another answer or a note.");
    }
    for reply in &exchange.other_replies {
        let label = if exchange.answers.is_empty() {
            "Reply that leaves it open"
        } else {
            "Also said, not counted"
        };
        out.raw(&format!("{label} ({}):", source(reply)));
        out.quote(&reply.text);
    }
}

fn remarks(out: &mut Markdown, heading: &str, remarks: &[Remark]) {
    if !remarks.is_empty() {
        out.heading(2, heading);
    }
    for remark in remarks {
        if let Some(question) = &remark.question {
            out.heading(3, question);
        }
        if let Some(actor) = &remark.actor {
            out.raw(&format!("From {}:", inline(actor)));
        }
        out.quote(&remark.text);
    }
}

fn section(out: &mut Markdown, heading: &str, items: Vec<String>) {
    if !items.is_empty() {
        out.heading(2, heading);
        out.list(items.into_iter());
    }
}

fn facts<'a>(facts: impl IntoIterator<Item = &'a Fact>, style: fn(&str) -> String) -> Vec<String> {
    facts.into_iter().map(|fact| format!("{} ({})", style(&fact.text), source(fact))).collect()
}

fn source(fact: &Fact) -> String {
    match &fact.actor {
        Some(actor) => format!("{} by {}", fact.basis, inline(actor)),
        None => fact.basis.to_string(),
    }
}
