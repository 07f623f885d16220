//! Register numbers and their names.

use std::fmt;

use crate::tables::{REGISTER_NAMES, VOLATILE_REGISTERS, WRITABLE_REGISTERS, register_named};

/// One of the 64 registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub(crate) u8);

impl Register {
    /// The register with this name. The special registers also answer to `r53` to `r63`.
    pub fn from_name(name: &str) -> Option<Self> {
        register_named(name).map(Self)
    }

    /// Its encoding.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its usual name.
    pub fn name(self) -> &'static str {
        REGISTER_NAMES[usize::from(self.0)]
    }

    /// Whether it is a port of one of the on-chip networks.
    #[inline]
    pub fn is_network(self) -> bool {
        VOLATILE_REGISTERS >> self.0 & 1 != 0
    }

    /// Whether an instruction may write it. Some ports only receive.
    pub fn is_writable(self) -> bool {
        WRITABLE_REGISTERS >> self.0 & 1 != 0
    }
}

impl fmt::Display for Register {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}
