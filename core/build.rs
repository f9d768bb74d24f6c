//! Packs the question files into JSON, so that asking needs no YAML parser.
//! Each pack takes two lines: the pack with no questions, then its questions.

use std::{env, error::Error, fs, io, mem, path::PathBuf};

use serde_json::{Value, json};

/// From the most specific to the least: the first wording that fits a request is the one asked.
const FOLDERS: [&str; 4] =
    ["data/questions/topics", "data/questions/facets", "data/questions/aims", "data/questions"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data/questions");
    let mut lines = String::new();
    for folder in FOLDERS {
        for path in yaml_files(folder)? {
            let mut pack: Value = serde_yaml::from_str(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            let questions = mem::replace(&mut pack["questions"], json!([]));
            lines += &format!("{pack}\n{questions}\n");
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("questions.jsonl"), lines)?)
}

fn yaml_files(folder: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();
    Ok(paths)
}
