//! Writes a random program that has exactly one right output.
//!
//! Operations that could be undefined get guarded operands, and those that could give poison are
//! guarded by a `select` after them. Flags such as `nsw` are scattered freely; the caller removes the
//! ones that the interpreter finds false. Every value that nothing else uses is mixed into a hash,
//! which the program writes at the end together with its arrays.

mod arithmetic;
mod control;
mod exceptions;
mod functions;
mod hazards;
mod locals;
mod loops;
mod memory;
mod poison;
mod shapes;
mod types;

use std::collections::BTreeSet;

use exceptions::Region;
use functions::Callee;
use memory::{Index, Place, Variable};
pub use poison::POISON_PREFIX;
use types::{BOOL, Ty, WORD, joined};

use crate::Dialect;

/// The text of the program for a seed, before its flags are checked.
pub fn generate(seed: u64, dialect: Dialect) -> String {
    let mut generator = Generator { random: fastrand::Rng::with_seed(seed), dialect, ..Generator::default() };
    generator.choose_palette();
    // Leaving out most kinds of statement in each program finds more than an even mix does.
    for (kind, &(weight, _)) in STATEMENTS.iter().enumerate() {
        let is_needed = kind == 0 || dialect.throws && kind >= STATEMENTS.len() - EXCEPTION_STATEMENTS;
        let scale = generator.pick(&[0, 0, 1, 1, 4]).max(u32::from(is_needed));
        generator.weights.push(weight * scale);
    }
    generator.program()
}

type Statement = fn(&mut Generator);

/// How many of the last kinds of statement deal with exceptions.
const EXCEPTION_STATEMENTS: usize = 2;

const STATEMENTS: [(u32, Statement); 31] = [
    (14, Generator::integer_operation),
    (4, Generator::shift),
    (2, Generator::division),
    (5, Generator::integer_intrinsic),
    (2, Generator::overflow),
    (5, Generator::idiom),
    (5, Generator::select),
    (5, Generator::conversion),
    (5, Generator::float_operation),
    (4, Generator::vector_operation),
    (5, Generator::aggregate_operation),
    (10, Generator::array_access),
    (4, Generator::variable_access),
    (1, Generator::block_transfer),
    (1, Generator::atomic),
    (4, Generator::call),
    (4, Generator::branch),
    (1, Generator::switch),
    (1, Generator::state_machine),
    (4, Generator::counted_loop),
    (2, Generator::array_kernel),
    (1, Generator::search_loop),
    (2, Generator::piecewise_access),
    (2, Generator::guarded_operation),
    (1, Generator::assertion),
    (1, Generator::packed_records),
    (2, Generator::scoped_array),
    (1, Generator::dead_access),
    (2, Generator::unobserved_poison),
    (2, Generator::guarded_region),
    (1, Generator::throw),
];

/// A value that dominates the place being written.
#[derive(Clone, Debug)]
struct Live {
    name: String,
    ty: Ty,
    is_used: bool,
}

/// How much was in scope at some point.
#[derive(Clone, Copy)]
struct Mark {
    values: usize,
    places: usize,
    indices: usize,
}

#[derive(Default)]
struct Generator {
    random: fastrand::Rng,
    dialect: Dialect,
    palette: Vec<Ty>,
    weights: Vec<u32>,
    names: u32,
    declarations: BTreeSet<String>,
    module: Vec<String>,
    callees: Vec<Callee>,

    /// The function being written.
    function: String,
    lines: Vec<String>,
    objects: Vec<String>,
    block: String,
    /// The hash of what has been observed so far.
    hash: String,
    values: Vec<Live>,
    places: Vec<Place>,
    indices: Vec<Index>,
    variables: Vec<Variable>,
    /// The landing pads around the place being written, the innermost last.
    regions: Vec<Region>,
    uses_personality: bool,
    /// How often the place being written can run in one call, and the lines that a call can run.
    repeats: u32,
    cost: u32,
    depth: u32,
    lines_left: i32,
}

impl Generator {
    fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn line(&mut self, text: String) {
        self.cost += self.repeats;
        self.lines_left -= 1;
        self.lines.push(text);
    }

    /// Writes an instruction, and gives the name of its result.
    fn emit(&mut self, text: String) -> String {
        let name = self.fresh("%v");
        self.line(format!("{name} = {text}"));
        name
    }

    /// Offers a value to later statements.
    fn keep(&mut self, name: String, ty: &Ty) {
        self.values.push(Live { name, ty: ty.clone(), is_used: false });
    }

    fn define(&mut self, ty: &Ty, text: String) {
        let name = self.emit(text);
        self.keep(name, ty);
    }

    fn start(&mut self, block: &str) {
        self.lines.push(format!("{}:", &block[1..]));
        self.block = block.to_owned();
    }

