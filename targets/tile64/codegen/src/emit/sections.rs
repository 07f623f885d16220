//! Which section holds a symbol, and the directives that introduce it.

use tilec_mir::{Data, Definition, Linkage, Options, Symbol, SymbolId, SymbolKind, Visibility};

use super::names::Spelled;
use super::{Assembly, Quoted, Text, put};

/// A standard section: its name, flags and type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Kind(&'static str, &'static str, &'static str);

impl Kind {
    pub const TEXT: Self = Self(".text", "ax", "progbits");
    pub const READ_ONLY: Self = Self(".rodata", "a", "progbits");
    /// Read-only once the dynamic linker has filled in its addresses.
    pub const RELOCATED: Self = Self(".data.rel.ro", "aw", "progbits");
    pub const DATA: Self = Self(".data", "aw", "progbits");
    pub const ZEROS: Self = Self(".bss", "aw", "nobits");
    pub const THREAD_DATA: Self = Self(".tdata", "awT", "progbits");
    pub const THREAD_ZEROS: Self = Self(".tbss", "awT", "nobits");
    pub const CONSTRUCTORS: Self = Self(".init_array", "aw", "init_array");
    pub const DESTRUCTORS: Self = Self(".fini_array", "aw", "fini_array");

    /// The kinds whose names fix the attributes of every section that starts with them.
    const BY_NAME: [Self; 14] = [
        Self::TEXT,
        Self::READ_ONLY,
        Self::DATA,
        Self::ZEROS,
        Self::THREAD_DATA,
        Self::THREAD_ZEROS,
        Self::CONSTRUCTORS,
        Self::DESTRUCTORS,
        Self(".preinit_array", "aw", "preinit_array"),
        Self(".init", "ax", "progbits"),
        Self(".fini", "ax", "progbits"),
        Self(".noinit", "aw", "nobits"),
        Self(".note", "a", "note"),
        Self(".comment", "", "progbits"),
    ];

    fn by_name(name: &[u8]) -> Option<Self> {
        let is_named = |kind: &Self| matches!(name.strip_prefix(kind.0.as_bytes()), Some([] | [b'.', ..]));
        Self::BY_NAME.into_iter().find(is_named)
    }

    /// The kind for data that is never written.
    pub fn of_constant(data: &Data, options: &Options) -> Self {
        if options.pic && data.has_addresses() { Self::RELOCATED } else { Self::READ_ONLY }
    }

    /// The kind that suits a defined symbol.
    pub fn of(symbol: &Symbol, options: &Options) -> Self {
        let Definition::Data(data) = &symbol.definition else { return Self::TEXT };
        let is_zero = symbol.section.is_none() && data.is_zero();
        match (symbol.tls.is_some(), symbol.read_only) {
            (true, _) if is_zero => Self::THREAD_ZEROS,
            (true, _) => Self::THREAD_DATA,
            (false, true) => Self::of_constant(data, options),
            (false, false) if is_zero => Self::ZEROS,
            (false, false) => Self::DATA,
        }
    }
}

impl Assembly<'_> {
    /// Switches to a section of `kind` that belongs with `owner`: in its group, or named after it.
    pub(super) fn switch_beside(&self, kind: Kind, owner: &Symbol, out: &mut Vec<u8>) {
        let options = self.cx.options;
        let is_apart = if owner.kind == SymbolKind::Function {
            options.function_sections
        } else {
            options.data_sections
        };
        if is_apart || owner.comdat.is_some() {
            switch(&[kind.0.as_bytes(), b".", &owner.name].concat(), kind, Some(owner), out);
        } else if kind == Kind::TEXT {
            put!(out, "\n\t.text\n");
        } else {
            switch(kind.0.as_bytes(), kind, None, out);
        }
    }

    /// Switches to the section of a defined symbol, aligns it and writes its label.
    pub(super) fn open(&self, id: SymbolId, align: u32, out: &mut Vec<u8>) {
        let symbol = &self.cx.module.symbols[id];
        match &symbol.section {
            Some(name) => switch(
                name,
                Kind::by_name(name).unwrap_or_else(|| self.custom_kind(name, symbol)),
                Some(symbol),
                out,
            ),
            None => self.switch_beside(Kind::of(symbol, self.cx.options), symbol, out),
        }
        self.label(id, align, out);
    }

    /// Aligns a defined symbol and writes its label.
    pub(super) fn label(&self, id: SymbolId, align: u32, out: &mut Vec<u8>) {
        if align > 1 {
            put!(out, "\t.align ", align, "\n");
        }
        self.declare(id, out);
        put!(out, self.names.of(id), ":\n");
        if let Some(alias) = self.names.local_alias(id) {
            put!(out, alias, ":\n");
        }
    }

    /// A section has one set of attributes, so they must suit all of its members.
    fn custom_kind(&self, name: &[u8], symbol: &Symbol) -> Kind {
        match self.custom_sections.get(name) {
            Some(&kind) if symbol.tls.is_none() => kind,
            _ => Kind::of(symbol, self.cx.options),
        }
    }

    pub(super) fn gather_custom_sections(&mut self) {
        for symbol in self.cx.module.symbols.values().filter(|symbol| symbol.definition != Definition::None) {
            let Some(name) = &symbol.section else { continue };
            let own = Kind::of(symbol, self.cx.options);
            let kind = self.custom_sections.entry(name).or_insert(own);
            let has = |flag: char| kind.1.contains(flag) || own.1.contains(flag);
            *kind = match (has('w'), has('x')) {
                (true, true) => Kind("", "awx", "progbits"),
                (true, false) => Kind::DATA,
                (false, true) => Kind::TEXT,
                (false, false) => Kind::READ_ONLY,
            };
        }
    }

    /// Writes the binding, visibility and type of a symbol.
    pub(super) fn declare(&self, id: SymbolId, out: &mut Vec<u8>) {
        let (symbol, name) = (&self.cx.module.symbols[id], self.names.of(id));
        let is_defined = symbol.definition != Definition::None;
        match symbol.linkage {
            Linkage::Private => return,
            Linkage::Weak => put!(out, "\t.weak ", name, "\n"),
            Linkage::External | Linkage::Common if is_defined => put!(out, "\t.global ", name, "\n"),
            _ => {}
        }
        if symbol.visibility != Visibility::Default && !symbol.is_module_local() {
            put!(out, "\t.", symbol.visibility.name(), " ", name, "\n");
        }
        if is_defined {
            put!(
                out,
                "\t.type ",
                name,
                if symbol.kind == SymbolKind::Function { ", @function\n" } else { ", @object\n" }
            );
        }
    }
}

/// Switches to the section of constructors or destructors that have `priority`.
pub(super) fn switch_to_array(kind: Kind, priority: u32, out: &mut Vec<u8>) {
    let name = if priority >= 65535 { kind.0.to_owned() } else { format!("{}.{priority:05}", kind.0) };
    switch(name.as_bytes(), kind, None, out);
}

fn switch(name: &[u8], kind: Kind, owner: Option<&Symbol>, out: &mut Vec<u8>) {
    put!(out, "\n\t.section ");
    if name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte)) {
        put!(out, name);
    } else {
        put!(out, Quoted(name));
    }
    match owner.and_then(|owner| owner.comdat.as_ref()) {
        Some(group) => put!(out, ",\"", kind.1, "G\",@", kind.2, ",", Spelled(&group.name), ",comdat\n"),
        None => put!(out, ",\"", kind.1, "\",@", kind.2, "\n"),
    }
}
