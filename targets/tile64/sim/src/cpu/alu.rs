//! What each operation computes.

use tile64_isa::Opcode::*;

use super::bus::{Bus, Miss};
use super::lanes;
use super::translate::Operation;

const CRC32_POLYNOMIAL: u32 = 0xedb8_8320;

/// Performs one operation and returns the value for its destination.
///
/// Register and immediate forms share an arm, since `b` is the sum of a register and an immediate of
/// which one is zero.
#[inline(always)]
pub(crate) fn execute(
    operation: &Operation,
    registers: &[u32; 256],
    memory: &mut impl Bus,
) -> Result<u32, Miss> {
    let read = |index: usize| registers[usize::from(operation.sources[index])];
    let (a, b) = (read(0), read(1).wrapping_add(operation.immediate));
    if operation.is_sum {
        return Ok(a.wrapping_add(b));
    }
    let old = || read(2);
    let accumulate = |x: u32, y: u32| old().wrapping_add(x.wrapping_mul(y));
    let table_index = |byte: u32| old() & !0x3fc | (a >> (8 * byte) & 0xff) << 2;
    Ok(match operation.opcode {
        SUB => a.wrapping_sub(b),
        ADDS => (a as i32).saturating_add(b as i32) as u32,
        SUBS => (a as i32).saturating_sub(b as i32) as u32,
        S1A => (a << 1).wrapping_add(b),
        S2A => (a << 2).wrapping_add(b),
        S3A => (a << 3).wrapping_add(b),
        AND | ANDI => a & b,
        OR | ORI => a | b,
        XOR | XORI => a ^ b,
        NOR => !(a | b),
        SHL | SHLI => a.wrapping_shl(b),
        SHR | SHRI => a.wrapping_shr(b),
        SRA | SRAI => (a as i32).wrapping_shr(b) as u32,
        RL | RLI => a.rotate_left(b),

        SEQ | SEQI => (a == b).into(),
        SNE => (a != b).into(),
        SLT | SLTI => ((a as i32) < b as i32).into(),
        SLT_U | SLTI_U => (a < b).into(),
        SLTE => (a as i32 <= b as i32).into(),
        SLTE_U => (a <= b).into(),
        // `old` is zero for the masking forms.
        MZ | MVZ => std::hint::select_unpredictable(a == 0, b, old()),
        MNZ | MVNZ => std::hint::select_unpredictable(a != 0, b, old()),

        MM => a & operation.immediate | read(1) & !operation.immediate,
        CLZ => a.leading_zeros(),
        CTZ => a.trailing_zeros(),
        PCNT => a.count_ones(),
        BITX => a.reverse_bits(),
        BYTEX => a.swap_bytes(),
        TBLIDXB0 => table_index(0),
        TBLIDXB1 => table_index(1),
        TBLIDXB2 => table_index(2),
        TBLIDXB3 => table_index(3),
        DWORD_ALIGN => ((u64::from(a) << 32 | u64::from(old())) >> (8 * (b & 3))) as u32,
        CRC32_8 => crc32(a ^ b & 0xff, 8),
        CRC32_32 => crc32(a ^ b, 32),

        MULLL_UU | MULLLA_UU => accumulate(low(a), low(b)),
        MULLL_SU | MULLLA_SU => accumulate(signed_low(a), low(b)),
        MULLL_SS | MULLLA_SS => accumulate(signed_low(a), signed_low(b)),
        MULHL_UU | MULHLA_UU => accumulate(high(a), low(b)),
        MULHL_US | MULHLA_US => accumulate(high(a), signed_low(b)),
        MULHL_SU | MULHLA_SU => accumulate(signed_high(a), low(b)),
        MULHL_SS | MULHLA_SS => accumulate(signed_high(a), signed_low(b)),
        MULHH_UU | MULHHA_UU => accumulate(high(a), high(b)),
        MULHH_SU | MULHHA_SU => accumulate(signed_high(a), high(b)),
        MULHH_SS | MULHHA_SS => accumulate(signed_high(a), signed_high(b)),
        MULLLSA_UU => accumulate(low(a) << 16, low(b)),
        MULHLSA_UU => accumulate(high(a) << 16, low(b)),
        MULHHSA_UU => accumulate(high(a) << 16, high(b)),

        LB => i8::from_le_bytes(memory.load(a)?) as u32,
        LB_U => u8::from_le_bytes(memory.load(a)?).into(),
        LH => i16::from_le_bytes(memory.load(a)?) as u32,
        LH_U => u16::from_le_bytes(memory.load(a)?).into(),
        LW => u32::from_le_bytes(memory.load(a)?),
        LW_NA => u32::from_le_bytes(memory.load(a & !3)?),
        SB => memory.store(a, [b as u8]).map(|()| 0)?,
        SH => memory.store(a, (b as u16).to_le_bytes()).map(|()| 0)?,
        SW => memory.store(a, b.to_le_bytes()).map(|()| 0)?,
        TNS => {
            let before = u32::from_le_bytes(memory.load(a)?);
            memory.store(a, 1u32.to_le_bytes())?;
            before
        }

        packed => lanes::evaluate(packed, old(), a, b),
    })
}

/// The bits that `mm` takes from its first source. The range wraps when `start` is above `end`.
pub(crate) fn merge_mask(start: u32, end: u32) -> u32 {
    let (from_start, up_to_end) = (u32::MAX << start, u32::MAX >> (31 - end));
    if start <= end { from_start & up_to_end } else { from_start | up_to_end }
}

fn crc32(state: u32, bits: u32) -> u32 {
    (0..bits).fold(state, |state, _| (state >> 1) ^ ((state & 1) * CRC32_POLYNOMIAL))
}

fn low(word: u32) -> u32 {
    word & 0xffff
}

fn high(word: u32) -> u32 {
    word >> 16
}

fn signed_low(word: u32) -> u32 {
    word as i16 as u32
}

fn signed_high(word: u32) -> u32 {
    (word as i32 >> 16) as u32
}
