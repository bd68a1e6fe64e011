//! Operations, regions and blocks.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Printer;
use crate::context::Node;
use crate::defs::DictStyle;
use crate::{Attr, Block, Edge, Loc, Op, Region, Traits, Value, parallel};

/// About how many operations one thread prints at a time, and how many such runs are held at once.
const RUN_COST: usize = 2048;
const LARGE_COST: usize = 4 * RUN_COST;
const RUNS_AT_ONCE: usize = 16;
const RUN_BYTES: usize = 48 * RUN_COST;

/// How much of a region is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RegionStyle {
    /// All but an implicit terminator that says nothing.
    Custom,
    /// The same, and not the entry block's arguments, which were written before the region.
    WithoutArguments,
    /// Everything.
    Generic,
}

impl<'a> Printer<'a> {
    pub(super) fn op(&mut self, op: Op) {
        let body = self.body;
        let (def, mut results) = (body.def(op), body.results(op));
        if let Some(survey) = self.survey.as_mut().filter(|_| self.options.locations) {
            survey.visit(self.ctx, Node::Attr(body.loc(op).to_attr(self.ctx)), true);
        }
        while let Some(first) = results.next() {
            self.value_label(first);
            let others =
                results.clone().take_while(|&result| self.names.continues_group(result)).count();
            if others > 0 {
                self.text(":");
                self.integer(others + 1);
                results.nth(others - 1);
            }
            self.text(if results.is_empty() { " = " } else { ", " });
        }
        match def.format.filter(|_| !self.options.generic && body.fits_format(op)) {
            Some(format) => {
                let is_default = def.dialect.name == self.default_dialect;
                self.text(if is_default && !def.mnemonic().contains('.') {
                    def.mnemonic()
                } else {
                    def.name
                });
                self.op_format(op, format);
            }
            None => self.generic_op(op),
        }
        if self.options.locations && self.survey.is_none() {
            self.text(" loc(");
            self.location(body.loc(op).to_attr(self.ctx));
            self.text(")");
        }
    }

    /// Writes `op` in generic form, without the names of its results.
    pub fn generic_op(&mut self, op: Op) {
        let (body, ctx) = (self.body, self.ctx);
        self.quoted(body.op_name(op).as_bytes());
        self.bracketed("(", ")", body.generic_operands(op), Self::value);
        let operand_types = || body.generic_operands(op).map(|value| body.ty(value));
        if body.successors(op).len() > 0 {
            self.bracketed("[", "]", body.successors(op), Self::block_name);
        }
        let regions = 0..body.all_regions(op).1.len();
        let write_regions = |p: &mut Self| {
            p.bracketed(" (", ")", regions.clone(), |p, index| {
                p.region(op, index, RegionStyle::Generic)
            })
        };
        if self.survey.is_some() {
            // MLIR numbers aliases as if a generic operation's attributes came last.
            write_regions(self);
            self.function_type(operand_types(), body.results(op).types(body));
        }
        let divisions = body
            .operand_division(op)
            .map(|(name, sizes)| (name, ctx.dense_array(crate::Type::I32, &sizes)));
        let mut properties: SmallVec<[(&str, Attr); 8]> =
            body.properties(op).chain(divisions).collect();
        properties.sort_unstable_by_key(|(name, _)| *name);
        if !properties.is_empty() {
            self.bracketed(" <{", "}>", properties, |p, (name, value)| {
                p.entry(name.as_bytes(), value)
            });
        } else if !body.def(op).is_registered() {
            body.inherent(op, 1)
                .into_iter()
                .for_each(|properties| self.bracketed(" <", ">", [properties], Self::attr));
        }
        if !regions.is_empty() && self.survey.is_none() {
            write_regions(self);
        }
        self.optional_dict(body.discardable(op));
        self.text(" : ");
        self.function_type(operand_types(), body.results(op).types(body));
    }

    /// Writes the attributes of `op` that its format does not show and `elided` does not name,
    /// after a space, if there are any.
    #[inline(always)]
    pub fn attr_dict(&mut self, op: Op, style: DictStyle, elided: &[&str]) {
        let body = self.body;
        let inherent = body.inherent_attrs(op);
        let is_hidden = |index: usize| body.def(op).attrs_in_format >> index & 1 == 1;
        if body.discardable(op) != Attr::EMPTY_DICT
            || (0..inherent.len()).any(|index| inherent[index].is_some() && !is_hidden(index))
        {
            self.attr_dict_showing(op, style, elided, "");
        }
    }

