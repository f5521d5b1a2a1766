#!/usr/bin/env python3
"""Translates a sample of files. Prints each crash, and each output that spirv-val, LLVM's verifier or clang refuses."""

import argparse
import random
import subprocess
import sys
from pathlib import Path

LLVM_VERIFIER = "clang-23 -cc1 -triple spir64 -disable-llvm-passes -emit-llvm-only -w -x ir -"
JUDGES = {
    "spv": "spirv-val -",
    "ll": LLVM_VERIFIER,
    "bc": LLVM_VERIFIER,
    "cl": "clang-23 -fsyntax-only -w -x cl -",
}


def command_for(form: str, output: bytes) -> list[str]:
    command = JUDGES[form].split()
    if form == "cl":
        first_line = output.partition(b"\n")[0].decode()
        command += first_line.removeprefix("// build options:").split()
        command += ["--target=spir" if b"planish_needs_32_bit_pointers" in output else "--target=spir64"]
    return command


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--files", type=int, default=1000, help="the size of the sample")
    parser.add_argument("--seed", type=int, default=0, help="chooses the sample")
    parser.add_argument("--planish", default="planish", help="the command to judge")
    args = parser.parse_args()

    files = sorted(file for folder in args.folders for file in folder.iterdir())
    judged = refused = crashed = 0
    for file in random.Random(args.seed).sample(files, min(args.files, len(files))):
        for form in JUDGES:
            translated = subprocess.run(
                [args.planish, "translate", file, "--to", form], capture_output=True, check=False
            )
            if translated.returncode not in (0, 1):
                crashed += 1
                print(file, form, "planish ended with status", translated.returncode, flush=True)
            if translated.returncode != 0:
                continue
            verdict = subprocess.run(
                command_for(form, translated.stdout), input=translated.stdout, capture_output=True, check=False
            )
            judged += 1
            if verdict.returncode != 0:
                refused += 1
                lines = verdict.stderr.decode(errors="replace").splitlines()
                print(file, form, next((line for line in lines if "error" in line), verdict.returncode), flush=True)
    print(f"{refused} of {judged} outputs were refused, and {crashed} translations crashed")
    return int(refused + crashed > 0)


if __name__ == "__main__":
    sys.exit(main())
