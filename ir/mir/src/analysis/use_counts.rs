//! How many times each virtual register is read.

use crate::{EntityRef, Function, VReg};

/// Uses by instructions and edges. Index it with a [`VReg`]; a pass may keep it up to date itself.
#[derive(Clone, Debug)]
pub struct UseCounts(Vec<u32>);

impl UseCounts {
    /// Counts the uses in all blocks of the layout. Replacements must have been resolved.
    pub fn compute(func: &Function) -> Self {
        let mut counts = vec![0; func.vreg_count()];
        for &block in &func.layout {
            for &inst in &func[block].insts {
                func.inputs(inst).for_each(|value| counts[value.index()] += 1);
            }
            for edge in &func[block].edges {
                func[edge.args].iter().for_each(|arg| counts[arg.reg().index()] += 1);
            }
        }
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
