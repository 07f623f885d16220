"""Builds programs for 64-bit RISC-V with Debian's cross tools, and runs them under QEMU."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from toolchain import HERE, Toolchain, Words, cached, run


def emulator() -> list[str]:
    """Return the command that runs a program and counts its instructions."""
    source = HERE / "count-instructions.c"
    command: Words = ["gcc", "-O2", "-shared", "-fPIC", source]
    plugin = cached("count.so", command, [source], lambda out: run(*command, "-o", out))
    return ["qemu-riscv64", "-plugin", str(plugin)]


class RiscVToolchain(Toolchain):
    """The peer is llc on the same IR, and each instruction counts as a cycle."""

    prefix: ClassVar[str] = "riscv64-linux-gnu-"
    clang_target: ClassVar[Words] = ["--target=riscv64-linux-gnu", "-march=rv64gc", "-ffp-contract=off"]
    host_model: ClassVar[Words] = ["-funsigned-char"]
    counting: ClassVar[Words] = []
    peer: ClassVar[str] = "llc"
    llc_target: ClassVar[Words] = ["-relocation-model=pic"]
    hopeless: ClassVar[Sequence[str]] = ("920302-1", "991014-1")

    def by_peer(self, source: Path, flags: Words, out: Path) -> None:
        """Compile a C file to an object with llc."""
        ir = self.to_ir(source, flags)
        command: Words = ["llc-19", "-O2", *self.llc_target, ir]
        assembly = cached(f"{source.stem}.s", command, [ir], lambda path: run(*command, "-o", path))
        run(self.prefix + "as", assembly, "-o", out)
