//! Puts the instructions of a loop in about the order in which they will issue.
//!
//! The allocator reuses a register as soon as its value is dead in program order. In a loop whose
//! iterations follow one another in the text, that chains them together, and no later scheduler can
//! overlap them. Here each instruction takes the first bundle that its inputs and the machine allow,
//! within a few cycles of its old place so that not too many values are live at once.

use smallvec::SmallVec;
use tilec_mir::*;

const LEAST_INSTS: usize = 12;
/// How far before the latest instruction so far another may go.
const REACH: u32 = 25;
/// The accesses that a later one is compared with. It stays behind all older ones.
const REMEMBERED: usize = 16;

/// Reorders the long blocks of selected code that are in loops.
pub fn interleave(func: &mut Function, cx: &Context<'_>) {
    if func.target.bundles.is_none()
        || !func.layout.iter().any(|&block| func[block].insts.len() >= LEAST_INSTS)
        || !super::nest::may_have_cycle(func)
    {
        return;
    }
    let cfg = Cfg::compute(func);
    let loops = Loops::compute(func, &cfg);
    let mut timetable = Timetable::default();
    let mut reordered = 0;
    for &block in cfg.order() {
        // Nothing overlaps a call, and its arguments tie the registers anyway.
        let is_call = |&inst: &Inst| func.desc(inst).traits.intersects(Traits::CALL);
        if loops.innermost(block).is_some()
            && func[block].insts.len() >= LEAST_INSTS
            && !func[block].insts.iter().any(is_call)
        {
            timetable.reorder(func, block);
            reordered += 1;
        }
    }
    cx.count("interleave.blocks", reordered);
}

/// Cycles count on from block to block, so that nothing needs clearing.
#[derive(Default)]
struct Timetable {
    /// The automaton's state for each cycle. It ends with the latest instruction's.
    bundles: Vec<u8>,
    /// No instruction may go earlier, and no access earlier than the second.
    floor: u32,
    access_floor: u32,
    ready: SecondaryMap<VReg, u32>,
    last_read: SecondaryMap<VReg, u32>,
    /// The parameter whose register a value should go into.
    replaces: SecondaryMap<VReg, Option<VReg>>,
    /// Each with its cycle, and whether it does more than read.
    accesses: SmallVec<[(Inst, u32, bool); REMEMBERED]>,
    timed: Vec<(u32, Inst)>,
}

impl Timetable {
    fn reorder(&mut self, func: &mut Function, block: Block) {
        let likeliest = func[block].edges.iter().max_by(|a, b| a.probability.total_cmp(&b.probability));
        if let Some(edge) = likeliest {
            let pairs = func[edge.args].iter().zip(&func[edge.target].params);
            pairs.for_each(|(arg, &param)| self.replaces[arg.reg()] = Some(param));
        }
        self.timed.clear();
        for &inst in &func[block].insts {
            let is_barrier = func
                .desc(inst)
                .traits
                .intersects(Traits::CALL | Traits::SIDE_EFFECTS | Traits::TERMINATOR | Traits::SOLO)
                || func[inst].flags.intersects(Flags::SIDE_EFFECTS)
                || func.operands(inst).iter().any(|operand| !is_movable(func, operand));
            let time = if is_barrier {
                self.floor = self.bundles.len() as u32;
                self.bundles.push(0);
                self.floor
            } else {
                self.place(func, inst)
            };
            func.inputs(inst).for_each(|input| self.last_read[input] = self.last_read[input].max(time));
            for (index, result) in func.results(inst).enumerate() {
                self.ready[result] = time + if index == 0 { func.desc(inst).latency.into() } else { 1 };
            }
            self.timed.push((time, inst));
        }
        self.timed.sort_by_key(|&(time, _)| time);
        func.insts_mut(block).iter_mut().zip(&self.timed).for_each(|(place, &(_, inst))| *place = inst);
    }

    fn place(&mut self, func: &Function, inst: Inst) -> u32 {
        let desc = func.desc(inst);
        let earliest = self.floor.max((self.bundles.len() as u32).saturating_sub(REACH));
        let mut time = func.inputs(inst).map(|input| self.ready[input]).fold(earliest, u32::max);
        // Overwriting a value before its last reader would cost a copy.
        let tied = desc.tie.and_then(|(_, input)| func.uses(inst)[input as usize].vreg());
        let overwritten = func.results(inst).filter_map(|result| self.replaces[result]).chain(tied);
        time = overwritten.map(|value| self.last_read[value]).fold(time, u32::max);
        let is_access = desc.traits.intersects(Traits::LOAD | Traits::STORE);
        let has_effects = is_access && func.has_side_effects(inst);
        if is_access {
            time = time.max(self.access_floor);
            for &(earlier, cycle, earlier_has_effects) in self.accesses.iter().rev() {
                if cycle > time
                    && (has_effects || earlier_has_effects)
                    && crate::must_keep_order(func, earlier, inst)
                {
                    time = cycle;
                }
            }
        }
        loop {
            if self.bundles.len() <= time as usize {
                self.bundles.resize(time as usize + 1, 0);
            }
            let state = &mut self.bundles[time as usize];
            match func.target.automaton().step(*state, desc.slot_class) {
                Some(next) => *state = next,
                // What has no encoding yet, such as a copy, takes no slot.
                None if desc.slot_class == 0 || *state == 0 => {}
                None => {
                    time += 1;
                    continue;
                }
            }
            break;
        }
        if is_access {
            if self.accesses.len() == REMEMBERED {
                self.access_floor = self.access_floor.max(self.accesses.remove(0).1);
            }
            self.accesses.push((inst, time, has_effects));
        }
        time
    }
}

/// Whether an instruction with this operand depends on nothing but its virtual registers.
fn is_movable(func: &Function, operand: &Operand) -> bool {
    match *operand {
        Operand::Phys(register) => register == func.target.convention.zero,
        Operand::Reg(_) | Operand::Imm(_) | Operand::Relocation(_) => true,
        _ => false,
    }
}
