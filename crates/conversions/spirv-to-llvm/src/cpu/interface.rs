//! What a module asks of the host: its entry points, their arguments, and its variables.

use std::collections::BTreeSet;

use hashbrown::{HashMap, HashSet};
use spirelle_ir::function::Signature;
use spirelle_ir::{Attr, Body, Context, Loc, Op, OpView, Result, Type};
use spirelle_spirv::{self as spirv, BuiltIn, ExecutionMode, ExecutionModel, StorageClass, types};

use crate::forms::DEEPEST;
use crate::function::is_by_value;
use crate::known::reference_to;
use crate::module::{execution_mode, first_without_rule};
use crate::symbols::{Role, Symbols, Target, linkage};

pub struct Entry {
    /// The name of its function in C.
    pub symbol: String,
    pub loc: Loc,
    pub function: Target,
    pub result: Option<Type>,
    /// Whether it takes buffers and push constants, as a shader does and a kernel does not.
    pub has_bindings: bool,
    pub local_size: Option<[u32; 3]>,
    pub parameters: Vec<Parameter>,
    /// The variables that it uses, by their slots.
    pub slots: BTreeSet<u32>,
    /// The bytes that each invocation keeps across a barrier, if it reaches one.
    pub frame_bytes: Option<u64>,
    /// The bytes of its variables that are on the caller's stack at once.
    pub stack_bytes: u64,
}

pub struct Parameter {
    pub name: Option<String>,
    pub ty: Type,
    pub passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    /// An integer, `float`, `double` or pointer, as itself.
    Direct,
    /// A pointer to what the kernel gets a copy of.
    Copied,
    /// The address of a value that C has no portable type for.
    Indirect,
    /// For a pointer to workgroup memory, the number of bytes.
    LocalBytes,
}

pub struct Variable {
    pub name: String,
    pub loc: Loc,
    pub pointee: Type,
    pub initializer: Option<Attr>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    BuiltIn(BuiltIn),
    Private,
    /// All that are blocks share one address.
    Workgroup {
        is_block: bool,
    },
    /// `count` is given for an array of buffers, as the least that it needs.
    Buffer {
        set: u32,
        binding: u32,
        count: Option<u64>,
    },
    PushConstants,
}

/// The reference to a symbol that the host does not see, which no C name can equal.
pub fn internal_name(ctx: &Context, reference: Attr) -> Attr {
    ctx.symbol_ref(&format!("spv.{}", reference.as_symbol(ctx).unwrap_or_default()))
}

/// `text` with what a C name cannot have replaced.
pub fn identifier(text: &str) -> String {
    text.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect()
}

fn built_in(body: &Body, op: Op) -> Option<BuiltIn> {
    let case = spirv::decoration::built_in_case(
        body.ctx(),
        spirv::Decoration::BuiltIn,
        body.attr(op, "built_in")?,
    );
    spirv::BuiltInAttr::read(body.ctx(), case)
}

