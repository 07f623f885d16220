//! Every proof rests on the semantics of the target's instructions. The simulator has its own.

use std::fmt::Write;

use tilec_rules::{Role, Sampler};

const CASES: usize = 100;

fn draw_inputs(roles: &[Role], sampler: &mut Sampler) -> Vec<i64> {
    let mut inputs = Vec::new();
    for &role in roles {
        inputs.push(match role {
            Role::Literal(least, most) => {
                i128::from(least) + sampler.below((most - least + 1) as usize) as i128
            }
            _ => sampler.draw(32, &inputs),
        });
    }
    inputs.into_iter().map(|input| input as i64).collect()
}

#[test]
fn the_simulator_agrees() {
    let (set, mut sampler) = (super::Fixture::new().set, Sampler(7));
    let mut text =
        String::from("mir 1 tile64\nfunction @main selected {\nbb0:\nENTRY\n%wrong0:s32 = COPY 0\n");
    let (mut names, mut step) = (Vec::new(), 0);
    for opcode in set.machine.opcodes.iter().filter(|opcode| set.machine.compute(opcode, &[0; 4]).is_some()) {
        names.push(format!("{} {}", names.len() + 1, opcode.name));
        for _ in 0..CASES {
            let inputs = draw_inputs(&opcode.inputs.fixed, &mut sampler);
            let expected = set.machine.compute(opcode, &inputs).unwrap();
            let spell = |(input, &role)| {
                if matches!(role, Role::Register(_)) { format!("{input}") } else { format!("#{input}") }
            };
            let operands: Vec<_> = inputs.iter().zip(&opcode.inputs.fixed).map(spell).collect();
            writeln!(text, "%result{step}:s32 = {} {}", opcode.name, operands.join(", ")).unwrap();
            writeln!(text, "%differs{step}:s32 = XOR %result{step}, {expected}").unwrap();
            writeln!(text, "%wrong{}:s32 = MVNZ %wrong{step}, %differs{step}, {}", step + 1, names.len())
                .unwrap();
            step += 1;
        }
    }
    writeln!(text, "RETURN %wrong{step} in $r0\n}}").unwrap();
    assert!((100..256).contains(&names.len()), "an exit status must be able to name each of {names:?}");

    let file = tempfile::Builder::new().suffix(".mir").tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    if let Err(error) =
        tilec_testsuite::compile_and_run(file.path(), "-O0 -mcpu=tilepro --start-after=select")
    {
        panic!("{error}\nthe status numbers the instruction that differs: {}", names.join(", "));
    }
}
