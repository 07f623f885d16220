//! Operations on the stack, the frames of callers and special registers.

use rustc_hash::FxHashMap;
use tilec_mir::{
    Access, Attributes, Builder, Constant, Flags, Function, Inst, MemoryBase, Opcode, Operand, OperandList,
    Predicate, SlotKind, Type, VReg, op,
};

use super::Lowering;
use crate::{TARGET, opcodes, registers};

const CYCLE_HIGH: i32 = 0x4e06;
const CYCLE_LOW: i32 = 0x4e07;
/// Walking further up than this gives null, rather than a huge function.
const DEEPEST_FRAME: i32 = 1024;

/// The operations that are lowered here.
pub(super) const OPCODES: [Opcode; 9] = [
    op::G_VA_START,
    op::G_INCOMING_SP,
    op::G_FRAME_ADDRESS,
    op::G_RETURN_ADDRESS,
    op::G_THREAD_POINTER,
    op::G_STACKSAVE,
    op::G_DYN_STACKALLOC,
    op::G_READCYCLECOUNTER,
    op::G_CLEAR_CACHE,
];

impl Lowering<'_> {
    /// Lowers one of [`OPCODES`].
    pub(super) fn machine_state(&mut self, inst: Inst) {
        let value = match self.b[inst].opcode {
            op::G_VA_START => self.frame.first_unnamed.expect("the entry saved the unnamed arguments"),
            op::G_INCOMING_SP => self.frame_address(0),
            op::G_FRAME_ADDRESS => self.frame_address(self.b.uses(inst)[0].imm()),
            // As in GCC, only this function's own return address is known.
            op::G_RETURN_ADDRESS => match self.frame.return_address {
                Some(address) if self.b.uses(inst)[0].imm() == 0 => address,
                _ => self.b.word(0),
            },
            op::G_THREAD_POINTER => self.b.value(op::COPY, Type::S32, &[registers::TP.into()]),
            op::G_STACKSAVE => self.read_register(registers::SP),
            op::G_DYN_STACKALLOC => self.allocate(self.b.input(inst, 0), self.b.uses(inst)[1].imm() as u32),
            op::G_READCYCLECOUNTER => self.cycle_count(),
            op::G_CLEAR_CACHE => {
                let (start, end) = (self.b.input(inst, 0), self.b.input(inst, 1));
                self.b.call_helper("__clear_cache", &[&[start], &[end]], 0, Flags::NONE);
                return;
            }
            other => unreachable!("{other:?} is not about the state of the machine"),
        };
        self.define(inst, value);
    }

    fn frame_address(&mut self, depth: i32) -> VReg {
        if depth > DEEPEST_FRAME {
            return self.b.word(0);
        }
        self.b.attributes |= Attributes::EXPOSES_FRAME;
        let own = self.fixed_slot(SlotKind::Incoming, 0, 0).address;
        (0..depth).fold(own, |frame, _| {
            let link = self.b.offset(frame, 4);
            self.b.load(op::G_LOAD, Type::S32, link, Access::new(4, 4))
        })
    }

    fn allocate(&mut self, size: VReg, align: u32) -> VReg {
        let unit = TARGET.convention.stack_align;
        let size = self.b.resize(op::G_ZEXT, Type::S32, size);
        let padded = self.b.binary_int(op::G_ADD, size, align.saturating_sub(unit).into());
        let size = round_up(&mut self.b, padded, unit);
        let address = self.b.unary(op::STACK_ALLOCATE, Type::S32, size);
        if align > unit { round_up(&mut self.b, address, align) } else { address }
    }

    /// If the high word changes between its two reads, the count passed the moment when the low word was 0.
    fn cycle_count(&mut self) -> VReg {
        let [before, low, after] = [CYCLE_HIGH, CYCLE_LOW, CYCLE_HIGH]
            .map(|number| self.b.value(opcodes::MFSPR, Type::S32, &[Operand::Imm(number)]));
        let (is_steady, zero) = (self.b.compare(Predicate::Eq, before, after), self.b.word(0));
        let low = self.b.select(is_steady, low, zero);
        self.b.value(op::G_MERGE_VALUES, Type::S64, &[low.into(), after.into()])
    }
}

fn round_up(b: &mut Builder<'_>, value: VReg, align: u32) -> VReg {
    let raised = b.binary_int(op::G_ADD, value, i64::from(align) - 1);
    b.binary_int(op::G_AND, raised, -i64::from(align))
}

/// Gives each variable that needs more alignment than the stack has some spare bytes, and computes
/// its address on entry. The stack pointer itself is then never realigned.
pub(super) fn realign_slots(func: &mut Function) {
    let unit = TARGET.convention.stack_align;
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
