//! Each kind of file gives the same result, however it was saved.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::*;

fn saved_as(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let big_endian = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let marked = format!("\u{FEFF}{windows}\r\n");
    [text.into(), marked.into(), text.replace('\n', "\r").into(), utf16(&windows), big_endian]
}

#[test]
fn what_is_named_or_piped_in() {
    let home = Home::new();
    home.write("form.yaml", "name: a\nslots: [{name: place}]");
    let own =
        "replace_questions: TRUE\n\nquestions:\n  - {id: a, text: Which café?, gap: Target}\n";
    let template = "prompts:\n  whys: |\n    One café,\n    or two?\n\n    {{request}}\n";
    let form = "name: a\n\nslots:\n  - name: b\n    type: Number\n    ask: Which café?\n";
    for (args, text, result) in [
        (&["check", VAGUE, "--config", "file"][..], own, "1. Which café?"),
        (&["prompt", "whys", VAGUE, "--config", "file"], template, "One café,\nor two?\n"),
        (&["prompt", "whys", "--file", "file"], "one café\nor two\n", "one café\nor two"),
        (&["prompt", "whys", VAGUE, "--context", "file"], "a\ncafé\n", "a\ncafé"),
        (&["form", "file"], form, "Which café?"),
        (&["parse", "whys", "file"], "Title: Café\n\nWhy 1: Why? Because it is\n", "title: Café\n"),
        (
            &["check", "--jsonl"],
            "\n{\"text\": \"make it faster\", \"source\": \"User\"}\n",
            r#""should_clarify":true"#,
        ),
        (
            &["parse", "whys", "--jsonl"],
            "\n{\"reply\": \"Title: Café\", \"declared_type\": \"Defect\"}\n",
            r#""classification":"defect""#,
        ),
        (
            &["form", "form.yaml", "--jsonl"],
            "\n{\"text\": \"place: Café\"}\n",
            r#""values":{"place":"Café"}"#,
        ),
        (&["hook"], "{\n\"prompt\": \"make it faster\"\n}\n", "additionalContext"),
    ] {
        for bytes in saved_as(text) {
            home.write("file", &bytes);
            let run = home.run(args, if args.contains(&"file") { &[][..] } else { &bytes });
            assert!(!run.out.contains(r#"{"error""#), "{}", run.out);
            assert_has(&(run.out + &run.err), result);
        }
    }
}

#[test]
fn a_transcript() {
    let home = Home::new();
    let input = json!({"prompt": "do the same for the other one", "transcript_path": "file"});
    for (last, is_follow_up) in [("user", false), ("assistant", true)] {
        for bytes in saved_as(&format!("{{\"type\":\"user\"}}\n{{\"type\":\"{last}\"}}\n")) {
            home.write("file", bytes);
            assert_eq!(home.run(&["hook"], input.to_string()).out.is_empty(), is_follow_up);
        }
    }
}

/// The folder is as format 1 left it, with an answer typed into its file.
#[test]
fn a_saved_conversation_and_its_answers() {
    let id = "1a2b3c4d";
    let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/states/v1/command");
    let files = [("waiting", "json"), ("answers", "txt"), ("audit", "jsonl")];
    for way in 0..saved_as("").len() {
        let home = Home::new();
        for (folder, extension) in files {
            let name = format!("{folder}/{id}.{extension}");
            let text = fs::read_to_string(saved.join(&name)).unwrap();
            // Nobody opens the audit trail in an editor, since it is only appended to.
            let way = if folder == "audit" { 0 } else { way };
            fs::create_dir_all(home.path("state").join(folder)).unwrap();
            home.write(&format!("state/{name}"), &saved_as(&text)[way]);
        }
        assert_eq!(home.waiting()[0]["values"], json!({"where": "the café's order page"}));

        let outcome = home.run(&["answer", id, "--json"], "").json();
        assert_eq!((&outcome["type"], &outcome["proceed"]), (&json!("ready"), &json!(true)));
        let brief = outcome["brief"]["markdown"].as_str().unwrap();
        assert_has(brief, "the café's order page");
        assert_has(brief, "under 200 ms");
        assert_has(&home.run(&["list", "--finished"], "").out, id);
        let audit = home.read(&format!("state/audit/{id}.jsonl"));
        assert!(audit.contains("started") && audit.contains("completed"), "{audit}");
    }
}
