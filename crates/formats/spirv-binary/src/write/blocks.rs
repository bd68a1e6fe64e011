//! The blocks of a function: regions become merge instructions, and arguments become phis.

use hashbrown::HashMap;
use smallvec::SmallVec;
use spirelle_ir::{Block, Body, Edge, Op, OpView, Region, Result, Traits, parallel};
use spirelle_spirv::grammar::Instruction;
use spirelle_spirv::{
    Annotate, Branch, BranchConditional, KhrUntypedVariable, Loop, LoopMerge, SampledImage,
    Selection, SelectionMerge, Switch, Unreachable, Variable, Version, is_construct,
};
use spirv::Op as Opcode;

use super::Writer;
use super::decorations::Target;
use super::words::{Open, Part};

const CODE: Part = Part::Functions;

/// What is known of one block.
#[derive(Clone, Copy, Default)]
struct Facts {
    label: u32,
    /// The merge block of the last construct in it, which is where its own terminator ends up.
    exit: Option<Block>,
    /// The operation that makes it a header: a merge instruction, or the construct around it.
    heads: Option<Op>,
    is_reachable: bool,
    /// Whether a block that branches to it has been written.
    is_announced: bool,
    /// Whether its turn came before that.
    is_late: bool,
    /// The last terminator that was seen to lead here, and its first edge that does.
    first_edge: Option<Edge>,
}

pub struct Blocks<'w, 'a> {
    w: &'w mut Writer<'a>,
    body: &'a Body,
    facts: Vec<Facts>,
    /// A phi has one value for each predecessor. A second edge from it gets a block of its own,
    /// with this label, or zero if it passes the same values as the first.
    repeated_edges: HashMap<Edge, u32>,
    /// The label under which each `spirv.SampledImage` was last written.
    sampled_images: HashMap<Op, u32>,
    /// The label of the block that is being written.
    current: u32,
}

impl<'w, 'a> Blocks<'w, 'a> {
    pub fn new(w: &'w mut Writer<'a>, body: &'a Body) -> Self {
        let facts = vec![Facts::default(); body.block_capacity()];
        Self {
            w,
            body,
            facts,
            repeated_edges: HashMap::new(),
            sampled_images: HashMap::new(),
            current: 0,
        }
    }

    pub fn write(mut self) -> Result {
        let body = self.body;
        let Some(entry) = body.entry() else { return Ok(()) };
        self.start(entry)?;
        for op in body.walk() {
            let def = body.def(op);
            if is_variable(body, op) {
                self.variable(op, entry)?;
            } else if !def.successors.is_empty() || !def.regions.is_empty() {
                self.survey(op);
            }
        }
        self.region(body.roots()[0], None)
    }

    /// Variables come first in a function. Where one is made again and again, so is its value.
    fn variable(&mut self, op: Op, entry: Block) -> Result {
        let body = self.body;
        self.w.loc = body.loc(op);
        let Some(variable) = Variable::cast(body, op).filter(|_| body.block_of(op) != Some(entry))
        else {
            return self.w.instruction(body, op, CODE);
        };
        let pointer = variable.pointer(body);
        let (ty, id) = (self.w.ty(body.ty(pointer))?, self.w.value(body, pointer)?);
        self.w.decorate(Target::Id(id), body.discardable(op))?;
        self.w.emit(CODE, Opcode::Variable, &[ty, id, variable.storage_class(body) as u32])
    }

    fn survey(&mut self, op: Op) {
        let body = self.body;
        let Some(block) = body.block_of(op) else { return };
        if body.has(op, Traits::REFERENCES_BLOCKS) {
            self.facts[block.index()].heads = Some(op);
        } else if let Some(first) = first_block(body, op) {
            self.facts[block.index()].exit = body.last_block(body.regions(op)[0]);
            let header = if body.is::<Loop>(op) { body.next_block(first) } else { Some(first) };
            header.into_iter().for_each(|header| self.facts[header.index()].heads = Some(op));
        } else if body.edges(op).len() > 1 {
            let needs_two_labels =
                body.is::<BranchConditional>(op) && self.w.vce.version(self.w.ctx) >= Version::V1_6;
            for edge in body.edges(op) {
                let seen = &mut self.facts[body.target(edge).index()].first_edge;
                let Some(first) = seen.filter(|first| first.op == op) else {
                    *seen = Some(edge);
                    continue;
                };
                let is_same = body.edge_arguments(first).eq(body.edge_arguments(edge));
                let label = if is_same && !needs_two_labels { 0 } else { self.w.fresh_id() };
                self.repeated_edges.insert(edge, label);
            }
        }
    }

    fn label(&mut self, block: Block) -> u32 {
        if self.facts[block.index()].label == 0 {
            self.facts[block.index()].label = self.w.fresh_id();
        }
        self.facts[block.index()].label
    }

