#!/usr/bin/env python3
"""Checks what `spirelle compile` does with models, beyond what run_models.py can ask.

The checks:

    operators  generated tests: every invalid one is refused, every valid one gives valid SPIR-V,
               and a sample of those gives the reference's results
    shaders    a model with custom shaders gives what model-converter's VGF gives
    formats    .spv output is valid, and the reference model gives the same for .tosa output
    options    a larger batch, half precision and debug information give the right results
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import run_models as runner  # first, since it moves to the peers' Python
from run_models import Check, Failure, np

HERE = Path(__file__).resolve().parent
OWN = HERE.parent / "models"
SCHEMA = runner.SITE / "tosa_tools/bin/tosa.fbs"
Case = tuple[str, Callable[[], None]]


class OwnShaders(Check):
    """Runs the shaders that are in the VGF, where the scenario's template asks for substitutes."""

    def tool(self, stage: str, *argv: object, env: dict[str, str] | None = None) -> str:
        output = super().tool(stage, *argv, env=env)
        if "--scenario-template" not in argv:
            return output
        scenario = json.loads(output)
        scenario["commands"][0]["dispatch_graph"].pop("shader_substitutions", None)
        scenario["resources"] = [resource for resource in scenario["resources"] if "shader" not in resource]
        return json.dumps(scenario)


class Checks:
    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.spirelle, self.data, self.seed, self.scratch = args.spirelle, args.data, args.seed, scratch

    def start(self, model: Path, flags: str = "", no_run: bool = False) -> Check:
        command = f"{self.spirelle} compile {flags} {{in}} -o {{out}}"
        options = argparse.Namespace(compile=command, timeout=600, seed=self.seed, same_as=None, no_run=no_run)
        return OwnShaders(model, Path(tempfile.mkdtemp(dir=self.scratch)), options)

    def compiled(self, model: Path, flags: str = "") -> Check:
        check = self.start(model, flags, no_run=True)
        check.run()
        return check

    def written(self, model: Path, name: str, *flags: object) -> tuple[Check, Path]:
        check = self.start(model)
        check.tool("compile", self.spirelle, "compile", *flags, check.model, "-o", check.work / name)
        return check, check.work / name

    def operators(self) -> Iterator[Case]:
        tests = self.scratch / "tests"
        make = [sys.executable, HERE / "make_tosa_tests.py", f"--seed={self.seed}", "--per-type=1", f"--out={tests}"]
        subprocess.run(make, check=True)
        for index, test in enumerate(runner.collect(tests / "graph") + runner.collect(tests / "error_if")):
            yield test.name, self.start(test, no_run=index % 12 > 0).run

    def shaders(self) -> Iterator[Case]:
        def like_the_peer(model: Path) -> None:
            ours, peers = self.compiled(model), self.start(model)
            peers.tool("compile", runner.CONVERTER, "-i", model, "-o", peers.vgf)
            inputs, outputs = runner.signature(model)
            rng = np.random.default_rng(self.seed)
            values = [runner.random_input(tensor, rng) for tensor in inputs]
            for got, want in zip(*(check.execute(values, len(outputs)) for check in (ours, peers)), strict=True):
                if not want.any() or not np.array_equal(got, want):
                    raise Failure("compare", "the outputs differ, or are all zero")

        def like_plain_tosa() -> None:
            inputs, outputs = self.start(OWN / "shaders/products.plain.mlir").reference()
            results = self.compiled(OWN / "shaders/products.mlir").execute(inputs, len(outputs))
            for (tensor, want), got in zip(outputs, results, strict=True):
                runner.compare(tensor, got, want, inexact=False)

        yield "products.mlir", like_plain_tosa
        for model in runner.collect(self.data / "models-with-shaders"):
            yield model.name, partial(like_the_peer, model)

    def formats(self) -> Iterator[Case]:
        def valid_spirv(model: Path) -> None:
            check, binary = self.written(model, "model.spv")
            check.tool("validate", runner.SPIRV_VAL, "--target-env", "vulkan1.3", binary)

        def same_tosa(model: Path) -> None:
            check, flatbuffer = self.written(model, "model.tosa")
            for (tensor, want), (_, got) in zip(
                check.reference()[1], self.start(flatbuffer).reference()[1], strict=True
            ):
                runner.compare(tensor, got, want, inexact=False)

        def same_json(model: Path) -> None:
            check, flatbuffer = self.written(model, "model.tosa")
            flatc = [runner.PEERS / "py/bin/flatc", "--json", "--strict-json", "--raw-binary", "-o", check.work]
            check.tool("reference", *flatc, SCHEMA, "--", flatbuffer)
            _, ours = self.written(model, "model.json", "--tosa-flatbuffer", "--tosa-flatbuffer-schema", SCHEMA)
            if json.loads(ours.read_text()) != json.loads((check.work / "model.json").read_text()):
                raise Failure("compare", "the JSON is not what flatc writes")

        for model in [*sorted(OWN.glob("*.mlir")), *sorted(self.data.glob("models/*.tosa"))]:
            yield f"{model.name} to .spv", partial(valid_spirv, model)
            yield f"{model.name} to .tosa", partial(same_tosa, model)
            yield f"{model.name} to JSON", partial(same_json, model)

    def options(self) -> Iterator[Case]:
        def batch_of_two(name: str, variant: str) -> None:
            [tensor], _ = runner.signature(self.data / f"models/{name}.tosa")
            rng = np.random.default_rng(self.seed)
            rows = [runner.random_input(tensor, rng) for _ in range(2)]
            single = self.compiled(self.data / f"models/{name}.tosa")
            want = np.concatenate([single.execute([row], 1)[0] for row in rows])
            [got] = self.compiled(self.data / f"model-variants/{variant}", "--batch 2").execute(
                [np.concatenate(rows)], 1
            )
            if got.shape != want.shape or not np.allclose(got, want, rtol=1e-5):
                raise Failure("compare", "the batch does not give what its rows give")

        def half_precision(mode: str) -> None:
            check = self.compiled(OWN / "tiny.mlir", f"--type-narrowing {mode}")
            dtype = np.float32 if mode == "full_preserve_io" else np.float16
            [image], [(_, want)] = check.reference()
            [got] = check.execute([image.astype(dtype)], 1)
            if got.dtype != dtype or np.array_equal(got, want) or not np.allclose(got, want, rtol=1e-2):
                raise Failure("compare", f"{got} is not {want} in half precision")

        yield "sine_f32, batch 2", partial(batch_of_two, "sine_f32", "sine_f32.dynamic.tosa")
        yield "kws_int8, batch 2", partial(batch_of_two, "kws_int8", "kws_int8.dynamic.mlir")
        for mode in ("partial", "full", "full_preserve_io"):
            yield mode, partial(half_precision, mode)
        yield "debug information", self.start(self.data / "models/sine_f32.tosa", "--emit-debug-info").run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("group", choices=["operators", "shaders", "formats", "options"])
    parser.add_argument("--spirelle", required=True, help="our command")
    parser.add_argument("--data", type=lambda path: Path(path).absolute(), required=True, help="the outside data")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    passed = failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for name, case in getattr(Checks(args, Path(scratch).resolve()), args.group)():
            try:
                case()
                passed += 1
            except Failure as failure:
                failed += 1
                print(f"FAIL {name}: {': '.join(failure.args)}", flush=True)
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
