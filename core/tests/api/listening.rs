//! Work starts only on answers, whatever else people send.

use clarigate::{Clarigate, Config, Event, Flow, OutcomeType, Status, Step};
use proptest::prelude::*;
use proptest::sample::select;

const CONFIG: &str = "
replace_questions: true
questions:
  - {id: where, text: 'Which page is slow?', gap: target, importance: required}
  - {id: goal, text: 'How fast must it be?', gap: measure, importance: required}
  - {id: how, text: 'How far may it go?', options: [{label: Small change}, {label: Rewrite}], type: radio}
";
/// Each with the required question that it answers.
const ANSWERS: &[(&str, &str)] = &[("the checkout page", "where"), ("under 300 ms", "goal")];
const HOLLOW: &[&str] =
    &["idk just better", "make it pop", "the usual stuff", "...", "just faster"];
const ASIDES: &[&str] = &[
    "hang on, let me ask Dana",
    "I am out of the office until Monday.",
    "why do you need to know that?",
    "ok thanks",
    "it's not the home page",
];

fn converse<'a>(messages: impl IntoIterator<Item = (&'a str, bool)>) -> Step {
    let gate = Clarigate::new(Config::from_yaml(CONFIG).unwrap()).unwrap();
    let mut step = gate.start(Flow::Clarify, "make it faster".into(), "c", 0).unwrap();
    for (text, is_placed) in messages {
        let mut event = Event::message(text);
        event.about = step.questions.first().filter(|_| is_placed).map(|it| it.id.clone());
        step = gate.advance(&step.state, event, 0).unwrap();
    }
    step
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn ready_needs_every_required_answer(
        messages in prop::collection::vec(select([HOLLOW, ASIDES, &ANSWERS.iter().map(|it| it.0).collect::<Vec<_>>().repeat(3)].concat()), 0..10),
    ) {
        let step = converse(messages.iter().map(|text| (*text, false)));
        if let Some(outcome) = step.outcome.as_ref().filter(|outcome| outcome.proceed) {
            prop_assert_eq!(outcome.r#type, OutcomeType::Ready);
            for (answer, id) in ANSWERS {
                prop_assert!(step.values[*id].as_str().unwrap().contains(answer), "{:?}", step.values);
            }
        }
    }

    #[test]
    fn hollow_replies_end_unresolved(messages in prop::collection::vec((select(HOLLOW), any::<bool>()), 9)) {
        let step = converse(messages);
        let ending = step.outcome.as_ref().map(|outcome| (outcome.r#type, outcome.proceed));
        prop_assert_eq!(ending, Some((OutcomeType::Unresolved, false)));
    }

    #[test]
    fn asides_change_nothing(messages in prop::collection::vec((select(ASIDES), any::<bool>()), 1..8)) {
        let step = converse(messages.clone());
        prop_assert_eq!((step.status, step.counts.rounds, step.values.len()), (Status::Asking, 1, 0));
        prop_assert_eq!(step.counts.fruitless_replies as usize, messages.len());
    }
}
