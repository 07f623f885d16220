//! `-flto`: links the IR of the objects that carry theirs, optimizes it as one module, and compiles that.
//!
//! Such an object is also an ordinary one, so `ar`, `nm` and a link without `-flto` need know nothing of this.
//! Only clang is needed: it can link bitcode into an empty source file.

use std::collections::HashSet;
use std::process::Stdio;

use tile64_object::LinkOptions;
use tilec::link::{Library, ObjectFile, Runtime};

use super::built_in::Inputs;
use crate::arguments::Arguments;
use crate::compile::{Compiler, read_text};
use crate::dialect::unescape;
use crate::{Result, clang, messages};

const IR_SECTION: &str = ".tilec.ir";
/// tilec's options for the object, a line each.
const OPTIONS_SECTION: &str = ".tilec.options";
/// What a definition may have between its linkage and its type that one with internal linkage may not.
const ONLY_IF_VISIBLE: [&str; 4] = ["dso_local ", "dso_preemptable ", "hidden ", "protected "];

pub fn attach(object: &mut ObjectFile, arguments: &Arguments, ir: Vec<u8>) {
    object.attach(IR_SECTION, ir);
    object.attach(OPTIONS_SECTION, arguments.for_tilec.join("\n").into_bytes());
}

/// Replaces the objects and the needed members of libraries that have IR by one object.
pub fn optimize(
    compiler: &Compiler<'_>,
    inputs: &mut Inputs,
    options: &LinkOptions,
    runtime: &Runtime,
) -> Result<()> {
    // A reference that the linker redirects must stay one.
    let is_redirected = |name: &str| options.redirected.iter().any(|(from, _)| from == name);
    let has_ir = |object: &ObjectFile| {
        object.attachment(IR_SECTION).is_some() && !object.global_names().any(|(name, _)| is_redirected(name))
    };
    let (objects, libraries) = (Vec::from_iter(&inputs.objects), Vec::from_iter(&inputs.libraries));
    let start = runtime.members_needed(&objects, &libraries, options)?;
    let members = tile64_object::members_needed(&objects, &[&libraries[..], &[&start]].concat(), options)?
        .into_iter()
        .map(std::ptr::from_ref)
        .collect::<HashSet<_>>();
    let all_members = || libraries.iter().flat_map(|library| library.members());
    let needed = all_members().filter(|&member| members.contains(&std::ptr::from_ref(member)));
    // The linker lets a library's definition yield to another, and clang does not.
    let mut defined = HashSet::new();
    objects.iter().for_each(|&object| defined.extend(object.strong_names()));
    let needed =
        needed.filter(|member| member.strong_names().fold(true, |all, name| defined.insert(name) & all));
    let merged: Vec<_> = objects.iter().copied().chain(needed).filter(|object| has_ir(object)).collect();
    if merged.is_empty() {
        return Ok(());
    }
    let is_merged: HashSet<_> = merged.iter().map(|&object| std::ptr::from_ref(object)).collect();
    let stays = |object: &&ObjectFile| !is_merged.contains(&std::ptr::from_ref(*object));

    // The optimizer may add calls, to `puts` for one, so any member of a library may yet be linked.
    let others = objects.iter().copied().chain(all_members()).chain(start.members()).filter(stays);
    let mut visible: HashSet<&str> =
        others.flat_map(|object| object.global_names().map(|(name, _)| name)).collect();
    visible.extend(runtime.names());
    visible.extend(
        options.required.iter().chain(options.redirected.iter().map(|(_, to)| to)).map(String::as_str),
    );
    visible.insert(options.entry());
    let whole = compile(compiler, &merged, &visible)?;

    // Constructors run in the order of the objects.
    let place = objects.iter().take_while(|object| stays(object)).count();
    let mut kept: Vec<_> = objects.iter().copied().filter(stays).cloned().collect();
    kept.insert(place, whole);
    let without_merged = |library: &Library| {
        let is_changed = !library.members().iter().all(|member| stays(&member));
        is_changed.then(|| Library::new(library.members().iter().filter(stays).cloned().collect()))
    };
    let changed: Vec<_> = inputs.libraries.iter().map(without_merged).collect();
    for (library, changed) in inputs.libraries.iter_mut().zip(changed) {
        changed.into_iter().for_each(|changed| *library = changed);
    }
    inputs.objects = kept;
    Ok(())
}

