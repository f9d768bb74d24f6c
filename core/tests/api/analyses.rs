//! Properties of the 5 Whys and agent outcome readers that no single case shows.

use clarigate::{AgentOutcome, Classification, ProblemCode, Why, Whys, parse_outcome, parse_whys};
use proptest::prelude::*;

fn outcome(reply: &str) -> AgentOutcome {
    parse_outcome(&reply.into()).unwrap().value().unwrap().clone()
}

#[test]
fn a_question_keeps_its_id_wherever_and_however_it_is_written() {
    let listed = outcome("QUESTIONS_FOR_USER\n1. In C++?\n2. In C#?");
    let json = outcome(r#"{"type": "QUESTIONS_FOR_USER", "questions": ["In  c#?"]}"#);
    assert_eq!(listed.questions[1].id, json.questions[0].id);
    assert_ne!(listed.questions[0].id, listed.questions[1].id);
}

#[test]
fn validation_finds_what_an_edit_broke() {
    let mut asked = outcome("QUESTIONS_FOR_USER\n1. Which port?");
    assert_eq!(asked.validate().errors, []);
    asked.questions.push(asked.questions[0].clone());
    assert_eq!(asked.validate().errors[0].code, ProblemCode::Duplicate);

    let reply = "5 Whys:\n1. Uploads fail.\n2. The disk is full.";
    let mut whys = parse_whys(&reply.into()).unwrap().value().unwrap().clone();
    whys.whys.push(whys.whys[0].clone());
    whys.clarity = Some(6);
    assert_eq!(whys.validate().warnings[0].message, "2 of 5 whys");
    assert_eq!(whys.validate().errors[0].path, "clarity");
}

fn analysis() -> impl Strategy<Value = Whys> {
    let text = || "[A-Z][a-z]{8}( [a-z0-9#:'\"é,/-]{1,6}){0,5} ends\\.";
    (text(), text(), prop::collection::vec(text(), 1..7)).prop_map(|(title, need, answers)| {
        let mut whys = Whys::default();
        (whys.title, whys.root_need) = (Some(title), Some(need));
        (whys.classification, whys.clarity) = (Some(Classification::Feature), Some(3));
        for (step, answer) in answers.into_iter().enumerate() {
            let mut why = Why::default();
            (why.question, why.answer) = (Some(format!("Why is step {step} slow?")), Some(answer));
            whys.whys.push(why);
        }
        whys
    })
}

/// Bits of both formats and of Markdown, to be thrown together.
const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    "1. ",
    "2) ",
    "- ",
    "**",
    "_",
    "# ",
    "```",
    "|",
    ":",
    "?",
    "é",
    "—",
    "→",
    "(",
    ")",
    "\"",
    "{",
    "}",
    "[",
    "]",
    "<",
    "Why ",
    "Why 1",
    "5 Whys:",
    "Title:",
    "Root Need",
    "Description:",
    "Classification: bug",
    "Clarity: 4",
    "Reason:",
    "words",
    "questions:",
    "whys:",
    "SKIP_CLARIFICATION",
    "\nQUESTIONS_FOR_USER\n",
];

proptest! {
    #[test]
    fn an_emitted_analysis_reads_back_the_same(whys in analysis()) {
        let json = [serde_json::to_string(&whys), serde_json::to_string_pretty(&whys)];
        let yaml = [serde_yaml::to_string(&whys).unwrap(), clarigate::to_yaml(&whys).unwrap()];
        for text in json.map(Result::unwrap).into_iter().chain(yaml) {
            let parsed = parse_whys(&text[..].into()).unwrap();
            prop_assert_eq!(parsed.value(), Some(&whys), "{}", text);
        }
    }

    #[test]
    fn whatever_is_read_is_valid(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40)) {
        let reply = pieces.concat()[..].into();
        if let Some(whys) = parse_whys(&reply).unwrap().value() {
            prop_assert_eq!(whys.validate().errors, []);
        }
        if let Some(outcome) = parse_outcome(&reply).unwrap().value() {
            prop_assert_eq!(outcome.validate().errors, []);
        }
    }
}
