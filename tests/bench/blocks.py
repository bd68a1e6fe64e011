#!/usr/bin/env python3
"""Times the whole `compile` on one function of 10,000 blocks and on one of 100,000, in several shapes.

`growth` is the ratio of the two times and `output` that of the two binaries, so 10 is linear.
Exits 0 when neither is above 15 for any shape.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from compare import measure

MOST_GROWTH = 15
Shape = Callable[[int, int, random.Random], list[int]]

# The successors of a block, given its number and that of the last block.
SHAPES: dict[str, Shape] = {
    "loops-and-diamonds": lambda at, last, _: [at + step for step in [[1, 5], [1, 2], [2], [1], [-4]][at % 5]],
    "early-exits": lambda at, last, _: [at + 1, last],
    "skips": lambda at, last, _: [at + 1, at + 2],
    "nested-selections": lambda at, last, _: [at + 1, last - at] if 2 * at < last else [at + 1],
    "nested-loops": lambda at, last, _: [at + 1, last - at] if 2 * at > last else [at + 1],
    "interpreter": lambda at, last, _: [0] if at else list(range(1, last + 1)),
    "irreducible-near": lambda at, last, rng: [at + 1, max(0, at + rng.randint(-8, 8))],
    "irreducible-far": lambda at, last, rng: [at + 1, rng.randrange(last)],
}


def function(shape: Shape, blocks: int) -> Iterator[str]:
    """Each block takes a value, computes on it and passes it on."""
    rng, last = random.Random(1), blocks - 1
    yield "func.func @f(%x: i32, %n: i32) -> i32 {\n  cf.br ^b0(%x : i32)"
    for at in range(last):
        yield f"^b{at}(%a{at}: i32):\n  %m{at} = arith.muli %a{at}, %x : i32\n  %v{at} = arith.addi %m{at}, %n : i32"
        match [f"^b{min(target, last)}(%v{at} : i32)" for target in shape(at, last, rng)]:
            case [only]:
                yield f"  cf.br {only}"
            case [yes, no]:
                yield f"  %c{at} = arith.cmpi slt, %v{at}, %n : i32\n  cf.cond_br %c{at}, {yes}, {no}"
            case [default, *cases]:
                listed = "".join(f",\n    {index}: {case}" for index, case in enumerate(cases))
                yield f"  cf.switch %v{at} : i32, [default: {default}{listed}]"
    yield f"^b{last}(%result: i32):\n  return %result : i32\n}}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", help="name prefixes; default: every shape")
    parser.add_argument("--spirelle", default="target/release/spirelle", help="our command")
    parser.add_argument("--runs", type=int, default=5, help="the fastest counts")
    parser.add_argument("--keep", type=Path, help="keep the inputs and binaries here")
    args = parser.parse_args()
    print(f"{'shape':22}10,000 s  100,000 s  growth  output")
    met = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in (name for name in SHAPES if name.startswith(tuple(args.shapes) or "")):
            times, sizes = [], []
            for blocks in (10_000, 100_000):
                source = (args.keep or Path(scratch)) / f"{name}-{blocks}.mlir"
                source.write_text("\n".join(function(SHAPES[name], blocks)))
                command, binary = [args.spirelle, "compile", str(source)], source.with_suffix(".spv")
                times.append(min(measure(command, binary)[0] for _ in range(args.runs)))
                sizes.append(binary.stat().st_size)
            growth, output = times[1] / times[0], sizes[1] / sizes[0]
            met.append(max(growth, output) <= MOST_GROWTH)
            print(f"{name:22}{times[0]:8.3f}{times[1]:11.3f}{growth:7.1f}x{output:7.1f}x", flush=True)
    print(f"{sum(met)} passed, {len(met) - sum(met)} failed")
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
