"""The command lines of llvm-spirv, llc and spirv2clc, with their real callers."""

import sys
from pathlib import Path

import pytest
from conftest import BUILD, FINDMIN, SPECIALIZABLE, SPECIALIZING_PROGRAM, assemble, attempt, seeing, succeed, tool

PLANISH = BUILD / "planish"
LAUNCH = FINDMIN.with_suffix(".json")


@pytest.fixture
def links(tmp_path: Path) -> Path:
    for _ in range(2):
        succeed(PLANISH, "link", tmp_path / "bin")
    return tmp_path / "bin"


@pytest.fixture
def bitcode(tmp_path: Path) -> Path:
    succeed(tool("llvm-as-19"), FINDMIN, "-o", tmp_path / "k.bc")
    return tmp_path / "k.bc"


def assert_finds_the_minimum(module: Path) -> None:
    assert b"[-1.5, 1.0, 2.0]" in succeed(PLANISH, "run", module, LAUNCH)


def test_a_link_never_replaces_a_real_tool(tmp_path: Path) -> None:
    (tmp_path / "llc").write_text("the real one")
    assert attempt(PLANISH, "link", tmp_path).returncode == 1
    assert (tmp_path / "llc").read_text() == "the real one"


def test_llvm_spirv_names_its_outputs_and_agrees_with_the_real_one(links: Path, bitcode: Path) -> None:
    ours, theirs = links / "llvm-spirv", tool("llvm-spirv-19")
    spv, spt = bitcode.with_suffix(".spv"), bitcode.with_suffix(".spt")
    succeed(
        ours,
        bitcode,
        "--spirv-debug-info-version=ocl-100",
        "-spirv-ext=+SPV_INTEL_unheard_of",
        "--spirv-max-version",
        "1.4",
    )
    succeed(ours, "-to-text", spv)
    assert succeed(ours, "--to-binary", given=spt.read_bytes()) == spv.read_bytes()
    succeed(tool("spirv-val"), "-", given=succeed(theirs, "-to-binary", spt, "-o", "-"))
    bitcode.unlink()
    succeed(ours, "-r", spv)
    assert b"spir_kernel void @findmin" in succeed(tool("llvm-dis-19"), bitcode, "-o", "-")
    assert_finds_the_minimum(bitcode)


def test_llvm_spirv_lists_and_sets_constants(links: Path, tmp_path: Path) -> None:
    spv = tmp_path / "k.spv"
    spv.write_bytes(assemble(SPECIALIZABLE.read_text()))
    assert succeed(links / "llvm-spirv", "--spec-const-info", spv) == succeed(
        tool("llvm-spirv-19"), "--spec-const-info", spv
    )
    specialized = succeed(links / "llvm-spirv", "--spec-const=1:i32:3 2:i32:10 ", "-r", spv, "-o", "-")
    assert b", 30\n" in succeed(tool("llvm-dis-19"), given=specialized)
    for wrong, words in (("9:i32:1", b"no such id"), ("1:i64:1", b"has 4 bytes"), ("1:i32:x", b"is no i32")):
        done = attempt(links / "llvm-spirv", f"--spec-const={wrong}", "-r", spv)
        assert done.returncode == 1 and words in done.stderr, done.stderr


def test_llc_writes_assembly_unless_asked_for_an_object(links: Path, bitcode: Path) -> None:
    succeed(links / "llc", bitcode, "-O2", "-mtriple=spirv64v1.3-unknown-unknown-unknown")
    succeed(links / "llc", bitcode, "-filetype=obj", "-spirv-ext=all")
    assert b"OpEntryPoint Kernel" in bitcode.with_suffix(".s").read_bytes()
    succeed(tool("spirv-val"), bitcode.with_suffix(".o"))
    assert_finds_the_minimum(bitcode.with_suffix(".o"))


@pytest.mark.parametrize(
    ("tool_name", "flag", "words"),
    [
        ("llc", "-mtriple=x86_64", b"not for x86_64"),
        ("llc", "-mtriple=spirv32", b"not 32-bit ones"),
        ("llvm-spirv", "--spirv-target-env=SPV-IR", b"it has CL1.2 and CL2.0"),
        ("llvm-spirv", "-s", b"does not take `-s`"),
    ],
)
def test_a_flag_that_would_change_the_result_is_refused(tool_name: str, flag: str, words: bytes, bitcode: Path) -> None:
    done = attempt(PLANISH, tool_name, flag, bitcode)
    assert done.returncode == 1 and words in done.stderr.splitlines()[0], done.stderr
    assert [path.name for path in bitcode.parent.iterdir()] == ["k.bc"]


def test_spirv2clc_prints_only_the_source(links: Path, tmp_path: Path) -> None:
    succeed(PLANISH, "translate", FINDMIN, "-o", tmp_path / "k.spv")
    done = attempt(links / "spirv2clc", "--spirv-version=1.4", "--cl-std=CL3.1", tmp_path / "k.spv")
    assert (done.returncode, done.stderr) == (0, b"")
    succeed(
        tool("clang-22"),
        "-fsyntax-only",
        "-Werror",
        "-target",
        "spir64",
        "-cl-std=CL3.0",
        "-x",
        "cl",
        "-",
        given=done.stdout,
    )


def test_clang_15_uses_the_link(links: Path, tmp_path: Path) -> None:
    (tmp_path / "k.cl").write_text("kernel void k(global int *out) { out[get_global_id(0)] = 7 * get_global_id(0); }")
    (tmp_path / "k.json").write_text(
        '{"launches": [{"kernel": "k", "global": [3], "args": [{"type": "i32", "count": 3, "expect": [0, 7, 14]}]}]}'
    )
    for flag, output in (("-c", "k.spv"), ("-S", "k.spvasm")):
        succeed(tool("clang-15"), "--target=spirv64", "-B", links, flag, tmp_path / "k.cl", "-o", tmp_path / output)
        succeed(PLANISH, "run", tmp_path / output, tmp_path / "k.json")


def test_pocl_7_uses_the_link(links: Path, tmp_path: Path) -> None:
    wrapper = tmp_path / "wrapper"
    wrapper.write_text(f'#!/bin/sh\necho "$@" >> "$0.log"\nexec "{links}/llvm-spirv" "$@"\n')
    wrapper.chmod(0o755)
    env = {**seeing("pocl7"), "POCL_PATH_LLVM_SPIRV": str(wrapper), "POCL_CACHE_DIR": str(tmp_path / "cache")}
    binary = assemble(SPECIALIZABLE.read_text())
    assert succeed(sys.executable, SPECIALIZING_PROGRAM, env=env, given=binary).split() == [b"56", b"50"]
    assert " -r " in wrapper.with_suffix(".log").read_text()
