//! Merges what the runs of a program with `-fprofile-generate` wrote, into the indexed file that clang reads.
//!
//! Each run writes a header, the three sections that clang made, and the targets of indirect calls: see `profile.c`
//! in the run-time library.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use tilec::Diagnostic;

use crate::compile::read;
use crate::{Result, failure};

const EXTENSION: &str = "tileprof";
const MAGIC: &[u8] = b"tileprof";
const INDEXED_MAGIC: &[u8] = b"\xfflprofi\x81";
/// Every clang since 11 reads this version.
const INDEXED_VERSION: u64 = 7;
/// The high half of a version says how the program was instrumented.
const VARIANT: u64 = !0 << 32;
/// The shares of all counts, in millionths, for which the summary gives the least count among the hottest.
const CUTOFFS: [u64; 16] = [
    10_000, 100_000, 200_000, 300_000, 400_000, 500_000, 600_000, 700_000, 800_000, 900_000, 950_000,
    990_000, 999_000, 999_900, 999_990, 999_999,
];

#[derive(Default)]
struct Profile {
    variant: u64,
    /// Each function, by its name and then by the hash of its control flow.
    functions: BTreeMap<Vec<u8>, BTreeMap<u64, Function>>,
}

#[derive(Default)]
struct Function {
    counts: Vec<u64>,
    /// For each indirect call, how often it went to each function, by the hash of that one's name.
    calls: Vec<BTreeMap<u64, u64>>,
    /// How many calls such as `memcpy` have a size that varies. Those sizes are not recorded.
    copies: u16,
}

pub fn merge(folder: &Path) -> Result<Vec<u8>> {
    let listed = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = listed.chain(Some(folder.to_owned()).filter(|path| path.is_file()));
    let mut profile = Profile::default();
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)) {
        profile.add(&read(&path)?).ok_or_else(|| {
            failure(format!(
                "{}: this profile is damaged, or comes from a clang that is too new",
                path.display()
            ))
        })?;
    }
    if profile.functions.is_empty() {
        let error = Diagnostic::error(format!("there is no profile in '{}'", folder.display()));
        return Err(error
            .with_help("run a program built with -fprofile-generate=DIR; tile-sim needs --dir for it")
            .into());
    }
    Ok(profile.indexed())
}

impl Profile {
    fn add(&mut self, file: &[u8]) -> Option<()> {
        let (header, rest) = file.strip_prefix(MAGIC)?.split_at_checked(32)?;
        let version = long(header, 0)?;
        // The size of a function's record, and where it has the function's address. The numbers of its counters
        // and of its sites come 8 and 12 bytes later.
        let (record_size, field) = match version & !VARIANT {
            8 => (40, 20),
            9 | 10 => (48, 24),
            _ => return None,
        };
        self.variant = version & VARIANT;
        let (records, rest) = rest.split_at_checked(word(header, 12)? as usize)?;
        let (counters, rest) = rest.split_at_checked(word(header, 20)? as usize)?;
        let (names, rest) = rest.split_at_checked(word(header, 24)? as usize)?;
        let (names, calls) = (names_by_hash(names)?, rest.get(..word(header, 28)? as usize)?);
        let (mut by_address, mut by_record) = (HashMap::new(), HashMap::new());
        for (index, record) in records.chunks(record_size).enumerate() {
            let address = word(header, 8)?.wrapping_add((index * record_size) as u32);
            let offset = address.wrapping_add(word(record, 16)?).wrapping_sub(word(header, 16)?);
            let counts = counters.get(offset as usize..)?.get(..8 * word(record, field + 8)? as usize)?;
            let (name, flow, sites) =
                (*names.get(&long(record, 0)?)?, long(record, 8)?, word(record, field + 12)?);
            let function = self.functions.entry(name.to_vec()).or_default().entry(flow).or_default();
            function.counts.resize(counts.len() / 8, 0);
            function.calls.resize(usize::from(sites as u16), BTreeMap::new());
            function.copies = (sites >> 16) as u16;
            for (total, &count) in function.counts.iter_mut().zip(counts.as_chunks().0) {
                *total = total.saturating_add(u64::from_le_bytes(count));
            }
            by_address.insert(word(record, field)?, hash(name));
            by_record.insert(address, (name, flow));
        }
        for call in calls.chunks(16) {
            let [record, site, target, count] = [0, 4, 8, 12].map(|at| word(call, at));
            // Threads that race may leave an entry half made.
            let Some((name, flow)) = by_record.get(&record?) else { continue };
            if let Some(targets) = self.functions.get_mut(*name)?.get_mut(flow)?.calls.get_mut(site? as usize)
            {
                *targets.entry(by_address.get(&target?).copied().unwrap_or_default()).or_default() +=
                    u64::from(count?);
            }
        }
        Some(())
    }

