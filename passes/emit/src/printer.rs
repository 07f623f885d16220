//! The streamer that prints GNU assembly.

use std::marker::PhantomData;

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_mir::{Context, Function, Inst, Target};

use crate::names::Spelled;
use crate::text::{Addend, Lazy, Quoted};
use crate::{
    Address, Attribute, Code, Debug, Dialect, Directive, Emitter, Frame, Line, Part, Section, SectionKind,
    Streamer, Text, Writer, put,
};

const BYTES_PER_LINE: usize = 64;

/// The emitter that prints a module as GNU assembly.
pub struct Assembly<'a, D> {
    writer: Writer<'a>,
    dialect: PhantomData<fn() -> D>,
}

impl<'a, D: Dialect> Assembly<'a, D> {
    /// Refuses a module that assembly cannot express.
    pub fn new(cx: Context<'a>, target: &Target) -> Result<Self> {
        Ok(Self { writer: Writer::new::<D>(cx, target)?, dialect: PhantomData })
    }

    fn printer<'b>(&'b self, out: &'b mut Vec<u8>) -> Printer<'b, D> {
        Printer { writer: &self.writer, dialect: D::default(), out }
    }
}

impl<D: Dialect> Emitter for Assembly<'_, D> {
    fn begin(&self, debug: Option<&Debug<'_>>, out: &mut Part) {
        let (cx, out) = (&self.writer.cx, &mut out.bytes);
        if !cx.module.source_name.is_empty() {
            put!(out, "\t.file ", Quoted(&cx.module.source_name), "\n");
        }
        D::print_preamble(cx, out);
        self.writer.begin(debug, &mut self.printer(out));
    }

    fn function(&self, func: &Function, debug: Option<&Debug<'_>>, out: &mut Part) {
        out.descriptions.extend(self.writer.function(func, debug, &mut self.printer(&mut out.bytes)));
    }

    fn end(&self, mut whole: Part, debug: Option<&Debug<'_>>, _: &mut Vec<Refusal>) -> Result<Vec<u8>> {
        self.writer.end(debug, &whole.descriptions, &mut self.printer(&mut whole.bytes));
        Ok(whole.bytes)
    }
}

struct Printer<'a, D> {
    writer: &'a Writer<'a>,
    dialect: D,
    out: &'a mut Vec<u8>,
}

