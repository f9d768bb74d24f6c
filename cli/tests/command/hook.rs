use serde_json::json;

use super::*;

fn submit(home: &Home, input: Value) -> Run {
    let run = home.run(&["hook"], input.to_string());
    assert_eq!(run.code, 0, "{}", run.err);
    run
}

#[test]
fn a_vague_prompt_gets_its_gaps_and_questions() {
    let output =
        submit(&Home::new(), json!({"prompt": VAGUE, "hook_event_name": "UserPromptSubmit"}))
            .json();
    assert_eq!(output["hookSpecificOutput"]["hookEventName"], "UserPromptSubmit");
    let context = output["hookSpecificOutput"]["additionalContext"].as_str().unwrap();
    assert_has(context, "measure");
    assert_has(context, "\n3. ");
}

#[test]
fn clear_prompts_commands_and_machine_turns_get_nothing() {
    for input in [
        json!({"prompt": CLEAR}),
        json!({"prompt": "/fix make it faster"}),
        json!({"prompt": "<task-notification>make it faster"}),
        json!({"prompt": VAGUE, "source": "loop_wakeup"}),
    ] {
        assert_eq!(submit(&Home::new(), input.clone()).out, "", "{input}");
    }
}

#[test]
fn an_earlier_reply_in_the_transcript_makes_a_follow_up() {
    let home = Home::new();
    let input =
        json!({"prompt": "do the same for the other one", "transcript_path": home.path("t.jsonl")});
    home.write("t.jsonl", "{\"type\":\"user\",\"text\":\"assistant\"}\n");
    assert_ne!(submit(&home, input.clone()).out, "");
    home.write("t.jsonl", b"\xff\n{\"type\":\"assistant\"}\n");
    assert_eq!(submit(&home, input).out, "");
}

#[test]
fn declining_to_answer_brings_no_more_questions() {
    let home = Home::new();
    home.write("t.jsonl", "{\"type\":\"assistant\"}\n");
    for prompt in ["I don't know", "skip", "never mind"] {
        let input = json!({"prompt": prompt, "transcript_path": home.path("t.jsonl")});
        assert_eq!(submit(&home, input).out, "", "{prompt}");
    }
}

#[test]
fn its_own_faults_block_nothing() {
    let home = Home::new();
    home.run(&["hook"], "not json").assert_fails(0, "JSON on standard input");
    home.run(&["hook", "--config", "missing.yaml"], json!({"prompt": VAGUE}).to_string())
        .assert_fails(0, "missing.yaml");
}
