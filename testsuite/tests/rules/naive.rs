//! Tries every form of every rule in turn, by recursion on its pattern. It uses no table.

use tilec_match_table::{Query, TypeClass, sign_extend};
use tilec_matcher::{Applied, RULE_FLAGS};
use tilec_mir::{Cfg, Constant, Function, Inst, Operand, OptLevel, Options, Type, VReg, ValueFacts, op};
use tilec_rules::{Alternative, Form, Kind, Outcome, Pattern, RuleSet, Term};

use crate::examples::Example;

/// The name of a rule, and its replacement as a tree.
type Rewrite = (String, String);

/// What the first of `forms` that matches makes of the example's root.
pub fn rewrite(
    set: &RuleSet,
    forms: &[Form],
    example: &Example,
    options: &Options,
    demanded: u64,
) -> Option<Rewrite> {
    let (func, root, is_in_loop) = (&example.func, example.root, example.is_in_loop);
    let facts = &ValueFacts::compute(func, &example.module, &Cfg::compute(func));
    let has_root = |form: &&Form| form.shape.matched[0].opcode == func[root].opcode.index();
    forms.iter().filter(has_root).find_map(|Form { rule, shape, .. }| {
        let (operands, insts) = (vec![None; shape.values.len()], vec![None; shape.values.len()]);
        let types = vec![None; shape.types.len()];
        let mut attempt =
            Attempt { set, shape, func, root, facts, options, demanded, is_in_loop, operands, insts, types };
        let matches = attempt.instruction(&shape.matched[0], root)
            && shape.conditions.iter().all(|condition| attempt.evaluate(condition) != 0)
            && attempt.can_move_loads()
            && shape.companions.iter().all(|&opcode| attempt.is_also_computed(opcode))
            && shape.features(&set.machine) & !options.features == 0;
        matches.then(|| (set.rules[*rule].name.clone(), attempt.replacement()))
    })
}

/// What the table interpreter did, in the same form.
pub fn describe(func: &Function, applied: &Applied) -> Rewrite {
    fn operand(func: &Function, built: &[Inst], input: Operand) -> String {
        let source = built.iter().find(|&&inst| func.defs(inst).contains(&input));
        if let Some(number) = splat(func, input).filter(|_| source.is_some()) {
            return format!("{} {number}", func.ty(input.reg()));
        }
        source.map_or_else(|| leaf(func, input), |&inst| instruction(func, built, inst))
    }
    fn instruction(func: &Function, built: &[Inst], inst: Inst) -> String {
        let inputs = func.uses(inst).iter().map(|&input| operand(func, built, input)).collect();
        let ty = func.results(inst).next().map(|result| func.ty(result));
        node(
            func.desc(inst).name,
            ty,
            func[inst].flags.bits().into(),
            func.access(inst).map(|access| access.size),
            inputs,
        )
    }
    let tree = match (applied.value, applied.built.last()) {
        (Some(value), _) => operand(func, &applied.built, value.into()),
        (None, last) => last.map(|&last| instruction(func, &applied.built, last)).unwrap_or_default(),
    };
    (applied.rule.clone(), tree)
}

fn node(opcode: &str, ty: Option<Type>, flags: i128, access: Option<u32>, inputs: Vec<String>) -> String {
    format!("{opcode}[{ty:?} {flags} {access:?}]({})", inputs.join(", "))
}

fn leaf(func: &Function, operand: Operand) -> String {
    match (operand, operand.vreg().and_then(|value| func.constant(value))) {
        (Operand::Reg(value), Some(Constant::Int(number))) => format!("{} {number}", func.ty(value)),
        (_, Some(constant)) => format!("{constant:?}"),
        (Operand::Imm(number), _) => format!("#{number}"),
        (Operand::Predicate(test), _) => format!("#{}", test as u8),
        _ => format!("{operand:?}"),
    }
}

