//! Prints the IR as text that parses back.
//!
//! Locals and blocks get fresh names, and only what was kept is printed, so the output shows
//! exactly what the translator sees.

mod metadata;

use std::fmt::{self, Display, Formatter};

use crate::{
    Access, Block, Constant, ConstantKind, Detail, Flags, Function, Global, GlobalData, GlobalKind, Indirect,
    Instruction, Linkage, Module, Opcode, Ordering, Pool, Signature, Tail, ThreadModel, Type, Types, Value,
    ValueAttributes, Visibility,
};

/// Everything but the function bodies, as text.
pub fn print_module(module: &Module) -> impl Display {
    let printer = Printer { module, types: &module.types, pool: &module.pool, function: None };
    fmt::from_fn(move |f| printer.module_level(f))
}

/// The definition of one function, as text.
pub fn print_function<'a>(module: &'a Module, function: &'a Function) -> impl Display {
    let printer = Printer { module, types: &function.types, pool: &function.pool, function: Some(function) };
    fmt::from_fn(move |f| printer.definition(f, function))
}

#[derive(Clone, Copy)]
struct Printer<'a> {
    module: &'a Module,
    types: &'a Types,
    pool: &'a Pool,
    function: Option<&'a Function>,
}

fn quoted(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("\"")?;
        bytes.iter().try_for_each(|&byte| match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => write!(f, "{}", byte as char),
            _ => write!(f, "\\{byte:02X}"),
        })?;
        f.write_str("\"")
    })
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn when(condition: bool, text: &str) -> &str {
    if condition { text } else { "" }
}

impl<'a> Printer<'a> {
    fn module_level(self, f: &mut Formatter<'_>) -> fmt::Result {
        let module = self.module;
        writeln!(f, "target datalayout = {}", quoted(self.types.layout().text().as_bytes()))?;
        if let Some((triple, _)) = &module.triple {
            writeln!(f, "target triple = {}", quoted(triple.as_bytes()))?;
        }
        if let Some(name) = &module.source_filename {
            writeln!(f, "source_filename = {}", quoted(name))?;
        }
        if let Some(lines) = module.assembly.strip_suffix(b"\n") {
            writeln!(f, "module asm {}", quoted(lines))?;
        }
        writeln!(f, "%opaque = type opaque")?;
        self.types.write_definitions(f)?;
        let groups: std::collections::BTreeSet<_> =
            module.globals.values().filter_map(|data| data.comdat.as_ref()).collect();
        groups.into_iter().try_for_each(|group| writeln!(f, "${} = comdat any", quoted(group)))?;
        module.globals.keys().try_for_each(|global| self.global(f, global))?;
        metadata::definitions(f, &module.metadata)
    }

    fn global(self, f: &mut Formatter<'_>, global: Global) -> fmt::Result {
        let (data, name) = (&self.module.globals[global], self.name(global));
        match &data.kind {
            GlobalKind::Function(signature) if signature.is_defined => return Ok(()),
            GlobalKind::Function(signature) => self.header(f, global, signature)?,
            &GlobalKind::Alias { ty, target } => {
                let target = self.typed(Value::Constant(target));
                write!(f, "{name} ={} alias {}, {target}", properties(data), self.types.display(ty))?;
            }
            &GlobalKind::Variable { ty, initializer, is_constant } => {
                let external = when(initializer.is_none() && data.linkage == Linkage::External, " external");
                let keyword = if is_constant { "constant" } else { "global" };
                write!(f, "{name} ={external}{} {keyword} {}", properties(data), self.types.display(ty))?;
                if let Some(initializer) = initializer {
                    write!(f, " {}", self.value(Value::Constant(initializer)))?;
                }
                placement(f, data, ",")?;
                data.debug.iter().try_for_each(|node| write!(f, ", !dbg {node}"))?;
            }
        }
        writeln!(f)
    }

