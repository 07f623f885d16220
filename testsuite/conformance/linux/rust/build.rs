fn main() {
    cc::Build::new().file("src/other_side.c").compile("other_side");
}
