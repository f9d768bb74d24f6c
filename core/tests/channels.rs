//! Channels' limits, as their services document them, and the way back from a reply to an event.

use clarigate::*;
use serde_json::{Value, json};

const HOSTILE: &str = "<!channel> @everyone /start <b>x</b>\r\nBcc: x@example.com";

fn send(step: &Step, event: Value) -> Step {
    advance(&step.state, serde_json::from_value(event).unwrap(), 0).unwrap()
}

fn asking(id: &str, title: &str, questions: Value) -> Step {
    let gate = Clarigate::new(Config::from_yaml("threshold: 0.0001").unwrap()).unwrap();
    let opening =
        serde_json::from_value(json!({"title": title, "text": "make it faster"})).unwrap();
    send(
        &gate.start(Flow::Clarify, opening, id, 0).unwrap(),
        json!({"type": "edit_questions", "questions": questions}),
    )
}

fn small(id: &str) -> Step {
    let options =
        |labels: &[&str]| labels.iter().map(|label| json!({"label": label})).collect::<Vec<_>>();
    asking(
        id,
        "Speed",
        json!([
            {"id": "part", "text": "Which part?", "type": "radio", "options": options(&["Cart", &format!("Page {id}")])},
            {"id": "who", "text": "For whom?", "type": "checkbox", "options": options(&["Guests, mostly", "Staff"])},
            {"id": "goal", "text": "How fast?"},
        ]),
    )
}

fn huge() -> Step {
    let options: Vec<_> = (0..120)
        .map(|n| json!({"label": format!("a long, long option number {n} {}", "😀".repeat(50))}))
        .collect();
    let question = |n| json!({"id": format!("q{n}"), "header": "A very long header", "text": format!("{HOSTILE} {} end{n}", "😀".repeat(3000)), "options": options});
    asking(&"x".repeat(200), HOSTILE, (0..8).map(question).collect())
}

fn units(text: &Value) -> usize {
    text.as_str().unwrap().encode_utf16().count()
}

fn route(steps: &[&Step], reply: Value) -> Value {
    let states: Vec<_> = steps.iter().map(|step| step.state.clone()).collect();
    json!(route_reply(&states, &serde_json::from_value(reply).unwrap()).unwrap())
}

fn press(step: &Step, label: &str) -> Value {
    let pages = render_telegram(&step.state).unwrap();
    let mut buttons = pages.iter().flat_map(|page| page.reply_markup.inline_keyboard.concat());
    json!({"type": "button", "data": buttons.find(|button| button.text.contains(label)).unwrap().callback_data})
}

#[test]
fn telegram_pages_within_its_limits() {
    let pages = render_telegram(&huge().state).unwrap();
    let mut buttons = 0;
    for page in &pages {
        let keys = page.reply_markup.inline_keyboard.concat();
        assert!((1..=4096).contains(&page.text.encode_utf16().count()) && keys.len() <= 100);
        assert!(keys.iter().all(|key| key.callback_data.len() <= 64));
        assert!(!page.text.contains(" @e") && !page.text.contains(" /s"));
        buttons += keys.len();
    }
    assert_eq!(buttons, 8 * 120 + 2);
    assert!((0..8).all(|n| pages.iter().any(|page| page.text.contains(&format!("end{n}")))));
}

#[test]
fn slack_pages_within_its_limits_in_plain_text() {
    let pages = render_slack(&huge().state).unwrap();
    for page in &pages {
        assert!(page.blocks.len() <= 50 && !page.text.contains('<'));
        assert!(json!(page.blocks).to_string().encode_utf16().count() < 12_000);
        for block in &page.blocks {
            match block["elements"].as_array() {
                Some(buttons) => assert!(
                    buttons.len() <= 25
                        && buttons.iter().all(|button| units(&button["text"]["text"]) <= 75)
                ),
                None => assert!(
                    block["text"]["type"] == "plain_text" && units(&block["text"]["text"]) <= 3000
                ),
            }
        }
    }
    assert!((0..8).all(|n| json!(pages).to_string().contains(&format!("end{n}"))));
}

