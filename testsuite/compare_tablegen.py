"""Compares tile-tblgen with llvm-tblgen 19 on every root file of LLVM and MLIR, and times both."""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

INCLUDE = Path("/usr/lib/llvm-19/include")
REFERENCE = "llvm-tblgen-19"


def output(tool: str, backend: str, path: Path) -> bytes | None:
    """Return what the tool prints for the file, or None if it refuses it."""
    done = subprocess.run([tool, backend, "-I", INCLUDE, "-I", path.parent, path], capture_output=True, check=False)
    return None if done.returncode else done.stdout


def agrees(tool: str, path: Path) -> bool | None:
    """Say whether both forms of the records are LLVM's. None is for a fragment, which LLVM refuses."""
    expected = output(REFERENCE, "--print-records", path)
    if expected is None:
        return None
    ours, theirs = (output(each, "--dump-json", path) or b"null" for each in (tool, REFERENCE))
    same = output(tool, "--print-records", path) == expected and json.loads(ours) == json.loads(theirs)
    if not same:
        print(f"differs: {path}")
    return same


def seconds(tool: str) -> float:
    """Return the least time of five runs on the largest root file."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        output(tool, "--null-backend", INCLUDE / "llvm/Target/Target.td")
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> int:
    """Run the comparison."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", nargs="?", default="target/release/tile-tblgen")
    tool: str = parser.parse_args().tool
    paths = sorted(path for tree in ("llvm", "mlir") for path in (INCLUDE / tree).rglob("*.td"))
    with ThreadPoolExecutor(2) as pool:
        results = [result for result in pool.map(lambda path: agrees(tool, path), paths) if result is not None]
    print(f"{sum(results)} of {len(results)} root files agree")
    if not results or not all(results):
        return 1
    print(f"times faster than llvm-tblgen: {seconds(REFERENCE) / seconds(tool):.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
