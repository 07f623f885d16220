//! The spelling of each symbol, chosen once for the module.

use rustc_hash::FxHashSet;
use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{Context, EntityRef, Linkage, Symbol, SymbolId};

use crate::text::Lazy;
use crate::{Label, LocalKind, Reach, Text, put, reach};

/// Names that mean something else to the assembler, even in quotes.
const RESERVED: [&[u8]; 6] = [b".", b".text", b".data", b".bss", b".rodata", b"_GLOBAL_OFFSET_TABLE_"];

pub(crate) struct Names {
    /// Starts every label of ours, and no name of the user's.
    local_prefix: Vec<u8>,
    text: Vec<u8>,
    /// Where each symbol's name starts, where its local alias does, and where that ends.
    bounds: Vec<[u32; 3]>,
}

impl Names {
    pub fn new(cx: &Context<'_>) -> Result<Self> {
        let symbols = &cx.module.symbols;
        let public = symbols.values().filter(|symbol| symbol.linkage != Linkage::Private);
        let underscores = |rest: &[u8]| 1 + rest.iter().take_while(|&&byte| byte == b'_').count();
        let clash = public.filter_map(|symbol| symbol.name.strip_prefix(b".L")).map(underscores).max();
        let local_prefix = [&b".L"[..], &b"_".repeat(clash.unwrap_or(0))].concat();
        let sections: FxHashSet<&[u8]> =
            symbols.values().filter_map(|symbol| symbol.section.as_deref()).collect();

        let mut text = Vec::with_capacity(symbols.len() * 16);
        let mut bounds = Vec::with_capacity(symbols.len());
        for (id, symbol) in symbols {
            let (out, name) = (&mut text, &symbol.name[..]);
            let start = out.len() as u32;
            let is_taken = RESERVED.contains(&name) || sections.contains(name);
            if symbol.linkage == Linkage::Private && is_plain(name) {
                put!(out, local_prefix, if name[0] == b'.' { "" } else { "p." }, name);
            } else if symbol.linkage == Linkage::Private
                || symbol.is_module_local() && (is_taken || !can_quote(name))
            {
                put!(out, local_prefix, "S", id.as_u32());
            } else {
                check_spelling(symbol)?;
                Spelled(name).put(out);
            }
            let end = out.len() as u32;
            if reach(cx, symbol) == Reach::LocalAlias {
                put!(out, local_prefix, "A", id.as_u32());
            }
            bounds.push([start, end, out.len() as u32]);
        }
        Ok(Self { local_prefix, text, bounds })
    }

    pub fn of(&self, symbol: SymbolId) -> &[u8] {
        let [start, end, _] = self.bounds[symbol.index()];
        &self.text[start as usize..end as usize]
    }

    fn local_alias(&self, symbol: SymbolId) -> &[u8] {
        let [_, start, end] = self.bounds[symbol.index()];
        &self.text[start as usize..end as usize]
    }

    /// The label with which code reaches `symbol`.
    pub fn in_code(&self, symbol: SymbolId) -> Label {
        if self.local_alias(symbol).is_empty() { Label::Symbol(symbol) } else { Label::LocalAlias(symbol) }
    }

    /// The labels that a definition of `symbol` must define.
    pub fn labels(&self, symbol: SymbolId) -> impl Iterator<Item = Label> {
        let own = Label::Symbol(symbol);
        [own].into_iter().chain(Some(self.in_code(symbol)).filter(|&label| label != own))
    }

    pub fn label(&self, label: Label) -> impl Text {
        Lazy(move |out: &mut Vec<u8>| match label {
            Label::Symbol(symbol) => self.of(symbol).put(out),
            Label::LocalAlias(symbol) => self.local_alias(symbol).put(out),
            Label::Local(function, kind, number) => {
                let kind = match kind {
                    LocalKind::Block => "BB",
                    LocalKind::Data => "D",
                    LocalKind::JumpTable => "JT",
                    LocalKind::Anchor => "PC",
                    LocalKind::Return => "RA",
                    LocalKind::Exceptions => "EH",
                    LocalKind::Pointer => "PTR",
                    LocalKind::Debug => "G",
                };
                put!(out, self.local_prefix, kind, function.as_u32(), "_", number);
            }
            Label::DebugSection(number) => put!(out, self.local_prefix, "DS", number),
            Label::OffsetTable => put!(out, "_GLOBAL_OFFSET_TABLE_"),
        })
    }
}

/// A name, in quotes if it needs them. Between them only `\` and `"` have escapes.
pub(crate) struct Spelled<'a>(pub &'a [u8]);

impl Text for Spelled<'_> {
    fn put(&self, out: &mut Vec<u8>) {
        if is_plain(self.0) {
            return self.0.put(out);
        }
        out.push(b'"');
        for &byte in self.0 {
            out.extend(matches!(byte, b'"' | b'\\').then_some(b'\\'));
            out.push(byte);
        }
        out.push(b'"');
    }
}

fn is_plain(name: &[u8]) -> bool {
    name.first().is_some_and(|first| !first.is_ascii_digit())
        && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'.')
}

fn can_quote(name: &[u8]) -> bool {
    !name.is_empty() && !name.iter().any(|byte| matches!(byte, 0 | b'\n' | b'\r'))
}

fn check_spelling(symbol: &Symbol) -> Result<()> {
    let group = symbol.comdat.as_ref().map(|comdat| &comdat.name[..]);
    if can_quote(&symbol.name) && group.is_none_or(can_quote) && symbol.name != b"." {
        return Ok(());
    }
    Err(Refusal::new(symbol.span, "assembly cannot spell this symbol's name")
        .with_help("rename it, or make it internal"))
}
