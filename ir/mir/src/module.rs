//! What lies outside functions: symbols and data. It is frozen while functions compile.

use strum::{IntoStaticStr, VariantArray};
use tilec_diagnostics::Span;

use crate::{PrimaryMap, SecondaryMap, SymbolId};

/// Who can see a symbol, and which definition wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Linkage {
    /// Everyone.
    External,
    /// Only this module.
    Internal,
    /// Only this module, and it is left out of the symbol table.
    Private,
    /// Another definition may win; as a declaration, there may be none.
    Weak,
    /// Zeros that merge with others of the same name.
    Common,
}

/// Whether other shared objects can see or replace a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Visibility {
    /// Both.
    Default,
    /// Neither.
    Hidden,
    /// See it, but not replace it.
    Protected,
}

/// What a symbol names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SymbolKind {
    /// Code.
    Function,
    /// Data.
    Variable,
    /// A block whose address is taken: see [`crate::BlockData::label`].
    Label,
}

/// The most general way in which a thread-local variable may have to be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TlsModel {
    /// From any shared object.
    GeneralDynamic,
    /// From the shared object that defines it.
    LocalDynamic,
    /// In an object loaded at start-up.
    InitialExec,
    /// In the executable.
    LocalExec,
}

/// A run of bytes in an initializer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DataPiece {
    /// These bytes.
    Bytes(Vec<u8>),
    /// This many zeros.
    Zeros(u32),
    /// `symbol - minus + offset`, cut to `size` bytes. It need not be aligned.
    Address {
        /// The symbol.
        symbol: SymbolId,
        /// A symbol to subtract.
        minus: Option<SymbolId>,
        /// A number to add.
        offset: i32,
        /// 1, 2, 4 or 8.
        size: u8,
    },
}

/// The contents of a variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Data {
    /// A power of two.
    pub align: u32,
    /// Its bytes, in order.
    pub pieces: Vec<DataPiece>,
}

impl Data {
    /// Its size in bytes.
    pub fn size(&self) -> u64 {
        let size = |piece: &DataPiece| match *piece {
            DataPiece::Bytes(ref bytes) => bytes.len() as u64,
            DataPiece::Zeros(count) => count.into(),
            DataPiece::Address { size, .. } => size.into(),
        };
        self.pieces.iter().map(size).sum()
    }

    /// Whether every byte is zero.
    pub fn is_zero(&self) -> bool {
        self.pieces.iter().all(|piece| match piece {
            DataPiece::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
            DataPiece::Zeros(_) => true,
            DataPiece::Address { .. } => false,
        })
    }

    /// Whether it holds an address.
    pub fn has_addresses(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, DataPiece::Address { .. }))
    }
}

/// What this module gives a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Definition {
    /// Nothing: it is declared.
    None,
    /// A function's body, or a label in one.
    Code,
    /// Data.
    Data(Data),
    /// The address of another symbol that this module defines, plus an offset.
    Alias(SymbolId, i32),
    /// This address, wherever the program is loaded.
    Absolute(u64),
}

/// A group of sections that the linker keeps or drops together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comdat {
    /// The name of the group.
    pub name: Vec<u8>,
}

/// A function, variable or label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its name in the object file, unique in the module. The emitter hides private ones.
    pub name: Vec<u8>,
    /// What it names.
    pub kind: SymbolKind,
    /// Who can see it.
    pub linkage: Linkage,
    /// Which shared objects can see it.
    pub visibility: Visibility,
    /// Whether it resolves within the executable or shared object that this module goes into.
    pub dso_local: bool,
    /// Whether it is never written.
    pub read_only: bool,
    /// Whether only its contents matter, and not its address.
    pub unnamed_address: bool,
    /// Set for a thread-local variable.
    pub tls: Option<TlsModel>,
    /// The alignment of a function, or the one known for a variable.
    pub align: u32,
    /// The section that the source asks for.
    pub section: Option<Vec<u8>>,
    /// Its group.
    pub comdat: Option<Comdat>,
    /// What this module gives it.
    pub definition: Definition,
    /// Where it is in the source.
    pub span: Span,
}

impl Symbol {
    /// Whether it is a constant that the program gives no name, which is most often a string.
    pub fn is_literal(&self) -> bool {
        self.linkage == Linkage::Private && self.read_only && self.unnamed_address && self.section.is_none()
    }

    /// The declaration of an ordinary external symbol.
    pub fn new(name: impl Into<Vec<u8>>, kind: SymbolKind) -> Self {
        Self {
            name: name.into(),
            kind,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            dso_local: false,
            read_only: false,
            unnamed_address: false,
            tls: None,
            align: 1,
            section: None,
            comdat: None,
            definition: Definition::None,
            span: Span::default(),
        }
    }

    /// Whether only this module can see it.
    pub fn is_module_local(&self) -> bool {
        matches!(self.linkage, Linkage::Internal | Linkage::Private)
    }

    /// Whether no other shared object can supply it.
    pub fn is_local(&self) -> bool {
        self.dso_local || self.is_module_local() || self.visibility != Visibility::Default
    }

    /// Whether it is weak and only declared, so that its address may be null.
    pub fn may_be_null(&self) -> bool {
        self.linkage == Linkage::Weak && self.definition == Definition::None
    }
}

/// A function that runs before or after `main`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constructor {
    /// The function.
    pub function: SymbolId,
    /// 65535 by default; constructors with lower numbers run first.
    pub priority: u32,
    /// A symbol whose comdat group it joins, so that it runs only if the linker keeps that copy.
    pub key: Option<SymbolId>,
}

/// A variable's place in a run of variables that are emitted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    /// The run.
    pub group: u8,
    /// The distance from its start.
    pub offset: u32,
}

/// The symbols and data of one input file.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The name of the source file that it was made from.
    pub source_name: Vec<u8>,
    /// Its symbols.
    pub symbols: PrimaryMap<SymbolId, Symbol>,
    /// What runs before `main`.
    pub constructors: Vec<Constructor>,
    /// What runs after it.
    pub destructors: Vec<Constructor>,
    /// Assembly to copy to the output.
    pub assembly: Vec<u8>,
    /// Whether it was compiled to go into a shared object: it has a PIC level, and no PIE level.
    pub shared: bool,
    /// The variables whose distances from each other the target has fixed. It is not in the text form.
    pub placements: SecondaryMap<SymbolId, Option<Placement>>,
}
