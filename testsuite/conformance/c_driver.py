"""The suites of tile-cc and its libraries. They use the tile-cc that is beside tilec."""

import os
import shutil
import socket
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from suites import LIBRARY_FLAGS, Request, workload_sources
from toolchain import (
    HERE,
    OLD_C,
    OLD_C_IN_CLANG,
    TOOL,
    Compiler,
    Failure,
    Toolchain,
    Words,
    cycles_in,
    host_output,
    run,
)

CASES_PER_SEED = 200_000
MOST_OF_LIBGCC = 0.7
LOOPBACK = "127.0.0.1"
# These tests count on a call that clang may rightly remove once it has a profile, or sees the whole program.
KEEPING_THE_PREMISE = {"bcp-1": ["-mllvm", "-disable-icp"], "pr17377": ["-fno-optimize-sibling-calls"]}


def tile_cc(tools: Toolchain) -> Path:
    """Return the driver's path."""
    return Path(shutil.which(tools.tilec[0]) or tools.tilec[0]).resolve().with_name("tile-cc")


def require_sysroot() -> None:
    """Skip the suite unless $TILE_SYSROOT is set."""
    if not os.environ.get("TILE_SYSROOT"):
        raise FileNotFoundError(2, "", "$TILE_SYSROOT")


def arithmetic(request: Request) -> bool:
    """Our division and soft float agree with the host (200,000 cases a seed), in at most 0.7 of libgcc's cycles."""
    tools, home = request.tools, HERE / "arithmetic"
    compiler: Words = [tile_cc(tools), "--sysroot=", "-O2", "-w"]

    def agree(folder: Path) -> None:
        cases = f"-DCASES={CASES_PER_SEED * len(request.seeds)}"
        run(*compiler, cases, home / "agree.c", "-o", folder / "ours")
        run("gcc", "-O1", "-ffp-contract=off", cases, home / "agree.c", "-o", folder / "host")
        ours, host = run(*tools.sim, folder / "ours", seconds=3600).stdout, run(folder / "host").stdout
        if ours != host:
            raise Failure(f"these differ from the host: {sorted(set(host.splitlines()) - set(ours.splitlines()))}")

    def cycles(folder: Path) -> None:
        run(*compiler, "-c", home / "cycles.c", "-o", folder / "cycles.o")
        run(*compiler, folder / "cycles.o", "-o", folder / "ours")
        run(TOOL + "gcc", "-static", folder / "cycles.o", "-o", folder / "gcc")
        ours, gcc = (
            {name: int(total) / 1000 for name, total in map(str.split, run(*tools.sim, program).stdout.splitlines())}
            for program in (folder / "ours", folder / "gcc")
        )
        print(f"{'':12}{'cycles':>8}{'libgcc':>8}{'ratio':>7}")
        for name in gcc:
            print(f"{name:12}{ours[name]:8.1f}{gcc[name]:8.1f}{ours[name] / gcc[name]:7.2f}")
        if slow := [name for name in gcc if ours[name] > MOST_OF_LIBGCC * gcc[name]]:
            raise Failure(f"too slow: {slow}")

    tests = {"agree": agree, "cycles": cycles}
    return request.run_all(list(tests), lambda name, folder: tests[name](folder))


def whole(request: Request) -> bool:
    """Cycles against GCC when tile-cc does it all: with the libraries of $TILE_SYSROOT, then -flto, then a profile."""
    require_sysroot()
    tools, sources = request.tools, workload_sources(request.folder)
    flags: Words = [*OLD_C, *OLD_C_IN_CLANG, *LIBRARY_FLAGS, *tools.cflags]
    rows: dict[str, list[float]] = {}

    def test(name: str, folder: Path) -> None:
        def cycles(*options: str) -> int:
            run(tile_cc(tools), *flags, *options, *sources[name], "-lm", "-o", folder / "ours")
            done = run(*tools.sim, "--stats", "--dir", folder, folder / "ours")
            if "-DTRAINING" not in options and done.stdout != host_output(sources[name], LIBRARY_FLAGS):
                raise Failure(f"wrong output with {options}")
            return cycles_in(done.stderr)

        def profiled(profile: Path, *training: str) -> int:
            cycles("-flto", f"-fprofile-generate={profile}", *training)
            return cycles("-flto", f"-fprofile-use={profile}")

        gcc = tools.measure(folder, tools.by_gcc, sources[name], LIBRARY_FLAGS).cycles
        ours = cycles(), cycles("-flto"), profiled(folder / "same"), profiled(folder / "other", "-DTRAINING")
        rows[name] = [count / gcc for count in ours]

    if not request.run_all(list(sources), test):
        return False
    means = [statistics.geometric_mean(column) for column in zip(*rows.values(), strict=True)]
    print(f"{'':12}{'libraries':>12}{'-flto':>12}{'profile':>12}{'other input':>12}")
    for name, ratios in [*sorted(rows.items()), ("of GCC", means)]:
        print(f"{name:12}" + "".join(f"{ratio:12.3f}" for ratio in ratios))
    return True


