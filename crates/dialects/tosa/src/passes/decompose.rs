//! Convolutions in terms of simpler operators.

use spirelle_ir::{Body, Builder, Op, OpDef, OpHandle, OpView, Type, Value};
use spirelle_rewrite::{Greedy, Match, Outcome};

use super::infer_shapes::refine_results;
use crate::number::Number;
use crate::*;

pub const PASS: Greedy =
    Greedy::new(&[(DepthwiseConv2d::DEF, depthwise), (TransposeConv2d::DEF, transposed)]);

/// The static shapes of a convolution's input, weight and output, and its zero points.
struct Known {
    shapes: [[i64; 4]; 3],
    zero_points: [Option<Number>; 2],
}

impl Known {
    fn of(body: &Body, op: Op) -> Option<Self> {
        let ctx = body.ctx();
        // What is built from these sizes has to be as valid as they are.
        rules::Rule::lenient(body, op).within(Some(&Limits::EIGHT_K)).run().ok()?;
        let shape = |value| {
            body.ty(value)
                .as_shaped(ctx)
                .filter(|ty| ty.element_count() < Some(1 << 32))?
                .static_shape()?
                .try_into()
                .ok()
        };
        Some(Self {
            shapes: [
                shape(body.operand(op, 0))?,
                shape(body.operand(op, 1))?,
                shape(body.result(op, 0))?,
            ],
            zero_points: [3, 4]
                .map(|index| Number::of(ctx, body.constant(body.operand(op, index)))),
        })
    }
}

/// Builds operators, and infers the shapes of their results.
struct Shaper<'a, 'b>(&'a mut Builder<'b>);

impl Shaper<'_, '_> {
    fn unranked(&self, like: Value) -> Type {
        self.0.ty(like).with_shape(self.0.ctx(), None)
    }

    fn inferred(&mut self, op: impl OpHandle) -> Value {
        // Operands that were in conflict before still are, and the verifier says so.
        _ = refine_results(self.0.ctx(), self.0, op.op(), false, |_, _| {});
        self.0.result(op.op(), 0)
    }

    /// An operator without attributes, whose elements are those of its first operand.
    fn emit(&mut self, def: &'static OpDef, operands: &[Value]) -> Value {
        let result = self.0.emit(def, operands, self.unranked(operands[0]));
        self.inferred(self.0.defining_op(result).expect("it was just made"))
    }

    fn constant(&mut self, number: Number, shape: &[i64], element: Type) -> Value {
        let ctx = self.0.ctx();
        let values = number.to_attr(ctx, ctx.tensor_type(shape, element.storage(ctx)));
        Const::build(
            self.0,
            values.expect("a zero point has this type"),
            ctx.tensor_type(shape, element),
        )
        .output(self.0)
    }

    fn element(&self, value: Value) -> Type {
        self.0.ty(value).element(self.0.ctx())
    }

    fn reshape(&mut self, value: Value, sizes: &[i64]) -> Value {
        let shape = ConstShape::of(self.0, sizes);
        self.emit(Reshape::DEF, &[value, shape])
    }

    fn pad(&mut self, value: Value, padding: &[i64], with: Number) -> Value {
        let (padding, with) =
            (ConstShape::of(self.0, padding), self.constant(with, &[1], self.element(value)));
        self.emit(Pad::DEF, &[value, padding, with])
    }

    fn transpose(&mut self, value: Value, perms: &[i64]) -> Value {
        let ty = self.unranked(value);
        let op = Transpose::build(self.0, value, perms, ty);
        self.inferred(op)
    }

    /// Turns a kernel by half a circle.
    fn flip(&mut self, weight: Value) -> Value {
        let ty = self.0.ty(weight);
        [1, 2]
            .into_iter()
            .fold(weight, |weight, axis| Reverse::build(self.0, weight, axis, ty).output(self.0))
    }

    /// A convolution with stride 1, and otherwise like `old`.
    fn convolve(
        &mut self,
        old: TransposeConv2d,
        [input, weight, bias]: [Value; 3],
        pad: &[i64],
        ty: Type,
    ) -> Value {
        let b = &mut *self.0;
        let (input_zp, weight_zp, accumulator, local_bound) =
            (old.input_zp(b), old.weight_zp(b), old.acc_type(b), old.local_bound(b));
        let op = Conv2d::build(
            b,
            input,
            weight,
            bias,
            input_zp,
            weight_zp,
            pad,
            &[1, 1],
            &[1, 1],
            accumulator,
            ty,
        );
        if local_bound {
            op.set_local_bound(b, true);
        }
        self.inferred(op)
    }

    /// Replaces the convolution `op` by `sum` plus its bias.
    fn finish(&mut self, op: Op, sum: Value) {
        let (bias, ty) = (self.0.operand(op, 2), self.0.ty(self.0.result(op, 0)));
        let count = self.0.ty(bias).shape(self.0.ctx()).map_or(-1, |shape| shape[0].max(-1));
        let bias = self.reshape(bias, &[1, 1, 1, count]);
        let result = self.0.emit(Add::DEF, &[sum, bias], ty);
        self.0.replace(op, [result]);
    }
}

fn has_bias_of_result_type(body: &Body, op: Op) -> bool {
    body.ty(body.operand(op, 2)).element(body.ctx())
        == body.ty(body.result(op, 0)).element(body.ctx())
}

