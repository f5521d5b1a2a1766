"""Test calls that `planish reduce`, llvm-reduce and spirv-reduce need for faults planted in 3,000 instructions."""

import random
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.measure import PLANISH, Command, Setup, find, output_of, print_table
from bench.translation import Module

# A fault is an instruction that no workload holds, by its names in LLVM IR and in SPIR-V.
FAULTS = [("sdiv", "OpSDiv"), ("srem", "OpSRem")]
SHAPES = ["kernels", "chain", "blocks"]
SITE = re.compile(r"= (?:add|xor|mul)(?: n[su]w)* i32")

Reducer = Callable[[Path, Path, Path], Command]


def planish(source: Path, test: Path, out: Path) -> Command:
    return [PLANISH, "reduce", source, "-o", out, "--test", f"'{test}' {{}}"]


def llvm_reduce(source: Path, test: Path, out: Path) -> Command:
    return [find("llvm-reduce-22"), source, f"--test={test}", "-o", out]


def spirv_reduce(source: Path, test: Path, out: Path) -> Command:
    return [find("spirv-reduce"), "--step-limit=100000", source, "-o", out, "--", test]


def planted(setup: Setup, shape: str, count: int) -> Module:
    workload = [sys.executable, "-m", "bench.workload", shape, "3000", "--seed", str(setup.seed)]
    text = output_of(workload).decode()
    sites = random.Random(setup.seed).sample(list(SITE.finditer(text)), count)
    for site, (opcode, _) in zip(sorted(sites, key=lambda site: -site.start()), FAULTS, strict=False):
        text = f"{text[: site.start()]}= {opcode} i32{text[site.end() :]}"
    path = setup.scratch / f"planted-{shape}-{count}.ll"
    path.write_text(text)
    return Module(shape, path)


def instructions(path: Path) -> int:
    """In LLVM IR those in functions; in SPIR-V all of them."""
    if path.suffix == ".ll":
        return len(re.findall(r"^  [%a-z]", path.read_text(), re.MULTILINE))
    return len(output_of([find("spirv-dis"), "--no-header", path]).splitlines())


def outcome(reducer: Reducer, source: Path, words: list[str]) -> str:
    test, calls, out = source.with_name("test.sh"), source.with_name("calls"), source.with_stem("reduced")
    command = reducer(source, test, out)
    if not shutil.which(command[0]):
        return "not installed"
    show = "cat" if source.suffix == ".ll" else f"'{find('spirv-dis')}'"
    checks = " && ".join(f'{show} "$1" | grep -q " {word} "' for word in words)
    test.write_text(f"#!/bin/sh\necho >> '{calls}'\n{checks}\n")
    test.chmod(0o755)
    calls.write_text("")
    if subprocess.run(command, capture_output=True, check=False, cwd=source.parent).returncode:
        return f"fails after {calls.stat().st_size:,} calls"
    return f"{calls.stat().st_size:,} calls, {instructions(out)} left"


def rows(setup: Setup) -> Iterator[list[str]]:
    for shape in (shape for shape in SHAPES if shape in setup.shapes):
        for count in range(1, len(FAULTS) + 1):
            module = planted(setup, shape, count)
            llvm_words, spirv_words = map(list, zip(*FAULTS[:count], strict=True))
            in_llvm = [outcome(reducer, module.ll, llvm_words) for reducer in (planish, llvm_reduce)]
            in_spirv = [outcome(reducer, module.spv, spirv_words) for reducer in (planish, spirv_reduce)]
            yield [shape, str(count), *in_llvm, *in_spirv]


def against_peers(setup: Setup) -> None:
    header = ["Workload", "Faults", "planish, LLVM IR", "llvm-reduce", "planish, SPIR-V", "spirv-reduce"]
    print_table("Reduction: test calls, and instructions left", header, rows(setup))
