//! Prints values and records, exactly as llvm-tblgen does.

mod json;
mod text;

use crate::model::{Database, RecordId};

impl Database<'_> {
    fn sorted_by_name(&self, records: &[RecordId]) -> Vec<RecordId> {
        let mut sorted = records.to_vec();
        sorted.sort_by_cached_key(|&id| self.name(id));
        sorted
    }
}
