//! Regions and blocks, and reading isolated bodies side by side.

use smallvec::SmallVec;

use super::names::Frame;
use super::{ParsedOp, Parser, ValueName};
use crate::{
    Attr, Block, Body, Diagnostic, Loc, Op, OpDef, OpState, Position, Region, Result, Traits, Type,
    parallel,
};

/// About how much text an operation takes.
const BYTES_PER_OP: usize = 40;
/// The most operations that room is set aside for.
const MOST_RESERVED: usize = 1 << 20;
/// How much text one thread takes on at a time.
const BATCH_BYTES: usize = 128 << 10;

/// An argument of an entry block that is declared before its region, as in a function.
pub struct RegionArgument {
    /// Its name.
    pub name: ValueName,
    /// Its type.
    pub ty: Type,
    /// Its location.
    pub loc: Loc,
    /// The dictionary after its type.
    pub attrs: Attr,
}

/// What is known of a region before its `{`.
struct Header {
    def: &'static OpDef,
    is_custom: bool,
    arguments: SmallVec<[RegionArgument; 1]>,
}

/// An isolated region that was skipped.
pub(super) struct Deferred {
    header: Header,
    text: std::ops::Range<usize>,
    /// How much of it is not weights.
    code_bytes: usize,
    depth: usize,
}

/// Skipped regions that one thread reads, each with its operation.
pub(super) type Batch = Vec<(Op, Deferred)>;

