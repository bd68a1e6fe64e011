//! Checks of the operations on images. Extensions lift most of these rules in some case or other,
//! so a module that states its extensions is left to Khronos' validator.

use spirelle_ir::{Op, OpHandle, Result, Scope, Type, ensure};
use spirv::{Dim, ImageOperands};

use super::is_lenient;
use crate::grammar::parameters;
use crate::types::{component_count, image_of};
use crate::{
    ImageArrayed, ImageFetch, ImageOperandsAttr, ImageQuerySize, ImageRead, ImageSamplerUse,
    ImageSampling, ImageType, ImageWrite,
};

#[derive(Clone, Copy, PartialEq)]
enum Access {
    ImplicitLod,
    ExplicitLod,
    Gather,
    Fetch,
    Read,
    Write,
}

impl Access {
    fn of(op: Op, scope: &Scope<'_>) -> Self {
        let name = scope.def(op).name;
        match () {
            _ if scope.is::<ImageFetch>(op) => Self::Fetch,
            _ if scope.is::<ImageRead>(op) => Self::Read,
            _ if scope.is::<ImageWrite>(op) => Self::Write,
            _ if name.ends_with("Gather") => Self::Gather,
            _ if name.ends_with("ExplicitLod") => Self::ExplicitLod,
            _ => Self::ImplicitLod,
        }
    }

    fn allows(self, dim: Dim, is_multisampled: bool, sampler: ImageSamplerUse) -> bool {
        match self {
            Self::ImplicitLod | Self::ExplicitLod => !is_multisampled && dim != Dim::DimBuffer,
            Self::Gather => {
                !is_multisampled && matches!(dim, Dim::Dim2D | Dim::DimCube | Dim::DimRect)
            }
            Self::Fetch => dim != Dim::DimCube && sampler == ImageSamplerUse::NeedSampler,
            Self::Read => sampler != ImageSamplerUse::NeedSampler,
            Self::Write => dim != Dim::DimSubpassData && sampler != ImageSamplerUse::NeedSampler,
        }
    }
}

fn has_levels(dim: Dim) -> bool {
    matches!(dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::DimCube)
}

pub fn access(op: Op, scope: &Scope<'_>) -> Result {
    if is_lenient(scope) {
        return Ok(());
    }
    let (ctx, access, first) = (scope.ctx(), Access::of(op, scope), scope.ty(scope.operand(op, 0)));
    let image = ImageType(image_of(first, ctx).unwrap_or(first));
    let is_multisampled = image.sampling(ctx) == ImageSampling::MultiSampled;
    let fits = access.allows(image.dim(ctx), is_multisampled, image.sampler_use(ctx));
    ensure!(scope, op, fits, "cannot be used on {}", ctx.show(image.0));
    let texel = scope.results(op).next().unwrap_or_else(|| scope.operand(op, 2));
    let fits = [Type::NONE, scope.ty(texel).element(ctx)].contains(&image.element(ctx));
    ensure!(scope, op, fits, "needs a texel of the image's element type");
    options(op, scope, access, image)
}

fn options(op: Op, scope: &Scope<'_>, access: Access, image: ImageType) -> Result {
    let (ctx, arguments) = (scope.ctx(), scope.named_operands(op, "operand_arguments"));
    let flags = scope.inherent(op, 0).and_then(|it| ImageOperandsAttr::read(ctx, it));
    let flags = flags.unwrap_or(ImageOperands::empty());
    let wanted = parameters(ImageOperandsAttr::DEF, flags.bits()).count();
    ensure!(scope, op, arguments.len() == wanted, "needs {wanted} value(s) for its image operands");

    let level = flags & (ImageOperands::BIAS | ImageOperands::LOD | ImageOperands::GRAD);
    let fits = match access {
        Access::ExplicitLod => level == ImageOperands::LOD || level == ImageOperands::GRAD,
        Access::ImplicitLod => level.is_empty() || level == ImageOperands::BIAS,
        Access::Fetch => level.is_empty() || level == ImageOperands::LOD,
        _ => level.is_empty(),
    };
    let why = "takes 'Bias' only with an implicit level, 'Lod' or 'Grad' with an explicit one, and 'Lod' to fetch";
    ensure!(scope, op, fits, "{why}");
    if level == ImageOperands::GRAD {
        let layer = u64::from(image.arrayed(ctx) == ImageArrayed::Arrayed);
        let projection = u64::from(scope.def(op).name.contains("Proj"));
        let count = component_count(scope.ty(scope.operand(op, 1)), ctx);
        let is_slope = |ty: Type| {
            ty.element(ctx).as_float(ctx).is_some()
                && component_count(ty, ctx) + layer + projection == count
        };
        ensure!(
            scope,
            op,
            arguments.types().take(2).all(is_slope),
            "needs a float for each axis in 'Grad'"
        );
    } else if let Some(ty) = arguments.types().next().filter(|_| !level.is_empty()) {
        let fits = if access == Access::Fetch {
            ty.as_int(ctx).is_some()
        } else {
            ty.as_float(ctx).is_some()
        };
        ensure!(scope, op, fits, "needs a level that is an integer to fetch, and else a float");
        let fits =
            has_levels(image.dim(ctx)) && image.sampling(ctx) == ImageSampling::SingleSampled;
        ensure!(scope, op, fits, "cannot choose a level of {}", ctx.show(image.0));
    }
    Ok(())
}

pub fn query_size(op: ImageQuerySize, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let image = ImageType(scope.ty(scope.operand(op.op(), 0)));
    let axes = match image.dim(ctx) {
        Dim::Dim1D | Dim::DimBuffer => 1,
        Dim::Dim2D | Dim::DimCube | Dim::DimRect => 2,
        Dim::Dim3D => 3,
        _ => return Err(scope.error(op, format!("cannot be used on {}", ctx.show(image.0)))),
    };
    let needs_level = has_levels(image.dim(ctx))
        && image.sampling(ctx) == ImageSampling::SingleSampled
        && image.sampler_use(ctx) == ImageSamplerUse::NeedSampler;
    ensure!(
        scope,
        op,
        !needs_level,
        "cannot be used on a sampled image, whose size depends on the level"
    );
    let wanted = axes + u64::from(image.arrayed(ctx) == ImageArrayed::Arrayed);
    let fits = component_count(scope.ty(op.result(scope)), ctx) == wanted;
    ensure!(scope, op, fits, "gives {wanted} component(s) for this image");
    Ok(())
}
