//! Attributes. A group holds those of one argument, result or function, and a list joins groups.

use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;
use tilec_lir::{
    FunctionAttributes, FunctionFlags, Indirect, Type, ValueAttributes, ValueFlags, limits,
    unsigned_range_bits,
};

use crate::bits::signed;
use crate::outline::Outline;
use crate::record::{Record, characters};
use crate::stream::{Stream, block};
use crate::types::TypeTable;

/// The word that the text form has for each kind of attribute that matters.
const KEYWORDS: &[(u64, &str)] = &[
    (1, "align"),
    (3, "byval"),
    (6, "minsize"),
    (7, "naked"),
    (8, "nest"),
    (9, "noalias"),
    (10, "nobuiltin"),
    (14, "noinline"),
    (17, "noreturn"),
    (18, "nounwind"),
    (19, "optsize"),
    (20, "readnone"),
    (21, "readonly"),
    (22, "returned"),
    (23, "returns_twice"),
    (24, "signext"),
    (26, "ssp"),
    (27, "sspreq"),
    (28, "sspstrong"),
    (29, "sret"),
    (33, "uwtable"),
    (34, "zeroext"),
    (36, "cold"),
    (37, "optnone"),
    (38, "inalloca"),
    (39, "nonnull"),
    (47, "swifterror"),
    (48, "norecurse"),
    (54, "strictfp"),
    (61, "willreturn"),
    (65, "preallocated"),
    (72, "hot"),
    (77, "elementtype"),
    (86, "memory"),
    (92, "range"),
];

/// The place of the function's own group. The result's is zero, and the arguments' follow it.
const FUNCTION_PLACE: u32 = u32::MAX;

/// The attributes of a function or a call.
#[derive(Default)]
pub struct AttributeList {
    pub function: FunctionAttributes,
    /// Sorted by place.
    values: Vec<(u32, ValueAttributes)>,
}

impl AttributeList {
    pub fn result(&self) -> ValueAttributes {
        self.values.first().filter(|entry| entry.0 == 0).map(|entry| entry.1).unwrap_or_default()
    }

    #[inline]
    pub fn argument(&self, index: usize) -> ValueAttributes {
        let found = self.values.binary_search_by_key(&(index + 1), |entry| entry.0 as usize);
        found.map(|at| self.values[at].1).unwrap_or_default()
    }
}

/// All lists. Number zero is the empty one.
pub fn read(stream: &Stream<'_>, outline: &Outline, types: &TypeTable) -> Result<Vec<AttributeList>> {
    let (mut groups, mut lists, mut fields) =
        (FxHashMap::default(), vec![AttributeList::default()], Vec::new());
    for header in outline.blocks(block::ATTRIBUTE_GROUPS) {
        stream.for_each(header, &mut fields, |mut record| {
            let [number, place] = record.fields()?;
            let mut group = Group { place: place as u32, ..Group::default() };
            while let Some(form) = record.optional() {
                group.attribute(form, &mut record, types)?;
            }
            groups.insert(number, group);
            Ok(())
        })?;
    }
    for header in outline.blocks(block::ATTRIBUTE_LISTS) {
        stream.for_each(header, &mut fields, |record| {
            let mut list = AttributeList::default();
            for number in record.rest {
                let group = groups.get(number).ok_or_else(|| record.missing("attribute group", *number))?;
                if group.place == FUNCTION_PLACE {
                    list.function = group.function.clone();
                } else if group.value != ValueAttributes::default() {
                    list.values.push((group.place, group.value));
                }
            }
            list.values.sort_by_key(|entry| entry.0);
            lists.push(list);
            Ok(())
        })?;
    }
    Ok(lists)
}

#[derive(Default)]
struct Group {
    place: u32,
    function: FunctionAttributes,
    value: ValueAttributes,
}

/// What an attribute has beside its kind.
enum Argument {
    None,
    Number(u64),
    Type(u64),
    /// The number of bits that hold every value, if the range does not wrap.
    Range(Option<u8>),
}

impl Group {
    fn attribute(&mut self, form: u64, record: &mut Record<'_>, types: &TypeTable) -> Result<()> {
        if let 3 | 4 = form {
            let key = string(record)?;
            self.function.set(&key, &if form == 4 { string(record)? } else { Vec::new() });
            return Ok(());
        }
        let kind = record.next()?;
        let argument = match form {
            0 | 5 => Argument::None,
            1 => Argument::Number(record.next()?),
            6 => Argument::Type(record.next()?),
            7 => {
                let width = record.next()?;
                let bits = range(record, width)?.and_then(|(low, high)| unsigned_range_bits(low, high));
                Argument::Range(bits.filter(|_| width > 1))
            }
            8 => {
                let [count, width] = record.fields()?;
                (0..count).try_for_each(|_| range(record, width).map(drop))?;
                Argument::None
            }
            _ => return Err(record.damaged("an attribute has an unknown form")),
        };
        let Some(&(_, word)) = KEYWORDS.iter().find(|entry| entry.0 == kind) else { return Ok(()) };
        let ty = |index| -> Result<Type> { types.get(record, index) };
        match (word, argument) {
            ("align", Argument::Number(bytes)) if bytes.is_power_of_two() => {
                self.value.align_log2 = Some(bytes.min(limits::ALIGNMENT).ilog2() as u8);
            }
            ("byval", Argument::Type(index)) => self.value.indirect = Some(Indirect::ByValue(ty(index)?)),
            ("sret", Argument::Type(index)) => self.value.indirect = Some(Indirect::Result(ty(index)?)),
            ("elementtype", Argument::Type(index)) => self.value.element = Some(ty(index)?),
            ("range", Argument::Range(bits)) => self.value.unsigned_bits = bits,
            ("memory", Argument::Number(effects)) => self.function.flags |= memory_flags(effects),
            ("align" | "byval" | "sret" | "elementtype" | "range" | "memory", _) => {
                return Err(record.damaged(format_args!("the attribute `{word}` is malformed")));
            }
            ("inalloca" | "preallocated" | "swifterror", _) => {
                let refusal = record.refuse(format!("the attribute `{word}` is not supported"));
                return Err(refusal.with_help("use `byval` or a pointer"));
            }
            _ => {
                self.function.flags |= FunctionFlags::from_keyword(word).unwrap_or_default();
                self.value.flags |= ValueFlags::from_keyword(word).unwrap_or_default();
            }
        }
        Ok(())
    }
}

/// Each kind of memory has a bit for reading and one for writing. The top byte is a version.
fn memory_flags(effects: u64) -> FunctionFlags {
    match effects << 8 {
        0 => FunctionFlags::READ_NONE,
        effects if effects & 0xaaaa_aaaa_aaaa_aaaa == 0 => FunctionFlags::READ_ONLY,
        _ => FunctionFlags::empty(),
    }
}

fn string(record: &mut Record<'_>) -> Result<Vec<u8>> {
    let length = record.rest.iter().take_while(|&&character| character != 0).count();
    Ok(characters(&record.take(length as u64 + 1)?[..length]))
}

/// Takes the two ends of a range, and returns them if they fit 64 bits.
pub fn range(record: &mut Record<'_>, width: u64) -> Result<Option<(i64, i64)>> {
    if width <= 64 {
        return record.fields().map(|[low, high]| Some((signed(low), signed(high))));
    }
    let lengths = record.next()?;
    Ok(match (record.take(lengths & 0xffff_ffff)?, record.take(lengths >> 32)?) {
        (&[low], &[high]) => Some((signed(low), signed(high))),
        _ => None,
    })
}
