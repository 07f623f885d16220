//! Runs each operation on each awkward type, for all pairs of edge values, and compares the results
//! with the reference interpreter's. The second input is also tried as a constant.

use std::fmt::Write;

use libtest_mimic::{Arguments, Failed, Trial};
use tilec_interpreter::{Promises, interpret};
use tilec_testsuite::compile_and_run;

const FLAGS: [&str; 2] = ["-O0", "-O2 -mcpu=tilepro"];
/// The bytes that each result is extended to.
const RECORD: usize = 32;

/// An integer or float type, or a vector of one.
#[derive(Clone, Copy)]
struct Shape {
    lanes: Option<usize>,
    bits: usize,
    is_float: bool,
}

impl Shape {
    fn integer(self, bits: usize) -> Self {
        Self { bits, is_float: false, ..self }
    }

    fn float(self, bits: usize) -> Self {
        Self { bits, is_float: true, ..self }
    }

    fn size(self) -> usize {
        self.bits * self.lanes.unwrap_or(1)
    }

    /// Its part in the name of an intrinsic.
    fn suffix(self) -> String {
        let lanes = self.lanes.map(|lanes| format!("v{lanes}")).unwrap_or_default();
        format!("{lanes}{}{}", if self.is_float { 'f' } else { 'i' }, self.bits)
    }

    fn splat(self, number: usize) -> String {
        if self.lanes.is_some() { format!("splat (i{} {number})", self.bits) } else { number.to_string() }
    }

    /// Awkward values of one lane, as bits from the lowest up.
    fn lane_edges(self) -> Vec<Vec<bool>> {
        let top = self.bits - 1;
        let from = |bit: &dyn Fn(usize) -> bool| (0..self.bits).map(bit).collect::<Vec<_>>();
        let number = |number: u64| from(&|at| at < 64 && number >> at & 1 == 1);
        let noise = |seed: usize| {
            from(&|at| (at + seed).wrapping_mul(at + 77).wrapping_mul(0x9e37_79b9) >> 20 & 1 == 1)
        };
        let mut edges =
            vec![number(0), number(1), from(&|at| at == top), from(&|at| at < top), noise(1), noise(2)];
        if !self.is_float {
            edges.extend([3, 7, 10, 32, 33, 0xffff_ffff, 1 << 32].map(number));
            edges.extend([
                from(&|_| true),
                from(&|at| at != 1),
                from(&|at| at == top || at + 24 == top || at == 0),
            ]);
            return edges;
        }
        let fraction = [10, 23, 52][self.bits.ilog2() as usize - 4];
        let (bias, half) = ((1u64 << (top - fraction - 1)) - 1, 1u64 << (fraction - 1));
        let float = |sign: u64, exponent: u64, rest: u64| number(sign << top | exponent << fraction | rest);
        edges.extend([
            float(0, 2 * bias + 1, 0),
            float(1, 2 * bias + 1, 0),
            float(1, 2 * bias + 1, 1),
            float(1, 0, half),
        ]);
        edges.extend([
            float(0, bias, half >> 9),
            float(1, bias, 0),
            float(1, bias, 1),
            float(0, bias - 15, half + 1),
        ]);
        edges.extend(
            [7, 15, 31, 64, 99].map(|power| float(power & 1, (bias + power).min(2 * bias), half + 5)),
        );
        edges
    }

    /// Awkward values, as integer constants of its whole size.
    fn edges(self) -> Vec<String> {
        let lanes = self.lane_edges();
        let constant = |index: usize| {
            // Every third vector has the same value in all lanes.
            let lane = |lane: usize| lanes[(index + lane * (index % 3)) % lanes.len()].clone();
            let bits: Vec<bool> = (0..self.lanes.unwrap_or(1)).flat_map(lane).collect();
            let digit = |bits: &[bool]| bits.iter().rev().fold(0, |digit, &bit| 2 * digit + u32::from(bit));
            bits.chunks(4).rev().fold("u0x".to_owned(), |text, bits| format!("{text}{:X}", digit(bits)))
        };
        (0..lanes.len()).map(constant).collect()
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lane = match self.is_float {
            true => ["half", "float", "double"][self.bits.ilog2() as usize - 4].to_owned(),
            false => format!("i{}", self.bits),
        };
        match self.lanes {
            Some(lanes) => write!(f, "<{lanes} x {lane}>"),
            None => f.write_str(&lane),
        }
    }
}

/// Lines that compute `%r`, of the given type, from `%a`, `%b` and `%c`. None of them gives poison.
type Operation = (Shape, String);

fn intrinsic(result: Shape, name: &str, input: Shape, arguments: &[&str]) -> Operation {
    let typed =
        |name: &&str| if name.starts_with('%') { format!("{input} {name}") } else { (*name).to_owned() };
    let arguments: Vec<_> = arguments.iter().map(typed).collect();
    (result, format!("%r = call {result} @llvm.{name}.{}({})", input.suffix(), arguments.join(", ")))
}

