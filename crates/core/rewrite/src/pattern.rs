//! Rewrite patterns. A pattern reads until it decides, and only then changes anything, so nothing
//! is ever rolled back.

use std::ops::Deref;

use spirelle_ir::{Body, Builder, Context, Op, Scope};

/// Looks at an operation, and either declines or rewrites.
pub type Pattern = fn(Op, Match<'_>) -> Outcome;

/// The interface of an operation that has patterns for `--canonicalize`.
pub struct Canonicalizer(pub &'static [Pattern]);

/// What a pattern did. Only a [`Match`] can make one.
#[must_use]
pub struct Outcome(Result<(), &'static str>);

impl Outcome {
    /// Whether the IR was changed.
    pub fn is_rewritten(&self) -> bool {
        self.0.is_ok()
    }

    /// Why the pattern declined, if it did.
    pub fn reason(&self) -> Option<&'static str> {
        self.0.err()
    }
}

/// A pattern's read-only view of the IR. It dereferences to the body.
pub struct Match<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    owner: Option<(&'a Scope<'a>, Op)>,
    op: Op,
}

impl<'a> Match<'a> {
    /// Offers `op` to a pattern. `owner` is as in [`Scope`].
    pub fn new(
        ctx: &'a Context,
        body: &'a mut Body,
        owner: Option<(&'a Scope<'a>, Op)>,
        op: Op,
    ) -> Self {
        Self { ctx, body, owner, op }
    }

    /// The context. Unlike [`Body::ctx`], this does not borrow the match.
    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// The body together with those around it, for looking up symbols.
    pub fn scope(&self) -> Scope<'_> {
        Scope { body: self.body, owner: self.owner }
    }

    /// Leaves the operation as it is.
    pub fn decline(self, reason: &'static str) -> Outcome {
        Outcome(Err(reason))
    }

    /// Commits to a change. The builder starts just before the operation, with its location.
    pub fn rewrite(self, change: impl FnOnce(&mut Builder<'_>)) -> Outcome {
        change(&mut Builder::before(self.ctx, self.body, self.op));
        Outcome(Ok(()))
    }

    /// Rewrites according to `plan` if there is one, and declines otherwise.
    pub fn rewrite_if<T>(
        self,
        plan: Option<T>,
        change: impl FnOnce(&mut Builder<'_>, T),
    ) -> Outcome {
        match plan {
            Some(plan) => self.rewrite(|builder| change(builder, plan)),
            None => self.decline("the operation is not of the right form"),
        }
    }
}

impl Deref for Match<'_> {
    type Target = Body;

    fn deref(&self) -> &Body {
        self.body
    }
}
