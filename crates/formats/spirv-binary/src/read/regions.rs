//! Turning the constructs of a function into `spirv.mlir.selection` and `spirv.mlir.loop`.
//!
//! A region has one way in and one way out, so a construct that breaks or continues an outer one
//! keeps its merge instruction, as does a loop that continues through several blocks. Inner and
//! later constructs come first, so each sees those as single operations. The blocks end up as
//! MLIR's deserializer leaves them.

use spirelle_ir::dominance::DomTree;
use spirelle_ir::{
    Block, Body, Edge, Op, OpState, OpView, Position, Traits, Value, ValueList, limits,
};
use spirelle_spirv::{Branch, Loop, LoopMerge, Merge, Selection};

/// Constructs that nest deeper than this stay plain.
const DEEPEST: u32 = limits::NESTING as u32 / 4;
/// Constructs that stay plain are looked at again for each one around them, but not endlessly.
const VISITS_FOR_EACH_BLOCK: usize = 256;

#[derive(Clone, Copy, Default)]
struct Facts {
    /// The block of the binary that it starts as, and its place among those that came of that.
    origin: (usize, u32),
    /// Whether control can get to it.
    is_live: bool,
    /// Whether it is the continue target of a loop.
    continues: bool,
    /// How deep the regions in it nest.
    depth: u32,
    /// The merge instruction of the last construct that it was found to be in.
    inside: Option<Op>,
}

struct Former<'b> {
    body: &'b mut Body,
    /// Dominance in the binary, where a merge instruction counts as a branch.
    tree: DomTree,
    facts: Vec<Facts>,
    visits_left: usize,
}

/// A construct that can be a region.
struct Construct {
    instruction: Op,
    header: Block,
    merge: Block,
    /// For a loop, its continue target.
    continuing: Option<Block>,
    /// The other blocks, in order.
    blocks: Vec<Block>,
    /// The edges to the merge block from inside.
    exits: Vec<Edge>,
    /// The values that are used after it.
    escaping: Vec<Value>,
}

fn merge_instruction(body: &Body, block: Block) -> Option<Op> {
    body.prev_op(body.last_op(block)?).filter(|&op| body.has(op, Traits::REFERENCES_BLOCKS))
}

fn named_blocks(body: &Body, block: Block) -> impl Iterator<Item = Block> {
    let references = merge_instruction(body, block).into_iter().flat_map(|op| body.successors(op));
    body.block_successors(block).chain(references)
}

fn uses_only_its_own_values(body: &Body, block: Block) -> bool {
    body.ops(block)
        .flat_map(|op| body.operands(op))
        .all(|it| body.defining_block(it) == Some(block))
}

/// `body` is as it was read, so the first blocks by their indexes are the function's.
pub fn form(body: &mut Body) {
    let blocks = Vec::from_iter(body.blocks(body.roots()[0]));
    let tree =
        DomTree::new(blocks.len(), |node| named_blocks(body, blocks[node]).map(Block::index));
    // Such a block may use any value at all, even one that could not leave its region.
    if blocks
        .iter()
        .any(|&it| !tree.is_reachable(it.index()) && !uses_only_its_own_values(body, it))
    {
        return;
    }
    let mut facts = vec![Facts::default(); body.block_capacity()];
    let mut pending = vec![blocks[0]];
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut facts[block.index()].is_live, true) {
            pending.extend(body.block_successors(block));
        }
    }
    for &block in &blocks {
        facts[block.index()].origin.0 = block.index();
        let target = merge_instruction(body, block).and_then(|op| body.successors(op).nth(1));
        target.into_iter().for_each(|target| facts[target.index()].continues = true);
    }
    let live = tree.reverse_postorder().filter(|&node| facts[node].is_live);
    let instructions =
        Vec::from_iter(live.filter_map(|node| merge_instruction(body, blocks[node])));
    let mut former =
        Former { body, tree, facts, visits_left: VISITS_FOR_EACH_BLOCK * blocks.len() };
    for instruction in instructions.into_iter().rev() {
        if let Some(construct) = former.construct(instruction) {
            former.enclose(construct);
        }
    }
}

