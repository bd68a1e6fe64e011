//! Makes each compute entry point of a module into a function that C can call.
//!
//! That function runs a range of workgroups, and each of their invocations in turn. The shader's
//! own functions take a table with the address of each variable, so nothing is global and threads
//! can share a dispatch. A function that reaches a barrier returns there, and is resumed later.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_spirv_to_llvm::cpu::{CpuOptions, lower};
//!
//! let ctx = Context::new(&[&spirelle_spirv::DIALECT, &spirelle_llvm::DIALECT]);
//! let mut module = Module::parse_str(&ctx, r#"
//!     spirv.module Logical GLSL450 {
//!       spirv.func @main() "None" { spirv.Return }
//!       spirv.EntryPoint "GLCompute" @main
//!       spirv.ExecutionMode @main "LocalSize", 8, 1, 1
//!     }"#)?;
//! let header = lower(&mut module, &CpuOptions::default()).map_err(|error| ctx.report(error))?;
//! assert!(header.contains("int spirelle_main("));
//! assert!(module.to_string().contains("llvm.func @spirelle_main("));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

pub(crate) mod abi;
mod header;
mod interface;
mod launch;
mod resume;
mod specialize;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{Body, Diagnostic, Module, Op, OpHandle, OpView, Result, ensure};
use spirelle_llvm::{Alloca, Layout};
use spirelle_rewrite::call_graph::CallGraph;
use spirelle_rewrite::{PassCx, Pipeline};
use spirelle_spirv as spirv;

use crate::module::{add_imports, convert_functions, convert_symbols, unwrap_module};
use crate::symbols::{Role, Symbols};
use crate::{SpirvToLlvm, function};
use interface::Entry;

pub use specialize::SpecValue;

/// The most that an entry point's variables may take of the stack: all that a thread usually has.
const STACK_BYTES: u64 = 8 << 20;

/// How to make a module runnable. Start from [`CpuOptions::default`] and set fields.
#[derive(Clone, Default, Debug)]
#[non_exhaustive]
pub struct CpuOptions {
    /// Values for specialization constants. The others keep their defaults.
    pub spec_constants: Vec<SpecValue>,
    /// What the name of each entry point's function starts with, in place of `spirelle_`.
    pub symbol_prefix: Option<String>,
}

/// Converts the `spirv.module` in `module` to the `llvm` dialect, and returns the C header for
/// its entry points. A module without any is a library, whose functions are converted as they are,
/// and declared in the header.
pub fn lower(module: &mut Module, options: &CpuOptions) -> Result<String> {
    let (root, body) = (module.holder.loc(module.op), module.body());
    let shader =
        match Vec::from_iter(body.top_ops().filter_map(|op| spirv::Module::cast(body, op)))[..] {
            [only] => only.op(),
            [] => {
                return Err(Diagnostic::error(
                    root,
                    "this input has no 'spirv.module' to run on a CPU",
                ));
            }
            [_, second, ..] => {
                return Err(body.error(second, "is the second here, and only one can be compiled"));
            }
        };
    let (loc, inner) =
        (body.loc(shader), module.body_mut().inner_mut(shader).expect("it is isolated"));
    specialize::apply(inner, loc, &options.spec_constants)?;
    if !inner.top_ops().any(|op| inner.is::<spirv::EntryPoint>(op)) {
        let is_private =
            |&op: &Op| inner.attr(op, "sym_visibility") == Some(inner.ctx().string("private"));
        let private =
            inner.top_ops().filter(is_private).filter_map(|op| inner.symbol_name(op)).collect();
        Pipeline::new().with("convert-spirv-to-llvm", SpirvToLlvm::default()).run(module)?;
        return Ok(header::of_library(module.body(), &private));
    }
    let prefix = options.symbol_prefix.clone().unwrap_or_else(|| "spirelle_".into());
    let header = Arc::new(OnceLock::new());
    let written = header.clone();
    let pass = move |cx: &mut PassCx<'_>| {
        cx.for_each_of(vec![shader], &|cx: &mut PassCx<'_>| {
            host(cx, &prefix).map(|text| _ = written.set(text))
        })?;
        unwrap_module(cx.ctx, cx.body, shader);
        Ok(())
    };
    Pipeline::new().with("lower-for-cpu", pass).run(module)?;
    Ok(header.get().cloned().unwrap_or_default())
}

fn host(cx: &mut PassCx<'_>, prefix: &str) -> Result<String> {
    let (ctx, owner) = (cx.ctx, cx.op());
    let mut symbols = Symbols::new(cx.body, owner.cast().map(|it| (owner.body, it)), false);
    (symbols.is_hosted, symbols.conventions.packs_structures) = (true, false);
    let mut entries = interface::entries(cx.body, &symbols, prefix)?;
    let variables = interface::variables(cx.body, &mut symbols);
    let functions = Functions::keep_reached(cx.body, &entries, &mut symbols)?;

    let used = convert_functions(cx, &symbols)?;
    let frames = functions.make_resumable(cx.body, &symbols)?;
    let stacks = functions.stack_bytes(cx.body);
    for entry in &mut entries {
        let op = entry.function.op;
        let bytes = functions.nodes.get(&op).map_or(0, |&node| stacks[node]);
        ensure!(
            cx.body,
            op,
            bytes <= STACK_BYTES,
            "needs {bytes} bytes of stack for its variables and those of its callees; the limit is 8 MiB"
        );
        entry.stack_bytes = bytes;
        let reached = functions.reached_from([entry.function.op]);
        let slots =
            reached.iter().filter_map(|&node| used.get(&functions.graph.functions[node].index()));
        entry.slots = slots.flatten().copied().collect();
        entry.function = symbols.target_of(cx.body, entry.function.op).unwrap_or(entry.function);
        entry.frame_bytes = frames.get(&entry.function.op).copied();
    }
    convert_symbols(cx, &symbols)?;
    function::convert_body(cx, &symbols)?;
    for (rank, entry) in entries.iter().enumerate() {
        launch::add(ctx, cx.body, &symbols, (entry, rank), &variables)?;
    }
    add_imports(cx, symbols);
    Ok(header::of_entries(ctx, &entries, &variables))
}

