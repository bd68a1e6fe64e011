#!/usr/bin/env python3
"""Installs spirelle in each way that the manual offers, and compiles a model with each result.

The builds are unoptimized, to be quick. They use the last commit, and run outside the checkout.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MODEL = ROOT / "tests/models/tiny.mlir"
TARGET = ROOT / "target/installs"


def run(*argv: object, cwd: Path) -> None:
    env = {**os.environ, "CARGO_TARGET_DIR": str(TARGET), "CARGO_INCREMENTAL": "0"}
    subprocess.run([str(a) for a in argv], cwd=cwd, env=env, check=True)


def from_git(clone: Path, folder: Path) -> Path:
    flags = ["--quiet", "--locked", "--debug", "--root", folder]
    run("cargo", "install", *flags, "--git", clone.as_uri(), "spirelle", cwd=folder)
    return folder / "bin/spirelle"


def from_packages(clone: Path, folder: Path) -> Path:
    """Builds the command from the packed crates alone, each standing in for its release."""
    shutil.rmtree(TARGET / "package", ignore_errors=True)
    run("cargo", "package", "--quiet", "--workspace", "--no-verify", cwd=clone)
    for crate in (TARGET / "package").glob("spirelle*.crate"):
        shutil.unpack_archive(crate, folder, "gztar")
    crates = {path.name.rsplit("-", 1)[0]: path for path in folder.iterdir()}
    main = crates.pop("spirelle")
    patches = [f'--config=patch.crates-io.{name}.path="{path}"' for name, path in crates.items()]
    run("cargo", "build", "--quiet", *patches, cwd=main)
    return TARGET / "debug/spirelle"


def from_wheel(clone: Path, folder: Path) -> Path:
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run("env/bin/pip", "install", "--quiet", "maturin>=1.9,<2", cwd=folder)
    maturin = folder / "env/bin/maturin"
    run(maturin, "build", "--quiet", "--locked", "--out", folder, cwd=clone / "crates/spirelle")
    run("env/bin/pip", "install", "--quiet", *folder.glob("*.whl"), cwd=folder)
    return folder / "env/bin/spirelle"


def from_build_script(clone: Path, folder: Path) -> bytes:
    """Builds the project of docs/build-rs.md, and returns the model that is in its program."""
    page = (clone / "docs/build-rs.md").read_text()
    manifest, script, source = re.findall(r"^```\w+\n(.*?)^```", page, re.M | re.S)[:3]
    (folder / "spirelle").symlink_to(clone)
    run("cargo", "new", "--quiet", "--vcs=none", "user", cwd=folder)
    project = folder / "user"
    shutil.copy(clone / "Cargo.lock", project)
    shutil.copy(MODEL, project / "model.mlir")
    (project / "Cargo.toml").write_text((project / "Cargo.toml").read_text() + manifest)
    (project / "build.rs").write_text(script)
    (project / "src/main.rs").write_text(source + 'fn main() { std::fs::write("out", MODEL).unwrap() }')
    run("cargo", "run", "--quiet", cwd=project)
    return (project / "out").read_bytes()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spirelle", required=True, help="the build whose output is expected")
    args = parser.parse_args()

    def compiled(spirelle: object, folder: Path) -> bytes:
        shutil.copy(MODEL, folder)
        run(spirelle, "compile", "tiny.mlir", "-o", "tiny.vgf", cwd=folder)
        return (folder / "tiny.vgf").read_bytes()

    ways: list[Callable[[Path, Path], Path]] = [from_git, from_packages, from_wheel]
    with tempfile.TemporaryDirectory() as scratch:
        clone, wanted = Path(scratch, "clone"), compiled(args.spirelle, Path(scratch))
        run("git", "clone", "--quiet", ROOT, clone, cwd=ROOT)
        failed = []
        for way in ways:
            folder = Path(scratch, way.__name__)
            folder.mkdir()
            if compiled(way(clone, folder), folder) != wanted:
                failed.append(way.__name__)
        (folder := Path(scratch, "from_build_script")).mkdir()
        if from_build_script(clone, folder) != wanted:
            failed.append(folder.name)
    print(f"{len(ways) + 1 - len(failed)} passed, {len(failed)} failed", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
