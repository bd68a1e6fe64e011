//! A function: its heading, its blocks, and the phis that its block arguments become.

use hashbrown::HashSet;
use spirelle_ir::defs::AttrSite;
use spirelle_ir::{Attr, Block, Body, Edge, Op, OpHandle, Value};
use spirelle_llvm::{Func, FuncType};

use crate::attributes::Placement;
use crate::constants::Literal;
use crate::rules::Alignment;
use crate::text::{Clause, Quoted, Symbol, Text, Word, ellipsis, put};

/// A value as an operand: its name, or the constant that it is.
pub struct Bare<'a>(pub &'a Body, pub Value);

impl Word for Bare<'_> {
    #[inline]
    fn put(self, text: &mut Text<'_>) {
        match self.0.constant(self.1) {
            Some(value) => put!(text, Literal::new(value, self.0.ty(self.1))),
            None => put!(text, "%v", self.1.index()),
        }
    }
}

/// The same, after its type.
pub struct Typed<'a>(pub &'a Body, pub Value);

impl Word for Typed<'_> {
    #[inline]
    fn put(self, text: &mut Text<'_>) {
        put!(text, self.0.ty(self.1), " ", Bare(self.0, self.1));
    }
}

/// The edges that get a block of their own: a phi cannot tell apart two edges from one block.
pub struct Detours<'a> {
    body: &'a Body,
    edges: HashSet<(Op, usize)>,
}

impl<'a> Detours<'a> {
    fn new(body: &'a Body, blocks: impl Iterator<Item = Block>) -> Self {
        let (mut edges, mut last_source) = (HashSet::new(), vec![None; body.block_capacity()]);
        for edge in blocks.filter_map(|block| body.last_op(block)).flat_map(|op| body.edges(op)) {
            let target = body.target(edge);
            if !body.arguments(target).is_empty()
                && last_source[target.index()].replace(edge.op) == Some(edge.op)
            {
                edges.insert((edge.op, edge.index));
            }
        }
        Self { body, edges }
    }

    fn has(&self, edge: Edge) -> bool {
        !self.edges.is_empty() && self.edges.contains(&(edge.op, edge.index))
    }

    /// The block from which `edge` enters its target.
    fn source(&self, edge: Edge) -> Label {
        Label(
            self.body.block_of(edge.op).map_or(0, Block::index),
            self.has(edge).then_some(edge.index),
        )
    }

    /// The block that the branch names for `edge`.
    pub fn target(&self, edge: Edge) -> Label {
        if self.has(edge) { self.source(edge) } else { Label(self.body.target(edge).index(), None) }
    }
}

/// The name of a block, or of the detour of one of its edges.
pub struct Label(usize, Option<usize>);

impl Word for Label {
    fn put(self, text: &mut Text<'_>) {
        put!(text, "b", self.0, Clause(".", self.1));
    }
}

pub fn write(text: &mut Text<'_>, outer: &Body, function: Func) {
    let body = outer.inner(function.op()).filter(|inner| inner.entry().is_some());
    heading(text, outer, function, body);
    let Some(body) = body else { return put!(text, "\n") };
    text.check_definition(outer, function);
    body.prefetch();
    text.bytes.reserve(body.op_capacity() * 32);
    let blocks = body.blocks(body.roots()[0]);
    let detours = Detours::new(body, blocks.clone());
    put!(text, " {\n");
    for block in blocks {
        put!(text, Label(block.index(), None), ":\n");
        if Some(block) != body.entry() {
            phis(text, body, block, &detours);
        }
        body.ops(block).for_each(|op| text.instruction(body, op, &detours));
        for edge in body
            .last_op(block)
            .into_iter()
            .flat_map(|op| body.edges(op))
            .filter(|&edge| detours.has(edge))
        {
            put!(
                text,
                detours.source(edge),
                ":\n  br label %",
                Label(body.target(edge).index(), None),
                "\n"
            );
        }
    }
    put!(text, "}\n");
}

fn phis(text: &mut Text<'_>, body: &Body, block: Block, detours: &Detours<'_>) {
    for (index, &argument) in body.arguments(block).iter().enumerate() {
        put!(text, "  ", Bare(body, argument));
        if body.incoming(block).next().is_none() {
            put!(text, " = freeze ", body.ty(argument), " poison\n");
            continue;
        }
        put!(text, " = phi ", body.ty(argument), " ");
        text.list(body.incoming(block), |text, edge| {
            let passed = body.edge_arguments(edge).get(index).map(|value| Bare(body, value));
            put!(text, Clause("[ ", passed), ", %", detours.source(edge), " ]");
        });
        put!(text, "\n");
    }
}

fn heading(text: &mut Text<'_>, outer: &Body, function: Func, body: Option<&Body>) {
    let (ctx, op, ty) = (text.ctx, function.op(), FuncType(function.function_type(outer)));
    put!(text, if body.is_some() { "\ndefine" } else { "\ndeclare" }, Placement(outer, op));
    text.convention(outer, op);
    text.parameter_attributes(outer, op, AttrSite::Result(0));
    put!(
        text,
        " ",
        ty.result(ctx),
        " ",
        Symbol("@", outer.symbol_name(op).unwrap_or(Attr::UNIT)),
        "("
    );
    text.list(ty.inputs(ctx).enumerate(), |text, (index, input)| {
        put!(text, input);
        text.parameter_attributes(outer, op, AttrSite::Argument(index));
        put!(
            text,
            Clause(
                " ",
                body.and_then(|body| Some(Bare(body, body.arguments(body.entry()?)[index])))
            )
        );
    });
    put!(text, ellipsis(ctx, ty), ")");
    text.unnamed_address(outer, op);
    text.function_attributes(outer, op);
    put!(text, Clause(" section ", outer.attr(op, "section").map(Quoted)));
    if let Some(comdat) = function.comdat(outer) {
        put!(text, " comdat(", Symbol("$", comdat), ")");
    }
    put!(
        text,
        Clause(" align ", function.alignment(outer).filter(|&align| align != 0).map(Alignment))
    );
    put!(text, Clause(" gc ", outer.attr(op, "garbageCollector").map(Quoted)));
    if body.is_some() {
        put!(
            text,
            Clause(" personality ptr ", function.personality(outer).map(|name| Symbol("@", name)))
        );
        metadata(text, outer, function);
    }
}

fn metadata(text: &mut Text<'_>, outer: &Body, function: Func) {
    if let Some(count) = function.function_entry_count(outer) {
        put!(text, " !prof !{!\"function_entry_count\", i64 ", count, "}");
    }
    if let Some(hint) = function.vec_type_hint(outer) {
        put!(
            text,
            " !vec_type_hint !{",
            hint.hint(text.ctx),
            " undef, i32 ",
            u32::from(hint.is_signed(text.ctx)),
            "}"
        );
    }
    let sub_group = function.intel_reqd_sub_group_size(outer).map(|size| [i64::from(size)]);
    let lists = [
        ("work_group_size_hint", function.work_group_size_hint(outer)),
        ("reqd_work_group_size", function.reqd_work_group_size(outer)),
        ("intel_reqd_sub_group_size", sub_group.as_ref().map(|size| &size[..])),
    ];
    for (name, sizes) in lists.into_iter().filter_map(|(name, sizes)| Some((name, sizes?))) {
        put!(text, " !", name, " !{");
        text.list(sizes, |text, &size| put!(text, "i32 ", size));
        put!(text, "}");
    }
}
