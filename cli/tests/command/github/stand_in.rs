//! A stand-in for GitHub's REST API, on loopback, that holds one issue. It refuses what GitHub
//! would refuse, and any call that the command has no business making.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

pub const TOKEN: &str = "the-token";
pub const WORKFLOW: &str = "github-actions[bot]";
const ISSUE: &str = "/repos/shop/web/issues/7";

pub struct StandIn {
    pub address: String,
    site: Arc<Mutex<Site>>,
}

#[derive(Default)]
pub struct Site {
    pub issue: Value,
    pub comments: Vec<Value>,
    pub labels: Vec<String>,
    /// The account behind the token.
    pub login: String,
    /// Each call's method and path.
    pub calls: Vec<String>,
    /// The next calls with this method get this status and these header lines instead.
    pub refusals: VecDeque<(&'static str, u16, String)>,
    /// What somebody else does just before the next write.
    pub before_write: Option<Act>,
    last_id: u64,
}

type Act = Box<dyn FnOnce(&mut Site) + Send>;

struct Call {
    method: String,
    target: String,
    headers: HashMap<String, String>,
    body: Value,
}

/// A status, header lines and a body.
type Answer = (u16, String, Value);

pub fn user(login: &str) -> Value {
    let kind = if login.ends_with("[bot]") { "Bot" } else { "User" };
    json!({"login": login, "id": login.len(), "type": kind, "site_admin": false})
}

impl StandIn {
    pub fn with_issue(title: &str, body: Option<&str>) -> Self {
        let issue = json!({
            "id": 7007, "number": 7, "title": title, "body": body, "user": user("author"),
            "state": "open", "locked": false, "labels": [], "assignees": [], "milestone": null,
            "author_association": "NONE", "created_at": "2026-01-31T09:00:00Z", "closed_at": null,
        });
        let site = Site { issue, login: WORKFLOW.to_owned(), ..Site::default() };
        let site = Arc::new(Mutex::new(site));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let served = site.clone();
        thread::spawn(move || listener.incoming().for_each(|it| serve(it.unwrap(), &served)));
        Self { address, site }
    }

    pub fn site(&self) -> MutexGuard<'_, Site> {
        self.site.lock().unwrap()
    }
}

fn serve(mut stream: TcpStream, site: &Mutex<Site>) {
    let call = Call::read(&stream);
    let (status, headers, body) = site.lock().unwrap().answer(&call);
    let body = if status == 204 { String::new() } else { body.to_string() };
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status} \r\n{headers}connection: close\r\ncontent-length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
}

impl Call {
    fn read(stream: &TcpStream) -> Self {
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let start: Vec<_> = head[0].split(' ').map(str::to_owned).collect();
        let headers = head[1..].iter().filter_map(|line| line.split_once(": "));
        let headers: HashMap<_, _> =
            headers.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |it| it.parse().unwrap())];
        reader.read_exact(&mut body).unwrap();
        let body = serde_json::from_slice(&body).unwrap_or_default();
        Self { method: start[0].clone(), target: start[1].clone(), headers, body }
    }

    fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    fn parameter(&self, name: &str) -> Option<usize> {
        let mut pairs = self.target.split(['?', '&']).filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| *key == name).map(|(_, value)| value.parse().unwrap())
    }

    fn comment(&self) -> Option<&str> {
        self.body["body"].as_str().filter(|body| (1..=65_536).contains(&body.chars().count()))
    }
}

impl Site {
    pub fn add_comment(&mut self, login: &str, association: &str, body: &str) -> Value {
        // GitHub's ids no longer fit 32 bits.
        self.last_id = self.last_id.max(1 << 32) + 1;
        let comment = json!({
            "id": self.last_id, "body": body, "user": user(login), "author_association": association,
            "created_at": "2026-01-31T10:00:00Z", "performed_via_github_app": null,
        });
        self.comments.push(comment.clone());
        comment
    }

    pub fn whole_issue(&self) -> Value {
        let label = |name| json!({"name": name, "color": "ededed", "description": null});
        let mut issue = self.issue.clone();
        issue["labels"] = self.labels.iter().map(label).collect();
        issue
    }

