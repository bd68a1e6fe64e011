//! The passes that serve any dialect, through its traits and interfaces.

mod cse;
mod graphviz;
mod inline;

pub use cse::cse;
pub use graphviz::Graphviz;
pub use inline::{Inline, Inliner};
use spirelle_ir::builtin::UnrealizedConversionCast;
use spirelle_ir::{Body, Loc, Op, OpHandle, OpView, Result, Traits, ensure};

use crate::{Greedy, Pass, PassCx, PassDef, PassOptions, is_dead, symbols};

/// The passes that serve any dialect.
pub static PASSES: &[&PassDef] = &[
    &CANONICALIZE,
    &simple("cse", "Reuses the results of equal operations", |_| Ok(Box::new(cse))),
    &inline::DEF,
    &simple(
        "reconcile-unrealized-casts",
        "Erases chains of casts that end where they began",
        |_| Ok(Box::new(reconcile_casts)),
    ),
    &simple("strip-debuginfo", "Makes every location unknown", |_| Ok(Box::new(strip_debuginfo))),
    &simple("symbol-dce", "Erases private symbols that nothing refers to", |_| {
        Ok(Box::new(symbol_dce))
    }),
    &graphviz::DEF,
];

type Created = Result<Box<dyn Pass>, String>;

const fn simple(
    name: &'static str,
    summary: &'static str,
    create: fn(&PassOptions<'_>) -> Created,
) -> PassDef {
    PassDef { name, summary, anchor: None, options: &[], create }
}

static CANONICALIZE: PassDef = PassDef {
    options: &[
        ("max-iterations", "The most rounds, or -1 for no limit (10)"),
        ("max-num-rewrites", "The most rewrites in a round, or -1 for no limit (-1)"),
        ("region-simplify", "disabled, normal, or aggressive to merge blocks too (normal)"),
        ("test-convergence", "Fail if the last round still changes something"),
        ("top-down", "Start each round at the first operation (true)"),
    ],
    ..simple("canonicalize", "Folds operations and applies their own patterns", canonicalizer)
};

fn canonicalizer(options: &PassOptions<'_>) -> Created {
    let greedy = Greedy {
        top_down: options.flag("top-down", true)?,
        regions: options.get("region-simplify", Greedy::CANONICALIZE.regions)?,
        max_rounds: limit(options, "max-iterations", Greedy::CANONICALIZE.max_rounds)?,
        max_rewrites: limit(options, "max-num-rewrites", usize::MAX)?,
        ..Greedy::CANONICALIZE
    };
    if !options.flag("test-convergence", false)? {
        return Ok(Box::new(greedy));
    }
    let strict = move |cx: &mut PassCx<'_>| {
        let own = cx.op();
        ensure!(own.body, own.op, greedy.apply(cx), "was still changing in the last round");
        Ok(())
    };
    Ok(Box::new(move |cx: &mut PassCx<'_>| cx.for_each_body(&strict)))
}

/// A count, where a negative one means no limit.
fn limit(options: &PassOptions<'_>, name: &str, default: usize) -> Result<usize, String> {
    Ok(options.get(name, default as i64)?.try_into().unwrap_or(usize::MAX))
}

/// `--symbol-dce`
pub fn symbol_dce(cx: &mut PassCx<'_>) -> Result {
    let own = cx.op();
    let is_table = own.body.has(own.op, Traits::SYMBOL_TABLE);
    ensure!(own.body, own.op, is_table, "is not a symbol table, so symbol-dce cannot run on it");
    for (body, op) in cx.body.walk_deep() {
        ensure!(
            body,
            op,
            body.def(op).is_registered() || body.regions(op).len() != 1,
            "is unregistered and may be a symbol table, so the uses of symbols are unknown"
        );
    }
    symbols::erase_unused(cx.body, is_hidden(cx), |_, _| true);
    Ok(())
}

/// Whether nothing outside the operation that a pass runs on can name the symbols in it.
fn is_hidden(cx: &PassCx<'_>) -> bool {
    let own = cx.op();
    cx.owner.0.owner.is_none() || symbols::visibility(own.body, own.op) == "private"
}

/// `--strip-debuginfo`
pub fn strip_debuginfo(cx: &mut PassCx<'_>) -> Result {
    cx.for_each_body(&|cx: &mut PassCx<'_>| {
        cx.set_owner_loc(Loc::UNKNOWN);
        let body = &mut *cx.body;
        let ops: Vec<Op> = body.walk().collect();
        let regions = ops.iter().flat_map(|&op| body.regions(op)).chain(body.roots());
        let blocks = regions.flat_map(|&region| body.blocks(region));
        for argument in Vec::from_iter(blocks.flat_map(|it| body.arguments(it)).copied()) {
            body.set_argument_loc(argument, Loc::UNKNOWN);
        }
        ops.into_iter().for_each(|op| body.set_loc(op, Loc::UNKNOWN));
        Ok(())
    })
}

/// `--reconcile-unrealized-casts`
pub fn reconcile_casts(cx: &mut PassCx<'_>) -> Result {
    cx.for_each_body(&|cx: &mut PassCx<'_>| {
        reconcile_casts_in(cx.body);
        Ok(())
    })
}

/// How many casts back [`reconcile_casts_in`] looks. In a graph region they can form a cycle.
const LONGEST_CAST_CHAIN: usize = 256;

/// Bypasses each chain of casts in `body` that ends at the types that it began with, and erases
/// the casts that are then unused.
pub fn reconcile_casts_in(body: &mut Body) {
    type Cast = UnrealizedConversionCast;
    let mut casts: Vec<Cast> = body.walk().filter_map(|op| Cast::cast(body, op)).collect();
    for &cast in &casts {
        let earlier = |later: &Cast| {
            let earlier = body.defined_by::<Cast>(later.inputs(body).next()?)?;
            (earlier.op() != cast.op() && earlier.outputs(body).eq(later.inputs(body)))
                .then_some(earlier)
        };
        let chain = std::iter::successors(Some(cast), earlier).take(LONGEST_CAST_CHAIN);
        let source = chain
            .map(|link| link.inputs(body))
            .find(|inputs| inputs.clone().types().eq(cast.outputs(body).types(body)));
        if let Some(source) = source.map(|inputs| inputs.to_list()) {
            cast.outputs(body).zip(source).for_each(|(old, new)| body.replace_uses(old, new));
        }
    }
    while let Some(cast) = casts.pop() {
        if body.is_live(cast.op()) && is_dead(body, cast.op()) {
            casts.extend(cast.inputs(body).filter_map(|input| body.defined_by::<Cast>(input)));
            body.erase(cast.op());
        }
    }
}
