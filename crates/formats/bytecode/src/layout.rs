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

/// How a property is stored.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// The index of an attribute.
    Required,
    /// The same with a flag, or zero.
    Optional,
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
    fields.extend(OpState::division_names(def).map(|name| {
        let is_packed = name == SEGMENT_SIZES && file_version >= version::PACKED_SEGMENTS;
        let count = def.operands.len() + def.successors.len();
        field(name, if is_packed { Storage::Segments(count) } else { Storage::Required })
    }));
    let with_more = |names: &[&'static str]| {
        fields.extend(names.iter().map(|name| field(name, Storage::Optional)));
        fields.sort_by_key(|field| (matches!(field.storage, Storage::Segments(_)), field.name));
        fields.clone()
    };
    std::iter::once(&[][..]).chain(added.iter().copied()).map(with_more).collect()
}
