//! The functions that an application runs, and what their inputs and outputs are called.

use std::collections::HashSet;

use spirelle_func::{Call, CallIndirect, Func};
use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{self, Signature};
use spirelle_ir::{Body, Diagnostic, Loc, Module, Op, OpView, Result, Type, Value, ensure};
use spirelle_rewrite::call_graph::CallGraph;
use spirelle_rewrite::passes::Inline;
use spirelle_rewrite::{Greedy, Pipeline, symbols};
use spirelle_tosa::{Rescale, Variable};
use spirelle_tosa_flatbuffer::NAME_ATTR;
use spirelle_tosa_to_spirv::stated_slot;

use super::parts::Binding;
use crate::Options;
use crate::compile::nesting::unnest;

/// A function that no other calls.
pub struct Entry {
    pub op: Op,
    pub name: String,
    pub inputs: Vec<Port>,
    pub outputs: Vec<Port>,
}

/// An input or an output, as the model states it.
pub struct Port {
    /// What the compiled file calls it. No other input, or other output, is called that.
    pub name: String,
    /// Everything that the model calls it.
    pub aliases: Vec<String>,
    pub ty: Type,
    pub binding: Option<Binding>,
    pub is_unsigned: bool,
    pub loc: Loc,
}

/// Inlines all calls, and erases every function but the entry points.
pub fn find_entries(module: &mut Module, options: &Options) -> Result<Vec<Entry>> {
    unnest(module, |_| true);
    let ops = entry_points(module.body());
    if ops.is_empty() {
        let message = "there is no function to compile: a model is a func.func of TOSA operators that no other calls";
        return Err(Diagnostic::error(module.holder.loc(module.op), message));
    }
    if allow_inlining(module.body_mut(), &ops) {
        // Canonicalizing turns a call of a `func.constant` into a direct one.
        let is_indirect = module.body().walk_deep().any(|(body, op)| body.is::<CallIndirect>(op));
        let optimizer = if is_indirect {
            Pipeline::new().with("canonicalize", Greedy::CANONICALIZE)
        } else {
            Pipeline::new()
        };
        options.run(
            &Pipeline::new().with("inline", Inline { optimizer, ..Inline::default() }),
            module,
        )?;
    }
    let (body, kept) = (module.body_mut(), HashSet::<Op>::from_iter(ops.iter().copied()));
    let others =
        Vec::from_iter(body.top_ops().filter(|op| !kept.contains(op) && !body.is::<Variable>(*op)));
    for &op in &others {
        let is_harmless = body.is::<Func>(op) || spirelle_rewrite::is_dead(body, op);
        ensure!(body, op, is_harmless, "cannot stand beside the functions of a model");
    }
    // A call that is left is reported with its function's other faults.
    let callees = others.iter().copied().filter(|&op| body.is::<Func>(op));
    let are_called = ops.iter().any(|&op| body.inner(op).is_some_and(has_call));
    body.erase_all(&Vec::from_iter(callees.filter(|_| !are_called)));

    let mut entries: Vec<_> =
        ops.into_iter().map(|op| Entry::new(body, op)).collect::<Result<_>>()?;
    name_apart(&mut entries);
    Ok(entries)
}

/// The functions that no other mentions: the public ones, if there are any.
fn entry_points(body: &Body) -> Vec<Op> {
    let graph = CallGraph::new(body);
    let callees = (0..)
        .zip(&graph.callees)
        .flat_map(|(node, callees)| callees.iter().filter(move |&&callee| callee != node));
    let called = HashSet::<&usize>::from_iter(callees);
    let roots = (0..)
        .zip(&graph.functions)
        .filter(|(node, op)| !called.contains(node) && body.is::<Func>(**op));
    let (public, private): (Vec<Op>, _) =
        roots.map(|(_, &op)| op).partition(|&op| symbols::visibility(body, op) == "public");
    if public.is_empty() { private } else { public }
}

fn has_call(body: &Body) -> bool {
    body.walk().any(|op| body.is::<Call>(op) || body.is::<CallIndirect>(op))
}

/// A graph has no calls, so nothing may keep one. Says whether the entry points have any.
fn allow_inlining(body: &mut Body, entries: &[Op]) -> bool {
    if !entries.iter().any(|&op| body.inner(op).is_some_and(has_call)) {
        return false;
    }
    let (private, entries) = (body.ctx().string("private"), HashSet::<&Op>::from_iter(entries));
    for function in Vec::from_iter(body.top_ops().filter(|&op| body.is::<Func>(op))) {
        body.set_attr(function, "no_inline", None);
        body.set_attr(
            function,
            "sym_visibility",
            Some(private).filter(|_| !entries.contains(&function)),
        );
        if let Some(inner) = body.inner_mut(function) {
            let calls = Vec::from_iter(inner.walk().filter(|&op| inner.is::<Call>(op)));
            calls.into_iter().for_each(|call| inner.set_attr(call, "no_inline", None));
        }
    }
    true
}