/// The integer in every lane of a constant.
fn splat(func: &Function, operand: Operand) -> Option<i128> {
    let value = operand.vreg()?;
    let Some(inst) = func.def_inst(value) else { return func.as_int(value).map(i128::from) };
    let ty = Some(func.ty(value)).filter(|ty| ty.is_vector())?;
    let lane = |index: u32| match func[inst].opcode {
        op::G_BUILD_VECTOR => func.as_int(func.uses(inst).get(index as usize)?.reg()).map(i128::from),
        op::G_BITCAST => Some(sign_extend(
            (func.as_int(func.input(inst, 0))? >> (index * ty.lane_bits())).into(),
            ty.lane_bits(),
        )),
        _ => None,
    };
    lane(0).filter(|_| (0..ty.lanes()).all(|index| lane(index) == lane(0)))
}

fn type_of(class: TypeClass) -> Type {
    match class.shape() {
        (0, bits) => Type::scalar(bits),
        (lanes, bits) => Type::vector(lanes, bits),
    }
}

struct Attempt<'a> {
    set: &'a RuleSet,
    shape: &'a Alternative,
    func: &'a Function,
    root: Inst,
    facts: &'a ValueFacts<'a>,
    options: &'a Options,
    demanded: u64,
    is_in_loop: bool,
    /// What each value of the pattern stands for, and the instruction that defines it.
    operands: Vec<Option<Operand>>,
    insts: Vec<Option<Inst>>,
    /// The type of each class of values.
    types: Vec<Option<Type>>,
}

