"""The OpenCL layer, under programs that do not know of it."""

import sys

import pytest
from conftest import (
    BUILD,
    PEERS,
    PROJECT,
    SPECIALIZABLE,
    SPECIALIZING_PROGRAM,
    VENDORS,
    assemble,
    attempt,
    seeing,
    succeed,
)


def under_layer(driver: str) -> dict[str, str]:
    return {**seeing(driver), "OPENCL_LAYERS": str(BUILD / "libplanish_layer.so")}


@pytest.mark.parametrize("driver", VENDORS)
def test_spirv_runs_with_and_without_specialization(driver: str) -> None:
    # Intel's driver does not load beside the PyOpenCL that pip installs.
    python = PEERS / "pocl7/bin/python" if driver == "intel-cpu" else sys.executable
    printed = succeed(python, SPECIALIZING_PROGRAM, env=under_layer(driver), given=assemble(SPECIALIZABLE.read_text()))
    assert printed.split() == [b"%d" % (2 * 7 + 6 * 7), b"%d" % (2 * 10 + 3 * 10)]


def test_a_translation_error_reaches_the_build_log() -> None:
    faulty = assemble(SPECIALIZABLE.read_text().replace("OpIAdd %u32 %scaled %area", "OpIAdd %u32 %scaled %id"))
    log = attempt(sys.executable, SPECIALIZING_PROGRAM, env=under_layer("pocl3"), given=faulty).stderr
    assert b"planish: error: SPIR-V module: word " in log


def test_the_pyopencl_example_gets_spirv_on_a_driver_that_takes_only_source() -> None:
    printed = succeed(sys.executable, PROJECT / "examples/with_pyopencl.py", env=under_layer("pocl3"))
    assert printed == b"as SPIR-V: [-1.5, 1.0, 2.0]\n"
