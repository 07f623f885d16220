//! The table of types. A typed pointer is read as `ptr`, and a type that is not supported is refused where it is used.

use std::fmt::Write;
use std::rc::Rc;

use tilec_diagnostics::{Refusal, Result};
use tilec_lir::{Compound, Type, Types, limits};

use crate::record::{Record, Records};
use crate::stream::{Header, Stream};

mod code {
    pub const COUNT: u32 = 1;
    pub const VOID: u32 = 2;
    pub const FLOAT: u32 = 3;
    pub const DOUBLE: u32 = 4;
    pub const LABEL: u32 = 5;
    pub const OPAQUE: u32 = 6;
    pub const INTEGER: u32 = 7;
    pub const TYPED_POINTER: u32 = 8;
    pub const HALF: u32 = 10;
    pub const ARRAY: u32 = 11;
    pub const VECTOR: u32 = 12;
    pub const X86_FP80: u32 = 13;
    pub const FP128: u32 = 14;
    pub const PPC_FP128: u32 = 15;
    pub const METADATA: u32 = 16;
    pub const X86_MMX: u32 = 17;
    pub const STRUCT: u32 = 18;
    pub const NAME: u32 = 19;
    pub const NAMED_STRUCT: u32 = 20;
    pub const FUNCTION: u32 = 21;
    pub const TOKEN: u32 = 22;
    pub const BFLOAT: u32 = 23;
    pub const X86_AMX: u32 = 24;
    pub const POINTER: u32 = 25;
    pub const TARGET: u32 = 26;
}

#[derive(Default)]
pub struct TypeTable(Vec<Result<Type>>);

impl TypeTable {
    pub fn read(stream: &Stream<'_>, header: Header, types: &mut Types) -> Result<Self> {
        let (mut records, mut names, mut name) = (Records::default(), Vec::new(), None);
        stream.for_each(header, &mut Vec::new(), |record| {
            match record.code {
                code::COUNT => {}
                code::NAME => name = Some(printed_name(record.rest)),
                _ => {
                    records.push(record);
                    names.push(name.take());
                }
            }
            Ok(())
        })?;
        let mut reader = Reader { records: &records, types, known: vec![None; records.len()] };
        let table = names.into_iter().enumerate().map(|(index, name)| {
            let ty = reader.resolve(index, 0).map_err(|refusal| Box::new((*refusal).clone()))?;
            name.inspect(|name| reader.types.name(ty, name));
            Ok(ty)
        });
        Ok(Self(table.collect()))
    }

    /// The type of this number, which a field of `user` holds.
    #[inline]
    pub fn get(&self, user: &Record<'_>, index: u64) -> Result<Type> {
        match user.look_up(&self.0, index, "type")? {
            Ok(ty) => Ok(*ty),
            Err(refusal) => Err(at_user(refusal, user)),
        }
    }

    /// The type that the next field of `record` names.
    #[inline]
    pub fn next(&self, record: &mut Record<'_>) -> Result<Type> {
        let index = record.next()?;
        self.get(record, index)
    }
}

#[cold]
fn at_user(refusal: &Refusal, user: &Record<'_>) -> Box<Refusal> {
    Box::new(Refusal { help: refusal.help.clone(), ..*user.refuse(&refusal.message) })
}

/// Every type that holds a refused one shares its reason.
type Outcome = std::result::Result<Type, Rc<Refusal>>;

struct Reader<'r> {
    records: &'r Records,
    types: &'r mut Types,
    known: Vec<Option<Outcome>>,
}

