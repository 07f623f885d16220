//! Keeps in registers the stack variables whose addresses are only loaded from and stored to.
//!
//! Needs legal SSA form and keeps it. By then small copies and fills are loads and stores, and no
//! access is wider than a word. Each word of a variable is cut into cells as wide as its widest
//! access, and each cell becomes an SSA variable whose low bits hold the bytes. Memory holds bits and
//! not poison, so what is stored is frozen, unless only whole words that name the variable read it.

use tilec_mir::{
    Block, Builder, Cfg, Constant, Context, Function, Inst, MemoryBase, Operand, SecondaryMap, Slot,
    SlotKind, VReg, op,
};

use crate::simplify::readable;
use crate::ssa::Variables;

/// A larger variable would only be spilled again.
const MOST_BYTES: u32 = 128;
/// Each cell may need a parameter at each join. A function gets this many, and more for each instruction.
const PARAMETERS: usize = 50_000;
const PARAMETERS_PER_INST: usize = 12;

/// Replaces the loads and stores of such variables with the values that they pass.
pub fn promote(func: &mut Function, cx: &Context<'_>) {
    let Some(mut cells) = Cells::find(func) else { return };
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    cells.keep_busiest(func, &cfg);
    let mut contents = Contents {
        latest: vec![None; cells.widths.len() * cells.word as usize],
        writes: Vec::new(),
        reads: Vec::new(),
    };
    let mut insts = Vec::new();
    for &block in cfg.order() {
        func.take_insts(block, &mut insts);
        for &inst in &insts {
            match cells.field(func, inst) {
                Some(field) if func[inst].opcode == op::G_STORE => {
                    contents.store(&mut Builder::new(func, block), inst, field)
                }
                Some(field) => contents.load(&mut Builder::new(func, block), inst, field),
                None => func.append(block, inst),
            }
        }
    }
    contents.connect(func, &cfg);
    for (slot, _) in cells.first_word.iter().filter(|(_, first)| first.is_some()) {
        (func.frame.slots[slot].size, func.frame.slots[slot].align) = (0, 1);
        cx.count("promote.variables", 1);
    }
}

/// How the promoted variables are cut up.
struct Cells {
    /// The bytes in a word.
    word: u32,
    /// For each such variable, the index of its first word among those of all.
    first_word: SecondaryMap<Slot, Option<u32>>,
    /// For each word, the bytes in each of its cells.
    widths: Vec<u32>,
    /// For each word, whether poison could spread from it, or reach a load that is never poison.
    must_freeze: Vec<bool>,
}

/// The bits of a cell that one access touches.
#[derive(Clone, Copy)]
struct Field {
    /// The place of the cell's first byte among those of all the variables.
    cell: usize,
    shift: u32,
    bits: u32,
    fills_cell: bool,
    must_freeze: bool,
}

/// The variable, offset and size of a plain, aligned load or store within one.
fn direct_access(func: &Function, inst: Inst) -> Option<(Slot, u32, u32)> {
    if !matches!(func[inst].opcode, op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD | op::G_STORE) {
        return None;
    }
    let Constant::Slot(slot, offset) = func.constant(func.operands(inst)[1].reg())? else { return None };
    let (offset, size) =
        (u32::try_from(offset).ok()?, func.access(inst).filter(|access| !access.is_ordered())?.size);
    let fits = size.is_power_of_two()
        && size <= func.word_type().bytes()
        && offset % size == 0
        && offset + size <= func.frame.slots[slot].size;
    fits.then_some((slot, offset, size))
}

impl Cells {
    fn find(func: &Function) -> Option<Self> {
        let unit = func.word_type().bytes();
        let mut cells =
            Self { word: unit, first_word: SecondaryMap::new(), widths: Vec::new(), must_freeze: Vec::new() };
        for (slot, data) in func.frame.slots.iter() {
            if data.kind == SlotKind::Local && (1..=MOST_BYTES).contains(&data.size) {
                cells.first_word[slot] = Some(cells.widths.len() as u32);
                cells.widths.resize(cells.widths.len() + data.size.div_ceil(unit) as usize, 1);
            }
        }
        // A second return from a call finds the memory as it was last, but not the registers.
        if cells.widths.is_empty() || func.attributes.calls_returns_twice() {
            return None;
        }
        cells.must_freeze.resize(cells.widths.len(), false);
        for &block in &func.layout {
            for &inst in &func[block].insts {
                let Some((slot, offset, size)) = direct_access(func, inst) else {
                    cells.expose(func, func.uses(inst));
                    continue;
                };
                cells.expose(func, &func.operands(inst)[..1]);
                if let Some(first) = cells.first_word[slot] {
                    let word = (first + offset / unit) as usize;
                    cells.widths[word] = size.max(cells.widths[word]);
                    let takes_poison = func[inst].opcode == op::G_STORE
                        || func.access(inst).is_some_and(|access| access.base == MemoryBase::Slot(slot));
                    cells.must_freeze[word] |= size < unit || !takes_poison;
                }
            }
            func[block].edges.iter().for_each(|edge| cells.expose(func, &func[edge.args]));
        }
        cells.first_word.values().any(Option::is_some).then_some(cells)
    }

