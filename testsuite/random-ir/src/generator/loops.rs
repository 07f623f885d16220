//! Counted loops over arrays, with narrow counters that may wrap and pointers that step.

use super::Generator;
use super::memory::{Index, Place};
use super::types::{BOOL, Ty, WORD, literal};

/// A counter that takes the values `start + step * i`, for `i` below a count of at most `most`.
struct Counter {
    ty: Ty,
    start: i64,
    step: i64,
    most: i64,
    /// Its value after the last trip.
    end: String,
}

impl Counter {
    /// The least and the greatest of its first `count` values, if reading them so keeps them in order.
    fn bounds(&self, count: i64, is_signed: bool) -> Option<(i64, i64)> {
        let size = 1i128 << self.ty.width();
        let floor = if is_signed { -size / 2 } else { 0 };
        let first = (i128::from(self.start) - floor).rem_euclid(size) + floor;
        let last = first + i128::from(self.step * (count - 1));
        let narrowed = |number: i128| i64::try_from(number).unwrap_or(i64::MAX);
        (floor..floor + size).contains(&last).then(|| (narrowed(first.min(last)), narrowed(first.max(last))))
    }
}

impl Generator {
    fn counter(&mut self, most: i64, is_simple: bool, may_be_empty: bool) -> Counter {
        let ty = Ty::Int(if is_simple { 32 } else { self.pick(&[32, 32, 32, 32, 8, 8, 16, 64, 9]) });
        let step = if is_simple { 1 } else { self.pick(&[1, 1, 1, 1, -1, -1, 2, 3, -2, 4]) };
        let edge = (1i64 << (ty.width() - 1))
            .wrapping_mul(self.pick(&[1, 2]))
            .wrapping_sub(step * self.random.i64(0..=most));
        let from_zero = if step < 0 { -step * most } else { 0 };
        let start = literal(
            if is_simple { 0 } else { self.pick(&[from_zero, from_zero, from_zero, from_zero + 1, edge]) },
            ty.width(),
        );
        let mut end = literal(start.wrapping_add(step * most), ty.width()).to_string();
        if self.chance(65) {
            let any = self.value(&ty);
            end = self.binary("and", &ty, &any, &((1 << most.ilog2()) - 1).to_string());
            for (opcode, operand, neutral) in
                [("add", i64::from(!may_be_empty), 0), ("mul", step, 1), ("add", start, 0)]
            {
                if operand != neutral {
                    end = self.binary(opcode, &ty, &end, &operand.to_string());
                }
            }
        }
        Counter { ty, start, step, most, end }
    }

    /// Whether the counter has yet to reach its end, by any test that is right.
    fn continues(&mut self, counter: &Counter, value: &str, body: &str, exit: &str) {
        let mut tests = vec![("ne", "eq")];
        for (is_signed, up, down) in
            [(true, ("slt", "sge"), ("sgt", "sle")), (false, ("ult", "uge"), ("ugt", "ule"))]
        {
            if counter.bounds(counter.most + 1, is_signed).is_some() {
                tests.push(if counter.step > 0 { up } else { down });
            }
        }
        let (stays, leaves) = self.pick(&tests);
        let (test, taken, other) = if self.chance(50) { (stays, body, exit) } else { (leaves, exit, body) };
        let holds = self.emit(format!("icmp {test} {} {value}, {}", counter.ty, counter.end));
        self.branch_on(&holds, taken, other);
    }

    /// Offers the counter, extended either way, as an index.
    fn offer_index(&mut self, counter: &Counter, name: &str) {
        let (width, is_signed) = (counter.ty.width(), self.chance(50));
        let whole = if is_signed { (-128, 127) } else { (0, 255) };
        let bounds = counter.bounds(counter.most, is_signed).or((width == 8).then_some(whole));
        let Some((low, high)) = bounds.filter(|bounds| bounds.0 > -70_000 && bounds.1 < 70_000) else {
            return;
        };
        let (name, ty) = match width < 32 && (!is_signed || self.chance(70)) {
            true => (self.cast(if is_signed { "sext" } else { "zext" }, name, &counter.ty, &WORD), WORD),
            false => (name.to_owned(), counter.ty.clone()),
        };
        if ty == WORD && self.chance(30) {
            let (scale, shift) = (self.pick(&[1, 2, 3, -1]), self.random.i64(-2..4));
            let scaled = self.binary("mul", &ty, &name, &scale.to_string());
            let name = self.binary("add", &ty, &scaled, &shift.to_string());
            let (low, high) = (low * scale + shift, high * scale + shift);
            self.indices.push(Index { name, ty: WORD, low: low.min(high), high: low.max(high) });
        }
        self.indices.push(Index { name, ty, low, high });
    }

    /// Adds a phi for a pointer that moves by `step` on each trip. Its entries are closed by the caller.
    fn walker(&mut self, base: &Place, step: i64, most: i64) -> (usize, Place) {
        let (line, name) = (self.lines.len(), self.emit(format!("phi ptr [ {}, ", base.name)));
        (line, base.moved(name, (step * most).min(0), (step * most).max(0), step))
    }

