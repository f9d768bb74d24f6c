//! `--model-command`, with a shell script for a model.

use std::fs;
use std::io::Read;

use super::*;

const MODEL: [&str; 2] = ["--model-command", "sh model.sh"];
const INTAKE: &str = r#"{"request_id": "x", "detected_scope": "feature_addition", "priority": "high",
    "initial_questions": [{"question": "Which callers?", "priority": "blocking"}]}"#;
const CLARIFIED: &str =
    r#"{"clarified_requirements": "Rename it for every caller.", "remaining_questions": []}"#;
const WHYS: &str = "5 Whys:\n1. The cart loads every product.\n2. The query has no limit.\n\
    3. Paging was never added.\n4. Carts used to be small.\n5. Wholesale came later.\n";
const SLOW_CART: &str = "The cart takes 9 s to open";

/// Its nth call saves the prompt as `prompt-n`, and prints the nth reply.
fn with_replies(replies: &[&str]) -> Home {
    let home = Home::new();
    home.write("model.sh", "echo >> calls; n=$(($(wc -l < calls))); cat > prompt-$n; cat reply-$n");
    (1..).zip(replies).for_each(|(n, reply)| home.write(&format!("reply-{n}"), reply));
    home
}

fn with_script(script: &str, config: &str) -> Home {
    let home = Home::new();
    home.write("model.sh", script);
    home.write("config.yaml", config);
    home
}

fn run(home: &Home, args: &[&str], input: &str) -> Run {
    home.run(&[args, &MODEL].concat(), input)
}

fn only_id(home: &Home) -> String {
    home.waiting()[0]["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_model_alone_implies_intake() {
    let home = with_replies(&[INTAKE, CLARIFIED]);
    home.write("about.md", utf16("A shop written in Go"));
    let run = run(&home, &["ask", CLEAR, "--context", "about.md"], "the mobile app too\n");
    assert_eq!(run.code, 0, "{}", run.err);
    assert_has(&run.err, "Which callers?");
    assert_has(&run.out, "Rename it for every caller.");
    assert_has(&home.read("prompt-1"), "A shop written in Go");
    assert_has(&home.read("prompt-2"), "the mobile app too");
    assert!(!run.err.contains("Working out"), "a spinner was drawn on a pipe");
}

#[test]
fn auto_asks_the_models_questions_and_takes_its_draft() {
    let questions = r#"{"ask": true, "questions": [{"question": "Which page is slow?",
        "options": [{"label": "The cart", "recommended": true}, {"label": "Search results"}]}]}"#;
    let draft = r#"{"title": "Speed up search", "criteria": ["Search answers sooner."]}"#;
    let home = with_replies(&[questions, draft]);
    let run = run(&home, &["ask", VAGUE, "--analyst", "auto"], "b\n");
    assert_eq!(run.code, 0, "{}", run.err);
    assert_has(&run.err, "Which page is slow?");
    assert_has(&home.read("prompt-2"), "A: Search results");
    assert_has(&run.out, "# Speed up search");
    assert_has(&run.out, "Search answers sooner.");
}

#[test]
fn auto_runs_no_model_for_a_clear_request() {
    let home = with_replies(&[]);
    assert_eq!(run(&home, &["ask", CLEAR, "--analyst", "auto"], "").code, 0);
    assert!(!home.path("calls").exists());
    home.run(&["ask", CLEAR, "--analyst", "auto"], "").assert_fails(1, "--model-command");
}

#[test]
fn with_no_agents_in_the_config_one_that_only_reads_explores() {
    let script = r#"echo "$CLARIGATE_AGENT" > agent
        echo '{"type": "SKIP_CLARIFICATION", "reason": "It names its file."}'"#;
    let home = with_script(script, "");
    assert_eq!(run(&home, &["ask", CLEAR, "--analyst", "agent"], "").code, 0);
    assert_has(
        &home.read("agent"),
        r#""permission_mode":"dontAsk","tools":["Read","Grep","Glob"]"#,
    );
    run(&home, &["ask", CLEAR, "--agent", "missing"], "").assert_fails(1, "planning agent");
}

#[test]
fn options_that_disagree_are_named() {
    let home = Home::new();
    home.write("config.yaml", "analyst: intake");
    home.run(&["ask", VAGUE, "--config", "config.yaml"], "").assert_fails(1, "--model-command");
    home.run(&["ask", VAGUE, "--agent", "a"], "").assert_fails(1, "`agent` analyst needs a model");
    home.run(&["ask", VAGUE, "--agent", "a", "--analyst", "intake"], "").assert_fails(1, "--agent");
    home.run(&["whys", SLOW_CART], "").assert_fails(1, "--model-command");
    home.run(&["ask", VAGUE, "--model-command", "sh 'x"], "").assert_fails(64, "quote");
    home.run(&["ask", VAGUE, "--model-command", " "], "").assert_fails(64, "no program");
    assert!(home.waiting().is_empty());
}

