//! Takes one source file to IR, assembly or an object, through clang and `tilec`.

use std::ffi::OsStr;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

use tilec::command_line::{read_input, report, write_output};
use tilec::link::ObjectFile;

use crate::arguments::{Arguments, Goal};
use crate::dialect::{classes, spelling};
use crate::language::{Language, Unit};
use crate::link::lto;
use crate::scratch::Scratch;
use crate::{Result, Stop, clang, failure, messages, profile};

/// Warnings that clang spares the expansions of macros, which it cannot see in preprocessed text.
const FOR_RESPELLED: &str = "-Wno-parentheses-equality -Wno-tautological-compare -Wno-self-assign \
    -Wno-unused-value -Wno-constant-logical-operand -Wno-ignored-attributes -Wno-gnu -Wno-unknown-warning-option";

pub struct Compiler<'a> {
    pub arguments: &'a Arguments,
    pub scratch: &'a Scratch,
    /// A copy of the standard input, which may have to be read again.
    input: OnceLock<PathBuf>,
    profile: OnceLock<PathBuf>,
}

/// What a run of the front end is for.
#[derive(Clone, Copy)]
enum Purpose<'a> {
    /// The output, which make rules call by this name.
    Target(&'a Path),
    /// To find the line of source that an error of the back end is about.
    Locations,
}

/// What clang made of a source.
struct Draft {
    ir: PathBuf,
    is_respelled: bool,
    /// Those of the records of C++.
    descriptions: Vec<u8>,
}

impl<'a> Compiler<'a> {
    pub fn new(arguments: &'a Arguments, scratch: &'a Scratch) -> Self {
        Self { arguments, scratch, input: OnceLock::new(), profile: OnceLock::new() }
    }

    /// Has clang look at its options even if it compiles nothing, so that a wrong one is not passed over.
    pub fn check_unused_options(&self) -> Result<()> {
        let is_for_clang =
            |unit: Unit<'_>| !matches!(unit.language, Language::Linked | Language::Ir | Language::Assembly);
        if self.arguments.doubtful.is_empty()
            || self.arguments.goal == Goal::Clang
            || self.arguments.units().any(is_for_clang)
        {
            return Ok(());
        }
        let Ok(mut clang) = clang::bare() else { return Ok(()) };
        clang.args(&self.arguments.doubtful).args(["-Wno-everything", "-Wunused-command-line-argument"]);
        let language = if self.arguments.is_cxx { "c++" } else { "c" };
        let empty = self.scratch.write("empty", "")?;
        clang
            .args(["-S", "-emit-llvm", "-x", language])
            .arg(&empty)
            .arg("-o")
            .arg(empty.with_extension("ll"));
        self.finish(self.run(&mut clang)?).map(drop)
    }

    /// Runs clang alone on each input.
    pub fn only_clang(&self) -> Result<()> {
        let output = self.arguments.output.as_deref().unwrap_or(Path::new("-"));
        for mut unit in self.arguments.units() {
            if unit.language == Language::Linked {
                unit = Unit::new(unit.path, Some("c"), false);
            }
            let is_preprocessing = ["-E", "-M", "-MM"].iter().any(|option| self.arguments.has(option));
            if !is_preprocessing && matches!(unit.language, Language::Source | Language::Preprocessed) {
                self.run_front_end(unit, Purpose::Target(&unit.default_output("o")))?;
                continue;
            }
            let mut clang = self.clang(unit)?;
            clang.args((!is_preprocessing).then_some("-fsyntax-only"));
            if self.arguments.has("-E") && !self.arguments.has("-M") && !self.arguments.has("-MM") {
                self.name_dependencies(
                    &mut clang,
                    self.arguments.output.as_ref().unwrap_or(&unit.default_output("o")),
                );
            }
            let text = self.finish(self.run(clang.stdout(Stdio::piped()))?)?;
            let text =
                if self.arguments.has("-P") { tile64_headers::without_unused_prelude(&text) } else { &text };
            if is_preprocessing {
                write_output(output, text)?;
            }
        }
        Ok(())
    }

