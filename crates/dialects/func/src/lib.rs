//! MLIR's `func` dialect: functions, calls and returns.
//!
//! ```
//! use spirelle_func::Func;
//! use spirelle_ir::{Context, Module, OpView};
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT]);
//! let module = Module::parse_str(&ctx, "func.func @id(%x: i32) -> i32 { return %x : i32 }")?;
//! let body = module.body();
//! let function = body.top_ops().find_map(|op| Func::cast(body, op)).unwrap();
//! assert_eq!(function.sym_name(body), "id");
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

#[rustfmt::skip]
mod generated;
mod verify;

pub use generated::*;

use spirelle_ir::{Attr, Body, Builder, OpHandle, Type, Value};
use spirelle_rewrite::{Inliner, Match, Outcome};

static INLINER: Inliner = Inliner {
    allows: |call, callee| call.attr("no_inline").is_none() && callee.attr("no_inline").is_none(),
    jump: None,
};

fn materialize(builder: &mut Builder<'_>, value: Attr, ty: Type) -> Option<Value> {
    value.as_symbol(builder.ctx()).and(ty.as_function(builder.ctx()))?;
    Some(Constant::build(builder, value, ty).result(builder))
}

impl Constant {
    fn result_name(self, _: &Body, _: usize, name: &mut String) {
        name.push('f');
    }
}

impl CallIndirect {
    /// A call of a constant is a direct call.
    fn canonicalize(self, m: Match<'_>) -> Outcome {
        let Some(constant) = m.defined_by::<Constant>(self.callee(&m)) else {
            return m.decline("the callee is not a constant");
        };
        let (callee, operands) = (constant.value(&m), self.callee_operands(&m).to_list());
        let types: Vec<Type> = self.results(&m).types(&m).collect();
        m.rewrite(|b| {
            let results = Call::build(b, callee, &operands, &types).results(b);
            b.replace(self.op(), results);
        })
    }
}

/// The callee's type gives all the others, so nothing more is written.
mod types_from_callee {
    use spirelle_ir::parse::{ParsedOp, Parser};
    use spirelle_ir::print::Printer;
    use spirelle_ir::{Diagnostic, Op, Result};

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let parts = op.ty("callee").and_then(|ty| ty.as_function(p.ctx()));
        let (inputs, results) = parts
            .ok_or_else(|| Diagnostic::error(op.state.loc, "the callee needs a function type"))?;
        inputs.iter().for_each(|&ty| op.add_type("callee_operands", ty));
        results.iter().for_each(|&ty| op.add_type("results", ty));
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}
