//! Sorts a C compiler's command line into what is for clang, for tilec and for the linker.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::language::{self, Unit};
use crate::{Result, usage};

/// The last step to take. An earlier one wins over a later.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// Something that clang does alone, such as preprocessing.
    Clang,
    Ir,
    Assembly,
    Object,
    #[default]
    Executable,
}

/// What a link takes in order.
pub enum Input {
    /// A file, and the language that `-x` gave it.
    File(PathBuf, Option<String>),
    /// One word of the linker's own command line.
    Linker(String),
}

#[derive(Default)]
pub struct Arguments {
    pub goal: Goal,
    /// Whether this is `tile-c++`.
    pub is_cxx: bool,
    pub inputs: Vec<Input>,
    pub output: Option<PathBuf>,
    pub sysroot: Option<PathBuf>,
    pub library_folders: Vec<PathBuf>,
    /// Where `-B` says that other programs are.
    pub program_folders: Vec<PathBuf>,
    /// The value of `-fuse-ld=`.
    pub linker: Option<String>,
    pub is_lto: bool,
    pub profile: Option<Profile>,
    pub for_clang: Vec<String>,
    pub for_tilec: Vec<String>,
    /// Those for clang that may be misspelt, or meant for a linker.
    pub doubtful: Vec<String>,
    pub response_files: Vec<String>,
    pub warnings: Vec<String>,
    /// The options that `tile-cc` only has to know were there.
    pub switches: Vec<String>,
}

/// What to do with the profiles in a folder.
pub enum Profile {
    Generate(String),
    Use(PathBuf),
}

/// clang's options whose value may be the next word.
const WITH_VALUE: &str = "-D -U -I -MF -MT -MQ -MJ -include -include-pch -imacros -isystem -idirafter -iquote \
    -iprefix -iwithprefix -iwithprefixbefore -isysroot -Xclang -Xpreprocessor -mllvm --param \
    --serialize-diagnostics";
const SWITCHES: &str = "-v --verbose --help --version -dumpmachine -dumpversion -dumpfullversion -nostdlib \
    -nostdlib++ -nostartfiles -nodefaultlibs -nolibc -shared -static -static-pie -r -pie -no-pie -save-temps \
    --build-newlib --build-sysroot";
/// Options that ask for what is so anyway.
const ALREADY_SO: &str = "-pipe -static-libgcc -static-libstdc++ -static-openmp -stdlib=libc++ -m32 -msoft-float \
    -ffat-lto-objects -fno-fat-lto-objects -fuse-linker-plugin -fno-use-linker-plugin -fprofile-correction \
    -fno-stack-clash-protection -fcf-protection=none -fno-split-stack -gno-split-dwarf -Wa,--noexecstack";
/// The linker's options that a compiler passes on, each with a value that may be the next word.
const LINKER_WITH_VALUE: [&str; 7] = ["--entry", "--elf-machine", "-e", "-u", "-z", "-T", "-l"];

/// The starts of options that clang would take although nothing would come of them, and what to say.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("-###", "use -v"),
    ("-emit-", "use -emit-llvm, -S or -c"),
    ("-unwindlib", "the unwinder is the sysroot's"),
    ("-pg", "profile with 'tile-sim --profile' or -fprofile-generate"),
    ("--coverage", "there is no run-time library for gcov"),
    ("-fprofile-arcs", "use -fprofile-generate=DIR"),
    ("-ftest-coverage", "there is no run-time library for gcov"),
    ("-fprofile-instr-", "use -fprofile-generate=DIR and -fprofile-use=DIR"),
    ("-fcs-profile-generate", "use -fprofile-generate=DIR"),
    ("-fcoverage-mapping", "there is no run-time library for coverage"),
    ("-finstrument-functions-after-inlining", "use -finstrument-functions"),
    ("-finstrument-function-entry-bare", "use -finstrument-functions"),
    ("-fsplit-stack", "stacks cannot grow in segments"),
    ("-femulated-tls", "thread-local variables are reached from tp"),
    ("-ffixed-", "no register can be reserved"),
    ("-fzero-call-used-regs", "registers are not cleared on return"),
    ("-fsjlj-exceptions", "exceptions use DWARF tables"),
    ("-stdlib=", "the C++ library is libc++"),
    ("--target=", "the target is always Tile"),
    ("-target", "the target is always Tile"),
];
/// Those whose absence changes no result, so that a build may go on without them.
const WITHOUT_EFFECT: [&str; 12] = [
    "-fstack-clash-protection",
    "-fstack-check",
    "-fstack-usage",
    "-fstack-size-section",
    "-fcf-protection",
    "-fno-plt",
    "-fno-zero-initialized-in-bss",
    "-falign-loops",
    "-frecord-gcc-switches",
    "-gsplit-dwarf",
    "-gz",
    "-Wa,",
];
/// The `-m` options that mean the same for every target. The others would be SPARC's.
const PORTABLE_MACHINE_OPTIONS: &str = "-mms-bitfields -mno-ms-bitfields -momit-leaf-frame-pointer \
    -mno-omit-leaf-frame-pointer";
