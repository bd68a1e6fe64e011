//! Writes the `llvm` dialect as textual LLVM IR, without linking LLVM.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//!
//! let ctx = Context::new(&[&spirelle_llvm::DIALECT]);
//! let module = Module::parse_str(&ctx, "llvm.mlir.global constant @answer(42 : i32) : i32")?;
//! let mut text = Vec::new();
//! spirelle_llvm_ir::write(&module, &mut text).unwrap();
//! assert_eq!(text, b"@answer = constant i32 42\n");
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod attributes;
mod calls;
mod constants;
mod function;
mod global;
mod instructions;
mod rules;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use hashbrown::HashMap;
use spirelle_ir::{Body, Diagnostic, Module, Op, OpView, Result, WriteError, builtin, parallel};
use spirelle_llvm::{Comdat, ComdatSelector, Func, Global};

use crate::text::{Text, put};

/// Writes a verified module. The symbols of nested modules join those of the outermost, so their
/// names must differ. Nothing is written unless all of it can be.
pub fn write(module: &Module, out: &mut dyn Write) -> Result<(), WriteError> {
    let ctx = module.ctx();
    let mut head = Text::new(ctx);
    let symbols = gather(module, &mut head)?;
    let pieces = parallel::map(ctx, module.holder.cost(), symbols.in_order, |(body, op)| {
        let mut text = Text::new(ctx);
        match Func::cast(body, op) {
            Some(function) => function::write(&mut text, body, function),
            None => global::write(&mut text, body, op),
        }
        text.finish(body.loc(op))
    });
    let mut pieces = pieces.into_iter().collect::<Result<Vec<_>>>()?;

    let (mut structs, mut intrinsics) = (BTreeSet::new(), BTreeMap::new());
    for piece in &mut pieces {
        structs.extend(piece.structs.drain().map(|(_, definition)| definition));
        intrinsics.append(&mut piece.intrinsics);
    }
    out.write_all(&head.finish(module.holder.loc(module.op))?.bytes)?;
    structs.iter().try_for_each(|definition| out.write_all(definition))?;
    pieces.iter().try_for_each(|piece| out.write_all(&piece.bytes))?;
    intrinsics.retain(|name, _| !symbols.names.contains_key(&name[..]));
    Ok(intrinsics.values().try_for_each(|declaration| out.write_all(declaration))?)
}

/// The functions and globals of a module and of those in it.
#[derive(Default)]
struct Symbols<'m> {
    in_order: Vec<(&'m Body, Op)>,
    names: HashMap<&'m [u8], (&'m Body, Op)>,
}

/// Finds the symbols, and writes the target and the comdats.
fn gather<'m>(module: &'m Module, head: &mut Text<'_>) -> Result<Symbols<'m>> {
    let (ctx, mut symbols, mut stated) = (module.ctx(), Symbols::default(), HashMap::new());
    let mut pending = vec![(&module.holder, module.op)];
    while let Some((body, op)) = pending.pop() {
        let name = body.symbol_name(op).and_then(|name| name.as_bytes(ctx)).unwrap_or_default();
        let mut state_once = |key: (&'static str, &'m [u8]), value| match stated.insert(key, value)
        {
            Some(earlier) if earlier != value => {
                Err(body.error(op, format!("contradicts an earlier {}", key.0)))
            }
            earlier => Ok(earlier.is_none()),
        };
        if body.is::<Func>(op) || body.is::<Global>(op) {
            if let Some((other_body, other)) = symbols.names.insert(name, (body, op)) {
                let error = body.error(
                    op,
                    "has the name of a symbol in another module, and LLVM IR has one namespace",
                );
                return Err(Diagnostic::with_note(
                    error,
                    other_body.loc(other),
                    "this is the other",
                ));
            }
            symbols.in_order.push((body, op));
        } else if let Some(selector) = ComdatSelector::cast(body, op) {
            let kind = spirelle_llvm::ComdatKindAttr::get(ctx, selector.comdat(body));
            if state_once(("comdat", name), kind)? {
                head.name("$", name);
                put!(
                    head,
                    " = comdat ",
                    text::keyword(spirelle_llvm::ComdatKindAttr::DEF, selector.comdat(body) as u32),
                    "\n"
                );
            }
        } else if let Some(inner) =
            body.inner(op).filter(|_| body.is::<builtin::Module>(op) || body.is::<Comdat>(op))
        {
            for (attr, words) in
                [("llvm.data_layout", "target datalayout"), ("llvm.target_triple", "target triple")]
            {
                if let Some(value) = body.attr(op, attr)
                    && state_once((words, b""), value)?
                {
                    put!(head, words, " = ", text::Quoted(value), "\n");
                }
            }
            pending.extend(Vec::from_iter(inner.top_ops()).into_iter().rev().map(|op| (inner, op)));
        } else {
            return Err(body.error(op, NO_FORM));
        }
    }
    Ok(symbols)
}

const NO_FORM: &str = "has no form in LLVM IR; convert it to the llvm dialect first";
