#!/usr/bin/env python3
"""Call compiled shaders and kernels from C: the example in docs/cpu.md, and the programs in host/.

Usage: run_from_c.py SPIRELLE
"""

from __future__ import annotations

import contextlib
import os
import re
import sys
import tempfile
from pathlib import Path

from mesa import Failure, compile_glsl, run
from peers import PEERS

HOST = Path(__file__).resolve().parent / "host"
MANUAL = HOST.parents[2] / "docs/cpu.md"
KERNELS = ("arguments", "vectors")


def expect(printed: str, wanted: str) -> None:
    if printed != wanted:
        raise Failure(f"printed {printed!r}, not {wanted!r}")


def check_manual(spirelle: Path) -> None:
    """The page's first four blocks are a shader, a program, the commands, and what they print."""
    shader, program, commands, output = re.findall(r"^```\w+\n(.*?)^```", MANUAL.read_text(), re.M | re.S)[:4]
    Path("sum.comp").write_text(shader)
    Path("main.c").write_text(program)
    Path("spirelle").symlink_to(spirelle)
    Path("glslang").symlink_to(PEERS / "conda/bin/glslang")
    expect(run("bash", "-ec", commands, env={"PATH": f"{Path.cwd()}:{os.environ['PATH']}"}), output)


def check_host(spirelle: Path, level: str) -> None:
    compile_glsl(HOST / "bindings.comp", Path("bindings.spv"))
    for name in KERNELS:
        run("clang-22", "-cl-std=CL2.0", "--target=spirv64", level, "-c", HOST / f"{name}.cl", "-o", f"{name}.spv")
    for name in ("bindings", *KERNELS):
        run(spirelle, "compile", f"{name}.spv", "-o", f"{name}.ll", "--emit-header", f"--symbol-prefix={name}_")
        run("clang-22", "-fsyntax-only", "-xc++", "-Wall", "-Wpedantic", "-Werror", f"{name}.h")
    compiled = [f"{name}.ll" for name in ("bindings", *KERNELS)]
    run("clang-22", level, "-I.", HOST / "main.c", *compiled, "-lm", "-pthread", "-o", "host")
    expect(run("./host"), "id 5, 0, 0 is 100% at 1.5\n1.0,2.0,3.0,400.0 in 1 dimension\n")


def main() -> int:
    spirelle = Path(sys.argv[1]).absolute()
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        try:
            check_manual(spirelle)
            check_host(spirelle, "-O0")
            check_host(spirelle, "-O2")
        except Failure as failure:
            print(f"FAIL {failure}")
            return 1
    print("3 passed, 0 failed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
