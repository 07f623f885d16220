//! Steps through Tile programs, and holds their unwind tables and debug information to the truth.

mod program;
mod unwinding;
mod variables;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Steps through Tile programs, and holds their unwind tables and debug information to the truth
#[derive(Parser)]
enum Check {
    /// At every bundle, compare what the tables say of the caller with the simulator's own call stack
    Unwinding {
        program: PathBuf,
        /// Check only the functions of these objects: GCC's own tables are a bundle early
        #[arg(long, num_args = 1..)]
        only: Vec<PathBuf>,
        /// Stop after so many bundles
        #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
        bundles: u64,
    },
    /// At every call, compare the numbers that two builds of one program show in their variables
    Variables { reference: PathBuf, optimized: PathBuf },
}

fn main() -> ExitCode {
    let summary = match Check::parse() {
        Check::Unwinding { program, only, bundles } => unwinding::check(&program, &only, bundles),
        Check::Variables { reference, optimized } => variables::check(&reference, &optimized),
    };
    match summary {
        Ok(summary) => println!("{summary}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
