//! Applying folds and patterns until nothing changes.

use spirelle_ir::{Body, Op, OpDef, Result};

use crate::effects::is_dead;
use crate::fold::{fold, pool_constants};
use crate::regions::{self, RegionSimplification};
use crate::{Canonicalizer, Match, Pass, PassCx, Pattern};

/// How many rewrites one round may make for each operation. It only ever stops patterns that undo
/// each other, or that chase a cycle of values in a graph region.
const REWRITES_PER_OP: usize = 64;

/// A value with more uses than this is costly to replace again and again.
const MANY_USES: usize = 16;

/// The greedy rewrite driver. Each round pools the constants, offers every operation to its fold
/// and its patterns, follows up on what they touch, and simplifies the regions.
///
/// As a [`Pass`] it rewrites a body and all the bodies in it.
#[derive(Clone, Copy)]
pub struct Greedy {
    /// Patterns to try, each with the operation that it is for.
    pub patterns: &'static [(&'static OpDef, Pattern)],
    /// Whether to try each operation's own [`Canonicalizer`] too.
    pub canonicalize: bool,
    /// Whether a round starts at the first operation rather than the last.
    pub top_down: bool,
    /// What to do to the blocks after each round.
    pub regions: RegionSimplification,
    /// The most rounds.
    pub max_rounds: usize,
    /// The most rewrites in one round.
    pub max_rewrites: usize,
}

impl Greedy {
    /// What `--canonicalize` does.
    pub const CANONICALIZE: Self = Self { canonicalize: true, ..Self::new(&[]) };

    /// A driver for `patterns`, and for folds.
    pub const fn new(patterns: &'static [(&'static OpDef, Pattern)]) -> Self {
        Self {
            patterns,
            canonicalize: false,
            top_down: true,
            regions: RegionSimplification::Normal,
            max_rounds: 10,
            max_rewrites: usize::MAX,
        }
    }

    /// Rewrites `cx.body`, but not the bodies in it. Says whether the last round changed nothing.
    pub fn apply(&self, cx: &mut PassCx<'_>) -> bool {
        let mut worklist = Worklist::default();
        let has_settled = (0..self.max_rounds).any(|_| !self.round(cx, &mut worklist));
        cx.body.keep_journal(false);
        has_settled
    }

    fn round(&self, cx: &mut PassCx<'_>, worklist: &mut Worklist) -> bool {
        cx.body.keep_journal(false);
        if self.regions != RegionSimplification::Disabled {
            regions::erase_unreachable_blocks(cx.body);
        }
        pool_constants(cx.body);
        worklist.seed(cx.body, self.top_down);
        cx.body.keep_journal(true);
        let budget = self.max_rewrites.min(worklist.stack.len() * REWRITES_PER_OP);
        let mut rewrites = 0;
        while let Some(op) = worklist.pop(cx.body).filter(|_| rewrites < budget) {
            if worklist.postpone(cx.body, op) {
                continue;
            }
            let capacity = cx.body.op_capacity();
            if is_dead(cx.body, op) {
                cx.body.erase(op);
            } else if !fold(cx.ctx, cx.body, op) && !self.rewrite(cx, op) {
                continue;
            }
            rewrites += 1;
            worklist.states.resize(cx.body.op_capacity(), State::Done);
            worklist.push(op);
            cx.body.ops_since(capacity).for_each(|new| worklist.push(new));
            cx.body.drain_journal().for_each(|touched| worklist.push(touched));
        }
        cx.body.keep_journal(false);
        regions::simplify(cx.body, self.regions) || rewrites > 0
    }

    fn rewrite(&self, cx: &mut PassCx<'_>, op: Op) -> bool {
        let def = cx.body.def(op);
        let own = def.interface::<Canonicalizer>().filter(|_| self.canonicalize);
        let given = self.patterns.iter().filter(|(root, _)| *root == def);
        let mut patterns = given.map(|(_, pattern)| pattern).chain(own.map_or(&[][..], |it| it.0));
        patterns.any(|pattern| {
            pattern(op, Match::new(cx.ctx, cx.body, Some(cx.owner), op)).is_rewritten()
        })
    }
}

impl Pass for Greedy {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        cx.for_each_body(&|cx: &mut PassCx<'_>| {
            self.apply(cx);
            Ok(())
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Done,
    Queued,
    /// It is queued again, behind the definitions of its operands.
    Postponed,
}

/// A stack of operations, each of which comes off once however often it was put on.
#[derive(Default)]
struct Worklist {
    stack: Vec<Op>,
    states: Vec<State>,
}

impl Worklist {
    fn seed(&mut self, body: &Body, top_down: bool) {
        self.stack.clear();
        self.stack.reserve(body.op_capacity());
        self.stack.extend(body.walk());
        if top_down {
            self.stack.reverse();
        }
        self.states.clear();
        self.states.resize(body.op_capacity(), State::Queued);
    }

    fn push(&mut self, op: Op) {
        if self.states[op.index()] == State::Done {
            self.states[op.index()] = State::Queued;
            self.stack.push(op);
        }
    }

    fn pop(&mut self, body: &Body) -> Option<Op> {
        let is_due = |&op: &Op| self.states[op.index()] != State::Done && body.is_live(op);
        let op = std::iter::from_fn(|| self.stack.pop()).find(is_due)?;
        self.states[op.index()] = State::Done;
        Some(op)
    }

    /// Puts a much used `op` back, behind a queued definition of one of its operands. Otherwise a
    /// chain of operations that each give way to an operand would hand all their uses along it.
    #[inline]
    fn postpone(&mut self, body: &Body, op: Op) -> bool {
        let definitions = body.operands(op).filter_map(|value| body.defining_op(value));
        let mut queued = definitions.filter(|it| self.states[it.index()] == State::Queued);
        let Some(first) = queued.next() else { return false };
        if !body.results(op).any(|result| body.uses(result).nth(MANY_USES).is_some()) {
            return false;
        }
        self.stack.extend([op, first]);
        self.stack.extend(queued);
        self.states[op.index()] = State::Postponed;
        true
    }
}
