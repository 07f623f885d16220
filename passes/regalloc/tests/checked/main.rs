//! Allocations are proved right by regalloc2's checker.

mod checker;
mod random;
mod real;

use tile64_codegen::TARGET;
use tilec_mir::{
    CallingConvention, Context, Function, Module, Operand, OptLevel, Options, PhysReg, RegSet, Symbol,
    SymbolKind, Target, op,
};

/// `REGALLOC_SEEDS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("REGALLOC_SEEDS").map_or(400, |count| count.parse().expect("REGALLOC_SEEDS is a number"))
}

fn allocated(before: &Function, level: OptLevel) -> Function {
    let (mut after, module, options) =
        (before.clone(), Module::default(), Options { level, ..Options::default() });
    let cx = Context { module: &module, options: &options, statistics: None };
    tilec_regalloc::allocate_registers(&mut after, &cx).expect("there are enough registers");
    after
}

fn check_random_functions(target: &'static Target) {
    for seed in seeds() {
        let before = random::function(target, seed);
        let level = [OptLevel::O2, OptLevel::O2, OptLevel::O1, OptLevel::O0][seed as usize % 4];
        let after = allocated(&before, level);
        if let Err(fault) = checker::check(&before, &after) {
            let mut module = Module::default();
            module.symbols.push(Symbol::new("f", SymbolKind::Function));
            panic!("seed {seed}: {fault}\n{}{}", before.display(&module), after.display(&module));
        }
    }
}

#[test]
fn random_functions_are_right() {
    check_random_functions(&TARGET);
}

#[test]
fn random_functions_are_right_with_few_registers() {
    let allocatable: RegSet = (0..8).chain(30..34).map(PhysReg).collect();
    let convention = CallingConvention { allocatable, ..TARGET.convention };
    check_random_functions(Box::leak(Box::new(Target { convention, ..TARGET })));
}

#[test]
fn values_past_the_budget_of_liveness_are_right() {
    let before = random::crowded_chain(&TARGET, 400);
    assert_eq!(checker::check(&before, &allocated(&before, OptLevel::O2)), Ok(()));
}

#[test]
fn real_functions_are_right() {
    // The checker's time grows with the blocks times the values.
    const MOST_WORK: usize = 5_000_000;
    let mut checked = 0;
    for path in real::programs() {
        let (module, functions) = real::selected(&path);
        for before in functions.iter().filter(|func| (func.layout.len() + 50) * func.vreg_count() < MOST_WORK)
        {
            for level in [OptLevel::O0, OptLevel::O2] {
                if let Err(fault) = checker::check(before, &allocated(before, level)) {
                    panic!("{} at {level:?}: {fault}\n{}", path.display(), before.display(&module));
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_checker_notices_a_reload_into_the_wrong_register() {
    let (mut tried, mut noticed) = (0, 0);
    for seed in 0..200 {
        let before = random::function(&TARGET, seed);
        let mut after = allocated(&before, OptLevel::O2);
        let Some(reload) = after.all_insts().find(|&inst| after[inst].opcode == op::RELOAD) else { continue };
        after.operands_mut(reload)[0] = Operand::Phys(TARGET.convention.scratch);
        tried += 1;
        noticed += usize::from(checker::check(&before, &after).is_err());
    }
    // Now and then the value is only passed to a parameter that nobody reads.
    assert!(tried > 20 && noticed * 10 >= tried * 8, "{noticed} of {tried}");
}
