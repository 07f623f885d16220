//! Statements on memory.
//!
//! Arrays are plain bytes that any whole-byte type may read, through pointers and indices whose
//! ranges are known. Variables have a type, so they can hold odd widths and padding.

use super::Generator;
use super::types::{BOOL, Ty, WORD};

/// The bytes in each array: room for any 8-bit index of words, and a little more.
pub const ARRAY_BYTES: i64 = 1088;

/// The number of the array that a function may have on its stack.
pub const LOCAL_ARRAY: usize = usize::MAX;
/// The number of every array that lives for one scope.
pub const SCOPED_ARRAY: usize = LOCAL_ARRAY - 1;

/// A pointer into an array, with the bytes that are sure to lie before and after it.
#[derive(Clone, Debug)]
pub struct Place {
    pub name: String,
    pub before: i64,
    pub after: i64,
    pub align: i64,
    /// The array, which is also the number of its alias tag, unless it is on the stack.
    pub array: usize,
}

impl Place {
    /// The place at `name`, which is from `low` to `high` bytes further on, in multiples of `step`.
    pub fn moved(&self, name: String, low: i64, high: i64, step: i64) -> Self {
        Self {
            name,
            before: self.before + low,
            after: self.after - high,
            align: 1 << (self.align | step).trailing_zeros(),
            ..*self
        }
    }
}

/// An integer whose value, read as signed, is from `low` to `high`.
#[derive(Clone, Debug)]
pub struct Index {
    pub name: String,
    pub ty: Ty,
    pub low: i64,
    pub high: i64,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub ty: Ty,
}

impl Generator {
    /// A place with at least `size` bytes, which must be no more than 64.
    pub(super) fn place(&mut self, size: i64, step: i64) -> Place {
        let recent = self.places.len().saturating_sub(if self.chance(50) { 2 } else { usize::MAX });
        let fitting: Vec<Place> = self.places[recent..]
            .iter()
            .filter(|place| place.before + place.after >= size + 8)
            .cloned()
            .collect();
        let base = if fitting.is_empty() { self.places[0].clone() } else { self.pick(&fitting) };
        let indexed = self.indexed(&base, size, step).unwrap_or(base);
        let (low, high) = (-indexed.before, indexed.after - size);
        let offset = (self.pick(&[0, 0, 0, 1, 1, 2, 3, -1, 5, 40]) * step
            + self.pick(&[0, 0, 0, 0, 0, 0, 0, 1]))
        .clamp(low, high);
        if offset == 0 {
            return indexed;
        }
        let opcode = self.flagged("getelementptr");
        let name = match indexed.name.starts_with('@') {
            true => format!("getelementptr (i8, ptr {}, i32 {offset})", indexed.name),
            false => self.emit(format!("{opcode} i8, ptr {}, i32 {offset}", indexed.name)),
        };
        indexed.moved(name, offset, offset, offset)
    }

    /// `base` moved by some multiple of `step` that is not constant.
    fn indexed(&mut self, base: &Place, size: i64, step: i64) -> Option<Place> {
        let room = base.before + base.after - size;
        let fits = |index: &&Index| (index.high - index.low) * step <= room;
        let fitting: Vec<Index> = self.indices.iter().rev().filter(fits).take(3).cloned().collect();
        let index = if !fitting.is_empty() && self.chance(80) {
            self.pick(&fitting)
        } else if self.chance(25) && 7 * step <= room {
            let any = self.value(&WORD);
            Index { name: self.binary("and", &WORD, &any, "7"), ty: WORD, low: 0, high: 7 }
        } else {
            return None;
        };
        let opcode = self.flagged("getelementptr");
        let name =
            self.emit(format!("{opcode} [{step} x i8], ptr {}, {} {}", base.name, index.ty, index.name));
        Some(base.moved(name, index.low * step, index.high * step, step))
    }

    /// The alignment and the alias tag of an access.
    pub(super) fn access_details(&mut self, place: &Place, size: i64) -> String {
        let align = if self.chance(90) {
            place.align.min(1 << size.trailing_zeros())
        } else {
            self.pick(&[1, place.align])
        };
        if place.array < SCOPED_ARRAY && self.chance(50) {
            format!("align {align}, !tbaa !{}", 2 * place.array + 3)
        } else {
            format!("align {align}")
        }
    }

    pub(super) fn array_access(&mut self) {
        let ty = self
            .type_where(|ty| ty.width() > 0 && ty.width().is_multiple_of(8) && ty.bits() <= 256)
            .unwrap_or(WORD);
        let size = i64::from(ty.bits() / 8);
        let (place, volatile) = (self.place(size, size), if self.chance(4) { " volatile" } else { "" });
        let details = self.access_details(&place, size);
        if self.chance(55) {
            self.define(&ty, format!("load{volatile} {ty}, ptr {}, {details}", place.name));
        } else {
            let value = if self.chance(15) { self.constant(&ty) } else { self.value(&ty) };
            let value = self.without_nan_bits(&value, &ty);
            self.line(format!("store{volatile} {ty} {value}, ptr {}, {details}", place.name));
        }
        if self.chance(15) {
            self.places.push(place);
        }
    }

