//! The text form, which `docs/mir.md` describes and the `.mir` parser reads back.

use std::fmt::{self, Display, Formatter, Write};

use crate::*;

/// The version of the text form, which is on its first line.
pub const FORMAT_VERSION: u32 = 1;

/// Prints a name bare if that is unambiguous, or else quoted.
pub struct Name<'a>(pub &'a [u8]);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
        match std::str::from_utf8(self.0) {
            Ok(name) if !name.is_empty() && self.0.iter().all(plain) => f.write_str(name),
            _ => Quoted(self.0).fmt(f),
        }
    }
}

/// Bytes in quotes, with `\XX` for all but printable ASCII.
struct Quoted<'a>(&'a [u8]);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for &byte in self.0 {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    }
}

fn joined<T>(
    items: impl IntoIterator<Item = T> + Clone,
    item: impl Fn(T, &mut Formatter<'_>) -> fmt::Result,
) -> impl Display {
    fmt::from_fn(move |f| {
        items.clone().into_iter().enumerate().try_for_each(|(index, each)| {
            f.write_str(if index > 0 { ", " } else { "" })?;
            item(each, f)
        })
    })
}

fn offset(offset: i32) -> impl Display {
    fmt::from_fn(move |f| if offset == 0 { Ok(()) } else { write!(f, "{offset:+}") })
}

fn word_if(condition: bool, word: &str, f: &mut Formatter<'_>) -> fmt::Result {
    if condition { write!(f, " {word}") } else { Ok(()) }
}

impl Module {
    /// The start of the text form: everything but the bodies of functions.
    pub fn display(&self, target: &Target) -> impl Display {
        fmt::from_fn(move |f| {
            writeln!(f, "mir {FORMAT_VERSION} {}", target.name)?;
            if !self.source_name.is_empty() {
                writeln!(f, "source {}", Quoted(&self.source_name))?;
            }
            if self.shared {
                writeln!(f, "shared")?;
            }
            if !self.assembly.is_empty() {
                writeln!(f, "assembly {}", Quoted(&self.assembly))?;
            }
            self.symbols.values().try_for_each(|symbol| self.write_symbol(symbol, f))?;
            for (word, list) in [("constructor", &self.constructors), ("destructor", &self.destructors)] {
                for entry in list {
                    write!(f, "{word} {} {}", entry.priority, self.name(entry.function))?;
                    entry.key.map_or(Ok(()), |key| write!(f, " key {}", self.name(key)))?;
                    writeln!(f)?;
                }
            }
            Ok(())
        })
    }

    /// `@name`.
    pub fn name(&self, symbol: SymbolId) -> impl Display {
        fmt::from_fn(move |f| write!(f, "@{}", Name(&self.symbols[symbol].name)))
    }

    fn write_symbol(&self, symbol: &Symbol, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "symbol @{} {}", Name(&symbol.name), symbol.kind.name())?;
        word_if(symbol.linkage != Linkage::External, symbol.linkage.name(), f)?;
        word_if(symbol.visibility != Visibility::Default, symbol.visibility.name(), f)?;
        word_if(symbol.dso_local, "dso_local", f)?;
        word_if(symbol.read_only, "readonly", f)?;
        word_if(symbol.unnamed_address, "unnamed_addr", f)?;
        if let Some(model) = symbol.tls {
            write!(f, " tls {}", model.name())?;
        }
        if symbol.align != 1 {
            write!(f, " align {}", symbol.align)?;
        }
        if let Some(section) = &symbol.section {
            write!(f, " section {}", Quoted(section))?;
        }
        if let Some(comdat) = &symbol.comdat {
            write!(f, " comdat {}", Quoted(&comdat.name))?;
        }
        match symbol.definition {
            Definition::None => writeln!(f),
            Definition::Code => writeln!(f, " = code"),
            Definition::Data(ref data) => writeln!(f, " = {}", self.data(data)),
            Definition::Absolute(address) => writeln!(f, " = absolute {address}"),
            Definition::Alias(of, delta) => writeln!(f, " = alias {}{}", self.name(of), offset(delta)),
        }
    }

    fn data(&self, data: &Data) -> impl Display {
        let pieces = joined(&data.pieces, |piece, f| match *piece {
            DataPiece::Bytes(ref bytes) => Quoted(bytes).fmt(f),
            DataPiece::Zeros(count) => write!(f, "zeros {count}"),
            DataPiece::Address { symbol, minus, offset: delta, size } => {
                write!(f, "address {size} {}{}", self.name(symbol), offset(delta))?;
                minus.map_or(Ok(()), |minus| write!(f, " minus {}", self.name(minus)))
            }
        });
        fmt::from_fn(move |f| write!(f, "data align {} [{pieces}]", data.align))
    }
}

