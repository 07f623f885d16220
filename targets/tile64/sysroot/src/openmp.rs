//! Builds our own run-time library for clang's OpenMP, and installs the header for the user network.

use std::io;

use crate::files::{self, Files};
use crate::workshop::Workshop;

const HEADERS: Files = embed!("include": "openmp/omp.h", "tile/udn.h");

const SOURCES: Files = embed!("openmp":
    "allocators.h",
    "barriers.h",
    "dependences.h",
    "devices.h",
    "doacross.h",
    "exclusion.h",
    "invoke.S",
    "loops.h",
    "network.h",
    "omp.c",
    "places.h",
    "queries.h",
    "settings.h",
    "state.h",
    "task_groups.h",
    "tasks.h",
    "teams.h",
    "threads.h",
    "waiting.h",
);

pub fn build(workshop: &Workshop<'_>) -> io::Result<()> {
    let folder = workshop.scratch.join("openmp");
    files::write_all(&workshop.stage.join("include"), HEADERS)?;
    files::write_all(&folder, SOURCES)?;
    let units = ["omp.c", "invoke.S"].map(|name| (name.into(), "-std=gnu2x".to_owned()));
    workshop.library("libomp.a", &folder, &units)
}
