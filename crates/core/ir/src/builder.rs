//! Making operations at a place in a body.

use std::ops::{Deref, DerefMut};

use crate::{Attr, Block, Body, Context, DialectDef, Loc, Op, OpDef, OpState, Type, Value};

/// A place between operations.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Position {
    /// Just before this operation.
    Before(Op),
    /// At the end of this block.
    End(Block),
}

impl Position {
    /// Before everything that is in `block` now.
    pub fn start(body: &Body, block: Block) -> Self {
        body.first_op(block).map_or(Self::End(block), Self::Before)
    }

    /// Just after `op`.
    pub fn after(body: &Body, op: Op) -> Self {
        let block = body.block_of(op).expect("the operation is detached");
        body.next_op(op).map_or(Self::End(block), Self::Before)
    }
}

/// A body, a place in it, and the location to give new operations. It dereferences to the body.
pub struct Builder<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    /// Where the next operation goes.
    pub position: Position,
    /// The location that it gets.
    pub location: Loc,
}

impl<'a> Builder<'a> {
    /// Builds at `position`.
    #[inline]
    pub fn new(ctx: &'a Context, body: &'a mut Body, position: Position, location: Loc) -> Self {
        Self { ctx, body, position, location }
    }

    /// Builds just before `op`, with its location.
    #[inline]
    pub fn before(ctx: &'a Context, body: &'a mut Body, op: Op) -> Self {
        let location = body.loc(op);
        Self::new(ctx, body, Position::Before(op), location)
    }

    /// The context. Unlike [`Body::ctx`], this does not borrow the builder.
    #[inline]
    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// A builder for another place, for a while.
    pub fn at(&mut self, position: Position) -> Builder<'_> {
        Builder { ctx: self.ctx, body: self.body, position, location: self.location }
    }

    /// Starts an operation at this builder's location.
    #[inline]
    pub fn state(&self, def: &'static OpDef) -> OpState {
        OpState::new(def, self.location)
    }

    /// Makes the operation and puts it here.
    #[inline]
    pub fn insert(&mut self, mut state: OpState) -> Op {
        let op = self.body.create(&mut state);
        self.body.place(op, self.position);
        op
    }

    /// Makes an operation that has one result and no attributes, chosen at run time.
    pub fn emit(&mut self, def: &'static OpDef, operands: &[Value], result: Type) -> Value {
        let mut state = self.state(def);
        operands.iter().for_each(|&value| state.operands.push(value));
        state.result_types.push(result);
        let op = self.insert(state);
        self.body.result(op, 0)
    }

    /// Makes `dialect`'s operation for the constant `value`, if it has one.
    pub fn materialize(&mut self, dialect: &DialectDef, value: Attr, ty: Type) -> Option<Value> {
        dialect.materialize?(self, value, ty)
    }
}

impl Deref for Builder<'_> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.body
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Body {
        self.body
    }
}
