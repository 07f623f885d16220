//! The TableGen description of 64-bit RISC-V: RV64GC, with the lp64d calling convention.
//!
//! Build scripts give these files to the TableGen loader, beside the target-independent ones.

/// The name and the text of each file. The first includes the others.
pub const FILES: &[(&str, &str)] = &[
    ("RiscV64.td", include_str!("../td/RiscV64.td")),
    ("RiscV64Banks.td", include_str!("../td/RiscV64Banks.td")),
    ("RiscV64Control.td", include_str!("../td/RiscV64Control.td")),
    ("RiscV64Float.td", include_str!("../td/RiscV64Float.td")),
    ("RiscV64Integer.td", include_str!("../td/RiscV64Integer.td")),
    ("RiscV64Memory.td", include_str!("../td/RiscV64Memory.td")),
    ("RiscV64Registers.td", include_str!("../td/RiscV64Registers.td")),
];
