"""Builds real programs from Debian's unchanged sources, each with its own build system, and runs them."""

import gzip
import os
import random
import re
import shutil
from pathlib import Path

from toolchain import Failure, cycles_in

from linux.harness import HERE, Run, call, debian_source, expect

MAKE = ["make", f"-j{os.cpu_count()}"]
SIM = ["tile-sim", "--dir", "."]


def unpack(package: str, folder: Path) -> None:
    """Copy a package's source into the test's folder."""
    shutil.copytree(debian_source(package), folder, dirs_exist_ok=True, symlinks=True)


def emulate(folder: Path, *programs: str) -> None:
    """Put a script in each program's place, for makefiles that run what they have built."""
    for program in programs:
        built = (folder / program).rename(folder / f"{program}.tile")
        (folder / program).write_text(f'#!/bin/sh\nexec tile-sim --dir "{folder}" "{built}" "$@"\n')
        (folder / program).chmod(0o755)


def cmake(folder: Path, *settings: str) -> None:
    """Configure and build a CMake project, and run its tests."""
    toolchain = Path(os.environ["TILE_SYSROOT"], "toolchain.cmake")
    call("cmake", "-B", "build", "--toolchain", toolchain, *settings, folder=folder)
    call("cmake", "--build", "build", MAKE[1], folder=folder)
    call("ctest", "--test-dir", "build", "--no-tests=error", "--output-on-failure", folder=folder)


def lua(folder: Path) -> None:
    """Run a script file that loads a module and uses a data file."""
    unpack("lua5.4", folder)
    call(*MAKE, "posix", "CC=tile-cc -std=gnu99", folder=folder)
    (folder / "squares.lua").write_text(
        "return function(n) return coroutine.wrap(function() for i = 1, n do coroutine.yield(i * i) end end) end"
    )
    (folder / "main.lua").write_text("""
        local file = assert(io.open("data", "w"))
        for square in require("squares")(100) do file:write(square, "\\n") end
        file:close()
        local sum = 0
        for line in io.lines("data") do sum = sum + tonumber(line) end
        print(sum, 1 << 40, ("%.3f"):format(math.sqrt(2)), (pcall(error)), os.date("!%F", 1 << 32), os.remove("data"))
    """)
    said = call(*SIM, "src/lua", "main.lua", folder=folder)
    expect(said.split(), ["338350", "1099511627776", "1.414", "false", "2106-02-07", "true"])


def sqlite(folder: Path) -> None:
    """Create a database, reopen and change it with a write-ahead log, and check it."""
    unpack("sqlite3", folder)
    options = ["--disable-shared", "--disable-tcl", "--disable-readline", "--disable-load-extension"]
    call("./configure", "--host=tile-linux", "CC=tile-cc", "BUILD_CC=gcc", "CFLAGS=-O2", *options, folder=folder)
    call(*MAKE, "sqlite3", folder=folder)
    create = """create table t(n integer primary key, s text, r real); create index i on t(s);
        with recursive c(n) as (select 1 union all select n + 1 from c where n < 2000)
        insert into t select n, printf('row %d', n * 7 % 1000), n / 4.0 from c;"""
    call(*SIM, "sqlite3", "file.db", create, folder=folder)
    expect(
        call(*SIM, "sqlite3", "file.db", "pragma journal_mode=wal; delete from t where n > 1000", folder=folder),
        "wal\n",
    )
    query = "select count(distinct s), sum(n), sum(r) from t; pragma integrity_check"
    expect(call(*SIM, "sqlite3", "file.db", query, folder=folder), "1000|500500|125125.0\nok\n")


def zlib(folder: Path) -> None:
    """Run its own `make test`."""
    unpack("zlib", folder)
    call("./configure", "--static", folder=folder, variables={"CC": "tile-cc"})
    call(*MAKE, "static", folder=folder)
    expect("zlib test OK" in call("make", "teststatic", f"QEMU_RUN={' '.join(SIM)}", folder=folder), True)


