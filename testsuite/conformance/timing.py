"""The suites that measure the compiler's own time and memory."""

import shlex
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import shapes
import shapes_of_control
import shapes_of_data
from suites import LIBRARY_FLAGS, Request, workload_sources
from toolchain import TOOL, Failure, Words, run

SHAPES = shapes.SHAPES | shapes_of_control.SHAPES | shapes_of_data.SHAPES
ROUNDS = 5
STARTS = 200
# The most that ten times the input may multiply the time, and the memory, by.
MOST_GROWTH = (15, 12)


class Cost(NamedTuple):
    """The wall time and the peak memory of a run."""

    seconds: float
    megabytes: float


def cost(commands: Sequence[Words]) -> Cost:
    """Measure running the commands in turn, once."""
    script = " && ".join(["ulimit -v 16000000", "ulimit -t 280", *(shlex.join(map(str, words)) for words in commands)])
    start = time.perf_counter()
    kilobytes = int(run("/usr/bin/time", "-f", "%M", "sh", "-c", script).stderr.split()[-1])
    return Cost(time.perf_counter() - start, kilobytes / 1024)


def least_costs(jobs: Sequence[Sequence[Words]]) -> list[Cost]:
    """The fastest run of each job. They take turns, so that a slow spell of the machine falls on them all."""
    rounds = [[cost(commands) for commands in jobs] for _ in range(ROUNDS)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def speed(request: Request) -> bool:
    """Compile time and memory against llc, on the workloads' IR."""
    modules = [request.tools.to_ir(path, LIBRARY_FLAGS) for paths in workload_sources().values() for path in paths]
    llc, tilec = ["llc-19", *request.tools.llc_target, "-disable-verify"], request.tools.tilec
    compilers: dict[str, Words] = {
        "llc -O2": [*llc, "-O2"],
        "llc -O0": [*llc, "-O0"],
        "-O2": [*tilec, "-O2", "-j", "1"],
        "-O0": [*tilec, "-O0", "-j", "1"],
        "-O2 -j 2": [*tilec, "-O2", "-j", "2"],
    }
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out.s")
        jobs: list[list[Words]] = [[[*words, module, "-o", out] for module in modules] for words in compilers.values()]
        costs = dict(zip(compilers, least_costs(jobs), strict=True))
        run(request.tools.prefix + "as", out, "-o", out.with_suffix(".o"))
        empty = Path(folder, "empty.ll")
        empty.write_text("define void @f() {\n  ret void\n}\n")
        start_up = least_costs([[[*tilec, empty, "-o", out]] * STARTS])[0].seconds / STARTS
    print(f"{'start-up':10}{start_up * 1000:8.3f} ms")
    for name, (seconds, megabytes) in costs.items():
        print(f"{name:10}{seconds:8.3f} s{megabytes:7.0f} MB")
    took = {name: each.seconds for name, each in costs.items()}
    print(
        f"times faster than llc: O2 {took['llc -O2'] / took['-O2']:.1f} O0 {took['llc -O0'] / took['-O0']:.1f}"
        f" second-thread {took['-O2'] / took['-O2 -j 2']:.2f}"
        f" memory {costs['llc -O2'].megabytes / costs['-O2'].megabytes:.1f}"
    )
    return True


def scale(request: Request) -> bool:
    """Time and memory at ten times a large input, for each shape in shapes*.py."""
    if unknown := sorted(set(request.names) - set(SHAPES)):
        raise Failure(f"no such shape: {', '.join(unknown)}")
    worst_time = worst_memory = 0.0
    with tempfile.TemporaryDirectory() as folder:
        sources, out = [Path(folder, "small.ll"), Path(folder, "large.ll")], Path(folder, "out.s")
        for name in request.names or SHAPES:
            generate, usual = SHAPES[name]
            for source, size in zip(sources, (usual, usual * 10), strict=True):
                source.write_text("\n".join(generate(size)) + "\n")
            costs = least_costs([[[*request.tools.tilec, "-j", "1", source, "-o", out]] for source in sources])
            run(TOOL + "as", out, "-o", out.with_suffix(".o"))
            small, large = costs
            worst_time = max(worst_time, large.seconds / small.seconds)
            worst_memory = max(worst_memory, large.megabytes / small.megabytes)
            print(
                f"{name:24}", " ->".join(f"{each.seconds:8.3f} s{each.megabytes:6.0f} MB" for each in costs), flush=True
            )
    print(f"worst growth at ten times the input: time {worst_time:.1f} memory {worst_memory:.1f}")
    return worst_time <= MOST_GROWTH[0] and worst_memory <= MOST_GROWTH[1]
