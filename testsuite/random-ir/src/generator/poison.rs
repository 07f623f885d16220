//! Poison that the program never looks at, beside defined values that it does.
//!
//! Each source of poison breaks a promise that lets the compiler skip an extension or a mask, so the
//! register holds bits where none are expected.

use super::Generator;
use super::types::{BOOL, Ty, WORD, joined, literal};

/// How the result of an instruction starts if its promise is false on purpose.
pub const POISON_PREFIX: &str = "%poison";

impl Generator {
    /// The same value, after a trip through a function.
    pub(super) fn through_call(&mut self, value: &str, ty: &Ty) -> String {
        let name = self.fresh("@same");
        let extension = if matches!(ty, Ty::Int(..32)) { self.pick(&["", " zeroext"]) } else { "" };
        self.module.push(format!("define{extension} {ty} {name}({ty}{extension} %x) {{\n  ret {ty} %x\n}}"));
        self.emit(format!("call{extension} {ty} {name}({ty}{extension} {value})"))
    }

    /// A load that gives `contents`, which the compiler cannot know.
    pub(super) fn hidden(&mut self, ty: &Ty, contents: impl std::fmt::Display) -> String {
        let global = self.fresh("@g");
        self.module.push(format!("{global} = global {ty} {contents}"));
        self.emit(format!("load {ty}, ptr {global}"))
    }

    fn broken_promise(&mut self, text: String) -> String {
        let name = self.fresh(POISON_PREFIX);
        self.line(format!("{name} = {text}"));
        name
    }

    /// A word that is said to be 0 or 1, and is not.
    fn word_out_of_range(&mut self) -> String {
        let (global, contents) = (self.fresh("@g"), self.pick(&[-2, -1, 0x1234_5678, 0x300]));
        self.module.push(format!("{global} = global i32 {contents}"));
        self.broken_promise(format!("load i32, ptr {global}, !range !102"))
    }

    /// Poison of an integer type that is narrower than a word.
    fn poison(&mut self, ty: &Ty) -> String {
        let bits = ty.width();
        match self.random.u32(..6) {
            0 | 1 => {
                let word = self.word_out_of_range();
                match bits {
                    1 => self.emit(format!("icmp ne i32 {word}, 0")),
                    _ => self.emit(format!("trunc i32 {word} to {ty}")),
                }
            }
            2 => {
                let (word, flag) = (self.hidden(&WORD, 0x5a5a_5a5b), self.pick(&["nuw", "nsw"]));
                self.broken_promise(format!("trunc {flag} i32 {word} to {ty}"))
            }
            3 => {
                let least = self.hidden(ty, literal(1 << (bits - 1), bits));
                self.broken_promise(format!("add nsw {ty} {least}, {least}"))
            }
            _ => {
                let [zero, ones] = [0, -1].map(|contents| self.hidden(ty, contents));
                let (opcode, first) = self.pick(&[("add", &ones), ("sub", &zero), ("shl", &ones)]);
                let second = if opcode == "shl" { "1" } else { &ones };
                self.broken_promise(format!("{opcode} nuw {ty} {first}, {second}"))
            }
        }
    }

    pub(super) fn unobserved_poison(&mut self) {
        match self.random.u32(..5) {
            0 | 1 => self.poison_in_whole(),
            2 => self.poison_in_memory(),
            3 => self.frozen_poison(),
            _ => {
                let ty = Ty::Int(self.pick(&[1, 8, 16]));
                let (bad, good, never) = (self.poison(&ty), self.value(&ty), self.hidden(&BOOL, false));
                self.define(&ty, format!("select i1 {never}, {ty} {bad}, {ty} {good}"));
            }
        }
    }

    /// One field or lane is poison, and the others travel with it.
    fn poison_in_whole(&mut self) {
        let (part, count) = (Ty::Int(self.pick(&[1, 4, 8, 8, 8, 16])), self.pick(&[2, 3, 4, 4, 8]));
        let is_vector = self.chance(45);
        let ty = match is_vector {
            true => Ty::Vector(count, part.clone().into()),
            false => {
                Ty::Struct { fields: vec![part.clone(); count as usize].into(), packed: self.chance(20) }
            }
        };
        let (kind, prefix) = if is_vector { ("element", "i32 ") } else { ("value", "") };
        let (bad, mut whole) = (self.random.u32(..count), "poison".to_owned());
        for index in 0..count {
            let value = if index == bad { self.poison(&part) } else { self.value_or_constant(&part) };
            whole = self.emit(format!("insert{kind} {ty} {whole}, {part} {value}, {prefix}{index}"));
        }
        if is_vector && self.chance(40) {
            let (opcode, other) = (self.pick(&["add", "sub", "xor", "mul"]), self.constant(&ty));
            whole = self.emit(format!("{opcode} {ty} {whole}, {other}"));
        }
        if self.chance(70) {
            whole = self.through_call(&whole, &ty);
        } else if part.width() >= 8 {
            let object = self.stack_object(&ty.to_string());
            self.line(format!("store {ty} {whole}, ptr {object}"));
            whole = self.emit(format!("load {ty}, ptr {object}"));
        }
        for index in (0..count).filter(|&index| index != bad) {
            self.define(&part, format!("extract{kind} {ty} {whole}, {prefix}{index}"));
        }
    }

    /// Part of a variable is overwritten with poison, and the rest is read.
    fn poison_in_memory(&mut self) {
        let (bits, lanes) = self.pick(&[(8, 4), (8, 4), (16, 2), (8, 8)]);
        let (part, whole) = (Ty::Int(bits), Ty::Int(bits * lanes));
        let (object, before, bad) = (self.stack_object("i64"), self.value(&whole), self.random.u32(..lanes));
        self.line(format!("store {whole} {before}, ptr {object}"));
        let value = self.poison(&part);
        let pointer = self.emit(format!("getelementptr {part}, ptr {object}, i32 {bad}"));
        self.line(format!("store {part} {value}, ptr {pointer}"));
        let vector = Ty::Vector(lanes, part.clone().into());
        let mut after = self.emit(format!("load {vector}, ptr {object}"));
        if self.chance(50) {
            after = self.through_call(&after, &vector);
        }
        let rest = Ty::Vector(lanes - 1, part.into());
        let mask = joined((0..lanes).filter(|&lane| lane != bad).map(|lane| format!("i32 {lane}")));
        self.define(
            &rest,
            format!("shufflevector {vector} {after}, {vector} poison, <{} x i32> <{mask}>", lanes - 1),
        );
    }

    /// Whatever `freeze` chooses is a value of its type, so the bits above that are known.
    fn frozen_poison(&mut self) {
        let ty = Ty::Int(self.pick(&[1, 1, 1, 7, 8, 16]));
        let value = self.poison(&ty);
        let frozen = self.emit(format!("freeze {ty} {value}"));
        let is_signed = self.chance(30);
        let word = self.emit(format!("{} {ty} {frozen} to i32", if is_signed { "sext" } else { "zext" }));
        let mut word = self.through_call(&word, &WORD);
        if is_signed {
            word = self.emit(format!("add i32 {word}, {}", 1 << (ty.width() - 1)));
        }
        self.define(&WORD, format!("lshr i32 {word}, {}", ty.width()));
    }
}