    /// A header, a summary, and a hash table with chained buckets.
    fn indexed(&self) -> Vec<u8> {
        const TABLE_FIELD: usize = 32;
        let mut file = INDEXED_MAGIC.to_vec();
        put(&mut file, [INDEXED_VERSION | self.variant, 0, 0, 0]);
        put(&mut file, self.summary());
        let mut buckets = vec![Vec::new(); self.functions.len().next_power_of_two()];
        let mask = buckets.len() - 1;
        for (name, versions) in &self.functions {
            buckets[hash(name) as usize & mask].push((name, versions));
        }
        let mut offsets = Vec::new();
        for bucket in &buckets {
            offsets.push(if bucket.is_empty() { 0 } else { file.len() as u64 });
            file.extend((bucket.len() as u16).to_le_bytes().into_iter().filter(|_| !bucket.is_empty()));
            for &(name, versions) in bucket {
                let records: Vec<u64> =
                    versions.iter().flat_map(|(&flow, function)| function.record(flow)).collect();
                put(&mut file, [hash(name), name.len() as u64, 8 * records.len() as u64]);
                file.extend(name);
                put(&mut file, records);
            }
        }
        file.resize(file.len().next_multiple_of(8), 0);
        let table = file.len() as u64;
        file[TABLE_FIELD..][..8].copy_from_slice(&table.to_le_bytes());
        put(&mut file, [buckets.len() as u64, self.functions.len() as u64]);
        put(&mut file, offsets);
        file
    }

    /// What the optimizer tells hot from cold by.
    fn summary(&self) -> Vec<u64> {
        let functions: Vec<&Vec<u64>> =
            self.functions.values().flat_map(BTreeMap::values).map(|function| &function.counts).collect();
        let mut counts: Vec<u64> = functions.iter().copied().flatten().copied().collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let total = counts.iter().fold(0, |sum: u64, &count| sum.saturating_add(count));
        let first = functions.iter().filter_map(|counts| counts.first().copied()).max().unwrap_or(0);
        let inner = functions.iter().flat_map(|counts| counts.iter().skip(1)).copied().max().unwrap_or(0);
        let fields = [functions.len() as u64, counts.len() as u64, first, first.max(inner), inner, total];
        let mut summary = [&[fields.len() as u64, CUTOFFS.len() as u64][..], &fields].concat();
        let (mut seen, mut sum, mut least) = (0, 0, 0);
        for cutoff in CUTOFFS {
            let wanted = u128::from(total) * u128::from(cutoff) / 1_000_000;
            while let Some(&count) =
                counts.get(seen).filter(|&&count| sum < wanted || seen > 0 && count == least)
            {
                (seen, sum, least) = (seen + 1, sum + u128::from(count), count);
            }
            summary.extend([cutoff, least, seen as u64]);
        }
        summary
    }
}

impl Function {
    /// Its counts, and then the values seen at its sites, of each kind that it has.
    fn record(&self, flow: u64) -> Vec<u64> {
        let copies = vec![BTreeMap::new(); self.copies.into()];
        let (mut kinds, mut values) = (0, Vec::new());
        for (kind, sites) in (0..).zip([&self.calls, &copies]).filter(|(_, sites)| !sites.is_empty()) {
            kinds += 1;
            values.push(kind | (sites.len() as u64) << 32);
            let kept = |site: &BTreeMap<u64, u64>| site.len().min(u8::MAX.into());
            let sizes = sites
                .chunks(8)
                .map(|some| some.iter().rfold(0, |bytes, site| bytes << 8 | kept(site) as u64));
            values.extend(sizes);
            for site in sites {
                let mut targets = Vec::from_iter(site);
                targets.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
                values.extend(targets[..kept(site)].iter().flat_map(|&(&target, &count)| [target, count]));
            }
        }
        let size = 8 * (values.len() as u64 + 1);
        [&[flow, self.counts.len() as u64], &self.counts[..], &[size | kinds << 32], &values].concat()
    }
}

/// Each object gives its length, a zero for "not compressed", and its names with a 1 between them.
fn names_by_hash(mut section: &[u8]) -> Option<HashMap<u64, &[u8]>> {
    let mut names = HashMap::new();
    while let Some(start) = section.iter().position(|&byte| byte != 0) {
        let digits = section[start..].iter().take(5).position(|&byte| byte < 0x80)? + 1;
        let (digits, rest) = section[start..].split_at(digits);
        let length = digits.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let (joined, rest) = rest.strip_prefix(&[0])?.split_at_checked(length)?;
        names.extend(joined.split(|&byte| byte == 1).map(|name| (hash(name), name)));
        section = rest;
    }
    Some(names)
}

fn hash(name: &[u8]) -> u64 {
    u128::from_le_bytes(md5::compute(name).0) as u64
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn long(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn put(file: &mut Vec<u8>, values: impl IntoIterator<Item = u64>) {
    file.extend(values.into_iter().flat_map(u64::to_le_bytes));
}
