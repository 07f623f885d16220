//! Debug nodes: `!DISubprogram(name: "f", line: 3)` and its kin.
//!
//! Every kind is a short list of fields, named as in the text form, and symbolic constants are their
//! DWARF numbers. Nothing is verified: a field that is absent or has the wrong shape reads as empty,
//! and references may be circular, so a walk along them needs a bound.

use crate::keywords::keywords;
use crate::{Item, List, Metadata, Node};

keywords! {
    /// The kinds of debug node that are kept. A `!DIExpression` is a [`Metadata::expression`].
    DebugKind {
        Location "DILocation" File "DIFile" CompileUnit "DICompileUnit" Subprogram "DISubprogram"
        LexicalBlock "DILexicalBlock" LexicalBlockFile "DILexicalBlockFile" Namespace "DINamespace"
        Module "DIModule" BasicType "DIBasicType" DerivedType "DIDerivedType" CompositeType "DICompositeType"
        SubroutineType "DISubroutineType" Subrange "DISubrange" Enumerator "DIEnumerator"
        TemplateType "DITemplateTypeParameter" TemplateValue "DITemplateValueParameter"
        GlobalVariable "DIGlobalVariable" GlobalExpression "DIGlobalVariableExpression"
        LocalVariable "DILocalVariable" Label "DILabel" ImportedEntity "DIImportedEntity"
        Macro "DIMacro" MacroFile "DIMacroFile"
    }
}

keywords! {
    /// The fields of debug nodes that are kept.
    Field {
        Tag "tag" Name "name" LinkageName "linkageName" Scope "scope" File "file" Line "line" Column "column"
        InlinedAt "inlinedAt" Discriminator "discriminator" Type "type" BaseType "baseType" Size "size"
        Align "align" Offset "offset" Encoding "encoding" Flags "flags" Elements "elements"
        TemplateParameters "templateParams" Identifier "identifier" ExtraData "extraData"
        VtableHolder "vtableHolder" ScopeLine "scopeLine" SubprogramFlags "spFlags"
        ContainingType "containingType" VirtualIndex "virtualIndex" Unit "unit" Declaration "declaration"
        RetainedNodes "retainedNodes" Types "types" Convention "cc" Count "count" LowerBound "lowerBound"
        UpperBound "upperBound" Stride "stride" Value "value" IsUnsigned "isUnsigned" Defaulted "defaulted"
        Filename "filename" Directory "directory" ChecksumKind "checksumkind" Checksum "checksum"
        Language "language" Producer "producer" IsOptimized "isOptimized" EmissionKind "emissionKind"
        Enums "enums" RetainedTypes "retainedTypes" Globals "globals" Imports "imports" Macros "macros"
        Nodes "nodes" ExportSymbols "exportSymbols" IsLocal "isLocal" IsDefinition "isDefinition"
        Variable "var" Expression "expr" Argument "arg" Entity "entity"
    }
}

