"""Fails if the instructions that the debug build of tilec executes on a few small modules are not those on record.

The counts repeat exactly, but only with one version of rustc on one kind of processor, so others skip the check.
After a change that is worth its cost, or that saves work, record the new counts with --update.
"""

import argparse
import json
import platform
import re
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
RECORD = PROJECT / "testsuite/work.json"
MODULES = [PROJECT / f"targets/tile64/runtime/ir/{name}.ll" for name in ("format_double", "stdio", "string")]
OPTIONS = ("-O0", "-O2")
# The C library and some crates choose their routines by the processor's features.
TOLERANCE = 0.03


def output_of(*command: str | Path) -> str:
    """Return all that a command prints."""
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True).stdout


def count(option: str, module: Path) -> int:
    """Return the instructions that one compilation executes."""
    counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    said = output_of(*counter, PROJECT / "target/debug/tilec", option, "-j1", module, "-o", "/dev/null")
    return int(re.findall(r"I +refs: +([\d,]+)", said)[-1].replace(",", ""))


def main() -> int:
    """Compare the counts with the record, or record them. Return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="record the counts")
    updates = parser.parse_args().update
    host = f"{output_of('rustc', '--version').strip()} on {platform.machine()}"
    recorded = json.loads(RECORD.read_text())
    if not updates and recorded["host"] != host:
        print(f"skipped: the counts are for {recorded['host']}")
        return 0
    # Starting the program is left out.
    counts = {
        option: sum(count(option, module) for module in MODULES) - len(MODULES) * count(option, Path("/dev/null"))
        for option in OPTIONS
    }
    if updates:
        RECORD.write_text(json.dumps({"host": host, **counts}, indent=2) + "\n")
        return 0
    growth = {option: now / recorded[option] - 1 for option, now in counts.items()}
    for option, share in growth.items():
        print(f"{option}: {counts[option]:,} instructions, {share:+.1%} against {RECORD.name}")
    return int(any(abs(share) > TOLERANCE for share in growth.values()))


if __name__ == "__main__":
    sys.exit(main())
