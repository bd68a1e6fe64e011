//! `--spirv-rewrite-inserts`

use spirelle_ir::{Body, Builder, OpHandle, OpView, Result, Value};
use spirelle_rewrite::{PassCx, PassDef};

use crate::types::part_count;
use crate::{CompositeConstruct, CompositeInsert, Func};

pub static DEF: PassDef = PassDef {
    name: "spirv-rewrite-inserts",
    summary: "Turns insertions of each part of a composite, in order, into one construction",
    anchor: Some("spirv.module"),
    options: &[],
    create: |_| Ok(Box::new(|cx: &mut PassCx<'_>| cx.for_each_nested(Body::is::<Func>, &rewrite))),
};

fn rewrite(cx: &mut PassCx<'_>) -> Result {
    let lasts = Vec::from_iter(cx.body.walk().filter_map(|op| CompositeInsert::cast(cx.body, op)));
    for last in lasts {
        let Some(chain) = chain(cx.body, last) else { continue };
        let b = &mut Builder::before(cx.ctx, cx.body, last.op());
        let parts = Vec::<Value>::from_iter(chain.iter().rev().map(|it| it.object(b)));
        let whole = CompositeConstruct::build(b, &parts, b.ty(last.result(b))).result(b);
        b.replace(last.op(), [whole]);
        for insert in &chain[1..] {
            if !b.is_used(insert.result(b)) {
                b.erase(insert.op());
            }
        }
    }
    Ok(())
}

/// The insertions of every part that end with `last`, last first.
fn chain(body: &Body, last: CompositeInsert) -> Option<Vec<CompositeInsert>> {
    let ctx = body.ctx();
    let mut next = body.is_live(last.op()).then_some(last);
    let count = part_count(body.ty(next?.result(body)), ctx)?;
    let step = |index| {
        let insert =
            next.filter(|it| matches!(it.indices(body), [own] if own.as_bits(ctx) == Some(index)))?;
        next = body.defined_by(insert.composite(body));
        Some(insert)
    };
    (0..count).rev().map(step).collect()
}
