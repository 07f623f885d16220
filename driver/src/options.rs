//! What a caller can choose about a compilation.

use std::sync::Arc;

use tilec_mir::{OptLevel, Processor};
use tilec_pass_manager::Controls;
use tilec_translate::{AggregateMapping, MAPPINGS};

use crate::extend::Extensions;
use crate::targets::BACKENDS;

/// The settings of [`compile`](crate::compile()). Start from the default, and change the fields.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// `-O`.
    pub level: OptLevel,
    /// `-mcpu`. While it is the default, the triple or a `.mir` file may choose another.
    pub cpu: String,
    /// Whether `cpu` holds even if it is the default.
    pub(crate) insists_on_cpu: bool,
    /// `-mtriple`. Without it, the target follows the input's own triple.
    pub triple: Option<String>,
    /// Passes and targets of the caller's own.
    pub extensions: Extensions,
    /// Whether the code is position-independent.
    pub pic: bool,
    /// How structs and arrays are kept in registers.
    pub aggregates: Aggregates,
    /// The most threads to use, or 0 for one on each core. The output does not depend on it.
    pub threads: usize,
    /// Whether a bundle may hold more than one instruction.
    pub packetize: bool,
    /// Whether every function keeps a frame pointer.
    pub frame_pointer: bool,
    /// Whether each function gets a section of its own.
    pub function_sections: bool,
    /// Whether each variable gets a section of its own.
    pub data_sections: bool,
    /// Whether the assembly notes each bundle's slots and stalls.
    pub verbose_asm: bool,
    /// Whether the output is an ELF object, and not assembly.
    pub object: bool,
    /// Which passes run, and what is printed. This is for the tools, and may change.
    #[doc(hidden)]
    pub controls: Controls,
    /// Rules to load, disable or trace. This is for the tools too.
    #[doc(hidden)]
    pub rules: crate::rules::RuleOptions,
    /// Whether machine IR says where each instruction came from.
    #[doc(hidden)]
    pub print_locations: bool,
    /// Whether the report ends with counts of what the passes did.
    #[doc(hidden)]
    pub statistics: bool,
}

impl Default for Options {
    fn default() -> Self {
        let code = tilec_mir::Options::default();
        Self {
            level: code.level,
            cpu: BACKENDS[0].target().processors[0].name.to_owned(),
            insists_on_cpu: false,
            triple: None,
            extensions: Extensions::new(),
            pic: code.pic,
            aggregates: Aggregates::default(),
            threads: 1,
            packetize: code.packetize,
            frame_pointer: code.frame_pointer,
            function_sections: code.function_sections,
            data_sections: code.data_sections,
            verbose_asm: code.verbose_asm,
            object: false,
            controls: Controls::default(),
            rules: Default::default(),
            print_locations: false,
            statistics: false,
        }
    }
}

impl Options {
    pub(crate) fn for_passes(&self, cpu: &Processor) -> tilec_mir::Options {
        let &Self {
            level, pic, packetize, frame_pointer, function_sections, data_sections, verbose_asm, ..
        } = self;
        let features = cpu.features;
        tilec_mir::Options {
            level,
            bisection: self.controls.bisect_limit.map(|limit| Arc::new(tilec_mir::Bisection::new(limit))),
            settings: Vec::new(),
            features,
            pic,
            packetize,
            frame_pointer,
            function_sections,
            data_sections,
            verbose_asm,
        }
    }
}

/// A strategy for aggregates: one of ours, or the caller's own.
#[derive(Clone)]
pub struct Aggregates(Strategy);

#[derive(Clone)]
enum Strategy {
    BuiltIn(&'static dyn AggregateMapping),
    Custom(Arc<dyn AggregateMapping + Send>),
}

impl Default for Aggregates {
    fn default() -> Self {
        Self(Strategy::BuiltIn(MAPPINGS[0]))
    }
}

impl Aggregates {
    /// The names of our strategies, the default first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        MAPPINGS.iter().map(|mapping| mapping.name())
    }

    /// Our strategy of this name.
    pub fn named(name: &str) -> Option<Self> {
        MAPPINGS
            .iter()
            .find(|mapping| mapping.name() == name)
            .map(|&mapping| Self(Strategy::BuiltIn(mapping)))
    }

    /// The caller's own strategy.
    pub fn custom(mapping: impl AggregateMapping + Send + 'static) -> Self {
        Self(Strategy::Custom(Arc::new(mapping)))
    }

    pub(crate) fn mapping(&self) -> &dyn AggregateMapping {
        match &self.0 {
            Strategy::BuiltIn(mapping) => *mapping,
            Strategy::Custom(mapping) => mapping.as_ref(),
        }
    }
}
