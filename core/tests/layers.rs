//! Holds the core's modules to the layers that `docs/architecture.md` lists.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each module's row in the page's table.
fn layers() -> HashMap<String, usize> {
    let page = fs::read_to_string("../docs/architecture.md").unwrap();
    let table = page.split_once("| module | job |").unwrap().1.lines().skip(2);
    let rows = table.map_while(|line| line.split('|').nth(1)).enumerate();
    rows.flat_map(|(row, cell)| cell.split('`').skip(1).step_by(2).map(move |it| (it.into(), row)))
        .collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The first name of each path that starts at the crate's root. A unit test may use any layer.
fn names_from_root(code: &str, depth: usize) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    // A macro is expanded where it is used.
    let code = lines.collect::<String>().replace("$crate::", "");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let first = |path: &str| -> String {
        path.trim_start().chars().take_while(|c| c.is_alphanumeric() || "_*".contains(*c)).collect()
    };
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split("};").next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first).filter(|name| !name.is_empty()).collect()
}

#[test]
fn a_module_uses_only_those_above_it() {
    let layers = layers();
    let mut faults = Vec::new();
    for file in sources(Path::new("src")) {
        let path = file.strip_prefix("src").unwrap().with_extension("");
        let parts: Vec<_> = path.iter().map(|part| part.to_str().unwrap()).collect();
        if matches!(parts[..], ["lib"] | [.., "tests"]) {
            continue;
        }
        let own = layers.get(parts[0]).unwrap_or_else(|| panic!("`{}` has no row", parts[0]));
        let depth = parts.iter().filter(|part| **part != "mod").count();
        for name in names_from_root(&fs::read_to_string(&file).unwrap(), depth) {
            if name != parts[0] && layers.get(&name).is_none_or(|used| used >= own) {
                faults.push(format!("{} uses crate::{name}", file.display()));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_way_to_the_root_is_seen() {
    let code =
        "use crate::{Config, text::hash};\nuse super::super::form;\nlet a = crate::api::assess();";
    assert_eq!(names_from_root(code, 2), ["Config", "text", "form", "api"]);
}

/// The siblings that a file or folder of `parent` imports. An item of the parent's own counts as `mod`.
fn imported_siblings(module: &Path, parent: &Path) -> Vec<String> {
    let from_root =
        format!("crate::{}::", parent.strip_prefix("src").unwrap().display()).replace('/', "::");
    let mut names = Vec::new();
    for file in sources(module) {
        let code = fs::read_to_string(&file).unwrap().replace("crate::", "root::");
        let mut code = code.replace(&from_root.replace("crate::", "root::"), "crate::");
        if file == module || file == module.join("mod.rs") {
            code = code.replace("super::", "crate::");
        }
        names.extend(names_from_root(&code, 9));
    }
    let is_module =
        |name: &str| parent.join(name).is_dir() || parent.join(format!("{name}.rs")).is_file();
    names.into_iter().map(|name| if is_module(&name) { name } else { "mod".into() }).collect()
}

#[test]
fn the_readers_of_replies_have_no_import_cycle() {
    let mut folders: Vec<PathBuf> =
        ["src/reply", "src/artifact", "src/schema"].map(Into::into).into();
    while let Some(folder) = folders.pop() {
        let mut waiting = HashMap::new();
        for module in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = module.file_stem().unwrap().to_str().unwrap().to_owned();
            waiting.extend((name != "mod").then(|| (name, imported_siblings(&module, &folder))));
            folders.extend(module.is_dir().then_some(module));
        }
        // Take out each module that imports none of those left. `mod.rs` imports them all.
        for _ in 0..waiting.len() {
            let left: Vec<String> = waiting.keys().cloned().chain(["mod".into()]).collect();
            waiting.retain(|_, imports| imports.iter().any(|name| left.contains(name)));
        }
        assert!(waiting.is_empty(), "in {}: {waiting:?}", folder.display());
    }
}
