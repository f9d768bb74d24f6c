//! The parts of GitHub's payloads that are read, and whose words count.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::comment;
use crate::types::Request;

/// The payload of an `issues` or `issue_comment` event. Its copy of the issue may be out of date.
#[derive(Deserialize)]
pub struct Trigger {
    action: String,
    sender: User,
    comment: Option<IgnoredAny>,
    pub issue: Issue,
}

/// An issue with all its comments, the oldest first.
pub struct Thread {
    pub issue: Issue,
    pub comments: Vec<Comment>,
}

#[derive(Deserialize)]
pub struct Issue {
    pub number: u64,
    title: String,
    body: Option<String>,
    /// Null once the account is deleted.
    user: Option<User>,
    state: Option<String>,
    #[serde(default)]
    locked: bool,
    #[serde(default)]
    labels: Vec<Label>,
    pull_request: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Comment {
    pub id: u64,
    body: Option<String>,
    user: Option<User>,
    #[serde(default)]
    author_association: String,
}

#[derive(Deserialize)]
struct User {
    login: String,
    r#type: Option<String>,
}

#[derive(Deserialize)]
struct Label {
    name: String,
}

impl Trigger {
    /// Whether the thread is worth fetching.
    pub fn is_relevant(&self) -> bool {
        let is_new_text = matches!(&*self.action, "opened" | "edited" | "reopened");
        self.issue.is_open_request() && (is_new_text || self.is_comment())
    }

    pub(super) fn is_comment(&self) -> bool {
        self.comment.is_some()
    }

    pub(super) fn is_opening(&self) -> bool {
        self.action == "opened"
    }

    /// A comment makes up for a run that was dropped, unless a maintainer has taken the issue up.
    pub(super) fn may_start(&self, thread: &Thread) -> bool {
        let is_taken_up = || thread.comments.iter().any(Comment::is_from_maintainer);
        !self.is_comment() || (self.action == "created" && !self.sender.is_bot() && !is_taken_up())
    }
}

impl Thread {
    /// Anybody can copy our comment's text, but not its author.
    pub(super) fn own_comments(&self, login: &str) -> impl Iterator<Item = &Comment> {
        self.comments.iter().filter(move |it| it.is_by(login) && comment::has_memo(it.text()))
    }

    /// What the author and the maintainers wrote after our comment.
    pub(super) fn answers_after(&self, own: &Comment) -> Vec<&Comment> {
        let is_author =
            |it: &Comment| self.issue.user.as_ref().is_some_and(|by| it.is_by(&by.login));
        let later =
            self.comments.iter().filter(|it| it.id > own.id && !comment::has_memo(it.text()));
        later.filter(|it| is_author(it) || it.is_from_maintainer()).collect()
    }
}

impl Issue {
    pub(super) fn is_open_request(&self) -> bool {
        self.pull_request.is_none()
            && !self.locked
            && self.state.as_deref() != Some("closed")
            && !self.user.as_ref().is_some_and(User::is_bot)
    }

    pub(super) fn request(&self, repository: &Request) -> Request {
        let text = self.body.as_deref().unwrap_or_default().replace("\r\n", "\n");
        Request { title: Some(self.title.clone()), text, ..repository.clone() }
    }

    pub(super) fn has_label(&self, name: &str) -> bool {
        self.labels.iter().any(|label| label.name.to_lowercase() == name.to_lowercase())
    }
}

impl Comment {
    pub fn login(&self) -> Option<&str> {
        self.user.as_ref().map(|user| &*user.login)
    }

    pub fn is_by(&self, login: &str) -> bool {
        self.login().is_some_and(|own| own.eq_ignore_ascii_case(login))
    }

    pub(super) fn text(&self) -> &str {
        self.body.as_deref().unwrap_or_default()
    }

    fn is_from_maintainer(&self) -> bool {
        matches!(&*self.author_association, "OWNER" | "MEMBER" | "COLLABORATOR")
            && !self.user.as_ref().is_some_and(User::is_bot)
    }
}

impl User {
    fn is_bot(&self) -> bool {
        self.r#type.as_deref() == Some("Bot")
    }
}
