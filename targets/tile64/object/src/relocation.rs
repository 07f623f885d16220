//! The ELF relocations of this machine, each as a place, a formula and a part of its value.

use std::sync::LazyLock;

use tile64_isa::{BUNDLE_BYTES, Field, Opcode, OperandKind, Slot};

/// The bits that receive a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// So many bytes of data.
    Data(u8),
    /// An operand in a bundle.
    Operand(Slot, Field, OperandKind),
}

/// What is computed from a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    Address,
    /// The distance from the place to the symbol.
    Relative,
    /// The same, to a stub if the symbol may be in another shared object.
    Plt,
    /// The offset of a word in the global offset table that holds the address.
    Got,
    /// The steps of the general-dynamic sequence for a thread-local address.
    TlsGd,
    TlsGdCall,
    TlsGdAdd,
    /// The steps of the initial-exec sequence.
    TlsIe,
    TlsIeLoad,
    /// The offset from the thread pointer.
    TlsLe,
}

/// Which bits of the result are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Whole,
    Low,
    High,
    /// The high half, plus one if the low half will be taken as negative.
    HighAdjusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RelocationKind {
    pub place: Place,
    pub formula: Formula,
    pub part: Part,
}

// Defines `Row`, `RELOCATIONS` and `row_numbered`, from `Tile64Relocations.td`.
include!(concat!(env!("OUT_DIR"), "/relocations.rs"));

impl RelocationKind {
    pub fn from_number(number: u32) -> Option<Self> {
        row_numbered(number).map(|row| (row.kind)())
    }

    /// Its number in ELF, if there is such a relocation.
    pub fn number(self) -> Option<u32> {
        self.row().map(|row| row.number)
    }

    pub fn name(self) -> &'static str {
        self.row().map_or("R_TILEPRO_?", |row| row.name)
    }

    fn row(self) -> Option<&'static Row> {
        /// The places that have a relocation, for each formula and part.
        type Places =
            [[Vec<(Place, &'static Row)>; Part::HighAdjusted as usize + 1]; Formula::TlsLe as usize + 1];
        static PLACES: LazyLock<Places> = LazyLock::new(|| {
            let mut places = Places::default();
            for row in RELOCATIONS.iter() {
                let RelocationKind { place, formula, part } = (row.kind)();
                places[formula as usize][part as usize].push((place, row));
            }
            places
        });
        let places = &PLACES[self.formula as usize][self.part as usize];
        places.iter().find(|(place, _)| *place == self.place).map(|&(_, row)| row)
    }

    /// Adds `value` to the bits of its place, which starts `bytes`.
    pub fn apply(self, bytes: &mut [u8], value: i64) -> Result<(), String> {
        let value = self.part.of(value);
        let out_of_range =
            |value, low: i64, high: i64| Err(format!("{value} is out of range ({low} to {high})"));
        match self.place {
            Place::Data(size) => {
                let bits = 8 * u32::from(size);
                if size < 8 && !(-1 << (bits - 1)..1 << bits).contains(&value) {
                    return out_of_range(value, -1 << (bits - 1), (1 << bits) - 1);
                }
                bytes[..size.into()].copy_from_slice(&value.to_le_bytes()[..size.into()]);
            }
            Place::Operand(_, field, kind) => {
                let operand = operand_value(kind, value)?;
                let word = bytes.first_chunk_mut().expect("a relocation lies inside its section");
                *word = (u64::from_le_bytes(*word) & !field.insert(u32::MAX) | field.insert(operand as u32))
                    .to_le_bytes();
            }
        }
        Ok(())
    }
}

/// Checks that `value` fits an operand, and turns a distance in bytes into bundles.
pub(crate) fn operand_value(kind: OperandKind, value: i64) -> Result<i32, String> {
    // The machine has 32 bits, so 0xffffffff is a way to write -1.
    let value = u32::try_from(value).map_or(value, |word| i64::from(word as i32));
    let (low, high) = kind.range().into_inner();
    let OperandKind::Relative(_) = kind else {
        let fits = kind.range().contains(&value);
        return if fits {
            Ok(value as i32)
        } else {
            Err(format!("{value} is out of range ({low} to {high})"))
        };
    };
    let bundles = value / i64::from(BUNDLE_BYTES);
    if value % i64::from(BUNDLE_BYTES) != 0 {
        Err("the target is not the start of a bundle".to_owned())
    } else if !kind.range().contains(&bundles) {
        Err(format!("the target is {bundles} bundles away, out of range ({low} to {high})"))
    } else {
        Ok(bundles as i32)
    }
}

impl Part {
    pub fn of(self, value: i64) -> i64 {
        match self {
            Self::Whole => value,
            Self::Low => (value as i16).into(),
            Self::High => ((value >> 16) as i16).into(),
            Self::HighAdjusted => ((value.wrapping_add(0x8000) >> 16) as i16).into(),
        }
    }
}

impl Formula {
    pub fn is_thread_local(self) -> bool {
        !matches!(self, Self::Address | Self::Relative | Self::Plt | Self::Got)
    }
}

impl Place {
    /// The operand at `index` of `opcode`, in a slot that can hold it.
    pub fn operand(opcode: Opcode, slot: Slot, index: usize) -> Self {
        let encoding = opcode.encoding(slot).expect("the opcode can go in the slot");
        Self::Operand(slot, encoding.fields[index], opcode.info().operands[index])
    }

    /// The bytes that it covers.
    pub fn size(self) -> u32 {
        match self {
            Self::Data(size) => size.into(),
            Self::Operand(..) => BUNDLE_BYTES,
        }
    }
}
