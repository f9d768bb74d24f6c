//! Packs the question files into one JSON array, so that asking needs no YAML parser.

use std::{env, error::Error, fs, io, path::PathBuf};

/// From the most specific to the least: the first wording that fits a request is the one asked.
const FOLDERS: [&str; 3] = ["data/questions/topics", "data/questions/aims", "data/questions"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data/questions");
    let mut packs = Vec::<serde_json::Value>::new();
    for folder in FOLDERS {
        for path in yaml_files(folder)? {
            let pack = serde_yaml::from_str(&fs::read_to_string(&path)?);
            packs.push(pack.map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?).join("questions.json");
    Ok(fs::write(out, serde_json::to_string(&packs)?)?)
}

fn yaml_files(folder: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();
    Ok(paths)
}
