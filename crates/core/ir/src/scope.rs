//! Looking outwards from a body: enclosing operations and symbols.

use std::ops::Deref;

use crate::{Attr, AttrKind, Body, Op, OpView, Traits};

/// An operation of any body.
#[derive(Clone, Copy)]
pub struct OpRef<'a> {
    /// The body that it is in.
    pub body: &'a Body,
    /// The operation.
    pub op: Op,
}

impl OpRef<'_> {
    /// The typed view, if it is a `V`. Its accessors take `self.body`.
    pub fn cast<V: OpView>(self) -> Option<V> {
        V::cast(self.body, self.op)
    }

    /// See [`Body::attr`].
    pub fn attr(self, name: &str) -> Option<Attr> {
        self.body.attr(self.op, name)
    }
}

/// A body, with a read-only view of the bodies around it. It dereferences to the body.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The body.
    pub body: &'a Body,
    /// The operation that owns the body, and the scope that it is in.
    pub owner: Option<(&'a Scope<'a>, Op)>,
}

impl<'a> Scope<'a> {
    /// A body with nothing around it.
    pub fn root(body: &'a Body) -> Self {
        Self { body, owner: None }
    }

    /// The scope of `inner`, the body of this scope's operation `op`.
    pub fn enter<'b>(&'b self, op: Op, inner: &'b Body) -> Scope<'b> {
        Scope { body: inner, owner: Some((self, op)) }
    }

    /// The operations around `op`, innermost first.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        let step = |&(scope, op): &(Scope<'a>, Op)| match scope.body.parent_op(op) {
            Some(parent) => Some((scope, parent)),
            None => scope.owner.map(|(outer, owner)| (*outer, owner)),
        };
        std::iter::successors(step(&(*self, op)), step)
            .map(|(scope, op)| OpRef { body: scope.body, op })
    }

    /// The operation directly around `op`.
    pub fn parent(&self, op: Op) -> Option<OpRef<'a>> {
        self.ancestors(op).next()
    }

    /// The isolated operations around this body, innermost first. This is quicker than
    /// [`Scope::ancestors`] for finding the enclosing function or module.
    pub fn owners(&self) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        std::iter::successors(self.owner, |(outer, _)| outer.owner)
            .map(|(scope, op)| OpRef { body: scope.body, op })
    }

    /// The body of the nearest symbol table, which may be this one.
    pub fn symbol_table(&self) -> Option<&'a Body> {
        let mut scopes = std::iter::successors(Some(*self), |scope| Some(*scope.owner?.0));
        let is_table = |scope: &Scope<'_>| {
            scope.owner.is_some_and(|(outer, op)| outer.has(op, Traits::SYMBOL_TABLE))
        };
        scopes.find(is_table).map(|scope| scope.body)
    }

    /// The operation that a symbol reference, or a bare name, means here.
    pub fn lookup(&self, reference: Attr) -> Option<OpRef<'a>> {
        self.symbol_table()?.resolve(reference)
    }
}

impl Body {
    /// The operation that a symbol reference, or a bare name, means in this symbol table's body.
    pub fn resolve(&self, reference: Attr) -> Option<OpRef<'_>> {
        let (root, nested) = match &self.ctx()[reference] {
            AttrKind::SymbolRef(root, nested) => (*root, &nested[..]),
            _ => (reference, &[][..]),
        };
        nested.iter().try_fold(OpRef { body: self, op: self.symbol(root)? }, |table, &name| {
            let body = table
                .body
                .inner(table.op)
                .filter(|_| table.body.has(table.op, Traits::SYMBOL_TABLE))?;
            Some(OpRef { body, op: body.symbol(name)? })
        })
    }
}

impl Deref for Scope<'_> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.body
    }
}
