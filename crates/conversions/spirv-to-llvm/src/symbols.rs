//! What the functions of a module share: its constants, and what each symbol becomes.

use std::collections::BTreeMap;
use std::sync::Mutex;

use spirelle_ir::{Attr, Body, Context, HandleMap, Op, OpView, Type};
use spirelle_spirv::{self as spirv, LinkageType};

use crate::forms::Conventions;
use crate::known::{Constants, reference_to};

pub struct Symbols {
    pub conventions: Conventions,
    /// Whether entry points are being made into functions that a CPU runs.
    pub is_hosted: bool,
    /// Whether the module says that its pointers have 32 bits.
    pub has_narrow_pointers: bool,
    pub constants: Constants,
    /// By the reference to each function and variable.
    pub targets: HandleMap<Attr, Target>,
    /// The functions that the converted code calls and the module lacks, by name.
    pub imports: Mutex<BTreeMap<String, Import>>,
    /// The large constants that the converted code copies from memory, by name.
    pub tables: Mutex<BTreeMap<String, (Attr, Type)>>,
}

/// What a function or a variable becomes.
#[derive(Clone, Copy)]
pub struct Target {
    pub op: Op,
    /// The reference to it in the result.
    pub name: Attr,
    pub role: Role,
    /// Whether a variable ends in an array whose length the host decides.
    pub is_unsized: bool,
    /// The initializer and the type of a variable that never changes.
    pub constant: Option<(Attr, Type)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A function with just its own arguments, or a global variable.
    Plain,
    /// A function that also takes the table of variables, and then a frame if it can wait.
    Hosted { can_wait: bool },
    /// A variable that is found at this index of the table.
    Slot { index: u32, is_descriptor_array: bool },
    /// A variable that a CPU has nothing for.
    Missing,
}

#[derive(Clone, Copy)]
pub struct Import {
    /// Its `!llvm.func` type.
    pub ty: Type,
    /// Whether it is a built-in of OpenCL's SPIR-V runtimes, rather than of the C library.
    pub is_spir: bool,
    /// Where it is first needed: the function, and the operation in that.
    pub first_use: (usize, usize),
}

impl Symbols {
    /// `owner` is the `spirv.module` around `body`, if that is what it is.
    pub fn new(
        body: &Body,
        owner: Option<(&Body, spirv::Module)>,
        has_address_spaces: bool,
    ) -> Self {
        let ctx = body.ctx();
        let addressing = owner.map(|(outer, module)| module.addressing_model(outer));
        let is_kernel =
            owner.is_some_and(|(outer, it)| it.memory_model(outer) == spirv::MemoryModel::OpenCL);
        let target = |op| {
            let variable = spirv::GlobalVariable::cast(body, op);
            (variable.is_some() || body.is::<spirv::Func>(op)).then_some(())?;
            let reference = reference_to(body, op)?;
            let linked = linkage(body, op).map(|(name, _)| name.to_owned());
            let name = linked.or_else(|| bound_name(body, variable?, owner?));
            let name = name.map_or(reference, |name| ctx.symbol_ref(&name));
            let is_unsized = variable.is_some_and(|it| is_unsized(ctx, it.r#type(body)));
            let constant = variable.and_then(|variable| {
                let pointer = spirv::PointerType(variable.r#type(body));
                let is_constant =
                    pointer.storage_class(ctx) == spirv::StorageClass::UniformConstant;
                Some((variable.initializer(body).filter(|_| is_constant)?, pointer.pointee(ctx)))
            });
            Some((reference, Target { op, name, role: Role::Plain, is_unsized, constant }))
        };
        Self {
            conventions: Conventions { has_address_spaces, packs_structures: !is_kernel },
            is_hosted: false,
            has_narrow_pointers: addressing == Some(spirv::AddressingModel::Physical32),
            constants: Constants::of(body),
            targets: body.top_ops().filter_map(target).collect(),
            imports: Mutex::default(),
            tables: Mutex::default(),
        }
    }

    pub fn target_of(&self, body: &Body, op: Op) -> Option<Target> {
        self.targets.get(&reference_to(body, op)?).copied()
    }
}

/// The name that a function or variable is linked by, and how.
pub fn linkage(body: &Body, op: Op) -> Option<(&str, LinkageType)> {
    let ctx = body.ctx();
    let linkage = spirv::LinkageAttr::cast(ctx, body.attr(op, "linkage_attributes")?)?;
    Some((linkage.linkage_name(ctx), linkage.linkage_type(ctx)))
}

fn bound_name(
    body: &Body,
    variable: spirv::GlobalVariable,
    (outer, module): (&Body, spirv::Module),
) -> Option<String> {
    let (set, binding) = (variable.descriptor_set(body)?, variable.binding(body)?);
    let prefix = module.sym_name(outer).map(|name| format!("{name}_")).unwrap_or_default();
    Some(format!("{prefix}{}_descriptor_set{set}_binding{binding}", variable.sym_name(body)))
}

fn is_unsized(ctx: &Context, pointer: Type) -> bool {
    let block =
        spirv::types::pointee_of(pointer, ctx).and_then(|ty| spirv::StructType::cast(ctx, ty));
    let last = block.and_then(|block| block.member_types(ctx).last());
    last.is_some_and(|ty| spirv::RuntimeArrayType::cast(ctx, ty).is_some())
}

/// The name of the `i64` in which the host gives the bytes of an unsized variable.
pub fn size_name(ctx: &Context, variable: Target) -> String {
    format!("{}_size", variable.name.as_symbol(ctx).unwrap_or_default())
}
