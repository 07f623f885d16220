//! Loops of one block, which are the ones worth unrolling, pipelining or vectorizing.
//!
//! A pass replaces such a loop by copies of its instructions in new blocks. The old block becomes
//! the place where the copies meet on their way out, with the old registers as its parameters, so
//! the code after the loop needs no repair.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::induction::{Count, Induction, Outline};
use crate::linear::as_increment;
use crate::nest::Nest;
use crate::remarks::{Decision, SEVERAL_BLOCKS, Verb, require};
use tilec_flow::readable;

/// The values of one edge.
pub(super) type Args = SmallVec<[VReg; 8]>;

/// A loop that goes round less often than this is a remainder, or is known to be short.
const LEAST_REPEAT_PROBABILITY: f32 = 0.75;
const MOST_INSTS: usize = 256;

/// A block that branches to itself, and makes no call.
pub(super) struct Body {
    pub block: Block,
    pub preheader: Block,
    /// The index of the edge that goes back.
    pub staying: usize,
    /// Its instructions, without the branch.
    pub insts: Vec<Inst>,
    pub params: Args,
    /// What the preheader passes, and what the block passes to itself.
    pub first: Args,
    pub next: Args,
    /// What the branch tests.
    pub condition: VReg,
    pub repeat_probability: f32,
}

impl Body {
    /// A quick test that spares most functions the analyses.
    pub fn may_be_in(func: &Function) -> Decision<()> {
        require(
            func.layout.iter().any(|&block| func.successors(block).any(|target| target == block)),
            SEVERAL_BLOCKS,
        )
    }

    /// The suitable loops of the function, the most frequent first. Remarks say why the others cannot be `verb`.
    pub fn all(func: &Function, nest: &Nest, verb: Verb) -> Vec<Self> {
        let body = |this| verb.or_explain(func, nest.back_edges(this).first()?.0, Self::of(func, nest, this));
        let mut bodies: Vec<Self> = nest.loops.iter().filter_map(body).collect();
        bodies.sort_by(|a, b| nest.frequencies[b.block].total_cmp(&nest.frequencies[a.block]));
        bodies
    }

    fn of(func: &Function, nest: &Nest, this: Loop) -> Decision<Self> {
        let (&[block], &[(_, staying)]) = (nest.loops.blocks(this), nest.back_edges(this)) else {
            return Err(SEVERAL_BLOCKS);
        };
        let (branch, insts) = (func.terminator(block), &func[block].insts[..func[block].insts.len() - 1]);
        let staying = staying as usize;
        let repeat_probability = func[block].edges[staying].probability;
        let is_simple =
            |&inst: &Inst| !func.desc(inst).traits.intersects(Traits::CALL | Traits::SIDE_EFFECTS);
        require(func[branch].opcode == op::G_BRCOND, "it does not end in a simple test")?;
        require(insts.len() <= MOST_INSTS, "its body is too long")?;
        require(repeat_probability >= LEAST_REPEAT_PROBABILITY, "it is expected to run only a few times")?;
        require(insts.iter().all(is_simple), "it has a call or another side effect")?;
        require(func.can_duplicate(block), "its body cannot be copied")?;
        let preheader = nest.preheader(func, this).ok_or("it has no single way in")?;
        Ok(Self {
            block,
            preheader,
            staying,
            insts: insts.to_vec(),
            params: func[block].params.iter().copied().collect(),
            first: func.edge_args(preheader, 0).collect(),
            next: func.edge_args(block, staying).collect(),
            condition: func.input(branch, 0),
            repeat_probability,
        })
    }

    /// Whether the loop defines `value`.
    pub fn defines(&self, func: &Function, value: VReg) -> bool {
        func.def_block(value) == Some(self.block)
    }

    /// Finds the induction variables, and how the loop counts.
    pub fn analyze(&self, func: &mut Function, induction: &mut Induction) -> Option<Count> {
        let outline = Outline {
            preheader: self.preheader,
            blocks: &[self.block],
            back_edges: &[(self.block, self.staying as u32)],
            is_invariant: &|func, value| !self.defines(func, value),
        };
        induction.analyze(func, &outline);
        induction.count(func, &outline, self.block, self.staying)
    }

    /// How many parameters hold the value of another after that many iterations. Each takes a move.
    pub fn moves(&self, iterations: usize) -> usize {
        let source = |value: VReg| Some(self.next[self.params.iter().position(|&param| param == value)?]);
        let is_moved = |&&param: &&VReg| {
            let origin = (0..iterations).try_fold(param, |value, _| source(value));
            origin.is_some_and(|origin| origin != param && self.params.contains(&origin))
        };
        self.params.iter().filter(is_moved).count()
    }

    /// Every register that the loop defines.
    pub fn values(&self, func: &Function) -> Vec<VReg> {
        self.params.iter().copied().chain(self.insts.iter().flat_map(|&inst| func.results(inst))).collect()
    }

