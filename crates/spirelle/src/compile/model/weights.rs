//! The large constants of a model, which go beside its graphs rather than into them.

use std::collections::HashMap;
use std::io::{self, Write};

use spirelle_ir::{Attr, Blob, Body, Context, Op, Result, Type};
use spirelle_tosa::{Conv2d, Layouts, TransposeConv2d, Transposition};
use spirelle_tosa_to_spirv::{SMALL_TENSOR, constant_data, graph_type, mark_graph_constants};

use super::Model;

pub struct Weight {
    /// Its type in a graph.
    pub ty: Type,
    /// All its bytes, or those of a splat's one element.
    pub data: Blob,
    pub copies: u64,
    pub sparse_dimension: Option<u32>,
    transposition: Option<Transposition>,
}

#[derive(Default)]
pub struct Weights {
    /// The position of each is its id in every graph.
    pub all: Vec<Weight>,
    /// The ids that each part uses.
    pub of_part: Vec<Vec<u32>>,
}

impl Weights {
    /// Marks the large constants in each graph. Equal ones are stored once.
    pub fn extract(ctx: &Context, model: &mut Model) -> Result<Self> {
        let mut weights = Self { all: Vec::new(), of_part: vec![Vec::new(); model.parts.len()] };
        let mut layouts = Layouts { defer_above: Some(SMALL_TENSOR), ..Layouts::default() };
        let mut ids = HashMap::<Attr, u32>::new();
        for (part, body) in model.graphs_mut() {
            layouts.fold(ctx, body);
            let used = &mut weights.of_part[part];
            mark_graph_constants(body, |body, op| {
                let values = body.inherent(op, 0).expect("a constant has values");
                let id = *ids.entry(values).or_insert(weights.all.len() as u32);
                if id as usize == weights.all.len() {
                    weights.all.push(Weight::new(
                        body,
                        op,
                        values,
                        layouts.deferred.remove(&values),
                    )?);
                }
                used.push(id);
                Ok(id)
            })?;
            used.sort_unstable();
            used.dedup();
        }
        Ok(weights)
    }
}

impl Weight {
    fn new(
        body: &Body,
        op: Op,
        values: Attr,
        transposition: Option<Transposition>,
    ) -> Result<Self> {
        let (ctx, stated) = (body.ctx(), body.ty(body.result(op, 0)));
        let no_form =
            || body.error(op, format!("is a {}, which a graph cannot hold", ctx.show(stated)));
        let ty = graph_type(ctx, stated).ok_or_else(no_form)?;
        let count = ty.as_shaped(ctx).and_then(|ty| ty.element_count()).ok_or_else(no_form)?;
        let source = transposition.as_ref().map_or(values, |pending| pending.source);
        let data = constant_data(body, op, source, ty.element(ctx))?;
        let width = ty.element(ctx).element_bytes(ctx).ok_or_else(no_form)?;
        let copies = if data.len() == width { count } else { 1 };
        let mut weight = Self { ty, data, copies, sparse_dimension: None, transposition };
        if copies == 1 && is_kernel(body, op) {
            weight.sparse_dimension = weight.has_sparse_channels(ctx, width).then_some(3);
            weight.data.note_progress(weight.data.len());
        }
        Ok(weight)
    }

    /// Whether at least two of every four elements along the last axis are zero, which lets
    /// devices skip them.
    fn has_sparse_channels(&self, ctx: &Context, width: usize) -> bool {
        let Some(own @ &[_, rows, columns, channels]) = self.ty.shape(ctx) else { return false };
        let (shape, axis) = match &self.transposition {
            Some(pending) => (&pending.shape[..], pending.perms[pending.perms.len() - 1] as usize),
            None => (own, 3),
        };
        let step = shape[axis + 1..].iter().product::<i64>() as usize * width;
        let (slab, mut scratch) = (step * channels as usize, Vec::new());
        let is_sparse = |group: &[u8]| {
            (0..step).step_by(width).all(|at| {
                let is_zero = |line: &&[u8]| line[at..][..width].iter().all(|&byte| byte == 0);
                group.chunks(step).filter(is_zero).count() >= 2
            })
        };
        let mut starts = (0..self.data.len()).step_by(slab);
        rows * columns > 1
            && shape[axis] == channels
            && starts.all(|start| {
                self.data.read(start..start + slab, &mut scratch).chunks(4 * step).all(is_sparse)
            })
    }

    /// Writes its data. `scratch` is where it is transposed.
    pub fn write(&self, scratch: &mut [Vec<u8>; 2], out: &mut dyn Write) -> io::Result<()> {
        let Some(transposition) = &self.transposition else {
            return self.data.write_repeated(self.copies, out);
        };
        let [decoded, transposed] = scratch;
        transposition.apply(self.data.read(0..self.data.len(), decoded), transposed);
        self.data.note_progress(self.data.len());
        out.write_all(transposed)
    }
}

/// Whether the constant `op` is the weight of a convolution in which a stored zero means zero.
fn is_kernel(body: &Body, op: Op) -> bool {
    let ctx = body.ctx();
    body.uses(body.result(op, 0)).any(|at| {
        let zero_point = || body.constant(body.operand(at.op, 4))?.as_scalar(ctx)?.as_bits(ctx);
        at.index == 1
            && (body.is::<Conv2d>(at.op) || body.is::<TransposeConv2d>(at.op))
            && zero_point() == Some(0)
    })
}
