//! A function's bundles, with its jump tables and constants after them.

use tilec_mir::{
    Block, Constant, EntityRef, Flags, Function, InlineAsm, Inst, InstrDesc, Linkage, Operand, Relocation,
    Table, op,
};

use super::notes::Notes;
use super::sections::Kind;
use super::{Addend, Assembly, SEPARATOR, Text, put};
use crate::addressing::{Reach, reach};
use crate::{TARGET, modifier};

const BUNDLE_BYTES: u32 = 8;

pub(super) fn write_function(assembly: &Assembly<'_>, func: &Function, out: &mut Vec<u8>) {
    let symbol = &assembly.cx.module.symbols[func.symbol];
    let mut writer =
        Writer { assembly, func, block_prefix: Vec::new(), block: func.entry(), tables: Vec::new() };
    let mut block_prefix = Vec::with_capacity(16);
    writer.put_prefix("BB", &mut block_prefix);
    writer.block_prefix = block_prefix;
    out.reserve(func.inst_count() * 12);
    assembly.open(func.symbol, symbol.align.max(BUNDLE_BYTES), out);
    for label in func.orphaned_labels() {
        put!(out, assembly.names.of(label), ":\n");
    }
    writer.blocks(out);
    if symbol.linkage != Linkage::Private {
        let name = assembly.names.of(func.symbol);
        put!(out, "\t.size ", name, ", . - ", name, "\n");
    }
    writer.tables(out);
    for (id, data) in &func.data {
        assembly.switch_beside(Kind::of_constant(data, assembly.cx.options), symbol, out);
        put!(out, "\t.align ", data.align, "\n", writer.label("D", id.as_u32()), ":\n");
        assembly.write_data(data, out);
    }
}

struct Writer<'a> {
    assembly: &'a Assembly<'a>,
    func: &'a Function,
    /// The start of each block's label.
    block_prefix: Vec<u8>,
    block: Block,
    /// Each jump table in use, with the block whose edges it lists.
    tables: Vec<(Table, Block)>,
}

struct Label<'a> {
    writer: &'a Writer<'a>,
    kind: &'static str,
    number: u32,
}

impl Text for Label<'_> {
    fn put(&self, out: &mut Vec<u8>) {
        match self.kind {
            "BB" => self.writer.block_prefix.put(out),
            kind => self.writer.put_prefix(kind, out),
        }
        self.number.put(out);
    }
}

