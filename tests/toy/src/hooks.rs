//! The methods that the spec asks for.

use spirelle_ir::{Attr, Body, Context, Folded, Op, Result, Scope, ensure};
use spirelle_rewrite::{Match, Outcome};

use crate::{Bounds, Clamp, Stage};

impl Bounds {
    pub(crate) fn verify(self, ctx: &Context) -> Result<(), String> {
        if self.low(ctx) <= self.high(ctx) { Ok(()) } else { Err("the bounds are reversed".into()) }
    }
}

impl Clamp {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        let (bounds, ctx) = (self.bounds(body), body.ctx());
        let inner = body.defined_by::<Clamp>(self.input(body))?.bounds(body);
        let is_idle = bounds.low(ctx) <= inner.low(ctx) && inner.high(ctx) <= bounds.high(ctx);
        is_idle.then(|| self.input(body).into())
    }
}

impl Stage {
    fn last(self, body: &Body) -> Op {
        body.terminator(self.steps(body)).expect("the spec calls for a block that ends in a yield")
    }

    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let yielded = scope.operands(self.last(scope)).types();
        let fits = yielded.eq(self.outputs(scope).types(scope));
        ensure!(scope, self, fits, "must yield a value of each result's type");
        Ok(())
    }

    pub(crate) fn canonicalize(self, m: Match<'_>) -> Outcome {
        if m.prev_op(self.last(&m)).is_some() {
            return m.decline("the stage computes something");
        }
        self.dissolve(m)
    }

    /// Replaces the stage by the operations in it.
    pub(crate) fn dissolve(self, m: Match<'_>) -> Outcome {
        let steps = self.steps(&m);
        m.rewrite(|b| b.inline_region(steps))
    }
}
