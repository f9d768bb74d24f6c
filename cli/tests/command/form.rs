//! `clarigate form`.

use serde_json::json;

use super::*;

const FORM: &str = "\
name: release
slots:
  - {name: project, type: slug, group: 1, ask: Which project?}
  - {name: stage, type: choice, options: [staging, production], group: 2, ask: Where to?}
";
const COMPLETE: &str = "project: atlas\nstage: staging";

fn with_form() -> Home {
    let home = Home::new();
    home.write("form.yaml", utf16(&FORM.replace('\n', "\r\n")));
    home
}

fn lines(home: &Home, options: &[&str], messages: &[Value]) -> Vec<Value> {
    let input: String =
        messages.iter().map(|text| format!("{}\n", json!({"text": text}))).collect();
    let run = home.run(&[&["form", "form.yaml", "--jsonl"], options].concat(), input);
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn values_are_printed_only_after_approval_in_any_run() {
    let home = with_form();
    home.run(&["form", "form.yaml"], "Atlas\n").assert_fails(3, "Where to? (staging, production)");
    let id = home.waiting()[0]["id"].as_str().unwrap().to_owned();
    home.run(&["resume", &id], "staging\n").assert_fails(3, "Project: atlas");
    home.run(&["answer", &id, "--skip"], "").assert_fails(1, "can't be skipped");
    let run = home.run(&["resume", &id], "yes\n");
    assert_has(&run.err, "Stage: staging");
    assert_eq!((run.code, run.json()), (0, json!({"project": "atlas", "stage": "staging"})));
}

#[test]
fn a_form_can_be_filled_in_by_file() {
    let home = with_form();
    let start = ["form", "form.yaml", "project: atlas", "--escalation", "file", "--json"];
    let id = home.run(&start, "").json()["id"].as_str().unwrap().to_owned();
    let file = format!("state/answers/{id}.txt");
    assert_has(&home.read(&file), "- staging");
    for (answer, shown) in [("moon", "not an option"), ("staging", "Stage: staging")] {
        home.write(&file, home.read(&file) + answer);
        home.run(&["answer", &id], "").assert_fails(3, shown);
    }
    assert_eq!(home.run(&["answer", &id, "yes"], "").json()["stage"], "staging");
}

#[test]
fn a_cancel_leaves_no_value_on_disk() {
    let home = with_form();
    let start = ["form", "form.yaml", "project: atlas", "--escalation", "file", "--json"];
    let id = home.run(&start, "").json()["id"].as_str().unwrap().to_owned();
    home.run(&["answer", &id, "--cancel"], "").assert_fails(4, "Cancelled");
    assert!(!home.path(&format!("state/answers/{id}.txt")).exists());
    for file in [format!("state/finished/{id}.json"), format!("state/audit/{id}.jsonl")] {
        assert!(!home.read(&file).contains("atlas"));
    }
}

#[test]
fn each_line_gives_its_step_and_counts_as_delivered() {
    let home = with_form();
    let steps = lines(&home, &[], &[json!(COMPLETE), json!(7), json!("yes"), json!("yes")]);
    assert_eq!(steps[0]["effect"]["type"], "confirm");
    assert_eq!(steps[1]["error"]["kind"], "invalid_argument");
    assert_eq!(steps[2]["outcome"]["type"], "approved");
    assert_eq!(steps[2]["effect"]["type"], "hand_over");
    assert_eq!((&steps[3]["disposition"], &steps[3]["effect"]), (&json!("stale"), &Value::Null));
    assert!(!home.path("state").exists());
}

#[cfg(unix)]
#[test]
fn a_model_reads_prose_before_the_step_is_printed() {
    let home = with_form();
    home.write("model.sh", r#"echo '{"project": "atlas"}'"#);
    let prose = json!("could you ship atlas for the team this afternoon");
    let steps = lines(&home, &["--model-command", "sh model.sh"], &[prose]);
    assert_eq!(
        (&steps[0]["status"], &steps[0]["values"]),
        (&json!("asking"), &json!({"project": "atlas"}))
    );
}

#[test]
fn a_bad_form_names_its_file_and_slot() {
    let home = Home::new();
    home.write("form.yaml", FORM.replace("slug", "slugg"));
    home.run(&["form", "form.yaml", "--jsonl"], "").assert_fails(1, "form.yaml: slot `project`");
}
