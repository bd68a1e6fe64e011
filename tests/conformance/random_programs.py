"""Seeded func/cf/arith functions from four i32 to one, with no undefined behaviour.

The result is a hash of everything computed. Where arith or Vulkan leave a choice (the bits of a NaN,
the zero that maxnumf picks, subnormal f32 and f64), the function itself removes the difference.
"""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator

INTEGERS = ["i1", "i4", "i7", "i8", "i16", "i24", "i32", "i48", "i64", "index"]
FLOATS = {"f16": 5, "bf16": 8, "f32": 8, "f64": 11}  # The bits of each one's exponent.
DIVISIONS = ["divui", "divsi", "remui", "remsi", "ceildivui", "ceildivsi", "floordivsi"]
SHIFTS = ["shli", "shrui", "shrsi"]
EXTENDED = ["addui_extended", "mului_extended", "mulsi_extended"]
INT_OPS = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
INT_OPS += DIVISIONS + SHIFTS + EXTENDED
INT_OPS += [f"cmpi {name}," for name in "eq ne slt sle sgt sge ult ule ugt uge".split()]
FLOAT_OPS = ["addf", "subf", "mulf", "divf", "remf", "negf", "maximumf", "minimumf", "maxnumf", "minnumf"]
FLOAT_OPS += [f"cmpf {name}," for name in "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno".split()]

Value = tuple[str, str]  # Its name, and the type of its elements.


def width(ty: str) -> int:
    return 32 if ty == "index" else int(ty.lstrip("ibf"))


