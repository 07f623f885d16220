//! The readers under test, and the samples that their cases grow from.

use std::fs;
use std::path::Path;

use clap::ValueEnum;
use tile64_object::{Library, ObjectFile, assemble, disassemble, link};
use tilec::{Diagnostic, ErrorKind, OptLevel, Options, Source};

/// Larger samples would make each case slow without reaching more code.
const SAMPLE_BYTES_LIMIT: usize = 24 << 10;
const CYCLE_LIMIT: u64 = 5000;
/// Each stage of the machine IR, and the pass that reaches it.
const STAGES: [(&str, &str); 5] = [
    ("generic", "translate"),
    ("legal", "legalize"),
    ("selected", "select"),
    ("allocated", "regalloc"),
    ("laidout", "layout"),
];

/// A kind of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// LLVM IR, which is also compiled
    Ll,
    /// LLVM bitcode, likewise
    Bc,
    /// Machine IR, likewise
    Mir,
    /// TableGen
    Td,
    /// Assembly, which is also written as ELF, linked and run
    S,
    /// ELF objects and executables, and archives
    Elf,
}

impl Format {
    /// The extension of its files.
    pub fn extension(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether the reader accepts `input`.
    pub(crate) fn read(self, input: &[u8]) -> bool {
        let source = || Source::from_bytes(format!("case.{}", self.extension()), input.to_vec());
        let outcome = match self {
            Self::Ll | Self::Bc | Self::Mir => source().and_then(|source| compile(&source)),
            Self::Td => source().and_then(read_tablegen),
            Self::S => source().and_then(|source| read_assembly(&source)),
            Self::Elf => read_binary(input),
        };
        // Showing the excerpt of a damaged line is part of the job.
        outcome.map_err(|error| error.to_string()).is_ok()
    }

    /// The tests of this format, and the project's other files of it.
    pub(crate) fn samples(self) -> Vec<Vec<u8>> {
        let built_in = match self {
            Self::Td => tile64_description::FILES,
            Self::Ll | Self::Bc | Self::Mir | Self::S => &[],
            Self::Elf => return Self::S.samples().into_iter().flat_map(binaries).collect(),
        };
        let mut samples: Vec<_> = built_in.iter().map(|(_, text)| text.as_bytes().to_vec()).collect();
        let runtime =
            tile64_runtime::MEMBERS.iter().filter(|it| it.name.ends_with(&format!(".{}", self.extension())));
        samples.extend(runtime.map(|member| member.text.as_bytes().to_vec()));
        collect_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), &self.extension(), &mut samples);
        if self == Self::Mir {
            samples.extend(Self::Ll.samples().into_iter().zip(STAGES.iter().cycle()).filter_map(machine_ir));
        }
        samples.retain(|sample| sample.len() <= SAMPLE_BYTES_LIMIT);
        samples.iter().map(|sample| self.without_comment_lines(sample)).collect()
    }

    /// Most of a lit test is comments, where a change would be wasted.
    fn without_comment_lines(self, text: &[u8]) -> Vec<u8> {
        let marker: &[u8] = match self {
            Self::Td => b"//",
            Self::S => b"#",
            Self::Bc => return text.into(),
            _ => b";",
        };
        text.split_inclusive(|&byte| byte == b'\n')
            .filter(|line| !line.starts_with(marker))
            .flatten()
            .copied()
            .collect()
    }
}

fn collect_files(folder: &Path, extension: &str, files: &mut Vec<Vec<u8>>) {
    let entries = fs::read_dir(folder).expect("the tests are beside this crate");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    for path in paths {
        if path.is_dir() {
            collect_files(&path, extension, files);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.extend(fs::read(path));
        }
    }
}

/// What some LLVM IR looks like after `pass`.
fn machine_ir((ir, &(_, pass)): (Vec<u8>, &(&str, &str))) -> Option<Vec<u8>> {
    let mut options = Options::default();
    options.controls.stop_after = Some(pass.to_owned());
    tilec::compile(&Source::from_bytes("sample.ll", ir).ok()?, &options).ok().map(|output| output.text)
}

/// The object of some assembly, an archive that holds it, and its executable.
fn binaries(assembly: Vec<u8>) -> Vec<Vec<u8>> {
    let Ok(object) = Source::from_bytes("sample", assembly).and_then(|source| assemble(&source)) else {
        return vec![];
    };
    let bytes = object.to_bytes();
    let header = format!("!<arch>\n{:<48}{:<10}`\n", "member.o/", bytes.len());
    let mut files = vec![[header.as_bytes(), &bytes].concat(), bytes];
    files.extend(link(&[&object], &[]));
    files.retain(|file| file.len() <= SAMPLE_BYTES_LIMIT);
    files
}

/// Runs the whole pipeline, since what a parser lets through must not upset the passes either.
fn compile(source: &Source) -> Result<(), Diagnostic> {
    let mut options = Options::default();
    let choice = source.text().len();
    options.level = OptLevel::ALL[choice % OptLevel::ALL.len()];
    options.pic = choice.is_multiple_of(3);
    options.cpu = tilec::processors().nth(choice % 5).map_or(options.cpu, |(name, _)| name.to_owned());
    let header = source.text().lines().find(|line| line.starts_with("function ")).unwrap_or_default();
    let stage = STAGES[1..].iter().find(|(stage, _)| header.split(' ').any(|word| word == *stage));
    options.controls.start_after = stage.map(|&(_, pass)| pass.to_owned());
    match tilec::compile(source, &options) {
        Err(error) if error.kind == ErrorKind::Internal => panic!("{}", error.diagnostic.message),
        outcome => outcome.map(drop).map_err(|error| error.diagnostic),
    }
}

fn read_tablegen(source: Source) -> Result<(), Diagnostic> {
    let loaded = tilec_tablegen_backends::loader(tile64_description::FILES).load_source(source);
    let records = loaded
        .map_err(|errors| errors.into_iter().reduce(Diagnostic::with).expect("a refusal has a reason"))?;
    _ = (records.to_text(), records.to_json());
    Ok(())
}

fn read_assembly(source: &Source) -> Result<(), Diagnostic> {
    let object = assemble(source)?;
    let written =
        ObjectFile::parse("case", &object.to_bytes()).expect("what the assembler writes can be read");
    if let Ok(executable) = link(&[&written], &[]) {
        tile64_sim::run_captured(&executable, CYCLE_LIMIT).expect("what the linker writes can be loaded");
    }
    Ok(())
}

fn read_binary(file: &[u8]) -> Result<(), Diagnostic> {
    _ = disassemble("case", file);
    if tile64_sim::run_captured(file, CYCLE_LIMIT).is_ok() {
        return Ok(());
    }
    let executable = if file.starts_with(b"!<arch>") {
        link(&[], &[&Library::parse("case", file)?])
    } else {
        link(&[&ObjectFile::parse("case", file)?], &[])
    };
    tile64_sim::run_captured(&executable?, CYCLE_LIMIT).expect("what the linker writes can be loaded");
    Ok(())
}
