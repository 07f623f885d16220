//! The records that declare variables, functions and aliases.

use tilec_diagnostics::{Result, Span};
use tilec_lir::{
    Compound, ConstantKind, GlobalData, GlobalKind, Intrinsic, Linkage, Signature, ThreadModel, Type,
    Visibility, limits,
};

use crate::attributes::AttributeList;
use crate::constants::Builder;
use crate::outline::{Outline, code};
use crate::record::Record;

pub struct GlobalReader<'r, 'p> {
    outline: &'r Outline,
    attributes: &'r [AttributeList],
    constants: &'r mut Builder<'p>,
    sections: Vec<Box<[u8]>>,
    comdats: Vec<Box<[u8]>>,
    unnamed: u32,
}

/// The fields that all kinds of global have, each kind in another order.
#[derive(Default)]
struct Properties {
    linkage: u64,
    visibility: u64,
    thread_model: u64,
    unnamed_address: u64,
    dso_local: u64,
    align: u64,
    section: u64,
    comdat: u64,
}

impl<'r, 'p> GlobalReader<'r, 'p> {
    pub fn new(
        outline: &'r Outline,
        attributes: &'r [AttributeList],
        constants: &'r mut Builder<'p>,
    ) -> Result<Self> {
        let (mut sections, mut comdats) = (Vec::new(), Vec::new());
        for mut record in outline.records.iter() {
            match record.code {
                code::SECTION => sections.push(record.text().into()),
                code::COMDAT => comdats.push(outline.name(&mut record)?.into()),
                _ => {}
            }
        }
        Ok(Self { outline, attributes, constants, sections, comdats, unnamed: 0 })
    }

    pub fn read(&mut self, mut record: Record<'_>) -> Result<GlobalData> {
        let name = self.outline.name(&mut record)?;
        let ty = self.constants.table.next(&mut record)?;
        let (kind, properties) = match record.code {
            code::VARIABLE => self.variable(&mut record, ty)?,
            code::FUNCTION => self.function(&mut record, ty, name)?,
            code::ALIAS => self.alias(&mut record, ty)?,
            _ => {
                return Err(record
                    .refuse("`ifunc` is not supported")
                    .with_help("call through a function pointer"));
            }
        };
        let mut data =
            GlobalData { name: name.into(), span: Span::at(record.position), ..GlobalData::new(kind) };
        if name.is_empty() {
            (data.name, data.is_numbered) = (self.unnamed.to_string().into_bytes().into(), true);
            self.unnamed += 1;
        }
        self.apply(&record, properties, &mut data)?;
        if let GlobalKind::Variable { initializer, .. } = data.kind {
            let fits = match initializer {
                Some(_) => data.linkage != Linkage::ExternWeak,
                None => matches!(data.linkage, Linkage::External | Linkage::ExternWeak),
            };
            if !fits {
                return Err(record.damaged("a variable's linkage does not suit its initializer"));
            }
        }
        Ok(data)
    }

    fn variable(&mut self, record: &mut Record<'_>, ty: Type) -> Result<(GlobalKind, Properties)> {
        let [flags, initializer, linkage, align, section] = record.fields()?;
        let [visibility, thread_model, unnamed_address, _, _, comdat, _, dso_local] =
            record.fields_or_zeros();
        if flags >> 2 != 0 {
            return Err(record.refuse_address_space());
        }
        let initializer =
            match initializer.checked_sub(1).map(|number| self.constants.constant(record, number)) {
                Some(Ok((_, actual))) if actual != ty => {
                    return Err(record.damaged("an initializer has the wrong type"));
                }
                initializer => initializer.transpose()?.map(|(constant, _)| constant),
            };
        Ok((
            GlobalKind::Variable { ty, initializer, is_constant: flags & 1 != 0 },
            Properties {
                linkage,
                visibility,
                thread_model,
                unnamed_address,
                dso_local,
                align,
                section,
                comdat,
            },
        ))
    }

