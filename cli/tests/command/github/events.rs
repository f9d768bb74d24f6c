//! Which issues get questions and labels.

use super::*;

#[test]
fn a_vague_issue_gets_questions_and_then_its_brief() {
    let workflow = Workflow { args: vec!["github"], ..Workflow::vague() };
    assert_eq!(workflow.on_issue("opened"), "asking");
    assert_has(&workflow.comment(), "**1. What is slow?");
    assert_eq!(
        (workflow.labels(), workflow.output("brief")),
        (vec!["needs-info".into()], "".into())
    );

    assert_eq!(workflow.on_answer("GET /api/orders must answer in under 200ms"), "ready");
    assert_has(&workflow.comment(), "under 200ms");
    assert_has(&workflow.output("brief"), "GET /api/orders");
    assert_eq!(
        (workflow.labels(), workflow.output("changed")),
        (vec!["ready".into()], "true".into())
    );
}

#[test]
fn a_clear_issue_gets_the_ready_label_only_if_that_is_set() {
    let workflow = Workflow::new(CLEAR, None);
    assert_eq!(workflow.on_issue("opened"), "passed");
    assert_has(&workflow.output("brief"), "src/api/users.ts");
    assert_eq!(workflow.writes(), 0);

    let workflow = workflow.with(&["--label-passed"]);
    assert_eq!(workflow.on_issue("opened"), "passed");
    assert_eq!((workflow.labels(), workflow.writes()), (vec!["ready".into()], 1));
}

#[test]
fn a_report_with_neither_steps_nor_an_expected_result_gets_questions() {
    let (title, body) = ("CSV import is broken", "The CSV import fails with an error since 2.4.");
    let workflow = Workflow { args: vec!["github"], ..Workflow::new(title, Some(body)) };
    let check = workflow.home.run(&["check", "--json", "--title", title, body], "").json();
    assert_eq!(check["verdict"], "unsure");
    assert_eq!(workflow.on_issue("opened"), "asking");

    let rest =
        "Steps to reproduce:\n1. Open Import\n2. Upload a file\n\nExpected: the rows appear.";
    assert_eq!(
        Workflow::new(title, Some(&format!("{body}\n\n{rest}"))).on_issue("opened"),
        "passed"
    );
}

#[test]
fn pull_requests_bots_and_closed_issues_cost_no_call() {
    for (key, value) in [
        ("pull_request", json!({"url": "/pulls/7"})),
        ("user", user("updater[bot]")),
        ("state", json!("closed")),
        ("locked", json!(true)),
    ] {
        let workflow = Workflow::vague();
        workflow.github.site().issue[key] = value;
        assert_eq!(workflow.on_issue("edited"), "ignored");
        assert_eq!(workflow.on_answer("any news?"), "ignored");
        assert_eq!(workflow.github.site().calls, [""; 0]);
    }
    let workflow = Workflow::vague();
    assert_eq!(workflow.on_issue("labeled"), "ignored");
    assert_eq!(workflow.finish(workflow.step("push", json!({}))), "ignored");
}

#[test]
fn a_comment_makes_up_for_a_dropped_run_unless_a_maintainer_is_there() {
    let workflow = Workflow::vague();
    assert_eq!(workflow.on_comment("stale[bot]", "NONE", "Is this still open?"), "ignored");
    assert_eq!(workflow.on_answer("any news?"), "asking");
    assert_eq!(Workflow::vague().on_comment("owner", "OWNER", "I'll take this"), "ignored");
}

#[test]
fn an_edit_that_mends_the_issue_ends_the_questions() {
    for has_chatter in [false, true] {
        let workflow = Workflow::asking();
        if has_chatter {
            workflow.on_answer("hang on, let me check");
        }
        let old_event = workflow.issue_step("edited");
        workflow.github.site().issue["title"] = CLEAR.into();
        assert_eq!(workflow.finish(old_event), "ready");
        assert_has(&workflow.comment(), "fetchUser");
        assert_eq!(workflow.labels(), ["ready"]);
    }
}

#[test]
fn labels_may_have_any_name_and_are_left_alone_after_the_end() {
    let workflow = Workflow::vague().with(&["--label", "état: needs/info?", "--ready-label", "go"]);
    workflow.on_issue("opened");
    workflow.on_answer(ANSWERS);
    assert_eq!(workflow.labels(), ["go"]);

    workflow.github.site().labels = vec!["état: needs/info?".into()];
    assert_eq!(workflow.on_answer("It must also work offline."), "ready");
    assert_has(&workflow.comment(), "work offline");
    assert_eq!(workflow.labels(), ["état: needs/info?"]);
    assert_eq!(workflow.output("changed"), "false");
}

#[test]
fn a_dry_run_shows_the_comment_and_changes_nothing() {
    let workflow = Workflow::vague().with(&["--dry-run"]);
    let run = run(workflow.issue_step("opened"));
    for part in ["Post a comment", "│ **1. Which page is slow?**", "Add the label needs-info"] {
        assert_has(&run.out, part);
    }
    assert_eq!((workflow.writes(), workflow.output("changed")), (0, "false".into()));
}

#[cfg(unix)]
#[test]
fn the_actions_last_step_passes_its_inputs_on() {
    let workflow = Workflow::vague();
    let script = include_str!("../../../../action.yml").rsplit_once("run: |\n").unwrap().1;
    std::fs::create_dir_all(workflow.home.path("clarigate/bin")).unwrap();
    let program = workflow.home.path("clarigate/bin/clarigate");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_clarigate"), program).unwrap();

    let direct = workflow.issue_step("opened");
    let mut step = Command::new("bash");
    step.args(["-eo", "pipefail", "-c", script]).current_dir(workflow.home.path(""));
    step.envs(direct.get_envs().filter_map(|(name, value)| Some((name, value?))));
    step.envs([("RUNNER_TEMP", "."), ("CONFIG", "config.yaml"), ("LOGIN", WORKFLOW)]);
    step.envs([("LABEL", "-needs $MORE"), ("READY_LABEL", "go"), ("LABEL_PASSED", "true")]);
    step.envs([("MODEL_COMMAND", ""), ("DRY_RUN", "false")]).stdout(Stdio::piped());
    assert_eq!(workflow.finish(step), "asking");
    assert_has(&workflow.comment(), "Which page is slow?");
    assert_eq!(workflow.labels(), ["-needs $MORE"]);
}
