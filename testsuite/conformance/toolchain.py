"""Builds and runs Tile programs with tilec, clang and the GNU tools, and caches what tilec has no part in."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

Words = Sequence[str | Path]
Compiler = Callable[[Path, Words, Path], None]

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
HEADERS = PROJECT / "targets/tile64/headers/include"
GNU = Path(os.environ.get("TILE_GNU", Path.home() / ".cache/tile-gnu"))
TOOL = f"{GNU}/bin/tilepro-linux-gnu-"

NEWLIB: Words = ["-isystem", GNU / "tilepro-linux-gnu/include"]
# clang has no Tile target. Little-endian SPARC has the same types, and passes aggregates whole.
DONOR = """--target=sparcel-unknown-elf -Xclang -mlong-double-64 -ffp-contract=off -fomit-frame-pointer
    -nostdlibinc -include stdarg.h -fno-builtin-vsnprintf -fno-builtin-vsprintf -Usparc -U__sparc -U__sparc__
    -U__sparcv8 -U__sparcv8__ -U__LONG_DOUBLE_128__ -D__tile__ -D__tilepro__""".split()
# Tile aligns 64-bit fields to eight bytes, and a union can show that.
LIKE_TILE: Words = ["-m32", "-malign-double", "-msse2", "-mfpmath=sse"]
OLD_C = ["-w", "-std=gnu17"]
OLD_C_IN_CLANG = """-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
    -Wno-incompatible-pointer-types -Wno-return-type""".split()


class Failure(Exception):
    """A tool or a compiled program did not do what it should."""


class Outcome(NamedTuple):
    """What a program printed, and what it cost."""

    output: str
    cycles: int
    code_bytes: int


def run(*command: str | Path, seconds: int = 600, folder: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Run a command that must succeed."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
            cwd=folder,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{name}: no answer in {seconds} s") from None
    if done.returncode:
        raise Failure(f"{name}: status {done.returncode}: {done.stderr.strip()[:400]!r}")
    return done


def cycles_in(said: str) -> int:
    """Return the count that the simulator printed after a program's own output."""
    counts = re.findall(r"cycles (\d+)", said)
    if not counts:
        raise Failure("the simulator printed no cycle count")
    return int(counts[-1])


def cached(name: str, command: Words, sources: Sequence[Path], make: Callable[[Path], object]) -> Path:
    """Return the file that `make` writes, reusing it while the command and the sources are the same."""
    inputs = [*sources, *sorted(HEADERS.glob("*.h")), *sorted(HERE.glob("workloads/*.h"))]
    key = hashlib.sha1(b"\0".join([*map(os.fsencode, command), *map(Path.read_bytes, inputs)])).hexdigest()
    path = GNU / "cache" / f"{key[:12]}-{name}"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            make(Path(folder, name))
            Path(folder, name).replace(path)
    return path


def host_output(sources: Sequence[Path], flags: Words, seconds: float = 60, model: Words = LIKE_TILE) -> str | None:
    """Return what the program prints on this machine, or None if it fails or takes too long."""
    command: Words = ["gcc", *model, "-w", *flags]
    # Only gcc-multilib links the kernel's headers for -m32, and it conflicts with the cross compilers.
    command = [*command, "-idirafter", "/usr/include/x86_64-linux-gnu"]

    def make(out: Path) -> None:
        program = out.with_name("program")
        run(*command, *sources, "-lm", "-o", program)
        try:
            out.write_text("+" + run("timeout", str(seconds), program).stdout)
        except Failure:
            out.write_text("-")

    text = cached(f"{sources[0].stem}.txt", command, sources, make).read_text()
    return text[1:] if text.startswith("+") else None


@dataclass(frozen=True)
class Toolchain:
    """The commands and flags of one run."""

    prefix: ClassVar[str] = TOOL
    clang_target: ClassVar[Words] = [*DONOR, "-isystem", HEADERS, *NEWLIB]
    # What makes the host's C like the target's.
    host_model: ClassVar[Words] = LIKE_TILE
    # What makes the simulator print its cycles.
    counting: ClassVar[Words] = ["--stats"]
    peer: ClassVar[str] = "GCC"
    # llc has no Tile target, so it is timed on another of 32 bits.
    llc_target: ClassVar[Words] = ["-mtriple=riscv32", "-mattr=+m"]
    # The torture tests that clang and the peer cannot pass either.
    hopeless: ClassVar[Sequence[str]] = ()

    tilec: list[str]
    sim: list[str]
    clang: str
    cflags: list[str]
    gcc_flags: list[str]

    def to_ir(self, source: Path, flags: Words, form: str = "ll") -> Path:
        """Return clang's IR for a C file, as text (`ll`) or as bitcode (`bc`)."""
        command: Words = [self.clang, *self.clang_target, *OLD_C, *OLD_C_IN_CLANG]
        command = [*command, *self.cflags, *flags, "-S" if form == "ll" else "-c", "-emit-llvm"]
        return cached(f"{source.stem}.{form}", command, [source], lambda out: run(*command, source, "-o", out))

    def by_gcc(self, source: Path, flags: Words, out: Path) -> None:
        """Compile a C file to an object with GCC."""
        command: Words = [self.prefix + "gcc", *OLD_C, *self.gcc_flags, *flags, "-c"]
        made = cached(f"{source.stem}.o", command, [source], lambda path: run(*command, source, "-o", path))
        out.unlink(missing_ok=True)
        out.symlink_to(made)

    def by_peer(self, source: Path, flags: Words, out: Path) -> None:
        """Compile a C file to an object with the compiler that tilec is measured against."""
        self.by_gcc(source, flags, out)

    def by_tilec(self, source: Path, flags: Words, out: Path) -> None:
        """Compile a C or IR file to an object with tilec and GNU as."""
        ir, assembly = out.with_suffix(".ll"), out.with_suffix(".s")
        # The link leaves the IR beside the other files of a failure.
        ir.unlink(missing_ok=True)
        ir.symlink_to(source if source.suffix == ".ll" else self.to_ir(source, flags))
        run(*self.tilec, ir, "-o", assembly, seconds=120)
        run(self.prefix + "as", "--fatal-warnings", assembly, "-o", out)

    def execute(self, folder: Path, units: Sequence[tuple[Compiler, Path]], flags: Words = ()) -> tuple[str, int]:
        """Compile, link and run a program. Return its output and its cycles."""
        for stale in folder.glob("*.o"):
            stale.unlink()
        objects = [folder / f"{number}-{source.stem}.o" for number, (_, source) in enumerate(units)]
        for (compiler, source), out in zip(units, objects, strict=True):
            compiler(source, flags, out)
        run(self.prefix + "gcc", "-static", *objects, "-lm", "-o", folder / "program")
        done = run(*self.sim, *self.counting, folder / "program", seconds=120)
        return done.stdout, cycles_in(done.stderr)

    def measure(self, folder: Path, compiler: Compiler, sources: Sequence[Path], flags: Words) -> Outcome:
        """Run a program that one compiler builds, and add up the size of its own code."""
        output, cycles = self.execute(folder, [(compiler, source) for source in sources], flags)
        sections = run(self.prefix + "size", "-A", *folder.glob("*.o")).stdout
        return Outcome(output, cycles, sum(map(int, re.findall(r"^\.text\S*\s+(\d+)", sections, re.MULTILINE))))
