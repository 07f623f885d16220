//! Carries out a link line with GNU ld, which can also make shared objects and follow scripts.

use std::path::{Path, PathBuf};
use std::process::Command;

use tilec::Diagnostic;
use tilec::link::{Part, Runtime};

use super::options::{Item, Line};
use crate::arguments::Arguments;
use crate::compile::{Compiler, read};
use crate::{Result, Stop, clang, warn};

pub const TRIPLE: &str = "tilepro-linux-gnu";
const DYNAMIC_LINKER: &str = "--dynamic-linker=/lib/ld.so.1";

pub fn is_pie(arguments: &Arguments) -> bool {
    arguments.has("-static-pie") || arguments.is_on("-pie", "-no-pie") && !arguments.has("-static")
}

/// One of GNU's programs for Tile: in a `-B` folder, on the `PATH`, or under `$TILE_GNU`.
pub fn tool(arguments: &Arguments, name: &str) -> Option<PathBuf> {
    let full = format!("{TRIPLE}-{name}");
    let installed = || Some(Path::new(&std::env::var_os("TILE_GNU")?).join("bin").join(&full));
    let given = [&full, name].into_iter().find_map(|name| super::find(&arguments.program_folders, name));
    given.or_else(|| clang::on_path(&full)).or_else(|| installed().filter(|path| path.is_file()))
}

/// GNU ld, if the link is one for it.
pub fn choose(arguments: &Arguments, line: &Line) -> Result<Option<PathBuf>> {
    let (found, option) = match arguments.linker.as_deref() {
        Some(path) if path.contains('/') => {
            (Some(PathBuf::from(path)).filter(|it| it.is_file()), path.to_owned())
        }
        Some(kind) => (tool(arguments, &format!("ld.{kind}")), format!("{TRIPLE}-ld.{kind}")),
        None => {
            let asked = [("-shared", arguments.has("-shared")), ("-pie", is_pie(arguments))];
            let asked = asked.into_iter().find(|&(_, is_asked)| is_asked).map(|(option, _)| option);
            return match (asked.or(line.for_gnu.as_deref()), &line.unknown) {
                (Some(option), _) => tool(arguments, "ld").map(Some).ok_or_else(|| missing(option)),
                (None, Some(option)) => {
                    let error = Diagnostic::error(format!("the built-in linker has no option '{option}'"));
                    Err(Stop::Usage(error.with_help("-fuse-ld=bfd links with GNU ld")))
                }
                (None, None) => Ok(None),
            };
        }
    };
    found
        .map(Some)
        .ok_or_else(|| crate::failure(format!("cannot find the linker '{option}' that -fuse-ld names")))
}

fn missing(option: &str) -> Stop {
    let message = format!(
        "the built-in linker makes only static executables, without scripts; '{option}' needs GNU ld, and there is no \
         {TRIPLE}-ld on the PATH"
    );
    Diagnostic::error(message).with_help(format!("build GNU binutils with --target={TRIPLE}")).into()
}

pub fn link(compiler: &Compiler<'_>, linker: &Path, line: &Line) -> Result<()> {
    let arguments = compiler.arguments;
    if arguments.is_lto {
        warn("-flto has no effect in a link by GNU ld");
    }
    let (is_shared, output) = (arguments.has("-shared"), compiler.scratch.fresh("linked")?);
    let mut ld = Command::new(linker);
    ld.arg("-o")
        .arg(&output)
        .args(line.folders.iter().flat_map(|folder| ["-L".as_ref(), folder.as_os_str()]));
    if let Some(root) = &arguments.sysroot {
        ld.arg(format!("--sysroot={}", root.display()));
    }
    ld.args(match () {
        () if arguments.has("-r") => &["-r"][..],
        () if is_shared => &["--eh-frame-hdr", "-shared"],
        () if arguments.has("-static-pie") => &["--eh-frame-hdr", "-static", "-pie", "--no-dynamic-linker"],
        () if is_pie(arguments) => &["--eh-frame-hdr", "-pie", DYNAMIC_LINKER],
        () if arguments.has("-static") => &["--eh-frame-hdr", "-static"],
        () => &["--eh-frame-hdr", DYNAMIC_LINKER],
    });
    // A static C library is not position-independent, so a shared object leaves it to the program.
    let is_left_out = |name: &str| {
        is_shared
            && super::STANDARD.contains(&name)
            && super::find(&line.folders, &format!("lib{name}.so")).is_none()
    };
    let parts = match () {
        () if is_shared => Part::FOR_SHARED_OBJECTS,
        () if line.has_start_files => Part::WITH_C_LIBRARY,
        () => Part::FOR_OTHER_LINKERS,
    };
    let runtime = Runtime::new(parts, &super::runtime_options(arguments, is_shared || is_pie(arguments)));
    let runtime = (!arguments.has("-r")).then(|| compiler.scratch.write("libtilert.a", runtime.archive()?));
    let runtime = runtime.transpose()?;
    let is_group_end = |item: &Item| matches!(item, Item::Words(words) if words[0] == "--end-group");
    let last_group_end = line.items.iter().rposition(is_group_end);
    for (index, item) in line.items.iter().enumerate() {
        if Some(index) == last_group_end {
            ld.args(&runtime);
        }
        match item {
            Item::File { path, .. } => ld.arg(path),
            Item::Library(name) if is_left_out(name) => continue,
            Item::Library(name) => ld.arg(format!("-l{name}")),
            Item::WholeArchives(true) => ld.arg("--whole-archive"),
            Item::WholeArchives(false) => ld.arg("--no-whole-archive"),
            Item::Words(words) => ld.args(words),
        };
    }
    compiler.finish(compiler.run(ld.arg("--no-whole-archive").args(&runtime))?)?;
    // A question such as `--version` makes no file.
    if !output.exists() {
        return Ok(());
    }
    let mut file = read(&output)?;
    if let Some(machine) = line.options.machine {
        tile64_object::set_machine(&mut file, machine);
    }
    super::write(arguments, &file)
}
