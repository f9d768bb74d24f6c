//! What holds for the questions of any request.

use std::collections::HashSet;

use clarigate::{Event, Flow, Importance, Opening, Request};
use proptest::prelude::*;

const WORDS: &str = "add make fix improve update the a it this that for and in is not more faster broken \
    tests docs login sign payments cache dashboard app still option 2 src/a.ts café-s `x` , . ? \n";

fn requests() -> impl Strategy<Value = String> {
    let words: Vec<_> = WORDS.split(' ').collect();
    prop::collection::vec(prop::sample::select(words), 0..8).prop_map(|words| words.join(" "))
}

proptest! {
    #[test]
    fn a_vague_request_gets_a_well_formed_round(text in requests(), paths in prop::collection::vec("(café|login|App|[/.sé,]){0,5}", 0..6)) {
        let mut request = Request::from(text);
        request.paths = paths;
        let questions = clarigate::questions(&request)?;
        if !clarigate::assess(&request)?.should_clarify {
            prop_assert!(questions.is_empty());
            return Ok(());
        }
        prop_assert!((1..=5).contains(&questions.len()), "{questions:?}");
        prop_assert_eq!(questions[0].importance, Importance::Required);
        let ids: HashSet<_> = questions.iter().map(|question| &question.id).collect();
        prop_assert_eq!(ids.len(), questions.len());
        for question in &questions {
            prop_assert!(!question.text.contains(['{', '[', '|']), "{}", question.text);
            prop_assert!(matches!(question.options.len(), 0 | 2..=4));
        }
    }
}

#[test]
fn another_round_on_a_clear_request_asks_what_was_not_answered() -> clarigate::Result<()> {
    let first = clarigate::start(Flow::Clarify, "make it faster".into(), "a", 0)?;
    let answer = Event::message("GET /api/orders must answer in under 200ms");
    let done = clarigate::advance(&first.state, answer, 1)?;

    let mut opening = Opening::from("Speed up GET /api/orders from 900ms to under 200ms");
    opening.previous = Some(done.state);
    let next = clarigate::start(Flow::Clarify, opening, "b", 2)?;
    let ids: Vec<_> = next.questions.iter().map(|question| question.id.as_str()).collect();
    assert!(ids.contains(&"speed_tradeoffs"), "{ids:?}");
    assert!(!ids.contains(&"target") && !ids.contains(&"measure"), "{ids:?}");
    Ok(())
}
