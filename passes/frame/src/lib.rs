//! Lays out the frame, writes the prologues and epilogues, and turns every use of a slot into code.
//!
//! The frame exists only in the region of blocks that need it. This crate decides what is where; the
//! target's [`FrameCode`] writes the instructions.

mod layout;

pub use layout::{Layout, slot_of};
use tilec_diagnostics::Result;
use tilec_mir::{
    Block, Builder, Cfg, Context, EntityRef, Function, Holder, Inst, OptLevel, PhysReg, Traits, op,
};
use tilec_regalloc::FrameRegion;

/// Writes the instructions that make one function's frame, take it down and reach into it.
pub trait FrameCode {
    /// Where the convention has `register` saved, counting from the incoming stack pointer, if it says.
    fn home(func: &Function, register: PhysReg) -> Option<i32>;

    /// Starts on `func`. It `is_wrapped` if only some of its blocks have the frame.
    fn new(func: &mut Function, layout: &Layout, is_wrapped: bool) -> Self;

    /// Says that what follows is for `block`, which has not changed yet.
    fn enter(&mut self, _func: &Function, _block: Block) {}

    /// Says that what follows goes before the instruction that was at `index` of that block.
    fn move_to(&mut self, _index: usize) {}

    /// Appends the code that makes the frame and saves the registers.
    fn prologue(&mut self, b: &mut Builder<'_>, layout: &Layout);

    /// Appends the code that undoes that.
    fn epilogue(&mut self, b: &mut Builder<'_>, layout: &Layout);

    /// Appends `inst`, or else the instructions that stand for it if it names a slot or moves the stack.
    fn lower(&mut self, b: &mut Builder<'_>, layout: &Layout, inst: Inst, has_frame: bool);
}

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
pub fn build_frame<C: FrameCode>(func: &mut Function, cx: &Context<'_>) -> Result<()> {
    // Machine IR from a file may have been here before.
    if func.frame.size != 0 {
        return Ok(());
    }
    let layout = Layout::compute(func, C::home)?;
    func.frame.size = layout.size as u32;
    if layout.is_empty() && !layout.users.contains(&true) {
        return Ok(());
    }
    // For each block, how it opens and whether the frame exists after that.
    let mut plan = vec![(Opening::Nothing, true); func.block_count()];
    plan[func.entry().index()].0 = Opening::Prologue;
    let mut is_wrapped = false;
    if cx.level(func) > OptLevel::O0 && func.layout.len() > 1 && !layout.is_empty() {
        let cfg = Cfg::compute(func);
        if let Some(region) = FrameRegion::of_allocated(func, cx, &cfg) {
            plan = shrink_wrap(func, &cfg, &region);
            is_wrapped = true;
            cx.count("frame.shrink-wrapped", 1);
        }
    }
    let (mut insts, mut code) = (Vec::new(), C::new(func, &layout, is_wrapped));
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let (opening, has_frame) = plan[block.index()];
        let closes = has_frame && is_return(func, func.terminator(block));
        let has_uses = layout.users.get(block.index()).is_none_or(|&has_uses| has_uses);
        if opening == Opening::Nothing && !closes && !has_uses {
            continue;
        }
        code.enter(func, block);
        func.end_origin();
        func.take_insts(block, &mut insts);
        let b = &mut Builder::new(func, block);
        match opening {
            Opening::Nothing => {}
            Opening::Prologue => code.prologue(b, &layout),
            Opening::Epilogue => code.epilogue(b, &layout),
        }
        for (index, &inst) in insts.iter().enumerate() {
            code.move_to(index);
            b.work_on(inst);
            if closes && index + 1 == insts.len() {
                code.epilogue(b, &layout);
            }
            if has_uses {
                code.lower(b, &layout, inst, has_frame);
                if b[inst].opcode == op::STACK_ALLOCATE {
                    pass_on_debug_values(b.func, block, inst);
                }
            } else {
                b.func.append(block, inst);
            }
        }
    }
    func.end_origin();
    Ok(())
}

/// Lets a debugger find the result of `inst` in the last instruction of `block` that writes its register.
fn pass_on_debug_values(func: &mut Function, block: Block, inst: Inst) {
    let heir =
        func[block].insts.iter().copied().rfind(|&other| func.defs(other).first() == func.defs(inst).first());
    let holders =
        func.debug.iter_mut().flat_map(|debug| &mut debug.values).flat_map(|value| &mut value.holders);
    for holder in holders.filter(|holder| **holder == Holder::Output(inst, 0)) {
        *holder = heir.map_or(Holder::Nothing, |heir| Holder::Output(heir, 0));
    }
}

fn is_return(func: &Function, inst: Inst) -> bool {
    func.desc(inst).traits.intersects(Traits::RETURN)
}

/// Adds the blocks that the border of `region` needs, and plans every block.
fn shrink_wrap(func: &mut Function, cfg: &Cfg, region: &FrameRegion) -> Vec<(Opening, bool)> {
    let mut plan = vec![(Opening::Nothing, false); func.block_count()];
    for &block in cfg.order() {
        let is_inside = region.contains(block);
        let crossing =
            || cfg.incoming(block).iter().filter(|(source, _)| region.contains(*source) != is_inside);
        let opening = if is_inside { Opening::Prologue } else { Opening::Epilogue };
        plan[block.index()] = (Opening::Nothing, is_inside);
        match crossing().count() {
            0 => {}
            count if count == cfg.incoming(block).len() => plan[block.index()].0 = opening,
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