    fn function(
        &mut self,
        record: &mut Record<'_>,
        ty: Type,
        name: &[u8],
    ) -> Result<(GlobalKind, Properties)> {
        let [_, is_declaration, linkage, attributes, align, section, visibility, gc] = record.fields()?;
        let [unnamed_address, prologue, _, comdat, prefix, personality, dso_local, space] =
            record.fields_or_zeros();
        for (word, field) in [("gc", gc), ("prefix", prefix), ("prologue", prologue)] {
            if field != 0 {
                return Err(record
                    .refuse(format!("`{word}` on a function is not supported"))
                    .with_help("remove it"));
            }
        }
        if space != 0 {
            return Err(record.refuse_address_space());
        }
        let personality = personality.checked_sub(1).map(|number| self.constants.find(record, number, 0));
        let personality = match personality.transpose()?.map(|built| built.kind) {
            Some(ConstantKind::Address(global, 0)) => Some(global),
            _ => None,
        };
        let Some(Compound::Function { result, parameters, variadic }) = self.constants.types.compound(ty)
        else {
            return Err(record.damaged("a function does not have the type of one"));
        };
        let attributes = record.look_up(self.attributes, attributes, "list of attributes")?;
        let signature = Signature {
            result: (*result, attributes.result()),
            parameters: parameters
                .iter()
                .enumerate()
                .map(|(index, &ty)| (ty, attributes.argument(index)))
                .collect(),
            variadic: *variadic,
            flags: attributes.function.flags,
            settings: attributes.function.settings.clone(),
            intrinsic: str::from_utf8(name).ok().and_then(Intrinsic::from_name),
            personality,
            is_defined: is_declaration == 0,
        };
        Ok((
            GlobalKind::Function(signature),
            Properties {
                linkage,
                visibility,
                thread_model: 0,
                unnamed_address,
                dso_local,
                align,
                section,
                comdat,
            },
        ))
    }

    fn alias(&mut self, record: &mut Record<'_>, ty: Type) -> Result<(GlobalKind, Properties)> {
        let [space, target, linkage] = record.fields()?;
        let [visibility, _, thread_model, unnamed_address, dso_local] = record.fields_or_zeros();
        if space != 0 {
            return Err(record.refuse_address_space());
        }
        let (target, Type::POINTER) = self.constants.constant(record, target)? else {
            return Err(record.refuse("the target of an alias must be a pointer"));
        };
        Ok((
            GlobalKind::Alias { ty, target },
            Properties {
                linkage,
                visibility,
                thread_model,
                unnamed_address,
                dso_local,
                ..Properties::default()
            },
        ))
    }

    fn apply(&self, record: &Record<'_>, properties: Properties, data: &mut GlobalData) -> Result<()> {
        fn from_one<T: Clone>(record: &Record<'_>, table: &[T], field: u64, what: &str) -> Result<Option<T>> {
            field.checked_sub(1).map(|index| record.look_up(table, index, what).cloned()).transpose()
        }
        data.linkage = match properties.linkage {
            0 => Linkage::External,
            2 => Linkage::Appending,
            3 => Linkage::Internal,
            7 => Linkage::ExternWeak,
            8 => Linkage::Common,
            9 => Linkage::Private,
            12 => Linkage::AvailableExternally,
            16 => Linkage::Weak,
            17 => Linkage::WeakOdr,
            18 => Linkage::LinkOnce,
            19 => Linkage::LinkOnceOdr,
            other => return Err(record.missing("linkage", other)),
        };
        data.visibility = *record.look_up(Visibility::ALL, properties.visibility, "visibility")?;
        data.thread_model =
            from_one(record, ThreadModel::ALL, properties.thread_model, "thread-local model")?;
        data.section = from_one(record, &self.sections, properties.section, "section")?;
        data.comdat = from_one(record, &self.comdats, properties.comdat, "comdat group")?;
        data.align_log2 = object_alignment(record, properties.align)?;
        data.has_unnamed_address = properties.unnamed_address == 1;
        // The text form leaves `dso_local` out where it goes without saying.
        let is_implied = matches!(data.linkage, Linkage::Internal | Linkage::Private)
            || data.visibility != Visibility::Default && data.linkage != Linkage::ExternWeak;
        data.is_dso_local = properties.dso_local != 0 && !is_implied;
        Ok(())
    }
}

/// The logarithm of an alignment, which a field has plus one.
pub fn object_alignment(record: &Record<'_>, field: u64) -> Result<Option<u8>> {
    match field.checked_sub(1) {
        Some(log2) if log2 > limits::ALIGNMENT.ilog2().into() => {
            Err(record.refuse(format!("an alignment must be a power of two up to {}", limits::ALIGNMENT)))
        }
        log2 => Ok(log2.map(|log2| log2 as u8)),
    }
}
