#!/usr/bin/env python3
"""Checks that rustc's own optimizer has not dropped a comparison from our code.

At opt-level 2 and above, rustc 1.95 can compile `let b = x == CONST; n += usize::from(b); if b { .. }`
so that `b` is read but never written. This names each function where that happened; write
`if b { n += 1 }` there instead.

    RUSTFLAGS=--emit=mir cargo build --release
    python3 testsuite/check_rustc.py target/release/deps
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def unwritten_flags(body: str) -> Iterator[str]:
    """Yield the `bool` locals of a function that are read and never written."""
    read = set(re.findall(r"(?:copy|move) (_\d+)\b", body))
    written = set(re.findall(r"\b(_\d+) = ", body)) | set(re.findall(r"&(?:raw )?mut (_\d+)\b", body))
    yield from sorted((set(re.findall(r"let (?:mut )?(_\d+): bool;", body)) & read) - written)


def main() -> int | str:
    """Check every MIR file under the folder on the command line."""
    files = sorted(Path(sys.argv[1]).rglob("*.mir"))
    if not files:
        return f"{sys.argv[1]} has no MIR files"
    faults = [
        f"{path.name}: {flag} is never written in {body.partition('(')[0]}"
        for path in files
        for body in re.split(r"^fn ", path.read_text(errors="replace"), flags=re.MULTILINE)[1:]
        for flag in unwritten_flags(body)
    ]
    print(*faults, f"{len(files)} crates, {len(faults)} dropped comparisons", sep="\n")
    return 1 if faults else 0


sys.exit(main())
