//! A function's bundles, with its jump tables and constants after them.

use tilec_mir::{Attributes, EntityRef, Function, Inst, Linkage, Operand, op};

use crate::debug::Describer;
use crate::exceptions::{personality, return_label};
use crate::tracker::bundles;
use crate::unwind::Unwinder;
use crate::{
    Address, Code, Debug, Description, Directive, Frame, Label, LocalKind, SectionKind, Streamer, Text,
    Writer, put,
};

/// The size of an entry of a jump table that holds distances.
const RELATIVE_ENTRY_BYTES: u8 = 4;

impl Writer<'_> {
    /// Writes a function that has been through every pass, and returns what `debug` needs of it at the end.
    pub fn function(
        &self,
        func: &Function,
        debug: Option<&Debug<'_>>,
        out: &mut impl Streamer,
    ) -> Option<Description> {
        let symbol = &self.cx.module.symbols[func.symbol];
        let personality = personality(func);
        let has_table =
            func.attributes.intersects(Attributes::UNWIND_TABLE) || personality.is_some() || debug.is_some();
        self.open(func.symbol, out);
        out.directive(Directive::Align(symbol.align.max(self.syntax.code_align)));
        if has_table {
            out.directive(Directive::Frame(Frame::Start));
        }
        self.define(func.symbol, 1, out);
        if let Some(routine) = personality {
            self.begin_exceptions(func, routine, out);
        }
        for label in func.orphaned_labels() {
            out.directive(Directive::Label(Label::Symbol(label)));
        }
        // The assembly of a naked function makes its own frame, and describes it.
        let is_described = has_table && !func.attributes.intersects(Attributes::NAKED);
        let mut describer = debug.and_then(|debug| Describer::start(debug, func, out));
        self.write_blocks(func, is_described.then(|| Unwinder::new(func)).as_mut(), describer.as_mut(), out);
        let description = describer.map(|describer| describer.finish(out));
        if symbol.linkage != Linkage::Private {
            out.directive(Directive::End(func.symbol));
        }
        if has_table {
            out.directive(Directive::Frame(Frame::End));
        }
        if personality.is_some() {
            self.write_exception_table(func, out);
        }
        self.write_jump_tables(func, out);
        for (id, data) in &func.data {
            self.switch_beside(SectionKind::of_constant(data, self.cx.options), func.symbol, out);
            out.directive(Directive::Align(data.align));
            out.directive(Directive::Label(Label::Local(func.symbol, LocalKind::Data, id.as_u32())));
            self.write_data(data, out);
        }
        description
    }

    fn write_blocks(
        &self,
        func: &Function,
        mut unwinder: Option<&mut Unwinder<'_>>,
        mut describer: Option<&mut Describer<'_>>,
        out: &mut impl Streamer,
    ) {
        let is_named = named_blocks(func);
        let mut has_code = false;
        for (position, &block) in func.layout.iter().enumerate() {
            let code = Code { writer: self, func, block };
            if is_named[block.index()] {
                out.directive(Directive::Label(code.label(LocalKind::Block, block.as_u32())));
            }
            if let Some(label) = func[block].label {
                out.directive(Directive::Label(Label::Symbol(label)));
            }
            let (insts, last) = (&func[block].insts[..], func.terminator(block));
            let ends_in_nothing = matches!(func[last].opcode, op::BR | op::UNREACHABLE);
            if let Some(unwinder) = &mut unwinder {
                unwinder.enter(block);
            }
            let insts = &insts[..insts.len() - usize::from(ends_in_nothing)];
            if let Some(describer) = &mut describer {
                describer.enter(block, bundles(func, insts));
            }
            for bundle in bundles(func, insts) {
                if let Some(unwinder) = &mut unwinder {
                    unwinder.before(bundle, out);
                }
                if let Some(describer) = &mut describer {
                    describer.before(bundle, out);
                }
                has_code |= code.write_bundle(bundle, out);
            }
            if func.can_unwind(block) {
                out.directive(Directive::Label(return_label(func, block)));
            }
            if func[last].opcode == op::INLINE_ASM_BR
                && func.successors(block).next().as_ref() != func.layout.get(position + 1)
            {
                let (mut jump, mnemonic) = (Vec::new(), func.target.desc(func.target.jump).mnemonic);
                put!(&mut jump, "\t", mnemonic, " ", self.names.label(code.edge_label(0)), "\n");
                out.assembly(&jump, func.span_of(last));
            }
        }
        // Even a function that is never entered has an address of its own.
        if !has_code {
            out.assembly(format!("\t{}\n", self.syntax.trap).as_bytes(), func.span);
        }
    }

    /// A table holds addresses, or in position-independent code distances from its start.
    fn write_jump_tables(&self, func: &Function, out: &mut impl Streamer) {
        let is_relative = self.cx.options.pic;
        let size = if is_relative { RELATIVE_ENTRY_BYTES } else { self.address_bytes };
        for &block in func.layout.iter().filter(|_| !func.tables.is_empty()) {
            let Some(&Operand::Table(table)) = func.uses(func.terminator(block)).last() else { continue };
            let code = Code { writer: self, func, block };
            let start = code.label(LocalKind::JumpTable, table.as_u32());
            self.switch_beside(SectionKind::READ_ONLY, func.symbol, out);
            out.directive(Directive::Align(size.into()));
            out.directive(Directive::Label(start));
            for &edge in &func.tables[table] {
                let (label, minus) = (code.edge_label(edge as usize), is_relative.then_some(start));
                out.directive(Directive::Address(size, Address { label, minus, offset: 0 }));
            }
        }
    }
}

impl Code<'_> {
    /// Returns whether there was anything to write.
    #[inline]
    fn write_bundle(&self, bundle: &[Inst], out: &mut impl Streamer) -> bool {
        let func = self.func;
        if let Some(asm) = func[bundle[0]].asm() {
            let template = &func.asms[asm].template;
            let is_blank = template.trim().is_empty();
            if !is_blank {
                out.assembly(&self.expand_template(bundle[0], template), func.span_of(bundle[0]));
            }
            return !is_blank;
        }
        for &inst in bundle {
            if let Some(&Operand::Label(number)) = func.operands(inst).last() {
                let label = self.label(LocalKind::Anchor, number);
                out.directive(match self.writer.syntax.label_distance {
                    0 => Directive::Label(label),
                    distance => Directive::LabelAhead(label, distance),
                });
            }
        }
        out.bundle(self, bundle);
        true
    }
}

/// Which blocks something jumps to, rather than falls into.
fn named_blocks(func: &Function) -> Vec<bool> {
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
