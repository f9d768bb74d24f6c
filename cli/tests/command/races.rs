//! Runs that meet on one conversation, and runs that are killed.

use std::fs;
use std::time::Duration;

use super::*;

const FORM: &str = "name: release\nslots: [{name: project}, {name: stage}]";

fn start_form(home: &Home, options: &[&str]) -> String {
    home.write("form.yaml", FORM);
    let run = home.run(&[&["form", "form.yaml", "--json"], options].concat(), "");
    run.json()["id"].as_str().unwrap().to_owned()
}

fn at_once(home: &Home, args: &[&str]) -> Vec<Run> {
    let children: Vec<_> = (0..4).map(|_| home.spawn(args)).collect();
    children.into_iter().map(Run::of).collect()
}

fn logged(home: &Home, id: &str, event: &str) -> usize {
    let audit = home.read(&format!("state/audit/{id}.jsonl"));
    let entries = audit.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    entries.filter(|entry| entry["event"] == event).count()
}

fn loose_files(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("state")).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| entry.path().is_file());
    files.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[test]
fn only_the_run_that_approves_a_form_prints_its_values() {
    let home = Home::new();
    let id = start_form(&home, &["project: atlas\nstage: live"]);
    let (won, lost): (Vec<_>, Vec<_>) =
        at_once(&home, &["answer", &id, "yes"]).into_iter().partition(|run| run.code == 0);
    assert_eq!(won.len(), 1);
    assert_eq!(won[0].json()["project"], "atlas");
    let later = ["no, cancel", "--cancel", "yes"].map(|it| home.run(&["answer", &id, it], ""));
    for run in lost.iter().chain(&later) {
        run.assert_fails(1, "already ended this conversation (approved)");
    }
    assert_eq!(home.run(&["resume", &id], "").out, won[0].out);
}

#[test]
fn a_late_answer_prints_the_new_brief_and_a_late_skip_prints_nothing() {
    let home = Home::new();
    let id = home.start("");
    assert_eq!(home.run(&["answer", &id, "--skip"], "").code, 0);
    home.run(&["answer", &id, "--skip"], "").assert_fails(1, "already ended");
    assert_has(&home.run(&["answer", &id, "the invoice export"], "").out, "the invoice export");
}

#[test]
fn a_file_is_taken_once() {
    for options in [&[][..], &["--file", "copy.txt"]] {
        let home = Home::new();
        let id = start_form(&home, &["--escalation", "file"]);
        let own = format!("state/answers/{id}.txt");
        let filled = home.read(&own).replace("Answer [project]: ", "Answer [project]: atlas");
        home.write(options.last().unwrap_or(&own.as_str()), filled);
        let before = logged(&home, &id, "answers_submitted");
        at_once(&home, &[&["answer", &id], options].concat());
        assert_eq!(logged(&home, &id, "answers_submitted"), before + 1);
        assert_eq!(home.waiting()[0]["values"]["project"], "atlas");
    }
}

#[test]
fn a_step_that_was_cut_short_is_completed_by_the_next_run() {
    let home = Home::new();
    let id = home.start("");
    // The step gets as far as its last move, which this file is in the way of.
    home.write("state/finished", "");
    assert_eq!(home.run(&["answer", &id, "--skip"], "").code, 1);
    fs::remove_file(home.path("state/finished")).unwrap();
    let audit = format!("state/audit/{id}.jsonl");
    let whole = home.read(&audit);
    home.write(&audit, &whole[..whole.len() - 9]);
    home.write("state/temporary", "{\"half\":");

    assert!(home.waiting().is_empty());
    assert_eq!((home.read(&audit), loose_files(&home)), (whole, vec!["lock".into()]));
}

#[test]
fn a_kill_at_any_moment_keeps_the_state_and_its_audit_in_step() {
    let home = Home::new();
    for delay in 0..12 {
        let id = home.start("");
        let mut child = home.spawn(&["answer", &id, "--skip"]);
        while !home.path("state/temporary").exists() && child.try_wait().unwrap().is_none() {}
        std::thread::sleep(Duration::from_micros(delay * delay * 50));
        child.kill().and_then(|()| child.wait()).unwrap();

        let is_open = |view: &Value| view["id"] == *id && view["outcome"].is_null();
        let was_skipped = !home.waiting().iter().any(is_open);
        assert_eq!(logged(&home, &id, "skipped"), usize::from(was_skipped));
        assert_eq!(loose_files(&home), ["lock"]);
    }
}
