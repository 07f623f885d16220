//! Writes finished functions and data.
//!
//! A [`Writer`] decides what a module's output holds: its sections, symbols, labels and data. It tells
//! a [`Streamer`], which decides the form. [`Assembly`] is the emitter that prints GNU assembly, for which all
//! that a target supplies is a [`Dialect`]. For objects it supplies an [`Encoder`], and replays a [`Recorder`].

mod code;
mod data;
mod debug;
mod dialect;
mod emitter;
mod exceptions;
mod function;
mod inline;
mod names;
mod placement;
mod printer;
mod reach;
mod recorder;
mod sections;
mod streamer;
mod text;
mod tracker;
mod unwind;
mod writer;

pub use code::{Argument, Base, Code, Symbolic};
pub use debug::{Debug, Description};
pub use dialect::{Dialect, Syntax};
pub use emitter::{Emitter, ObjectTools, Part};
pub use placement::place_data;
pub use printer::Assembly;
pub use reach::{Reach, reach};
pub use recorder::{Encoder, OpenBase, OpenOperand, Recorder, Step};
pub use sections::{Section, SectionKind};
pub use streamer::{Address, Attribute, Directive, Frame, Label, Line, LocalKind, Streamer};
pub use text::Text;
pub use writer::Writer;
