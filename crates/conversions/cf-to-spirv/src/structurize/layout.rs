//! Lays a graph whose loops each have one head out as nested constructs.
//!
//! The code of a node is followed by the nodes that it dominates, in reverse postorder. A node that
//! only one way leads to goes inside the selection that the way leaves. Any other comes after that
//! construct, so all the ways to it, and those to nodes further on, fall out of the construct first.
//! If they all lead to that node, it simply follows. If not, each notes its target in a variable,
//! and a test of the variable guards the node.

use smallvec::{SmallVec, smallvec};
use spirelle_ir::{Block, Builder, Edge, OpHandle, OpView, Position, Type, Value, ValueList};
use spirelle_spirv::{
    Branch, BranchConditional, Constant, IEqual, Load, LoopMerge, SelectionMerge, Store, Switch,
    Unreachable,
};

use super::graph::{Graph, Node, Way};
use super::loops::{Loop, Loops};
use super::prepare::{home, split_edge};
use super::variables::Variables;
use super::{end_of, replace_arguments};

/// From this depth on, the largest arm of a selection follows it under a guard, so that depth only
/// grows with the logarithm of the size. SPIR-V allows 1,023 levels.
const MAX_NATURAL_DEPTH: usize = 32;
/// The most edges whose values meet in block arguments. An `OpPhi` has room for 32,766.
const MAX_PHI_EDGES: usize = 1 << 14;

/// An edge that has no target yet.
#[derive(Clone, Copy)]
struct End {
    edge: Edge,
    /// The node that it leads to and passes values for; none once both are in variables.
    target: Option<Node>,
}

/// The control that reaches a point of the layout.
#[derive(Default)]
struct Flow {
    ends: SmallVec<[End; 2]>,
    /// The reference of the merge instruction whose construct ends here.
    merge: Option<Edge>,
    /// How many ways of the graph are under way in `ends`.
    ways: usize,
}

impl Flow {
    fn of(edge: Edge, target: Option<Node>, ways: usize) -> Self {
        Self { ends: smallvec![End { edge, target }], merge: None, ways }
    }

    /// The node that all its ends pass values for.
    fn only_target(&self) -> Option<Node> {
        let target = self.ends.first()?.target;
        target.filter(|_| {
            self.ends.len() <= MAX_PHI_EDGES && self.ends.iter().all(|end| end.target == target)
        })
    }
}

/// The loop that is being laid out.
#[derive(Default)]
struct Frame {
    id: Loop,
    continues: Flow,
    breaks: Flow,
}

#[derive(Clone, Default)]
struct Facts {
    /// The ways that lead to it, apart from those that repeat its loop.
    entries: usize,
    repeats: usize,
    /// How many nodes it dominates.
    weight: usize,
    /// Whether it is the target of only one way, from a selection of the same loop.
    is_arm: bool,
    /// The nodes that follow its selection, last first.
    followers: SmallVec<[Node; 2]>,
    /// For a head, the nodes that follow its loop, last first.
    exits: Vec<Node>,
}

struct Layout<'a, 'b> {
    b: &'a mut Builder<'b>,
    graph: &'a Graph,
    loops: &'a Loops,
    variables: &'a mut Variables,
    facts: Vec<Facts>,
    /// The nodes that are waiting for their turn, the next one last.
    agenda: Vec<Node>,
    frame: Frame,
    /// The variable that holds the target of a way that is under way.
    goal: Option<Value>,
}

pub fn lay_out(b: &mut Builder<'_>, graph: &Graph, loops: &Loops, variables: &mut Variables) {
    let (facts, agenda, frame) = (survey(graph, loops), Vec::new(), Frame::default());
    let mut layout = Layout { b, graph, loops, variables, facts, agenda, frame, goal: None };
    layout.append(graph.blocks[0]);
    let flow = layout.leave(0, 0);
    let rest = layout.follow(flow, 0, 0);
    debug_assert!(rest.ends.is_empty(), "every way has reached its target");
}

