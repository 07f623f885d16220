//! The `target datalayout` line: how each scalar and vector is aligned.

/// The alignment rules of a module. Only little-endian layouts with 32-bit or 64-bit pointers exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    text: String,
    integers: Alignments,
    floats: Alignments,
    vectors: Alignments,
    pointer_bits: u32,
    pointer: u32,
    aggregate: u32,
}

/// Pairs of a width in bits and an alignment in bytes, sorted by width.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Alignments(Vec<(u32, u32)>);

impl Alignments {
    fn set(&mut self, bits: u32, align: u32) {
        match self.0.binary_search_by_key(&bits, |entry| entry.0) {
            Ok(at) => self.0[at].1 = align,
            Err(at) => self.0.insert(at, (bits, align)),
        }
    }

    fn exact_or_natural(&self, bits: u32) -> u32 {
        let listed = self.0.iter().find(|entry| entry.0 == bits);
        listed.map_or(bits.div_ceil(8).next_power_of_two(), |entry| entry.1)
    }
}

impl Default for DataLayout {
    fn default() -> Self {
        Self::parse("e-m:e-p:32:32-i64:64-n32-S64").expect("the default layout is valid")
    }
}

impl DataLayout {
    /// What to do about a layout that cannot be used.
    pub const HELP: &str = "make the IR for a target that docs/input.md lists";

    /// Reads a layout string, or says why it cannot be used.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut layout = Self {
            text: text.to_owned(),
            integers: Alignments(vec![(1, 1), (8, 1), (16, 2), (32, 4), (64, 4)]),
            floats: Alignments(Vec::new()),
            vectors: Alignments(Vec::new()),
            pointer_bits: 64,
            pointer: 8,
            aggregate: 1,
        };
        for part in text.split('-') {
            let malformed = || format!("`{part}` is not a valid part of a data layout");
            let mut fields = part.get(1..).unwrap_or("").split(':');
            let first = fields.next().unwrap_or("");
            let mut number = || fields.next().and_then(|field| field.parse::<u16>().ok()).map(u32::from);
            let bytes = |bits: Option<u32>| {
                bits.filter(|bits| *bits >= 8 && bits.is_power_of_two())
                    .map(|bits| bits / 8)
                    .ok_or_else(malformed)
            };
            let width = || first.parse::<u16>().map(u32::from).map_err(|_| malformed());
            match part.bytes().next() {
                Some(b'E') => return Err("a big-endian data layout is not supported".into()),
                Some(b'p') if first.is_empty() || first == "0" => {
                    layout.pointer_bits = number().ok_or_else(malformed)?;
                    layout.pointer = bytes(number())?;
                    if number().and_then(|_| number()).is_some_and(|index| index != layout.pointer_bits) {
                        return Err("pointers with a narrower index are not supported".into());
                    }
                }
                Some(b'i') => layout.integers.set(width()?, bytes(number())?),
                Some(b'f') => layout.floats.set(width()?, bytes(number())?),
                Some(b'v') => layout.vectors.set(width()?, bytes(number())?),
                Some(b'a') => layout.aggregate = bytes(number().map(|bits| bits.max(8)))?,
                // The rest does not change where anything lies in memory.
                _ => {}
            }
        }
        match layout.pointer_bits {
            32 | 64 => Ok(layout),
            bits => Err(format!("a data layout with {bits}-bit pointers is not supported")),
        }
    }

    /// The string that this layout was read from.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The width of an address.
    #[inline]
    pub fn pointer_bits(&self) -> u32 {
        self.pointer_bits
    }

    /// An unlisted width is aligned like the next wider one, or else like the widest.
    pub(crate) fn integer(&self, bits: u32) -> u32 {
        let listed = &self.integers.0;
        listed.iter().find(|entry| entry.0 >= bits).or(listed.last()).map_or(1, |entry| entry.1)
    }

    pub(crate) fn float(&self, bits: u32) -> u32 {
        self.floats.exact_or_natural(bits)
    }

    pub(crate) fn vector(&self, bits: u32) -> u32 {
        self.vectors.exact_or_natural(bits)
    }

    pub(crate) fn pointer(&self) -> u32 {
        self.pointer
    }

    pub(crate) fn aggregate(&self) -> u32 {
        self.aggregate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unlisted_integers_take_a_neighbours_alignment() {
        let layout = DataLayout::default();
        assert_eq!([1, 17, 33, 72, 128].map(|bits| layout.integer(bits)), [1, 4, 8, 8, 8]);
        let layout = DataLayout::parse("e-p:32:32-i128:128").unwrap();
        assert_eq!([64, 72, 256].map(|bits| layout.integer(bits)), [4, 16, 16]);
    }

    #[test]
    fn refuses_what_it_cannot_lay_out() {
        for text in ["E-p:32:32", "e-p:16:16", "e-p:32:32-i64:0", "e-p:32:32:32:16"] {
            assert!(DataLayout::parse(text).is_err(), "{text}");
        }
    }
}
