//! Collects the small expressions of functions.

use std::collections::BTreeMap;

use tilec_match_table::TypeClass;
use tilec_mir::{
    Cfg, Frequencies, Function, Inst, KnownBits, Loops, Module, Operand, Target, Type, UseCounts, VReg,
    ValueFacts,
};
use tilec_rules::InstructionSet;

use crate::tree::{Kit, Tree};

pub const MOST_NODES: usize = 4;
const MOST_INPUTS: usize = 3;
const WIDTHS: [u32; 4] = [8, 16, 32, 64];

/// What is known of an input, as far as rules like to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Nothing,
    FitsUnsigned(u32),
    FitsSigned(u32),
}

impl Fact {
    fn of(known: KnownBits, width: u32) -> Self {
        let length = u64::BITS - known.max(width).leading_zeros();
        let first =
            |sizes: &[u32], least: u32| sizes.iter().copied().find(|&size| least <= size && size < width);
        let signed = || first(&[8, 16, 32], width + 1 - known.sign_bits).map(Self::FitsSigned);
        first(&[1, 8, 16, 32, width - 1], length)
            .map(Self::FitsUnsigned)
            .or_else(signed)
            .unwrap_or(Self::Nothing)
    }
}

/// An expression, apart from where it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    pub tree: Tree,
    pub width: u32,
    /// One for each input.
    pub facts: Vec<Fact>,
    /// The operations that would go with it.
    pub cost: u32,
    /// Whether that is what selection made of it, so that the target's instructions should replace it.
    pub is_selected: bool,
}

/// Where an expression is.
pub struct Site {
    pub function: usize,
    /// The results of its instructions, the root's first.
    pub nodes: Vec<VReg>,
    pub runs: f64,
}

/// The expressions of some programs.
pub struct Harvest<'a> {
    pub(crate) machine: &'a InstructionSet,
    kits: [Kit<'a>; WIDTHS.len()],
    shapes: BTreeMap<Shape, Vec<Site>>,
}

impl<'a> Harvest<'a> {
    /// An empty one, for a processor with these features.
    pub fn new(machine: &'a InstructionSet, target: &Target, features: u32) -> Self {
        let kits = WIDTHS.map(|width| Kit::new(machine, target, features, TypeClass::of(0, width)));
        Self { machine, kits, shapes: BTreeMap::new() }
    }

    pub(crate) fn shapes(&self) -> impl Iterator<Item = (&Shape, &Vec<Site>)> {
        self.shapes.iter()
    }

    pub(crate) fn kit(&self, shape: &Shape) -> &Kit<'a> {
        &self.kits[shape.width.ilog2() as usize - 3]
    }

    /// Adds the expressions of `func`, which is called `calls` times and is known by `number`. With `selected`, which is
    /// what the selector makes of it, they are for selection rules; without, for combines.
    pub fn add(
        &mut self,
        func: &Function,
        selected: Option<&Function>,
        module: &Module,
        number: usize,
        calls: f64,
    ) {
        let cfg = Cfg::compute(func);
        let frequencies = Frequencies::compute(func, &cfg, &Loops::compute(func, &cfg));
        let (facts, uses) = (ValueFacts::compute(func, module, &cfg), UseCounts::compute(func));
        let selected = selected.map(|selected| (selected, UseCounts::compute(selected)));
        for &block in cfg.order() {
            for root in func[block].insts.iter().filter_map(|&inst| func.results(inst).next()) {
                let ty = func.ty(root);
                let Some(size) = WIDTHS.iter().position(|&width| ty == Type::scalar(width)) else { continue };
                let cutter = Cutter { func, uses: &uses, kit: &self.kits[size], ty, root };
                for nodes in cutter.cuts() {
                    let (mut inputs, mut cost) = (Vec::new(), 0);
                    let tree = cutter.tree(root, true, &nodes, &mut inputs, &mut cost);
                    let cost = match &selected {
                        Some((selected, uses)) => {
                            selected_cost(selected, uses, root, &nodes, &inputs, func.vreg_count())
                        }
                        None => Some(cost),
                    };
                    let Some(cost) = cost.filter(|_| (1..=MOST_INPUTS).contains(&inputs.len())) else {
                        continue;
                    };
                    let facts =
                        inputs.iter().map(|&input| Fact::of(facts.of(func, input), ty.bits())).collect();
                    let shape =
                        Shape { tree, width: ty.bits(), facts, cost, is_selected: selected.is_some() };
                    let runs = calls * f64::from(frequencies[block]);
                    self.shapes.entry(shape).or_default().push(Site { function: number, nodes, runs });
                }
            }
        }
    }
}

