//! What the language and the target that a module was made for imply about its calls.
//!
//! A front end bakes part of its target's calling convention into the IR. Most of such IR runs anywhere,
//! so it gets a warning, and only what is sure to go wrong is refused.

use tilec_diagnostics::Refusal;
use tilec_lir::{GlobalData, Intrinsic, Module};
use tilec_mir::Target;

/// The module flag by which a driver says that every `sret` left in C++ IR is that of a C struct.
const RESULTS_CHECKED: &str = "tilec.sret.checked";
/// What to do about IR that was made in another way.
pub const USE_THE_DRIVER: &str = "compile the source with this toolchain's own driver, as docs/input.md says";
const CXX_SUFFIXES: [&str; 8] = ["cc", "cp", "cpp", "cxx", "c++", "C", "CPP", "ii"];

/// How the front end's own code walks the unnamed arguments of a variadic function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListWalk {
    /// As the target lays them out, or the module has no such function.
    Native,
    /// It expects no padding before a value of two words.
    Unpadded,
    /// It expects the address of a struct, in place of the struct.
    StructsByAddress,
    /// It expects areas of saved registers that only its own target has.
    RegisterAreas,
}

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub list_walk: ListWalk,
    /// Whether an `sret` may be that of a C++ class which must be built in place.
    pub has_unmarked_classes: bool,
}

impl Dialect {
    pub fn of(module: &Module, target: &Target) -> Self {
        let declares = |intrinsic: Intrinsic| {
            module
                .globals
                .values()
                .filter_map(GlobalData::signature)
                .any(|known| known.intrinsic == Some(intrinsic))
        };
        let architecture = architecture(module);
        let list_walk = match architecture {
            "i386" | "i486" | "i586" | "i686" => ListWalk::Unpadded,
            "x86_64" => ListWalk::RegisterAreas,
            // A list that starts from the frame's address is not the front end's own.
            "sparcel" | "wasm32" if !declares(Intrinsic::CallFrameAddress) => ListWalk::StructsByAddress,
            _ => ListWalk::Native,
        };
        let has_lists = list_walk != ListWalk::Native && declares(Intrinsic::VaStart);
        Self {
            list_walk: if has_lists { list_walk } else { ListWalk::Native },
            has_unmarked_classes: target.convention.passes_memory_images
                && module.metadata.flag(RESULTS_CHECKED).is_none()
                && is_cxx(module),
        }
    }
}

/// What a user should know if `module` was made for another target. It is no reason to stop.
pub fn foreign_target_warning(module: &Module, target: &Target) -> Option<Box<Refusal>> {
    let (&(_, span), architecture) = (module.triple.as_ref()?, architecture(module));
    let message = if !matches!(architecture, "" | "unknown") && !target.architectures.contains(&architecture)
    {
        format!(
            "this IR was made for `{architecture}`, so structs and unnamed arguments may not be passed as \
             other code for `{}` expects",
            target.name
        )
    } else if Dialect::of(module, target).list_walk != ListWalk::Native {
        format!("this IR has the `va_list` of `{architecture}`, from which `va_arg` cannot read a struct")
    } else {
        return None;
    };
    Some(Refusal::new(span, message).with_help(USE_THE_DRIVER))
}

fn architecture(module: &Module) -> &str {
    module.triple.as_ref().and_then(|(triple, _)| triple.split('-').next()).unwrap_or_default()
}

fn is_cxx(module: &Module) -> bool {
    let file = String::from_utf8_lossy(module.source_filename.as_deref().unwrap_or_default());
    let suffix = file.rsplit_once('.').map_or("", |(_, suffix)| suffix);
    // C mangles the names of overloadable functions. Rust's older scheme ends a name with a hash.
    let is_rust = |name: &[u8]| name.windows(20).any(|end| end.starts_with(b"17h") && end.ends_with(b"E"));
    let is_mangled = |global: &GlobalData| global.name.starts_with(b"_Z") && !is_rust(&global.name);
    CXX_SUFFIXES.contains(&suffix) || !matches!(suffix, "c" | "i") && module.globals.values().any(is_mangled)
}
