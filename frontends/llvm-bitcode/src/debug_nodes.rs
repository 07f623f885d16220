//! Where each kind of debug node has its fields. Later versions only add fields at the end.

use tilec_lir::DebugKind as Kind;
use tilec_lir::Field::{self, *};
use tilec_lir::{Datum, Node};

use self::Holds::{Bits, Number, Reference, Skip};
use crate::bits::signed;
use crate::metadata::MetadataReader;
use crate::record::Record;

/// What one field of a record holds, after the first, which has flags.
#[derive(Clone, Copy)]
enum Holds {
    Skip,
    Number(Field),
    /// The number of a string, a constant or a node plus one, or zero.
    Reference(Field),
    /// A size or an offset: a reference if the record has this flag, and otherwise a number.
    Bits(Field, u64),
}

#[rustfmt::skip]
fn layout(code: u32) -> Option<(Kind, &'static [Holds])> {
    Some(match code {
        7 => (Kind::Location, &[Number(Line), Number(Column), Skip, Reference(InlinedAt)]),
        13 => (Kind::Subrange, &[Reference(Count), Reference(LowerBound), Reference(UpperBound), Reference(Stride)]),
        14 => (Kind::Enumerator, &[Skip, Reference(Name)]),
        15 => (Kind::BasicType, &[
            Number(Tag), Reference(Name), Bits(Size, 2), Number(Align), Number(Encoding), Number(Flags),
        ]),
        16 => (Kind::File, &[Reference(Filename), Reference(Directory), Number(ChecksumKind), Reference(Checksum)]),
        17 => (Kind::DerivedType, &[
            Number(Tag), Reference(Name), Reference(File), Number(Line), Reference(Scope), Reference(BaseType),
            Bits(Size, 2), Number(Align), Bits(Offset, 2), Number(Flags), Reference(ExtraData),
        ]),
        18 => (Kind::CompositeType, &[
            Number(Tag), Reference(Name), Reference(File), Number(Line), Reference(Scope), Reference(BaseType),
            Bits(Size, 4), Number(Align), Bits(Offset, 4), Number(Flags), Reference(Elements), Skip,
            Reference(VtableHolder), Reference(TemplateParameters), Reference(Identifier), Reference(Discriminator),
        ]),
        19 => (Kind::SubroutineType, &[Number(Flags), Reference(Types), Number(Convention)]),
        20 => (Kind::CompileUnit, &[
            Number(Language), Reference(File), Reference(Producer), Number(IsOptimized), Reference(Flags), Skip, Skip,
            Number(EmissionKind), Reference(Enums), Reference(RetainedTypes), Skip, Reference(Globals),
            Reference(Imports), Skip, Reference(Macros),
        ]),
        21 => (Kind::Subprogram, &[
            Reference(Scope), Reference(Name), Reference(LinkageName), Reference(File), Number(Line), Reference(Type),
            Number(ScopeLine), Reference(ContainingType), Number(SubprogramFlags), Number(VirtualIndex), Number(Flags),
            Reference(Unit), Reference(TemplateParameters), Reference(Declaration), Reference(RetainedNodes),
        ]),
        22 => (Kind::LexicalBlock, &[Reference(Scope), Reference(File), Number(Line), Number(Column)]),
        23 => (Kind::LexicalBlockFile, &[Reference(Scope), Reference(File), Number(Discriminator)]),
        24 => (Kind::Namespace, &[Reference(Scope), Reference(Name)]),
        25 => (Kind::TemplateType, &[Reference(Name), Reference(Type), Number(Defaulted)]),
        26 => (Kind::TemplateValue, &[
            Number(Tag), Reference(Name), Reference(Type), Number(Defaulted), Reference(Value),
        ]),
        27 => (Kind::GlobalVariable, &[
            Reference(Scope), Reference(Name), Reference(LinkageName), Reference(File), Number(Line), Reference(Type),
            Number(IsLocal), Number(IsDefinition), Reference(Declaration), Reference(TemplateParameters), Number(Align),
        ]),
        28 => (Kind::LocalVariable, &[
            Reference(Scope), Reference(Name), Reference(File), Number(Line), Reference(Type), Number(Argument),
            Number(Flags), Number(Align),
        ]),
        31 => (Kind::ImportedEntity, &[
            Number(Tag), Reference(Scope), Reference(Entity), Number(Line), Reference(Name), Reference(File),
            Reference(Elements),
        ]),
        32 => (Kind::Module, &[Reference(File), Reference(Scope), Reference(Name), Skip, Skip, Skip, Number(Line)]),
        33 => (Kind::Macro, &[Number(Type), Number(Line), Reference(Name), Reference(Value)]),
        34 => (Kind::MacroFile, &[Skip, Number(Line), Reference(File), Reference(Nodes)]),
        37 => (Kind::GlobalExpression, &[Reference(Variable), Reference(Expression)]),
        40 => (Kind::Label, &[Reference(Scope), Reference(Name), Reference(File), Number(Line), Number(Column)]),
        _ => return None,
    })
}

impl MetadataReader<'_, '_> {
    /// Defines `node`, unless it is of a kind that is not kept.
    pub fn debug_node(&mut self, node: Node, mut record: Record<'_>) {
        let (Some((kind, columns)), Some(flags)) = (layout(record.code), record.optional()) else { return };
        self.fields.clear();
        for (&column, &value) in columns.iter().zip(record.rest).filter(|entry| *entry.1 != 0) {
            let (field, is_reference) = match column {
                Skip => continue,
                Number(field) => (field, false),
                Reference(field) => (field, true),
                Bits(field, flag) => (field, flags & flag != 0),
            };
            let datum = match is_reference {
                true => self.datum(&record, self.window.node(value - 1)),
                false => Some(self.metadata.add_number(value.into())),
            };
            self.fields.extend(datum.map(|datum| (field, datum)));
        }
        let second_flag = Datum::Number((flags >> 1 & 1) as i64);
        match (kind, record.rest) {
            (Kind::Location, &[_, _, scope, ..]) => {
                self.fields.push((Scope, Datum::Node(self.window.node(scope))))
            }
            (Kind::Namespace, _) => self.fields.push((ExportSymbols, second_flag)),
            (Kind::Enumerator, &[width, _, ref words @ ..]) => {
                let bits = words
                    .iter()
                    .take(2)
                    .rev()
                    .fold(0, |bits, &word| bits << 64 | i128::from(signed(word) as u64));
                let unused = if flags & 2 == 0 { 128 - width.clamp(1, 128) } else { 0 };
                let value = self.metadata.add_number(bits << unused >> unused);
                self.fields.extend([(Value, value), (IsUnsigned, second_flag)]);
            }
            _ => {}
        }
        self.metadata.define_debug(node, kind, &self.fields);
    }
}
