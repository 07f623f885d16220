//! The one interface through which all output goes.

use tilec_diagnostics::Span;
use tilec_mir::{Inst, SymbolId};

use crate::{Code, Section};

/// Takes the contents of an object file, in the order that an assembler would.
pub trait Streamer {
    /// Takes anything but code and plain bytes.
    fn directive(&mut self, directive: Directive);

    /// Takes bytes of data. `align` only hints at how to show them.
    fn bytes(&mut self, bytes: &[u8], align: u32);

    /// Takes instructions that issue together.
    fn bundle(&mut self, code: &Code<'_>, bundle: &[Inst]);

    /// Gives a file of the source its number. File 0 is the one that was compiled.
    fn file(&mut self, number: u32, directory: &[u8], name: &[u8]);

    /// Takes lines of assembly, whose mistakes are blamed on `span`.
    fn assembly(&mut self, text: &[u8], span: Span);
}

/// A name for a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// A symbol of the module.
    Symbol(SymbolId),
    /// A second name for a symbol, which no other shared object can take over.
    LocalAlias(SymbolId),
    /// One of the numbered labels of a function.
    Local(SymbolId, LocalKind, u32),
    /// The global offset table.
    OffsetTable,
    /// The start of the section of debug information that has this number.
    DebugSection(u8),
}

/// What a [`Label::Local`] names. Each kind has its own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LocalKind {
    /// A block.
    Block,
    /// A constant.
    Data,
    /// A jump table.
    JumpTable,
    /// What an [`Operand::Label`](tilec_mir::Operand::Label) defines.
    Anchor,
    /// Where a block's last call returns to.
    Return,
    /// A place that the table of landing pads refers to.
    Exceptions,
    /// The word that holds the address of a symbol, which need not be a function.
    Pointer,
    /// Where a scope, or the place of a variable, starts or ends.
    Debug,
}

/// `label - minus + offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    /// The place.
    pub label: Label,
    /// A place to subtract.
    pub minus: Option<Label>,
    /// A number to add.
    pub offset: i64,
}

impl From<Label> for Address {
    fn from(label: Label) -> Self {
        Self { label, minus: None, offset: 0 }
    }
}

impl Address {
    /// The bytes from `start` to `end`. The assembler or the linker counts them, since a linker may shorten code.
    pub fn distance(start: Label, end: Label) -> Self {
        Self { label: end, minus: Some(start), offset: 0 }
    }
}

/// A property of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are ELF's")]
pub enum Attribute {
    Global,
    Weak,
    Hidden,
    Protected,
    Function,
    Object,
}

/// A step of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    /// Goes on at the end of a section.
    Section(Section),
    /// Pads to a multiple of so many bytes.
    Align(u32),
    /// Defines a label here.
    Label(Label),
    /// Defines a label so many bytes further on.
    LabelAhead(Label, u32),
    /// Defines a label as another name for an address.
    Alias(Label, Address),
    /// Defines a label as a number.
    Absolute(Label, u64),
    /// Gives a symbol a property.
    Attribute(SymbolId, Attribute),
    /// Gives a symbol its size.
    Size(SymbolId, u64),
    /// Gives a symbol the size with which it ends here.
    End(SymbolId),
    /// Asks the linker for zeros.
    Common {
        /// Their name.
        symbol: SymbolId,
        /// How many.
        size: u64,
        /// Their alignment.
        align: u32,
    },
    /// So many zeros.
    Zeros(u64),
    /// An address in 1, 2, 4 or 8 bytes.
    Address(u8, Address),
    /// Says how to find the caller from here on.
    Frame(Frame),
    /// Says where the code from here on comes from.
    Line(Line),
}

/// A row of the line table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// A number from [`Streamer::file`].
    pub file: u32,
    /// The line, from 1.
    pub line: u32,
    /// The column from 1, or 0.
    pub column: u32,
    /// Whether a breakpoint on the function belongs here.
    pub ends_prologue: bool,
}

/// A step of a function's unwind table. Registers go by their DWARF numbers.
///
/// The frame's address is what the stack pointer was on entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// Says that no table of the module is needed while the program runs.
    ForDebuggers,
    /// Starts a function, where the frame's address is the stack pointer.
    Start,
    /// Ends it.
    End,
    /// Names its personality routine, with a `DW_EH_PE_` encoding.
    Personality(u8, Label),
    /// Names the table that this routine reads, likewise.
    LanguageData(u8, Label),
    /// The frame's address is a register plus an offset.
    Address(u16, i32),
    /// The same, with the register as it was.
    Offset(i32),
    /// The caller's value of a register is at an offset from the frame's address.
    Saved(u16, i32),
    /// The caller's value of the first register is in the second.
    Moved(u16, u16),
    /// A register has the caller's value again.
    Restored(u16),
    /// The caller's value of a register is nowhere.
    Lost(u16),
}
