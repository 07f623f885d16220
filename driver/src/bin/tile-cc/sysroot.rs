//! Hands `--build-sysroot` and `--build-newlib` to the crate that builds libraries.

use std::path::Path;

use tile64_sysroot::Request;
use tilec::command_line::report;

use crate::arguments::Arguments;
use crate::compile::own_path;
use crate::{Result, clang, failure};

pub fn is_requested(arguments: &Arguments) -> bool {
    arguments.has("--build-sysroot") || arguments.has("--build-newlib")
}

pub fn build(arguments: &Arguments, scratch: &Path) -> Result<()> {
    let option = if arguments.has("--build-newlib") { "--build-newlib" } else { "--build-sysroot" };
    let sysroot =
        arguments.sysroot.clone().ok_or_else(|| failure(format!("{option} needs --sysroot=DIR")))?;
    clang::find()?;
    let for_tilec = arguments.for_tilec.iter().flat_map(|option| ["-Xtilec".to_owned(), option.clone()]);
    let request = Request {
        sysroot,
        sources: arguments.files().map(|(path, _)| path.to_owned()).collect(),
        compiler: own_path()?,
        flags: arguments.for_clang.iter().cloned().chain(for_tilec).collect(),
        scratch: scratch.to_owned(),
    };
    match arguments.has("--build-newlib") {
        true => tile64_sysroot::build_newlib(&request)?,
        false => tile64_sysroot::build(&request)?,
    }
    report(format_args!("the libraries are ready; compile with --sysroot={}", request.sysroot.display()));
    Ok(())
}
