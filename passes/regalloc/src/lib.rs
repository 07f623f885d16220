//! The register allocator.