    fn answer(&mut self, call: &Call) -> Answer {
        self.calls.push(format!("{} {}", call.method, call.target));
        if call.header("authorization") != format!("Bearer {TOKEN}") {
            return refuse(401, "Bad credentials");
        } else if call.header("user-agent").is_empty()
            || call.header("accept") != "application/vnd.github+json"
            || call.header("x-github-api-version") != "2022-11-28"
            || call.body.is_null() == (call.header("content-type") == "application/json")
        {
            return refuse(400, "A header is wrong");
        }
        if self.refusals.front().is_some_and(|(method, ..)| *method == call.method) {
            let (_, status, headers) = self.refusals.pop_front().unwrap();
            return (status, headers, json!({"message": "Not now"}));
        }
        if let Some(act) = self.before_write.take_if(|_| call.method != "GET") {
            act(self);
        }
        self.route(call)
    }

    fn route(&mut self, call: &Call) -> Answer {
        let path = call.target.split('?').next().unwrap();
        if let Some(id) = path.strip_prefix("/repos/shop/web/issues/comments/") {
            return self.change_comment(call, id.parse().unwrap());
        }
        match (&*call.method, path.strip_prefix(ISSUE).unwrap_or(path)) {
            ("GET", "/user") if self.login.ends_with("[bot]") => {
                refuse(403, "Resource not accessible by integration")
            }
            ("GET", "/user") => give(200, user(&self.login)),
            ("GET", "") => give(200, self.whole_issue()),
            ("GET", "/comments" | "/repositories/1/issues/7/comments") => self.page(call),
            ("POST", "/comments") => match call.comment() {
                Some(body) => give(201, self.add_comment(&self.login.clone(), "NONE", body)),
                None => refuse(422, "Validation Failed"),
            },
            ("POST", "/labels") => {
                let name = call.body["labels"][0].as_str().unwrap();
                self.labels.retain(|label| label != name);
                self.labels.push(name.to_owned());
                give(200, self.whole_issue()["labels"].take())
            }
            ("DELETE", rest) if rest.starts_with("/labels/") && rest.matches('/').count() == 2 => {
                let name = percent_decode_str(&rest["/labels/".len()..]).decode_utf8().unwrap();
                match self.labels.extract_if(.., |label| *label == name).count() {
                    0 => refuse(404, "Label does not exist"),
                    _ => give(200, self.whole_issue()["labels"].take()),
                }
            }
            _ => refuse(400, "No such route"),
        }
    }

    fn page(&self, call: &Call) -> Answer {
        let size = call.parameter("per_page").unwrap_or(30).min(100);
        let page = call.parameter("page").unwrap_or(1);
        let host = call.header("host");
        let link = |page, rel| {
            let path = format!("repositories/1/issues/7/comments?per_page={size}&page={page}");
            format!("<http://{host}/{path}>; rel=\"{rel}\"")
        };
        let mut links = vec![link(1, "first")];
        links.extend((self.comments.len() > page * size).then(|| link(page + 1, "next")));
        let comments = self.comments.iter().skip((page - 1) * size).take(size).cloned();
        (200, format!("link: {}\r\n", links.join(", ")), comments.collect())
    }

    fn change_comment(&mut self, call: &Call, id: u64) -> Answer {
        let Some(at) = self.comments.iter().position(|comment| comment["id"] == id) else {
            return refuse(404, "Not Found");
        };
        match (&*call.method, call.comment()) {
            _ if self.comments[at]["user"]["login"] != *self.login => refuse(400, "Not yours"),
            ("PATCH", Some(body)) => {
                self.comments[at]["body"] = body.into();
                give(200, self.comments[at].clone())
            }
            ("DELETE", None) => give(204, self.comments.remove(at)),
            _ => refuse(422, "Validation Failed"),
        }
    }
}

fn give(status: u16, body: Value) -> Answer {
    (status, String::new(), body)
}

fn refuse(status: u16, message: &str) -> Answer {
    give(status, json!({"message": message}))
}
