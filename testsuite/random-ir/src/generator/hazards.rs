//! Shapes that tempt an optimizer: guards around what would trap, loops that end on data, bytes that
//! add up to words, and conditions that an earlier branch decides.

use super::Generator;
use super::types::{BOOL, Ty, WORD};

impl Generator {
    /// Computes a word with `guarded` only if `test` holds.
    pub(super) fn only_if(&mut self, test: &str, guarded: impl FnOnce(&mut Self) -> String) {
        let ([inside, join], otherwise) = ([(); 2].map(|()| self.fresh("%b")), self.constant(&WORD));
        self.branch_on(test, &inside, &join);
        let skipped = self.arrival(vec![otherwise]);
        self.start(&inside);
        let value = guarded(self);
        self.line(format!("br label {join}"));
        self.meet(&join, &[WORD], &[skipped, self.arrival(vec![value])]);
    }

    /// An operation that traps if it is moved above its guard.
    pub(super) fn guarded_operation(&mut self) {
        let (place, any) = (self.place(8, 4), self.value(&WORD));
        let align = place.align.min(4);
        match self.random.u32(..4) {
            0 => {
                let wish = self.condition(&BOOL);
                let pointer = self.emit(format!("select i1 {wish}, ptr {}, ptr null", place.name));
                let is_set = self.emit(format!("icmp ne ptr {pointer}, null"));
                self.only_if(&is_set, |this| this.emit(format!("load i32, ptr {pointer}, align {align}")));
            }
            1 => {
                let offset = self.binary("and", &WORD, &any, "3");
                let pointer = self.emit(format!("getelementptr i8, ptr {}, i32 {offset}", place.name));
                // That a byte can be read there does not show that a word can.
                self.emit(format!("load i8, ptr {pointer}, align 1"));
                let address = self.emit(format!("ptrtoint ptr {pointer} to i32"));
                let low_bits = self.binary("and", &WORD, &address, "3");
                let is_aligned = self.emit(format!("icmp eq i32 {low_bits}, 0"));
                self.only_if(&is_aligned, |this| this.emit(format!("load i32, ptr {pointer}, align 4")));
            }
            2 => {
                let index = self.binary("and", &WORD, &any, "268435457");
                let is_inside = self.emit(format!("icmp ult i32 {index}, 2"));
                self.only_if(&is_inside, |this| {
                    let pointer =
                        this.emit(format!("getelementptr inbounds i32, ptr {}, i32 {index}", place.name));
                    this.emit(format!("load i32, ptr {pointer}, align {align}"))
                });
            }
            _ => {
                let (divisor, dividend) = (self.binary("and", &WORD, &any, "5"), self.value(&WORD));
                let is_safe = self.emit(format!("icmp ne i32 {divisor}, 0"));
                self.only_if(&is_safe, |this| this.binary("udiv", &WORD, &dividend, &divisor));
            }
        }
    }

    /// A check that never fails, with a block that never returns.
    pub(super) fn assertion(&mut self) {
        let (any, [failed, passed]) = (self.value(&WORD), [(); 2].map(|()| self.fresh("%b")));
        let square = self.emit(format!("mul i32 {any}, {any}"));
        let second_bit = self.binary("and", &WORD, &square, "2");
        let fails = self.emit(format!("icmp ne i32 {second_bit}, 0"));
        self.branch_on(&fails, &failed, &passed);
        self.start(&failed);
        if self.chance(70) {
            self.declarations.insert("declare void @abort() noreturn".into());
            self.line("call void @abort()".into());
        }
        self.line("unreachable".into());
        self.start(&passed);
    }

    /// `a && b`, `a || b` and their kin, or a test that only depends on the way here.
    pub(super) fn compound_condition(&mut self) -> String {
        let first = self.condition(&BOOL);
        if self.chance(30) {
            let number = self.value_or_constant(&WORD);
            self.only_if(&first, |_| number);
            let (joined, constant, test) =
                (self.value(&WORD), self.constant(&WORD), self.pick(&["eq", "ne", "slt", "ugt"]));
            return self.emit(format!("icmp {test} i32 {joined}, {constant}"));
        }
        let second = if self.chance(25) { self.compound_condition() } else { self.condition(&BOOL) };
        match self.pick(&["and", "or", "xor", "both", "either"]) {
            "both" => self.emit(format!("select i1 {first}, i1 {second}, i1 false")),
            "either" => self.emit(format!("select i1 {first}, i1 true, i1 {second}")),
            opcode => self.binary(opcode, &BOOL, &first, &second),
        }
    }

