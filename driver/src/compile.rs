//! Takes a module from text to assembly or an object. One task takes a batch of functions all the way.

use std::fmt::{self, Write};
use std::ops::Range;

use tilec_diagnostics::{Diagnostic, Severity, Source, Span, closest_name};
use tilec_emit::{Debug, Part};
use tilec_mir::{Context, Function, Module, Name, Processor, Statistics, SymbolId};
use tilec_mir_text::Header;
use tilec_pass_manager::{Backend, Emitter, Failure, ObjectTools, Plan, TRANSLATE, view_page};
use tilec_translate::Translator;

use crate::input::{self, Input};
use crate::locations::{Lines, note_source};
use crate::machine_ir::{TextForm, check_processor, is_machine_ir};
use crate::piece::Piece;
use crate::targets::{Choice, Claim};
use crate::{Options, parallel};

/// The name of the step that reads LLVM IR. `--stop-after` knows it, and then prints that IR.
const PARSE: &str = "parse";

/// After a longer body, the memory of its [`Buffers`] is better left to the passes.
const MOST_KEPT_BYTES: usize = 64 << 10;

/// The result of a compilation.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// GNU assembly, an ELF object, or the IR at which the options stopped the pipeline.
    pub text: Vec<u8>,
    /// What the options asked to see on the way.
    pub report: String,
}

/// Why there is no [`Output`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Error {
    /// Who is at fault.
    pub kind: ErrorKind,
    /// The message.
    pub diagnostic: Diagnostic,
    /// What the options asked to see, up to the error.
    pub report: String,
    /// What in the input was refused.
    pub(crate) span: Option<Span>,
}

