//! The ELF relocations of this machine, each as a place, a formula and a part of its value.

use std::sync::LazyLock;

use tile64_isa::Slot::{X0, X1, Y0, Y1};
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

/// A relocation with its number and its name in ELF.
struct Row {
    number: u32,
    name: String,
    kind: RelocationKind,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(rows);

impl RelocationKind {
    pub fn from_number(number: u32) -> Option<Self> {
        ROWS.binary_search_by_key(&number, |row| row.number).ok().map(|index| ROWS[index].kind)
    }

    /// Its number in ELF, if there is such a relocation.
    pub fn number(self) -> Option<u32> {
        ROWS.iter().find(|row| row.kind == self).map(|row| row.number)
    }

    pub fn name(self) -> String {
        format!("R_TILEPRO_{}", ROWS.iter().find(|row| row.kind == self).map_or("?", |row| &row.name))
    }

    /// Adds `value` to the bits of its place, which starts `bytes`.
    pub fn apply(self, bytes: &mut [u8], value: i64) -> Result<(), String> {
        let value = self.part.of(value);
        let out_of_range = |value, low, high| Err(format!("{value} is out of range ({low} to {high})"));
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

/// The numbering of the processor supplement to ELF. A place is named by an instruction that has it.
fn rows() -> Vec<Row> {
    use Formula::*;
    let mut rows = Vec::new();
    let mut add = |number, name: &str, place, formula, part| {
        rows.push(Row { number, name: name.to_owned(), kind: RelocationKind { place, formula, part } });
    };
    for (index, size) in (0..).zip([4, 2, 1]) {
        add(1 + index, &format!("{}", 8 * size), Place::Data(size), Address, Part::Whole);
        add(4 + index, &format!("{}_PCREL", 8 * size), Place::Data(size), Relative, Part::Whole);
    }
    let parts = [("", Part::Whole), ("_LO", Part::Low), ("_HI", Part::High), ("_HA", Part::HighAdjusted)];
    for (number, (name, part)) in (7..).zip(&parts[1..]) {
        add(number, &format!("{}16", &name[1..]), Place::Data(2), Address, *part);
    }
    let mut whole = |number, name: &str, opcode, slot, operand, formula| {
        add(number, name, Place::operand(opcode, slot, operand), formula, Part::Whole);
    };
    whole(14, "BROFF_X1", Opcode::BZ, X1, 1, Relative);
    whole(15, "JOFFLONG_X1", Opcode::J, X1, 0, Relative);
    whole(16, "JOFFLONG_X1_PLT", Opcode::J, X1, 0, Plt);
    whole(21, "MT_IMM15_X1", Opcode::MTSPR, X1, 0, Address);
    whole(22, "MF_IMM15_X1", Opcode::MFSPR, X1, 1, Address);
    whole(55, "DEST_IMM8_X1", Opcode::SWADD, X1, 2, Address);
    whole(60, "TLS_GD_CALL", Opcode::JAL, X1, 0, TlsGdCall);
    whole(65, "TLS_IE_LOAD", Opcode::LW_TLS, X1, 2, TlsIeLoad);
    for (number, slot) in (17..).zip([X0, Y0, X1, Y1]) {
        whole(number, &format!("IMM8_{slot:?}"), Opcode::ADDI, slot, 2, Address);
    }
    for (index, slot) in (0..).zip([X0, X1, Y0, Y1]) {
        whole(51 + index, &format!("SHAMT_{slot:?}"), Opcode::SHLI, slot, 2, Address);
        whole(61 + index, &format!("IMM8_{slot:?}_TLS_GD_ADD"), Opcode::ADDI, slot, 2, TlsGdAdd);
    }
    for (number, slot) in [(47, X0), (49, X1)] {
        whole(number, &format!("MMSTART_{slot:?}"), Opcode::MM, slot, 3, Address);
        whole(number + 1, &format!("MMEND_{slot:?}"), Opcode::MM, slot, 4, Address);
    }
    let families = [
        (23, "", Address),
        (31, "", Relative),
        (39, "_GOT", Got),
        (66, "_TLS_GD", TlsGd),
        (74, "_TLS_IE", TlsIe),
        (85, "_TLS_LE", TlsLe),
    ];
    for (first, family, formula) in families {
        let suffix = if formula == Relative { "_PCREL" } else { "" };
        let members = parts.iter().flat_map(|part| [(part, X0), (part, X1)]);
        for (number, ((part_name, part), slot)) in (first..).zip(members) {
            let name = format!("IMM16_{slot:?}{family}{part_name}{suffix}");
            add(number, &name, Place::operand(Opcode::ADDLI, slot, 2), formula, *part);
        }
    }
    rows.sort_by_key(|row| row.number);
    rows
}
