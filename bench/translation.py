"""Whole translations, against the tools that planish replaces, and against itself on ten times the input."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.measure import PLANISH, PROJECT, Command, Setup, find, output_of, print_table, race, trial

PASSES = "flatten-composites,split-structs,flatten-arrays,scalarize-data,scalarize-aggregates,exit-endless-loops"
CHARTED = "Bitcode to SPIR-V"
REAL_MODULES = ["languages/clc-stencil-3d-typed-o2", "languages/julia-view-bounds"]


@dataclass(frozen=True)
class Module:
    """One module in each format. Its other files are made by the peers, so that none is to planish's taste."""

    name: str
    ll: Path

    @property
    def bc(self) -> Path:
        return self.made(".bc", lambda out: [find("llvm-as-19"), self.ll, "-o", out])

    @property
    def spv(self) -> Path:
        self.made(".spv", lambda out: [*llc(self.bc), "-o", out])
        return self.made(".spv", lambda out: [find("llvm-spirv-19"), self.bc, "-o", out])

    @property
    def spvasm(self) -> Path:
        return self.made(".spvasm", lambda out: [find("spirv-dis"), self.spv, "-o", out])

    @property
    def out(self) -> Path:
        return self.ll.with_name("out")

    def made(self, suffix: str, command: Callable[[Path], Command]) -> Path:
        path = self.ll.with_suffix(suffix)
        if not path.exists() and not trial(command(path)):
            path.unlink(missing_ok=True)
        return path


def llc(source: Path) -> Command:
    return [find("llc-22"), "-O0", "-mtriple=spirv64v1.4-unknown-unknown", "-filetype=obj", source]


def planish(module: Module, source: Path, to: str, *flags: str) -> Command:
    return [PLANISH, "translate", source, "--to", to, "-o", module.out, *flags]


def to_spirv(m: Module) -> dict[str, Command]:
    return {"llc": [*llc(m.bc), "-o", m.out], "llvm-spirv": [find("llvm-spirv-19"), m.bc, "-o", m.out]}


JOBS: dict[str, Callable[[Module], dict[str, Command]]] = {
    CHARTED: lambda m: {"planish": planish(m, m.bc, "spv"), **to_spirv(m)},
    "LLVM text to SPIR-V (the peers get bitcode)": lambda m: {"planish": planish(m, m.ll, "spv"), **to_spirv(m)},
    "SPIR-V to OpenCL C": lambda m: {
        "planish": planish(m, m.spv, "cl"),
        "spirv2clc": [find("spirv2clc"), "--spirv-version=1.4", m.spv],
    },
    "SPIR-V to bitcode": lambda m: {
        "planish": planish(m, m.spv, "bc"),
        "llvm-spirv -r": [find("llvm-spirv-19"), "-r", m.spv, "-o", m.out],
    },
    "SPIR-V to assembly, word for word": lambda m: {
        "planish": planish(m, m.spv, "spvasm", "--verbatim"),
        "spirv-dis": [find("spirv-dis"), m.spv, "-o", m.out],
    },
    "Assembly to SPIR-V, word for word": lambda m: {
        "planish": planish(m, m.spvasm, "spv", "--verbatim"),
        "spirv-as": [find("spirv-as"), m.spvasm, "-o", m.out],
    },
    "SPIR-V to assembly, checked and rewritten": lambda m: {
        "planish": planish(m, m.spv, "spvasm", "--target", "none"),
        "spirv-dis": [find("spirv-dis"), m.spv, "-o", m.out],
    },
    "Assembly to SPIR-V, checked and rewritten": lambda m: {
        "planish": planish(m, m.spvasm, "spv", "--target", "none"),
        "spirv-as": [find("spirv-as"), m.spvasm, "-o", m.out],
    },
    "LLVM text to text, with all passes (opt runs none)": lambda m: {
        "planish": planish(m, m.ll, "ll", "--pass", PASSES),
        "opt -S": [find("opt-22"), "-S", m.ll, "-o", m.out],
    },
}


def workload(setup: Setup, shape: str, size: int) -> Module:
    path = setup.scratch / f"{shape}-{size}.ll"
    if not path.exists():
        generator = PROJECT / "bench/workload.py"
        path.write_bytes(output_of([sys.executable, generator, shape, str(size), "--seed", str(setup.seed)]))
    return Module(f"{shape} {size:,}", path)


