class SpirvEnum<string attrName, list<Case> all> : Enum<SpirvDialect, attrName, all>;
class SpirvAttr<string name> : AttrDef<SpirvDialect, name>;
class FieldsAttr<string name, dag fields> : SpirvAttr<name> {
  let parameters = fields;
  let assemblyFormat = "`<` struct(params) `>`";
}

// Stands for an id of the module: a symbol, a constant, a type or a string.
def IdAttr : AttrConstraint<"a symbol, constant, type or string", AttrCheck<"Any">>;
def IdArrayAttr : ArrayOf<IdAttr>;
def I32ArrayAttr : ArrayOf<I32Attr>;
def SymbolArrayAttr : ArrayOf<FlatSymbolRefAttr>;

def ImageDepth : SpirvEnum<"image_depth_info", [Case<"NoDepth", 0>, Case<"IsDepth", 1>, Case<"DepthUnknown", 2>]>;
def ImageArrayed : SpirvEnum<"image_arrayed_info", [Case<"NonArrayed", 0>, Case<"Arrayed", 1>]>;
def ImageSampling : SpirvEnum<"image_sampling_info", [Case<"SingleSampled", 0>, Case<"MultiSampled", 1>]>;
def ImageSamplerUse : SpirvEnum<"image_sampler_use_info", [
  Case<"SamplerUnknown", 0>, Case<"NeedSampler", 1>, Case<"NoSampler", 2>]>;

def TosaAccType : SpirvEnum<"tosa_ext_acc_type", [Case<"INT32", 1>, Case<"FP16", 2>, Case<"FP32", 3>, Case<"INT48", 4>]>;
def TosaNanMode : SpirvEnum<"tosa_ext_nan_propagation_mode_type", [Case<"Propagate", 1>, Case<"Ignore", 2>]>;
def TosaResizeMode : SpirvEnum<"tosa_ext_resize_mode_type", [Case<"NearestNeighbor", 1>, Case<"Bilinear", 2>]>;
def TosaRoundingMode : SpirvEnum<"tosa_ext_rounding_mode_type", [
  Case<"SingleRound", 1>, Case<"InexactRound", 2>, Case<"DoubleRound", 3>]>;
def TosaScalarAttr : NumberAttr<AnyTypeOf<[AnyInteger, AnyFloat]>>;
def TosaIntsAttr : ElementsOf<AllOfType<[ShapedOf<[I32]>, HasRank<[1]>], "a one-dimensional tensor of i32">>;

def Version : SpirvEnum<"version", [
  Case<"v1.0", 0>, Case<"v1.1", 1>, Case<"v1.2", 2>, Case<"v1.3", 3>, Case<"v1.4", 4>, Case<"v1.5", 5>, Case<"v1.6", 6>]> {
  let rustType = "crate::Version";
}
def ClientApi : SpirvEnum<"client_api", [
  Case<"Metal", 0>, Case<"OpenCL", 1, "OpenCl">, Case<"Vulkan", 2>, Case<"WebGPU", 3>, Case<"Unknown", 4>]>;
def Vendor : SpirvEnum<"vendor", [
  Case<"AMD", 0>, Case<"Apple", 1>, Case<"ARM", 2>, Case<"Broadcom", 3>, Case<"Imagination", 4>, Case<"Intel", 5>,
  Case<"NVIDIA", 6>, Case<"Qualcomm", 7>, Case<"SwiftShader", 8>, Case<"Unknown", 9>]>;
def DeviceType : SpirvEnum<"device_type", [
  Case<"CPU", 0>, Case<"DiscreteGPU", 1>, Case<"IntegratedGPU", 2>, Case<"Other", 3>, Case<"Unknown", 4>]>;

def VceAttr : SpirvAttr<"vce"> {
  let description = "A version, capabilities and extensions: `<v1.3, [Shader], [SPV_KHR_8bit_storage]>`.";
  let parameters = (ins Version:$version, ArrayOf<Capability>:$capability_list, ArrayOf<StrAttr>:$extension_list);
  let hasCustomAssemblyFormat = 1;
}

class CooperativeMatrixProperties<string name, dag more> : FieldsAttr<name, (ins
  U32Attr:$m_size, U32Attr:$n_size, U32Attr:$k_size,
  TypeAttr:$a_type, TypeAttr:$b_type, TypeAttr:$c_type, TypeAttr:$result_type) # more
  # (ins Scope:$scope)>;