#[test]
fn the_command_gets_plain_words_and_a_mark() {
    let home = with_script(r#"printf '%s|' "$@" "$CLARIGATE_MODEL_CALL" > seen; cat reply"#, "");
    home.write("reply", WHYS);
    let command = "sh model.sh 'a b' $HOME * ;";
    let run = home.run(&["whys", SLOW_CART, "--json", "--model-command", command], "");
    let id = run.json()["id"].as_str().unwrap().to_owned();
    assert_eq!(home.read("seen"), format!("a b|$HOME|*|;|{id}:1|"));
}

#[test]
fn whys_prints_the_backlog_item() {
    let run = run(&with_replies(&[WHYS]), &["whys", SLOW_CART, "--type", "defect"], "");
    assert_eq!(run.code, 0, "{}", run.err);
    assert_has(&run.out, "Wholesale came later.");
    assert_has(&run.out.to_lowercase(), "defect");
}

#[test]
fn an_agent_gets_its_profile() {
    let script = r#"echo "$CLARIGATE_AGENT" > agent; cat > prompt
        echo '{"type": "SKIP_CLARIFICATION", "reason": "It names its file."}'"#;
    let agents = "agents: [{id: a, name: A}, {id: b, name: B, system_prompt: Be brief.}]";
    let home = with_script(script, agents);
    let run = run(&home, &["ask", CLEAR, "--agent", "b", "--config", "config.yaml", "--json"], "");
    assert_eq!(run.json()["agent"]["type"], "SKIP_CLARIFICATION");
    assert_has(&home.read("agent"), r#""id":"b""#);
    assert!(home.read("prompt").starts_with("Be brief.\n\n"));
}

#[test]
fn a_failure_is_reported_and_tried_again() {
    let home = with_script("echo >> calls; echo 'not logged in' >&2; exit 7", "model_attempts: 2");
    let args = ["whys", SLOW_CART, "--config", "config.yaml"];
    run(&home, &args, "").assert_fails(4, "(exit status: 7): not logged in");
    assert_eq!(home.read("calls").lines().count(), 2);
}

#[test]
fn a_failure_that_lasts_is_not_tried_again() {
    let error = r#"API Error: 401 {"error": {"type": "authentication_error"}}"#;
    let home = with_script(&format!("echo >> calls; echo '{error}'; exit 1"), "");
    run(&home, &["whys", SLOW_CART], "").assert_fails(4, "API Error: 401");
    assert_eq!(home.read("calls").lines().count(), 1);
}

#[test]
fn a_missing_program_leaves_the_built_in_analyst() {
    let run = Home::new().run(&["ask", VAGUE, "--model-command", "./nothing"], "skip\n");
    assert_eq!(run.err.matches("warning: can't run `./nothing`").count(), 1, "{}", run.err);
    assert_has(&run.out, "built-in analyst");
}

#[test]
fn an_endless_reply_is_a_failure() {
    let home = with_script("yes | head -c 3000000", "");
    run(&home, &["whys", SLOW_CART], "").assert_fails(4, "printed over");
}

/// Starts a model whose child holds a pipe open, and gives the pipe, which ends when the child does.
fn start_hanging(home: &Home) -> (Child, fs::File) {
    assert!(Command::new("mkfifo").arg(home.path("alive")).status().unwrap().success());
    let child = home.spawn(&[&["whys", SLOW_CART, "--config", "config.yaml"][..], &MODEL].concat());
    (child, fs::File::open(home.path("alive")).unwrap())
}

const HANGS: &str = "(sleep 60; echo survived) > alive & wait";

fn assert_killed(mut alive: fs::File) {
    let mut said = String::new();
    alive.read_to_string(&mut said).unwrap();
    assert_eq!(said, "");
}

#[test]
fn the_timeout_kills_the_command_and_its_children() {
    let home = with_script(HANGS, "{model_timeout_seconds: 3, model_attempts: 1}");
    let (child, alive) = start_hanging(&home);
    Run::of(child).assert_fails(4, "did not reply in time");
    assert_killed(alive);
}

#[test]
fn ctrl_c_kills_them_and_resume_calls_again() {
    let home = with_script(HANGS, "{}");
    let (child, alive) = start_hanging(&home);
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    Run::of(child).assert_fails(130, "--model-command 'sh model.sh'");
    assert_killed(alive);

    let id = only_id(&home);
    home.run(&["resume", &id], "").assert_fails(1, "--model-command");
    home.write("model.sh", format!("echo '{WHYS}'"));
    assert_has(&run(&home, &["resume", &id], "").out, "Wholesale came later.");
}

#[test]
fn answers_are_kept_until_there_is_a_model() {
    let home = with_replies(&[INTAKE, CLARIFIED]);
    assert_eq!(run(&home, &["ask", CLEAR], "").code, 3);
    let id = only_id(&home);
    home.run(&["answer", &id, "q1=the mobile app"], "").assert_fails(3, "--model-command");
    assert_eq!(run(&home, &["resume", &id], "").code, 0);
    assert_has(&home.read("prompt-2"), "the mobile app");
}

#[test]
fn a_failed_model_pauses_for_a_decision() {
    let home = with_script("exit 1", "{on_model_failure: wait, model_attempts: 1}");
    let whys = |input| run(&home, &["whys", SLOW_CART, "--config", "config.yaml"], input);
    assert_has(&whys("skip\n").out, SLOW_CART);
    whys("cancel\n").assert_fails(4, "Cancelled");
    whys("retry\nhmm\n").assert_fails(1, "Say retry, skip or cancel");

    home.write("model.sh", format!("echo '{WHYS}'"));
    let run = run(&home, &["answer", &only_id(&home), "--retry"], "");
    assert_has(&run.out, "Wholesale came later.");
}