pub fn entries(body: &Body, symbols: &Symbols, prefix: &str) -> Result<Vec<Entry>> {
    let ctx = body.ctx();
    let all = Vec::from_iter(
        body.top_ops().filter_map(|op| Some((op, spirv::EntryPoint::cast(body, op)?))),
    );
    let is_identifier =
        identifier(prefix) == prefix && prefix.starts_with(|it: char| !it.is_ascii_digit());
    if !is_identifier {
        return Err(
            body.error(all[0].0, format!("cannot get a C name that starts with '{prefix}'"))
        );
    }
    let (sizes, shared_size) = (local_sizes(body, symbols)?, workgroup_size(body, symbols)?);
    let (mut entries, mut taken) =
        (Vec::new(), HashSet::<String>::from(["spirelle_grid".into(), "spirelle_buffer".into()]));
    for &(op, entry) in &all {
        let (model, reference) = (entry.execution_model(body), entry.r#fn(body));
        if !matches!(model, ExecutionModel::GLCompute | ExecutionModel::Kernel) {
            continue;
        }
        let is_defined =
            |it: &Target| body.inner(it.op).is_some_and(|inner| inner.entry().is_some());
        let function = symbols.targets.get(&reference).copied().filter(is_defined);
        let found = function.and_then(|it| Some((it, Signature::of(body, it.op)?)));
        let (function, signature) =
            found.ok_or_else(|| body.error(op, "names no function with a body"))?;
        let name = entry.entry_name(body).or(reference.as_symbol(ctx)).unwrap_or_default();
        let mut symbol = format!("{prefix}{}", identifier(name));
        while !taken.insert(symbol.clone()) {
            symbol += &format!("_{}", entries.len());
        }
        let local_size = shared_size.or_else(|| sizes.get(&reference).copied());
        if local_size.is_some_and(|size| {
            size.contains(&0)
                || size.iter().try_fold(1_u32, |all, &it| all.checked_mul(it)).is_none()
        }) {
            return Err(body.error(op, "needs workgroups of 1 to 2^32 - 1 invocations"));
        }
        let parameter = |(index, &ty)| parameter(body, function.op, index, ty);
        entries.push(Entry {
            symbol,
            loc: body.loc(op),
            function,
            result: signature.results.first().copied(),
            has_bindings: model == ExecutionModel::GLCompute,
            local_size,
            parameters: signature.inputs.iter().enumerate().map(parameter).collect(),
            slots: BTreeSet::new(),
            frame_bytes: None,
            stack_bytes: 0,
        });
    }
    if entries.is_empty() {
        let (model, used) = (all[0].1.execution_model(body), first_without_rule(body, true));
        let used =
            used.map(|(body, op)| format!(" with '{}'", body.op_name(op))).unwrap_or_default();
        return Err(body.error(
            all[0].0,
            format!("is for {model:?}{used}, and a CPU runs only GLCompute and Kernel"),
        ));
    }
    Ok(entries)
}

fn parameter(body: &Body, function: Op, index: usize, ty: Type) -> Parameter {
    let ctx = body.ctx();
    let attrs = spirelle_ir::function::attrs_at(
        body,
        function,
        spirelle_ir::defs::AttrSite::Argument(index),
    );
    let passing = match spirv::PointerType::cast(ctx, ty).map(|it| it.storage_class(ctx)) {
        Some(StorageClass::Workgroup) => Passing::LocalBytes,
        Some(_) if is_by_value(body, function, index) => Passing::Copied,
        Some(_) => Passing::Direct,
        None if matches!(ty.as_int(ctx), Some((8 | 16 | 32 | 64, _)))
            || [Type::F32, Type::F64].contains(&ty) =>
        {
            Passing::Direct
        }
        None => Passing::Indirect,
    };
    let name = attrs.entry(ctx, "spirv.name").and_then(|name| name.as_str(ctx));
    Parameter { name: name.map(str::to_owned), ty, passing }
}

/// The size that execution modes give to each function's workgroups.
fn local_sizes(body: &Body, symbols: &Symbols) -> Result<HashMap<Attr, [u32; 3]>> {
    let mut sizes = HashMap::new();
    for op in body.top_ops() {
        match execution_mode(body, op, symbols)? {
            Some((function, ExecutionMode::LocalSize | ExecutionMode::LocalSizeId, numbers)) => {
                sizes.insert(
                    function,
                    numbers.try_into().map_err(|_| body.error(op, "needs three sizes"))?,
                );
            }
            Some((
                _,
                mode @ (ExecutionMode::RoundingModeRTZ | ExecutionMode::DenormFlushToZero),
                _,
            )) => {
                return Err(body.error(
                    op,
                    format!("asks for {mode:?}, and a CPU computes in IEEE's default mode"),
                ));
            }
            _ => {}
        }
    }
    Ok(sizes)
}

/// The constant that is the built-in `WorkgroupSize`, which overrides any execution mode.
fn workgroup_size(body: &Body, symbols: &Symbols) -> Result<Option<[u32; 3]>> {
    let is_size = |op| built_in(body, op) == Some(BuiltIn::WorkgroupSize);
    let is_it = |&op: &Op| !body.is::<spirv::GlobalVariable>(op) && body.walk_from(op).any(is_size);
    let Some(op) = body.top_ops().find(is_it) else { return Ok(None) };
    let known =
        reference_to(body, op).and_then(|it| symbols.constants.symbol(body.ctx(), it, None).ok());
    let size = [0, 1, 2].map(|axis| u32::try_from(known.as_ref()?.part(axis)?.bits()?).ok());
    match size {
        [Some(x), Some(y), Some(z)] => Ok(Some([x, y, z])),
        _ => Err(body.error(op, "is the workgroup size, and has no value of three integers")),
    }
}

/// The variables that the entry points provide, in the order of their slots. Gives each its role.
pub fn variables(body: &Body, symbols: &mut Symbols) -> Vec<Variable> {
    let (ctx, mut variables) = (body.ctx(), Vec::new());
    for op in body.top_ops() {
        let (Some(variable), Some(reference)) =
            (spirv::GlobalVariable::cast(body, op), reference_to(body, op))
        else {
            continue;
        };
        let pointer = spirv::PointerType(variable.r#type(body));
        let (class, pointee, initializer) =
            (pointer.storage_class(ctx), pointer.pointee(ctx), variable.initializer(body));
        let kind = kind_of(body, op, class, pointee, symbols);
        let Some(target) = symbols.targets.get_mut(&reference) else { continue };
        if let Some(kind) = kind {
            let is_descriptor_array = matches!(kind, Kind::Buffer { count: Some(_), .. });
            target.role = Role::Slot { index: variables.len() as u32, is_descriptor_array };
            let block = spirv::StructType::cast(ctx, pointee).and_then(|it| it.name(ctx));
            let name = body
                .attr(op, spirv::decoration::NAME)
                .map_or(Some(variable.sym_name(body)), |it| it.as_str(ctx));
            let name = block.or(name).unwrap_or_default().into();
            variables.push(Variable { name, loc: body.loc(op), pointee, initializer, kind });
        } else if !matches!(class, StorageClass::CrossWorkgroup | StorageClass::UniformConstant)
            || built_in(body, op).is_some()
        {
            target.role = Role::Missing;
        } else if linkage(body, op).is_none() {
            let has_value = class == StorageClass::CrossWorkgroup || initializer.is_some();
            (target.name, target.role) = (
                internal_name(ctx, reference),
                if has_value { Role::Plain } else { Role::Missing },
            );
        }
    }
    variables
}

fn kind_of(
    body: &Body,
    op: Op,
    class: StorageClass,
    pointee: Type,
    symbols: &Symbols,
) -> Option<Kind> {
    let ctx = body.ctx();
    if let Some(built_in) = built_in(body, op) {
        return super::launch::BUILT_INS.contains(&built_in).then_some(Kind::BuiltIn(built_in));
    }
    let block = spirv::StructType::cast(ctx, pointee);
    Some(match class {
        StorageClass::Private => Kind::Private,
        StorageClass::PushConstant => Kind::PushConstants,
        StorageClass::Workgroup => Kind::Workgroup {
            is_block: block.is_some_and(|it| it.decorations(ctx).entry(ctx, "block").is_some()),
        },
        StorageClass::Uniform | StorageClass::StorageBuffer => {
            let variable = spirv::GlobalVariable::cast(body, op)?;
            let levels = std::iter::successors(Some(pointee), |&ty| types::part_type(ty, 0, ctx));
            let is_block = |ty| spirv::StructType::cast(ctx, ty).is_some();
            // Vulkan has no arrays of arrays of buffers.
            let rank = levels.take(DEEPEST as usize).position(is_block).unwrap_or(0);
            (rank <= 1).then_some(())?;
            let count =
                (rank == 1).then(|| symbols.constants.part_count(ctx, pointee).unwrap_or(1).max(1));
            Kind::Buffer {
                set: variable.descriptor_set(body).unwrap_or(0),
                binding: variable.binding(body)?,
                count,
            }
        }
        _ => return None,
    })
}
