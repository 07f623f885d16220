//! Operations on the stack, the frames of callers and special registers.

use rustc_hash::FxHashMap;
use tilec_mir::{
    Attributes, Builder, Constant, Flags, Function, Inst, MemoryBase, Opcode, Operand, OperandList, PhysReg,
    SlotKind, SymbolId, TlsModel, VReg, op,
};

use crate::Lowering;
use crate::words::Place;

/// Walking further up than this gives null, rather than a huge function.
const DEEPEST_FRAME: i32 = 1024;

/// What only a target's own instructions can find out or do. Each method appends them.
pub trait MachineState {
    /// This thread's address of `symbol`.
    fn thread_local(&self, b: &mut Builder<'_>, symbol: SymbolId, model: TlsModel) -> VReg;

    /// The 64-bit count of cycles.
    fn cycle_count(&self, b: &mut Builder<'_>) -> VReg;

    /// Makes the code from `start` to `end` executable.
    fn clear_cache(&self, b: &mut Builder<'_>, start: VReg, end: VReg);

    /// The address of the frame `depth` calls up. `incoming` is the stack pointer on entry.
    fn frame_address(&self, b: &mut Builder<'_>, incoming: VReg, depth: u32) -> VReg;

    /// Whether a frame with so many bytes of variables should have a frame pointer.
    fn wants_frame_pointer(&self, _variable_bytes: u64) -> bool {
        false
    }
}

/// The operations that are lowered here.
pub(crate) const OPCODES: [Opcode; 10] = [
    op::G_VA_START,
    op::G_INCOMING_SP,
    op::G_FRAME_ADDRESS,
    op::G_RETURN_ADDRESS,
    op::G_THREAD_POINTER,
    op::G_THREAD_LOCAL,
    op::G_STACKSAVE,
    op::G_DYN_STACKALLOC,
    op::G_READCYCLECOUNTER,
    op::G_CLEAR_CACHE,
];

/// The value that a register which changes behind the compiler's back has here.
pub fn read_register(b: &mut Builder<'_>, register: PhysReg) -> VReg {
    let value = b.func.new_vreg(b.func.word_type());
    let copy = b.inst(op::COPY, &[value.into()], &[register.into()]);
    b[copy].flags = Flags::SIDE_EFFECTS;
    value
}

impl Lowering<'_> {
    /// Lowers one of [`OPCODES`].
    pub(crate) fn machine_state(&mut self, inst: Inst) {
        let (word, convention) = (self.b.word_type(), self.convention);
        let value = match self.b[inst].opcode {
            op::G_VA_START => self.frame.first_unnamed.expect("the entry saved the unnamed arguments"),
            op::G_INCOMING_SP => self.incoming_stack_pointer(),
            op::G_FRAME_ADDRESS => match self.b.uses(inst)[0].imm() {
                depth @ 0..=DEEPEST_FRAME => {
                    let incoming = self.incoming_stack_pointer();
                    self.machine.frame_address(&mut self.b, incoming, depth as u32)
                }
                _ => self.b.word(0),
            },
            // As in GCC, only this function's own return address is known.
            op::G_RETURN_ADDRESS => match self.frame.return_address {
                Some(address) if self.b.uses(inst)[0].imm() == 0 => address,
                _ => self.b.word(0),
            },
            op::G_THREAD_POINTER => self.b.value(op::COPY, word, &[convention.thread_pointer.into()]),
            op::G_THREAD_LOCAL => {
                let Operand::Symbol(symbol) = self.b.uses(inst)[0] else {
                    panic!("`G_THREAD_LOCAL` takes a symbol")
                };
                let model = self.thread_model(symbol);
                self.machine.thread_local(&mut self.b, symbol, model)
            }
            op::G_STACKSAVE => read_register(&mut self.b, convention.stack_pointer),
            op::G_DYN_STACKALLOC => self.allocate(self.b.input(inst, 0), self.b.uses(inst)[1].imm() as u32),
            op::G_READCYCLECOUNTER => self.machine.cycle_count(&mut self.b),
            op::G_CLEAR_CACHE => {
                let (start, end) = (self.b.input(inst, 0), self.b.input(inst, 1));
                return self.machine.clear_cache(&mut self.b, start, end);
            }
            other => unreachable!("{other:?} is not about the state of the machine"),
        };
        self.define(inst, value);
    }

    fn incoming_stack_pointer(&mut self) -> VReg {
        self.b.attributes |= Attributes::EXPOSES_FRAME;
        Place::fixed(&mut self.b, SlotKind::Incoming, 0, 0).address
    }

    /// The cheapest way to `symbol` that is sure to work, or that the source asks for.
    fn thread_model(&self, symbol: SymbolId) -> TlsModel {
        let data = &self.cx.module.symbols[symbol];
        let possible = match (self.cx.module.shared && self.cx.options.pic, data.is_local()) {
            (true, _) => TlsModel::GeneralDynamic,
            (false, false) => TlsModel::InitialExec,
            (false, true) => TlsModel::LocalExec,
        };
        data.tls.map_or(possible, |asked| asked.max(possible))
    }

    fn allocate(&mut self, size: VReg, align: u32) -> VReg {
        let (unit, word) = (self.convention.stack_align, self.b.word_type());
        let size = self.b.resize(op::G_ZEXT, word, size);
        let padded = self.b.binary_int(op::G_ADD, size, align.saturating_sub(unit).into());
        let size = round_up(&mut self.b, padded, unit);
        let address = self.b.unary(op::STACK_ALLOCATE, word, size);
        if align > unit { round_up(&mut self.b, address, align) } else { address }
    }
}

fn round_up(b: &mut Builder<'_>, value: VReg, align: u32) -> VReg {
    let raised = b.binary_int(op::G_ADD, value, i64::from(align) - 1);
    b.binary_int(op::G_AND, raised, -i64::from(align))
}

/// Gives each variable that needs more alignment than the stack has some spare bytes, and computes
/// its address on entry. The stack pointer itself is then never realigned.
pub(crate) fn realign_slots(func: &mut Function) {
    let unit = func.target.convention.stack_align;
    if func.frame.slots.values().all(|slot| slot.align <= unit) {
        return;
    }
    func.resolve_all();
    let entry = func.entry();
    let mut body = Vec::new();
    func.take_insts(entry, &mut body);
    func.append(entry, body[0]);
    let mut computed: FxHashMap<VReg, VReg> = FxHashMap::default();
    let mut b = Builder::new(func, entry);
    let mut realign = |b: &mut Builder<'_>, value: VReg| match b.constant(value) {
        Some(Constant::Slot(slot, offset)) if b.frame.slots[slot].align > unit => {
            *computed.entry(value).or_insert_with(|| {
                let (start, align) = (b.address(Constant::Slot(slot, 0)), b.frame.slots[slot].align);
                let aligned = round_up(b, start, align);
                b.offset(aligned, offset)
            })
        }
        _ => value,
    };
    let others = b.layout[1..].iter().flat_map(|&block| b[block].insts.iter().copied());
    for inst in body[1..].iter().copied().chain(others).collect::<Vec<Inst>>() {
        for index in 0..b.uses(inst).len() {
            let mut operand = b.uses(inst)[index];
            if let Some(value) = operand.vreg_mut() {
                *value = realign(&mut b, *value);
            }
            b.uses_mut(inst)[index] = operand;
        }
    }
    let edges = b.layout.iter().flat_map(|&block| b[block].edges.iter().map(|edge| edge.args));
    for args in edges.collect::<Vec<OperandList>>() {
        for index in 0..args.len() {
            let arg = b[args][index].reg();
            b[args][index] = realign(&mut b, arg).into();
        }
    }
    body[1..].iter().for_each(|&inst| func.append(entry, inst));

    for access in func.accesses.values_mut() {
        if matches!(access.base, MemoryBase::Slot(slot) if func.frame.slots[slot].align > unit) {
            access.offset = None;
        }
    }
    for slot in func.frame.slots.values_mut().filter(|slot| slot.align > unit) {
        slot.size = slot.size.saturating_add(slot.align - unit);
        slot.align = unit;
        slot.escapes = true;
    }
}
