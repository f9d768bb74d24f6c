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
        json!({"prompt": "<job_finished>\nthe build is broken\n</job_finished>"}),
        json!({"prompt": "[SYSTEM NOTIFICATION - NOT USER INPUT]\nit is broken"}),
        json!({"prompt": VAGUE, "source": "loop_wakeup"}),
        json!({"prompt": VAGUE, "agent_id": "a1"}),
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

const WORK: [&str; 2] = [
    "show a banner in web/App.tsx when the browser is offline",
    "Added an offline banner to web/App.tsx. The tests pass.",
];

/// Claude Code's transcript of turns that alternate, the person's first.
fn transcript(turns: &[&str]) -> String {
    let line = |(role, text): (&str, &&str)| {
        let message = json!({"role": role, "content": [{"type": "text", "text": text}]});
        json!({"type": role, "message": message}).to_string() + "\n"
    };
    ["user", "assistant"].into_iter().cycle().zip(turns).map(line).collect()
}

/// The context that a prompt gets after this transcript, or an empty text.
fn context(transcript: &str, prompt: &str) -> String {
    let home = Home::new();
    home.write("t.jsonl", transcript);
    let run = submit(&home, json!({"prompt": prompt, "transcript_path": "t.jsonl"}));
    assert_eq!(run.err, "");
    match run.out.is_empty() {
        true => run.out,
        false => run.json()["hookSpecificOutput"]["additionalContext"].as_str().unwrap().into(),
    }
}

#[test]
fn a_reply_to_the_agents_question_gets_nothing() {
    for (question, reply) in [
        ("Which store should I use: redis or postgres?", "redis"),
        ("**What should happen at the limit?**\n\nI can start either way.", "add notifications"),
        ("Two are open, search and payments. Let me know which comes first.", "add payments"),
        ("Shall I go on?", "yes, add search"),
    ] {
        assert_eq!(context(&transcript(&[WORK[0], question]), reply), "", "{reply}");
    }
}

#[test]
fn an_ordinary_follow_up_gets_nothing() {
    for prompt in [
        "add tests",
        "add error handling",
        "handle the edge cases",
        "make the banner less ugly",
        "make it faster",
        "now clean up",
        "add analytics to it",
        "add search as well",
        "still broken",
    ] {
        assert_eq!(context(&transcript(&WORK), prompt), "", "{prompt}");
    }
}

#[test]
fn a_vague_new_topic_gets_questions() {
    for (reply, prompt) in [
        (WORK[1], "now add payments"),
        (WORK[1], "that's done. now we need to do something about spam"),
        (WORK[1], "make the app faster"),
        (WORK[1], "the signup flow is confusing, improve it"),
        ("Done. Anything else?", "add search"),
        ("Done. Want me to add tests?", "we need better onboarding"),
        ("Should it be red or grey?", "unrelated, but login is broken"),
    ] {
        assert_has(&context(&transcript(&[WORK[0], reply]), prompt), "too vague");
    }
    assert_eq!(context(&transcript(&WORK), &format!("new topic: {CLEAR}")), "");
}

#[test]
fn an_editors_tags_hide_no_prompt() {
    let prompt = "<ide_opened_file>The user opened a.ts.</ide_opened_file>\nadd payments";
    for transcript in [String::new(), transcript(&WORK)] {
        assert_has(&context(&transcript, prompt), "Stripe");
    }
}

#[test]
fn an_unsure_prompt_gets_one_sentence_if_it_is_first_and_all_there() {
    let unsure = ["--threshold", "1"];
    let says = |turns: &[&str], prompt: &str| {
        let home = Home::new();
        home.write("t.jsonl", transcript(turns));
        let input = json!({"prompt": prompt, "transcript_path": "t.jsonl"}).to_string();
        home.run(&[&["hook"][..], &unsure].concat(), input).out
    };
    let sentence = says(&[], "add payments");
    assert_has(&sentence, "prefers a question to a guess");
    assert_eq!(sentence.matches('.').count(), 1);
    assert_eq!(says(&WORK, "add payments"), "");
    for prompt in ["[Image #1] add payments", "add payments as in PLAN.md", "add @api/spec.yaml"] {
        assert_eq!(says(&[], prompt), "", "{prompt}");
    }
}