class Function:
    """The text of one function. With `lanes`, every value is a vector of that many."""

    def __init__(self, lanes: int = 0) -> None:
        self.lanes, self.count = lanes, 0
        self.lines: list[str] = []

    def spell(self, ty: str) -> str:
        return f"vector<{self.lanes}x{ty}>" if self.lanes else ty

    def fresh(self, ty: str) -> Value:
        self.count += 1
        return f"%v{self.count}", ty

    def emit(self, text: str, *types: str) -> list[Value]:
        results = [self.fresh(ty) for ty in types]
        self.lines.append(f"    {', '.join(name for name, _ in results)} = {text}")
        return results

    def constant(self, value: float, ty: str) -> Value:
        text = f"{value:.17e}" if ty in FLOATS else str(value)
        return self.emit(f"arith.constant {f'dense<{text}>' if self.lanes else text} : {self.spell(ty)}", ty)[0]

    def raw(self, op: str, left: Value, right: Value | float) -> Value:
        other = right if isinstance(right, tuple) else self.constant(right, left[1])
        ty = "i1" if op.startswith("cmp") else left[1]
        return self.emit(f"arith.{op} {left[0]}, {other[0]} : {self.spell(left[1])}", ty)[0]

    def raw_cast(self, op: str, value: Value, ty: str) -> Value:
        return self.emit(f"arith.{op} {value[0]} : {self.spell(value[1])} to {self.spell(ty)}", ty)[0]

    def select(self, condition: Value, yes: Value, no: Value | float) -> Value:
        other = no if isinstance(no, tuple) else self.constant(no, yes[1])
        types = f"{self.spell('i1')}, {self.spell(yes[1])}"
        return self.emit(f"arith.select {condition[0]}, {yes[0]}, {other[0]} : {types}", yes[1])[0]

    def to_bits(self, value: Value) -> Value:
        """The bits of a float, the same for every NaN."""
        bits = self.raw_cast("bitcast", value, f"i{width(value[1])}")
        return self.select(self.raw("cmpf ord,", value, value), bits, -1)

    def from_bits(self, bits: Value, ty: str) -> Value:
        """A float that is no signalling NaN, and is far from where a device may flush it to zero."""
        fraction, sign = width(ty) - 1 - FLOATS[ty], -1 << width(ty) - 1
        size = self.raw("andi", bits, ~sign)
        bits = self.select(self.raw("cmpi ule,", size, ~sign >> fraction << fraction), bits, -1)
        if ty != "f16":
            bits = self.select(self.raw("cmpi uge,", size, 56 << fraction), bits, self.raw("andi", bits, sign))
        return self.raw_cast("bitcast", bits, ty)

    def tamed(self, value: Value) -> Value:
        return value if value[1] == "f16" else self.from_bits(self.to_bits(value), value[1])

    def operation(self, op: str, left: Value, right: Value) -> list[Value]:
        ty, least = left[1], -1 << width(left[1]) - 1
        if op in EXTENDED and ty == "index":  # MLIR cannot lower these to LLVM.
            return self.operation(op, self.cast(left, "i32"), self.cast(right, "i32"))
        if op in EXTENDED:
            second = "i1" if op == "addui_extended" else ty
            types = self.spell(ty) + (f", {self.spell('i1')}" if op == "addui_extended" else "")
            return self.emit(f"arith.{op} {left[0]}, {right[0]} : {types}", ty, second)
        if op == "negf":
            return self.emit(f"arith.negf {left[0]} : {self.spell(ty)}", ty)
        if op in DIVISIONS:
            right = self.select(self.raw("cmpi ne,", right, 0), right, -1)
        if op in DIVISIONS and op.endswith("si"):
            fits = self.raw("ori", self.raw("cmpi ne,", left, least), self.raw("cmpi ne,", right, -1))
            left = self.select(fits, left, 0)
        if op in SHIFTS:
            right = self.raw("remui", right, width(ty))
        result = self.raw(op, left, right)
        if op.endswith("numf"):
            result = self.select(self.raw("cmpf une,", result, 0.0), result, 0.0)
        return [self.tamed(result) if result[1] in FLOATS else result]

    def cast(self, value: Value, ty: str, signed: bool = False) -> Value:
        source, sign = value[1], "si" if signed else "ui"
        if source == ty:
            return value
        if "index" in (source, ty):
            if source in FLOATS or ty in FLOATS:
                return self.cast(self.cast(value, "i32", signed), ty, signed)
            return self.raw_cast("index_cast" if signed else "index_castui", value, ty)
        if source in FLOATS and ty in FLOATS:
            if width(source) == width(ty) or {source, ty} == {"f64", "bf16"}:
                return self.cast(self.cast(value, "f32"), ty)
            return self.tamed(self.raw_cast("extf" if width(ty) > width(source) else "truncf", value, ty))
        if ty in FLOATS:
            # LLVM rounds a wide integer to f32 first, so only what f32 holds can be compared for bf16.
            is_rounded_twice = ty == "bf16" and width(source) > 24
            return self.raw_cast(f"{sign}tofp", self.cast(value, "i24") if is_rounded_twice else value, ty)
        if source in FLOATS:
            limit = min(2.0 ** (width(ty) - signed), 65504.0 if source == "f16" else 1e30)
            is_above = self.raw("cmpf oge,", value, -limit) if signed else self.raw("cmpf ogt,", value, -1.0)
            fits = self.raw("andi", is_above, self.raw("cmpf olt,", value, limit))
            return self.raw_cast(f"fpto{sign}", self.select(fits, value, 0.0), ty)
        return self.raw_cast(f"ext{sign}" if width(ty) > width(source) else "trunci", value, ty)

    def from_words(self, low: Value, high: Value, ty: str) -> Value:
        """A value with these bits. Inverting them twice leaves ones above those of a narrow type."""
        if ty in FLOATS:
            return self.from_bits(self.from_words(low, high, f"i{width(ty)}"), ty)
        if width(ty) > 32:
            return self.raw("ori", self.raw("shli", self.cast(high, ty), 32), self.cast(low, ty))
        return self.raw("xori", self.cast(self.raw("xori", low, -1), ty), -1)

    def mix(self, digest: Value, value: Value) -> Value:
        bits = self.to_bits(value) if value[1] in FLOATS else value
        for word in [bits, self.raw("shrui", bits, 32)] if width(bits[1]) > 32 else [bits]:
            digest = self.raw("muli", self.raw("xori", digest, self.cast(word, "i32")), 16777619)
            digest = self.raw("xori", digest, self.raw("shrui", digest, 15))
        return digest

    def text(self, name: str, arguments: list[Value], results: list[str]) -> str:
        inputs = ", ".join(f"{value}: {self.spell(ty)}" for value, ty in arguments)
        head = f"  func.func @{name}({inputs}) -> ({', '.join(map(self.spell, results))}) {{"
        return "\n".join([head, *self.lines, "  }\n"])

    def listed(self, values: list[Value]) -> str:
        return f"{', '.join(name for name, _ in values)} : {', '.join(self.spell(ty) for _, ty in values)}"


def operations(types: list[str]) -> Iterator[tuple[str, str]]:
    """Every operation and cast on these types: a type, and an operation or `signed TYPE`, `unsigned TYPE`."""
    for ty in types:
        yield from ((ty, op) for op in (FLOAT_OPS if ty in FLOATS else INT_OPS))
        yield from ((ty, f"{sign} {other}") for other in types if other != ty for sign in ("signed", "unsigned"))


def one_operation(name: str, ty: str, op: str, lanes: int) -> str:
    """A function that applies one of `operations` to values made of its arguments."""
    f = Function(lanes)
    words = [f.fresh("i32") for _ in range(4)]
    left, right, digest = f.from_words(*words[:2], ty), f.from_words(*words[2:], ty), f.constant(0, "i32")
    kind, _, other = op.partition(" ")
    for result in [f.cast(left, other, kind == "signed")] if kind.endswith("signed") else f.operation(op, left, right):
        digest = f.mix(digest, result)
    f.lines.append(f"    return {f.listed([digest])}")
    return f.text(name, words, ["i32"])


