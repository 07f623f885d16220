//! Groups the aggregate values that must be cut alike, and finds how their leaves are used.
//!
//! Values that flow into each other whole form a web. One cut for each web means that no `phi`,
//! `select` or `insertvalue` ever has to convert between cuts.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tilec_lir::{Function, Instruction, Local, Member, Opcode, Type, Value};
use tilec_mir::EntityRef;

#[derive(Debug, Default)]
pub struct Webs {
    parents: Vec<u32>,
    /// For the root of each web, the runs of leaves that are used on their own.
    computed: FxHashMap<Local, Vec<Range<u32>>>,
}

/// The member of `ty` that a list of indices leads to, placed relative to the whole.
pub fn member_at(source: &Function, ty: Type, indices: &[Value]) -> Member {
    indices.iter().fold(Member { ty, offset: 0, first_leaf: 0 }, |outer, &index| {
        let inner = source.pool.unsigned(index).and_then(|index| source.types.member(outer.ty, index));
        let inner = inner.expect("verified indices lead to a member");
        Member {
            ty: inner.ty,
            offset: outer.offset + inner.offset,
            first_leaf: outer.first_leaf + inner.first_leaf,
        }
    })
}

pub fn returned_locals(source: &Function) -> impl Iterator<Item = Local> {
    let returns = source.instructions.iter().filter(|instruction| instruction.opcode == Opcode::Ret);
    returns
        .filter_map(|ret| if let [Value::Local(local)] = *source.operands(ret) { Some(local) } else { None })
}

impl Webs {
    pub fn clear(&mut self) {
        self.parents.clear();
        self.computed.clear();
    }

    /// The value that stands for the web of `local`. Most functions never ask, and pay nothing.
    pub fn root(&mut self, source: &Function, local: Local) -> Local {
        if self.parents.is_empty() {
            self.parents.extend(0..source.locals.len() as u32);
            source.instructions.iter().for_each(|instruction| self.join(source, instruction));
            // One signature describes every return.
            if let Some(first) = returned_locals(source).next() {
                returned_locals(source).for_each(|other| self.unite(other, first));
            }
            source.instructions.iter().for_each(|instruction| self.note_uses(source, instruction));
        }
        self.find(local)
    }

    pub fn computed_leaves(&self, root: Local) -> &[Range<u32>] {
        self.computed.get(&root).map_or(&[], Vec::as_slice)
    }

    fn find(&mut self, local: Local) -> Local {
        let mut at = local.index();
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        Local::new(at)
    }

    fn unite(&mut self, first: Local, second: Local) {
        let (from, to) = (self.find(first), self.find(second));
        self.parents[from.index()] = to.as_u32();
    }

    fn join(&mut self, source: &Function, instruction: &Instruction) {
        let Some(result) = instruction.result.filter(|_| source.types.is_aggregate(instruction.ty)) else {
            return;
        };
        if matches!(instruction.opcode, Opcode::Phi | Opcode::Select | Opcode::Freeze | Opcode::InsertValue) {
            for &operand in source.operands(instruction) {
                if let Value::Local(operand) = operand
                    && source.locals[operand] == instruction.ty
                {
                    self.unite(result, operand);
                }
            }
        }
    }

    fn note_uses(&mut self, source: &Function, instruction: &Instruction) {
        let (operands, result) = (source.operands(instruction), instruction.result.map(Value::Local));
        let (whole, part, indices) = match instruction.opcode {
            Opcode::ExtractValue => (Some(operands[0]), result, &operands[1..]),
            Opcode::InsertValue => (result, Some(operands[1]), &operands[2..]),
            // It makes its result a leaf at a time.
            Opcode::CmpXchg => (None, result, &[][..]),
            _ => return,
        };
        for (value, indices) in [(whole, indices), (part, &[][..])] {
            if let Some(Value::Local(local)) = value
                && source.types.is_aggregate(source.locals[local])
            {
                let member = member_at(source, source.locals[local], indices);
                let root = self.find(local);
                let leaves = member.first_leaf..member.first_leaf + source.types.leaves(member.ty);
                self.computed.entry(root).or_default().push(leaves);
            }
        }
    }
}
