"""The suites that check what compiled programs do."""

import os
import re
import shutil
import statistics
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import abi_pairs
from chart import bar_chart
from toolchain import GNU, HERE, TOOL, Failure, Outcome, Toolchain, Words, cached, host_output, run

BINUTILS = GNU / "src/binutils-2.40"
TORTURE = GNU / "src/gcc-12.2.0/gcc/testsuite/gcc.c-torture/execute"
LIBRARY_FLAGS: Words = [
    *"-DNDEBUG -DSTDC_HEADERS -U__linux -U__linux__ -Ulinux -U__unix -U__unix__ -Uunix".split(),
    *(f"-DHAVE_{header}_H" for header in ("STDLIB", "STRING", "LIMITS", "STDINT", "INTTYPES")),
    *(f"-I{folder}" for folder in (HERE / "workloads", BINUTILS, BINUTILS / "include", GNU / "libraries")),
    "-I/usr/share/duktape",
]
# Listed apart from the target's description, so that a mistake there cannot hide itself.
TILEPRO_ONLY = re.compile(
    r"[{;] (l[bhw]add\w*|s[bhw]add|lw_na|dword_align|(?:add|sub)(?:s|hs|bs_u)|packhs|packbs_u|wh64)\b"
)


@dataclass(frozen=True)
class Request:
    """Which tests to run, and with what."""

    tools: Toolchain
    names: list[str]
    seeds: list[str]
    chart: Path | None
    folder: Path

    def run_all(self, names: Sequence[str], test: Callable[[str, Path], object]) -> bool:
        """Run `test` on each name in a folder of its own, which is kept if it fails."""

        def attempt(name: str) -> bool:
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=GNU / "runs"))
            try:
                test(name, folder)
            except Failure as failure:
                print(f"FAIL {name}: {failure} ({folder})\n", end="", flush=True)
                return False
            shutil.rmtree(folder)
            return True

        if names is not self.seeds and (unknown := sorted(set(self.names) - set(names))):
            raise Failure(f"no such test: {', '.join(unknown)}")
        (GNU / "runs").mkdir(exist_ok=True)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(attempt, self.names or names))
        print(f"{results.count(True)} passed, {results.count(False)} failed")
        return bool(results) and all(results)


def torture_flags() -> dict[str, str]:
    """Return the name of each torture test, with its flags."""
    return dict(line.partition(" ")[::2] for line in (HERE / "torture.txt").read_text().splitlines())


def torture(request: Request) -> bool:
    """GCC's C torture tests, as listed in torture.txt."""
    tools, flags = request.tools, torture_flags()
    return request.run_all(
        [name for name in flags if name not in tools.hopeless],
        lambda name, folder: tools.execute(folder, [(tools.by_tilec, TORTURE / f"{name}.c")], flags[name].split()),
    )


def programs(request: Request) -> bool:
    """The self-checking IR programs of `cargo test`, through the GNU tools."""
    home, tools = HERE.parent / "programs", request.tools
    return request.run_all(
        sorted(path.stem for path in home.glob("*.ll")),
        lambda name, folder: tools.execute(folder, [(tools.by_tilec, home / f"{name}.ll")]),
    )


def csmith(request: Request) -> bool:
    """Random C programs, whose checksums must be those of the host's compiler."""
    flags, tools, attempts = ["-I/usr/include/csmith"], request.tools, 20

    def generate(seed: int) -> Path:
        command = ["csmith", "--no-packed-struct", "-s", str(seed)]
        return cached("random.c", command, [], lambda out: out.write_text(run(*command, folder=out.parent).stdout))

    def test(seed: str, folder: Path) -> None:
        # Some programs never end, so each seed stands for several.
        for source in map(generate, range(int(seed) * attempts, (int(seed) + 1) * attempts)):
            if (expected := host_output([source], flags, 0.1, tools.host_model)) is not None:
                if tools.execute(folder, [(tools.by_tilec, source)], flags)[0] != expected:
                    raise Failure(f"wrong checksum for {source}")
                return
        raise Failure("no program ends on the host")

    return request.run_all(request.seeds, test)


def abi(request: Request) -> bool:
    """Random prototypes: tilec's code calls GCC's, and the reverse."""
    tools = request.tools

    def test(seed: str, folder: Path) -> None:
        caller, callee = folder / "caller.c", folder / "callee.c"
        for path, text in zip((caller, callee), abi_pairs.generate(int(seed)), strict=True):
            path.write_text(text)
        tools.execute(folder, [(tools.by_tilec, caller), (tools.by_gcc, callee)])
        tools.execute(folder, [(tools.by_gcc, caller), (tools.by_tilec, callee)])

    return request.run_all(request.seeds, test)


