//! Decides what a path means, and whether the program may have it.
//!
//! Paths are the host's own. They are resolved here, a component at a time, so that `..` and links work
//! across all granted directories and never ask the host about anything else. That walk gives paths their
//! meaning, but safety does not rest on it: the directory that it ends in is opened by `cap-std`, which stays
//! under a grant whatever has been renamed meanwhile, and the last name is used without following links.

use std::cell::OnceCell;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

use cap_std::ambient_authority;
use cap_std::fs::Dir;
use tempfile::TempDir;

use super::Reply;
use super::errno::{EACCES, ELOOP, ENAMETOOLONG, ENOENT, ENOTDIR, Failure, require};
use crate::machine::StartError;

const LINK_LIMIT: u32 = 40;
const NAME_LIMIT: usize = 255;
/// A directory that starts empty, and that only this run sees.
const SHARED_MEMORY: &str = "/dev/shm";
/// The directories that hold [`Special`] files.
const SPECIAL_DIRECTORIES: [&str; 3] = ["/dev/fd", "/dev/hardwall", "/proc/self/fd"];

/// A file that the simulator makes up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Special {
    Null,
    Zero,
    Full,
    Random,
    Terminal,
    Hardwall,
    Descriptor(u32),
    OwnProgram,
}

fn special(path: &Path) -> Option<Special> {
    Some(match path.to_str()? {
        "/dev/null" => Special::Null,
        "/dev/zero" => Special::Zero,
        "/dev/full" => Special::Full,
        "/dev/random" | "/dev/urandom" => Special::Random,
        "/dev/tty" => Special::Terminal,
        "/dev/hardwall/udn" => Special::Hardwall,
        "/dev/stdin" => Special::Descriptor(0),
        "/dev/stdout" => Special::Descriptor(1),
        "/dev/stderr" => Special::Descriptor(2),
        "/proc/self/exe" => Special::OwnProgram,
        other => Special::Descriptor(
            other.strip_prefix("/dev/fd/").or(other.strip_prefix("/proc/self/fd/"))?.parse().ok()?,
        ),
    })
}

/// A name in a directory that the program may use. Nothing need have that name yet.
pub(super) struct Entry {
    pub parent: Dir,
    /// One component, and never `..`. It is `.` for a granted directory itself.
    pub name: OsString,
    /// Absolute, and free of links.
    pub path: PathBuf,
    pub exists: bool,
    /// Whether the path ended in a slash.
    pub wants_directory: bool,
}

pub(super) enum Place {
    Granted(Entry),
    Special(Special),
    /// A directory that leads to something else that the program may use. It can only pass through.
    Passage(PathBuf),
}

pub(super) struct Sandbox {
    /// By their real paths, the outermost first.
    grants: Vec<(PathBuf, Dir)>,
    /// The paths by which grants were named, where links make them differ from the real ones.
    aliases: Vec<(PathBuf, PathBuf)>,
    shared_memory: OnceCell<(TempDir, Dir)>,
    /// The directory in which the program starts.
    pub start: PathBuf,
}

impl Sandbox {
    pub fn new(directories: &[PathBuf]) -> Result<Self, StartError> {
        let start = std::env::current_dir().unwrap_or_else(|_| "/".into());
        let mut sandbox = Self { grants: vec![], aliases: vec![], shared_memory: OnceCell::new(), start };
        for directory in directories {
            sandbox.grant(directory).map_err(|error| StartError::Directory(directory.clone(), error))?;
        }
        sandbox.grants.sort_by_key(|(path, _)| path.components().count());
        Ok(sandbox)
    }

    fn grant(&mut self, directory: &Path) -> io::Result<()> {
        let (real, named) = (directory.canonicalize()?, std::path::absolute(directory)?);
        self.grants.push((real.clone(), Dir::open_ambient_dir(&real, ambient_authority())?));
        if named != real && !named.components().any(|part| part == Component::ParentDir) {
            self.aliases.push((named, real));
        }
        Ok(())
    }

