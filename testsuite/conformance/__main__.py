"""Checks and measures tilec against the GNU tools, clang and llc.

Run build-gnu-tools first. The exit status is 1 if anything failed or could not run. The files of a
failed test are kept under $TILE_GNU/runs.
"""

import argparse
import shlex
import sys
from pathlib import Path

import branch_odds
import c_driver
import debugging
import exceptions
import front_ends
import loop_kernels
import riscv
import simulator
import strategies
import suites
import timing
import workbench
from toolchain import GNU, HERE, PROJECT, Failure, Toolchain

SUITES = {
    suite.__name__: suite
    for suite in (
        suites.torture,
        suites.programs,
        suites.csmith,
        loop_kernels.loops,
        suites.abi,
        exceptions.cleanups,
        exceptions.exceptions,
        exceptions.exceptions_riscv64,
        suites.workloads,
        branch_odds.odds,
        suites.pic,
        suites.objects,
        c_driver.arithmetic,
        c_driver.whole,
        c_driver.wrappers,
        front_ends.bitcode,
        front_ends.llvm,
        debugging.unwinding,
        debugging.debug,
        workbench.resume,
        workbench.suggest,
        strategies.aggregates,
        timing.speed,
        timing.scale,
        simulator.tiles,
    )
}
FOR_WHOLE_PROGRAMS = ("torture", "csmith", "loops")
FOR_RISCV = (*FOR_WHOLE_PROGRAMS, "abi", "workloads", "speed")


def parse_arguments() -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(
        prog="python3 testsuite/conformance",
        description=__doc__,
        epilog="suites:\n" + "\n".join(f"  {name:20}{suite.__doc__}" for name, suite in SUITES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    tools = PROJECT / "target/release"
    parser.add_argument("suite", choices=SUITES)
    parser.add_argument("names", nargs="*", help="only these tests, seeds or shapes")
    parser.add_argument("--tilec", type=shlex.split, default=[str(tools / "tilec")], help="the compiler, with flags")
    parser.add_argument("--sim", type=shlex.split, default=[str(tools / "tile-sim")], help="the simulator, with flags")
    parser.add_argument("--clang", default="clang-19", help="the clang that makes the IR")
    parser.add_argument("--cflags", type=shlex.split, default="-O2", help="flags for clang, as in --cflags=-O0")
    parser.add_argument("--gcc-flags", type=shlex.split, default="-O2", help="flags for GCC")
    parser.add_argument("--seed", type=int, default=1, help="the first seed of a random suite")
    parser.add_argument("--count", type=int, default=50, help="how many seeds")
    parser.add_argument("--dir", type=Path, default=HERE / "workloads", help="the folder of the workloads to measure")
    parser.add_argument("--chart", type=Path, help="draw the workloads' cycles in this SVG file")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--lto", action="store_true", help=f"use -flto and a profile, in {', '.join(FOR_WHOLE_PROGRAMS)}")
    way.add_argument("--riscv64", action="store_true", help=f"test RISC-V under QEMU, in {', '.join(FOR_RISCV)}")
    options = parser.parse_intermixed_args()
    if options.riscv64 and options.suite not in FOR_RISCV:
        parser.error(f"{options.suite} is only for Tile")
    if options.lto and options.suite not in FOR_WHOLE_PROGRAMS:
        parser.error(f"{options.suite} has no form with --lto")
    return options


def main() -> int | str:
    """Run one suite. Return the exit status, or a message."""
    options = parse_arguments()
    if not (GNU / "done/startup").exists():
        return f"skipped {options.suite}: {GNU} has no GNU tools; run {HERE / 'build-gnu-tools'}"
    for_tile = c_driver.WholeProgramToolchain if options.lto else Toolchain
    kind, sim = (riscv.RiscVToolchain, riscv.emulator()) if options.riscv64 else (for_tile, options.sim)
    tools = kind(options.tilec, sim, options.clang, options.cflags, options.gcc_flags)
    seeds = [str(options.seed + number) for number in range(options.count)]
    request = suites.Request(tools, options.names, seeds, options.chart, options.dir)
    try:
        return 0 if SUITES[options.suite](request) else 1
    except FileNotFoundError as error:
        return f"skipped {options.suite}: {error.filename} is missing"
    except Failure as failure:
        return f"{options.suite}: {failure}"


sys.exit(main())
