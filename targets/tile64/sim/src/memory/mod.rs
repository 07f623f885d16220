//! The machine's memory: frames that exist once they are touched, and the objects that mappings share.

mod space;

use std::collections::BTreeMap;
use std::fs::File;
use std::num::NonZeroU16;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use rustc_hash::FxHashMap;
pub(crate) use space::{AddressSpace, Page, PageTable, Protection, USER_END, View};

use crate::table::Table;
use crate::trap::Fault;

pub(crate) const PAGE_BITS: u32 = 16;
/// The size of a page under Linux on this machine.
pub(crate) const PAGE_SIZE: u32 = 1 << PAGE_BITS;
const FRAMES_PER_MIB: u32 = 1 << (20 - PAGE_BITS);

/// One more than the position of a frame.
type Frame = NonZeroU16;
/// The device and the number of a host file.
pub(crate) type Inode = (u64, u64);

/// The pages of a mapped file, or of shared memory that has no file.
#[derive(Default)]
struct Object {
    file: Option<(File, Inode)>,
    /// Each page's frame, and whether it may differ from the file.
    frames: BTreeMap<u32, (Frame, bool)>,
    users: u32,
}

pub(crate) struct Memory {
    pub bytes: Vec<u8>,
    /// How many pages each frame is.
    users: Vec<u32>,
    free: Vec<Frame>,
    /// In MiB.
    pub limit: u32,
    objects: Table<Object>,
    files: FxHashMap<Inode, u32>,
}

impl Memory {
    pub fn new(limit: u32) -> Self {
        let bytes = Vec::with_capacity(256 * PAGE_SIZE as usize);
        Self {
            bytes,
            users: vec![0],
            free: vec![],
            limit,
            objects: Table::new(),
            files: FxHashMap::default(),
        }
    }

    /// How many bytes are in use.
    pub fn used(&self) -> usize {
        self.bytes.len() - self.free.len() * PAGE_SIZE as usize
    }

    fn allocate(&mut self) -> Result<Frame, Fault> {
        if let Some(frame) = self.free.pop() {
            self.bytes[span(frame)].fill(0);
            *self.users(frame) = 1;
            return Ok(frame);
        }
        let frame = Frame::new(self.users.len() as u16);
        let frame = frame.filter(|frame| u32::from(frame.get()) <= self.limit * FRAMES_PER_MIB);
        let frame = frame.ok_or(Fault::OutOfMemory(self.limit))?;
        self.bytes.resize(self.bytes.len() + PAGE_SIZE as usize, 0);
        self.users.push(1);
        Ok(frame)
    }

    fn copy(&mut self, original: Frame) -> Result<Frame, Fault> {
        let frame = self.allocate()?;
        self.bytes.copy_within(span(original), span(frame).start);
        Ok(frame)
    }

    fn users(&mut self, frame: Frame) -> &mut u32 {
        &mut self.users[usize::from(frame.get())]
    }

    fn release(&mut self, frame: Frame) {
        *self.users(frame) -= 1;
        if *self.users(frame) == 0 {
            self.free.push(frame);
        }
    }

    /// New shared memory. The caller holds it until [`Self::release_object`].
    pub fn anonymous_object(&mut self) -> u32 {
        self.objects.add(Object { users: 1, ..Object::default() })
    }

    /// The one object of a file. The caller holds it until [`Self::release_object`].
    pub fn file_object(&mut self, file: File, inode: Inode, is_writable: bool) -> u32 {
        let id = *self.files.entry(inode).or_insert_with(|| self.objects.add(Object::default()));
        let object = &mut self.objects[id];
        if is_writable || object.file.is_none() {
            object.file = Some((file, inode));
        }
        object.users += 1;
        id
    }

    pub fn release_object(&mut self, id: u32) {
        self.objects[id].users -= 1;
        if self.objects[id].users == 0 {
            self.write_back(id, 0..u64::MAX);
            let object = self.objects.remove(id);
            object.frames.values().for_each(|&(frame, _)| self.release(frame));
            if let Some((_, inode)) = object.file {
                self.files.remove(&inode);
            }
        }
    }

    /// The frame of a page of an object, unless its file is too short.
    fn frame_of(&mut self, id: u32, index: u32, for_store: bool) -> Result<Option<Frame>, Fault> {
        if let Some((frame, is_dirty)) = self.objects[id].frames.get_mut(&index) {
            *is_dirty |= for_store;
            return Ok(Some(*frame));
        }
        let frame = self.allocate()?;
        if let Some((file, _)) = &self.objects[id].file
            && file.read_at(&mut self.bytes[span(frame)], position_of(index)).unwrap_or(0) == 0
        {
            self.release(frame);
            return Ok(None);
        }
        self.objects[id].frames.insert(index, (frame, for_store));
        Ok(Some(frame))
    }

    /// Puts what was stored in the pages around `positions` in the object's file, which never grows by it.
    fn write_back(&self, id: u32, positions: Range<u64>) {
        let Object { file: Some((file, _)), frames, .. } = &self.objects[id] else { return };
        for (&index, &(frame, _)) in frames.range(pages_around(positions)).filter(|(_, (_, dirty))| *dirty) {
            let size = file.metadata().map_or(0, |metadata| metadata.len());
            let length = size.saturating_sub(position_of(index)).min(PAGE_SIZE.into()) as usize;
            // As under Linux, a store has no way to learn that the disk refused it.
            _ = file.write_all_at(&self.bytes[span(frame)][..length], position_of(index));
        }
    }

    pub fn is_mapped(&self, inode: Inode) -> bool {
        self.files.contains_key(&inode)
    }

    /// Makes a part of a file agree with its mappings.
    pub fn flush_file(&self, inode: Inode, positions: Range<u64>) {
        if let Some(&id) = self.files.get(&inode) {
            self.write_back(id, positions);
        }
    }

    /// Makes the mappings of a part of a file agree with it.
    pub fn reload_file(&mut self, inode: Inode, positions: Range<u64>) {
        let Some(&id) = self.files.get(&inode) else { return };
        let Object { file: Some((file, _)), frames, .. } = &self.objects[id] else { return };
        for (&index, &(frame, _)) in frames.range(pages_around(positions)) {
            let page = &mut self.bytes[span(frame)];
            let length = file.read_at(page, position_of(index)).unwrap_or(0);
            page[length..].fill(0);
        }
    }

    pub fn flush_files(&self) {
        self.files.values().for_each(|&id| self.write_back(id, 0..u64::MAX));
    }
}

fn span(frame: Frame) -> Range<usize> {
    usize::from(frame.get() - 1) << PAGE_BITS..usize::from(frame.get()) << PAGE_BITS
}

fn position_of(index: u32) -> u64 {
    u64::from(index) << PAGE_BITS
}

fn pages_around(positions: Range<u64>) -> Range<u32> {
    let clamp = |index: u64| u32::try_from(index).unwrap_or(u32::MAX);
    clamp(positions.start >> PAGE_BITS)..clamp(positions.end.div_ceil(PAGE_SIZE.into()))
}
