"""Fits the odds of the compiler's clues about branches to what the branches of real programs do.

The model is the compiler's own: an edge's odds are the product of those of its clues. The fit is a logistic regression.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from suites import LIBRARY_FLAGS, Request, workload_sources
from toolchain import HERE, PROJECT, run

CLUES = PROJECT / "passes/flow/src/estimate/clues.rs"
TRAINING = (HERE / "workloads", HERE / "corpus/tuning")
# These are too rare in the programs, and keep the odds that they have.
BY_JUDGEMENT = ("Fatal", "Cold", "InBounds", "Exceptional")
# A branch weighs its runs to this power, so that a few hot ones do not decide everything.
DAMPING = 0.7
# How hard the odds are pulled towards 1, against the weight of one program.
CAUTION = 0.04
SWEEPS = 10
FOLDS = 5

DEFINITION = re.compile(r"^(    (\w+) = )([\d.]+),$", re.MULTILINE)
FORK = re.compile(r"^  (?:br i1 ([^,]+), |switch (\w+) ([^,]+), label [^\n]+\[\n((?:    .*\n)*))", re.MULTILINE)
Odds = dict[str, float]


@dataclass
class Branch:
    """For each edge of a branch, the power of each clue, and how often it was taken."""

    clues: list[dict[str, float]]
    counts: list[int]
    weight: float = 0.0

    def guess(self, odds: Odds) -> list[float]:
        """Return the probability of each edge."""
        each = [math.prod(odds[clue] ** power for clue, power in edge.items()) for edge in self.clues]
        total = sum(each)
        return [value / total for value in each]


def instrument(text: str, first: int) -> tuple[str, dict[int, range]]:
    """Make IR count its edges, numbered from `first`. Also return the edges of the branch on each line."""
    edges: dict[int, range] = {}
    parts, position, line = [], 0, 1
    for fork in FORK.finditer(text):
        condition, ty, value, cases = fork.groups()
        # A switch goes to its default by its first edge, and a branch goes by its second if its condition fails.
        tests = [f"i1 {condition}, false"] if condition else [f"{ty} {value}, {key}" for key in keys_of(cases)]
        before = text[position : fork.start()]
        line, position, edge = line + before.count("\n"), fork.start(), str(first)
        edges[line] = range(first, first + len(tests) + 1)
        parts.append(before)
        for number, test in zip(edges[line][1:], tests, strict=True):
            parts.append(f"%is.{number} = icmp eq {test}\n")
            parts.append(f"%edge.{number} = select i1 %is.{number}, i32 {number}, i32 {edge}\n")
            edge = f"%edge.{number}"
        parts.append(f"call void @count_edge(i32 {edge})\n")
        first = edges[line].stop
    return "".join([*parts, text[position:], "declare void @count_edge(i32)\n"]), edges


def keys_of(cases: str) -> list[str]:
    """Return the numbers that the lines of a switch compare with."""
    return re.findall(r"(-?\d+), label", cases)


def observe(request: Request, sources: Sequence[Path], folder: Path) -> list[Branch]:
    """Run a program, and return those of its branches that ran and that the compiler had to guess."""
    tools, first, units = request.tools, 0, []
    found: list[tuple[range, list[dict[str, float]]]] = []
    for number, source in enumerate(sources):
        ir, counting = tools.to_ir(source, LIBRARY_FLAGS), folder / f"counting{number}.ll"
        text, edges = instrument(ir.read_text(), first)
        counting.write_text(text)
        units.append((tools.by_tilec, counting))
        first = max((each.stop for each in edges.values()), default=first)
        options = ["--stop-after=estimate-branches", "--debug-only=estimate-branches", "-o", "/dev/null"]
        said = run(*tools.tilec, *options, ir).stderr
        for line, rows in dict(re.findall(r"\.ll:(\d+):\d+.*?: clues: (.*)", said)).items():
            clues = [powers(row) for row in rows.split(";")]
            if len(edges.get(int(line), ())) == len(clues):
                found.append((edges[int(line)], clues))
    output, _ = tools.execute(folder, [*units, (tools.by_gcc, HERE / "count-edges.c")])
    counts = {int(edge): int(count) for edge, count in re.findall(r"^edge (\d+) (\d+)$", output, re.MULTILINE)}
    branches = [Branch(clues, [counts.get(edge, 0) for edge in edges]) for edges, clues in found]
    total = sum(sum(branch.counts) ** DAMPING for branch in branches)
    for branch in branches:
        branch.weight = sum(branch.counts) ** DAMPING / total
    return [branch for branch in branches if branch.weight]


def powers(row: str) -> dict[str, float]:
    """Add up the clues about one edge, which are written as in `Null^-1`."""
    total: dict[str, float] = defaultdict(float)
    for clue, power in re.findall(r"(\w+)\^(\S+)", row):
        total[clue] += float(power)
    return total


def fit(branches: Sequence[Branch], given: Odds) -> Odds:
    """Take a step of Newton's method for each clue in turn, on the logarithm of its odds."""
    odds = {clue: value if clue in BY_JUDGEMENT else 1.0 for clue, value in given.items()}
    users = {clue: [each for each in branches if any(clue in edge for edge in each.clues)] for clue in odds}
    for clue in [clue for clue in odds if clue not in BY_JUDGEMENT] * SWEEPS:
        slope, curvature = -CAUTION * math.log(odds[clue]), CAUTION
        for branch in users[clue]:
            values = [edge.get(clue, 0.0) for edge in branch.clues]
            guess = branch.guess(odds)
            expected = sum(share * value for share, value in zip(guess, values, strict=True))
            seen = sum(count * value for count, value in zip(branch.counts, values, strict=True)) / sum(branch.counts)
            spread = sum(share * (value - expected) ** 2 for share, value in zip(guess, values, strict=True))
            slope, curvature = slope + branch.weight * (seen - expected), curvature + branch.weight * spread
        odds[clue] *= math.exp(max(-1.0, min(1.0, slope / curvature)))
    return odds


