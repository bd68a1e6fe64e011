"""Programs that repeat what one pass looks for. Each takes the number of repeats."""

from collections.abc import Callable

from shapes import Lines
from workloads import VULKAN

Program = Callable[[int], Lines]
SHADER = "#spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>"


def chain(ty: str, link: str) -> Program:
    """One function, in which each `link` makes %x{n} from %x{k}."""

    def program(count: int) -> Lines:
        yield f"func.func @main(%x0: {ty}) -> {ty} {{"
        yield from (link.format(k=k, n=k + 1, ty=ty) for k in range(count))
        yield f"return %x{count} : {ty}\n}}"

    return program


def spirv_module(target: str, item: str) -> Program:
    """One spirv.module, with an `item` for each k."""

    def program(count: int) -> Lines:
        yield f"module attributes {{spirv.target_env = {target}}} {{\nspirv.module Logical GLSL450 {{"
        yield from (item.replace("{k}", str(k)) for k in range(count))
        yield "}\n}"

    return program


casts = chain(
    "i32",
    """%c{k} = builtin.unrealized_conversion_cast %x{k} : i32 to i64
    %d{k} = builtin.unrealized_conversion_cast %c{k} : i64 to i32
    %x{n} = arith.muli %d{k}, %x0 : i32""",
)
transposes = chain(
    "tensor<4x8xf32>",
    """%t{k} = tosa.transpose %x{k} {{perms = array<i32: 1, 0>}} : ({ty}) -> tensor<8x4xf32>
    %a{k} = tosa.abs %t{k} : (tensor<8x4xf32>) -> tensor<8x4xf32>
    %u{k} = tosa.transpose %a{k} {{perms = array<i32: 1, 0>}} : (tensor<8x4xf32>) -> {ty}
    %x{n} = tosa.reverse %u{k} {{axis = 0 : i32}} : ({ty}) -> {ty}""",
)
constants = chain(
    "tensor<2x2xf32>",
    """%c{k} = "tosa.const"() <{{values = dense<[[1.0, 2.0], [3.0, {n}.0]]> : {ty}}}> : () -> {ty}
    %t{k} = tosa.transpose %c{k} {{perms = array<i32: 1, 0>}} : ({ty}) -> {ty}
    %d{k} = arith.constant dense<{n}.0> : {ty}
    %s{k} = tosa.sub %t{k}, %d{k} : ({ty}, {ty}) -> {ty}
    %x{n} = tosa.add %x{k}, %s{k} : ({ty}, {ty}) -> {ty}""",
)
deconvolutions = chain(
    "tensor<1x8x8x2xf32>",
    """%w{k} = "tosa.const"() <{{values = dense<{n}.0> : tensor<2x1x1x2xf32>}}> : () -> tensor<2x1x1x2xf32>
    %z{k} = "tosa.const"() <{{values = dense<0.0> : tensor<1xf32>}}> : () -> tensor<1xf32>
    %x{n} = tosa.transpose_conv2d %x{k}, %w{k}, %z{k}, %z{k}, %z{k} {{acc_type = f32,
      out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}}
      : ({ty}, tensor<2x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> {ty}""",
)
REVERSE = "%x{n} = tosa.reverse %x{k} {{axis = 0 : i32}} : ({ty}) -> {ty}"
doubles, longs, unsigned = (chain(f"tensor<4x{ty}>", REVERSE) for ty in ("f64", "i64", "ui8"))

sequences = spirv_module(
    VULKAN,
    """spirv.func @f{k}(%x: f32, %low: f32, %high: f32, %n: i32) -> vector<2xf32> "None" {
      %above = spirv.FOrdLessThan %low, %x : f32
      %raised = spirv.Select %above, %x, %low : i1, f32
      %below = spirv.FOrdLessThan %raised, %high : f32
      %clamped = spirv.Select %below, %raised, %high : i1, f32
      %wide = spirv.UMulExtended %n, %n : !spirv.struct<(i32, i32)>
      %empty = spirv.Undef : vector<2xf32>
      %half = spirv.CompositeInsert %x, %empty[0 : i32] : f32 into vector<2xf32>
      %full = spirv.CompositeInsert %clamped, %half[1 : i32] : f32 into vector<2xf32>
      spirv.ReturnValue %full : vector<2xf32>
    }""",
)
kernels = spirv_module(
    SHADER,
    """spirv.func @f{k}(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
      %y = spirv.FMul %x, %x : f32
      spirv.Return
    }""",
)
buffers = spirv_module(
    SHADER,
    "spirv.GlobalVariable @g{k} bind(0, {k}) : !spirv.ptr<!spirv.struct<(f32, !spirv.array<1{k} x i32>)>, Uniform>",
)
FLOATS, WORDS = (
    f"!spirv.ptr<!spirv.struct<(!spirv.rtarray<{ty}, stride=4> [0])>, StorageBuffer>" for ty in ("f32", "i32")
)
aliased = spirv_module(
    SHADER,
    f"""spirv.GlobalVariable @a{{k}} bind(0, {{k}}) {{aliased}} : {FLOATS}
    spirv.GlobalVariable @b{{k}} bind(0, {{k}}) {{aliased}} : {WORDS}
    spirv.func @f{{k}}(%at: i32) -> i32 "None" {{
      %zero = spirv.Constant 0 : i32
      %base = spirv.mlir.addressof @b{{k}} : {WORDS}
      %place = spirv.AccessChain %base[%zero, %at] : {WORDS}, i32, i32 -> !spirv.ptr<i32, StorageBuffer>
      %word = spirv.Load "StorageBuffer" %place : i32
      spirv.ReturnValue %word : i32
    }}""",
)
