"""The interpreter against Oclgrind, on launches of bench/kernels that are small enough for Oclgrind."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from bench.measure import PEERS, PLANISH, PROJECT, Setup, output_of, print_table, race
from bench.run_time import compile_to_ir

# Each kernel's global size, and its last argument.
LAUNCHES = {
    "argmax": ([512], 1024),
    "histogram": ([512], 2048),
    "mandelbrot": ([256, 8], 256),
    "matmul": ([96, 96], 96),
    "nbody": ([512], 512),
    "stencil": ([256], 16),
}


def against_oclgrind(setup: Setup) -> None:
    if not shutil.which("oclgrind") or not (PEERS / "pocl7/bin/python").exists():
        print("Oclgrind or PyOpenCL is not installed, so the interpreter is not timed", file=sys.stderr)
        return
    title = "Interpreters: CPU time of Oclgrind's launch alone, and of all of `planish run`"
    print_table(title, ["Kernel", "Oclgrind", "planish", "Ratio"], rows(setup.scratch))


def rows(scratch: Path) -> Iterator[list[str]]:
    for name, (size, last) in LAUNCHES.items():
        source, launches = PROJECT / f"bench/kernels/{name}.cl", scratch / f"{name}.json"
        launch = json.loads(source.with_suffix(".json").read_text())["launches"][0] | {"global": size}
        launch["args"][0]["expect"] = []
        launch["args"][-1]["value"] = [last]
        launches.write_text(json.dumps({"launches": [launch]}))
        own = race({"planish": [PLANISH, "run", compile_to_ir(source, scratch), launches]})["planish"].seconds
        timer: list[str | Path] = [PEERS / "pocl7/bin/python", "-W", "ignore", PROJECT / "bench/time_kernel.py"]
        _, peer = json.loads(output_of(["oclgrind", "--num-threads", "1", *timer, launches, source]))[str(source)]
        yield [name, f"{1000 * peer:,.0f} ms", f"{1000 * own:.1f} ms", f"{peer / own:.1f}x"]
