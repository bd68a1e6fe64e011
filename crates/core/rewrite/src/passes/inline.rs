//! Replacing calls by the bodies of their callees.

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{
    Block, Body, Builder, Context, LocKind, Mapping, Op, OpRef, Position, Result, Traits, ValueList,
};

use super::{is_hidden, limit, simple};
use crate::call_graph::{CallGraph, is_defined_function};
use crate::{Greedy, Jump, Pass, PassCx, PassDef, Pipeline, symbols};

/// Inlining lets a function grow to this many operations, or by this factor, whichever is more.
/// Without a limit, a few dozen functions that each call the next twice would fill any memory.
const GROWTH: (usize, usize) = (1 << 16, 64);

/// The interface of a dialect whose calls can be inlined. The callee's returns are the
/// `ReturnLike` terminators of its outermost blocks.
pub struct Inliner {
    /// Whether a call of this dialect may be replaced by this function's body.
    pub allows: fn(call: OpRef<'_>, callee: OpRef<'_>) -> bool,
    /// Builds the branch that a return becomes when the callee has several blocks. Without it the
    /// context's provider does, if there is one.
    pub jump: Option<Jump>,
}

pub(super) static DEF: PassDef = PassDef {
    options: &[
        ("default-pipeline", "The passes to run on each function (canonicalize)"),
        ("inlining-threshold", "The largest callee, in percent of its caller's size"),
        ("max-iterations", "How often to inline calls that those passes reveal (4)"),
        ("op-pipelines", "The passes for each kind of function, such as func.func(cse)"),
    ],
    ..simple("inline", "Replaces calls by the bodies of their callees", |options| {
        let pipeline = |text| Pipeline::parse(text, options.registry);
        let mut inline = Inline {
            threshold: limit(options, "inlining-threshold", usize::MAX)?,
            max_rounds: limit(options, "max-iterations", Inline::default().max_rounds)?,
            ..Inline::default()
        };
        if let Some(text) = options.text("default-pipeline") {
            inline.optimizer = pipeline(text)?;
        }
        for item in options.list("op-pipelines") {
            let parts = item.strip_suffix(')').and_then(|item| item.split_once('('));
            let (name, text) = parts.ok_or(format!("'{item}' is not like func.func(cse)"))?;
            inline.op_optimizers.push((name.into(), pipeline(text)?));
        }
        Ok(Box::new(inline))
    })
};

/// `--inline`. Callees are finished before their callers, and independent functions side by side.
/// A recursive function is not inlined. Private functions that end up unused are erased.
pub struct Inline {
    /// Runs on each function, before and after calls are inlined into it.
    pub optimizer: Pipeline,
    /// Runs instead on the functions with this operation name.
    pub op_optimizers: Vec<(String, Pipeline)>,
    /// The largest callee, in percent of its caller's size.
    pub threshold: usize,
    /// How often to inline, since the optimizer may turn indirect calls into direct ones.
    pub max_rounds: usize,
    /// Which functions to inline.
    pub selects: fn(&Body, Op) -> bool,
}

impl Default for Inline {
    fn default() -> Self {
        Self {
            optimizer: Pipeline::new().with("canonicalize", Greedy::CANONICALIZE),
            op_optimizers: Vec::new(),
            threshold: usize::MAX,
            max_rounds: 4,
            selects: |_, _| true,
        }
    }
}

/// What is known of the functions that are finished.
#[derive(Default)]
struct Callees {
    /// The number of operations in each function that can be copied.
    sizes: HashMap<Op, usize>,
    /// Private functions with one use. Their own calls are inlined only once they are in their
    /// caller, so that a long chain of them is copied once, not once for each link.
    deferred: HashSet<Op>,
}

impl Pass for Inline {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        cx.for_each_nested(|body, op| body.has(op, Traits::SYMBOL_TABLE), self)?;
        let graph = CallGraph::new(cx.body);
        let mut callees = Callees::default();
        let (mut levels, mut level_of) = (Vec::new(), vec![0; graph.functions.len()]);
        for component in graph.components() {
            let below = component.iter().flat_map(|&node| &graph.callees[node]);
            let level = below.map(|&node| level_of[node]).max().unwrap_or(0);
            levels.resize_with(levels.len().max(level + 1), Vec::new);
            let is_recursive = graph.is_recursive(&component);
            for node in component {
                let function = graph.functions[node];
                let is_selected = (self.selects)(cx.body, function);
                level_of[node] = level + 1;
                levels[level].push((function, is_selected && !is_recursive));
                if is_selected
                    && graph.mentions[node] == 1
                    && symbols::is_discardable(cx.body, function, false)
                {
                    callees.deferred.insert(function);
                }
            }
        }
        for level in &levels {
            let functions = level.iter().map(|&(function, _)| function).collect();
            cx.for_each_of(functions, &|cx: &mut PassCx<'_>| self.function(cx, &callees))?;
            for &(function, _) in level.iter().filter(|(_, is_inlined)| *is_inlined) {
                let size = cx.body.inner(function).and_then(size_if_copyable);
                callees.sizes.extend(size.map(|size| (function, size)));
            }
        }
        let is_hidden = is_hidden(cx);
        symbols::erase_unused(cx.body, is_hidden, is_defined_function);
        // A deferred function that is still here was not inlined after all.
        let left = cx.body.top_ops().filter(|op| callees.deferred.contains(op)).collect::<Vec<_>>();
        for &function in &left {
            callees.deferred.remove(&function);
            cx.for_each_of(vec![function], &|cx: &mut PassCx<'_>| self.function(cx, &callees))?;
        }
        if !left.is_empty() {
            symbols::erase_unused(cx.body, is_hidden, is_defined_function);
        }
        Ok(())
    }
}

/// The size of a function's body, unless something in it is unknown or tied to its function.
fn size_if_copyable(body: &Body) -> Option<usize> {
    let can_move = |op| {
        let def = body.def(op);
        let is_tied = !def.parents.is_empty() && body.parent_op(op).is_none();
        def.is_registered() && (!is_tied || def.has(Traits::TERMINATOR))
    };
    body.walk().try_fold(0, |size, op| can_move(op).then_some(size + 1))
}

impl Inline {
    fn function(&self, cx: &mut PassCx<'_>, callees: &Callees) -> Result {
        let own = cx.op();
        let special = self.op_optimizers.iter().find(|(name, _)| name == own.body.op_name(own.op));
        let optimizer = special.map_or(&self.optimizer, |(_, pipeline)| pipeline);
        Pass::run(optimizer, cx)?;
        if callees.deferred.contains(&own.op) {
            return Ok(());
        }
        let mut calls: Vec<Op> = cx.body.walk().collect();
        for _ in 0..self.max_rounds {
            if !self.inline_calls(cx, calls, callees) {
                break;
            }
            let capacity = cx.body.op_capacity();
            Pass::run(optimizer, cx)?;
            calls = cx.body.ops_since(capacity).collect();
        }
        Ok(())
    }

