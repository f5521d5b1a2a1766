"""The Python package."""

import pickle
import struct
import sys
from pathlib import Path

import numpy as np
import planish
import pytest
from conftest import FINDMIN, PROJECT, SPECIALIZABLE, attempt, seeing, succeed, tool

MATRIX = np.array([[4, 9, 2.5], [7, 8, -1.5]], np.float32)


def test_a_path_text_and_bytes_give_the_same_valid_spirv() -> None:
    binary = planish.translate(FINDMIN)
    assert binary == planish.translate(FINDMIN.read_text()) == planish.translate(FINDMIN.read_bytes())
    succeed(tool("spirv-val"), "-", given=binary)


def test_options_reach_the_pipeline(tmp_path: Path) -> None:
    assert ", 1, 0, 1\n" in planish.translate(FINDMIN, "ll")
    assert ", 1, 0, 1\n" not in planish.translate(FINDMIN, "ll", passes=["flatten-composites"])
    (tmp_path / "mine.toml").write_text('[[workaround]]\npass = "flatten-composites"')
    assert ", 1, 0, 1\n" not in planish.translate(FINDMIN, "ll", target=tmp_path / "mine.toml")
    with pytest.raises(ValueError, match="did you mean `nvidia`"):
        planish.translate(FINDMIN, "cl", target="nvida")


def test_an_error_carries_its_place_also_through_pickling() -> None:
    with pytest.raises(planish.Error) as caught:
        planish.translate("define void @f() {\n  %x = add i32 1, %y\n  ret void\n}")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, error.line, error.word) == ("Invalid", 2, None)
    assert str(error).startswith("module:2")


def test_check_lists_each_construct_with_its_cure() -> None:
    findings = planish.check(FINDMIN, target="intel-gpu")
    assert [(finding.line, finding.cure) for finding in findings] == [
        (line, "flatten-composites") for line in (20, 21, 31, 32)
    ]
    assert planish.check(planish.translate(FINDMIN)) == []


def test_run_gives_new_arrays_and_leaves_the_arguments() -> None:
    result = np.zeros(3, np.float32)
    found, matrix = planish.run(FINDMIN, "findmin", 1, result, np.asfortranarray(MATRIX), np.int32(2), np.int32(3))
    assert found.tolist() == [-1.5, 1, 2]
    assert np.array_equal(matrix, MATRIX)
    assert not result.any()


def test_run_passes_arrays_inside_structs() -> None:
    def array(values: np.ndarray) -> planish.Struct:
        return planish.Struct(struct.pack("<5q", 0, values.nbytes, *values.shape[::-1], values.size), {0: values})

    source = np.arange(6, dtype=np.int32).reshape(2, 3)
    module, target = PROJECT / "tests/cases/core/arrays-by-value.ll", np.zeros((3, 2), np.int32)
    transposed, _ = planish.run(module, "transpose", (3, 2), np.int32(10), array(target), array(source))
    assert np.array_equal(transposed, source.T + 10)


def test_run_sets_specialization_constants() -> None:
    out, _ = planish.run(
        SPECIALIZABLE, "spec_constant_expressions", 1, np.int32([0]), np.int32([2]), spec={1: 3, 2: 10}
    )
    assert out.tolist() == [2 * 10 + 3 * 10]


def test_run_names_the_faulty_access_or_argument() -> None:
    with pytest.raises(planish.Error, match="out of bounds") as caught:
        planish.run(FINDMIN, "findmin", 1, np.zeros(3, np.float32), MATRIX, np.int32(3), np.int32(3))
    assert (caught.value.kind, caught.value.line) == ("Stopped", 16)
    with pytest.raises(planish.Error, match=r"argument 2 \(`rows`\) is a value of 8 bytes"):
        planish.run(FINDMIN, "findmin", 1, np.zeros(3, np.float32), MATRIX, np.int64(2), np.int32(3))


def test_run_uses_a_device() -> None:
    script = f"""
import numpy as np, pathlib, planish
arrays = np.zeros(3, np.float32), np.float32([3, 1, 2])
print(planish.run(pathlib.Path({str(FINDMIN)!r}), "findmin", 1, *arrays, np.int32(1), np.int32(3), device="pocl")[0])"""
    assert succeed(sys.executable, "-c", script, env=seeing("pocl3")) == b"[1. 0. 1.]\n"


def test_the_pyopencl_example_computes_right() -> None:
    printed = succeed(sys.executable, PROJECT / "examples/with_pyopencl.py", env=seeing("pocl3"))
    assert printed == b"as OpenCL C: [-1.5, 1.0, 2.0]\n"


def test_the_wheel_has_the_command() -> None:
    command = Path(sys.executable).with_name("planish")
    assert b"[-1.5, 1.0, 2.0]" in succeed(command, "run", FINDMIN, FINDMIN.with_suffix(".json"))
    assert attempt(command, "translate", "--no-such-option").returncode == 2
