//! All of `tilec`, with a pass that makes each division check its divisor first.
//!
//! ```sh
//! cargo run -p tilec-outside-pass -- examples/outside-pass/divide.ll -pass-remarks=guard-division -o -
//! ```

use std::process::ExitCode;

use tilec::OptLevel;
use tilec::extend::mir::{Builder, Context, Function, PassOption, Predicate, op};
use tilec::extend::{Extensions, Pass};

const INSTEAD: PassOption =
    PassOption::number("instead", 1, (1, 127), "The divisor that takes the place of zero");

fn main() -> ExitCode {
    let pass = Pass::new(OptLevel::O0, "guard-division", "Keeps divisors from being zero", guard_division);
    tilec::run_command_line(Extensions::new().pass_before("pre-combine", pass.with_options(&[INSTEAD])))
}

fn guard_division(func: &mut Function, cx: &Context<'_>) {
    let mut insts = Vec::new();
    for block in func.layout.clone() {
        func.take_insts(block, &mut insts);
        for &inst in &insts {
            if matches!(func[inst].opcode, op::G_UDIV | op::G_SDIV | op::G_UREM | op::G_SREM)
                && let divisor = func.input(inst, 1)
                && !func.ty(divisor).is_vector()
            {
                func.work_on(inst);
                let [zero, instead] = [0, INSTEAD.get(cx)].map(|number| func.int(func.ty(divisor), number));
                let mut builder = Builder::new(func, block);
                let is_zero = builder.compare(Predicate::Eq, divisor, zero);
                func.uses_mut(inst)[1] = builder.select(is_zero, instead, divisor).into();
                func.remark(inst, format_args!("guarded a division"));
            }
            func.append(block, inst);
        }
    }
}
