//! Machine IR as the input or the output of a compilation.

use tilec_diagnostics::{Refusal, Result, Source};
use tilec_emit::{Debug, Part};
use tilec_mir::{Context, Function, Module, Target};
use tilec_mir_text::Header;
use tilec_pass_manager::Emitter;

pub(crate) fn is_machine_ir(source: &Source) -> bool {
    let mut lines = source.bytes().split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii_start);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(b";"));
    source.name().ends_with(".mir")
        || first.and_then(|line| line.split(u8::is_ascii_whitespace).next()) == Some(b"mir")
}

/// Refuses an instruction that only another processor of the target has.
pub(crate) fn check_processor(func: &Function, cx: &Context<'_>, cpu: &str) -> Result<()> {
    let Some(inst) = func.all_insts().find(|&inst| !cx.supports(func, func[inst].opcode)) else {
        return Ok(());
    };
    let desc = func.desc(inst);
    let refusal = Refusal::new(func.span_of(inst), format!("the processor `{cpu}` has no `{}`", desc.name));
    Err(match func.target.processors.iter().find(|other| desc.features & !other.features == 0) {
        Some(other) => refusal.with_help(format!("this file needs -mcpu={}", other.name)),
        None => refusal,
    })
}

/// Writes machine IR in place of assembly.
pub(crate) struct TextForm<'a> {
    pub module: &'a Module,
    pub target: &'static Target,
    pub header: Header,
}

impl TextForm<'_> {
    /// The first line, and the other lines that belong to no function.
    pub fn outside_functions(&self) -> (String, String) {
        let all = self.module.display(self.target).to_string();
        (format!("{}\n", self.header), all.split_once('\n').unwrap_or_default().1.to_owned())
    }
}

impl Emitter for TextForm<'_> {
    fn begin(&self, _: Option<&Debug<'_>>, out: &mut Part) {
        let (first, rest) = self.outside_functions();
        out.bytes.extend(first.bytes().chain(rest.bytes()));
    }

    fn function(&self, func: &Function, _: Option<&Debug<'_>>, out: &mut Part) {
        out.bytes.extend(format!("\n{}", func.display(self.module)).bytes());
    }

    fn end(&self, whole: Part, _: Option<&Debug<'_>>, _: &mut Vec<Refusal>) -> Result<Vec<u8>> {
        Ok(whole.bytes)
    }
}