    fn header(self, f: &mut Formatter<'_>, global: Global, signature: &Signature) -> fmt::Result {
        let data = &self.module.globals[global];
        let parameters = signature.parameters.iter().enumerate().map(|(index, &(ty, attributes))| {
            format!("{}{} %v{index}", self.types.display(ty), self.attributes(attributes))
        });
        write!(
            f,
            "{}{}{} {} {}({}){}{}",
            if signature.is_defined { "define" } else { "declare" },
            properties(data),
            self.attributes(signature.result.1),
            self.types.display(signature.result.0),
            self.name(global),
            joined(parameters.chain(signature.variadic.then(|| "...".into()))),
            when(data.has_unnamed_address, " unnamed_addr"),
            signature.flags,
        )?;
        for (key, value) in signature.settings.iter() {
            write!(f, " {}={}", quoted(key.as_bytes()), quoted(value.as_bytes()))?;
        }
        placement(f, data, "")?;
        signature.personality.map_or(Ok(()), |global| write!(f, " personality ptr {}", self.name(global)))
    }

    fn definition(self, f: &mut Formatter<'_>, function: &Function) -> fmt::Result {
        let signature = self.module.globals[function.global].signature().ok_or(fmt::Error)?;
        self.header(f, function.global, signature)?;
        function.debug.subprogram.map_or(Ok(()), |node| write!(f, " !dbg {node}"))?;
        writeln!(f, " {{")?;
        for &block in &function.layout {
            writeln!(f, "{}:", &self.block_name(block)[1..])?;
            for index in function.blocks[block].range() {
                let instruction = &function.instructions[index];
                for record in function.debug.records_before(index) {
                    self.record(f, function, record)?;
                }
                f.write_str("  ")?;
                if let Some(result) = instruction.result {
                    write!(f, "{result} = ")?;
                }
                self.instruction(f, instruction)?;
                for (kind, node) in &function.attachments[instruction.attachments.range()] {
                    write!(f, ", !{} {node}", kind.keyword())?;
                }
                if let Some(location) = function.debug.location(index) {
                    write!(f, ", !dbg {location}")?;
                }
                writeln!(f)?;
            }
        }
        writeln!(f, "}}")
    }

    /// A block whose address is taken is named after its label, which other functions know too.
    fn block_name(self, block: Block) -> String {
        let label = self.function.and_then(|function| function.labels.iter().find(|entry| entry.1 == block));
        label.map_or_else(|| block.to_string(), |entry| entry.0.to_string())
    }

    fn instruction(self, f: &mut Formatter<'_>, instruction: &Instruction) -> fmt::Result {
        let Instruction { opcode, flags, detail, .. } = *instruction;
        let operands = self.pool.list(instruction.operands);
        let ty = self.types.display(instruction.ty);
        let all = |values: &[Value]| joined(values.iter().map(|&value| self.typed(value)));
        let indices = |values: &[Value]| joined(values.iter().map(|&value| self.value(value)));
        if let Detail::Call(_) = detail {
            return self.call(f, instruction);
        }
        f.write_str(opcode.keyword())?;
        if let Detail::Access(access) = detail {
            return self.access(f, instruction, access);
        }
        if opcode == Opcode::LandingPad {
            write!(f, " {ty}{flags}")?;
            return operands.iter().try_for_each(|&clause| {
                let is_filter = matches!(clause, Value::Constant(clause) if self.types.is_aggregate(self.pool.ty(clause)));
                write!(f, " {} {}", if is_filter { "filter" } else { "catch" }, self.typed(clause))
            });
        }
        write!(f, "{flags}{}", predicate(detail))?;
        match (opcode, detail) {
            (_, Detail::Element(element)) => write!(f, " {}, {}", self.types.display(element), all(operands)),
            (_, Detail::Object(object, align)) => {
                write!(f, " {}, {}, align {}", self.types.display(object), all(operands), 1u64 << align)
            }
            (Opcode::Phi, _) => write!(
                f,
                " {ty} {}",
                joined(operands.chunks(2).map(|entry| format!("[ {} ]", indices(entry))))
            ),
            (Opcode::ExtractValue, _) => write!(f, " {}, {}", all(&operands[..1]), indices(&operands[1..])),
            (Opcode::InsertValue, _) => write!(f, " {}, {}", all(&operands[..2]), indices(&operands[2..])),
            (Opcode::VaArg, _) => write!(f, " {}, {ty}", all(operands)),
            (Opcode::Switch, _) => {
                write!(f, " {} [", all(&operands[..2]))?;
                operands[2..].chunks(2).try_for_each(|case| write!(f, "\n    {}", all(case)))?;
                f.write_str("\n  ]")
            }
            (Opcode::IndirectBr, _) => write!(f, " {}, [{}]", all(&operands[..1]), all(&operands[1..])),
            (Opcode::Unreachable, _) => Ok(()),
            (Opcode::Ret, _) if operands.is_empty() => f.write_str(" void"),
            _ if opcode.is_cast() => write!(f, " {} to {ty}", all(operands)),
            _ if opcode.is_integer_binary() || opcode.is_float_binary() || detail != Detail::None => {
                write!(f, " {}, {}", self.typed(operands[0]), self.value(operands[1]))
            }
            _ => write!(f, " {}", all(operands)),
        }
    }

