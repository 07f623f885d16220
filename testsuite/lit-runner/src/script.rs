//! The `RUN:` and `REQUIRES:` lines of one test.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub(crate) struct Script {
    file: PathBuf,
    /// Each command, and the line that it starts on.
    commands: Vec<(usize, String)>,
    /// Programs from outside the project that the test needs.
    required: Vec<String>,
}

impl Script {
    pub fn read(file: PathBuf) -> Self {
        let bytes = std::fs::read(&file).unwrap_or_default();
        let mut script = Self { file, commands: Vec::new(), required: Vec::new() };
        for (index, line) in String::from_utf8_lossy(&bytes).lines().enumerate() {
            if let Some((_, command)) = line.split_once("RUN:") {
                match script.commands.last_mut() {
                    Some((_, start)) if start.ends_with('\\') => {
                        start.pop();
                        *start += command.trim_end();
                    }
                    _ => script.commands.push((index + 1, command.trim().to_owned())),
                }
            } else if let Some((_, programs)) = line.split_once("REQUIRES:") {
                script.required.extend(programs.split(',').map(|program| program.trim().to_owned()));
            }
        }
        script
    }

    pub fn missing_program(&self, folders: &[PathBuf]) -> Option<&String> {
        self.required.iter().find(|program| !folders.iter().any(|folder| folder.join(program).is_file()))
    }

    /// Runs the commands in one shell, whose `PATH` is `folders`.
    pub fn run(&self, folders: &[PathBuf]) -> Result<(), String> {
        if self.commands.is_empty() {
            return Err("the test has no RUN line".to_owned());
        }
        let scratch = tempfile::tempdir().map_err(|error| error.to_string())?;
        let mut program = "set -o pipefail\n".to_owned();
        for (line, command) in &self.commands {
            let command = self.substitute(command, scratch.path());
            let announcement = format!("line {line}: {command}").replace('\'', r"'\''");
            program += &format!("printf '%s\\n' '{announcement}' >&2\n{{ {command}\n}} || exit\n");
        }
        let mut shell = Command::new("bash");
        shell.arg("-c").arg(program).current_dir(scratch.path()).stdin(Stdio::null());
        shell.env("PATH", std::env::join_paths(folders).map_err(|error| error.to_string())?);
        let output = shell.output().map_err(|error| format!("cannot run bash: {error}"))?;
        if output.status.success() {
            return Ok(());
        }
        let [printed, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        Err(format!("{printed}{errors}{}", output.status))
    }

    fn substitute(&self, command: &str, scratch: &Path) -> String {
        let folder = self.file.parent().unwrap_or(&self.file);
        let paths = [("%s", &*self.file), ("%S", folder), ("%p", folder), ("%t", &scratch.join("test.tmp"))];
        let expand = |piece: &str| {
            paths
                .iter()
                .fold(piece.to_owned(), |text, (name, path)| text.replace(name, &path.to_string_lossy()))
        };
        command.split("%%").map(expand).collect::<Vec<_>>().join("%")
    }
}