impl Field {
    /// Whether a zero here says something other than the field's absence.
    pub(crate) fn keeps_zero(self) -> bool {
        use Field::*;
        matches!(self, Count | LowerBound | UpperBound | Stride | Value | ExtraData)
    }
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Datum {
    /// Another node.
    Node(Node),
    /// A number, a truth value or a symbolic constant.
    Number(i64),
    /// A number that needs more bits, from [`Metadata::add_number`].
    Wide(List),
    /// A string, from [`Metadata::add_text`].
    Text(List),
}

/// The bits of [`Field::Flags`].
pub mod debug_flags {
    #![allow(missing_docs, reason = "each is LLVM's `DIFlag` of the same name")]
    /// One for private, two for protected, three for public.
    pub const ACCESS: u64 = 3;
    pub const FORWARD_DECLARATION: u64 = 1 << 2;
    pub const VIRTUAL: u64 = 1 << 5;
    pub const ARTIFICIAL: u64 = 1 << 6;
    pub const EXPLICIT: u64 = 1 << 7;
    pub const PROTOTYPED: u64 = 1 << 8;
    pub const OBJECT_POINTER: u64 = 1 << 10;
    pub const VECTOR: u64 = 1 << 11;
    pub const STATIC_MEMBER: u64 = 1 << 12;
    pub const LVALUE_REFERENCE: u64 = 1 << 13;
    pub const RVALUE_REFERENCE: u64 = 1 << 14;
    pub const EXPORT_SYMBOLS: u64 = 1 << 15;
    pub const BIT_FIELD: u64 = 1 << 19;
    pub const NO_RETURN: u64 = 1 << 20;
    pub const PASS_BY_VALUE: u64 = 1 << 22;
    pub const PASS_BY_REFERENCE: u64 = 1 << 23;
    pub const ENUM_CLASS: u64 = 1 << 24;
}

/// The bits of [`Field::SubprogramFlags`].
pub mod subprogram_flags {
    #![allow(missing_docs, reason = "each is LLVM's `DISPFlag` of the same name")]
    /// A `DW_VIRTUALITY` number.
    pub const VIRTUALITY: u64 = 3;
    pub const LOCAL_TO_UNIT: u64 = 1 << 2;
    pub const DEFINITION: u64 = 1 << 3;
    pub const OPTIMIZED: u64 = 1 << 4;
    pub const MAIN: u64 = 1 << 8;
    pub const DELETED: u64 = 1 << 9;
}

/// The operations of an expression that are LLVM's and not DWARF's.
pub mod expression_operations {
    /// The expression describes only part of the variable: an offset and a size in bits follow.
    pub const FRAGMENT: u64 = 0x1000;
    /// Converts to the size in bits and the `DW_ATE` encoding that follow.
    pub const CONVERT: u64 = 0x1001;
    /// Pushes the record's value whose index follows. Without any, the only value is pushed first.
    pub const ARGUMENT: u64 = 0x1005;
    /// Stands for a word that the parser does not know.
    pub const UNKNOWN: u64 = 0xffff;
}

/// A debug node, from [`Metadata::debug`].
#[derive(Clone, Copy, Debug)]
pub struct DebugNode<'a> {
    /// Its number.
    pub id: Node,
    /// What it describes.
    pub kind: DebugKind,
    pub(crate) fields: &'a [(Field, Datum)],
    pub(crate) metadata: &'a Metadata,
}

impl<'a> DebugNode<'a> {
    #[inline]
    fn datum(self, field: Field) -> Option<Datum> {
        self.fields.iter().find(|entry| entry.0 == field).map(|entry| entry.1)
    }

    /// The node in a field.
    #[inline]
    pub fn node(self, field: Field) -> Option<Node> {
        match self.datum(field)? {
            Datum::Node(node) => Some(node),
            _ => None,
        }
    }

    /// The debug node in a field.
    pub fn child(self, field: Field) -> Option<Self> {
        self.metadata.debug(self.node(field)?)
    }

    /// The elements of the tuple in a field. A `null` among them is [`Item::Other`].
    pub fn list(self, field: Field) -> &'a [Item] {
        self.node(field).map_or(&[], |node| self.metadata.tuple(node))
    }

    /// The debug nodes of the tuple in a field.
    pub fn children(self, field: Field) -> impl Iterator<Item = Self> {
        self.list(field).iter().filter_map(|item| match item {
            Item::Node(node) => self.metadata.debug(*node),
            _ => None,
        })
    }

    /// The number in a field, or zero. `true` is one.
    #[inline]
    pub fn number(self, field: Field) -> u64 {
        self.constant(field).unwrap_or(0) as u64
    }

    /// The number in a bound, a count, a `value` or `extraData`. A typed constant is extended with its sign.
    #[inline]
    pub fn constant(self, field: Field) -> Option<i128> {
        match self.datum(field)? {
            Datum::Number(number) => Some(number.into()),
            Datum::Wide(bytes) => self.metadata.bytes(bytes).try_into().ok().map(i128::from_le_bytes),
            _ => None,
        }
    }

    /// The string in a field, which is empty if there is none.
    pub fn text(self, field: Field) -> &'a [u8] {
        match self.datum(field) {
            Some(Datum::Text(bytes)) => self.metadata.bytes(bytes),
            _ => &[],
        }
    }
}
