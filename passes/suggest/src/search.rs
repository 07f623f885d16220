//! Looks for a cheaper expression that gives the same values on sample inputs.

use rustc_hash::FxHashSet;
use tilec_match_table::sign_extend;
use tilec_rules::{Role, Sampler};

use crate::constants::{derived, numbers_in};
use crate::harvest::{Fact, Shape};
use crate::tree::{Kit, Part, Tree};

const SAMPLES: usize = 300;
/// Two first instructions that agree on this many samples are taken to be the same.
const TELLING_SAMPLES: usize = 4;
/// Samples prove nothing, so a few expressions go to the prover.
const MOST_FINDS: usize = 2;
/// The gates that the search for two instructions may run.
const DEEP_WORK: usize = 4_000_000;
/// The constants that are tried in the registers of an instruction with three inputs or more.
const FEW_CONSTANTS: usize = 3;
/// The cost model has the instructions for larger constants still to come.
const SMALL_CONSTANT: std::ops::Range<i64> = -0x8000..0x8000;

/// An expression that seems to be as good.
pub struct Find {
    pub tree: Tree,
    pub cost: u32,
    /// What it needs to know of each input.
    pub facts: Vec<Fact>,
}

/// The cheapest that are found, with as few facts as possible. Only a deep search tries two instructions.
pub fn search(shape: &Shape, kit: &Kit<'_>, is_deep: bool) -> Vec<Find> {
    let mut search = Search::new(shape, &shape.facts, kit);
    if search.samples.len() < TELLING_SAMPLES {
        return Vec::new();
    }
    search.run(is_deep);
    let mut finds = search.finds;
    for Find { tree, facts, .. } in &mut finds {
        for index in 0..facts.len() {
            let fact = std::mem::replace(&mut facts[index], Fact::Nothing);
            if fact != Fact::Nothing && !Search::new(shape, facts, kit).agrees(tree) {
                facts[index] = fact;
            }
        }
    }
    finds
}

/// Something that an instruction can read: its tree, its cost, and its value on the first sample.
#[derive(Clone)]
struct Piece(Tree, u32, i64);