impl Entry {
    /// Puts what the model calls its inputs and outputs where the `.tosa` writer looks for it.
    pub fn name_tensors(&self, table: &mut Body) {
        let ctx = &table.ctx().clone();
        let named = |port: &Port| ctx.dict([ctx.named(NAME_ATTR, ctx.string(&port.aliases[0]))]);
        for (attr, ports) in [("arg_attrs", &self.inputs), ("res_attrs", &self.outputs)] {
            table.set_attr(self.op, attr, function::attr_array(ctx, ports.iter().map(named)));
        }
    }

    fn new(table: &Body, op: Op) -> Result<Self> {
        let (ctx, body) = (table.ctx(), table.inner(op).expect("it is a function"));
        let signature = Signature::of(table, op).expect("it is a function");
        ensure!(table, op, !signature.results.is_empty(), "has no result, but a model needs one");
        let is_data = |ty: &&Type| ty.is_tensor(ctx) && ty.element(ctx) != Type::INDEX;
        if let Some(&other) =
            signature.inputs.iter().chain(&signature.results).find(|ty| !is_data(ty))
        {
            let message = format!(
                "has the type {} in its signature, but a model takes and gives TOSA's tensors",
                ctx.show(other)
            );
            return Err(table.error(op, message));
        }
        let block = body.entry().filter(|&entry| body.next_block(entry).is_none());
        let block =
            block.ok_or_else(|| table.error(op, "has several blocks, but a model has one"))?;
        let exit = body
            .last_op(block)
            .filter(|&exit| body.operands(exit).len() == signature.results.len());
        let exit = exit.ok_or_else(|| table.error(op, "does not end in a return"))?;

        let ports = |side: &str, site: fn(usize) -> AttrSite, values: &[Value]| {
            let listed = table
                .attr(op, "tf.entry_function")
                .and_then(|names| names.entry(ctx, &format!("{side}s"))?.as_str(ctx));
            let listed = Vec::from_iter(listed.into_iter().flat_map(|names| names.split(',')));
            let port = |(index, &value): (usize, &Value)| {
                let (attrs, numbered) =
                    (function::attrs_at(table, op, site(index)), format!("{side}_{index}"));
                let listed = listed
                    .get(index)
                    .copied()
                    .filter(|name| listed.len() == values.len() && !name.is_empty());
                let saved = attrs
                    .entry(ctx, "tf_saved_model.index_path")
                    .and_then(|path| path.as_array(ctx)?.first().copied());
                let others = [attrs.entry(ctx, NAME_ATTR), saved].map(|name| name?.as_str(ctx));
                let aliases = Vec::from_iter(
                    [listed]
                        .into_iter()
                        .chain(others)
                        .flatten()
                        .chain([&*numbered])
                        .map(String::from),
                );
                let stated = stated_slot(table, op, site(index))?;
                Ok(Port {
                    name: listed.map_or(numbered, String::from),
                    aliases,
                    ty: body.ty(value),
                    binding: stated
                        .map(|it| Binding { set: it.descriptor_set(ctx), index: it.binding(ctx) }),
                    is_unsigned: is_unsigned(body, value),
                    loc: if side == "input" { body.value_loc(value) } else { body.loc(exit) },
                })
            };
            values.iter().enumerate().map(port).collect::<Result<Vec<_>>>()
        };
        Ok(Self {
            op,
            name: table
                .symbol_name(op)
                .and_then(|name| name.as_str(ctx))
                .unwrap_or_default()
                .into(),
            inputs: ports("input", AttrSite::Argument, body.arguments(block))?,
            outputs: ports("output", AttrSite::Result, &body.operands(exit).to_list())?,
        })
    }
}

/// Whether an input or output is unsigned by its type, or by the rescale that takes or gives it.
fn is_unsigned(body: &Body, value: Value) -> bool {
    let reads_unsigned = |user| {
        let rescale = Rescale::cast(body, user);
        rescale.is_some_and(|rescale| rescale.input(body) == value && rescale.input_unsigned(body))
    };
    let by_rescale = match body.defining_op(value) {
        Some(_) => {
            body.defined_by::<Rescale>(value).is_some_and(|rescale| rescale.output_unsigned(body))
        }
        None => body.users(value).any(reads_unsigned),
    };
    by_rescale || body.ty(value).element(body.ctx()).storage(body.ctx()).is_unsigned(body.ctx())
}

/// Puts each function's name before those of its ports if there are several, and numbers repeats.
fn name_apart(entries: &mut [Entry]) {
    let (has_several, mut taken) = (entries.len() > 1, [HashSet::new(), HashSet::new()]);
    for Entry { name: function, inputs, outputs, .. } in entries {
        for (ports, taken) in [inputs, outputs].into_iter().zip(&mut taken) {
            for (index, port) in ports.iter_mut().enumerate() {
                if has_several {
                    port.name = format!("{function}/{}", port.name);
                }
                while !taken.insert(port.name.clone()) {
                    port.name += &format!("_{index}");
                }
                port.aliases.push(port.name.clone());
            }
        }
    }
}
