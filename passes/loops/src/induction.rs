//! Induction variables: the words of a loop that change by the same amount in each iteration.
//!
//! Only a loop's own blocks are read, and not those of inner loops, so a whole nest takes linear time.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::linear::Linear;

/// Longer forms, and more variables in one loop, are left alone.
const MOST_TERMS: usize = 6;
const MOST_VARIABLES: usize = 48;

/// A parameter of the header to which each iteration adds `step`.
pub(super) struct Variable {
    pub param: VReg,
    pub start: Linear,
    pub step: Linear,
}

/// The linear forms of one loop's values, in its header's parameters and in invariants.
#[derive(Default)]
pub(super) struct Induction {
    pub variables: Vec<Variable>,
    /// Each value that has a form, in order of definition.
    pub forms: Vec<(VReg, Linear)>,
    /// An index into `forms`, which is believed only if the entry there agrees.
    index: SecondaryMap<VReg, u32>,
    /// The parameters that are not induction variables.
    irregular: SmallVec<[VReg; 8]>,
}

/// The parts of a loop that [`Induction::analyze`] needs.
pub(super) struct Outline<'a> {
    pub preheader: Block,
    /// Its own blocks, the header first and each after its dominators.
    pub blocks: &'a [Block],
    pub back_edges: &'a [(Block, u32)],
    pub is_invariant: &'a dyn Fn(&Function, VReg) -> bool,
}

impl Induction {
    /// Forgets the last loop and looks at another.
    pub fn analyze(&mut self, func: &mut Function, outline: &Outline<'_>) {
        self.variables.clear();
        self.forms.clear();
        self.irregular.clear();
        let params = func[outline.blocks[0]].params.clone();
        let (latch, index) = outline.back_edges[0];
        let is_sum = |next| {
            func.def_inst(next)
                .is_some_and(|inst| matches!(func[inst].opcode, op::G_ADD | op::G_SUB | op::G_OR))
        };
        if params.len() > MOST_VARIABLES || !func.edge_args(latch, index as usize).any(is_sum) {
            return;
        }
        for &param in &params {
            let form = Linear::of(func, param);
            self.record(param, form);
        }
        for &block in outline.blocks {
            for position in 0..func[block].insts.len() {
                let inst = func[block].insts[position];
                let form = Linear::of_inst(func, inst, |func, input| self.form_in(func, outline, input));
                if let Some(form) = form.filter(|form| form.terms.len() <= MOST_TERMS) {
                    self.record(func.result(inst), form);
                }
            }
        }
        for (position, &param) in params.iter().enumerate() {
            match self.step_of_param(func, outline, position, &params) {
                Some(step) => {
                    let start = func[func[outline.preheader].edges[0].args][position].reg();
                    self.variables.push(Variable { param, start: Linear::of(func, start), step });
                }
                None => self.irregular.push(param),
            }
        }
    }

    fn step_of_param(
        &self,
        func: &mut Function,
        outline: &Outline<'_>,
        position: usize,
        params: &[VReg],
    ) -> Option<Linear> {
        let arg = |func: &Function, (block, index): (Block, u32)| {
            func[func[block].edges[index as usize].args][position].reg()
        };
        let next = self.recorded(arg(func, outline.back_edges[0]))?;
        if !outline.back_edges[1..].iter().all(|&edge| self.recorded(arg(func, edge)) == Some(next))
            || func.ty(params[position]) != func.word_type()
        {
            return None;
        }
        let step = next.clone().plus(&Linear::of(func, params[position]), -1);
        step.terms.iter().all(|(term, _)| !params.contains(term)).then_some(step)
    }

    /// Gives `value` a form.
    pub fn record(&mut self, value: VReg, form: Linear) {
        self.index[value] = self.forms.len() as u32;
        self.forms.push((value, form));
    }

    fn recorded(&self, value: VReg) -> Option<&Linear> {
        self.forms.get(self.index[value] as usize).filter(|entry| entry.0 == value).map(|entry| &entry.1)
    }

    fn form_in(&self, func: &mut Function, outline: &Outline<'_>, value: VReg) -> Option<Linear> {
        self.recorded(value)
            .cloned()
            .or_else(|| (outline.is_invariant)(func, value).then(|| Linear::of(func, value)))
    }

    /// The form of a value of the loop, if only induction variables and invariants are in it.
    pub fn form(&self, value: VReg) -> Option<&Linear> {
        self.recorded(value).filter(|form| form.terms.iter().all(|(term, _)| !self.irregular.contains(term)))
    }

