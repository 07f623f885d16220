//! Branches, switches and arbitrary graphs, with phis wherever paths meet.

use super::Generator;
use super::types::{BOOL, Ty, WORD, joined, literal};

/// The values that one block passes to a meeting of paths. The hash is the first.
pub type Arrival = (String, Vec<String>);

/// Phis whose entries are filled in once all their predecessors are written.
pub struct Phis {
    first_line: usize,
    pub names: Vec<String>,
    types: Vec<Ty>,
}

impl Generator {
    pub(super) fn may_nest(&self) -> bool {
        self.depth < 4 && self.lines_left > 0
    }

    /// The types that a meeting of paths carries, after the hash.
    pub(super) fn carried_types(&mut self) -> Vec<Ty> {
        let most = if self.chance(5) { 24 } else { 3 };
        (0..self.random.u32(..=most)).map(|_| self.some_type()).collect()
    }

    pub(super) fn carried_values(&mut self, types: &[Ty]) -> Vec<String> {
        let constants = self.pick(&[10, 10, 50]);
        types
            .iter()
            .map(|ty| if self.chance(constants) { self.constant(ty) } else { self.value(ty) })
            .collect()
    }

    pub(super) fn arrival(&self, values: Vec<String>) -> Arrival {
        (self.block.clone(), std::iter::once(self.hash.clone()).chain(values).collect())
    }

    /// Starts a block with phis for the hash and for `types`, and keeps their values.
    pub(super) fn open_phis(&mut self, block: &str, types: &[Ty]) -> Phis {
        self.start(block);
        let (first_line, types) = (self.lines.len(), [&[WORD], types].concat());
        let names: Vec<String> = types.iter().map(|ty| self.emit(format!("phi {ty} "))).collect();
        self.hash = names[0].clone();
        names.iter().zip(&types).skip(1).for_each(|(name, ty)| self.keep(name.clone(), ty));
        Phis { first_line, names, types }
    }

    pub(super) fn close_phis(&mut self, phis: &Phis, arrivals: &[Arrival]) {
        for index in 0..phis.types.len() {
            self.lines[phis.first_line + index] +=
                &joined(arrivals.iter().map(|(from, values)| format!("[ {}, {from} ]", values[index])));
        }
    }

    pub(super) fn meet(&mut self, block: &str, types: &[Ty], arrivals: &[Arrival]) {
        let phis = self.open_phis(block, types);
        self.close_phis(&phis, arrivals);
    }

    pub(super) fn branch_on(&mut self, test: &str, taken: &str, other: &str) {
        let weights = self.pick(&["", "", "", "", ", !prof !100", ", !prof !101"]);
        self.line(format!("br i1 {test}, label {taken}, label {other}{weights}"));
    }

    /// Writes a block of statements that goes on to `join`.
    fn arm(&mut self, block: &str, hash: &str, most: u32, join: &str, types: &[Ty]) -> Arrival {
        let mark = self.mark();
        self.start(block);
        self.hash = hash.to_owned();
        self.statements(most);
        let values = self.carried_values(types);
        self.release(mark);
        self.line(format!("br label {join}"));
        self.arrival(values)
    }

    pub(super) fn branch(&mut self) {
        if !self.may_nest() {
            return;
        }
        let (types, most) = (self.carried_types(), self.pick(&[1, 2, 6]));
        let [first, second, join] = [(); 3].map(|()| self.fresh("%b"));
        let direct = self.chance(45).then(|| self.carried_values(&types));
        let test = match self.random.u32(..10) {
            0..5 => self.condition(&BOOL),
            5..9 => self.compound_condition(),
            _ => self.value(&BOOL),
        };
        let other = if direct.is_some() { &join } else { &second };
        let (taken, other) = if self.chance(50) { (&first, other) } else { (other, &first) };
        self.branch_on(&test, taken, other);
        let (hash, direct) = (self.hash.clone(), direct.map(|values| self.arrival(values)));
        let arrivals = [
            self.arm(&first, &hash, most, &join, &types),
            direct.unwrap_or_else(|| self.arm(&second, &hash, most, &join, &types)),
        ];
        self.meet(&join, &types, &arrivals);
    }