class WholeProgramToolchain(Toolchain):
    """tile-cc does it all, with -flto and $TILE_SYSROOT: first counting, and then with the profile."""

    def execute(self, folder: Path, units: Sequence[tuple[Compiler, Path]], flags: Words = ()) -> tuple[str, int]:
        """Run both builds, which must print the same. Return the output and the cycles of the last."""
        require_sysroot()
        sources = [source for _, source in units]
        command: Words = [tile_cc(self), *OLD_C, *OLD_C_IN_CLANG, *self.cflags, *flags, "-flto", *sources, "-lm"]
        command = [*command, *KEEPING_THE_PREMISE.get(sources[0].stem, [])]
        outputs: list[str] = []
        for step in ("generate", "use"):
            run(*command, f"-fprofile-{step}={folder}", "-o", folder / step)
            done = run(*self.sim, *self.counting, "--dir", folder, folder / step, seconds=120)
            outputs.append(done.stdout)
            # A program that ends with `_exit` writes no profile.
            if not any(folder.glob("*.tileprof")):
                break
        if outputs[0] != outputs[-1]:
            raise Failure("the profile changes the output")
        return done.stdout, cycles_in(done.stderr)


@contextmanager
def distcc_server(compiler: Path) -> Iterator[int]:
    """Run a distccd on loopback that offers only `compiler`. Yield its port."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    with tempfile.NamedTemporaryFile("w") as allowed:
        allowed.write(f"{compiler}\n")
        allowed.flush()
        os.chmod(allowed.name, 0o644)  # Started by root, the server becomes another user.
        command = f"distccd --daemon --no-detach --jobs=1 --log-stderr --listen={LOOPBACK} --allow={LOOPBACK}".split()
        environment = {**os.environ, "DISTCC_CMDLIST": allowed.name}
        with subprocess.Popen(
            [*command, f"--port={port}"], env=environment, stderr=subprocess.PIPE, text=True, start_new_session=True
        ) as server:
            try:
                for _ in range(100):
                    with socket.socket() as client:
                        if server.poll() is not None or client.connect_ex((LOOPBACK, port)) == 0:
                            break
                    time.sleep(0.1)
                if server.poll() is not None:
                    raise Failure(f"distccd: {server.communicate()[1]}")
                yield port
            finally:
                server.terminate()


def wrappers(request: Request) -> bool:
    """ccache and distcc, on loopback, give the objects that tile-cc gives alone."""
    compiler, home = tile_cc(request.tools), HERE.parent / "lit/tile-cc"
    sources = [home / "hello.c", home / "dialect.c", home / "Inputs/classes.cpp"]

    def compare(folder: Path, *wrapper: str) -> None:
        for source in sources:
            command: Words = [compiler, "--sysroot=", "-O2", "-fno-exceptions", '-DGREETING="hi"', "-c", source]
            run(*command, "-o", folder / "alone.o")
            rule: Words = ["-MD", "-MT", folder / "wrapped.o", "-MF", folder / "wrapped.d"]
            run("env", *wrapper, *command, *rule, "-o", folder / "wrapped.o")
            if (folder / "alone.o").read_bytes() != (folder / "wrapped.o").read_bytes():
                raise Failure(f"the object of {source.name} differs")
            if not (folder / "wrapped.d").read_text().startswith(f"{folder}/wrapped.o:"):
                raise Failure(f"the make rule of {source.name} has the wrong target")
            for made in folder.glob("wrapped.*"):
                made.unlink()

    def test(name: str, folder: Path) -> None:
        if not shutil.which(name):
            raise FileNotFoundError(2, "", name)
        if name == "distcc":
            with distcc_server(compiler) as port:
                compare(folder, f"DISTCC_HOSTS={LOOPBACK}:{port}", "DISTCC_FALLBACK=0", f"DISTCC_DIR={folder}", name)
            return
        ccache = f"CCACHE_DIR={folder}/cache", name
        for _ in range(2):
            compare(folder, *ccache)
        counts = dict(map(str.split, run("env", *ccache, "--print-stats").stdout.splitlines()))
        if int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"]) != len(sources):
            raise Failure("the second build was not served from the cache")

    return request.run_all(["ccache", "distcc"], test)
