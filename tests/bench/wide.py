#!/usr/bin/env python3
"""Times passes and formats beside their peer, on inputs of unusual shapes.

`speed` and `memory` are the peer's figure over ours. `growth` is our time over our time on an
input a tenth of the size, so about 10 is linear. A peer is stopped after --patience seconds, and
its speed is then a lower bound. Exits 0 when every job is 5 times as fast and grows at most 20-fold.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from math import nan
from pathlib import Path

import idioms
import shapes
from compare import OPT, TO_SPIRV, TRANSLATE, Inputs, measure, wheel_binary

SPEED, GROWTH = 5, 20
SHAPES: dict[str, tuple[Callable[[int], Iterator[str]], int]] = {
    "functions": (shapes.tiny_functions, 100_000),
    "globals": (shapes.many_globals, 100_000),
    "block": (shapes.chain, 1_000_000),
    "names": (shapes.long_names, 50_000),
    "locations": (shapes.locations, 200_000),
    "aliases": (shapes.aliased_locations, 200_000),
    "foldable": (shapes.foldable, 1_000_000),
    "nesting": (shapes.deep_nesting, 100_000),
    "decimals": (shapes.decimal_weights, 40 * 65536),
    "types": (shapes.distinct_types, 100_000),
    "switch": (shapes.switch, 10_000),
    "calls": (shapes.call_chain, 2_000),
    "casts": (idioms.casts, 50_000),
    "transposes": (idioms.transposes, 20_000),
    "constants": (idioms.constants, 20_000),
    "deconvolutions": (idioms.deconvolutions, 10_000),
    "doubles": (idioms.doubles, 50_000),
    "longs": (idioms.longs, 50_000),
    "unsigned": (idioms.unsigned, 50_000),
    "sequences": (idioms.sequences, 10_000),
    "kernels": (idioms.kernels, 10_000),
    "buffers": (idioms.buffers, 20_000),
    "aliased": (idioms.aliased, 5_000),
}
SERIALIZE = "translate --no-implicit-module --serialize-spirv"
JOBS = {
    "functions": ("functions.mlir", "opt"),
    "functions-canonicalize": ("functions.mlir", "opt --canonicalize --cse"),
    "functions-symbol-dce": ("functions.mlir", "opt --symbol-dce"),
    "globals-serialize": ("globals.mlir", SERIALIZE),
    "globals-deserialize": ("globals.spv", "translate --deserialize-spirv"),
    "globals-to-llvm": ("globals.mlir", "opt --convert-spirv-to-llvm"),
    "block": ("block.mlir", "opt"),
    "block-canonicalize": ("block.mlir", "opt --canonicalize --cse"),
    "block-to-spirv": ("block.mlir", f"opt {TO_SPIRV}"),
    "uses-fold": ("foldable.mlir", "opt --canonicalize"),
    "long-names": ("names.mlir", "opt"),
    "locations": ("locations.mlir", "opt --mlir-print-debuginfo"),
    "locations-aliased": ("aliases.mlir", "opt --mlir-print-debuginfo"),
    "locations-strip": ("locations.mlir", "opt --strip-debuginfo"),
    "nesting": ("nesting.mlir", "opt --allow-unregistered-dialect"),
    "decimals-read": ("decimals.mlir", "opt"),
    "decimals-print": ("decimals.mlir", "opt --mlir-print-elementsattrs-with-hex-if-larger=-1"),
    "types": ("types.mlir", "opt"),
    "switch-canonicalize": ("switch.mlir", "opt --canonicalize"),
    "calls-inline": ("calls.mlir", "opt --inline"),
    "print-generic": ("many.mlir", "opt --mlir-print-op-generic"),
    "bytecode-write": ("many.mlir", "opt --emit-bytecode"),
    "bytecode-read": ("many.mlirbc", "opt"),
    "spirv-canonicalize": ("shader.mlir", "opt --canonicalize --cse"),
    "tosa-canonicalize": ("deep.mlir", "opt --canonicalize --cse"),
    "tosa-infer-shapes": ("deep.mlir", "opt --tosa-infer-shapes"),
    "tosa-validate": ("deep.mlir", "opt --tosa-attach-target=profiles=pro_int --tosa-validate"),
    "tosa-transposes": ("transposes.mlir", "opt --tosa-reduce-transposes"),
    "tosa-fold": ("constants.mlir", "opt --tosa-layerwise-constant-fold"),
    "tosa-constants": ("constants.mlir", "opt --tosa-arith-const-to-tosa-const"),
    "tosa-decompose": ("deconvolutions.mlir", "opt --tosa-optional-decompositions"),
    "tosa-narrow-f64": ("doubles.mlir", "opt --tosa-narrow-f64-to-f32"),
    "tosa-narrow-i64": ("longs.mlir", "opt --tosa-narrow-i64-to-i32"),
    "tosa-signless": ("unsigned.mlir", "opt --tosa-convert-integer-type-to-signless"),
    "spirv-clamps": ("sequences.mlir", "opt --spirv-canonicalize-gl"),
    "spirv-inserts": ("sequences.mlir", "opt --pass-pipeline=builtin.module(spirv.module(spirv-rewrite-inserts))"),
    "spirv-webgpu": ("sequences.mlir", "opt --spirv-webgpu-prepare"),
    "spirv-vce": ("sequences.mlir", "opt --pass-pipeline=builtin.module(spirv.module(spirv-update-vce))"),
    "spirv-abi": ("kernels.mlir", "opt --pass-pipeline=builtin.module(spirv.module(spirv-lower-abi-attrs))"),
    "spirv-layout": ("buffers.mlir", "opt --decorate-spirv-composite-type-layout"),
    "spirv-aliased": ("aliased.mlir", "opt --pass-pipeline=builtin.module(spirv.module(spirv-unify-aliased-resource))"),
    "casts": ("casts.mlir", "opt --reconcile-unrealized-casts"),
    "graphviz": ("one.mlir", "opt --view-op-graph"),
    "model-to-vgf": ("transposes.mlir", "compile vgf"),
    "model-to-tosa": ("deep.mlir", "compile tosa"),
}
# No one program of the peers does these, so only their growth is judged.
PEERLESS = {
    "tosa-to-spirv": ("deep.mlir", "opt --tosa-to-spirv-tosa-mark-graph-constants --tosa-to-spirv-tosa"),
    "structurize": ("many.mlir", f"opt {TO_SPIRV} --spirv-structurize"),
    "model-to-spv": ("deep.mlir", "compile spv"),
    "kernels-to-spv": ("many.mlir", "compile spv"),
    "kernels-to-ll": ("kernels.mlir", "compile ll"),
}


class WideInputs(Inputs):
    def program(self, stem: str) -> Iterator[str]:
        if stem not in SHAPES:
            return super().program(stem)
        make, size = SHAPES[stem]
        return make(max(1, round(size * self.scale)))


def run(name: str, folder: Path, args: argparse.Namespace) -> bool:
    source, command = (JOBS | PEERLESS)[name]
    tool, *flags = command.split()
    output, peer = folder / "out", [{"opt": OPT, "translate": TRANSLATE}.get(tool) or wheel_binary("model-converter")]
    if tool == "compile":
        peer += ["--tosa-flatbuffer"] * (flags == ["tosa"])
        output, flags = output.with_suffix(f".{flags[0]}"), ["-i"]

    def timed(program: list[str], scale: float, runs: int) -> tuple[float, float]:
        inputs = WideInputs(folder / f"seed{args.seed}-scale{scale}", args.seed, scale)
        inputs.folder.mkdir(parents=True, exist_ok=True)
        argv = [*program, *flags, str(inputs.get(source))]
        seconds, mib = zip(*(measure(argv, output) for _ in range(runs)))
        return statistics.median(seconds), statistics.median(mib)

    try:
        (small_s, _), (our_s, our_mib) = (
            timed([args.spirelle, tool], scale, args.runs) for scale in (args.scale / 10, args.scale)
        )
    except subprocess.CalledProcessError as error:
        print(f"{name:24}failed: {error.stderr.decode(errors='replace')[:120]!r}")
        return False
    try:
        peer_s, peer_mib = timed(["timeout", str(args.patience), *peer], args.scale, 1) if name in JOBS else (nan, nan)
    except subprocess.CalledProcessError as error:
        peer_s, peer_mib = args.patience if error.returncode == 124 else nan, nan
    met = (name in PEERLESS or peer_s / our_s >= SPEED) and our_s / small_s <= GROWTH
    print(
        f"{name:24}{peer_s:8.3f}{our_s:8.3f}{peer_s / our_s:7.1f}x{peer_mib / our_mib:7.1f}x"
        f"{our_s / small_s:7.1f}x  {'met' if met else 'short'}",
        flush=True,
    )
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help="name prefixes; default: every job")
    parser.add_argument("--spirelle", default="target/release/spirelle", help="our command")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies each input's size")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--patience", type=float, default=60, metavar="SECONDS")
    parser.add_argument("--keep", type=Path, help="keep the inputs here, to profile with")
    args = parser.parse_args()
    print(f"{'job':24}  peer s  ours s   speed  memory  growth")
    with tempfile.TemporaryDirectory() as scratch:
        names = [name for name in JOBS | PEERLESS if name.startswith(tuple(args.jobs) or "")]
        met = [run(name, args.keep or Path(scratch), args) for name in names]
    print(f"{sum(met)} passed, {len(met) - sum(met)} failed")
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
