//! A whole program.

use std::{fmt, io};

use crate::parse::{self, ParseOptions};
use crate::print::{self, PrintOptions};
use crate::{
    Body, Context, Loc, Op, OpState, OpView, Report, Result, Scope, Source, builtin, verify_op,
};

/// One top-level operation, usually a `builtin.module`, and everything in it.
pub struct Module {
    /// The body that holds only the top-level operation.
    pub holder: Body,
    /// The top-level operation.
    pub op: Op,
}

impl Module {
    /// An empty `builtin.module`.
    pub fn new(ctx: &Context, loc: Loc) -> Self {
        let mut state = OpState::new(builtin::Module::DEF, loc);
        state.inner = Some(Box::new(Body::with_entry(ctx, &[], loc)));
        Self::from_state(ctx, state)
    }

    /// Makes an isolated operation the top level.
    pub fn from_state(ctx: &Context, mut state: OpState) -> Self {
        let mut holder = Body::new(ctx);
        let op = holder.create(&mut state);
        Self { holder, op }
    }

    /// Puts a `builtin.module` around the top-level operation, unless it is one.
    pub fn wrapped(self) -> Self {
        let Self { mut holder, op } = self;
        if holder.is::<builtin::Module>(op) {
            return Self { holder, op };
        }
        let block = holder.entry().unwrap_or_else(|| {
            let root = holder.add_root();
            holder.add_block(root)
        });
        holder.place(op, crate::Position::End(block));
        let (ctx, state) =
            (holder.ctx().clone(), OpState::new(builtin::Module::DEF, holder.loc(op)));
        Self::from_state(&ctx, OpState { inner: Some(Box::new(holder)), ..state })
    }

    /// Reads and verifies MLIR text.
    pub fn parse(ctx: &Context, source: Source, options: ParseOptions) -> Result<Self> {
        let module = parse::file(ctx, source, options)?;
        module.verify()?;
        Ok(module)
    }

    /// Reads and verifies MLIR text with default options. Errors call it `<text>`.
    pub fn parse_str(ctx: &Context, text: &str) -> Result<Self, Report> {
        Self::parse(ctx, Source::new("<text>", text), ParseOptions::default())
            .map_err(|error| ctx.report(error))
    }

    /// The context.
    pub fn ctx(&self) -> &Context {
        self.holder.ctx()
    }

    /// The body that holds the regions of the top-level operation.
    pub fn body(&self) -> &Body {
        self.holder.all_regions(self.op).0
    }

    /// The same, to change.
    pub fn body_mut(&mut self) -> &mut Body {
        if self.holder.inner(self.op).is_none() {
            return &mut self.holder;
        }
        self.holder.inner_mut(self.op).expect("it was just there")
    }

    /// Checks every rule of the IR and of its dialects.
    pub fn verify(&self) -> Result {
        verify_op(&Scope::root(&self.holder), self.op)
    }

    /// Writes it as MLIR text.
    pub fn write(
        &self,
        options: &PrintOptions,
        out: &mut (dyn io::Write + Send),
    ) -> io::Result<()> {
        print::write_op(&self.holder, self.op, options, out)
    }

    /// Its MLIR text.
    pub fn to_text(&self, options: &PrintOptions) -> String {
        print::op_to_string(&self.holder, self.op, options)
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(&PrintOptions::default()))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