    /// The variable whose parameter is `value`.
    pub fn variable(&self, value: VReg) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.param == value)
    }

    /// What each iteration adds to `form`.
    pub fn step(&self, form: &Linear) -> Linear {
        let varying = form.terms.iter().filter_map(|&(term, factor)| Some((self.variable(term)?, factor)));
        varying.fold(Linear::default(), |sum, (variable, factor)| sum.plus(&variable.step, factor))
    }

    /// The value of `form` in the first iteration.
    pub fn start(&self, form: &Linear) -> Linear {
        let mut start = form.clone();
        start.terms.retain(|&mut (term, _)| self.variable(term).is_none());
        let varying = form.terms.iter().filter_map(|&(term, factor)| Some((self.variable(term)?, factor)));
        varying.fold(start, |sum, (variable, factor)| sum.plus(&variable.start, factor))
    }

    /// How the branch that ends `block` counts, if edge `staying` is taken until an induction variable
    /// with a constant step reaches a bound.
    pub fn count(
        &self,
        func: &mut Function,
        outline: &Outline<'_>,
        block: Block,
        staying: usize,
    ) -> Option<Count> {
        let branch = Some(func.terminator(block)).filter(|&branch| func[branch].opcode == op::G_BRCOND)?;
        let condition = func.input(branch, 0);
        let (mut test, mut value, mut bound) = match func.def_with(condition, op::G_ICMP) {
            Some(compare) => {
                (func.uses(compare)[0].predicate(), func.input(compare, 1), func.input(compare, 2))
            }
            None => (Predicate::Ne, condition, func.word(0)),
        };
        if staying == 1 {
            test = test.inverse();
        }
        if (outline.is_invariant)(func, value) {
            (test, value, bound) = (test.swapped(), bound, value);
        }
        let form = self.form(value).filter(|_| (outline.is_invariant)(func, bound))?;
        let step = i32::try_from(self.step(form).as_number()?).ok()?;
        let approaches = match test {
            Predicate::Ne => step != 0,
            Predicate::Ult | Predicate::Ule | Predicate::Slt | Predicate::Sle => step > 0,
            Predicate::Ugt | Predicate::Uge | Predicate::Sgt | Predicate::Sge => step < 0,
            _ => false,
        };
        let first = self.start(form);
        let distance = Linear::of(func, bound).plus(&first, -1).times(step.signum());
        (approaches && step.unsigned_abs() <= Count::LONGEST_STEP).then_some(Count {
            test,
            value,
            bound,
            first,
            distance,
            step,
        })
    }
}

/// A loop that goes on while `value test bound` holds.
pub(super) struct Count {
    pub test: Predicate,
    pub value: VReg,
    pub bound: VReg,
    /// The `value` of the first iteration.
    pub first: Linear,
    /// From `first` to `bound`, in the direction of `step`.
    pub distance: Linear,
    pub step: i32,
}

impl Count {
    /// Small enough that no multiple which a pass takes of a step can overflow.
    const LONGEST_STEP: u32 = 1 << 20;

    /// The distance that an iteration covers.
    pub fn stride(&self) -> i32 {
        self.step.abs()
    }

    /// A word that is not negative only if this test lets at least `iterations` begin. That stays true
    /// of the iterations to come if [`Self::stride`] is subtracted for each that has run.
    ///
    /// It is a lower bound, which needs no promise that the variable does not wrap.
    pub fn surplus(&self, builder: &mut Builder<'_>, iterations: i32) -> Linear {
        let is_strict =
            matches!(self.test, Predicate::Ult | Predicate::Slt | Predicate::Ugt | Predicate::Sgt);
        // A test that stops only at or past the bound lets a last, partial stride count as a whole one.
        let slack = match self.test {
            Predicate::Ne => 0,
            _ => self.stride() - i32::from(is_strict),
        };
        let surplus = self.distance.clone().offset(slack - (iterations - 1) * self.stride());
        if self.test == Predicate::Ne {
            return surplus;
        }
        let known = self.first.as_number().zip(builder.as_int(self.bound));
        if let Some((first, bound)) = known {
            return if self.test.holds(first, bound) { surplus } else { Linear::number(-1) };
        }
        let (first, surplus) = (self.first.emit(builder), surplus.emit(builder));
        let fails = builder.compare(self.test.inverse(), first, self.bound);
        let none = builder.word(-1);
        let chosen = builder.select(fails, none, surplus);
        Linear::of(builder, chosen)
    }

    /// The number of iterations, if it is a constant that the test reaches exactly.
    pub fn iterations(&self, func: &Function) -> Option<i32> {
        let distance = i32::try_from(self.distance.as_number()?)
            .ok()
            .filter(|distance| (0..i32::MAX / 2).contains(distance))?;
        if self.test == Predicate::Ne {
            return (distance % self.stride() == 0).then(|| distance / self.stride() + 1);
        }
        let bound = self.first.as_number().and(func.as_int(self.bound))?;
        let whole = distance / self.stride();
        let holds =
            |trips: i32| self.test.holds(self.first.clone().offset(trips * self.step).constant, bound);
        (whole..=whole + 1).find(|&trips| holds(0) && !holds(trips)).map(|trips| trips + 1)
    }
}