    /// Takes the jump off the preheader, so that the caller can go on from there.
    pub fn open<'f>(&self, func: &'f mut Function) -> Builder<'f> {
        func[self.preheader].insts.pop();
        func[self.preheader].edges.clear();
        Builder::new(func, self.preheader)
    }

    /// Ends the builder's block with a copy of the loop's branch on `condition`.
    pub fn branch(
        &self,
        builder: &mut Builder<'_>,
        condition: VReg,
        repeat: f32,
        again: (Block, &[VReg]),
        out: (Block, &[VReg]),
    ) {
        if self.staying == 0 {
            builder.branch(condition, repeat, again, out);
        } else {
            builder.branch(condition, 1.0 - repeat, out, again);
        }
    }

    /// Turns the block into the loop's exit, which receives `params`.
    pub fn close(&self, func: &mut Function, params: &[VReg]) {
        let exit = Edge { probability: 1.0, ..func[self.block].edges[1 - self.staying] };
        func[self.block] = BlockData { edges: smallvec::smallvec![exit], ..BlockData::default() };
        params.iter().for_each(|&param| func.attach_param(self.block, param));
        Builder::new(func, self.block).inst(op::BR, &[], &[]);
    }
}

/// Copies instructions, and remembers the latest copy of each register.
#[derive(Clone, Default)]
pub(super) struct Copier {
    copies: rustc_hash::FxHashMap<VReg, VReg>,
}

impl Copier {
    /// The latest copy of `value`, or else itself.
    pub fn get(&self, value: VReg) -> VReg {
        self.copies.get(&value).copied().unwrap_or(value)
    }

    /// The same for an instruction's input, since a parameter may have been given an undefined value.
    fn read(&self, func: &mut Function, value: VReg) -> VReg {
        let copy = self.get(value);
        readable(func, copy).unwrap_or(copy)
    }

    /// The latest copy of each of `values`.
    pub fn all(&self, values: &[VReg]) -> Args {
        values.iter().map(|&value| self.get(value)).collect()
    }

    /// Makes `copies` stand for `values`.
    pub fn bind(&mut self, values: &[VReg], copies: &[VReg]) {
        self.copies.extend(values.iter().copied().zip(copies.iter().copied()));
    }

    /// Gives `block` a parameter to stand for each of `values`.
    pub fn bind_params(&mut self, func: &mut Function, values: &[VReg], block: Block) {
        for &value in values {
            self.copies.insert(value, func.add_param(block, func.ty(value)));
        }
    }

    /// Moves on to the next iteration.
    pub fn advance(&mut self, body: &Body) {
        self.bind(&body.params, &self.all(&body.next));
    }

    /// Appends copies of `insts`. Increments of increments are added up, so that none waits for another.
    pub fn copy(&mut self, builder: &mut Builder<'_>, insts: &[Inst]) {
        for &inst in insts {
            if let Some((base, mut offset)) = as_increment(builder, inst) {
                let mut base = self.read(builder, base);
                let earlier = builder
                    .def_inst(base)
                    .filter(|&earlier| builder.block_of(earlier) == Some(builder.block));
                if let Some((first, number)) = earlier.and_then(|earlier| as_increment(builder, earlier)) {
                    (base, offset) = (first, offset.wrapping_add(number));
                }
                let sum = match builder.as_int(base) {
                    Some(number) => builder.word(offset.wrapping_add(number as i32)),
                    None => builder.offset(base, offset),
                };
                self.copies.insert(builder.result(inst), sum);
                continue;
            }
            let copy = builder.copy_inst(inst);
            for index in 0..builder.uses(copy).len() {
                if let Some(input) = builder.uses(copy)[index].vreg() {
                    let input = self.read(builder, input);
                    *builder.uses_mut(copy)[index].vreg_mut().expect("it is a register") = input;
                }
            }
            for index in 0..builder.defs(copy).len() {
                if let Some(old) = builder.defs(copy)[index].vreg() {
                    let new = builder.func.new_vreg(builder.func.ty(old));
                    builder.set_result(copy, index, new);
                    self.copies.insert(old, new);
                }
            }
            builder.func.append(builder.block, copy);
        }
    }

    /// Fills the empty `block` with the loop as it was. It leaves with its copies of `values`.
    pub fn copy_loop(
        &mut self,
        func: &mut Function,
        body: &Body,
        block: Block,
        repeat: f32,
        values: &[VReg],
    ) {
        self.bind_params(func, &body.params, block);
        let builder = &mut Builder::new(func, block);
        self.copy(builder, &body.insts);
        body.branch(
            builder,
            self.get(body.condition),
            repeat,
            (block, &self.all(&body.next)),
            (body.block, &self.all(values)),
        );
    }
}

/// The instructions by which a pass may grow a function.
pub(super) struct Budget(usize);

impl Budget {
    /// A fixed allowance, and a share of the function's size.
    pub fn new(func: &Function, level: OptLevel) -> Self {
        let size: usize = func.layout.iter().map(|&block| func[block].insts.len()).sum();
        Self(if level >= OptLevel::O3 { 400 + size } else { 130 + size / 8 })
    }

    /// Whether that many instructions are left.
    pub fn allows(&self, growth: usize) -> bool {
        growth <= self.0
    }

    /// Uses some up.
    pub fn spend(&mut self, growth: usize) {
        self.0 = self.0.saturating_sub(growth);
    }
}