fn integer_operations(t: Shape) -> Vec<Operation> {
    let (flag, one, zero) = (t.integer(1), t.splat(1), t.splat(0));
    let mut all = Vec::new();
    for name in ["add", "sub", "mul", "and", "or", "xor"] {
        all.push((t, format!("%r = {name} {t} %a, %b")));
    }
    for test in ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"] {
        all.push((flag, format!("%r = icmp {test} {t} %a, %b")));
    }
    for name in ["umin", "umax", "smin", "smax", "uadd.sat", "sadd.sat", "usub.sat", "ssub.sat"] {
        all.push(intrinsic(t, name, t, &["%a", "%b"]));
    }
    for name in ["uadd", "sadd", "usub", "ssub", "umul", "smul"] {
        let call = format!("call {{{t}, {flag}}} @llvm.{name}.with.overflow.{}({t} %a, {t} %b)", t.suffix());
        all.push((flag, format!("%pair = {call}\n%r = extractvalue {{{t}, {flag}}} %pair, 1")));
    }
    all.extend(["ctlz", "cttz", "abs"].map(|name| intrinsic(t, name, t, &["%a", "i1 false"])));
    all.extend(["ctpop", "bitreverse"].map(|name| intrinsic(t, name, t, &["%a"])));
    all.extend(t.bits.is_multiple_of(16).then(|| intrinsic(t, "bswap", t, &["%a"])));
    for name in ["fshl", "fshr"] {
        all.extend(["%a", "%c"].map(|low| intrinsic(t, name, t, &["%a", low, "%b"])));
    }
    let wide = t.integer(t.bits + 21);
    all.push((wide, format!("%r = sext {t} %a to {wide}")));
    let double = t.integer(2 * t.bits);
    for extend in ["zext", "sext"] {
        let both = format!("%x = {extend} {t} %a to {double}\n%y = {extend} {t} %b to {double}");
        all.push((double, format!("{both}\n%r = mul {double} %x, %y")));
        all.push((flag, format!("{both}\n%r = icmp ult {double} %x, %y")));
    }
    for float in [16, 32, 64].map(|bits| t.float(bits)) {
        all.extend(["sitofp", "uitofp"].map(|name| (float, format!("%r = {name} {t} %a to {float}"))));
    }
    if t.bits == 1 {
        return all;
    }
    let count = format!("%n = urem {t} %b, {}", t.splat(t.bits));
    all.extend(["shl", "lshr", "ashr"].map(|name| (t, format!("{count}\n%r = {name} {t} %a, %n"))));
    for name in ["ushl.sat", "sshl.sat"] {
        all.push((t, format!("{count}\n{}", intrinsic(t, name, t, &["%a", "%n"]).1)));
    }
    // Signed division avoids -1 as well as 0.
    for (name, lowest) in [("udiv", &zero), ("urem", &zero), ("sdiv", &one), ("srem", &one)] {
        let test = format!("%moved = add {t} %b, {lowest}\n%bad = icmp ule {t} %moved, {lowest}");
        all.push((t, format!("{test}\n%d = select {flag} %bad, {t} {one}, {t} %b\n%r = {name} {t} %a, %d")));
    }
    all
}

fn float_operations(t: Shape) -> Vec<Operation> {
    let flag = t.integer(1);
    let mut all = vec![(t, format!("%r = fneg {t} %a")), intrinsic(t, "fabs", t, &["%a"])];
    all.extend(["fadd", "fsub", "fmul", "fdiv"].map(|name| (t, format!("%r = {name} {t} %a, %b"))));
    all.extend(["copysign", "minimum", "maximum"].map(|name| intrinsic(t, name, t, &["%a", "%b"])));
    for test in "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno".split(' ') {
        all.push((flag, format!("%r = fcmp {test} {t} %a, %b")));
    }
    for classes in (0..10).map(|bit| 1 << bit).chain([3, 96, 264, 504, 519, 682, 1020]) {
        all.push(intrinsic(flag, "is.fpclass", t, &["%a", &format!("i32 {classes}")]));
    }
    for other in [16, 32, 64].map(|bits| t.float(bits)).into_iter().filter(|other| other.bits != t.bits) {
        all.push((
            other,
            format!("%r = {} {t} %a to {other}", if other.bits > t.bits { "fpext" } else { "fptrunc" }),
        ));
    }
    for integer in [1, 8, 32, 33, 64, 100, 128].map(|bits| t.integer(bits)) {
        all.extend(
            ["fptosi", "fptoui"]
                .map(|name| intrinsic(integer, &format!("{name}.sat.{}", integer.suffix()), t, &["%a"])),
        );
    }
    all
}

