//! Writes random functions around a pattern.

use std::fmt::Write;

use tilec::Source;
use tilec_match_table::{Query, TypeClass, TypeSet, sign_extend};
use tilec_mir::{Function, Inst, Module, Predicate, Spelled, Target};
use tilec_rules::{Alternative, InstructionSet, Kind, Pattern, Sampler, Term};

const MAX_REDRAWS: usize = 200;
const FLAGS: &[&str] =
    &["", "", "", "nsw", "nuw", "nsw nuw", "exact", "disjoint", "nneg", "contract", "nnan contract"];

/// How closely an example follows its pattern. What is known of its inputs is always left to chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Exact,
    /// Any part may differ a little: an opcode, a type, a constant, or who else reads a value.
    Rough,
}

pub struct Example {
    pub text: String,
    pub module: Module,
    pub func: Function,
    /// The instruction that stands for the pattern's root.
    pub root: Inst,
    pub is_in_loop: bool,
}

impl Example {
    /// One example of `shape`, unless the types that were drawn do not fit together.
    pub fn draw(
        target: &'static Target,
        machine: &InstructionSet,
        shape: &Alternative,
        likeness: Likeness,
        sampler: &mut Sampler,
    ) -> Option<Self> {
        let types: Vec<_> = shape.types.iter().map(|&types| pick(types, sampler)).collect();
        let (numbers, is_in_loop) = (draw_numbers(shape, &types, sampler), sampler.below(2) == 0);
        let mut writer = Writer {
            machine,
            shape,
            likeness,
            sampler,
            types,
            names: vec![None; shape.values.len()],
            numbers,
            parameters: Vec::new(),
            lines: Vec::new(),
            values: 0,
        };
        let (text, line) = writer.function(is_in_loop);
        let (module, mut functions) =
            tilec_mir_text::parse(&Source::new("example.mir", &text), target).ok()?;
        let func = functions.pop()?;
        let root = func.all_insts().nth(line)?;
        Some(Self { text, module, func, root, is_in_loop })
    }
}

fn pick(types: TypeSet, sampler: &mut Sampler) -> TypeClass {
    types.iter().nth(sampler.below(types.iter().count())).unwrap()
}

/// A number for each value of `shape`, with luck such that the conditions on constants alone hold.
fn draw_numbers(shape: &Alternative, types: &[TypeClass], sampler: &mut Sampler) -> Vec<i128> {
    let is_on_constants = |term: &&Term| {
        let mut all = true;
        term.leaves(&mut |leaf| {
            all &=
                matches!(leaf, Term::Number(_) | Term::Ask(Query::Value | Query::Width | Query::LaneWidth, _))
        });
        all
    };
    let conditions: Vec<_> = shape.conditions.iter().filter(is_on_constants).collect();
    let width = |id: usize| {
        if shape.values[id].kind.is_typed() { types[shape.values[id].class].lane_bits() } else { 32 }
    };
    let mut numbers = vec![0; shape.values.len()];
    for _ in 0..sampler.below(MAX_REDRAWS) + 1 {
        let mut earlier = Vec::new();
        for (id, value) in shape.values.iter().enumerate().filter(|&(id, _)| shape.binds(id)) {
            numbers[id] = match (value.exact, value.kind) {
                (Some(number), _) => sign_extend(number.into(), width(id)),
                (None, Kind::Predicate) => sampler.below(70) as i128,
                (None, Kind::Literal) => [1, 2, 8, 16][sampler.below(4)],
                (None, Kind::Integer) => sampler.draw(width(id), &earlier),
                _ => continue,
            };
            earlier.push(numbers[id]);
        }
        let ask = |query, id| if query == Query::Value { numbers[id] } else { width(id).into() };
        if conditions.iter().all(|condition| condition.evaluate(&ask) != 0) {
            break;
        }
    }
    numbers
}

fn spell(class: TypeClass) -> String {
    match class.shape() {
        (0, bits) => format!("s{bits}"),
        (lanes, bits) => format!("<{lanes} x s{bits}>"),
    }
}

