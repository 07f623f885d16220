//! What is decided once for a module, and shared by the threads that write its functions.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use tilec_diagnostics::{Result, Span};
use tilec_mir::{Context, Operand, Target};

use crate::code::Template;
use crate::exceptions::Pointers;
use crate::names::Names;
use crate::sections::custom_sections;
use crate::text::Short;
use crate::{
    Code, Debug, Description, Dialect, Directive, Label, Section, SectionKind, Streamer, Syntax, Text,
};

/// Tells a [`Streamer`] the contents of one module.
pub struct Writer<'a> {
    /// The module and the options.
    pub cx: Context<'a>,
    pub(crate) syntax: Syntax,
    pub(crate) address_bytes: u8,
    pub(crate) print_asm_operand: fn(&Code<'_>, Operand, &mut Vec<u8>),
    pub(crate) names: Names,
    pub(crate) templates: Vec<Option<Template>>,
    pub(crate) registers: Vec<Short>,
    pub(crate) custom_sections: FxHashMap<&'a [u8], SectionKind>,
    pub(crate) pointers: Pointers,
}

impl<'a> Writer<'a> {
    /// Refuses a module that an object file cannot express.
    pub fn new<D: Dialect>(cx: Context<'a>, target: &Target) -> Result<Self> {
        Ok(Self {
            cx,
            syntax: D::SYNTAX,
            address_bytes: (target.pointer.bits() / 8) as u8,
            print_asm_operand: D::print_asm_operand,
            names: Names::new(&cx)?,
            templates: target.instructions.iter().map(Template::of).collect(),
            registers: target
                .registers
                .iter()
                .map(|register| Short::new(&[register.name]).expect("it is short"))
                .collect(),
            custom_sections: custom_sections(&cx),
            pointers: Pointers::default(),
        })
    }

    /// The name of `label` in an object.
    pub fn name(&self, label: Label) -> Cow<'_, [u8]> {
        if let Label::Symbol(id) = label {
            let spelling = self.names.of(id);
            return if spelling[0] == b'"' { &self.cx.module.symbols[id].name[..] } else { spelling }.into();
        }
        let mut name = Vec::new();
        self.names.label(label).put(&mut name);
        name.into()
    }

    /// Writes what comes before the functions.
    pub fn begin(&self, debug: Option<&Debug<'_>>, out: &mut impl Streamer) {
        let assembly = &self.cx.module.assembly;
        if let Some(debug) = debug {
            debug.begin(assembly, out);
        }
        if !assembly.is_empty() {
            out.assembly(&[b"\t.text\n", &assembly[..], b"\n"].concat(), Span::default());
        }
    }

    /// Writes the data, and all else that comes after the functions.
    pub fn end(&self, debug: Option<&Debug<'_>>, functions: &[Description], out: &mut impl Streamer) {
        self.write_placed_variables(out);
        self.write_symbols(out);
        self.write_constructors(out);
        self.write_pointers(out);
        if let Some(debug) = debug {
            debug.end(self, functions, out);
        }
        out.directive(Directive::Section(Section::standard(SectionKind::STACK_NOTE)));
    }
}
