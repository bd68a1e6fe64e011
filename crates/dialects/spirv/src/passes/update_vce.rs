//! `--spirv-update-vce`

use spirelle_ir::{Attr, Body, Diagnostic, Op, OpView, Result, Type, parallel};
use spirelle_rewrite::{PassCx, PassDef};

use crate::*;

pub static DEF: PassDef = PassDef {
    name: "spirv-update-vce",
    summary: "States the least version, capabilities and extensions that a module needs",
    anchor: Some("spirv.module"),
    options: &[],
    create: |_| Ok(Box::new(update_vce)),
};

/// `--spirv-update-vce`, for a pass on a `spirv.module`. It is an error if the module needs
/// anything that its target lacks.
pub fn update_vce(cx: &mut PassCx<'_>) -> Result {
    update_vce_from(cx, Version::V1_0)
}

/// The same, for a module that is to have the version `least` or a later one.
pub fn update_vce_from(cx: &mut PassCx<'_>, least: Version) -> Result {
    cx.for_each_nested(|body, op| body.is::<Func>(op), &super::lower_abi::carry_layouts)?;
    let mut deduction = Deduction {
        target: super::target(cx)?,
        needs: Needs::default(),
        version: least,
        removed: Vec::new(),
        capabilities: Vec::new(),
        extensions: Vec::new(),
    };
    deduction.body(cx.body)?;
    deduction.op(cx.owner.0, cx.owner.1)?;
    let Deduction { target, mut version, removed, mut capabilities, extensions, .. } = deduction;
    for implied in Vec::from_iter(capabilities.iter().flat_map(|&one| implied_capabilities(one))) {
        add(&mut capabilities, implied);
    }
    if capabilities.contains(&Capability::VulkanMemoryModel) {
        // Its extension is only for later versions, which the grammar does not say.
        version = version.max(target.version.min(Version::V1_5));
    }
    Diagnostic::join(removed.into_iter().filter(|it| it.0 < version).map(|it| it.1))?;
    cx.set_owner_attr(
        "vce_triple",
        Some(VceAttr::new(cx.ctx, version, &capabilities, &extensions).0),
    );
    Ok(())
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

struct Deduction {
    target: TargetEnv,
    needs: Needs,
    version: Version,
    /// The last version that has something which the module uses, and the error for a later one.
    removed: Vec<(Version, Diagnostic)>,
    capabilities: Vec<Capability>,
    extensions: Vec<&'static str>,
}

impl Deduction {
    fn body(&mut self, body: &Body) -> Result {
        body.walk().try_for_each(|op| {
            body.inner(op).map_or(Ok(()), |inner| parallel::nest(|| self.body(inner)))?;
            self.op(body, op)
        })
    }

    fn op(&mut self, body: &Body, op: Op) -> Result {
        let (ctx, known, needs) = (body.ctx(), self.needs.found.len(), &mut self.needs);
        needs.add_op(body, op);
        let arguments = body.operands(op).filter(|&value| body.defining_op(value).is_none());
        for ty in arguments.chain(body.results(op)).map(|value| body.ty(value)) {
            needs.add_type(ctx, ty, storage_only(body, op, ty, &self.target));
        }
        if body.symbol_name(op).is_some() {
            let attrs = body.all_attrs(op);
            attrs
                .iter()
                .filter_map(|it| it.value.as_type(ctx))
                .for_each(|ty| needs.add_type(ctx, ty, None));
            needs.add_decorations(ctx, ctx.dict(attrs));
        } else if body.discardable(op) != Attr::EMPTY_DICT {
            needs.add_decorations(ctx, body.discardable(op));
        }
        if body.is::<Select>(op) && selects_whole_composite(body, op)
            || body.is::<EntryPoint>(op) && lists_other_variables(body, op)
        {
            needs.add(Availability { min_version: Some(Version::V1_4), ..Availability::ALWAYS });
        }
        if let Some(capabilities) = to_select_pointer(body, op) {
            needs.add(Availability { capabilities, ..Availability::ALWAYS });
        }
        (known..self.needs.found.len()).try_for_each(|index| {
            if let Some(last) = self.needs.found[index].max_version {
                let why = format!(
                    "uses what SPIR-V has only up to 1.{}, in a module of a later version",
                    last as u32
                );
                self.removed.push((last, body.error(op, why)));
            }
            let lack = |what| body.error(op, format!("needs {what}, which the target lacks"));
            self.meet(self.needs.found[index]).map_err(lack)
        })
    }

    /// Picks from the target what meets `need`, or says what would.
    fn meet(&mut self, need: Availability) -> Result<(), String> {
        let Availability { min_version, capabilities, extensions, .. } = need;
        let core = min_version.filter(|&first| first <= self.target.version);
        let listed = extensions.iter().find(|name| self.target.has_extension(name));
        // A version brings the extensions that it took in, and those ask less of a device.
        match (listed.or(core.and(extensions.first())), core) {
            (Some(extension), _) => add(&mut self.extensions, extension),
            (None, Some(version)) => self.version = self.version.max(version),
            (None, None) if min_version.is_none() && extensions.is_empty() => {}
            (None, None) => {
                let version = min_version.map(|first| format!("SPIR-V 1.{}", first as u32));
                let ways = version.into_iter().chain(extensions.iter().map(|&name| name.into()));
                return Err(Vec::from_iter(ways).join(" or "));
            }
        }
        match capabilities.iter().find(|&&one| self.target.has_capability(one)) {
            None if capabilities.is_empty() => Ok(()),
            None => {
                let names = Vec::from_iter(capabilities.iter().map(|one| format!("{one:?}")));
                Err(format!("the capability {}", names.join(" or ")))
            }
            Some(&offered) => {
                add(&mut self.capabilities, offered);
                self.meet(Availability::of_capability(offered))
            }
        }
    }
}

/// A narrow number that the target cannot compute in may still be loaded, converted and stored, if
/// the target has it in the class that this gives.
fn storage_only(body: &Body, op: Op, ty: Type, target: &TargetEnv) -> Option<StorageClass> {
    use StorageClass::*;
    let ctx = body.ctx();
    let only_moves = [Load::DEF, Store::DEF, UConvert::DEF, SConvert::DEF, FConvert::DEF]
        .contains(&body.def(op));
    if !only_moves
        || !matches!(ty.element(ctx).bit_width(ctx), Some(8 | 16))
        || target.allows_type(ctx, ty, None)
    {
        return None;
    }
    [StorageBuffer, Uniform, PushConstant, Input]
        .into_iter()
        .find(|&it| target.allows_type(ctx, ty, Some(it)))
}

fn selects_whole_composite(body: &Body, select: Op) -> bool {
    let (ctx, condition) = (body.ctx(), body.ty(body.operand(select, 0)));
    !condition.is_vector(ctx) && types::is_composite(body.ty(body.result(select, 0)), ctx)
}

/// If `op` chooses between pointers that need not be addresses, the capabilities that allow it.
fn to_select_pointer(body: &Body, op: Op) -> Option<&'static [Capability]> {
    use Capability::{Addresses, VariablePointers, VariablePointersStorageBuffer};
    Select::cast(body, op)?;
    match PointerType::cast(body.ctx(), body.ty(body.result(op, 0)))?.storage_class(body.ctx()) {
        StorageClass::PhysicalStorageBuffer => None,
        StorageClass::StorageBuffer => Some(&[VariablePointersStorageBuffer]),
        StorageClass::Workgroup => Some(&[Addresses, VariablePointers]),
        _ => Some(&[Addresses]),
    }
}

/// Before SPIR-V 1.4, an entry point lists only its inputs and outputs.
fn lists_other_variables(body: &Body, entry_point: Op) -> bool {
    let class = |&name: &Attr| {
        let variable = body.resolve(name)?.cast::<GlobalVariable>()?;
        Some(PointerType::cast(body.ctx(), variable.r#type(body))?.storage_class(body.ctx()))
    };
    let listed = body.attr(entry_point, "interface").and_then(|names| names.as_array(body.ctx()));
    let mut classes = listed.unwrap_or_default().iter().filter_map(class);
    classes.any(|class| !matches!(class, StorageClass::Input | StorageClass::Output))
}
