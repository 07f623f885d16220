"""The suites that unwind through compiled code."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from suites import Request
from toolchain import GNU, HERE, Failure, Toolchain, Words, cached, host_output, run

GCC_TESTS = GNU / "src/gcc-12.2.0/gcc/testsuite"
FOLDERS = {"dg": "g++.dg/eh", "old": "g++.old-deja/g++.eh"}
RISCV_LIBRARIES = "/usr/riscv64-linux-gnu"


class Case(NamedTuple):
    """One of GCC's tests."""

    sources: list[Path]
    flags: list[str]


def cleanups(request: Request) -> bool:
    """GCC's unwinder and C personality run the clean-ups of frames of every shape, at each level."""
    source, tools = HERE / "unwinding/cleanups.c", request.tools
    expected = host_output([source], ["-fexceptions"])

    def test(level: str, folder: Path) -> None:
        leveled = replace(tools, tilec=[*tools.tilec, f"-{level}"], cflags=[*tools.cflags, f"-{level}"])
        if leveled.execute(folder, [(leveled.by_tilec, source)], ["-fexceptions"])[0] != expected:
            raise Failure("the output is not the host's")

    return request.run_all(["O0", "O1", "O2", "O3"], test)


def read_case(path: Path) -> Case | None:
    """Return the test in a file, if it runs and is for any processor."""
    text = path.read_text(errors="replace")
    action = re.search(r"dg-do +run(.*)", text)
    if not action or re.search(r"target.*-\*", action[1]):
        return None
    others = " ".join(re.findall(r'dg-additional-sources "(.*?)"', text)).split()
    stated = " ".join(re.findall(r'dg-options +"?([^"{}]*)"? +}', text)).split()
    standard = "-std=gnu++98" if "! c++11" in action[1] else "-std=gnu++14"
    flags = [
        standard,
        "-w",
        *(flag for flag in stated if flag in ("-fpermissive", "-fomit-frame-pointer", "-fno-inline")),
    ]
    return Case([path, *(path.with_name(name) for name in others)], flags)


def passes_on_host(tools: Toolchain, case: Case) -> bool:
    """Return whether clang's own code passes the test on this machine, at the same level."""
    command = [tools.clang, "--driver-mode=g++", *tools.cflags, *case.flags]

    def make(out: Path) -> None:
        try:
            run(*command, *case.sources, "-o", out.with_name("program"))
            run(out.with_name("program"), seconds=10)
            out.write_text("passes")
        except Failure:
            out.write_text("fails")

    return cached(f"{case.sources[0].stem}.txt", command, case.sources, make).read_text() == "passes"


def run_cases(request: Request, attempt: Callable[[Case, Path], object]) -> bool:
    """Try each test that clang passes on the host."""
    paths = {f"{kind}-{path.stem}": path for kind, home in FOLDERS.items() for path in (GCC_TESTS / home).glob("*.C")}
    cases = {name: case for name, path in sorted(paths.items()) if (case := read_case(path))}
    names = [name for name in request.names or cases if name in cases]
    names = [name for name in names if passes_on_host(request.tools, cases[name])]
    return request.run_all(names, lambda name, folder: attempt(cases[name], folder))


def exceptions(request: Request) -> bool:
    """GCC's tests of C++ exceptions, built by tile-cc against $TILE_SYSROOT."""
    tools = request.tools
    if "TILE_SYSROOT" not in os.environ:
        raise Failure("skipped, since $TILE_SYSROOT is not set")
    driver: Words = [Path(tools.tilec[0]).with_name("tile-cc"), "--driver-mode=g++", *tools.cflags]

    def attempt(case: Case, folder: Path) -> None:
        run(*driver, *case.flags, *case.sources, "-o", folder / "program")
        run(*tools.sim, folder / "program", seconds=120)

    return run_cases(request, attempt)


def exceptions_riscv64(request: Request) -> bool:
    """The same tests on RISC-V, under QEMU and against Debian's libstdc++."""
    tools = request.tools

    def to_assembly(source: Path, flags: Words, folder: Path) -> Path:
        command = [tools.clang, "--target=riscv64-linux-gnu", *tools.cflags, *flags, "-S", "-emit-llvm"]
        ir = cached(f"{source.stem}.ll", command, [source], lambda out: run(*command, source, "-o", out))
        assembly = folder / f"{source.stem}.s"
        run(*tools.tilec, ir, "-o", assembly)
        return assembly

    def attempt(case: Case, folder: Path) -> None:
        units = [to_assembly(source, case.flags, folder) for source in case.sources]
        run("riscv64-linux-gnu-g++", *units, "-o", folder / "program")
        run("qemu-riscv64", "-L", RISCV_LIBRARIES, folder / "program", seconds=120)

    return run_cases(request, attempt)
