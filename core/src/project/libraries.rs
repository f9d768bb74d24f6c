//! Looks a project's dependencies up in the table of known libraries.

use std::collections::BTreeSet;
use std::ops::Bound;

use super::layout::Layout;
use super::manifest::Manifest;
use crate::types::Library;

const TABLE: &str = include_str!("../../data/libraries.txt");

/// The frameworks, and the libraries with a role.
pub(super) fn used(manifests: &[Manifest], layout: &Layout) -> (Vec<String>, Vec<Library>) {
    let packages = manifests.iter().flat_map(|manifest| &manifest.packages).cloned();
    let files = layout.at_root.iter().map(|name| format!("/{}", name.to_lowercase()));
    let present: BTreeSet<_> = packages.chain(files).collect();

    let mut found = Vec::new();
    for (role, name, signs) in rows() {
        if signs.split(',').any(|sign| is_among(sign.trim(), &present)) {
            found.push(Library::new(name, role));
        }
    }
    found.dedup();
    if layout.has_sign_in && found.iter().all(|library| library.role != "auth") {
        found.push(Library::new("custom sign-in code", "auth"));
    }
    let frameworks = found.extract_if(.., |library| library.role == "framework");
    (frameworks.map(|framework| framework.name).collect(), found)
}

/// Each line's section, name and list of signs.
fn rows() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let mut section = "";
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        if let Some(name) = line.strip_prefix('[') {
            section = name.trim_end_matches(']');
        }
        line.split_once(": ").map(|(name, signs)| (section, name, signs))
    })
}

fn is_among(sign: &str, present: &BTreeSet<String>) -> bool {
    let Some(start) = sign.strip_suffix('*') else { return present.contains(sign) };
    let mut after = present.range::<str, _>((Bound::Included(start), Bound::Unbounded));
    after.next().is_some_and(|name| name.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::super::manifest::plain_name;
    use super::*;

    #[test]
    fn every_row_can_match_and_be_an_option() {
        for (_, name, signs) in rows() {
            assert!(!name.contains(','), "{name}");
            for sign in signs.split(", ") {
                assert!(!sign.contains(' ') && sign == plain_name(sign), "{sign}");
            }
        }
    }
}