def random_edges(rng: random.Random) -> list[list[int]]:
    """The successors of each block. The first is a later block, so that running out of fuel ends it."""
    shape = rng.choices(["near", "far", "ladder", "onion"], [12, 6, 1, 1])[0]
    count = rng.randint(40, 60) if shape in ("ladder", "onion") else rng.randint(3, 20)
    edges: list[list[int]] = []
    for block in range(count - 1):
        reach = 3 if shape == "near" else count
        later = range(block + 1, min(block + 1 + reach, count))
        earlier = range(max(1, block - reach), block + 1) or later
        if shape == "ladder":
            edges.append([rng.choice(later[-4:]), block + 1])
        elif shape == "onion" and block:
            across = count - 1 - block if 2 * block >= count else rng.choice([block + 1, count - block])
            edges.append([block + 1, across])
        else:
            more = rng.choices([0, 1, rng.randint(2, 5)], [2, 6, 2])[0]
            others = [rng.choice(earlier if rng.random() < 0.35 else later) for _ in range(more)]
            edges.append([] if block > 2 and rng.random() < 0.06 else [rng.choice(later[:2]), *others])
    return [*edges, []]


def dominators(edges: list[list[int]]) -> dict[int, set[int]]:
    """For each block that can be reached, the others that dominate it."""

    def reached(without: int) -> set[int]:
        seen, pending = set(), [0]
        while pending:
            if (block := pending.pop()) != without and block not in seen:
                seen.add(block)
                pending += edges[block]
        return seen

    without = {block: reached(block) for block in sorted(reached(-1))}
    return {block: {other for other in without if other != block and block not in without[other]} for block in without}


def random_graph(name: str, rng: random.Random, types: list[str]) -> str:
    """A function with a random control-flow graph, and one with two results that it calls."""
    f, edges, types = Function(), random_edges(rng), rng.sample(types, 3)
    above, words = dominators(edges), [f.fresh("i32") for _ in range(4)]
    # Each block takes the fuel, the hash and some more values.
    arguments = [[f.fresh(ty) for ty in ["i32", "i32", *rng.sample(types, rng.randrange(3))]] for _ in edges]
    defined: dict[int, list[Value]] = {}
    texts = []

    def pick(ty: str) -> Value:
        return rng.choice(by_type[ty][-6:])

    def destination(block: int) -> str:
        return f"^b{block}({f.listed([fuel, digest, *(pick(ty) for _, ty in arguments[block][2:])])})"

    for block in sorted(above, key=lambda block: len(above[block])):
        f.lines = [f"  ^b{block}({', '.join(f'{name}: {ty}' for name, ty in arguments[block])}):"] if block else []
        fuel, digest, *own = arguments[block] if block else [f.constant(40, "i32"), words[0]]
        own = own if block else [f.from_words(*rng.sample(words, 2), ty) for ty in types * 2]
        by_type: dict[str, list[Value]] = defaultdict(list)
        for value in [value for other in sorted(above[block]) for value in defined[other]] + own:
            by_type[value[1]].append(value)
        for _ in range(rng.randrange(3 if len(edges) < 30 else 2)):
            ty, choice = rng.choice(types), rng.random()
            if choice < 0.6:
                results = f.operation(rng.choice(FLOAT_OPS if ty in FLOATS else INT_OPS), pick(ty), pick(ty))
            elif choice < 0.8:
                results = [f.cast(pick(rng.choice(types)), ty, rng.random() < 0.5)]
            elif choice < 0.9:
                results = [f.from_words(digest, rng.choice(words), ty)]
            else:
                signature = f"({types[0]}, {types[1]}) -> ({types[1]}, {types[0]})"
                call = f"func.call @{name}_swap({pick(types[0])[0]}, {pick(types[1])[0]}) : {signature}"
                results = f.emit(call, types[1], types[0])
            own += results
            by_type[results[0][1]].append(results[0])
            digest = f.mix(digest, results[-1])
        defined[block] = own
        digest, fuel = f.mix(f.raw("addi", digest, block), pick(rng.choice(types))), f.raw("subi", fuel, 1)
        goes_on = f.raw("cmpi sgt,", fuel, 0)
        match [destination(target) for target in edges[block]]:
            case []:
                end = f"return {f.listed([digest])}"
            case [only]:
                end = f"cf.br {only}"
            case [first, second]:
                odds = 250 if edges[block][1] == block + 1 else 140
                is_second = f.raw("andi", goes_on, f.raw("cmpi ult,", f.raw("andi", digest, 255), odds))
                end = f"cf.cond_br {is_second[0]}, {second}, {first}"
            case [default, *cases]:
                ty = rng.choice([ty for ty in INTEGERS if ty not in ("i1", "index")])
                number = f.select(goes_on, f.raw("remui", digest, len(cases) + 1), len(cases))
                flag = f.raw("subi", f.cast(number, ty), 2)
                listed = "".join(f", {index - 2}: {case}" for index, case in enumerate(cases))
                end = f"cf.switch {f.listed([flag])}, [default: {default}{listed}]"
        texts.append([*f.lines, f"    {end}"])
    f.lines = [line for text in [texts[0], *rng.sample(texts[1:], len(texts) - 1)] for line in text]
    swap = Function()
    pair = [swap.fresh(ty) for ty in types[:2]]
    swap.lines.append(f"    return {swap.listed(pair[::-1])}")
    return f.text(name, words, ["i32"]) + swap.text(f"{name}_swap", pair, types[1::-1])
