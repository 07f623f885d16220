"""The suites that check the compiler engineer's tools on the workloads."""

import random
from pathlib import Path

from suites import LIBRARY_FLAGS, Request, workload_sources
from toolchain import Failure, run

DRAWN = 10
LEAST_FOUND = 8
# For each rule of CombineArithmetic.td on integers, instructions that it improves. Their results are `%a`, `%b`, `%c`.
ARITHMETIC = {
    **{f"{name}_zero": f"{name} %x, 0" for name in ("add", "sub", "or", "xor", "shl", "lshr", "ashr", "umax")},
    **{f"{name}_one": f"{name} %x, 1" for name in ("mul", "udiv", "sdiv")},
    **{f"{name}_self": f"{name} %x, %x" for name in ("and", "or", "smin", "smax", "umin", "umax", "sub", "xor")},
    "add_back": "sub %x, %y; add %a, %y",
    "take_back": "add %x, %y; sub %a, %y",
    "sub_difference": "sub %x, %y; sub %x, %a",
    "xor_twice": "xor %x, %y; xor %a, %y",
    "bswap_twice": "bswap %x; bswap %a",
    "smax_of_non_negative": "lshr %x, 3; smax %a, -5",
    "smin_of_small": "and %x, 255; smin %a, 300",
    "umin_of_small": "and %x, 255; umin %a, 300",
    "sub_constant": "sub %x, 7",
    "add_constants": "add %x, 5; add %a, 9",
    "add_to_reversed": "sub 5, %x; add %a, 9",
    "sub_from_constant": "add %x, 5; sub 9, %a",
    "add_negated": "sub 0, %y; add %x, %a",
    "sub_negated": "sub 0, %y; sub %x, %a",
    "negate_difference": "sub %x, %y; sub 0, %a",
    "add_to_complement": "xor %x, -1; add %a, 1",
    "difference_of_sums": "add %x, %y; add %x, %z; sub %a, %b",
    "take_back_later": "add %x, %y; sub %a, %z; sub %b, %x",
    "mul_by_neg_one": "mul %x, -1",
    "mul_by_power_of_two": "mul %x, 16",
    "mul_constants": "mul %x, 1001; mul %a, 13",
}
INTRINSICS = {"smin": 2, "smax": 2, "umin": 2, "umax": 2, "bswap": 1}


def workload_units() -> dict[str, Path]:
    """Return the C file of each unit of the workloads."""
    return {f"{name}-{path.stem}": path for name, paths in workload_sources().items() for path in paths}


def resume(request: Request) -> bool:
    """Stopping after any pass and resuming gives the same bytes, on every file of the workloads."""
    tools, sources = request.tools, workload_units()

    def test(name: str, folder: Path) -> None:
        source, stopped = tools.to_ir(sources[name], LIBRARY_FLAGS), folder / "stopped.mir"
        whole = run(*tools.tilec, source, "-o", "-").stdout
        passes = run(*tools.tilec, source, "--print-pipeline").stdout.strip().split(",")
        for index, each in enumerate(passes):
            label = f"{each}:{passes[: index + 1].count(each)}"
            run(*tools.tilec, source, f"--stop-after={label}", "-o", stopped)
            if run(*tools.tilec, stopped, f"--start-after={label}", "-o", "-").stdout != whole:
                raise Failure(f"other bytes after {label}")

    return request.run_all(list(sources), test)


def function_of(steps: str) -> str:
    """Return a module whose one function returns the last of `steps`."""
    lines = []
    for result, step in zip("abc", steps.split("; "), strict=False):
        name, operands = step.split(" ", 1)
        call = f"call i32 @llvm.{name}.i32(i32 {operands.replace(', ', ', i32 ')})"
        lines.append(f"%{result} = " + (call if name in INTRINSICS else f"{name} i32 {operands}"))
    declarations = [f"declare i32 @llvm.{name}.i32({', '.join(['i32'] * count)})" for name, count in INTRINSICS.items()]
    ending = f"ret i32 {lines[-1].split()[0]}"
    return "\n".join(["define i32 @f(i32 %x, i32 %y, i32 %z) {", *lines, ending, "}", *declarations, ""])


def suggest(request: Request) -> bool:
    """--suggest-rules finds most of ten arithmetic rules again, when each is drawn at random and disabled."""
    tilec = request.tools.tilec
    drawn = request.names or random.Random(int(request.seeds[0])).sample(sorted(ARITHMETIC), DRAWN)
    found = []

    def test(name: str, folder: Path) -> None:
        source, rules, without = folder / "f.ll", folder / "found.td", f"--disable-rule={name}"
        source.write_text(function_of(ARITHMETIC[name]))
        run(*tilec, source, without, "--suggest-rules", "-o", rules)
        before = run(*tilec, source, "--stop-after=pre-combine").stdout
        after = run(*tilec, source, without, f"--load-rules={rules}", "--stop-after=pre-combine").stdout
        if "def " in rules.read_text() and after.count("\n") <= before.count("\n"):
            found.append(name)

    ran = request.run_all(drawn, test)
    print(f"found {len(found)} of {len(drawn)}; not found: {', '.join(sorted(set(drawn) - set(found))) or 'none'}")
    return ran and len(found) * DRAWN >= LEAST_FOUND * len(drawn)
