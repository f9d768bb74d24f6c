//! A request, and what the host knows around it.

use crate::{Result, limits};

data! {
    /// What somebody wants done.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Request {
        /// The request, or its description when there is a title.
        pub text: String,
        /// Judged together with the text.
        pub title: Option<String>,
        /// Who wrote it. Anything but `user` bypasses the check, so that agents can't loop on their own tasks.
        pub source: Option<String>,
        /// Checks the request whatever its source.
        #[serde(default)]
        pub force: bool,
        /// There is an earlier conversation that the request may lean on.
        #[serde(default)]
        pub follow_up: bool,
        /// Names of the files and pictures that came with the request.
        #[serde(default)]
        pub attachments: Vec<String>,
        /// The repository's files.
        #[serde(default)]
        pub paths: Vec<String>,
    }
}

impl Request {
    pub(crate) fn check_size(&self) -> Result<()> {
        let title = self.title.as_ref().map_or(0, String::len);
        let size = self.text.len() + title + limits::size_of(&self.attachments);
        limits::check("the request", size, limits::TEXT_BYTES)?;
        limits::check("the source", limits::size_of(&self.source), limits::ID_BYTES)?;
        limits::check("the list of paths", limits::size_of(&self.paths), limits::PATHS_BYTES)
    }

    pub(crate) fn bypasses_check(&self) -> bool {
        let source = self.source.as_deref().unwrap_or_default().trim();
        !(self.force || source.is_empty() || source.eq_ignore_ascii_case("user"))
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
