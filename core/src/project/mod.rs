//! Learns what a repository shows about itself, in two steps so that the host does the reading:
//! the paths say which few files are worth opening, and those files with the paths make a [`Project`].

mod commands;
mod file;
mod formats;
mod languages;
mod layout;
mod libraries;
mod manifest;
mod summary;

use std::collections::BTreeMap;

use crate::error::Result;
use crate::limits;
use crate::redact::Redactor;
use crate::types::Project;
use commands::Check;
use file::Kind;
use layout::Layout;
use manifest::Manifest;

const MOST_RULE_FILES: usize = 8;

/// The files whose text [`read`] wants, those nearest the root first.
pub(crate) fn files(paths: &[String]) -> Result<Vec<String>> {
    check_size(paths)?;
    Ok(Layout::new(paths).wanted().map(|file| file.path.to_owned()).collect())
}

/// A file that is missing from `texts` or can't be parsed adds nothing.
pub(crate) fn read(
    paths: &[String],
    texts: &BTreeMap<String, String>,
    mut redactor: Redactor,
) -> Result<Project> {
    check_size(paths)?;
    let layout = Layout::new(paths);
    let opened = layout.wanted().filter_map(|file| Some((file, start(texts.get(file.path)?))));
    let opened: Vec<_> = opened.collect();
    let manifests: Vec<_> =
        opened.iter().filter_map(|&(file, text)| Manifest::read(file, text, &layout)).collect();

    let (frameworks, libraries) = libraries::used(&manifests, &layout);
    let mut readmes = opened.iter().filter(|(file, _)| file.kind == Kind::Readme);
    let at_root = manifests.iter().filter(|manifest| manifest.file.folder().is_empty());
    let descriptions = at_root.filter_map(|manifest| manifest.description.as_deref());
    let rules = layout.files.iter().filter(|file| matches!(file.kind, Kind::Rules | Kind::Guide));
    let project = redactor.project(Project {
        languages: languages::main(paths),
        frameworks,
        libraries,
        test_commands: commands::best(Check::Test, &manifests),
        lint_commands: commands::best(Check::Lint, &manifests),
        rule_files: rules.take(MOST_RULE_FILES).map(|file| file.path.to_owned()).collect(),
        summary: summary::of(readmes.next().map(|(_, text)| *text), descriptions),
    });
    Ok(Project { summary: project.summary.as_deref().map(summary::shortened), ..project })
}

fn check_size(paths: &[String]) -> Result<()> {
    limits::check("the list of paths", limits::size_of(paths), limits::PATHS_BYTES)
}

/// As much of a file as a host has to read.
fn start(text: &str) -> &str {
    let most = text.len().min(limits::PROJECT_FILE_BYTES);
    let end = (0..=most).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    text[..end].trim_start_matches('\u{feff}')
}