/// With a 1x1 kernel and stride 1, a depthwise convolution is a product.
fn depthwise(op: Op, m: Match<'_>) -> Outcome {
    let (ctx, conv) = (m.ctx(), DepthwiseConv2d::wrap(op));
    let is_plain =
        m.operands(op).types().all(|ty| Number::from_bits(ctx, ty.element(ctx), 0).is_some());
    let plan =
        Known::of(&m, op).and_then(|Known { shapes, zero_points: [input_zp, weight_zp] }| {
            let fits = is_plain
                && has_bias_of_result_type(&m, op)
                && conv.stride(&m) == [1, 1]
                && shapes[1][..2] == [1, 1];
            fits.then_some((shapes, [input_zp?, weight_zp?], Dims::from_slice(conv.pad(&m))))
        });
    m.rewrite_if(
        plan,
        |b, ([[batch, height, width, channels], weights, output], zero_points, pad)| {
            let (input, weight, wide) =
                (conv.input(b), conv.weight(b), b.ty(conv.output(b)).element(ctx));
            let mut s = Shaper(b);
            let mut factors = [s.reshape(input, &[batch, height, width, channels, 1]), weight];
            for factor in factors.iter_mut() {
                let ty = s.0.ty(*factor).with_element(ctx, wide);
                if s.0.ty(*factor) != ty {
                    *factor = s.0.emit(Cast::DEF, &[*factor], ty);
                }
            }
            for ((factor, zero_point), rank) in factors.iter_mut().zip(zero_points).zip([5, 4]) {
                if !zero_point.is(0) {
                    let zero_point = s.constant(zero_point, &[1; 5][..rank], wide);
                    *factor = s.emit(Sub::DEF, &[*factor, zero_point]);
                }
            }
            if pad.iter().any(|&side| side != 0) {
                factors[0] =
                    s.pad(factors[0], &[&[0, 0], &pad[..], &[0; 4]].concat(), Number::Int(0));
            }
            let weight = s.reshape(factors[1], &[&[1], &weights[..]].concat());
            let shift = s.constant(Number::Int(0), &[1], Type::I8);
            let product = s.emit(Mul::DEF, &[factors[0], weight, shift]);
            let sum = s.reshape(product, &output);
            s.finish(op, sum);
        },
    )
}

fn transposed(op: Op, m: Match<'_>) -> Outcome {
    let conv = TransposeConv2d::wrap(op);
    let (Some(known), &[top, bottom, left, right], &[stride_y, stride_x]) =
        (Known::of(&m, op), conv.out_pad(&m), conv.stride(&m))
    else {
        return m.decline("a shape is not static");
    };
    let [
        [batch, rows, columns, _],
        [outputs, height, width, channels],
        [_, out_rows, out_columns, _],
    ] = known.shapes;
    let (input, weight, bias, ty) =
        (conv.input(&m), conv.weight(&m), conv.bias(&m), m.ty(conv.output(&m)));
    if (stride_y, stride_x) == (1, 1) {
        return m.rewrite(|b| {
            let mut s = Shaper(b);
            let (weight, pad) = (
                s.flip(weight),
                [height - 1 + top, height - 1 + bottom, width - 1 + left, width - 1 + right],
            );
            let result = s.convolve(conv, [input, weight, bias], &pad, ty);
            b.replace(op, [result]);
        });
    }
    let stored = ty.element(m.ctx()).storage(m.ctx());
    let is_expressible =
        Number::from_bits(m.ctx(), stored, 0).is_some() && top < out_rows && left < out_columns;
    let zero_points = known.zero_points[0].zip(known.zero_points[1]).filter(|_| is_expressible);
    // Each phase of the stride gets its own kernel, and the results are interleaved.
    m.rewrite_if(zero_points, |b, (input_zp, weight_zp)| {
        let (ctx, mut s) = (b.ctx(), Shaper(b));
        let (taps_y, taps_x, phases) = (
            (height - 1) / stride_y + 1,
            (width - 1) / stride_x + 1,
            outputs * stride_y * stride_x,
        );
        let weight = s.pad(
            weight,
            &[0, 0, 0, taps_y * stride_y - height, 0, taps_x * stride_x - width, 0, 0],
            weight_zp,
        );
        let weight = s.reshape(weight, &[outputs, taps_y, stride_y, taps_x, stride_x, channels]);
        let weight = s.transpose(weight, &[2, 4, 0, 1, 3, 5]);
        let weight = s.reshape(weight, &[phases, taps_y, taps_x, channels]);
        let weight = s.flip(weight);
        let input =
            s.pad(input, &[0, 0, taps_y - 1, taps_y - 1, taps_x - 1, taps_x - 1, 0, 0], input_zp);
        let no_bias = s.constant(Number::Int(0), &[phases], ty.element(ctx));
        let sum = s.convolve(conv, [input, weight, no_bias], &[0; 4], ty.with_shape(ctx, None));

        let (rows, columns) = (rows + taps_y - 1, columns + taps_x - 1);
        let sum = s.reshape(sum, &[batch, rows, columns, stride_y, stride_x, outputs]);
        let sum = s.transpose(sum, &[0, 1, 3, 2, 4, 5]);
        let sum = s.reshape(sum, &[batch, rows * stride_y, columns * stride_x, outputs]);

        let ((cut_top, cut_left), (top, left)) =
            ((0.max(-top), 0.max(-left)), (top.max(0), left.max(0)));
        let (rows, columns) = (
            (rows * stride_y - cut_top).min(out_rows - top),
            (columns * stride_x - cut_left).min(out_columns - left),
        );
        let (start, size) = (
            ConstShape::of(s.0, &[0, cut_top, cut_left, 0]),
            ConstShape::of(s.0, &[batch, rows, columns, outputs]),
        );
        let sum = s.emit(Slice::DEF, &[sum, start, size]);
        let sum = s.pad(
            sum,
            &[0, 0, top, out_rows - top - rows, left, out_columns - left - columns, 0, 0],
            Number::Int(0),
        );
        s.finish(op, sum);
    })
}