fn survey(graph: &Graph, loops: &Loops) -> Vec<Facts> {
    let (mut facts, mut heads) =
        (vec![Facts::default(); graph.len()], vec![0; loops.parents.len()]);
    for (from, way) in graph.all_ways() {
        let target = &mut facts[way.target];
        *(if way.target > from { &mut target.entries } else { &mut target.repeats }) += 1;
    }
    (0..graph.len())
        .filter(|&node| loops.is_head[node])
        .for_each(|node| heads[loops.innermost[node]] = node);
    for node in (1..graph.len()).rev() {
        let (dominator, level) = (graph.dominators[node], loops.level(node));
        facts[node].weight += 1;
        facts[dominator].weight += facts[node].weight;
        let mut around =
            std::iter::successors(Some(loops.innermost[dominator]), |&it| Some(loops.parents[it]));
        match around.by_ref().take_while(|&it| it != level).last() {
            Some(left) => facts[heads[left]].exits.push(node),
            None if facts[node].entries == 1 && graph.ways(dominator).len() > 1 => {
                facts[node].is_arm = true
            }
            None => facts[dominator].followers.push(node),
        }
    }
    facts
}

impl Layout<'_, '_> {
    /// Lays out the nodes on the agenda above `base`.
    fn follow(&mut self, mut flow: Flow, base: usize, depth: usize) -> Flow {
        while self.agenda.len() > base
            && let Some(node) = self.agenda.pop()
        {
            flow = match flow.ways - self.facts[node].entries {
                0 => self.node(flow, node, depth),
                others => self.guarded(flow, node, others, depth),
            };
        }
        flow
    }

    /// Lays out `node` and all that it dominates.
    fn tree(&mut self, flow: Flow, node: Node, depth: usize) -> Flow {
        self.agenda.push(node);
        self.follow(flow, self.agenda.len() - 1, depth)
    }

    /// Lays out `node`, to which all of `flow` leads, and puts its followers on the agenda.
    fn node(&mut self, flow: Flow, node: Node, depth: usize) -> Flow {
        if self.loops.is_head[node] {
            return self.repeat(flow, node, depth);
        }
        self.enter(flow, node);
        self.leave(node, depth)
    }

    fn guarded(&mut self, flow: Flow, node: Node, others: usize, depth: usize) -> Flow {
        let [yes, no] = self.test_goal(flow, node);
        let mut after = self.open_selection(yes);
        let taken = Flow::of(yes, None, self.facts[node].entries);
        let inside = match depth < MAX_NATURAL_DEPTH {
            true => self.tree(taken, node, depth + 1),
            false => self.node(taken, node, depth + 1),
        };
        self.absorb(&mut after, inside);
        self.absorb(&mut after, Flow::of(no, None, others));
        after
    }

    fn enter(&mut self, mut flow: Flow, node: Node) {
        let block = self.graph.blocks[node];
        let takes_values = !self.b.arguments(block).is_empty();
        if takes_values && flow.only_target().is_none() {
            flow = self.join(flow, Some(node)).1;
        }
        if let [only] = flow.ends[..]
            && takes_values
        {
            let values = self.b.edge_arguments(only.edge).to_list();
            replace_arguments(self.b, block, &values);
            self.b.set_edge_arguments(only.edge, &[]);
        }
        self.bind(&flow, block);
        self.append(block);
    }