    pub(super) fn counted_loop(&mut self) {
        let most = self.pick(&[1, 2, 3, 4, 5, 8, 9, 16, 17, 33]).min(120 / i64::from(self.repeats));
        if self.may_nest() && most > 0 {
            let (types, size) = (self.carried_types(), self.pick(&[2, 4, 8]));
            self.write_loop(most, false, types, &mut |this, types, _| {
                this.statements(size);
                this.carried_values(types)
            });
        }
    }

    /// A loop as simple as those that get vectorized: `to[i] = f(a[i], b[i])`, or the sum of that.
    pub(super) fn array_kernel(&mut self) {
        if self.repeats > 4 {
            return;
        }
        let (size, most, is_sum) = (self.pick(&[1, 1, 1, 2, 2, 4]), self.pick(&[7, 16, 32]), self.chance(30));
        let (ty, most) = (Ty::Int(8 * size as u32), most.min(64 / size));
        let places = [(); 3].map(|()| self.place(most * size, size));
        let invariant = self.chance(30).then(|| self.value_or_constant(&ty));
        self.write_loop(most, true, if is_sum { vec![WORD] } else { Vec::new() }, &mut |this, _, phis| {
            let element = |this: &mut Self, place: &Place| {
                let address =
                    this.emit(format!("getelementptr inbounds {ty}, ptr {}, i32 {}", place.name, phis[0]));
                format!("ptr {address}, align {}", place.align.min(size))
            };
            let mut load = |place| {
                let element = element(this, place);
                this.emit(format!("load {ty}, {element}"))
            };
            let (a, b) = (load(&places[0]), invariant.clone().unwrap_or_else(|| load(&places[1])));
            let result = this.idiom_on(&ty, &a, &b);
            if is_sum {
                let term = this.resize(&result, &ty, &WORD);
                return vec![this.binary("add", &WORD, &phis[1], &term)];
            }
            let element = element(this, &places[2]);
            this.line(format!("store {ty} {result}, {element}"));
            Vec::new()
        });
    }

    /// `body` gets the carried types and the phis, the counter's first, and gives the next carried values.
    pub(super) fn write_loop(&mut self, most: i64, is_simple: bool, types: Vec<Ty>, body: &mut Body<'_>) {
        let tests_first = !is_simple && self.chance(25);
        let (counter, initial) = (self.counter(most, is_simple, tests_first), self.carried_values(&types));
        let step: i64 = self.pick(&[1, 2, 4, 4, -1, -4, 8]);
        let base = (!is_simple && self.chance(40)).then(|| self.place(8, 4));
        let base = base.filter(|base| base.before + base.after >= step.abs() * most + 16);
        let [header, inside, latch, exit] = [(); 4].map(|()| self.fresh("%b"));
        let types = [vec![counter.ty.clone()], types].concat();
        let entry = self.arrival([vec![counter.start.to_string()], initial].concat());
        self.line(format!("br label {header}"));

        let (mark, mut exits) = (self.mark(), Vec::new());
        self.repeats *= most as u32;
        let phis = self.open_phis(&header, &types);
        let walker = base.map(|base| self.walker(&base, step, most));
        if tests_first {
            self.continues(&counter, &phis.names[1], &inside, &exit);
            exits.push(self.arrival(phis.names[1..].to_vec()));
            self.start(&inside);
        }
        self.places.extend(walker.iter().map(|walker| walker.1.clone()));
        self.offer_index(&counter, &phis.names[1]);
        let carried = body(self, &types[1..], &phis.names[1..]);
        if is_simple {
            self.values.truncate(mark.values);
        } else if self.chance(20) {
            let stops = if self.chance(70) { self.condition(&BOOL) } else { self.compound_condition() };
            self.branch_on(&stops, &exit, &latch);
            exits.push(self.arrival([vec![phis.names[1].clone()], carried.clone()].concat()));
            self.start(&latch);
        }
        // The counter is no more of a result than in a real loop.
        self.values.get_mut(mark.values).into_iter().for_each(|counter| counter.is_used = true);
        self.release(mark);
        if let Some((line, place)) = walker {
            let opcode = self.flagged("getelementptr");
            let next = self.emit(format!("{opcode} i8, ptr {}, i32 {step}", place.name));
            self.lines[line] += &format!("{} ], [ {next}, {} ]", entry.0, self.block);
        }
        let next = self.binary("add", &counter.ty, &phis.names[1], &counter.step.to_string());
        let back = self.arrival([vec![next.clone()], carried].concat());
        if tests_first {
            self.line(format!("br label {header}"));
        } else {
            self.continues(&counter, &next, &header, &exit);
            exits.push(back.clone());
        }
        self.repeats /= most as u32;
        self.close_phis(&phis, &[entry, back]);
        self.meet(&exit, &types, &exits);
        self.values[mark.values].is_used = self.chance(60);
    }
}

type Body<'a> = dyn FnMut(&mut Generator, &[Ty], &[String]) -> Vec<String> + 'a;
