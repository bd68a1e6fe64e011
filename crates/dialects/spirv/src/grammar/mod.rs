//! What Khronos' grammar says about operations, types and enumerations, as data.

#[rustfmt::skip]
mod imported;

use std::sync::LazyLock;

use spirelle_ir::defs::EnumDef;
use spirv::Capability;

use crate::{Availability, Version};
pub(crate) use imported::DECORATION_KEYS;
pub use imported::EXTENSIONS;

/// The interface of an operation or a type that is one instruction, laid out regularly.
pub struct Instruction {
    /// The extended set that it belongs to.
    pub set: Option<&'static str>,
    /// Its opcode, or its number in the set.
    pub opcode: u32,
    /// Whether the type of its result is written.
    pub has_result_type: bool,
    /// Its operands after the result. Each takes the next operand slot or the next attributes.
    pub operands: &'static [Operand],
    /// What a module needs to use it.
    pub availability: Availability,
}

/// How an operand of an instruction is held. An array stands for any number of them.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Operand {
    /// The values of an operand slot.
    Value,
    /// An attribute that is written as it is: a number, a case or a string.
    Literal,
    /// An attribute that stands for an id: a symbol, a constant, a type or a string.
    Id,
    /// Three attributes: the flags, the alignment, and the ids that the other flags take.
    MemoryAccess,
}

impl Operand {
    /// How many attributes hold it.
    pub fn attr_count(self) -> usize {
        match self {
            Self::Value => 0,
            Self::Literal | Self::Id => 1,
            Self::MemoryAccess => 3,
        }
    }
}

/// The interface of an operation that says something about its module: where that is written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Section {
    /// With `OpCapability`.
    Capabilities,
    /// With `OpExtension`.
    Extensions,
    /// After `OpMemoryModel`.
    MemoryModel,
    /// With `OpEntryPoint`.
    EntryPoints,
    /// With `OpExecutionMode`.
    ExecutionModes,
    /// With `OpString` and `OpSource`.
    Sources,
    /// With `OpModuleProcessed`.
    Processes,
    /// Before the graphs.
    Graphs,
}

/// A case of an enumeration, or a flag.
pub struct Enumerant {
    /// Its number.
    pub value: u32,
    /// What a module needs to use it. For a capability, the capabilities are those it implies.
    pub availability: Availability,
    /// What follows it.
    pub parameters: &'static [Parameter],
}

/// An operand that follows an [`Enumerant`].
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Parameter {
    /// An id.
    Id,
    /// One word.
    Integer,
    /// All the remaining words.
    Integers,
    /// An `f32`.
    Float,
    /// A string.
    String,
    /// A value of this enumeration.
    Enum(&'static EnumDef),
}

/// The case of `def` that is `value`, or each flag in it, if it needs or takes anything.
pub fn enumerants(def: &EnumDef, value: u32) -> impl Iterator<Item = &'static Enumerant> + use<> {
    let all = imported::ENUMERANTS.iter().find(|row| row.0 == def).map_or(&[][..], |row| row.1);
    let is_flags = def.separator.is_some();
    let first = if is_flags { 0 } else { all.partition_point(|case| case.value < value) };
    let candidates = all[first..].iter().take_while(move |case| case.value <= value);
    candidates.filter(move |case| !is_flags || case.value & value != 0)
}

/// What follows `value`, a case or some flags of `def`.
pub fn parameters(def: &EnumDef, value: u32) -> impl Iterator<Item = Parameter> + use<> {
    enumerants(def, value).flat_map(|case| case.parameters).copied()
}

/// How many ids follow these flags of a memory access.
#[inline]
pub fn memory_id_count(flags: u32) -> usize {
    static FLAGS_WITH_ID: LazyLock<u32> = LazyLock::new(|| {
        let all = enumerants(crate::MemoryAccessAttr::DEF, u32::MAX);
        all.filter(|flag| flag.parameters == [Parameter::Id]).map(|flag| flag.value).sum()
    });
    (flags & *FLAGS_WITH_ID).count_ones() as usize
}

pub(crate) const fn needs(
    min_version: Option<Version>,
    max_version: Option<Version>,
    capabilities: &'static [Capability],
    extensions: &'static [&'static str],
) -> Availability {
    Availability { min_version, max_version, capabilities, extensions }
}
