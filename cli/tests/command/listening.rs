//! What is typed goes to the core, which tells what it means.

use serde_json::json;

use crate::*;

const CONFIG: &str = "\
replace_questions: true
questions:
  - {id: page, importance: required, text: Which page is slow?, why: Each has its own cause.}
  - {id: side, importance: required, text: Which side?, type: radio, options: [{label: Front}, {label: Rear}]}
  - {id: limit, importance: required, text: How fast must it be?}
";
const FORM: &str = "\
name: release
slots: [{name: project, type: slug, group: 1}, {name: purpose, group: 2}]
";
const ASK: [&str; 5] = ["ask", VAGUE, "--json", "--config", "config.yaml"];

fn with_config(config: &str) -> Home {
    let home = Home::new();
    home.write("config.yaml", config);
    home.write("form.yaml", FORM);
    home
}

#[test]
fn a_teams_word_cancels_in_every_subcommand() {
    let home = with_config("{phrases: {cancel: [abbrechen]}, pause: auto, on_model_failure: wait}");
    let cancels = |args: &[&str], input: &str| {
        home.run(&[args, &["--config", "config.yaml"]].concat(), input).assert_fails(4, "Cancelled")
    };
    cancels(&["ask", VAGUE], "abbrechen\n");
    cancels(&["ask", CLEAR], "Abbrechen!\n");
    cancels(&["resume", &home.start("")], "abbrechen\n");
    cancels(&["answer", &home.start(""), "abbrechen"], "");
    cancels(&["whys", CLEAR, "--model-command", "no-such-program"], "abbrechen\n");
    cancels(&["form", "form.yaml"], "atlas\nabbrechen\n");
    cancels(&["form", "form.yaml"], "atlas\nback\nabbrechen\n");
}

#[test]
fn a_teams_word_skips_and_the_built_in_one_does_not() {
    let home = with_config("phrases: {skip: [weiter]}");
    assert_eq!(home.run(&ASK, "weiter\n").json()["type"], "skipped");
    assert_eq!(home.run(&ASK, "skip\n").json()["status"], "asking");
}

#[test]
fn a_hold_or_a_question_back_gets_a_short_reply_and_keeps_the_question() {
    let home = with_config(CONFIG);
    let run = home.run(&ASK, "hang on, let me ask Dana\nwhy do you need that?\nthe cart page\n");
    assert_eq!(home.waiting()[0]["values"], json!({"page": "the cart page"}));
    for once in ["can't be started", "Ctrl-C", "3 questions left", "No hurry", "can tell you"] {
        assert_eq!(run.err.matches(once).count(), 1, "{once}: {}", run.err);
    }
}

#[test]
fn back_asks_the_earlier_questions_again() {
    let home = with_config(CONFIG);
    let run = home.run(&ASK, "back\nthe cart page\n2\nback\nBack\nhang on\nthe search page\n");
    assert_eq!(home.waiting()[0]["values"], json!({"page": "the search page", "side": "Rear"}));
    assert_has(&run.err, "asked nothing before this");
    assert_has(&run.err, "Changed: Which page is slow? \"the search page\"");
    assert_eq!(run.json()["questions"][0]["id"], "limit");
}

#[test]
fn an_option_called_back_is_picked() {
    let home = with_config(&CONFIG.replace("Rear", "Back"));
    home.run(&ASK, "the cart page\nback\n");
    assert_eq!(home.waiting()[0]["values"]["side"], "Back");
}

#[test]
fn back_changes_a_forms_earlier_slot() {
    let input = "atlas\nback\nborealis\ntriage tickets\nyes\n";
    let run = with_config("").run(&["form", "form.yaml"], input);
    assert_eq!(run.json(), json!({"project": "borealis", "purpose": "triage tickets"}));
}

#[cfg(unix)]
#[test]
fn a_model_reads_words_that_the_rules_cannot_place() {
    let home = Home::new();
    let intake = json!({"request_id": "r", "detected_scope": "bug_fix", "initial_questions": [{"question": "Which page?", "priority": "blocking"}]});
    home.write("reply.json", intake.to_string());
    let model = ["--model-command", "cat reply.json"];
    let id = home.run(&[&ASK[..3], &model].concat(), "").json()["id"].take();
    home.write("reply.json", r#"{"act": "hold", "answers": []}"#);
    let answer = ["answer", id.as_str().unwrap(), "yes"];
    home.run(&[&answer[..], &model].concat(), "").assert_fails(3, "No hurry");
}

/// Runs `ask` at a terminal, types the keys at each prompt in turn, and gives the exit code.
#[cfg(target_os = "linux")]
fn ask_at_a_terminal(home: &Home, keys_by_prompt: &[(&str, &str)]) -> Option<i32> {
    use std::io::{BufRead, BufReader};

    let command = format!(
        "stty cols 100 rows 40; timeout --foreground 120 \"$BIN\" ask '{VAGUE}' --config config.yaml"
    );
    // `script`, from util-linux, gives the command a terminal.
    let mut child = Command::new("script")
        .args(["-qec", &command, "/dev/null"])
        .current_dir(home.path(""))
        .envs([("BIN", env!("CARGO_BIN_EXE_clarigate")), ("TERM", "xterm"), ("SHELL", "/bin/sh")])
        .env("CLARIGATE_STATE_DIR", home.path("state"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
    for (prompt, keys) in keys_by_prompt {
        assert!(screen.any(|line| line.unwrap().contains(prompt)), "no {prompt}");
        child.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }
    screen.for_each(drop);
    child.wait().unwrap().code()
}

#[cfg(target_os = "linux")]
#[test]
fn a_pasted_error_is_one_answer() {
    let error = "TypeError: cart is undefined\n\tat total (cart.js:12)\n\tat main (app.js:3)";
    let sent = error.replace('\n', "\r");
    for paste in [format!("\x1b[200~{sent}\x1b[201~\r"), format!("{sent}\r"), error.to_owned()] {
        let home = with_config(CONFIG);
        let keys = [("Answer:", paste.as_str()), ("Pick one:", "\x03")];
        assert_eq!(ask_at_a_terminal(&home, &keys), Some(130));
        assert_eq!(home.waiting()[0]["values"], json!({"page": error}), "{paste:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn words_typed_at_a_menu_are_a_reply_and_pick_nothing() {
    let home = with_config(CONFIG);
    let keys = [
        ("Answer:", "the cart\r"),
        ("Pick one:", "hang on\r"),
        ("No hurry", ""),
        ("Answer:", "\x03"),
    ];
    assert_eq!(ask_at_a_terminal(&home, &keys), Some(130));
    assert_eq!(home.waiting()[0]["values"], json!({"page": "the cart"}));
}
