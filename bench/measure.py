"""Finds programs, times commands against each other, and prints tables."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PEERS = Path(os.environ.get("PLANISH_PEERS", Path.home() / ".cache/planish-peers"))
PLANISH = Path(os.environ.get("PLANISH", PROJECT / "target/release/planish"))

MOST_ROUNDS = 100
# Some peers take quadratic time. One that needs more CPU seconds than this counts as failing.
MOST_SECONDS = 90

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Setup:
    """What the user asked for, and a folder for inputs and outputs."""

    scratch: Path
    seed: int
    sizes: Sequence[int]
    shapes: Sequence[str]
    modules: Sequence[Path]
    jobs: Sequence[str]
    rounds: int


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        milliseconds = 1000 * self.seconds
        return f"{milliseconds:,.{int(milliseconds < 100)}f} ms, {self.mebibytes:.0f} MiB"


def find(name: str) -> str:
    """A program's path, or its bare name if it is not installed."""
    folders = [PEERS / "spvtools/bin", PEERS / "llvm23/bin", os.environ["PATH"], PEERS / "pocl7/bin"]
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or name


def output_of(command: Command) -> bytes:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def cpu_seconds(command: Command) -> float | None:
    """User and system time of one run, or None if it fails."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, child.returncode, usage = os.wait4(child.pid, 0)
    return None if child.returncode else usage.ru_utime + usage.ru_stime


def trial(command: Command) -> Cost | None:
    """The cost of one run, or None if it fails or takes too long. Its time is rough."""
    # A child of this process would inherit its peak, so a small program starts the command.
    with tempfile.NamedTemporaryFile() as report:
        limit = ["prlimit", f"--cpu={MOST_SECONDS}"]
        seconds = cpu_seconds([*limit, find("time"), "-f", "%M", "-o", report.name, *command])
        return None if seconds is None else Cost(seconds, int(report.read().split()[-1]) / 1024)


def race(commands: Mapping[str, Command], seconds: float = 2, rounds: int = 5) -> dict[str, Cost]:
    """The median CPU time of each command that works, over rounds in which they take turns."""
    trials: dict[str, Cost] = {}
    for name, command in commands.items():
        if not shutil.which(command[0]):
            print(f"{name} is not installed, so it is left out", file=sys.stderr)
        elif cost := trial(command):
            trials[name] = cost
        else:
            print(f"{name} fails or takes too long on {' '.join(map(str, command[1:]))}", file=sys.stderr)
    # A peer that takes seconds, and twice as long as another, cannot be the fastest.
    second_best = sorted(cost.seconds for cost in trials.values())[1:2]
    times: dict[str, list[float]] = {
        name: [] for name, cost in trials.items() if cost.seconds <= 2 * max([1, *second_best])
    }
    # The others run in every round, so that a machine whose speed drifts treats them alike.
    for turn in range(MOST_ROUNDS):
        if turn >= rounds and sum(map(sum, times.values())) > seconds:
            break
        for name, taken in times.items():
            taken.append(cpu_seconds(commands[name]) or float("inf"))
    return trials | {name: Cost(statistics.median(taken), trials[name].mebibytes) for name, taken in times.items()}


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
