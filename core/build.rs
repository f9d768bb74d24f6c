//! Packs the question files into one JSON array, so that asking needs no YAML parser.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data/questions");
    let mut paths = fs::read_dir("data/questions")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    paths.sort();

    let mut packs = Vec::<serde_json::Value>::new();
    for path in paths {
        let pack = serde_yaml::from_str(&fs::read_to_string(&path)?);
        packs.push(pack.map_err(|error| format!("{}: {error}", path.display()))?);
    }
    let out = PathBuf::from(env::var("OUT_DIR")?).join("questions.json");
    Ok(fs::write(out, serde_json::to_string(&packs)?)?)
}
