//! Which section holds a symbol.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use tilec_mir::{Constructor, Context, Data, Definition, Module, Options, Symbol, SymbolId, SymbolKind};

use crate::{Directive, Streamer, Writer};

/// The priority of a constructor that states none.
const LAST_PRIORITY: u32 = 65535;

/// A standard section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SectionKind {
    /// Its name.
    pub name: &'static str,
    /// Its flags, as `.section` spells them.
    pub flags: &'static str,
    /// Its type, as `.section` spells it.
    pub contents: &'static str,
}

impl SectionKind {
    pub(crate) const TEXT: Self = Self::new(".text", "ax", "progbits");
    pub(crate) const READ_ONLY: Self = Self::new(".rodata", "a", "progbits");
    /// Read-only once the dynamic linker has filled in its addresses.
    pub(crate) const RELOCATED: Self = Self::new(".data.rel.ro", "aw", "progbits");
    pub(crate) const DATA: Self = Self::new(".data", "aw", "progbits");
    pub(crate) const ZEROS: Self = Self::new(".bss", "aw", "nobits");
    pub(crate) const THREAD_DATA: Self = Self::new(".tdata", "awT", "progbits");
    pub(crate) const THREAD_ZEROS: Self = Self::new(".tbss", "awT", "nobits");
    pub(crate) const CONSTRUCTORS: Self = Self::new(".init_array", "aw", "init_array");
    pub(crate) const DESTRUCTORS: Self = Self::new(".fini_array", "aw", "fini_array");
    /// Says that the stack need not be executable.
    pub(crate) const STACK_NOTE: Self = Self::new(".note.GNU-stack", "", "progbits");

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
        Self::new(".preinit_array", "aw", "preinit_array"),
        Self::new(".init", "ax", "progbits"),
        Self::new(".fini", "ax", "progbits"),
        Self::new(".noinit", "aw", "nobits"),
        Self::new(".note", "a", "note"),
        Self::new(".comment", "", "progbits"),
    ];

    pub(crate) const fn new(name: &'static str, flags: &'static str, contents: &'static str) -> Self {
        Self { name, flags, contents }
    }

    fn by_name(name: &[u8]) -> Option<Self> {
        let is_named = |kind: &Self| matches!(name.strip_prefix(kind.name.as_bytes()), Some([] | [b'.', ..]));
        Self::BY_NAME.into_iter().find(is_named)
    }

    /// The kind for data that is never written.
    pub(crate) fn of_constant(data: &Data, options: &Options) -> Self {
        if options.pic && data.has_addresses() { Self::RELOCATED } else { Self::READ_ONLY }
    }

    /// The kind that suits a defined symbol.
    pub(crate) fn of(symbol: &Symbol, options: &Options) -> Self {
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

/// A section of the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    /// Its attributes.
    pub kind: SectionKind,
    naming: Naming,
    /// The symbol whose group it is in, if that has one.
    owner: Option<SymbolId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Naming {
    Standard,
    /// The standard name, then the symbol's.
    After(SymbolId),
    /// The name that the symbol asks for.
    ChosenBy(SymbolId),
    /// The standard name, then a number by which the linker sorts.
    Priority(u32),
}

impl Section {
    pub(crate) fn standard(kind: SectionKind) -> Self {
        Self { kind, naming: Naming::Standard, owner: None }
    }

    /// An entry shares the group of its key, so that the linker keeps or drops both.
    pub(crate) fn of_constructor(kind: SectionKind, entry: &Constructor, module: &Module) -> Self {
        let naming =
            if entry.priority < LAST_PRIORITY { Naming::Priority(entry.priority) } else { Naming::Standard };
        let owner = entry.key.map(|key| match module.symbols[key].definition {
            Definition::Alias(target, _) => target,
            _ => key,
        });
        Self { kind, naming, owner }
    }

    /// Its name.
    pub fn name<'a>(&self, module: &'a Module) -> Cow<'a, [u8]> {
        let standard = self.kind.name;
        match self.naming {
            Naming::Standard => standard.as_bytes().into(),
            Naming::After(symbol) => {
                [standard.as_bytes(), b".", &module.symbols[symbol].name].concat().into()
            }
            Naming::ChosenBy(symbol) => module.symbols[symbol].section.as_deref().unwrap_or_default().into(),
            Naming::Priority(priority) => format!("{standard}.{priority:05}").into_bytes().into(),
        }
    }

    /// The name of its comdat group.
    pub fn group<'a>(&self, module: &'a Module) -> Option<&'a [u8]> {
        Some(&module.symbols[self.owner?].comdat.as_ref()?.name)
    }
}

impl Writer<'_> {
    /// Switches to a section of `kind` that belongs with `owner`: in its group, or named after it.
    pub(crate) fn switch_beside(&self, kind: SectionKind, owner: SymbolId, out: &mut impl Streamer) {
        let (options, symbol) = (self.cx.options, &self.cx.module.symbols[owner]);
        let is_apart = match symbol.kind {
            SymbolKind::Function => options.function_sections,
            _ => options.data_sections,
        };
        out.directive(Directive::Section(if is_apart || symbol.comdat.is_some() {
            Section { kind, naming: Naming::After(owner), owner: Some(owner) }
        } else {
            Section::standard(kind)
        }));
    }

    /// Switches to the section of a defined symbol.
    pub(crate) fn open(&self, id: SymbolId, out: &mut impl Streamer) {
        let symbol = &self.cx.module.symbols[id];
        let own = SectionKind::of(symbol, self.cx.options);
        match symbol.section.as_deref() {
            Some(name) => {
                let shared = self.custom_sections.get(name).copied().filter(|_| symbol.tls.is_none());
                let kind = SectionKind::by_name(name).or(shared).unwrap_or(own);
                out.directive(Directive::Section(Section {
                    kind,
                    naming: Naming::ChosenBy(id),
                    owner: Some(id),
                }));
            }
            None => self.switch_beside(own, id, out),
        }
    }
}

/// The kind of each section that a symbol asks for. It has one set of attributes, which must suit all members.
pub(crate) fn custom_sections<'a>(cx: &Context<'a>) -> FxHashMap<&'a [u8], SectionKind> {
    let mut kinds = FxHashMap::default();
    for symbol in cx.module.symbols.values().filter(|symbol| symbol.definition != Definition::None) {
        let Some(name) = symbol.section.as_deref() else { continue };
        let own = SectionKind::of(symbol, cx.options);
        let kind = kinds.entry(name).or_insert(own);
        let has = |flag: char| kind.flags.contains(flag) || own.flags.contains(flag);
        *kind = match (has('w'), has('x')) {
            (true, true) => SectionKind::new("", "awx", "progbits"),
            (true, false) => SectionKind::DATA,
            (false, true) => SectionKind::TEXT,
            (false, false) => SectionKind::READ_ONLY,
        };
    }
    kinds
}
