"""What the suites share: Debian's sources, commands that are watched, and the tally of results."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from toolchain import GNU, Failure

HERE = Path(__file__).resolve().parent
NOBODY = 65534
LEAST_SHARE = 0.95
# For tests whose threads spin while another sleeps for seconds.
SLOW_CLOCK = "--mhz=10"
IN_BACKTRACE = re.compile(r"\s*#\d+ ")
Test = Callable[[str, Path], object]


def call(
    *command: str | Path,
    folder: Path,
    seconds: float = 1800,
    variables: Mapping[str, str] | None = None,
    as_nobody: bool = False,
) -> str:
    """Run a command that must succeed, and return what it printed. Nothing that it starts outlives it."""
    user = NOBODY if as_nobody and os.geteuid() == 0 else None
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **(variables or {})},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            user=user,
            group=user,
            extra_groups=[] if user else None,
        )
        try:
            ending = f"status {process.wait(seconds)}"
        except subprocess.TimeoutExpired:
            ending = f"no answer in {seconds:g} s"
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        output.seek(0)
        text = output.read().decode(errors="replace")
    if process.wait():
        (folder / "failure.log").write_text(text)
        lines = [line.strip() for line in text.splitlines() if line.strip() and not IN_BACKTRACE.match(line)]
        telling = next((line for line in lines if "error:" in line), lines[-1] if lines else "")
        raise Failure(f"{Path(command[0]).name}: {ending}: {telling[:200]}")
    return text


def expect(actual: object, expected: object) -> None:
    """Fail unless the two are equal."""
    if actual != expected:
        raise Failure(f"got {actual!r:.300}, not {expected!r:.300}")


def debian_source(package: str) -> Path:
    """Return the unchanged upstream source of a Debian package, which apt fetches without changing the system."""
    source = GNU / "src" / package
    if source.is_dir():
        return source
    source.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=source.parent) as name:
        state = Path(name)
        release = call("sh", "-c", ". /etc/os-release; echo $VERSION_CODENAME", folder=state).strip()
        targets = ["--no-release-info", "--format", "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"]
        mirrors = call("apt-get", "indextargets", *targets, f"Release: {release}", folder=state)
        (state / "sources.list").write_text("\n".join(sorted(set(mirrors.splitlines()))) + "\n")
        (state / "apt.conf").write_text(
            f'#clear APT::Update;\nDir::Etc::sourcelist "{state}/sources.list";\nDir::Etc::sourceparts "/dev/null";\n'
            f'Dir::State::lists "{state}/lists";\nDir::Cache "{state}";\n'
        )
        for made in ("lists/partial", "tree"):
            (state / made).mkdir(parents=True)
        call("apt-get", "-c", "apt.conf", "update", folder=state)
        call("apt-get", "-c", "apt.conf", "source", "--download-only", package, folder=state)
        archive = min(state.glob("*.orig.tar.*"))
        call("tar", "xf", archive, "-C", "tree", "--strip-components=1", folder=state)
        (state / "tree").rename(source)
    return source


@dataclass(frozen=True)
class Run:
    """The command line's choices."""

    folder: Path
    patterns: Sequence[str]
    every: int
    jobs: int
    seeds: int
    chart: Path | None

    def choose(self, names: Iterable[str]) -> list[str]:
        """Return the tests that were asked for."""
        chosen = [name for name in names if any(fnmatch(name, pattern) for pattern in self.patterns or ["*"])]
        if not chosen:
            raise Failure("no test has such a name")
        return chosen[:: self.every]

    def failures(self, names: Sequence[str], test: Test, jobs: int = 0) -> dict[str, str]:
        """Run each test in an empty folder of its own. Return why each failed that did."""

        def attempt(name: str) -> str:
            folder = self.folder / name.replace("/", "-")
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            try:
                test(name, folder)
            except Failure as failure:
                return str(failure)
            return ""

        with ThreadPoolExecutor(jobs or self.jobs) as pool:
            return {name: why for name, why in zip(names, pool.map(attempt, names), strict=True) if why}

    def all_pass(self, names: Iterable[str], test: Test) -> bool:
        """Run the chosen tests, all of which must pass."""
        chosen = self.choose(names)
        failures = self.failures(chosen, test)
        for name, why in failures.items():
            print(f"FAIL {name}: {why}")
        print(f"{len(chosen) - len(failures)} of {len(chosen)} pass")
        return not failures

    def most_pass(self, suite: str, names: Iterable[str], on_host: Test, on_tile: Test) -> bool:
        """Run on Tile the chosen tests that pass on the host, and list the failures by cause."""
        chosen = self.choose(names)
        record = GNU / "cache" / f"host-{suite}.json"
        passes: dict[str, bool] = json.loads(record.read_text()) if record.exists() else {}
        unknown = [name for name in chosen if name not in passes]
        # These spend most of their time asleep.
        failures = self.failures(unknown, on_host, jobs=4 * self.jobs)
        passes |= {name: name not in failures for name in unknown}
        record.parent.mkdir(exist_ok=True)
        record.write_text(json.dumps(passes))

        counted = [name for name in chosen if passes[name]]
        failures = self.failures(counted, on_tile)
        causes = defaultdict(list)
        for name, why in failures.items():
            causes[why].append(name)
        for why, failed in sorted(causes.items(), key=lambda cause: (-len(cause[1]), cause[1])):
            print(f"{' '.join(failed)}\n    {why}")
        passed = len(counted) - len(failures)
        print(f"{len(counted)} of {len(chosen)} pass on the host, and {passed} of those on Tile")
        return passed >= LEAST_SHARE * len(counted) > 0
