//! The attributes that LLVM has for the arguments and results of functions.

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::Signature;
use spirelle_ir::{Attr, Context, NamedAttr, Op, Result, Scope, Type, ensure};

use crate::{PointerType, is_value_type};

/// An attribute `llvm.NAME` of an argument or result.
pub struct Parameter {
    /// Its name without the dialect's, which is its keyword in LLVM IR.
    pub name: &'static str,
    holds: Holds,
    subject: Subject,
    suits_results: bool,
}

#[derive(Clone, Copy)]
enum Holds {
    Unit,
    Integer,
    Type,
}

#[derive(Clone, Copy)]
enum Subject {
    Any,
    Pointer,
    Integer,
}

macro_rules! parameters {
    ($($name:literal $holds:ident $subject:ident $results:literal,)*) => {
        &[$(Parameter {
            name: $name,
            holds: Holds::$holds,
            subject: Subject::$subject,
            suits_results: $results,
        }),*]
    };
}

static PARAMETERS: &[Parameter] = parameters! {
    "align" Integer Pointer true,
    "alignstack" Integer Any false,
    "allocalign" Unit Integer false,
    "allocptr" Unit Pointer false,
    "byref" Type Pointer false,
    "byval" Type Pointer false,
    "dereferenceable" Integer Pointer true,
    "dereferenceable_or_null" Integer Pointer true,
    "elementtype" Type Pointer true,
    "inalloca" Type Pointer false,
    "inreg" Unit Any true,
    "nest" Unit Pointer false,
    "noalias" Unit Pointer true,
    "nocapture" Unit Pointer false,
    "nofree" Unit Pointer false,
    "nonnull" Unit Pointer true,
    "noundef" Unit Any true,
    "preallocated" Type Pointer false,
    "readnone" Unit Pointer false,
    "readonly" Unit Pointer false,
    "returned" Unit Any false,
    "signext" Unit Integer true,
    "sret" Type Pointer false,
    "writeonly" Unit Pointer false,
    "zeroext" Unit Integer true,
};

impl Parameter {
    /// The attribute with this name, a string such as `llvm.noalias`.
    pub fn named(ctx: &Context, name: Attr) -> Option<&'static Self> {
        let name = name.as_str(ctx)?.strip_prefix("llvm.")?;
        PARAMETERS.iter().find(|parameter| parameter.name == name)
    }

    fn suits(&self, ctx: &Context, ty: Type) -> bool {
        match self.subject {
            // A later conversion may still give it a suitable type.
            _ if !is_value_type(ty, ctx) => true,
            Subject::Any => true,
            Subject::Pointer => PointerType::cast(ctx, ty).is_some(),
            Subject::Integer => ty.as_int(ctx).is_some(),
        }
    }
}

pub(crate) fn verify(op: Op, scope: &Scope<'_>, site: AttrSite, attr: NamedAttr) -> Result {
    let ctx = scope.ctx();
    let (Some(parameter), Some(signature)) =
        (Parameter::named(ctx, attr.name), Signature::of(scope, op))
    else {
        return Ok(());
    };
    let name = parameter.name;
    let ty = match site {
        AttrSite::Op => None,
        AttrSite::Argument(index) => signature.inputs.get(index),
        AttrSite::Result(index) => {
            ensure!(scope, op, parameter.suits_results, "cannot have 'llvm.{name}' on a result");
            signature.results.get(index)
        }
    };
    let Some(&ty) = ty else { return Ok(()) };
    let (is_right, wanted) = match parameter.holds {
        Holds::Unit => (attr.value == Attr::UNIT, "no value"),
        Holds::Integer => (attr.value.as_i64(ctx).is_some(), "an integer"),
        Holds::Type => (attr.value.as_type(ctx).is_some(), "a type"),
    };
    ensure!(scope, op, is_right, "must give 'llvm.{name}' {wanted}");
    ensure!(scope, op, parameter.suits(ctx, ty), "cannot have 'llvm.{name}' on {}", ctx.show(ty));
    Ok(())
}