impl Writer<'_> {
    fn label(&self, kind: &'static str, number: u32) -> Label<'_> {
        Label { writer: self, kind, number }
    }

    /// The symbol's number makes this function's labels its own.
    fn put_prefix(&self, kind: &str, out: &mut Vec<u8>) {
        put!(out, self.assembly.names.local_prefix, kind, self.func.symbol.as_u32(), "_");
    }

    fn edge_label(&self, block: Block, edge: usize) -> Label<'_> {
        self.label("BB", self.func[block].edges[edge].target.as_u32())
    }

    fn blocks(&mut self, out: &mut Vec<u8>) {
        let func = self.func;
        let is_named = self.named_blocks();
        let mut notes = self.assembly.cx.options.verbose_asm.then(Notes::default);
        let start = out.len();
        for (position, &block) in func.layout.iter().enumerate() {
            self.block = block;
            if is_named[block.index()] {
                put!(out, self.label("BB", block.as_u32()), ":\n");
            }
            if let Some(label) = func[block].label {
                put!(out, self.assembly.names.of(label), ":\n");
            }
            let (insts, last) = (&func[block].insts[..], func.terminator(block));
            let has_no_code = matches!(func[last].opcode, op::BR | op::UNREACHABLE);
            for bundle in insts[..insts.len() - usize::from(has_no_code)]
                .chunk_by(|_, &next| func[next].flags.has(Flags::BUNDLED))
            {
                self.bundle(bundle, notes.as_mut(), out);
            }
            if func[last].opcode == op::INLINE_ASM_BR
                && func.successors(block).next().as_ref() != func.layout.get(position + 1)
            {
                put!(out, "\tj ", self.edge_label(block, 0), "\n");
            }
            if let Some(&Operand::Table(table)) = func.uses(last).last() {
                self.tables.push((table, block));
            }
        }
        // Even a function that is never entered has an address of its own.
        if out.len() == start {
            put!(out, "\till\n");
        }
    }

    /// Which blocks something jumps to, rather than falls into.
    fn named_blocks(&self) -> Vec<bool> {
        let func = self.func;
        let mut is_named = vec![false; func.block_count()];
        for &block in &func.layout {
            let last = func.terminator(block);
            let falls_through = func[last].opcode == op::BR || func.desc(last).branch.is_some();
            for target in func.successors(block).rev().skip(usize::from(falls_through)) {
                is_named[target.index()] = true;
            }
        }
        is_named
    }

    fn bundle(&self, bundle: &[Inst], notes: Option<&mut Notes>, out: &mut Vec<u8>) {
        let func = self.func;
        if let Some(asm) = func[bundle[0]].asm() {
            return self.inline_asm(bundle[0], &func.asms[asm], out);
        }
        let mut line_start = out.len();
        if bundle.len() > 1 {
            put!(out, "\t{ ");
        } else {
            put!(out, "\t");
        }
        for (index, &inst) in bundle.iter().enumerate() {
            if index > 0 {
                put!(out, " ; ");
            }
            if let Some(label) = self.instruction(inst, out) {
                line_start = self.define_label(label, line_start, out);
            }
        }
        if bundle.len() > 1 {
            put!(out, " }");
        }
        if let Some(notes) = notes {
            notes.annotate(func, bundle, line_start, out);
        }
        out.push(b'\n');
    }

    /// Defines `label` at the next bundle, on a line before the one at `line_start`. Returns where that then starts.
    fn define_label(&self, label: u32, line_start: usize, out: &mut Vec<u8>) -> usize {
        let end = out.len();
        put!(out, "\t", self.label("PC", label), " = . + ", BUNDLE_BYTES, "\n");
        let added = out.len() - end;
        out[line_start..].rotate_right(added);
        line_start + added
    }

    /// Returns the label that `inst` defines, if any.
    #[inline]
    fn instruction(&self, inst: Inst, out: &mut Vec<u8>) -> Option<u32> {
        let desc = self.func.desc(inst);
        assert!(!desc.mnemonic.is_empty(), "{} has no assembly", desc.name);
        self.assembly.mnemonics[self.func[inst].opcode.index()].put(out);
        let operands = self.func.operands(inst);
        let unlisted_defs = self.func.defs(inst).len() - desc.defs.len();
        for &index in desc.asm_operands {
            let position =
                usize::from(index) + if usize::from(index) < desc.defs.len() { 0 } else { unlisted_defs };
            if index == InstrDesc::DESTINATION {
                put!(out, self.edge_label(self.block, 0), SEPARATOR);
            } else if let Operand::Phys(register) = operands[position] {
                self.assembly.registers[register.index()].put(out);
            } else {
                self.operand(operands[position], out);
                put!(out, SEPARATOR);
            }
        }
        out.truncate(out.len() - if desc.asm_operands.is_empty() { 1 } else { SEPARATOR.len() });
        if let Some(&Operand::Label(label)) = operands.last() { Some(label) } else { None }
    }

    fn operand(&self, operand: Operand, out: &mut Vec<u8>) {
        let Assembly { cx, names, .. } = self.assembly;
        let callee = |name: &[u8], is_linked_late: bool, out: &mut Vec<u8>| {
            if is_linked_late {
                put!(out, TARGET.modifiers[usize::from(modifier::PLT)], "(", name, ")")
            } else {
                name.put(out)
            }
        };
        match operand {
            Operand::Phys(register) => TARGET.register_name(register).put(out),
            Operand::Imm(number) => number.put(out),
            Operand::Symbol(symbol) => {
                callee(names.in_code(symbol), reach(cx, &cx.module.symbols[symbol]) == Reach::Table, out)
            }
            Operand::Helper(helper) => callee(self.func.helpers[helper].as_bytes(), cx.options.pic, out),
            Operand::Relocation(relocation) => {
                let Relocation { modifier, value, base } = self.func.relocations[relocation];
                if modifier != 0 {
                    put!(out, TARGET.modifiers[usize::from(modifier)], "(");
                }
                self.constant(value, out);
                if let Some(base) = base {
                    put!(out, " - ", self.label("PC", base));
                }
                out.extend((modifier != 0).then_some(b')'));
            }
            other => panic!("{other:?} has no assembly"),
        }
    }

    fn constant(&self, constant: Constant, out: &mut Vec<u8>) {
        match constant {
            Constant::Int(number) => (number as i32).put(out),
            Constant::Symbol(symbol, offset) => {
                put!(out, self.assembly.names.in_code(symbol), Addend(offset))
            }
            Constant::Data(data, offset) => put!(out, self.label("D", data.as_u32()), Addend(offset)),
            Constant::JumpTable(table) => self.label("JT", table.as_u32()).put(out),
            Constant::OffsetTable => put!(out, "_GLOBAL_OFFSET_TABLE_"),
            Constant::Undef | Constant::Slot(..) => panic!("{constant:?} has no assembly"),
        }
    }

    fn inline_asm(&self, inst: Inst, asm: &InlineAsm, out: &mut Vec<u8>) {
        if asm.template.trim().is_empty() {
            return;
        }
        out.push(b'\t');
        let mut rest = asm.template.as_str();
        while let Some((text, after)) = rest.split_once('$') {
            put!(out, text);
            let Some((reference, after)) = after.strip_prefix('{').and_then(|inside| inside.split_once('}'))
            else {
                out.push(b'$');
                rest = after.strip_prefix('$').unwrap_or(after);
                continue;
            };
            let number = |text: &str| {
                text.parse::<usize>().expect("a template refers to operands and edges by number")
            };
            match reference.strip_prefix("edge ") {
                Some(edge) => self.edge_label(self.block, number(edge)).put(out),
                None if reference == "unique" => put!(out, self.func.symbol.as_u32(), "0000", inst.as_u32()),
                None => match self.func.operands(inst)[number(reference)] {
                    Operand::Symbol(symbol) => self.assembly.names.of(symbol).put(out),
                    operand => self.operand(operand, out),
                },
            }
            rest = after;
        }
        put!(out, rest, "\n");
    }

    fn tables(&self, out: &mut Vec<u8>) {
        let cx = &self.assembly.cx;
        for &(table, block) in &self.tables {
            let start = self.label("JT", table.as_u32());
            self.assembly.switch_beside(Kind::READ_ONLY, &cx.module.symbols[self.func.symbol], out);
            put!(out, "\t.align 4\n", start, ":\n");
            for &edge in &self.func.tables[table] {
                put!(out, "\t.word ", self.edge_label(block, edge as usize));
                if cx.options.pic {
                    put!(out, " - ", start);
                }
                out.push(b'\n');
            }
        }
    }
}
