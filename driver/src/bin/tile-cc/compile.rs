//! Takes one source file to assembly or to an object, through clang and `tilec`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use tilec::command_line::{read_input, report, write_output};
use tilec_diagnostics::Diagnostic;

use crate::arguments::{Arguments, Goal};
use crate::{Result, Stop, failure, headers};

/// clang has no Tile target. Little-endian SPARC has the same types and passes aggregates whole, so its
/// IR serves. Folding a checked `vsnprintf` to the plain one would lose the `byval` of our `va_list`.
const DONOR: &str = "--target=sparcel-unknown-elf -Xclang -mlong-double-64 -ffp-contract=off -fomit-frame-pointer \
    -nostdlibinc -fno-builtin-vsnprintf -fno-builtin-vsprintf -Usparc -U__sparc -U__sparc__ -U__sparcv8 \
    -U__sparcv8__ -U__LONG_DOUBLE_128__ -U__WINT_TYPE__ -D__WINT_TYPE__=unsigned -D__tile__ -D__tilepro__ \
    -D__tile_chip_rev__=0 -D__ELF__ -Qunused-arguments";
const NEWEST_CLANG: u32 = 30;
const OLDEST_CLANG: u32 = 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// Whatever clang compiles.
    C,
    Ir,
    Assembly,
    PreprocessedAssembly,
    Object,
    Archive,
}

impl Language {
    pub fn of(path: &Path, given: Option<&str>) -> Self {
        match given.or(path.extension().and_then(OsStr::to_str)) {
            Some("ll" | "ir") => Self::Ir,
            Some("s" | "assembler") => Self::Assembly,
            Some("S" | "sx" | "assembler-with-cpp") => Self::PreprocessedAssembly,
            Some("o" | "obj") => Self::Object,
            Some("a") => Self::Archive,
            _ => Self::C,
        }
    }
}

pub struct Compiler<'a> {
    pub arguments: &'a Arguments,
    pub scratch: &'a Path,
}

impl Compiler<'_> {
    /// Runs clang alone on all the inputs.
    pub fn only_clang(&self) -> Result<()> {
        let is_c = self.arguments.files().all(|(path, given)| Language::of(path, given) == Language::C);
        let mut clang = self.clang(is_c)?;
        for (path, given) in self.arguments.files() {
            clang.args(["-x", given.unwrap_or("none")]).arg(path);
        }
        if let Some(output) = &self.arguments.output {
            clang.arg("-o").arg(output);
        }
        self.run(&mut clang)
    }

    /// Writes `output`. Make rules give it the name `target`.
    pub fn compile(&self, path: &Path, given: Option<&str>, output: &Path, target: &Path) -> Result<()> {
        let language = Language::of(path, given);
        let mut source = path.to_owned();
        if let Language::C | Language::PreprocessedAssembly = language {
            let (steps, extension) =
                if language == Language::C { (&["-S", "-emit-llvm"][..], "ll") } else { (&["-E"][..], "s") };
            source = self.scratch.join(path.file_name().unwrap_or_default()).with_extension(extension);
            let mut clang = self.clang(language == Language::C)?;
            self.name_dependencies(&mut clang, target);
            self.run(
                clang.args(steps).args(["-x", given.unwrap_or("none")]).arg(path).arg("-o").arg(&source),
            )?;
        }
        let wants_text = self.arguments.goal == Goal::Assembly;
        if let Language::C | Language::Ir = language {
            return self.run(
                self.tilec()?
                    .arg(if wants_text { "--filetype=asm" } else { "--filetype=obj" })
                    .arg(source)
                    .arg("-o")
                    .arg(output),
            );
        }
        let text = read_input(&source)?;
        let bytes = if wants_text { text.bytes().into() } else { tile64_object::assemble(&text)?.to_bytes() };
        Ok(write_output(output, &bytes)?)
    }

    /// clang would name the rule and its file after its own output, which is temporary.
    fn name_dependencies(&self, clang: &mut Command, target: &Path) {
        let is_given = |prefix| self.arguments.for_clang.iter().any(|word| word.starts_with(prefix));
        if self.arguments.has("-MD") || self.arguments.has("-MMD") {
            if !is_given("-MF") {
                clang.arg("-MF").arg(target.with_extension("d"));
            }
            if !is_given("-MT") && !is_given("-MQ") {
                clang.arg("-MQ").arg(target);
            }
        }
    }

    pub fn clang(&self, is_c: bool) -> Result<Command> {
        let headers = headers::install(self.scratch)
            .map_err(|error| failure(format!("cannot write the headers: {error}")))?;
        let mut clang = Command::new(find_clang()?);
        let is_pro = self.arguments.for_tilec.iter().any(|word| word == "-mcpu=tilepro");
        clang.args(DONOR.split(' ')).arg(format!("-D__tile_chip__={}", u8::from(is_pro)));
        if is_c {
            clang.arg("-include").arg(headers.join("tile_intrinsics.h"));
        }
        clang.arg("-isystem").arg(&headers).args(&self.arguments.for_clang);
        match &self.arguments.sysroot {
            _ if self.arguments.has("-nostdinc") => _ = clang.arg("-nostdinc"),
            Some(root) => {
                _ = clang
                    .arg("-idirafter")
                    .arg(root.join("include"))
                    .arg("-idirafter")
                    .arg(root.join("usr/include"))
            }
            None => _ = clang.arg("-idirafter").arg(headers.join("runtime")),
        }
        Ok(clang)
    }

    fn tilec(&self) -> Result<Command> {
        let mut tilec = Command::new(own_path()?.with_file_name("tilec"));
        // A C compiler's defaults are not tilec's.
        for (name, default) in [("-O", "-O0"), ("--relocation-model", "--relocation-model=static")] {
            if !self.arguments.for_tilec.iter().any(|word| word.starts_with(name)) {
                tilec.arg(default);
            }
        }
        tilec.args(&self.arguments.for_tilec);
        Ok(tilec)
    }

    pub fn run(&self, command: &mut Command) -> Result<()> {
        if self.arguments.has("-v") {
            report(format_args!("{command:?}"));
        }
        let name = command.get_program().display().to_string();
        match command.status().map_err(|error| failure(format!("cannot run '{name}': {error}")))? {
            status if status.success() => Ok(()),
            status if status.code().is_some() => Err(Stop::Reported),
            status => Err(failure(format!("'{name}' ended with {status}"))),
        }
    }
}

pub fn own_path() -> Result<PathBuf> {
    std::env::current_exe().map_err(|error| failure(format!("cannot find tile-cc's own path: {error}")))
}

/// `$TILE_CLANG`, or `clang`, or the newest `clang-N`.
pub fn find_clang() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("TILE_CLANG") {
        return Ok(path.into());
    }
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let names = ["clang".to_owned()]
        .into_iter()
        .chain((OLDEST_CLANG..=NEWEST_CLANG).rev().map(|version| format!("clang-{version}")));
    let found = names
        .flat_map(|name| folders.iter().map(move |folder| folder.join(&name)))
        .find(|path| path.is_file());
    found.ok_or_else(|| {
        let error = Diagnostic::error(format!("tile-cc needs clang {OLDEST_CLANG} or later, and there is none on the PATH"));
        error.with_help("install it, as with 'apt install clang' or 'brew install llvm', or set TILE_CLANG to its path").into()
    })
}
