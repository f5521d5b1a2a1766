"""time_kernel.py LAUNCH.json PROGRAM...: prints, as JSON, the CPU seconds to build and to run each program.

It runs the file's last launch on the first device, and needs the Python that has PyOpenCL.
"""

import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import pyopencl as cl

ROUNDS = 5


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


def main(launches: str, *programs: str) -> None:
    launch = json.loads(Path(launches).read_text())["launches"][-1]
    context = cl.Context(cl.get_platforms()[0].get_devices())
    queue = cl.CommandQueue(context)
    args = [argument(context, stated) for stated in launch["args"]]

    def run(kernel: Any) -> float:
        start = spent()
        kernel(queue, launch["global"], launch.get("local"), *args)
        queue.finish()
        return spent() - start

    kernels, times = {}, {}
    # The first build also loads the driver's compiler, so that program is built twice.
    for program in (programs[0], *programs):
        start = spent()
        try:
            kernels[program] = cl.Kernel(build(context, Path(program)), launch["kernel"])
        except (cl.Error, OSError):
            continue
        # PoCL ends its build at the first launch, so a run is included here and taken off below.
        run(kernels[program])
        times[program] = [spent() - start, float("inf")]
    for _ in range(ROUNDS):
        for program, kernel in kernels.items():
            times[program][1] = min(times[program][1], run(kernel))
    print(json.dumps({program: [first - least, least] for program, (first, least) in times.items()}))


main(*sys.argv[1:])
