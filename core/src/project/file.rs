//! Tells from its path whether a file says something about the project.

use crate::text::word_list;

word_list! {
    enum Folder in "folders.txt" {
        Foreign = "foreign",
        Tests = "tests",
    }
}

/// A longer path is no use in a command or a prompt.
const PATH_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Readme,
    /// Instructions for agents, which may name commands.
    Rules,
    /// Other instructions, which are only pointed to.
    Guide,
    Make,
    Just,
    Taskfile,
    Npm,
    Pyproject,
    Pipfile,
    Requirements,
    SetupPy,
    Cargo,
    GoMod,
    Maven,
    Gradle,
    GradleCatalog,
    Gemfile,
    Gemspec,
    Composer,
    MsBuild,
    Compose,
    Prisma,
    /// It tells by being there, as a lock file names the package manager.
    Sign,
}

#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub path: &'a str,
    pub kind: Kind,
}

impl<'a> File<'a> {
    pub fn new(path: &'a str, kind: Kind) -> Option<Self> {
        let folder = split(path).0;
        let is_inside = path.split('/').all(|part| !matches!(part, "" | "." | ".."));
        let is_plain = !path.contains(|c: char| c.is_control() || matches!(c, '\\' | ':'));
        // .NET keeps its tests in projects of their own, and only those name the test library.
        let is_own = kind == Kind::Guide
            || !is_foreign(folder) && (kind == Kind::MsBuild || !is_for_tests(folder));
        (path.len() <= PATH_BYTES && is_inside && is_plain && is_own).then_some(Self { path, kind })
    }

    /// Empty at the root.
    pub fn folder(&self) -> &'a str {
        split(self.path).0
    }

    pub fn depth(&self) -> usize {
        self.path.matches('/').count()
    }
}

/// The folder and the name. A loop over bytes is quicker than a search at these lengths.
pub(super) fn split(path: &str) -> (&str, &str) {
    match path.bytes().rposition(|byte| byte == b'/') {
        Some(slash) => (&path[..slash], &path[slash + 1..]),
        None => ("", path),
    }
}

pub(super) fn extension(name: &str) -> &str {
    name.bytes().rposition(|byte| byte == b'.').map_or("", |dot| &name[dot + 1..])
}

pub(super) fn kind_of(folder: &str, name: &str) -> Option<Kind> {
    Some(match name {
        "README.md" | "readme.md" | "Readme.md" | "README.rst" | "README.txt" | "README"
            if folder.is_empty() =>
        {
            Kind::Readme
        }
        "AGENTS.md" | "CLAUDE.md" | "GEMINI.md" => Kind::Rules,
        ".cursorrules" | ".windsurfrules" | ".clinerules" if folder.is_empty() => Kind::Guide,
        "CONTRIBUTING.md" | "copilot-instructions.md" if matches!(folder, "" | ".github") => {
            Kind::Guide
        }
        "Makefile" | "makefile" | "GNUmakefile" => Kind::Make,
        "justfile" | "Justfile" | ".justfile" => Kind::Just,
        "Taskfile.yml" | "Taskfile.yaml" => Kind::Taskfile,
        "package.json" => Kind::Npm,
        "pyproject.toml" => Kind::Pyproject,
        "Pipfile" => Kind::Pipfile,
        "setup.py" => Kind::SetupPy,
        "Cargo.toml" => Kind::Cargo,
        "go.mod" => Kind::GoMod,
        "pom.xml" => Kind::Maven,
        "build.gradle" | "build.gradle.kts" => Kind::Gradle,
        "libs.versions.toml" => Kind::GradleCatalog,
        "Gemfile" => Kind::Gemfile,
        "composer.json" => Kind::Composer,
        "Directory.Build.props" => Kind::MsBuild,
        "compose.yml" | "compose.yaml" | "docker-compose.yml" | "docker-compose.yaml" => {
            Kind::Compose
        }
        "schema.prisma" => Kind::Prisma,
        "pnpm-lock.yaml" | "yarn.lock" | "bun.lock" | "bun.lockb" | "uv.lock" | "poetry.lock"
        | "pdm.lock" | "manage.py" | "mvnw" | "gradlew" | "artisan" | ".golangci.yml"
        | ".golangci.yaml" | ".golangci.toml" => Kind::Sign,
        _ => match extension(name) {
            "csproj" | "fsproj" => Kind::MsBuild,
            "sln" | "slnx" => Kind::Sign,
            "gemspec" => Kind::Gemspec,
            "txt" if name.contains("requirements") || split(folder).1 == "requirements" => {
                Kind::Requirements
            }
            "mdc" if folder == ".cursor/rules" => Kind::Guide,
            _ => return None,
        },
    })
}

/// Whether a folder holds samples, tools or other people's code, whose stack need not be the project's.
pub(super) fn is_foreign(folder: &str) -> bool {
    // A Java package such as `com/example/demo` is the project's own.
    let mut parts = folder.split('/').take_while(|part| !matches!(*part, "java" | "kotlin"));
    parts.any(|part| part.starts_with('.') || Folder::Foreign.has(part))
}

pub(super) fn is_for_tests(folder: &str) -> bool {
    folder.split('/').any(|part| Folder::Tests.has(part))
}
