//! The time of each stage of the compiler, on one module.
//!
//! `TILEC_BENCH_INPUT` names the module; by default it is one of the test programs. Each pass is
//! timed on the functions as the passes before it leave them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;

use criterion::{BatchSize, Criterion};
use tilec_llvm_text::{ParsedModule, parse_module};
use tilec_matcher::Rules;
use tilec_mir::{Context, Function, Options, Target};
use tilec_pass_manager::{Controls, Log, Plan};
use tilec_translate::{MAPPINGS, Translator, translate_module};

const DEFAULT_INPUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/programs/overflow-intrinsics.ll");

/// Parses every body, and translates it too if there is a `translation`.
fn read_bodies(
    parsed: &ParsedModule<'_>,
    translation: Option<(Context<'_>, &'static Target)>,
) -> Vec<Function> {
    let (mut parser, mut body, mut scratch) = Default::default();
    let mut verifier = tilec_lir::Verifier::default();
    let translator =
        translation.map(|(cx, target)| (cx, Translator::new(parsed.module(), target, MAPPINGS[0])));
    let mut functions = Vec::new();
    for text in parsed.bodies() {
        parsed.parse_body(text, &mut parser, &mut body).unwrap();
        if let Some((cx, translator)) = translator.as_ref().filter(|(_, it)| it.is_emitted(text.global())) {
            let flow = verifier.verify(parsed.module(), &body).unwrap();
            functions.push(translator.translate(*cx, &body, flow, &mut scratch).unwrap());
        }
    }
    functions
}

fn stages(criterion: &mut Criterion) {
    let path = std::env::var("TILEC_BENCH_INPUT").unwrap_or_else(|_| DEFAULT_INPUT.to_owned());
    let text = std::fs::read_to_string(path).unwrap();
    let source = tilec::Source::new("input.ll", text.clone());
    let backend = tilec::backend(&tilec::Options::default().cpu).unwrap();
    let parsed = parse_module(&text).unwrap();
    let (mut module, options) =
        (translate_module(parsed.module(), backend.target()).unwrap(), Options::default());
    backend.place_data(&mut module, &options);
    let cx = Context { module: &module, options: &options, statistics: None };
    let translation = Some((cx, backend.target()));

    criterion
        .bench_function("parse", |bench| bench.iter(|| read_bodies(&parse_module(&text).unwrap(), None)));
    criterion.bench_function("parse-and-translate", |bench| bench.iter(|| read_bodies(&parsed, translation)));

    let mut functions = read_bodies(&parsed, translation);
    let rules = Arc::new(Rules::new(Cow::Borrowed(backend.rules().tables)));
    let mut runs = HashMap::new();
    for pass in backend.passes(&rules) {
        let run = runs.entry(pass.name).and_modify(|run| *run += 1).or_insert(1);
        if pass.level > options.level {
            continue;
        }
        let name = format!("{}:{run}", pass.name);
        let controls = Controls { run_passes: vec![name.clone()], ..Controls::default() };
        let plan = Plan::new(backend.passes(&rules), options.level, &controls, &source, None).unwrap();
        let apply = |functions: &mut Vec<Function>| {
            plan.run(functions, 0, &cx, &mut Log::default()).unwrap();
        };
        criterion.bench_function(&name, |bench| {
            bench.iter_batched_ref(|| functions.clone(), apply, BatchSize::LargeInput)
        });
        apply(&mut functions);
    }

    let emitter = backend.emitter(cx).unwrap();
    criterion.bench_function("emit", |bench| {
        bench.iter(|| {
            let mut out = Default::default();
            functions.iter().for_each(|func| emitter.function(func, None, &mut out));
            black_box(out)
        });
    });
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    stages(&mut criterion);
    criterion.final_summary();
}