    /// Writes the blocks of a region but for `merge`, in their order as far as SPIR-V allows: each
    /// has to come after those that dominate it. The first has been started.
    fn region(&mut self, region: Region, merge: Option<Block>) -> Result {
        let body = self.body;
        let first = body.first_block(region);
        let mut pending = SmallVec::<[Block; 8]>::from_iter(first);
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut self.facts[block.index()].is_reachable, true) {
                pending.extend(body.block_successors(block));
            }
        }
        for block in body.blocks(region).filter(|&block| Some(block) != merge) {
            let facts = &mut self.facts[block.index()];
            facts.is_late = facts.is_reachable && !facts.is_announced && Some(block) != first;
            if !facts.is_late && (Some(block) == first || !says_nothing(body, block)) {
                pending.push(block);
            }
            while let Some(block) = pending.pop() {
                if Some(block) != first {
                    self.start(block)?;
                }
                self.block(block)?;
                let is_reachable = self.facts[block.index()].is_reachable;
                for next in body.block_successors(block).filter(|_| is_reachable) {
                    let facts = &mut self.facts[next.index()];
                    facts.is_announced = true;
                    pending.extend(std::mem::take(&mut facts.is_late).then_some(next));
                }
            }
        }
        Ok(())
    }

    /// Writes a label, and unless the block is the function's first, its phis.
    fn start(&mut self, block: Block) -> Result {
        let body = self.body;
        self.current = self.label(block);
        self.w.emit(CODE, Opcode::Label, &[self.current])?;
        if body.arguments(block).is_empty() || body.entry() == Some(block) {
            return Ok(());
        }
        let mut sources = SmallVec::<[(Edge, u32); 4]>::new();
        for edge in body.incoming(block).filter(|edge| body.has(edge.op, Traits::BRANCH)) {
            match (self.repeated_edges.get(&edge), body.block_of(edge.op)) {
                (Some(0), _) | (_, None) => {}
                (Some(&label), _) => sources.push((edge, label)),
                (None, Some(from)) => {
                    sources.push((edge, self.label(self.facts[from.index()].exit.unwrap_or(from))))
                }
            }
        }
        // The order of a list of uses depends on how the function was made.
        sources.sort_unstable_by_key(|&(_, label)| label);
        for (index, &argument) in body.arguments(block).iter().enumerate() {
            let first = [self.w.ty(body.ty(argument))?, self.w.value(body, argument)?];
            let open = self.w.begin(Opcode::Phi as u32, &first);
            for &(edge, label) in &sources {
                self.w.push_values(body, body.edge_arguments(edge).get(index))?;
                self.w.pending.push(label);
            }
            self.w.end(open, CODE)?;
        }
        Ok(())
    }

    fn block(&mut self, block: Block) -> Result {
        let body = self.body;
        let mut heads = self.facts[block.index()].heads;
        for op in body.ops(block) {
            let def = body.def(op);
            self.w.loc = body.loc(op);
            if def.has(Traits::TERMINATOR) {
                self.terminator(op, heads)?;
            } else if first_block(body, op).is_some() {
                // Branches back to a loop's header come to the start of this block.
                let header =
                    heads.take_if(|&mut it| body.is::<Loop>(it) || body.is::<LoopMerge>(it));
                parallel::nest(|| self.construct(op, header))?;
            } else if let Some(annotation) = Annotate::cast(body, op) {
                let target = annotation.target(body).map(|value| self.w.value(body, value));
                let id = target.unwrap_or(Ok(self.current))?;
                self.w.decorate(Target::Id(id), body.discardable(op))?;
            } else if is_variable(body, op) {
                self.initialize(op, block)?;
            } else if !def.has(Traits::REFERENCES_BLOCKS) && !is_construct(body, op) {
                if !self.sampled_images.is_empty() || body.is::<SampledImage>(op) {
                    self.renew_sampled_images(op)?;
                }
                self.w.instruction(body, op, CODE)?;
            }
        }
        Ok(())
    }

    /// An `OpSampledImage` is good only in its own block, so it is repeated in others that use it.
    fn renew_sampled_images(&mut self, op: Op) -> Result {
        let body = self.body;
        for source in body.operands(op).filter_map(|value| body.defining_op(value)) {
            if let Some(label) = self.sampled_images.get_mut(&source)
                && std::mem::replace(label, self.current) != self.current
            {
                *self.w.value_slot(body, body.result(source, 0)) = 0;
                self.w.instruction(body, source, CODE)?;
            }
        }
        self.sampled_images.extend(body.is::<SampledImage>(op).then_some((op, self.current)));
        Ok(())
    }

    fn initialize(&mut self, op: Op, block: Block) -> Result {
        let body = self.body;
        let variable = Variable::cast(body, op).filter(|_| body.entry() != Some(block));
        let Some(value) = variable.and_then(|it| it.initializer(body)) else { return Ok(()) };
        let operands = [self.w.value(body, body.result(op, 0))?, self.w.value(body, value)?];
        self.w.emit(CODE, Opcode::Store, &operands)
    }

    /// `outer` is the loop whose header the construct stands in, if its merge is not yet written.
    fn construct(&mut self, op: Op, outer: Option<Op>) -> Result {
        let (body, region) = (self.body, self.body.regions(op)[0]);
        let Some((first, merge)) = body.first_block(region).zip(body.last_block(region)) else {
            return Ok(());
        };
        let is_alone = body.prev_op(op).is_none() && body.block_of(op) != body.entry();
        if body.is::<Loop>(op) {
            self.facts[first.index()].heads = outer;
            self.facts[first.index()].label = self.current;
        } else if is_alone && outer.is_none() {
            self.facts[first.index()].label = self.current;
        } else {
            outer.into_iter().try_for_each(|outer| self.merge_instruction(outer))?;
            let header = self.label(first);
            self.w.emit(CODE, Opcode::Branch, &[header])?;
            self.w.lines[CODE as usize] = None;
            self.start(first)?;
        }
        self.region(region, Some(merge))?;
        self.start(merge)
    }

    fn merge_instruction(&mut self, op: Op) -> Result {
        let body = self.body;
        let is_loop = body.is::<Loop>(op) || body.is::<LoopMerge>(op);
        let opcode = if is_loop { Opcode::LoopMerge } else { Opcode::SelectionMerge };
        let merge = body.regions(op).first().and_then(|&region| body.last_block(region));
        let continuing = merge.and_then(|merge| body.prev_block(merge)).filter(|_| is_loop);
        let open = self.w.begin(opcode as u32, &[]);
        for block in merge.into_iter().chain(continuing).chain(body.successors(op)) {
            let label = self.label(block);
            self.w.pending.push(label);
        }
        match body.inherent(op, 0) {
            Some(control) => self.w.push_literal(control)?,
            None => self.w.pending.push(0),
        }
        body.inherent(op, 1).into_iter().try_for_each(|it| self.w.push_literal(it))?;
        self.w.end(open, CODE)
    }

    fn terminator(&mut self, op: Op, heads: Option<Op>) -> Result {
        let body = self.body;
        let open = match body.def(op).interface::<Instruction>() {
            Some(instruction) => {
                let open = self.w.begin(instruction.opcode, &[]);
                self.w.push_operands(body, op, instruction).map(|()| open)?
            }
            None => self.begin_branch(op)?,
        };
        let line = self.w.decorate(Target::Id(0), body.discardable(op))?;
        self.w.set_line(CODE, line)?;
        let is_selection = |it: Op| body.is::<Selection>(it) || body.is::<SelectionMerge>(it);
        let chooses = body.is::<BranchConditional>(op) || body.is::<Switch>(op);
        if let Some(header) = heads.filter(|&it| chooses || !is_selection(it)) {
            self.merge_instruction(header)?;
        }
        self.w.end(open, CODE)?;
        self.w.lines[CODE as usize] = None;
        for edge in body.edges(op).filter(|_| chooses) {
            if let Some(&label @ 1..) = self.repeated_edges.get(&edge) {
                let target = self.label(body.target(edge));
                self.w.emit(CODE, Opcode::Label, &[label])?;
                self.w.emit(CODE, Opcode::Branch, &[target])?;
            }
        }
        Ok(())
    }

    fn begin_branch(&mut self, op: Op) -> Result<Open> {
        let body = self.body;
        let opcode = match () {
            _ if body.is::<Branch>(op) => Opcode::Branch,
            _ if body.is::<BranchConditional>(op) => Opcode::BranchConditional,
            _ if body.is::<Switch>(op) => Opcode::Switch,
            _ => return Err(body.error(op, "has no form in a SPIR-V function")),
        };
        let open = self.w.begin(opcode as u32, &[]);
        self.w.push_values(body, body.own_operands(op))?;
        if let Some(switch) = Switch::cast(body, op) {
            self.push_target(switch.default_target(body));
            for (literal, edge) in switch.cases(body) {
                self.w.push_number(body.ty(switch.selector(body)), literal);
                self.push_target(edge);
            }
        } else {
            body.edges(op).for_each(|edge| self.push_target(edge));
            body.inherent(op, 0)
                .into_iter()
                .try_for_each(|weights| self.w.push_literal(weights))?;
        }
        Ok(open)
    }

    fn push_target(&mut self, edge: Edge) {
        let label = match self.repeated_edges.get(&edge) {
            Some(&label @ 1..) => label,
            _ => self.label(self.body.target(edge)),
        };
        self.w.pending.push(label);
    }
}

fn is_variable(body: &Body, op: Op) -> bool {
    body.is::<Variable>(op) || body.is::<KhrUntypedVariable>(op)
}

/// The first block of a selection or a loop that has any.
fn first_block(body: &Body, op: Op) -> Option<Block> {
    is_construct(body, op).then(|| body.first_block(body.regions(op)[0]))?
}

/// Whether nothing leads to `block`, and it only says so.
fn says_nothing(body: &Body, block: Block) -> bool {
    body.incoming(block).next().is_none()
        && body.arguments(block).is_empty()
        && body.first_op(block).is_some_and(|op| body.is::<Unreachable>(op))
}