    fn access(self, f: &mut Formatter<'_>, instruction: &Instruction, access: Access) -> fmt::Result {
        let opcode = instruction.opcode;
        let says_atomic = access.ordering.is_some() && matches!(opcode, Opcode::Load | Opcode::Store);
        write!(
            f,
            "{}{}",
            when(says_atomic, " atomic"),
            when(instruction.flags.has(Flags::VOLATILE), " volatile")
        )?;
        if let Some(update) = access.update {
            write!(f, " {}", update.keyword())?;
        }
        if opcode == Opcode::Load {
            write!(f, " {},", self.types.display(instruction.ty))?;
        }
        if opcode != Opcode::Fence {
            write!(
                f,
                " {}",
                joined(self.pool.list(instruction.operands).iter().map(|&value| self.typed(value)))
            )?;
        }
        if let Some(ordering) = access.ordering {
            write!(
                f,
                "{} {}",
                when(access.single_thread, " syncscope(\"singlethread\")"),
                ordering.keyword()
            )?;
        }
        match opcode {
            Opcode::Fence => return Ok(()),
            // The ordering on failure was folded into the one above.
            Opcode::CmpXchg => write!(f, " {}", Ordering::Monotonic.keyword())?,
            _ => {}
        }
        write!(f, ", align {}", 1u64 << access.align_log2)
    }

    fn call(self, f: &mut Formatter<'_>, instruction: &Instruction) -> fmt::Result {
        let function = self.function.ok_or(fmt::Error)?;
        let (call, callee, arguments) = function.call(instruction).ok_or(fmt::Error)?;
        let type_of = |&value: &Value| self.types.display(function.type_of(value)).to_string();
        let tail = match call.tail {
            Tail::No => "",
            Tail::Allowed => "tail ",
            Tail::Required => "musttail ",
        };
        let keyword = instruction.opcode.keyword();
        write!(
            f,
            "{tail}{keyword}{}{} {}",
            instruction.flags,
            self.attributes(call.result),
            self.types.display(instruction.ty)
        )?;
        if let Some(named) = call.named_arguments {
            write!(
                f,
                " ({})",
                joined(arguments[..named as usize].iter().map(type_of).chain(["...".into()]))
            )?;
        }
        let shown = arguments.iter().zip(&function.argument_attributes[call.arguments.range()]).map(
            |(value, &attributes)| {
                format!("{}{} {}", type_of(value), self.attributes(attributes), self.value(*value))
            },
        );
        write!(f, " {}({}){}", self.value(callee), joined(shown), call.flags)?;
        match &function.operands(instruction)[1 + arguments.len()..] {
            &[normal, unwind] if instruction.opcode == Opcode::Invoke => {
                write!(f, " to {} unwind {}", self.typed(normal), self.typed(unwind))
            }
            [next, others @ ..] => {
                write!(
                    f,
                    " to {} [{}]",
                    self.typed(*next),
                    joined(others.iter().map(|&label| self.typed(label)))
                )
            }
            [] => Ok(()),
        }
    }

