//! Builders and accessors for operations whose stored form is awkward.

use smallvec::SmallVec;
use spirelle_ir::{Attr, Body, Builder, Op, OpHandle, Operands, Type, Value};

use crate::{Call, CallIntrinsic, GetElementPtr, PointerType};

/// In `rawConstantIndices`, stands for the next dynamic index.
pub(crate) const DYNAMIC_INDEX: i64 = i32::MIN as i64;

/// One index of a [`GetElementPtr`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Index {
    /// A number that fits in [`Index::CONSTANTS`].
    Constant(i64),
    /// A value.
    Dynamic(Value),
}

impl Index {
    /// The constant indices that MLIR can hold.
    pub const CONSTANTS: std::ops::Range<i64> = -(1 << 28)..1 << 28;
}

impl GetElementPtr {
    /// Makes one that indexes an array of `element` at `base`.
    pub fn with_indices(
        builder: &mut Builder<'_>,
        base: Value,
        element: Type,
        indices: &[Index],
    ) -> Self {
        let (raw, dynamic) = split(indices);
        let ty = builder.ty(base);
        Self::build(builder, base, &dynamic, &raw, element, ty)
    }

    /// Its constant and dynamic indices, in order.
    pub fn indices(self, body: &Body) -> impl Iterator<Item = Index> {
        let mut dynamic = self.dynamic_indices(body);
        self.raw_constant_indices(body).iter().map_while(move |&raw| match raw {
            DYNAMIC_INDEX => dynamic.next().map(Index::Dynamic),
            _ => Some(Index::Constant(raw)),
        })
    }

    pub(crate) fn set_indices(self, body: &mut Body, indices: &[Index]) {
        let (raw, dynamic) = split(indices);
        body.set_operand_group(self.op(), 1, &dynamic);
        self.set_raw_constant_indices(body, &raw);
    }
}

fn split(indices: &[Index]) -> (SmallVec<[i64; 4]>, SmallVec<[Value; 4]>) {
    let mut dynamic = SmallVec::new();
    let raw = indices.iter().map(|&index| match index {
        Index::Constant(number) => number,
        Index::Dynamic(value) => {
            dynamic.push(value);
            DYNAMIC_INDEX
        }
    });
    (raw.collect(), dynamic)
}

impl Call {
    /// Makes a call of the function that the symbol reference `callee` names.
    pub fn direct(
        builder: &mut Builder<'_>,
        callee: Attr,
        arguments: &[Value],
        result: Option<Type>,
    ) -> Self {
        let call = Self::build(builder, arguments, &[], &[], result);
        call.set_callee(builder, Some(callee));
        call
    }
}

impl CallIntrinsic {
    /// Makes a call of the intrinsic `name`, and returns its result.
    pub fn emit(builder: &mut Builder<'_>, name: &str, arguments: &[Value], result: Type) -> Value {
        let call = Self::build(builder, name, arguments, &[], &[], Some(result));
        builder.result(call.op(), 0)
    }
}

impl PointerType {
    /// `!llvm.ptr`
    pub fn plain(ctx: &spirelle_ir::Context) -> Type {
        Self::get(ctx, 0).0
    }
}

/// The tag and the values of each operand bundle of a verified call, invoke or intrinsic call.
pub fn bundles(body: &Body, call: Op) -> impl Iterator<Item = (Attr, Operands<'_>)> {
    let ctx = body.ctx();
    let tags =
        body.attr(call, "op_bundle_tags").and_then(|tags| tags.as_array(ctx)).unwrap_or_default();
    let mut start = 0;
    tags.iter().zip(bundle_sizes(body, call)).map(move |(&tag, &size)| {
        start += size as usize;
        (tag, body.operand_group(call, 1).slice(start - size as usize..start))
    })
}

pub(crate) fn bundle_sizes(body: &Body, call: Op) -> &[i64] {
    body.attr(call, "op_bundle_sizes")
        .and_then(|sizes| sizes.as_dense_array(body.ctx()))
        .unwrap_or_default()
}
