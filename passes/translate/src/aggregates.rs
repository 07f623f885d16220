//! Struct and array values, as lists of registers that a strategy has chosen.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;
use tilec_diagnostics::Result;
use tilec_lir::{self as lir, ConstantKind, Instruction, Local, Value, limits};
use tilec_mir::{Constant, EntityRef, Operand, Type, VReg, op};

use crate::body::{Body, Held, Registers};
use crate::mapping::{Leaf, PIECE_BYTES};
use crate::trie::List;
use crate::webs::member_at;

/// The part of an aggregate that one register holds.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub offset: u32,
    pub ty: Type,
    first_leaf: usize,
    leaves: usize,
}

/// How the values of one web are cut.
#[derive(Debug)]
pub struct Cut {
    leaves: Vec<Leaf>,
    pub pieces: Vec<Piece>,
    words: u32,
}

impl Body<'_> {
    /// The cut of the web of `local`, or with none, of a constant that is used whole.
    pub fn cut(&mut self, ty: lir::Type, local: Option<Local>) -> Rc<Cut> {
        let root = local.map(|local| self.buffers.webs.root(self.source, local));
        if let Some(cut) = self.cuts.get(&(ty, root)) {
            return cut.clone();
        }
        let usage = root.map(|root| self.buffers.webs.usage(root)).unwrap_or_default();
        let (mut leaves, is_copied) = (Vec::new(), usage.is_copied);
        self.source.types.for_each_leaf(ty, 0, &mut |leaf, offset| {
            let (offset, ty) = (offset as u32, self.low_type(leaf));
            leaves.push(Leaf { offset, ty, is_read: false, is_replaced: false, is_copied });
        });
        for_each_in(usage.read, |leaf| leaves[leaf].is_read = true);
        for_each_in(usage.replaced, |leaf| leaves[leaf].is_replaced = true);
        let is_by_fields = self.is_passed_by_fields(ty);
        let pieces = self.choose_pieces(&leaves, self.source.types.size(ty) as u32, is_by_fields);
        let cut = Rc::new(Cut { leaves, pieces, words: self.source.types.words(ty) });
        self.aggregate_words += u64::from(cut.words);
        self.cuts.insert((ty, root), cut.clone());
        cut
    }

    /// Whether values of type `ty` cross a call of this function under a convention that places each field.
    fn is_passed_by_fields(&mut self, ty: lir::Type) -> bool {
        let (source, signature) = (self.source, self.signature);
        let passed_types = || {
            let calls = source.instructions.iter().filter_map(|call| Some((call.ty, source.call(call)?.2)));
            let of_calls = calls
                .flat_map(|(ty, arguments)| arguments.iter().map(|&each| source.type_of(each)).chain([ty]));
            let own = signature.parameters.iter().chain([&signature.result]).map(|each| each.0);
            own.chain(of_calls).filter(|&ty| source.types.is_aggregate(ty)).collect()
        };
        !self.build.target.convention.passes_memory_images
            && self.passed_types.get_or_insert_with(passed_types).contains(&ty)
    }

    fn choose_pieces(&self, leaves: &[Leaf], size: u32, is_by_fields: bool) -> Vec<Piece> {
        let (mut pieces, mut first_leaf, mut last) = (Vec::new(), 0, 0);
        let end = |leaf: &Leaf| leaf.offset + leaf.ty.bytes();
        while let Some(&Leaf { offset, ty, .. }) = leaves.get(first_leaf) {
            last = last.max(first_leaf);
            while leaves.get(last + 1).is_some_and(|leaf| end(leaf) - offset <= PIECE_BYTES) {
                last += 1;
            }
            let offered = &leaves[first_leaf..=last];
            let count = if is_by_fields {
                1
            } else {
                self.translator.mapping.next_piece(offered).clamp(1, offered.len())
            };
            // Padding that completes a word comes along, so that the word moves in one access.
            let limit = leaves.get(first_leaf + count).map_or(size, |next| next.offset);
            let bytes = end(&offered[count - 1]).next_multiple_of(4).min(limit) - offset;
            pieces.push(Piece {
                offset,
                ty: if count == 1 { ty } else { Type::scalar(8 * bytes) },
                first_leaf,
                leaves: count,
            });
            first_leaf += count;
        }
        pieces
    }

    /// Keeps a little text from asking for a vast function.
    #[inline]
    pub fn check_aggregate_budget(&self, instruction: &Instruction) -> Result<()> {
        if self.aggregate_words <= limits::FUNCTION_AGGREGATE_WORDS {
            return Ok(());
        }
        let limit = limits::FUNCTION_AGGREGATE_WORDS;
        let refusal = lir::refuse(
            instruction,
            format!("this function moves more than {limit} words of aggregate values"),
        );
        Err(refusal.with_help("copy large objects with `llvm.memcpy`"))
    }

    pub fn cut_of(&mut self, value: Value) -> Rc<Cut> {
        let local = if let Value::Local(local) = value { Some(local) } else { None };
        self.cut(self.source.type_of(value), local)
    }

    /// The registers of an aggregate, some of which may be undefined. A local must have this cut.
    pub fn pieces(&mut self, value: Value, cut: &Cut) -> Registers {
        self.aggregate_words += u64::from(cut.words);
        if let Value::Constant(constant) = value {
            let mut leaves = Vec::with_capacity(cut.leaves.len());
            self.constant_leaves(constant, &mut leaves);
            return self.pack(cut, &leaves);
        }
        let list = self.list(value, cut);
        (0..cut.pieces.len()).map(|index| self.buffers.lists.get(list, index)).collect()
    }

    fn list(&mut self, value: Value, cut: &Cut) -> List {
        if let Value::Local(local) = value
            && let Held::Pieces(list) = self.buffers.held[local.index()]
        {
            return list;
        }
        let pieces = self.pieces(value, cut);
        self.buffers.lists.add(&pieces)
    }

    pub fn define_pieces(&mut self, local: Local, pieces: &[VReg]) {
        self.aggregate_words += pieces.len() as u64;
        self.buffers.held[local.index()] = Held::Pieces(self.buffers.lists.add(pieces));
    }

    /// Defines the result of an instruction from its leaves, whether it is an aggregate or not.
    pub fn define_leaves(&mut self, instruction: &Instruction, leaves: &[VReg]) {
        let Some(result) = instruction.result else { return };
        if self.source.types.is_aggregate(instruction.ty) {
            let cut = self.cut(instruction.ty, Some(result));
            let pieces = self.pack(&cut, leaves);
            self.define_pieces(result, &pieces);
        } else {
            let value = self.defined(leaves[0]);
            self.define(instruction, value);
        }
    }

    fn constant_leaves(&mut self, constant: lir::Constant, leaves: &mut Vec<VReg>) {
        let lir::Function { types, pool, .. } = self.source;
        let ty = pool.ty(constant);
        match pool.kind(constant) {
            _ if !types.is_aggregate(ty) => leaves.push(self.value_or_undefined(Value::Constant(constant))),
            ConstantKind::Elements(list) => {
                pool.elements(list).for_each(|element| self.constant_leaves(element, leaves))
            }
            ConstantKind::Expression(index) => {
                // Only `select` makes an aggregate.
                let operands = pool.list(pool.expressions[index as usize].operands);
                let (test, mut sides) = (self.value(operands[0]), Vec::new());
                pool.elements(pool.expressions[index as usize].operands)
                    .skip(1)
                    .for_each(|side| self.constant_leaves(side, &mut sides));
                let (first, second) = sides.split_at(sides.len() / 2);
                leaves.extend(self.select_each(test, first, second));
            }
            kind => types.for_each_leaf(ty, 0, &mut |leaf, offset| {
                let ty = self.low_type(leaf);
                leaves.push(match kind {
                    ConstantKind::Bytes(bytes) => {
                        self.constant_of_bytes(ty, &pool.bytes[bytes.range()][offset as usize..])
                    }
                    ConstantKind::Zero => self.splat_int(ty, 0),
                    _ => self.build.make_constant(ty, Constant::Undef),
                });
            }),
        }
    }

    fn pack(&mut self, cut: &Cut, leaves: &[VReg]) -> Registers {
        let pack_piece = |piece: &Piece| {
            let run = piece.first_leaf..piece.first_leaf + piece.leaves;
            if let [only] = leaves[run.clone()] {
                return only;
            }
            // Numbers go straight into one constant.
            let (mut image, mut others) = (None, SmallVec::<[usize; 8]>::new());
            for index in run {
                let Leaf { offset, ty, .. } = cut.leaves[index];
                match self.build.as_unsigned(leaves[index]).filter(|_| ty.bits() <= 64) {
                    Some(bits) => {
                        let image = image.get_or_insert_with(|| vec![0; piece.ty.bytes() as usize]);
                        let size = ty.bytes() as usize;
                        image[(offset - piece.offset) as usize..][..size]
                            .copy_from_slice(&bits.to_le_bytes()[..size]);
                    }
                    None => others.push(index),
                }
            }
            let start = match image {
                Some(image) => self.constant_of_bytes(piece.ty, &image),
                None => self.build.make_constant(piece.ty, Constant::Undef),
            };
            others
                .into_iter()
                .fold(start, |whole, index| self.insert_leaf(piece, whole, cut.leaves[index], leaves[index]))
        };
        cut.pieces.iter().map(pack_piece).collect()
    }

    fn insert_leaf(&mut self, piece: &Piece, whole: VReg, leaf: Leaf, value: VReg) -> VReg {
        if piece.leaves == 1 {
            return value;
        } else if self.is_undefined(value) {
            return whole;
        }
        // Poison in one leaf must not reach its neighbours.
        let frozen = self.freeze(value);
        let bits = self.bitcast(Type::scalar(leaf.ty.bits()), frozen);
        let position = Operand::Imm(8 * (leaf.offset - piece.offset) as i32);
        self.build.value(op::G_INSERT, piece.ty, &[whole.into(), bits.into(), position])
    }

    pub fn extract_leaves(&mut self, value: Value, first: usize, count: usize) -> Registers {
        self.aggregate_words += count as u64 - u64::from(count > 0);
        if let Value::Constant(constant) = value {
            let mut leaves = Vec::new();
            self.constant_leaves(constant, &mut leaves);
            self.aggregate_words += leaves.len() as u64;
            return leaves[first..first + count].into();
        } else if !self.source.types.is_aggregate(self.source.type_of(value)) {
            return [self.value(value)].into_iter().collect();
        }
        let cut = self.cut_of(value);
        let list = self.list(value, &cut);
        let extract = |index: usize| {
            let (position, piece) = piece_of(&cut, index);
            let (whole, leaf) = (self.buffers.lists.get(list, position), cut.leaves[index]);
            if piece.leaves == 1 {
                return whole;
            }
            let operands =
                [self.defined(whole).into(), Operand::Imm(8 * (leaf.offset - piece.offset) as i32)];
            let bits = self.build.value(op::G_EXTRACT, Type::scalar(leaf.ty.bits()), &operands);
            self.bitcast(leaf.ty, bits)
        };
        (first..first + count).map(extract).collect()
    }

    pub fn extract_value(&mut self, instruction: &Instruction, operands: &[Value]) {
        let member = member_at(self.source, self.source.type_of(operands[0]), &operands[1..]);
        let count = self.source.types.leaves(member.ty) as usize;
        let leaves = self.extract_leaves(operands[0], member.first_leaf as usize, count);
        self.define_leaves(instruction, &leaves);
    }

    /// `insertvalue`, `select` or `freeze` with an aggregate result.
    pub fn compute_aggregate(&mut self, instruction: &Instruction, result: Local, operands: &[Value]) {
        let cut = self.cut(instruction.ty, Some(result));
        let pieces: Registers = match instruction.opcode {
            lir::Opcode::Freeze => {
                self.pieces(operands[0], &cut).into_iter().map(|piece| self.freeze(piece)).collect()
            }
            lir::Opcode::Select => {
                let (first, second) = (self.pieces(operands[1], &cut), self.pieces(operands[2], &cut));
                let test = self.value(operands[0]);
                self.select_each(test, &first, &second)
            }
            _ => {
                let member = member_at(self.source, instruction.ty, &operands[2..]);
                let leaves =
                    self.extract_leaves(operands[1], 0, self.source.types.leaves(member.ty) as usize);
                let mut list = self.list(operands[0], &cut);
                for (index, value) in (member.first_leaf as usize..).zip(leaves) {
                    let (position, piece) = piece_of(&cut, index);
                    let whole = self.insert_leaf(
                        piece,
                        self.buffers.lists.get(list, position),
                        cut.leaves[index],
                        value,
                    );
                    list = self.buffers.lists.with(list, position, whole);
                }
                self.buffers.held[result.index()] = Held::Pieces(list);
                return;
            }
        };
        self.define_pieces(result, &pieces);
    }

    fn select_each(&mut self, test: VReg, first: &[VReg], second: &[VReg]) -> Registers {
        let select = |(&first, &second): (&VReg, &VReg)| {
            let (first, second) = (self.defined(first), self.defined(second));
            if first == second { first } else { self.build.select(test, first, second) }
        };
        first.iter().zip(second).map(select).collect()
    }
}

/// The piece that holds a leaf, and its position.
fn piece_of(cut: &Cut, leaf: usize) -> (usize, &Piece) {
    let position = cut.pieces.partition_point(|piece| piece.first_leaf <= leaf) - 1;
    (position, &cut.pieces[position])
}

/// Visits each number that any of the runs covers, once.
fn for_each_in(mut runs: Vec<Range<u32>>, mut visit: impl FnMut(usize)) {
    runs.sort_unstable_by_key(|run| run.start);
    let mut visited = 0;
    for run in runs {
        (run.start.max(visited)..run.end).for_each(|number| visit(number as usize));
        visited = visited.max(run.end);
    }
}
