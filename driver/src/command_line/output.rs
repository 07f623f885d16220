//! Writes output files so that neither a failure nor a signal damages or leaves anything.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tilec_diagnostics::Diagnostic;

/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;

/// Writes a file, or standard output for `-`. A failure leaves the old file as it was, and a success keeps its mode.
pub fn write_output(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |mode| mode)
}

/// Does the same, and lets whoever may read the file run it.
pub fn write_executable(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |mode| mode | (mode & 0o444) >> 2)
}

/// Refuses an output that is one of the inputs, by whatever name.
pub fn check_distinct<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Diagnostic> {
    let identity = |path: &Path| {
        let metadata =
            fs::metadata(Some(path).filter(|&path| path != "-")?).ok().filter(Metadata::is_file)?;
        Some((metadata.dev(), metadata.ino()))
    };
    let outputs: Vec<_> = outputs.into_iter().filter_map(identity).collect();
    let is_output =
        |input: &&Path| !outputs.is_empty() && identity(input).is_some_and(|it| outputs.contains(&it));
    match inputs.into_iter().find(is_output) {
        Some(input) => Err(Diagnostic::error(format!("the output would overwrite {}", input.display()))),
        None => Ok(()),
    }
}

enum Destination {
    StandardOutput,
    /// A device, a pipe, or a file that the caller has open.
    Stream,
    /// A file to make or to replace, which is no link.
    File(PathBuf),
}

fn write(path: &Path, bytes: &[u8], mode: fn(u32) -> u32) -> Result<(), Diagnostic> {
    let result = destination(path).and_then(|destination| match destination {
        Destination::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Destination::Stream => File::options().append(true).open(path)?.write_all(bytes),
        Destination::File(path) => replace(&path, bytes, mode),
    });
    match result {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(format!("cannot write '{}': {error}", path.display())))
        }
        _ => Ok(()),
    }
}

fn destination(path: &Path) -> io::Result<Destination> {
    if path == "-" {
        return Ok(Destination::StandardOutput);
    }
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path).canonicalize()?;
        if folder == Path::new("/dev/fd") || folder == Path::new(&format!("/proc/{}/fd", std::process::id()))
        {
            return Ok(if path.ends_with("1") { Destination::StandardOutput } else { Destination::Stream });
        }
        match fs::symlink_metadata(&path) {
            Ok(metadata) if metadata.is_symlink() => path = folder.join(fs::read_link(&path)?),
            Ok(metadata) if !metadata.is_file() => return Ok(Destination::Stream),
            _ => return Ok(Destination::File(path)),
        }
    }
    Ok(Destination::Stream)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}

fn replace(path: &Path, bytes: &[u8], mode: fn(u32) -> u32) -> io::Result<()> {
    let fill = |mut file: &File| {
        let old = fs::metadata(path).or_else(|_| file.metadata())?;
        // Some file systems have no modes.
        _ = file.set_permissions(fs::Permissions::from_mode(mode(old.mode() & 0o777)));
        file.write_all(bytes)
    };
    let temporary = path.with_file_name(format!(".tilec-{}.tmp", std::process::id()));
    let written = match write_unnamed(&temporary, fill) {
        Some(written) => written,
        None => fill(&File::create_new(&temporary)?),
    };
    written.and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| _ = fs::remove_file(&temporary))
}

/// Fills a file that gets the name `path` only when it is whole, if the system can do that.
#[cfg(target_os = "linux")]
fn write_unnamed(path: &Path, fill: impl Fn(&File) -> io::Result<()>) -> Option<io::Result<()>> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(rustix::fs::open(folder_of(path), flags, Mode::from_raw_mode(0o666)).ok()?);
    let written = fill(&file);
    if written.is_ok() {
        let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
        rustix::fs::linkat(CWD, unnamed, CWD, path, AtFlags::SYMLINK_FOLLOW).ok()?;
    }
    Some(written)
}

#[cfg(not(target_os = "linux"))]
fn write_unnamed(_: &Path, _: impl Fn(&File) -> io::Result<()>) -> Option<io::Result<()>> {
    None
}
