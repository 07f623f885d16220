//! Compares what a debugger would show in two builds of one program.
//!
//! The builds meet at their calls: the nth call from one place in the source is the same moment in both,
//! provided that both make as many from there. Each call is looked at twice, as it is about to be made and
//! from inside the callee. Only numbers are compared, and only those of variables that move: one that stays in
//! memory may hold anything until it is set.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use addr2line::gimli::constants::*;
use addr2line::gimli::{
    AttributeValue, DebuggingInformationEntry, Dwarf, EvaluationResult, Expression, Location, UnitRef, Value,
};
use rustc_hash::FxHashMap;
use tile64_isa::{BUNDLE_BYTES, Bundle, Opcode};

use crate::Result;
use crate::program::{Bytes, Run, Tables, read, section};

/// Only the first calls from each place are looked at.
const MOST_VISITS: usize = 40;

/// A variable's name and line.
type Name = (String, u64);

/// What the variables held at each call from one place.
#[derive(Default)]
struct Site {
    calls: usize,
    visits: Vec<Vec<(Name, u64)>>,
}

pub fn check(reference: &Path, optimized: &Path) -> Result<String> {
    let (truths, claims) = (observe(reference, true)?, observe(optimized, false)?);
    let (mut compared, mut wrong) = (0, Vec::new());
    for (place, claim) in &claims {
        let Some(truth) = truths.get(place).filter(|truth| truth.calls == claim.calls) else { continue };
        let mut pairs = Vec::new();
        for (claims, truths) in claim.visits.iter().zip(&truth.visits) {
            let truth = |name| truths.iter().find(|(known, _)| known == name).map(|&(_, value)| value);
            pairs.extend(claims.iter().filter_map(|(name, value)| Some((name, *value, truth(name)?))));
        }
        compared += pairs.len();
        let first = pairs.iter().find(|(_, value, truth)| value != truth);
        wrong.extend(
            first.map(|((name, _), value, truth)| {
                format!("{place}: `{name}` is {value:#x}, and not {truth:#x}")
            }),
        );
    }
    match (compared, wrong.len()) {
        (0, _) => Err("no value is known in both builds".into()),
        (_, 0) => Ok(format!("all {compared} values agree")),
        (_, places) => {
            Err(format!("of {compared} values, some differ at {places} places\n{}", wrong.join("\n")).into())
        }
    }
}

