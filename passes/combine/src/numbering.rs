//! Finds an earlier instruction that computes the same value.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::{Function, Inst, Operand, PackedOption, Traits};

/// The traits of instructions that must each run. A division that has run once has not trapped, so it need not run again.
pub const UNSHARED: Traits = Traits::IMPURE.difference(Traits::MAY_TRAP);
/// The places tried for one instruction. The limit keeps a look-up constant when many want the same places.
const PROBES: usize = 4;
/// An instruction's place is within this many of the number of its newest input. So the walk over a huge
/// function works in a part of the table that fits the cache.
const SPREAD: usize = 4096;

/// The latest instruction of each value. It forgets nothing, so the result does not depend on how registers are
/// numbered.
pub struct ValueNumbers {
    entries: Vec<(u32, PackedOption<Inst>)>,
    /// By their hash, those that found no place.
    crowded: FxHashMap<u32, SmallVec<[Inst; 2]>>,
}

impl ValueNumbers {
    pub fn new(instructions: usize) -> Self {
        Self {
            entries: vec![(0, None.into()); (instructions + PROBES).next_power_of_two()],
            crowded: FxHashMap::default(),
        }
    }

    /// An equal instruction that `is_available` accepts. If there is none, remembers `inst`.
    #[inline]
    pub fn find(&mut self, func: &Function, inst: Inst, is_available: impl Fn(Inst) -> bool) -> Option<Inst> {
        let (hash, newest) = hash(func, inst)?;
        let first = newest as usize + hash as usize % SPREAD;
        let mask = self.entries.len() - 1;
        for probe in (0..PROBES).map(|step| (first + step) & mask) {
            let (other, earlier) = self.entries[probe];
            match earlier.expand() {
                Some(earlier) if other != hash || !are_equal(func, earlier, inst) => continue,
                Some(earlier) if is_available(earlier) => return Some(earlier),
                _ => self.entries[probe] = (hash, inst.into()),
            }
            return None;
        }
        let alike = self.crowded.entry(hash).or_default();
        match alike.iter_mut().find(|earlier| are_equal(func, **earlier, inst)) {
            Some(&mut earlier) if is_available(earlier) => return Some(earlier),
            Some(earlier) => *earlier = inst,
            None => alike.push(inst),
        }
        None
    }
}

/// A hash of the opcode and inputs, if they alone decide the one result, and the newest register among them.
#[inline]
fn hash(func: &Function, inst: Inst) -> Option<(u32, u32)> {
    if func.desc(inst).traits.intersects(UNSHARED)
        || func[inst].flags.intersects(tilec_mir::Flags::SIDE_EFFECTS)
        || !matches!(func.defs(inst), [Operand::Reg(_)])
    {
        return None;
    }
    let (mut hash, mut newest) = (u64::from(func[inst].opcode.0), 0);
    for operand in func.uses(inst) {
        let word = match *operand {
            Operand::Reg(value) => {
                newest = newest.max(value.as_u32());
                value.as_u32()
            }
            Operand::Imm(number) => number as u32,
            Operand::Predicate(test) => test as u32,
            Operand::Symbol(symbol) => symbol.as_u32(),
            _ => return None,
        };
        hash = (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    Some(((hash >> 32) as u32, newest))
}

fn are_equal(func: &Function, a: Inst, b: Inst) -> bool {
    func[a].opcode == func[b].opcode
        && func.uses(a) == func.uses(b)
        && func.ty(func.result(a)) == func.ty(func.result(b))
}
