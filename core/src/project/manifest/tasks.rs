//! The commands that a team wrote down: in a task file, or in its rules for agents.

use super::Manifest;
use crate::error::ErrorKind;
use crate::project::commands::{Check, Source};
use crate::project::formats::keys;
use crate::yaml;

const COMMAND_BYTES: usize = 100;
/// Programs that run a task which is named after them.
const RUNNERS: &str = "npm pnpm yarn bun npx bunx deno turbo nx make just task mise cargo go uv uvx \
    poetry pdm pipenv hatch python python3 mvn gradle dotnet composer php bundle rake rails mix";
const TESTERS: &str = "test tests pytest vitest jest rspec phpunit pest nextest unittest tox";
const LINTERS: &str = "lint clippy vet typecheck type-check tsc eslint mypy pyright flake8 rubocop \
    standardrb phpstan golangci-lint ruff";
/// A command with one of these doesn't end by itself, changes files, or checks nothing.
const UNFIT: &str = "watch fix write format update install add init ui debug cd";

/// The targets of a Makefile or a justfile.
pub(super) fn targets(manifest: &mut Manifest, text: &str, runner: &str) {
    let heads =
        text.lines().filter(|line| line.starts_with(|c: char| c.is_alphabetic() || c == '@'));
    let heads =
        heads.filter_map(|line| line.split_once(':').filter(|(_, rest)| !rest.starts_with('=')));
    // In `test *args:` and `test lint:`, the first word is a target either way.
    let names = heads.filter(|(head, _)| !head.contains(" ="));
    let names: Vec<_> =
        names.filter_map(|(head, _)| head.trim_start_matches('@').split(' ').next()).collect();
    for (check, name) in Check::tasks(|name| names.contains(&name)) {
        manifest.offer(Source::Tasks, check, format!("{runner} {name}"));
    }
}

pub(super) fn taskfile(manifest: &mut Manifest, text: &str) -> Option<()> {
    let file = yaml::read(text, ErrorKind::InvalidArgument, Ok).ok()?;
    for (check, name) in Check::tasks(|name| keys(&file["tasks"]).any(|task| task == name)) {
        manifest.offer(Source::Tasks, check, format!("task {name}"));
    }
    Some(())
}

/// The first test command and the first lint command that stand in the file as code.
pub(super) fn rules(manifest: &mut Manifest, text: &str) {
    // A command's folder is known only for the file at the root.
    if !manifest.file.folder().is_empty() {
        return;
    }
    for code in code_in(text) {
        let line = code.split(" #").next().unwrap_or_default().trim().trim_start_matches("$ ");
        if let Some(check) = checked_by(line).filter(|check| !manifest.offers(*check)) {
            manifest.offer(Source::Rules, check, line);
        }
    }
}

/// The lines of fenced blocks and the code spans, but not those that are warned against or follow a `cd`.
fn code_in(markdown: &str) -> Vec<&str> {
    let (mut code, mut is_fenced, mut has_moved) = (Vec::new(), false, false);
    for line in markdown.lines().map(str::trim) {
        if line.starts_with("```") {
            (is_fenced, has_moved) = (!is_fenced, false);
        } else if is_fenced {
            has_moved |= line.starts_with("cd ");
            code.extend((!has_moved && !warns(line)).then_some(line));
        } else {
            let parts: Vec<_> = line.split('`').collect();
            let wanted = parts.chunks_exact(2).take_while(|pair| !warns(pair[0]));
            code.extend(wanted.map(|pair| pair[1]));
        }
    }
    code
}

/// As in "Never run `cargo test` directly".
fn warns(prose: &str) -> bool {
    let mut words = prose.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_in("never not don avoid instead", &word.to_lowercase()))
}

/// What a command checks, if it is one plain call for the whole project.
fn checked_by(line: &str) -> Option<Check> {
    let is_plain = line.chars().all(|c| c.is_ascii_alphanumeric() || " ./:=_-".contains(c));
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    let name = program.rsplit('/').next().unwrap_or_default();
    let is_script = ["./", "bin/", "vendor/bin/"].iter().any(|start| program.starts_with(start));
    let is_tool =
        program == name && !matches!(name, "test" | "tests" | "lint" | "typecheck" | "type-check");
    let is_program =
        is_script || is_tool && [RUNNERS, TESTERS, LINTERS].iter().any(|it| is_in(it, name));
    // `pytest tests/test_cart.py` shows how to run one file.
    let is_narrowed =
        arguments.split(' ').any(|it| it.contains('/') && it != "./..." || it.contains('_'));
    let words = || {
        line.split([' ', '/', ':']).map(|word| word.trim_start_matches('-').trim_end_matches(".sh"))
    };
    if line.len() > COMMAND_BYTES
        || !is_plain
        || !is_program
        || is_narrowed
        || words().any(|it| is_in(UNFIT, it))
    {
        return None;
    }
    // A bare `ruff` or `jest` in prose is the tool's name.
    let is_name = arguments.is_empty() && !is_script && name != "pytest";
    words().filter(|_| !is_name).find_map(|word| match word {
        _ if is_in(TESTERS, word) => Some(Check::Test),
        _ if is_in(LINTERS, word) => Some(Check::Lint),
        _ => None,
    })
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
