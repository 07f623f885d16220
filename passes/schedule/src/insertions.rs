//! Chains the instructions that insert the same field into the same value.
//!
//! Each overwrites its tied input, so each would need a copy of that value. But the result of one differs from
//! it only in the field, and serves the next just as well once nothing else needs it.

use smallvec::SmallVec;
use tilec_mir::{Block, Function, Opcode, UseCounts, VReg};

/// The values that are followed at once.
const MOST_CHAINS: usize = 8;

struct Chain {
    original: VReg,
    latest: VReg,
    /// The reads of `latest` that are still to come.
    readers: u32,
}

/// Returns how many inputs of the `insertions` in `block` it has replaced.
pub(super) fn chain(
    func: &mut Function,
    block: Block,
    insertions: &[Opcode],
    uses: &mut Option<UseCounts>,
) -> usize {
    let (mut chains, mut replaced) = (SmallVec::<[Chain; MOST_CHAINS]>::new(), 0);
    for position in 0..func[block].insts.len() {
        let inst = func[block].insts[position];
        for chain in &mut chains {
            chain.readers -= func.inputs(inst).filter(|&input| input == chain.latest).count() as u32;
        }
        let tied = func
            .desc(inst)
            .tie
            .filter(|_| insertions.contains(&func[inst].opcode))
            .map(|tie| usize::from(tie.1));
        let Some((tied, original)) = tied.and_then(|tied| Some((tied, func.uses(inst)[tied].vreg()?))) else {
            continue;
        };
        if let Some(free) = chains.iter().position(|chain| chain.original == original && chain.readers == 0) {
            func.uses_mut(inst)[tied] = chains.remove(free).latest.into();
            replaced += 1;
        } else if chains.len() == MOST_CHAINS {
            chains.remove(0);
        }
        let latest = func.result(inst);
        chains.push(Chain {
            original,
            latest,
            readers: uses.get_or_insert_with(|| UseCounts::compute(func))[latest],
        });
    }
    replaced
}