def misses(branches: Sequence[Branch], odds: Odds | None) -> float:
    """Return the weighted share of runs that do not take the edge guessed likeliest, or else the one that is."""
    total = 0.0
    for branch in branches:
        guess = branch.guess(odds) if odds else [float(count) for count in branch.counts]
        total += branch.weight * (1 - branch.counts[guess.index(max(guess))] / sum(branch.counts))
    return total / sum(branch.weight for branch in branches)


def odds(request: Request) -> bool:
    """Fit the odds of branches on the workloads and the tuning set, and write them into the compiler's source."""
    sources = {name: files for folder in TRAINING for name, files in workload_sources(folder).items()}
    programs: dict[str, list[Branch]] = {}

    def test(name: str, folder: Path) -> None:
        programs[name] = observe(request, sources[name], folder)

    if not request.run_all(list(sources), test):
        return False
    names, source = sorted(programs), CLUES.read_text()
    given = {clue: float(value) for _, clue, value in DEFINITION.findall(source)}

    def of(chosen: Sequence[str]) -> list[Branch]:
        return [branch for name in chosen for branch in programs[name]]

    unseen = 0.0
    for apart in (names[fold::FOLDS] for fold in range(FOLDS)):
        others = of([name for name in names if name not in apart])
        unseen += misses(of(apart), fit(others, given)) * len(apart) / len(names)
    branches = of(names)
    fitted = fit(branches, given)
    print(f"{len(branches)} branches; wrong guesses: {misses(branches, given):.3f} before, ", end="")
    print(f"{misses(branches, fitted):.3f} fitted, ", end="")
    print(f"{unseen:.3f} on programs left out, {misses(branches, None):.3f} at best")
    CLUES.write_text(DEFINITION.sub(lambda match: f"{match[1]}{float(f'{fitted[match[2]]:.3g}')},", source))
    return True
