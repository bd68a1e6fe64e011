#!/usr/bin/env python3
"""Checks that shaders compute the same after a round trip through text, and after the general passes.

Each shader of tests/shaders is built by glslang, as it is and optimized, which gives it phis. Every
binary must pass spirv-val, and fill its buffers on Mesa's CPU driver as the original does.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mesa import Dispatch, Failure, compile_glsl, run, run_on_mesa, shaders
from peers import PEERS

ROUTES = {
    "round trip": ["translate", "--deserialize-spirv"],
    "passes": ["opt", "--inline", "--canonicalize", "--cse"],
}


def check(spirelle: str, shader: Path) -> list[str]:
    """What goes wrong with one shader."""
    dispatch, failures = Dispatch.of(shader), []
    with tempfile.TemporaryDirectory() as scratch:
        before, text, after = (Path(scratch, name) for name in ("in.spv", "in.mlir", "out.spv"))
        for optimize in (False, True):
            wanted = run_on_mesa(compile_glsl(shader, before, optimize=optimize), dispatch)
            for route, command in ROUTES.items():
                try:
                    run(spirelle, *command, before, "-o", text)
                    run(spirelle, "translate", "--serialize-spirv", text, "-o", after)
                    run(PEERS / "conda/bin/spirv-val", "--target-env", "vulkan1.2", "--scalar-block-layout", after)
                    dispatch.compare(run_on_mesa(after, dispatch), wanted)
                except Failure as failure:
                    failures.append(f"FAIL {shader.name}{', optimized' * optimize}, {route}: {failure}")
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spirelle")
    args = parser.parse_args()
    with ThreadPoolExecutor(2) as pool:
        failures = [line for lines in pool.map(lambda it: check(args.spirelle, it), shaders()) for line in lines]
    total = 2 * len(ROUTES) * len(shaders())
    print(*failures, f"{total - len(failures)} of {total} runs agree", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
