//! Puts constants in registers.
//!
//! A constant stays one `COPY` until after allocation so that the allocator can repeat it anywhere.
//! For the same reason a position-independent address finds its own base with `lnk`, and needs no
//! register held through the function. What this loses is won back from registers that happen to
//! hold a constant nearby.

use tilec_emit::{Reach, reach};
use tilec_mir::{
    Access, AccessFlags, Builder, Constant, Context, Function, Inst, Operand, PhysReg, RegSet, Relocation,
    Traits,
};

use crate::modifier::{GOT_HA16, GOT_LO16, HA16, LO16};
use crate::opcodes::{ADDLI, AULI, LNK, MOVE, MOVELI};
use crate::registers::ZERO;
use crate::{TARGET, sequences};

const REMEMBERED: usize = 4;

/// The latest constants that took several instructions, and the registers that still hold them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Known {
    latest: [Option<(PhysReg, Constant)>; REMEMBERED],
    holders: RegSet,
}

impl Known {
    /// Forgets what `inst` overwrites.
    pub fn forget_outputs(&mut self, func: &Function, inst: Inst) {
        if self.holders.is_empty() {
            return;
        }
        if func.desc(inst).traits.intersects(Traits::CALL) {
            self.holders -= TARGET.convention.clobbered();
        }
        if func[inst].asm().is_some() || func.attributes.calls_returns_twice() {
            self.holders = RegSet::EMPTY;
        }
        func.defs(inst)
            .iter()
            .filter_map(|def| def.phys())
            .for_each(|register| self.holders.remove(register));
    }

    /// Appends what `copy`, a `COPY` of a constant, stands for.
    pub fn materialize(&mut self, b: &mut Builder<'_>, cx: &Context<'_>, copy: Inst) {
        let destination = b.defs(copy)[0].phys().expect("registers are allocated");
        // A port or a special register must get the whole value in one write.
        let convention = &TARGET.convention;
        let to = if convention.allocatable.contains(destination) { destination } else { convention.scratch };
        let value = b.constant(b.input(copy, 0)).expect("only constants are left in virtual registers");
        let is_short =
            matches!(value, Constant::Int(number) if i16::try_from(number).is_ok() || number as i16 == 0);
        match value {
            Constant::Undef => {}
            Constant::Int(number) if is_short => sequences::add(b, to, ZERO, number as i32),
            _ => self.compute(b, cx, to, value),
        }
        self.holders.remove(to);
        if !is_short && value != Constant::Undef {
            let is_stale = |entry: &Option<(PhysReg, Constant)>| {
                entry.is_none_or(|(register, _)| !self.holders.contains(register))
            };
            self.latest = self.latest.map(|entry| entry.filter(|_| !is_stale(&entry)));
            let replaced = self.latest.iter().position(Option::is_none).unwrap_or(REMEMBERED - 1);
            self.latest[..=replaced].rotate_right(1);
            self.latest[0] = Some((to, value));
            self.holders = self.latest.iter().flatten().map(|&(register, _)| register).collect();
        }
        if to != destination {
            let send = b.inst(MOVE, &[destination.into()], &[to.into()]);
            b[send].flags = b[copy].flags;
        }
    }

    fn compute(&self, b: &mut Builder<'_>, cx: &Context<'_>, to: PhysReg, value: Constant) {
        // The oldest one is the least likely to be waited for.
        let held =
            self.latest.iter().rev().flatten().filter(|(register, _)| self.holders.contains(*register));
        let near = held.filter_map(|&(register, known)| {
            Some((register, i16::try_from(distance(cx, known, value)?).ok()?))
        });
        if let Some((register, distance)) = near.min_by_key(|&(_, distance)| i8::try_from(distance).is_err())
        {
            return sequences::add(b, to, register, distance.into());
        }
        match value {
            Constant::Int(number) => sequences::add(b, to, ZERO, number as i32),
            Constant::Symbol(symbol, offset) if reach(cx, &cx.module.symbols[symbol]) == Reach::Table => {
                self.compute(b, cx, to, Constant::OffsetTable);
                add_halves(b, to, Constant::Symbol(symbol, 0), [GOT_LO16, GOT_HA16], None);
                let flags = AccessFlags::INVARIANT | AccessFlags::DEREFERENCEABLE;
                sequences::load(b, to, to, Access { flags, ..Access::new(4, 4) });
                sequences::add(b, to, to, offset);
            }
            other => address(b, cx, to, other),
        }
    }
}

/// What must be added to `from` to get `to`, if that is known before linking.
fn distance(cx: &Context<'_>, from: Constant, to: Constant) -> Option<i32> {
    match (from, to) {
        (Constant::Int(from), Constant::Int(to)) => Some((to as i32).wrapping_sub(from as i32)),
        (Constant::Symbol(first, from), Constant::Symbol(second, to)) if first == second => {
            Some(to.wrapping_sub(from))
        }
        (Constant::Symbol(first, from), Constant::Symbol(second, to)) => {
            let (first, second) = (cx.module.placements[first]?, cx.module.placements[second]?);
            let between = second.offset.wrapping_sub(first.offset);
            (first.group == second.group).then(|| to.wrapping_sub(from).wrapping_add_unsigned(between))
        }
        _ => (from == to).then_some(0),
    }
}

fn address(b: &mut Builder<'_>, cx: &Context<'_>, to: PhysReg, value: Constant) {
    if cx.options.pic {
        let label = b.relocations.len() as u32;
        b.inst(LNK, &[to.into()], &[Operand::Label(label)]);
        add_halves(b, to, value, [LO16, HA16], Some(label));
    } else {
        let [low, high] = halves(b, value, [LO16, HA16], None);
        b.inst(MOVELI, &[to.into()], &[low]);
        b.inst(AULI, &[to.into()], &[to.into(), high]);
    }
}

fn add_halves(b: &mut Builder<'_>, to: PhysReg, value: Constant, modifiers: [u8; 2], base: Option<u32>) {
    let [low, high] = halves(b, value, modifiers, base);
    b.inst(ADDLI, &[to.into()], &[to.into(), low]);
    b.inst(AULI, &[to.into()], &[to.into(), high]);
}

fn halves(func: &mut Function, value: Constant, modifiers: [u8; 2], base: Option<u32>) -> [Operand; 2] {
    modifiers.map(|modifier| Operand::Relocation(func.relocations.push(Relocation { modifier, value, base })))
}
