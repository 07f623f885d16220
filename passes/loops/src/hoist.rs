//! Loop-invariant code motion.
//!
//! An instruction whose inputs are defined outside a loop moves to the preheader that runs least
//! often. Each hoisted value holds a register for the whole loop, so a loop takes only so many.
//! Blocks are visited dominators first, so one sweep moves whole expressions.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::linear::as_increment;
use crate::nest::Nest;

/// The loops that one instruction may leave.
const MOST_LEVELS: usize = 6;
/// A loop with more stores than this is taken to write everything.
const MOST_STORES: usize = 24;
/// The values that a loop may gain, and that one with calls may, where each costs a saved register.
const REGISTERS: u32 = 14;
const REGISTERS_ACROSS_CALLS: u32 = 4;
/// How many times more often than a preheader a block must run to give up an instruction.
const LEAST_GAIN: f32 = 1.5;

/// What a loop does, its inner loops included.
#[derive(Clone, Default)]
struct Summary {
    preheader: Option<Block>,
    stores: SmallVec<[AccessId; 8]>,
    writes_anything: bool,
    has_writing_call: bool,
    has_call: bool,
    hoisted: u32,
}

/// Moves invariant computations and loads out of loops.
pub fn licm(func: &mut Function, cx: &Context<'_>) {
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let mut hoister = Hoister {
        summaries: summarize(func, &nest),
        uses: UseCounts::compute(func),
        nest: &nest,
        moved: SecondaryMap::new(),
    };
    let (mut insts, mut hoisted, mut regrouped) = (Vec::new(), 0, 0);
    for &block in nest.cfg.order() {
        let Some(this) = nest.loops.innermost(block) else { continue };
        func.take_insts(block, &mut insts);
        let mut always_runs = block == nest.loops.header(this);
        for &inst in &insts {
            if let Some(preheader) = hoister.destination(func, inst, block, always_runs) {
                func.insert_before_terminator(preheader, inst);
                hoisted += 1;
                continue;
            }
            regrouped += usize::from(hoister.regroup(func, inst, block, this).is_some());
            always_runs &= !func.desc(inst).traits.intersects(Traits::CALL | Traits::SIDE_EFFECTS);
            func.append(block, inst);
        }
    }
    if regrouped > 0 {
        tilec_flow::remove_dead(func, cx);
    }
    cx.count("licm.hoisted", hoisted);
    cx.count("licm.regrouped", regrouped);
}

fn summarize(func: &Function, nest: &Nest) -> Vec<Summary> {
    let mut summaries = vec![Summary::default(); nest.loops.iter().len()];
    for this in nest.loops.iter() {
        let mut summary = std::mem::take(&mut summaries[this.index()]);
        summary.preheader = nest.preheader(func, this);
        for &inst in nest.own_blocks(this).flat_map(|block| &func[block].insts) {
            let traits = func.desc(inst).traits;
            summary.has_call |= traits.intersects(Traits::CALL);
            match func[inst].access() {
                // An ordered access may be how the loop learns that other memory has changed.
                Some(access) if func.accesses[access].is_ordered() => summary.writes_anything = true,
                _ if !func.may_write(inst) => {}
                Some(access) if func[inst].opcode == op::G_STORE => summary.stores.push(access),
                _ if matches!(func[inst].opcode, op::CALL | op::INVOKE) => summary.has_writing_call = true,
                _ => summary.writes_anything = true,
            }
        }
        if summary.stores.len() > MOST_STORES {
            summary.stores.clear();
            summary.writes_anything = true;
        }
        if let Some(parent) = nest.loops.parent(this) {
            let outer = &mut summaries[parent.index()];
            outer.stores.extend_from_slice(&summary.stores);
            outer.writes_anything |= summary.writes_anything;
            outer.has_writing_call |= summary.has_writing_call;
            outer.has_call |= summary.has_call;
        }
        summaries[this.index()] = summary;
    }
    summaries
}

impl Summary {
    fn may_change(&self, func: &Function, access: &Access) -> bool {
        let is_callees = matches!(access.base, MemoryBase::Slot(slot) if func.frame.slots[slot].kind == SlotKind::Outgoing);
        !access.flags.intersects(AccessFlags::INVARIANT)
            && (self.writes_anything
                || self.has_call && is_callees
                || self.has_writing_call && func.is_visible_to_calls(access)
                || self.stores.iter().any(|&store| func.may_alias(&func.accesses[store], access)))
    }

    fn is_full(&self) -> bool {
        self.hoisted >= if self.has_call { REGISTERS_ACROSS_CALLS } else { REGISTERS }
    }
}

