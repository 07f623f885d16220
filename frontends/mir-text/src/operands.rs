//! Reads operands, types, and what follows an instruction's `::`.

use tilec_diagnostics::{Refusal, Result};
use tilec_mir::*;

use crate::cursor::{Cursor, is_word, numbered};
use crate::module::Names;
use crate::numbering::Numbering;

/// The widest type, which is the widest integer of LLVM.
const MOST_BITS: u32 = 1 << 23;

/// The function being read, and the names that its operands can use.
pub(crate) struct Scope<'a, 'c> {
    pub func: Function,
    pub names: &'c Names,
    pub values: Numbering<'a>,
    pub defined: SecondaryMap<VReg, bool>,
}

impl Scope<'_, '_> {
    /// Reads `%name:type`.
    pub fn new_value(&mut self, cursor: &mut Cursor<'_>) -> Result<VReg> {
        let start = cursor.span();
        if cursor.peek() == "%" && cursor.rest().get(2).is_some_and(|token| token.text != ":") {
            return Err(Refusal::new(start, "a new register needs a type, as in '%1:s32'"));
        }
        let value = self.virtual_register(cursor)?;
        if std::mem::replace(&mut self.defined[value], true) {
            return Err(Refusal::new(cursor.span_from(start), "this register is already defined"));
        }
        cursor.expect(":")?;
        let (bank, ty) = self.banked_type(cursor)?;
        self.func.set_type(value, ty);
        self.func.set_bank(value, bank);
        Ok(value)
    }

    /// Reads `type`, or `bank(type)`.
    fn banked_type(&self, cursor: &mut Cursor<'_>) -> Result<(Bank, Type)> {
        let (start, target) = (cursor.span(), self.func.target);
        let Some(bank) = cursor.accept(|name| target.bank_named(name)) else {
            return Ok((Bank::DEFAULT, parse_type(cursor)?));
        };
        if !target.value_banks().any(|known| known == bank) || bank != Bank::DEFAULT && !self.func.is_banked()
        {
            return Err(Refusal::new(
                start,
                "only a `banked` function keeps values in another bank that holds them",
            ));
        }
        cursor.expect("(")?;
        let ty = parse_type(cursor)?;
        cursor.expect(")")?;
        Ok((bank, ty))
    }

    pub fn output(&mut self, cursor: &mut Cursor<'_>) -> Result<Operand> {
        match cursor.peek() {
            "%" => self.new_value(cursor).and_then(|value| self.maybe_fixed(value, cursor)),
            "$" => self.register(cursor).map(Operand::Phys),
            word if numbered(word, "slot").is_some() => self.slot(cursor).map(Operand::Slot),
            _ => Err(cursor.expected("a register to write")),
        }
    }

    pub fn input(&mut self, cursor: &mut Cursor<'_>) -> Result<Operand> {
        let word = cursor.peek();
        Ok(if word == "$" {
            Operand::Phys(self.register(cursor)?)
        } else if word == "@" {
            Operand::Symbol(self.names.symbol(cursor)?)
        } else if cursor.eat("#") {
            self.immediate(cursor)?
        } else if cursor.eat("helper") {
            self.func.helper(&String::from_utf8_lossy(&cursor.name()?))
        } else if let Some(test) = cursor.accept(Predicate::from_name) {
            Operand::Predicate(test)
        } else if let Some(label) = cursor.accept(|word| numbered(word, "label")) {
            Operand::Label(label)
        } else if word.starts_with("slot") {
            Operand::Slot(self.slot(cursor)?)
        } else if word.starts_with("table") {
            Operand::Table(self.table(cursor)?)
        } else {
            let value = self.value(cursor)?;
            self.maybe_fixed(value, cursor)?
        })
    }

