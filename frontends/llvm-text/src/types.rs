//! Types. A typed pointer, as clang 14 writes it, is read as `ptr`.

use tilec_diagnostics::Result;
use tilec_lir::{Compound, Type, limits};

use crate::cursor::{Cursor, Name, shown};
use crate::parser::{NamedType, Parser, Scope};

const UNSUPPORTED_FLOATS: [&[u8]; 3] = [b"x86_fp80", b"ppc_fp128", b"bfloat"];

/// Whether a word starts a type, and so is no attribute.
#[inline]
pub fn is_type_word(word: &[u8]) -> bool {
    match word {
        [b'i', b'0'..=b'9', ..] | b"ptr" | b"void" | b"float" | b"double" | b"half" | b"fp128" => true,
        b"label" | b"metadata" | b"token" | b"target" | b"x86_mmx" | b"x86_amx" => true,
        _ => UNSUPPORTED_FLOATS.contains(&word),
    }
}

/// Steps over a type without looking its names up, and says whether it is a typed pointer.
pub fn skip_type(cursor: &mut Cursor<'_>) -> Result<bool> {
    cursor.eat(b'%');
    cursor.skip_item()?;
    let mut is_pointer = false;
    while matches!(cursor.peek(), b'*' | b'(') || cursor.is_at_word("addrspace") {
        is_pointer = cursor.peek() == b'*';
        cursor.skip_item()?;
    }
    Ok(is_pointer)
}

