//! What a generic instruction is likely to cost once it is selected.

/// What the passes before selection know of a target's code. `Target.td` explains each field.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each field is documented on its TableGen class")]
pub struct CostModel {
    pub operations_per_cycle: u8,
    pub has_memory_slot: bool,
    pub load_latency: u32,
    pub multiplier_width: u32,
    pub multiply_latency: u32,
    pub has_multiply_add: bool,
    pub free_shift: u32,
    pub add_width: u32,
    pub offset_width: u32,
    pub branches_compare: bool,
    pub most_inline_stores: u32,
    pub longest_unrolled_loop: usize,
}

impl CostModel {
    /// Whether one addition can take `number` as an immediate.
    #[inline]
    pub fn fits_add(&self, number: i64) -> bool {
        fits_signed(number, self.add_width)
    }

    /// Whether a load or store can add `offset` to its register by itself.
    #[inline]
    pub fn fits_offset(&self, offset: i64) -> bool {
        fits_signed(offset, self.offset_width)
    }

    /// Whether an addition shifts one of its inputs left by `count` for free.
    #[inline]
    pub fn is_free_shift(&self, count: i64) -> bool {
        (1..=self.free_shift.into()).contains(&count)
    }
}

/// Whether `number` is a signed integer of `width` bits. Only 0 has none.
#[inline]
pub fn fits_signed(number: i64, width: u32) -> bool {
    number == 0 || width > 0 && matches!(number >> (width - 1), 0 | -1)
}
