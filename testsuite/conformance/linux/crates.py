"""Runs Rust crates' own unit tests with `cargo tile test`."""

import re
import shutil
from pathlib import Path

from toolchain import Failure

from linux.harness import HERE, SLOW_CLOCK, Run, call

# A parser with floating point, threads and unwinding, and a data structure.
CRATES = {"serde_json": "1.0.140", "scoped_threadpool": "0.1.9", "smallvec": "1.15.0"}
# This test of serde_json's listens on a TCP port, and the simulator has no network.
NEEDS_NETWORK = "test_deserialize_from_stream"


def fetch(name: str, folder: Path) -> None:
    """Let Cargo download a crate, and copy it to `folder`/crate."""
    call("cargo", "init", "--vcs=none", "--name=fetcher", "fetcher", folder=folder)
    call("cargo", "add", f"{name}@={CRATES[name]}", folder=folder / "fetcher")
    call("cargo", "vendor", folder=folder / "fetcher")
    (folder / "fetcher/vendor" / name).rename(folder / "crate")


def test(name: str, folder: Path) -> None:
    """Run the tests of one crate."""
    if name in CRATES:
        fetch(name, folder)
    else:
        shutil.copytree(HERE / name, folder / "crate")
    targets = ["--lib", "--tests"] if name in CRATES else []
    targets += ["--", f"--skip={NEEDS_NETWORK}"]
    variables = {"TILE_SIM_OPTIONS": SLOW_CLOCK}
    said = call("cargo", "tile", "test", *targets, folder=folder / "crate", seconds=3600, variables=variables)
    passed = sum(map(int, re.findall(r"test result: ok\. (\d+) passed", said)))
    if not passed:
        raise Failure("no test ran")
    print(f"{name}: {passed} tests pass", flush=True)


def check(run: Run) -> bool:
    """The unit tests of three crates, and our own of `std` and `extern "C"`. Needs rust-src."""
    return run.all_pass(["rust", *CRATES], test)
