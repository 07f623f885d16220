"""Runs litmus.c under many interleavings. With its ordering or atomicity taken out, each test must fail."""

from pathlib import Path

from toolchain import Failure

from linux.harness import HERE, Run, call

TESTS = ["message-passing", "store-buffering", "dekker", *(f"contended-{bits}" for bits in (8, 16, 32, 64))]
TESTS += [f"stored-{bits}" for bits in (8, 16, 32, 64)]


def first_failure(program: Path, name: str, seeds: int) -> str | None:
    """Return the first seed that gives a result which C11 forbids, with that result."""
    for seed in range(1, seeds + 1):
        verdict = call("tile-sim", f"--seed={seed}", program, name, folder=program.parent).strip()
        if verdict != "allowed":
            return f"seed {seed}: {verdict}"
    return None


def check(run: Run) -> bool:
    """Message passing, store buffering, Dekker's lock, and contended atomics of each width."""
    run.folder.mkdir(parents=True, exist_ok=True)
    for program, flags in (("sound", []), ("weakened", ["-DWEAKENED"])):
        call("tile-cc", "-O2", "-pthread", *flags, HERE / "litmus.c", "-o", program, folder=run.folder)

    def test(name: str, _: Path) -> None:
        if found := first_failure(run.folder / "sound", name, run.seeds):
            raise Failure(found)
        if not (found := first_failure(run.folder / "weakened", name, run.seeds)):
            raise Failure("it passes even when it is weakened")
        print(f"{name}: holds for {run.seeds} seeds; weakened, {found}", flush=True)

    return run.all_pass(TESTS, test)
