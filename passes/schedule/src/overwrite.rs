//! Lets results overwrite their inputs without a copy.
//!
//! A tied output destroys an input, and the next value of a loop variable should take the register of
//! the last one. Either costs a copy if the old value is read afterwards, so those reads go first. A
//! conditional move also has the choice of which input to destroy.

use std::cell::OnceCell;

use smallvec::SmallVec;
use tilec_mir::{Block, EntityRef, Function, Inst, Opcode, Operand, Traits, UseCounts, VReg};

use crate::Shape;

/// How many instructions ahead a read of the old value is sought.
const WINDOW: usize = 24;

pub(super) struct Overwrites<'a> {
    mirrors: &'a [(Opcode, Opcode)],
    /// Counted when first needed. Most functions have neither a tie nor a loop.
    uses: OnceCell<UseCounts>,
    /// For a value that goes round a loop, the variable that it becomes.
    becomes: Vec<Option<VReg>>,
    pub reordered: usize,
    pub mirrored: usize,
}

impl<'a> Overwrites<'a> {
    pub fn new(func: &Function, shape: Option<&Shape>, mirrors: &'a [(Opcode, Opcode)]) -> Self {
        let mut becomes = Vec::new();
        if let Some(shape) = shape.filter(|shape| !shape.loops.is_empty()) {
            becomes.resize(func.vreg_count(), None);
            for &block in shape.cfg.order().iter().rev().filter(|&&block| shape.loops.depth(block) > 0) {
                for edge in &func[block].edges {
                    let goes_back = shape.cfg.position(edge.target) <= shape.cfg.position(block);
                    for (arg, &param) in func[edge.args].iter().zip(&func[edge.target].params) {
                        let variable = if goes_back { Some(param) } else { becomes[param.index()] };
                        becomes[arg.reg().index()] = becomes[arg.reg().index()].or(variable);
                    }
                }
            }
        }
        Self { mirrors, uses: OnceCell::new(), becomes, reordered: 0, mirrored: 0 }
    }

    /// The walk is backwards, so that a chain of tied instructions learns which variable it ends in.
    pub fn visit(&mut self, func: &mut Function, block: Block, is_in_loop: bool) {
        for position in (0..func[block].insts.len() - 1).rev() {
            let inst = func[block].insts[position];
            let tie = func.desc(inst).tie;
            if tie.is_none() && !is_in_loop {
                continue;
            }
            let result = func.defs(inst).get(tie.map_or(0, |tie| tie.0.into())).and_then(|def| def.vreg());
            let variable = result.and_then(|result| *self.becomes.get(result.index())?);
            let mut old = variable;
            if let Some((_, input)) = tie {
                self.choose_input(func, block, position, variable);
                old = func.uses(inst)[usize::from(input)].vreg().filter(|&old| !func.is_constant(old));
                if let Some(entry) =
                    old.filter(|&old| Some(old) != variable).and_then(|old| self.becomes.get_mut(old.index()))
                {
                    *entry = entry.or(variable);
                }
            }
            if let Some(old) = old.filter(|&old| tie.is_none() || self.use_count(func, old) > 1) {
                self.follow_readers(func, block, position, old);
            }
        }
    }

    /// Ties a conditional move to the input that it does least harm to.
    fn choose_input(&mut self, func: &mut Function, block: Block, position: usize, variable: Option<VReg>) {
        let inst = func[block].insts[position];
        let mut pairs = self.mirrors.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let Some((_, mirror)) = pairs.find(|pair| pair.0 == func[inst].opcode) else { return };
        let Some((_, tied)) = func.desc(inst).tie else { return };
        let (tied, last) = (usize::from(tied), func.uses(inst).len() - 1);
        let merit = |operand: Operand| match operand.vreg() {
            Some(value) if Some(value) == variable => 3,
            // It would need a register of its own anyway.
            Some(value) if func.is_constant(value) => 1,
            Some(value) if self.dies_at(func, block, position, value) => 2,
            _ => 0,
        };
        if merit(func.uses(inst)[last]) > merit(func.uses(inst)[tied]) {
            func.uses_mut(inst).swap(tied, last);
            func[inst].opcode = mirror;
            self.mirrored += 1;
        }
    }

    /// Whether `value` is defined in `block`, and all its reads are shortly before `position` or at it.
    fn dies_at(&self, func: &Function, block: Block, position: usize, value: VReg) -> bool {
        let earlier = func[block].insts[..=position].iter().rev().take(WINDOW);
        let reads = earlier.flat_map(|&inst| func.inputs(inst)).filter(|&input| input == value);
        let count = self.use_count(func, value);
        func.def_block(value) == Some(block) && reads.take(count).count() == count
    }

    fn use_count(&self, func: &Function, value: VReg) -> usize {
        self.uses.get_or_init(|| UseCounts::compute(func))[value] as usize
    }

    /// Moves the instruction at `position`, with what depends on it, past the later readers of `old`.
    fn follow_readers(&mut self, func: &mut Function, block: Block, position: usize, old: VReg) {
        let insts = &func[block].insts;
        let is_end = |inst: Inst| func.desc(inst).traits.intersects(Traits::CALL | Traits::TERMINATOR);
        let reads_old = |inst: Inst| func.inputs(inst).any(|input| input == old);
        let ahead = insts[position..].iter().take(WINDOW).take_while(|&&inst| !is_end(inst));
        let Some((last @ 1.., _)) = ahead.enumerate().filter(|&(_, &inst)| reads_old(inst)).last() else {
            return;
        };
        let is_free = |inst: Inst| {
            func.is_pure(inst)
                && func.operands(inst).iter().all(|operand| {
                    operand.phys().is_none_or(|register| register == func.target.convention.zero)
                })
        };
        let (mut ahead, mut held) = (SmallVec::<[Inst; WINDOW]>::new(), SmallVec::<[Inst; WINDOW]>::new());
        let mut holds_effect = false;
        for &inst in &insts[position..=position + last] {
            let waits = held.is_empty()
                || holds_effect && !is_free(inst)
                || func
                    .inputs(inst)
                    .any(|input| func.def_inst(input).is_some_and(|source| held.contains(&source)));
            if !waits {
                ahead.push(inst);
            } else if !held.is_empty() && reads_old(inst) || func[inst].opcode == tilec_mir::op::ENTRY {
                return;
            } else {
                holds_effect |= !is_free(inst);
                held.push(inst);
            }
        }
        ahead.extend_from_slice(&held);
        func.insts_mut(block)[position..=position + last].copy_from_slice(&ahead);
        self.reordered += 1;
    }
}
