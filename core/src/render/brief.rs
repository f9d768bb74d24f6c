//! A brief as a document that stands on its own, and as a task's new description.

use super::markdown::{Markdown, code, inline, line};
use crate::{Brief, Exchange, Fact, Remark};

pub(crate) fn brief(brief: &Brief) -> String {
    let mut out = Markdown::default();
    out.heading(1, if brief.title.is_empty() { "Untitled request" } else { &brief.title });
    out.raw(&format!(
        "Kind: {}. Priority: {}.",
        brief.kind.as_str().replace('_', " "),
        brief.priority
    ));
    warnings(&mut out, brief);
    out.heading(2, "Request");
    out.quote(&brief.request);
    requirements(&mut out, brief);
    if !brief.exchanges.is_empty() {
        out.heading(2, "Questions and Answers");
        brief.exchanges.iter().for_each(|item| exchange(&mut out, item));
    }
    remarks(&mut out, "Notes", &brief.notes);

    // A reader should see that these are empty, rather than wonder whether they were left out.
    let always = Some("None.");
    section(&mut out, "Files", facts(&brief.files, code), Some("None named."));
    section(&mut out, "Endpoints", facts(&brief.endpoints, code), None);
    section(&mut out, "Limits", facts(&brief.limits, line), None);
    section(
        &mut out,
        "Acceptance Criteria",
        facts(&brief.acceptance_criteria, line),
        Some("None stated."),
    );
    section(&mut out, "Dependencies", facts(&brief.dependencies, line), Some("None named."));
    section(&mut out, "References", facts(&brief.references, line), None);
    section(&mut out, "Assumptions", facts(&brief.assumptions, line), always);
    section(
        &mut out,
        "Open Points",
        brief.open_points.iter().map(|point| line(point)).collect(),
        always,
    );
    remarks(&mut out, "Addendum: Late Answers", &brief.addenda);
    out.finish()
}

/// The person's own text, unchanged, followed by what was learned.
pub(crate) fn description(text: &str, brief: &Brief) -> String {
    let mut out = Markdown::default();
    if !text.is_empty() {
        out.document(text);
    }
    warnings(&mut out, brief);
    requirements(&mut out, brief);
    let replied = |item: &&Exchange| !(item.answers.is_empty() && item.other_replies.is_empty());
    if brief.exchanges.iter().any(|item| replied(&item)) {
        out.heading(2, "Clarifications");
        brief.exchanges.iter().filter(replied).for_each(|item| exchange(&mut out, item));
    }
    remarks(&mut out, "Notes", &brief.notes);
    section(&mut out, "Acceptance Criteria", facts(&brief.acceptance_criteria, line), None);
    section(&mut out, "Assumptions", facts(&brief.assumptions, line), None);
    section(
        &mut out,
        "Open Points",
        brief.open_points.iter().map(|point| line(point)).collect(),
        None,
    );
    remarks(&mut out, "Addendum: Late Answers", &brief.addenda);
    out.finish().trim_end().to_owned()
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

fn exchange(out: &mut Markdown, exchange: &Exchange) {
    out.heading(3, &exchange.question);
    for answer in &exchange.answers {
        out.raw(&format!("Answer ({}):", source(answer)));
        out.quote(&answer.text);
    }
    if exchange.settled_elsewhere {
        out.raw("Covered by another answer or a note.");
    } else if exchange.answers.is_empty() && exchange.other_replies.is_empty() {
        out.raw("No answer.");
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

fn section(out: &mut Markdown, heading: &str, items: Vec<String>, if_empty: Option<&str>) {
    if !items.is_empty() {
        out.heading(2, heading);
        out.list(items.into_iter());
    } else if let Some(note) = if_empty {
        out.heading(2, heading);
        out.raw(note);
    }
}

fn facts(facts: &[Fact], style: fn(&str) -> String) -> Vec<String> {
    facts.iter().map(|fact| format!("{} ({})", style(&fact.text), source(fact))).collect()
}

fn source(fact: &Fact) -> String {
    match &fact.actor {
        Some(actor) => format!("{} by {}", fact.basis, inline(actor)),
        None => fact.basis.to_string(),
    }
}
