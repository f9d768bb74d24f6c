//! An input is a person's replies to the questions about one request. Every second one is an email.

use clarigate::*;

use super::{SEPARATOR, cases};

const REQUEST: &str = "make it faster";

/// Each message of the cases, typed and then mailed above a quotation of the questions.
pub fn seeds() -> Vec<String> {
    let asked = render_email(&asking().state).unwrap().unwrap().text;
    let quoted: String = asked.lines().map(|line| format!("> {line}\n")).collect();
    let cases = cases::of(&["clarify", "channels"]);
    let steps = cases.iter().filter_map(|case| case["steps"].as_array()).flatten();
    let messages = steps.filter(|step| step["event"]["type"] == "message");
    let texts = messages.filter_map(|step| step["event"]["text"].as_str());
    texts
        .map(|text| format!("{text}{SEPARATOR}{text}\n\nOn Monday, Ops wrote:\n{quoted}"))
        .collect()
}

fn asking() -> Step {
    start(Flow::Clarify, REQUEST.into(), "c", 0).unwrap()
}

pub fn check(input: &str) {
    let mut step = asking();
    let subject = format!("Re: {}", render_email(&step.state).unwrap().unwrap().subject);
    for (number, text) in input.split(SEPARATOR).map(str::to_owned).take(6).enumerate() {
        let reply = match number % 2 {
            0 => ChannelReply::Text { text },
            _ => ChannelReply::Email { subject: subject.clone(), text },
        };
        let routing = route_reply(std::slice::from_ref(&step.state), &reply).unwrap();
        let Routing::Apply { event, .. } = routing else { continue };
        step = advance(&step.state, event, 1).unwrap();
        assert_eq!(step.status == Status::Asking, !step.questions.is_empty());
        let saved = serde_json::to_string(&step.state).unwrap();
        assert_eq!(State::from_json(&saved).unwrap(), step.state);
    }
    if let Some(brief) = step.outcome.as_ref().and_then(|outcome| outcome.brief.as_ref()) {
        assert!(brief.markdown.contains(REQUEST), "the request is lost");
    }
}
