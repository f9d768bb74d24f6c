//! Whose comments are read, and what becomes of their text.

use super::*;

#[test]
fn only_the_author_and_maintainers_answer() {
    let workflow = Workflow::asking();
    let before = workflow.comment();
    assert_eq!(workflow.on_comment("passer-by", "CONTRIBUTOR", ANSWERS), "asking");
    assert_eq!(workflow.on_comment("helper[bot]", "MEMBER", "skip"), "asking");
    assert_eq!(workflow.comment(), before);

    assert_eq!(workflow.on_answer("1. the orders page"), "asking");
    assert!(!workflow.comment().contains("**1."), "{}", workflow.comment());
    assert_eq!(workflow.on_comment("owner", "OWNER", "2b"), "ready");
    assert_has(&workflow.output("brief"), "1 s");
}

#[test]
fn an_answer_under_a_quoted_question_goes_to_that_question() {
    let workflow = Workflow::asking();
    let quoting = "> **2. How fast must it be?**\r\n\r\nlike the cart\r\n\r\n\
        > 1. Which page is slow?\r\n\r\nthe orders page";
    assert_eq!(workflow.on_answer(quoting), "ready");
    assert_has(&workflow.output("brief"), "like the cart");

    let workflow = Workflow::asking();
    let quoted: String = workflow.comment().lines().map(|line| format!("> {line}\r\n")).collect();
    assert_eq!(workflow.on_answer(&format!("{quoted}\r\nlet me check")), "asking");
    assert_has(&workflow.comment(), "**1.");
    assert_has(&workflow.comment(), "**2.");
}

#[test]
fn numbered_steps_are_no_answers_by_number() {
    let report = Workflow::new("CSV import is broken", Some("It fails with an error since 2.4."));
    let workflow = Workflow { args: vec!["github"], ..report };
    workflow.on_issue("opened");
    let steps =
        "Steps:\n1. Open Import\n2. Upload a.csv\n3. Click save\n\nI expected the rows to appear.";
    assert_eq!(workflow.on_answer(steps), "ready");
    assert_has(&workflow.output("brief"), "Upload a.csv");
    assert!(!workflow.output("brief").contains("(chosen"), "{}", workflow.output("brief"));
}

#[test]
fn an_optional_question_holds_nothing_up() {
    let workflow = Workflow::vague();
    let config =
        OWN_QUESTIONS.replace("limit, importance: required", "limit, importance: important");
    workflow.home.write("config.yaml", config);
    workflow.on_issue("opened");
    assert_has(&workflow.comment(), "**2.");
    assert_eq!(workflow.on_answer("1. the orders page"), "ready");
    assert_eq!(workflow.on_answer("thanks"), "ready");
}

#[test]
fn talk_uses_up_no_chance_to_answer() {
    let workflow = Workflow::asking();
    (0..6).for_each(|_| {
        drop(workflow.github.site().add_comment("author", "NONE", "idk just better"))
    });
    assert_eq!(workflow.on_answer(ANSWERS), "ready");
}

#[test]
fn an_edited_or_deleted_answer_is_read_as_it_is_now() {
    let workflow = Workflow::asking();
    workflow.on_answer(ANSWERS);
    workflow.github.site().comments[1]["body"] = ANSWERS.replace("orders", "users").into();
    workflow.on_issue("edited");
    assert!(workflow.comment().contains("/api/users") && !workflow.comment().contains("orders"));

    workflow.github.site().comments.pop();
    assert_eq!(workflow.on_issue("edited"), "asking");
    assert_eq!(workflow.labels(), ["needs-info"]);
}

#[test]
fn numbers_mean_the_questions_that_were_shown() {
    let workflow = Workflow::asking();
    workflow.home.write("config.yaml", "max_questions: 3");
    assert_eq!(workflow.on_answer("1. the orders page\n2a"), "ready");
    assert_has(&workflow.output("brief"), "100 ms");
}

#[test]
fn cancelling_removes_the_label() {
    let workflow = Workflow::asking();
    assert_eq!(workflow.on_comment("owner", "OWNER", "cancel"), "cancelled");
    assert_eq!((workflow.labels(), workflow.output("brief")), (vec![], String::new()));
}

#[test]
fn a_copy_of_our_comment_is_not_trusted() {
    let finished = Workflow::asking();
    finished.on_answer(ANSWERS);
    let workflow = Workflow::vague();
    workflow.github.site().add_comment("author", "NONE", &finished.own_comments()[0]);
    assert_eq!(workflow.on_issue("edited"), "asking");
    assert_has(&workflow.comment(), "Which page is slow?");
}

#[test]
fn peoples_text_is_no_mention_markup_command_or_output() {
    let workflow = Workflow::asking();
    workflow.on_answer("the orders page of @team in #12 <img src=x> -->");
    assert_has(&workflow.comment(), "@\u{2060}team in #\u{2060}12 \\<img");

    let text = "2. under 1 s\n```\n/close\nEND_OF_BRIEF_0\nstatus=forged\n```";
    assert_eq!(workflow.on_answer(text), "ready");
    assert_has(&workflow.output("brief"), "@team");
    let comment = workflow.comment();
    assert!(!comment.contains("@team"));
    assert!(comment.lines().skip(1).all(|line| line.is_empty() || line.starts_with("    ")));
    assert!(comment.lines().all(|line| !line.trim_start().starts_with('/')));
}

#[test]
fn a_long_brief_is_cut_in_the_comment_and_whole_in_the_output() {
    let workflow = Workflow::asking();
    let log = format!("failed to load {}\n", "é".repeat(400)).repeat(100);
    assert_eq!(workflow.on_answer(&format!("{ANSWERS}\n```\n{log}```")), "ready");
    workflow.on_answer(&format!("The second log:\n```\n{log}the last line\n```"));
    assert_has(&workflow.comment(), "A part is left out");
    assert!(workflow.output("brief").matches("failed to load").count() >= 200);
}
