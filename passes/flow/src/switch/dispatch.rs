//! The code that finds the destination of a value which is known to lie in a cluster.

use smallvec::SmallVec;
use tilec_mir::{
    Access, AccessFlags, Block, Builder, Constant, Data, DataPiece, Function, MemoryBase, Operand, Predicate,
    Type, VReg, op,
};

use super::clusters::{Case, Cluster, Method};
use super::{DEFAULT, Switch, share};

/// An entry of a position-independent jump table.
const DISTANCE: Type = Type::S32;

impl Switch {
    /// Ends `block`, given the distance of the value from the start of `cluster` as a word.
    /// `stray` is the probability of the values between the cases.
    pub(super) fn dispatch(
        &self,
        func: &mut Function,
        block: Block,
        cluster: &Cluster,
        index: VReg,
        stray: f32,
    ) {
        let builder = &mut Builder::new(func, block);
        match cluster.method {
            Method::Direct => self.jump(builder, self.cases[cluster.cases.start].destination),
            Method::Bits => self.test_bits(builder, cluster, index, stray),
            Method::Classes => self.test_classes(builder, cluster, index, stray),
            Method::Jump => self.jump_through_table(builder, cluster, index, stray),
            Method::LookUp => self.look_up(builder, cluster, index),
        }
    }

    /// Whether some value in the range of `cluster` goes to the default.
    pub(super) fn has_gaps(&self, cluster: &Cluster) -> bool {
        let cases = &self.cases[cluster.cases.clone()];
        self.has_default
            && ((cases[0].low, cases[cases.len() - 1].high) != (cluster.low, cluster.high) || has_gaps(cases))
    }

    /// The destination of each value in the range of `cluster`.
    fn entries(&self, cluster: &Cluster) -> Vec<usize> {
        let cases = &self.cases[cluster.cases.clone()];
        let filler = if self.has_default { DEFAULT } else { cases[0].destination };
        let mut entries = vec![filler; (cluster.high - cluster.low) as usize + 1];
        for case in cases {
            entries[(case.low - cluster.low) as usize..=(case.high - cluster.low) as usize]
                .fill(case.destination);
        }
        entries
    }

    fn test_bits(&self, builder: &mut Builder<'_>, cluster: &Cluster, index: VReg, stray: f32) {
        let mut masks = SmallVec::<[(usize, u32, f32); 3]>::new();
        for case in &self.cases[cluster.cases.clone()] {
            let bits = (case.low..=case.high).fold(0, |bits, value| bits | 1 << (value - cluster.low));
            match masks.iter_mut().find(|mask| mask.0 == case.destination) {
                Some(mask) => *mask = (mask.0, mask.1 | bits, mask.2 + case.probability),
                None => masks.push((case.destination, bits, case.probability)),
            }
        }
        masks.sort_by(|a, b| b.2.total_cmp(&a.2));
        let last =
            if self.has_gaps(cluster) { DEFAULT } else { masks.pop().expect("a cluster has a case").0 };
        let mut remaining = cluster.probability + stray;
        for (destination, bits, probability) in masks {
            let (mask, zero) = (builder.word(bits as i32), builder.word(0));
            let shifted = builder.binary(op::G_LSHR, mask, index);
            let bit = builder.binary_int(op::G_AND, shifted, 1);
            let test = builder.compare(Predicate::Ne, bit, zero);
            self.leave_if(builder, test, share(probability, remaining), destination);
            remaining -= probability;
        }
        self.jump(builder, last);
    }

    fn test_classes(&self, builder: &mut Builder<'_>, cluster: &Cluster, index: VReg, stray: f32) {
        let mut classes =
            SmallVec::<[(usize, f32); 4]>::from_iter(self.has_gaps(cluster).then_some((DEFAULT, stray)));
        for case in &self.cases[cluster.cases.clone()] {
            match classes.iter_mut().find(|class| class.0 == case.destination) {
                Some(class) => class.1 += case.probability,
                None => classes.push((case.destination, case.probability)),
            }
        }
        // The likeliest class is number 0, which a branch can test as it is.
        classes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let number = |entry: usize| classes.iter().take_while(|class| class.0 != entry).count() as u8;
        let pieces = vec![DataPiece::Bytes(self.entries(cluster).into_iter().map(number).collect())];
        let class = load_element(builder, Data { align: 1, pieces }, index, builder.word_type());
        let mut remaining = cluster.probability + stray;
        let (last, others) = classes.split_last().expect("a cluster has a case");
        for (number, &(destination, probability)) in (0..).zip(others) {
            let number = builder.word(number);
            let test = builder.compare(Predicate::Eq, class, number);
            self.leave_if(builder, test, share(probability, remaining), destination);
            remaining -= probability;
        }
        self.jump(builder, last.0);
    }

