"""The suites that check how LLVM IR is read: bitcode against text, and LLVM's own tests."""

import re
import subprocess
from collections import Counter
from dataclasses import replace
from pathlib import Path

from suites import LIBRARY_FLAGS, TORTURE, Request, workload_sources
from toolchain import GNU, HERE, PROJECT, Failure, Words, run

CLANGS = ("clang-14", "clang-19", "clang-22")
LLVM_TESTS = GNU / "src/llvm-toolchain-19/llvm/test"
LLVM_FOLDERS = ("CodeGen/Generic", "Assembler", "Feature")


def bitcode(request: Request) -> bool:
    """Bitcode and text give the same assembly, for the workloads and torture tests, from three clangs."""
    sources: dict[str, tuple[Path, Words]] = {
        path.stem: (path, LIBRARY_FLAGS) for paths in workload_sources().values() for path in paths
    }
    for line in (HERE / "torture.txt").read_text().splitlines():
        name, *flags = line.split()
        sources[name] = TORTURE / f"{name}.c", flags
    unparsed: list[str] = []

    def test(name: str, folder: Path) -> None:
        for clang in CLANGS:
            tools = replace(request.tools, clang=clang)
            try:
                inputs = [tools.to_ir(*sources[name], form) for form in ("ll", "bc")]
            except Failure:
                # The list of tests was made with one clang, and another may not know their C.
                if clang == request.tools.clang:
                    raise
                unparsed.append(f"{name} ({clang})")
                continue
            outputs = [folder / f"{clang}{path.suffix}.s" for path in inputs]
            for source, output in zip(inputs, outputs, strict=True):
                run(*tools.tilec, source, "-o", output)
            if outputs[0].read_bytes() != outputs[1].read_bytes():
                raise Failure(f"the assembly differs for {clang}: {inputs[0]} {inputs[1]}")

    passed = request.run_all(list(sources), test)
    if unparsed:
        print(f"skipped, since clang itself fails: {', '.join(sorted(unparsed))}")
    return passed


def documented_refusals() -> list[str]:
    """Return the words of each error that docs/input.md lists, from the second column of its tables."""
    page = (PROJECT / "docs/input.md").read_text()
    rows = [line.split("|") for line in page[page.index("## What is refused") :].splitlines() if line.startswith("|")]
    return [words for row in rows for words in re.findall(r'"([^"]+)"', row[2])]


def llvm_inputs() -> dict[str, bytes]:
    """Return each of LLVM's test files, or each part of one that its RUN lines split."""
    inputs = {}
    for folder in LLVM_FOLDERS:
        if not (LLVM_TESTS / folder).is_dir():
            raise FileNotFoundError(2, "missing", str(LLVM_TESTS / folder))
        for path in sorted((LLVM_TESTS / folder).rglob("*.ll")):
            name = "-".join(path.relative_to(LLVM_TESTS).with_suffix("").parts[-2:])
            whole, *parts = re.split(rb"^;--- +(\S+).*\n", path.read_bytes(), flags=re.MULTILINE)
            inputs.update({f"{name}-{Path(a.decode()).stem}": b for a, b in zip(parts[::2], parts[1::2], strict=True)})
            if not parts:
                inputs[name] = whole
    return inputs


def llvm(request: Request) -> bool:
    """LLVM's tests, as text and as bitcode: each compiles, or is refused for a documented reason."""
    inputs, reasons = llvm_inputs(), documented_refusals()
    tally: list[str] = []

    def outcome(source: Path) -> tuple[str, str]:
        """Return "compiled", a documented reason or nothing, and the message."""
        command: Words = [*request.tools.tilec, "-j1", source, "-o", source.with_suffix(source.suffix + ".s")]
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120, check=False)
        except subprocess.TimeoutExpired:
            raise Failure("no answer") from None
        message = next((line for line in done.stderr.splitlines() if "error: " in line), done.stderr[:200])
        if done.returncode not in (0, 1) or "internal error" in message:
            raise Failure(f"status {done.returncode}: {message}")
        listed = (reason for reason in reasons if reason in message.partition("error: ")[2])
        return next(listed, "") if done.returncode else "compiled", message

    def test(name: str, folder: Path) -> None:
        text, binary = folder / "input.ll", folder / "input.bc"
        text.write_bytes(inputs[name])
        assembled = subprocess.run(["llvm-as-19", text, "-o", binary], capture_output=True, check=False)
        results = [outcome(text)]
        if assembled.returncode:
            tally.append("refused by llvm-as, and " + ("compiled" if results[0][0] == "compiled" else "here too"))
            return
        results.append(outcome(binary))
        for result, message in results:
            if not result:
                raise Failure(message)
        tally.append(results[0][0])

    passed = request.run_all(list(inputs), test)
    for result, count in Counter(tally).most_common():
        print(f"{count:6}  {result}")
    return passed
