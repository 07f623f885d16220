//! Files that `tile-cc` carries and other programs must read. They are in the user's cache, since make rules
//! and link lines name them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Writes `files` out, unless they are there already, and returns their folder.
pub fn install(kind: &str, files: &[(&str, &[u8])]) -> io::Result<PathBuf> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    install_in(&cache.ok_or_else(|| io::Error::other("HOME is not set"))?.join("tilec"), kind, files)
}

pub fn install_in(parent: &Path, kind: &str, files: &[(&str, &[u8])]) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let folder = parent.join(format!("{kind}-{:016x}", hasher.finish()));
    if !folder.is_dir() {
        fs::create_dir_all(parent)?;
        let draft = tempfile::tempdir_in(parent)?;
        for (name, bytes) in files {
            let path = draft.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            fs::write(path, bytes)?;
        }
        // Under `make -j`, another run may get there first.
        fs::rename(draft.path(), &folder)
            .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })?;
    }
    Ok(folder)
}