    /// Writes `output`. Make rules give it the name `target`.
    pub fn compile(&self, unit: Unit<'_>, output: &Path, target: &Path) -> Result<()> {
        let bytes = match unit.language {
            Language::Header => {
                let mut clang = self.clang(unit)?;
                self.name_dependencies(&mut clang, target);
                return self.finish(self.run(clang.arg("-o").arg(output))?).map(drop);
            }
            Language::Assembly | Language::AssemblyWithMacros => self.assemble(unit, target)?,
            Language::Ir if self.arguments.goal == Goal::Ir => read(self.path_of(unit)?)?,
            Language::Ir => self.finish(self.run(&mut self.tilec(self.path_of(unit)?)?)?)?,
            _ => self.compile_source(unit, target)?,
        };
        Ok(write_output(output, &bytes)?)
    }

    fn assemble(&self, unit: Unit<'_>, target: &Path) -> Result<Vec<u8>> {
        let source = if unit.language == Language::Assembly {
            read_input(unit.path)?
        } else {
            let (mut clang, path) = (self.clang(unit)?, self.scratch.fresh("preprocessed.s")?);
            self.name_dependencies(&mut clang, target);
            self.finish(self.run(clang.args(["-E", "-o"]).arg(&path))?)?;
            read_input(&path)?
        };
        if self.arguments.goal != Goal::Assembly {
            let locate = |message| messages::follow_line_markers(message, &source);
            let (object, warnings) = tile64_object::assemble_with_warnings(&source).map_err(locate)?;
            warnings.into_iter().map(locate).for_each(report);
            return Ok(object.to_bytes());
        }
        Ok(source.bytes().into())
    }

    fn compile_source(&self, unit: Unit<'_>, target: &Path) -> Result<Vec<u8>> {
        let ir = self.front_end(unit, Purpose::Target(target))?;
        if self.arguments.has("-save-temps") && self.arguments.goal != Goal::Ir {
            write_output(&unit.default_output("ll"), &read(&ir)?)?;
        }
        if self.arguments.goal == Goal::Ir {
            return read(&ir);
        }
        let mut done = self.run(self.tilec(&ir)?.stderr(Stdio::piped()))?;
        let mut located = messages::point_at_source(&done.stderr, &ir, unit.path);
        if !done.status.success()
            && located.needs_debug_information
            && let Ok(ir) = self.front_end(unit, Purpose::Locations)
        {
            let again = self.run(self.tilec(&ir)?.stderr(Stdio::piped()))?;
            let better = messages::point_at_source(&again.stderr, &ir, unit.path);
            if !again.status.success() && !better.needs_debug_information {
                located = better;
            }
        }
        done.stderr = located.text.into_bytes();
        let bytes = self.finish(done)?;
        if !self.arguments.is_lto || self.arguments.goal == Goal::Assembly {
            return Ok(bytes);
        }
        let mut object = ObjectFile::parse(&unit.path.to_string_lossy(), &bytes)?;
        lto::attach(&mut object, self.arguments, read(&ir)?);
        Ok(object.to_bytes())
    }

    /// Returns the file with the IR.
    fn front_end(&self, unit: Unit<'_>, purpose: Purpose<'_>) -> Result<PathBuf> {
        let Draft { ir, is_respelled, descriptions } = self.run_front_end(unit, purpose)?;
        if !is_respelled && !unit.is_cxx() {
            return Ok(ir);
        }
        let mut text = read_text(&ir)?;
        if is_respelled {
            text = spelling::restore(&text);
        }
        if unit.is_cxx() {
            text = classes::mark(&text, &String::from_utf8_lossy(&descriptions));
        }
        self.scratch.write("module.ll", text)
    }

