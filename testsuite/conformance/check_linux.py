"""Checks the toolchain for Linux: the sysroot's libraries, tile-cc, cargo tile and the simulator together.

Build a sysroot first, with tile-cc --build-sysroot. Outside sources come from Debian's packages and
are kept under $TILE_GNU/src. The exit status is 1 if a suite fails or could not run.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from linux import crates, libgomp, libraries, litmus, parallel, posix, programs
from linux.harness import Run
from toolchain import PROJECT, Failure

SUITES = {
    "libraries": libraries.check,
    "programs": programs.check,
    "posix": posix.check_interfaces,
    "threads": posix.check_threads,
    "litmus": litmus.check,
    "libgomp": libgomp.check,
    "parallel": parallel.check,
    "crates": crates.check,
}


def main() -> int | str:
    """Run one suite. Return the exit status, or a message."""
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="suites:\n" + "\n".join(f"  {name:11}{suite.__doc__}" for name, suite in SUITES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suite", choices=SUITES)
    parser.add_argument("names", nargs="*", help="only the tests whose names match these patterns")
    parser.add_argument("--tools", type=Path, default=PROJECT / "target/release", help="the folder of tile-cc")
    parser.add_argument("--sysroot", type=Path, default=os.environ.get("TILE_SYSROOT"), help="default: $TILE_SYSROOT")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth test")
    parser.add_argument("--seeds", type=int, default=1000, help="how many interleavings the litmus tests try")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this folder, and leave the files there")
    parser.add_argument("--chart", type=Path, help="draw the speed-ups in this SVG file")
    options = parser.parse_intermixed_args()
    if not options.sysroot or not (options.sysroot / "lib/crt1.o").exists():
        return f"skipped {options.suite}: there is no sysroot; build one with tile-cc --build-sysroot"
    os.environ["TILE_SYSROOT"] = str(options.sysroot.resolve())
    os.environ["PATH"] = f"{options.tools.resolve()}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        # Tests on the host run as another user.
        Path(scratch).chmod(0o755)
        folder = (options.keep or Path(scratch)).resolve()
        run = Run(folder, options.names, options.every, options.jobs, options.seeds, options.chart)
        try:
            return 0 if SUITES[options.suite](run) else 1
        except FileNotFoundError as error:
            return f"skipped {options.suite}: {error.filename} is missing"
        except Failure as failure:
            return f"{options.suite}: {failure}"


sys.exit(main())
