//! MLIR's `cf` dialect: branches between the blocks of a region.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::{Greedy, Pipeline};
//!
//! let ctx = Context::new(&[&spirelle_cf::DIALECT, &spirelle_func::DIALECT]);
//! let mut module = Module::parse_str(&ctx, "func.func @f() { cf.br ^next ^next: return }")?;
//! let pipeline = Pipeline::new().with("canonicalize", Greedy::CANONICALIZE);
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(!module.to_string().contains("cf.br"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod cases;
#[rustfmt::skip]
mod generated;
mod patterns;

pub use generated::*;

use spirelle_ir::{Attr, Body, Edge, Result, Scope, ensure};
use spirelle_rewrite::Jump;

static JUMP: Jump = Jump(|builder, block, values| _ = Br::build(builder, (block, values)));

impl CondBr {
    fn verify(self, scope: &Scope<'_>) -> Result {
        let Some(weights) = self.branch_weights(scope) else { return Ok(()) };
        ensure!(scope, self, weights.len() == 2, "needs 2 weights, not {}", weights.len());
        ensure!(scope, self, weights != [0, 0], "needs a weight that is not zero");
        Ok(())
    }
}

impl Switch {
    /// The value of each case, an integer of the flag's type, with its edge.
    pub fn cases(self, body: &Body) -> impl Iterator<Item = (Attr, Edge)> {
        let values = self.case_values(body).and_then(|values| values.as_elements(body.ctx()));
        values.into_iter().flat_map(|values| values.attrs()).zip(self.case_dests(body))
    }

    fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, flag) = (scope.ctx(), scope.ty(self.flag(scope)));
        let values = self.case_values(scope).map(|values| values.as_elements(ctx));
        ensure!(scope, self, !matches!(values, Some(None)), "needs dense case values");
        let (count, ty) = values.flatten().map_or((0, flag), |it| (it.count, it.element));
        ensure!(scope, self, ty == flag, "needs cases of its flag's type, {}", ctx.show(flag));
        let blocks = self.case_dests(scope).len();
        ensure!(scope, self, count == blocks as u64, "has {count} case values for {blocks} blocks");
        Ok(())
    }
}
