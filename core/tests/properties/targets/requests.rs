//! An input is a request's text, then optionally its title, an answer and the repository's paths.

use std::collections::HashSet;

use clarigate::*;

use super::{SEPARATOR, cases};

pub fn seeds() -> Vec<String> {
    let seed = |case: &serde_json::Value| {
        let text = case["args"]["text"].as_str()?;
        let title = case["args"]["title"].as_str().unwrap_or_default();
        Some([text, title, "1a 2. under 200ms, in `src/cart.ts`", "src/login.ts"].join(SEPARATOR))
    };
    cases::of(&["assess", "questions", "facts", "secrets"]).iter().filter_map(seed).collect()
}

pub fn check(input: &str) {
    let mut parts = input.split(SEPARATOR).map(str::to_owned);
    let mut request = Request::from(parts.next().unwrap_or_default());
    request.title = parts.next().filter(|title| !title.is_empty());
    let answer = parts.next().unwrap_or_default();
    request.paths = parts.collect();

    let assessment = assess(&request).unwrap();
    assert!((0.0..=1.0).contains(&assessment.score), "{assessment:?}");
    assert_eq!(assessment.is_vague, assessment.score >= Config::default().threshold);
    assert_eq!(assessment.is_vague, !assessment.findings.is_empty(), "{assessment:?}");
    check_spans(&request, &assessment);

    let asked = questions(&request).unwrap();
    assert_eq!(assessment.should_clarify, !asked.is_empty());
    assert!(asked.len() <= Config::default().max_questions);
    assert_eq!(asked.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), asked.len());

    let answers = asked.iter().zip([&answer, "keep the zebra"]);
    let answers = answers.map(|(question, text)| (question.id.clone(), text.into())).collect();
    let brief = refine(&request, &answers).unwrap();
    assert!(asked.len() < 2 || brief.markdown.contains("keep the zebra"), "an answer is lost");

    let step = start(Flow::Clarify, request.clone().into(), "c", 0).unwrap();
    let step = advance(&step.state, Event::message(answer), 1).unwrap();
    assert_eq!(step.status == Status::Asking, !step.questions.is_empty());

    let once = redact(&request.text).unwrap().text;
    assert_eq!(redact(&once).unwrap().text, once, "redacting again finds more");
}

/// A span lies on character boundaries, and marks the same words in every unit.
fn check_spans(request: &Request, assessment: &Assessment) {
    let in_units = |unit| assessment.clone().with_spans_in(unit, request).findings;
    let others = in_units(SpanUnit::Utf16).into_iter().zip(in_units(SpanUnit::CodePoints));
    let range = |finding: &Finding| finding.span.start..finding.span.end;
    for (finding, (utf16, points)) in assessment.findings.iter().zip(others) {
        let text = finding.field.of(request);
        let words = &text[range(finding)];
        assert_eq!(
            String::from_utf16(&Vec::from_iter(text.encode_utf16())[range(&utf16)]).unwrap(),
            words
        );
        assert_eq!(String::from_iter(&Vec::from_iter(text.chars())[range(&points)]), words);
    }
}