impl Attempt<'_> {
    fn instruction(&mut self, pattern: &Pattern, inst: Inst) -> bool {
        pattern.results.iter().for_each(|&id| self.insts[id] = Some(inst));
        let results = self.func.defs(inst);
        self.func[inst].opcode.index() == pattern.opcode
            && (results.len().max(1), self.func.uses(inst).len())
                == (pattern.results.len(), pattern.inputs.len())
            && pattern.results.iter().zip(results).all(|(&id, &result)| {
                self.operands[id].is_none_or(|earlier| earlier == result) && self.bind(id, result)
            })
            && pattern
                .inputs
                .iter()
                .zip(self.func.uses(inst))
                .all(|(&id, &operand)| self.operand(id, operand))
    }

    fn bind(&mut self, id: usize, operand: Operand) -> bool {
        self.operands[id] = Some(operand);
        operand.vreg().map(|value| self.func.ty(value)).is_none_or(|ty| {
            self.shape.types_of(id).iter().any(|class| type_of(class) == ty)
                && *self.types[self.shape.values[id].class].get_or_insert(ty) == ty
        })
    }

    fn operand(&mut self, id: usize, operand: Operand) -> bool {
        if let Some(earlier) = self.operands[id] {
            return earlier == operand;
        }
        let (func, value) = (self.func, &self.shape.values[id]);
        let constant = operand.vreg().and_then(|value| func.constant(value));
        let has_kind = match value.kind {
            Kind::Integer => splat(func, operand).is_some(),
            Kind::Undef => constant == Some(Constant::Undef),
            Kind::Address => !matches!(constant, None | Some(Constant::Int(_) | Constant::Undef)),
            _ => true,
        };
        let is_exactly = |this: &Self, number: i128| {
            let signed = this.ask(Query::Value, id);
            number == signed || number == signed.rem_euclid(1 << this.ask(Query::LaneWidth, id))
        };
        has_kind
            && self.bind(id, operand)
            && value.exact.is_none_or(|number| is_exactly(self, number.into()))
            && self.shape.definition(id).is_none_or(|pattern| {
                func.def_inst(operand.reg()).is_some_and(|inst| self.instruction(pattern, inst))
            })
    }

    fn readers(&self, value: VReg) -> usize {
        self.func.all_insts().flat_map(|inst| self.func.inputs(inst)).filter(|&input| input == value).count()
    }

    fn is_also_computed(&self, opcode: usize) -> bool {
        let func = self.func;
        let block = &func[func.block_of(self.root).unwrap()].insts;
        block
            .iter()
            .any(|&inst| func[inst].opcode.index() == opcode && func.uses(inst) == func.uses(self.root))
    }

    fn touches_memory(&self, pattern: &Pattern) -> bool {
        self.set.machine.opcodes[pattern.opcode].touches_memory
    }

    /// Whether each load that the replacement repeats at the root could be made there instead.
    fn can_move_loads(&self) -> bool {
        let func = self.func;
        let can_move = |load: Inst| {
            let mut between =
                func.all_insts().skip_while(|&inst| inst != load).take_while(|&inst| inst != self.root);
            self.readers(func.result(load)) == 1
                && func.block_of(load) == func.block_of(self.root)
                && !between.any(|inst| func.may_write(inst) || inst == load && func.has_side_effects(load))
        };
        let mut loads = self.shape.matched[1..].iter().filter(|each| self.touches_memory(each));
        !self.shape.built.iter().chain(&self.shape.matched[..1]).any(|each| self.touches_memory(each))
            || loads.all(|load| can_move(self.insts[load.result()].unwrap()))
    }

    fn evaluate(&self, term: &Term) -> i128 {
        term.evaluate(&|query, id| self.ask(query, id))
    }

    fn ask(&self, query: Query, id: usize) -> i128 {
        let func = self.func;
        let register = || self.operands[id].unwrap().reg();
        let access = || func.access(self.insts[id].unwrap()).unwrap();
        match query {
            Query::Value => match self.operands[id].unwrap() {
                Operand::Imm(number) => number.into(),
                Operand::Predicate(test) => test as i128,
                _ => splat(func, register().into()).unwrap(),
            },
            Query::Width => {
                self.operands[id].and_then(Operand::vreg).map_or(32, |value| func.ty(value).bits().into())
            }
            Query::LaneWidth => self.operands[id]
                .and_then(Operand::vreg)
                .map_or(32, |value| func.ty(value).lane_bits().into()),
            Query::Bank => func.bank(register()).0.into(),
            Query::Features => self.options.features.into(),
            Query::KnownZeros => self.facts.of(func, register()).zeros.into(),
            Query::KnownOnes => self.facts.of(func, register()).ones.into(),
            Query::SignBits => self.facts.of(func, register()).sign_bits.into(),
            Query::Demanded => self.demanded.into(),
            Query::Flags => (func[self.insts[id].unwrap()].flags & RULE_FLAGS).bits().into(),
            Query::HasOneUse => (self.readers(register()) == 1).into(),
            Query::InSameBlock => (func.def_block(register()) == func.block_of(self.root)).into(),
            Query::InLoop | Query::InSmallLoop => self.is_in_loop.into(),
            Query::WantsSpeed => (self.options.level >= OptLevel::O2).into(),
            Query::AccessSize => access().size.into(),
            Query::AccessAlign => access().align.into(),
            Query::AccessIsPlain => (!access().is_ordered()).into(),
        }
    }

    fn replacement(&self) -> String {
        match self.shape.outcome {
            Outcome::Rebuild => self.tree(self.shape.root()),
            Outcome::Replace(id) => self.tree(id),
            Outcome::Erase => String::new(),
            Outcome::Hook(_) => unreachable!("no built-in rule calls a hook"),
        }
    }

    fn tree(&self, id: usize) -> String {
        let value = &self.shape.values[id];
        let ty = self.types[value.class]
            .unwrap_or_else(|| type_of(self.shape.types_of(id).iter().next().unwrap()));
        if let Some(pattern) = self.shape.builder(id) {
            let (opcode, flags) = (&self.set.machine.opcodes[pattern.opcode], pattern.flags.as_ref());
            let inputs = pattern.inputs.iter().map(|&input| self.tree(input)).collect();
            let source =
                self.shape.matched.iter().find(|each| opcode.touches_memory && self.touches_memory(each));
            let access = source.map(|source| match &pattern.part {
                Some([_, size]) => self.evaluate(size) as u32,
                None => self.ask(Query::AccessSize, source.result()) as u32,
            });
            let flags = flags.map_or(0, |flags| self.evaluate(flags));
            return node(&opcode.name, opcode.has_result().then_some(ty), flags, access, inputs);
        }
        match value.computed.as_ref().map(|term| self.evaluate(term)) {
            Some(offset) if let Some(base) = value.base => {
                let base = self.func.constant(self.operands[base].unwrap().reg()).unwrap();
                format!("{:?}", base.offset_by(offset as i32).unwrap())
            }
            Some(number) if value.kind.is_typed() => format!("{ty} {}", sign_extend(number, ty.lane_bits())),
            Some(number) => format!("#{number}"),
            None => leaf(self.func, self.operands[id].unwrap()),
        }
    }
}
