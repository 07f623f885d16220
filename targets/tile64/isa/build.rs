//! Generates the encoding tables and the decoder from the target description.

use std::path::Path;

use tilec_tablegen::Loader;

fn main() {
    let files = tilec_tablegen_backends::FILES.iter().chain(tile64_description::FILES);
    let loader = files.fold(Loader::new(), |loader, &(name, text)| loader.builtin_file(name, text));
    let root = tilec_diagnostics::Source::new("root.td", format!("include \"{}\"", tile64_description::ROOT));
    let records = loader.load_source(root).unwrap_or_else(|errors| panic!("{}", errors[0]));
    let code =
        tilec_tablegen_backends::generate_encodings(&records).unwrap_or_else(|error| panic!("{error}"));
    let out = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    std::fs::write(Path::new(&out).join("encodings.rs"), code).expect("OUT_DIR is writable");
    println!("cargo::rerun-if-changed=build.rs");
}