    fn attributes(self, attributes: ValueAttributes) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{}", attributes.flags)?;
            match attributes.indirect {
                Some(Indirect::ByValue(ty)) => write!(f, " byval({})", self.types.display(ty))?,
                Some(Indirect::Result(ty)) => write!(f, " sret({})", self.types.display(ty))?,
                None => {}
            }
            if let Some(ty) = attributes.element {
                write!(f, " elementtype({})", self.types.display(ty))?;
            }
            attributes.align_log2.map_or(Ok(()), |align| write!(f, " align {}", 1u64 << align))
        })
    }

    fn name(self, global: Global) -> impl Display {
        let data = &self.module.globals[global];
        let is_plain = data.name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_.$-".contains(byte))
            && data.name.first().is_some_and(|byte| !byte.is_ascii_digit());
        fmt::from_fn(move |f| match is_plain || data.is_numbered {
            true => write!(f, "@{}", data.display_name()),
            false => write!(f, "@{}", quoted(&data.name)),
        })
    }

    fn typed(self, value: Value) -> String {
        let ty = match (value, self.function) {
            (Value::Constant(constant), _) => self.pool.ty(constant),
            (_, function) => function.map_or(Type::VOID, |function| function.type_of(value)),
        };
        format!("{} {}", self.types.display(ty), self.value(value))
    }

    fn value(self, value: Value) -> impl Display + 'a {
        fmt::from_fn(move |f| match value {
            Value::Local(local) => write!(f, "{local}"),
            Value::Block(block) => f.write_str(&self.block_name(block)),
            Value::Constant(constant) => self.constant(f, constant),
        })
    }

    fn constant(self, f: &mut Formatter<'_>, constant: Constant) -> fmt::Result {
        let ty = self.pool.ty(constant);
        match self.pool.kind(constant) {
            ConstantKind::Undefined => f.write_str("undef"),
            ConstantKind::Poison => f.write_str("poison"),
            ConstantKind::Zero => f.write_str("zeroinitializer"),
            ConstantKind::Bits(bits @ 1..) if ty == Type::POINTER => {
                let width = self.types.bits(ty);
                write!(f, "inttoptr (i{width} {} to ptr)", (bits << (64 - width)) as i64 >> (64 - width))
            }
            ConstantKind::Bits(bits) => f.write_str(&scalar(ty, &bits.to_le_bytes())),
            ConstantKind::Bytes(bytes) => {
                let bytes = &self.pool.bytes[bytes.range()];
                match self.types.member(ty, 0).map(|member| member.ty) {
                    None if ty.is_scalar() => f.write_str(&scalar(ty, bytes)),
                    None | Some(Type::I8) => write!(f, "c{}", quoted(bytes)),
                    Some(element) => {
                        let elements = bytes.chunks(self.types.size(element) as usize);
                        let shown = elements.map(|bytes| {
                            format!("{} {}", self.types.display(element), scalar(element, bytes))
                        });
                        write!(f, "[{}]", joined(shown))
                    }
                }
            }
            ConstantKind::Elements(list) => {
                let (open, close) = match self.types.compound(ty) {
                    Some(crate::Compound::Vector { .. }) => ("<", ">"),
                    Some(crate::Compound::Array { .. }) => ("[", "]"),
                    Some(crate::Compound::Struct { packed: true, .. }) => ("<{ ", " }>"),
                    _ => ("{ ", " }"),
                };
                write!(
                    f,
                    "{open}{}{close}",
                    joined(self.pool.list(list).iter().map(|&value| self.typed(value)))
                )
            }
            ConstantKind::Splat(element) => write!(f, "splat ({})", self.typed(Value::Constant(element))),
            ConstantKind::Address(global, 0) => write!(f, "{}", self.name(global)),
            ConstantKind::Address(global, offset) => {
                write!(f, "getelementptr (i8, ptr {}, i32 {offset})", self.name(global))
            }
            ConstantKind::Label(label) => {
                write!(f, "blockaddress({}, {label})", self.name(self.module.labels[label]))
            }
            ConstantKind::Expression(index) => {
                let Instruction { opcode, flags, operands, detail, .. } =
                    self.pool.expressions[index as usize];
                write!(f, "{}{flags}{} (", opcode.keyword(), predicate(detail))?;
                if let Detail::Element(element) = detail {
                    write!(f, "{}, ", self.types.display(element))?;
                }
                f.write_str(&joined(self.pool.list(operands).iter().map(|&value| self.typed(value))))?;
                if opcode.is_cast() { write!(f, " to {})", self.types.display(ty)) } else { f.write_str(")") }
            }
            ConstantKind::Assembly(index) => {
                let assembly = &self.function.ok_or(fmt::Error)?.assembly[index as usize];
                let (template, constraints) =
                    (quoted(&assembly.template), quoted(assembly.constraints.as_bytes()));
                write!(f, "asm{} {template}, {constraints}", when(assembly.has_side_effects, " sideeffect"))
            }
            ConstantKind::Metadata(Some(node)) => write!(f, "!{}", node.0),
            ConstantKind::Metadata(None) => f.write_str("!{}"),
        }
    }
}

