//! Fills in the templates of inline assembly.

use tilec_mir::{Inst, Operand};

use crate::{Code, Text, put};

impl Code<'_> {
    /// The lines that the `template` of `inst` stands for.
    pub(crate) fn expand_template(&self, inst: Inst, template: &str) -> Vec<u8> {
        let mut text = vec![b'\t'];
        let (out, mut rest) = (&mut text, template);
        while let Some((before, after)) = rest.split_once('$') {
            put!(out, before);
            match after.strip_prefix('{').and_then(|inside| inside.split_once('}')) {
                Some((reference, after)) => {
                    self.print_reference(inst, reference, out);
                    rest = after;
                }
                None => {
                    out.push(b'$');
                    rest = after.strip_prefix('$').unwrap_or(after);
                }
            }
        }
        put!(out, rest, "\n");
        text
    }

    fn print_reference(&self, inst: Inst, reference: &str, out: &mut Vec<u8>) {
        let names = &self.writer.names;
        let number =
            |text: &str| text.parse::<usize>().expect("a template refers to operands and edges by number");
        match reference.strip_prefix("edge ") {
            Some(edge) => names.label(self.edge_label(number(edge))).put(out),
            None if reference == "unique" => put!(out, self.func.symbol.as_u32(), "0000", inst.as_u32()),
            None => match self.func.operands(inst)[number(reference)] {
                Operand::Symbol(symbol) => names.of(symbol).put(out),
                operand => (self.writer.print_asm_operand)(self, operand, out),
            },
        }
    }
}
