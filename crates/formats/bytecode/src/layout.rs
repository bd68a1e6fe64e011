//! The order in which MLIR stores an operation's properties.
//!
//! They have no names in a file: each attribute of the operation's definition has a place, in order
//! of name. So the layout changes when a release adds an attribute, with no change of version.

use spirelle_ir::defs::Presence;
use spirelle_ir::{OpDef, OpState};

use crate::codes::version;

pub const SEGMENT_SIZES: &str = "operandSegmentSizes";
/// Stands for a last attribute whose name is not known. A file that sets it is refused.
pub const UNKNOWN: &str = "~";

/// Attributes that not every release has, in the order in which they came.
const ADDED: &[(&str, &[&[&str]])] = &[
    ("builtin.module", &[&[UNKNOWN]]),
    ("func.call", &[&["arg_attrs", "res_attrs"], &["no_inline"]]),
    ("func.func", &[&["no_inline"], &[UNKNOWN]]),
    ("tosa.cast", &[&["input_unsigned"]]),
];

/// Where MLIR 22's attributes differ from ours. `-name` is only ours, and `+name` only MLIR's; one
/// that a file sets is kept as a discardable attribute. MLIR always stores `!name`, and it stores
/// `#name` as a number.
const DIFFERENCES: &[(&[&str], &str)] = &[
    (&["spirv.CopyMemory"], "-memory_ids -source_memory_ids"),
    (&["spirv.Load", "spirv.Store"], "-memory_ids"),
    (&["spirv.KHR.CooperativeMatrixLoad", "spirv.KHR.CooperativeMatrixStore"], "-memory_ids"),
    (&["spirv.EntryPoint", "spirv.ARM.GraphEntryPoint"], "-entry_name"),
    (&["spirv.GenericCastToPtrExplicit"], "-storage_class"),
    (&["spirv.SpecConstant"], "-spec_id"),
    (&["spirv.mlir.loop"], "!loop_control -control_parameters"),
    (&["spirv.mlir.selection"], "!selection_control"),
    (&["llvm.add", "llvm.sub", "llvm.mul", "llvm.shl", "llvm.trunc"], "#overflowFlags"),
    (&["llvm.getelementptr"], "#noWrapFlags"),
    (&["llvm.br", "llvm.cond_br"], "+loop_annotation"),
    (
        &["llvm.atomicrmw", "llvm.call", "llvm.cmpxchg", "llvm.load", "llvm.store"],
        "+access_groups +alias_scopes +noalias_scopes +tbaa",
    ),
    (
        &["llvm.intr.memcpy", "llvm.intr.memmove", "llvm.intr.memset"],
        "+access_groups +alias_scopes +arg_attrs +noalias_scopes +res_attrs +tbaa",
    ),
    (&["llvm.mlir.global"], "+dbg_exprs +target_specific_attrs"),
    (
        &["llvm.func"],
        "+arm_in_za +arm_inout_za +arm_locally_streaming +arm_new_za +arm_out_za +arm_preserves_za \
         +arm_streaming +arm_streaming_compatible +denormal_fp_math +denormal_fp_math_f32 \
         +fp_contract +instrument_function_entry +instrument_function_exit +no_infs_fp_math \
         +no_nans_fp_math +no_signed_zeros_fp_math +prefer_vector_width +reciprocal_estimates",
    ),
];

/// How a property is stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// The index of an attribute.
    Required,
    /// The same with a flag, or zero.
    Optional,
    /// The value of an enumeration.
    Number,
    /// This many operand counts, packed.
    Segments(usize),
}

/// One property.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    /// Its position among the operation's inherent attributes here, if it is one.
    pub index: Option<usize>,
    pub storage: Storage,
}

/// The layouts that releases have used for `def`. Each has a different number of fields.
pub fn layouts(def: &OpDef, file_version: u64) -> Vec<Vec<Field>> {
    let added = ADDED.iter().find(|(op, _)| *op == def.name).map_or(&[][..], |(_, added)| added);
    let field = |name, storage| Field { name, index: def.attr_index(name), storage };
    let mut fields = Vec::new();
    for slot in def.attrs.iter().filter(|slot| !added.concat().contains(&slot.name)) {
        let is_required = matches!(slot.presence, Presence::Required);
        fields.push(field(
            slot.name,
            if is_required { Storage::Required } else { Storage::Optional },
        ));
    }
    let differences = DIFFERENCES.iter().filter(|(ops, _)| ops.contains(&def.name));
    for (mark, name) in differences.flat_map(|it| it.1.split(' ')).map(|word| word.split_at(1)) {
        fields.retain(|field| field.name != name);
        fields.extend(match mark {
            "+" => Some(field(name, Storage::Optional)),
            "!" => Some(field(name, Storage::Required)),
            "#" => Some(field(name, Storage::Number)),
            _ => None,
        });
    }
    fields.extend(OpState::division_names(def).map(|name| {
        let is_packed = name == SEGMENT_SIZES && file_version >= version::PACKED_SEGMENTS;
        let count = def.operands.len() + def.successors.len();
        field(name, if is_packed { Storage::Segments(count) } else { Storage::Required })
    }));
    let with_more = |names: &[&'static str]| {
        fields.extend(names.iter().map(|name| field(name, Storage::Optional)));
        fields.sort_by_key(|field| {
            (matches!(field.storage, Storage::Segments(_) | Storage::Number), field.name)
        });
        fields.clone()
    };
    std::iter::once(&[][..]).chain(added.iter().copied()).map(with_more).collect()
}
