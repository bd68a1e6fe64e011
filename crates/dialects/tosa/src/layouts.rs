//! Constants that are transposed and reshaped before the model runs.

use hashbrown::HashMap;
use smallvec::SmallVec;
use spirelle_ir::{Attr, AttrKind, Body, Builder, Context, Elements, OpView, Type};

use crate::patterns::permuted;
use crate::{Const, Dims, Identity, Reshape, Transpose};

/// How many neighbouring elements of the source are moved together, to use whole cache lines.
const TILE: usize = 16;

/// A constant whose axes are still to be permuted.
#[derive(Clone, Debug)]
pub struct Transposition {
    /// The constant as it is stored.
    pub source: Attr,
    /// Its shape.
    pub shape: Dims,
    /// The axis of the source for each axis of the result.
    pub perms: Dims,
}

/// An axis of the result, with the distance between its elements on either side.
#[derive(Clone, Copy)]
struct Axis {
    size: usize,
    from: usize,
    to: usize,
}

impl Transposition {
    /// Nothing, if no element would move.
    fn new(ctx: &Context, source: Attr, perms: &[i64]) -> Option<Self> {
        let elements = source.as_elements(ctx).filter(|elements| !elements.is_splat())?;
        let shape = elements.ty.shape(ctx)?;
        let stays = perms.iter().filter(|&&axis| shape[axis as usize] != 1).is_sorted();
        (!stays).then(|| Self { source, shape: shape.into(), perms: perms.into() })
    }

    /// Fills `result` from `source`, which holds every element in any one number of bytes.
    pub fn apply(&self, source: &[u8], result: &mut Vec<u8>) {
        result.resize(source.len(), 0);
        let width = source.len() / self.shape.iter().product::<i64>().max(1) as usize;
        match width {
            2 => permute::<2>(&self.axes(1), source, result),
            4 => permute::<4>(&self.axes(1), source, result),
            _ => permute::<1>(&self.axes(width), source, result),
        }
    }

    /// The axes that are longer than 1, where each element is `units` long.
    fn axes(&self, units: usize) -> SmallVec<[Axis; 8]> {
        let step =
            |shape: &[i64], axis: usize| shape[axis + 1..].iter().product::<i64>() as usize * units;
        let shape = permuted(&self.shape, &self.perms);
        let axes = self.perms.iter().enumerate().map(|(axis, &source)| Axis {
            size: shape[axis] as usize,
            from: step(&self.shape, source as usize),
            to: step(&shape, axis),
        });
        axes.chain([Axis { size: units, from: 1, to: 1 }]).filter(|axis| axis.size != 1).collect()
    }

    /// The result, as a constant of the shape of `ty`.
    fn to_attr(&self, ctx: &Context, ty: Type) -> Option<Attr> {
        let (elements, mut bytes) = (self.source.as_elements(ctx)?, Vec::new());
        self.apply(&elements.blob.bytes(), &mut bytes);
        ctx.dense(ty.with_element(ctx, elements.element), bytes)
    }
}

fn permute<const N: usize>(axes: &[Axis], source: &[u8], result: &mut [u8]) {
    let Some((&row, outer)) = axes.split_last() else { return };
    let column = outer.iter().copied().find(|axis| axis.from == 1);
    let outer = SmallVec::<[_; 8]>::from_iter(outer.iter().filter(|axis| axis.from != 1));
    let (source, result) = (source.as_chunks::<N>().0, result.as_chunks_mut::<N>().0);
    for plane in 0..outer.iter().map(|axis| axis.size).product() {
        let (mut rest, mut from, mut to): (usize, _, _) = (plane, 0, 0);
        for axis in outer.iter().rev() {
            (from, to) = (from + rest % axis.size * axis.from, to + rest % axis.size * axis.to);
            rest /= axis.size;
        }
        let Some(column) = column else {
            result[to..][..row.size].copy_from_slice(&source[from..][..row.size]);
            continue;
        };
        for first in (0..row.size).step_by(TILE) {
            let length = TILE.min(row.size - first);
            for line in 0..column.size {
                let picked = source[from + first * row.from + line..].iter().step_by(row.from);
                let placed = &mut result[to + line * column.to + first..][..length];
                placed.iter_mut().zip(picked).for_each(|(place, element)| *place = *element);
            }
        }
    }
}

fn reshaped(ctx: &Context, elements: Elements<'_>, ty: Type) -> Option<Attr> {
    ctx.dense(ty.with_element(ctx, elements.element), elements.blob.clone())
}

/// A constant with its axes permuted.
pub(crate) fn transposed(ctx: &Context, values: Attr, perms: &[i64]) -> Option<Attr> {
    let elements = values.as_elements(ctx)?;
    let ty = elements.ty.with_shape(ctx, Some(&permuted(elements.ty.shape(ctx)?, perms)));
    match Transposition::new(ctx, values, perms) {
        Some(transposition) => transposition.to_attr(ctx, ty),
        None => reshaped(ctx, elements, ty),
    }
}

/// Folds the transposes and reshapes of constants, which producers leave on weights.
#[derive(Default)]
pub struct Layouts {
    /// A constant of more elements than this is not transposed yet, so that no more than one need
    /// ever be in memory. It becomes a `dense_resource` without data, which `deferred` explains.
    pub defer_above: Option<u64>,
    /// What each of those stands for.
    pub deferred: HashMap<Attr, Transposition>,
}

impl Layouts {
    /// Folds those in `body`. A constant that has another use is left, since it would be stored twice.
    pub fn fold(&mut self, ctx: &Context, body: &mut Body) {
        let moves =
            |&op: &_| body.is::<Transpose>(op) || body.is::<Reshape>(op) || body.is::<Identity>(op);
        for op in Vec::from_iter(body.walk().filter(moves)) {
            let (input, ty) = (body.operand(op, 0), body.ty(body.result(op, 0)));
            let perms = Transpose::cast(body, op).map(|transpose| transpose.perms(body));
            if let Some(old) = body.defined_by::<Const>(input).filter(|_| body.has_one_use(input))
                && ty.as_shaped(ctx).is_some_and(|ty| ty.element_count().is_some())
                && let Some(values) = self.moved(ctx, old.values(body), perms, ty)
            {
                let constant =
                    Const::build(&mut Builder::before(ctx, body, op), values, ty).output(body);
                body.replace(op, [constant]);
                body.erase(spirelle_ir::OpHandle::op(old));
            }
        }
    }

    fn moved(
        &mut self,
        ctx: &Context,
        values: Attr,
        perms: Option<&[i64]>,
        ty: Type,
    ) -> Option<Attr> {
        let pending = match (self.deferred.get(&values), perms) {
            (Some(earlier), None) => earlier.clone(),
            (Some(earlier), Some(_)) => {
                let values = earlier.to_attr(ctx, values.ty(ctx)?)?;
                return self.moved(ctx, values, perms, ty);
            }
            (None, _) => match perms.and_then(|perms| Transposition::new(ctx, values, perms)) {
                Some(transposition) => transposition,
                None => return reshaped(ctx, values.as_elements(ctx)?, ty),
            },
        };
        let count = ty.as_shaped(ctx)?.element_count()?;
        if self.defer_above.is_none_or(|most| count <= most) {
            return pending.to_attr(ctx, ty);
        }
        let stand_in = ctx.intern_attr(AttrKind::DenseResource(ty, ctx.add_resource("transposed")));
        self.deferred.insert(stand_in, pending);
        Some(stand_in)
    }
}
