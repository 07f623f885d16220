"""Unwind tables and debug information, on the workloads."""

import re
from dataclasses import replace
from pathlib import Path

from suites import LIBRARY_FLAGS, Request, workload_sources
from toolchain import TOOL, Failure, Toolchain, Words, run

LLVM = "/usr/lib/llvm-19/bin/"
# A variable that the program has not set would hold something else in each build.
DESCRIBED = ["-g", "-ftrivial-auto-var-init=pattern"]
# Programs hash addresses, so the heap must start at the same one whatever the size of the code.
FIXED_DATA = "-Wl,-Tdata=0x1000000"
NO_CALLS = {"json": "variables skipped, since no number is known at any of its few calls"}


def stepper(tools: Toolchain, *arguments: str | Path) -> str:
    """Run the checker that lies beside the compiler, and return its summary."""
    return run(Path(tools.tilec[0]).with_name("tilec-stepper"), *arguments, seconds=3600).stdout.strip()


def build(tools: Toolchain, sources: list[Path], flags: Words, folder: Path) -> Path:
    """Return a program whose objects tilec writes by itself."""
    folder.mkdir(exist_ok=True)
    objects = [folder / f"{number}.o" for number in range(len(sources))]
    for source, out in zip(sources, objects, strict=True):
        run(*tools.tilec, "--filetype=obj", tools.to_ir(source, [*LIBRARY_FLAGS, *flags]), "-o", out)
    run(TOOL + "gcc", "-static", FIXED_DATA, *objects, "-lm", "-o", folder / "program")
    return folder / "program"


def unwinding(request: Request) -> bool:
    """At every bundle, the unwind tables agree with the simulator's call stack."""
    sources, tools = workload_sources(), request.tools

    def test(name: str, folder: Path) -> None:
        program = build(tools, sources[name], ["-fasynchronous-unwind-tables"], folder)
        summary = stepper(tools, "unwinding", program, "--only", *folder.glob("*.o"))
        print(f"{name}: {summary}\n", end="", flush=True)

    return request.run_all(list(sources), test)


def check_code(tools: Toolchain, source: Path, described: Path) -> None:
    """Check that an object has the code that it would have without its debug information."""
    ir, plain = described.with_suffix(".ll"), described.with_suffix(".plain")
    run(LLVM + "opt", "-S", "--strip-debug", tools.to_ir(source, [*LIBRARY_FLAGS, *DESCRIBED]), "-o", ir)
    run(*tools.tilec, "--filetype=obj", ir, "-o", plain)
    with_it, without = (run(TOOL + "objdump", "-dr", path).stdout.splitlines()[2:] for path in (described, plain))
    if with_it != without:
        raise Failure(f"-g changes the code of {source.name}")


def check_lines(program: Path) -> None:
    """Check that two readers find the same lines, inlined callers included, for addresses of our line tables."""
    table = run(LLVM + "llvm-dwarfdump", "--debug-line", program).stdout
    rows = re.findall(r"^(0x[0-9a-f]{16}) (?!.*end_sequence)", table, re.MULTILINE)
    addresses = rows[:: len(rows) // 2000 + 1]
    readers = (TOOL + "addr2line", LLVM + "llvm-addr2line")
    gnu, llvm = (re.sub(r"(?m)^.*/", "", run(reader, "-i", "-e", program, *addresses).stdout) for reader in readers)
    # An inlined call that clang has merged from several has line 0, which they spell differently.
    if not addresses or "??" in gnu or gnu.replace(":?", ":0") != llvm:
        raise Failure("GNU's and LLVM's addr2line disagree")


def debug(request: Request) -> bool:
    """DWARF at -O0 and optimized is well formed, changes no code, and shows the same values."""
    sources, tools = workload_sources(), request.tools
    # clang's optimizer has mistakes of its own in debug information, so the reference starts from the same IR.
    reference = replace(tools, tilec=[*tools.tilec, "-O0"])
    levels = {"plain": replace(reference, cflags=["-O0"]), "optimized": tools}

    def test(name: str, folder: Path) -> None:
        programs = [build(level, sources[name], DESCRIBED, folder / title) for title, level in levels.items()]
        for level, program in zip(levels.values(), programs, strict=True):
            for number, source in enumerate(sources[name]):
                check_code(level, source, program.with_name(f"{number}.o"))
            # Without the libraries, on whose debug information LLVM's verifier hangs.
            alone = program.with_name("alone")
            run(TOOL + "ld", "-e", "main", "--unresolved-symbols=ignore-all", *program.parent.glob("*.o"), "-o", alone)
            run(LLVM + "llvm-dwarfdump", "--verify", "--quiet", alone)
            check_lines(alone)
        truth = build(reference, sources[name], DESCRIBED, folder / "reference")
        summary = NO_CALLS.get(name) or stepper(tools, "variables", truth, programs[1])
        print(f"{name}: {summary}\n", end="", flush=True)

    return request.run_all(list(sources), test)
