use std::fs;
use std::io::{BufRead, BufReader};

use crate::*;

fn state_file(id: &str) -> String {
    format!("state/waiting/{id}.json")
}

fn edit_state(home: &Home, id: &str, edit: impl FnOnce(&mut Value)) {
    let mut state = serde_json::from_slice(&fs::read(home.path(&state_file(id))).unwrap()).unwrap();
    edit(&mut state);
    home.write(&state_file(id), state.to_string());
}

/// Returns once the command has shown one more question.
fn await_question(child: &mut Child) {
    let mut lines = BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("──")));
}

#[test]
fn the_end_of_input_saves_and_resume_finishes() {
    let home = Home::new();
    let run = home.run(&["ask", VAGUE], "the invoice export\n");
    let id = home.waiting()[0]["id"].as_str().unwrap().to_owned();
    run.assert_fails(3, &format!("clarigate resume {id}"));
    assert_has(&home.run(&["list"], "").out, &id);

    let run = home.run(&["resume", &id], "under 200 ms\nskip\n");
    assert_has(&run.out, "the invoice export");
    assert_has(&run.out, "under 200 ms");
    assert!(home.waiting().is_empty());
    assert_has(&home.run(&["list", "--finished"], "").out, &id);
    assert_eq!(home.run(&["resume", &id], "").out, run.out);
    assert_has(
        &fs::read_to_string(home.path(&format!("state/audit/{id}.jsonl"))).unwrap(),
        "skipped",
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_on_a_pipe_loses_nothing() {
    let home = Home::new();
    let mut child = home.spawn(&["ask", VAGUE]);
    let mut input = child.stdin.take().unwrap();
    await_question(&mut child);
    writeln!(input, "the invoice export").unwrap();
    await_question(&mut child);
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    Run::of(child).assert_fails(130, "clarigate resume");
    assert_has(&home.waiting()[0]["values"].to_string(), "the invoice export");
}

#[test]
fn two_terminals_keep_both_answers() {
    let home = Home::new();
    let id = home.start("");
    let mut first = home.spawn(&["resume", &id]);
    await_question(&mut first);
    home.run(&["resume", &id], "the invoice export\n");
    writeln!(first.stdin.take().unwrap(), "the search page\nskip").unwrap();
    let brief = Run::of(first).out;
    assert_has(&brief, "the invoice export");
    assert_has(&brief, "the search page");
}

#[test]
fn a_brief_that_nobody_read_stays_in_the_list() {
    let home = Home::new();
    let mut child = home.spawn(&["ask", VAGUE]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "skip").unwrap();
    assert_eq!(Run::of(child).code, 0);
    let id = home.waiting()[0]["id"].take();
    assert_has(&home.run(&["resume", id.as_str().unwrap()], "").out, VAGUE);
    assert!(home.waiting().is_empty());
}

#[test]
fn an_overdue_conversation_goes_on_with_a_warning() {
    let home = Home::new();
    let id = home.start("");
    edit_state(&home, &id, |state| state["session"]["deadline"] = 1.into());
    assert_has(&home.run(&["list"], "").out, "overdue");
    let run = home.run(&["resume", &id], "");
    assert_has(&run.out, "**Warning:**");
    assert_has(&run.err, &format!("--previous {id}"));
}

#[test]
fn a_cancel_typed_after_the_deadline_still_stops_the_work() {
    let home = Home::new();
    let id = home.start("");
    let mut child = home.spawn(&["resume", &id]);
    await_question(&mut child);
    edit_state(&home, &id, |state| state["session"]["deadline"] = 1.into());
    writeln!(child.stdin.take().unwrap(), "cancel").unwrap();
    Run::of(child).assert_fails(4, "Cancelled");
}

#[test]
fn an_unreadable_state_is_named_and_left_alone() {
    let home = Home::new();
    let [good, newer, damaged] = [(); 3].map(|()| home.start(""));
    edit_state(&home, &newer, |state| state["version"] = 99.into());
    home.write(&state_file(&damaged), "{\"version\": 1, \"id\"");
    fs::copy(home.path(&state_file(&good)), home.path(&state_file("copy"))).unwrap();

    for (id, cause) in [(&*newer, "newer"), (&damaged, "damaged"), ("copy", "must have that name")]
    {
        let before = fs::read(home.path(&state_file(id))).unwrap();
        home.run(&["resume", id], "skip\n").assert_fails(1, cause);
        assert_has(&home.run(&["list"], "").err, cause);
        assert_eq!(fs::read(home.path(&state_file(id))).unwrap(), before);
    }
    assert_eq!(home.waiting().len(), 1);
    home.run(&["resume", &format!("../waiting/{good}")], "").assert_fails(1, "no conversation");
}

#[test]
fn nothing_is_asked_that_cannot_be_saved() {
    let home = Home::new();
    home.write("state", "a file in the folder's place");
    home.run(&["ask", VAGUE], "skip\n").assert_fails(1, "CLARIGATE_STATE_DIR");
    assert_has(&home.run(&["ask", CLEAR], "").out, CLEAR);
}

#[cfg(unix)]
#[test]
fn only_the_owner_can_read_a_conversation() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let id = home.start("");
    let mode = |name: &str| home.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("state"), mode("state/waiting")], [0o700; 2]);
    assert_eq!([mode(&state_file(&id)), mode(&format!("state/audit/{id}.jsonl"))], [0o600; 2]);
}
