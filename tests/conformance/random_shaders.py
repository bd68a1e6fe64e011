#!/usr/bin/env python3
"""Compile generated func/cf/arith to Vulkan shaders, and compare them on Mesa with MLIR's route through LLVM.

    random_shaders.py SPIRELLE [--graphs N] [--operations N] [--seed S] [--cpu]

Functions are compiled in batches, each for a target with other optional types. A batch has to pass spirv-val.
With --cpu they state no target, and are compiled to LLVM IR and run natively.
"""

from __future__ import annotations

import argparse
import ctypes
import random
import shutil
import sys
import tempfile
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mesa import Dispatch, Failure, run, run_on_mesa
from peers import PEERS
from random_programs import FLOATS, INTEGERS, one_operation, operations, random_graph
from run_on_cpu import build, dispatch_on_cpu

OPTIONAL = ["Int8", "Int16", "Int64", "Float16", "Float64"]
TARGETS = [[], OPTIONAL, ["Float16", "Float64"], ["Int8", "Int16", "Int64"]]
GRAPHS_IN_BATCH, OPERATIONS_IN_BATCH, GROUP_SIZE = 5, 40, 64
EDGES = [1 << bit for bit in (0, 3, 6, 7, 10, 15, 16, 23, 24, 31, 32)]
EDGES += [0x3C00, 0x7C00, 0xFC00, 0x7F80, 0x3F800000, 0x7F800000, 0xFF800000, 0x7FF00000, 0x477FF000, 0x33000000]
TO_LLVM = [f"--convert-{name}-to-llvm=index-bitwidth=32" for name in ("arith", "cf", "func")]
BUFFER = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>"
# LLVM calls this to round to bf16, and not every C library has it.
RUNTIME = """__bf16 __truncsfbf2(float value) {
  unsigned bits = __builtin_bit_cast(unsigned, value);
  unsigned short rounded = value != value ? bits >> 16 | 64 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
  return __builtin_bit_cast(__bf16, rounded);
}"""
ID = "!spirv.ptr<vector<3xi32>, Input>"


@dataclass
class Batch:
    """Functions @f0, @f1... With `lanes` the shader has them on vectors, and the reference on scalars."""

    names: list[str]
    shader: str
    reference: str
    capabilities: list[str]
    invocations: int
    lanes: int = 0


def kernel(batch: Batch, version: str | None) -> str:
    """An entry point that gives each function four words of one buffer, and stores its result in another."""
    lines = [f"%id_at = spirv.mlir.addressof @id : {ID}", '%ids = spirv.Load "Input" %id_at : vector<3xi32>']
    lines += ["%id = spirv.CompositeExtract %ids[0 : i32] : vector<3xi32>", "%zero = arith.constant 0 : i32"]

    def element(name: str, buffer: str, row: int) -> str:
        lines.append(f"%{name}_row = arith.constant {row * batch.invocations} : i32")
        lines.append(f"%{name}_index = arith.addi %{name}_row, %id : i32")
        chain = f"{buffer}[%zero, %{name}_index] : {BUFFER}, i32, i32 -> !spirv.ptr<i32, StorageBuffer>"
        lines.append(f"%{name}_at = spirv.AccessChain {chain}")
        return f'"StorageBuffer" %{name}_at'

    for row in range(4):
        lines.append(f"%w{row} = spirv.Load {element(f'w{row}', '%in', row)} : i32")
    ty, prefix = ("vector<2xi32>", "p") if batch.lanes else ("i32", "w")
    for row in range(4 if batch.lanes else 0):
        lines.append(f"%p{row} = spirv.CompositeConstruct %w{row}, %w{row ^ 2} : (i32, i32) -> {ty}")
    words = ", ".join(f"%{prefix}{row}" for row in range(4))
    for index in range(len(batch.names)):
        result = f"%r{index}"
        lines.append(f"{result} = func.call @f{index}({words}) : ({', '.join([ty] * 4)}) -> {ty}")
        if batch.lanes:
            lines += [f"{result}_{lane} = spirv.CompositeExtract {result}[{lane} : i32] : {ty}" for lane in (0, 1)]
            lines.append(f"{result}_both = arith.subi {result}_0, {result}_1 : i32")
            result += "_both"
        lines.append(f"spirv.Store {element(f'r{index}', '%out', index)}, {result} : i32")
    # Without the second capability, Vulkan lets a driver make 0 of x - x.
    capabilities = ", ".join(["Shader", "SignedZeroInfNanPreserve", *batch.capabilities])
    vce = f"#spirv.vce<v{version}, [{capabilities}], [SPV_KHR_float_controls]>"
    buffers = [f"%{name}: {BUFFER} {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, {binding})>}}"
               for binding, name in enumerate(["in", "out"])]  # fmt: skip
    body = "\n    ".join(lines)
    target = f"spirv.target_env = #spirv.target_env<{vce}, #spirv.resource_limits<>>" if version else ""
    return f"""module attributes {{{target}}} {{
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : {ID}
{batch.shader}
  func.func @main({", ".join(buffers)})
      attributes {{spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [{GROUP_SIZE}, 1, 1]>}} {{
    {body}
    return
  }}
}}
"""


def random_word(rng: random.Random) -> int:
    """A number at the edge of some type, a float of modest size or near a tie, or any bits."""
    any_bits = rng.getrandbits(32)
    modest = any_bits & 0x807FFFFF | rng.randint(100, 192) << 23
    modest_double = any_bits & 0x800FFFFF | rng.randint(996, 1088) << 20
    edge = rng.choice(EDGES) + rng.choice([-1, 0, 0, 1])
    choices = [0, edge, edge, -edge, any_bits, any_bits >> rng.randrange(32), modest, modest & ~0xFFF, modest_double]
    return rng.choice(choices) % 2**32


