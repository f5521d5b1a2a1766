"""One small kernel through the crate, the C library and the Python package, against one run of llvm-spirv."""

import importlib
import importlib.util
import sys
import timeit

from bench.measure import PLANISH, PROJECT, Setup, find, output_of, print_table, race
from bench.translation import planish, workload

CALLS = 200
"""The timers in Rust and C make as many."""


def per_call(setup: Setup) -> None:
    module = workload(setup, "kernels", 100)
    timer, folder = setup.scratch / "timer", PLANISH.parent
    link = ["-L", str(folder), f"-Wl,-rpath,{folder}", "-lplanish_c"]
    output_of([find("cc"), "-O2", PROJECT / "bench/timer.c", "-I", PROJECT / "crates/c/include", *link, "-o", timer])
    example = ["cargo", "run", "-q", "--release", "--manifest-path", str(PROJECT / "Cargo.toml"), "--example", "timer"]
    seconds = {"The crate": float(output_of([*example, module.bc])), "C": float(output_of([timer, module.bc]))}

    if importlib.util.find_spec("planish"):
        package, bitcode = importlib.import_module("planish"), module.bc.read_bytes()
        seconds["Python"] = min(timeit.repeat(lambda: package.translate(bitcode), number=CALLS, repeat=20)) / CALLS
    else:
        print("the planish package is not installed, so Python is left out", file=sys.stderr)

    costs = race(
        {"ours": planish(module, module.bc, "spv"), "theirs": [find("llvm-spirv-19"), module.bc, "-o", module.out]}
    )
    seconds["The command"], theirs = costs["ours"].seconds, costs["theirs"].seconds
    rows = ([name, f"{1e6 * taken:,.0f} µs", f"{theirs / taken:.0f}x"] for name, taken in seconds.items())
    print_table("Bitcode of 100 instructions to SPIR-V", ["Interface", "Time", "Against one llvm-spirv process"], rows)