fn predicate(detail: Detail) -> String {
    match detail {
        Detail::Int(predicate) => format!(" {}", predicate.keyword()),
        Detail::Float(predicate) => format!(" {}", predicate.keyword()),
        _ => String::new(),
    }
}

/// A number from its little-endian bytes.
fn scalar(ty: Type, bytes: &[u8]) -> String {
    let word = |bytes: &[u8]| bytes.iter().take(8).rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let low = word(bytes);
    match ty {
        Type::BOOL => (low != 0).to_string(),
        Type::POINTER => "null".into(),
        Type::HALF => format!("0xH{low:04X}"),
        Type::DOUBLE => format!("0x{low:016X}"),
        Type::FP128 => format!("0xL{low:016X}{:016X}", word(&bytes[8..])),
        // A conversion by the host would make a signalling NaN quiet.
        Type::FLOAT if f32::from_bits(low as u32).is_nan() => {
            format!("0x{:016X}", low >> 31 << 63 | 0x7ff << 52 | (low & 0x7f_ffff) << 29)
        }
        Type::FLOAT => format!("0x{:016X}", f64::from(f32::from_bits(low as u32)).to_bits()),
        _ => match 64u32.checked_sub(ty.number_bits()) {
            Some(unused) => ((low << unused) as i64 >> unused).to_string(),
            None => bytes.iter().rev().fold("u0x".into(), |text: String, byte| text + &format!("{byte:02X}")),
        },
    }
}

fn properties(data: &GlobalData) -> impl Display {
    fmt::from_fn(move |f| {
        if data.linkage != Linkage::External {
            write!(f, " {}", data.linkage.keyword())?;
        }
        f.write_str(when(data.is_dso_local, " dso_local"))?;
        if data.visibility != Visibility::Default {
            write!(f, " {}", data.visibility.keyword())?;
        }
        match data.thread_model {
            Some(ThreadModel::GeneralDynamic) => f.write_str(" thread_local")?,
            Some(model) => write!(f, " thread_local({})", model.keyword())?,
            None => {}
        }
        f.write_str(when(data.has_unnamed_address && data.signature().is_none(), " unnamed_addr"))
    })
}

fn placement(f: &mut Formatter<'_>, data: &GlobalData, separator: &str) -> fmt::Result {
    if let Some(section) = &data.section {
        write!(f, "{separator} section {}", quoted(section))?;
    }
    if let Some(group) = &data.comdat {
        write!(f, "{separator} comdat(${})", quoted(group))?;
    }
    data.align_log2.map_or(Ok(()), |align| write!(f, "{separator} align {}", 1u64 << align))
}