fn compile(compiler: &Compiler<'_>, objects: &[&ObjectFile], visible: &HashSet<&str>) -> Result<ObjectFile> {
    let scratch = compiler.scratch;
    let run = |command: &mut std::process::Command| compiler.finish(compiler.run(command)?);
    let no_passes = ["-emit-llvm", "-Xclang", "-disable-llvm-passes", "-Wno-override-module"];
    let (empty, mut to_bitcode, mut link) = (scratch.write("whole.c", "")?, clang::bare()?, clang::bare()?);
    for (index, object) in objects.iter().enumerate() {
        let ir = scratch.write(format!("{index}.ll"), object.attachment(IR_SECTION).unwrap_or_default())?;
        to_bitcode.arg(ir);
        link.args(["-Xclang", "-mlink-bitcode-file", "-Xclang"])
            .arg(empty.with_file_name(format!("{index}.bc")));
    }
    run(to_bitcode.arg("-c").args(no_passes).current_dir(empty.with_file_name("")))?;
    let linked = scratch.fresh("whole.ll")?;
    run(link.args(["-S", clang::NAMED_BLOCKS]).args(no_passes).arg(&empty).arg("-o").arg(&linked))?;
    let hidden = scratch.write("whole.ll", internalize(&read_text(&linked)?, visible))?;

    let for_tilec = inherited_options(objects, compiler.arguments);
    let level = for_tilec.iter().rfind(|word| word.starts_with("-O")).map_or("-O2", String::as_str);
    let remarks = compiler.arguments.for_clang.iter().filter(|word| word.starts_with("-Rpass"));
    let optimized = scratch.fresh("whole.ll")?;
    let mut clang = clang::bare()?;
    clang
        .args([level, "-S", "-emit-llvm", "-Wno-override-module"])
        .args(clang::inlining(&level["-O".len()..]))
        .args(remarks);
    run(clang.arg(hidden).arg("-o").arg(&optimized))?;

    let mut done = compiler.run(compiler.tilec(&optimized)?.args(&for_tilec).stderr(Stdio::piped()))?;
    let name = super::output(compiler.arguments);
    done.stderr = messages::point_at_source(&done.stderr, &optimized, name).text.into_bytes();
    Ok(ObjectFile::parse(&format!("{} (the objects with -flto)", name.display()), &compiler.finish(done)?)?)
}

/// Where the link does not say, the whole has the highest level of its parts, and the processor that any needs.
fn inherited_options(objects: &[&ObjectFile], arguments: &Arguments) -> Vec<String> {
    let recorded =
        objects.iter().filter_map(|object| str::from_utf8(object.attachment(OPTIONS_SECTION)?).ok());
    let greatest = |name: &str| {
        let given = arguments.tilec_value(name).map(|value| format!("{name}{value}"));
        given.or_else(|| {
            Some(recorded.clone().flat_map(str::lines).filter(|it| it.starts_with(name)).max()?.to_owned())
        })
    };
    ["-O", "-mcpu="].into_iter().filter_map(greatest).collect()
}

/// Gives internal linkage to each definition whose name nothing outside `ir` knows.
fn internalize(ir: &str, visible: &HashSet<&str>) -> String {
    let assembly = ir.lines().filter(|line| line.starts_with("module asm ") || line.contains(" asm "));
    let strings =
        assembly.flat_map(|line| line.split('"').skip(1).step_by(2)).map(unescape).collect::<Vec<_>>();
    let is_separator = |c: char| !c.is_alphanumeric() && !"_.$".contains(c);
    let in_assembly: HashSet<_> = strings.iter().flat_map(|text| text.split(is_separator)).collect();
    let is_visible =
        |name: &str| visible.contains(name) || in_assembly.contains(name) || name.starts_with("llvm.");
    ir.split_inclusive('\n')
        .map(|line| with_linkage(line, is_visible).unwrap_or_else(|| line.to_owned()))
        .collect()
}

/// `line` with another linkage, if it is a definition that needs one.
fn with_linkage(line: &str, is_visible: impl Fn(&str) -> bool) -> Option<String> {
    let is_function = line.starts_with("define ");
    let named = if is_function { line.split_once(" @")?.1 } else { line.strip_prefix('@')? };
    let (name, after) = match named.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"')?,
        None => named.split_at(named.find([' ', '('])?),
    };
    let rest = if is_function { line.strip_prefix("define ")? } else { after.strip_prefix(" = ")? };
    let head = &line[..line.len() - rest.len()];
    let is_visible = is_visible(unescape(name).trim_start_matches('\u{1}'));
    let mut rest = match rest.split_once(' ')? {
        // The optimizer would drop it, although another object counts on it.
        ("linkonce_odr", rest) if is_visible => return Some(format!("{head}weak_odr {rest}")),
        ("linkonce", rest) if is_visible => return Some(format!("{head}weak {rest}")),
        // A table in a section of its own is reached by the section's bounds, and a group may lose to another's.
        _ if is_visible || line.contains(" section \"") || line.contains(" comdat") => return None,
        ("weak" | "weak_odr" | "linkonce" | "linkonce_odr" | "common", rest) => rest,
        ("private" | "internal" | "external" | "extern_weak" | "available_externally" | "appending", _) => {
            return None;
        }
        _ => rest,
    };
    for word in ONLY_IF_VISIBLE {
        rest = rest.strip_prefix(word).unwrap_or(rest);
    }
    Some(format!("{head}internal {rest}"))
}
