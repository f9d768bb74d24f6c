//! `clarigate mcp`, spoken to line by line. `tests/mcp` runs the official clients against it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use serde_json::{Value, json};

use super::{CLEAR, Home, Run, VAGUE, assert_has};

const NEWEST: &str = "2026-07-28";
const PREVIOUS: &str = "2025-11-25";
const RELAYED: &str = "by the user, as relayed by the agent";

struct Client {
    server: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// What the newest revision sends with each request, in place of a handshake.
    meta: Option<Value>,
    last_id: u64,
}

impl Client {
    fn new(home: &Home, revision: &str, capabilities: Value) -> Self {
        let mut server = home.spawn(&["mcp"]);
        let lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let mut client = Self { server, lines, meta: None, last_id: 0 };
        if revision == NEWEST {
            client.meta = Some(json!({
                "io.modelcontextprotocol/protocolVersion": revision,
                "io.modelcontextprotocol/clientCapabilities": capabilities,
            }));
        } else {
            let name = json!({ "name": "test", "version": "1" });
            let hello = json!({ "protocolVersion": revision, "capabilities": capabilities, "clientInfo": name });
            assert_eq!(client.request("initialize", hello)["result"]["protocolVersion"], revision);
            client.send(json!({ "method": "notifications/initialized" }));
        }
        client
    }

