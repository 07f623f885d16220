//! `tilec`: compiles LLVM IR to assembly or objects.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tilec::run_command_line(tilec::extend::Extensions::new())
}
