//! The dialect's passes.

mod constant_fold;
mod decompose;
pub(crate) mod infer_shapes;
mod narrow;
mod ranges;
pub(crate) mod retype;
mod transposes;
pub(crate) mod validate;

pub(crate) use infer_shapes::infer_shapes;
pub(crate) use narrow::{Narrow, Narrowing};
pub(crate) use retype::make_signless;
pub(crate) use validate::Validate;

use spirelle_ir::defs::EnumDef;
use spirelle_ir::{Body, Builder, Context, Diagnostic, Op, Position, Result, Traits, suggest};
use spirelle_rewrite::{Pass, PassCx, PassDef, PassOptions, is_dead};

use crate::{
    Const, ExtensionAttr, Level, LevelAttr, ProfileAttr, Target, TargetEnv, Version, VersionAttr,
};

/// Every pass of this dialect.
pub static PASSES: &[&PassDef] = &[
    &on_functions(
        "tosa-arith-const-to-tosa-const",
        "Turns other dialects' tensor constants into tosa.const",
        |_| Ok(Box::new(adopt_constants)),
    ),
    &PassDef {
        name: "tosa-attach-target",
        summary: "Gives the module a tosa.target_env",
        anchor: None,
        options: &[
            ("extensions", "The extensions, such as int16,bf16"),
            ("level", "8k or none (8k)"),
            ("profiles", "pro_int, pro_fp or both"),
            ("specification_version", "1.0 or 1.1.draft (1.0)"),
        ],
        create: attach_target,
    },
    &on_functions(
        "tosa-convert-integer-type-to-signless",
        "Makes unsigned tensors signless",
        |_| Ok(Box::new(make_signless)),
    ),
    &on_functions(
        "tosa-infer-shapes",
        "Gives each result the most exact shape that its operands allow",
        |_| Ok(Box::new(infer_shapes)),
    ),
    &PassDef {
        options: &[("aggressive-reduce-constant", "Also reduce constants that have other uses")],
        ..on_functions(
            "tosa-layerwise-constant-fold",
            "Evaluates transposes, reciprocals and reductions of constants",
            |options| {
                Ok(Box::new(constant_fold::pass(
                    options.flag("aggressive-reduce-constant", false)?,
                )))
            },
        )
    },
    &PassDef {
        options: NARROWING_OPTIONS,
        ..on_functions(
            "tosa-narrow-f64-to-f32",
            "Computes in f32 what was computed in f64",
            |options| narrow(options, Narrowing::F64ToF32),
        )
    },
    &PassDef {
        options: NARROWING_OPTIONS,
        ..on_functions(
            "tosa-narrow-i64-to-i32",
            "Computes in i32 what was computed in i64",
            |options| narrow(options, Narrowing::I64ToI32),
        )
    },
    &on_functions(
        "tosa-optional-decompositions",
        "Rewrites transposed and 1x1 depthwise convolutions with simpler operators",
        |_| Ok(Box::new(decompose::PASS)),
    ),
    &on_functions(
        "tosa-reduce-transposes",
        "Cancels transposes across operators on each element",
        |_| Ok(Box::new(transposes::reduce)),
    ),
    &PassDef {
        name: "tosa-validate",
        summary: "Checks each operator against the module's tosa.target_env",
        anchor: None,
        options: &[
            (
                "allow-invalid-op-datatype-combinations",
                "Accept types that no profile or extension offers",
            ),
            (
                "strict-op-spec-alignment",
                "Also check profiles, extensions, constant operands and every ERROR_IF",
            ),
        ],
        create: |options| {
            let strict = options.flag("strict-op-spec-alignment", false)?;
            Ok(Box::new(Validate {
                strict,
                any_types: options.flag("allow-invalid-op-datatype-combinations", false)?,
            }))
        },
    },
];

const NARROWING_OPTIONS: &[(&str, &str)] = &[
    ("aggressive-rewrite", "Also narrow values that cannot be shown to fit"),
    ("convert-function-boundaries", "Narrow arguments and results too, rather than cast them"),
];

