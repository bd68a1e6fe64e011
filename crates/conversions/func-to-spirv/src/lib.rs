//! `--convert-func-to-spirv`: functions, calls and returns. Several results become one structure.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::Pipeline;
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT, &spirelle_spirv::DIALECT]);
//! let text = "func.func @f(%x: index) -> (index, index) { return %x, %x : index, index }";
//! let mut module = Module::parse_str(&ctx, text)?;
//! let pipeline = Pipeline::parse("convert-func-to-spirv", spirelle_func_to_spirv::PASSES).unwrap();
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(module.to_string().contains("spirv.func @f(%arg0: i32) -> !spirv.struct<(i32, i32)>"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod calls;
mod recursion;
mod signature;

use std::sync::Mutex;

use spirelle_func as func;
use spirelle_ir::{OpView, Result, Traits};
use spirelle_rewrite::{Converter, PassCx, PassDef};
use spirelle_to_spirv::{Options, Rule, Types};

use recursion::Calls;
use signature::Converted;

/// `--convert-func-to-spirv`
pub static PASSES: &[&PassDef] = &[&PassDef {
    name: "convert-func-to-spirv",
    summary: "Converts functions and calls to SPIR-V, where their types have a form in the target",
    anchor: None,
    options: Options::NAMES,
    create: |given| {
        let options = Options::parse(given)?;
        Ok(Box::new(move |cx: &mut PassCx<'_>| {
            convert(cx, &Types::around(cx, options), |_, _, _| Ok(()))
        }))
    },
}];

/// Converts the functions in `cx`, and in the same walk applies `others` to what is in them.
/// A function whose signature has no form stays as it is, and so do the calls to it.
pub fn convert(cx: &mut PassCx<'_>, types: &Types<'_>, others: Rule) -> Result {
    convert_body(cx, types, others, None)
}

/// Where `calls` is given, the operation of `cx` is about to be converted if it is a function.
fn convert_body(
    cx: &mut PassCx<'_>,
    types: &Types<'_>,
    others: Rule,
    calls: Option<&Mutex<Calls>>,
) -> Result {
    let (owner, own) = (cx.op(), types.within(cx.op()));
    let types = own.as_ref().unwrap_or(types);
    if !owner.body.has(owner.op, Traits::FUNCTION_LIKE) {
        let calls = Mutex::default();
        cx.for_each_nested(|_, _| true, &|cx: &mut PassCx<'_>| {
            convert_body(cx, types, others, Some(&calls))
        })?;
        calls.into_inner().unwrap_or_default().refuse_recursion(cx.body)?;
        for op in Vec::from_iter(cx.body.top_ops()) {
            if let Some(function) = func::Func::cast(cx.body, op) {
                signature::replace(cx.body, function, types)?;
            }
        }
        return Ok(());
    }
    let is_converted = calls.is_some() && Converted::of_function(owner, types).is_some();
    let (entry, mut callees) = (cx.body.entry(), Vec::new());
    let mut converter = Converter::new(cx, types);
    if let Some(entry) = entry.filter(|_| is_converted) {
        converter.convert_arguments(entry)?;
    }
    converter.run(|op, c| {
        if c.has(op, Traits::CALL_LIKE) {
            callees.extend(c.inherent(op, 0).map(|callee| (callee, c.loc(op))));
        }
        match func::Return::cast(c, op) {
            Some(end) if is_converted || calls::returns_as_it_is(end, c, types) => {
                calls::convert_return(end, c)
            }
            _ if *c.def(op).dialect == func::DIALECT && calls.is_some() => {
                calls::convert(op, c, types)
            }
            _ => others(op, c, types),
        }
    })?;
    cx.body.compact();
    if let Some(mut calls) = calls.and_then(|calls| calls.lock().ok()) {
        calls.add(owner.op, callees);
    }
    Ok(())
}