/// Who is at fault for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The options.
    Options,
    /// The input is malformed or not supported.
    Input,
    /// The compiler.
    Internal,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, diagnostic: Diagnostic) -> Self {
        Self { kind, diagnostic, report: String::new(), span: None }
    }

    pub(crate) fn in_options(message: String) -> Self {
        Self::new(ErrorKind::Options, Diagnostic::error(message))
    }

    pub(crate) fn locate(failure: Failure, source: &Source, function: Option<&[u8]>) -> Self {
        let place = function.map(|name| format!("in function @{}", Name(name)));
        match failure {
            Failure::Refused(refusal) => {
                let span = Some(refusal.span);
                let mut diagnostic = refusal.locate(source);
                diagnostic.children.splice(..0, place.map(Diagnostic::note));
                Self { span, ..Self::new(ErrorKind::Input, diagnostic) }
            }
            Failure::Internal { pass, message } => {
                let place = place.map(|place| format!(" {place}")).unwrap_or_default();
                let message = format!("{}: internal error in pass `{pass}`{place}: {message}", source.name());
                Self::new(ErrorKind::Internal, Diagnostic::error(message))
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {}

/// Compiles LLVM IR as text or bitcode, or machine IR if the source's first word is `mir`.
pub fn compile(source: &Source, options: &Options) -> Result<Output, Error> {
    let is_machine_ir = is_machine_ir(source);
    let escaped = is_machine_ir.then(|| source.escaped(|byte| format!("\\{byte:02X}")));
    let source = escaped.as_deref().unwrap_or(source);
    let header = is_machine_ir.then(|| Header::of(source.text())).flatten();
    let (backend, cpu) = choose_processor(source, header.as_ref(), options)?;
    if options.controls.stop_after.as_deref() == Some(PARSE) {
        return reprint(source, backend).map_err(|failure| Error::locate(failure, source, None));
    }
    let mut warnings = String::new();
    let rules = crate::rules::prepare(backend, options, &mut warnings)?;
    let passes = options.extensions.passes(backend, &rules.into())?;
    let after = header.as_ref().and_then(|header| header.after.as_deref());
    let plan =
        Plan::new(passes, options.level, &options.controls, source, after).map_err(Error::in_options)?;
    let statistics = options.statistics.then(Statistics::default);
    let job = Job { source, options, backend, cpu, plan, for_passes: options.for_passes(cpu), statistics };
    let outcome = if is_machine_ir { job.machine_ir() } else { job.llvm_ir(&mut warnings) };
    // A wrong rule may well be the cause of an error.
    let mut output = outcome.map_err(|error| Error { report: warnings.clone() + &error.report, ..error })?;
    output.report.insert_str(0, &warnings);
    for (name, count) in job.statistics.map(Statistics::into_counts).unwrap_or_default() {
        let _ = writeln!(output.report, "{count:>10}  {name}");
    }
    Ok(output)
}

/// The processor for `source`, whose `header` that is if it is machine IR.
pub(crate) fn choose_processor(
    source: &Source,
    header: Option<&Header>,
    options: &Options,
) -> Result<Choice, Error> {
    let triple = header.is_none().then(|| input::target_triple(source)).flatten();
    options.processor_for(
        header.map(Claim::MachineIr).or(triple.as_deref().map(Claim::Triple)).unwrap_or(Claim::Nothing),
    )
}

/// Makes an object of a file of assembly.
pub fn assemble(source: &Source, options: &Options) -> Result<Output, Error> {
    let assembled = object_tools(options.processor()?.0)?.assemble(source);
    let (text, warnings) = assembled.map_err(|diagnostic| Error::new(ErrorKind::Input, diagnostic))?;
    Ok(Output { text, report: warnings.iter().map(|warning| format!("{warning}\n")).collect() })
}

fn object_tools(backend: &dyn Backend) -> Result<&'static dyn ObjectTools, Error> {
    backend.object_tools().ok_or_else(|| {
        let name = backend.target().name;
        Error::in_options(format!(
            "objects cannot be written for {name}; write assembly, and give it to GNU as"
        ))
    })
}

/// Parses and verifies LLVM IR, and prints it again.
fn reprint(source: &Source, backend: &dyn Backend) -> Result<Output, Failure> {
    Failure::guard(PARSE, || {
        let parsed = Input::parse(source, backend.target())?;
        let mut text = tilec_lir::print_module(parsed.module()).to_string();
        let Buffers { parser, function, verifier, .. } = &mut Buffers::default();
        for body in parsed.bodies() {
            parsed.parse_body(body, parser, function)?;
            verifier.verify(parsed.module(), function)?;
            text += &tilec_lir::print_function(parsed.module(), function).to_string();
        }
        Ok(Output { text: text.into_bytes(), report: String::new() })
    })
}

/// What a thread reuses from one function to the next.
#[derive(Default)]
struct Buffers {
    parser: input::Buffers,
    function: tilec_lir::Function,
    verifier: tilec_lir::Verifier,
    translator: tilec_translate::Buffers,
}

struct Job<'a> {
    source: &'a Source,
    options: &'a Options,
    backend: &'static dyn Backend,
    cpu: &'static Processor,
    plan: Plan<'a>,
    for_passes: tilec_mir::Options,
    statistics: Option<Statistics>,
}

impl Job<'_> {
    fn step<T>(
        &self,
        name: &'static str,
        run: impl FnOnce() -> tilec_diagnostics::Result<T>,
    ) -> Result<T, Error> {
        Failure::guard(name, run).map_err(|failure| Error::locate(failure, self.source, None))
    }

    fn llvm_ir(&self, warnings: &mut String) -> Result<Output, Error> {
        let parsed = self.step(PARSE, || Input::parse(self.source, self.backend.target()))?;
        let mut module = self
            .step(TRANSLATE, || tilec_translate::translate_module(parsed.module(), self.backend.target()))?;
        if let Some(warning) = tilec_translate::foreign_target_warning(parsed.module(), self.backend.target())
        {
            let _ = writeln!(
                warnings,
                "{}",
                Diagnostic { severity: Severity::Warning, ..warning.locate(self.source) }
            );
        }
        self.backend.place_data(&mut module, &self.for_passes);
        let translator =
            Translator::new(parsed.module(), self.backend.target(), self.options.aggregates.mapping());
        let bodies: Vec<_> =
            parsed.bodies().into_iter().filter(|body| translator.is_emitted(body.global)).collect();
        let functions: Vec<_> =
            bodies.iter().map(|body| (SymbolId::from_u32(body.global.as_u32()), body.size)).collect();
        let debug = Debug::of(parsed.module());
        let lines = self.options.print_locations.then(|| Lines::new(self.source.bytes()));
        let compiled = self.functions(&module, debug.as_ref(), &functions, |index, cx, buffers| {
            let Buffers { parser, function, verifier, translator: scratch } = buffers;
            Failure::guard(PARSE, || parsed.parse_body(bodies[index], parser, function))?;
            let flow = Failure::guard("verify-input", || verifier.verify(parsed.module(), function))?;
            if self.options.controls.wants_events() {
                self.plan.places.add(crate::places::of(parsed.module(), function));
            }
            let mut translated =
                Failure::guard(TRANSLATE, || translator.translate(cx, function, flow, scratch));
            if bodies[index].size > MOST_KEPT_BYTES {
                *buffers = Buffers::default();
            }
            if let (Some(lines), Ok(func)) = (&lines, &mut translated) {
                lines.name_origins(func, self.source, parsed.module());
            }
            translated
        });
        let read_again = bodies.iter().filter_map(|&body| {
            let mut function = tilec_lir::Function::default();
            parsed.parse_body(body, &mut Default::default(), &mut function).ok().map(|()| function)
        });
        compiled.map_err(|error| note_source(error, parsed.module(), read_again))
    }

    fn machine_ir(&self) -> Result<Output, Error> {
        let (mut module, parsed) =
            self.step(PARSE, || tilec_mir_text::parse(self.source, self.backend.target()))?;
        self.backend.place_data(&mut module, &self.for_passes);
        let functions: Vec<_> = parsed.iter().map(|func| (func.symbol, 32 * func.inst_count())).collect();
        self.functions(&module, None, &functions, |index, cx, _| {
            check_processor(&parsed[index], &cx, self.cpu.name)?;
            Ok(parsed[index].clone())
        })
    }

    /// The text form of `module`, for functions that have come as far as the pass `after`.
    fn text_form<'m>(&self, module: &'m Module, after: Option<String>) -> TextForm<'m> {
        let target = self.backend.target();
        let processor = (self.cpu.name != target.processors[0].name).then(|| self.cpu.name.to_owned());
        TextForm { module, target, header: Header { target: target.name.to_owned(), processor, after } }
    }

    /// What goes before and after the functions that are printed on the way, so that they can be read back.
    fn around_printing(&self, module: &Module) -> (String, String) {
        let controls = &self.options.controls;
        if !controls.prints_at_one_pass() {
            return Default::default();
        }
        let (first, rest) = self.text_form(module, self.plan.printing_is_after()).outside_functions();
        // Whoever asks for a few functions wants to see those first.
        if controls.print_functions.is_empty() { (first + &rest, String::new()) } else { (first, rest) }
    }

    fn emitter<'a>(&self, cx: Context<'a>) -> Result<Box<dyn Emitter + 'a>, Error> {
        if self.plan.stops_early() {
            Ok(Box::new(self.text_form(cx.module, self.plan.result_is_after())))
        } else if self.options.object && self.options.controls.view.is_none() {
            let tools = object_tools(self.backend)?;
            self.step("emit", || tools.emitter(cx))
        } else {
            self.step("emit", || self.backend.emitter(cx))
        }
    }

    /// Compiles the functions that `make` gives, of which `functions` has the symbols and sizes.
    fn functions(
        &self,
        module: &Module,
        debug: Option<&Debug<'_>>,
        functions: &[(SymbolId, usize)],
        make: impl Fn(usize, Context<'_>, &mut Buffers) -> Result<Function, Failure> + Sync,
    ) -> Result<Output, Error> {
        let cx = Context { module, options: &self.for_passes, statistics: self.statistics.as_ref() };
        let emitter = self.emitter(cx)?;
        let compile_batch = |batch: Range<usize>, buffers: &mut Buffers| {
            let mut piece = Piece::default();
            let done =
                piece.compile(batch, |index| make(index, cx, buffers), &self.plan, &cx, &*emitter, debug);
            let locate = |(index, failure): (usize, _)| {
                Error::locate(failure, self.source, Some(&module.symbols[functions[index].0].name))
            };
            (piece, done.map_err(locate))
        };
        if let Some(name) = &self.options.controls.view {
            let index = find(name, module, functions)?;
            let (Piece { part, log }, done) = compile_batch(index..index + 1, &mut Buffers::default());
            if let Err(error) = done {
                return Err(Error { report: log.text, ..error });
            }
            let assembly =
                if self.plan.stops_early() { "".into() } else { String::from_utf8_lossy(&part.bytes) };
            return Ok(Output {
                text: view_page(name, &log.snapshots, &assembly, &self.plan.places).into_bytes(),
                report: log.text,
            });
        }
        let sizes: Vec<usize> = functions.iter().map(|&(_, size)| size).collect();
        let pieces = if self.options.rules.trace || self.for_passes.bisection.is_some() {
            // A trace is written and steps are numbered as they happen, so the functions must take turns.
            Box::new((0..sizes.len()).map(|index| compile_batch(index..index + 1, &mut Buffers::default())))
        } else {
            parallel::map_batches(&sizes, self.options.threads, compile_batch)
        };

        let (mut whole, mut warnings) = (Part::default(), Vec::new());
        let (mut report, closing) = self.around_printing(module);
        // Assembly is rarely longer than its source, and pages that are never touched cost nothing.
        whole.bytes.reserve(self.source.bytes().len());
        emitter.begin(debug, &mut whole);
        for (piece, done) in pieces {
            whole.append(piece.part);
            report += &piece.log.text;
            if let Err(error) = done {
                return Err(Error { report: report + &closing, ..error });
            }
        }
        report += &closing;
        let ended = self.step("emit", || emitter.end(whole, debug, &mut warnings));
        for warning in warnings {
            let _ = writeln!(
                report,
                "{}",
                Diagnostic { severity: Severity::Warning, ..warning.locate(self.source) }
            );
        }
        match ended {
            Ok(text) => Ok(Output { text, report }),
            Err(error) => Err(Error { report, ..error }),
        }
    }
}

/// The index in `functions` of the one called `name`.
fn find(name: &str, module: &Module, functions: &[(SymbolId, usize)]) -> Result<usize, Error> {
    let names = || {
        functions.iter().map(|&(symbol, _)| str::from_utf8(&module.symbols[symbol].name).unwrap_or_default())
    };
    names().position(|known| known == name).ok_or_else(|| {
        let hint =
            closest_name(name, names()).map(|close| format!("; did you mean `{close}`?")).unwrap_or_default();
        Error::in_options(format!("the input defines no function `{name}`{hint}"))
    })
}
