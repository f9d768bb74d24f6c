//! `--model-command`, with a shell script for a model.

use super::*;

const QUESTIONS: &str = r#"{"ask": true, "questions": [{"question": "Which screen lags for @team?",
    "priority": "blocking", "options": [{"label": "Checkout"}, {"label": "Search"}]}]}"#;
const DRAFT: &str =
    r#"{"title": "Speed up the search screen", "criteria": ["Search feels instant"]}"#;

fn with_script(script: &str) -> Workflow {
    let workflow = Workflow::vague().with(&["--model-command", "sh model.sh"]);
    workflow
        .home
        .write("model.sh", format!("cat > prompt; echo \"[$GITHUB_TOKEN]\" >> calls; {script}"));
    workflow
}

#[test]
fn each_call_is_made_once_and_without_the_token() {
    let workflow = with_script("cat reply");
    workflow.home.write("reply", QUESTIONS);
    workflow.on_issue("opened");
    assert_has(&workflow.comment(), "Which screen lags");
    assert!(!workflow.own_comments()[0].contains("@team"));

    workflow.home.write("reply", DRAFT);
    assert_eq!(workflow.on_answer("1b"), "ready");
    workflow.on_issue("edited");
    assert_has(&workflow.comment(), "Speed up the search screen");
    assert_eq!(workflow.home.read("calls"), "[]\n[]\n");
}

#[test]
fn a_failing_model_leaves_the_built_in_questions() {
    let workflow = with_script("echo 'out of credit' >&2; exit 1");
    assert_has(&run(workflow.issue_step("opened")).err, "out of credit");
    assert_has(&workflow.comment(), "Which page is slow?");
    assert_eq!(workflow.on_answer(ANSWERS), "ready");
    assert!(!workflow.own_comments()[0].contains("out of credit"));
}
