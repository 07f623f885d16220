//! Puts constants in registers.
//!
//! A constant stays one `COPY` until after allocation, so that the allocator can repeat it anywhere.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tilec_emit::{Reach, reach};
use tilec_mir::{
    Access, AccessFlags, Bank, Builder, Constant, Context, Data, DataId, DataPiece, Function, MemoryBase,
    Opcode, Operand, PhysReg, Relocation, Type, VReg, fits_signed,
};

use crate::TARGET;
use crate::opcodes::*;
use crate::registers::{T6 as SCRATCH, ZERO};

/// A number that takes more instructions than this is loaded, which takes two.
const MOST_STEPS: usize = 3;

/// Instructions, of which each but the first works on the result of the one before.
type Steps = SmallVec<[(Opcode, i32); 4]>;

/// The signed low 12 bits of `number`, and what `lui` must supply.
pub(crate) fn split(number: i32) -> (i32, i32) {
    (number << 20 >> 20, (number.wrapping_add(0x800) as u32 >> 12) as i32)
}

fn short_steps(number: i32) -> Steps {
    match split(number) {
        (low, 0) => smallvec![(LI, low)],
        (0, high) => smallvec![(LUI, high)],
        (low, high) => smallvec![(LUI, high), (ADDIW, low)],
    }
}

/// The shortest way to `number`, if a shift and an addition to a 32-bit one will do.
fn steps(number: i64) -> Option<Steps> {
    if let Ok(short) = i32::try_from(number) {
        return Some(short_steps(short));
    }
    let then = |start: i64, rest: &[(Opcode, i32)]| {
        let mut steps = short_steps(start.try_into().ok()?);
        steps.extend(rest.iter().copied().filter(|&(_, amount)| amount != 0));
        Some(steps).filter(|steps| steps.len() <= MOST_STEPS)
    };
    let low = number << 52 >> 52;
    let shifted_left = [0, low].into_iter().flat_map(|added| {
        let rest = number.wrapping_sub(added);
        // Leaving twelve zeros lets `lui` make the start alone.
        [0, 12].map(|kept| {
            let shift = rest.trailing_zeros().saturating_sub(kept);
            then(rest >> shift, &[(SLLI, shift as i32), (ADDI, added as i32)])
        })
    });
    let zeros = number.leading_zeros();
    let shifted_right =
        [!(-1i64 << zeros), 0].map(|fill| then(number << zeros | fill, &[(SRLI, zeros as i32)]));
    shifted_left.chain(shifted_right).flatten().min_by_key(SmallVec::len)
}

fn take(b: &mut Builder<'_>, to: PhysReg, steps: &[(Opcode, i32)]) {
    b.inst(steps[0].0, &[to.into()], &[Operand::Imm(steps[0].1)]);
    for &(opcode, amount) in &steps[1..] {
        b.inst(opcode, &[to.into()], &[to.into(), Operand::Imm(amount)]);
    }
}

/// Sets `to` to `from + amount` in one write. A large amount takes the scratch register.
pub(crate) fn add(b: &mut Builder<'_>, to: PhysReg, from: PhysReg, amount: i32) {
    if TARGET.costs.fits_add(amount.into()) {
        if amount != 0 || to != from {
            b.inst(ADDI, &[to.into()], &[from.into(), Operand::Imm(amount)]);
        }
    } else if from == SCRATCH {
        // Only the bits of an address that is far into a variable, read as a float, get here.
        let step = if amount < 0 { -2048 } else { 2047 };
        (0..amount / step).for_each(|_| add(b, SCRATCH, SCRATCH, step));
        add(b, to, SCRATCH, amount % step);
    } else {
        take(b, SCRATCH, &short_steps(amount));
        b.inst(ADD, &[to.into()], &[from.into(), SCRATCH.into()]);
    }
}

/// The operand that names the address `value`.
pub(crate) fn named(func: &mut Function, value: Constant) -> Operand {
    Operand::Relocation(func.relocations.push(Relocation { modifier: 0, value, base: None }))
}

/// The numbers of one function that are kept in memory.
#[derive(Default)]
pub(crate) struct Pool(FxHashMap<(Type, i64), DataId>);

impl Pool {
    /// Appends the instructions that put the constant `value` in `to`.
    pub fn materialize(&mut self, b: &mut Builder<'_>, cx: &Context<'_>, to: PhysReg, value: VReg) {
        let (ty, constant) =
            (b.ty(value), b.constant(value).expect("only constants are left in virtual registers"));
        if TARGET.bank_of(to) != Bank::DEFAULT {
            return self.materialize_float(b, cx, to, value);
        }
        match constant {
            Constant::Undef => {}
            Constant::Int(number) => match steps(number) {
                Some(steps) => take(b, to, &steps),
                None => self.load(b, LD_AT, &[to.into()], ty, number),
            },
            Constant::Symbol(symbol, offset) if reach(cx, &cx.module.symbols[symbol]) == Reach::Table => {
                let symbol = named(b, Constant::Symbol(symbol, 0));
                b.inst(LA, &[to.into()], &[symbol]);
                add(b, to, to, offset);
            }
            address => {
                let address = named(b, address);
                b.inst(LLA, &[to.into()], &[address]);
            }
        }
    }

    fn materialize_float(&mut self, b: &mut Builder<'_>, cx: &Context<'_>, to: PhysReg, value: VReg) {
        let ty = b.ty(value);
        let (load, transfer) = if ty == Type::S32 { (FLW_AT, FMV_W_X) } else { (FLD_AT, FMV_D_X) };
        let bits = match b.constant(value) {
            Some(Constant::Undef) => return,
            Some(Constant::Int(0)) => ZERO,
            Some(Constant::Int(number))
                if !(fits_signed(number, 32) && short_steps(number as i32).len() == 1) =>
            {
                return self.load(b, load, &[to.into(), SCRATCH.into()], ty, number);
            }
            _ => {
                self.materialize(b, cx, SCRATCH, value);
                SCRATCH
            }
        };
        b.inst(transfer, &[to.into()], &[bits.into()]);
    }

    fn load(&mut self, b: &mut Builder<'_>, opcode: Opcode, defs: &[Operand], ty: Type, number: i64) {
        let size = ty.bytes();
        let data = *self.0.entry((ty, number)).or_insert_with(|| {
            b.data.push(Data {
                align: size,
                pieces: vec![DataPiece::Bytes(number.to_le_bytes()[..size as usize].to_vec())],
            })
        });
        let (address, flags) = (named(b, Constant::Data(data, 0)), AccessFlags::INVARIANT);
        b.memory(
            opcode,
            defs,
            &[address],
            Access { base: MemoryBase::Data(data), flags, ..Access::new(size, size) },
        );
    }
}
