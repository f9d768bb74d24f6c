//! Files and folders that only their owner can read.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

/// Opens the file, or creates it with its folder.
pub fn open(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    options.create(true).truncate(false).read(true).write(true).open(path)
}

/// Replaces what the file holds from this offset on, and waits for the disk.
pub fn write_from(path: &Path, offset: u64, content: &str) -> io::Result<()> {
    let mut file = open(path)?;
    file.set_len(offset.min(file.metadata()?.len()))?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(content.as_bytes())?;
    file.sync_all()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    make_parent(to)?;
    fs::rename(from, to)
}

fn make_parent(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path.parent().unwrap_or(path))
}
