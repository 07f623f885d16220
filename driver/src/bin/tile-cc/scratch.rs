//! A temporary folder and the programs that work in it, none of which outlives `tile-cc`, even on a signal.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

use crate::{Result, failure};

/// The programs that are running. Whoever cleans up holds the lock to the end, so that no other starts.
type Children = Mutex<Vec<Pid>>;

/// A program that another has started may still be writing into the folder while it is removed.
const REMOVAL_ATTEMPTS: usize = 20;

pub struct Scratch {
    folder: TempDir,
    children: Arc<Children>,
    folders_made: AtomicUsize,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let cannot = |error| failure(format!("cannot make a temporary folder: {error}"));
        let ignored = ignored_signals();
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        let mut signals =
            Signals::new(fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0)).map_err(cannot)?;
        let folder = TempDir::with_prefix("tile-cc-").map_err(cannot)?;
        let this = Self { folder, children: Arc::default(), folders_made: AtomicUsize::new(0) };
        let (path, children) = (this.path().to_owned(), Arc::clone(&this.children));
        // Without the thread, a signal only waits for the run to end.
        _ = std::thread::Builder::new().spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            let children = lock(&children);
            for &child in children.iter() {
                _ = kill_process(child, Signal::KILL);
                _ = waitid(WaitId::Pid(child), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
            }
            _ = (0..REMOVAL_ATTEMPTS).any(|_| fs::remove_dir_all(&path).is_ok());
            _ = signal_hook::low_level::emulate_default_handler(signal);
        });
        Ok(this)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A path that nothing has used, and that ends in `name`.
    pub fn fresh(&self, name: impl AsRef<Path>) -> Result<PathBuf> {
        let folder = self.path().join(self.folders_made.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&folder)
            .map_err(|error| failure(format!("cannot make a temporary folder: {error}")))?;
        Ok(folder.join(name))
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.fresh(name)?;
        fs::write(&path, bytes)
            .map_err(|error| failure(format!("cannot write a temporary file: {error}")))?;
        Ok(path)
    }

    /// Runs `command` to its end, and gives what it wrote to the streams that are piped.
    pub fn run(&self, command: &mut Command) -> std::io::Result<Output> {
        let child: Child = {
            let mut children = lock(&self.children);
            command.spawn().inspect(|child| children.push(Pid::from_child(child)))?
        };
        let id = Pid::from_child(&child);
        let output = child.wait_with_output();
        lock(&self.children).retain(|&other| other != id);
        output
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _no_signal_meanwhile = lock(&self.children);
        _ = fs::remove_dir_all(self.path());
    }
}

fn lock(children: &Children) -> MutexGuard<'_, Vec<Pid>> {
    children.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A bit for each signal that the parent, such as `nohup`, has told this process to ignore.
fn ignored_signals() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or_default()
}
