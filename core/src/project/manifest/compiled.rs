//! The manifests of Rust, Go, Java and .NET.

use super::Manifest;
use crate::project::commands::Check::{self, Lint, Test};
use crate::project::commands::Source;
use crate::project::formats::{self, code_lines, keys, quoted, strings, values};
use crate::project::layout::Layout;

const MAVEN_TOOLS: &[(&str, Check, &str)] = &[
    ("spotless-maven-plugin", Lint, " spotless:check"),
    ("spring-javaformat-maven-plugin", Lint, " spring-javaformat:validate"),
];
const GRADLE_TOOLS: &[(&str, Check, &str)] = &[
    ("com.diffplug.spotless", Lint, " spotlessCheck"),
    ("org.jlleitschuh.gradle.ktlint", Lint, " ktlintCheck"),
    ("checkstyle", Lint, " checkstyleMain"),
];

pub(super) fn cargo(manifest: &mut Manifest, text: &str) -> Option<()> {
    let file = formats::toml(text)?;
    manifest.describe(&file["package"]["description"]);
    for owner in [&file, &file["workspace"]].into_iter().chain(values(&file["target"])) {
        for table in [&owner["dependencies"], &owner["dev-dependencies"]] {
            manifest.depends_on(keys(table));
            // These name their database in a feature, such as `postgres` or `sqlx-postgres`.
            let features = ["sqlx", "diesel", "sea-orm"].map(|name| &table[name]["features"]);
            let features = features.into_iter().flat_map(strings);
            manifest.depends_on(features.map(|name| name.trim_start_matches("sqlx-")));
        }
    }
    let scope = if file["workspace"].is_object() { " --workspace" } else { "" };
    manifest.offer(Source::Cargo, Test, format!("cargo test{scope}"));
    manifest.offer(Source::Cargo, Lint, format!("cargo clippy{scope}"));
    Some(())
}

pub(super) fn go(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    code_lines(text).find(|line| line.starts_with("module"))?;
    let mut block = "";
    for line in code_lines(text).filter(|line| !line.ends_with("// indirect")) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [directive, "(", ..] => block = directive,
            [")", ..] => block = "",
            ["require", module, ..] => manifest.depends_on([module]),
            [module, ..] if block == "require" => manifest.depends_on([module]),
            _ => {}
        }
    }
    let linters = [".golangci.yml", ".golangci.yaml", ".golangci.toml"];
    let lint = layout.nearest(manifest.file.folder(), &linters.map(|it| (it, "golangci-lint run")));
    manifest.offer(Source::Go, Test, "go test ./...");
    manifest.offer(Source::Go, Lint, lint.unwrap_or("go vet ./..."));
    Some(())
}

pub(super) fn maven(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    let names = formats::xml(text)?.into_iter().filter(|found| {
        matches!(found.owner, "dependency" | "parent" | "plugin")
            && matches!(found.name, "groupId" | "artifactId")
    });
    manifest.depends_on(names.map(|found| found.value));
    let maven = if layout.has(manifest.file.folder(), "mvnw") { "./mvnw" } else { "mvn" };
    manifest.offer(Source::Java, Test, format!("{maven} test"));
    manifest.offer_tools(Source::Java, maven, MAVEN_TOOLS);
    Some(())
}

pub(super) fn gradle<'a>(manifest: &mut Manifest<'a>, text: &str, layout: &Layout<'a>) {
    manifest.depends_on(coordinates(text));
    let wrapper = layout.outermost(manifest.file.folder(), |name| name == "gradlew");
    let gradle = if wrapper.is_some() { "./gradlew" } else { "gradle" };
    manifest.offer(Source::Java, Test, format!("{gradle} test"));
    manifest.offer_tools(Source::Java, gradle, GRADLE_TOOLS);
    manifest.run_in(wrapper.unwrap_or(manifest.file.folder()));
}

/// The group and the artifact of each `"group:artifact:version"`, and each plugin's id.
pub(super) fn coordinates(text: &str) -> impl Iterator<Item = &str> {
    let lines = code_lines(text).filter(|line| !line.starts_with("exclude"));
    lines.flat_map(quoted).flat_map(|name| name.split(':').take(2))
}

pub(super) fn dotnet<'a>(
    manifest: &mut Manifest<'a>,
    text: &str,
    layout: &Layout<'a>,
) -> Option<()> {
    let names = formats::xml(text)?.into_iter().filter(|found| {
        matches!(
            (found.owner, found.name),
            ("PackageReference" | "FrameworkReference", "Include") | ("Project", "Sdk")
        )
    });
    manifest.depends_on(names.filter_map(|found| found.value.split('/').next()));
    let runners = ["microsoft.net.test.sdk", "mstest", "xunit", "nunit", "tunit"];
    if manifest.packages.iter().any(|name| runners.iter().any(|runner| name.starts_with(runner))) {
        manifest.offer(Source::Dotnet, Test, "dotnet test");
    }
    if let Some(folder) = layout.outermost(manifest.file.folder(), |name| name.contains(".sln")) {
        manifest.offer(Source::Dotnet, Lint, "dotnet format --verify-no-changes");
        manifest.run_in(folder);
    }
    Some(())
}
