//! The names that the linker defines when nothing else does.

use rustc_hash::FxHashSet;

use super::frames;

/// One end of an output section.
pub(super) struct Bound<'a> {
    pub section: &'a str,
    pub is_end: bool,
}

/// Whether `name` is one, given the names of the sections that `__start_` and `__stop_` can bound.
pub(super) fn exists(name: &str, tables: &FxHashSet<&str>) -> bool {
    matches!(name, "__ehdr_start" | "__executable_start" | "__dso_handle")
        || standard_bound(name).is_some()
        || table_bound(name).is_some_and(|bound| tables.contains(bound.section))
}

/// What `name` stands for. One that bounds no section stands for the start of the executable.
pub(super) fn bound(name: &str) -> Option<Bound<'_>> {
    standard_bound(name).or(table_bound(name))
}

fn standard_bound(name: &str) -> Option<Bound<'static>> {
    let (section, is_end) = match name {
        "_GLOBAL_OFFSET_TABLE_" => (".got", false),
        "__tls_start" => (".tdata", false),
        "__preinit_array_start" | "__preinit_array_end" => (".preinit_array", name.ends_with("end")),
        "__init_array_start" | "__init_array_end" => (".init_array", name.ends_with("end")),
        "__fini_array_start" | "__fini_array_end" => (".fini_array", name.ends_with("end")),
        "__eh_frame_start" | "__eh_frame_end" => (frames::NAME, name.ends_with("end")),
        "__eh_frame_hdr_start" | "__eh_frame_hdr_end" => (frames::INDEX_NAME, name.ends_with("end")),
        "_etext" | "etext" | "__etext" => (".text", true),
        "_edata" | "edata" | "__bss_start" => (".bss", false),
        "_end" | "end" => (".bss", true),
        _ => return None,
    };
    Some(Bound { section, is_end })
}

fn table_bound(name: &str) -> Option<Bound<'_>> {
    let start = name.strip_prefix("__start_").map(|section| Bound { section, is_end: false });
    start.or(name.strip_prefix("__stop_").map(|section| Bound { section, is_end: true }))
}
