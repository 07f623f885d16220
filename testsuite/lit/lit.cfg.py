"""Runs these tests under LLVM's lit. `cargo test` runs the same files without it."""

import os
import re
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import lit.formats

if TYPE_CHECKING:
    config: Any = None  # lit defines it before it runs this file

tests = Path(__file__).resolve().parent
tools = tests.parent.parent / os.environ.get("TILEC_TOOLS", "target/debug")

config.name = "tilec"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".mir", ".td", ".s", ".c", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(tests)
config.test_exec_root = str(tools / "lit")

folders = [str(tools), os.environ.get("LLVM_TOOLS", "/usr/lib/llvm-19/bin"), os.environ["PATH"]]
if prefix := os.environ.get("TILE_GNU"):
    folders.insert(1, f"{prefix}/bin")
    config.environment["TILE_GNU"] = prefix
config.environment["PATH"] = os.pathsep.join(folders)
for name in ("HOME", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

# A feature is the name of a program from outside the project.
for test in tests.rglob("*"):
    if test.suffix in config.suffixes:
        for programs in re.findall(r"REQUIRES:(.*)", test.read_text(errors="replace")):
            for program in programs.replace(",", " ").split():
                if shutil.which(program, path=config.environment["PATH"]):
                    config.available_features.add(program)
