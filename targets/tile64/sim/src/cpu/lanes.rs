//! The packed instructions, which treat a word as four bytes or two halves.

use std::array::from_fn;

use tile64_isa::Opcode::{self, *};

/// Copies the immediate of a packed instruction to every lane. Shifts keep their one count.
pub(crate) fn spread_immediate(opcode: Opcode, immediate: u32) -> u32 {
    match opcode {
        ADDIB | SEQIB | SLTIB | SLTIB_U | MINIB_U | MAXIB_U => (immediate & 0xff) * 0x0101_0101,
        ADDIH | SEQIH | SLTIH | SLTIH_U | MINIH | MAXIH => (immediate & 0xffff) * 0x0001_0001,
        _ => immediate,
    }
}

/// The result of a packed instruction, where `old` is what its destination held.
#[inline(never)]
pub(crate) fn evaluate(opcode: Opcode, old: u32, a: u32, b: u32) -> u32 {
    let (byte_count, half_count) = (b % 8, b % 16);
    let ([a0, a1, a2, a3], [b0, b1, b2, b3]) = (a.to_le_bytes(), b.to_le_bytes());
    match opcode {
        ADDB | ADDIB => bytes(a, b, u8::wrapping_add),
        ADDH | ADDIH => halves(a, b, i16::wrapping_add),
        SUBB => bytes(a, b, u8::wrapping_sub),
        SUBH => halves(a, b, i16::wrapping_sub),
        ADDBS_U => bytes(a, b, u8::saturating_add),
        ADDHS => halves(a, b, i16::saturating_add),
        SUBBS_U => bytes(a, b, u8::saturating_sub),
        SUBHS => halves(a, b, i16::saturating_sub),

        SEQB | SEQIB => bytes(a, b, |x, y| (x == y).into()),
        SEQH | SEQIH => halves(a, b, |x, y| (x == y).into()),
        SNEB => bytes(a, b, |x, y| (x != y).into()),
        SNEH => halves(a, b, |x, y| (x != y).into()),
        SLTB | SLTIB => bytes(a, b, |x, y| ((x as i8) < y as i8).into()),
        SLTH | SLTIH => halves(a, b, |x, y| (x < y).into()),
        SLTB_U | SLTIB_U => bytes(a, b, |x, y| (x < y).into()),
        SLTH_U | SLTIH_U => halves(a, b, |x, y| ((x as u16) < y as u16).into()),
        SLTEB => bytes(a, b, |x, y| (x as i8 <= y as i8).into()),
        SLTEH => halves(a, b, |x, y| (x <= y).into()),
        SLTEB_U => bytes(a, b, |x, y| (x <= y).into()),
        SLTEH_U => halves(a, b, |x, y| (x as u16 <= y as u16).into()),

        MINB_U | MINIB_U => bytes(a, b, u8::min),
        MINH | MINIH => halves(a, b, i16::min),
        MAXB_U | MAXIB_U => bytes(a, b, u8::max),
        MAXH | MAXIH => halves(a, b, i16::max),
        MZB => bytes(a, b, |x, y| if x == 0 { y } else { 0 }),
        MZH => halves(a, b, |x, y| if x == 0 { y } else { 0 }),
        MNZB => bytes(a, b, |x, y| if x != 0 { y } else { 0 }),
        MNZH => halves(a, b, |x, y| if x != 0 { y } else { 0 }),

        SHLB | SHLIB => bytes(a, b, |x, _| x << byte_count),
        SHLH | SHLIH => halves(a, b, |x, _| x << half_count),
        SHRB | SHRIB => bytes(a, b, |x, _| x >> byte_count),
        SHRH | SHRIH => halves(a, b, |x, _| (x as u16 >> half_count) as i16),
        SRAB | SRAIB => bytes(a, b, |x, _| (x as i8 >> byte_count) as u8),
        SRAH | SRAIH => halves(a, b, |x, _| x >> half_count),

        INTLB => u32::from_be_bytes([a1, b1, a0, b0]),
        INTHB => u32::from_be_bytes([a3, b3, a2, b2]),
        INTLH => u32::from_be_bytes([a1, a0, b1, b0]),
        INTHH => u32::from_be_bytes([a3, a2, b3, b2]),
        PACKLB => u32::from_be_bytes([a2, a0, b2, b0]),
        PACKHB => u32::from_be_bytes([a3, a1, b3, b1]),
        PACKBS_U => u32::from_be_bytes([a >> 16, a & 0xffff, b >> 16, b & 0xffff].map(|x| x.min(255) as u8)),
        PACKHS => join([b, a].map(|x| (x as i32).clamp(i16::MIN.into(), i16::MAX.into()) as i16)),

        AVGB_U => bytes(a, b, |x, y| (u16::from(x) + u16::from(y)).div_ceil(2) as u8),
        AVGH => halves(a, b, |x, y| ((i32::from(x) + i32::from(y) + 1) >> 1) as i16),
        ADIFFB_U => bytes(a, b, u8::abs_diff),
        ADIFFH => halves(a, b, |x, y| x.abs_diff(y) as i16),
        // `old` is zero for the forms that do not accumulate.
        SADB_U | SADAB_U => {
            bytes(a, b, u8::abs_diff).to_le_bytes().iter().fold(old, |sum, &x| sum.wrapping_add(x.into()))
        }
        SADH | SADAH => add_halves(old, halves(a, b, |x, y| x.abs_diff(y) as i16)),
        SADH_U | SADAH_U => add_halves(old, halves(a, b, |x, y| (x as u16).abs_diff(y as u16) as i16)),

        _ => unreachable!("the simulator has no meaning for {opcode:?}"),
    }
}

fn bytes(a: u32, b: u32, combine: impl Fn(u8, u8) -> u8) -> u32 {
    let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
    u32::from_le_bytes(from_fn(|lane| combine(a[lane], b[lane])))
}

fn halves(a: u32, b: u32, combine: impl Fn(i16, i16) -> i16) -> u32 {
    join([0, 16].map(|shift| combine((a >> shift) as i16, (b >> shift) as i16)))
}

fn join([low, high]: [i16; 2]) -> u32 {
    u32::from(low as u16) | u32::from(high as u16) << 16
}

fn add_halves(sum: u32, pair: u32) -> u32 {
    sum.wrapping_add((pair & 0xffff) + (pair >> 16))
}