#[test]
fn ask_user_question_keeps_to_its_shape_and_reads_back() {
    for step in [huge(), small("one")] {
        let pages = render_ask_user_question(&step.state).unwrap();
        assert!(pages.iter().all(|page| (1..=4).contains(&page.questions.len())));
        let asked: Vec<_> = pages.iter().flat_map(|page| &page.questions).collect();
        assert_eq!(asked.len(), step.questions.len());
        for question in asked {
            assert!(
                question.header.chars().count() <= 12 && (2..=4).contains(&question.options.len())
            );
            assert!(
                question
                    .options
                    .iter()
                    .all(|option| !option.label.contains(',')
                        && option.label.split(' ').count() <= 5)
            );
        }
    }
    let answers = json!({"1. Which part?": "[No preference]", "2. For whom?": "Guests mostly, Staff", "3. How fast?": "1 s"});
    let routed = route(&[&small("one")], json!({"type": "ask_user_question", "answers": answers}));
    assert_eq!(
        routed["event"]["answers"],
        json!({"who": ["Guests, mostly", "Staff"], "goal": "1 s"})
    );
}

#[test]
fn an_email_has_a_one_line_subject_that_routes_its_reply() {
    assert!(!render_email(&huge().state).unwrap().unwrap().subject.contains(['\r', '\n']));
    let (one, two) = (small("one"), small("two"));
    let subject = format!("Re: {}", render_email(&two.state).unwrap().unwrap().subject);
    let text = "1a\r\n\r\nOn Monday, the bot\r\n<bot@example.com> wrote:\r\n> 1. Which part?\r\n-- \r\nSupport";
    let routed = route(&[&one, &two], json!({"type": "email", "subject": subject, "text": text}));
    assert_eq!((&routed["id"], &routed["event"]["text"]), (&json!("two"), &json!("1a")));
    assert_eq!(
        route(&[&one], json!({"type": "email", "subject": subject, "text": text}))["type"],
        "stale"
    );
}

#[test]
fn a_button_works_while_its_question_is_open_and_unchanged() {
    let step = small("one");
    let (cart, staff, skip) = (press(&step, "Cart"), press(&step, "Staff"), press(&step, "Skip"));
    let step = send(&step, route(&[&small("two"), &step], cart.clone())["event"].clone());
    assert_eq!(step.values["part"], "Cart");
    assert_eq!(route(&[&step], cart)["type"], "stale");
    assert_eq!(route(&[&step], staff.clone())["event"]["answers"], json!({"who": "Staff"}));
    assert!(render_text(&step.state).unwrap().unwrap().contains("\n2. For whom?"));

    let step = send(
        &step,
        json!({"type": "edit_questions", "questions": [{"id": "who", "text": "Not for whom?"}]}),
    );
    assert_eq!(
        [&route(&[&step], staff)["type"], &route(&[&step], skip)["type"]],
        ["stale", "stale"]
    );
}

#[test]
fn a_reply_that_could_be_for_either_asks_which() {
    let (one, two) = (small("one"), small("two"));
    let text = |text: &str| route(&[&one, &two], json!({"type": "text", "text": text}));
    let which = text("1b 2a");
    assert_eq!(which["type"], "ask_which");
    let code = &which["message"].as_str().unwrap().lines().last().unwrap()[..7];
    let routed = text(&format!("{code} 1b 2a"));
    assert_eq!(routed["id"], "two");
    assert_eq!(
        json!(send(&two, routed["event"].clone()).values),
        json!({"part": "Page two", "who": "Guests, mostly"})
    );
    assert_eq!(text("page one")["id"], "one");
}

#[test]
fn a_form_takes_picks_and_its_approve_button_names_the_summary() {
    let form = Form::from_yaml(
        "name: bot\nslots: [{name: name}, {name: tier, type: choice, options: [small, large]}]",
    )
    .unwrap();
    let step = start(Flow::Form(form.into()), "".into(), "c", 0).unwrap();
    let step = send(
        &step,
        route(&[&step], json!({"type": "text", "text": "1. atlas 2. b"}))["event"].clone(),
    );
    let step = send(&step, json!({"type": "delivered"}));
    let approve = press(&step, "Approve");
    let approved = send(&step, route(&[&step], approve.clone())["event"].clone());
    assert_eq!(
        json!(approved.outcome.as_ref().unwrap().values),
        json!({"name": "atlas", "tier": "large"})
    );

    let changed = send(&step, json!({"type": "message", "text": "tier: small"}));
    assert_eq!(route(&[&changed], approve)["type"], "stale");
}

