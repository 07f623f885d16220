"""The suites that unwind through compiled code."""

from dataclasses import replace
from pathlib import Path

from suites import Request
from toolchain import HERE, Failure, host_output


def cleanups(request: Request) -> bool:
    """GCC's unwinder and C personality run the clean-ups of frames of every shape, at each level."""
    source, tools = HERE / "unwinding/cleanups.c", request.tools
    expected = host_output([source], ["-fexceptions"])

    def test(level: str, folder: Path) -> None:
        leveled = replace(tools, tilec=[*tools.tilec, f"-{level}"], cflags=[*tools.cflags, f"-{level}"])
        if leveled.execute(folder, [(leveled.by_tilec, source)], ["-fexceptions"])[0] != expected:
            raise Failure("the output is not the host's")

    return request.run_all(["O0", "O1", "O2", "O3"], test)