    /// Like [`Printer::attr_dict`], and writes the attribute `shown` even if it has its default.
    #[inline(never)]
    pub fn attr_dict_showing(&mut self, op: Op, style: DictStyle, elided: &[&str], shown: &str) {
        let (body, ctx, def) = (self.body, self.ctx, self.body.def(op));
        let inherent = def.attrs.iter().enumerate().filter_map(|(index, slot)| {
            let stored = body.inherent(op, index);
            let value = match slot.name == shown {
                true => stored.or_else(|| slot.default(ctx)),
                false => stored.filter(|&value| {
                    def.attrs_in_format >> index & 1 == 0 && !slot.is_default(ctx, value)
                }),
            }?;
            Some((slot.name.as_bytes(), value, style == DictStyle::BareEnums))
        });
        let discardable = body.discardable(op).as_dict(ctx).unwrap_or_default();
        let discardable = discardable
            .iter()
            .map(|entry| (entry.name.as_bytes(ctx).unwrap_or_default(), entry.value, false));
        let entries = inherent
            .chain(discardable)
            .filter(|(name, ..)| !elided.iter().any(|it| it.as_bytes() == *name));
        let mut entries: SmallVec<[_; 8]> = entries.collect();
        if entries.is_empty() {
            return;
        }
        entries.sort_unstable_by_key(|(name, ..)| *name);
        let open = if style == DictStyle::Keyword { " attributes {" } else { " {" };
        self.bracketed(open, "}", entries, |p, (name, value, is_bare)| match ctx[value] {
            crate::AttrKind::Enum(def, case) if is_bare => {
                p.keyword_or_string(name);
                p.text(" = ");
                p.enum_value(def, case);
            }
            _ => p.entry(name, value),
        });
    }

    /// Writes `^name`, or `^name(%a : i32)` if values are passed along `edge`.
    pub fn successor(&mut self, edge: Edge) {
        let values = self.body.edge_arguments(edge);
        self.block_name(self.body.target(edge));
        if !values.is_empty() {
            self.bracketed("(", " : ", values.clone(), Self::value);
            self.bracketed("", ")", values.types(), Self::ty);
        }
    }

    /// Runs `write` in the body that holds the regions of `op`.
    fn inside(&mut self, op: Op, write: impl FnOnce(&mut Self)) {
        let Some(inner) = self.body.inner(op) else { return write(self) };
        let names = match self.inner_names.take() {
            Some((owner, names)) if owner == op => names,
            _ => Arc::new(self.names.for_inner(op, inner, self.options)),
        };
        let outer =
            (std::mem::replace(&mut self.body, inner), std::mem::replace(&mut self.names, names));
        write(self);
        self.body = outer.0;
        self.inner_names = Some((op, std::mem::replace(&mut self.names, outer.1)));
    }

    /// Writes `%name: type {attrs}` for an argument of a block in a region of `op`.
    pub fn region_argument(&mut self, op: Op, argument: Value, attrs: Attr) {
        self.inside(op, |p| p.argument(argument, attrs));
    }

    fn argument(&mut self, argument: Value, attrs: Attr) {
        self.value(argument);
        self.text(": ");
        self.ty(self.body.ty(argument));
        self.optional_dict(attrs);
        self.argument_loc(self.body.value_loc(argument));
    }

    fn argument_loc(&mut self, loc: Loc) {
        if self.options.locations {
            let loc = loc.to_attr(self.ctx);
            self.text(" ");
            if self.survey.is_some() {
                self.attr(loc)
            } else {
                self.attr_itself(loc, super::attrs::TypeShown::Always)
            }
        }
    }