/// A program, and what each record of its output is the result of.
fn program(t: Shape) -> (String, Vec<String>) {
    let (edges, whole) = (t.edges(), format!("i{}", t.size()));
    let count = edges.len();
    let listed: Vec<_> = edges.iter().map(|edge| format!("{whole} {edge}")).collect();
    let mut text = format!("@edges = global [{count} x {whole}] [{}]\n", listed.join(", "));
    text += "@record = global i256 0\ndeclare i32 @write(i32, ptr, i32)\n";
    let (mut calls, mut labels, mut declared) =
        (String::new(), Vec::new(), std::collections::BTreeSet::new());
    let operations = if t.is_float { float_operations(t) } else { integer_operations(t) };
    for (number, (result, body)) in
        operations.iter().filter(|(result, _)| result.size() <= 8 * RECORD).enumerate()
    {
        if let Some((_, call)) = body.lines().find_map(|line| line.split_once("= call ")) {
            let unnamed = ["%a", "%b", "%c", "%n", " false"]
                .iter()
                .fold(call.to_owned(), |call, name| call.replace(name, ""));
            declared.insert(
                unnamed
                    .split_once(", i32 ")
                    .filter(|_| t.is_float)
                    .map_or(unnamed.clone(), |(start, _)| format!("{start}, i32)")),
            );
        }
        let is_binary = body.contains("%b");
        let variables = (0..if is_binary { count } else { 1 }).map(|second| (second, "%loaded"));
        let constants = edges.iter().map(String::as_str).enumerate().filter(|_| is_binary);
        for (variant, (second, input)) in variables.chain(constants).enumerate() {
            let name = format!("@operation{number}.{}", if input == "%loaded" { 0 } else { variant });
            if second == 0 || input != "%loaded" {
                text += &function(&name, t, count, input, (*result, body));
            }
            _ = writeln!(calls, "call void {name}(i32 {second})");
            labels.extend(
                edges
                    .iter()
                    .map(|first| format!("{body}\nwith %a = {first}, %b = {} as {input}", edges[second])),
            );
        }
    }
    declared.iter().for_each(|declaration| _ = writeln!(text, "declare {declaration}"));
    (format!("{text}define i32 @main() {{\n{calls}ret i32 0\n}}\n"), labels)
}

/// A function that prints the result of `body` for each edge value as `%a`, and `second` as `%b`.
fn function(name: &str, t: Shape, count: usize, second: &str, (result, body): (Shape, &str)) -> String {
    let (whole, bits) = (format!("i{}", t.size()), format!("i{}", result.size()));
    let load = |value, index| {
        format!(
            "{value}.at = getelementptr {whole}, ptr @edges, i32 {index}\n{value} = load {whole}, ptr {value}.at"
        )
    };
    // Which NaN an operation gives is not fixed.
    let settled = match result.is_float {
        true => format!(
            "%nan = fcmp uno {result} %r, %r\n%s = select {} %nan, {result} zeroinitializer, {result} %r",
            result.integer(1)
        ),
        false => format!("%s = bitcast {result} %r to {result}"),
    };
    let (first, loaded, third) = (load("%first", "%i"), load("%loaded", "%j"), load("%third", "%k"));
    let extend = if result.size() < 8 * RECORD { "zext" } else { "bitcast" };
    format!(
        "define void {name}(i32 %j) {{\nentry:\nbr label %loop\nloop:\n%i = phi i32 [0, %entry], [%next, %loop]
        %k = sub i32 {}, %i\n{first}\n{loaded}\n{third}
        %a = bitcast {whole} %first to {t}\n%b = bitcast {whole} {second} to {t}\n%c = bitcast {whole} %third to {t}
        {body}\n{settled}\n%bits = bitcast {result} %s to {bits}\n%all = {extend} {bits} %bits to i256
        store i256 %all, ptr @record\ncall i32 @write(i32 1, ptr @record, i32 {RECORD})
        %next = add i32 %i, 1\n%again = icmp ult i32 %next, {count}\nbr i1 %again, label %loop, label %done
        done:\nret void\n}}\n",
        count - 1
    )
}

fn check(shape: Shape) -> Result<(), Failed> {
    let (text, labels) = program(shape);
    let expected = interpret(&text, Promises::Enforce, u64::MAX).map_err(|refusal| refusal.message)?.output;
    assert_eq!(expected.len(), labels.len() * RECORD);
    let file = tempfile::Builder::new().suffix(".ll").tempfile()?;
    std::fs::write(&file, text)?;
    for flags in FLAGS {
        let actual = compile_and_run(file.path(), flags)?;
        assert_eq!(actual.len(), expected.len());
        let records = actual.chunks(RECORD).zip(expected.chunks(RECORD)).zip(&labels);
        if let Some(((actual, expected), label)) =
            records.into_iter().find(|((actual, expected), _)| actual != expected)
        {
            return Err(format!("{flags}:\n{label}\n    gave {actual:02x?}\nexpected {expected:02x?}").into());
        }
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    let scalar = Shape { lanes: None, bits: 32, is_float: false };
    let vector = |lanes| Shape { lanes: Some(lanes), ..scalar };
    let mut shapes = [1, 2, 7, 8, 16, 31, 32, 33, 64, 65, 96, 128].map(|bits| scalar.integer(bits)).to_vec();
    shapes.extend(
        [(5, 1), (3, 5), (4, 8), (7, 8), (2, 16), (3, 16), (2, 33)]
            .map(|(lanes, bits)| vector(lanes).integer(bits)),
    );
    shapes.extend([scalar.float(16), scalar.float(32), scalar.float(64), vector(3).float(16)]);
    let trials = shapes.into_iter().map(|shape| Trial::test(shape.suffix(), move || check(shape)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