    /// Lays out the terminator of `node`, with the arms of its selection if it is one.
    fn leave(&mut self, node: Node, depth: usize) -> Flow {
        self.agenda.extend(std::mem::take(&mut self.facts[node].followers));
        let (end, ways) = (end_of(self.b, self.graph.blocks[node]), self.graph.ways(node));
        self.b.location = self.b.loc(end);
        let is_switch = self.b.is::<Switch>(end);
        match ways {
            [] => return Flow::default(),
            [only] if !is_switch => return self.jump(*only),
            _ => {}
        }
        let mut after = self.open_selection(Edge { op: end, index: 0 });
        let is_arm = |this: &Self, way: &Way| way.target > node && this.facts[way.target].is_arm;
        let arms = ways.iter().filter(|way| is_arm(self, way));
        let largest = arms.max_by_key(|way| self.facts[way.target].weight);
        let others = ways.iter().filter(|way| largest.is_none_or(|it| it.edge != way.edge));
        for way in others.chain(largest) {
            if is_switch {
                self.append(home(self.b, way.edge.op));
            }
            let mut flow = self.jump(*way);
            // With no other way to the merge block, the largest arm can be that block.
            let can_follow = after.ends.is_empty() || depth >= MAX_NATURAL_DEPTH;
            if can_follow && largest.is_some_and(|it| it.edge == way.edge) {
                self.agenda.push(way.target);
            } else if is_arm(self, way) {
                flow = self.tree(flow, way.target, depth + 1);
            }
            self.absorb(&mut after, flow);
        }
        self.close(after)
    }

    /// Starts `way` off. One that leaves or repeats the innermost loop does so at once.
    fn jump(&mut self, way: Way) -> Flow {
        let list = match way.target {
            target if self.loops.level(target) == self.frame.id => {
                return Flow::of(way.edge, Some(target), 1);
            }
            target if self.loops.innermost[target] == self.frame.id => &mut self.frame.continues,
            _ => &mut self.frame.breaks,
        };
        list.ends.push(End { edge: way.edge, target: Some(way.target) });
        list.ways += 1;
        Flow::default()
    }

    /// Lays out the loop that `head` heads.
    fn repeat(&mut self, mut flow: Flow, head: Node, depth: usize) -> Flow {
        if flow.merge.is_some() || flow.ends.len() > 1 || flow.only_target().is_none() {
            flow = self.join(flow, Some(head)).1;
        }
        let (header, inside) = self.join_arguments(flow, head, true);
        self.b.position = Position::Before(inside.ends[0].edge.op);
        let merge = LoopMerge::build(self.b, header, header);

        let frame = Frame { id: self.loops.innermost[head], ..Frame::default() };
        let (outer, base) = (std::mem::replace(&mut self.frame, frame), self.agenda.len());
        self.enter(inside, head);
        let flow = self.leave(head, depth + 1);
        let rest = self.follow(flow, base, depth + 1);
        let Frame { mut continues, mut breaks, .. } = std::mem::replace(&mut self.frame, outer);

        // What is still under way has left an inner loop, to leave or repeat this one too.
        match self.facts[head].repeats - continues.ways {
            0 => self.absorb(&mut breaks, rest),
            repeats if repeats == rest.ways => self.absorb(&mut continues, rest),
            repeats => {
                let (others, [yes, no]) = (rest.ways - repeats, self.test_goal(rest, head));
                self.absorb(&mut continues, Flow::of(yes, None, repeats));
                self.absorb(&mut breaks, Flow::of(no, None, others));
            }
        }
        let (continuing, back) = self.join(continues, Some(head));
        self.bind(&back, header);
        let reference = merge.continue_target(self.b);
        self.b.set_target(reference, continuing);
        self.agenda.extend(std::mem::take(&mut self.facts[head].exits));
        self.close(Flow { merge: Some(merge.merge_block(self.b)), ..breaks })
    }

    /// Makes the branch of `edge` the header of a selection. Gives what follows it, so far nothing.
    fn open_selection(&mut self, edge: Edge) -> Flow {
        self.b.position = Position::Before(edge.op);
        let merge = SelectionMerge::build(self.b, self.graph.blocks[0]).merge_block(self.b);
        Flow { merge: Some(merge), ..Flow::default() }
    }

    /// A construct that nothing falls out of still needs a merge block.
    fn close(&mut self, after: Flow) -> Flow {
        if !after.ends.is_empty() {
            return after;
        }
        self.start_block(&after);
        Unreachable::build(self.b);
        Flow::default()
    }

