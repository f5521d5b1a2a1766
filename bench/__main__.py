"""Runs planish and its peers side by side, and prints tables in Markdown. Build with `cargo build --release` first."""

import argparse
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from bench import interfaces, interpreter, reduction, run_time, stress, translation
from bench.measure import Setup

SECTIONS: dict[str, Callable[[Setup], None]] = {
    "peers": translation.against_peers,
    "growth": translation.growth,
    "stress": stress.growth,
    "interfaces": interfaces.per_call,
    "kernels": run_time.against_source,
    "interpreter": interpreter.against_oclgrind,
    "reduce": reduction.against_peers,
}
SHAPES = ["kernels", "chain", "blocks", "nested", "table", "arrays"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), help="the sections to run")
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=SHAPES)
    parser.add_argument("--sizes", nargs="*", type=int, default=[100_000, 100], help="instructions in each workload")
    parser.add_argument("--modules", nargs="+", type=Path, default=[], help="real modules, as text that LLVM 19 reads")
    parser.add_argument("--jobs", nargs="+", default=[""], help="words from the titles of the jobs to race")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 20), help="a fresh one by default")
    parser.add_argument("--rounds", type=int, default=5, help="the fewest timed runs of each translation")
    args = parser.parse_args()
    print(f"Seed {args.seed}.")
    with tempfile.TemporaryDirectory() as scratch:
        setup = Setup(Path(scratch), args.seed, args.sizes, args.shapes, args.modules, args.jobs, args.rounds)
        for section in args.only:
            SECTIONS[section](setup)


main()