def reference(batch: Batch, inputs: list[tuple[int, ...]], work: Path) -> Iterator[int]:
    (work / "reference.mlir").write_text(batch.reference)
    run("mlir-opt-22", *TO_LLVM, "--reconcile-unrealized-casts", work / "reference.mlir", "-o", work / "llvm.mlir")
    run("mlir-translate-22", "--mlir-to-llvmir", work / "llvm.mlir", "-o", work / "reference.ll")
    (work / "runtime.c").write_text(RUNTIME)
    sources = [work / "reference.ll", work / "runtime.c"]
    run("clang-22", "-w", "-shared", "-fPIC", *sources, "-lm", "-o", work / "reference.so")
    library = ctypes.CDLL(str(work / "reference.so"))
    for index in range(len(batch.names)):
        function = library[f"f{index}"]
        function.argtypes, function.restype = [ctypes.c_uint32] * 4, ctypes.c_uint32
        for a, b, c, d in inputs:
            yield (function(a, b, c, d) - (function(c, d, a, b) if batch.lanes else 0)) % 2**32


def check(spirelle: str, batch: Batch, work: Path, on_cpu: bool) -> list[str]:
    """A line for each function that computes something else."""
    rng, source, binary = random.Random(batch.names[0]), work / "shader.mlir", work / "shader.spv"
    version, vulkan = rng.choice([("1.3", "vulkan1.1"), ("1.5", "vulkan1.2"), ("1.6", "vulkan1.3")])
    source.write_text(kernel(batch, None if on_cpu else version))
    inputs = [tuple(random_word(rng) for _ in range(4)) for _ in range(batch.invocations)]
    buffers = [array("I", (words[row] for row in range(4) for words in inputs))]
    buffers.append(array("I", bytes(4 * len(batch.names) * len(inputs))))
    dispatch = Dispatch(groups=(len(inputs) // GROUP_SIZE, 1, 1), buffers=buffers)
    if on_cpu:
        got = dispatch_on_cpu(build(spirelle, source, work / "shader.so"), dispatch, ranges=1)[0][1]
    else:
        run(spirelle, "compile", source, "-o", binary)
        run(PEERS / "conda/bin/spirv-val", "--target-env", vulkan, binary)
        got = run_on_mesa(binary, dispatch)[1]
    faults: dict[int, str] = {}
    for at, (ours, theirs) in enumerate(zip(got, reference(batch, inputs, work), strict=True)):
        if ours != theirs:
            index, words = at // len(inputs), ", ".join(map(hex, inputs[at % len(inputs)]))
            faults.setdefault(index, f"{batch.names[index]} (@f{index}) differs for {words}")
    return list(faults.values())


def types_of(capabilities: list[str]) -> list[str]:
    return [ty for ty in [*INTEGERS, *FLOATS] if ty != "f64" or "Float64" in capabilities]


def graph_batches(first: int, count: int) -> Iterator[Batch]:
    for start in range(first, first + count, GRAPHS_IN_BATCH):
        seeds = range(start, min(start + GRAPHS_IN_BATCH, first + count))
        capabilities = TARGETS[start // GRAPHS_IN_BATCH % len(TARGETS)]
        text = "".join(random_graph(f"f{seed - start}", random.Random(seed), types_of(capabilities)) for seed in seeds)
        yield Batch([f"graph {seed}" for seed in seeds], text, text, capabilities, GROUP_SIZE)


def operation_batches(seed: int, count: int) -> Iterator[Batch]:
    """A share of every operation for each target, on scalars or on vectors."""
    rng = random.Random(seed)
    for capabilities in TARGETS:
        every = list(operations(types_of(capabilities)))
        chosen = rng.sample(every, min(count // len(TARGETS), len(every)))
        for start in range(0, len(chosen), OPERATIONS_IN_BATCH):
            part, lanes = chosen[start : start + OPERATIONS_IN_BATCH], rng.choice([0, 2])
            texts = ["".join(one_operation(f"f{index}", *item, size) for index, item in enumerate(part))
                     for size in (lanes, 0)]  # fmt: skip
            yield Batch([f"{ty} {op}" for ty, op in part], *texts, capabilities, 32 * GROUP_SIZE, lanes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("spirelle")
    parser.add_argument("--graphs", type=int, default=0, help="how many random control-flow graphs")
    parser.add_argument("--operations", type=int, default=0, help="how many single operations; 3000 is all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cpu", action="store_true", help="run through LLVM IR, not on Mesa")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy the source of each failing batch here")
    args = parser.parse_args()
    passed = failed = 0
    for batch in [*graph_batches(args.seed, args.graphs), *operation_batches(args.seed, args.operations)]:
        with tempfile.TemporaryDirectory() as scratch:
            try:
                faults = check(args.spirelle, batch, Path(scratch), args.cpu)
                count = len(faults)
            except Failure as failure:
                faults, count = [f"the batch of {batch.names[0]}: {failure}"], len(batch.names)
            if faults and args.keep:
                shutil.copy(Path(scratch, "shader.mlir"), args.keep / f"{batch.names[0].replace(' ', '-')}.mlir")
        target = f"[{', '.join(batch.capabilities)}]{' on vectors' * bool(batch.lanes)}"
        for fault in faults:
            print(f"FAIL {fault}, with {target}", flush=True)
        passed, failed = passed + len(batch.names) - count, failed + count
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
