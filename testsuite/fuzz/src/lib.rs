//! A mutation fuzzer for everything that reads a user's file.
//!
//! A case is a sample from the project's own tests with a few random changes. A reader may accept it or
//! refuse it, but must not panic or hang. The format, the samples and one number determine a case, so a
//! finding can be made again.

mod formats;
mod mutate;

use std::cell::RefCell;
use std::panic;
use std::sync::Once;

pub use formats::Format;
pub use mutate::Corpus;

thread_local! {
    /// Set while a case runs: the place and message of its panic, once it has one.
    static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Reads `input`. Returns whether it was accepted, or the place and message of a panic.
pub fn try_case(format: Format, input: &[u8]) -> Result<bool, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                // The compiler catches a pass's panic, and only the first says where that was.
                Some(text) if text.is_empty() => *text = info.to_string(),
                Some(_) => {}
                None => usual(info),
            });
        }));
    });
    CAUGHT.set(Some(String::new()));
    let outcome = panic::catch_unwind(|| format.read(input));
    let message = CAUGHT.take().unwrap_or_default();
    outcome.map_err(|_| message)
}
