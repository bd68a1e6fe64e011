#!/usr/bin/env python3
"""Times each job of compare.py beside the plain reading and copying of its files.

The floor of time is one process that reads the input (`wc -l`), plus one that writes our output
(`cp`), less the start of one of them. A job that skips over
its input can come in under that. The floor of memory is that of our run on an empty module.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from compare import JOBS, Inputs, measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help="name prefixes; default: every job")
    parser.add_argument("--spirelle", default="target/release/spirelle", help="our command")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()

    def median(argv: list[str], output: Path) -> tuple[float, float]:
        seconds, mib = zip(*(measure(argv, output) for _ in range(args.runs)))
        return 1000 * statistics.median(seconds), statistics.median(mib)

    with tempfile.TemporaryDirectory() as scratch:
        inputs, output, copy = Inputs(Path(scratch), args.seed, 1), Path(scratch, "out.vgf"), Path(scratch, "copy")
        # The shell takes the `-o FILE` that is added to each command, and becomes the tool.
        start, _ = median(["sh", "-c", "exec /bin/true"], copy)
        _, least_mib = median([args.spirelle, "opt", "/dev/null"], output)
        print(f"{'job':26}floor ms  ours ms  floor M  ours M")
        for job in (job for job in JOBS if job.name.startswith(tuple(args.jobs) or "")):
            source = str(inputs.get(job.source))
            ours, mib = median([args.spirelle, *job.command.split(), source], output)
            read, _ = median(["sh", "-c", 'exec wc -l "$0"', source], copy)
            write, _ = median(["sh", "-c", 'exec cp "$0" "$2"', str(output)], copy)
            print(f"{job.name:26}{read + write - start:8.1f}{ours:9.1f}{least_mib:9.1f}{mib:8.1f}", flush=True)


if __name__ == "__main__":
    main()