def CooperativeMatrixKhrAttr : CooperativeMatrixProperties<"coop_matrix_props_khr", (ins BoolAttr:$acc_sat)>;
def CooperativeMatrixNvAttr : CooperativeMatrixProperties<"coop_matrix_props_nv", (ins)>;

def ResourceLimitsAttr : FieldsAttr<"resource_limits", (ins
  DefaultValuedAttr<U32Attr, 16384>:$max_compute_shared_memory_size,
  DefaultValuedAttr<U32Attr, 128>:$max_compute_workgroup_invocations,
  OptionalAttr<ArrayAttr>:$max_compute_workgroup_size,
  DefaultValuedAttr<U32Attr, 32>:$subgroup_size,
  OptionalAttr<U32Attr>:$min_subgroup_size,
  OptionalAttr<U32Attr>:$max_subgroup_size,
  OptionalAttr<ArrayAttr>:$cooperative_matrix_properties_khr,
  OptionalAttr<ArrayAttr>:$cooperative_matrix_properties_nv)>;

def TargetEnvAttr : SpirvAttr<"target_env"> {
  let description = "What a device offers: `<#spirv.vce<...>, api=Vulkan, AMD:DiscreteGPU:5, #spirv.resource_limits<>>`.";
  let parameters = (ins
    VceAttr:$vce,
    DefaultValuedAttr<ClientApi, "Unknown">:$client_api,
    DefaultValuedAttr<Vendor, "Unknown">:$vendor,
    DefaultValuedAttr<DeviceType, "Unknown">:$device_type,
    OptionalAttr<U32Attr>:$device_id,
    ResourceLimitsAttr:$limits);
  let hasCustomAssemblyFormat = 1;
}

def InterfaceVarAbiAttr : SpirvAttr<"interface_var_abi"> {
  let description = "Where an argument or result of an entry point is bound.";
  let parameters = (ins U32Attr:$descriptor_set, U32Attr:$binding, OptionalAttr<StorageClass>:$storage_class);
  let assemblyFormat = "`<` `(` $descriptor_set `,` $binding `)` (`,` bare($storage_class)^)? `>`";
}

def EntryPointAbiAttr : FieldsAttr<"entry_point_abi", (ins
  OptionalAttr<DenseI32ArrayAttr>:$workgroup_size, OptionalAttr<U32Attr>:$subgroup_size, OptionalAttr<U32Attr>:$target_width)>;

def LinkageAttr : FieldsAttr<"linkage_attributes", (ins StrAttr:$linkage_name, LinkageType:$linkage_type)>;

class CacheControlAttr<string name, string field, dag control> : SpirvAttr<name> {
  let parameters = (ins U32Attr:$cache_level) # control;
  let assemblyFormat = "`<` `cache_level` `=` $cache_level `,` `" # field # "` `=` bare($" # field # ") `>`";
}
def CacheControlLoadAttr
    : CacheControlAttr<"cache_control_load_intel", "load_cache_control", (ins LoadCacheControl:$load_cache_control)>;
def CacheControlStoreAttr
    : CacheControlAttr<"cache_control_store_intel", "store_cache_control", (ins StoreCacheControl:$store_cache_control)>;

def LineAttr : SpirvAttr<"line"> {
  let description = "The `OpLine` that an instruction falls under, as its attribute `source_line`.";
  let parameters = (ins StrAttr:$file, U32Attr:$line, U32Attr:$column);
  let assemblyFormat = "`<` params `>`";
}

def NullAttr : SpirvAttr<"null"> { let description = "The value of `OpConstantNull`."; }
def UndefAttr : SpirvAttr<"undef"> { let description = "An undefined part of a constant."; }
def ReplicatedAttr : SpirvAttr<"replicated"> {
  let description = "A composite constant with this value in each place, as `OpConstantCompositeReplicateEXT`.";
  let parameters = (ins AnyAttr:$value);
  let assemblyFormat = "`<` $value `>`";
}
def ConstantAttr : SpirvAttr<"constant"> {
  let description = "A constant where its value alone would not give its type, or that has a name or decorations.";
  let parameters = (ins TypeAttr:$type, AnyAttr:$value, OptionalAttr<DictionaryAttr>:$decorations);
  let assemblyFormat = "`<` $type `,` $value (`,` $decorations^)? `>`";
}
