//! Reduces type-based alias tags to two numbers that can be compared without the metadata.
//!
//! A tag is `{ base type, access type, offset }`. A type is `{ name, parent, 0 }` for a scalar and
//! `{ name, field type, offset, ... }` for a struct. The root is `{ name }`, and its child is `char`.

use rustc_hash::FxHashMap;
use tilec_lir::{Item, Metadata, Node};

/// No source language nests types deeper, and malformed metadata may be circular.
const DEPTH: usize = 32;

/// For each tag that says anything, its [`tilec_mir::Access::class`] and [`tilec_mir::Access::member`].
pub fn classify(metadata: &Metadata) -> FxHashMap<Node, (u32, u32)> {
    let (mut tags, mut numbers, mut only_root) = (FxHashMap::default(), FxHashMap::default(), None);
    for tag in metadata.nodes() {
        let &[Item::Node(base), Item::Node(access), Item::Integer(offset), ..] = metadata.tuple(tag) else {
            continue;
        };
        let parent = |&ty: &Node| match metadata.tuple(ty) {
            [Item::Text(_), Item::Node(parent)] | [Item::Text(_), Item::Node(parent), Item::Integer(0)] => {
                Some(*parent)
            }
            _ => None,
        };
        // Types below one child of `char`, such as the kinds of pointer, count as that child.
        let ancestors: Vec<Node> = std::iter::successors(Some(access), parent).take(DEPTH).collect();
        let [.., class, _, root] = ancestors[..] else { continue };
        // Trees with different roots say nothing about each other.
        if matches!(metadata.tuple(root), [Item::Text(_)]) && *only_root.get_or_insert(root) == root {
            let mut number = |key| {
                let next = numbers.len() as u32 + 1;
                *numbers.entry(key).or_insert(next)
            };
            tags.insert(
                tag,
                (number((class, -1)), innermost_member(metadata, base, access, offset).map_or(0, number)),
            );
        }
    }
    tags
}

/// The struct that directly holds the accessed scalar, and the offset in it.
fn innermost_member(
    metadata: &Metadata,
    mut outer: Node,
    access: Node,
    mut offset: i64,
) -> Option<(Node, i64)> {
    for _ in 0..DEPTH {
        let (fields, _) = metadata.tuple(outer).get(1..).filter(|_| outer != access)?.as_chunks::<2>();
        let after =
            fields.partition_point(|field| matches!(field[1], Item::Integer(start) if start <= offset));
        let [Item::Node(inner), Item::Integer(start @ 0..)] = fields[after.checked_sub(1)?] else {
            return None;
        };
        if inner == access {
            return (start == offset).then_some((outer, offset));
        }
        (outer, offset) = (inner, offset - start);
    }
    None
}
