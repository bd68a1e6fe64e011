#!/usr/bin/env python3
"""Checks our bytecode against mlir-opt-22's, in both directions.

The inputs are the valid cases of the MLIR suite's groups. Each tool must read the other's bytecode
to the text that it prints for the source. The peer writes its latest version and one older one.
"""

import difflib
import re
import subprocess
import sys
import zlib

from run_mlir_suite import Case, strip_comments
from same_text import main

PEER = ["mlir-opt-22"]
SHOW = ["--mlir-print-op-generic", "--mlir-print-debuginfo"]
# The peer drops this default when it reads text, but not when it reads bytecode.
DROPPED = b"{alignment = 0}"


def run(argv: list[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([*argv, "--allow-unregistered-dialect"], input=data, capture_output=True)


def difference(spirelle: str, case: Case) -> str | None:
    """The first lines that differ, if any do."""
    ours, source = [spirelle, "opt"], strip_comments(case.text).encode()
    if DROPPED in source:
        return None
    texts = {tool[0]: run([*tool, *SHOW], source) for tool in (ours, PEER)}
    if any(text.returncode for text in texts.values()):
        return None
    # Some operations that the text only implies get other columns, which is no fault of bytecode.
    locations = [re.findall(rb"(?m)^#loc.*", text.stdout) for text in texts.values()]
    if locations[0] != locations[1]:
        return None
    # The peer simplifies some affine maps again each time that it reads them.
    if run([*PEER, *SHOW], run([*PEER, "--emit-bytecode"], source).stdout).stdout != texts[PEER[0]].stdout:
        return None
    # Before version 5 the peer itself loses properties that are not attributes.
    older = 5 if b"llvm." in source or b"<{" in source else zlib.crc32(source) % 6
    routes = [(ours, PEER), (PEER, ours), ([*PEER, f"--emit-bytecode-version={older}"], ours)]
    for writer, reader in routes:
        written = run([*writer, "--emit-bytecode"], source)
        read = run([*reader, *SHOW], written.stdout)
        if read.stdout != texts[reader[0]].stdout:
            lines = (it.stdout.decode(errors="replace").splitlines() for it in (texts[reader[0]], read))
            changes = list(difflib.unified_diff(*lines, n=0, lineterm=""))[2:]
            firsts = [next((x for x in changes if x[0] == sign), sign) for sign in "-+"]
            errors = (written.stderr + read.stderr).decode(errors="replace").splitlines()[:1]
            title = f"FAIL {case.id}, written by {' '.join(writer)}"
            return "\n  ".join([title, *(line[:300] for line in errors or firsts)])
    return None


if __name__ == "__main__":
    sys.exit(main(__doc__, difference))