def workload_sources(folder: Path = HERE / "workloads") -> dict[str, list[Path]]:
    """Return each workload's C files: its own, then those on its `// with:` lines."""
    libraries = GNU / "libraries"  # These headers alone: the rest of /usr/include is the host's.
    libraries.mkdir(exist_ok=True)
    (libraries / "config.h").touch()  # libiberty always includes it.
    for header in ("stb", "xxhash.h", "jsmn.h"):
        if not (libraries / header).is_symlink():
            (libraries / header).symlink_to(Path("/usr/include", header))
    found = {}
    for main in sorted(folder.resolve().glob("*.c")):
        names = " ".join(re.findall(r"^// with: (.*)", main.read_text(), re.MULTILINE)).split()
        found[main.stem] = [
            main,
            *(BINUTILS / name if "/" in name else Path("/usr/share/duktape", name) for name in names),
        ]
    return found


def workloads(request: Request) -> bool:
    """Cycles and code size against GCC or llc, on programs that use real libraries."""
    sources, tools = workload_sources(request.folder), request.tools
    rows: dict[str, tuple[Outcome, Outcome]] = {}

    def test(name: str, folder: Path) -> None:
        peer = tools.measure(folder, tools.by_peer, sources[name], LIBRARY_FLAGS)
        ours = tools.measure(folder, tools.by_tilec, sources[name], LIBRARY_FLAGS)
        if not host_output(sources[name], LIBRARY_FLAGS, model=tools.host_model) == peer.output == ours.output:
            raise Failure("wrong output")
        rows[name] = ours, peer

    if not request.run_all(list(sources), test):
        return False
    print(f"{'':12}{'cycles':>12}{tools.peer:>12}{'ratio':>7}{'code bytes':>12}{tools.peer:>9}{'ratio':>7}")
    for name, (ours, peer) in sorted(rows.items()):
        print(
            f"{name:12}{ours.cycles:12}{peer.cycles:12}{ours.cycles / peer.cycles:7.2f}"
            f"{ours.code_bytes:12}{peer.code_bytes:9}{ours.code_bytes / peer.code_bytes:7.2f}"
        )
    cycles = [ours.cycles / peer.cycles for ours, peer in rows.values()]
    size = statistics.geometric_mean(ours.code_bytes / peer.code_bytes for ours, peer in rows.values())
    print(f"of {tools.peer}: cycles {statistics.geometric_mean(cycles):.3f} worst {max(cycles):.3f} size {size:.3f}")
    if request.chart:
        ratios = dict(sorted(zip(rows, cycles, strict=True), key=lambda row: row[1]))
        ratios["geometric mean"] = statistics.geometric_mean(cycles)
        title = f"Cycles of tilec's code, as a share of {tools.peer}'s (shorter is faster)"
        request.chart.write_text(bar_chart(title, ratios))
    return True


def pic(request: Request) -> bool:
    """The workloads with -fPIC: they run, link as shared objects and use only TILE64's instructions."""
    sources, tools = workload_sources(request.folder), request.tools

    def test(name: str, folder: Path) -> None:
        output, _ = tools.execute(folder, [(tools.by_tilec, path) for path in sources[name]], [*LIBRARY_FLAGS, "-fPIC"])
        objects = sorted(folder.glob("*.o"))
        run(TOOL + "ld", "-shared", "-z", "text", *objects, "-o", folder / "library.so")
        if used := set(TILEPRO_ONLY.findall(run(TOOL + "objdump", "-d", *objects).stdout)):
            raise Failure(f"not on TILE64: {sorted(used)}")
        if output != host_output(sources[name], LIBRARY_FLAGS):
            raise Failure("wrong output")

    return request.run_all(list(sources), test)


def objects(request: Request) -> bool:
    """Our assembler against GNU as, on the workloads and on binutils' list of every instruction."""
    tools = request.tools
    sources = {path.stem: path for paths in workload_sources().values() for path in paths}
    sources["t_insns"] = BINUTILS / "gas/testsuite/gas/tilepro/t_insns.s"

    def listing(path: Path) -> list[str]:
        return run(TOOL + "objdump", "-dr", path).stdout.splitlines()[2:]

    def test(name: str, folder: Path) -> None:
        source, theirs, ours = sources[name], folder / "gnu.o", folder / "ours.o"
        if source.suffix == ".s":
            run(TOOL + "as", source, "-o", theirs)
        else:
            source = tools.to_ir(source, LIBRARY_FLAGS)
            tools.by_tilec(source, [], theirs)
        run(*tools.tilec, "--filetype=obj", source, "-o", ours)
        if listing(ours) != listing(theirs):
            raise Failure("objdump -dr differs")

    return request.run_all(list(sources), test)
