//! Carries out a link line with the built-in linker.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use tilec::command_line::{check_distinct, write_output};
use tilec::link::{Library, ObjectFile, Part, Runtime};
use tilec::{Diagnostic, Source};

use super::options::{BuildId, Item, Line};
use super::{find, lto};
use crate::compile::{Compiler, read};
use crate::{Result, Stop, failure};

/// What stands in the note of `--build-id` until the executable can be hashed.
const UNHASHED: &str = "<unhashed build id>.";
const STACK_NOTE: &str = ".section .note.GNU-stack, \"\", @progbits\n";
const USE_GNU_LD: &str = "GNU ld can, with -fuse-ld=bfd";

/// The files of a link, read.
#[derive(Default)]
pub struct Inputs {
    pub objects: Vec<ObjectFile>,
    pub libraries: Vec<Library>,
}

pub fn link(compiler: &Compiler<'_>, line: &Line) -> Result<()> {
    let arguments = compiler.arguments;
    let mut inputs = Inputs::read(compiler, line)?;
    inputs.objects.extend(made_by_options(line)?);
    if arguments.has("-r") {
        let whole =
            tile64_object::combine(&Vec::from_iter(&inputs.objects), &Vec::from_iter(&inputs.libraries))?;
        return super::write(arguments, &whole.to_bytes());
    }
    // The compiler's helpers are in the built-in library, so even `-nostdlib` needs it.
    let parts = if line.has_start_files { Part::WITH_C_LIBRARY } else { Part::ALONE };
    let runtime = Runtime::new(parts, &super::runtime_options(arguments, false));
    if arguments.is_lto {
        lto::optimize(compiler, &mut inputs, &line.options, &runtime)?;
    }
    let (objects, libraries) = (Vec::from_iter(&inputs.objects), Vec::from_iter(&inputs.libraries));
    let mut linked = runtime.link(&objects, &libraries, &line.options)?;
    if let Some(kind) = line.build_id {
        let hash = kind.hash(&linked.file);
        let at = memchr::memmem::find(&linked.file, &UNHASHED.as_bytes()[..hash.len()]);
        at.into_iter().for_each(|at| linked.file[at..][..hash.len()].copy_from_slice(&hash));
    }
    if let Some(path) = &line.map {
        write_output(path, linked.map.as_bytes())?;
    }
    super::write(arguments, &linked.file)
}

impl Inputs {
    fn read(compiler: &Compiler<'_>, line: &Line) -> Result<Self> {
        let (mut inputs, mut is_whole, mut seen) = (Self::default(), false, Vec::<PathBuf>::new());
        for item in &line.items {
            let (path, name) = match item {
                Item::File { path, name, .. } => (path.clone(), name.clone()),
                Item::Library(name) => {
                    library(&line.folders, name).map(|it| (it.clone(), it.display().to_string()))?
                }
                Item::WholeArchives(are_whole) => {
                    is_whole = *are_whole;
                    continue;
                }
                Item::Words(_) => continue,
            };
            let outputs = line.map.iter().map(PathBuf::as_path).chain([super::output(compiler.arguments)]);
            check_distinct([path.as_path(), Path::new(&name)], outputs).map_err(Stop::Usage)?;
            // The order of libraries decides only between definitions, so to name one again changes nothing.
            if !is_whole && seen.contains(&path) {
                continue;
            }
            if line.names_files {
                write_output(Path::new("-"), format!("{name}\n").as_bytes())?;
            }
            match read(&path)? {
                bytes if bytes.starts_with(b"!<") && is_whole => {
                    inputs.objects.extend_from_slice(Library::parse(&name, &bytes)?.members());
                }
                bytes if bytes.starts_with(b"!<") => {
                    inputs.libraries.push(Library::parse(&name, &bytes)?);
                    seen.push(path);
                }
                bytes if is_shared(&bytes) => return Err(cannot_share(&name)),
                bytes => inputs.objects.push(ObjectFile::parse(&name, &bytes)?),
            }
        }
        Ok(inputs)
    }
}

fn library(folders: &[PathBuf], name: &str) -> Result<PathBuf> {
    let file = name.strip_prefix(':').map_or(format!("lib{name}.a"), str::to_owned);
    find(folders, &file).ok_or_else(|| match find(folders, &format!("lib{name}.so")) {
        Some(shared) => cannot_share(&shared.display().to_string()),
        None => failure(format!("cannot find the library '{file}'")),
    })
}

fn is_shared(file: &[u8]) -> bool {
    const SHARED_TYPE: [u8; 2] = [3, 0];
    file.starts_with(b"\x7fELF") && file.get(16..18) == Some(&SHARED_TYPE)
}

fn cannot_share(name: &str) -> Stop {
    Diagnostic::error(format!("{name}: the built-in linker cannot link shared objects"))
        .with_help(USE_GNU_LD)
        .into()
}

/// The object with what `--defsym` and `--build-id` add.
fn made_by_options(line: &Line) -> Result<Option<ObjectFile>> {
    let mut text = String::new();
    for (name, value) in &line.constants {
        _ = writeln!(text, ".global {name}\n.set {name}, {value}");
    }
    if let Some(size) = line.build_id.map(|kind| kind.hash(&[]).len()) {
        text += ".section .note.gnu.build-id, \"a\", @note\n.align 4\n";
        _ = writeln!(text, ".word 4, {size}, 3\n.asciz \"GNU\"\n.ascii \"{}\"", &UNHASHED[..size]);
    }
    let source = Some(text)
        .filter(|text| !text.is_empty())
        .map(|text| Source::new("<command line>", text + STACK_NOTE));
    Ok(source.as_ref().map(tile64_object::assemble).transpose()?)
}

impl BuildId {
    fn hash(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Self::Md5 => md5::compute(bytes).0.into(),
            Self::Sha1 => sha1_smol::Sha1::from(bytes).digest().bytes().into(),
        }
    }
}
