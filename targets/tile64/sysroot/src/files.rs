//! Writes and edits files, with errors that name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Relative paths, and the text of each.
pub type Files = &'static [(&'static str, &'static str)];

pub fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).map_err(about(path))
}

/// Also makes the file's folder.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text)).map_err(about(path))
}

pub fn write_all(folder: &Path, files: Files) -> io::Result<()> {
    files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

/// Reads a source file. One without `part` is of a version that the port does not fit.
pub fn require(path: &Path, part: &str) -> io::Result<String> {
    let text = read(path)?;
    if !text.contains(part) {
        let message = format!("this version is not supported, since it lacks {part:?}");
        return Err(about(path)(io::Error::other(message)));
    }
    Ok(text)
}

/// Replaces the first `old` in a file.
pub fn replace(path: &Path, old: &str, new: &str) -> io::Result<()> {
    write(path, &require(path, old)?.replacen(old, new, 1))
}

pub fn insert_before(path: &Path, anchor: &str, addition: &str) -> io::Result<()> {
    replace(path, anchor, &format!("{addition}{anchor}"))
}

/// What a folder holds, in order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(about(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("'{}': {error}", path.display()))
}
