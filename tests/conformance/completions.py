#!/usr/bin/env python3
"""Sets up each shell as docs/commands.md says, and asks it to complete a command and a flag.

Usage: completions.py SPIRELLE
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from mesa import run
from peers import PEERS

MANUAL = Path(__file__).resolve().parents[2] / "docs/commands.md"
CASES = {"spirelle tr": "translate", "spirelle opt --canon": "--canonicalize", "spirelle compile --bat": "--batch"}

# Each shell's command, and a script that prints what it offers for $LINE.
SHELLS: dict[str, tuple[list[str | Path], str]] = {
    "bash": (
        ["bash", "-c"],
        """COMP_WORDS=($LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
           $(complete -p spirelle | sed 's/.*-F //'); echo "${COMPREPLY[@]}" """,
    ),
    # Outside the line editor there is no compadd, so this stands in for it.
    "zsh": (
        ["zsh", "-fc"],
        """words=(${=LINE}); CURRENT=$#words PREFIX=$words[-1]
           compadd() { shift; print -- ${(M)@:#$PREFIX*} }; $_comps[spirelle]""",
    ),
    "fish": (["fish", "--no-config", "-c"], r"complete -C $LINE | string split -f1 \t"),
    "PowerShell": (
        [PEERS / "powershell/bin/pwsh", "-NoProfile", "-Command"],
        "(TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.CompletionText",
    ),
}
QUIET = {
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
}


def main() -> int:
    setup, failed = dict(re.findall(r"^\| (\w+) \| `(.*spirelle completions.*)` \|$", MANUAL.read_text(), re.M)), 0
    with tempfile.TemporaryDirectory() as home:
        Path(home, "spirelle").symlink_to(Path(sys.argv[1]).absolute())
        env = {**QUIET, "HOME": home, "PATH": f"{home}:{os.environ['PATH']}"}
        for shell, (command, ask) in SHELLS.items():
            script = setup[shell].replace(r"\|", "|") + "\n" + ask
            for line, wanted in CASES.items():
                offered = run(*command, script, env={**env, "LINE": line}).split()
                if offered != [wanted]:
                    print(f"FAIL {shell}: '{line}' is completed with {offered}")
                    failed += 1
    print(f"{len(SHELLS) * len(CASES) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
