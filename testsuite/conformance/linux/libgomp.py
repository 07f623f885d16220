"""GCC's tests of OpenMP in C, against clang with LLVM's run-time library on the host."""

import re
from pathlib import Path

from toolchain import GNU, Failure

from linux.harness import Run, call

TESTS = GNU / "src/gcc-12.2.0/libgomp/testsuite"
FLAGS = """-O2 -w -fopenmp -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
    -Wno-incompatible-pointer-types -Wno-return-type""".split()
NOT_RUN = re.compile(r"dg-do (compile|link|assemble)|dg-shouldfail|dg-additional-sources")
ON_DEVICE = re.compile(r"omp (declare )?target")


def is_for_host(path: Path) -> bool:
    """Return whether a test runs, and neither it nor a test that it includes uses a device."""
    text = path.read_text()
    included = (path.parent / name for name in re.findall(r'#include "(.*\.[ch])"', text))
    texts = [text, *(file.read_text() for file in included if file.exists())]
    return not NOT_RUN.search(text) and not any(ON_DEVICE.search(part) for part in texts)


def build(compiler: str, name: str, folder: Path) -> dict[str, str]:
    """Compile a test with the options that it asks for, and return the environment that it asks for."""
    source = TESTS / f"{name}.c"
    text = source.read_text()
    asked = " ".join(re.findall(r'dg-(?:additional-)?options "([^"]*)" *}', text)).split()
    flags = [flag for flag in asked if re.match(r"-(std=|D|O\d)", flag)]
    call(compiler, *FLAGS, *flags, source, "-lm", "-latomic", "-o", "test", folder=folder)
    return dict(re.findall(r'dg-set-target-env-var (\w+) "([^"]*)"', text))


def check(run: Run) -> bool:
    """GCC's OpenMP tests that need no device, on 64 tiles. Needs libomp-19-dev and build-gnu-tools."""
    if not TESTS.is_dir():
        raise Failure(f"skipped: {TESTS} is missing; run build-gnu-tools")
    paths = sorted(path for folder in ("libgomp.c", "libgomp.c-c++-common") for path in (TESTS / folder).glob("*.c"))

    def on_host(name: str, folder: Path) -> None:
        variables = {"OMP_WAIT_POLICY": "passive", **build("clang-19", name, folder)}
        call("./test", folder=folder, seconds=60, variables=variables)

    def on_tile(name: str, folder: Path) -> None:
        call("tile-sim", "test", folder=folder, seconds=60, variables=build("tile-cc", name, folder))

    names = (f"{path.parent.name}/{path.stem}" for path in paths if is_for_host(path))
    return run.most_pass("libgomp", names, on_host, on_tile)
