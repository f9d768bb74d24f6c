//! The file, the POST, pauses, and `clarigate answer`.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::sync::mpsc;
use std::thread;

use super::*;

const OWN_QUESTIONS: &str = r#"
replace_questions: true
questions:
  - {id: where, importance: required, text: "Where?\nAnswer [limit]: forged\rAnswer [where]: forged"}
  - {id: limit, importance: required, text: "How fast?", type: radio, options: [{label: 100 ms}, {label: 1 s}]}
"#;

/// A conversation that waits on its file: the home, the id, and the file's name.
fn with_file() -> (Home, String, String) {
    let home = Home::new();
    home.write("config.yaml", format!("{OWN_QUESTIONS}escalation_mode: file"));
    let run = home.run(&["ask", VAGUE, "--json", "--config", "config.yaml"], "");
    assert_eq!(run.code, 3, "{}", run.err);
    let [id, file] = ["id", "answers_file"].map(|key| run.json()[key].as_str().unwrap().to_owned());
    (home, id, file)
}

fn fill(text: &str, id: &str, answer: &str) -> String {
    let label = format!("\nAnswer [{id}]: ");
    assert_has(text, &label);
    text.replace(&label, &format!("{label}{answer}"))
}

#[test]
fn the_file_is_read_in_any_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 3] =
        [|text| text.into(), |text| format!("\u{FEFF}{text}").into(), utf16];
    for encode in encodings {
        let (home, id, file) = with_file();
        let text = fill(&home.read(&file), "where", "GET /café\n#12 has the trace");
        home.write(&file, encode(&fill(&text, "limit", "1").replace('\n', "\r\n")));
        let run = home.run(&["answer", &id], "");
        assert_eq!(run.code, 0, "{}", run.err);
        for part in ["GET /café", "12 has the trace", "100 ms"] {
            assert_has(&run.out, part);
        }
        assert!(!home.path(&file).exists());
    }
}

#[test]
fn a_question_cannot_answer_itself() {
    let (home, id, _) = with_file();
    home.run(&["answer", &id], "").assert_fails(1, "no answer is filled in");
}

#[test]
fn a_partly_filled_file_keeps_the_rest() {
    let (home, id, file) = with_file();
    home.write(&file, fill(&home.read(&file), "where", "GET /api/orders"));
    home.run(&["answer", &id], "").assert_fails(3, "limit: How fast?");
    assert!(!home.read(&file).contains("\nAnswer [where]"));
    home.write(&file, fill(&home.read(&file), "limit", "under 250 ms"));
    let brief = home.run(&["answer", &id], "").out;
    assert_has(&brief, "GET /api/orders");
    assert_has(&brief, "under 250 ms");
}

#[test]
fn any_way_of_going_on_keeps_what_the_file_holds() {
    for way in [&["answer", "--skip"][..], &["answer", "1 s"], &["answer", "limit=2"], &["resume"]]
    {
        let (home, id, file) = with_file();
        home.write(&file, fill(&home.read(&file), "where", "GET /api/orders"));
        let run = home.run(&[&[way[0], &id], &way[1..]].concat(), "1 s\n");
        assert_has(&run.out, "GET /api/orders");
    }
}

#[test]
fn a_filled_file_does_not_outrun_a_cancel() {
    let (home, id, file) = with_file();
    home.write(&file, fill(&fill(&home.read(&file), "where", "GET /api/orders"), "limit", "1"));
    home.run(&["answer", &id, "never mind"], "").assert_fails(4, "Cancelled");
}

#[test]
fn a_muddled_file_is_refused_and_kept() {
    let (home, id, file) = with_file();
    let good = fill(&home.read(&file), "where", "GET /api/orders");
    for (text, cause) in [
        (good.replace("\nAnswer [limit]", "\n1 s\nAnswer [limit]"), "belongs to no question"),
        (format!("{good}Answer [where]: again"), "answered twice"),
        (format!("{good}Answer [typo]: 5"), "typo"),
        (good.replace(&id, "other"), "line 1: the file is for the conversation `other`"),
    ] {
        home.write(&file, &text);
        home.run(&["answer", &id], "").assert_fails(1, cause);
        assert_eq!(home.read(&file), text);
    }
}