    /// Calls `llvm.<name>`, whose name includes its suffixes.
    fn intrinsic(&mut self, name: &str, result: &Ty, arguments: &[(&Ty, &str)]) -> String {
        self.declarations.insert(format!(
            "declare {result} @llvm.{name}({})",
            joined(arguments.iter().map(|argument| argument.0))
        ));
        self.emit(format!(
            "call {result} @llvm.{name}({})",
            joined(arguments.iter().map(|(ty, value)| format!("{ty} {value}")))
        ))
    }

    /// Calls an intrinsic whose arguments and result have one type.
    fn uniform(&mut self, name: &str, ty: &Ty, arguments: &[&str]) -> String {
        let arguments: Vec<(&Ty, &str)> = arguments.iter().map(|&argument| (ty, argument)).collect();
        self.intrinsic(&format!("{name}.{}", ty.suffix()), ty, &arguments)
    }

    /// A value in scope that passes `test`, most likely a recent one.
    fn existing(&mut self, test: impl Fn(&Ty) -> bool) -> Option<(String, Ty)> {
        let count = self.values.iter().filter(|value| test(&value.ty)).count().checked_sub(1)?;
        let reach = if self.chance(65) { count.min(2) } else { count };
        let back = self.random.usize(..=reach);
        let value = self.values.iter_mut().rev().filter(|value| test(&value.ty)).nth(back)?;
        value.is_used = true;
        Some((value.name.clone(), value.ty.clone()))
    }

    /// A value of a type, which is rarely a constant.
    fn value(&mut self, ty: &Ty) -> String {
        if self.chance(4) {
            return self.constant(ty);
        }
        match self.existing(|other| other == ty) {
            Some((name, _)) if self.chance(92) => name,
            _ => {
                let name = self.new_value(ty);
                self.values.push(Live { name: name.clone(), ty: ty.clone(), is_used: true });
                name
            }
        }
    }

    fn value_or_constant(&mut self, ty: &Ty) -> String {
        if self.chance(45) { self.constant(ty) } else { self.value(ty) }
    }

    fn new_value(&mut self, ty: &Ty) -> String {
        if ty.lane() == &BOOL && self.chance(80) {
            return self.condition(ty);
        }
        if ty.width() > 0
            && self.chance(60)
            && let Some((name, from)) = self.existing(|other| {
                other != ty && other.width() > 0 && other.with_lane(ty.lane().clone()) == *ty
            })
        {
            return self.convert(&name, &from, ty);
        }
        // A load hides the value from the compiler.
        let (global, contents) = (self.fresh("@g"), self.constant(ty));
        let kind = self.pick(&["global", "internal global", "dso_local global", "private constant"]);
        self.module.push(format!("{global} = {kind} {ty} {contents}"));
        self.emit(format!("load {ty}, ptr {global}"))
    }

    /// Mixes a value into the hash.
    fn observe(&mut self, name: &str, ty: &Ty) {
        if let Some(members) = ty.members() {
            for (index, member) in members.iter().enumerate() {
                let part = self.emit(format!("extractvalue {ty} {name}, {index}"));
                self.observe(&part, member);
            }
            return;
        }
        let (mut bits, whole) = (self.without_nan_bits(name, ty), Ty::Int(ty.bits()));
        if *ty != whole {
            bits = self.emit(format!("bitcast {ty} {bits} to {whole}"));
        }
        for shift in (0..whole.bits()).step_by(32) {
            let part =
                if shift == 0 { bits.clone() } else { self.emit(format!("lshr {whole} {bits}, {shift}")) };
            let (word, hash) = (self.resize(&part, &whole, &WORD), self.hash.clone());
            let turned = self.uniform("fshl", &WORD, &[&hash, &hash, "5"]);
            self.hash = self.emit(format!("add i32 {turned}, {word}"));
        }
    }

    fn mark(&self) -> Mark {
        Mark { values: self.values.len(), places: self.places.len(), indices: self.indices.len() }
    }

    /// Ends the scope of all that came after `mark`, observing what nothing has used.
    fn release(&mut self, mark: Mark) {
        // Late uses of used values keep many registers alive at once.
        let again = self.pick(&[0, 0, 5, 40]);
        for value in self.values.split_off(mark.values) {
            if !value.is_used || value.ty.bits() <= 64 && value.ty.is_int() && self.chance(again) {
                self.observe(&value.name, &value.ty);
            }
        }
        self.places.truncate(mark.places);
        self.indices.truncate(mark.indices);
    }

    /// Writes up to `most` statements.
    fn statements(&mut self, most: u32) {
        self.depth += 1;
        for _ in 0..self.random.u32(most / 3..=most) {
            if self.lines_left <= 0 {
                break;
            }
            let mut ticket = self.random.u32(..self.weights.iter().sum::<u32>());
            let kind = self
                .weights
                .iter()
                .position(|&weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none());
            STATEMENTS[kind.expect("the ticket is below the sum")].1(self);
        }
        self.depth -= 1;
    }
}