struct Search<'a> {
    shape: &'a Shape,
    kit: &'a Kit<'a>,
    /// Inputs, each with the value that the original gives.
    samples: Vec<(Vec<i64>, i64)>,
    numbers: Vec<i64>,
    finds: Vec<Find>,
    scratch: Vec<i128>,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(shape: &'a Shape, facts: &[Fact], kit: &'a Kit<'a>) -> Self {
        let (own, mut sampler, mut scratch) = (numbers_in(&shape.tree, kit.machine), Sampler(1), Vec::new());
        let mut samples = Vec::new();
        for round in 0..SAMPLES {
            let mut drawn: Vec<i128> = own.iter().map(|&number| number.into()).collect();
            for fact in facts {
                // The first samples are the most telling if they are nothing special.
                let number = if round < TELLING_SAMPLES {
                    sampler.below(usize::MAX) as i128
                } else {
                    sampler.draw(shape.width, &drawn)
                };
                drawn.push(match *fact {
                    Fact::Nothing => sign_extend(number, shape.width),
                    Fact::FitsUnsigned(bits) => number & !(-1 << bits),
                    Fact::FitsSigned(bits) => sign_extend(number, bits),
                });
            }
            let inputs: Vec<i64> = drawn[own.len()..].iter().map(|&number| number as i64).collect();
            samples.extend(shape.tree.evaluate(&inputs, kit, &mut scratch).map(|value| (inputs, value)));
        }
        let mut numbers = vec![0];
        let at_zero = shape.tree.evaluate(&[0; 4], kit, &mut scratch);
        for number in
            derived(&own, shape.width).into_iter().map(|each| each.0).chain(at_zero).chain([1, -1, 8, 16])
        {
            numbers.extend((!numbers.contains(&number)).then_some(number));
        }
        Self { shape, kit, samples, numbers, finds: Vec::new(), scratch, work: 0 }
    }

    fn agrees(&mut self, tree: &Tree) -> bool {
        self.samples
            .iter()
            .all(|(inputs, value)| tree.evaluate(inputs, self.kit, &mut self.scratch) == Some(*value))
    }

    /// The most that a further find may cost.
    fn allowance(&self) -> Option<u32> {
        match self.finds.last() {
            Some(last) if self.finds.len() < MOST_FINDS => Some(last.cost),
            Some(last) => last.cost.checked_sub(1),
            None => self.shape.cost.checked_sub(1),
        }
    }

    fn consider(&mut self, tree: Tree, cost: u32) {
        if self.allowance().is_some_and(|allowance| cost <= allowance) && self.agrees(&tree) {
            self.finds.retain(|find| find.cost == cost);
            self.finds.push(Find { tree, cost, facts: self.shape.facts.clone() });
        }
    }

    fn constant(&self, number: i64) -> Piece {
        let is_free = if self.shape.is_selected { number == 0 } else { SMALL_CONSTANT.contains(&number) };
        Piece(Tree::Number(number), u32::from(!is_free), number)
    }

    fn run(&mut self, is_deep: bool) {
        let inputs: Vec<Piece> = self.samples[0]
            .0
            .iter()
            .enumerate()
            .map(|(index, &value)| Piece(Tree::Input(index), 0, value))
            .collect();
        for Piece(tree, cost, _) in inputs.iter().cloned().chain([self.constant(self.samples[0].1)]) {
            self.consider(tree, cost);
        }
        let kit = self.kit;
        let mut parts: Vec<(usize, &Part)> = kit
            .parts
            .iter()
            .enumerate()
            .filter_map(|(opcode, part)| Some((opcode, part.as_ref()?)))
            .collect();
        // Before legalization a comparison has a type of its own.
        parts.retain(|&(opcode, part)| {
            part.is_target == self.shape.is_selected && !kit.machine.opcodes[opcode].compares()
        });
        parts.sort_by_key(|(_, part)| (part.cost, part.evaluator.size()));

        let mut firsts = Vec::new();
        for &(opcode, part) in &parts {
            let is_kept = is_deep && kit.machine.opcodes[opcode].inputs.fixed.len() <= 2;
            self.try_part(opcode, part, &inputs, &inputs, is_kept.then_some(&mut firsts));
        }
        let mut signature = |tree: &Tree| -> [Option<i64>; TELLING_SAMPLES] {
            std::array::from_fn(|index| tree.evaluate(&self.samples[index].0, kit, &mut self.scratch))
        };
        let mut seen: FxHashSet<_> = inputs.iter().map(|input| signature(&input.0)).collect();
        firsts.sort_by_key(|first: &Piece| first.1);
        firsts.retain(|first| {
            let values = signature(&first.0);
            values != [values[0]; TELLING_SAMPLES] && seen.insert(values)
        });
        self.work = 0;
        for &(opcode, part) in
            parts.iter().filter(|(opcode, _)| kit.machine.opcodes[*opcode].inputs.fixed.len() <= 2)
        {
            if self.work < DEEP_WORK {
                self.try_part(opcode, part, &firsts, &inputs, None);
            }
        }
    }

    /// What each operand of `opcode` can be that is a constant, and costs at most `spare`.
    fn constants_for(&self, opcode: usize, spare: u32) -> Vec<Vec<Piece>> {
        let roles = &self.kit.machine.opcodes[opcode].inputs.fixed;
        let (spare, most) = if roles.len() > 2 { (0, FEW_CONSTANTS) } else { (spare, usize::MAX) };
        let choices = |role: &Role| {
            let numbers = self.numbers.iter().copied();
            match *role {
                Role::Literal(least, most) => {
                    let fitting = numbers.filter(|number| (least..=most).contains(number));
                    fitting.map(|number| Piece(Tree::Number(number), 0, number)).collect()
                }
                _ => numbers
                    .map(|number| self.constant(number))
                    .filter(|piece| piece.1 <= spare)
                    .take(most)
                    .collect(),
            }
        };
        roles.iter().map(choices).collect()
    }

    /// Tries `opcode` with one of `anchors` as an operand, and `inputs` or constants as the others. Adds to `kept` what
    /// leaves room for another instruction.
    fn try_part(
        &mut self,
        opcode: usize,
        part: &Part,
        anchors: &[Piece],
        inputs: &[Piece],
        mut kept: Option<&mut Vec<Piece>>,
    ) {
        let Some(spare) = self.allowance().and_then(|allowance| allowance.checked_sub(part.cost)) else {
            return;
        };
        let anchors: Vec<&Piece> = anchors.iter().filter(|anchor| anchor.1 <= spare).collect();
        let Some(&cheapest) = anchors.first() else { return };
        let constants = self.constants_for(opcode, spare - cheapest.1);
        let machine = self.kit.machine;
        let roles = &machine.opcodes[opcode].inputs.fixed;
        let is_register = |at: &usize| !matches!(roles[*at], Role::Literal(..));
        for anchored in (0..roles.len()).filter(is_register) {
            // An input before an anchor that is an input has had its turn as the anchor.
            let takes_inputs = |at: usize| is_register(&at) && (at > anchored || cheapest.1 > 0);
            let choices = |at: usize| match at == anchored {
                true => anchors.clone(),
                false => inputs.iter().filter(|_| takes_inputs(at)).chain(&constants[at]).collect(),
            };
            let choices: Vec<Vec<&Piece>> = (0..roles.len()).map(choices).collect();
            each_choice(&choices, &mut Vec::new(), spare, &mut |chosen, left| {
                let (mut values, cost) = ([0; 4], part.cost + spare - left);
                values.iter_mut().zip(chosen).for_each(|(value, piece)| *value = piece.2);
                self.work += part.evaluator.size();
                let Some(value) = part.evaluator.run(&values, &mut self.scratch) else { return };
                let tree = || Tree::Node {
                    opcode,
                    inputs: chosen.iter().map(|piece| piece.0.clone()).collect(),
                    dies: false,
                };
                if value == self.samples[0].1 {
                    self.work += 4 * part.evaluator.size();
                    self.consider(tree(), cost);
                }
                if let Some(kept) = kept.as_mut().filter(|_| left > 0) {
                    kept.push(Piece(tree(), cost, value));
                }
            });
        }
    }
}

/// Shows `visit` each way to go on from `chosen` that costs at most `spare`, with what is left of that.
fn each_choice<'p>(
    choices: &[Vec<&'p Piece>],
    chosen: &mut Vec<&'p Piece>,
    spare: u32,
    visit: &mut dyn FnMut(&[&Piece], u32),
) {
    let Some((first, rest)) = choices.split_first() else { return visit(chosen, spare) };
    for &piece in first.iter().filter(|piece| piece.1 <= spare) {
        chosen.push(piece);
        each_choice(rest, chosen, spare - piece.1, visit);
        chosen.pop();
    }
}
