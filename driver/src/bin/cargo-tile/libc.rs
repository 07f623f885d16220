//! Ports the `libc` crate, in whichever version `std` or a project asks for.
//!
//! It already describes musl on 32-bit RISC-V, which has the same generic kernel interface and the same structures.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use crate::list;
use crate::toolchain::{DONOR, Toolchain, make_once, without_donor};

const MODEL: &str = "unix/linux_like/linux/musl/b32/riscv32/mod.rs";

/// What differs, as the start of a line and its new value. Older versions still have musl's former 32-bit time.
const VALUES: [(&str, &str); 9] = [
    ("pub type time_t ", "i64"),
    ("pub type suseconds_t ", "i64"),
    // The C library's `syscall` converts this call's time for the kernel.
    ("pub const SYS_futex:", "422"),
    ("pub const MAP_POPULATE:", "0x40"),
    ("pub const MAP_NONBLOCK:", "0x80"),
    ("pub const MAP_STACK:", "0x100"),
    ("pub const MAP_LOCKED:", "0x200"),
    ("pub const MAP_NORESERVE:", "0x400"),
    ("pub const MAP_HUGETLB:", "0x4000"),
];

/// Makes rustc's arguments name a ported copy of the source.
pub fn substitute(toolchain: &Toolchain, arguments: &mut [OsString]) -> io::Result<()> {
    let Some(root) = arguments.iter_mut().find(|word| Path::new(word).ends_with("src/lib.rs")) else {
        return Ok(());
    };
    let source = Path::new(root).canonicalize()?.with_file_name("");
    if !source.join(MODEL).is_file() {
        return Err(io::Error::other("this version of the libc crate is too old; run 'cargo update libc'"));
    }
    let mut hasher = DefaultHasher::new();
    (&source, VALUES).hash(&mut hasher);
    let ported = toolchain.folder.join(format!("libc-{:016x}", hasher.finish()));
    make_once(&ported, |draft| copy(&source, draft, Path::new("")))?;
    *root = ported.join("lib.rs").into();
    Ok(())
}

fn copy(source: &Path, destination: &Path, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(destination.join(folder))?;
    for path in list(&source.join(folder))? {
        let name = folder.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy(source, destination, &name)?;
        } else if folder.as_os_str().is_empty() {
            // These have the types of C itself, and RISC-V's `char` is not ours.
            fs::write(destination.join(name), without_donor(&fs::read_to_string(path)?))?;
        } else {
            fs::write(destination.join(name), port(&fs::read_to_string(path)?))?;
        }
    }
    Ok(())
}

fn port(text: &str) -> String {
    let text = without_donor(text).replace("target_arch = \"riscv32\"", DONOR);
    let port_line = |line: &str| {
        let value = VALUES.iter().find(|(start, _)| line.trim_start().starts_with(start));
        match (value, line.split_once('=')) {
            (Some((_, value)), Some((declaration, old))) if old.contains(';') => {
                format!("{declaration}= {value};\n")
            }
            _ => line.to_owned(),
        }
    };
    text.split_inclusive('\n').map(port_line).collect()
}

#[cfg(test)]
mod tests {
    use super::port;

    #[test]
    fn takes_the_place_of_riscv32_and_drops_the_real_arm() {
        let ported = port(r#"#[cfg(any(target_arch = "arm", target_arch = "riscv32"))]"#);
        assert_eq!(ported, r#"#[cfg(any(any(), target_arch = "arm"))]"#);
    }

    #[test]
    fn changes_only_the_named_values() {
        let others = "pub const SYS_futex_time64: c_long = 422;\npub type time_t64 = u8;\n";
        let ported =
            port(&format!("  pub type time_t = c_long;\npub const SYS_futex: c_long = 98;\n{others}"));
        assert_eq!(ported, format!("  pub type time_t = i64;\npub const SYS_futex: c_long = 422;\n{others}"));
    }
}
