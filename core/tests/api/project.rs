//! A repository's files may hold anything.

use clarigate::limits::{PROJECT_BYTES, PROJECT_FILE_BYTES};
use clarigate::{ErrorKind, Project, Request, assess, project_files, read_project};
use proptest::prelude::*;

const FILES: &str = "README.md AGENTS.md Makefile Taskfile.yml package.json pyproject.toml \
    requirements.txt setup.py Cargo.toml go.mod pom.xml build.gradle Gemfile a.csproj compose.yml";

/// The project whose every file has this text.
fn all_holding(text: &str) -> Project {
    let paths: Vec<_> = FILES.split(' ').map(str::to_owned).collect();
    let files = paths.iter().map(|path| (path.clone(), text.to_owned()));
    read_project(&paths, &files.collect()).unwrap()
}

fn request_in(project: Project) -> Request {
    let mut request = Request::from("Add payments");
    request.project = Some(project);
    request
}

proptest! {
    #[test]
    fn any_text_gives_a_project_that_a_request_takes(
        text in r#"(gem |module|_require|image:|make test|é|[\[\]{}<>()`'"=:#/,!a \n]){0,40}"#
    ) {
        prop_assert!(assess(&request_in(all_holding(&text))).is_ok());
    }
}

#[test]
fn deep_nesting_is_skipped() {
    for (start, part) in [("", "["), ("a = ", "["), ("a = ", "{a="), ("", "<a>"), ("", "a.")] {
        let project = all_holding(&format!("{start}{}b = 1", part.repeat(20_000)));
        assert_eq!(project.libraries, []);
    }
}

#[test]
fn only_the_start_of_a_file_counts() {
    let text = format!("gem 'sinatra'\n{}\ngem 'rails'", "é".repeat(PROJECT_FILE_BYTES / 2));
    assert_eq!(all_holding(&text).frameworks, ["Sinatra"]);
}

#[test]
fn a_huge_monorepo_has_few_files_opened() {
    let mut paths: Vec<_> = (0..1000).map(|n| format!("packages/{n}/package.json")).collect();
    paths.push("package.json".into());
    let wanted = project_files(&paths).unwrap();
    assert_eq!((wanted.len(), wanted[0].as_str()), (48, "package.json"));
}

#[test]
fn a_project_past_the_limit_is_refused() {
    let mut project = Project::default();
    project.summary = Some("a".repeat(PROJECT_BYTES + 1));
    assert_eq!(assess(&request_in(project)).unwrap_err().kind(), ErrorKind::TooLarge);
}