/// Cuts the expressions that end in one value out of its function.
struct Cutter<'a> {
    func: &'a Function,
    uses: &'a UseCounts,
    kit: &'a Kit<'a>,
    ty: Type,
    root: VReg,
}

impl Cutter<'_> {
    /// The instruction of `value`, if an expression can have it.
    fn node(&self, value: VReg) -> Option<Inst> {
        let (func, inst) = (self.func, self.func.def_inst(value)?);
        let is_known = self.kit.parts[func[inst].opcode.index()].as_ref().is_some_and(|part| !part.is_target);
        (is_known && func.inputs(inst).chain([value]).all(|value| func.ty(value) == self.ty)).then_some(inst)
    }

    /// Each connected set of instructions that has the root.
    fn cuts(&self) -> Vec<Vec<VReg>> {
        let (mut cuts, mut next) = (Vec::from_iter(self.node(self.root).map(|_| vec![self.root])), 0);
        while let Some(cut) = cuts.get(next).filter(|cut| cut.len() < MOST_NODES).cloned() {
            next += 1;
            let inputs =
                cut.iter().filter_map(|&node| self.node(node)).flat_map(|inst| self.func.inputs(inst));
            for input in inputs.filter(|input| !cut.contains(input) && self.node(*input).is_some()) {
                let mut larger = [&cut[..], &[input]].concat();
                larger[1..].sort_unstable();
                if !cuts.contains(&larger) {
                    cuts.push(larger);
                }
            }
        }
        cuts
    }

    /// The tree of `value` among `nodes`. Adds its inputs to `inputs`, and the cost of what would die to `cost`.
    fn tree(
        &self,
        value: VReg,
        reader_dies: bool,
        nodes: &[VReg],
        inputs: &mut Vec<VReg>,
        cost: &mut u32,
    ) -> Tree {
        let func = self.func;
        if let Some(number) = func.as_int(value) {
            return Tree::Number(number);
        }
        let Some(inst) = self.node(value).filter(|_| nodes.contains(&value)) else {
            inputs.extend((!inputs.contains(&value)).then_some(value));
            return Tree::Input(inputs.iter().take_while(|&&input| input != value).count());
        };
        let opcode = func[inst].opcode.index();
        let dies = value == self.root
            || reader_dies && self.uses[value] == 1 && func.def_block(value) == func.def_block(self.root);
        *cost += self.kit.parts[opcode].as_ref().filter(|_| dies).map_or(0, |part| part.cost);
        let operand = |operand: &Operand| match *operand {
            Operand::Imm(number) => Tree::Number(number.into()),
            Operand::Predicate(test) => Tree::Number(test as i64),
            other => self.tree(other.reg(), dies, nodes, inputs, cost),
        };
        Tree::Node { opcode, inputs: func.uses(inst).iter().map(operand).collect(), dies }
    }
}

/// The operations that selection made for `nodes` alone, unless a pattern reached beyond them. The selector's own
/// registers are numbered from `first_new`.
fn selected_cost(
    func: &Function,
    uses: &UseCounts,
    root: VReg,
    nodes: &[VReg],
    inputs: &[VReg],
    first_new: usize,
) -> Option<u32> {
    let (mut cost, mut waiting) = (0, vec![root]);
    while let Some(value) = waiting.pop() {
        let inst = func.def_inst(value).filter(|&inst| func[inst].opcode.is_target())?;
        cost += 1;
        for input in
            func.inputs(inst).filter(|&input| inputs.iter().all(|&known| func.resolve(known) != input))
        {
            if let Some(number) = func.as_int(input) {
                cost += u32::from(number != 0);
            } else if !nodes.contains(&input) && (input.as_u32() as usize) < first_new {
                return None;
            } else if uses[input] == 1 && func.def_block(input) == func.def_block(root) {
                waiting.push(input);
            }
        }
    }
    Some(cost)
}
