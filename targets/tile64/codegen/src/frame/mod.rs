//! Lays out the frame, writes the prologues and epilogues, and turns every use of a slot into code.
//!
//! The frame exists only in the region of blocks that need it. Each address is computed in a
//! register that nothing nearby uses, so that the packetizer can mix this code with its neighbours.

mod code;
mod layout;
mod temporaries;

use tilec_diagnostics::Result;
use tilec_mir::{Block, Builder, Cfg, Context, Function, Inst, OptLevel, Traits};
use tilec_regalloc::FrameRegion;

use self::layout::Layout;
use self::temporaries::{LiveRegisters, Temporaries};

/// A block up to this long that only returns is copied to get an epilogue, which saves a jump.
const LONGEST_COPIED_RETURN: usize = 4;

/// Code at the start of a block.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Nothing,
    Prologue,
    Epilogue,
}

/// Runs the pass.
pub fn build_frame(func: &mut Function, cx: &Context<'_>) -> Result<()> {
    // Machine IR from a file may have been here before.
    if func.frame.size != 0 {
        return Ok(());
    }
    let layout = Layout::compute(func)?;
    func.frame.size = layout.size as u32;
    if layout.is_empty() && !layout.users.contains(&true) {
        return Ok(());
    }
    // For each block, how it opens and whether the frame exists after that.
    let mut plan = vec![(Opening::Nothing, true); func.block_count()];
    plan[func.entry().as_u32() as usize].0 = Opening::Prologue;
    let mut is_wrapped = false;
    if cx.level(func) > OptLevel::O0 && func.layout.len() > 1 && !layout.is_empty() {
        let cfg = Cfg::compute(func);
        if let Some(region) = FrameRegion::of_allocated(func, cx, &cfg) {
            plan = shrink_wrap(func, &cfg, &region);
            is_wrapped = true;
            cx.count("frame.shrink-wrapped", 1);
        }
    }
    let live = LiveRegisters::compute(func, is_wrapped);
    let (mut insts, mut temporaries) = (Vec::new(), Temporaries::default());
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let (opening, has_frame) = plan[block.as_u32() as usize];
        let closes = has_frame && is_return(func, func.terminator(block));
        let has_uses = layout.users.get(block.as_u32() as usize).is_none_or(|&has_uses| has_uses);
        if opening == Opening::Nothing && !closes && !has_uses {
            continue;
        }
        temporaries.survey(func, block, &live);
        func.take_insts(block, &mut insts);
        let b = &mut Builder::new(func, block);
        match opening {
            Opening::Nothing => {}
            Opening::Prologue => layout.prologue(b, &mut temporaries),
            Opening::Epilogue => layout.epilogue(b, &mut temporaries),
        }
        for (index, &inst) in insts.iter().enumerate() {
            temporaries.move_to(index);
            if closes && index + 1 == insts.len() {
                layout.epilogue(b, &mut temporaries);
            }
            if has_uses {
                layout.lower(b, inst, has_frame, &mut temporaries);
            } else {
                b.func.append(block, inst);
            }
        }
    }
    Ok(())
}

fn is_return(func: &Function, inst: Inst) -> bool {
    func.desc(inst).traits.has(Traits::RETURN)
}

/// Adds the blocks that the border of `region` needs, and plans every block.
fn shrink_wrap(func: &mut Function, cfg: &Cfg, region: &FrameRegion) -> Vec<(Opening, bool)> {
    let mut plan = vec![(Opening::Nothing, false); func.block_count()];
    for &block in cfg.order() {
        let is_inside = region.contains(block);
        let crossing =
            || cfg.incoming(block).iter().filter(|(source, _)| region.contains(*source) != is_inside);
        let opening = if is_inside { Opening::Prologue } else { Opening::Epilogue };
        plan[block.as_u32() as usize] = (Opening::Nothing, is_inside);
        match crossing().count() {
            0 => {}
            count if count == cfg.incoming(block).len() => plan[block.as_u32() as usize].0 = opening,
            _ => {
                let border = func.new_block();
                let is_copied = !is_inside && is_short_return(func, block);
                if is_copied {
                    for index in 0..func[block].insts.len() {
                        let copy = func.copy_inst(func[block].insts[index]);
                        func.append(border, copy);
                    }
                } else {
                    Builder::new(func, border).jump(block, &[]);
                }
                plan.push(if is_copied { (Opening::Nothing, true) } else { (opening, is_inside) });
                crossing().for_each(|&(source, index)| func[source].edges[index as usize].target = border);
            }
        }
    }
    plan
}

fn is_short_return(func: &Function, block: Block) -> bool {
    func[block].insts.len() <= LONGEST_COPIED_RETURN
        && is_return(func, func.terminator(block))
        && func.can_duplicate(block)
}