    pub(super) fn variable_access(&mut self) {
        let Some(Variable { mut name, mut ty }) = self.random.choice(&self.variables).cloned() else {
            return;
        };
        if let Some(other) = self.variables.iter().find(|other| other.ty == ty && other.name != name).cloned()
            && self.chance(25)
        {
            let test = self.value(&BOOL);
            name = self.emit(format!("select i1 {test}, ptr {name}, ptr {}", other.name));
        }
        let mut align = "";
        if ty.members().is_some() && self.chance(50) {
            let (path, member) = self.path_into(&ty, "i32 ");
            (name, ty, align) =
                (self.emit(format!("getelementptr {ty}, ptr {name}, i32 0{path}")), member, ", align 1");
        }
        if self.chance(50) {
            self.define(&ty, format!("load {ty}, ptr {name}{align}"));
        } else {
            let value = self.value(&ty);
            self.line(format!("store {ty} {value}, ptr {name}{align}"));
        }
    }

    fn copy_bytes(&mut self, to: &str, from: &str, size: i64) {
        self.declarations.insert("declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)".into());
        self.line(format!(
            "call void @llvm.memcpy.p0.p0.i32(ptr align 8 {to}, ptr align 8 {from}, i32 {size}, i1 false)"
        ));
    }

    /// An array on the stack: small enough for registers, or far up a large frame.
    pub(super) fn new_local_array(&mut self) {
        let (size, slack) =
            (self.pick(&[16, 16, 24, 32, 96, ARRAY_BYTES]), self.pick(&[0, 0, 0, 0, 0, 40_000]));
        let name = self.fresh("%s");
        self.objects.push(format!("{name} = alloca [{} x i8], align 8", size + slack));
        self.copy_bytes(&name, "@array0", size);
        self.places.push(Place { name, before: 0, after: size, align: 8, array: LOCAL_ARRAY });
    }

    pub(super) fn local_array(&self) -> Option<Place> {
        self.places.iter().find(|place| place.array == LOCAL_ARRAY).cloned()
    }

    pub(super) fn observe_local_array(&mut self) {
        match self.local_array() {
            Some(place) if place.after <= 32 && self.chance(70) => {
                for word in 0..place.after / 4 {
                    let pointer = self.emit(format!("getelementptr i32, ptr {}, i32 {word}", place.name));
                    self.define(&WORD, format!("load i32, ptr {pointer}"));
                }
            }
            Some(place) => self.copy_bytes("@array0", &place.name, place.after),
            None => {}
        }
    }

    pub(super) fn block_transfer(&mut self) {
        let (mut most, step) = (self.random.i64(0..=64), self.pick(&[1, 2, 4, 4, 8]));
        let mut size = most.to_string();
        if self.chance(25) {
            let any = self.value(&WORD);
            (most, size) = (31, self.binary("and", &WORD, &any, "31"));
        }
        let (to, from) = (self.place(most, step), self.place(most, step));
        let (name, second, source) = if self.chance(35) {
            ("memset.p0.i32", "i8", self.value_or_constant(&Ty::Int(8)))
        } else {
            let name = if to.array == from.array || self.chance(20) {
                "memmove.p0.p0.i32"
            } else {
                "memcpy.p0.p0.i32"
            };
            (name, "ptr", format!("align {} {}", from.align, from.name))
        };
        self.declarations.insert(format!("declare void @llvm.{name}(ptr, {second}, i32, i1)"));
        self.line(format!(
            "call void @llvm.{name}(ptr align {} {}, {second} {source}, i32 {size}, i1 false)",
            to.align, to.name
        ));
    }

    pub(super) fn atomic(&mut self) {
        let size = self.pick(&[1, 2, 4, 4, 8]);
        let (ty, place) = (Ty::Int(8 * size as u32), self.place(size, size));
        let (value, address) = (self.value_or_constant(&ty), &place.name);
        if place.align < size {
            return;
        }
        if self.chance(25) {
            let current = self.emit(format!("load atomic {ty}, ptr {address} acquire, align {size}"));
            let expected = self.pick(&[&current, &value]);
            let pair = Ty::Struct { fields: [ty.clone(), BOOL].into(), packed: false };
            return self.define(
                &pair,
                format!("cmpxchg ptr {address}, {ty} {expected}, {ty} {value} seq_cst seq_cst"),
            );
        }
        let update = self.pick(&[
            "xchg",
            "add",
            "sub",
            "and",
            "nand",
            "or",
            "xor",
            "max",
            "umin",
            "uinc_wrap",
            "udec_wrap",
        ]);
        self.define(&ty, format!("atomicrmw {update} ptr {address}, {ty} {value} monotonic"));
    }
}
