"""Measures the examples on one tile and on 64, and what OpenMP's constructs cost."""

from html import escape
from pathlib import Path
from statistics import geometric_mean

from toolchain import PROJECT, Failure, cycles_in

from linux.harness import Run, call, expect

EXAMPLES = PROJECT / "examples/parallel"
PROGRAMS = ["stencil", "queens", "mandelbrot", "matrices", "bodies", "primes"]
MODELS = {"without caches": [], "with caches": ["--caches"]}
TILES, LEAST_SPEED_UP, DEAREST_BARRIER = 64, 45, 300
LEFT, ROW, UNIT, TOP, COLOURS = 130, 38, 7, 62, ["#5b8fd6", "#17407a"]


def build(name: str, folder: Path) -> None:
    """Compile an example."""
    call("tile-cc", "-O2", "-fopenmp", EXAMPLES / f"{name}.c", "-o", name, folder=folder)


def cycles(name: str, folder: Path, expected: str, *options: str) -> int:
    """Return the time from the program's start to its end, which must come with the right output."""
    text = call("tile-sim", "--stats", *options, name, folder=folder)
    expect(text[: len(expected)], expected)
    return cycles_in(text)


def chart(speed_ups: dict[str, list[float]]) -> str:
    """Return an SVG chart with a bar for each model of each program."""
    right, bottom = LEFT + UNIT * TILES, TOP + ROW * len(speed_ups)
    parts = [
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + 140}" height="{bottom + 8}"'
            ' font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="white"/>'
        ),
        f'<text x="12" y="22" font-weight="bold">Speed on {TILES} tiles, against one</text>',
        f'<path d="M{right} {TOP - 6}V{bottom}" stroke="#555" stroke-dasharray="4 3"/>',
        f'<text x="{right}" y="{TOP - 12}" text-anchor="middle">{TILES}</text>',
    ]
    for index, (model, colour) in enumerate(zip(MODELS, COLOURS, strict=True)):
        parts.append(f'<text x="{LEFT + 130 * index}" y="{TOP - 12}" fill="{colour}">&#9632; {model}</text>')
    for row, (name, figures) in enumerate(speed_ups.items()):
        parts.append(f'<text x="{LEFT - 8}" y="{TOP + ROW * row + 19}" text-anchor="end">{escape(name)}</text>')
        for index, (figure, colour) in enumerate(zip(figures, COLOURS, strict=True)):
            top, length = TOP + ROW * row + 15 * index, round(UNIT * figure)
            parts.append(f'<rect x="{LEFT}" y="{top}" width="{length}" height="14" fill="{colour}"/>')
            parts.append(f'<text x="{LEFT + length + 6}" y="{top + 12}">{figure:.1f}</text>')
    return "\n".join([*parts, "</svg>\n"])


def overheads(folder: Path) -> int:
    """Print the cost of each construct. Return that of a barrier on the network, with caches."""
    build("overheads", folder)
    costs = {}
    for way, setting in (("network", "true"), ("memory", "false")):
        for model, options in MODELS.items():
            text = call("tile-sim", *options, "overheads", folder=folder, variables={"TILE_OMP_NETWORK": setting})
            costs[way, model] = int(text.split()[1])
            print(f"cycles through the {way}, {model}:", ", ".join(text.splitlines()))
    return costs["network", "with caches"]


def check(run: Run) -> bool:
    """The speed-up of six programs on 64 tiles, and the cost of a barrier."""
    found: dict[str, list[float]] = {}

    def measure(name: str, folder: Path) -> None:
        build(name, folder)
        call("gcc", "-O2", "-fopenmp", "-ffp-contract=off", EXAMPLES / f"{name}.c", "-o", "host", folder=folder)
        expected = call("./host", folder=folder, variables={"OMP_NUM_THREADS": "1"})
        found[name] = []
        for model, options in MODELS.items():
            one, many = (cycles(name, folder, expected, f"--tiles={tiles}", *options) for tiles in (1, TILES))
            print(f"{name:11}{model:15}{one:12}{many:11}{one / many:7.1f}", flush=True)
            found[name].append(one / many)

    names = run.choose(PROGRAMS)
    for name, why in run.failures(names, measure).items():
        raise Failure(f"{name}: {why}")
    means = [geometric_mean(column) for column in zip(*found.values(), strict=True)]
    print("geometric mean:", ", ".join(f"{mean:.1f} {model}" for mean, model in zip(means, MODELS, strict=True)))
    if run.chart:
        run.chart.write_text(chart({name: found[name] for name in names} | {"geometric mean": means}))
    return overheads(run.folder) <= DEAREST_BARRIER and means[0] >= LEAST_SPEED_UP
