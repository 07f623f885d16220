"""Rewrites the CHECK lines of lit tests, to match what each function compiles to now.

Each RUN line of the form `COMMAND | FileCheck %s [--check-prefix=PREFIX]` gets its own checks, above each
function. Read the diff before you commit it: the script cannot know that the new output is right.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

NOTICE = "; The checks were written by testsuite/update_checks.py."
RUN = re.compile(r"RUN:(.*)\|\s*FileCheck %s(?:\s+--?check-prefix[= ]([\w-]+))?\s*$")
NAME = r'("[^"]*"|[\w.$-]+)'
DEFINITION = re.compile(rf"(?:define\b[^@]*|function )@{NAME}")
OUTPUTS = (
    re.compile(rf"^function @{NAME} .*?^}}$", re.MULTILINE | re.DOTALL),
    re.compile(rf"^{NAME}:\n(?:(?!^\s*\.type ).)*?(?=^\s*\.size \1, \.)", re.MULTILINE | re.DOTALL),
)


def output_of(command: str, test: Path, tools: Path) -> str:
    """Run the first part of a RUN line."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, path in (("%s", test), ("%S", test.parent), ("%t", Path(scratch, "test.tmp"))):
            command = command.replace(name, shlex.quote(str(path)))
        environment = {**os.environ, "PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
        words = ["bash", "-o", "pipefail", "-c", command]
        return subprocess.run(words, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def checks_for(prefix: str, body: str) -> list[str]:
    """Return lines that match all of one function's output, and nothing else."""
    checks = []
    for number, line in enumerate(body.splitlines()):
        kind = "LABEL" if number == 0 else "NEXT" if line.strip() else "EMPTY"
        literal = "{LITERAL}" if "[[" in line or "{{" in line else ""
        # The bare name would also match the end of a longer one.
        anchor = "{{^}}" if number == 0 and not literal else ""
        checks.append(f"; {prefix}-{kind}{literal}: {anchor}{' '.join(line.split())}".rstrip())
    return checks


def update(test: Path, tools: Path) -> None:
    """Rewrite one file."""
    text = test.read_text()
    checks: dict[str, list[str]] = {}
    prefixes: list[str] = []
    for run in filter(None, map(RUN.search, re.sub(r"\\\n.*?RUN:", "", text).splitlines())):
        prefix = run[2] or "CHECK"
        if prefix in prefixes:
            continue
        output = output_of(run[1], test, tools)
        functions = [found for pattern in OUTPUTS for found in pattern.finditer(output)]
        prefixes += [prefix] if functions else []
        for function in functions:
            checks.setdefault(function[1].strip('"'), []).extend(checks_for(prefix, function[0]))
    if not prefixes:
        sys.exit(f"{test}: no RUN line gives functions to FileCheck")
    old_check = re.compile(rf"\s*;\s*({'|'.join(prefixes)})(-[A-Z]+(-\d+)?)?({{LITERAL}})?:")
    lines = [NOTICE]
    for line in text.splitlines():
        if definition := DEFINITION.match(line):
            lines += checks.get(definition[1].strip('"'), [])
        if line != NOTICE and not old_check.match(line):
            lines.append(line)
    test.write_text("\n".join(lines) + "\n")


def main() -> None:
    """Rewrite the files on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="+", type=Path)
    parser.add_argument("--tools", type=Path, default=Path(__file__).parent.parent / "target/debug")
    arguments = parser.parse_args()
    for test in arguments.tests:
        try:
            update(test.resolve(), arguments.tools.resolve())
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{test}: {error}")


if __name__ == "__main__":
    main()
