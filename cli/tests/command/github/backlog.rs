//! `clarigate check` on the output of `gh issue list --json`.

use super::*;

fn listing() -> String {
    let issues = json!([
        {"number": 1, "title": CLEAR, "body": "", "labels": []},
        {"number": 2, "title": VAGUE, "body": null, "labels": []},
    ]);
    format!("{issues:#}")
}

#[test]
fn the_vaguest_issue_comes_first() {
    let run = Home::new().run(&["check", "--fail-on", "vague"], listing());
    assert!(run.out.starts_with("vague"), "{}", run.out);
    for part in ["#2  make it faster", "What is slow?", "1 of 2 would get questions."] {
        assert_has(&run.out, part);
    }
    assert_eq!(run.code, 4);

    let rows = Home::new().run(&["check", "--json"], listing()).json();
    assert_eq!((&rows[0]["number"], &rows[0]["asks"]), (&json!(2), &json!(true)));
    assert_eq!((&rows[1]["verdict"], &rows[1]["questions"]), (&json!("clear"), &json!([])));
}

#[test]
fn a_list_may_be_empty_but_not_lack_the_bodies() {
    let home = Home::new();
    assert_has(&home.run(&["check"], "[]").out, "0 of 0");
    home.run(&["check"], r#"[{"title": "Slow"}]"#).assert_fails(1, "--json number,title,body");
    home.run(&["check"], r#"[{"title": 3, "body": ""}]"#)
        .assert_fails(1, "item 1 of the list: title");
    assert!(home.run(&["check", "--json"], "[bug] it is slow").json().is_object());
}
