"""The compute shaders in tests/shaders, and how to run a SPIR-V binary on Mesa's CPU driver.

A shader's comments say how to dispatch it:

    // groups X Y Z               the number of workgroups
    // buffer TYPE COUNT [zero]   the next binding of set 0; seeded random numbers unless `zero`
    // push TYPE:VALUE...         the push constants
    // spec ID=VALUE...           specialization constants
    // tolerance T                floats agree within T * (1 + |wanted|); the default is 1e-4

TYPE is u32, i32 or f32. Integers always have to agree exactly.
"""

from __future__ import annotations

import json
import os
import random
import struct
import subprocess
import tempfile
from array import array
from dataclasses import dataclass, field
from pathlib import Path

from peers import PEERS, scenario_runner, vulkan_env

SHADERS = Path(__file__).resolve().parent.parent / "shaders"
TYPE_CODES = {"u32": "I", "i32": "i", "f32": "f"}


class Failure(Exception):
    """A tool failed, or buffers differ."""


def run(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """The standard output of a command that has to succeed."""
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=300)
    if done.returncode != 0:
        raise Failure(f"{Path(command[0]).name} exited with {done.returncode}: {(done.stderr or done.stdout)[:600]}")
    return done.stdout


@dataclass
class Dispatch:
    """Everything but the code."""

    groups: tuple[int, ...] = (1, 1, 1)
    buffers: list[array] = field(default_factory=list)
    push: bytes = b""
    spec: dict[int, int | float] = field(default_factory=dict)
    tolerance: float = 1e-4

    @classmethod
    def of(cls, shader: Path) -> Dispatch:
        """The dispatch that the comments of a GLSL file ask for."""
        dispatch, rng = cls(), random.Random(shader.stem)
        for line in shader.read_text().splitlines():
            match line.split():
                case ["//", "groups", *sizes]:
                    dispatch.groups = tuple(map(int, sizes))
                case ["//", "buffer", kind, count, "zero"]:
                    dispatch.buffers.append(array(TYPE_CODES[kind], bytes(4 * int(count))))
                case ["//", "buffer", "f32", count]:
                    dispatch.buffers.append(array("f", (rng.uniform(-1, 1) for _ in range(int(count)))))
                case ["//", "buffer", kind, count]:
                    dispatch.buffers.append(array(TYPE_CODES[kind], rng.randbytes(4 * int(count))))
                case ["//", "push", *items]:
                    pairs = (item.split(":") for item in items)
                    dispatch.push = b"".join(struct.pack(TYPE_CODES[kind], json.loads(text)) for kind, text in pairs)
                case ["//", "spec", *items]:
                    dispatch.spec = {int(key): json.loads(text) for key, text in (item.split("=") for item in items)}
                case ["//", "tolerance", text]:
                    dispatch.tolerance = float(text)
        return dispatch

    def compare(self, got: list[array], wanted: list[array]) -> None:
        """Raise a Failure at the first difference."""
        if wanted == self.buffers:
            raise Failure("the reference run changed no buffer")
        for binding, (ours, theirs) in enumerate(zip(got, wanted, strict=True)):
            if ours.tobytes() == theirs.tobytes():
                continue
            tolerance = self.tolerance if ours.typecode == "f" else 0
            for index, (one, other) in enumerate(zip(ours, theirs, strict=True)):
                if not abs(one - other) <= tolerance * (1 + abs(other)):
                    raise Failure(f"binding {binding}, element {index}: {one}, not {other}")


def shaders() -> list[Path]:
    """Our GLSL compute shaders."""
    return sorted(SHADERS.glob("*.comp"))


def compile_glsl(
    shader: Path, binary: Path, target: str = "vulkan1.2", optimize: bool = False, debug: bool = False
) -> Path:
    """Write the SPIR-V of a GLSL file. Optimizing turns its variables into phis."""
    run(PEERS / "conda/bin/glslang", "--quiet", *["-gVS"] * debug, "--target-env", target, shader, "-o", binary)
    if optimize:
        run(PEERS / "conda/bin/spirv-opt", "-O", "--scalar-block-layout", binary, "-o", binary)
    return binary


def _write_npy(path: Path, data: bytes) -> str:
    header = repr({"descr": "|u1", "fortran_order": False, "shape": (len(data),)}).ljust(117) + "\n"
    path.write_bytes(b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + data)
    return path.name


def _scenario(binary: Path, dispatch: Dispatch, entry: str, work: Path) -> Path:
    constants = [{"id": key, "value": value} for key, value in dispatch.spec.items()]
    shader = {"uid": "shader", "src": str(binary.absolute()), "type": "SPIR-V", "entry": entry}
    shader |= {"push_constants_size": len(dispatch.push), "specialization_constants": constants}
    resources: list[dict] = [{"shader": shader}]
    command: dict = {"shader_ref": "shader", "rangeND": dispatch.groups, "bindings": []}
    for binding, buffer in enumerate(dispatch.buffers):
        files = {"src": _write_npy(work / f"in{binding}.npy", buffer.tobytes()), "dst": f"out{binding}.npy"}
        size = len(buffer) * buffer.itemsize
        resources.append({"buffer": {"uid": f"b{binding}", "size": size, "shader_access": "readwrite", **files}})
        command["bindings"].append({"set": 0, "id": binding, "resource_ref": f"b{binding}"})
    if dispatch.push:
        resources.append({"raw_data": {"uid": "push", "src": _write_npy(work / "push.npy", dispatch.push)}})
        command["push_data_ref"] = "push"
    path = work / "scenario.json"
    path.write_text(json.dumps({"commands": [{"dispatch_compute": command}], "resources": resources}))
    return path


def run_timed(binary: Path, dispatch: Dispatch, entry: str = "main", repeat: int = 1) -> tuple[list[array], float]:
    """The buffers after a dispatch on one thread, and the least seconds that it took on the device."""
    env = {**vulkan_env(), "LP_NUM_THREADS": "1"}
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        flags = ["--output", work, "--log-level", "error", "--repeat", str(repeat)]
        flags += ["--profiling-dump-path", work / "times.json"]
        run(scenario_runner(), "--scenario", _scenario(binary, dispatch, entry, work), *flags, env=env)
        after = [
            array(buffer.typecode, (work / f"out{binding}.npy").read_bytes()[-len(buffer) * buffer.itemsize :])
            for binding, buffer in enumerate(dispatch.buffers)
        ]
        stamps = json.loads((work / "times.json").read_text())["Timestamps"]
        return after, min(stamp["Time for command [ms]"] for stamp in stamps) / 1000


def run_on_mesa(binary: Path, dispatch: Dispatch, entry: str = "main") -> list[array]:
    """The buffers after a dispatch."""
    return run_timed(binary, dispatch, entry)[0]
