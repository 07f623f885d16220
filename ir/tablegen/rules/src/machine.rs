//! What rules need to know about a target: its registers, and each opcode's operands and meaning.

use std::collections::HashMap;
use std::ops::Range;

use tilec_match_table::{TypeClass, TypeSet};
use tilec_tablegen::{Dag, Diagnostic, Record, Records};

use crate::semantics::Semantics;

/// The numbers of the tests of `G_ICMP` and of `G_FCMP`.
const INTEGER_TESTS: Range<i64> = 0..10;
const FLOAT_TESTS: Range<i64> = 10..24;
/// The type index that the operands of a `variable_ops` share.
pub(crate) const VARIADIC_INDEX: usize = 3;

/// What one operand of an opcode is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A register, of the same type as the others with this index.
    Typed(usize),
    /// A register of the target, in the bank of this number.
    Register(usize),
    /// A number in the instruction, with its limits.
    Literal(i64, i64),
    /// The test of a comparison.
    Predicate,
}

/// The results or the inputs of an opcode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    /// Those that every instruction has.
    pub fixed: Vec<Role>,
    /// Whether one or more registers of one type follow.
    pub is_variadic: bool,
}

impl Roles {
    /// The role of each operand. It goes on without end if they are variadic.
    pub fn iter(&self) -> impl Iterator<Item = Role> {
        let rest = self.is_variadic.then_some(Role::Typed(VARIADIC_INDEX));
        self.fixed.iter().copied().chain(rest.into_iter().cycle())
    }

    /// The fewest operands.
    pub fn least(&self) -> usize {
        self.fixed.len() + usize::from(self.is_variadic)
    }
}

/// An instruction of the machine IR or of the target.
#[derive(Clone, Debug)]
pub struct Opcode {
    /// The name of its record.
    pub name: String,
    /// Its results.
    pub results: Roles,
    /// Its inputs.
    pub inputs: Roles,
    /// Whether it loads or stores.
    pub touches_memory: bool,
    /// Whether it ends a block.
    pub is_terminator: bool,
    /// Whether it must run where it is, even if nothing reads it.
    pub(crate) has_effects: bool,
    /// Whether the role of every operand is known.
    is_typed: bool,
    pub(crate) is_generic: bool,
    /// Whether it works on floats, and so may have fast-math flags.
    pub(crate) is_float: bool,
    /// The types that the operands with each type index can have.
    pub(crate) type_limits: [TypeSet; VARIADIC_INDEX + 1],
    /// The two inputs that can be exchanged.
    pub(crate) commutes: Option<(usize, usize)>,
    pub(crate) features: u32,
    pub(crate) semantics: Option<Semantics>,
}

impl Opcode {
    /// Whether it gives a value.
    pub fn has_result(&self) -> bool {
        self.results.least() > 0
    }

    /// Whether it is a comparison.
    pub fn compares(&self) -> bool {
        self.inputs.fixed.first() == Some(&Role::Predicate)
    }

    /// The numbers of the tests that a comparison can have.
    pub fn tests(&self) -> Range<i64> {
        if self.is_float { FLOAT_TESTS } else { INTEGER_TESTS }
    }

    pub(crate) fn is_variadic(&self) -> bool {
        self.results.is_variadic || self.inputs.is_variadic
    }

    /// Whether patterns can use it. Only semantics say that a `variable_ops` is registers of one type.
    pub(crate) fn is_usable(&self) -> bool {
        self.is_typed && (!self.is_variadic() || self.semantics.is_some())
    }
}

/// The test that gives the same answer as `test` when the operands are exchanged.
pub(crate) fn mirrored(test: i64) -> i64 {
    // The tests of order come in groups of four, with mirror images two apart.
    if matches!(test, 2..10 | 14..22) { ((test - 2) ^ 2) + 2 } else { test }
}

/// What the registers of one bank hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contents {
    /// The bits of a register above those of its value's type are arbitrary.
    pub types: TypeSet,
    /// Those of them that an operand may have if its pattern names no type.
    pub usual: TypeSet,
}

impl Contents {
    /// The scalar that fills a register.
    pub fn whole(self) -> TypeClass {
        TypeClass::of(0, self.types.iter().map(TypeClass::bits).max().unwrap_or(1))
    }
}

/// A target, as rules see it.
#[derive(Debug)]
pub struct InstructionSet {
    /// The opcodes, by number.
    pub opcodes: Vec<Opcode>,
    /// The scalar that fills a general register.
    pub word: TypeClass,
    /// The type of an address.
    pub pointer: TypeClass,
    /// What each register bank holds.
    pub(crate) banks: Vec<Contents>,
    /// Whether values have a choice of banks, so that selection must heed them.
    pub(crate) has_several_banks: bool,
    pub(crate) numbers: HashMap<String, usize>,
}

impl InstructionSet {
    pub(crate) fn read(records: &Records) -> Result<Self, Diagnostic> {
        let target = records.derived_from("Target").next();
        let target = target.ok_or_else(|| Diagnostic::error("rules need a def of the class 'Target'"))?;
        let scalar = |field| Ok::<_, Diagnostic>(TypeClass::of(0, target.int(field)?.clamp(8, 64) as u32));
        let (word, pointer) = (scalar("WordWidth")?, scalar("PointerWidth")?);
        let words = Contents { types: TypeSet::only(word), usual: TypeSet::only(word) };
        let mut set = Self {
            opcodes: Vec::new(),
            word,
            pointer,
            banks: vec![words; records.derived_from("RegisterBank").count().max(1)],
            has_several_banks: records.derived_from("BankCopy").next().is_some(),
            numbers: HashMap::new(),
        };
        for record in records.derived_from("BankContents") {
            let all = |field| {
                let mut each = record.records(field)?.into_iter();
                each.try_fold(TypeSet(0), |all, one| Ok::<_, Diagnostic>(all.join(named_types(one)?)))
            };
            let usual = all("Types")?;
            set.banks[bank_number(records, record.record("Bank")?)] =
                Contents { types: usual.join(all("WhereNamed")?), usual };
        }
        for record in tilec_tablegen_backends::instructions(records) {
            set.numbers.insert(record.name().to_owned(), set.opcodes.len());
            set.opcodes.push(read_opcode(records, record)?);
        }
        for record in records.derived_from("Semantics") {
            set.add_semantics(record)?;
        }
        Ok(set)
    }

