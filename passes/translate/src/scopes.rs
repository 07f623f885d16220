//! The alias scopes that inlining leaves where a callee had `restrict` parameters.
//!
//! A scope says nothing about accesses from different runs of its declaration. MIR has no such
//! notion, so only the scopes that are declared outside every cycle are kept, one bit each.

use rustc_hash::FxHashMap;
use tilec_lir::{ConstantKind, Flow, Function, Intrinsic, Metadata, Module, Node};
use tilec_mir::EntityRef;

#[derive(Debug, Default)]
pub struct Scopes {
    kept: Vec<Node>,
}

impl Scopes {
    pub fn clear(&mut self) {
        self.kept.clear();
    }

    pub fn analyze(&mut self, module: &Module, source: &Function, flow: &Flow) {
        if !source.attachments.iter().any(|attachment| attachment.0 == tilec_lir::Attachment::AliasScope) {
            return;
        }
        // A cycle through a block has an edge from that block or a later one to it or an earlier one.
        let mut positions = vec![0; source.blocks.len()];
        flow.order().iter().enumerate().for_each(|(position, block)| positions[block.index()] = position);
        let (mut cycles_end, mut declarations) = (0, Vec::new());
        for (position, &block) in flow.order().iter().enumerate() {
            let latest = flow.predecessors(block).iter().map(|from| positions[from.index()] + 1).max();
            cycles_end = cycles_end.max(latest.unwrap_or(0));
            for (_, callee, arguments) in
                source.block(block).iter().filter_map(|instruction| source.call(instruction))
            {
                let callee = source.global_of(callee).and_then(|callee| module.globals[callee].signature());
                if callee.is_some_and(|callee| callee.intrinsic == Some(Intrinsic::ScopeDeclaration))
                    && let Some(ConstantKind::Metadata(Some(list))) = source.pool.kind_of(arguments[0])
                {
                    declarations.extend(
                        module.metadata.children(list).take(1).map(|scope| (scope, position < cycles_end)),
                    );
                }
            }
        }
        // The first ones are kept. Going by the numbers of their nodes would tell text from bitcode.
        let mut counts = FxHashMap::<Node, u32>::default();
        declarations.iter().for_each(|&(scope, _)| *counts.entry(scope).or_default() += 1);
        let once = declarations.iter().filter(|(scope, is_in_cycle)| !is_in_cycle && counts[scope] == 1);
        self.kept.extend(once.map(|&(scope, _)| scope).take(u32::BITS as usize));
    }

    /// The bits of the kept scopes in a list, and whether it has no others.
    pub fn bits(&self, metadata: &Metadata, list: Option<Node>) -> (u32, bool) {
        let Some(list) = list.filter(|&list| !self.kept.is_empty() && metadata.tuple(list).len() <= 64)
        else {
            return (0, true);
        };
        metadata.children(list).fold((0, true), |(bits, is_whole), scope| {
            match self.kept.iter().position(|&kept| kept == scope) {
                Some(bit) => (bits | 1 << bit, is_whole),
                None => (bits, false),
            }
        })
    }
}