/// Options for clang, and starts of options, that are common on a link line, where they mean no harm.
const FAMILIAR: &str = "-pthread -fopenmp -w -pedantic -ansi -nostdinc -fexceptions -fomit-frame-pointer";
const FAMILIES: &str = "-D -U -I -W -M -g -i -std= -fstack-protector -fvisibility -fno-strict-aliasing";
const DEEPEST_RESPONSE_FILE: usize = 16;

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Arguments {
    /// `words` starts with the name of the program.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Self> {
        let is_cxx = words.next().is_some_and(|program| program.to_string_lossy().ends_with("++"));
        let sysroot = std::env::var_os("TILE_SYSROOT").filter(|root| !root.is_empty()).map(PathBuf::from);
        let mut this = Self { is_cxx, sysroot, ..Self::default() };
        let mut expanded = Vec::new();
        for word in words {
            let word =
                word.into_string().map_err(|word| usage(format!("the argument {word:?} is not UTF-8")))?;
            this.expand(word, 0, &mut expanded)?;
        }
        let (mut words, mut language) = (expanded.into_iter(), None);
        while let Some(word) = words.next() {
            this.take(word, &mut words, &mut language)?;
        }
        Ok(this)
    }

    pub fn has(&self, option: &str) -> bool {
        self.switches.iter().chain(&self.for_clang).any(|word| word == option)
    }

    /// Whether `on` was given, and `off` was not given after it.
    pub fn is_on(&self, on: &str, off: &str) -> bool {
        let mut words = self.switches.iter().chain(&self.for_clang);
        words.rfind(|word| *word == on || *word == off).is_some_and(|last| last == on)
    }

    /// The values of one of clang's options that are given as two words.
    pub fn values(&self, option: &str) -> impl Iterator<Item = &String> {
        self.for_clang.windows(2).filter(move |pair| pair[0] == option).map(|pair| &pair[1])
    }

    /// The files among the inputs.
    pub fn files(&self) -> impl Iterator<Item = (&Path, Option<&str>)> {
        self.inputs.iter().filter_map(|input| match input {
            Input::File(path, language) => Some((path.as_path(), language.as_deref())),
            Input::Linker(_) => None,
        })
    }

    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        self.files().map(|(path, given)| Unit::new(path, given, self.is_cxx))
    }

    /// The value that tilec gets for the option that starts with `name`.
    pub fn tilec_value(&self, name: &str) -> Option<&str> {
        self.for_tilec.iter().rev().find_map(|word| word.strip_prefix(name))
    }

    fn take(
        &mut self,
        word: String,
        rest: &mut impl Iterator<Item = String>,
        language: &mut Option<String>,
    ) -> Result<()> {
        let mut value = |option: &str| match word[option.len()..].strip_prefix('=') {
            Some(joined) if option.starts_with("--") => Ok(joined.to_owned()),
            _ if word == option => rest.next().ok_or_else(|| usage(format!("'{option}' needs a value"))),
            _ => Ok(word[option.len()..].to_owned()),
        };
        match word.as_str() {
            "-c" => self.goal = self.goal.min(Goal::Object),
            "-S" => self.goal = self.goal.min(Goal::Assembly),
            "-fsyntax-only" => self.goal = Goal::Clang,
            "-emit-llvm" => self.goal = self.goal.min(Goal::Ir),
            "--driver-mode=g++" => self.is_cxx = true,
            "--driver-mode=gcc" => self.is_cxx = false,
            "-Xtilec" => self.for_tilec.push(value(&word)?),
            "-Xlinker" => self.for_linker([value(&word)?]),
            "-Xassembler" => self.compiler_option(format!("-Wa,{}", value(&word)?))?,
            "-s" => self.for_linker([word]),
            "-rdynamic" | "-export-dynamic" => self.for_linker(["--export-dynamic"]),
            "-undef" => self.for_clang.push(word),
            _ if is_among(WITH_VALUE, &word) => self.for_clang.extend([word.clone(), value(&word)?]),
            _ if is_among(SWITCHES, &word) => self.switches.push(word),
            _ if is_among(ALREADY_SO, &word) => {}
            _ if word.starts_with("--target=tile") && !word.starts_with("--target=tilegx") => {}
            _ if let Some((_, why)) = UNSUPPORTED.iter().find(|(start, _)| word.starts_with(start)) => {
                return Err(usage(format!("'{word}' is not supported: {why}")));
            }
            _ if word.starts_with("-print-") => self.switches.push(word),
            _ if word.starts_with("--print-") => self.switches.push(word[1..].to_owned()),
            _ if word.starts_with("--sysroot") => {
                self.sysroot = Some(value("--sysroot")?).filter(|root| !root.is_empty()).map(PathBuf::from);
            }
            _ if let Some(list) = word.strip_prefix("-Wl,") => self.for_linker(list.split(',')),
            _ if let Some(list) = word.strip_prefix("-Wp,") => self.preprocessor_options(list),
            _ if word.starts_with("-MF") => self.for_clang.extend(["-MF".to_owned(), value("-MF")?]),
            _ if word.starts_with("-o") => self.output = Some(value("-o")?.into()),
            _ if word.starts_with("-L") => self.library_folders.push(value("-L")?.into()),
            _ if word.starts_with("-B") => self.program_folders.push(value("-B")?.into()),
            _ if word.starts_with("-x") => match value("-x")? {
                name if name == "none" => *language = None,
                name if language::is_known(&name) => *language = Some(name),
                name => return Err(usage(format!("the language '{name}' is not supported"))),
            },
            // `-Ttext=ADDRESS` is an option of its own, so it must stay one word.
            _ if word.starts_with("-T") && word != "-T" => self.for_linker([word]),
            _ if let Some(option) = LINKER_WITH_VALUE.into_iter().find(|option| word.starts_with(option)) => {
                self.for_linker([option, &value(option)?]);
            }
            _ if word == "-" || !word.starts_with('-') => {
                self.inputs.push(Input::File(word.into(), language.clone()));
            }
            _ => self.compiler_option(word)?,
        }
        Ok(())
    }

    fn for_linker(&mut self, words: impl IntoIterator<Item = impl Into<String>>) {
        self.inputs.extend(words.into_iter().map(|word| Input::Linker(word.into())));
    }

    /// Takes out the request for a make rule, whose target must be our output and not clang's.
    fn preprocessor_options(&mut self, list: &str) {
        let mut words = list.split(',').map(str::to_owned);
        while let Some(word) = words.next() {
            let added = match word.as_str() {
                "-MD" | "-MMD" => vec![word, "-MF".to_owned(), words.next().unwrap_or_default()],
                "-MT" | "-MQ" | "-MF" => vec![word, words.next().unwrap_or_default()],
                "-MP" => vec![word],
                _ => vec!["-Xpreprocessor".to_owned(), word],
            };
            self.for_clang.extend(added);
        }
    }

    fn compiler_option(&mut self, word: String) -> Result<()> {
        let (name, value) = word.split_once('=').unwrap_or((&word, ""));
        let folder = || if value.is_empty() { "." } else { value }.to_owned();
        match name {
            "-mcpu" | "-march"
                if tilec::processors().any(|(cpu, _)| cpu == value && cpu.starts_with("tile")) =>
            {
                self.set_for_tilec(&format!("-mcpu={value}"));
            }
            "-mcpu" | "-march" => return Err(usage(format!("in '{word}', choose tile64 or tilepro"))),
            "-fuse-ld" | "--ld-path" => self.linker = Some(value.to_owned()),
            "-flto" | "-fno-lto" => self.is_lto = name == "-flto",
            "-fprofile-generate" => self.profile = Some(Profile::Generate(folder())),
            "-fprofile-use" => self.profile = Some(Profile::Use(folder().into())),
            "-fno-profile-generate" | "-fno-profile-use" => self.profile = None,
            _ if is_among(ALREADY_SO, &word) => {}
            _ if WITHOUT_EFFECT.iter().any(|start| word.starts_with(start)) => {
                self.warnings.push(format!("'{word}' has no effect in tile-cc"));
            }
            _ if word.starts_with("-m") && !is_among(PORTABLE_MACHINE_OPTIONS, &word) => {
                return Err(usage(format!("'{word}' is not an option for Tile")));
            }
            _ => self.clang_option(word),
        }
        Ok(())
    }

    /// Gives `word` to clang, and what it means for the back end to tilec.
    fn clang_option(&mut self, word: String) {
        match word.as_str() {
            "-E" | "-M" | "-MM" => self.goal = Goal::Clang,
            "-O" | "-Og" => self.set_for_tilec("-O1"),
            "-O0" | "-O1" | "-O2" | "-O3" => self.set_for_tilec(&word),
            "-Os" | "-Oz" => self.set_for_tilec("-O2"),
            _ if word.starts_with("-O") => self.set_for_tilec("-O3"),
            "-fPIC" | "-fpic" | "-fPIE" | "-fpie" => self.set_for_tilec("--relocation-model=pic"),
            "-fno-PIC" | "-fno-pic" | "-fno-PIE" | "-fno-pie" => {
                self.set_for_tilec("--relocation-model=static")
            }
            "-ffunction-sections" => self.set_for_tilec("--function-sections"),
            "-fdata-sections" => self.set_for_tilec("--data-sections"),
            "-fverbose-asm" => self.set_for_tilec("--asm-verbose"),
            "-ftime-report" => self.set_for_tilec("--time-passes"),
            "-fno-function-sections" => self.for_tilec.retain(|earlier| earlier != "--function-sections"),
            "-fno-data-sections" => self.for_tilec.retain(|earlier| earlier != "--data-sections"),
            _ if let Some(passes) = word.strip_prefix("-Rpass=") => {
                self.set_for_tilec(&format!("--pass-remarks={passes}"));
            }
            _ if let Some(passes) = word.strip_prefix("-Rpass-missed=") => {
                self.set_for_tilec(&format!("--pass-remarks-missed={passes}"));
            }
            _ if is_among(FAMILIAR, &word) || FAMILIES.split(' ').any(|start| word.starts_with(start)) => {}
            _ => self.doubtful.push(word.clone()),
        }
        self.for_clang.push(word);
    }

    /// Of several values for one option, the last counts.
    fn set_for_tilec(&mut self, option: &str) {
        let name = if option.starts_with("-O") { Some("-O") } else { option.split_inclusive('=').next() };
        self.for_tilec.retain(|earlier| !earlier.starts_with(name.unwrap_or(option)));
        self.for_tilec.push(option.to_owned());
    }

    /// Replaces `@FILE` by the words in the file, which quotes and backslashes may hold together.
    fn expand(&mut self, word: String, depth: usize, words: &mut Vec<String>) -> Result<()> {
        let Some(path) = word.strip_prefix('@') else {
            words.push(word);
            return Ok(());
        };
        if depth == DEEPEST_RESPONSE_FILE {
            return Err(usage(format!("the response file '{path}' is nested too deeply")));
        }
        self.response_files.push(path.to_owned());
        let text =
            std::fs::read_to_string(path).map_err(|error| usage(format!("cannot read '{path}': {error}")))?;
        let inside = shlex::split(&text.replace('\r', ""))
            .ok_or_else(|| usage(format!("a quote in '{path}' is not closed")))?;
        inside.into_iter().try_for_each(|word| self.expand(word, depth + 1, words))
    }
}
