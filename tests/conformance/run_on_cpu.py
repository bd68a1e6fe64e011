#!/usr/bin/env python3
"""Run our GLSL shaders as native code, and compare their buffers with those of Mesa's CPU driver.

    run_on_cpu.py SPIRELLE [--time] [NAME...]

Each shader is compiled as glslang writes it, after spirv-opt, and with debug information. With --time,
the least time of several dispatches is shown beside Mesa's, each on one thread.
"""

from __future__ import annotations

import argparse
import ctypes
import os
import sys
import tempfile
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mesa import Dispatch, Failure, compile_glsl, run, run_timed, shaders

REPEATS = 10


class Grid(ctypes.Structure):
    _fields_ = (
        ("groups", ctypes.c_uint32 * 3),
        ("local_size", ctypes.c_uint32 * 3),
        ("dimensions", ctypes.c_uint32),
        ("global_offset", ctypes.c_uint64 * 3),
    )


class Buffer(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("size", ctypes.c_uint64),
        ("set", ctypes.c_uint32),
        ("binding", ctypes.c_uint32),
    )


def build(spirelle: str, source: Path, library: Path, *flags: str, level: str = "-O2") -> ctypes.CDLL:
    """Compile SPIR-V or MLIR to a shared library, and load that."""
    text = library.with_suffix(".ll")
    run(spirelle, "compile", source, "-o", text, *flags)
    run("clang-22", level, "-march=native", "-Wno-override-module", "-shared", "-fPIC", text, "-lm", "-o", library)
    return ctypes.CDLL(str(library))


def dispatch_on_cpu(library: ctypes.CDLL, dispatch: Dispatch, ranges: int) -> tuple[list[array], float]:
    """The buffers after running the grid in this many ranges, and the seconds that it took."""
    copies = [array(buffer.typecode, buffer) for buffer in dispatch.buffers]
    bound = (Buffer(it.buffer_info()[0], len(it) * it.itemsize, 0, at) for at, it in enumerate(copies))
    buffers, grid = (Buffer * len(copies))(*bound), Grid(tuple(dispatch.groups))
    total, wide = dispatch.groups[0] * dispatch.groups[1] * dispatch.groups[2], ctypes.c_uint64
    start = time.perf_counter()
    for part in range(ranges):
        first, end = total * part // ranges, total * (part + 1) // ranges
        arguments = (ctypes.byref(grid), wide(first), wide(end - first), buffers, wide(len(copies)), dispatch.push)
        if status := library.spirelle_main(*arguments):
            raise Failure(f"the entry point returned {status}")
    return copies, time.perf_counter() - start


def check(spirelle: str, shader: Path, is_timed: bool) -> str:
    """Compare one shader, and return what is to be said of its times."""
    dispatch, times = Dispatch.of(shader), []
    flags = [f"--spec-constant={key}={value}" for key, value in dispatch.spec.items()]
    with tempfile.TemporaryDirectory() as scratch:
        binaries = [compile_glsl(shader, Path(scratch, f"{it}.spv"), optimize=it) for it in (False, True)]
        binaries.append(compile_glsl(shader, Path(scratch, "debug.spv"), debug=True))
        wanted = run_timed(binaries[0], dispatch)[0]
        for binary in binaries:
            library = build(spirelle, binary, binary.with_suffix(".so"), *flags)
            dispatch.compare(dispatch_on_cpu(library, dispatch, ranges=2)[0], wanted)
            if is_timed:
                times.append(min(dispatch_on_cpu(library, dispatch, ranges=1)[1] for _ in range(REPEATS)))
        if not is_timed:
            return ""
        reference = run_timed(binaries[0], dispatch, repeat=REPEATS)[1]
    return f"{shader.stem:20} {times[0] * 1000:8.2f} ms, on Mesa {reference * 1000:8.2f} ms\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("spirelle")
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--time", action="store_true")
    args = parser.parse_intermixed_args()
    chosen = [shader for shader in shaders() if not args.names or shader.stem in args.names]
    failed = 0
    with ThreadPoolExecutor(1 if args.time else os.cpu_count()) as pool:
        for shader, job in [(it, pool.submit(check, args.spirelle, it, args.time)) for it in chosen]:
            try:
                print(job.result(), end="", flush=True)
            except Failure as failure:
                print(f"FAIL {shader.stem}: {failure}", flush=True)
                failed += 1
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return 0 if chosen and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
