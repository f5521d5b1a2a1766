"""The C library: its own interface, and the two that GPUCompiler.jl loads."""

import ctypes as C
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import planish
import pytest
from conftest import BUILD, FINDMIN, PROJECT, attempt, succeed, tool

library = C.CDLL(str(BUILD / "libplanish_c.so"))


class Result(C.Structure):
    _fields_ = (
        ("status", C.c_int),
        ("data", C.c_char_p),
        ("size", C.c_size_t),
        ("message", C.c_char_p),
        ("line", C.c_uint32),
    )


class CompileOptions(C.Structure):
    _fields_ = (
        ("is_64", C.c_int),
        ("major", C.c_uint),
        ("minor", C.c_uint),
        ("extensions", C.c_char_p),
        ("level", C.c_int),
    )


class TranslateOptions(C.Structure):
    _fields_ = (("major", C.c_uint), ("minor", C.c_uint), ("extensions", C.c_char_p), ("debug", C.c_int))


def test_the_example_translates_and_reports(tmp_path: Path) -> None:
    program = tmp_path / "translate"
    paths = ["-I", PROJECT / "crates/c/include", "-L", BUILD, f"-Wl,-rpath,{BUILD}"]
    succeed(
        tool("cc"),
        "-Wall",
        "-Wextra",
        "-Werror",
        PROJECT / "examples/translate.c",
        *paths,
        "-lplanish_c",
        "-o",
        program,
    )
    assert succeed(program, FINDMIN, "spv", "spirv-version=1.2") == planish.translate(FINDMIN)
    assert b"unknown option `colour`" in attempt(program, FINDMIN, "cl", "colour=red").stderr


def test_check_gives_findings_and_errors_their_line() -> None:
    library.planish_check.restype = C.POINTER(Result)
    for text, status, line, lines in ((FINDMIN.read_bytes(), 4, 0, 4), (b"\n\nnonsense", 1, 3, 0)):
        options = (C.c_char_p * 2)(b"target=intel-gpu", None)
        result = library.planish_check(None, text, C.c_size_t(len(text)), options)
        assert (result[0].status, result[0].line, result[0].data.count(b"\n")) == (status, line, lines)
        library.planish_free(result)


def through(prefix: str, module: bytes) -> bytes | str:
    """The SPIR-V, or the message."""
    buffer, message, size = C.c_void_p(), C.c_char_p(), C.c_size_t(len(module))
    if prefix == "SPIRV":
        options = C.byref(CompileOptions(1, 1, 4, b"SPV_KHR_bfloat16", 2))
        status = library.SPIRVCompile(module, size, options, None, None, C.byref(buffer), C.byref(message))
    else:
        status = library.LLVMSPIRVTranslate(
            module, size, C.byref(TranslateOptions(1, 4)), C.byref(buffer), C.byref(message)
        )
    if status:
        text = (message.value or b"").decode()
        library[f"{prefix}DisposeMessage"](message)
        return text
    start = library[f"{prefix}GetBufferStart"]
    start.restype = C.c_void_p
    binary = C.string_at(start(buffer), library[f"{prefix}GetBufferSize"](buffer))
    library[f"{prefix}DisposeMemoryBuffer"](buffer)
    return binary


@pytest.mark.parametrize("prefix", ["SPIRV", "LLVMSPIRV"])
def test_gpu_compilers_interfaces_work_from_many_threads(prefix: str) -> None:
    bitcode = succeed(tool("llvm-as-15"), "-opaque-pointers", given=FINDMIN.read_bytes())
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: through(prefix, bitcode), range(200))) == {planish.translate(bitcode)}
    assert "module:1" in str(through(prefix, b"nonsense"))

    count, extensions = C.c_size_t(), library[f"{prefix}GetExtensions"]
    extensions.restype = C.POINTER(C.c_char_p)
    assert b"SPV_KHR_linkonce_odr" in extensions(C.byref(count))[: count.value]
