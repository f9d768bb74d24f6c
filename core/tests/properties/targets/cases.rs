//! The project's test data, as a source of seeds.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests").join(name)
}

pub fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// The cases in these folders of `tests/cases`.
pub fn of(folders: &[&str]) -> Vec<Value> {
    let entries = folders.iter().flat_map(|name| fs::read_dir(path("cases").join(name)).unwrap());
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let parse = |file| serde_yaml::from_slice::<Value>(&fs::read(file).unwrap()).unwrap();
    files
        .into_iter()
        .map(parse)
        .flat_map(|file| file["cases"].as_array().unwrap().clone())
        .collect()
}
