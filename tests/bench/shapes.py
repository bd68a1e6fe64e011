"""MLIR programs that are extreme in one way. Each takes its size."""

import random
from collections.abc import Iterable, Iterator

from workloads import VULKAN

Lines = Iterator[str]


def function(signature: str, body: Iterable[str]) -> Lines:
    yield f"module attributes {{spirv.target_env = {VULKAN}}} {{\nfunc.func @main{signature} {{"
    yield from body
    yield "}\n}"


def tiny_functions(count: int) -> Lines:
    for k in range(count):
        yield f"func.func @f{k}(%a: i32) -> i32 {{\n  %b = arith.muli %a, %a : i32\n  return %b : i32\n}}"


def many_globals(count: int) -> Lines:
    yield "spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage], []> {"
    yield from (f"  spirv.GlobalVariable @g{k} : !spirv.ptr<f32, Private>" for k in range(count))
    yield "}"


def chain(count: int, name: str = "%v", suffix: str = "") -> Lines:
    """One block, in which every operation also uses the first argument."""
    ops = ["addi", "muli", "shli"]
    body = [f"{name}{k + 1} = arith.{ops[k % 3]} {name}{k}, %a : i32{suffix.format(k=k)}" for k in range(count)]
    return function(f"(%a: i32, {name}0: i32) -> i32", [*body, f"return {name}{count} : i32"])


def long_names(count: int) -> Lines:
    return chain(count, name="%" + "a_long_name_" * 40)


def locations(count: int) -> Lines:
    return chain(count, suffix=' loc("layer{k}"("model/network.py":{k}:8))')


def aliased_locations(count: int) -> Lines:
    yield from chain(count, suffix=" loc(#loc{k})")
    yield from (f'#loc{k} = loc("model/network.py":{k}:8)' for k in range(count))


def foldable(count: int) -> Lines:
    """One constant with `count` uses, all of which fold."""
    body = [f"%v{k + 1} = arith.addi %v{k}, %one : i32" for k in range(count)]
    start = ["%one = arith.constant 1 : i32", "%v0 = arith.constant 7 : i32"]
    return function("() -> i32", [*start, *body, f"return %v{count} : i32"])


def deep_nesting(count: int) -> Lines:
    for _ in range(max(1, count // 200)):
        yield '"deep.region"() ({\n' * 200 + "}) : () -> ()\n" * 200


def decimal_weights(count: int) -> Lines:
    rng = random.Random(count)
    for k in range(max(1, count // 65536)):
        rows = (", ".join(f"{rng.gauss(0, 1):.6e}" for _ in range(256)) for _ in range(256))
        yield f"%w{k} = arith.constant dense<[[{'], ['.join(rows)}]]> : tensor<256x256xf32>"


def distinct_types(count: int) -> Lines:
    for k in range(count):
        yield f"func.func private @f{k}(tensor<{k + 1}x?xf32>, vector<{k + 1}xi8>) -> memref<4x{k}xi32>"


def switch(count: int) -> Lines:
    cases = "".join(f",\n{k}: ^case{k}" for k in range(count))
    arms = [
        f"^case{k}:\n%c{k} = arith.constant {3 * k} : i32\n%r{k} = arith.xori %a, %c{k} : i32\ncf.br ^end(%r{k} : i32)"
        for k in range(count)
    ]
    start, end = f"cf.switch %a : i32, [default: ^end(%a : i32){cases}]", "^end(%r: i32):\nreturn %r : i32"
    return function("(%a: i32) -> i32", [start, *arms, end])


def call_chain(count: int) -> Lines:
    yield "func.func private @f0(%a: i32) -> i32 {\nreturn %a : i32\n}"
    for k in range(1, count + 1):
        yield (
            f"func.func {'private ' * (k < count)}@f{k}(%a: i32) -> i32 {{\n"
            f"%b = call @f{k - 1}(%a) : (i32) -> i32\n%c = arith.muli %b, %a : i32\nreturn %c : i32\n}}"
        )
