"""How long a driver takes to build and run planish's output for bench/kernels, against the original OpenCL C."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bench.measure import PEERS, PLANISH, PROJECT, Command, Setup, cpu_seconds, find, print_table

DRIVERS = {"Intel CPU": "intelcpu", "PoCL 7": "pocl7"}
PROGRAMS = ["planish SPIR-V", "planish OpenCL C", "llc SPIR-V"]


def against_source(setup: Setup) -> None:
    if not (PEERS / "pocl7/bin/python").exists():
        print("PyOpenCL is not installed, so kernels are not timed; run tools/install-test-tools", file=sys.stderr)
        return
    for driver, environment in DRIVERS.items():
        title = f"Kernels on {driver}: CPU time to run (and to build), as a multiple of the original's"
        print_table(title, ["Kernel", "Original", *PROGRAMS], rows(setup.scratch, environment))


def rows(scratch: Path, environment: str) -> Iterator[list[str]]:
    for source in sorted((PROJECT / "bench/kernels").glob("*.cl")):
        programs = translations(source, scratch)
        times = time_on_driver(environment, source.with_suffix(".json"), [source, *programs])
        build, run = times[str(source)]
        found = (times.get(str(program)) for program in programs)
        cells = (f"{own[1] / run:.2f} ({own[0] / build:.2f})" if own else "fails" for own in found)
        yield [source.stem, f"{1000 * run:.0f} ms ({1000 * build:.0f} ms)", *cells]


def compile_to_ir(source: Path, scratch: Path) -> Path:
    ir = scratch / f"{source.stem}.ll"
    cpu_seconds([find("clang-22"), "--target=spir64", "-cl-std=CL1.2", "-O2", "-S", "-emit-llvm", source, "-o", ir])
    return ir


def translations(source: Path, scratch: Path) -> list[Path]:
    """One file for each of PROGRAMS, from clang's optimized IR. One that could not be made does not exist."""
    ir = compile_to_ir(source, scratch)
    spirv, opencl, peer = (scratch / f"{source.stem}.{end}" for end in ("spv", "cl", "llc.spv"))
    cpu_seconds([PLANISH, "translate", ir, "-o", spirv])
    cpu_seconds([PLANISH, "translate", ir, "-o", opencl])
    cpu_seconds([find("llc-22"), "-mtriple=spirv64-unknown-unknown", "-O0", "-filetype=obj", ir, "-o", peer])
    return [spirv, opencl, peer]


def time_on_driver(environment: str, launches: Path, programs: list[Path]) -> dict[str, list[float]]:
    variables = {
        "OCL_ICD_VENDORS": str(PEERS / environment / "etc/OpenCL/vendors"),
        "PATH": os.pathsep.join([os.environ["PATH"], str(PEERS / "pocl7/bin")]),
        "POCL_KERNEL_CACHE": "0",
        "PYOPENCL_NO_CACHE": "1",
    }
    command: Command = [
        PEERS / "pocl7/bin/python",
        "-W",
        "ignore",
        PROJECT / "bench/time_kernel.py",
        launches,
        *programs,
    ]
    printed = subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.PIPE).stdout
    times: dict[str, list[float]] = json.loads(printed)
    return times
