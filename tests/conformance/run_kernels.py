#!/usr/bin/env python3
"""Run OpenCL.std and the decorated conversions as native code, and compare with exact answers.

    run_kernels.py SPIRELLE

Each row below becomes a kernel that applies one instruction to vectors of four.
"""

from __future__ import annotations

import ctypes
import itertools
import math
import struct
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from mesa import run
from peers import PEERS
from run_on_cpu import Grid, build

# Types go by their letters in `struct`.
TYPES = {"f": "Float 32", "d": "Float 64", "e": "Float 16", "b": "Int 8 0", "h": "Int 16 0", "i": "Int 32 0"}
REALS = [-1e30, -300.75, -7.0, -2.5, -1.0, -0.3, 0.0, 1e-3, 0.5, 0.9, 1.0, 1.5, 2.0, 3.25, 41.1, 70000.3]
SAMPLES: dict[str, list] = {
    "f": [struct.unpack("f", struct.pack("f", it))[0] for it in REALS],
    "d": REALS,
    "b": [-128, -127, -50, -1, 0, 1, 7, 127],
    "B": [0, 1, 9, 127, 128, 200, 254, 255],
    "i": [-(2**31), -16777219, -70001, -3, 0, 2, 5, 16777217, 2**31 - 1, 65519, 255, 256],
    "I": [0, 3, 65521, 16777217, 2**31, 2**32 - 1, 300, 2**31 + 129],
}


@dataclass
class Row:
    """`signature` is the operands' types, `>`, the result's, and that of one given through a pointer."""

    instruction: str
    signature: str
    answer: Callable
    decoration: str = ""
    tolerance: float = 0


def clamp(x: int, low: int, high: int) -> int:
    return max(low, min(high, x))


def directed(x: float, code: str, mode: str) -> float:
    """`x` as a float of the type `code`, rounded in this mode."""
    digits, largest = {"e": (11, 65504.0), "f": (24, (2 - 2**-23) * 2**127)}[code]
    unit = Fraction(2) ** (math.frexp(x)[1] - digits)
    rounded = float(ROUNDINGS[mode](Fraction(x) / unit) * unit)
    overflows = mode == "RTE" or mode == ("RTP" if x > 0 else "RTN")
    return rounded if abs(rounded) <= largest else math.copysign(math.inf if overflows else largest, x)


def remquo(x: float, y: float) -> tuple[float, int]:
    quotient = round(Fraction(x) / Fraction(y))
    return math.remainder(x, y), int(math.copysign(abs(quotient) % 128, quotient))


def root(x: float, n: int) -> float:
    return math.copysign(abs(x) ** (1 / n), x) if n % 2 else math.pow(x, 1 / n)


def by_magnitude(pick: Callable) -> Callable:
    return lambda x, y: pick(x, y, key=lambda it: (abs(it), it))