impl Reader<'_> {
    /// A type may refer to a struct that comes later, so each is read on demand.
    fn resolve(&mut self, index: usize, depth: u32) -> Outcome {
        if let Some(known) = &self.known[index] {
            return known.clone();
        }
        let record = self.records.get(index);
        let outcome = if depth > limits::NESTING {
            Err(record.refuse(format!("types are nested more than {} deep", limits::NESTING)).into())
        } else {
            self.decode(record, depth)
        };
        self.known[index] = Some(outcome.clone());
        outcome
    }

    fn parts(
        &mut self,
        record: &Record<'_>,
        indices: &[u64],
        depth: u32,
    ) -> std::result::Result<Vec<Type>, Rc<Refusal>> {
        let part = |&index: &u64| match index < self.known.len() as u64 {
            true => self.resolve(index as usize, depth + 1),
            false => Err(record.missing("type", index).into()),
        };
        indices.iter().map(part).collect()
    }

    fn decode(&mut self, mut record: Record<'_>, depth: u32) -> Outcome {
        let compound = match record.code {
            code::VOID => return Ok(Type::VOID),
            code::HALF => return Ok(Type::HALF),
            code::FLOAT => return Ok(Type::FLOAT),
            code::DOUBLE => return Ok(Type::DOUBLE),
            code::FP128 => return Ok(Type::FP128),
            code::LABEL => return Ok(Type::LABEL),
            code::METADATA => return Ok(Type::METADATA),
            code::OPAQUE => return Ok(Type::OPAQUE),
            code::INTEGER => {
                let ty = record.next()?.try_into().ok().and_then(Type::integer);
                let message = || format!("an integer must have from 1 to {} bits", limits::INTEGER_BITS);
                return ty.ok_or_else(|| record.refuse(message()).into());
            }
            code::POINTER | code::TYPED_POINTER => {
                return match record.rest.get(usize::from(record.code == code::TYPED_POINTER)) {
                    None | Some(0) => Ok(Type::POINTER),
                    _ => Err(record.refuse_address_space().into()),
                };
            }
            code::ARRAY | code::VECTOR => {
                let [length, element] = record.fields()?;
                let element = self.parts(&record, &[element], depth)?[0];
                if record.code == code::ARRAY {
                    Compound::Array { element, length }
                } else if record.optional().unwrap_or(0) == 0 {
                    Compound::Vector { element, lanes: length.try_into().unwrap_or(u32::MAX) }
                } else {
                    let refusal = record.refuse("scalable vectors are not supported");
                    return Err(refusal.with_help("use a fixed length").into());
                }
            }
            code::STRUCT | code::NAMED_STRUCT => {
                let packed = record.next()? != 0;
                Compound::Struct { fields: self.parts(&record, record.rest, depth)?.into(), packed }
            }
            code::FUNCTION => {
                let [variadic, result] = record.fields()?;
                let result = self.parts(&record, &[result], depth)?[0];
                let parameters = self.parts(&record, record.rest, depth)?.into();
                Compound::Function { result, parameters, variadic: variadic != 0 }
            }
            _ => return Err(unsupported(&record).into()),
        };
        self.types.intern(compound).map_err(|fault| record.refuse(fault).into())
    }
}

fn unsupported(record: &Record<'_>) -> Box<Refusal> {
    let refuse = |name| record.refuse(format!("the type `{name}` is not supported"));
    let refuse_float =
        |name| refuse(name).with_help("use `double`; for C, give clang `-Xclang -mlong-double-64`");
    match record.code {
        code::X86_FP80 => refuse_float("x86_fp80"),
        code::PPC_FP128 => refuse_float("ppc_fp128"),
        code::BFLOAT => refuse_float("bfloat"),
        code::X86_MMX => refuse("x86_mmx"),
        code::X86_AMX => refuse("x86_amx"),
        code::TOKEN => refuse("token"),
        code::TARGET => refuse("target"),
        _ => record.damaged("a type is of an unknown kind"),
    }
}

/// A struct's name as the text form writes it after the `%`.
fn printed_name(characters: &[u64]) -> String {
    let bytes = || characters.iter().map(|&character| character as u8);
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte);
    if bytes().all(is_plain) && bytes().next().is_some_and(|first| !first.is_ascii_digit()) {
        return bytes().map(char::from).collect();
    }
    let mut name = String::from('"');
    for byte in bytes() {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => name.push(byte.into()),
            _ => _ = write!(name, "\\{byte:02X}"),
        }
    }
    name + "\""
}