impl Parser<'_> {
    /// Reads `%name: type`, a dictionary if `allow_attrs`, and a location.
    pub fn region_argument(&mut self, allow_attrs: bool) -> Result<RegionArgument> {
        let name = self.new_value_name()?;
        self.expect(":")?;
        let ty = self.ty()?;
        let attrs = if allow_attrs { self.optional_dict()? } else { Attr::EMPTY_DICT };
        Ok(RegionArgument { name, ty, attrs, loc: self.trailing_loc(name.start)? })
    }

    /// Reads the next region of `op`. With `arguments`, its entry block has no label.
    pub fn region(&mut self, op: &mut ParsedOp, arguments: Vec<RegionArgument>) -> Result {
        let def = op.state.def;
        let header =
            Header { def, is_custom: op.is_custom, arguments: arguments.into_iter().collect() };
        op.region_count += 1;
        if !def.has(Traits::ISOLATED_FROM_ABOVE) {
            let region = self.frame.body.create_region();
            op.state.regions.push(region);
            let (mark, outer_blocks) = (
                self.frame.names.values.entries().len(),
                std::mem::take(&mut self.frame.names.blocks),
            );
            self.nested(|p| p.fill_region(region, header))?;
            self.frame.names.values.truncate(mark);
            self.frame.names.blocks = outer_blocks;
            return Ok(());
        }
        if matches!(def.regions, [only] if only.arity == crate::defs::Arity::One)
            && !def.has(Traits::SYMBOL_TABLE)
            && parallel::is_worthwhile(self.ctx(), self.text.len() / BYTES_PER_OP)
            && let (_, Some(end)) =
                (self.weight_bytes.take(), self.at("{").then(|| self.braces_end()).flatten())
        {
            let (text, depth) = (self.at..end, self.depth);
            let code_bytes = text.len().saturating_sub(self.weight_bytes.get());
            op.deferred = Some(Deferred { header, text, code_bytes, depth });
            self.advance_to(end);
            return Ok(());
        }
        let mut body = op.state.inner.take().unwrap_or_else(|| Body::new(self.ctx()).into());
        body.reserve(0);
        let root = body.add_root();
        op.state.inner = Some(self.isolated_region(body, root, header)?);
        Ok(())
    }

    /// Gives `op` an empty region, for one that its custom form leaves out.
    pub fn empty_region(&mut self, op: &mut ParsedOp) {
        op.region_count += 1;
        if op.state.def.has(Traits::ISOLATED_FROM_ABOVE) {
            op.state.inner.get_or_insert_with(|| Box::new(Body::new(self.ctx()))).add_root();
        } else {
            op.state.regions.push(self.frame.body.create_region());
        }
    }

    /// The body that operations are being added to.
    pub fn body_mut(&mut self) -> &mut Body {
        &mut self.frame.body
    }

    fn isolated_region(
        &mut self,
        body: Box<Body>,
        root: Region,
        header: Header,
    ) -> Result<Box<Body>> {
        self.nested(|p| p.in_body(body, |p| p.fill_region(root, header)))
    }

    /// Runs `fill` with `body` as the current one, in which no outer name is visible.
    pub(super) fn in_body(
        &mut self,
        body: Box<Body>,
        fill: impl FnOnce(&mut Self) -> Result,
    ) -> Result<Box<Body>> {
        let frame = Frame::new(body, self.spare_names.pop().unwrap_or_default());
        let outer = std::mem::replace(&mut self.frame, frame);
        let filled = fill(self).and_then(|()| self.check_values_defined());
        let Frame { mut body, mut names, deferred } = std::mem::replace(&mut self.frame, outer);
        names.clear();
        self.spare_names.push(names);
        // What was skipped comes earlier in the text than any error in `filled`.
        self.read_deferred(&mut body, deferred)?;
        filled?;
        body.shrink_to_fit();
        Ok(body)
    }

    /// Leaves the body of `op` to be read later.
    pub(super) fn defer(&mut self, op: Op, region: Deferred) {
        match self.frame.deferred.last_mut() {
            Some(batch) if region.text.start < batch[0].1.text.start + BATCH_BYTES => {
                batch.push((op, region))
            }
            _ => self.frame.deferred.push(vec![(op, region)]),
        }
    }

    fn read_deferred(&self, body: &mut Body, batches: Vec<Batch>) -> Result {
        if batches.is_empty() {
            return Ok(());
        }
        let with_bodies = |batch: Batch| {
            let empty = |&(op, _): &(Op, _)| body.take_inner(op).expect("it is isolated");
            (Vec::from_iter(batch.iter().map(empty)), batch)
        };
        let (file, batches) = (self.file, Vec::from_iter(batches.into_iter().map(with_bodies)));
        let read_batch = |parser: &mut Parser<'_>, (bodies, batch): (Vec<Box<Body>>, Batch)| {
            let whole = batch[0].1.text.start..batch[batch.len() - 1].1.text.end;
            let read = |(empty, (op, each))| Ok((op, parser.read_one(each, empty)?));
            let bodies = bodies.into_iter().zip(batch).map(read).collect::<Result<Vec<_>>>();
            if bodies.is_err() {
                *parser = Parser::new(parser.file, parser.text.len(), 0);
            }
            file.buffer.release(whole);
            bodies
        };
        let (cost, start) =
            (self.text.len() / BYTES_PER_OP, || Parser::new(file, self.text.len(), 0));
        for batch in parallel::map_with(self.ctx(), cost, batches, start, read_batch) {
            batch?.into_iter().for_each(|(op, inner)| body.set_inner(op, inner));
        }
        Ok(())
    }

    /// Reads a skipped region into `body`, which has only an empty root.
    pub(super) fn read_one(
        &mut self,
        Deferred { header, text, code_bytes, depth }: Deferred,
        mut body: Box<Body>,
    ) -> Result<Box<Body>> {
        self.advance_to(text.start);
        self.depth = depth;
        let ops = (code_bytes / BYTES_PER_OP).min(MOST_RESERVED);
        body.reserve(ops);
        let mut names = self.spare_names.pop().unwrap_or_default();
        names.values.reserve(ops);
        self.spare_names.push(names);
        let root = body.roots()[0];
        let body = self.isolated_region(body, root, header)?;
        if self.previous_end != text.end {
            return Err(self.error_at(text.start, "the braces in this region are not balanced"));
        }
        Ok(body)
    }

    fn fill_region(
        &mut self,
        region: Region,
        Header { def, is_custom, arguments }: Header,
    ) -> Result {
        let outer_dialect = self.default_dialect;
        if !def.default_dialect.is_empty() {
            self.default_dialect = def.default_dialect;
        }
        self.expect("{")?;
        let needs_block = is_custom
            && (def.has(Traits::SINGLE_BLOCK) && def.has(Traits::NO_TERMINATOR)
                || def.implicit_terminator.is_some());
        if self.at("^") && !arguments.is_empty() {
            return Err(
                self.error("the entry block's arguments are already named, so it takes no label")
            );
        }
        if !self.at("^") && (!self.at("}") || !arguments.is_empty() || needs_block) {
            let entry = self.frame.body.add_block(region);
            arguments.into_iter().try_for_each(|argument| self.add_argument(entry, argument))?;
            self.block_contents(entry)?;
        }
        while !self.at("}") {
            let block = self.block_label(region)?;
            self.block_contents(block)?;
        }
        let (close, body) = (self.loc(), &mut self.frame.body);
        if let (Some(terminator), Some(last), true) =
            (def.implicit_terminator, body.last_block(region), is_custom)
            && body.last_op(last).is_none_or(|op| !body.has(op, Traits::TERMINATOR))
        {
            let op = body.create(&mut OpState::new(terminator, close));
            body.place(op, Position::End(last));
        }
        self.expect("}")?;
        self.default_dialect = outer_dialect;
        self.check_blocks_defined()
    }

    fn block_contents(&mut self, block: Block) -> Result {
        let mut parsed = self.spare_ops.pop().unwrap_or_default();
        while !matches!(self.peek(), b'^' | b'}') {
            self.op(block, &mut parsed)?;
        }
        self.spare_ops.push(parsed);
        Ok(())
    }

    fn add_argument(&mut self, block: Block, argument: RegionArgument) -> Result {
        let value = self.frame.body.add_argument(block, argument.ty, argument.loc);
        self.define(argument.name, value, 1)
    }

    fn block_label(&mut self, region: Region) -> Result<Block> {
        let (loc, start, name) = (self.loc(), self.at, self.prefixed_name(b'^', "a block")?);
        let (block, first_use) = self.block_entry(start, name.len());
        let block = *block;
        if first_use.take().is_none() {
            return Err(Diagnostic::error(
                loc,
                format!("the block '^{}' is defined twice", name.escape_ascii()),
            ));
        }
        self.frame.body.place_block(block, region, None);
        if self.at("(") {
            self.list("(", ")", |p| {
                p.region_argument(false).and_then(|argument| p.add_argument(block, argument))
            })?;
        }
        self.expect(":").map(|()| block)
    }
}