ROUNDINGS = {"RTE": round, "RTZ": math.trunc, "RTP": math.ceil, "RTN": math.floor}
SAME_NAME = "acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 fabs floor lgamma log log2"
SAME_NAME += " log10 log1p sin sinh sqrt tan tanh trunc degrees radians"
OF_REALS: dict[str, Callable] = {name: lambda x, name=name: getattr(math, name)(x) for name in SAME_NAME.split()} | {
    "acospi": lambda x: math.acos(x) / math.pi,
    "asinpi": lambda x: math.asin(x) / math.pi,
    "atanpi": lambda x: math.atan(x) / math.pi,
    "atan2": lambda y, x: math.atan2(y, x),
    "atan2pi": lambda y, x: math.atan2(y, x) / math.pi,
    "sinpi": lambda x: math.sin(math.pi * math.fmod(x, 2)) if x % 1 else 0.0,
    "cospi": lambda x: math.cos(math.pi * math.fmod(x, 2)) if x % 1 != 0.5 else 0.0,
    "copysign": lambda x, y: math.copysign(x, y),
    "exp10": lambda x: 10**x,
    "fdim": lambda x, y: max(x - y, 0),
    "fmod": lambda x, y: math.fmod(x, y),
    "remainder": lambda x, y: math.remainder(x, y),
    "hypot": lambda x, y: math.hypot(x, y),
    "logb": lambda x: math.floor(math.log2(abs(x))),
    "maxmag": by_magnitude(max),
    "minmag": by_magnitude(min),
    "pow": lambda x, y: math.pow(x, y),
    "powr": lambda x, y: math.pow(x, y) if x > 0 else math.nan if x < 0 else None,
    "rint": lambda x: round(x),
    "round": lambda x: math.copysign(math.floor(abs(x) + 0.5), x),
    "rsqrt": lambda x: 1 / math.sqrt(x),
    "sign": lambda x: (x > 0) - (x < 0),
    "step": lambda edge, x: float(x >= edge),
    "tgamma": lambda x: math.gamma(x),
    "fclamp": lambda x, low, high: clamp(x, low, high) if low <= high else None,
    "OpFMod": lambda x, y: x % y,
}
ROWS = [
    Row(name, code * answer.__code__.co_argcount + ">" + code, answer, tolerance=tolerance)
    for name, answer in OF_REALS.items()
    if name not in SAME_NAME.split()
    for code, tolerance in [("f", 2e-6), ("d", 1e-14)]
]
ROWS += [Row(name, "f>f", OF_REALS[name], tolerance=2e-6) for name in SAME_NAME.split()]
ROWS += [
    Row("nextafter", "dd>d", math.nextafter),
    Row("ilogb", "f>i", OF_REALS["logb"]),
    Row("ldexp", "di>d", math.ldexp),
    Row("pown", "fi>f", math.pow, tolerance=2e-6),
    Row("rootn", "fi>f", root, tolerance=2e-6),
    Row("frexp", "f>fi", math.frexp),
    Row("modf", "d>dd", math.modf),
    Row("fract", "d>dd", lambda x: (x - math.floor(x), float(math.floor(x)))),
    Row("sincos", "d>dd", lambda x: (math.sin(x), math.cos(x)), tolerance=1e-14),
    Row("lgamma_r", "d>di", lambda x: (math.lgamma(x), math.copysign(1, math.gamma(x))), tolerance=1e-13),
    Row("remquo", "ff>fi", remquo),
    Row("s_abs", "b>B", abs),
    Row("s_abs_diff", "bb>B", lambda a, b: abs(a - b)),
    Row("u_abs_diff", "BB>B", lambda a, b: abs(a - b)),
    Row("clz", "B>B", lambda a: 8 - a.bit_length()),
    Row("ctz", "B>B", lambda a: (a & -a).bit_length() - 1 if a else 8),
    Row("rotate", "BB>B", lambda a, n: (a << n % 8 | a >> 8 - n % 8) & 255),
    Row("s_upsample", "bB>h", lambda high, low: high * 256 + low),
    Row("bitselect", "BBB>B", lambda a, b, mask: a & ~mask | b & mask),
    Row("select", "bbb>b", lambda a, b, which: b if which < 0 else a),
    Row("OpSMod", "bb>b", lambda a, b: a % b),
    Row("OpSatConvertSToU", "i>B", lambda a: clamp(a, 0, 255)),
    Row("OpSatConvertUToS", "I>i", lambda a: min(a, 2**31 - 1)),
    Row("OpSConvert", "i>b", lambda a: clamp(a, -128, 127), "SaturatedConversion"),
    Row("OpUConvert", "I>B", lambda a: min(a, 255), "SaturatedConversion"),
    Row("OpConvertFToS", "f>b", lambda x: clamp(int(x), -128, 127), "SaturatedConversion"),
    Row("OpConvertFToU", "d>I", lambda x: clamp(int(x), 0, 2**32 - 1), "SaturatedConversion"),
]
for sign, one, least, most in [("s", "b", -128, 127), ("u", "B", 0, 255)]:
    two, three = f"{one * 2}>{one}", f"{one * 3}>{one}"
    ROWS += [
        Row(f"{sign}_add_sat", two, lambda a, b, bounds=(least, most): clamp(a + b, *bounds)),
        Row(f"{sign}_sub_sat", two, lambda a, b, bounds=(least, most): clamp(a - b, *bounds)),
        Row(f"{sign}_mad_sat", three, lambda a, b, c, bounds=(least, most): clamp(a * b + c, *bounds)),
        Row(f"{sign}_hadd", two, lambda a, b: a + b >> 1),
        Row(f"{sign}_rhadd", two, lambda a, b: a + b + 1 >> 1),
        Row(f"{sign}_mul_hi", two, lambda a, b: a * b >> 8),
    ]
for way, rounding in ROUNDINGS.items():
    stated = f"FPRoundingMode {way}"
    ROWS.append(Row("OpConvertFToS", "f>i", lambda x, it=rounding: it(x) if abs(x) < 2**31 else None, stated))
    for name, pair in [("F", "d>f"), ("F", "f>e"), ("S", "i>f"), ("S", "i>e"), ("U", "I>f")]:
        conversion = "OpFConvert" if name == "F" else f"OpConvert{name}ToF"
        ROWS.append(Row(conversion, pair, lambda x, to=pair[-1], way=way: directed(x, to, way), stated))


