#!/usr/bin/env python3
"""Checks that we print what mlir-opt-22 prints, byte for byte.

The inputs are the valid cases of the MLIR suite's groups. Each is printed, with no pass, in
custom form, in generic form and with locations.
"""

import argparse
import difflib
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run_mlir_suite import Case, load_group, strip_comments

FORMS = [[], ["--mlir-print-op-generic"], ["--mlir-print-debuginfo"]]


def difference(spirelle: str, case: Case) -> str | None:
    """The first lines that differ, if any do."""
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as source:
        source.write(strip_comments(case.text))
        source.flush()
        for form in FORMS:
            flags = ["--allow-unregistered-dialect", *form, source.name]
            ours, peer = (
                subprocess.run([*tool, *flags], capture_output=True, text=True, errors="replace")
                for tool in ([spirelle, "opt"], ["mlir-opt-22"])
            )
            if ours.stdout != peer.stdout and peer.returncode == 0:
                texts = (peer.stdout.splitlines(), ours.stdout.splitlines())
                changes = list(difflib.unified_diff(*texts, n=0, lineterm=""))[2:]
                firsts = [next((x for x in changes if x[0] == sign), sign) for sign in "-+"]
                detail = ours.stderr.splitlines()[:1] or firsts
                return "\n  ".join([f"FAIL {case.id} {' '.join(form)}", *(x[:300] for x in detail)])
    return None


def main(description: str | None, check: Callable[[str, Case], str | None]) -> int:
    """Runs `check` on each valid input of the groups that the command line names."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("groups", nargs="+", metavar="GROUP")
    parser.add_argument("--spirelle", required=True)
    parser.add_argument("--suite", type=Path, required=True, metavar="DIR")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth input")
    args = parser.parse_args()
    cases = [case for group in args.groups for case in load_group(args.suite / f"{group}.jsonl")]
    others = [lead + name for lead in ' "' for name in ("scf.", "memref.", "math.")]
    usable = [c for c in cases if not c.error_lines and not any(it in c.text for it in others)]
    inputs = list({case.text: case for case in usable}.values())[:: args.every]
    with ThreadPoolExecutor(2) as pool:
        failures = list(filter(None, pool.map(lambda case: check(args.spirelle, case), inputs)))
    print(*failures, f"{len(inputs) - len(failures)} passed, {len(failures)} failed", sep="\n")
    return 0 if inputs and not failures else 1


if __name__ == "__main__":
    sys.exit(main(__doc__, difference))