    /// Adds `part` to `whole`. A construct that ends in it gets a merge block of its own.
    fn absorb(&mut self, whole: &mut Flow, part: Flow) {
        let part = if part.merge.is_some() { self.join(part, None).1 } else { part };
        whole.ends.extend(part.ends);
        whole.ways += part.ways;
    }

    /// Leads `flow` into a new block with one edge out. If all of it is known to lead to `target`,
    /// that edge passes the values for it.
    fn join(&mut self, mut flow: Flow, target: Option<Node>) -> (Block, Flow) {
        if let Some(target) = flow.only_target() {
            return self.join_arguments(flow, target, false);
        }
        self.note_goals(&mut flow);
        let block = self.start_block(&flow);
        let values =
            target.map(|node| self.variables.load_arguments(self.b, self.graph.blocks[node]));
        (block, self.go_on(block, target, &values.unwrap_or_default(), flow.ways))
    }

    /// Like [`Layout::join`], for ends that all pass values for `target`.
    fn join_arguments(&mut self, flow: Flow, target: Node, is_header: bool) -> (Block, Flow) {
        let (block, first) = (self.start_block(&flow), flow.ends[0].edge);
        let mut values = self.b.edge_arguments(first).to_list();
        if flow.ends.len() == 1 && !is_header {
            self.b.set_edge_arguments(first, &[]);
        } else {
            for value in &mut values {
                let (ty, loc) = (self.b.ty(*value), self.b.location);
                *value = self.b.add_argument(block, ty, loc);
            }
        }
        (block, self.go_on(block, Some(target), &values, flow.ways))
    }

    fn go_on(
        &mut self,
        block: Block,
        target: Option<Node>,
        values: &ValueList,
        ways: usize,
    ) -> Flow {
        Flow::of(Branch::build(self.b, (block, values)).target(self.b), target, ways)
    }

    /// Leads `flow` into a new block that asks whether it is on its way to `node`.
    fn test_goal(&mut self, mut flow: Flow, node: Node) -> [Edge; 2] {
        self.note_goals(&mut flow);
        let (goal, block) = (self.goal(), self.start_block(&flow));
        let (goal, asked) = (
            Load::build(self.b, goal).value(self.b),
            Constant::int(self.b, Type::I32, node as i64),
        );
        let is_meant = self.b.emit(IEqual::DEF, &[goal, asked], Type::I1);
        let op = BranchConditional::build(self.b, is_meant, (block, &[]), (block, &[])).op();
        [0, 1].map(|index| Edge { op, index })
    }

    /// Makes each end store its target, and the values for it.
    fn note_goals(&mut self, flow: &mut Flow) {
        for end in &mut flow.ends {
            let Some(target) = end.target.take() else { continue };
            end.edge = split_edge(self.b, end.edge);
            self.variables.store_arguments(self.b, end.edge, self.graph.blocks[target]);
            let goal = self.goal();
            self.b.position = Position::Before(end.edge.op);
            let target = Constant::int(self.b, Type::I32, target as i64);
            Store::build(self.b, goal, target);
        }
    }

    fn goal(&mut self) -> Value {
        *self.goal.get_or_insert_with(|| self.variables.add(self.b, Type::I32))
    }

    /// Leads `flow` into a new block, and builds there from now on.
    fn start_block(&mut self, flow: &Flow) -> Block {
        let block = self.b.create_block();
        self.append(block);
        self.bind(flow, block);
        self.b.position = Position::End(block);
        block
    }

    fn bind(&mut self, flow: &Flow, block: Block) {
        for edge in flow.ends.iter().map(|end| end.edge).chain(flow.merge) {
            self.b.set_target(edge, block);
        }
    }

    /// Blocks are put in the order of the layout, in which each comes after its dominators.
    fn append(&mut self, block: Block) {
        let region = self.b.roots()[0];
        self.b.place_block(block, region, None);
    }
}