fn integer(class: TypeClass, number: i128) -> String {
    format!("{} {}", spell(class), sign_extend(number, class.bits()))
}

struct Writer<'a> {
    machine: &'a InstructionSet,
    shape: &'a Alternative,
    likeness: Likeness,
    sampler: &'a mut Sampler,
    /// The type of each class of the pattern's values.
    types: Vec<TypeClass>,
    /// The text of each value that has been written.
    names: Vec<Option<String>>,
    /// The number of each value that is one.
    numbers: Vec<i128>,
    /// The loads of the values that nothing is known of.
    parameters: Vec<String>,
    /// The instructions after those.
    lines: Vec<String>,
    values: usize,
}

impl Writer<'_> {
    /// The text, and the position of the root among its instructions.
    fn function(&mut self, is_in_loop: bool) -> (String, usize) {
        let root = &self.shape.matched[0];
        let mut results = self.instruction(root);
        let (position, opcode) =
            (self.parameters.len() + self.lines.len(), &self.machine.opcodes[root.opcode]);
        if opcode.is_terminator {
            *self.lines.last_mut().unwrap() += " -> bb.yes, bb.no\nbb.yes:\nRETURN\nbb.no:";
        } else if opcode.has_result() {
            // The selector looks at which bits are read.
            let (class, result) = (self.class(root.result()), results.remove(0));
            let read = if class == TypeClass::S32 && self.sampler.below(2) == 0 {
                let mask = self.sampler.draw(32, &[]);
                self.define(class, &format!("G_AND {result}, {mask}"))
            } else {
                result
            };
            self.store(&read, class);
            for (later, &id) in results.iter().zip(&root.results[1..]) {
                self.store(later, self.class(id));
            }
        }
        let (parameters, lines) = (self.parameters.join("\n"), self.lines.join("\n"));
        let end = if is_in_loop { "BR -> bb.top" } else { "RETURN" };
        let body = format!("bb.entry:\n{parameters}\nBR -> bb.top\nbb.top:\n{lines}\n{end}");
        (
            format!("mir 1 tile64\nsymbol @table variable align 1024\nfunction @f generic {{\n{body}\n}}\n"),
            position,
        )
    }

    fn strays(&mut self) -> bool {
        self.likeness == Likeness::Rough && self.sampler.below(16) == 0
    }

    fn class(&self, id: usize) -> TypeClass {
        self.types[self.shape.values[id].class]
    }

    fn new_name(&mut self) -> String {
        self.values += 1;
        format!("%v{}", self.values)
    }

    fn define(&mut self, class: TypeClass, instruction: &str) -> String {
        let name = self.new_name();
        self.lines.push(format!("{name}:{} = {instruction}", spell(class)));
        name
    }

    fn store(&mut self, value: &str, class: TypeClass) {
        self.lines.push(format!("G_STORE {value}, 64 :: access {} align 8", class.bits().div_ceil(8)));
    }

    /// Writes `pattern`, and gives the names of its results.
    fn instruction(&mut self, pattern: &Pattern) -> Vec<String> {
        let mut inputs: Vec<String> = pattern.inputs.iter().map(|&id| self.operand(id)).collect();
        if let [.., a, b] = &mut inputs[..]
            && self.strays()
        {
            std::mem::swap(a, b);
        }
        let mut opcode = &self.machine.opcodes[pattern.opcode];
        if opcode.has_result() && !opcode.touches_memory && self.strays() {
            let all = self.machine.opcodes.iter().filter(|other| !other.touches_memory);
            let alike: Vec<_> = all
                .filter(|other| (&other.results, &other.inputs) == (&opcode.results, &opcode.inputs))
                .collect();
            opcode = alike[self.sampler.below(alike.len())];
        }
        let flags = FLAGS[self.sampler.below(FLAGS.len())];
        let mut text = format!("{} {flags} {}", opcode.name, inputs.join(", "));
        if opcode.touches_memory {
            let size = 1 << self.sampler.below(3);
            write!(text, " :: access {size} align {size} {}", if self.strays() { "volatile" } else { "" })
                .unwrap();
        }
        if !opcode.has_result() {
            self.lines.push(text);
            return Vec::new();
        }
        for &companion in self.shape.companions.iter().filter(|_| pattern.result() == self.shape.root()) {
            if !self.strays() {
                let class = self.class(pattern.result());
                let value = self.define(
                    class,
                    &format!("{} {}", self.machine.opcodes[companion].name, inputs.join(", ")),
                );
                self.store(&value, class);
            }
        }
        let names: Vec<_> = pattern.results.iter().map(|_| self.new_name()).collect();
        let mut typed = Vec::new();
        for (name, &id) in names.iter().zip(&pattern.results) {
            self.names[id] = Some(name.clone());
            typed.push(format!("{name}:{}", spell(self.class(id))));
        }
        self.lines.push(format!("{} = {text}", typed.join(", ")));
        names
    }

    fn operand(&mut self, id: usize) -> String {
        if let Some(name) = self.names[id].clone().filter(|_| !self.strays()) {
            return name;
        }
        let (value, class) = (&self.shape.values[id], self.class(id));
        let class = if self.strays() { pick(TypeSet::ALL, self.sampler) } else { class };
        let number = self.numbers[id] + i128::from(self.strays());
        let name = match (value.kind, self.shape.definition(id)) {
            (Kind::Predicate, _) => {
                let reader = self.shape.matched.iter().find(|each| each.inputs.contains(&id)).unwrap();
                let tests = self.machine.opcodes[reader.opcode].tests();
                let test = tests.start + (number as i64 - tests.start).rem_euclid(tests.end - tests.start);
                Predicate::ALL[test as usize].name().into()
            }
            (Kind::Literal, _) => format!("#{number}"),
            _ if self.strays() => self.register(class),
            (Kind::Address, _) => "&@table".into(),
            (Kind::Undef, _) => format!("{} undef", spell(class)),
            (Kind::Integer, _) if class.is_vector() => {
                let lane = integer(TypeClass::of(0, class.lane_bits()), number);
                self.define(
                    class,
                    &format!("G_BUILD_VECTOR {}", vec![lane; class.lanes() as usize].join(", ")),
                )
            }
            (Kind::Integer, _) => integer(class, number),
            (_, Some(pattern)) => {
                let name = self
                    .instruction(pattern)
                    .swap_remove(pattern.results.iter().position(|&each| each == id).unwrap());
                self.disturb(&name, self.class(id));
                name
            }
            _ => self.register(class),
        };
        self.names[id].insert(name).clone()
    }

    /// May put another reader of `value`, a write to memory or the end of a block before its reader.
    fn disturb(&mut self, value: &str, class: TypeClass) {
        if self.strays() {
            self.store(value, class);
        }
        if self.strays() {
            self.store("0", TypeClass::S32);
        }
        if self.strays() {
            self.lines.push(format!("BR -> bb.after{0}\nbb.after{0}:", self.lines.len()));
        }
    }

    /// A value of which anything or nothing may be known.
    fn register(&mut self, class: TypeClass) -> String {
        let (name, ty, bits) = (self.new_name(), spell(class), class.bits());
        self.parameters
            .push(format!("{name}:{ty} = G_LOAD 64 :: access {} align 8 volatile", bits.div_ceil(8)));
        let (count, constant) =
            (self.sampler.below(bits as usize), integer(class, self.sampler.draw(bits, &self.numbers)));
        let input = match self.sampler.below(10) {
            _ if class.shape().0 > 0 => return name,
            0 | 1 => format!("G_LSHR {name}, {ty} {count}"),
            2 => format!("G_ASHR {name}, {ty} {count}"),
            3 => format!("G_SHL {name}, {ty} {count}"),
            4 => format!("G_AND {name}, {constant}"),
            5 => format!("G_OR {name}, {constant}"),
            6 if self.sampler.below(2) == 0 => return constant,
            _ => return name,
        };
        let value = self.define(class, &input);
        if self.sampler.below(4) == 0 {
            self.store(&value, class);
        }
        value
    }
}
