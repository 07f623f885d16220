//! Links `tilec` so that it starts quickly.

fn main() {
    let is = |variable: &str, value: &str| std::env::var(variable).is_ok_and(|found| found == value);
    let is_static = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        // Relocating its tables would cost a quarter of its page faults at start-up.
        println!("cargo::rustc-link-arg-bin=tilec=-no-pie");
        // With a copy of the unwinder, it loads no library but libc, which saves 0.2 ms.
        println!("cargo::rustc-link-arg-bin=tilec=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
