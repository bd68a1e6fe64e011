//! Constants.

use spirelle_arith as arith;
use spirelle_ir::{Attr, Context, FloatKind, OpView, Result, Type, ValueList};
use spirelle_rewrite::{Converter, TypeList};
use spirelle_spirv::{CompositeConstruct, Constant};
use spirelle_to_spirv::{Form, Number, Types};

pub fn convert(op: arith::Constant, c: &mut Converter<'_>, types: &Types<'_>) -> Result<ValueList> {
    let (ctx, value, source) = (types.ctx, op.value(c), c.ty(op.result(c)));
    let parts = TypeList::from_slice(c.convert_types(source)?);
    let element = source.element(ctx);
    let form = types.form(element).ok_or_else(|| c.no_form(element))?;
    let mut results = ValueList::new();
    for (part, ty) in parts.into_iter().enumerate() {
        let convert = |number| {
            scalar(ctx, number, form, part).ok_or_else(|| {
                c.error(op, format!("holds {}, but an index has 32 bits", ctx.show(number)))
            })
        };
        if element == source {
            let number = convert(value)?;
            results.push(Constant::build(c, number, ty).constant(c));
            continue;
        }
        let missing = || c.error(op, "needs dense elements, or a resource of the right size");
        let elements = value.as_elements(ctx).ok_or_else(missing)?;
        if elements.count == 1 {
            let number = convert(elements.get(0))?;
            let only = Constant::build(c, number, form.ty).constant(c);
            results.push(if ty == form.ty {
                only
            } else {
                c.emit(CompositeConstruct::DEF, &[only], ty)
            });
            continue;
        }
        let flat =
            if ty.is_vector(ctx) { ty } else { ctx.tensor_type(&[elements.count as i64], form.ty) };
        let dense = if form.ty == element {
            ctx.dense(flat, elements.blob.clone())
        } else {
            let stored = elements.attrs().take(if elements.is_splat() { 1 } else { usize::MAX });
            ctx.dense_from(flat, stored.map(convert).collect::<Result<Vec<_>>>()?)
        };
        let dense = dense.ok_or_else(missing)?;
        results.push(Constant::build(c, dense, ty).constant(c));
    }
    Ok(results)
}

/// The word `part` of `number` as `form` holds it; `None` for an index that does not fit.
fn scalar(ctx: &Context, number: Attr, form: Form, part: usize) -> Option<Attr> {
    let source = number.ty(ctx)?;
    if source == form.ty {
        return Some(number);
    }
    if let Number::Float(_) = form.number {
        let ((kind, bits), value) = (number.as_float_bits(ctx)?, number.as_f64(ctx)?);
        if !value.is_nan() || kind == FloatKind::F64 {
            return Some(ctx.float(form.ty, value));
        }
        // A NaN keeps its payload, which a bitcast can reveal.
        let (sign, fraction) = (bits >> (kind.width() - 1), bits << (24 - kind.precision()));
        return Some(ctx.float_from_bits(form.ty, sign << 31 | 0x7F80_0000 | fraction & 0x7F_FFFF));
    }
    let value = number.as_i64(ctx).or_else(|| Some(number.as_bits(ctx)? as i64))?;
    let fits = source != Type::INDEX || (i32::MIN.into()..=u32::MAX.into()).contains(&value);
    fits.then(|| ctx.int(form.ty, value >> (32 * part)))
}
