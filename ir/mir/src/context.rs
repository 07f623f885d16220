//! What a pass may know besides its function.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Attributes, Bisection, Function, Module, Opcode};

/// How hard to optimize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum OptLevel {
    /// Compile as quickly as possible.
    O0,
    /// Optimize, but keep the code small.
    O1,
    /// Optimize for speed.
    O2,
    /// Trade size for speed.
    O3,
}

impl OptLevel {
    /// Every level, in order.
    pub const ALL: &[Self] = &[Self::O0, Self::O1, Self::O2, Self::O3];

    /// What follows `-O`.
    pub const fn name(self) -> &'static str {
        ["0", "1", "2", "3"][self as usize]
    }

    /// The level that `name` stands for after `-O`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name() == name)
    }
}

/// The choices that change the generated code.
#[derive(Clone, Debug)]
pub struct Options {
    /// How hard to optimize.
    pub level: OptLevel,
    /// What limits the optional steps, if anything does.
    pub bisection: Option<Arc<Bisection>>,
    /// The [`crate::PassOption`]s that the pipeline sets for the pass at hand.
    pub settings: Vec<(&'static str, i64)>,
    /// The [`crate::Processor::features`] of the chosen processor.
    pub features: u32,
    /// Whether the code must be position-independent.
    pub pic: bool,
    /// Whether a bundle may hold more than one instruction.
    pub packetize: bool,
    /// Whether every function keeps a frame pointer.
    pub frame_pointer: bool,
    /// Whether each function gets a section of its own.
    pub function_sections: bool,
    /// Whether each variable gets a section of its own.
    pub data_sections: bool,
    /// Whether assembly notes each bundle's slots and stalls.
    pub verbose_asm: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: OptLevel::O2,
            bisection: None,
            settings: Vec::new(),
            features: 0,
            pic: true,
            packetize: true,
            frame_pointer: false,
            function_sections: false,
            data_sections: false,
            verbose_asm: false,
        }
    }
}

/// Counts of what the passes did, summed over all functions.
#[derive(Debug, Default)]
pub struct Statistics(Mutex<BTreeMap<String, u64>>);

impl Statistics {
    /// The counts, sorted by name.
    pub fn into_counts(self) -> BTreeMap<String, u64> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The module and options, shared by all threads.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The module that the function is in.
    pub module: &'a Module,
    /// The options.
    pub options: &'a Options,
    /// Where counts go, if anyone asked for them.
    pub statistics: Option<&'a Statistics>,
}

impl Context<'_> {
    /// Adds to the count called `name`, such as `"licm.hoisted"`.
    #[inline]
    pub fn count(&self, name: &str, amount: usize) {
        if amount > 0 {
            tracing::debug!(target: crate::event::DEBUG, "{name}: {amount}");
        }
        if let Some(Statistics(counts)) = self.statistics
            && amount > 0
        {
            *counts.lock().unwrap_or_else(PoisonError::into_inner).entry(name.to_owned()).or_default() +=
                amount as u64;
        }
    }

    /// The level for `func`, which is at most [`OptLevel::O1`] if it should be small.
    pub fn level(&self, func: &Function) -> OptLevel {
        let small = func.attributes.intersects(Attributes::OPTIMIZE_SIZE | Attributes::COLD);
        if small { self.options.level.min(OptLevel::O1) } else { self.options.level }
    }

    /// Whether the chosen processor has `opcode`.
    #[inline]
    pub fn supports(&self, func: &Function, opcode: Opcode) -> bool {
        func.target.desc(opcode).features & !self.options.features == 0
    }
}
