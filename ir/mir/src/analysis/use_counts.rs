//! How many times each virtual register is read.

use crate::{EntityRef, Function, VReg};

/// Uses by instructions and edges. Index it with a [`VReg`]; a pass may keep it up to date itself.
#[derive(Clone, Debug)]
pub struct UseCounts(Vec<u32>);

impl UseCounts {
    /// Counts the uses in all blocks of the layout. Replacements must have been resolved.
    pub fn compute(func: &Function) -> Self {
        // Other operands go to a spare entry, since a branch on their kind is often mispredicted.
        let spare = func.vreg_count();
        let mut counts = vec![0; spare + 1];
        for &block in &func.layout {
            for &inst in &func[block].insts {
                for input in func.uses(inst) {
                    let (is_register, index) = (input.vreg().is_some(), input.vreg().map_or(0, VReg::index));
                    counts[std::hint::select_unpredictable(is_register, index, spare)] += 1;
                }
            }
            for edge in &func[block].edges {
                func[edge.args].iter().for_each(|arg| counts[arg.reg().index()] += 1);
            }
        }
        counts.pop();
        Self(counts)
    }

    #[cold]
    fn grow(&mut self, newest: VReg) {
        self.0.resize(newest.index() + 64, 0);
    }
}

impl std::ops::Index<VReg> for UseCounts {
    type Output = u32;
    #[inline]
    fn index(&self, value: VReg) -> &u32 {
        self.0.get(value.index()).unwrap_or(&0)
    }
}

impl std::ops::IndexMut<VReg> for UseCounts {
    #[inline]
    fn index_mut(&mut self, value: VReg) -> &mut u32 {
        if value.index() >= self.0.len() {
            self.grow(value);
        }
        &mut self.0[value.index()]
    }
}