    fn with_forms(home: &Home, revision: &str) -> Self {
        Self::new(home, revision, json!({ "elicitation": {} }))
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        writeln!(self.server.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    fn receive(&mut self) -> Value {
        serde_json::from_str(&self.lines.next().unwrap().unwrap()).unwrap()
    }

    /// Gives the server's next message, which may be a request of its own.
    fn request(&mut self, method: &str, mut params: Value) -> Value {
        if let Some(meta) = &self.meta {
            params["_meta"] = meta.clone();
        }
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        self.receive()
    }

    fn try_call(&mut self, name: &str, arguments: Value) -> Value {
        self.request("tools/call", json!({ "name": name, "arguments": arguments }))
    }

    fn call(&mut self, name: &str, arguments: Value) -> Value {
        content(&self.try_call(name, arguments))
    }

    /// Starts a clarification and replies to its form. Gives the form and the call's result.
    fn fill(&mut self, reply: Value) -> (Value, Value) {
        let asked = self.try_call("start_clarification", own_questions());
        if self.meta.is_none() {
            assert_eq!(asked["method"], "elicitation/create", "{asked}");
            self.send(json!({ "id": asked["id"], "result": reply }));
            return (asked["params"].clone(), content(&self.receive()));
        }
        let form = asked["result"]["inputRequests"]["questions"]["params"].clone();
        (form, content(&self.request("tools/call", again(&asked, reply))))
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn again(asked: &Value, reply: Value) -> Value {
    json!({
        "name": "start_clarification",
        "arguments": own_questions(),
        "requestState": asked["result"]["requestState"],
        "inputResponses": { "questions": reply },
    })
}

#[track_caller]
fn content(response: &Value) -> Value {
    let result = &response["result"];
    assert_eq!(result["isError"], false, "{response}");
    assert_eq!(result["content"][0]["text"], result["structuredContent"].to_string());
    result["structuredContent"].clone()
}

fn own_questions() -> Value {
    json!({ "request": CLEAR, "questions": [
        { "text": "Keep the old name?", "options": ["As an alias", "Remove it"], "recommended": "Remove it" },
        { "text": "What else changes?", "options": ["Docs", "Tests"], "multiple": true },
        { "text": "Which release is it for?" },
    ] })
}

fn brief(result: &Value) -> &str {
    result["brief"].as_str().unwrap_or_else(|| panic!("{result}"))
}

#[test]
fn each_revision_lists_the_tools_and_checks_a_request() {
    for revision in [NEWEST, PREVIOUS, "2025-06-18"] {
        let home = Home::new();
        let mut client = Client::new(&home, revision, json!({}));
        let listed = client.request("tools/list", json!({}));
        let names = listed["result"]["tools"].as_array().unwrap().iter().map(|tool| &tool["name"]);
        let expected = ["check_request", "start_clarification", "answer_questions", "get_brief"];
        assert_eq!(Vec::from_iter(names), expected);
        let vague = client.call("check_request", json!({ "request": VAGUE }));
        assert_eq!(vague["verdict"], "vague");
        assert!(vague["questions"][0]["text"].is_string());
        assert_eq!(
            client.call("check_request", json!({ "request": CLEAR }))["questions"],
            json!([])
        );
        assert!(!home.path("state").exists());
    }
}

#[test]
fn without_forms_the_questions_are_data_and_the_answers_are_relayed() {
    let only_pages = json!({ "elicitation": { "url": {} } });
    let old_forms = ("2025-06-18", json!({ "elicitation": {} }));
    for (revision, capabilities) in [(NEWEST, json!({})), (PREVIOUS, only_pages), old_forms] {
        let home = Home::new();
        let mut client = Client::new(&home, revision, capabilities);
        let started = client.call("start_clarification", own_questions());
        let id = &started["id"];
        assert_eq!(started["questions"][0]["recommended"], "Remove it");
        assert_eq!(home.waiting()[0]["id"], *id);

        let answers = json!([{ "question": "q1", "answer": "As an alias" }]);
        let rest = client.call("answer_questions", json!({ "id": id, "answers": answers }));
        assert_eq!((&rest["questions"][0]["id"], &rest["proceed"]), (&json!("q2"), &json!(false)));
        let done = client
            .call("answer_questions", json!({ "id": id, "reply": "2. Docs\n3. Version 4.2" }));
        assert_eq!(done["outcome"], "ready");
        assert_has(brief(&done), &format!("Answer (chosen {RELAYED}):\n\n> As an alias"));
        assert_has(brief(&done), &format!("Answer (stated {RELAYED}):\n\n> Version 4.2"));
        assert_eq!(client.call("get_brief", json!({ "id": id })), done);
        assert!(home.waiting().is_empty());
        assert_eq!(home.run(&["resume", id.as_str().unwrap()], "").out, brief(&done));
    }
}

#[test]
fn the_command_and_the_server_share_a_conversation() {
    let home = Home::new();
    let mut client = Client::new(&home, NEWEST, json!({}));
    let id = client.call("start_clarification", json!({ "request": VAGUE }))["id"].clone();
    let words = "GET /api/orders must answer in under 200ms";
    assert_eq!(home.run(&["answer", id.as_str().unwrap(), words], "").code, 0);
    let done = client.call("get_brief", json!({ "id": id }));
    assert_has(brief(&done), words);
    assert!(!brief(&done).contains("relayed"));

    let cancelled =
        client.call("answer_questions", json!({ "id": home.start(""), "end": "cancel" }));
    assert_eq!(
        (&cancelled["outcome"], &cancelled["proceed"]),
        (&json!("cancelled"), &json!(false))
    );
    assert!(cancelled.get("brief").is_none());
}

#[test]
fn a_form_is_answered_by_the_person() {
    for revision in [NEWEST, PREVIOUS] {
        let home = Home::new();
        let content = json!({ "q1:own_words": "Deprecate it with a warning", "q2": ["Docs", "Tests"], "q3": "" });
        let reply = json!({ "action": "accept", "content": content });
        let (form, done) = Client::with_forms(&home, revision).fill(reply);
        let fields = &form["requestedSchema"]["properties"];
        let names = Vec::from_iter(fields.as_object().unwrap().keys());
        assert_eq!(names, ["q1", "q1:own_words", "q2", "q2:own_words", "q3"]);
        assert_eq!(fields["q1"]["description"], "Recommended: Remove it.");
        assert_eq!(fields["q2"]["items"]["enum"], json!(["Docs", "Tests"]));
        assert!(!form.to_string().contains("default"));

        assert_eq!(done["proceed"], true);
        assert_has(brief(&done), "Answer (stated):\n\n> Deprecate it with a warning");
        assert_has(brief(&done), "Answer (chosen):\n\n> Docs, Tests");
        assert_has(brief(&done), "Which release is it for?");
    }
}

#[test]
fn a_declined_closed_or_empty_form_answers_nothing() {
    let picked = json!({ "q1": "Remove it" });
    for revision in [NEWEST, PREVIOUS] {
        let home = Home::new();
        let mut client = Client::with_forms(&home, revision);
        for reply in [
            json!({ "action": "decline", "content": picked }),
            json!({ "action": "cancel", "content": picked }),
            json!({ "action": "accept", "content": { "q2": [], "q3": " " } }),
            json!({ "action": "accept" }),
            json!({}),
        ] {
            let (_, result) = client.fill(reply.clone());
            assert_eq!(result["questions"].as_array().unwrap().len(), 3, "{reply}");
            assert_eq!(result["proceed"], false);
            assert_eq!(result.to_string().contains("declined"), reply["action"] == "decline");
        }
        let answered: Vec<_> = home.waiting().iter().map(|view| view["values"].clone()).collect();
        assert_eq!(answered, vec![json!({}); 5]);
    }
}

#[test]
fn a_form_that_is_sent_twice_counts_once() {
    let home = Home::new();
    let mut client = Client::with_forms(&home, NEWEST);
    let asked = client.try_call("start_clarification", own_questions());
    let call = again(&asked, json!({ "action": "accept", "content": { "q1": "Remove it" } }));
    let first = content(&client.request("tools/call", call.clone()));
    assert_eq!(first["proceed"], true);
    assert_eq!(content(&client.request("tools/call", call)), first);
}

#[test]
fn a_cancelled_call_closes_its_form_and_gets_no_result() {
    let home = Home::new();
    let mut client = Client::with_forms(&home, PREVIOUS);
    let form = client.try_call("start_clarification", own_questions());
    let params = json!({ "requestId": client.last_id });
    client.send(json!({ "method": "notifications/cancelled", "params": params }));
    assert_eq!(client.receive()["params"]["requestId"], form["id"]);
    assert_eq!(client.request("ping", json!({}))["id"], client.last_id);
    assert_eq!(home.waiting().len(), 1);
}

#[test]
fn a_bad_call_says_what_to_mend_and_loses_nothing() {
    let home = Home::new();
    let mut client = Client::new(&home, NEWEST, json!({}));
    let started = client.call("start_clarification", own_questions());
    let id = &started["id"];
    let asking = |questions| json!({ "request": VAGUE, "questions": questions });
    let answer = |question| json!({ "question": question, "answer": "Docs" });
    for (name, arguments, cause) in [
        ("check_request", json!({}), "request"),
        ("check_request", json!({ "request": " " }), "must not be empty"),
        ("check_request", json!({ "request": VAGUE, "loud": true }), "loud"),
        ("start_clarification", asking(json!([{ "text": "" }])), "no text"),
        ("start_clarification", asking(json!([{ "text": "Why?", "recommended": "a" }])), "options"),
        ("start_clarification", asking(json!(vec![json!({ "text": "Why?" }); 9])), "8"),
        ("get_brief", json!({ "id": "../lock" }), "no conversation has the id"),
        ("answer_questions", json!({ "id": id }), "exactly one"),
        ("answer_questions", json!({ "id": id, "reply": "Docs", "end": "skip" }), "exactly one"),
        ("answer_questions", json!({ "id": id, "answers": [answer("q9")] }), "`q9`"),
        ("answer_questions", json!({ "id": id, "answers": [answer("q2"), answer("q2")] }), "twice"),
    ] {
        let result = &client.try_call(name, arguments)["result"];
        assert_eq!(result["isError"], true, "{result}");
        assert_has(result["content"][0]["text"].as_str().unwrap(), cause);
    }
    assert_eq!(client.try_call("approve", json!({}))["error"]["code"], -32602);
    assert_eq!(client.call("get_brief", json!({ "id": id })), started);
    assert_eq!(home.waiting().len(), 1);
}

#[test]
fn a_credential_in_the_agents_question_is_not_stored() {
    let home = Home::new();
    let token = format!("ghp_{}", "a1B2c3".repeat(6));
    let arguments =
        json!({ "request": CLEAR, "questions": [{ "text": format!("Revoke {token}?") }] });
    Client::new(&home, NEWEST, json!({})).call("start_clarification", arguments);
    let stored = home.waiting()[0].to_string();
    assert!(stored.contains("Revoke") && !stored.contains(&token), "{stored}");
}

#[test]
fn it_ends_when_its_input_does() {
    let home = Home::new();
    let Run { code, out, err } = home.run(&["mcp"], "");
    assert_eq!((code, out.as_str(), err.as_str()), (0, "", ""));
    let mut client = Client::new(&home, PREVIOUS, json!({}));
    assert!(client.server.wait().unwrap().success());
    home.run(&["mcp", "nowhere"], "").assert_fails(1, "nowhere");
}
