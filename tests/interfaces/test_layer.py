"""The OpenCL layer, under programs that do not know of it."""

import sys
from pathlib import Path

import pytest
from conftest import BUILD, PEERS, PROJECT, SPECIALIZABLE, VENDORS, attempt, seeing, succeed, tool

PROGRAM = Path(__file__).with_name("specializing_program.py")


def under_layer(driver: str) -> dict[str, str]:
    return {**seeing(driver), "OPENCL_LAYERS": str(BUILD / "libplanish_layer.so")}


def assemble(text: str) -> bytes:
    return succeed(tool("spirv-as"), "--target-env", "spv1.2", "-", "-o", "-", given=text.encode())


@pytest.mark.parametrize("driver", VENDORS)
def test_spirv_runs_with_and_without_specialization(driver: str) -> None:
    # Intel's driver does not load beside the PyOpenCL that pip installs.
    python = PEERS / "pocl7/bin/python" if driver == "intel-cpu" else sys.executable
    printed = succeed(python, PROGRAM, env=under_layer(driver), given=assemble(SPECIALIZABLE.read_text()))
    assert printed.split() == [b"%d" % (2 * 7 + 6 * 7), b"%d" % (2 * 10 + 3 * 10)]


def test_a_translation_error_reaches_the_build_log() -> None:
    faulty = assemble(SPECIALIZABLE.read_text().replace("OpIAdd %u32 %scaled %area", "OpIAdd %u32 %scaled %id"))
    log = attempt(sys.executable, PROGRAM, env=under_layer("pocl3"), given=faulty).stderr
    assert b"planish: error: SPIR-V module: word " in log


def test_the_pyopencl_example_gets_spirv_on_a_driver_that_takes_only_source() -> None:
    printed = succeed(sys.executable, PROJECT / "examples/with_pyopencl.py", env=under_layer("pocl3"))
    assert printed == b"as SPIR-V: [-1.5, 1.0, 2.0]\n"