    fn jump_through_table(&self, builder: &mut Builder<'_>, cluster: &Cluster, index: VReg, stray: f32) {
        let block = builder.block;
        let mut edges = rustc_hash::FxHashMap::default();
        let mut entries = Vec::new();
        for destination in self.entries(cluster) {
            entries.push(*edges.entry(destination).or_insert_with(|| {
                let (target, args) = &self.destinations[destination];
                builder.add_edge(block, *target, args, 0.0);
                builder.func[block].edges.len() as u32 - 1
            }));
        }
        let weights =
            self.cases[cluster.cases.clone()].iter().map(|case| (case.destination, case.probability));
        for (destination, probability) in weights.chain([(DEFAULT, stray)]) {
            if let Some(&edge) = edges.get(&destination) {
                builder.func[block].edges[edge as usize].probability +=
                    probability / (cluster.probability + stray);
            }
        }
        builder.func[block].weighted = self.weighted;
        let table = builder.tables.push(entries);
        let start = builder.address(Constant::JumpTable(table));
        let (pointer, base) = (builder.pointer_type(), MemoryBase::Unknown);
        let mut address = load_entry(builder, start, index, if self.pic { DISTANCE } else { pointer }, base);
        if self.pic {
            let distance = builder.resize(op::G_SEXT, pointer, address);
            address = builder.binary(op::G_ADD, distance, start);
        }
        builder.inst(op::BR_INDIRECT, &[], &[address.into(), Operand::Table(table)]);
    }

    /// Whether `cases`, and any values between them, differ only in constants that a table can hold.
    pub(super) fn can_look_up(&self, func: &Function, cases: &[Case]) -> bool {
        let gaps = (self.has_default && has_gaps(cases)).then_some(DEFAULT);
        let all =
            || cases.iter().map(|case| case.destination).chain(gaps).map(|index| &self.destinations[index]);
        let (target, first) = &self.destinations[cases[0].destination];
        let fits = |value: VReg| match func.constant(value) {
            Some(Constant::Int(_) | Constant::Undef) => matches!(func.ty(value).bits(), 1..=32 | 64),
            // Addresses would have to be relocated when the program starts.
            Some(Constant::Symbol(..)) => !self.pic,
            _ => false,
        };
        all().all(|(other, _)| other == target)
            && (0..first.len()).all(|position| {
                all().all(|(_, args)| args[position] == first[position])
                    || !func.ty(first[position]).is_vector() && all().all(|(_, args)| fits(args[position]))
            })
    }

    fn look_up(&self, builder: &mut Builder<'_>, cluster: &Cluster, index: VReg) {
        let entries = self.entries(cluster);
        let (target, mut args) = self.destinations[entries[0]].clone();
        for (position, arg) in args.iter_mut().enumerate() {
            let column: Vec<VReg> =
                entries.iter().map(|&entry| self.destinations[entry].1[position]).collect();
            if column.iter().any(|value| value != arg) {
                *arg = load_from_column(builder, &column, index);
            }
        }
        builder.jump(target, &args);
    }
}

fn has_gaps(cases: &[Case]) -> bool {
    cases.windows(2).any(|pair| pair[0].high + 1 != pair[1].low)
}

/// Element `index` of a new table of the constants in `column`, stored as narrowly as they allow.
fn load_from_column(builder: &mut Builder<'_>, column: &[VReg], index: VReg) -> VReg {
    let ty = builder.ty(column[0]);
    let fits = |bits: u32| {
        let number = |&value| match builder.constant(value) {
            Some(Constant::Undef) => Some(0),
            _ => builder.as_unsigned(value),
        };
        bits >= ty.bits()
            || column.iter().map(number).all(|number| number.is_some_and(|number| number >> bits == 0))
    };
    let stored = Type::scalar([8, 16, 32].into_iter().find(|&bits| fits(bits)).unwrap_or(64));
    let mut pieces = Vec::new();
    for &value in column {
        if let Some(Constant::Symbol(symbol, offset)) = builder.constant(value) {
            pieces.push(DataPiece::Address { symbol, minus: None, offset, size: stored.bytes() as u8 });
            continue;
        }
        let bytes = &builder.as_unsigned(value).unwrap_or(0).to_le_bytes()[..stored.bytes() as usize];
        match pieces.last_mut() {
            Some(DataPiece::Bytes(run)) => run.extend(bytes),
            _ => pieces.push(DataPiece::Bytes(bytes.to_vec())),
        }
    }
    load_element(builder, Data { align: stored.bytes(), pieces }, index, ty)
}

/// Element `index` of `table`, whose elements are as wide as its alignment, extended to `ty`.
fn load_element(builder: &mut Builder<'_>, table: Data, index: VReg, ty: Type) -> VReg {
    let (stored, data) = (Type::scalar(8 * table.align), builder.data.push(table));
    let start = builder.address(Constant::Data(data, 0));
    let entry = load_entry(builder, start, index, stored, MemoryBase::Data(data));
    builder.resize(op::G_ZEXT, ty, entry)
}

fn load_entry(builder: &mut Builder<'_>, start: VReg, index: VReg, ty: Type, base: MemoryBase) -> VReg {
    let offset = match ty.bytes().ilog2() {
        0 => index,
        shift => builder.binary_int(op::G_SHL, index, shift.into()),
    };
    let address = builder.binary(op::G_ADD, offset, start);
    let access = Access { flags: AccessFlags::INVARIANT, base, ..Access::new(ty.bytes(), ty.bytes()) };
    builder.load(op::G_LOAD, ty, address, access)
}
