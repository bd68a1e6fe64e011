#!/usr/bin/env python3
"""Times real models and SPIR-V binaries beside their peers. Each argument is a file or a folder.

A model is compiled to VGF beside model-converter. A binary is deserialized, and its text is
serialized, beside mlir-translate if that takes it, else beside spirv-dis and spirv-as. Each row sums
the files of one kind in one argument, and leaves out those that either side refuses.
"""

import argparse
import statistics
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from compare import PEERS, TRANSLATE, measure, wheel_binary

Command = list[str]
SERIALIZE = ["--no-implicit-module", "--serialize-spirv"]


def seconds(argv: Command, output: Path, runs: int) -> float | None:
    try:
        return statistics.median(measure(["timeout", "60", *argv], output)[0] for _ in range(runs))
    except subprocess.CalledProcessError:
        return None


def timings(file: Path, ours: str, scratch: Path, runs: int) -> Iterator[tuple[str, float | None, float | None]]:
    """Each job's name, with the peer's seconds and ours."""
    name, our_text, peer_text = str(file), scratch / "ours.txt", scratch / "peer.txt"
    if file.suffix != ".spv":
        commands = [wheel_binary("model-converter"), "-i", name], [ours, "compile", "-i", name]
        yield f"compile {file.suffix}", *(seconds(each, scratch / "out.vgf", runs) for each in commands)
        return
    peer, write = "mlir-translate", [TRANSLATE, *SERIALIZE, str(peer_text)]
    peer_s = seconds([TRANSLATE, "--deserialize-spirv", name], peer_text, runs)
    if peer_s is None:
        peer, write = "spirv-dis/as", [str(PEERS / "conda/bin/spirv-as"), str(peer_text)]
        peer_s = seconds([str(PEERS / "conda/bin/spirv-dis"), name], peer_text, runs)
    yield f"read, {peer}", peer_s, seconds([ours, "translate", "--deserialize-spirv", name], our_text, runs)
    commands = write, [ours, "translate", *SERIALIZE, str(our_text)]
    yield f"write, {peer}", *(seconds(each, scratch / "out.spv", runs) for each in commands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--spirelle", default="target/release/spirelle", help="our command")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    print(f"{'':44}files  peer s  ours s   speed")
    for path in args.paths:
        files = sorted(path.iterdir()) if path.is_dir() else [path]
        rows: dict[str, list[tuple[float, float]]] = defaultdict(list)
        with tempfile.TemporaryDirectory() as scratch:
            for file in (file for file in files if file.suffix in (".spv", ".tosa", ".mlir", ".mlirbc")):
                for job, peer_s, our_s in timings(file, args.spirelle, Path(scratch), args.runs):
                    rows[job] += [(peer_s, our_s)] if peer_s and our_s else []
        for job, pairs in sorted(rows.items()):
            peer_s, our_s = (sum(pair[side] for pair in pairs) for side in (0, 1))
            speed = f"{peer_s / our_s:7.1f}x" if pairs else ""
            print(f"{path.name:20.20}{job:24}{len(pairs):5}{peer_s:8.3f}{our_s:8.3f}{speed}", flush=True)


if __name__ == "__main__":
    main()
