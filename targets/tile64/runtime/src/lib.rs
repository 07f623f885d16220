//! A small run-time library and C headers for TILE64 programs.