def assembly() -> str:
    """A module with a kernel for each row, which takes a pointer for each operand and result."""
    head = [f"OpCapability {it}" for it in ("Addresses", "Kernel", "Int8", "Int16", "Int64", "Float16", "Float64")]
    head += ['%cl = OpExtInstImport "OpenCL.std"', "OpMemoryModel Physical64 OpenCL"]
    head += [f'OpEntryPoint Kernel %k{at} "k{at}" %id' for at in range(len(ROWS))]
    head += ["OpDecorate %id BuiltIn GlobalLinearId"]
    head += [f"OpDecorate %r{at} {row.decoration}" for at, row in enumerate(ROWS) if row.decoration]
    head += ["%void = OpTypeVoid", "%size = OpTypeInt 64 0", "%in = OpTypePointer Input %size"]
    head += ["%id = OpVariable %in Input"]
    for code, name in TYPES.items():
        head += [f"%{code} = OpType{name}", f"%v{code} = OpTypeVector %{code} 4"]
        head += [f"%p{code} = OpTypePointer CrossWorkgroup %v{code}"]
    for codes in sorted({row.signature.replace(">", "").lower() for row in ROWS}):
        head += [f"%t{codes} = OpTypeFunction %void " + " ".join(f"%p{code}" for code in codes)]
    return "\n".join(head + [line for at, row in enumerate(ROWS) for line in kernel(at, row)])


def kernel(at: int, row: Row) -> list[str]:
    codes, count = row.signature.replace(">", "").lower(), row.signature.index(">")
    lines = [f"%k{at} = OpFunction %void None %t{codes}"]
    lines += [f"%a{at}_{n} = OpFunctionParameter %p{code}" for n, code in enumerate(codes)]
    lines += [f"%l{at} = OpLabel", f"%n{at} = OpLoad %size %id"]
    lines += [f"%q{at}_{n} = OpPtrAccessChain %p{code} %a{at}_{n} %n{at}" for n, code in enumerate(codes)]
    lines += [f"%x{at}_{n} = OpLoad %v{code} %q{at}_{n}" for n, code in enumerate(codes[:count])]
    operands = [f"%x{at}_{n}" for n in range(count)] + [f"%q{at}_{n}" for n in range(count + 1, len(codes))]
    result = f"%v{codes[count]}"
    is_core = row.instruction.startswith("Op")
    call = f"{row.instruction} {result}" if is_core else f"OpExtInst {result} %cl {row.instruction}"
    lines += [f"%r{at} = {call} {' '.join(operands)}", f"OpStore %q{at}_{count} %r{at}"]
    return [*lines, "OpReturn", "OpFunctionEnd"]


def agrees(got: float, wanted: float, code: str, tolerance: float) -> bool:
    if code == "f" and abs(wanted) > 3.5e38:
        return got == math.copysign(math.inf, wanted)
    floor = 1e-44 if tolerance and code == "f" else 0
    is_near = abs(got - wanted) <= tolerance * abs(wanted) + floor
    return got == wanted or is_near or (math.isnan(got) and math.isnan(wanted))


def check(function: Callable, row: Row) -> str | None:
    """Say what is wrong, if anything. Inputs that Python has no answer for are passed over."""
    takes, gives = row.signature.split(">")
    cases = list(itertools.product(*(SAMPLES[code] for code in takes)))
    columns = [struct.pack(f"{len(cases)}{code}", *column) for code, column in zip(takes, zip(*cases))]
    columns += [bytes(struct.calcsize(code) * len(cases)) for code in gives]
    memory = [ctypes.create_string_buffer(column, len(column)) for column in columns]
    groups = len(cases) // 4
    if status := function(ctypes.byref(Grid((groups, 1, 1))), ctypes.c_uint64(0), ctypes.c_uint64(groups), *memory):
        return f"returned {status}"
    results = [struct.unpack(f"{len(cases)}{code}", it.raw) for code, it in zip(gives, memory[len(takes) :])]
    compared = 0
    for case, got in zip(cases, zip(*results, strict=True), strict=True):
        try:
            answer = row.answer(*case)
        except (ArithmeticError, ValueError):
            continue
        if answer is not None:
            wanted, compared = answer if len(gives) > 1 else (answer,), compared + 1
            if not all(agrees(*each, row.tolerance) for each in zip(got, wanted, gives, strict=True)):
                return f"of {case} is {got}, not {wanted}"
    return None if compared >= 4 else "was hardly compared"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        text, binary = Path(scratch, "kernels.spvasm"), Path(scratch, "kernels.spv")
        text.write_text(assembly())
        run(PEERS / "conda/bin/spirv-as", "--target-env", "spv1.2", text, "-o", binary)
        run(PEERS / "conda/bin/spirv-val", binary)
        library = build(sys.argv[1], binary, Path(scratch, "kernels.so"), level="-O1")
    faults = [(row, check(library[f"spirelle_k{at}"], row)) for at, row in enumerate(ROWS)]
    faults = [f"FAIL {row.instruction} {row.signature} {row.decoration} {fault}" for row, fault in faults if fault]
    print(*faults, f"{len(ROWS) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