    fn add_semantics(&mut self, record: Record<'_>) -> Result<(), Diagnostic> {
        let instruction = record.record("Opcode")?;
        let semantics = Semantics::read(record, instruction)?;
        let limits = record.records("Types")?.into_iter().map(named_types);
        let limits: Vec<TypeSet> = limits.collect::<Result<_, _>>()?;
        let opcode = &mut self.opcodes[self.numbers[instruction.name()]];
        opcode.type_limits.iter_mut().zip(limits).for_each(|(known, limit)| known.0 &= limit.0);
        if let Some(Role::Typed(index)) = semantics.address.map(|(base, _)| opcode.inputs.fixed[base]) {
            opcode.type_limits[index] = TypeSet::only(self.pointer);
        }
        match opcode.semantics.replace(semantics) {
            Some(_) => Err(record.error(format!("'{instruction}' already has semantics"))),
            None => Ok(()),
        }
    }

    /// The number of the opcode whose record has this name.
    pub fn opcode(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// The types that some register holds, which are those left by legalization.
    pub fn register_types(&self) -> TypeSet {
        self.banks.iter().map(|bank| bank.types).fold(TypeSet(0), TypeSet::join)
    }
}

/// The types that a `ValueTypes` record stands for.
pub(crate) fn named_types(record: Record<'_>) -> Result<TypeSet, Diagnostic> {
    record.strings("Names")?.into_iter().try_fold(TypeSet(0), |all, name| {
        let class = TypeSet::ALL.iter().find(|class| class.to_string() == name);
        let class = class.ok_or_else(|| record.error(format!("rules cannot use the type '{name}'")))?;
        Ok(all.join(TypeSet::only(class)))
    })
}

/// The number of a `RegisterBank` record.
pub(crate) fn bank_number(records: &Records, bank: Record<'_>) -> usize {
    records.derived_from("RegisterBank").take_while(|&other| other != bank).count()
}

/// The operands of a list that the machine IR has, with their names.
pub(crate) fn operands(list: Dag<'_>) -> impl Iterator<Item = (Record<'_>, &str)> {
    let all = list.args().filter_map(|arg| Some((arg.value.as_record()?, arg.name.unwrap_or(""))));
    all.filter(|(kind, _)| !kind.is_a("CodeOffset"))
}

fn read_role(records: &Records, kind: Record<'_>, is_copy: bool) -> Result<Option<Role>, Diagnostic> {
    Ok(Some(match kind.name() {
        "literal" => Role::Literal(i32::MIN.into(), i32::MAX.into()),
        "predicate" => Role::Predicate,
        _ if is_copy => Role::Typed(0),
        _ if kind.is_a("TypeIndex") => Role::Typed(kind.int("Index")? as usize),
        _ if kind.is_a("RegisterClass") => {
            Role::Register(tilec_tablegen_backends::bank_of_class(kind, records)?)
        }
        _ if kind.is_a("Immediate") => {
            let count = 1 << kind.int("Width")?.clamp(0, 32);
            let least = if kind.bit("isSigned")? { -count / 2 } else { 0 };
            Role::Literal(least, least + count - 1)
        }
        _ => return Ok(None),
    }))
}

fn read_opcode(records: &Records, record: Record<'_>) -> Result<Opcode, Diagnostic> {
    let mut is_typed = true;
    let mut roles = |field| -> Result<Roles, Diagnostic> {
        let mut roles = Roles { fixed: Vec::new(), is_variadic: false };
        for (kind, _) in operands(record.dag(field)?) {
            match read_role(records, kind, record.name() == "COPY")? {
                Some(role) => roles.fixed.push(role),
                None if kind.name() == "variable_ops" => roles.is_variadic = true,
                None => is_typed = false,
            }
        }
        Ok(roles)
    };
    let (results, inputs) = (roles("OutOperandList")?, roles("InOperandList")?);
    let floats = if record.is_a("Floats") { record.ints("FloatTypes")? } else { Vec::new() };
    let limit = |index: usize| {
        TypeSet::ALL.filter(|each| !floats.contains(&(index as i64)) || each.lane_bits() >= 16)
    };
    let first_free = usize::from(!record.list("Tie")?.is_empty());
    let is_terminator = record.bit("isTerminator")?;
    Ok(Opcode {
        name: record.name().to_owned(),
        results,
        inputs,
        is_typed,
        touches_memory: record.bit("mayLoad")? || record.bit("mayStore")?,
        has_effects: is_terminator
            || record.bit("mayStore")?
            || record.bit("hasSideEffects")?
            || record.bit("isCall")?,
        is_terminator,
        is_generic: record.is_a("GenericInstruction"),
        is_float: !floats.is_empty(),
        type_limits: std::array::from_fn(limit),
        commutes: record.bit("isCommutable")?.then_some((first_free, first_free + 1)),
        features: tilec_tablegen_backends::feature_mask(record, records)?,
        semantics: None,
    })
}