#[test]
fn a_mentioned_file_is_what_a_prompt_points_at() {
    assert_eq!(context("", "@spec.yaml implement this"), "");
    assert_has(&context("", "@src/app.ts make this better"), "too vague");
}

#[test]
fn a_transcript_that_is_yet_to_be_written_makes_a_first_prompt() {
    let input = json!({"prompt": "add tests", "transcript_path": "missing.jsonl"});
    assert_has(&submit(&Home::new(), input).out, "too vague");
}

#[test]
fn each_agents_transcript_is_read() {
    let shapes: [fn(&str) -> Value; 5] = [
        |text| {
            let message = json!({"role": "assistant", "content": [{"text": text}]});
            json!({"type": "response_item", "payload": message})
        },
        |text| json!({"type": "gemini", "content": text}),
        |text| json!({"messages": [{"type": "gemini", "content": text}]}),
        |text| json!({"role": "assistant", "message": {"content": [{"text": text}]}}),
        |text| json!({"type": "assistant.message", "data": {"content": text}}),
    ];
    for shape in shapes {
        assert_eq!(context(&shape("Which feature?").to_string(), "add payments"), "");
        assert_ne!(context(&shape("Done.").to_string(), "add payments"), "");
    }
}

#[test]
fn a_subagents_question_is_not_put_to_the_person() {
    let aside = json!({"type": "assistant", "isSidechain": true, "message": {"content": "Which?"}});
    assert_ne!(context(&format!("{}{aside}\n", transcript(&WORK)), "add payments"), "");
}

#[test]
fn only_the_end_of_a_transcript_is_read() {
    let (asked, long) = (transcript(&[WORK[0], "Which feature?"]), "é".repeat(400_000) + "\n");
    assert_eq!(context(&format!("{long}{asked}"), "add payments"), "");
    // With the question out of reach, nothing is known of the session.
    assert_ne!(context(&format!("{asked}{long}"), "add payments"), "");
    assert_eq!(context(&format!("{asked}{long}"), "redis"), "");
}

#[test]
fn without_a_transcript_short_replies_get_nothing() {
    for event in [
        json!({"session_id": "s", "transcript_path": null}),
        json!({"session_id": "s", "transcript_path": "."}),
        json!({"sessionId": "s", "transformedPrompt": "…"}),
        json!({"conversation_id": "c", "hook_event_name": "beforeSubmitPrompt"}),
    ] {
        let says = |prompt: &str| {
            let mut event = event.clone();
            event["prompt"] = prompt.into();
            submit(&Home::new(), event).out
        };
        for reply in ["redis", "use OAuth", "dark mode", "yes, add search", "add tests", "fix it"] {
            assert_eq!(says(reply), "", "{reply} in {event}");
        }
        assert_has(&says("now add search"), "too vague");
    }
}

#[test]
fn each_agent_gets_its_own_shape() {
    let (home, advice) = (Home::new(), context("", "add payments"));
    let says = |mut event: Value| {
        event["prompt"] = "add payments".into();
        submit(&home, event).json()
    };
    for name in ["UserPromptSubmit", "BeforeAgent"] {
        let expected = json!({"hookEventName": name, "additionalContext": advice});
        assert_eq!(says(json!({"hook_event_name": name})), json!({"hookSpecificOutput": expected}));
    }
    let rules = json!([{"type": "rule", "file_path": "style.mdc"}]);
    assert_eq!(
        says(json!({"hook_event_name": "beforeSubmitPrompt", "attachments": rules})),
        json!({"continue": true, "additional_context": advice})
    );
    assert_eq!(
        says(json!({"transformedPrompt": "<date/> add payments"})),
        json!({"modifiedTransformedPrompt": format!("<date/> add payments\n\n{advice}")})
    );
}