struct Hoister<'a> {
    nest: &'a Nest,
    summaries: Vec<Summary>,
    uses: UseCounts,
    moved: SecondaryMap<VReg, bool>,
}

impl Hoister<'_> {
    /// The best preheader for `inst`, whose loops are charged for the register.
    fn destination(&mut self, func: &Function, inst: Inst, block: Block, always_runs: bool) -> Option<Block> {
        let nest = self.nest;
        let innermost = nest.loops.innermost(block)?;
        if !func.inputs(inst).all(|input| nest.is_invariant(func, innermost, input))
            || !is_movable(func, inst)
        {
            return None;
        }
        let load = func.access(inst);
        // The result takes over the register of an input that was hoisted only for its sake.
        let is_free = func.inputs(inst).any(|input| self.moved[input] && self.uses[input] == 1)
            || is_offset(func, inst);
        let (mut best, mut limit) = (None, nest.frequencies[block] / LEAST_GAIN);
        let around = || std::iter::successors(Some(innermost), |&this| nest.loops.parent(this));
        for (level, this) in around().take(MOST_LEVELS).enumerate() {
            let summary = &self.summaries[this.index()];
            let may_load = |access: &Access| {
                (func.can_speculate_load(access) || always_runs && level == 0)
                    && !summary.may_change(func, access)
            };
            if summary.is_full() && !is_free
                || !func.inputs(inst).all(|input| nest.is_invariant(func, this, input))
                || !load.is_none_or(may_load)
            {
                break;
            }
            if let Some(preheader) =
                summary.preheader.filter(|&preheader| nest.frequencies[preheader] < limit)
            {
                (best, limit) = (Some((preheader, level)), nest.frequencies[preheader] / LEAST_GAIN);
            }
        }
        let (preheader, level) = best?;
        around().take(level + 1).for_each(|this| self.summaries[this.index()].hoisted += u32::from(!is_free));
        self.moved[func.result(inst)] = true;
        Some(preheader)
    }

    /// Turns `(x + a) + b` into `x + (a + b)`, for invariant `a` and `b`, and likewise other operations.
    fn regroup(&mut self, func: &mut Function, inst: Inst, block: Block, this: Loop) -> Option<()> {
        let opcode = func[inst].opcode;
        if !matches!(opcode, op::G_ADD | op::G_AND | op::G_OR | op::G_XOR) {
            return None;
        }
        let split = |inst: Inst| {
            let (a, b) = (func.input(inst, 0), func.input(inst, 1));
            match (self.nest.is_invariant(func, this, a), self.nest.is_invariant(func, this, b)) {
                (false, true) => Some((a, b)),
                (true, false) => Some((b, a)),
                _ => None,
            }
        };
        let (inner, b) = split(inst)?;
        let (varying, a) = split(func.def_with(inner, opcode).filter(|_| self.uses[inner] == 1)?)?;
        let summary = &mut self.summaries[this.index()];
        let preheader = summary.preheader?;
        if summary.is_full()
            || is_offset(func, inst)
            || func.is_constant(a) && func.is_constant(b)
            || self.nest.frequencies[preheader] * LEAST_GAIN >= self.nest.frequencies[block]
        {
            return None;
        }
        summary.hoisted += 1;
        let (a, b) = if func.is_constant(a) { (b, a) } else { (a, b) };
        let fixed = Builder::before_terminator(func, preheader, |builder| builder.binary(opcode, a, b));
        func.uses_mut(inst).copy_from_slice(&[varying.into(), fixed.into()]);
        func[inst].flags = Flags::empty();
        Some(())
    }
}

/// Whether `inst` adds a number that an access could add by itself.
fn is_offset(func: &Function, inst: Inst) -> bool {
    let costs = &func.target.costs;
    costs.offset_width > 0
        && as_increment(func, inst).is_some_and(|(_, offset)| costs.fits_offset(offset.into()))
}

/// Whether `inst` may run elsewhere, memory permitting, and costs anything where it is.
fn is_movable(func: &Function, inst: Inst) -> bool {
    let opcode = func[inst].opcode;
    let is_plain =
        |operand: &Operand| matches!(operand, Operand::Reg(_) | Operand::Imm(_) | Operand::Predicate(_));
    // A branch or select tests against zero by itself.
    let folds = opcode == op::G_ICMP
        && func.as_int(func.input(inst, 2)) == Some(0)
        && !matches!(func.uses(inst)[0].predicate(), Predicate::Ult | Predicate::Uge);
    (func.is_pure(inst) || super::is_plain_load(func, inst))
        && func.defs(inst).len() == 1
        && func.operands(inst).iter().all(is_plain)
        && !folds
}
