use crate::*;

#[test]
fn a_clear_request_prints_its_brief_at_once() {
    let home = Home::new();
    let run = home.run(&["ask", CLEAR], "");
    assert_eq!(run.code, 0);
    assert!(run.out.starts_with("# "));
    assert_has(&run.out, "`src/api/users.ts`");
    assert!(home.waiting().is_empty());
}

#[test]
fn each_line_answers_the_next_question() {
    let home = Home::new();
    let questions = home.run(&["check", "--json", VAGUE], "").json()["questions"].take();
    let questions = questions.as_array().unwrap();
    let answer = |n| format!("the invoice export, part {n}");
    let lines: String = (0..questions.len()).map(|n| answer(n) + "\r\n\r\n").collect();

    let run = home.run(&["ask", VAGUE, "--json"], utf16(&lines));
    let report = run.json();
    assert_eq!((run.code, &report["type"]), (0, &"ready".into()));
    for (n, question) in questions.iter().enumerate() {
        let exchange = &report["brief"]["exchanges"][n];
        assert_eq!(exchange["question"], question["text"]);
        assert_eq!(exchange["answers"][0]["text"], answer(n));
        let told = run.err.replace('\n', " ");
        assert_has(&told, question["text"].as_str().unwrap());
        assert_has(&told, question["why"].as_str().unwrap());
    }
}

#[test]
fn not_knowing_leaves_one_question_and_skip_leaves_the_rest() {
    let input = "I don't know\nunder 200 ms\nskip\n";
    let report = Home::new().run(&["ask", VAGUE, "--json"], input).json();
    assert_eq!((&report["type"], &report["proceed"]), (&"skipped".into(), &true.into()));
    assert_eq!(report["brief"]["exchanges"][1]["answers"][0]["text"], "under 200 ms");
    assert_eq!(report["brief"]["assumptions"][0]["basis"], "assumed");
}

#[test]
fn cancel_gives_an_agent_nothing_to_start_on() {
    let home = Home::new();
    home.run(&["ask", VAGUE], "cancel\n").assert_fails(4, "Cancelled");
    assert!(home.waiting().is_empty());
    home.start("cancel the pending uploads first\n");
}

#[test]
fn previous_starts_another_round_with_the_answers() {
    let home = Home::new();
    let id = home.start("the invoice export\n");
    home.run(&["ask", "--previous", &id], "").assert_fails(1, "finished");
    home.run(&["resume", &id], "skip\n");
    let run = home.run(&["ask", "--previous", &id], "under 200 ms\nskip\n");
    for part in [VAGUE, "the invoice export", "under 200 ms"] {
        assert_has(&run.out, part);
    }
}

#[test]
fn the_request_can_come_from_standard_input() {
    let home = Home::new();
    assert_eq!(home.run(&["ask"], VAGUE).code, 3);
    assert_eq!(home.waiting()[0]["request"], VAGUE);
}

#[test]
fn passing_leaves_only_one_question() {
    let home = Home::new();
    let open = |input: &str| home.run(&["ask", VAGUE, "--json"], input).json()["questions"].take();
    let all = open("");
    for line in ["skip this", "pass", "Skip it."] {
        assert_eq!(open(line).as_array().unwrap()[..], all.as_array().unwrap()[1..], "{line}");
    }
}

#[test]
fn a_line_that_plainly_says_so_ends_the_conversation() {
    let home = Home::new();
    for (line, ending) in
        [("Skip the rest, please.", "skipped"), ("CANCEL!", "cancelled"), ("abort", "cancelled")]
    {
        assert_eq!(home.run(&["ask", VAGUE, "--json"], line).json()["type"], ending);
    }
}

#[test]
fn a_refused_line_does_not_shift_the_later_answers() {
    let home = Home::new();
    let input = "a".repeat((1 << 20) + 1) + "\nunder 200 ms\n";
    home.run(&["ask", VAGUE], input).assert_fails(1, "too large");
    assert_eq!(home.waiting()[0]["values"], serde_json::json!({}));
}

#[test]
fn a_round_past_the_limit_names_the_setting() {
    let home = Home::new();
    home.write("one.yaml", "max_rounds: 1");
    let id = home.run(&["ask", VAGUE, "--json"], "skip").json()["id"].take();
    let args = ["ask", "--previous", id.as_str().unwrap(), "--config", "one.yaml"];
    home.run(&args, "").assert_fails(4, "max_rounds");
}
