//! Shares equal ways into a landing pad.
//!
//! Each call gets a block of its own for the moves that its landing pad needs, and most of these come out
//! the same.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::{Block, Function, op};

use crate::merge::{are_alike, fingerprint};

/// Points the unwinding edges at the first of each group of equal blocks. Returns how many moved.
pub(super) fn share_landings(func: &mut Function) -> usize {
    let mut firsts: FxHashMap<SmallVec<[u64; 4]>, Block> = FxHashMap::default();
    let (mut known, mut shared) = (FxHashMap::<Block, Block>::default(), 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if !func.can_unwind(block) {
            continue;
        }
        let landing = func[block].edges[1].target;
        let kept = *known.entry(landing).or_insert_with(|| {
            if func[func.terminator(landing)].opcode != op::BR || !func.can_duplicate(landing) {
                return landing;
            }
            let onward = func.successors(landing).next();
            let key = func[landing].insts.iter().map(|&inst| fingerprint(func, inst, onward)).collect();
            let first = *firsts.entry(key).or_insert(landing);
            let mut pairs = func[first].insts.iter().zip(&func[landing].insts);
            let is_same = func.successors(first).next() == onward
                && pairs.all(|(&a, &b)| are_alike(func, a, b) && func.access(a) == func.access(b));
            if is_same { first } else { landing }
        });
        shared += usize::from(kept != landing);
        func[block].edges[1].target = kept;
    }
    shared
}
