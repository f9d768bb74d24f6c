use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::*;

#[test]
fn findings_are_underlined() {
    let run = Home::new().run(&["check", "make", "it", "faster"], "");
    assert_eq!(run.code, 0);
    assert!(run.out.starts_with("Vague"));
    assert_has(&run.out, "  │ make it faster\n  │         ^^^^^^\n");
}

#[test]
fn spans_count_code_points() {
    let report = Home::new().run(&["check", "--json", "🙂 make it faster"], "").json();
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().any(|it| it["span"] == json!({"start": 10, "end": 16})), "{report}");
}

#[test]
fn arguments_files_and_standard_input_agree() {
    let home = Home::new();
    let expected = home.run(&["check", "--json", "Hello.\nmake it faster"], "").json();
    home.write("request.txt", utf16("Hello.\r\nmake it faster\r\n"));
    assert_eq!(home.run(&["check", "--json", "--file", "request.txt"], "").json(), expected);
    assert_eq!(home.run(&["check", "--json"], "\u{FEFF}Hello.\nmake it faster\n").json(), expected);
}

#[test]
fn empty_text_is_vague_and_bad_input_is_named() {
    let home = Home::new();
    assert_eq!(home.run(&["check", "--json"], "").json()["is_vague"], true);
    home.run(&["check"], b"caf\xE9").assert_fails(1, "line 1: invalid UTF-8");
    home.run(&["check", "--file", "absent.txt"], "").assert_fails(1, "absent.txt");
}

#[test]
fn flags_and_config_reach_the_gate() {
    let home = Home::new();
    let check = |flags: &[&str]| home.run(&[&["check", "--json"], flags].concat(), "");
    let stops = |flags: &[&str]| check(flags).json()["should_clarify"] == true;
    assert!(!stops(&[VAGUE, "--source", "agent"]));
    assert!(stops(&[VAGUE, "--source", "agent", "--force"]));
    assert!(!stops(&["--title", CLEAR]));

    home.write("team.yaml", utf16("threshold: 1\r\nmax_questions: 2\r\n"));
    assert!(!stops(&[VAGUE, "--config", "team.yaml"]));
    let report = check(&[VAGUE, "--config", "team.yaml", "--threshold", "0.3"]).json();
    assert_eq!(report["questions"].as_array().unwrap().len(), 2);

    home.write("team.yaml", "treshold: 1");
    check(&[VAGUE, "--config", "team.yaml"]).assert_fails(1, "team.yaml: treshold");
    check(&[VAGUE, "--threshold", "30"]).assert_fails(1, "threshold: must be");
}

#[test]
fn a_bad_line_gives_an_error_and_the_run_goes_on() {
    let bad: [(&[u8], &str); 7] = [
        (b"{\"text\": ", "invalid JSON"),
        (b"{\"text\": \"a\"} {}", "trailing"),
        (b"[\"fix it\"]", "turns a list into lines"),
        (b"{\"request\": \"fix it\"}", "`text` is missing or null"),
        (b"{\"text\": 7}", "text: invalid type"),
        (b"{\"text\": \"\\ud83d\"}", "lone surrogate"),
        (b"{\"text\": \"caf\xE9\"}", "invalid UTF-8"),
    ];
    let mut input = bad.map(|(line, _)| line).join(&b"\r\n \r\n"[..]);
    input.extend(format!("\n{}", json!({"text": VAGUE, "title": null, "id": 7})).bytes());

    let run = Home::new().run(&["check", "--jsonl"], input);
    let lines: Vec<Value> = run.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((run.code, lines.len()), (0, bad.len() + 1));
    for (n, (_, cause)) in bad.iter().enumerate() {
        assert_has(lines[n]["error"]["message"].as_str().unwrap(), cause);
        assert_eq!(lines[n]["line"], 2 * n + 1);
    }
    for field in
        ["score", "is_vague", "should_clarify", "kind", "gaps", "reasons", "findings", "questions"]
    {
        assert!(!lines[bad.len()][field].is_null(), "{field}");
    }
}

#[test]
fn jsonl_streams_and_ends_quietly_when_the_pipe_closes() {
    let mut child = Home::new().spawn(&["check", "--jsonl"]);
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{}", json!({"text": VAGUE})).unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_has(&line, "\"is_vague\":true");

    writeln!(input, "{}", json!({"text": VAGUE})).unwrap();
    drop(input);
    let run = Run::of(child);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
}

#[test]
fn fail_on_sets_the_exit_code() {
    let home = Home::new();
    let code = |verdict, text| home.run(&["check", "--fail-on", verdict, text], "").code;
    let foreign = "Bitte die Anmeldung für alle schneller machen";
    assert_eq!([code("vague", VAGUE), code("vague", foreign), code("vague", CLEAR)], [4, 0, 0]);
    assert_eq!(
        [code("unsure", VAGUE), code("unsure", foreign), code("unsure", "hello")],
        [4, 4, 0]
    );

    let lines = |input: &str| home.run(&["check", "--jsonl", "--fail-on", "vague"], input).code;
    let (vague, clear) = (json!({"body": VAGUE}), json!({"body": CLEAR}));
    assert_eq!(lines(&format!("{vague}\n{clear}\n")), 4);
    assert_eq!(lines(&format!("{clear}\n")), 0);
    assert_eq!(lines(&format!("{clear}\nnot JSON\n")), 1);
}

#[test]
fn a_clear_request_gets_questions_on_demand() {
    let report = Home::new().run(&["check", "--json", "--always-ask", CLEAR], "").json();
    assert_eq!(report["should_clarify"], false);
    assert_ne!(report["questions"], json!([]));
}

#[test]
fn ask_says_that_a_request_was_not_judged() {
    let run = Home::new().run(&["ask", "--source", "github", VAGUE], "");
    assert_has(&run.err, "Not judged. ");
    assert_has(&run.err, "human_sources");
    assert!(!run.err.contains("Ready to start"), "{}", run.err);
}