    /// Gives up on the least used variables, if all together could take quadratic time.
    fn keep_busiest(&mut self, func: &Function, cfg: &Cfg) {
        let insts = || func.layout.iter().flat_map(|&block| &func[block].insts);
        let joins = cfg.order().iter().filter(|&&block| cfg.incoming(block).len() > 1).count();
        let mut room = (PARAMETERS + PARAMETERS_PER_INST * insts().count()) / joins.max(1);
        if self.word as usize * self.widths.len() <= room {
            return;
        }
        let mut accesses = SecondaryMap::<Slot, u32>::new();
        insts().filter_map(|&inst| direct_access(func, inst)).for_each(|(slot, ..)| accesses[slot] += 1);
        let mut variables: Vec<(Slot, u32)> =
            self.first_word.iter().filter_map(|(slot, &first)| Some((slot, first?))).collect();
        variables.sort_by_key(|&(slot, _)| std::cmp::Reverse(accesses[slot]));
        for (slot, first) in variables {
            let words =
                &self.widths[first as usize..][..func.frame.slots[slot].size.div_ceil(self.word) as usize];
            match room.checked_sub(words.iter().map(|&width| (self.word / width) as usize).sum()) {
                Some(left) => room = left,
                None => self.first_word[slot] = None,
            }
        }
    }

    /// Gives up on the variables whose addresses are among `operands`.
    fn expose(&mut self, func: &Function, operands: &[Operand]) {
        for value in operands.iter().filter_map(|operand| operand.vreg()) {
            if let Some(Constant::Slot(slot, _)) = func.constant(value) {
                self.first_word[slot] = None;
            }
        }
    }

    fn field(&self, func: &Function, inst: Inst) -> Option<Field> {
        let (slot, offset, size) = direct_access(func, inst)?;
        let byte = self.first_word[slot]? * self.word + offset;
        let width = self.widths[(byte / self.word) as usize];
        Some(Field {
            cell: (byte - byte % width) as usize,
            shift: byte % width * 8,
            bits: size * 8,
            fills_cell: size == width,
            must_freeze: self.must_freeze[(byte / self.word) as usize],
        })
    }
}

/// What the cells hold, as far as each block alone can tell.
struct Contents {
    /// For each cell, the last block that touched it and the value that it left there.
    latest: Vec<Option<(Block, VReg)>>,
    /// Each store: its cell, its block and the cell's new value.
    writes: Vec<(usize, Block, VReg)>,
    /// Likewise each register that stands for a cell's value at the start of a block.
    reads: Vec<(usize, Block, VReg)>,
}

impl Contents {
    fn read(&mut self, builder: &mut Builder<'_>, cell: usize) -> VReg {
        if let Some((_, value)) = self.latest[cell].filter(|&(block, _)| block == builder.block) {
            return value;
        }
        let value = builder.func.new_vreg(builder.func.word_type());
        self.reads.push((cell, builder.block, value));
        self.latest[cell] = Some((builder.block, value));
        value
    }

    fn load(&mut self, builder: &mut Builder<'_>, inst: Inst, Field { cell, shift, bits, .. }: Field) {
        let (mut value, width) = (self.read(builder, cell), builder.word_type().bits());
        if bits < width {
            let extend = if builder.func[inst].opcode == op::G_SEXTLOAD { op::G_ASHR } else { op::G_LSHR };
            if shift + bits < width {
                value = builder.binary_int(op::G_SHL, value, (width - shift - bits).into());
            }
            value = builder.binary_int(extend, value, (width - bits).into());
        }
        let result = builder.result(inst);
        // A float register may hold less than a word.
        let value = builder.resize(op::G_SEXT, builder.ty(result), value);
        builder.replace(result, value);
    }

    fn store(
        &mut self,
        builder: &mut Builder<'_>,
        inst: Inst,
        Field { cell, shift, bits, fills_cell, must_freeze }: Field,
    ) {
        let stored = builder.input(inst, 0);
        let mut value = readable(builder, stored).expect("a legal store is of a scalar");
        value = builder.resize(op::G_SEXT, builder.word_type(), value);
        if must_freeze {
            value = builder.freeze(value);
        }
        if !fills_cell {
            let (old, mask) = (self.read(builder, cell), ((1 << bits) - 1) << shift);
            let kept = builder.binary_int(op::G_AND, old, !mask);
            let moved = builder.binary_int(op::G_SHL, value, shift.into());
            let new = builder.binary_int(op::G_AND, moved, mask);
            value = builder.binary(op::G_OR, kept, new);
        }
        self.writes.push((cell, builder.block, value));
        self.latest[cell] = Some((builder.block, value));
    }

    /// Carries the values from block to block.
    fn connect(mut self, func: &mut Function, cfg: &Cfg) {
        self.writes.sort_by_key(|write| write.0);
        self.reads.sort_by_key(|read| read.0);
        let mut variables = Variables::new(func, cfg);
        for reads in self.reads.chunk_by(|a, b| a.0 == b.0) {
            let cell = reads[0].0;
            let writes = &self.writes[self.writes.partition_point(|write| write.0 < cell)..];
            let values =
                writes.iter().take_while(|write| write.0 == cell).map(|&(_, block, value)| (block, value));
            variables.select(func.word_type(), values, false);
            for &(_, block, stand_in) in reads {
                let value = variables.value_at_start(func, block);
                let value = readable(func, value).expect("a cell is a scalar");
                func.replace(stand_in, value);
            }
        }
        variables.finish(func);
    }
}
