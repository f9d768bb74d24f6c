//! The manifests of npm, Ruby and PHP.

use super::Manifest;
use crate::project::commands::Check::{self, Lint, Test};
use crate::project::commands::Source;
use crate::project::formats::{self, code_lines, keys, quoted};
use crate::project::layout::Layout;

const PACKAGE_MANAGERS: &[(&str, &str)] =
    &[("pnpm-lock.yaml", "pnpm"), ("yarn.lock", "yarn"), ("bun.lock", "bun"), ("bun.lockb", "bun")];
const NPM_TOOLS: &[(&str, Check, &str)] = &[("vitest", Test, "vitest run"), ("jest", Test, "jest")];
const RUBY_TOOLS: &[(&str, Check, &str)] =
    &[("rspec", Test, "rspec"), ("rubocop", Lint, "rubocop"), ("standard", Lint, "standardrb")];
const PHP_TOOLS: &[(&str, Check, &str)] = &[
    ("laravel/pint", Lint, "pint --test"),
    ("phpstan/phpstan", Lint, "phpstan analyse"),
    ("larastan/larastan", Lint, "phpstan analyse"),
    ("squizlabs/php-codesniffer", Lint, "phpcs"),
];

pub(super) fn npm(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    let package = formats::json(text)?;
    manifest.describe(&package["description"]);
    manifest.depends_on(keys(&package["dependencies"]).chain(keys(&package["devDependencies"])));

    let declared = package["packageManager"].as_str().and_then(|name| name.split('@').next());
    let manager = declared
        .filter(|name| PACKAGE_MANAGERS.iter().any(|(_, known)| known == name))
        .or_else(|| layout.nearest(manifest.file.folder(), PACKAGE_MANAGERS))
        .unwrap_or("npm");
    // `npm init` writes a test script that only fails.
    let scripts = &package["scripts"];
    let works =
        |name: &str| scripts[name].as_str().is_some_and(|it| !it.contains("no test specified"));
    for (check, name) in Check::tasks(works) {
        // `bun test` would start Bun's own runner instead of the script.
        let run = if name == "test" && manager != "bun" { "" } else { "run " };
        manifest.offer(Source::Npm, check, format!("{manager} {run}{name}"));
    }
    if !manifest.offers(Test) {
        manifest.offer_tools(Source::Npm, "npx ", NPM_TOOLS);
    }
    Some(())
}

pub(super) fn ruby(manifest: &mut Manifest, text: &str) {
    let declares = |line: &&str| {
        let call = line.split([' ', '(']).next().unwrap_or_default();
        call == "gem" || call.ends_with("_dependency")
    };
    manifest.depends_on(code_lines(text).filter(declares).filter_map(|line| quoted(line).next()));
    manifest.offer_tools(Source::Ruby, "bundle exec ", RUBY_TOOLS);
    if !manifest.offers(Test) {
        if manifest.packages.iter().any(|name| name == "rails") {
            manifest.offer(Source::Ruby, Test, "bin/rails test");
        } else if manifest.uses("minitest") {
            manifest.offer(Source::Ruby, Test, "bundle exec rake test");
        }
    }
}

pub(super) fn composer(manifest: &mut Manifest, text: &str, layout: &Layout) -> Option<()> {
    let package = formats::json(text)?;
    manifest.describe(&package["description"]);
    manifest.depends_on(keys(&package["require"]).chain(keys(&package["require-dev"])));
    for (check, name) in Check::tasks(|name| !package["scripts"][name].is_null()) {
        manifest.offer(Source::Php, check, format!("composer {name}"));
    }
    let runners = [
        (layout.has(manifest.file.folder(), "artisan"), "php artisan test"),
        (manifest.uses("pestphp/pest"), "vendor/bin/pest"),
        (manifest.uses("phpunit/phpunit"), "vendor/bin/phpunit"),
    ];
    if let Some((_, line)) = runners.into_iter().find(|(fits, _)| *fits && !manifest.offers(Test)) {
        manifest.offer(Source::Php, Test, line);
    }
    if !manifest.offers(Lint) {
        manifest.offer_tools(Source::Php, "vendor/bin/", PHP_TOOLS);
    }
    Some(())
}
