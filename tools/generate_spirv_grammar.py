#!/usr/bin/env python3
"""Writes crates/spirv/src/grammar/generated.rs from the JSON grammar of SPIRV-Headers.

Usage: tools/generate_spirv_grammar.py SPIRV-Headers/include/spirv/unified1/spirv.core.grammar.json

The grammars of the extended instruction sets are read from the same folder.
"""

import json
import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

OUTPUT = Path(__file__).parent.parent / "crates/spirv/src/grammar/generated.rs"
EXTENDED_SETS = {
    "OpenClStd": "opencl.std.100",
    "GlslStd": "glsl.std.450",
    "DebugInfo": "debuginfo",
    "OpenClDebugInfo": "opencl.debuginfo.100",
    "ShaderDebugInfo": "nonsemantic.shader.debuginfo.100",
    "DebugPrintf": "nonsemantic.debugprintf",
}
# The kinds that get a module of constants: those that kernels use.
WITH_CONSTANTS = re.compile(
    "Op|AccessQualifier|AddressingModel|BuiltIn|Capability|Decoration|Dim|ExecutionMode|ExecutionModel|FPEncoding"
    "|FPFastMathMode|FPRoundingMode|FunctionControl|FunctionParameterAttribute|GroupOperation|ImageFormat"
    "|ImageOperands|LinkageType|LoopControl|MemoryAccess|MemoryModel|MemorySemantics|PackedVectorFormat"
    "|SamplerAddressingMode|SamplerFilterMode|Scope|SelectionControl|SourceLanguage|StorageClass"
)
QUANTIFIERS = {None: "one", "?": "optional", "*": "any"}

Json = dict[str, Any]


@dataclass
class Entry:
    """An instruction or an enumerant."""

    name: str
    value: int
    operands: tuple[str, ...]


@dataclass
class Kind:
    """A kind of operand. An instruction set counts as one, with its instructions as the entries."""

    name: str
    category: str
    entries: list[Entry]


def read_entries(items: list[Json], renamed: dict[str, str]) -> list[Entry]:
    """Sorts by value, with each alias after its main name."""
    entries = []
    for item in items:
        operands = tuple(
            f"{QUANTIFIERS[operand.get('quantifier')]}({renamed.get(operand['kind'], operand['kind'])})"
            for operand in item.get("operands", []) + item.get("parameters", [])
        )
        value = int(str(item.get("opcode", item.get("value"))), 0)
        names = [item.get("opname") or item["enumerant"], *item.get("aliases", [])]
        entries += [Entry(name, value, operands) for name in names]
    return sorted(entries, key=lambda entry: entry.value)


def read_kinds(grammar: Json, name: str, prefix: str) -> list[Kind]:
    """The instruction set as the kind `name`, then its operand kinds with `prefix` before their names."""
    own = grammar.get("operand_kinds", [])
    renamed = {kind["kind"]: prefix + kind["kind"] for kind in own}
    kinds = [Kind(name, "ValueEnum", read_entries(grammar["instructions"], renamed))]
    for kind in own:
        kinds.append(Kind(renamed[kind["kind"]], kind["category"], read_entries(kind.get("enumerants", []), renamed)))
    return kinds


def fill(items: list[str]) -> str:
    """Packs a list into lines without breaking an item."""
    text = " ".join(item.replace(" ", "\0") + "," for item in items)
    lines = textwrap.fill(text, 120, initial_indent="    ", subsequent_indent="    ", break_long_words=False)
    return lines.replace("\0", " ")


def kind_enum(kinds: list[Kind]) -> str:
    head = "/// A kind of operand, or an instruction set.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]"
    return f"{head}\npub enum Kind {{\n{fill([kind.name for kind in kinds])}\n}}\n"


def constants(kind: Kind) -> str:
    module = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", kind.name).lower()
    items = []
    for entry in kind.entries:
        name = entry.name.removeprefix("Op") if kind.name == "Op" else entry.name
        items.append(f"{kind.name if name[0].isdigit() else ''}{name} = {entry.value}")
    return f"constants! {{ {module}: {'u16' if kind.name == 'Op' else 'u32'};\n{fill(items)}\n}}\n"


def table(name: str, element: str, items: list[str]) -> str:
    return f"pub(super) static {name}: [{element}; {len(items)}] = [\n{fill(items)}\n];\n"


def tables(kinds: list[Kind]) -> list[str]:
    """The tables refer to each other by offset, so that the loader has no address to patch."""
    names = ""
    operands: list[str] = []
    operand_starts: dict[tuple[str, ...], int] = {}
    entries: list[str] = []
    by_name: list[str] = []
    starts = ["0"]
    for kind in kinds:
        order = sorted(enumerate(kind.entries, len(entries)), key=lambda pair: pair[1].name)
        by_name += [str(index) for index, _ in order]
        for entry in kind.entries:
            if entry.name not in names:
                names += entry.name
            if entry.operands not in operand_starts:
                operand_starts[entry.operands] = len(operands)
                operands += entry.operands
            name = f"{names.index(entry.name)},{len(entry.name)}"
            entries.append(f"e({entry.value},{name},{operand_starts[entry.operands]},{len(entry.operands)})")
        starts.append(str(len(entries)))
    lines = "\\\n    ".join(textwrap.wrap(names, 115))
    return [
        f'pub(super) static NAMES: &str = "\\\n    {lines}";\n',
        table("OPERANDS", "Operand", operands),
        table("ENTRIES", "Entry", entries),
        table("BY_NAME", "u16", by_name),
        table("KIND_STARTS", "u16", starts),
        table("IS_MASK", "bool", [str(kind.category == "BitEnum").lower() for kind in kinds]),
    ]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = Path(sys.argv[1])
    core = json.loads(path.read_text())
    kinds = read_kinds(core, "Op", "")
    for name, file in EXTENDED_SETS.items():
        kinds += read_kinds(json.loads(path.with_name(f"extinst.{file}.grammar.json").read_text()), name, name)
    version = f"{core['major_version']}.{core['minor_version']} revision {core['revision']}"
    notice = [f"Generated by tools/{Path(__file__).name} from the grammar of SPIR-V {version}. Do not edit.", ""]
    parts = [
        "".join(f"// {line}".rstrip() + "\n" for line in notice + core["copyright"]),
        "use super::{Entry, Operand, any, entry as e, one, optional};\nuse Kind::*;\n",
        kind_enum(kinds),
        *(constants(kind) for kind in kinds if WITH_CONSTANTS.fullmatch(kind.name)),
        *tables(kinds),
    ]
    OUTPUT.write_text("\n".join(parts))


if __name__ == "__main__":
    main()
