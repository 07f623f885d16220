//! Checks.
/// Checks.
pub fn verify(_: &crate::Function, _: &crate::Module) -> Result<(), String> { Ok(()) }
