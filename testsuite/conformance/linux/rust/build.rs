fn main() {
    assert_eq!(std::env::var("CARGO_CFG_TARGET_ARCH").unwrap(), "tilepro");
    cc::Build::new().file("src/other_side.c").compile("other_side");
}