    pub fn shared_memory(&self) -> io::Result<&Dir> {
        if let Some((_, directory)) = self.shared_memory.get() {
            return Ok(directory);
        }
        let holder = tempfile::Builder::new().prefix("tile-sim-").tempdir()?;
        let directory = Dir::open_ambient_dir(holder.path(), ambient_authority())?;
        Ok(&self.shared_memory.get_or_init(|| (holder, directory)).1)
    }

    /// The grant that holds `path`, and the rest of the path.
    fn holder<'a>(&self, path: &'a Path) -> Reply<Option<(&Dir, &'a Path)>> {
        let granted =
            self.grants.iter().find_map(|(root, directory)| Some((directory, path.strip_prefix(root).ok()?)));
        Ok(match path.strip_prefix(SHARED_MEMORY) {
            Ok(rest) if granted.is_none() => Some((self.shared_memory()?, rest)),
            _ => granted,
        })
    }

    fn is_passage(&self, path: &Path) -> bool {
        let grants =
            self.grants.iter().map(|(root, _)| root).chain(self.aliases.iter().map(|(named, _)| named));
        let ends =
            grants.chain([&self.start]).map(PathBuf::as_path).chain(SPECIAL_DIRECTORIES.map(Path::new));
        ends.into_iter().any(|end| end.starts_with(path))
    }

    /// Finds what `path` names, from the directory `base`. `follows` is about a link at its very end.
    pub fn resolve(&self, base: &Path, path: &[u8], follows: bool) -> Reply<Place> {
        require(!path.is_empty(), ENOENT)?;
        let (mut reached, mut remaining) = (base.to_owned(), Vec::new());
        let (mut links, mut exists) = (0, true);
        let wants_directory = path.ends_with(b"/");
        push_components(path, &mut reached, &mut remaining);
        while let Some(name) = remaining.pop() {
            require(name.len() <= NAME_LIMIT, ENAMETOOLONG)?;
            if name == "." || name == ".." {
                _ = name == ".." && reached.pop();
                continue;
            }
            reached.push(name);
            let needs_directory = !remaining.is_empty() || wants_directory;
            if let Some(special) = special(&reached) {
                return if needs_directory { Err(ENOTDIR) } else { Ok(Place::Special(special)) };
            }
            let Some((grant, rest)) = self.holder(&reached)? else {
                match self.aliases.iter().find(|(named, _)| *named == reached) {
                    Some((_, real)) => reached.clone_from(real),
                    None => require(self.is_passage(&reached), EACCES)?,
                }
                continue;
            };
            if rest.as_os_str().is_empty()
                || SPECIAL_DIRECTORIES.iter().any(|end| Path::new(end).starts_with(&reached))
            {
                continue;
            }
            match grant.symlink_metadata(rest).map_err(Failure::from) {
                Err(ENOENT) if remaining.is_empty() => exists = false,
                Err(failure) => return Err(failure),
                Ok(metadata) if metadata.is_symlink() && (follows || needs_directory) => {
                    links += 1;
                    require(links <= LINK_LIMIT, ELOOP)?;
                    let target = grant.read_link_contents(rest)?;
                    reached.pop();
                    push_components(target.as_os_str().as_bytes(), &mut reached, &mut remaining);
                }
                Ok(metadata) => require(metadata.is_dir() || !needs_directory, ENOTDIR)?,
            }
        }
        let Some((grant, rest)) = self.holder(&reached)? else { return Ok(Place::Passage(reached)) };
        let parent = match rest.parent().filter(|parent| !parent.as_os_str().is_empty()) {
            Some(parent) => grant.open_dir(parent)?,
            None => grant.try_clone()?,
        };
        let name = rest.file_name().unwrap_or(".".as_ref()).to_owned();
        Ok(Place::Granted(Entry { parent, name, path: reached, exists, wants_directory }))
    }
}

/// Puts the components of `path` on the stack of those that remain.
fn push_components(path: &[u8], reached: &mut PathBuf, remaining: &mut Vec<OsString>) {
    if path.starts_with(b"/") {
        *reached = "/".into();
    }
    let names = path.rsplit(|&byte| byte == b'/').filter(|name| !name.is_empty());
    remaining.extend(names.map(|name| OsStr::from_bytes(name).to_owned()));
}