    /// Most sources need one run of clang. One with GCC's own spellings needs three.
    fn run_front_end(&self, unit: Unit<'_>, purpose: Purpose<'_>) -> Result<Draft> {
        let (ir, included) = (self.scratch.fresh("module.ll")?, self.scratch.fresh("included.dot")?);
        let to_ir = |clang: &mut Command| {
            if unit.is_cxx() {
                clang.args(classes::DESCRIBE);
            }
            if let Purpose::Locations = purpose {
                clang.args(["-g", "-w"]);
            }
            self.run(
                clang.args(["-S", "-emit-llvm", "-o"]).arg(&ir).stdout(Stdio::piped()).stderr(Stdio::piped()),
            )
        };
        let with_rule = || {
            let mut clang = self.clang(unit)?;
            match purpose {
                Purpose::Target(target) => self.name_dependencies(&mut clang, target),
                Purpose::Locations => _ = clang.args(["-MD", "-MF"]).arg(ir.with_extension("d")),
            }
            Ok::<_, Stop>(clang)
        };
        let mut done = to_ir(with_rule()?.args(["-Xclang", "-dependency-dot", "-Xclang"]).arg(&included))?;
        let mut is_respelled = false;
        if spelling::may_differ(self.path_of(unit)?, &included, &self.arguments.for_clang, &done.stderr) {
            let text = match unit.language {
                Language::Preprocessed => read(self.path_of(unit)?)?,
                _ => self.run(with_rule()?.arg("-E").stdout(Stdio::piped()).stderr(Stdio::piped())).map(
                    |preprocessed| {
                        if preprocessed.status.success() { preprocessed.stdout } else { Vec::new() }
                    },
                )?,
            };
            if let Some(text) = spelling::for_clang(&text) {
                let name = unit.path.file_name().filter(|&name| name != "-").unwrap_or(OsStr::new("stdin"));
                let path = self.scratch.write(name, text)?;
                done = to_ir(self.clang(unit.preprocessed(&path))?.args(FOR_RESPELLED.split(' ')))?;
                is_respelled = true;
            }
        }
        Ok(Draft { descriptions: self.finish(done)?, ir, is_respelled })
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

    fn clang(&self, unit: Unit<'_>) -> Result<Command> {
        let mut clang = clang::command(self, unit)?;
        clang.args(["-x", unit.name]).arg(unit.path);
        if unit.path == "-" {
            let copy = fs::File::open(self.path_of(unit)?);
            clang.stdin(copy.map_err(|error| failure(format!("cannot read '<stdin>': {error}")))?);
        }
        Ok(clang)
    }

    /// A file from which `unit` can be read.
    fn path_of<'p>(&'p self, unit: Unit<'p>) -> Result<&'p Path> {
        if unit.path != "-" {
            return Ok(unit.path);
        }
        once(&self.input, || {
            let mut bytes = Vec::new();
            let done = std::io::stdin().read_to_end(&mut bytes);
            done.map_err(|error| failure(format!("cannot read '<stdin>': {error}")))?;
            self.scratch.write("stdin", bytes)
        })
    }

    /// The profiles in `folder`, as one file that clang reads.
    pub fn merged_profile(&self, folder: &Path) -> Result<&Path> {
        once(&self.profile, || self.scratch.write("merged.profdata", profile::merge(folder)?))
    }

    /// `tilec`, ready to compile `ir` to its standard output.
    pub fn tilec(&self, ir: &Path) -> Result<Command> {
        let mut tilec = Command::new(own_path()?.with_file_name("tilec"));
        // A C compiler's defaults are not tilec's. Later options override these.
        tilec.args(["-O0", "--relocation-model=static"]);
        tilec.arg(if self.arguments.goal == Goal::Assembly { "--filetype=asm" } else { "--filetype=obj" });
        tilec.args(&self.arguments.for_tilec).arg(ir).args(["-o", "-"]).stdout(Stdio::piped());
        Ok(tilec)
    }

    /// Runs `command`. That it fails is not yet an error, unless it was killed.
    pub fn run(&self, command: &mut Command) -> Result<Output> {
        if self.arguments.has("-v") || self.arguments.has("--verbose") {
            report(format_args!("{command:?}"));
        }
        let name = command.get_program().display().to_string();
        match self.scratch.run(command).map_err(|error| failure(format!("cannot run '{name}': {error}")))? {
            done if done.status.code().is_some() => Ok(done),
            done => Err(failure(format!("'{name}' ended with {}", done.status))),
        }
    }

    /// Passes on the messages of a program, and returns its output if it succeeded.
    pub fn finish(&self, done: Output) -> Result<Vec<u8>> {
        _ = std::io::stderr().write_all(&done.stderr);
        if done.status.success() { Ok(done.stdout) } else { Err(Stop::Reported) }
    }
}

fn once(cell: &OnceLock<PathBuf>, make: impl FnOnce() -> Result<PathBuf>) -> Result<&Path> {
    match cell.get() {
        Some(path) => Ok(path),
        None => make().map(|path| cell.get_or_init(|| path).as_path()),
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| failure(format!("cannot read '{}': {error}", path.display())))
}

/// Reads clang's IR, in which only a comment can hold bytes that are not UTF-8.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into()))
}

pub fn own_path() -> Result<PathBuf> {
    std::env::current_exe().map_err(|error| failure(format!("cannot find tile-cc's own path: {error}")))
}