    /// A value to switch on that often hits a case, and the cases.
    fn cases(&mut self, ty: &Ty) -> (String, Vec<i64>) {
        let (range, stride) =
            (self.pick(&[4, 8, 16, 32, 64]), self.pick(&[1, 1, 1, 1, 2, 8, 1000, 0x1000_0001]));
        let start = self.pick(&[
            0,
            0,
            1,
            48,
            -3,
            120,
            250,
            32760,
            0x7fff_fff8,
            -0x8000_0000,
            0xffff_fffa,
            i64::MAX - 5,
        ]);
        let number = |number: i64| literal(number, ty.width());
        let mut value = self.value(ty);
        for (opcode, operand, neutral) in
            [("and", 2 * range - 1 - self.pick(&[0, range]), -1), ("mul", stride, 1), ("add", start, 0)]
        {
            if operand != neutral && self.chance(95) {
                value = self.binary(opcode, ty, &value, &number(operand).to_string());
            }
        }
        let density = self.pick(&[15, 50, 90]);
        let mut cases: Vec<i64> = (0..range)
            .filter(|_| self.chance(density))
            .map(|step| number(start.wrapping_add(step * stride)))
            .collect();
        cases.sort_unstable();
        cases.dedup();
        self.random.shuffle(&mut cases);
        (value, cases)
    }

    pub(super) fn switch(&mut self) {
        if !self.may_nest() {
            return;
        }
        let (ty, mut types, is_table) = (self.scalar_int_type(), self.carried_types(), self.chance(35));
        types.truncate(3);
        let ((value, cases), direct) = (self.cases(&ty), self.carried_values(&types));
        let blocks: Vec<String> =
            (0..self.random.u32(2..if is_table { 14 } else { 7 })).map(|_| self.fresh("%b")).collect();
        let (join, targets): (_, Vec<String>) =
            (&blocks[0], (0..=cases.len()).map(|_| self.pick(&blocks)).collect());
        let entries: String = cases
            .iter()
            .zip(&targets[1..])
            .map(|(case, target)| format!(" {ty} {case}, label {target}"))
            .collect();
        self.line(format!("switch {ty} {value}, label {} [{entries} ]", targets[0]));
        let hash = self.hash.clone();
        let mut arrivals =
            vec![self.arrival(direct); targets.iter().filter(|&target| target == join).count()];
        for block in &blocks[1..] {
            let arrival = if is_table {
                self.start(block);
                self.line(format!("br label {join}"));
                let values = types.iter().map(|ty| self.constant(ty)).collect();
                self.arrival(values)
            } else {
                self.arm(block, &hash, 2, join, &types)
            };
            arrivals.push(arrival);
        }
        self.meet(join, &types, &arrivals);
    }

    /// Blocks that jump to each other at random until a counter runs out, which makes irreducible loops.
    pub(super) fn state_machine(&mut self) {
        const FUEL: u32 = 9;
        if !self.may_nest() || self.repeats > 8 {
            return;
        }
        let types = [vec![WORD], self.carried_types()].concat();
        let (count, is_computed) = (self.random.usize(2..5), self.chance(30));
        let blocks: Vec<String> = (0..=count).map(|_| self.fresh("%b")).collect();
        let (mut arrivals, mut all_phis) = (vec![Vec::new(); count + 1], Vec::new());
        let mut leave = |this: &mut Self, test: &str, targets: [usize; 2], values: Vec<String>| {
            targets.iter().for_each(|&target| arrivals[target].push(this.arrival(values.clone())));
            let [first, second] = targets.map(|target| &blocks[target]);
            if !is_computed || this.chance(50) {
                return this.branch_on(test, first, second);
            }
            let function = this.function.clone();
            let address = this.emit(format!("select i1 {test}, ptr blockaddress({function}, {first}), ptr blockaddress({function}, {second})"));
            this.line(format!("indirectbr ptr {address}, [label {first}, label {second}]"));
        };
        let (values, test) =
            ([vec![FUEL.to_string()], self.carried_values(&types[1..])].concat(), self.condition(&BOOL));
        leave(self, &test, [0, 1], values);
        self.repeats *= FUEL;
        for (state, block) in blocks[..count].iter().enumerate() {
            let mark = self.mark();
            let phis = self.open_phis(block, &types);
            self.statements(3);
            let fuel = self.binary("sub", &WORD, &phis.names[1], "1");
            let (values, wish) =
                ([vec![fuel.clone()], self.carried_values(&types[1..])].concat(), self.condition(&BOOL));
            self.release(mark);
            // Without fuel, every state goes on to the next, and the last one out.
            let has_fuel = self.emit(format!("icmp sgt i32 {fuel}, 0"));
            let (test, target) = (self.binary("and", &BOOL, &wish, &has_fuel), self.random.usize(..count));
            leave(self, &test, [target, state + 1], values);
            all_phis.push(phis);
        }
        self.repeats /= FUEL;
        all_phis.iter().zip(&arrivals).for_each(|(phis, arrivals)| self.close_phis(phis, arrivals));
        self.meet(&blocks[count], &types, &arrivals[count]);
    }
}
