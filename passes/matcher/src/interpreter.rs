//! Walks a match table's decision tree for one instruction.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::fmt::Write;

use tilec_match_table::{NONE, Pass, Query, SLOTS, Step, Table, Test, evaluate, kind};
use tilec_mir::{
    Block, Cfg, Context, Flags, Function, Inst, Loops, Operand, OptLevel, SecondaryMap, UseCounts, VReg,
    ValueFacts, event, op, side_table,
};

use crate::replacement::Replacement;
use crate::rules::{Rules, with_names};
use crate::slot::Slot;

/// A block of this many instructions is likely to have more constants than there are registers.
const SMALL_LOOP: usize = 200;

/// The flags that rules can test and set.
pub const RULE_FLAGS: Flags = Flags::POISON.union(Flags::FAST_MATH);

/// One pass's table, and what its conditions may ask about one function.
pub struct Interpreter<'a> {
    /// The table of the pass.
    pub table: &'a Table,
    /// What the match in progress has bound.
    pub slots: [Slot; SLOTS],
    /// What is known of the bits of values.
    pub facts: ValueFacts<'a>,
    /// The pass and the replacements keep these exact.
    pub uses: UseCounts,
    /// Two instructions with the same number are in one block, with no write to memory between.
    pub memory_states: SecondaryMap<Inst, u32>,
    /// The block of the root.
    pub(crate) block: Block,
    /// The instructions in that block before the pass.
    pub block_insts: Vec<Inst>,
    /// For each opcode that a rule has asked about, the inputs that it has in that block.
    computed: Vec<(u16, HashSet<Vec<VReg>>)>,
    /// Found when a rule first asks, which few do.
    loops: OnceCell<Loops>,
    /// The bits of the root's result that are read.
    pub demanded: u64,
    pub(crate) pass: Pass,
    cx: Context<'a>,
    wants_speed: bool,
    disabled: &'a [u32],
    /// How often each rule has applied, if anyone asked.
    pub hits: Vec<usize>,
    trace: Option<String>,
    /// Whether a trace, debugging events or bisection need the slower search.
    is_watched: bool,
}

impl<'a> Interpreter<'a> {
    /// Prepares to run the rules of `pass` on `func`.
    pub fn new(func: &Function, cx: &Context<'a>, rules: &'a Rules, pass: Pass) -> Self {
        let table = rules.table(pass);
        let name = &cx.module.symbols[func.symbol].name;
        let is_traced =
            |names: &&Vec<String>| names.is_empty() || names.iter().any(|each| each.as_bytes() == &name[..]);
        Self {
            table,
            slots: [Slot::empty(); SLOTS],
            facts: ValueFacts::new(func, cx.module),
            uses: UseCounts::compute(func),
            memory_states: side_table(func.inst_count()),
            block: func.entry(),
            block_insts: Vec::new(),
            computed: Vec::new(),
            loops: OnceCell::new(),
            demanded: u64::MAX,
            is_watched: rules.traced.is_some() || cx.options.bisection.is_some() || event::is_debugged(),
            pass,
            cx: *cx,
            wants_speed: cx.level(func) >= OptLevel::O2,
            disabled: rules.disabled(pass),
            hits: if cx.statistics.is_some() { vec![0; table.rules.len()] } else { Vec::new() },
            trace: rules
                .traced
                .as_ref()
                .filter(is_traced)
                .map(|_| format!("in {}:\n", cx.module.name(func.symbol))),
        }
    }

    /// Starts on `block`, and moves its instructions to [`Self::block_insts`].
    #[inline]
    pub fn take_block(&mut self, func: &mut Function, block: Block) {
        self.block = block;
        self.computed.clear();
        func.take_insts(block, &mut self.block_insts);
    }

    /// The block of the root.
    #[inline]
    pub fn block(&self) -> Block {
        self.block
    }

    /// Whether any rule has the opcode of `inst` as its root.
    #[inline]
    pub fn has_rules_for(&self, func: &Function, inst: Inst) -> bool {
        self.table.roots[func[inst].opcode.index()] != NONE
            && !func[inst].flags.intersects(Flags::SIDE_EFFECTS)
    }

    /// Puts the result of `root` in slot 0, and its inputs after that.
    #[inline]
    pub fn load_root(&mut self, func: &Function, root: Inst) {
        let operand = func.defs(root).first().copied().unwrap_or(Operand::Imm(0));
        self.slots[0] = Slot { operand, number: 0, inst: root, kind: func[root].opcode.0 };
        self.load_inputs(func, root, 1);
    }

    #[inline]
    fn load_inputs(&mut self, func: &Function, inst: Inst, first: u8) {
        for (slot, &operand) in self.slots[first as usize..].iter_mut().zip(func.uses(inst)) {
            *slot = Slot::of(func, operand);
        }
    }

    /// Applies the best rule that matches the loaded root. What it builds is added to `built`, in
    /// no block and with its inputs counted; the root and its inputs are the caller's to release.
    #[inline]
    pub fn rewrite(&mut self, func: &mut Function, built: &mut Vec<Inst>) -> Option<Replacement> {
        if self.is_watched { self.search::<true>(func, built) } else { self.search::<false>(func, built) }
    }

