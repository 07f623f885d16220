//! `llvm.memcpy.inline` and `llvm.memset.inline`, which must not become calls.

use tilec_mir::{Access, AccessFlags, Predicate, Type, VReg, op};

use crate::body::Body;

/// More pieces than this take a loop.
const MOST_PIECES: u64 = 32;
const REPEAT_PROBABILITY: f32 = 0.9;

/// Memory, and what is known of all of it.
#[derive(Clone, Copy)]
pub struct Region {
    pub address: VReg,
    pub access: Access,
}

/// Where the bytes come from.
#[derive(Clone, Copy)]
pub enum Contents {
    Copy(Region),
    Fill(VReg),
}

impl Body<'_> {
    /// Writes `size` bytes at `to`, in the widest pieces that both sides are aligned for.
    pub fn transfer_inline(&mut self, to: Region, contents: Contents, size: VReg) {
        let from_align = if let Contents::Copy(from) = contents { from.access.align } else { u32::MAX };
        let mut unit = u64::from(to.access.align.min(from_align).min(self.build.word_type().bytes()));
        let Some(bytes) = self.build.as_unsigned(size) else {
            return self.transfer_loop(to, contents, size, 1);
        };
        let mut done = 0;
        if bytes / unit > MOST_PIECES {
            done = bytes - bytes % unit;
            let end = self.build.word(done as i64);
            self.transfer_loop(to, contents, end, unit as u32);
        }
        while done < bytes {
            unit = unit.min(1 << (bytes - done).ilog2());
            let offset = self.build.word(done as i64);
            self.transfer_piece(to, contents, offset, unit as u32);
            done += unit;
        }
    }

    fn transfer_loop(&mut self, to: Region, contents: Contents, end: VReg, unit: u32) {
        let (body, exit, zero) = (self.build.new_block(), self.build.new_block(), self.build.word(0));
        let has_bytes = self.build.compare(Predicate::Ne, end, zero);
        self.build.branch(has_bytes, REPEAT_PROBABILITY, (body, &[zero]), (exit, &[]));
        self.build.block = body;
        let ty = self.build.word_type();
        let offset = self.build.add_param(body, ty);
        self.transfer_piece(to, contents, offset, unit);
        let next = self.build.offset(offset, unit);
        let has_more = self.build.compare(Predicate::Ne, next, end);
        self.build.branch(has_more, REPEAT_PROBABILITY, (body, &[next]), (exit, &[]));
        self.build.block = exit;
    }

    fn transfer_piece(&mut self, to: Region, contents: Contents, offset: VReg, size: u32) {
        let ty = Type::scalar(8 * size);
        let flags = to.access.flags & AccessFlags::VOLATILE;
        let piece = |body: &mut Self, region: Region| {
            let access = Access { flags, base: region.access.base, ..Access::new(size, size) };
            match body.build.as_int(offset) {
                Some(offset) => (body.build.offset(region.address, offset), access),
                None => (body.build.binary(op::G_ADD, region.address, offset), access),
            }
        };
        let value = match contents {
            Contents::Copy(from) => {
                let (address, access) = piece(self, from);
                self.build.load(op::G_LOAD, ty, address, access)
            }
            Contents::Fill(byte) => {
                let low = self.build.resize(op::G_ZEXT, ty, byte);
                self.build.binary_int(op::G_MUL, low, (u64::MAX / 0xff) as i64)
            }
        };
        let (address, access) = piece(self, to);
        self.build.store(value, address, access);
    }
}