    /// Reads a number from neighbouring bytes or halves, or writes it to them, in either order.
    pub(super) fn piecewise_access(&mut self) {
        let (size, count) = self.pick(&[(1, 2), (1, 3), (1, 4), (1, 4), (1, 4), (1, 8), (2, 2), (2, 4)]);
        let (piece, whole) = (Ty::Int(8 * size as u32), Ty::Int(if size * count > 4 { 64 } else { 32 }));
        let step = self.pick(&[size, 4]);
        let [place, other] = [(); 2].map(|()| self.place(size * count, step));
        let (is_reversed, kind) = (self.chance(35), self.random.u32(..4));
        let mut order: Vec<i64> = (0..count).collect();
        if self.chance(30) {
            self.random.shuffle(&mut order);
        }
        let mut number = if kind == 0 { self.value(&whole) } else { "0".into() };
        for index in order {
            let element = |this: &mut Self, name: &str, align: i64| {
                let pointer = this.emit(format!("getelementptr inbounds {piece}, ptr {name}, i32 {index}"));
                format!("ptr {pointer}, align {}", 1 << (align | (index * size)).trailing_zeros())
            };
            let read = |this: &mut Self, name: &str, align| {
                let (element, extend) =
                    (element(this, name, align), if this.chance(95) { "zext" } else { "sext" });
                let loaded = this.emit(format!("load {piece}, {element}"));
                this.cast(extend, &loaded, &piece, &whole)
            };
            let shift = (8 * size * if is_reversed { count - 1 - index } else { index }).to_string();
            if kind == 0 {
                let (shifted, element) =
                    (self.binary("lshr", &whole, &number, &shift), element(self, &place.name, place.align));
                let part = self.cast("trunc", &shifted, &whole, &piece);
                self.line(format!("store {piece} {part}, {element}"));
            } else if kind == 1 {
                let (a, b) = (read(self, &place.name, place.align), read(self, &other.name, other.align));
                let difference = self.binary("sub", &whole, &a, &b);
                let distance = self.intrinsic(
                    &format!("abs.{whole}"),
                    &whole,
                    &[(&whole, &difference), (&BOOL, "false")],
                );
                number = self.binary("add", &whole, &number, &distance);
            } else {
                let part = read(self, &place.name, place.align);
                let shifted = self.binary("shl", &whole, &part, &shift);
                number = self.binary("or", &whole, &shifted, &number);
            }
            if self.chance(4) {
                self.array_access();
            }
        }
        self.keep(number, &whole);
    }

    /// A pointer that walks until it meets a byte that passes a test, or another pointer.
    pub(super) fn search_loop(&mut self) {
        if self.repeats > 8 {
            return;
        }
        let (size, count) = (self.pick(&[1, 1, 2, 4]), self.random.i64(1..=15));
        let (ty, [from, to]) = (Ty::Int(8 * size as u32), [(); 2].map(|()| self.place(size * count, size)));
        let ([header, latch, exit], entry) = ([(); 3].map(|()| self.fresh("%b")), self.block.clone());
        let end = self.emit(format!("getelementptr {ty}, ptr {}, i32 {count}", from.name));
        self.line(format!("br label {header}"));
        self.start(&header);
        let steps = [(); 2].map(|()| self.fresh("%v"));
        let [source, target] = [(&from, &steps[0]), (&to, &steps[1])].map(|(place, next)| {
            self.emit(format!("phi ptr [ {}, {entry} ], [ {next}, {latch} ]", place.name))
        });
        let element = self.emit(format!("load {ty}, ptr {source}, align {}", from.align.min(size)));
        let bits = self.binary("and", &ty, &element, "7");
        let is_found = self.emit(format!("icmp eq {ty} {bits}, 0"));
        if self.chance(65) {
            self.branch_on(&is_found, &exit, &latch);
        } else {
            self.line(format!("br label {latch}"));
        }
        self.start(&latch);
        if self.chance(60) {
            self.line(format!("store {ty} {element}, ptr {target}, align {}", to.align.min(size)));
        }
        for (next, pointer) in steps.iter().zip([&source, &target]) {
            self.line(format!("{next} = getelementptr inbounds {ty}, ptr {pointer}, i32 1"));
        }
        let test = self.pick(&["ne", "ult"]);
        let has_more = self.emit(format!("icmp {test} ptr {}, {end}", steps[0]));
        self.branch_on(&has_more, &header, &exit);
        self.start(&exit);
        let [last, first] =
            [&source, &from.name].map(|pointer| self.emit(format!("ptrtoint ptr {pointer} to i32")));
        self.define(&WORD, format!("sub i32 {last}, {first}"));
        self.keep(element, &ty);
    }
}