/// Runs a program. Variables that have one place all their life count only if it `is_reference`.
fn observe(path: &Path, is_reference: bool) -> Result<BTreeMap<String, Site>> {
    let bytes = read(path)?;
    let file = object::File::parse(&*bytes)?;
    let dwarf = || Dwarf::load(|id| Ok::<_, addr2line::gimli::Error>(section(&file, id.name()).1));
    let context = addr2line::Context::from_dwarf(dwarf()?)?;
    let (mut tables, mut run) = (Tables::new(&file), Run::new(&bytes)?);
    let mut sites = BTreeMap::<String, Site>::new();
    let mut known = FxHashMap::<u32, Option<Rc<Stop<'_>>>>::default();
    let mut pending: Option<(Rc<Stop<'_>>, Vec<_>)> = None;
    while run.step()? {
        if let Some((stop, mut values)) = pending.take() {
            let site = sites.entry(stop.place.clone()).or_default();
            site.calls += 1;
            if site.visits.len() < MOST_VISITS {
                values.extend(stop.values(1, &mut run, &mut tables)?);
                site.visits.push(values);
            }
        }
        let address = run.next;
        let stop = match known.get(&address) {
            Some(stop) => stop,
            None => {
                let is_call = run.load(address, 8).and_then(Bundle::decode).is_some_and(|bundle| {
                    bundle
                        .instructions()
                        .iter()
                        .any(|it| matches!(it.opcode, Opcode::JAL | Opcode::JALR | Opcode::JALRP))
                });
                let stop = if is_call { Stop::at(address, &context, is_reference)? } else { None };
                known.entry(address).or_insert(stop.map(Rc::new))
            }
        };
        if let Some(stop) = stop {
            let is_wanted = sites.get(&stop.place).is_none_or(|site| site.visits.len() < MOST_VISITS);
            pending = Some((
                stop.clone(),
                if is_wanted { stop.values(0, &mut run, &mut tables)? } else { Vec::new() },
            ));
        }
    }
    Ok(sites)
}

/// The unit that describes `address`, if tilec made it.
fn our_unit<'c, 'a>(
    context: &'c addr2line::Context<Bytes<'a>>,
    address: u32,
) -> Option<UnitRef<'c, Bytes<'a>>> {
    let unit = context.find_dwarf_and_unit(address.into()).skip_all_loads()?;
    let producer = unit.entries_tree(None).ok()?.root().ok()?.entry().attr_value(DW_AT_producer).ok()??;
    unit.attr_string(producer).ok()?.to_string_lossy().contains("tilec").then_some(unit)
}

/// A bundle that makes a call.
struct Stop<'a> {
    place: String,
    /// An address at its start and one at its end, each with the variables that are known there.
    moments: [(u32, Vec<Variable<'a>>); 2],
}

struct Variable<'a> {
    name: Name,
    size: usize,
    location: Expression<Bytes<'a>>,
    encoding: addr2line::gimli::Encoding,
}

impl<'a> Stop<'a> {
    fn at(address: u32, context: &addr2line::Context<Bytes<'a>>, takes_fixed: bool) -> Result<Option<Self>> {
        let frame = context.find_frames(address.into()).skip_all_loads()?.next()?;
        let unit = our_unit(context, address);
        let Some(((function, at), unit)) =
            frame.and_then(|frame| frame.dw_die_offset.zip(frame.location)).zip(unit)
        else {
            return Ok(None);
        };
        let place = format!("{}:{}:{}", at.file.unwrap_or("?"), at.line.unwrap_or(0), at.column.unwrap_or(0));
        let mut moments = [address, address + BUNDLE_BYTES - 1].map(|address| (address, Vec::new()));
        for (address, variables) in &mut moments {
            let mut tree = unit.entries_tree(Some(function))?;
            collect(unit, tree.root()?, (*address).into(), takes_fixed, variables)?;
        }
        Ok(Some(Self { place, moments }))
    }

    fn values(&self, moment: usize, run: &mut Run, tables: &mut Tables<'_>) -> Result<Vec<(Name, u64)>> {
        let (address, variables) = &self.moments[moment];
        let frame =
            tables.row(*address).and_then(|row| run.frame(row)).ok_or("a function has no unwind table")?;
        let mut values = Vec::new();
        for variable in variables {
            // An address that is held as a number differs from one build to the other.
            let value =
                variable.value(run, frame, moment == 1)?.filter(|&value| run.load(value as u32, 1).is_none());
            values.extend(value.map(|value| (variable.name.clone(), value)));
        }
        Ok(values)
    }
}

/// Adds the numbers among the variables of `scope`, and of the blocks in it that hold `address`.
fn collect<'a>(
    unit: UnitRef<'_, Bytes<'a>>,
    scope: addr2line::gimli::EntriesTreeNode<'_, '_, '_, Bytes<'a>>,
    address: u64,
    takes_fixed: bool,
    variables: &mut Vec<Variable<'a>>,
) -> Result<()> {
    let mut children = scope.children();
    while let Some(child) = children.next()? {
        let entry = child.entry();
        if entry.tag() == DW_TAG_lexical_block {
            let (mut ranges, mut is_inside) = (unit.die_ranges(entry)?, false);
            while let Some(range) = ranges.next()? {
                is_inside |= (range.begin..range.end).contains(&address);
            }
            if is_inside {
                collect(unit, child, address, takes_fixed, variables)?;
            }
            continue;
        }
        let (Some(name), Some(place)) = (entry.attr_value(DW_AT_name)?, entry.attr_value(DW_AT_location)?)
        else {
            continue;
        };
        let mut location = place.exprloc_value().filter(|_| takes_fixed);
        if let Some(mut list) = unit.attr_locations(place)? {
            while let Some(item) = list.next()? {
                location =
                    location.or((item.range.begin..item.range.end).contains(&address).then_some(item.data));
            }
        }
        if let Some((location, size)) = location.zip(number_size(unit, entry)?) {
            let line = entry.attr_value(DW_AT_decl_line)?.and_then(|line| line.udata_value()).unwrap_or(0);
            let name = (unit.attr_string(name)?.to_string_lossy().into_owned(), line);
            variables.push(Variable { name, size, location, encoding: unit.encoding() });
        }
    }
    Ok(())
}