def bzip2(folder: Path) -> None:
    """Run its own `make test`."""
    unpack("bzip2", folder)
    call(*MAKE, "CC=tile-cc", "bzip2", folder=folder)
    emulate(folder, "bzip2")
    call("make", "CC=tile-cc", "test", folder=folder)


def cjson(folder: Path) -> None:
    """A CMake project in C, whose tests read files."""
    unpack("cjson", folder)
    cmake(folder, "-DENABLE_CUSTOM_COMPILER_FLAGS=OFF", "-DCMAKE_C_FLAGS=-O2")


def pugixml(folder: Path) -> None:
    """A CMake project in C++, with exceptions."""
    unpack("pugixml", folder)
    cmake(folder, "-DPUGIXML_BUILD_TESTS=ON", "-DCMAKE_CXX_FLAGS=-O1")


def tllist(folder: Path) -> None:
    """A Meson project."""
    unpack("tllist", folder)
    call("meson", "setup", "build", "--cross-file", Path(os.environ["TILE_SYSROOT"], "meson.ini"), folder=folder)
    expect(bool(re.search(r"Ok: +[1-9]", call("meson", "test", "-C", "build", folder=folder))), True)


def busybox(folder: Path) -> None:
    """Run a script in its shell, with pipes, subshells, signals and other programs."""
    unpack("busybox", folder)
    call("make", "allnoconfig", folder=folder)
    settings = (folder / ".config").read_text()
    wanted = """STATIC LFS ASH ASH_ECHO ASH_TEST ASH_PRINTF FEATURE_SH_MATH CAT SORT UNIQ SED TR WC SEQ MKDIR RM LS SLEEP
        HEAD GREP KILL FEATURE_LS_SORTFILES"""
    for name in wanted.split():
        settings = settings.replace(f"# CONFIG_{name} is not set", f"CONFIG_{name}=y")
    (folder / ".config").write_text(settings)
    call(*MAKE, "CC=tile-cc", "SKIP_STRIP=y", "busybox", folder=folder)
    (folder / "bin").mkdir()
    for applet in "cat sort uniq sed tr wc seq mkdir rm ls sleep head grep kill".split():
        (folder / "bin" / applet).symlink_to("../busybox")
    script = shutil.copy(HERE / "pipes.sh", folder)
    expected = call("sh", script, folder=folder)
    expect(call(*SIM, "busybox", "sh", "-c", f'PATH="$PWD/bin"; . "{script}"', folder=folder), expected)


def pigz(folder: Path) -> None:
    """Compress on one tile and on many, and let the host decompress."""
    (folder / "zlib").mkdir()
    zlib(folder / "zlib")
    unpack("pigz", folder)
    call(*MAKE, "CC=tile-cc -Izlib -Lzlib", "pigz", folder=folder)
    choices = random.Random(1)
    text = " ".join(f"word{choices.randrange(3000)}" for _ in range(250_000)).encode()
    (folder / "text").write_bytes(text)
    times = []
    for tiles in (1, 64):
        said = call(*SIM, "--stats", f"--tiles={tiles}", "pigz", "-kf", "-b32", "text", folder=folder)
        expect(gzip.decompress((folder / "text.gz").read_bytes()) == text, True)
        times.append(cycles_in(said))
    print(f"pigz is {times[0] / times[1]:.1f} times as fast on 64 tiles")
    if times[0] < 8 * times[1]:
        raise Failure("the tiles do not share the work")


PROGRAMS = {test.__name__: test for test in (lua, sqlite, zlib, bzip2, cjson, pugixml, tllist, busybox, pigz)}


def check(run: Run) -> bool:
    """Lua, SQLite, zlib, BusyBox and other real programs. Needs cmake, meson and tcl."""
    return run.all_pass(PROGRAMS, lambda name, folder: PROGRAMS[name](folder))
