//! The comments of verbose assembly: each bundle's slots, and the cycles that it waits.

use smallvec::SmallVec;
use tilec_emit::{Text, put};
use tilec_mir::{Function, Inst, Traits};

const COMMENT_COLUMN: usize = 68;

/// Follows the timing model down the page, as if no branch were taken.
pub(super) struct Notes {
    cycle: u32,
    ready: [u32; 64],
}

impl Default for Notes {
    fn default() -> Self {
        Self { cycle: 0, ready: [0; 64] }
    }
}

impl Notes {
    /// Adds a comment to the line that starts at `line_start` and holds `bundle`.
    pub fn annotate(&mut self, func: &Function, bundle: &[Inst], line_start: usize, out: &mut Vec<u8>) {
        out.resize((line_start + COMMENT_COLUMN).max(out.len() + 1), b' ');
        out.push(b'#');
        let opcodes =
            bundle.iter().filter_map(|&inst| tile64_isa::Opcode::from_mnemonic(func.desc(inst).mnemonic));
        let opcodes: SmallVec<[_; 3]> = opcodes.collect();
        for slot in tile64_isa::assign_slots(&opcodes).unwrap_or_default().iter().take(bundle.len()) {
            put!(out, format!(" {slot:?}"));
        }
        let stall = self.issue(func, bundle);
        if stall > 0 {
            put!(out, ", stalls ", stall);
        }
    }

    fn issue(&mut self, func: &Function, bundle: &[Inst]) -> u32 {
        let reads = bundle.iter().flat_map(|&inst| func.uses(inst).iter().take(func.desc(inst).uses.len()));
        let start = reads
            .filter_map(|operand| operand.phys())
            .map(|read| self.ready[read.index()])
            .fold(self.cycle, u32::max);
        let stall = start - self.cycle;
        self.cycle = start + 1;
        for &inst in bundle {
            let desc = func.desc(inst);
            for (index, written) in func.defs(inst).iter().filter_map(|operand| operand.phys()).enumerate() {
                self.ready[written.index()] = start + if index == 0 { desc.latency.into() } else { 1 };
            }
            self.ready[func.target.convention.zero.index()] = 0;
            if desc.traits.intersects(Traits::CALL | Traits::TERMINATOR) && desc.branch.is_none() {
                self.ready.fill(0);
            }
        }
        stall
    }
}