    /// Reads a virtual register or a constant.
    pub fn value(&mut self, cursor: &mut Cursor<'_>) -> Result<VReg> {
        if cursor.peek() == "%" {
            return self.virtual_register(cursor);
        }
        let start = cursor.span();
        let word = cursor.peek();
        let has_type =
            word == "<" || numbered(word, "s").is_some() || self.func.target.bank_named(word).is_some();
        let (bank, ty) =
            if has_type { self.banked_type(cursor)? } else { (Bank::DEFAULT, self.func.word_type()) };
        let constant = self.constant(cursor)?;
        let fits = match constant {
            Constant::Undef => true,
            Constant::Int(number) => {
                !ty.is_vector()
                    && (ty.bits() >= 64 || number >> ty.bits() == 0 || number >> (ty.bits() - 1) == -1)
            }
            _ => ty == self.func.pointer_type(),
        };
        if !fits {
            return Err(Refusal::new(
                cursor.span_from(start),
                format!("this constant does not fit the type {ty}"),
            ));
        }
        Ok(self.func.make_constant_in(bank, ty, constant))
    }

    fn virtual_register(&self, cursor: &mut Cursor<'_>) -> Result<VReg> {
        let start = cursor.span();
        cursor.expect("%")?;
        let name = cursor.require("the name of a register", |word| is_word(word).then_some(word))?;
        let index = self
            .values
            .index(name)
            .ok_or_else(|| Refusal::new(cursor.span_from(start), format!("%{name} is never defined")))?;
        Ok(VReg::from_u32(index))
    }

    fn maybe_fixed(&self, value: VReg, cursor: &mut Cursor<'_>) -> Result<Operand> {
        Ok(if cursor.eat("in") { Operand::Fixed(value, self.register(cursor)?) } else { Operand::Reg(value) })
    }

    fn register(&self, cursor: &mut Cursor<'_>) -> Result<PhysReg> {
        cursor.expect("$")?;
        cursor.require("a register of the target", |name| self.func.target.register(name))
    }

    fn slot(&self, cursor: &mut Cursor<'_>) -> Result<Slot> {
        declared(cursor, "slot", self.func.frame.slots.len())
    }

    fn table(&self, cursor: &mut Cursor<'_>) -> Result<Table> {
        declared(cursor, "table", self.func.tables.len())
    }

    fn data(&self, cursor: &mut Cursor<'_>) -> Result<DataId> {
        declared(cursor, "data", self.func.data.len())
    }

    fn constant(&self, cursor: &mut Cursor<'_>) -> Result<Constant> {
        if cursor.eat("undef") {
            return Ok(Constant::Undef);
        } else if cursor.peek().starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            return cursor.number().map(Constant::Int);
        } else if !cursor.eat("&") {
            return Err(cursor.expected("an operand"));
        }
        Ok(match cursor.peek() {
            _ if cursor.eat("got") => Constant::OffsetTable,
            word if word.starts_with("slot") => Constant::Slot(self.slot(cursor)?, cursor.offset()?),
            word if word.starts_with("data") => Constant::Data(self.data(cursor)?, cursor.offset()?),
            word if word.starts_with("table") => Constant::JumpTable(self.table(cursor)?),
            _ => Constant::Symbol(self.names.symbol(cursor)?, cursor.offset()?),
        })
    }

    /// Reads what follows `#`: a number, or `modifier(constant minus labelN)`.
    fn immediate(&mut self, cursor: &mut Cursor<'_>) -> Result<Operand> {
        let modifiers = self.func.target.modifiers;
        let modifier = match cursor.accept(|word| modifiers.iter().position(|known| *known == word)) {
            Some(index) => index as u8,
            None if cursor.peek() == "(" => 0,
            None => return cursor.number().map(Operand::Imm),
        };
        cursor.expect("(")?;
        let value = self.constant(cursor)?;
        let base = cursor
            .eat("minus")
            .then(|| cursor.require("a label", |word| numbered(word, "label")))
            .transpose()?;
        cursor.expect(")")?;
        Ok(Operand::Relocation(self.func.relocations.push(Relocation { modifier, value, base })))
    }

    pub fn access(&self, cursor: &mut Cursor<'_>) -> Result<Access> {
        cursor.expect("access")?;
        let mut access = Access::new(cursor.number()?, cursor.alignment()?);
        while let Some(flag) = cursor.flag::<AccessFlags>() {
            access.flags |= flag;
        }
        if cursor.eat("base") {
            access.base = match cursor.peek() {
                _ if cursor.eat("escaped") => MemoryBase::Escaped,
                _ if cursor.eat("argument") => MemoryBase::Argument(cursor.number()?),
                _ if cursor.eat("restrict") => MemoryBase::Restrict(cursor.number()?),
                word if word.starts_with("slot") => MemoryBase::Slot(self.slot(cursor)?),
                word if word.starts_with("data") => MemoryBase::Data(self.data(cursor)?),
                _ => MemoryBase::Symbol(self.names.symbol(cursor)?),
            };
        }
        access.offset = cursor.eat("offset").then(|| cursor.number()).transpose()?;
        let Access { class, member, scopes, excludes, lead, .. } = &mut access;
        for (name, number) in
            [("class", class), ("member", member), ("scopes", scopes), ("excludes", excludes), ("lead", lead)]
        {
            if cursor.eat(name) {
                *number = cursor.number()?;
            }
        }
        Ok(access)
    }

    pub fn asm(&self, cursor: &mut Cursor<'_>, outputs: usize, inputs: usize) -> Result<InlineAsm> {
        cursor.expect("asm")?;
        let mut asm =
            InlineAsm { template: String::from_utf8_lossy(&cursor.string()?).into(), ..InlineAsm::default() };
        let below = |count: usize| {
            move |word: &str| word.parse().ok().filter(|&index: &u32| (index as usize) < count)
        };
        loop {
            if cursor.eat("clobber") {
                asm.clobbers.insert(self.register(cursor)?);
            } else if cursor.eat("tie") {
                let output = cursor.require("the index of an output", below(outputs))?;
                asm.ties.push((output, cursor.require("the index of an input", below(inputs))?));
            } else if cursor.eat("early") {
                asm.early_outputs.push(cursor.require("the index of an output", below(outputs))?);
            } else {
                return Ok(asm);
            }
        }
    }
}

