//! An input is a prompt to a coding agent, then the transcript of the session so far.

use clarigate::*;
use serde_json::json;

use super::{SEPARATOR, cases};

pub fn seeds() -> Vec<String> {
    let said = |role: &str, text: &str| json!({"type": role, "message": {"role": role, "content": [{"type": "text", "text": text}]}});
    let cases = cases::of(&["assess"]);
    let texts: Vec<_> = cases.iter().filter_map(|case| case["args"]["text"].as_str()).collect();
    let seed = |texts: &[&str]| {
        let (prompt, reply) = (said("user", texts[1]), said("assistant", texts[2]));
        format!("{}{SEPARATOR}{prompt}\n{reply}\n", texts[0])
    };
    texts.chunks_exact(3).map(seed).collect()
}

pub fn check(input: &str) {
    let (prompt, transcript) = input.split_once(SEPARATOR).unwrap_or((input, ""));
    let event = json!({"prompt": prompt, "session_id": "s"}).to_string();
    let event = HookEvent::from_json(&event).unwrap();
    let gate = Clarigate::default();
    let speaks = |transcript| gate.hook_output(&event, transcript).unwrap().is_some();

    let speaks_on_a_first_prompt = speaks(Transcript::Whole(""));
    for later in [Transcript::Whole(transcript), Transcript::End(transcript)] {
        assert!(!speaks(later) || speaks_on_a_first_prompt, "a history made it speak");
    }
}
