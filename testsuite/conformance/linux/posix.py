"""The interface tests of the Open POSIX Test Suite, against musl on the host."""

from pathlib import Path

from linux.harness import SLOW_CLOCK, Run, call, debian_source

FLAGS = """-O1 -w -std=gnu99 -D_GNU_SOURCE -fcommon -Wno-implicit-function-declaration -Wno-implicit-int
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type""".split()


def compare(run: Run, wants_threads: bool) -> bool:
    """Run the tests of `pthread_*`, or the others."""
    suite = debian_source("posixtestsuite")
    interfaces = suite / "conformance/interfaces"
    names = sorted(f"{path.parent.name}/{path.stem}" for path in interfaces.glob("*/[0-9]*-[0-9]*.c"))

    def build(compiler: str, name: str, folder: Path) -> None:
        call(compiler, *FLAGS, f"-I{suite}/include", interfaces / f"{name}.c", "-static", "-o", "test", folder=folder)

    def on_host(name: str, folder: Path) -> None:
        build("musl-gcc", name, folder)
        folder.chmod(0o777)
        # As root, some would set the clock or take over the processor.
        call("./test", folder=folder, seconds=60, as_nobody=True)

    def on_tile(name: str, folder: Path) -> None:
        build("tile-cc", name, folder)
        clock = [SLOW_CLOCK] if wants_threads else []
        call("tile-sim", *clock, "--dir", ".", "--dir", "/tmp", "test", folder=folder, seconds=60)

    chosen = (name for name in names if name.startswith("pthread_") == wants_threads)
    return run.most_pass("posix", chosen, on_host, on_tile)


def check_interfaces(run: Run) -> bool:
    """The Open POSIX Test Suite, without its tests of threads. Needs musl-tools."""
    return compare(run, wants_threads=False)


def check_threads(run: Run) -> bool:
    """The Open POSIX Test Suite's tests of threads. Needs musl-tools."""
    return compare(run, wants_threads=True)
