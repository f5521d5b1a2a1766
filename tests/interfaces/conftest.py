"""What the tests of the C library, the layer, the Python package and the drop-in commands share.

They run against the installed wheel, and the libraries in the folder that `PLANISH_BUILD` names.
"""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLANISH_BUILD", PROJECT / "target/release")).resolve()
PEERS = Path(os.environ.get("PLANISH_PEERS", Path.home() / ".cache/planish-peers"))
FINDMIN = PROJECT / "examples/findmin.ll"
SPECIALIZABLE = PROJECT / "tests/cases/reports/spec-constant-expressions.spvasm"
SPECIALIZING_PROGRAM = PROJECT / "tests/interfaces/specializing_program.py"
VENDORS = {
    "pocl3": Path("/etc/OpenCL/vendors/pocl.icd"),
    "pocl7": PEERS / "pocl7/etc/OpenCL/vendors",
    "intel-cpu": PEERS / "intelcpu/etc/OpenCL/vendors",
}


def require(is_there: object, what: str) -> None:
    if not is_there:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"{what} is missing; run tools/install-test-tools")


def tool(name: str) -> str:
    path = os.pathsep.join([str(PEERS / "spvtools/bin"), os.environ["PATH"], str(PEERS / "pocl7/bin")])
    found = shutil.which(name, path=path)
    require(found, name)
    return str(found)


def seeing(driver: str) -> dict[str, str]:
    """The environment of a process that sees this driver and no other."""
    require(VENDORS[driver].exists(), f"the {driver} driver")
    path = os.pathsep.join([os.environ["PATH"], str(PEERS / "pocl7/bin")])
    return {"OCL_ICD_VENDORS": str(VENDORS[driver]), "PATH": path, "PYOPENCL_NO_CACHE": "1"}


def attempt(
    *command: object, env: Mapping[str, str] | None = None, given: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        list(map(str, command)), input=given, capture_output=True, env={**os.environ, **(env or {})}, check=False
    )


def succeed(*command: object, env: Mapping[str, str] | None = None, given: bytes = b"") -> bytes:
    done = attempt(*command, env=env, given=given)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout


def assemble(text: str) -> bytes:
    return succeed(tool("spirv-as"), "--target-env", "spv1.2", "-", "-o", "-", given=text.encode())
