//! The builtin dialect, which every context has.

#[rustfmt::skip]
mod generated;

pub use generated::*;

use crate::{Attr, Body, FoldResult, Folded, OpHandle, Result, Scope, ensure};

impl Module {
    fn verify(self, scope: &Scope<'_>) -> Result {
        let ctx = scope.ctx();
        for entry in scope.discardable(self.op()).as_dict(ctx).unwrap_or_default() {
            let has_prefix = entry.name.as_bytes(ctx).is_some_and(|name| name.contains(&b'.'));
            ensure!(
                scope,
                self,
                has_prefix,
                "has the attribute {}, whose name lacks a dialect's prefix",
                ctx.show(entry.name)
            );
        }
        Ok(())
    }
}

impl UnrealizedConversionCast {
    fn verify(self, scope: &Scope<'_>) -> Result {
        ensure!(scope, self, !self.outputs(scope).is_empty(), "needs at least one result");
        Ok(())
    }

    /// A cast to the types that it starts from, or that undoes another cast, does nothing.
    fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        let earlier = self.inputs(body).next().and_then(|first| body.defined_by::<Self>(first));
        let undone = earlier.filter(|earlier| earlier.outputs(body).eq(self.inputs(body)));
        let mut sources = [Some(self), undone].into_iter().flatten().map(|cast| cast.inputs(body));
        let source =
            sources.find(|source| source.clone().types().eq(self.outputs(body).types(body)))?;
        Some(Folded(source.map(FoldResult::Value).collect()))
    }
}
