//! Writes GNU assembly. Text goes straight into a byte buffer, since formatting is slow.

mod code;
mod data;
mod names;
mod notes;
mod placement;
mod sections;

use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;
use tilec_mir::{Context, Function};
use tilec_pass_manager::Emitter;

use crate::TARGET;
use names::Names;
pub(crate) use placement::place_data;

/// Comes between operands.
const SEPARATOR: &str = ", ";

/// Something that can be appended to assembly.
trait Text {
    fn put(&self, out: &mut Vec<u8>);
}

impl Text for [u8] {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self);
    }
}

impl Text for str {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.as_bytes());
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Text for $number {
            #[inline]
            fn put(&self, out: &mut Vec<u8>) {
                match u8::try_from(*self) {
                    // Most immediates are this small, and need no call.
                    Ok(small @ 0..10) => out.push(b'0' + small),
                    Ok(small @ 10..100) => out.extend_from_slice(&[b'0' + small / 10, b'0' + small % 10]),
                    _ => itoa::Buffer::new().format(*self).put(out),
                }
            }
        }
    )*};
}
numbers!(i32, u32, u64);

/// Appends each piece to `out`.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{ $($piece.put($out);)+ }};
}
use put;

/// Text of at most sixteen bytes. Copying them all and cutting back is quicker than a call of `memcpy`.
#[derive(Clone, Copy)]
struct Short([u8; 16], usize);

impl Short {
    fn new(text: &str, separator: &str) -> Self {
        let (mut bytes, length) = ([0; 16], text.len() + separator.len());
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        bytes[text.len()..length].copy_from_slice(separator.as_bytes());
        Self(bytes, length)
    }
}

impl Text for Short {
    #[inline]
    fn put(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.1;
        out.extend_from_slice(&self.0);
        out.truncate(end);
    }
}

/// A number added to an address.
struct Addend(i32);

impl Text for Addend {
    fn put(&self, out: &mut Vec<u8>) {
        if self.0 != 0 {
            put!(out, if self.0 > 0 { "+" } else { "" }, self.0);
        }
    }
}

/// Bytes as a string literal.
struct Quoted<'a>(&'a [u8]);

impl Text for Quoted<'_> {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(b'"');
        for &byte in self.0 {
            match byte {
                b'"' | b'\\' => out.extend([b'\\', byte]),
                b' '..=b'~' => out.push(byte),
                _ => out.extend([b'\\', b'0' + (byte >> 6), b'0' + (byte >> 3 & 7), b'0' + (byte & 7)]),
            }
        }
        out.push(b'"');
    }
}

/// The emitter of one module.
pub(crate) struct Assembly<'a> {
    cx: Context<'a>,
    names: Names,
    /// Each with the space after it.
    mnemonics: Vec<Short>,
    /// Each with the [`SEPARATOR`] after it.
    registers: Vec<Short>,
    custom_sections: FxHashMap<&'a [u8], sections::Kind>,
}

impl<'a> Assembly<'a> {
    pub fn new(cx: Context<'a>) -> Result<Self> {
        let mut assembly = Self {
            cx,
            names: Names::new(&cx)?,
            mnemonics: TARGET.instructions.iter().map(|desc| Short::new(desc.mnemonic, " ")).collect(),
            registers: TARGET.registers.iter().map(|register| Short::new(register.name, SEPARATOR)).collect(),
            custom_sections: FxHashMap::default(),
        };
        assembly.gather_custom_sections();
        Ok(assembly)
    }
}

impl Emitter for Assembly<'_> {
    fn begin(&self, out: &mut Vec<u8>) {
        let module = self.cx.module;
        if !module.source_name.is_empty() {
            put!(out, "\t.file ", Quoted(&module.source_name), "\n");
        }
        if !module.assembly.is_empty() {
            put!(out, "\t.text\n", module.assembly, "\n");
        }
    }

    fn function(&self, func: &Function, out: &mut Vec<u8>) {
        code::write_function(self, func, out);
    }

    fn end(&self, out: &mut Vec<u8>) {
        self.write_symbols(out);
        put!(out, "\n\t.section .note.GNU-stack,\"\",@progbits\n");
    }
}