#[test]
fn punctuation_before_a_mention_or_command_does_not_revive_it() {
    let text = "cc:@ann @bo/@cy ok.@di run:/ban, not a@example.com or https://example.com/src/a";
    let step = asking("one", "Speed", json!([{"id": "q", "text": text}]));
    let shown = render_telegram(&step.state).unwrap().remove(0).text;
    assert!(["@ann", "@bo", "@cy", "@di", "/ban"].iter().all(|live| !shown.contains(live)));
    assert!(shown.contains("a@example.com or https://example.com/src/a"));
}

#[test]
fn asking_which_is_safe_to_send_in_any_channel() {
    let other = asking("two", HOSTILE, json!([{"id": "q", "text": "Why?"}]));
    let which = route(&[&small("one"), &other], json!({"type": "text", "text": "the cart"}));
    let message = which["message"].as_str().unwrap();
    assert!(message.contains("channel"));
    assert!(["<", "@everyone", "/start"].iter().all(|live| !message.contains(live)));
}

#[test]
fn tool_answers_that_fit_two_requests_ask_which() {
    let reply = json!({"type": "ask_user_question", "answers": {"3. How fast?": "1 s"}});
    assert_eq!(route(&[&small("one"), &small("two")], reply)["type"], "ask_which");
}

#[test]
fn a_tool_response_is_kept_beside_its_answers() {
    let answers = json!({"1. Which part?": "Cart", "2. For whom?": "[No preference]"});
    let reply = json!({"type": "ask_user_question", "answers": answers, "response": "Only on iOS"});
    let routed = route(&[&small("one")], reply);
    assert_eq!(routed["event"]["text"], "Only on iOS\n1. Which part? Cart");
}

#[test]
fn the_tool_approves_only_a_plain_pick_by_a_person() {
    let form = Form::from_yaml("name: bot\nslots: [{name: name}]").unwrap();
    let step = start(Flow::Form(form.into()), "name: atlas".into(), "c", 0).unwrap();
    let step = send(&step, json!({"type": "delivered"}));
    let asked = &render_ask_user_question(&step.state).unwrap()[0].questions[0].question;
    let mut reply = json!({"type": "ask_user_question", "answers": {asked: "Approve"}});
    assert_eq!(route(&[&step], reply.clone())["event"]["type"], "approve");

    reply["annotations"] = json!({asked: {"notes": "but call it orion"}});
    let changed = send(&step, route(&[&step], reply.clone())["event"].clone());
    assert!(changed.outcome.is_none());
    assert_eq!(json!(changed.values), json!({"name": "orion"}));

    (reply["annotations"], reply["afkTimeoutMs"]) = (json!({}), json!(60_000));
    assert_eq!(route(&[&step], reply)["type"], "stale");
}

#[test]
fn an_email_keeps_an_answer_that_opens_like_an_attribution() {
    let step = small("one");
    let subject = format!("[12345] Re: {}", render_email(&step.state).unwrap().unwrap().subject);
    let text = "On the cart page\nOn Monday, the bot wrote:\n> 1. Which part?";
    let routed = route(&[&step], json!({"type": "email", "subject": subject, "text": text}));
    assert_eq!(routed["event"]["text"], "On the cart page");
}

#[test]
fn a_review_shows_what_is_to_be_reviewed() {
    let gate = Clarigate::new(Config::from_yaml("pause: auto").unwrap()).unwrap();
    let answer = "GET /api/orders must answer in under 200ms";
    let step = gate.start(Flow::Clarify, "make it faster".into(), "c", 0).unwrap();
    let step = send(&step, json!({"type": "message", "text": answer}));
    assert_eq!(step.status, Status::Paused);
    assert!(render_text(&step.state).unwrap().unwrap().contains(answer));
}