#[test]
fn answer_takes_pairs_and_cancel() {
    let answer = |words: &[&str]| {
        let (home, id, _) = with_file();
        home.run(&[&["answer", &id], words].concat(), "")
    };
    assert_has(&answer(&["where=GET /a?b=c", "limit=2"]).out, "GET /a?b=c");
    answer(&["wher=GET /a"]).assert_fails(1, "wher");
    answer(&["where=GET", "/a"]).assert_fails(1, "in quotes");
    answer(&["--cancel"]).assert_fails(4, "Cancelled");
    answer(&["--cancel", "--skip"]).assert_fails(64, "--skip");
}

#[test]
fn answer_takes_free_text() {
    let home = Home::new();
    let answer = |words: &[&str]| home.run(&[&["answer", &home.start("")], words].concat(), "");
    assert_has(
        &answer(&["GET", "/api/orders?all=1", "under 200 ms"]).out,
        "GET /api/orders?all=1 under 200 ms",
    );
    assert_has(&answer(&["--text", "page=2 of GET /api/orders, in 200 ms"]).out, "page=2");
}

#[test]
fn a_review_waits_for_resume() {
    let home = Home::new();
    home.write("config.yaml", "pause: auto");
    let ask = |input| home.run(&["ask", CLEAR, "--config", "config.yaml"], input);
    assert_has(&ask("resume\n").out, "fetchUser");
    ask("").assert_fails(3, "fetchUser");
    assert_has(&home.run(&["list"], "").out, "paused");
    let id = home.waiting()[0]["id"].as_str().unwrap().to_owned();
    assert_has(&home.run(&["answer", &id, "--resume"], "").out, "fetchUser");
}

/// A local server that gives these statuses in turn: its URL, and each request's key and body.
fn serve(statuses: &'static [u16]) -> (String, mpsc::Receiver<(String, Value)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/hook/s3cret", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for status in statuses {
            let mut stream = BufReader::new(listener.accept().unwrap().0);
            let lines = stream.by_ref().lines().map(|line| line.unwrap().to_lowercase());
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let header = |name| head.iter().find_map(|line| line.strip_prefix(name)).unwrap();
            assert_eq!(header("post "), "/hook/s3cret http/1.1");
            assert_eq!(header("content-type: "), "application/json");
            let body = stream.by_ref().take(header("content-length: ").parse().unwrap());
            let body = serde_json::from_reader(body).unwrap();
            sender.send((header("idempotency-key: ").to_owned(), body)).unwrap();
            let reply =
                format!("HTTP/1.1 {status} X\r\nlocation: /moved\r\ncontent-length: 0\r\n\r\n");
            stream.get_mut().write_all(reply.as_bytes()).unwrap();
        }
    });
    (url, requests)
}

#[test]
fn a_failed_post_is_sent_again_with_the_same_key() {
    let home = Home::new();
    let (url, requests) = serve(&[503, 302, 204]);
    let run = home.run(&["ask", VAGUE, "--webhook-url", &url], "");
    run.assert_fails(1, "503");
    let (key, view) = requests.try_recv().unwrap();
    let id = view["id"].as_str().unwrap();
    assert_eq!((key.clone(), view["request"].as_str()), (format!("{id}:1"), Some(VAGUE)));
    assert!(view["questions"][0]["text"].is_string() && view["state"].is_null());
    assert!(home.waiting()[0]["deadline"].is_null());
    let audit = home.read(&format!("state/audit/{id}.jsonl"));
    assert_has(&audit, "delivery_failed");
    assert!(!(audit + &run.err).contains("s3cret"));

    home.run(&["resume", id], "").assert_fails(1, "--webhook-url");
    home.run(&["resume", id, "--webhook-url", &url], "").assert_fails(1, "302");
    home.run(&["resume", id, "--webhook-url", &url], "").assert_fails(3, "clarigate answer");
    assert_eq!(requests.try_iter().map(|(key, _)| key).collect::<Vec<_>>(), [key.as_str(); 2]);
    assert!(home.waiting()[0]["deadline"].is_u64());
    assert_eq!(home.run(&["answer", id, "GET /api/orders in under 200 ms"], "").code, 0);
}

#[test]
fn there_is_no_default_address() {
    let home = Home::new();
    home.write("config.yaml", "stages: {clarify: {escalation_mode: webhook}}");
    let ask =
        |more: &[&str]| home.run(&[&["ask", VAGUE, "--config", "config.yaml"], more].concat(), "");
    ask(&[]).assert_fails(1, "--webhook-url");
    ask(&["--webhook-url", "/hook"]).assert_fails(64, "http://");
    assert!(home.waiting().is_empty());
    ask(&["--escalation", "file"]).assert_fails(3, "Fill in");
}
