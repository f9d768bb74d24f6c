//! Fits a question to the libraries that the project already has for the question's `role`.

use super::prose::Prose;
use crate::types::{Choice, Gap, IfUsed, PackQuestion, Project, Question};

const MOST_OPTIONS: usize = 4;
/// "Add a second payment provider" is not settled by the first.
const WANTS_ANOTHER: [&str; 7] =
    ["another", "second", "alternative", "different", "replace", "instead", "switch"];

/// What the project offers a request to build on.
pub(super) struct InUse<'a> {
    pub project: Option<&'a Project>,
    pub request: &'a Prose<'a>,
}

impl<'a> InUse<'a> {
    pub fn allows(&self, entry: &PackQuestion) -> bool {
        match entry.if_used {
            IfUsed::Recommend => true,
            IfUsed::Skip => self.names(entry).is_empty(),
            IfUsed::Ask => !self.names(entry).is_empty(),
        }
    }

    pub fn fit(&self, entry: &PackQuestion, question: &mut Question) {
        let names = self.names(entry);
        let Some(first) = names.first() else { return };
        let fact =
            format!("The project already has {}.", names[..names.len().min(2)].join(" and "));
        if entry.if_used == IfUsed::Ask {
            question.text = format!("{fact} {}", question.text);
            question.assumption = question.assumption.as_ref().map(|it| format!("{fact} {it}"));
        } else {
            question.assumption =
                Some(format!("The work uses {first}, which the project already has."));
            recommend(&mut question.options, first);
        }
    }

    /// The libraries that bear on a question. None does if the request wants a new choice made.
    fn names(&self, entry: &PackQuestion) -> Vec<&'a str> {
        let (Some(project), Some(role)) = (self.project, &entry.role) else { return Vec::new() };
        let names = match role.as_str() {
            "framework" => project.frameworks.iter().map(String::as_str).collect(),
            "language" => project.languages.iter().map(String::as_str).collect(),
            role => project.libraries_for(role),
        };
        let request = self.request;
        let is_denied = |name: &&str| request.find(name).any(|at| request.is_denied(at.start));
        let chooses = entry.if_used != IfUsed::Ask && entry.gap == Some(Gap::Choice);
        let is_open = chooses
            && (WANTS_ANOTHER.iter().any(|word| request.affirms(word))
                || names.iter().any(is_denied));
        if is_open { Vec::new() } else { names }
    }
}

fn recommend(options: &mut Vec<Choice>, name: &str) {
    if options.is_empty() {
        return;
    }
    // A reply lists its picks with commas.
    let label = name.replace(',', "");
    options.retain(|option| !option.label.eq_ignore_ascii_case(&label));
    options.iter_mut().for_each(|option| option.recommended = false);
    let description = "The project already has it.".to_owned();
    options.insert(0, Choice { label, description, recommended: true });
    options.truncate(MOST_OPTIONS);
}
