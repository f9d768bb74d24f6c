//! What one file declares: the packages that it depends on, and the commands that check the code beside it.

mod compiled;
mod python;
mod scripting;
mod tasks;

use serde_json::Value;

use super::commands::{Check, Command, Source};
use super::file::{File, Kind};
use super::formats::{code_lines, quoted};
use super::layout::Layout;

pub(super) struct Manifest<'a> {
    pub file: File<'a>,
    /// Each in its [`plain_name`].
    pub packages: Vec<String>,
    pub commands: Vec<Command<'a>>,
    pub description: Option<String>,
}

impl<'a> Manifest<'a> {
    /// Nothing, if the file can't be parsed.
    pub fn read(file: File<'a>, text: &str, layout: &Layout<'a>) -> Option<Self> {
        let mut it = Self { file, packages: Vec::new(), commands: Vec::new(), description: None };
        match file.kind {
            Kind::Rules => tasks::rules(&mut it, text),
            Kind::Make => tasks::targets(&mut it, text, "make"),
            Kind::Just => tasks::targets(&mut it, text, "just"),
            Kind::Taskfile => tasks::taskfile(&mut it, text)?,
            Kind::Npm => scripting::npm(&mut it, text, layout)?,
            Kind::Gemfile | Kind::Gemspec => scripting::ruby(&mut it, text),
            Kind::Composer => scripting::composer(&mut it, text, layout)?,
            Kind::Pyproject => python::pyproject(&mut it, text, layout)?,
            Kind::Pipfile => python::pipfile(&mut it, text, layout)?,
            Kind::Requirements => python::requirements(&mut it, text, layout),
            Kind::SetupPy => python::setup(&mut it, text, layout),
            Kind::Cargo => compiled::cargo(&mut it, text)?,
            Kind::GoMod => compiled::go(&mut it, text, layout)?,
            Kind::Maven => compiled::maven(&mut it, text, layout)?,
            Kind::Gradle => compiled::gradle(&mut it, text, layout),
            Kind::GradleCatalog => it.depends_on(compiled::coordinates(text)),
            Kind::MsBuild => compiled::dotnet(&mut it, text, layout)?,
            Kind::Compose => it.depends_on(images(text)),
            Kind::Prisma => it.depends_on(providers(text)),
            Kind::Readme | Kind::Guide | Kind::Sign => return None,
        }
        Some(it)
    }

    fn depends_on<'t>(&mut self, names: impl IntoIterator<Item = &'t str>) {
        self.packages.extend(names.into_iter().map(plain_name));
    }

    /// Whether it depends on this package, or on one that extends it, as `rspec-rails` does `rspec`.
    fn uses(&self, package: &str) -> bool {
        let mut rests = self.packages.iter().filter_map(|name| name.strip_prefix(package));
        rests.any(|rest| rest.is_empty() || rest.starts_with('-'))
    }

    fn describe(&mut self, description: &Value) {
        self.description = description.as_str().map(str::to_owned);
    }

    /// Adds a command that runs in the file's folder.
    fn offer(&mut self, source: Source, check: Check, line: impl Into<String>) {
        let folder = self.file.folder();
        self.commands.push(Command { source, check, folder, line: line.into() });
    }

    /// Offers the command of each tool that it depends on.
    fn offer_tools(&mut self, source: Source, runner: &str, tools: &[(&str, Check, &str)]) {
        for &(package, check, line) in tools {
            if self.uses(package) {
                self.offer(source, check, [runner, line].concat());
            }
        }
    }

    /// Moves its commands to another folder.
    fn run_in(&mut self, folder: &'a str) {
        self.commands.iter_mut().for_each(|command| command.folder = folder);
    }

    fn offers(&self, check: Check) -> bool {
        self.commands.iter().any(|command| command.check == check)
    }
}

/// The spelling that the table of libraries uses.
pub(super) fn plain_name(name: &str) -> String {
    name.trim().trim_start_matches("github.com/").to_lowercase().replace('_', "-")
}

/// `postgres`, from `image: docker.io/postgres:17`.
fn images(compose: &str) -> impl Iterator<Item = &str> {
    let images = code_lines(compose).filter_map(|line| line.strip_prefix("image:"));
    images.filter_map(|image| {
        image.trim_matches([' ', '"', '\'']).rsplit('/').next()?.split(':').next()
    })
}

/// `postgresql`, from `provider = "postgresql"`.
fn providers(schema: &str) -> impl Iterator<Item = &str> {
    code_lines(schema).filter(|line| line.starts_with("provider")).flat_map(quoted)
}