type Created = Result<Box<dyn Pass>, String>;

const fn on_functions(
    name: &'static str,
    summary: &'static str,
    create: fn(&PassOptions<'_>) -> Created,
) -> PassDef {
    PassDef { name, summary, anchor: Some("func.func"), options: &[], create }
}

fn narrow(options: &PassOptions<'_>, kind: Narrowing) -> Created {
    Ok(Box::new(Narrow {
        kind,
        allow_loss: options.flag("aggressive-rewrite", false)?,
        keep_signature: !options.flag("convert-function-boundaries", false)?,
        remedy: "aggressive-rewrite",
    }))
}

fn attach_target(options: &PassOptions<'_>) -> Created {
    let cases = |option: &str, def: &'static EnumDef| {
        let case = |word| {
            def.value(word).ok_or_else(|| {
                format!(
                    "'{word}' is not a value of {option}{}",
                    suggest(word, def.cases.iter().map(|case| case.0))
                )
            })
        };
        options.list(option).into_iter().map(case).collect::<Result<Vec<_>, _>>()
    };
    let (profiles, extensions) =
        (cases("profiles", ProfileAttr::DEF)?, cases("extensions", ExtensionAttr::DEF)?);
    let version =
        cases("specification_version", VersionAttr::DEF)?.pop().unwrap_or(Version::Release as u32);
    let level = cases("level", LevelAttr::DEF)?.pop().unwrap_or(Level::EightK as u32);
    Ok(Box::new(move |cx: &mut PassCx<'_>| {
        let ctx = cx.ctx;
        let list = |def: &'static EnumDef, cases: &[u32]| {
            ctx.array(cases.iter().map(|&case| def.attr(ctx, case)))
        };
        let (version, level) =
            (VersionAttr::DEF.attr(ctx, version), LevelAttr::DEF.attr(ctx, level));
        let parts = [
            version,
            level,
            list(ProfileAttr::DEF, &profiles),
            list(ExtensionAttr::DEF, &extensions),
        ];
        let attr = ctx.dialect_attr(TargetEnv::DEF, &parts.map(Some));
        cx.set_owner_attr(Target::ATTR, Some(attr));
        let target = Target::from_attr(ctx, attr).unwrap_or_default();
        target.check().map_err(|why| Diagnostic::error(cx.op().body.loc(cx.op().op), why))
    }))
}

fn adopt_constants(cx: &mut PassCx<'_>) -> Result {
    Vec::from_iter(cx.body.walk())
        .into_iter()
        .for_each(|op| _ = adopt_constant(cx.ctx, cx.body, op));
    Ok(())
}

/// Replaces `op` by a `tosa.const` if it is another dialect's constant tensor. Returns what is there now.
pub(crate) fn adopt_constant(ctx: &Context, body: &mut Body, op: Op) -> Op {
    let is_foreign = body.has(op, Traits::CONSTANT_LIKE) && *body.def(op).dialect != crate::DIALECT;
    let Some(old) = body.results(op).get(0).filter(|_| is_foreign) else { return op };
    let (ty, value) = (body.ty(old), body.constant(old));
    let mut builder = Builder::before(ctx, body, op);
    let Some(new) = value.and_then(|value| crate::materialize(&mut builder, value, ty)) else {
        return op;
    };
    builder.replace(op, [new]);
    builder.defined_by::<Const>(new).map_or(op, spirelle_ir::OpHandle::op)
}

/// Erases the operations that nothing needs.
pub(crate) fn erase_dead(body: &mut Body) {
    for op in Vec::from_iter(body.walk()).into_iter().rev() {
        if body.is_live(op) && is_dead(body, op) {
            body.erase(op);
        }
    }
}

/// The place just after `op`, for a builder with its location.
fn after<'a>(ctx: &'a Context, body: &'a mut Body, op: Op) -> Builder<'a> {
    let (position, loc) = (Position::after(body, op), body.loc(op));
    Builder::new(ctx, body, position, loc)
}
