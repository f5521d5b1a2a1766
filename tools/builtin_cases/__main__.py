"""Usage: python3 -m tools.builtin_cases [FOLDER] [--random ROWS]"""

import argparse
from pathlib import Path

from . import atomics, floats, integers, memory

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[2] / "tests/cases/builtins")
parser.add_argument("--random", type=int, default=0, metavar="ROWS", help="add this many random rows to each table")
options = parser.parse_args()
options.folder.mkdir(parents=True, exist_ok=True)
for module in (atomics, floats, integers, memory):
    for case in module.cases(options.random):
        case.write(options.folder)
