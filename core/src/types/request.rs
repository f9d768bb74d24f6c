//! A request, and what the host knows around it.

use super::Project;
use crate::error::Result;
use crate::limits;

data! {
    /// What somebody wants done, and what is known about where it came from.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Request {
        /// The request, or its description when there is a title. `body` is read as another name for it.
        #[serde(alias = "body")]
        pub text: String,
        /// The request's title, which is judged together with the text.
        pub title: Option<String>,
        /// Who wrote it. A source other than `user` or one of the config's `human_sources` bypasses
        /// the check, so that agents can't loop on their own tasks.
        pub source: Option<String>,
        /// Whether to check the request whatever its `source`.
        #[serde(default)]
        pub force: bool,
        /// Whether to give questions even for a clear request. The verdict doesn't change.
        #[serde(default)]
        pub always_ask: bool,
        /// Whether there is an earlier conversation that the request may refer to.
        #[serde(default)]
        pub follow_up: bool,
        /// Names of the files and pictures that came with the request.
        #[serde(default)]
        pub attachments: Vec<String>,
        /// The paths of the repository's files.
        #[serde(default)]
        pub paths: Vec<String>,
        /// The repository's languages, libraries and commands, from `read_project`.
        pub project: Option<Project>,
    }
}

impl Request {
    pub(crate) fn check_size(&self) -> Result<()> {
        let title = self.title.as_ref().map_or(0, String::len);
        let size = self.text.len() + title + limits::size_of(&self.attachments);
        limits::check("the request", size, limits::TEXT_BYTES)?;
        limits::check("the source", limits::size_of(&self.source), limits::ID_BYTES)?;
        let project = self.project.as_ref().map_or(0, Project::size);
        limits::check("the project", project, limits::PROJECT_BYTES)?;
        limits::check("the list of paths", limits::size_of(&self.paths), limits::PATHS_BYTES)
    }
}

impl From<String> for Request {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<&str> for Request {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