/// Reads a word such as `slot3`, whose number must be below `count`.
fn declared<T: EntityRef>(cursor: &mut Cursor<'_>, prefix: &str, count: usize) -> Result<T> {
    let index = cursor
        .accept(|word| numbered(word, prefix).map(|number| number as usize).filter(|&index| index < count));
    index.map(T::new).ok_or_else(|| cursor.expected(&format!("a declared {prefix}")))
}

fn parse_type(cursor: &mut Cursor<'_>) -> Result<Type> {
    let width = |most: u32| move |word: &str| numbered(word, "s").filter(|bits| (1..=most).contains(bits));
    if !cursor.eat("<") {
        return cursor.require("a type such as 's32'", width(MOST_BITS)).map(Type::scalar);
    }
    let lanes = cursor.require("a number of lanes", |word| {
        word.parse().ok().filter(|lanes| (1..=Type::MAX_LANES).contains(lanes))
    })?;
    cursor.expect("x")?;
    let bits = cursor.require("a type such as 's8'", width(Type::MAX_LANE_BITS.min(MOST_BITS / lanes)))?;
    cursor.expect(">")?;
    Ok(Type::vector(lanes, bits))
}

/// Reads what follows the word `signature`.
pub(crate) fn signature(cursor: &mut Cursor<'_>) -> Result<Signature> {
    let params = cursor.list("(", ")", abi_value)?;
    let variadic = cursor.eat("variadic");
    let result = if cursor.eat("returns") { abi_value(cursor)? } else { AbiValue::void() };
    Ok(Signature { params, result, variadic })
}

fn abi_value(cursor: &mut Cursor<'_>) -> Result<AbiValue> {
    let passing = cursor.require("'direct', 'byval', 'sret' or 'nest'", Passing::from_name)?;
    let (size, align) = (cursor.size()?, cursor.alignment()?);
    let extension = cursor.accept(Extension::from_name).unwrap_or(Extension::Any);
    let is_unnamed = cursor.eat("unnamed");
    let floats = if cursor.eat("floats") { cursor.number()? } else { 0 };
    let pieces = cursor.list("[", "]", Cursor::size)?.into();
    Ok(AbiValue { passing, size, align, extension, pieces, floats, is_unnamed })
}