    /// Inlines the calls among `pending`, last first, so that splitting a block moves little.
    fn inline_calls(&self, cx: &mut PassCx<'_>, mut pending: Vec<Op>, callees: &Callees) -> bool {
        let (table, before) = (cx.owner.0.body, cx.body.walk().count());
        let mut size = before;
        while let Some(call) = pending.pop() {
            let body = &*cx.body;
            if !body.has(call, Traits::CALL_LIKE) {
                continue;
            }
            let callee = body.inherent(call, 0).and_then(|name| table.resolve(name));
            if let Some(callee) = callee
                && let Some(&added) = callees.sizes.get(&callee.op)
                && let Some(source) = table.inner(callee.op)
                && let Some(inliner) = body.def(call).dialect.interface::<Inliner>()
                && (inliner.allows)(OpRef { body, op: call }, callee)
                && added * 100 / size <= self.threshold
            {
                let is_deferred = callees.deferred.contains(&callee.op);
                let (capacity, jump) =
                    (body.op_capacity(), inliner.jump.as_ref().or(cx.ctx.provider()));
                if (is_deferred || size + added <= GROWTH.0.max(GROWTH.1 * before))
                    && inline_call(cx.ctx, cx.body, call, source, jump)
                {
                    size += added;
                    pending.extend(cx.body.ops_since(capacity).filter(|_| is_deferred));
                }
            }
        }
        size > before
    }
}

/// Replaces `call` by a copy of `source`, if there is room where it stands.
fn inline_call(
    ctx: &Context,
    body: &mut Body,
    call: Op,
    source: &Body,
    jump: Option<&Jump>,
) -> bool {
    let Some(entry) = source.entry() else { return false };
    let (capacity, site) = (body.op_capacity(), body.loc(call).to_attr(ctx));
    let mut mapping = Mapping::default();
    for (&argument, operand) in source.arguments(entry).iter().zip(body.operands(call)) {
        mapping.insert(argument, operand);
    }
    let only_return = return_of(source, entry).filter(|_| source.next_block(entry).is_none());
    if let Some(end) = only_return {
        for op in source.ops(entry).filter(|&op| op != end) {
            let copy = body.clone_op(source, op, &mut mapping);
            body.place(copy, Position::Before(call));
        }
        body.replace(call, source.operands(end).filter_map(|value| mapping.value(value)));
    } else if let Some(jump) = jump.filter(|_| body.parent_op(call).is_none()) {
        splice_blocks(&mut Builder::before(ctx, body, call), call, source, mapping, jump);
    } else {
        return false;
    }
    for op in Vec::from_iter(body.ops_since(capacity)) {
        let loc = body.loc(op);
        let stack = ctx.loc(LocKind::CallSite(loc.to_attr(ctx), site)).to_attr(ctx);
        body.set_loc(op, loc.with_stated(stack));
    }
    true
}

fn return_of(body: &Body, block: Block) -> Option<Op> {
    body.last_op(block).filter(|&op| body.has(op, Traits::RETURN_LIKE))
}

fn splice_blocks(b: &mut Builder<'_>, call: Op, source: &Body, mut mapping: Mapping, jump: &Jump) {
    let (Some(head), &[root, ..]) = (b.block_of(call), source.roots()) else { return };
    let (region, tail, loc) = (b.roots()[0], b.split_block(call), b.location);
    b.clone_region(source, root, region, &mut mapping);
    let copies: Vec<Block> = source.blocks(root).filter_map(|it| mapping.block(it)).collect();
    for &copy in &copies {
        b.place_block(copy, region, Some(tail));
        if let Some(end) = return_of(b, copy) {
            let values = b.operands(end).to_list();
            jump.0(&mut b.at(Position::Before(end)), tail, &values);
            b.erase(end);
        }
    }
    if let Some(first) = b.first_op(copies[0]) {
        b.move_ops(first, Position::End(head));
    }
    b.erase_blocks(&copies[..1]);
    let types: Vec<_> = b.results(call).types(b).collect();
    let results: ValueList = types.into_iter().map(|ty| b.add_argument(tail, ty, loc)).collect();
    b.replace(call, results);
}
