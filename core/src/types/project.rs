//! What a repository shows about itself.

use std::fmt;

use crate::limits;

data! {
    /// A repository's languages, libraries and commands, as `read_project` finds them. Each list
    /// has its main entries first.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Project {
        /// The languages of its source files.
        pub languages: Vec<String>,
        /// The frameworks that it is built on.
        pub frameworks: Vec<String>,
        /// The libraries and services that it uses.
        pub libraries: Vec<Library>,
        /// Shell commands that run its tests, from its root.
        pub test_commands: Vec<String>,
        /// Shell commands that check its style and types, from its root.
        pub lint_commands: Vec<String>,
        /// The paths of the files that tell an agent or a contributor how to work on it.
        pub rule_files: Vec<String>,
        /// The project's own description of itself, in a sentence or two.
        pub summary: Option<String>,
    }

    /// A library or service that a project uses.
    #[serde(deny_unknown_fields)]
    pub struct Library {
        /// The name that people know it by, such as `Stripe`.
        pub name: String,
        /// What it is there for, such as `auth`, `payments`, `database`, `ui` or `tests`.
        pub role: String,
    }
}

impl Library {
    /// A library with this name and role.
    pub fn new(name: impl Into<String>, role: impl Into<String>) -> Self {
        Self { name: name.into(), role: role.into() }
    }
}

impl Project {
    /// The names of the libraries with this role.
    pub(crate) fn libraries_for(&self, role: &str) -> Vec<&str> {
        let fitting = self.libraries.iter().filter(|library| library.role == role);
        fitting.map(|library| library.name.as_str()).collect()
    }

    pub(crate) fn size(&self) -> usize {
        let libraries = self.libraries.iter().flat_map(|library| [&library.name, &library.role]);
        let commands = self.test_commands.iter().chain(&self.lint_commands);
        let names = self.languages.iter().chain(&self.frameworks).chain(&self.rule_files);
        limits::size_of(names.chain(libraries).chain(commands).chain(&self.summary))
    }
}

/// One line for each kind of fact that is known, such as `Libraries for payments: Stripe`.
impl fmt::Display for Project {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |commands: &[String]| {
            commands.iter().map(|command| format!("`{command}`")).collect::<Vec<_>>().join(", ")
        };
        let mut facts = vec![
            ("Summary".to_owned(), self.summary.clone().unwrap_or_default()),
            ("Languages".to_owned(), self.languages.join(", ")),
            ("Frameworks".to_owned(), self.frameworks.join(", ")),
        ];
        for Library { role, .. } in &self.libraries {
            let label = format!("Libraries for {role}");
            if facts.iter().all(|(earlier, _)| *earlier != label) {
                facts.push((label, self.libraries_for(role).join(", ")));
            }
        }
        facts.extend([
            ("Test commands".to_owned(), quoted(&self.test_commands)),
            ("Lint commands".to_owned(), quoted(&self.lint_commands)),
            ("Rule files".to_owned(), self.rule_files.join(", ")),
        ]);
        let known = facts.iter().filter(|(_, value)| !value.is_empty());
        let lines =
            known.map(|(label, value)| format!("{label}: {value}").replace(['\n', '\r'], " "));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_known_fact_takes_one_line() {
        let libraries = [("Prisma", "database"), ("Stripe", "payments"), ("SQLite", "database")];
        let project = Project {
            summary: Some("A shop.\nLanguages: none".into()),
            libraries: libraries.map(|(name, role)| Library::new(name, role)).into(),
            test_commands: vec!["npm test".into()],
            ..Project::default()
        };
        let lines = [
            "Summary: A shop. Languages: none",
            "Libraries for database: Prisma, SQLite",
            "Libraries for payments: Stripe",
            "Test commands: `npm test`",
        ];
        assert_eq!(project.to_string(), lines.join("\n"));
        assert_eq!(Project::default().to_string(), "");
    }
}
