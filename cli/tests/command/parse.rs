//! `parse` and `prompt`.

use serde_json::json;

use super::*;

const RECORD: &str = "request_id: R1\ndetected_scope: bug_fix\nkeywords: [no, 3.10]\n";
const MISSPELT: &str = "request_id: R1\ndetected_scope: Bug Fix\n";

#[test]
fn a_file_becomes_yaml_and_its_repairs_are_told() {
    let home = Home::new();
    home.write("reply.txt", MISSPELT);
    let run = home.run(&["parse", "intake", "reply.txt"], "");
    assert_eq!(run.code, 0, "{}", run.err);
    assert!(run.out.contains("\ndetected_scope: bug_fix\n"), "{}", run.out);
    assert!(run.err.starts_with("repaired: detected_scope"), "{}", run.err);

    let quiet = home.run(&["parse", "intake", "reply.txt", "--yaml"], "");
    assert_eq!((quiet.out, quiet.err.as_str()), (run.out, ""));
}

#[test]
fn strict_refuses_with_nothing_on_standard_output() {
    let run = Home::new().run(&["parse", "intake", "--strict"], MISSPELT);
    assert_eq!((run.code, run.out.as_str()), (4, ""));
    assert!(run.err.starts_with("error: detected_scope"), "{}", run.err);
}

#[test]
fn json_has_the_value_or_the_retry_prompt() {
    let args = ["parse", "intake", "--json", "--request", "fix it", "--request-id", "R2"];
    let value = &Home::new().run(&args, RECORD).json()["value"];
    assert_eq!((&value["request_id"], &value["keywords"]), (&json!("R2"), &json!(["no", "3.10"])));

    let run = Home::new().run(&args, "Sorry.");
    assert_eq!(run.code, 4);
    assert!(run.json()["retry_prompt"].as_str().unwrap().contains("<request>\nfix it\n"));
}

#[test]
fn a_block_keeps_the_last_line_ending() {
    let run =
        Home::new().run(&["parse", "clarify", "--json"], "clarified_requirements: |\r\n  Add.\r\n");
    let direct = clarigate::parse_clarified(&"clarified_requirements: |\n  Add.\n".into());
    assert_eq!(run.json()["value"], json!(direct.unwrap().value()));
}

#[test]
fn each_line_gives_one_result() {
    let lines = [
        json!({"reply": RECORD, "model": "any", "request": null}),
        json!({"reply": RECORD, "stop": "length"}),
        json!({"text": RECORD, "stop": "end_turn"}),
        json!({"reply": null, "stop": "refusal"}),
    ];
    let run =
        Home::new().run(&["parse", "intake", "--jsonl"], lines.map(|l| format!("{l}\n")).concat());
    let out: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((run.code, out.len()), (0, 4));
    assert_eq!(out[0]["value"]["detected_scope"], "bug_fix");
    assert_eq!(out[1]["problems"][0]["code"], "truncated");
    assert_eq!(out[2]["error"]["message"], "`reply` is missing or null");
    assert_eq!(out[3]["problems"][0]["code"], "refused");
}

#[test]
fn a_prompt_takes_its_parts_from_files_and_flags() {
    let home = Home::new();
    home.write("intake.yaml", RECORD);
    home.write("about.md", "A shop.\n");
    let files = ["prompt", "clarify", "--intake", "intake.yaml", "--context", "about.md"];
    let run = home.run(&[&files[..], &["--answer", "What?", "The cart"]].concat(), "fix it\n");
    for part in ["<request>\nfix it\n</", "\nA shop.\n", "scope: bug_fix", "Q: What?\nA: The cart"]
    {
        assert!(run.out.contains(part), "{part} is not in {}{}", run.out, run.err);
    }
}

#[test]
fn a_config_replaces_a_prompt() {
    let home = Home::new();
    home.write("team.yaml", "prompts:\n  whys: 'Dig: {{request}}'\n");
    let prompt = home.run(&["prompt", "whys", "a", "--json", "--config", "team.yaml"], "").json();
    assert_eq!(prompt["text"], "Dig: <request>\na\n</request>");
    assert_eq!(prompt["schema"], home.run(&["prompt", "whys", "--schema"], "").json());
}

#[test]
fn a_record_is_read_and_asked_for_by_a_schema_of_ones_own() {
    let home = Home::new();
    home.write("build.yaml", "required: [python]\nproperties:\n  python: {type: string}\n");
    let args = ["parse", "record", "--schema", "build.yaml", "--jsonl"];
    let read = |line: &str| home.run(&args, line).json();
    assert_eq!(read(r#"{"reply": "Sure!\npython: 3.10"}"#)["value"], json!({"python": "3.10"}));
    let cut = read(r#"{"reply": "python: 3.1", "stop": "length"}"#);
    assert!(cut["retry_prompt"].as_str().unwrap().contains("- \"python\": text."), "{cut}");

    let prompt = home.run(&["prompt", "record", "--schema-file", "build.yaml", "on 3.10"], "");
    assert!(prompt.out.contains("- \"python\": text.") && prompt.out.contains("on 3.10"));
}

#[test]
fn a_schema_that_is_missing_misplaced_or_unsupported_is_named() {
    let home = Home::new();
    home.write("odd.json", r#"{"type": "object", "if": {}}"#);
    for (args, cause) in [
        (&["parse", "record"][..], "--schema"),
        (&["parse", "intake", "--schema", "odd.json"], "not for `intake`"),
        (&["parse", "record", "--schema", "odd.json"], "odd.json: the schema at #: `if`"),
    ] {
        let run = home.run(args, "a: 1");
        assert!(run.code != 0 && run.err.contains(cause), "{}", run.err);
    }
}
