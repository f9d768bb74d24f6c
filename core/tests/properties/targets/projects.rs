//! An input is a repository: a path, then that file's text, and so on.

use std::collections::BTreeMap;

use clarigate::*;

use super::{SEPARATOR, cases};

/// Each file of the cases, in a repository of its own.
pub fn seeds() -> Vec<String> {
    let cases = cases::of(&["project"]);
    let files = cases.iter().filter_map(|case| case["args"]["files"].as_object()).flatten();
    files.filter_map(|(path, text)| Some([path, text.as_str()?].join(SEPARATOR))).collect()
}

pub fn check(input: &str) {
    let mut parts = input.split(SEPARATOR).map(str::to_owned);
    let files = std::iter::from_fn(|| Some((parts.next()?, parts.next().unwrap_or_default())));
    let files: BTreeMap<_, _> = files.collect();
    let paths: Vec<_> = files.keys().cloned().collect();

    let wanted = project_files(&paths).unwrap();
    assert!(wanted.iter().all(|path| paths.contains(path)), "{wanted:?} are not all there");

    let project = read_project(&paths, &files).unwrap();
    let commands = project.test_commands.iter().chain(&project.lint_commands);
    assert_eq!(commands.filter(|command| command.contains(['\n', '\r'])).count(), 0, "{project:?}");

    let mut request = Request::from("add payments");
    request.project = Some(project);
    refine(&request, &Answers::default()).expect("what was read is refused in a request");
}