/// The callee of each call in `function`.
fn calls(module: &Body, function: Op, symbols: &Symbols) -> impl Iterator<Item = Op> {
    let inner = module.inner(function).expect("it is defined");
    let calls = inner.walk().filter_map(|op| spirv::FunctionCall::cast(inner, op));
    calls.filter_map(|call| Some(symbols.targets.get(&call.callee(inner))?.op))
}

/// The functions of a module that have a body.
struct Functions {
    graph: CallGraph,
    nodes: HashMap<Op, usize>,
    /// Those that can wait at a barrier, each after those that it calls.
    waiting: Vec<usize>,
}

impl Functions {
    /// Erases the functions that no entry point reaches, and gives the others their roles.
    fn keep_reached(body: &mut Body, entries: &[Entry], symbols: &mut Symbols) -> Result<Self> {
        let (ctx, mut graph) = (&body.ctx().clone(), CallGraph::new(body));
        let nodes: HashMap<Op, usize> = graph.functions.iter().copied().zip(0..).collect();
        // Debug information names functions too, and only calls count.
        for (&op, callees) in graph.functions.iter().zip(&mut graph.callees) {
            *callees = calls(body, op, symbols).filter_map(|it| nodes.get(&it).copied()).collect();
        }
        let mut this = Self { graph, nodes, waiting: Vec::new() };
        let reached = this.reached_from(entries.iter().map(|entry| entry.function.op));
        let (mut can_wait, mut kept) = (vec![false; this.nodes.len()], HashSet::new());
        for component in this.graph.components().iter().filter(|it| reached.contains(&it[0])) {
            for &node in component {
                let op = this.graph.functions[node];
                let inner = body.inner(op).expect("it is defined");
                kept.extend(calls(body, op, symbols).chain([op]));
                let is_barrier = |op| {
                    let name = spirv::RawInstruction::cast(inner, op)
                        .map_or(inner.def(op).name, |it| it.operation(inner));
                    [spirv::ControlBarrier::DEF.name, spirv::IntelControlBarrierWait::DEF.name]
                        .contains(&name)
                };
                can_wait[node] = inner.walk().any(is_barrier)
                    || this.graph.callees[node].iter().any(|&it| can_wait[it]);
                if can_wait[node] && this.graph.is_recursive(component) {
                    return Err(body.error(op, "calls itself and reaches a barrier"));
                }
                this.waiting.extend(can_wait[node].then_some(node));
            }
        }
        for (reference, target) in &mut symbols.targets {
            if let Some(&node) = this.nodes.get(&target.op) {
                target.role = Role::Hosted { can_wait: can_wait[node] };
                target.name = interface::internal_name(ctx, *reference);
            }
        }
        let unused = body.top_ops().filter(|&op| body.is::<spirv::Func>(op) && !kept.contains(&op));
        body.erase_all(&Vec::from_iter(unused));
        Ok(this)
    }

    fn reached_from(&self, roots: impl IntoIterator<Item = Op>) -> BTreeSet<usize> {
        let mut pending =
            Vec::from_iter(roots.into_iter().filter_map(|op| self.nodes.get(&op).copied()));
        let mut reached = BTreeSet::new();
        while let Some(node) = pending.pop() {
            if reached.insert(node) {
                pending.extend(&self.graph.callees[node]);
            }
        }
        reached
    }

    /// For each node, the bytes of the variables along its heaviest chain of calls. A recursive
    /// function counts once.
    fn stack_bytes(&self, body: &Body) -> Vec<u64> {
        let mut bytes = vec![0_u64; self.nodes.len()];
        for node in self.graph.components().concat() {
            let op = self.graph.functions[node];
            let Some(inner) = body.is_live(op).then(|| body.inner(op)).flatten() else { continue };
            let variables = inner.walk().filter_map(|op| Alloca::cast(inner, op));
            let layouts = variables.filter_map(|it| Layout::of(body.ctx(), it.elem_type(inner)));
            let called = self.graph.callees[node].iter().map(|&callee| bytes[callee]).max();
            bytes[node] = layouts.fold(called.unwrap_or(0), |sum, it| sum.saturating_add(it.size));
        }
        bytes
    }

    /// Returns the bytes in the frame of each function that can wait, with those of its callees.
    fn make_resumable(&self, body: &mut Body, symbols: &Symbols) -> Result<HashMap<Op, u64>> {
        let (ctx, mut by_name, mut by_op) = (&body.ctx().clone(), HashMap::new(), HashMap::new());
        for op in self.waiting.iter().map(|&node| self.graph.functions[node]) {
            let (target, loc) =
                (symbols.target_of(body, op).expect("it is a function"), body.loc(op));
            let signature = spirelle_ir::function::Signature::of(body, op);
            let result = signature.and_then(|it| it.results.first().copied());
            let result = result
                .and_then(|ty| crate::code::Lowering::new(ctx, symbols, 0).forms.value_type(ty));
            let bytes = resume::make_resumable(
                ctx,
                body.inner_mut(op).expect("it is defined"),
                result,
                &by_name,
                loc,
            )?;
            by_name.insert(target.name, bytes);
            by_op.insert(op, bytes);
        }
        Ok(by_op)
    }
}
