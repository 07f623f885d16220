//! What `#pragma clang loop` asks for, from the `!llvm.loop` node on the branch that closes a loop.

use crate::{Item, Metadata, Node};

/// What the source says about one transformation of a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    /// Nothing.
    #[default]
    None,
    /// It must not be done.
    Disable,
    /// It should be done, by any factor.
    Enable,
    /// It should be done by this factor, which is at least two. For pipelining, this is the interval.
    Count(u32),
    /// The loop should be unrolled completely.
    Full,
}

/// The hints on one loop.
///
/// LLVM's optimizer rewrites them as it goes: a loop that it has unrolled says [`Hint::Disable`] too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoopHints {
    /// `llvm.loop.unroll.*`.
    pub unroll: Hint,
    /// `llvm.loop.vectorize.*`.
    pub vectorize: Hint,
    /// `llvm.loop.interleave.count`.
    pub interleave: Hint,
    /// `llvm.loop.pipeline.*`.
    pub pipeline: Hint,
    /// `llvm.loop.isvectorized`: LLVM's vectorizer has been over the loop, and has used up its hints.
    pub is_vectorized: bool,
}

impl LoopHints {
    /// Reads the node of an [`Attachment::Loop`](crate::Attachment::Loop).
    pub fn read(metadata: &Metadata, node: Node) -> Self {
        let mut hints = Self::default();
        for property in metadata.children(node) {
            let (name, number) = match metadata.tuple(property) {
                [Item::Text(name)] => (name, 1),
                [Item::Text(name), Item::Integer(number)] => (name, *number as u32),
                _ => continue,
            };
            let factor = if number > 1 { Hint::Count(number) } else { Hint::Disable };
            let (hint, asked) = match name.strip_prefix("llvm.loop.").unwrap_or_default() {
                "unroll.disable" => (&mut hints.unroll, Hint::Disable),
                "unroll.enable" => (&mut hints.unroll, Hint::Enable),
                "unroll.full" => (&mut hints.unroll, Hint::Full),
                "unroll.count" if number != 0 => (&mut hints.unroll, factor),
                "vectorize.enable" if number == 0 => (&mut hints.vectorize, Hint::Disable),
                "vectorize.enable" => (&mut hints.vectorize, Hint::Enable),
                "vectorize.width" if number != 0 => (&mut hints.vectorize, factor),
                "interleave.count" if number != 0 => (&mut hints.interleave, factor),
                "pipeline.disable" if number != 0 => (&mut hints.pipeline, Hint::Disable),
                "pipeline.initiationinterval" if number != 0 => (&mut hints.pipeline, Hint::Count(number)),
                "isvectorized" => {
                    hints.is_vectorized = number != 0;
                    continue;
                }
                _ => continue,
            };
            // Clang writes `enable` beside a factor, and beside the width of one that disables.
            if matches!(*hint, Hint::None | Hint::Enable) || asked == Hint::Disable {
                *hint = asked;
            }
        }
        hints
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_factor_outranks_enable_and_a_factor_of_one_disables() {
        let mut metadata = Metadata::default();
        let properties =
            [("vectorize.width", 1), ("vectorize.enable", 1), ("unroll.count", 4), ("unroll.enable", 1)];
        for (node, (name, number)) in (1..).zip(properties) {
            metadata
                .define(Node(node), [Item::Text(format!("llvm.loop.{name}").into()), Item::Integer(number)]);
        }
        metadata.define(Node(0), (0..=4).map(|node| Item::Node(Node(node))));
        let expected = LoopHints { unroll: Hint::Count(4), vectorize: Hint::Disable, ..LoopHints::default() };
        assert_eq!(LoopHints::read(&metadata, Node(0)), expected);
    }
}
