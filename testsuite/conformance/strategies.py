"""The suite that compares the aggregate strategies."""

import re
import resource
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from suites import Request
from toolchain import HERE, TOOL, Failure, Toolchain, run

STRATEGIES = ("split", "packed", "hybrid")
HARNESS = HERE / "aggregates/harness.ll"
# One kernel compiles too quickly to be timed.
COPIES = 300
REPEATS = 5


def compile_microseconds(tools: Toolchain, kernel: Path, folder: Path) -> float:
    """Return the least processor time of several runs on renamed copies of a kernel, for one copy."""
    types, keyword, functions = kernel.read_text().partition("define")
    copies = (re.sub(r"@(?!llvm\.)", f"@copy{number}.", keyword + functions) for number in range(COPIES))
    (folder / "many.ll").write_text("".join([types, *copies]))
    times = []
    for _ in range(REPEATS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run(*tools.tilec, "-j1", folder / "many.ll", "-o", folder / "many.s")
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(times) * 1e6 / COPIES


def measure(tools: Toolchain, kernel: Path, folder: Path) -> tuple[float, float, float]:
    """Return the cycles, code bytes and compile time of a kernel, whose output must be the host's."""
    run(tools.clang, "-m32", "-w", HARNESS, kernel, "-o", folder / "host")
    output, cycles = tools.execute(folder, [(tools.by_tilec, kernel), (tools.by_tilec, HARNESS)])
    if output != run(folder / "host").stdout:
        raise Failure(f"{kernel.stem}: wrong output with {tools.tilec[-1]}")
    sections = run(TOOL + "size", "-A", folder / f"0-{kernel.stem}.o").stdout
    code_bytes = sum(map(int, re.findall(r"^\.text\S*\s+(\d+)", sections, re.MULTILINE)))
    return cycles, code_bytes, compile_microseconds(tools, kernel, folder)


def aggregates(request: Request) -> bool:
    """Cycles, code size and compile time under each aggregate strategy, on IR that holds struct values."""
    kernels = {path.stem: path for path in sorted(HARNESS.parent.glob("*.ll")) if path != HARNESS}
    if unknown := sorted(set(request.names) - set(kernels)):
        raise Failure(f"no such kernel: {', '.join(unknown)}")
    choices = [replace(request.tools, tilec=[*request.tools.tilec, f"--aggregates={name}"]) for name in STRATEGIES]
    print(
        f"Each cell is {' / '.join(STRATEGIES)}.\n\n| kernel | cycles | code bytes | µs to compile |\n|---|---|---|---|"
    )
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        for name in request.names or kernels:
            columns = list(zip(*(measure(tools, kernels[name], Path(folder)) for tools in choices), strict=True))
            ratios.append([[figure / column[0] for figure in column] for column in columns])
            cells = (" / ".join(f"{figure:,.0f}" for figure in column) for column in columns)
            print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
    means = (
        " / ".join(f"{statistics.geometric_mean(of_strategy):.2f}" for of_strategy in zip(*column, strict=True))
        for column in zip(*ratios, strict=True)
    )
    print(f"| geometric mean, against `split` | {' | '.join(means)} |")
    return True
