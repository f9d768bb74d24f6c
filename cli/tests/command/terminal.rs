//! Other people's text can't drive the terminal, whichever way it comes in.

use serde_json::json;

use crate::*;

const HOSTILE: &str = "seen \x1b]0;title\x07 \x1b[2J \u{9b}2J \u{202e} \u{2066} \x08 \r end";

/// Runs with colours on, as on a terminal: in a pipe, escapes would be stripped with the colours.
#[track_caller]
fn assert_harmless(home: &Home, args: &[&str], input: &str) {
    let mut child =
        home.command(args).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let Run { out, err, .. } = Run::of(child);
    let shown = out + &err;
    assert!(shown.contains("seen"), "{args:?} shows none of the text: {shown}");
    let is_colour = |rest: &str| {
        let rest = rest.strip_prefix('[');
        rest.is_some_and(|rest| rest.trim_start_matches(char::is_numeric).starts_with('m'))
    };
    assert!(shown.split('\x1b').skip(1).all(is_colour), "{args:?}: {shown:?}");
    let others = ['\x07', '\x08', '\r', '\u{9b}', '\u{202e}', '\u{2066}'];
    assert!(!shown.contains(others), "{args:?}: {shown:?}");
}

#[test]
fn a_request_an_answer_or_an_argument() {
    let home = Home::new();
    let request = format!("{VAGUE} {HOSTILE}");
    let answers = format!("{}\nskip\n", HOSTILE.replace('\r', ""));
    for args in [
        &["check", "--threshold", "0.0001", &request][..],
        &["check", "--file", HOSTILE],
        &["prompt", "intake", HOSTILE],
        &["prompt", "intake", "--json", HOSTILE],
        &["ask", VAGUE],
        &["ask", VAGUE, "--title", HOSTILE],
        &["ask", "--json", &request],
        &["list", "--finished"],
        &["list", "--finished", "--json"],
        &["resume", HOSTILE],
        &["check", "--threshold", &HOSTILE[..9]],
        &[HOSTILE],
    ] {
        assert_harmless(&home, args, &answers);
    }
}

#[test]
fn a_config_or_a_form() {
    let home = Home::new();
    let question = json!({
        "id": "q", "text": HOSTILE, "why": HOSTILE, "assumption": HOSTILE, "gap": "target",
        "type": "radio", "options": [{"label": HOSTILE, "description": HOSTILE}, {"label": "b"}],
    });
    let slot =
        json!({"name": HOSTILE, "ask": HOSTILE, "type": "choice", "options": [HOSTILE, "b"]});
    for (name, content) in [
        ("config.yaml", json!({"replace_questions": true, "questions": [question]})),
        ("form.yaml", json!({"name": HOSTILE, "slots": [slot]})),
        ("wrong.yaml", json!({HOSTILE: 1})),
    ] {
        home.write(name, clarigate::to_yaml(&content).unwrap());
    }
    for (args, input) in [
        (&["check", VAGUE, "--config", "config.yaml"][..], ""),
        (&["ask", VAGUE, "--config", "config.yaml"], "1\n"),
        (&["hook", "--config", "config.yaml"], r#"{"prompt": "make it faster"}"#),
        (&["check", VAGUE, "--config", "wrong.yaml"], ""),
        (&["form", "form.yaml"], "b\nyes\n"),
        (&["form", "form.yaml", "--jsonl"], r#"{"text": ""}"#),
    ] {
        assert_harmless(&home, args, input);
    }
}

#[test]
fn a_saved_id() {
    let home = Home::new();
    let file = format!("state/waiting/{}.json", home.start(""));
    let mut state: Value = serde_json::from_str(&home.read(&file)).unwrap();
    state["id"] = HOSTILE.into();
    home.write(&file, state.to_string());
    assert_harmless(&home, &["list"], "");
}

#[cfg(unix)]
#[test]
fn a_models_reply() {
    let home = Home::new();
    let asked = [json!({"question": HOSTILE, "priority": "blocking", "context": HOSTILE})];
    let intake = json!({"request_id": "r", "detected_scope": "bug_fix", "initial_questions": asked, HOSTILE: 1});
    home.write("intake.json", intake.to_string());
    home.write("once.yaml", "model_attempts: 1");
    home.write("fail.sh", "cat whys.txt >&2; exit 1");
    home.write("whys.txt", format!("Title: {HOSTILE}\nWhy 1: Why is it slow? Because {HOSTILE}"));
    for args in [
        &["parse", "intake", "intake.json"][..],
        &["parse", "intake", "intake.json", "--json"],
        &["parse", "whys", "whys.txt"],
        &["ask", VAGUE, "--model-command", "cat intake.json"],
        &["whys", CLEAR, "--model-command", "cat whys.txt"],
        &["whys", CLEAR, "--config", "once.yaml", "--model-command", "sh fail.sh"],
    ] {
        assert_harmless(&home, args, "skip\n");
    }
}
