//! The few calls of GitHub's REST API that one issue needs.

use std::thread;
use std::time::Duration;

use clarigate::github::{Change, Comment, Thread};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{Method, Request, Response, StatusCode};

use super::{retry, workflow};
use crate::conversation::now;
use crate::error::{Error, Result};
use crate::{http, output};

const WORKFLOW_LOGIN: &str = "github-actions[bot]";
const RETRIES: u32 = 3;
/// A runner is paid for by the minute, and the next event on the issue catches up.
const LONGEST_WAIT: Duration = Duration::from_secs(300);

pub struct Api {
    agent: Agent,
    root: String,
    token: String,
    /// The address of the repository's issues.
    issues: String,
    number: u64,
}

impl Api {
    pub fn for_issue(number: u64) -> Result<Self> {
        let root = workflow::variable("GITHUB_API_URL")?.trim_end_matches('/').to_owned();
        let issues = format!("{root}/repos/{}/issues", workflow::variable("GITHUB_REPOSITORY")?);
        let token = workflow::variable(workflow::TOKEN)?;
        Ok(Self { agent: http::agent(), root, token, issues, number })
    }

    /// The account behind the token. Only a person's token may ask for it.
    pub fn login(&self) -> Result<String> {
        let response = self.send(Method::GET, &format!("{}/user", self.root), None)?;
        if response.status() == StatusCode::FORBIDDEN {
            return Ok(WORKFLOW_LOGIN.to_owned());
        }
        Ok(read::<Value>(&response)?["login"].as_str().unwrap_or_default().to_owned())
    }

    pub fn thread(&self) -> Result<Thread> {
        let address = format!("{}/{}", self.issues, self.number);
        let issue = read(&self.send(Method::GET, &address, None)?)?;
        let mut comments = Vec::new();
        let mut next = Some(format!("{address}/comments?per_page=100"));
        while let Some(page) = next {
            let response = self.send(Method::GET, &page, None)?;
            comments.extend(read::<Vec<Comment>>(&response)?);
            next = self.next_page(&response)?;
        }
        Ok(Thread { issue, comments })
    }

    fn next_page(&self, response: &Response<String>) -> Result<Option<String>> {
        let links = response.headers().get("link").and_then(|links| links.to_str().ok());
        let next = links.and_then(|it| it.split(',').find(|link| link.contains("rel=\"next\"")));
        match next.and_then(|link| link.split(['<', '>']).nth(1)) {
            Some(page) if !page.starts_with(&format!("{}/", self.root)) => {
                Err(failed("the next page is not under GITHUB_API_URL, so it gets no token"))
            }
            page => Ok(page.map(str::to_owned)),
        }
    }

    pub fn apply(&self, change: &Change, login: &str) -> Result<()> {
        let issue = format!("{}/{}", self.issues, self.number);
        let comment = |id| format!("{}/comments/{id}", self.issues);
        let (method, address, body) = match change {
            Change::PostComment { body } => return self.post(body, login),
            Change::EditComment { id, body } => {
                (Method::PATCH, comment(id), Some(json!({"body": body})))
            }
            Change::DeleteComment { id } => (Method::DELETE, comment(id), None),
            Change::AddLabel { name } => {
                (Method::POST, format!("{issue}/labels"), Some(json!({"labels": [name]})))
            }
            Change::RemoveLabel { name } => {
                let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
                (Method::DELETE, format!("{issue}/labels/{name}"), None)
            }
        };
        let response = self.send(method.clone(), &address, body)?;
        // Another run was quicker to delete it.
        let is_gone = method == Method::DELETE && response.status() == StatusCode::NOT_FOUND;
        if is_gone { Ok(()) } else { check(&response) }
    }

    /// A comment under another name would not be found again, and each run would add one.
    fn post(&self, body: &str, login: &str) -> Result<()> {
        let address = format!("{}/{}/comments", self.issues, self.number);
        let posted: Comment =
            read(&self.send(Method::POST, &address, Some(json!({"body": body})))?)?;
        if posted.is_by(login) {
            return Ok(());
        }
        self.apply(&Change::DeleteComment { id: posted.id }, login)?;
        let writer = posted.login().unwrap_or_default();
        let cause =
            format!("the token writes as {writer}, not {login}: give that name as the login");
        Err(Error::new("invalid_argument", cause))
    }

    fn send(&self, method: Method, address: &str, body: Option<Value>) -> Result<Response<String>> {
        let mut failures = 0;
        loop {
            let response = self.send_once(&method, address, body.as_ref());
            let response =
                response.map_err(|error| failed(error).at(format!("{method} {address}")))?;
            let Some(wait) = retry::wait(&method, &response, failures, now()) else {
                return Ok(response);
            };
            let cause = format!("{}; try again in {} s", complaint(&response), wait.as_secs());
            if failures == RETRIES || wait > LONGEST_WAIT {
                return Err(failed(cause));
            }
            output::warn(&cause);
            thread::sleep(wait);
            failures += 1;
        }
    }

    fn send_once(
        &self,
        method: &Method,
        address: &str,
        body: Option<&Value>,
    ) -> Result<Response<String>, ureq::Error> {
        let request = Request::builder()
            .method(method)
            .uri(address)
            .header("accept", "application/vnd.github+json")
            .header("x-github-api-version", "2022-11-28")
            .header("authorization", format!("Bearer {}", self.token));
        let response = match body.map(Value::to_string) {
            Some(body) => {
                self.agent.run(request.header("content-type", "application/json").body(body)?)
            }
            None => self.agent.run(request.body(())?),
        };
        let (head, body) = response?.into_parts();
        // A page of 100 full comments is past the default limit.
        Ok(Response::from_parts(head, body.into_with_config().limit(64 << 20).read_to_string()?))
    }
}

fn check(response: &Response<String>) -> Result<()> {
    match response.status() {
        status if status.is_success() => Ok(()),
        StatusCode::FORBIDDEN => {
            Err(failed(format!("{}; the token needs `issues: write`", complaint(response))))
        }
        _ => Err(failed(complaint(response))),
    }
}

fn read<T: DeserializeOwned>(response: &Response<String>) -> Result<T> {
    check(response)?;
    serde_json::from_str(response.body()).map_err(|error| failed(error).at("GitHub's answer"))
}

fn complaint(response: &Response<String>) -> String {
    let body: Value = serde_json::from_str(response.body()).unwrap_or_default();
    let message = body["message"].as_str().map(|it| format!(": {}", output::one_line(it)));
    format!("GitHub answered {}{}", response.status(), message.unwrap_or_default())
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new("io", cause)
}
