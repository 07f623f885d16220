//! The fields of one record, and the errors that point at it.

use std::fmt::Display;

use tilec_diagnostics::{Refusal, Result, Span};

/// Refuses a file that no LLVM wrote.
#[cold]
pub fn damaged(position: u32, fault: impl Display) -> Box<Refusal> {
    Refusal::new(Span::at(position), format!("the bitcode is damaged: {fault}"))
}

/// A record whose fields are taken from the front.
#[derive(Clone, Copy)]
pub struct Record<'r> {
    pub code: u32,
    /// The offset of its first byte.
    pub position: u32,
    /// The fields that are left.
    pub rest: &'r [u64],
    pub blob: &'r [u8],
}

impl<'r> Record<'r> {
    #[inline]
    pub fn next(&mut self) -> Result<u64> {
        self.optional().ok_or_else(|| self.too_short())
    }

    #[inline]
    pub fn optional(&mut self) -> Option<u64> {
        self.rest.split_off_first().copied()
    }

    /// The next `N` fields.
    #[inline]
    pub fn fields<const N: usize>(&mut self) -> Result<[u64; N]> {
        let (fields, rest) = self.rest.split_first_chunk().ok_or_else(|| self.too_short())?;
        self.rest = rest;
        Ok(*fields)
    }

    /// The next `N` fields, of which those that older versions do not write are zero.
    pub fn fields_or_zeros<const N: usize>(&mut self) -> [u64; N] {
        std::array::from_fn(|_| self.optional().unwrap_or(0))
    }

    pub fn take(&mut self, count: u64) -> Result<&'r [u64]> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.rest.split_off(..count).ok_or_else(|| self.too_short())
    }

    /// The fields that are left, as characters.
    pub fn text(&self) -> Vec<u8> {
        characters(self.rest)
    }

    /// The entry of `table` that a field names.
    #[inline]
    pub fn look_up<'t, T>(&self, table: &'t [T], index: u64, what: &str) -> Result<&'t T> {
        usize::try_from(index)
            .ok()
            .and_then(|index| table.get(index))
            .ok_or_else(|| self.missing(what, index))
    }

    #[cold]
    pub fn missing(&self, what: &str, index: u64) -> Box<Refusal> {
        self.damaged(format_args!("there is no {what} number {index}"))
    }

    #[cold]
    fn too_short(&self) -> Box<Refusal> {
        self.damaged("a record has too few fields")
    }

    #[cold]
    pub fn damaged(&self, fault: impl Display) -> Box<Refusal> {
        damaged(self.position, fault)
    }

    /// Refuses what is valid bitcode but cannot be compiled.
    #[cold]
    pub fn refuse(&self, message: impl Into<String>) -> Box<Refusal> {
        Refusal::new(Span::at(self.position), message)
    }

    #[cold]
    pub fn refuse_address_space(&self) -> Box<Refusal> {
        self.refuse("address spaces are not supported").with_help("use ordinary pointers")
    }
}

pub fn characters(fields: &[u64]) -> Vec<u8> {
    fields.iter().map(|&field| field as u8).collect()
}

/// Records that are kept, because they refer to ones that come later.
#[derive(Debug, Default)]
pub struct Records {
    /// The code and position of each, and where its fields end.
    heads: Vec<(u32, u32, usize)>,
    fields: Vec<u64>,
}

impl Records {
    pub fn clear(&mut self) {
        self.heads.clear();
        self.fields.clear();
    }

    pub fn len(&self) -> usize {
        self.heads.len()
    }

    /// Keeps a record, and returns its index.
    pub fn push(&mut self, record: Record<'_>) -> u32 {
        self.fields.extend_from_slice(record.rest);
        self.heads.push((record.code, record.position, self.fields.len()));
        self.heads.len() as u32 - 1
    }

    pub fn get(&self, index: usize) -> Record<'_> {
        let (code, position, end) = self.heads[index];
        let start = index.checked_sub(1).map_or(0, |before| self.heads[before].2);
        Record { code, position, rest: &self.fields[start..end], blob: &[] }
    }

    pub fn iter(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }
}
