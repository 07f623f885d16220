//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::command_line::levels;
use crate::{Aggregates, OptLevel, Options};
use clap::builder::PossibleValuesParser;
use clap::{Parser, ValueEnum};
use tilec_matcher::RulePass;

const BOUNDS: [&str; 4] = ["start_after", "start_before", "stop_after", "stop_before"];

/// Compiles LLVM IR to assembly for Tilera's TILE64 and TILEPro, and for RISC-V.
#[derive(Parser)]
#[command(
    name = "tilec",
    version,
    args_override_self = true,
    after_help = "A long option takes one dash or two."
)]
pub struct Arguments {
    /// LLVM IR (.ll or .bc) or machine IR (.mir); `-` is standard input
    pub input: Option<PathBuf>,
    /// More programs, for --suggest-rules
    #[arg(requires = "suggest_rules", value_name = "MORE")]
    pub more_inputs: Vec<PathBuf>,
    /// Where to write; `-` is standard output [default: the input's name with a new ending]
    #[arg(short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to write
    #[arg(long, value_enum, default_value_t = FileType::Asm, value_name = "TYPE")]
    pub filetype: FileType,
    /// Use at most this many threads [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// 0 compiles fastest, 1 keeps code small, 3 trades size for speed
    #[arg(short = 'O', default_value = "2", value_parser = levels(), help_heading = "Code")]
    level: OptLevel,
    /// The target, as in tilepro-linux-gnu or riscv64-linux-gnu [default: the input's triple]
    #[arg(long, value_name = "TRIPLE", help_heading = "Code")]
    mtriple: Option<String>,
    /// The processor; `help` lists them [default: the target's first]
    #[arg(long, value_name = "CPU", help_heading = "Code")]
    pub mcpu: Option<String>,
    /// Whether the code is position-independent
    #[arg(long, value_enum, default_value_t = RelocationModel::Pic, value_name = "MODEL", help_heading = "Code")]
    relocation_model: RelocationModel,
    /// How structs and arrays are kept in registers [default: hybrid]
    #[arg(long, value_parser = PossibleValuesParser::new(Aggregates::names()), value_name = "STRATEGY", help_heading = "Code")]
    aggregates: Option<String>,
    /// Put one instruction in each bundle
    #[arg(long, help_heading = "Code")]
    disable_packetizer: bool,
    /// Give each function a section of its own
    #[arg(long, help_heading = "Code")]
    function_sections: bool,
    /// Give each variable a section of its own
    #[arg(long, help_heading = "Code")]
    data_sections: bool,
    /// Keep a frame pointer in every function
    #[arg(long, value_enum, num_args = 0..=1, require_equals = true, default_missing_value = "all", help_heading = "Code")]
    frame_pointer: Option<FramePointer>,
    /// Note each bundle's slots and stalls
    #[arg(long, alias = "verbose-asm", help_heading = "Code")]
    asm_verbose: bool,

    /// List the passes in order, with their options
    #[arg(long, help_heading = "Passes")]
    pub list_passes: bool,
    /// Write machine IR after this pass; PASS:2 is its second run
    #[arg(long, value_name = "PASS", help_heading = "Passes")]
    stop_after: Option<String>,
    /// Write machine IR before this pass
    #[arg(long, value_name = "PASS", conflicts_with = "stop_after", help_heading = "Passes")]
    stop_before: Option<String>,
    /// Start with this pass
    #[arg(long, value_name = "PASS", conflicts_with = "start_after", help_heading = "Passes")]
    start_before: Option<String>,
    /// Start with the pass after this one
    #[arg(long, value_name = "PASS", help_heading = "Passes")]
    start_after: Option<String>,
    /// Run only these passes, or `none`, and write machine IR
    #[arg(long, value_delimiter = ',', value_name = "PASS", conflicts_with_all = BOUNDS, help_heading = "Passes")]
    run_pass: Vec<String>,
    /// Run these passes, as in 'licm,unroll{factor=4},select'; write machine IR unless they reach the end
    #[arg(long, value_name = "TEXT", conflicts_with_all = BOUNDS, conflicts_with = "run_pass", help_heading = "Passes")]
    pass_pipeline: Option<String>,
    /// Print the passes that would run, in the form of --pass-pipeline
    #[arg(long, help_heading = "Passes")]
    pub print_pipeline: bool,
    /// Leave out these optimizations
    #[arg(long, value_delimiter = ',', value_name = "PASS", help_heading = "Passes")]
    disable_pass: Vec<String>,
    /// Verify each function after every pass
    #[arg(long, visible_alias = "verify-machineinstrs", help_heading = "Passes")]
    verify_each: bool,
    /// Run only the first N optional passes, rules and moves in the module, and list them all; -1 runs all
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Passes")]
    opt_bisect_limit: Option<i64>,
    /// Write an HTML page that shows this function after every pass
    #[arg(long, value_name = "FUNCTION", conflicts_with_all = ["filetype", "split_input_file"], help_heading = "Passes")]
    view: Option<String>,
    /// Shrink the input while COMMAND FILE succeeds; with no command, while tilec gives the same error
    #[arg(long, num_args = 0..=1, require_equals = true, value_name = "COMMAND", conflicts_with_all = ["view", "split_input_file"], help_heading = "Passes")]
    pub reduce: Option<Option<String>>,

