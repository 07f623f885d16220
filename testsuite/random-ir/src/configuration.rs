//! What a program is written for, and the options that it is compiled with.

use std::fmt;

use tilec::{Aggregates, OptLevel, Options};

/// A target of the compiler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Architecture {
    /// TILE64 and TILEPro.
    #[default]
    Tile,
    /// RV64GC under Linux.
    Riscv64,
}

impl Architecture {
    /// The lines that start a program for it.
    pub(crate) fn preamble(self) -> &'static str {
        match self {
            Self::Tile => "",
            Self::Riscv64 => {
                "target datalayout = \"e-m:e-p:64:64-i64:64-i128:128-n32:64-S128\"\n\
                 target triple = \"riscv64-unknown-linux-gnu\"\n"
            }
        }
    }

    /// C's `size_t`.
    pub(crate) fn size_type(self) -> &'static str {
        match self {
            Self::Tile => "i32",
            Self::Riscv64 => "i64",
        }
    }

    /// Its values of `-mcpu`. Without one, the triple chooses.
    fn processors(self) -> &'static [Option<&'static str>] {
        match self {
            Self::Tile => &[Some("tile64"), Some("tilepro")],
            Self::Riscv64 => &[None],
        }
    }
}

/// What a program may take for granted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dialect {
    /// Where it runs.
    pub machine: Architecture,
    /// Whether it has a C++ library. Without one it has landing pads, but never throws.
    pub throws: bool,
}

/// The choices that change the code for a program.
#[derive(Clone)]
pub struct Configuration {
    level: OptLevel,
    cpu: Option<&'static str>,
    aggregates: &'static str,
    pic: bool,
    /// Whether the machine IR is verified after each pass, which takes several times as long.
    pub verify_each: bool,
}

impl Configuration {
    /// Every level, with every strategy, processor and relocation model.
    pub fn all(machine: Architecture) -> Vec<Self> {
        let mut all = Vec::new();
        for pic in [true, false] {
            for &cpu in machine.processors() {
                for aggregates in Aggregates::names() {
                    all.extend(OptLevel::ALL.iter().map(|&level| Self {
                        level,
                        cpu,
                        aggregates,
                        pic,
                        verify_each: false,
                    }));
                }
            }
        }
        all
    }

    /// Its optimization level.
    pub fn level(&self) -> OptLevel {
        self.level
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        (options.level, options.pic) = (self.level, self.pic);
        if let Some(cpu) = self.cpu {
            options.cpu = cpu.into();
        }
        options.aggregates = Aggregates::named(self.aggregates).expect("the name came from the list");
        options.controls.verify_each = self.verify_each;
        options
    }
}

/// The options of `tilec` that ask for it.
impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let model = if self.pic { "pic" } else { "static" };
        write!(f, "-O{} --aggregates={} --relocation-model={model}", self.level.name(), self.aggregates)?;
        self.cpu.map_or(Ok(()), |cpu| write!(f, " -mcpu={cpu}"))
    }
}
