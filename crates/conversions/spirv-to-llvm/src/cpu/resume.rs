//! Makes a function return at each barrier, and go on from there when it is called again.
//!
//! Its last argument is its frame. The first word says where it is, then come the variables that
//! outlive a barrier, and then the frame of the callee that it is waiting in, if any. Arguments
//! are passed anew each time, and the entry block, which only computes addresses, runs each time.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use spirelle_ir::{
    Attr, Block, Body, Builder, Context, Diagnostic, Loc, Op, OpHandle, OpView, Position, Result,
    Traits, Type, Use, Value,
};
use spirelle_llvm::{self as llvm, Layout};

use crate::emit::{Emitter, Hints};
use crate::forms::REGISTER_BYTES;
use crate::rules::BARRIER;

/// The first word of a frame before the first call, and after the last.
pub const STARTING: u32 = 0;
pub const FINISHED: u32 = u32::MAX;
/// What `calloc` gives.
pub const FRAME_ALIGNMENT: u64 = 16;

/// The blocks that the searches for what is live may visit in one function. After that, whatever is
/// left goes to the frame, which is always right.
const STEPS: usize = 1 << 18;

/// A place where the function can return and go on.
struct Pause {
    /// Stores what is live and returns. Until that is known, it goes straight to `resume`.
    leave: Block,
    /// Loads what is live and goes on.
    resume: Block,
}

struct Function<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    entry: Block,
    frame: Value,
    loc: Loc,
    pauses: Vec<Pause>,
    /// By block, the pause that it is the `leave` of.
    pause_at: HashMap<Block, usize>,
    /// By block, the last search that came to it.
    visits: Vec<usize>,
    searches: usize,
    steps_left: usize,
}

/// Returns the bytes in the frame. `callees` has that number for each function that can wait.
pub fn make_resumable(
    ctx: &Context,
    body: &mut Body,
    result: Option<Type>,
    callees: &HashMap<Attr, u64>,
    loc: Loc,
) -> Result<u64> {
    let entry = body.entry().expect("the function is defined");
    let frame = *body.arguments(entry).last().expect("the function takes a frame");
    let inner_frame = body.placeholder(body.ty(frame));
    let (pauses, pause_at, visits) = Default::default();
    let mut function = Function {
        ctx,
        body,
        entry,
        frame,
        loc,
        pauses,
        pause_at,
        visits,
        searches: 0,
        steps_left: STEPS,
    };
    let inner_bytes = function.add_pauses(callees, inner_frame);
    function.demote_values();
    let too_large = || Diagnostic::error(loc, "this function keeps too much across its barriers");
    let own_bytes = function.place_variables().ok_or_else(too_large)?;
    let e = function.emitter(Position::start(function.body, entry));
    let inner = e.term(frame).offset(own_bytes).value;
    function.body.replace_uses(inner_frame, inner);
    function.connect(result);
    own_bytes.checked_add(inner_bytes).ok_or_else(too_large)
}