    /// Add the rules of a TableGen file
    #[arg(long, value_name = "FILE.td", help_heading = "Rules")]
    pub load_rules: Vec<PathBuf>,
    /// Leave out these rules, or groups of them
    #[arg(long, value_delimiter = ',', value_name = "NAME", help_heading = "Rules")]
    disable_rule: Vec<String>,
    /// Test every rule, and prove it if z3 is on the path; or only these, where `loaded` means yours
    #[arg(long, num_args = 0.., require_equals = true, value_delimiter = ',', value_name = "NAME", help_heading = "Rules")]
    pub verify_rules: Option<Vec<String>>,
    /// Search the inputs' hottest expressions for cheaper ones, and write those as proved rules
    #[arg(long, requires = "input", conflicts_with_all = ["view", "reduce", "filetype"], help_heading = "Rules")]
    pub suggest_rules: bool,
    /// Make a rule that is not proved an error
    #[arg(long, help_heading = "Rules")]
    require_proofs: bool,
    /// Show the types that were inferred for every rule, or for these
    #[arg(long, num_args = 0.., require_equals = true, value_delimiter = ',', value_name = "NAME", help_heading = "Rules")]
    pub show_rule_types: Option<Vec<String>>,
    /// List the match tables, or those of these passes
    #[arg(long, num_args = 0.., require_equals = true, value_delimiter = ',', value_parser = RulePass::ALL.map(RulePass::name), value_name = "PASS", help_heading = "Rules")]
    pub list_rules: Option<Vec<String>>,
    /// Show on standard error why each rule did or did not apply
    #[arg(long, help_heading = "Rules")]
    trace_rules: bool,

    /// Print each function before these passes
    #[arg(long, value_delimiter = ',', value_name = "PASS", help_heading = "Reports, on standard error")]
    print_before: Vec<String>,
    /// Print each function after these passes
    #[arg(long, value_delimiter = ',', value_name = "PASS", help_heading = "Reports, on standard error")]
    print_after: Vec<String>,
    /// Print each function before every pass
    #[arg(long, help_heading = "Reports, on standard error")]
    print_before_all: bool,
    /// Print each function after every pass
    #[arg(long, help_heading = "Reports, on standard error")]
    print_after_all: bool,
    /// In machine IR, say where in the input and in its source each instruction came from
    #[arg(long, help_heading = "Reports, on standard error")]
    print_locations: bool,
    /// Print what each pass changes, as a diff
    #[arg(long, help_heading = "Reports, on standard error")]
    print_changed: bool,
    /// Say what the passes whose names match did, and where
    #[arg(long, value_name = "REGEX", help_heading = "Reports, on standard error")]
    pass_remarks: Option<String>,
    /// Say what the passes whose names match left undone, and why
    #[arg(long, value_name = "REGEX", help_heading = "Reports, on standard error")]
    pass_remarks_missed: Option<String>,
    /// Show every event of these passes, such as each rule that applies
    #[arg(long, value_delimiter = ',', value_name = "PASS", help_heading = "Reports, on standard error")]
    debug_only: Vec<String>,
    /// Print only these functions
    #[arg(long, value_delimiter = ',', value_name = "FUNCTION", help_heading = "Reports, on standard error")]
    filter_print_funcs: Vec<String>,
    /// Show the time that each pass takes
    #[arg(long, help_heading = "Reports, on standard error")]
    pub time_passes: bool,
    /// Count what the passes and rules did
    #[arg(long, help_heading = "Reports, on standard error")]
    stats: bool,

