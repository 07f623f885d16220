"""The project's own tests of the sysroot. Each program checks itself, once for each of its `// RUN:` lines."""

import re
import shutil
from pathlib import Path

from toolchain import PROJECT, TOOL

from linux.harness import HERE, Run, call, expect
from linux.programs import cmake


def run_program(source: Path, folder: Path, *link_flags: str) -> None:
    """Compile a test at two levels. A RUN line has the variables to set and the simulator's options."""
    text = source.read_text()
    compiler = ["tile-cc", "--driver-mode=g++", "-std=c++20"] if source.suffix == ".cpp" else ["tile-cc"]
    for level in ("-O0", "-O2"):
        call(*compiler, level, "-fopenmp", *link_flags, source, "-o", "test", folder=folder)
        for line in re.findall(r"// RUN:(.*)", text) or [""]:
            options = [word for word in line.split() if word.startswith("-")]
            variables = dict(re.findall(r" ([A-Z_]+)=(\S+)", line))
            said = call("tile-sim", "--dir", ".", *options, "test", folder=folder, seconds=120, variables=variables)
            expect(said, "done\n")


def test(name: str, folder: Path) -> None:
    """Run a file of tests/, or one of the checks that are no such file."""
    if name == "gnu-ld":
        run_program(HERE / "tests/port.c", folder, "-fuse-ld=bfd", f"-B{Path(TOOL).parent}")
    elif name == "cmake":
        shutil.copytree(HERE / "project", folder, dirs_exist_ok=True)
        cmake(folder)
    elif name == "ring":
        call("tile-cc", "-O2", PROJECT / "examples/parallel/ring.c", "-o", "ring", folder=folder)
        expect(call("tile-sim", "ring", folder=folder), "64 tiles add up to 2016\n")
    else:
        run_program(HERE / "tests" / name, folder)


def check(run: Run) -> bool:
    """The port of musl, the OpenMP run-time library, the network's header and the C++ library."""
    return run.all_pass([*sorted(path.name for path in (HERE / "tests").glob("*.c*")), "ring", "gnu-ld", "cmake"], test)
