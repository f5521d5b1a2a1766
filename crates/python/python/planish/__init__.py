"""Translates and legalizes compute kernels: LLVM IR or SPIR-V in; SPIR-V, OpenCL C or LLVM IR out."""

from planish._errors import Error
from planish._native import VERSION as __version__
from planish._run import Local, Struct, run
from planish._translate import Finding, check, translate

__all__ = ["Error", "Finding", "Local", "Struct", "__version__", "check", "run", "translate"]