    /// Compile each part between lines of `; -----` by itself
    #[arg(long, help_heading = "For tests")]
    pub split_input_file: bool,
    /// Succeed if the errors are those that `expected-error` comments predict
    #[arg(long, help_heading = "For tests")]
    pub verify_diagnostics: bool,
    /// Cause an internal error in this pass
    #[arg(long, value_name = "PASS", help_heading = "For tests")]
    crash_in: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FileType {
    /// GNU assembly
    Asm,
    /// An ELF object
    Obj,
    /// Nothing
    Null,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum RelocationModel {
    Pic,
    Static,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FramePointer {
    All,
    None,
}

impl Arguments {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.level = self.level;
        options.cpu = self.mcpu.clone().unwrap_or(options.cpu);
        options.insists_on_cpu = self.mcpu.is_some();
        options.triple = self.mtriple.clone();
        options.pic = self.relocation_model == RelocationModel::Pic;
        options.aggregates = self.aggregates.as_deref().and_then(Aggregates::named).unwrap_or_default();
        options.threads = self.jobs.map_or(0, usize::from);
        options.packetize = !self.disable_packetizer;
        options.frame_pointer = self.frame_pointer == Some(FramePointer::All);
        options.function_sections = self.function_sections;
        options.data_sections = self.data_sections;
        options.verbose_asm = self.asm_verbose || self.view.is_some();
        options.statistics = self.stats;
        options.print_locations = self.print_locations;
        options.rules.disabled = self.disable_rule.clone();
        options.rules.require_proofs = self.require_proofs;
        options.rules.trace = self.trace_rules;
        let controls = &mut options.controls;
        controls.start_after = self.start_after.clone();
        controls.stop_after = self.stop_after.clone();
        controls.start_before = self.start_before.clone();
        controls.stop_before = self.stop_before.clone();
        controls.pipeline = self.pass_pipeline.clone();
        controls.print_before_all = self.print_before_all;
        controls.remarks = self.pass_remarks.clone();
        controls.missed_remarks = self.pass_remarks_missed.clone();
        controls.debug_only = self.debug_only.clone();
        controls.run_passes = self.run_pass.clone();
        controls.disabled_passes = self.disable_pass.clone();
        controls.print_before = self.print_before.clone();
        controls.print_after = self.print_after.clone();
        controls.print_after_all = self.print_after_all;
        controls.print_functions = self.filter_print_funcs.clone();
        controls.verify_each = self.verify_each;
        controls.print_changed = self.print_changed;
        controls.bisect_limit = self.opt_bisect_limit.map(i64::cast_unsigned);
        controls.view = self.view.clone();
        controls.crash_in = self.crash_in.clone();
        options
    }

    /// Whether the result may be IR rather than assembly.
    fn stops_early(&self) -> bool {
        self.stop_after.is_some()
            || self.stop_before.is_some()
            || !self.run_pass.is_empty()
            || self.pass_pipeline.is_some()
    }

    /// Where the result goes. IR goes to standard output by default, so that it cannot replace the input.
    pub fn destination(&self) -> PathBuf {
        match (&self.output, &self.input) {
            (Some(output), _) => output.clone(),
            _ if self.suggest_rules => "-".into(),
            (None, Some(input)) if input.as_os_str() != "-" && self.view.is_some() => {
                input.with_extension("html")
            }
            (None, Some(input)) if input.as_os_str() != "-" && self.reduce.is_some() => {
                input.with_extension("reduced").with_added_extension(input.extension().unwrap_or_default())
            }
            _ if self.split_input_file || self.verify_diagnostics => "-".into(),
            (None, Some(input)) if input.as_os_str() != "-" && !self.stops_early() => {
                input.with_extension(if self.filetype == FileType::Obj { "o" } else { "s" })
            }
            _ => "-".into(),
        }
    }
}
