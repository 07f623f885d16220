//! Encodes, decodes and prints TILE64 bundles.
