//! The attributes and members of types and declarations.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use gimli::constants::*;
use gimli::write::{AttributeValue, Expression, UnitEntryId};
use tilec_lir::{DebugKind, DebugNode, Field, Item, debug_flags as flags, subprogram_flags};

use super::entries::Entries;

/// The flags that are an attribute each, on whatever has them.
const FLAGS: [(u64, DwAt); 9] = [
    (flags::ARTIFICIAL, DW_AT_artificial),
    (flags::EXPLICIT, DW_AT_explicit),
    (flags::PROTOTYPED, DW_AT_prototyped),
    (flags::VECTOR, DW_AT_GNU_vector),
    (flags::LVALUE_REFERENCE, DW_AT_reference),
    (flags::RVALUE_REFERENCE, DW_AT_rvalue_reference),
    (flags::EXPORT_SYMBOLS, DW_AT_export_symbols),
    (flags::NO_RETURN, DW_AT_noreturn),
    (flags::ENUM_CLASS, DW_AT_enum_class),
];

fn has(node: DebugNode<'_>, flag: u64) -> bool {
    node.number(Field::Flags) & flag != 0
}

fn tag(node: DebugNode<'_>) -> DwTag {
    DwTag(node.number(Field::Tag) as u16)
}

fn is_template_parameter(node: &DebugNode<'_>) -> bool {
    matches!(node.kind, DebugKind::TemplateType | DebugKind::TemplateValue)
}

/// The type that `ty` names, through typedefs, qualifiers and enumerations.
pub(super) fn underlying(ty: Option<DebugNode<'_>>) -> Option<DebugNode<'_>> {
    let is_alias = |ty: &DebugNode<'_>| {
        ty.kind == DebugKind::DerivedType && ty.number(Field::Size) == 0
            || tag(*ty) == DW_TAG_enumeration_type
    };
    std::iter::successors(ty, |ty| ty.child(Field::BaseType).filter(|_| is_alias(ty))).take(64).last()
}

/// A constant of type `ty`, which comes extended with its sign whatever the type says.
pub(super) fn constant(value: i128, ty: Option<DebugNode<'_>>) -> AttributeValue {
    let (bits, encoding) =
        underlying(ty).map_or((0, 0), |ty| (ty.number(Field::Size), ty.number(Field::Encoding)));
    match (bits, DwAte(encoding as u8)) {
        (128, _) => AttributeValue::Block(value.to_le_bytes().into()),
        (32, DW_ATE_float) => AttributeValue::Data4(value as u32),
        (64, DW_ATE_float) => AttributeValue::Data8(value as u64),
        (1..=64, DW_ATE_signed | DW_ATE_signed_char) => {
            AttributeValue::Sdata((value as i64) << (64 - bits) >> (64 - bits))
        }
        (_, DW_ATE_boolean) => AttributeValue::Udata((value != 0).into()),
        (1..=64, _) => AttributeValue::Udata(value as u64 & u64::MAX >> (64 - bits)),
        _ => AttributeValue::Sdata(value as i64),
    }
}