impl Display for AbiValue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} align {}", self.passing.name(), self.size, self.align)?;
        word_if(self.extension != Extension::Any, self.extension.name(), f)?;
        word_if(self.is_unnamed, "unnamed", f)?;
        if self.floats != 0 {
            write!(f, " floats {}", self.floats)?;
        }
        write!(f, " {:?}", self.pieces)
    }
}

impl Display for Signature {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "signature ({})", joined(&self.params, Display::fmt))?;
        word_if(self.variadic, "variadic", f)?;
        if self.result == AbiValue::void() { Ok(()) } else { write!(f, " returns {}", self.result) }
    }
}

impl Function {
    /// The text form.
    pub fn display<'a>(&'a self, module: &'a Module) -> impl Display + 'a {
        fmt::from_fn(move |f| Printer { func: self, module }.function(f))
    }

    /// The text of one instruction, without the edges of a terminator.
    pub fn display_inst<'a>(&'a self, inst: Inst, module: &'a Module) -> impl Display + 'a {
        fmt::from_fn(move |f| Printer { func: self, module }.inst(inst, f))
    }
}

struct Printer<'a> {
    func: &'a Function,
    module: &'a Module,
}

impl Printer<'_> {
    fn function(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let func = self.func;
        write!(f, "function {} {}", self.module.name(func.symbol), func.stage.name())?;
        func.attributes.iter_names().try_for_each(|(name, _)| write!(f, " {name}"))?;
        writeln!(f, " {{")?;
        if func.signature != Signature::default() {
            writeln!(f, "  {}", func.signature)?;
        }
        if func.frame.size != 0 {
            writeln!(f, "  frame {}", func.frame.size)?;
        }
        for (slot, data) in &func.frame.slots {
            write!(f, "  {slot} = {} {} align {}", data.kind.name(), data.size, data.align)?;
            if data.offset != 0 {
                write!(f, " offset {}", data.offset)?;
            }
            word_if(data.escapes, "escapes", f)?;
            writeln!(f)?;
        }
        func.tables.iter().try_for_each(|(table, edges)| writeln!(f, "  {table} = {edges:?}"))?;
        func.data.iter().try_for_each(|(id, data)| writeln!(f, "  {id} = {}", self.module.data(data)))?;
        self.exceptions(f)?;
        func.layout.iter().try_for_each(|&block| self.block(block, f))?;
        // Labels in assembly show the numbers of blocks, so a function that resumes must go on counting from here.
        match func.layout.iter().any(|block| block.index() + 1 == func.block_count()) {
            true => writeln!(f, "}}"),
            false => writeln!(f, "}} next bb{}", func.block_count()),
        }
    }

    fn exceptions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Exceptions { personality, types, handlers } = &self.func.exceptions;
        if let Some(routine) = *personality {
            writeln!(f, "  personality {}", self.module.name(routine))?;
        }
        if !types.is_empty() {
            let name = |ty: &Option<SymbolId>, f: &mut Formatter<'_>| match *ty {
                Some(symbol) => self.module.name(symbol).fmt(f),
                None => f.write_str("any"),
            };
            writeln!(f, "  types [{}]", joined(types, name))?;
        }
        for (number, clauses) in handlers.iter().enumerate() {
            let clauses = joined(clauses, |clause, f| match clause {
                Clause::Catch(ty) => write!(f, "catch {ty}"),
                Clause::Filter(types) => write!(f, "filter {types:?}"),
                Clause::Cleanup => f.write_str("cleanup"),
            });
            writeln!(f, "  handler{number} = [{clauses}]")?;
        }
        Ok(())
    }

    fn block(&self, block: Block, f: &mut Formatter<'_>) -> fmt::Result {
        let data = &self.func[block];
        write!(f, "{block}")?;
        if !data.params.is_empty() {
            write!(f, "({})", joined(&data.params, |&param, f| self.def(param.into(), f)))?;
        }
        word_if(data.weighted, "weighted", f)?;
        if let Some(label) = data.label {
            write!(f, " label {}", self.module.name(label))?;
        }
        if data.hints.unroll != 0 {
            write!(f, " unroll {}", data.hints.unroll)?;
        }
        word_if(data.hints.no_vectorize, "novectorize", f)?;
        word_if(data.hints.no_pipeline, "nopipeline", f)?;
        f.write_char(':')?;
        let mut origin = None;
        for &inst in &data.insts {
            Self::end_line(origin, f)?;
            f.write_str("  ")?;
            self.inst(inst, f)?;
            origin =
                self.func[inst].origin.expand().and_then(|origin| self.func.origin_names.get(origin.index()));
        }
        let edges = joined(&data.edges, |edge, f| {
            write!(f, "{}", edge.target)?;
            if !edge.args.is_empty() {
                write!(f, "({})", joined(&self.func[edge.args], |&arg, f| self.operand(arg, f)))?;
            }
            if data.edges.len() > 1 { write!(f, " {:?}", edge.probability) } else { Ok(()) }
        });
        if !data.edges.is_empty() {
            write!(f, " -> {edges}")?;
        }
        Self::end_line(origin, f)
    }

    fn end_line(origin: Option<&String>, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(origin) = origin { writeln!(f, "  ; {origin}") } else { writeln!(f) }
    }

    fn inst(&self, inst: Inst, f: &mut Formatter<'_>) -> fmt::Result {
        let func = self.func;
        if !func.defs(inst).is_empty() {
            write!(f, "{} = ", joined(func.defs(inst), |&def, f| self.def(def, f)))?;
        }
        f.write_str(func.desc(inst).name)?;
        func[inst].flags.iter_names().try_for_each(|(name, _)| write!(f, " {name}"))?;
        if !func.uses(inst).is_empty() {
            write!(f, " {}", joined(func.uses(inst), |&operand, f| self.operand(operand, f)))?;
        }
        if let Some(access) = func.access(inst) {
            self.access(access, f)?;
        }
        if let Some(signature) = func[inst].signature() {
            write!(f, " :: {}", func.signatures[signature])?;
        }
        func[inst].asm().map_or(Ok(()), |asm| self.asm(&func.asms[asm], f))
    }

    fn def(&self, def: Operand, f: &mut Formatter<'_>) -> fmt::Result {
        match def {
            Operand::Reg(value) => write!(f, "{value}:{}", self.ty(value)),
            Operand::Fixed(value, register) => {
                write!(f, "{value}:{} in {}", self.ty(value), self.register(register))
            }
            other => self.operand(other, f),
        }
    }

    /// The type of `value`, inside the name of its bank once it has been given one.
    fn ty(&self, value: VReg) -> impl Display {
        let (func, ty) = (self.func, self.func.ty(value));
        fmt::from_fn(move |f| match func.is_banked() {
            true => write!(f, "{}({ty})", func.target.banks[func.bank(value).index()].name),
            false => ty.fmt(f),
        })
    }

    fn register(&self, register: PhysReg) -> impl Display {
        fmt::from_fn(move |f| write!(f, "${}", self.func.target.register_name(register)))
    }

    fn operand(&self, operand: Operand, f: &mut Formatter<'_>) -> fmt::Result {
        let func = self.func;
        match operand {
            Operand::Reg(value) => {
                let value = func.resolve(value);
                let Some(constant) = func.constant(value) else { return value.fmt(f) };
                if func.ty(value) != func.word_type() || func.bank(value) != Bank::DEFAULT {
                    write!(f, "{} ", self.ty(value))?;
                }
                self.constant(constant, f)
            }
            Operand::Fixed(value, register) => {
                self.operand(value.into(), f)?;
                write!(f, " in {}", self.register(register))
            }
            Operand::Phys(register) => self.register(register).fmt(f),
            Operand::Imm(number) => write!(f, "#{number}"),
            Operand::Predicate(test) => f.write_str(test.name()),
            Operand::Symbol(symbol) => self.module.name(symbol).fmt(f),
            Operand::Helper(helper) => write!(f, "helper {}", Name(func.helpers[helper].as_bytes())),
            Operand::Slot(slot) => slot.fmt(f),
            Operand::Table(table) => table.fmt(f),
            Operand::Label(label) => write!(f, "label{label}"),
            Operand::Relocation(relocation) => {
                let Relocation { modifier, value, base } = func.relocations[relocation];
                write!(f, "#{}(", func.target.modifiers[modifier as usize])?;
                self.constant(value, f)?;
                base.map_or(Ok(()), |base| write!(f, " minus label{base}"))?;
                f.write_char(')')
            }
        }
    }

    fn constant(&self, constant: Constant, f: &mut Formatter<'_>) -> fmt::Result {
        match constant {
            Constant::Int(number) => number.fmt(f),
            Constant::Undef => f.write_str("undef"),
            Constant::Symbol(symbol, delta) => write!(f, "&{}{}", self.module.name(symbol), offset(delta)),
            Constant::Slot(slot, delta) => write!(f, "&{slot}{}", offset(delta)),
            Constant::Data(data, delta) => write!(f, "&{data}{}", offset(delta)),
            Constant::JumpTable(table) => write!(f, "&{table}"),
            Constant::OffsetTable => f.write_str("&got"),
        }
    }

    fn access(&self, access: &Access, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, " :: access {} align {}", access.size, access.align)?;
        access.flags.iter_names().try_for_each(|(name, _)| write!(f, " {name}"))?;
        match access.base {
            MemoryBase::Unknown => Ok(()),
            MemoryBase::Escaped => f.write_str(" base escaped"),
            MemoryBase::Slot(slot) => write!(f, " base {slot}"),
            MemoryBase::Symbol(symbol) => write!(f, " base {}", self.module.name(symbol)),
            MemoryBase::Data(data) => write!(f, " base {data}"),
            MemoryBase::Argument(number) => write!(f, " base argument {number}"),
            MemoryBase::Restrict(number) => write!(f, " base restrict {number}"),
        }?;
        if let Some(delta) = access.offset {
            write!(f, " offset {delta}")?;
        }
        let numbers = [
            ("class", access.class),
            ("member", access.member),
            ("scopes", access.scopes),
            ("excludes", access.excludes),
            ("lead", access.lead),
        ];
        numbers
            .iter()
            .filter(|(_, number)| *number != 0)
            .try_for_each(|(name, number)| write!(f, " {name} {number}"))
    }

    fn asm(&self, asm: &InlineAsm, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, " :: asm {}", Quoted(asm.template.as_bytes()))?;
        asm.clobbers.iter().try_for_each(|register| write!(f, " clobber {}", self.register(register)))?;
        asm.ties.iter().try_for_each(|(output, input)| write!(f, " tie {output} {input}"))?;
        asm.early_outputs.iter().try_for_each(|output| write!(f, " early {output}"))
    }
}
