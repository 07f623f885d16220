//! Stack objects that are packed, that live for one scope, or that only dead code reads wrongly.

use super::Generator;
use super::memory::{Place, SCOPED_ARRAY};
use super::types::{Ty, WORD};

impl Generator {
    /// Lets a callee see `object`, and fill it with the start of a shared array.
    fn fill_by_call(&mut self, object: &str, size: i64) {
        self.declarations.insert("declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)".into());
        self.declarations.insert(
            "define void @fill(ptr %to, i32 %size) {\n  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr @array1, \
             i32 %size, i1 false)\n  ret void\n}"
                .into(),
        );
        self.line(format!("call void @fill(ptr {object}, i32 {size})"));
    }

    fn lifetime(&mut self, marker: &str, object: &str, size: i64) {
        self.declarations.insert(format!("declare void @llvm.lifetime.{marker}.p0(i64, ptr)"));
        self.line(format!("call void @llvm.lifetime.{marker}.p0(i64 {size}, ptr {object})"));
    }

    /// Statements with an array of their own, whose bytes another scope's may share.
    pub(super) fn scoped_array(&mut self) {
        if !self.may_nest() {
            return;
        }
        let (size, align) = (self.pick(&[16, 24, 72, 136, 200]), self.pick(&[4, 4, 8, 16]));
        let (name, mark) = (self.fresh("%s"), self.mark());
        self.objects.push(format!("{name} = alloca [{size} x i8], align {align}"));
        self.lifetime("start", &name, size);
        let word_at =
            |this: &mut Self, word: i64| this.emit(format!("getelementptr i32, ptr {name}, i32 {word}"));
        // An array that nothing else sees is described differently, so some use only a few words.
        let words = if self.chance(60) {
            self.fill_by_call(&name, size);
            size / 4
        } else {
            for word in 0..4 {
                let (value, pointer) = (self.value_or_constant(&WORD), word_at(self, word));
                self.line(format!("store i32 {value}, ptr {pointer}"));
            }
            4
        };
        self.places.push(Place {
            name: name.clone(),
            before: 0,
            after: 4 * words,
            align,
            array: SCOPED_ARRAY,
        });
        self.array_access();
        self.statements(4);
        for word in [0, self.random.i64(1..words), words - 1] {
            let pointer = word_at(self, word);
            self.define(&WORD, format!("load i32, ptr {pointer}"));
        }
        self.release(mark);
        self.lifetime("end", &name, size);
    }

    /// An array of packed records that no callee sees, written and read at indices that may be equal.
    pub(super) fn packed_records(&mut self) {
        let lead = (0..self.random.u32(1..4)).map(|_| Ty::Int(8)).collect::<Vec<_>>();
        let fields = (0..self.random.u32(2..5)).map(|_| Ty::Int(self.pick(&[32, 32, 32, 32, 16, 64])));
        let fields: Vec<Ty> = fields.collect();
        let record = Ty::Struct { fields: [&lead[..], &fields[..]].concat().into(), packed: true };
        let (name, align) = (self.fresh("%s"), self.pick(&[1, 1, 2, 4]));
        self.objects.push(format!("{name} = alloca [2 x {record}], align {align}"));
        let [read, written] = [(); 2].map(|()| {
            let (any, is_second) = (self.value(&WORD), self.chance(60));
            let index = if is_second { self.hidden(&WORD, 1) } else { self.binary("and", &WORD, &any, "1") };
            self.emit(format!("getelementptr {record}, ptr {name}, i32 {index}"))
        });
        let field = |this: &mut Self, start: &str, number: usize| {
            this.emit(format!("getelementptr {record}, ptr {start}, i32 0, i32 {}", lead.len() + number))
        };
        // Fields with different descriptions may still share a word.
        let is_typed = self.chance(70);
        let details = |number: usize| match is_typed {
            true => format!("align 1, !tbaa !{}", 3 + 2 * (number % 2)),
            false => "align 1".to_owned(),
        };
        let write = |this: &mut Self, start: &str, word: &str| {
            for (number, ty) in fields.iter().enumerate() {
                let (value, pointer) = (this.resize(word, &WORD, ty), field(this, start, number));
                this.line(format!("store {ty} {value}, ptr {pointer}, {}", details(number)));
            }
        };
        let (first, step) = (self.constant(&WORD), self.value(&WORD));
        write(self, &read, &first);
        let round = |this: &mut Self, mut sum: String| {
            let word = this.binary("add", &WORD, &sum, &step);
            write(this, &written, &word);
            for (number, ty) in fields.iter().enumerate() {
                let pointer = field(this, &read, number);
                let value = this.emit(format!("load {ty}, ptr {pointer}, {}", details(number)));
                let term = this.resize(&value, ty, &WORD);
                sum = this.binary("add", &WORD, &sum, &term);
            }
            sum
        };
        if self.repeats <= 8 && self.chance(60) {
            self.write_loop(4, true, vec![WORD], &mut |this, _, phis| vec![round(this, phis[1].clone())]);
        } else {
            let sum = round(self, first);
            self.keep(sum, &WORD);
        }
    }

    /// An access that would trap, at a constant distance from an object, behind a test that never holds.
    pub(super) fn dead_access(&mut self) {
        let (size, ty) = (self.pick(&[8, 12, 32]), Ty::Int(self.pick(&[16, 32, 32, 32, 64])));
        let object = if self.chance(75) {
            let (name, align) = (self.fresh("%s"), self.pick(&[1, 4, 8]));
            self.objects.push(format!("{name} = alloca [{size} x i8], align {align}"));
            self.fill_by_call(&name, size);
            name
        } else {
            self.pick(&["@array0", "@hash", "null"]).to_owned()
        };
        // The slower the test, the more empty slots there are to tempt a scheduler.
        let (mut zero, factor) = (self.hidden(&WORD, 0), self.value(&WORD));
        for _ in 0..self.random.u32(..3) {
            zero = self.emit(format!("mul i32 {zero}, {factor}"));
        }
        let never = self.emit(format!("icmp ne i32 {zero}, 0"));
        let offset = self.pick(&[1, 1, 1, 2, 3, 5, 0x4000_0000, -0x4000_0000]);
        let is_store = self.chance(20);
        self.only_if(&never, |this| {
            let pointer = this.emit(format!("getelementptr i8, ptr {object}, i32 {offset}"));
            let align = ty.width() / 8;
            if is_store {
                this.line(format!("store {ty} 0, ptr {pointer}, align {align}"));
                return factor.clone();
            }
            let value = this.emit(format!("load {ty}, ptr {pointer}, align {align}"));
            let word = this.resize(&value, &ty, &WORD);
            this.emit(format!("mul i32 {word}, {factor}"))
        });
    }
}
