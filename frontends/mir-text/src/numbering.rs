//! Gives indices to the names of a function's registers, or of its blocks.

use rustc_hash::FxHashMap;

/// A name that is a number keeps it as its index. Other names are numbered after those.
pub(crate) struct Numbering<'a> {
    indices: FxHashMap<&'a str, u32>,
    /// One more than the highest index.
    pub count: u32,
    /// The highest index that a name could have kept.
    pub limit: u32,
}

impl<'a> Numbering<'a> {
    /// `names` may repeat. A number stands after `prefix`.
    pub fn new(names: &[&'a str], prefix: &str) -> Self {
        // Tables are as long as the highest index, so a short text must not be able to ask for a huge one.
        let highest = 4096 + 64 * names.len();
        let mut indices = FxHashMap::default();
        let mut count = 0;
        for &name in names {
            let digits =
                name.strip_prefix(prefix).filter(|digits| *digits == "0" || !digits.starts_with('0'));
            if let Some(number) = digits
                .and_then(|digits| digits.parse::<u32>().ok())
                .filter(|&number| number as usize <= highest)
            {
                indices.insert(name, number);
                count = count.max(number + 1);
            }
        }
        for &name in names {
            indices.entry(name).or_insert_with(|| {
                count += 1;
                count - 1
            });
        }
        Self { indices, count, limit: highest as u32 }
    }

    pub fn index(&self, name: &str) -> Option<u32> {
        self.indices.get(name).copied()
    }
}
