"""Modules and options, as the native module takes them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

Module: TypeAlias = bytes | str | os.PathLike[str]
"""A module's bytes, its text, or the path of its file."""

Target: TypeAlias = str | os.PathLike[str]
"""The name of a shipped target, or the path of a profile."""

Specializations: TypeAlias = Mapping[int, bool | int | float]


def load(module: Module) -> tuple[str, bytes]:
    """What messages call the module, and its bytes."""
    if isinstance(module, os.PathLike):
        return os.fspath(module), Path(module).read_bytes()
    return "module", module.encode() if isinstance(module, str) else bytes(memoryview(module))


def named_options(
    target: Target | None, passes: Sequence[str] = (), spec: Specializations | None = None, **others: object
) -> list[tuple[str, str]]:
    def text(value: object) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    options = [(name.replace("_", "-"), text(value)) for name, value in others.items() if value is not None]
    options += [("pass", name) for name in ([passes] if isinstance(passes, str) else passes)]
    options += [("spec", f"{number}={text(value)}") for number, value in (spec or {}).items()]
    if isinstance(target, os.PathLike):
        options.append(("profile", Path(target).read_text(encoding="utf-8")))
    elif target is not None:
        options.append(("target", target))
    return options