    fn search<const WATCHED: bool>(
        &mut self,
        func: &mut Function,
        built: &mut Vec<Inst>,
    ) -> Option<Replacement> {
        let (steps, cases) = (&*self.table.steps, &*self.table.cases);
        let mut at = self.table.roots[self.slots[0].kind as usize];
        if WATCHED {
            self.trace_root(func);
        }
        // The last rule to match after bisection has declined one, with its slots.
        let mut plainest = None;
        while let Some(Step(test, failure)) = steps.get(at as usize) {
            let mut next = at + 1;
            let passed = match *test {
                Test::Is(slot, kind) => self.slot(slot).kind == kind,
                Test::Switch(slot, first, end) => {
                    let kind = self.slot(slot).kind;
                    let case = cases[first as usize..end as usize].iter().find(|case| case.0 == kind);
                    case.map(|case| next = case.1).is_some()
                }
                Test::Enter(slot, first) => {
                    self.load_inputs(func, self.slot(slot).inst, first);
                    true
                }
                Test::Counts(slot, results, inputs) => {
                    let inst = self.slot(slot).inst;
                    (func.defs(inst).len(), func.uses(inst).len()) == (results.into(), inputs.into())
                }
                Test::Results(slot, first) => {
                    let results = func.defs(self.slot(slot).inst);
                    for (slot, &operand) in self.slots[first as usize..].iter_mut().zip(results) {
                        *slot = Slot::of(func, operand);
                    }
                    true
                }
                Test::Splat(slot) => self.slot(slot).kind == kind::INTEGER || self.load_splat(func, slot),
                Test::AlsoComputed(opcode) => self.is_also_computed(func, opcode),
                Test::CanOffset(slot, expr) => func
                    .offset_constant(self.slot(slot).operand.reg(), self.evaluate(func, expr) as i64)
                    .is_some(),
                Test::Equals(slot, number) => {
                    let slot = self.slot(slot);
                    let unused = 64u32.saturating_sub(slot.ty(func).lane_bits());
                    slot.number == number
                        || number > 0 && ((slot.number as u64) << unused >> unused) == number as u64
                }
                Test::Same(a, b) => self.slot(a).operand == self.slot(b).operand,
                Test::Type(slot, types) => types.contains(self.slot(slot).class(func)),
                Test::SameType(a, b) => self.slot(a).ty(func) == self.slot(b).ty(func),
                Test::SafeToFold(slot) => self.is_safe_to_fold(func, self.slot(slot)),
                Test::Within(query, slot, least, most) => {
                    let answer = self.ask(func, query, slot).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
                    least <= answer && answer <= most
                }
                Test::Holds(expr) => self.evaluate(func, expr) != 0,
                Test::Apply(rule, actions) => {
                    let is_enabled = self.table.rules[rule as usize].features & !self.cx.options.features
                        == 0
                        && !self.disabled.contains(&rule);
                    let name = &self.table.rules[rule as usize].name;
                    if WATCHED
                        && is_enabled
                        && (plainest.is_some() || !self.cx.may_take(func, "rule", format_args!("{name}")))
                    {
                        plainest = Some((rule, actions, Box::new(self.slots)));
                    } else if is_enabled && let Some(replacement) = self.apply(func, rule, actions, built) {
                        if WATCHED {
                            self.trace_step(func, at, NONE, true);
                        }
                        return Some(replacement);
                    }
                    false
                }
            };
            next = if passed { next } else { *failure };
            if WATCHED {
                self.trace_step(func, at, next, passed);
            }
            at = next;
        }
        // Something must select the instruction, and the last rule asks the least of it.
        let (rule, actions, slots) = plainest.filter(|_| self.pass == Pass::Select)?;
        self.slots = *slots;
        self.apply(func, rule, actions, built)
    }

    #[inline]
    fn apply(
        &mut self,
        func: &mut Function,
        rule: u32,
        actions: u32,
        built: &mut Vec<Inst>,
    ) -> Option<Replacement> {
        let replacement = self.replace(func, actions, built)?;
        self.hits.get_mut(rule as usize).into_iter().for_each(|hits| *hits += 1);
        if self.is_watched {
            let (root, name) = (self.slots[0].inst, &self.table.rules[rule as usize].name);
            func.debug(
                root,
                format_args!("rule {name} rewrites {}", func.display_inst(root, self.cx.module)),
            );
        }
        Some(replacement)
    }

    #[inline]
    /// What the slot of this number holds.
    pub fn slot(&self, slot: u8) -> &Slot {
        &self.slots[slot as usize % SLOTS]
    }

    /// Gives the slot the number in all its lanes, if it has one.
    #[inline]
    fn load_splat(&mut self, func: &Function, slot: u8) -> bool {
        let slot = &mut self.slots[slot as usize % SLOTS];
        (slot.kind == op::G_BITCAST.0 || slot.kind == op::G_BUILD_VECTOR.0)
            && slot.splat(func).map(|number| slot.number = number).is_some()
    }

