//! Folds address arithmetic into loads and stores that update their address register.
//!
//! Such an access takes the place of an addition in its bundle, so it gains nothing where a plain
//! access, the addition and a third operation can share one. It pays in blocks whose other
//! operations do not fit in the widest bundles. There the accesses at constant distances from one
//! pointer are linked into a chain, in which each leaves the address of the next.

use rustc_hash::FxHashMap;
use tilec_mir::*;

/// With this many operations that fit only the narrow bundles, some are bound to meet an access.
const MANY_AWKWARD: u32 = 3;

/// A target's updating accesses.
pub struct PostIncrements {
    /// Adds its second input, a number, to its first.
    pub add: Opcode,
    /// Each plain access, whose first input is the address, with its updating form. That has the new
    /// address as one more output, and the distance as one more input.
    pub forms: &'static [(Opcode, Opcode)],
}

/// One of the addresses that a block derives from a pointer.
#[derive(Clone, Copy)]
struct Point {
    offset: i32,
    /// The access through it, and its position.
    access: (Inst, usize),
}

/// Forms updating accesses in selected code, if the processor has them.
pub fn post_increment(func: &mut Function, cx: &Context<'_>, table: &PostIncrements) {
    if !table.forms.iter().all(|&(_, updating)| cx.supports(func, updating)) {
        return;
    }
    let (mut uses, mut formed) = (None, 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if table.pays(func, block) {
            formed += table.chain(func, block, uses.get_or_insert_with(|| UseCounts::compute(func)));
        }
    }
    cx.count("post-increment.formed", formed);
}

impl PostIncrements {
    fn updating(&self, func: &Function, inst: Inst) -> Option<Opcode> {
        self.forms.iter().find(|form| form.0 == func[inst].opcode).map(|form| form.1)
    }

    fn as_sum(&self, func: &Function, inst: Inst) -> Option<(VReg, i32)> {
        match (func.defs(inst), func.uses(inst)) {
            ([Operand::Reg(_)], &[Operand::Reg(base), Operand::Imm(offset)])
                if func[inst].opcode == self.add =>
            {
                Some((base, offset))
            }
            _ => None,
        }
    }

    /// Whether the block has too few operations that can join a plain access and an addition.
    fn pays(&self, func: &Function, block: Block) -> bool {
        let (automaton, class) = (func.target.automaton(), |opcode| func.target.desc(opcode).slot_class);
        let beside_sum = |opcode| automaton.step(automaton.step(0, class(self.add))?, class(opcode));
        let Some(pair) = beside_sum(self.forms[0].0) else { return true };
        let (mut accesses, mut flexible, mut awkward) = (0, 0, 0);
        for desc in func[block].insts.iter().map(|&inst| func.desc(inst)).filter(|desc| desc.slot_class != 0)
        {
            if desc.traits.intersects(Traits::LOAD | Traits::STORE) {
                accesses += 1;
            } else if automaton.step(pair, desc.slot_class).is_some() {
                flexible += 1;
            } else if !desc.traits.intersects(Traits::TERMINATOR) {
                awkward += 1;
            }
        }
        let is_short_of_partners = awkward > 0 && 4 * awkward >= accesses && flexible < 2 * accesses;
        is_short_of_partners || accesses > 0 && awkward >= MANY_AWKWARD
    }

    fn chain(&self, func: &mut Function, block: Block, uses: &UseCounts) -> usize {
        let mut insts = std::mem::take(func.insts_mut(block));
        // For each pointer, its latest access since the last call; for each register, its first reader.
        let mut latest = FxHashMap::<VReg, Point>::default();
        let mut first_read = FxHashMap::<VReg, usize>::default();
        let mut unread = FxHashMap::<VReg, u32>::default();
        let mut folded = rustc_hash::FxHashSet::default();
        let mut links = Vec::new();
        let sums: Vec<(Inst, VReg, i32)> = insts
            .iter()
            .filter_map(|&inst| self.as_sum(func, inst).map(|(base, offset)| (inst, base, offset)))
            .collect();
        sums.iter().for_each(|&(_, base, _)| *unread.entry(base).or_insert(uses[base]) -= 1);
        for (position, &inst) in insts.iter().enumerate() {
            func.inputs(inst).for_each(|input| _ = first_read.entry(input).or_insert(position));
            if func.desc(inst).traits.intersects(Traits::CALL) {
                latest = FxHashMap::default();
            }
            let Some(&Operand::Reg(address)) =
                func.uses(inst).first().filter(|_| self.updating(func, inst).is_some())
            else {
                continue;
            };
            let sum =
                func.def_inst(address).filter(|&sum| func.block_of(sum) == Some(block) && uses[address] == 1);
            let (base, offset) = sum.and_then(|sum| self.as_sum(func, sum)).unwrap_or((address, 0));
            // The pointer itself can be updated only if just this access and the block's sums read it.
            if base == address && (unread.get(&base) != Some(&1) || func.is_constant(base)) {
                continue;
            }
            let point = Point { offset, access: (inst, position) };
            if let Some(earlier) = latest.insert(base, point).filter(|_| base != address) {
                links.push((earlier, address, offset));
                folded.insert(address);
            }
        }
        // The last access of a chain can leave a sum that is read later, such as a loop's next pointer.
        for &(inst, base, offset) in sums.iter().rev() {
            let sum = func.result(inst);
            let is_later = |point: &Point| first_read.get(&sum).is_none_or(|&read| read > point.access.1);
            if !folded.contains(&sum) && latest.get(&base).is_some_and(is_later) {
                links.extend(latest.remove(&base).map(|last| (last, sum, offset)));
            }
        }
        folded.clear();
        for (from, to, offset) in links {
            if self.link(func, from, to, offset) {
                folded.insert(to);
            }
        }
        insts.retain(|&inst| self.as_sum(func, inst).is_none() || !folded.contains(&func.result(inst)));
        func[block].insts = insts;
        folded.len()
    }

    /// Makes the access at `from` define `to`, which is `offset` from the same pointer, if it is in reach.
    fn link(&self, func: &mut Function, from: Point, to: VReg, offset: i32) -> bool {
        let (inst, distance) = (from.access.0, offset.wrapping_sub(from.offset));
        let opcode = self.updating(func, inst).expect("a point is a plain access");
        let fits = matches!(func.target.desc(opcode).uses.last(), Some(&OperandKind::Immediate(least, most)) if (least..=most).contains(&distance));
        if fits {
            let defs: smallvec::SmallVec<[Operand; 2]> =
                func.defs(inst).iter().copied().chain([to.into()]).collect();
            let inputs: smallvec::SmallVec<[Operand; 3]> =
                func.uses(inst).iter().copied().chain([Operand::Imm(distance)]).collect();
            func.rewrite(inst, opcode, &defs, &inputs);
        }
        fits
    }
}
