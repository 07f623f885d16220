//! Lit tests, executed programs, conformance suites and benchmarks.