/// The bytes of `entry`, if it is a number.
fn number_size<'a>(
    unit: UnitRef<'_, Bytes<'a>>,
    entry: &DebuggingInformationEntry<'_, '_, Bytes<'a>>,
) -> Result<Option<usize>> {
    let Some(AttributeValue::UnitRef(offset)) = entry.attr_value(DW_AT_type)? else { return Ok(None) };
    let ty = unit.entry(offset)?;
    if [DW_TAG_typedef, DW_TAG_const_type, DW_TAG_enumeration_type].contains(&ty.tag()) {
        return number_size(unit, &ty);
    }
    let size = ty.attr_value(DW_AT_byte_size)?.and_then(|size| size.udata_value());
    Ok(size.filter(|&size| ty.tag() == DW_TAG_base_type && size <= 8).map(|size| size as usize))
}

impl Variable<'_> {
    /// Its value, if all of it is known. `in_callee`, only the registers that calls preserve can be relied on.
    fn value(&self, run: &mut Run, frame: u32, in_callee: bool) -> Result<Option<u64>> {
        let register =
            |run: &Run, number: u16| match in_callee && run.calls[0].register(number.into()).is_none() {
                true => Err(format!("`{}` is said to be in r{number} during a call", self.name.0)),
                false => Ok(u64::from(run.registers[usize::from(number)])),
            };
        let mut evaluation = self.location.evaluation(self.encoding);
        let mut state = evaluation.evaluate()?;
        loop {
            state = match state {
                EvaluationResult::Complete => break,
                EvaluationResult::RequiresFrameBase => evaluation.resume_with_frame_base(frame.into())?,
                EvaluationResult::RequiresRelocatedAddress(address) => {
                    evaluation.resume_with_relocated_address(address)?
                }
                EvaluationResult::RequiresRegister { register: number, .. } => {
                    evaluation.resume_with_register(Value::Generic(register(run, number.0)?))?
                }
                EvaluationResult::RequiresMemory { address, size, .. } => {
                    let Some(value) = run.load(address as u32, size.into()) else { return Ok(None) };
                    evaluation.resume_with_memory(Value::Generic(value))?
                }
                other => return Err(format!("`{}` needs {other:?}", self.name.0).into()),
            };
        }
        let (mut value, mut bits) = (0, 0);
        for piece in evaluation.result() {
            let width = piece.size_in_bits.unwrap_or(8 * self.size as u64).clamp(1, 64);
            let part = match piece.location {
                Location::Register { register: number } => Some(register(run, number.0)?),
                Location::Address { address } => run.load(address as u32, width.div_ceil(8) as usize),
                Location::Value { value } => Some(value.to_u64(u32::MAX.into())?),
                Location::Bytes { value } => {
                    Some(value.iter().rev().fold(0, |high, &low| high << 8 | u64::from(low)))
                }
                _ => None,
            };
            let Some(part) = part else { return Ok(None) };
            value |= (part & u64::MAX >> (64 - width)).unbounded_shl(bits);
            bits += width as u32;
        }
        Ok(Some(value))
    }
}
