!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!node = !spirv.struct<Node, (!spirv.ptr<!spirv.struct<Node>, PhysicalStorageBuffer> [0, name="next"], f32 [8, UserSemantic="WEIGHT"]), Block>
!table = !spirv.array<@twice x f32>
spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.6,
    [Shader, PhysicalStorageBufferAddresses, ReplicatedCompositesEXT, Int16],
    [SPV_EXT_replicated_composites, SPV_KHR_relaxed_extended_instruction]> {
  spirv.Source {file = "a.comp", source = "void main() ", source_language = #spirv.source_language<GLSL>, version = 450 : i32}
  spirv.SourceContinued {continued_source = "{}"}
  spirv.SourceExtension {extension = "GL_EXT_buffer_reference"}
  spirv.ModuleProcessed {process = "by hand"}
  spirv.mlir.annotate_type !image {name = "type.2d.image"}
  spirv.SpecConstant @count spec_id(3) = 4 : i32
  spirv.SpecConstant @on = true
  spirv.SpecConstant @off = false
  spirv.SpecConstantComposite @size (@count, 1 : i32, 1 : i32) : vector<3xi32>
  spirv.EXT.SpecConstantCompositeReplicate @counts (@count) : vector<2xi32>
  spirv.mlir.global @twice : i32 {
    %0 = spirv.mlir.referenceof @count : i32
    %1 = spirv.IAdd %0, %0 {name = "twice"} : i32
    spirv.mlir.yield %1 : i32
  }
  spirv.mlir.global @early : none {
    %0 = spirv.mlir.referenceof @late : none
    %1 = spirv.ExtInst "NonSemantic.Ours" 1(%0) {forward_refs, name = "early"} : (none) -> none
    spirv.mlir.yield %1 : none
  }
  spirv.mlir.global @late : none {
    %0 = spirv.mlir.id "note"
    %1 = spirv.ExtInst "NonSemantic.Ours" 2(%0) {name = "late"} : (none) -> none
    spirv.mlir.yield %1 : none
  }
  spirv.GlobalVariable @list : !spirv.ptr<!node, PushConstant>
  spirv.GlobalVariable @texture bind(0, 1) {user_semantic = "TEX"} : !spirv.ptr<!image, UniformConstant>
  spirv.GlobalVariable @sampler bind(0, 2) {name = "texture"} : !spirv.ptr<!spirv.sampler, UniformConstant>
  spirv.GlobalVariable @table initializer(#spirv.null) : !spirv.ptr<!table, Private>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") {uniform_id = 3 : i32} : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @half(%x: f32 {spirv.decoration = #spirv.decoration<RelaxedPrecision>, spirv.name = "x"}) -> f32 "Pure" {
    %0 = spirv.Constant 0.5 : f32
    %1 = spirv.FMul %x, %0 {no_contraction, source_line = #spirv.line<"a.comp", 3, 9>} : f32
    spirv.ReturnValue %1 : f32
  }
  spirv.func @main() "None" {
    %pair = spirv.Constant [-2 : si16, [true, false], #spirv.undef] : !spirv.struct<(si16, !spirv.array<2 x i1>, f32)>
    %0 = spirv.Variable init(%pair) {name = "pair"} : !spirv.ptr<!spirv.struct<(si16, !spirv.array<2 x i1>, f32)>, Function>
    %1 = spirv.mlir.addressof @texture : !spirv.ptr<!image, UniformConstant>
    %2 = spirv.mlir.addressof @sampler : !spirv.ptr<!spirv.sampler, UniformConstant>
    %3 = spirv.Load "UniformConstant" %1 : !image
    %4 = spirv.Load "UniformConstant" %2 : !spirv.sampler
    %5 = spirv.SampledImage %3, %4 : !image, !spirv.sampler -> !spirv.sampled_image<!image>
    %6 = spirv.EXT.ConstantCompositeReplicate [0.25 : f32] : vector<2xf32>
    %7 = spirv.Undef : f32
    %8 = spirv.FunctionCall @half(%7) : (f32) -> f32
    spirv.Branch ^sample
  ^sample:
    %9 = spirv.ImageSampleExplicitLod %5, %6 ["Lod"], %8 : !spirv.sampled_image<!image>, vector<2xf32>, f32 -> vector<4xf32>
    %10 = spirv.GL.Sin %9 : vector<4xf32>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @list, @texture, @sampler, @table, @id {entry_name = "run"}
  spirv.ExecutionModeId @main "LocalSizeId" @count, 1 : i32, 1 : i32
}