impl<'a> Entries<'a> {
    /// Gives `entry` all that `node` says.
    pub(super) fn fill(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        self.fill_common(node, entry);
        match node.kind {
            DebugKind::BasicType if node.number(Field::Encoding) != 0 => {
                self.set(
                    entry,
                    DW_AT_encoding,
                    AttributeValue::Encoding(DwAte(node.number(Field::Encoding) as u8)),
                );
                self.set(entry, DW_AT_byte_size, AttributeValue::Udata(node.number(Field::Size).div_ceil(8)));
            }
            DebugKind::DerivedType => self.fill_derived(node, entry),
            DebugKind::CompositeType => self.fill_composite(node, entry),
            DebugKind::SubroutineType => {
                self.set_result(node, entry);
                self.add_parameters(node, entry);
                self.set_flag(entry, DW_AT_prototyped, !matches!(node.list(Field::Types), [_, Item::Other]));
            }
            DebugKind::Subrange => self.fill_subrange(node, entry),
            DebugKind::Enumerator => {
                let value = node.constant(Field::Value).unwrap_or(0);
                let value = match node.number(Field::IsUnsigned) {
                    0 => AttributeValue::Sdata(value as i64),
                    _ => AttributeValue::Udata(value as u64),
                };
                self.set(entry, DW_AT_const_value, value);
            }
            DebugKind::TemplateValue => {
                if let Some(value) = node.constant(Field::Value) {
                    self.set(entry, DW_AT_const_value, constant(value, node.child(Field::Type)));
                }
                // A pack holds types or values, but no packs, so one that holds itself comes to an end.
                let is_single = |member: &DebugNode<'_>| {
                    is_template_parameter(member) && member.list(Field::Value).is_empty()
                };
                node.children(Field::Value)
                    .filter(is_single)
                    .for_each(|member| _ = self.add_for(entry, member));
            }
            DebugKind::Subprogram => {
                self.fill_subprogram(node, entry);
                if node.number(Field::SubprogramFlags) & subprogram_flags::DEFINITION != 0 {
                    self.set(entry, DW_AT_inline, AttributeValue::Inline(DW_INL_inlined));
                } else {
                    self.set_flag(entry, DW_AT_declaration, true);
                    node.child(Field::Type).into_iter().for_each(|ty| self.add_parameters(ty, entry));
                }
            }
            DebugKind::GlobalVariable => {
                self.set_flag(entry, DW_AT_external, node.number(Field::IsLocal) == 0);
                self.set_flag(entry, DW_AT_declaration, node.number(Field::IsDefinition) == 0);
            }
            DebugKind::Namespace => {
                self.set_flag(entry, DW_AT_export_symbols, node.number(Field::ExportSymbols) != 0)
            }
            DebugKind::ImportedEntity => self.set_reference(entry, DW_AT_import, node.child(Field::Entity)),
            _ => {}
        }
    }

    /// The attributes that mean the same on every kind of node.
    pub(super) fn fill_common(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        self.set_name(entry, node);
        if node.kind != DebugKind::Subprogram {
            self.set_reference(
                entry,
                DW_AT_type,
                node.child(Field::Type).or_else(|| node.child(Field::BaseType)),
            );
        }
        self.set_reference(entry, DW_AT_specification, node.child(Field::Declaration));
        self.set_number(entry, DW_AT_alignment, node.number(Field::Align) / 8);
        FLAGS.into_iter().for_each(|(flag, name)| self.set_flag(entry, name, has(node, flag)));
        let access = [None, Some(DW_ACCESS_private), Some(DW_ACCESS_protected), Some(DW_ACCESS_public)];
        if let Some(access) = access[(node.number(Field::Flags) & flags::ACCESS) as usize] {
            self.set(entry, DW_AT_accessibility, AttributeValue::Accessibility(access));
        }
        if matches!(node.kind, DebugKind::CompositeType | DebugKind::Subprogram | DebugKind::GlobalVariable) {
            node.children(Field::TemplateParameters)
                .filter(is_template_parameter)
                .for_each(|parameter| _ = self.add_for(entry, parameter));
        }
    }

    /// What a function has, whether it is declared, inlined or has code.
    pub(super) fn fill_subprogram(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        let flags = node.number(Field::SubprogramFlags);
        node.child(Field::Type).into_iter().for_each(|ty| self.set_result(ty, entry));
        self.set_flag(entry, DW_AT_external, flags & subprogram_flags::LOCAL_TO_UNIT == 0);
        self.set_flag(entry, DW_AT_main_subprogram, flags & subprogram_flags::MAIN != 0);
        self.set_flag(entry, DW_AT_deleted, flags & subprogram_flags::DELETED != 0);
        if let virtuality @ 1.. = flags & subprogram_flags::VIRTUALITY {
            self.set(entry, DW_AT_virtuality, AttributeValue::Virtuality(DwVirtuality(virtuality as u8)));
            let mut index = Expression::new();
            index.op_constu(node.number(Field::VirtualIndex));
            self.set(entry, DW_AT_vtable_elem_location, AttributeValue::Exprloc(index));
            self.set_reference(entry, DW_AT_containing_type, node.child(Field::ContainingType));
        }
    }

    fn type_in(&self, item: &Item) -> Option<DebugNode<'a>> {
        if let Item::Node(node) = item { self.debug.node(node.0) } else { None }
    }

    fn set_result(&mut self, signature: DebugNode<'a>, entry: UnitEntryId) {
        self.set_reference(
            entry,
            DW_AT_type,
            signature.list(Field::Types).first().and_then(|item| self.type_in(item)),
        );
    }

    fn add_parameters(&mut self, signature: DebugNode<'a>, entry: UnitEntryId) {
        for item in signature.list(Field::Types).iter().skip(1) {
            let ty = self.type_in(item);
            let parameter = self.add(
                entry,
                if ty.is_some() { DW_TAG_formal_parameter } else { DW_TAG_unspecified_parameters },
            );
            self.set_reference(parameter, DW_AT_type, ty);
            self.set_flag(parameter, DW_AT_artificial, ty.is_some_and(|ty| has(ty, flags::ARTIFICIAL)));
        }
    }

    fn fill_derived(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        let (size, offset) = (node.number(Field::Size), node.number(Field::Offset));
        match tag(node) {
            _ if has(node, flags::STATIC_MEMBER) => {
                self.set_flag(entry, DW_AT_external, true);
                self.set_flag(entry, DW_AT_declaration, true);
                if let Some(value) = node.constant(Field::ExtraData) {
                    self.set(entry, DW_AT_const_value, constant(value, node.child(Field::BaseType)));
                }
            }
            DW_TAG_member if has(node, flags::BIT_FIELD) => {
                self.set(entry, DW_AT_bit_size, AttributeValue::Udata(size));
                self.set(entry, DW_AT_data_bit_offset, AttributeValue::Udata(offset));
            }
            DW_TAG_inheritance if has(node, flags::VIRTUAL) => {
                // The distance to a virtual base is so many bytes before the start of the object's virtual table.
                let mut base = Expression::new();
                base.op(DW_OP_dup);
                base.op_deref();
                base.op_constu(offset);
                [DW_OP_minus, DW_OP_deref, DW_OP_plus].into_iter().for_each(|code| base.op(code));
                self.set(entry, DW_AT_data_member_location, AttributeValue::Exprloc(base));
                self.set(entry, DW_AT_virtuality, AttributeValue::Virtuality(DW_VIRTUALITY_virtual));
            }
            DW_TAG_member | DW_TAG_inheritance => {
                self.set(entry, DW_AT_data_member_location, AttributeValue::Udata(offset / 8))
            }
            DW_TAG_ptr_to_member_type => {
                self.set_reference(entry, DW_AT_containing_type, node.child(Field::ExtraData))
            }
            _ => self.set_number(entry, DW_AT_byte_size, size / 8),
        }
    }

    fn fill_composite(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        if has(node, flags::FORWARD_DECLARATION) {
            self.set_flag(entry, DW_AT_declaration, true);
        } else if !matches!(tag(node), DW_TAG_array_type | DW_TAG_variant_part) {
            self.set(entry, DW_AT_byte_size, AttributeValue::Udata(node.number(Field::Size) / 8));
        }
        if has(node, flags::PASS_BY_REFERENCE) {
            self.set(
                entry,
                DW_AT_calling_convention,
                AttributeValue::CallingConvention(DW_CC_pass_by_reference),
            );
        }
        self.set_reference(entry, DW_AT_containing_type, node.child(Field::VtableHolder));
        let discriminant =
            node.child(Field::Discriminator).filter(|member| member.kind == DebugKind::DerivedType);
        if let Some(member) = discriminant {
            let member = self.add_for(entry, member);
            self.set(entry, DW_AT_discr, AttributeValue::UnitRef(member));
        }
        for member in node.children(Field::Elements) {
            match member.kind {
                DebugKind::DerivedType if tag(node) == DW_TAG_variant_part => {
                    let variant = self.add(entry, DW_TAG_variant);
                    if let Some(value) = member.constant(Field::ExtraData) {
                        let ty = discriminant.and_then(|member| member.child(Field::BaseType));
                        self.set(variant, DW_AT_discr_value, constant(value, ty));
                    }
                    self.add_for(variant, member);
                }
                // Equal ones are one node, whatever they are members of.
                DebugKind::Subrange | DebugKind::Enumerator => _ = self.add_for(entry, member),
                DebugKind::DerivedType if !has(member, flags::STATIC_MEMBER) => {
                    _ = self.add_for(entry, member)
                }
                _ => _ = self.entry(member),
            }
        }
    }

    fn fill_subrange(&mut self, node: DebugNode<'a>, entry: UnitEntryId) {
        for (field, name) in [
            (Field::Count, DW_AT_count),
            (Field::LowerBound, DW_AT_lower_bound),
            (Field::UpperBound, DW_AT_upper_bound),
        ] {
            // The length of an array of variable length is a hidden variable.
            let variable = node.node(field).and_then(|variable| self.concrete.get(&variable));
            match (node.constant(field), variable) {
                (Some(-1), _) if field == Field::Count => {}
                (Some(number @ 0..), _) => self.set(entry, name, AttributeValue::Udata(number as u64)),
                (Some(number), _) => self.set(entry, name, AttributeValue::Sdata(number as i64)),
                (None, Some(&variable)) => self.set(entry, name, AttributeValue::UnitRef(variable)),
                (None, None) => {}
            }
        }
    }
}
