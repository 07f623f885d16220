"""The suite that measures the simulator's own speed."""

import re
import resource
import tempfile
from pathlib import Path

from suites import Request
from toolchain import HERE, TOOL, Words, run

KINDS = ("stencil", "floats", "stores")
ROUNDS = 3
LEAST_SHARE = 1 / 3


def bundles_per_second(command: Words) -> float:
    """Return the best of a few runs, by processor time."""
    rates = []
    for _ in range(ROUNDS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        report = run(*command).stderr
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        rates.append(int(re.findall(r"bundles (\d+)", report)[-1]) / seconds)
    return max(rates)


def tiles(request: Request) -> bool:
    """With 64 busy tiles the simulator runs a third as many bundles a second as with one, or more."""
    shares = []
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "busy_tiles")
        run(TOOL + "gcc", "-O2", "-static", HERE / "busy_tiles.c", "-o", program)
        print("millions of bundles a second: one tile, 64 tiles, their ratio, 64 tiles with caches")
        for kind in request.names or KINDS:
            one, many, cached = (
                bundles_per_second([*request.tools.sim, "--stats", *flags, program, kind, count])
                for flags, count in (((), "1"), ((), "64"), (("--caches",), "64"))
            )
            shares.append(many / one)
            print(f"{kind:10}{one / 1e6:6.0f}{many / 1e6:6.0f}{shares[-1]:6.2f}{cached / 1e6:6.0f}")
    return min(shares) >= LEAST_SHARE
