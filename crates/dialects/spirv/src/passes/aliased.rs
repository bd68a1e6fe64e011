//! `--spirv-unify-aliased-resource`

use std::collections::{BTreeMap, HashMap, HashSet};

use spirelle_ir::{
    Attr, Body, Builder, Context, Op, OpDef, OpHandle, OpView, Result, Type, Use, Value, ensure,
};
use spirelle_rewrite::{PassCx, PassDef};

use crate::types::{component_count, is_scalar, pointee_of};
use crate::*;

pub static DEF: PassDef = PassDef {
    name: "spirv-unify-aliased-resource",
    summary: "Replaces the aliased arrays at each binding by one of them",
    anchor: Some("spirv.module"),
    options: &[],
    create: |_| Ok(Box::new(unify)),
};

/// A buffer that is one array of scalars or vectors, with no gaps.
#[derive(Clone, Copy)]
struct Buffer {
    variable: GlobalVariable,
    name: Attr,
    pointer: PointerType,
    element: Type,
}

fn bits(ctx: &Context, ty: Type) -> u64 {
    u64::from(ty.element(ctx).bit_width(ctx).unwrap_or_default()) * component_count(ty, ctx)
}

impl Buffer {
    fn new(body: &Body, variable: GlobalVariable) -> Option<Self> {
        let (ctx, pointer) = (body.ctx(), PointerType(variable.r#type(body)));
        let mut members = StructType::cast(ctx, pointer.pointee(ctx))?.members(ctx);
        let only =
            members.next().filter(|it| members.len() == 0 && it.offset(ctx).unwrap_or(0) == 0)?;
        let array = RuntimeArrayType::cast(ctx, only.ty)?;
        let element = array.element(ctx);
        let fits = is_scalar(element.element(ctx), ctx)
            && bits(ctx, element).is_power_of_two()
            && bits(ctx, element.element(ctx)) >= 8
            && u64::from(array.stride(ctx)) * 8 <= bits(ctx, element);
        fits.then(|| Self {
            variable,
            name: ctx.symbol_ref(variable.sym_name(body)),
            pointer,
            element,
        })
    }
}

/// The smallest vector, or else the smallest scalar, so that no access is to part of a number.
fn survivor(ctx: &Context, buffers: &[Buffer]) -> Option<Buffer> {
    let chosen =
        *buffers.iter().min_by_key(|it| (!it.element.is_vector(ctx), bits(ctx, it.element)))?;
    let fits = |it: &Buffer| {
        bits(ctx, it.element.element(ctx)) >= bits(ctx, chosen.element.element(ctx))
            && it.pointer.storage_class(ctx) == chosen.pointer.storage_class(ctx)
    };
    buffers.iter().all(fits).then_some(chosen)
}

fn unify(cx: &mut PassCx<'_>) -> Result {
    let (ctx, mut bindings, mut replaced) = (cx.ctx, BTreeMap::<_, Vec<_>>::new(), HashMap::new());
    for variable in cx.body.top_ops().filter_map(|op| GlobalVariable::cast(cx.body, op)) {
        let place = variable.descriptor_set(cx.body).zip(variable.binding(cx.body));
        if let Some(place) = place.filter(|_| cx.body.attr(variable.op(), "aliased").is_some()) {
            bindings.entry(place).or_default().push(Buffer::new(cx.body, variable));
        }
    }
    for buffers in
        bindings.into_values().filter_map(|all| all.into_iter().collect::<Option<Vec<_>>>())
    {
        let Some(chosen) = survivor(ctx, &buffers) else { continue };
        for other in buffers.into_iter().filter(|it| it.name != chosen.name) {
            // It may be read or written in ways that only the other was.
            for key in ["non_readable", "non_writable"] {
                if cx.body.attr(other.variable.op(), key).is_none() {
                    cx.body.set_attr(chosen.variable.op(), key, None);
                }
            }
            replaced.insert(other.name, (other.element, chosen));
            cx.body.erase(other.variable.op());
        }
        cx.body.set_attr(chosen.variable.op(), "aliased", None);
    }
    for entry in Vec::from_iter(cx.body.top_ops().filter_map(|op| EntryPoint::cast(cx.body, op))) {
        let mut seen = HashSet::new();
        let names = entry
            .interface(cx.body)
            .iter()
            .map(|name| replaced.get(name).map_or(*name, |it| it.1.name));
        let names = Vec::from_iter(names.filter(|&name| seen.insert(name)));
        entry.set_interface(cx.body, &names);
    }
    cx.for_each_nested(Body::is::<Func>, &|cx: &mut PassCx<'_>| {
        for address in Vec::from_iter(cx.body.walk().filter_map(|op| AddressOf::cast(cx.body, op)))
        {
            let Some(&(element, buffer)) = replaced.get(&address.variable(cx.body)) else {
                continue;
            };
            let pointer = address.pointer(cx.body);
            address.set_variable(cx.body, buffer.name);
            cx.body.set_type(pointer, buffer.pointer.0);
            for user in Vec::from_iter(cx.body.users(pointer)) {
                redirect(&mut Builder::before(ctx, cx.body, user), user, element, buffer)?;
            }
        }
        Ok(())
    })
}

fn with_number(b: &mut Builder<'_>, def: &'static OpDef, index: Value, number: u64) -> Value {
    let number = Constant::int(b, b.ty(index), number as i64);
    b.emit(def, &[index, number], b.ty(index))
}

/// Makes an access chain into an array of `element` point into `buffer`.
fn redirect(b: &mut Builder<'_>, op: Op, element: Type, buffer: Buffer) -> Result {
    let (ctx, chain) = (b.ctx(), AccessChain::cast(b, op).filter(|it| it.indices(b).len() >= 2));
    let chain = chain
        .ok_or_else(|| b.error(op, "uses an aliased buffer as a whole, so it cannot be unified"))?;
    if element == buffer.element {
        return Ok(());
    }
    let (pointer, mut indices) = (chain.component_ptr(b), chain.indices(b).to_list());
    let wanted = pointee_of(b.ty(pointer), ctx).unwrap_or(element);
    if let [_, _, component] = indices[..] {
        indices.pop();
        let first = with_number(b, IMul::DEF, indices[1], component_count(element, ctx));
        ensure!(
            b,
            op,
            bits(ctx, b.ty(first)) == bits(ctx, b.ty(component)),
            "needs indices of one width"
        );
        indices[1] = b.emit(IAdd::DEF, &[first, component], b.ty(first));
    }
    // The value is one or more consecutive pieces: elements of the buffer, or components of one.
    let (size, whole) = (bits(ctx, wanted), bits(ctx, buffer.element));
    let piece = if size < whole { buffer.element.element(ctx) } else { buffer.element };
    let count = size / bits(ctx, piece);
    if size < whole {
        let ratio = Constant::int(b, b.ty(indices[1]), (whole / size) as i64);
        let [quotient, remainder] =
            [SDiv::DEF, SMod::DEF].map(|def| b.emit(def, &[indices[1], ratio], b.ty(ratio)));
        indices[1] = quotient;
        indices.push(remainder);
    }
    if let Some(last) = indices.last_mut().filter(|_| count > 1) {
        *last = with_number(b, IMul::DEF, *last, count);
    }
    b.set_operand_group(op, 1, &indices);
    b.set_type(pointer, PointerType::new(ctx, piece, buffer.pointer.storage_class(ctx)).0);
    for user in Vec::from_iter(b.users(pointer).filter(|_| piece != wanted)) {
        let b = &mut Builder::before(ctx, b, user);
        if b.is::<Load>(user) && count <= 4 {
            load(b, user, chain, count);
        } else {
            let is_whole_store = b.is::<Store>(user) && b.operand(user, 1) != pointer && count == 1;
            ensure!(
                b,
                user,
                is_whole_store,
                "cannot reach {} in an array of {}",
                ctx.show(wanted),
                ctx.show(buffer.element)
            );
            let value = cast(b, b.operand(user, 1), piece);
            b.set_operand(Use { op: user, index: 1 }, value);
        }
    }
    Ok(())
}

fn cast(b: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    if b.ty(value) == ty { value } else { Bitcast::build(b, value, ty).result(b) }
}

/// Replaces a load by loads of `count` pieces, the first of which `chain` points to.
fn load(b: &mut Builder<'_>, op: Op, chain: AccessChain, count: u64) {
    let (ctx, wanted, first) = (b.ctx(), b.ty(b.result(op, 0)), chain.component_ptr(b));
    let piece = pointee_of(b.ty(first), ctx).unwrap_or(wanted);
    let pieces = Vec::from_iter((0..count).map(|step| {
        let mut pointer = first;
        if step > 0 {
            let mut next = b.state_of(chain.op());
            next.operands
                .last_mut()
                .into_iter()
                .for_each(|last| *last = with_number(b, IAdd::DEF, *last, step));
            let next = b.insert(next);
            pointer = b.result(next, 0);
        }
        let mut state = b.state_of(op);
        (state.operands[0], state.result_types[0]) = (pointer, piece);
        if step > 0
            && let Some(alignment) = state.inherent(1).and_then(|it| it.as_bits(ctx))
        {
            state.set_inherent(
                1,
                Some(ctx.int(Type::I32, alignment.min(bits(ctx, piece) / 8) as i64)),
            );
        }
        let load = b.insert(state);
        b.result(load, 0)
    }));
    let value = if let [only] = pieces[..] { only } else { join(b, &pieces, wanted) };
    let value = cast(b, value, wanted);
    b.replace(op, [value]);
}

/// A vector with the bits of all `pieces`; one of type `wanted`, if each holds whole components.
fn join(b: &mut Builder<'_>, pieces: &[Value], wanted: Type) -> Value {
    let (ctx, piece) = (b.ctx(), b.ty(pieces[0]));
    let (each, whole) = match bits(ctx, piece) / bits(ctx, wanted.element(ctx)) {
        0 => {
            let each =
                if piece.is_vector(ctx) { ctx.int_type(bits(ctx, piece) as u32) } else { piece };
            (each, ctx.vector_type(&[pieces.len() as i64], each))
        }
        1 => (wanted.element(ctx), wanted),
        components => (wanted.with_shape(ctx, Some(&[components as i64])), wanted),
    };
    let parts = Vec::from_iter(pieces.iter().map(|&it| cast(b, it, each)));
    CompositeConstruct::build(b, &parts, whole).result(b)
}
