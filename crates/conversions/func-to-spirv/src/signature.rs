//! The signature and attributes of a converted function.

use spirelle_func as func;
use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{self, Signature};
use spirelle_ir::{Body, Builder, Context, OpHandle, OpRef, Position, Result, Type, ensure};
use spirelle_rewrite::{TypeConverter, TypeList};
use spirelle_spirv::{self as spirv, FunctionControl, INTERFACE_VAR_ABI, StructType};
use spirelle_to_spirv::{Number, Types};

/// The types that stand for each argument and each result.
pub struct Converted {
    inputs: Vec<TypeList>,
    pub results: Vec<TypeList>,
}

impl Converted {
    pub fn new(
        inputs: impl Iterator<Item = Type>,
        results: impl Iterator<Item = Type>,
        types: &Types<'_>,
    ) -> Option<Self> {
        let convert = |ty| types.convert(ty);
        Some(Self {
            inputs: inputs.map(convert).collect::<Option<_>>()?,
            results: results.map(convert).collect::<Option<_>>()?,
        })
    }

    pub fn of_function(function: OpRef<'_>, types: &Types<'_>) -> Option<Self> {
        function.cast::<func::Func>()?;
        let Signature { inputs, results } = Signature::of(function.body, function.op)?;
        Self::new(inputs.into_iter(), results.into_iter(), types)
    }
}

/// The one type in which a function returns values of these types, if there are any.
pub fn returned(ctx: &Context, parts: &[Type]) -> Option<Type> {
    match parts {
        [] => None,
        [only] => Some(*only),
        _ => Some(StructType::of(ctx, parts).0),
    }
}

/// Moves the converted body of `function` into a `spirv.func`, if its signature has a form.
pub fn replace(body: &mut Body, function: func::Func, types: &Types<'_>) -> Result {
    let (ctx, op) = (types.ctx, function.op());
    let own = types.within(OpRef { body, op });
    let types = own.as_ref().unwrap_or(types);
    let Some(Converted { inputs, results }) = Converted::of_function(OpRef { body, op }, types)
    else {
        return Ok(());
    };
    check_bound_arguments(body, function, types)?;
    let result_parts = results.concat();
    let ty = ctx.function_type(&inputs.concat(), returned(ctx, &result_parts).as_slice());
    let stays_a_call = body.attr(op, "no_inline").is_some();
    let control = if stays_a_call { FunctionControl::DONT_INLINE } else { FunctionControl::NONE };
    let name = body.symbol_name(op).and_then(|name| name.as_str(ctx)).unwrap_or_default();
    let for_each_part = inputs.iter().enumerate().flat_map(|(index, parts)| {
        std::iter::repeat_n(function::attrs_at(body, op, AttrSite::Argument(index)), parts.len())
    });
    let carried = [
        ("arg_attrs", function::attr_array(ctx, for_each_part)),
        ("res_attrs", body.attr(op, "res_attrs").filter(|_| result_parts.len() == 1)),
        ("sym_visibility", body.attr(op, "sym_visibility")),
    ];
    let (others, inner) = (body.discardable(op), body.take_inner(op));

    let b = &mut Builder::before(ctx, body, op);
    b.position = Position::after(b, op);
    b.erase(op);
    let new = spirv::Func::build(b, name, ty, control).op();
    for entry in others.as_dict(ctx).unwrap_or_default() {
        b.set_attr(new, entry.name.as_str(ctx).unwrap_or_default(), Some(entry.value));
    }
    carried.into_iter().for_each(|(name, value)| b.set_attr(new, name, value));
    inner.into_iter().for_each(|inner| b.set_inner(new, inner));
    Ok(())
}

/// The host writes an argument that is bound by value, so its bits must mean the same to both.
fn check_bound_arguments(body: &Body, function: func::Func, types: &Types<'_>) -> Result {
    let (ctx, op) = (types.ctx, function.op());
    for (index, &ty) in Signature::of(body, op).unwrap_or_default().inputs.iter().enumerate() {
        let attrs = function::attrs_at(body, op, AttrSite::Argument(index));
        let is_bound = attrs.entry(ctx, INTERFACE_VAR_ABI).is_some();
        let keeps_bits = types.form(ty).is_none_or(|form| match form.number {
            Number::Bool => false,
            Number::Int(_) if !form.ty.is_vector(ctx) => true,
            _ => [Type::INDEX, form.ty.element(ctx)].contains(&ty.element(ctx)),
        });
        ensure!(
            body,
            op,
            !is_bound || keeps_bits,
            "binds argument {index}, but the target has no {} in buffers; pass its bits in i32",
            ctx.show(ty)
        );
    }
    Ok(())
}
