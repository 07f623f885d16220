//! Runs a table on one instruction alone, so that a test can compare it with another matcher.

use tilec_match_table::Pass;
use tilec_mir::{Cfg, Context, Function, Inst, VReg, ValueFacts};

use crate::Rules;
use crate::interpreter::Interpreter;
use crate::replacement::Replacement;

/// What a rule made of an instruction.
#[derive(Debug)]
pub struct Applied {
    /// The name of the rule.
    pub rule: String,
    /// The instructions that it built, which are in no block.
    pub built: Vec<Inst>,
    /// The value that replaces the result, if no instruction does.
    pub value: Option<VReg>,
}

/// Applies the best rule of `pass` to `root`, of whose result the `demanded` bits are read.
pub fn probe(
    func: &mut Function,
    cx: &Context<'_>,
    rules: &Rules,
    pass: Pass,
    root: Inst,
    demanded: u64,
) -> Option<Applied> {
    let mut interpreter = Interpreter::new(func, cx, rules, pass);
    interpreter.facts = ValueFacts::compute(func, cx.module, &Cfg::compute(func));
    interpreter.hits = vec![0; interpreter.table.rules.len()];
    interpreter.demanded = demanded;
    interpreter.block = func.block_of(root)?;
    interpreter.block_insts = func[interpreter.block].insts.clone();
    let mut memory_state = 0;
    for &block in &func.layout {
        memory_state += 1;
        for &inst in &func[block].insts {
            interpreter.memory_states[inst] = memory_state;
            memory_state += u32::from(func.may_write(inst));
        }
    }
    interpreter.load_root(func, root);
    let mut built = Vec::new();
    let replacement = interpreter.rewrite(func, &mut built)?;
    let rule = interpreter.hits.iter().position(|&hits| hits > 0)?;
    let value = if let Replacement::Value(value) = replacement { Some(value) } else { None };
    Some(Applied { rule: interpreter.table.rules[rule].name.to_string(), built, value })
}
