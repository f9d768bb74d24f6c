//! Writes the files that are generated from the core's types.

mod parsed;
mod schema;

use std::{env, fs, io, path::Path, process::ExitCode};

const SCHEMA_FILE: &str = "schemas/clarigate.schema.json";

fn main() -> ExitCode {
    if !env::args().skip(1).eq(["schema"]) {
        eprintln!("usage: cargo run -p xtask -- schema");
        return ExitCode::from(2);
    }
    match write(SCHEMA_FILE, &format!("{:#}\n", schema::document())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("can't write {SCHEMA_FILE}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn write(file: &str, text: &str) -> io::Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, text)
}