impl<D: Dialect> Streamer for Printer<'_, D> {
    fn directive(&mut self, directive: Directive) {
        let (names, out) = (&self.writer.names, &mut *self.out);
        let spell = |Address { label, minus, offset }| {
            Lazy(move |out: &mut Vec<u8>| {
                names.label(label).put(out);
                if let Some(minus) = minus {
                    put!(out, " - ", names.label(minus));
                }
                Addend(offset).put(out);
            })
        };
        match directive {
            Directive::Section(section) => print_section(section, self.writer, out),
            Directive::Align(bytes) => {
                put!(out, "\t.align ", if D::SYNTAX.align_is_exponent { bytes.ilog2() } else { bytes });
            }
            Directive::Label(label) => put!(out, names.label(label), ":"),
            Directive::LabelAhead(label, bytes) => put!(out, "\t", names.label(label), " = . + ", bytes),
            Directive::Alias(label, address) => {
                put!(out, "\t.set ", names.label(label), ", ", spell(address))
            }
            Directive::Absolute(label, number) => put!(out, "\t.set ", names.label(label), ", ", number),
            Directive::Attribute(symbol, attribute) => {
                let (before, after) = match attribute {
                    Attribute::Global => ("\t.global ", ""),
                    Attribute::Weak => ("\t.weak ", ""),
                    Attribute::Hidden => ("\t.hidden ", ""),
                    Attribute::Protected => ("\t.protected ", ""),
                    Attribute::Function => ("\t.type ", ", @function"),
                    Attribute::Object => ("\t.type ", ", @object"),
                };
                put!(out, before, names.of(symbol), after);
            }
            Directive::Size(symbol, size) => put!(out, "\t.size ", names.of(symbol), ", ", size),
            Directive::End(symbol) => put!(out, "\t.size ", names.of(symbol), ", . - ", names.of(symbol)),
            Directive::Common { symbol, size, align } => {
                put!(out, "\t.comm ", names.of(symbol), ", ", size, ", ", align);
            }
            Directive::Zeros(count) => put!(out, "\t.zero ", count),
            Directive::Address(size, address) => {
                let directive = ["\t.byte ", "\t.short ", "\t.word ", "\t.quad "][size.ilog2() as usize];
                put!(out, directive, spell(address));
            }
            Directive::Line(Line { file, line, column, ends_prologue }) => {
                put!(
                    out,
                    "\t.loc ",
                    file,
                    " ",
                    line,
                    " ",
                    column,
                    if ends_prologue { " prologue_end" } else { "" }
                );
            }
            Directive::Frame(step) => print_frame(step, self.writer, out),
        }
        out.push(b'\n');
    }

    /// Prints words where the alignment suggests them, and otherwise text.
    fn bytes(&mut self, bytes: &[u8], align: u32) {
        let out = &mut *self.out;
        for line in bytes.chunks(if align < 4 { BYTES_PER_LINE } else { BYTES_PER_LINE / 2 }) {
            let (words, rest) = if align < 4 { (&[][..], line) } else { line.as_chunks() };
            for (index, &word) in words.iter().enumerate() {
                put!(out, if index == 0 { "\t.word " } else { ", " }, i32::from_le_bytes(word));
            }
            out.extend((!words.is_empty()).then_some(b'\n'));
            if !rest.is_empty() {
                put!(out, "\t.ascii ", Quoted(rest), "\n");
            }
        }
    }

    #[inline]
    fn bundle(&mut self, code: &Code<'_>, bundle: &[Inst]) {
        self.dialect.print_bundle(code, bundle, self.out);
    }

    fn file(&mut self, number: u32, directory: &[u8], name: &[u8]) {
        put!(self.out, "\t.file ", number, " ", Quoted(directory), " ", Quoted(name), "\n");
    }

    fn assembly(&mut self, text: &[u8], _: Span) {
        text.put(self.out);
    }
}

fn print_frame(step: Frame, writer: &Writer<'_>, out: &mut Vec<u8>) {
    put!(out, "\t.cfi_");
    match step {
        Frame::ForDebuggers => put!(out, "sections .debug_frame"),
        Frame::Start => put!(out, "startproc"),
        Frame::End => put!(out, "endproc"),
        Frame::Personality(encoding, label) => {
            put!(out, "personality ", encoding, ", ", writer.names.label(label))
        }
        Frame::LanguageData(encoding, label) => put!(out, "lsda ", encoding, ", ", writer.names.label(label)),
        Frame::Address(register, offset) => put!(out, "def_cfa ", register, ", ", offset),
        Frame::Offset(offset) => put!(out, "def_cfa_offset ", offset),
        Frame::Saved(register, offset) => put!(out, "offset ", register, ", ", offset),
        Frame::Moved(register, to) => put!(out, "register ", register, ", ", to),
        Frame::Restored(register) => put!(out, "restore ", register),
        Frame::Lost(register) => put!(out, "undefined ", register),
    }
}

fn print_section(section: Section, writer: &Writer<'_>, out: &mut Vec<u8>) {
    if section == Section::standard(SectionKind::TEXT) {
        return put!(out, "\n\t.text");
    }
    let (name, kind) = (section.name(writer.cx.module), section.kind);
    put!(out, "\n\t.section ");
    if kind == SectionKind::STACK_NOTE
        || name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte))
    {
        put!(out, name);
    } else {
        put!(out, Quoted(&name));
    }
    match section.group(writer.cx.module) {
        Some(group) => put!(out, ",\"", kind.flags, "G\",@", kind.contents, ",", Spelled(group), ",comdat"),
        None => put!(out, ",\"", kind.flags, "\",@", kind.contents),
    }
}
