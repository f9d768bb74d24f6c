//! A pattern of the table, compiled when a text first needs it.
//!
//! WebAssembly runs it on `regex-lite`, so that a page that only assesses downloads no larger engine.

use std::ops::Range;
use std::sync::OnceLock;

#[cfg(not(target_arch = "wasm32"))]
use regex::bytes::{Captures, Regex, RegexBuilder};
#[cfg(target_arch = "wasm32")]
use regex_lite::{Captures, Regex};

#[cfg(not(target_arch = "wasm32"))]
pub(super) use regex::escape;
#[cfg(target_arch = "wasm32")]
pub(super) use regex_lite::escape;

pub(super) struct Pattern {
    write_source: Box<dyn Fn() -> String + Send + Sync>,
    compiled: OnceLock<Regex>,
}

impl Pattern {
    pub fn new(write_source: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { write_source: Box::new(write_source), compiled: OnceLock::new() }
    }

    pub fn source(&self) -> String {
        (self.write_source)()
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.regex().is_match(text.as_ref())
    }

    pub fn has_groups(&self) -> bool {
        self.regex().captures_len() > 1
    }

    /// The first match, or its group if the pattern has groups.
    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        match self.has_groups() {
            true => first_group(self.regex().captures(text.as_ref())?),
            false => self.regex().find(text.as_ref()).map(|found| found.range()),
        }
    }

    /// The group of every match in which one took part.
    pub fn groups(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        self.regex().captures_iter(text.as_ref()).filter_map(first_group)
    }

    fn regex(&self) -> &Regex {
        self.compiled.get_or_init(|| {
            #[cfg(not(target_arch = "wasm32"))]
            let regex = RegexBuilder::new(&self.source()).unicode(false).build();
            #[cfg(target_arch = "wasm32")]
            let regex = Regex::new(&self.source());
            regex.expect("a test compiles every pattern of the table")
        })
    }
}

fn first_group(captures: Captures) -> Option<Range<usize>> {
    captures.iter().skip(1).flatten().next().map(|group| group.range())
}