    /// Writes the region of `op` at `index`.
    pub fn region(&mut self, op: Op, index: usize, style: RegionStyle) {
        if self.options.skip_regions {
            return self.text("{...}");
        }
        let (def, region) = (self.body.def(op), self.body.all_regions(op).1[index]);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect);
        let elides_terminator = def.implicit_terminator.is_some() && style != RegionStyle::Generic;
        self.text("{");
        parallel::nest(|| self.inside(op, |p| p.blocks(region, style, elides_terminator)));
        self.newline();
        self.text("}");
        self.default_dialect = outer_dialect;
    }

    fn blocks(&mut self, region: Region, style: RegionStyle, elides_terminator: bool) {
        let body = self.body;
        for (position, block) in body.blocks(region).enumerate() {
            let has_arguments =
                style != RegionStyle::WithoutArguments && !body.arguments(block).is_empty();
            let is_named =
                style != RegionStyle::WithoutArguments && body.incoming(block).next().is_some();
            if position > 0
                || has_arguments
                || is_named
                || style == RegionStyle::Generic && body.first_op(block).is_none()
            {
                self.block_label(block, position == 0);
            }
            let is_silent = |&op: &Op| {
                elides_terminator && body.operands(op).is_empty() && body.all_attrs(op).is_empty()
            };
            let silent =
                body.last_op(block).filter(|op| is_silent(op) && body.has(*op, Traits::TERMINATOR));
            self.indented(|p| p.ops(body.ops(block).filter(|&op| Some(op) != silent)));
        }
    }

    fn block_label(&mut self, block: Block, is_entry: bool) {
        let body = self.body;
        self.newline();
        self.block_name(block);
        if !body.arguments(block).is_empty() {
            self.bracketed("(", ")", body.arguments(block), |p, &argument| {
                p.argument(argument, Attr::EMPTY_DICT)
            });
        }
        self.text(":");
        let mut predecessors: SmallVec<[Block; 4]> = body.block_predecessors(block).collect();
        predecessors.sort_unstable_by_key(|&from| self.block_position(from));
        match predecessors.len() {
            0 if is_entry => {}
            0 => self.text("  // no predecessors"),
            1 => self.text("  // pred: "),
            count => self.bracketed("  // ", " preds: ", [count], Self::integer),
        }
        self.list(predecessors, Self::block_name);
    }

    fn line(&mut self, op: Op) {
        self.newline();
        self.op(op);
        self.flush_if_full();
    }

    /// Writes each operation on a line. Many are cut into runs, which are written side by side.
    fn ops(&mut self, ops: impl Iterator<Item = Op>) {
        let body = self.body;
        let is_split = self.sink.is_some() && parallel::is_worthwhile(self.ctx, body.cost());
        let (mut runs, mut room) = (Vec::<Vec<Op>>::new(), 0);
        for op in ops {
            if !is_split {
                self.line(op);
                continue;
            }
            let cost = 1 + body.inner(op).map_or(0, |inner| inner.cost());
            // Something large is written in place: it streams, and splits further in.
            if cost > LARGE_COST || self.holds_large_constant(op) {
                self.write_runs(&mut runs);
                self.line(op);
                continue;
            }
            if cost > room || runs.is_empty() {
                if runs.len() == RUNS_AT_ONCE {
                    self.write_runs(&mut runs);
                }
                runs.push(Vec::new());
                room = RUN_COST;
            }
            room = room.saturating_sub(cost);
            runs.last_mut().expect("one was just added").push(op);
        }
        self.write_runs(&mut runs);
    }

    fn holds_large_constant(&self, op: Op) -> bool {
        let mut constants =
            self.body.inherent_attrs(op).iter().filter_map(|attr| (*attr)?.as_elements(self.ctx));
        constants.any(|elements| elements.blob.len() > 2 * RUN_COST)
    }

    fn write_runs(&mut self, runs: &mut Vec<Vec<Op>>) {
        if runs.len() < 2 {
            return runs.drain(..).flatten().for_each(|op| self.line(op));
        }
        let Self { body, options, tables, indent, default_dialect, .. } = *self;
        let names = self.names.clone();
        let write_run = |run: Vec<Op>| {
            let mut p = Printer {
                indent,
                default_dialect,
                out: Vec::with_capacity(RUN_BYTES),
                ..Printer::new(body, options, tables, names.clone())
            };
            run.into_iter().for_each(|op| p.line(op));
            p.out
        };
        let (ctx, cost, runs) = (self.ctx, body.cost(), std::mem::take(runs));
        // The earlier runs go out while these are written.
        let write_all = || parallel::map(ctx, cost, runs, write_run);
        self.finished = parallel::join(ctx, cost, || self.flush(), write_all).1;
    }
}
