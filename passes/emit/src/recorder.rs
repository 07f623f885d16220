//! The streamer that makes objects.
//!
//! Instructions are encoded at once, on the thread that compiled them. Everything else is noted, and
//! replayed in order at the end, since inline assembly can change any address, section or symbol after it.

use tilec_diagnostics::Span;
use tilec_mir::Inst;

use crate::{Base, Code, Directive, Label, Part, Streamer, Symbolic};

/// Turns a target's instructions into bits.
pub trait Encoder {
    /// Appends one bundle to [`Part::bytes`], after a call of [`Part::leave_open`] for each symbolic operand.
    fn encode(&self, code: &Code<'_>, bundle: &[Inst], out: &mut Part);
}

/// Something for an object, other than encoded instructions.
pub enum Step {
    /// See [`Streamer::directive`].
    Directive(Directive),
    /// See [`Streamer::bytes`].
    Bytes(Box<[u8]>),
    /// See [`Streamer::assembly`].
    Assembly(Box<[u8]>, Span),
    /// See [`Streamer::file`].
    File(u32, Box<[u8]>, Box<[u8]>),
    /// An operand of the next bundle.
    Operand(OpenOperand),
}

/// A [`Symbolic`] operand that has outlived its function.
pub struct OpenOperand {
    /// The bits that it goes in, as the [`Encoder`] numbers them.
    pub field: u32,
    /// See [`Symbolic::modifier`].
    pub modifier: u8,
    /// The place.
    pub base: OpenBase,
    /// A number to add.
    pub offset: i64,
    /// A place to subtract.
    pub minus: Option<Label>,
}

/// A [`Base`] that has outlived its function.
#[allow(missing_docs, reason = "they are those of `Base`")]
pub enum OpenBase {
    Zero,
    Label(Label),
    Helper(Box<str>),
}

impl Part {
    /// Says that a `field` of the next bundle is to hold `value`.
    #[inline]
    pub fn leave_open(&mut self, field: u32, Symbolic { modifier, base, offset, minus }: Symbolic<'_>) {
        let base = match base {
            Base::Zero => OpenBase::Zero,
            Base::Label(label) => OpenBase::Label(label),
            Base::Helper(name) => OpenBase::Helper(name.into()),
        };
        self.note(Step::Operand(OpenOperand { field, modifier, base, offset, minus }));
    }

    #[inline]
    fn note(&mut self, step: Step) {
        self.steps.push((self.bytes.len(), step));
    }
}

/// Fills a [`Part`] with the contents of an object.
pub struct Recorder<'a, E> {
    /// The target's encodings.
    pub encoder: &'a E,
    /// Where it all goes.
    pub out: &'a mut Part,
}

impl<E: Encoder> Streamer for Recorder<'_, E> {
    #[inline]
    fn directive(&mut self, directive: Directive) {
        self.out.note(Step::Directive(directive));
    }

    fn bytes(&mut self, bytes: &[u8], _: u32) {
        self.out.note(Step::Bytes(bytes.into()));
    }

    #[inline]
    fn bundle(&mut self, code: &Code<'_>, bundle: &[Inst]) {
        self.encoder.encode(code, bundle, self.out);
    }

    fn file(&mut self, number: u32, directory: &[u8], name: &[u8]) {
        self.out.note(Step::File(number, directory.into(), name.into()));
    }

    fn assembly(&mut self, text: &[u8], span: Span) {
        self.out.note(Step::Assembly(text.into(), span));
    }
}
