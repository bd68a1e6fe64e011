//! Passes, and what one may touch.

use spirelle_ir::{Attr, Body, Context, Loc, Op, OpRef, Result, Scope, parallel};

use crate::PassOptions;

/// A transformation of the body of one isolated operation. Any suitable closure is one.
pub trait Pass: Send + Sync {
    /// Transforms `cx.body`. After an error the IR may be in any state.
    fn run(&self, cx: &mut PassCx<'_>) -> Result;
}

impl<F: Fn(&mut PassCx<'_>) -> Result + Send + Sync> Pass for F {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        self(cx)
    }
}

/// A pass that can be named on a command line.
pub struct PassDef {
    /// Its flag, without dashes.
    pub name: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    /// The operation that it runs on, wherever that is nested. Without one it runs once, on the
    /// operation that the pipeline is on.
    pub anchor: Option<&'static str>,
    /// The name and meaning of each option.
    pub options: &'static [(&'static str, &'static str)],
    /// Makes the pass, or says what is wrong with its options.
    #[allow(clippy::type_complexity, reason = "a hook reads best as its signature")]
    pub create: fn(&PassOptions<'_>) -> Result<Box<dyn Pass>, String>,
}

/// What a pass works on: one body to change, and everything around it to read.
pub struct PassCx<'a> {
    /// The context.
    pub ctx: &'a Context,
    /// The body of the operation that the pass runs on.
    pub body: &'a mut Body,
    /// That operation, and the scope that it is in. Its body, and its siblings', are lent out.
    pub owner: (&'a Scope<'a>, Op),
    edits: Vec<OwnerEdit>,
}

enum OwnerEdit {
    Attr(String, Option<Attr>),
    Loc(Loc),
}

impl<'a> PassCx<'a> {
    /// The body together with those around it.
    pub fn scope(&self) -> Scope<'_> {
        Scope { body: self.body, owner: Some(self.owner) }
    }

    /// The operation that the pass runs on.
    pub fn op(&self) -> OpRef<'a> {
        OpRef { body: self.owner.0.body, op: self.owner.1 }
    }

    /// Sets or clears an attribute of that operation, once the pass has finished with it.
    pub fn set_owner_attr(&mut self, name: &str, value: Option<Attr>) {
        self.edits.push(OwnerEdit::Attr(name.into(), value));
    }

    /// Sets the location of that operation, once the pass has finished with it.
    pub fn set_owner_loc(&mut self, loc: Loc) {
        self.edits.push(OwnerEdit::Loc(loc));
    }

    /// Runs `pass` on the isolated operations in this body that `select` accepts, side by side.
    pub fn for_each_nested(
        &mut self,
        select: impl Fn(&Body, Op) -> bool,
        pass: &(impl Pass + ?Sized),
    ) -> Result {
        let body = &*self.body;
        let ops = body.walk().filter(|&op| body.inner(op).is_some() && select(body, op)).collect();
        self.for_each_of(ops, pass)
    }

    /// Runs `pass` on each of `ops`, isolated operations of this body, side by side.
    pub fn for_each_of(&mut self, ops: Vec<Op>, pass: &(impl Pass + ?Sized)) -> Result {
        run_on(self.ctx, self.body, Some(self.owner), ops, pass)
    }

    /// Runs `pass` on every body nested in this one, innermost first, and then on this one.
    pub fn for_each_body(&mut self, pass: &dyn Pass) -> Result {
        self.for_each_nested(|_, _| true, &|cx: &mut PassCx<'_>| cx.for_each_body(pass))?;
        pass.run(self)
    }
}

/// Lends the bodies of `ops` to `pass`. Of several errors, the first in `ops` is returned.
pub(crate) fn run_on(
    ctx: &Context,
    body: &mut Body,
    owner: Option<(&Scope<'_>, Op)>,
    ops: Vec<Op>,
    pass: &(impl Pass + ?Sized),
) -> Result {
    let cost = body.cost();
    let lent: Vec<_> = ops.into_iter().filter_map(|op| Some((op, body.take_inner(op)?))).collect();
    let scope = Scope { body, owner };
    let finished = parallel::map(ctx, cost, lent, |(op, mut inner)| {
        inner.prefetch();
        let mut cx = PassCx { ctx, body: &mut inner, owner: (&scope, op), edits: Vec::new() };
        let outcome = parallel::nest(|| pass.run(&mut cx)).map(|()| cx.edits);
        inner.shrink_to_fit();
        (op, inner, outcome)
    });
    let mut result = Ok(());
    for (op, inner, outcome) in finished {
        body.set_inner(op, inner);
        let apply = |edit| match edit {
            OwnerEdit::Attr(name, value) => body.set_attr(op, &name, value),
            OwnerEdit::Loc(loc) => body.set_loc(op, loc),
        };
        result = result.and(outcome.map(|edits| edits.into_iter().for_each(apply)));
    }
    result
}
