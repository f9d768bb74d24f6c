//! Python's manifests.

use super::Manifest;
use crate::project::commands::Check::{self, Lint, Test};
use crate::project::commands::Source;
use crate::project::file;
use crate::project::formats::{self, code_lines, keys, quoted, strings, values};
use crate::project::layout::Layout;

const RUNNERS: &[(&str, &str)] =
    &[("uv.lock", "uv run "), ("poetry.lock", "poetry run "), ("pdm.lock", "pdm run ")];
const TOOLS: &[(&str, Check, &str)] = &[
    ("pytest", Test, "pytest"),
    ("ruff", Lint, "ruff check"),
    ("flake8", Lint, "flake8"),
    ("mypy", Lint, "mypy ."),
    ("pyright", Lint, "pyright"),
];

pub(super) fn pyproject(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    let file = formats::toml(text)?;
    let (project, tool) = (&file["project"], &file["tool"]);
    let poetry = &tool["poetry"];
    manifest.describe(project.get("description").unwrap_or(&poetry["description"]));

    let lists = [&project["dependencies"], &tool["uv"]["dev-dependencies"]].into_iter();
    let groups =
        values(&project["optional-dependencies"]).chain(values(&file["dependency-groups"]));
    manifest.depends_on(lists.chain(groups).flat_map(strings).map(required));
    // A tool with settings of its own, such as `[tool.ruff]`, is in use even if nothing lists it.
    let tables = [&poetry["dependencies"], &poetry["dev-dependencies"], tool].into_iter();
    let groups = values(&poetry["group"]).map(|group| &group["dependencies"]);
    manifest.depends_on(tables.chain(groups).flat_map(keys));
    offer_commands(manifest, layout, "");
    Some(())
}

pub(super) fn pipfile(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    let file = formats::toml(text)?;
    manifest.depends_on(keys(&file["packages"]).chain(keys(&file["dev-packages"])));
    offer_commands(manifest, layout, "pipenv run ");
    Some(())
}

pub(super) fn requirements(manifest: &mut Manifest, text: &str, layout: &Layout) {
    manifest.depends_on(code_lines(text).map(required));
    offer_commands(manifest, layout, "");
}

/// It is a program, so only the strings in a list of requirements are taken.
pub(super) fn setup(manifest: &mut Manifest, text: &str, layout: &Layout) {
    for after in text.split("_require").skip(1) {
        let end = ["],", "]\n", "])"].iter().filter_map(|mark| after.find(mark)).min();
        let list = after[..end.unwrap_or(0)].split_once('[').unwrap_or_default().1;
        manifest.depends_on(code_lines(list).flat_map(quoted).map(required));
    }
    offer_commands(manifest, layout, "");
}

/// `psycopg`, from `psycopg[binary]>=3`.
fn required(requirement: &str) -> &str {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    requirement.split(|c| !is_in_name(c)).next().unwrap_or_default()
}

fn offer_commands(manifest: &mut Manifest, layout: &Layout, usual_runner: &str) {
    // `requirements/dev.txt` is about the folder above it.
    let folder = match file::split(manifest.file.folder()) {
        (above, "requirements") => above,
        _ => manifest.file.folder(),
    };
    let runner = layout.nearest(folder, RUNNERS).unwrap_or(usual_runner);
    manifest.offer_tools(Source::Python, runner, TOOLS);
    if layout.has(folder, "manage.py") && !manifest.offers(Test) {
        manifest.offer(Source::Python, Test, format!("{runner}python manage.py test"));
    }
    manifest.run_in(folder);
}