impl Function<'_> {
    fn emitter(&mut self, position: Position) -> Emitter<'_> {
        Emitter::new(Builder::new(self.ctx, self.body, position, self.loc))
    }

    /// Cuts the blocks where the function may wait. Returns the size of the largest callee's frame.
    fn add_pauses(&mut self, callees: &HashMap<Attr, u64>, inner_frame: Value) -> u64 {
        let (barrier, frame, mut largest) = (self.ctx.symbol_ref(BARRIER), self.frame, 0);
        // From the end, so that splitting a block moves each operation once.
        for op in Vec::from_iter(self.body.walk()).into_iter().rev() {
            let callee = llvm::Call::cast(self.body, op).and_then(|call| call.callee(self.body));
            if self.body.has(op, Traits::CONSTANT_LIKE) {
                let start = Position::start(self.body, self.entry);
                if start != Position::Before(op) {
                    self.body.place(op, start);
                }
            } else if self.body.is::<llvm::Return>(op) {
                let e = self.emitter(Position::Before(op));
                e.term(frame).store(e.i32(FINISHED));
            } else if callee == Some(barrier) {
                let (before, after) = self.split(op);
                self.body.erase(op);
                let leave = self.add_pause(before, after);
                self.emitter(Position::End(before)).jump(leave, &[]);
            } else if let Some(&bytes) = callee.and_then(|callee| callees.get(&callee)) {
                largest = largest.max(bytes);
                self.pause_in_call(op, inner_frame);
            }
        }
        largest
    }

    /// The blocks before `op` and from it on, of which the first has no terminator yet.
    fn split(&mut self, op: Op) -> (Block, Block) {
        (self.body.block_of(op).expect("it is in a block"), self.body.split_block(op))
    }

    /// Adds a pause after `previous` that goes on at `target`. Returns the block that enters it.
    fn add_pause(&mut self, previous: Block, target: Block) -> Block {
        let [leave, resume] = [(); 2].map(|()| self.body.create_block());
        for (block, before, next) in [(leave, previous, resume), (resume, leave, target)] {
            self.body.place_block_after(block, before);
            self.emitter(Position::End(block)).jump(next, &[]);
        }
        self.pause_at.insert(leave, self.pauses.len());
        self.pauses.push(Pause { leave, resume });
        leave
    }

    /// Repeats `call`, with a pause in between, until the callee has finished.
    fn pause_in_call(&mut self, call: Op, inner_frame: Value) {
        let last = self.body.operands(call).len() - 1;
        self.body.set_operand(Use { op: call, index: last }, inner_frame);
        let (_, rest) = self.split(self.body.next_op(call).expect("a call is no terminator"));
        let (before, again) = self.split(call);
        let leave = self.add_pause(again, again);
        let e = self.emitter(Position::End(before));
        let state = e.term(inner_frame);
        state.store(e.i32(STARTING));
        e.jump(again, &[]);
        e.at(Position::End(again), || {
            e.branch(state.load(Type::I32).equals(e.i32(FINISHED)), rest, leave)
        });
    }

    /// The pauses from which one of `readers` is reached without passing a block that `writes`,
    /// unless it is too late to search.
    fn pauses_before(
        &mut self,
        mut readers: Vec<Block>,
        writes: impl Fn(Block) -> bool,
    ) -> Option<Vec<usize>> {
        self.visits.resize(self.body.block_capacity(), 0);
        self.searches += 1;
        let mut found = Vec::new();
        while let Some(block) = readers.pop() {
            self.steps_left = self.steps_left.checked_sub(1)?;
            if std::mem::replace(&mut self.visits[block.index()], self.searches) != self.searches {
                found.extend(self.pause_at.get(&block));
                readers.extend(self.body.block_predecessors(block).filter(|&it| !writes(it)));
            }
        }
        Some(found)
    }

    /// Puts each value that lives across a pause in a variable.
    fn demote_values(&mut self) {
        let body = &*self.body;
        let defined = |block| {
            let results = body.ops(block).flat_map(|op| body.results(op));
            body.arguments(block).iter().copied().chain(results).map(move |value| (value, block))
        };
        for (value, home) in Vec::from_iter(body.blocks(body.roots()[0]).skip(1).flat_map(defined))
        {
            let elsewhere =
                |at: Use| Some((at, self.body.block_of(at.op).filter(|&it| it != home)?));
            let (uses, readers): (Vec<_>, Vec<_>) =
                self.body.uses(value).filter_map(elsewhere).unzip();
            if self.pauses_before(readers, |block| block == home).is_some_and(|it| it.is_empty()) {
                continue;
            }
            let (start, defining) =
                (Position::start(self.body, self.entry), self.body.defining_op(value));
            let defined = defining
                .map_or(Position::start(self.body, home), |op| Position::after(self.body, op));
            let e = self.emitter(start);
            let value = e.term(value);
            let variable = e.alloca(value.ty, 0);
            e.at(defined, || variable.store_with(value, Hints::aligned(1)));
            for at in uses {
                let loaded = e.at(Position::Before(at.op), || {
                    variable.load_with(value.ty, Hints::aligned(1))
                });
                e.with(|b| b.set_operand(at, loaded.value));
            }
        }
    }

    /// Moves each variable to the frame, or copies it there at the pauses that it outlives.
    /// Returns the bytes that they take, with the first word.
    fn place_variables(&mut self) -> Option<u64> {
        let mut order = vec![0; self.body.op_capacity()];
        self.body.walk().zip(0..).for_each(|(op, position)| order[op.index()] = position);
        let (mut whole, frame) = (Layout { size: 4, align: FRAME_ALIGNMENT }, self.frame);
        let variables =
            self.body.ops(self.entry).filter_map(|op| llvm::Alloca::cast(self.body, op));
        for variable in Vec::from_iter(variables) {
            let (address, ty) = (variable.res(self.body), variable.elem_type(self.body));
            let Layout { size, align } = Layout::of(self.ctx, ty)?;
            let accesses = (size <= REGISTER_BYTES)
                .then(|| first_accesses(self.body, address, ty, &order))
                .flatten();
            let pauses = accesses.and_then(|first| {
                let readers =
                    first.values().filter(|it| !it.overwrites_all).map(|it| it.block).collect();
                self.pauses_before(readers, |block| {
                    first.get(&block.index()).is_some_and(|it| it.overwrites_all)
                })
            });
            if pauses.as_ref().is_some_and(Vec::is_empty) {
                continue;
            }
            let align = align.max(variable.alignment(self.body) as u64).min(FRAME_ALIGNMENT);
            let offset = whole.append(Layout { size, align })?;
            let kept =
                self.emitter(Position::Before(variable.op())).term(frame).offset(offset).value;
            let Some(pauses) = pauses else {
                self.body.replace(variable.op(), [kept]);
                continue;
            };

            for pause in pauses {
                let Pause { leave, resume } = self.pauses[pause];
                for (block, from, to) in [(leave, address, kept), (resume, kept, address)] {
                    let e = self.emitter(Position::start(self.body, block));
                    e.term(to).store_with(
                        e.term(from).load_with(ty, Hints::aligned(1)),
                        Hints::aligned(1),
                    );
                }
            }
        }
        Some(whole.padded()?.size)
    }

    /// Makes each pause return, and the entry block go to where the function was.
    fn connect(&mut self, result: Option<Type>) {
        let (frame, resumes) =
            (self.frame, Vec::from_iter(self.pauses.iter().map(|it| (it.resume, &[][..]))));
        for (leave, state) in
            Vec::from_iter(self.pauses.iter().map(|it| it.leave)).into_iter().zip(1..)
        {
            self.body.erase(self.body.last_op(leave).expect("it has a branch"));
            let e = self.emitter(Position::End(leave));
            e.term(frame).store(e.i32(state));
            e.ret(result.map(|ty| e.make::<llvm::Poison>(&[], ty)));
        }
        let (ctx, entry) = (self.ctx, self.entry);
        let jump = self.body.last_op(entry).expect("it has a branch");
        let start = self.body.successors(jump).next().expect("a branch has a target");
        self.body.erase(jump);
        let e = self.emitter(Position::End(entry));
        let (state, count) = (e.term(frame).load(Type::I32), resumes.len() as i64);
        let states =
            (count > 0).then(|| ctx.dense_ints(ctx.vector_type(&[count], Type::I32), 1..=count));
        e.with(|b| {
            llvm::Switch::build(b, state.value, (start, &[]), &resumes)
                .set_case_values(b, states.flatten())
        });
    }
}

#[derive(Clone, Copy)]
struct Access {
    block: Block,
    position: u32,
    overwrites_all: bool,
}

/// By the index of each block that touches the variable at `address`, its first access.
/// `None` if the address goes anywhere but to loads and stores.
fn first_accesses(
    body: &Body,
    address: Value,
    ty: Type,
    order: &[u32],
) -> Option<BTreeMap<usize, Access>> {
    let (mut first, mut pending) = (BTreeMap::<_, Access>::new(), vec![address]);
    while let Some(pointer) = pending.pop() {
        for Use { op, index } in body.uses(pointer) {
            let is_store = body.is::<llvm::Store>(op) && index == 1;
            if body.is::<llvm::GetElementPtr>(op) {
                pending.push(body.result(op, 0));
            } else if is_store || body.is::<llvm::Load>(op) {
                let overwrites_all =
                    is_store && pointer == address && body.ty(body.operand(op, 0)) == ty;
                let access = Access {
                    block: body.block_of(op)?,
                    position: order[op.index()],
                    overwrites_all,
                };
                let earliest = first.entry(access.block.index()).or_insert(access);
                if access.position < earliest.position {
                    *earliest = access;
                }
            } else {
                return None;
            }
        }
    }
    Some(first)
}
