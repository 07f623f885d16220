//! The ways to make a listing smaller. None needs to be right, since every candidate is verified.

use std::collections::HashMap;
use std::ops::Range;

use regex_lite::Regex;

use super::listing::{Item, Listing, VALUE};

/// Patterns of text that can often go, and what then stands for them.
const TRIMMINGS: [(&str, &str); 6] = [
    (r",? ![\w.]+ !\d+", ""),
    (r" #\d+", ""),
    (
        r"\b(nsw|nuw|exact|disjoint|nneg|inbounds|tail|noundef|nocapture|readonly|nonnull|dso_local|local_unnamed_addr) ",
        "",
    ),
    (r"\bptr zeroinitializer", "ptr null"),
    (r"zeroinitializer", "0"),
    (r" (base|class|member|scopes|excludes) .*", ""),
];

pub(super) enum Edit {
    /// Drops a function, or a line outside functions.
    DropItem,
    /// Leaves only the declaration of a function.
    DropBody,
    /// Makes a branch always take its first or its last edge.
    TakeEdge {
        is_last: bool,
    },
    /// Drops an instruction. Its readers get this one of its inputs, or else zero.
    DropInstruction {
        input: Option<usize>,
    },
    /// Joins a block to the one before it.
    JoinBlocks,
    Trim(Regex, &'static str),
}

impl Edit {
    /// All of them, those that remove most first.
    pub fn all() -> impl Iterator<Item = Self> {
        let trims = TRIMMINGS
            .map(|(pattern, text)| Self::Trim(Regex::new(pattern).expect("the pattern is right"), text));
        [Self::DropBody, Self::DropItem]
            .into_iter()
            .chain([true, false].map(|is_last| Self::TakeEdge { is_last }))
            .chain([None, Some(0), Some(1)].map(|input| Self::DropInstruction { input }))
            .chain([Self::JoinBlocks])
            .chain(trims)
    }

    /// The number of places where it could be made.
    pub fn places(&self, listing: &Listing) -> usize {
        listing.items.iter().map(|item| self.places_in(item)).sum()
    }

    fn places_in(&self, item: &Item) -> usize {
        let insts = || item.blocks.iter().map(|block| block.insts.len()).sum::<usize>();
        match self {
            Self::DropItem => 1,
            Self::DropBody => usize::from(!item.blocks.is_empty()),
            Self::TakeEdge { .. } | Self::JoinBlocks => item.blocks.len(),
            Self::DropInstruction { .. } => insts(),
            Self::Trim(..) => 1 + insts(),
        }
    }

    /// `listing`, with the edit made at these of its places.
    pub fn apply(&self, listing: &Listing, places: Range<usize>) -> Listing {
        let (mut edited, mut first) = (listing.clone(), 0);
        edited.items.retain_mut(|item| {
            let count = self.places_in(item);
            let own = places.start.saturating_sub(first)..places.end.saturating_sub(first).min(count);
            first += count;
            own.is_empty() || self.change(item, own, listing.is_machine_ir)
        });
        edited
    }

    /// Returns whether anything is left of `item`.
    fn change(&self, item: &mut Item, places: Range<usize>, is_machine_ir: bool) -> bool {
        match *self {
            Self::DropItem => return false,
            Self::DropBody if is_machine_ir => return false,
            Self::DropBody => *item = Item { head: declaration(&item.head), blocks: Vec::new() },
            Self::TakeEdge { is_last } => {
                for block in &mut item.blocks[places] {
                    let mut edges = block.edges(is_machine_ir);
                    if let (2.., Some(last)) = (edges.len(), block.insts.last_mut()) {
                        *last = edges.swap_remove(if is_last { edges.len() - 1 } else { 0 }).1;
                    }
                }
                item.prune(is_machine_ir);
            }
            Self::DropInstruction { input } => drop_instructions(item, places, input, is_machine_ir),
            Self::JoinBlocks => places.rev().for_each(|index| join(item, index, is_machine_ir)),
            Self::Trim(ref pattern, text) => {
                let lines = [&mut item.head]
                    .into_iter()
                    .chain(item.blocks.iter_mut().flat_map(|block| &mut block.insts));
                lines
                    .take(places.end)
                    .skip(places.start)
                    .for_each(|line| *line = pattern.replace_all(line, text).into_owned());
            }
        }
        true
    }
}

/// The declaration of the function whose definition starts with `head`.
fn declaration(head: &str) -> String {
    const LINKAGES: [&str; 8] = [
        "define",
        "internal",
        "private",
        "weak",
        "weak_odr",
        "linkonce",
        "linkonce_odr",
        "available_externally",
    ];
    let (before, after) = head.split_at(head.find('@').unwrap_or(0));
    let mut depth = 0;
    let closes = |each: char| {
        depth += i32::from(each == '(') - i32::from(each == ')');
        each == ')' && depth == 0
    };
    let words: Vec<_> = before.split_whitespace().filter(|word| !LINKAGES.contains(word)).collect();
    format!("declare {} {}", words.join(" "), &after[..after.find(closes).map_or(after.len(), |at| at + 1)])
}

fn drop_instructions(item: &mut Item, places: Range<usize>, input: Option<usize>, is_machine_ir: bool) {
    let (mut names, mut place) = (HashMap::<String, String>::new(), 0);
    for block in &mut item.blocks {
        // The terminator stays, but the declarations of machine IR have none.
        let terminator = place + block.insts.len()
            - usize::from(!is_machine_ir || block.label.is_some()).min(block.insts.len());
        block.insts.retain(|inst| {
            place += 1;
            if !places.contains(&(place - 1)) || place > terminator {
                return true;
            }
            let Some((results, rest)) = inst.split_once(" = ").filter(|_| inst.starts_with('%')) else {
                return input.is_some();
            };
            let given = input.map(|index| VALUE.find_iter(rest).nth(index).map(|value| value.as_str()));
            if given == Some(None) {
                return true;
            }
            for result in results.split(", ") {
                let (name, zero) = match result.split_once(':').filter(|_| is_machine_ir) {
                    Some((name, ty)) => (name, format!("{} 0", ty.split(" in ").next().unwrap_or(ty))),
                    None => (result, "zeroinitializer".into()),
                };
                let value = given
                    .flatten()
                    .map_or(zero, |value| names.get(value).map_or(value, String::as_str).into());
                names.insert(name.into(), value);
            }
            false
        });
    }
    item.substitute(&names);
}

/// Appends the block at `index` to one that jumps to it.
fn join(item: &mut Item, index: usize, is_machine_ir: bool) {
    let Some(name) = item.blocks[index].name().map(str::to_owned) else { return };
    let leads_here = |at: &usize| item.blocks[*at].edges(is_machine_ir).iter().any(|edge| edge.0 == name);
    let sources: Vec<usize> = (0..item.blocks.len()).filter(leads_here).collect();
    let [source] = sources[..] else { return };
    if source == index
        || item.blocks[source].edges(is_machine_ir).len() > 1
        || item.blocks[index].insts.iter().any(|inst| inst.contains(" = phi "))
    {
        return;
    }
    if let Some(own) = item.blocks[source].name().filter(|_| !is_machine_ir) {
        item.substitute(&HashMap::from([(format!("%{name}"), format!("%{own}"))]));
    }
    let insts = std::mem::take(&mut item.blocks[index].insts);
    item.blocks[source].insts.pop();
    item.blocks[source].insts.extend(insts);
    item.blocks.remove(index);
}
