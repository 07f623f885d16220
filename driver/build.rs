//! Links `tilec` at a fixed address. Relocating its tables would cost a quarter of its page faults at start-up.

fn main() {
    let is = |variable: &str, value: &str| std::env::var(variable).is_ok_and(|found| found == value);
    let is_static = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bin=tilec=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