    fn is_also_computed(&mut self, func: &Function, opcode: u16) -> bool {
        let inputs = |inst: Inst| func.inputs(inst).map(|value| func.resolve(value)).collect::<Vec<_>>();
        let known = self.computed.iter().position(|each| each.0 == opcode).unwrap_or_else(|| {
            let all = self.block_insts.iter().copied().filter(|&inst| func[inst].opcode.0 == opcode);
            self.computed.push((opcode, all.map(inputs).collect()));
            self.computed.len() - 1
        });
        let found = &self.computed[known].1;
        !found.is_empty() && found.contains(&inputs(self.slots[0].inst))
    }

    fn is_safe_to_fold(&self, func: &Function, load: &Slot) -> bool {
        self.uses[load.operand.reg()] == 1
            && !func.has_side_effects(load.inst)
            && self.memory_states[load.inst] == self.memory_states[self.slots[0].inst]
    }

    /// The value of an expression of the table, on the slots as they are.
    #[inline]
    pub fn evaluate(&self, func: &Function, expr: u32) -> i128 {
        evaluate(&self.table.exprs, expr, &|query, slot| self.ask(func, query, slot))
    }

    #[inline]
    fn ask(&self, func: &Function, query: Query, slot: u8) -> i128 {
        let slot = self.slot(slot);
        if query == Query::Value { slot.number.into() } else { self.answer(func, query, slot).into() }
    }

    fn answer(&self, func: &Function, query: Query, slot: &Slot) -> u64 {
        let about = |ask: &dyn Fn(VReg) -> bool| slot.operand.vreg().is_some_and(ask).into();
        let known = || slot.operand.vreg().map(|value| self.facts.of(func, value)).unwrap_or_default();
        match query {
            Query::Value => slot.number as u64,
            Query::Width => slot.ty(func).bits().into(),
            Query::LaneWidth => slot.ty(func).lane_bits().into(),
            Query::Bank => slot.operand.vreg().map_or(0, |value| func.bank(value).0.into()),
            Query::Features => self.cx.options.features.into(),
            Query::KnownZeros => known().zeros,
            Query::KnownOnes => known().ones,
            Query::SignBits => known().sign_bits.into(),
            Query::Demanded => self.demanded,
            Query::Flags => (func[slot.inst].flags & RULE_FLAGS).bits().into(),
            Query::HasOneUse => about(&|value| self.uses[value] == 1),
            Query::InSameBlock => about(&|value| func.def_block(value) == Some(self.block)),
            Query::InLoop => self.is_in_loop(func).into(),
            Query::InSmallLoop => (self.block_insts.len() < SMALL_LOOP && self.is_in_loop(func)).into(),
            Query::WantsSpeed => self.wants_speed.into(),
            Query::AccessSize => func.access(slot.inst).map_or(0, |access| access.size.into()),
            Query::AccessAlign => func.access(slot.inst).map_or(1, |access| access.align.into()),
            Query::AccessIsPlain => func.access(slot.inst).is_some_and(|access| !access.is_ordered()).into(),
        }
    }

    fn is_in_loop(&self, func: &Function) -> bool {
        self.loops.get_or_init(|| Loops::compute(func, &Cfg::compute(func))).depth(self.block) > 0
    }

    #[cold]
    fn trace_root(&mut self, func: &Function) {
        let (root, Some(trace)) = (self.slots[0].inst, &mut self.trace) else { return };
        let _ = writeln!(trace, "{}: {}", self.pass.name(), func.display_inst(root, self.cx.module));
    }

    #[cold]
    fn trace_step(&mut self, func: &Function, at: u32, next: u32, passed: bool) {
        let (Step(test, _), Some(trace)) = (self.table.steps[at as usize], &mut self.trace) else {
            return;
        };
        if matches!(test, Test::Enter(..) | Test::Results(..)) {
            return;
        }
        let question = with_names(func.target, |names| self.table.describe(test, names));
        let _ = write!(trace, "{at:6}  {} {question}", if passed { "yes" } else { "no " });
        let mut lost = self.table.rules_lost(at, next);
        if let Test::Apply(rule, _) = test {
            lost.retain(|&name| name != self.table.rules[rule as usize].name);
        }
        if !lost.is_empty() {
            let verb = if matches!(test, Test::Apply(..)) { "outranks" } else { "rules out" };
            let _ = write!(trace, "; {verb} {}", lost.join(", "));
        }
        trace.push('\n');
    }

    /// Reports the hit counts and the trace.
    pub fn finish(self) {
        for (rule, &hits) in self.table.rules.iter().zip(&self.hits).filter(|(_, hits)| **hits > 0) {
            self.cx.count(&format!("{}.{}", self.pass.name(), rule.name), hits);
        }
        if let Some(trace) = self.trace {
            // A closed standard error is no reason to stop compiling.
            let _ = std::io::Write::write_all(&mut std::io::stderr(), trace.as_bytes());
        }
    }
}
