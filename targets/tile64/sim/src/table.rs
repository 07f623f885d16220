//! Things by number, where a number is not given again soon after it is freed.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

const FIRST_ID: u32 = 100;
const IDS: u32 = 1 << 15;

pub(crate) struct Table<T> {
    slots: Vec<Option<Box<T>>>,
    ids: BTreeSet<u32>,
    next: u32,
}

impl<T> Table<T> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), ids: BTreeSet::new(), next: FIRST_ID }
    }

    /// A number that is free here, and that `is_taken` does not claim.
    pub fn fresh_id(&mut self, is_taken: impl Fn(u32) -> bool) -> u32 {
        if self.next >= IDS && self.len() < IDS as usize / 2 {
            self.next = FIRST_ID;
        }
        while self.get(self.next).is_some() || is_taken(self.next) {
            self.next += 1;
        }
        self.next += 1;
        self.next - 1
    }

    pub fn add(&mut self, value: T) -> u32 {
        let id = self.fresh_id(|_| false);
        self.insert(id, value);
        id
    }

    pub fn insert(&mut self, id: u32, value: T) {
        self.slots.resize_with(self.slots.len().max(id as usize + 1), || None);
        self.slots[id as usize] = Some(Box::new(value));
        self.ids.insert(id);
    }

    pub fn remove(&mut self, id: u32) -> Box<T> {
        self.ids.remove(&id);
        self.slots[id as usize].take().expect("the id is in use")
    }

    #[inline]
    pub fn get(&self, id: u32) -> Option<&T> {
        self.slots.get(id as usize)?.as_deref()
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.ids.iter().map(|&id| (id, &self[id]))
    }

    /// The numbers of the things that pass `test`, in order.
    pub fn select(&self, test: impl Fn(&T) -> bool) -> Vec<u32> {
        self.iter().filter(|(_, value)| test(value)).map(|(id, _)| id).collect()
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: u32) -> &T {
        self.get(id).expect("the id is in use")
    }
}

impl<T> IndexMut<u32> for Table<T> {
    #[inline]
    fn index_mut(&mut self, id: u32) -> &mut T {
        self.slots[id as usize].as_deref_mut().expect("the id is in use")
    }
}