impl Former<'_> {
    fn facts(&mut self, block: Block) -> &mut Facts {
        self.facts.resize(self.body.block_capacity(), Facts::default());
        &mut self.facts[block.index()]
    }

    fn dominates(&self, dominator: Block, block: Block) -> bool {
        self.tree
            .dominates(self.facts[dominator.index()].origin.0, self.facts[block.index()].origin.0)
    }

    /// The blocks between `header` and `merge`, unless control can leave them another way.
    fn gather(&mut self, instruction: Op, header: Block, merge: Block) -> Option<Vec<Block>> {
        let (mut found, mut next) = (vec![header], 0);
        self.facts[header.index()].inside = Some(instruction);
        while let Some(&block) = found.get(next) {
            for target in named_blocks(self.body, block) {
                self.visits_left = self.visits_left.checked_sub(1)?;
                if target != merge && self.facts[target.index()].inside != Some(instruction) {
                    (self.dominates(header, target) && !self.dominates(merge, target))
                        .then_some(())?;
                    self.facts[target.index()].inside = Some(instruction);
                    found.push(target);
                }
            }
            next += 1;
        }
        Some(found)
    }

    /// The block that a loop's region would have for `target`, its continue target. If only the
    /// header leads there, the loop can as well continue in the block that branches back.
    fn continue_block(&self, instruction: Op, header: Block, target: Block) -> Block {
        let (body, mut sources) = (&*self.body, self.body.block_predecessors(header));
        let last = sources.find(|it| self.facts[it.index()].inside == Some(instruction));
        let is_movable = |last: &Block| {
            body.block_predecessors(target).all(|source| source == header)
                && body.incoming(*last).all(|edge| body.has(edge.op, Traits::BRANCH))
        };
        last.filter(is_movable).unwrap_or(target)
    }

    fn construct(&mut self, instruction: Op) -> Option<Construct> {
        let header = self.body.block_of(instruction)?;
        let (merge, continuing) =
            (self.body.successors(instruction).next()?, self.body.successors(instruction).nth(1));
        (self.dominates(header, merge) && !self.dominates(merge, header)).then_some(())?;
        let mut blocks = self.gather(instruction, header, merge)?;
        let continuing = continuing.map(|target| self.continue_block(instruction, header, target));
        let (body, facts) = (&*self.body, &self.facts);
        let source =
            |edge: Edge| body.block_of(edge.op).map(|it| facts[it.index()]).unwrap_or_default();
        let is_inside = |edge: &Edge| source(*edge).inside == Some(instruction);
        let has_one_entrance =
            blocks[1..].iter().flat_map(|&it| body.incoming(it)).all(|it| is_inside(&it));
        let mut repeats = body.incoming(header).filter(is_inside).peekable();
        let repeats_rightly = repeats.peek().is_some() == continuing.is_some()
            && repeats.all(|edge| {
                body.block_of(edge.op) == continuing && body.has(edge.op, Traits::BRANCH)
            });
        let is_loop_sound =
            continuing.is_none_or(|it| it != header && body.entry() != Some(header));
        let is_shallow = blocks.iter().all(|it| facts[it.index()].depth < DEEPEST);
        (has_one_entrance && repeats_rightly && is_loop_sound && is_shallow).then_some(())?;

        let exits =
            Vec::from_iter(body.incoming(merge).filter(|it| is_inside(it) && it.op != instruction));
        exits.iter().all(|edge| body.has(edge.op, Traits::BRANCH)).then_some(())?;
        // What follows a region counts as reachable, even if its merge block was not.
        if !exits.iter().any(|&edge| source(edge).is_live) {
            let is_dead_end =
                named_blocks(body, merge).next().is_none() && uses_only_its_own_values(body, merge);
            (is_dead_end && body.incoming(merge).count() == exits.len() + 1).then_some(())?;
        }
        blocks[1..].sort_unstable_by_key(|&it| (Some(it) == continuing, facts[it.index()].origin));
        let escaping = self.escaping(instruction, &blocks[usize::from(continuing.is_none())..])?;
        blocks.remove(0);
        Some(Construct { instruction, header, merge, continuing, blocks, exits, escaping })
    }

    /// The values of `blocks` that are used outside the construct, unless one of them may not be
    /// defined when control leaves it.
    fn escaping(&self, instruction: Op, blocks: &[Block]) -> Option<Vec<Value>> {
        let (body, mut found) = (&*self.body, Vec::new());
        for &block in blocks {
            let is_outside = |&user: &Op| {
                body.block_of(user) != Some(block) && !self.is_within(user, instruction)
            };
            let results = body.ops(block).flat_map(|op| body.results(op));
            for value in body.arguments(block).iter().copied().chain(results) {
                let mut escapes = false;
                for user in body.users(value).filter(is_outside) {
                    escapes =
                        self.facts.get(body.block_of(user)?.index()).is_none_or(|it| it.is_live);
                    escapes.then_some(())?;
                }
                found.extend(escapes.then_some(value));
            }
        }
        Some(found)
    }

    fn is_within(&self, op: Op, instruction: Op) -> bool {
        let outermost = std::iter::successors(Some(op), |&op| self.body.parent_op(op)).last();
        let block = outermost.and_then(|op| self.body.block_of(op));
        block.is_some_and(|block| self.facts[block.index()].inside == Some(instruction))
    }

    fn add_op(&mut self, mut state: OpState, position: Position) -> Op {
        let op = self.body.create(&mut state);
        self.body.place(op, position);
        op
    }

    fn add_branch(&mut self, from: Block, to: Block, values: &[Value], like: Op) {
        let mut state = OpState::new(Branch::DEF, self.body.loc(like));
        state.add_successor(to, values.iter().copied());
        self.add_op(state, Position::End(from));
    }

    fn new_block(&mut self) -> Block {
        let block = self.body.create_block();
        self.facts(block).is_live = true;
        block
    }

    /// Gives `to` an argument for each of `from`.
    fn copy_arguments(&mut self, from: Block, to: Block) -> ValueList {
        let arguments = ValueList::from_slice(self.body.arguments(from));
        let copy = |it| self.body.add_argument(to, self.body.ty(it), self.body.value_loc(it));
        arguments.into_iter().map(copy).collect()
    }

    fn enclose(&mut self, construct: Construct) {
        let Construct { instruction, header, merge, continuing, .. } = construct;
        let (region, first, last) = (self.body.create_region(), self.new_block(), self.new_block());
        let mut merged = self.copy_arguments(merge, last);
        let phis = merged.len();
        construct.exits.iter().for_each(|&edge| self.body.set_target(edge, last));

        let is_loop = continuing.is_some();
        let mut state = OpState::new(
            if is_loop { Loop::DEF } else { Selection::DEF },
            self.body.loc(instruction),
        );
        state.attrs.extend(self.body.inherent_attrs(instruction).iter().copied());
        state
            .result_types
            .extend(merged.iter().chain(&construct.escaping).map(|&it| self.body.ty(it)));
        state.regions.push(region);
        let op = self.body.create(&mut state);
        let results = self.body.results(op).to_list();
        for (&value, &result) in construct.escaping.iter().zip(&results[phis..]) {
            let outside = Vec::from_iter(
                self.body.uses(value).filter(|it| !self.is_within(it.op, instruction)),
            );
            outside.into_iter().for_each(|it| self.body.set_operand(it, result));
        }
        merged.extend(construct.escaping);
        let mut end = OpState::new(Merge::DEF, state.loc);
        end.add_operands(merged);
        self.add_op(end, Position::End(last));

        let is_outside = |it: &Edge| {
            self.body
                .block_of(it.op)
                .is_none_or(|it| self.facts[it.index()].inside != Some(instruction))
        };
        let entrances = Vec::from_iter(self.body.incoming(header).filter(is_outside));
        self.body.erase(instruction);
        let holder = self.holder(op, merge, &results[..phis]);
        self.body.place_block_after(holder, header);
        let inner = construct
            .blocks
            .iter()
            .chain([&header])
            .map(|it| self.facts[it.index()].depth + 1)
            .max();
        let depth = inner.unwrap_or(1).max(self.facts[holder.index()].depth);
        self.facts[holder.index()] = Facts { depth, inside: None, ..self.facts[header.index()] };

        let header_if_loop = is_loop.then_some(header);
        for block in [first].into_iter().chain(header_if_loop).chain(construct.blocks).chain([last])
        {
            self.body.place_block(block, region, None);
        }
        if is_loop {
            let arguments = self.take_over(header, holder, &entrances);
            self.add_branch(first, header, &arguments, op);
        } else {
            self.leave_header(header, first, holder, &entrances, op);
        }
    }

    /// Puts `op` at the start of the block that goes on as `merge` did, and returns that.
    fn holder(&mut self, op: Op, merge: Block, phis: &[Value]) -> Block {
        let is_loop_header =
            merge_instruction(self.body, merge).is_some_and(|it| self.body.is::<LoopMerge>(it));
        let holder = if is_loop_header || self.body.incoming(merge).next().is_some() {
            let holder = self.new_block();
            self.add_branch(holder, merge, phis, op);
            holder
        } else {
            self.replace_arguments(merge, phis);
            merge
        };
        self.body.place(op, Position::start(self.body, holder));
        holder
    }

    fn replace_arguments(&mut self, block: Block, values: &[Value]) {
        for (index, &value) in values.iter().enumerate() {
            self.body.replace_uses(self.body.arguments(block)[index], value);
        }
        self.body.remove_arguments(block, |_| true);
    }

    /// Leads `entrances` to `holder` in place of `header`, and returns its new arguments.
    fn take_over(&mut self, header: Block, holder: Block, entrances: &[Edge]) -> ValueList {
        entrances.iter().for_each(|&edge| self.body.set_target(edge, holder));
        self.copy_arguments(header, holder)
    }

    /// Only the branch of a selection's header goes in the region. The rest stays a block of its
    /// own, unless there is none, or a loop needs all of it to be one block.
    fn leave_header(
        &mut self,
        header: Block,
        first: Block,
        holder: Block,
        entrances: &[Edge],
        op: Op,
    ) {
        self.body.place(self.body.last_op(header).expect("it has a branch"), Position::End(first));
        let rest = self.body.first_op(header);
        if self.body.entry() == Some(header)
            || rest.is_some() && !self.facts[header.index()].continues
        {
            self.facts[holder.index()].origin.1 += 1;
            return self.add_branch(header, holder, &[], op);
        }
        rest.into_iter().for_each(|rest| self.body.move_ops(rest, Position::Before(op)));
        let arguments = self.take_over(header, holder, entrances);
        self.replace_arguments(header, &arguments);
        self.body.erase_blocks(&[header]);
    }
}
