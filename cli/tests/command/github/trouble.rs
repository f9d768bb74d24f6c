//! Runs that are repeated or concurrent, long threads, other tokens, and refusals.

use super::*;

#[test]
fn a_repeated_run_writes_nothing() {
    let workflow = Workflow::asking();
    for answer in ["1. the orders page", "2a"] {
        let status = workflow.on_answer(answer);
        let writes = workflow.writes();
        assert_eq!(workflow.on_issue("opened"), status);
        assert_eq!((workflow.writes(), workflow.output("changed")), (writes, "false".into()));
    }
}

#[test]
fn of_two_comments_posted_at_once_the_first_stays() {
    let other_runs = Workflow::asking().own_comments().remove(0);
    let workflow = Workflow::vague();
    workflow.github.site().before_write =
        Some(Box::new(move |site| drop(site.add_comment(WORKFLOW, "NONE", &other_runs))));
    assert_eq!(workflow.on_issue("opened"), "asking");
    assert_eq!(workflow.own_comments().len(), 1);
}

#[test]
fn an_answer_that_comes_during_a_run_is_read() {
    let workflow = Workflow::asking();
    workflow.github.site().before_write =
        Some(Box::new(|site| drop(site.add_comment("author", "NONE", "2a"))));
    assert_eq!(workflow.on_answer("1. the orders page"), "ready");
    assert_eq!(
        (workflow.labels(), workflow.output("changed")),
        (vec!["ready".into()], "true".into())
    );
}

#[test]
fn a_run_that_failed_halfway_is_finished_by_the_next() {
    for method in ["POST", "DELETE", "PATCH"] {
        let workflow = Workflow::asking();
        workflow.github.site().add_comment("author", "NONE", ANSWERS);
        workflow.github.site().refusals.push_back((method, 403, String::new()));
        let failed = run(workflow.issue_step("edited"));
        assert_eq!(failed.code, 1);
        assert_has(&failed.err, "issues: write");
        assert_eq!(workflow.on_issue("edited"), "ready");
        assert_eq!(workflow.labels(), ["ready"]);
        assert_eq!(workflow.output("changed"), "true");
    }
}

#[test]
fn a_damaged_memo_loses_no_answer() {
    let workflow = Workflow::asking();
    workflow.github.site().comments[0]["body"] = "<!-- clarigate {\"questions\": 3".into();
    assert_eq!(workflow.on_answer(ANSWERS), "ready");
    assert_has(&workflow.comment(), "/api/orders");
}

#[test]
fn every_page_of_a_long_thread_is_read() {
    let workflow = Workflow::vague();
    let chat =
        || (0..130).for_each(|_| drop(workflow.github.site().add_comment("fan", "NONE", "+1")));
    chat();
    workflow.on_issue("edited");
    chat();
    assert_eq!(workflow.on_answer(ANSWERS), "ready");
    assert_eq!(workflow.own_comments().len(), 1);
}

#[test]
fn a_rate_limit_is_waited_out_unless_it_is_long() {
    let workflow = Workflow::vague();
    workflow.github.site().refusals.push_back(("POST", 429, "retry-after: 0\r\n".into()));
    assert_eq!(workflow.on_issue("opened"), "asking");

    let spent = "x-ratelimit-remaining: 0\r\nx-ratelimit-reset: 99999999999\r\n";
    workflow.github.site().refusals.push_back(("GET", 403, spent.into()));
    workflow.github.site().calls.clear();
    run(workflow.issue_step("edited")).assert_fails(1, "try again in");
    assert_eq!(workflow.github.site().calls.len(), 1);
}

#[test]
fn a_persons_token_finds_its_own_comment_and_that_person_can_answer() {
    let workflow = Workflow::vague();
    workflow.github.site().login = "owner".into();
    workflow.on_issue("opened");
    assert_eq!(workflow.on_comment("owner", "OWNER", ANSWERS), "ready");
    assert_eq!(workflow.github.site().comments.len(), 2);
}

#[test]
fn an_apps_token_needs_its_login() {
    let workflow = Workflow::vague();
    workflow.github.site().login = "triage[bot]".into();
    run(workflow.issue_step("opened")).assert_fails(1, "the token writes as triage[bot]");
    assert_eq!(workflow.own_comments(), [""; 0]);

    let workflow = workflow.with(&["--login", "triage[bot]"]);
    workflow.on_issue("opened");
    assert_eq!(workflow.on_answer(ANSWERS), "ready");
}

#[test]
fn a_wrong_setting_is_named() {
    let workflow = Workflow::vague();
    for (value, cause) in [("", "GITHUB_TOKEN is not set"), ("old", "401 Unauthorized: Bad cred")] {
        let mut step = workflow.issue_step("opened");
        step.env("GITHUB_TOKEN", value);
        run(step).assert_fails(1, cause);
    }
    let step = workflow.issue_step("opened");
    workflow.home.write("event.json", "{}");
    run(step).assert_fails(1, "event.json: missing field");
}
