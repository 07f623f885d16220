//! How `tilec` gets its memory. A program that uses the library keeps its own way.

mod huge_pages;
mod small;

pub(crate) use huge_pages::enter_thread;
pub use huge_pages::prepare;
pub use small::Allocator;
