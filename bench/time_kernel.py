"""time_kernel.py LAUNCH.json PROGRAM...: prints, as JSON, the least CPU seconds to build and to run each program.

It times the file's last launch on the first device. It needs the Python that has PyOpenCL.
"""

import json
import math
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyopencl as cl

BUILDS = 3
RUNS = 9


def spent() -> float:
    """CPU seconds so far, with those of the programs that a driver starts."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def argument(context: Any, stated: dict[str, Any]) -> Any:
    kind = f"{stated['type'][0]}{int(stated['type'][1:]) // 8}"
    if "value" in stated:
        return np.array(stated["value"], kind)
    contents = np.array(stated["buffer"], kind) if "buffer" in stated else np.zeros(stated["count"], kind)
    return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=contents)


def build(context: Any, path: Path) -> Any:
    if path.suffix == ".spv":
        return cl.Program(context, path.read_bytes()).build()
    text = path.read_text()
    return cl.Program(context, text).build(text.splitlines()[0].partition("// build options:")[2])


def runner(context: Any, launch: dict[str, Any]) -> Callable[[Any], float]:
    queue = cl.CommandQueue(context)
    args = [argument(context, stated) for stated in launch["args"]]

    def run(kernel: Any) -> float:
        start = spent()
        kernel(queue, launch["global"], launch.get("local"), *args)
        queue.finish()
        return spent() - start

    return run


def main(launch_file: str, *programs: str) -> None:
    large = json.loads(Path(launch_file).read_text())["launches"][-1]
    small = large | {"global": large.get("local") or [1] * len(large["global"])}
    context = cl.Context(cl.get_platforms()[0].get_devices())
    run_small, run_large = runner(context, small), runner(context, large)
    kernels, times = {}, {program: [math.inf, math.inf] for program in programs}
    for program in programs * BUILDS:
        start = spent()
        try:
            kernels[program] = cl.Kernel(build(context, Path(program)), large["kernel"])
        except (cl.Error, OSError):
            continue
        # PoCL ends its build at the first launch.
        run_small(kernels[program])
        times[program][0] = min(times[program][0], spent() - start)
    for program in list(kernels) * RUNS:
        times[program][1] = min(times[program][1], run_large(kernels[program]))
    print(json.dumps({program: times[program] for program in kernels}))


main(*sys.argv[1:])
