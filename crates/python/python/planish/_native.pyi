from os import PathLike
from typing import TypeAlias

_Options: TypeAlias = list[tuple[str, str]]
_Place: TypeAlias = tuple[str, int | None, int | None, str | None]
_Argument: TypeAlias = int | bytes | tuple[bytes, list[tuple[int, bytes]]]
_Launch: TypeAlias = tuple[str, list[int], list[int] | None, list[int] | None, list[_Argument]]

VERSION: str

def translate(name: str, module: bytes, format: str, options: _Options) -> bytes: ...
def check(name: str, module: bytes, options: _Options) -> list[tuple[_Place, str, str, str | None]]: ...
def run(
    name: str, module: bytes, launch: _Launch, device: str | None, step_limit: int | None, options: _Options
) -> tuple[list[bytes], bytes]: ...
def main(args: list[str], own_path: str | PathLike[str]) -> int: ...
