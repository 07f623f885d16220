//! Sorts a C compiler's command line into what is for clang, for tilec and for the linker.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The last step to take. An earlier one wins over a later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// Something that clang does alone, such as preprocessing.
    Clang,
    Assembly,
    Object,
    #[default]
    Executable,
}

pub enum Input {
    /// A file, and the language that `-x` gave it.
    File(PathBuf, Option<String>),
    /// `-lNAME`.
    Library(String),
}

#[derive(Default)]
pub struct Arguments {
    pub goal: Goal,
    pub inputs: Vec<Input>,
    pub output: Option<PathBuf>,
    pub sysroot: Option<PathBuf>,
    pub library_folders: Vec<PathBuf>,
    pub for_clang: Vec<String>,
    pub for_tilec: Vec<String>,
    /// The options that `tile-cc` only has to know were there.
    switches: Vec<String>,
}

/// clang's options whose value is the next word.
const WITH_VALUE: &str = "-D -U -I -MF -MT -MQ -MJ -include -imacros -isystem -idirafter -iquote -iprefix \
    -iwithprefix -isysroot -Xclang -Xpreprocessor -mllvm --param";
const SWITCHES: &str = "-v --help --version -dumpmachine -nostdinc -nostdlib -nostartfiles -nodefaultlibs -shared -r \
    --build-newlib --build-sysroot";
/// Options that change nothing in a static executable from our linker.
const HARMLESS: &str = "-static -static-libgcc -rdynamic -no-pie -pipe -s -pthread -Bstatic --gc-sections --as-needed \
    --no-as-needed --start-group --end-group --no-undefined --export-dynamic --strip-all -v -O1 -O2 -znoexecstack";
const DEEPEST_RESPONSE_FILE: usize = 16;

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Arguments {
    pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Self, String> {
        let mut expanded = Vec::new();
        for word in words {
            let word = word.into_string().map_err(|word| format!("the argument {word:?} is not UTF-8"))?;
            expand(word, 0, &mut expanded)?;
        }
        let (mut this, mut language) = (Self::default(), None);
        let mut words = expanded.into_iter();
        while let Some(word) = words.next() {
            let mut value =
                |option: &str| match word[option.len()..].strip_prefix('=').filter(|_| option.len() > 2) {
                    Some(joined) => Ok(joined.to_owned()),
                    None if word == option => words.next().ok_or_else(|| format!("'{option}' needs a value")),
                    None => Ok(word[option.len()..].to_owned()),
                };
            match word.as_str() {
                "-c" => this.goal = this.goal.min(Goal::Object),
                "-S" => this.goal = this.goal.min(Goal::Assembly),
                "-Xtilec" => this.for_tilec.push(value(&word)?),
                "-Xlinker" => check_linker_option(&value(&word)?)?,
                _ if is_among(WITH_VALUE, &word) => this.for_clang.extend([word.clone(), value(&word)?]),
                _ if is_among(SWITCHES, &word) => this.switches.push(word),
                _ if word.starts_with("--sysroot") => this.sysroot = Some(value("--sysroot")?.into()),
                _ if word.starts_with("-Wl,") => word.split(',').skip(1).try_for_each(check_linker_option)?,
                _ if word.starts_with("-o") => this.output = Some(value("-o")?.into()),
                _ if word.starts_with("-L") => this.library_folders.push(value("-L")?.into()),
                _ if word.starts_with("-l") => this.inputs.push(Input::Library(value("-l")?)),
                _ if word.starts_with("-x") => language = Some(value("-x")?).filter(|name| name != "none"),
                _ if word == "-" || !word.starts_with('-') => {
                    this.inputs.push(Input::File(word.into(), language.clone()))
                }
                _ => this.compiler_option(word),
            }
        }
        Ok(this)
    }

    pub fn has(&self, option: &str) -> bool {
        self.switches.iter().chain(&self.for_clang).any(|word| word == option)
    }

    /// The files among the inputs.
    pub fn files(&self) -> impl Iterator<Item = (&Path, Option<&str>)> {
        self.inputs.iter().filter_map(|input| match input {
            Input::File(path, language) => Some((path.as_path(), language.as_deref())),
            Input::Library(_) => None,
        })
    }

    fn compiler_option(&mut self, word: String) {
        let for_tilec = match word.as_str() {
            "-E" | "-M" | "-MM" | "-fsyntax-only" | "-emit-llvm" => {
                if word == "-emit-llvm" {
                    self.for_clang.push("-S".to_owned());
                }
                self.goal = Goal::Clang;
                None
            }
            "-O" | "-Og" => Some("-O1"),
            "-O0" | "-O1" | "-O2" | "-O3" => Some(word.as_str()),
            "-Os" | "-Oz" => Some("-O2"),
            "-Ofast" => Some("-O3"),
            "-fPIC" | "-fpic" | "-fPIE" | "-fpie" => Some("--relocation-model=pic"),
            "-fno-PIC" | "-fno-pic" => Some("--relocation-model=static"),
            "-ffunction-sections" => Some("--function-sections"),
            "-fdata-sections" => Some("--data-sections"),
            _ if word.starts_with("-mcpu=") => return self.set_for_tilec(&word),
            _ if word != "-O1" && is_among(HARMLESS, &word) => return,
            _ => None,
        };
        for_tilec.into_iter().for_each(|option| self.set_for_tilec(option));
        self.for_clang.push(word);
    }

    /// Of several values for one option, the last counts.
    fn set_for_tilec(&mut self, option: &str) {
        let name = if option.starts_with("-O") { "-O" } else { option.split('=').next().unwrap_or(option) };
        self.for_tilec.retain(|earlier| !earlier.starts_with(name));
        self.for_tilec.push(option.to_owned());
    }
}

/// Ignoring an option such as `--wrap` would link a different program than was asked for.
fn check_linker_option(option: &str) -> Result<(), String> {
    match is_among(HARMLESS, option) {
        true => Ok(()),
        false => {
            Err(format!("the built-in linker has no option '{option}'; compile with -c and link with GNU ld"))
        }
    }
}

/// Replaces `@FILE` by the words in the file, which quotes and backslashes may hold together.
fn expand(word: String, depth: usize, words: &mut Vec<String>) -> Result<(), String> {
    let Some(path) = word.strip_prefix('@') else {
        words.push(word);
        return Ok(());
    };
    if depth == DEEPEST_RESPONSE_FILE {
        return Err(format!("the response file '{path}' is nested too deeply"));
    }
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot read '{path}': {error}"))?;
    let inside =
        shlex::split(&text.replace('\r', "")).ok_or_else(|| format!("a quote in '{path}' is not closed"))?;
    inside.into_iter().try_for_each(|word| expand(word, depth + 1, words))
}
