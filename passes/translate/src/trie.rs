//! Lists of registers in which one entry can be replaced without copying the rest.
//!
//! Each `insertvalue` makes a new value and leaves the old one alive, so plain copies would make a
//! chain of them quadratic. A list is a tree with sixteen children to a node, and versions share nodes.

use tilec_mir::VReg;

const FAN_BITS: u32 = 4;
const FAN: usize = 1 << FAN_BITS;

/// One version of a list.
#[derive(Clone, Copy, Debug)]
pub struct List {
    root: u32,
    height: u32,
}

/// The nodes of all lists. A node is a run of registers, or of the positions of other nodes.
#[derive(Debug, Default)]
pub struct Lists(Vec<u32>);

impl Lists {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, registers: &[VReg]) -> List {
        let (mut level, mut height) = (self.0.len(), 0);
        self.0.extend(registers.iter().map(|register| register.as_u32()));
        while self.0.len() - level > FAN {
            let end = self.0.len();
            self.0.extend((level..end).step_by(FAN).map(|node| node as u32));
            (level, height) = (end, height + 1);
        }
        List { root: level as u32, height }
    }

    pub fn get(&self, list: List, index: usize) -> VReg {
        let levels = (0..=list.height).rev();
        VReg::from_u32(levels.fold(list.root, |node, level| self.0[node as usize + digit(index, level)]))
    }

    pub fn with(&mut self, list: List, index: usize, register: VReg) -> List {
        let (root, mut node) = (self.0.len() as u32, list.root as usize);
        for level in (0..=list.height).rev() {
            // A short node is copied with what follows it, which no index reaches.
            let copy = self.0.len();
            self.0.extend_from_within(node..(node + FAN).min(copy));
            let entry = if level == 0 { register.as_u32() } else { self.0.len() as u32 };
            node = std::mem::replace(&mut self.0[copy + digit(index, level)], entry) as usize;
        }
        List { root, ..list }
    }
}

fn digit(index: usize, level: u32) -> usize {
    (index >> (FAN_BITS * level)) % FAN
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_version_keeps_its_entries() {
        for length in [1, 16, 17, 256, 300] {
            let mut lists = Lists::default();
            let first: Vec<VReg> = (0..length).map(VReg::from_u32).collect();
            let mut versions = vec![(lists.add(&first), first)];
            for step in 0..50 {
                let (list, mut entries) = versions[step * 2 / 3].clone();
                let (index, register) = (step * 37 % entries.len(), VReg::from_u32(1000 + step as u32));
                entries[index] = register;
                versions.push((lists.with(list, index, register), entries));
            }
            for (list, entries) in versions {
                assert!(entries.iter().enumerate().all(|(index, &entry)| lists.get(list, index) == entry));
            }
        }
    }
}
