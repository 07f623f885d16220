//! Runs the functions of the run-time library in the simulator, and compares them with the host's.

mod floats;
mod harness;
mod integers;
