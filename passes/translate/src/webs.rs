//! Groups the aggregate values that must be cut alike, and finds how their leaves are used.
//!
//! Values that flow into each other whole form a web. One cut for each web means that no `phi`,
//! `select` or `insertvalue` ever has to convert between cuts.

use std::ops::Range;

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use tilec_lir::{Function, Instruction, Local, Member, Opcode, Type, Value};

/// What the program does with the values of one web.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// The runs of leaves that are taken out, and those that are put in.
    pub read: Vec<Range<u32>>,
    pub replaced: Vec<Range<u32>>,
    pub is_copied: bool,
}

#[derive(Debug, Default)]
pub struct Webs {
    /// Made on first use.
    webs: UnionFind<u32>,
    usages: FxHashMap<Local, Usage>,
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
        self.webs = UnionFind::new_empty();
        self.usages.clear();
    }

    /// The value that stands for the web of `local`. Most functions never ask, and pay nothing.
    pub fn root(&mut self, source: &Function, local: Local) -> Local {
        if self.webs.is_empty() {
            self.webs = UnionFind::new(source.locals.len());
            source.instructions.iter().for_each(|instruction| self.join(source, instruction));
            // One signature describes every return.
            if let Some(first) = returned_locals(source).next() {
                returned_locals(source).for_each(|other| self.unite(other, first));
            }
            source.instructions.iter().for_each(|instruction| self.note_uses(source, instruction));
        }
        self.find(local)
    }

    pub fn usage(&self, root: Local) -> Usage {
        self.usages.get(&root).cloned().unwrap_or_default()
    }

    fn find(&mut self, local: Local) -> Local {
        Local::from_u32(self.webs.find_mut(local.as_u32()))
    }

    fn unite(&mut self, first: Local, second: Local) {
        self.webs.union(first.as_u32(), second.as_u32());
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
        let mut note = |value: Option<Value>, indices: &[Value], record: fn(&mut Usage, Range<u32>)| {
            if let Some(Value::Local(local)) = value
                && source.types.is_aggregate(source.locals[local])
            {
                let (member, root) = (member_at(source, source.locals[local], indices), self.find(local));
                let leaves = member.first_leaf..member.first_leaf + source.types.leaves(member.ty);
                record(self.usages.entry(root).or_default(), leaves);
            }
        };
        let read = |usage: &mut Usage, leaves| usage.read.push(leaves);
        let replaced = |usage: &mut Usage, leaves| usage.replaced.push(leaves);
        // A member that is an aggregate itself moves in and out a leaf at a time.
        match instruction.opcode {
            Opcode::ExtractValue => {
                note(Some(operands[0]), &operands[1..], read);
                note(result, &[], replaced);
            }
            Opcode::InsertValue => {
                note(Some(operands[1]), &[], read);
                note(result, &operands[2..], replaced);
            }
            Opcode::CmpXchg | Opcode::LandingPad => note(result, &[], replaced),
            Opcode::Store | Opcode::Call | Opcode::Invoke | Opcode::Ret | Opcode::Select => {
                operands
                    .iter()
                    .for_each(|&operand| note(Some(operand), &[], |usage, _| usage.is_copied = true));
            }
            _ => {}
        }
    }
}