def modules(setup: Setup) -> Iterator[Module]:
    yield from (workload(setup, shape, size) for size in setup.sizes for shape in setup.shapes)
    for source in setup.modules or [PROJECT / f"tests/cases/{case}.ll" for case in REAL_MODULES]:
        copy = setup.scratch / source.name
        copy.write_bytes(source.read_bytes())
        yield Module(copy.stem, copy)
    debug = setup.scratch / "nbody.ll"
    clang = [find("clang-15"), "--target=spir64", "-cl-std=CL1.2", "-O2", "-g", "-S", "-emit-llvm"]
    output_of([*clang, PROJECT / "bench/kernels/nbody.cl", "-o", debug])
    yield Module("nbody, with debug info", debug)


def compare(name: str, commands: dict[str, Command], rounds: int) -> list[str]:
    """One row. Its fourth cell is the ratio of speeds, or empty."""
    if not Path(commands["planish"][2]).exists():
        return [name, "no peer could make the input", "", "", ""]
    costs = race(commands, rounds=rounds)
    ours = costs.pop("planish", None)
    if ours is None or not costs:
        return [name, str(ours or "fails"), "no peer ran" if ours else "", "", ""]
    peer, theirs = min(costs.items(), key=lambda entry: entry[1].seconds)
    least_memory = min(cost.mebibytes for cost in costs.values())
    ratios = f"{theirs.seconds / ours.seconds:.1f}x", f"{ours.mebibytes / least_memory:.2f}"
    return [name, str(ours), f"{peer}: {theirs}", *ratios]


def against_peers(setup: Setup) -> None:
    for title, job in JOBS.items():
        if not any(words.lower() in title.lower() for words in setup.jobs):
            continue
        header = ["Input", "planish", "Fastest peer", "Speed", "Memory, of the leanest peer's"]
        rows = [compare(module.name, job(module), setup.rounds) for module in modules(setup)]
        print_table(title, header, rows)
        if title == CHARTED:
            print_chart(title, {row[0]: row[3].removesuffix("x") for row in rows if row[3]})


def print_chart(title: str, ratios: dict[str, str]) -> None:
    names = ", ".join(f'"{name}"' for name in ratios)
    print(f'\n```mermaid\nxychart-beta horizontal\n  title "{title}"\n  x-axis [{names}]')
    print(f'  y-axis "Times as fast as the fastest peer"\n  bar [{", ".join(ratios.values())}]\n```')


def growth(setup: Setup) -> None:
    def own(module: Module, to: str) -> Path:
        return module.made(f".own.{to}", lambda out: [PLANISH, "translate", module.ll, "-o", out])

    routes: dict[str, Callable[[Module], Command]] = {
        "ll to spv": lambda m: planish(m, m.ll, "spv"),
        "ll to cl": lambda m: planish(m, m.ll, "cl"),
        "bc to spv": lambda m: planish(m, own(m, "bc"), "spv"),
        "spv to cl": lambda m: planish(m, own(m, "spv"), "cl"),
        "spv to bc": lambda m: planish(m, own(m, "spv"), "bc"),
        "spvasm to spt": lambda m: planish(m, own(m, "spvasm"), "spt"),
        "all passes": lambda m: planish(m, m.ll, "ll", "--pass", PASSES),
        # Its exit status says only whether it found something.
        "check": lambda m: ["sh", "-c", '"$@"; [ $? -le 1 ]', "sh", PLANISH, "check", m.ll, "--pass", PASSES],
    }

    def ratio(shape: str, route: Callable[[Module], Command]) -> str:
        commands = {str(size): route(workload(setup, shape, size)) for size in (100_000, 1_000_000)}
        costs = race(commands, rounds=setup.rounds)
        return f"{costs['1000000'].seconds / costs['100000'].seconds:.1f}" if len(costs) == 2 else "fails"

    rows = ([shape, *(ratio(shape, route) for route in routes.values())] for shape in setup.shapes)
    print_table("Time for 1,000,000 instructions over time for 100,000", ["Shape", *routes], rows)