impl<'a> Parser<'a, '_> {
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        // Most types are one of these, before a local name, a number or a comma.
        let (ty, length) = match self.text.get(self.at..self.at + 5) {
            Some(b"ptr %") => (Type::POINTER, 4),
            Some([b'p', b't', b'r', b',', _]) => (Type::POINTER, 3),
            Some([b'i', b'3', b'2', b' ', b'%' | b'0'..=b'9']) => (Type::I32, 4),
            Some([b'i', b'3', b'2', b',', _]) => (Type::I32, 3),
            Some([b'i', b'8', b',', _, _]) => (Type::I8, 2),
            Some([b'i', b'1', b' ', b'%', _]) => (Type::BOOL, 3),
            Some([b'p', b't', b'r', b' ', b'n' | b'@' | b'[']) => (Type::POINTER, 4),
            Some([b'i', b'3', b'2', b' ', b'n' | b'-' | b'[']) => (Type::I32, 4),
            _ => return self.any_type(),
        };
        self.at += length;
        Ok(ty)
    }

    #[inline(never)]
    fn any_type(&mut self) -> Result<Type> {
        let ty = if self.peek() == b'i'
            && let Some((bits, length)) = self.digits_at(1)
            && let Some(ty) = u32::try_from(bits).ok().and_then(Type::integer)
        {
            self.advance(1 + length);
            ty
        } else if self.eat_word("ptr") {
            Type::POINTER
        } else {
            self.other_type()?
        };
        if matches!(self.peek(), b'*' | b'(' | b'a') { self.type_suffixes(ty) } else { Ok(ty) }
    }

    fn type_suffixes(&mut self, mut ty: Type) -> Result<Type> {
        loop {
            let at = self.at;
            if self.eat(b'*') {
                ty = Type::POINTER;
            } else if self.eat(b'(') {
                let (mut parameters, mut variadic) = (Vec::new(), false);
                self.list(b')', |parser| {
                    if variadic {
                        return Err(parser.error("nothing can follow `...`"));
                    }
                    variadic = parser.eat_word("...");
                    if !variadic {
                        parameters.push(parser.nested(Self::ty)?);
                    }
                    Ok(())
                })?;
                ty = self
                    .intern(at, Compound::Function { result: ty, parameters: parameters.into(), variadic })?;
            } else if self.eat_word("addrspace") {
                self.address_space()?;
            } else {
                return Ok(ty);
            }
        }
    }

    fn other_type(&mut self) -> Result<Type> {
        let start = self.cursor;
        let compound = match self.peek() {
            b'%' => {
                let name = self.name(b'%')?;
                return if self.peek() == b'*' { Ok(Type::OPAQUE) } else { self.named_type(start.at, name) };
            }
            b'{' => self.fields(false)?,
            b'[' => {
                self.advance(1);
                let length = self.count()?;
                Compound::Array { length, element: self.element_type(b']')? }
            }
            b'<' => {
                self.advance(1);
                if self.is_at_word("vscale") {
                    return Err(self
                        .error("scalable vectors are not supported")
                        .with_help("use a fixed length"));
                } else if self.peek() == b'{' {
                    let fields = self.fields(true)?;
                    self.expect(b'>')?;
                    fields
                } else {
                    let lanes = u32::try_from(self.count()?).unwrap_or(u32::MAX);
                    Compound::Vector { lanes, element: self.element_type(b'>')? }
                }
            }
            _ => return simple_type(start, self.word()),
        };
        self.intern(start.at, compound)
    }

    fn element_type(&mut self, close: u8) -> Result<Type> {
        let element = self.part_type()?;
        self.expect(close)?;
        Ok(element)
    }

    fn fields(&mut self, packed: bool) -> Result<Compound> {
        self.advance(1);
        let mut fields = Vec::new();
        self.list(b'}', |parser| parser.part_type().map(|field| fields.push(field)))?;
        Ok(Compound::Struct { fields: fields.into(), packed })
    }

    /// A struct may hold a pointer to an array of itself, so what a pointer points at is not read.
    fn part_type(&mut self) -> Result<Type> {
        let mut ahead = self.cursor;
        // Only a definition can be circular, and those are read while the scope is open.
        if matches!(self.scope, Scope::Open(_)) && skip_type(&mut ahead).is_ok_and(|is_pointer| is_pointer) {
            self.cursor = ahead;
            return Ok(Type::POINTER);
        }
        self.nested(Self::ty)
    }

    pub fn intern(&mut self, at: usize, compound: Compound) -> Result<Type> {
        self.types.intern(compound).map_err(|fault| self.cursor.error_at(at, fault))
    }

    pub fn named_type(&mut self, at: usize, name: Name<'a>) -> Result<Type> {
        let definition = match self.names().types.get(&name).copied() {
            Some(NamedType::Known(ty)) => return Ok(ty),
            Some(NamedType::Unread { at }) => at,
            Some(NamedType::Reading) => {
                return Err(self.error_at(at, format!("the type `%{name}` contains itself")));
            }
            None if self.search_for_types() => return self.named_type(at, name),
            None => return Err(self.error_at(at, format!("the type `%{name}` is not defined"))),
        };
        self.set_named_type(&name, NamedType::Reading);
        let resume = std::mem::replace(&mut self.cursor.at, definition);
        let ty = if self.eat_word("opaque") { Type::OPAQUE } else { self.part_type()? };
        self.cursor.at = resume;
        self.types.name(ty, &shown(&self.text[at + 1..][..name_length(self.text, at)]));
        self.set_named_type(&name, NamedType::Known(ty));
        Ok(ty)
    }

    fn set_named_type(&mut self, name: &Name<'a>, state: NamedType) {
        if let Scope::Open(names) = &mut self.scope {
            names.types.insert(name.clone(), state);
        }
    }

    /// Compilers define types before all else. If a file does not, one slow pass finds the rest.
    fn search_for_types(&mut self) -> bool {
        let Scope::Open(names) = &mut self.scope else { return false };
        if std::mem::replace(&mut names.has_searched_for_types, true) {
            return false;
        }
        let mut cursor = Cursor::new(self.cursor.text, 0);
        loop {
            if cursor.peek() != b'%' {
                if cursor.skip_item().is_err() {
                    return true;
                }
            } else if let Ok(name) = cursor.name(b'%')
                && cursor.eat(b'=')
                && cursor.eat_word("type")
            {
                names.types.entry(name).or_insert(NamedType::Unread { at: cursor.at });
            }
        }
    }

    /// `i1`, or a vector of as many as `ty` has lanes.
    #[inline]
    pub fn condition_type(&mut self, ty: Type) -> Result<Type> {
        self.with_lanes(Type::BOOL, self.types.lanes(ty))
    }

    #[inline]
    pub fn with_lanes(&mut self, element: Type, lanes: Option<u32>) -> Result<Type> {
        lanes.map_or(Ok(element), |lanes| self.intern(self.at, Compound::Vector { element, lanes }))
    }
}

/// The length of the name after the sigil at `at`, as it is written.
fn name_length(text: &[u8], at: usize) -> usize {
    let mut cursor = Cursor { text, at: at + 1 };
    let word = cursor.peek_word();
    cursor.raw_string().map_or(word.len(), |quoted| quoted.len() + 2)
}

fn simple_type(start: Cursor<'_>, word: &[u8]) -> Result<Type> {
    Ok(match word {
        b"void" => Type::VOID,
        b"label" => Type::LABEL,
        b"double" => Type::DOUBLE,
        b"float" => Type::FLOAT,
        b"half" => Type::HALF,
        b"fp128" => Type::FP128,
        b"metadata" => Type::METADATA,
        _ if UNSUPPORTED_FLOATS.contains(&word) => {
            let help = "use `double`; for C, give clang `-Xclang -mlong-double-64`";
            return Err(start.error(format!("the type `{}` is not supported", shown(word))).with_help(help));
        }
        _ if word
            .strip_prefix(b"i")
            .is_some_and(|bits| !bits.is_empty() && bits.iter().all(u8::is_ascii_digit)) =>
        {
            return Err(start.error(format!("an integer must have from 1 to {} bits", limits::INTEGER_BITS)));
        }
        _ if is_type_word(word) => {
            return Err(start.error(format!("the type `{}` is not supported", shown(word))));
        }
        _ => return Err(start.expected("a type")),
    })
}
