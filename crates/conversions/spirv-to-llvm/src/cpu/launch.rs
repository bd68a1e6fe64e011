//! The function that C calls for an entry point: it binds the variables, and loops over
//! workgroups and their invocations.

use spirelle_ir::{Block, Body, Builder, Context, OpHandle, Position, Result, Type};
use spirelle_llvm::{self as llvm, Layout};
use spirelle_spirv::BuiltIn;

use super::abi::{self, Status};
use super::interface::{Entry, Kind, Passing, Variable};
use super::resume::{FINISHED, FRAME_ALIGNMENT, STARTING};
use crate::code::{Code, Lowering};
use crate::emit::{Emitter, Hints, Term, Terms};
use crate::forms::View;
use crate::memory::{Place, Pointer};
use crate::symbols::Symbols;

pub const BUILT_INS: &[BuiltIn] = &[
    BuiltIn::NumWorkgroups,
    BuiltIn::WorkgroupSize,
    BuiltIn::EnqueuedWorkgroupSize,
    BuiltIn::WorkgroupId,
    BuiltIn::LocalInvocationId,
    BuiltIn::LocalInvocationIndex,
    BuiltIn::GlobalInvocationId,
    BuiltIn::GlobalLinearId,
    BuiltIn::GlobalSize,
    BuiltIn::GlobalOffset,
    BuiltIn::WorkDim,
];

/// A larger private variable is on the heap.
const STACK_BYTES: u64 = 4096;

/// A number along each of x, y and z.
type Triple<'e> = [Term<'e>; 3];

/// Adds the function for `entry`, which is at `rank` among the module's entry points.
pub fn add(
    ctx: &Context,
    module: &mut Body,
    symbols: &Symbols,
    (entry, rank): (&Entry, usize),
    variables: &[Variable],
) -> Result {
    let mut lowering = Lowering::new(ctx, symbols, module.op_capacity() + rank);
    let pointer = llvm::PointerType::plain(ctx);
    let mut inputs = vec![pointer, Type::I64, Type::I64];
    inputs.extend([pointer, Type::I64, pointer].into_iter().filter(|_| entry.has_bindings));
    inputs.extend(entry.parameters.iter().map(|parameter| match parameter.passing {
        Passing::Direct => lowering.forms.value_type(parameter.ty).unwrap_or(pointer),
        Passing::Copied | Passing::Indirect => pointer,
        Passing::LocalBytes => Type::I64,
    }));
    let mut body = Body::with_entry(ctx, &inputs, entry.loc);
    let start = body.entry().expect("it was just made");
    let arguments = body.arguments(start).to_vec();

    let e = Emitter::new(Builder::new(ctx, &mut body, Position::End(start), entry.loc));
    let slots = entry.slots.last().map_or(0, |&last| u64::from(last) + 1);
    let table =
        e.alloca(llvm::ArrayType::get(ctx, (slots * abi::SLOT_BYTES) as i64, Type::I8).0, 8);
    lowering.table = Some(table.value);
    let used = entry
        .slots
        .iter()
        .map(|&slot| (&variables[slot as usize], table.offset(u64::from(slot) * abi::SLOT_BYTES)));
    let launch =
        Launch { code: Code { e: &e, f: &lowering }, entry, table, variables: used.collect() };
    launch.write(&Vec::from_iter(arguments.into_iter().map(|value| e.term(value))))?;
    if !lowering.used_slots.borrow().is_subset(&entry.slots) {
        return Err(launch
            .code
            .error("an initializer points to a variable that this entry point does not use"));
    }
    drop(launch);

    let end = Position::End(module.entry().expect("a module has a block"));
    let b = &mut Builder::new(ctx, module, end, entry.loc);
    let function = llvm::Func::build(
        b,
        &entry.symbol,
        llvm::FuncType::new(ctx, inputs, Some(Type::I32), false).0,
    );
    b.set_inner(function.op(), body.into());
    Ok(())
}

struct Launch<'e> {
    code: Code<'e>,
    entry: &'e Entry,
    table: Term<'e>,
    /// The variables that are used, each with the address of its slot.
    variables: Vec<(&'e Variable, Term<'e>)>,
}

struct Grid<'e> {
    groups: Triple<'e>,
    size: Triple<'e>,
    offset: Triple<'e>,
    dimensions: Term<'e>,
    /// The invocations in a workgroup.
    invocations: Term<'e>,
}

/// The memory in which each invocation waits at barriers.
struct Frames<'e> {
    start: Term<'e>,
    bytes_each: u64,
    /// The slot of each private variable, and its offset in a frame.
    privates: Vec<(Term<'e>, u64)>,
}

impl<'e> Launch<'e> {
    fn write(&self, arguments: &[Term<'e>]) -> Result {
        let (e, (first, count)) = (self.code.e, (arguments[1], arguments[2]));
        let (bindings, own) = arguments[3..].split_at(if self.entry.has_bindings { 3 } else { 0 });
        let grid = self.read_grid(arguments[0], first, count);
        self.bind(bindings)?;
        let mut heap = Vec::new();
        let frames = self.reserve(&grid, &mut heap)?;
        let passed = self.pass(own, &mut heap)?;
        let is_short = heap.iter().fold(e.bits(Type::I1, 0), |any, block| {
            any | block.equals(e.make::<llvm::Zero>(&[], block.ty))
        });
        self.when(!is_short, || {
            self.count(first, first + count, |number| {
                let [x, y, _] = grid.groups;
                self.run_group(
                    &grid,
                    [number % x, number / x % y, number / x / y],
                    frames.as_ref(),
                    &passed,
                )
            })
        })?;
        heap.into_iter().for_each(|block| _ = self.code.call_c("free", &[block], None));
        e.ret(Some(is_short.select(Status::OutOfMemory as i64, e.i32(Status::Ok as u32))));
        Ok(())
    }

    fn read_grid(&self, grid: Term<'e>, first: Term<'e>, count: Term<'e>) -> Grid<'e> {
        let e = self.code.e;
        let word = |offset| grid.offset(offset).load(Type::I32).resize(Type::I64, false);
        let triple = |offset: u64| [0, 4, 8].map(|axis| word(offset + axis));
        let groups = triple(abi::GRID_GROUPS);
        let size = match self.entry.local_size {
            Some(size) => size.map(|it| e.i64(it.into())),
            None => triple(abi::GRID_LOCAL_SIZE).map(|it| it.binary::<llvm::UMax>(1)),
        };
        let volume = |[x, y, z]: Triple<'e>| (x * y).doubled(false) * z.doubled(false);
        let (end, invocations) = (first.doubled(false) + count.doubled(false), volume(size));
        let is_large = (end >> 64).differs(0) | (invocations >> 32).differs(0);
        self.fail_if(volume(groups).below(end) | is_large, Status::BadRange);
        Grid {
            groups,
            size,
            offset: [0, 8, 16].map(|axis| grid.offset(abi::GRID_OFFSET + axis).load(Type::I64)),
            dimensions: word(abi::GRID_DIMENSIONS).binary::<llvm::UMax>(1),
            invocations: invocations.resize(Type::I64, false),
        }
    }

    /// Fills the slots of the buffers and the push constants.
    fn bind(&self, bindings: &[Term<'e>]) -> Result {
        let e = self.code.e;
        for &(variable, slot) in &self.variables {
            match (variable.kind, bindings) {
                (Kind::PushConstants, &[.., push]) => {
                    self.fail_if(
                        push.equals(e.make::<llvm::Zero>(&[], push.ty)),
                        Status::MissingBuffer,
                    );
                    slot.store(push);
                    slot.offset(abi::BUFFER_SIZE).store(e.i64(0));
                }
                (Kind::Buffer { set, binding, count }, &[buffers, given, _]) => {
                    let found = self.find(buffers, given, [set, binding], count.unwrap_or(1))?;
                    slot.store(if count.is_some() { found } else { found.load(found.ty) });
                    slot.offset(abi::BUFFER_SIZE)
                        .store(found.offset(abi::BUFFER_SIZE).load(Type::I64));
                }
                (Kind::PushConstants | Kind::Buffer { .. }, _) => {
                    return Err(spirelle_ir::Diagnostic::error(
                        variable.loc,
                        "a kernel has no buffers but its arguments",
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The first of `count` consecutive buffers with this set and binding.
    fn find(
        &self,
        buffers: Term<'e>,
        given: Term<'e>,
        place: [u32; 2],
        count: u64,
    ) -> Result<Term<'e>> {
        let e = self.code.e;
        let is_at = |index| {
            let buffer = buffers.step(index, abi::BUFFER_BYTES);
            let is_equal = |at: usize| {
                buffer.offset(abi::BUFFER_PLACE[at]).load(Type::I32).equals(e.i32(place[at]))
            };
            is_equal(0) & is_equal(1)
        };
        let best = self.code.hoisted(|| e.alloca(Type::I64, 0));
        best.store(given);
        self.count(e.i64(0), given.binary::<llvm::USubSat>(count as i64 - 1), |index| {
            let fits = is_at(index) & is_at(index + (count as i64 - 1));
            best.store(fits.select(index, given).binary::<llvm::UMin>(best.load(Type::I64)));
            Ok(())
        })?;
        let index = best.load(Type::I64);
        self.fail_if(index.equals(given), Status::MissingBuffer);
        Ok(buffers.step(index, abi::BUFFER_BYTES))
    }

    fn allocate(&self, heap: &mut Vec<Term<'e>>, count: Term<'e>, bytes: u64) -> Term<'e> {
        let block = self.code.ask_c("calloc", &[count, self.code.i64(bytes.max(1))], self.table.ty);
        heap.push(block);
        block
    }

    /// Gives the other variables their memory.
    fn reserve(&self, grid: &Grid<'e>, heap: &mut Vec<Term<'e>>) -> Result<Option<Frames<'e>>> {
        let (code, mut privates, mut blocks) = (self.code, Vec::new(), Vec::new());
        let mut frame =
            Layout { size: self.entry.frame_bytes.unwrap_or(0), align: FRAME_ALIGNMENT };
        let too_large = || code.error("the variables of this entry point are too large");
        for &(variable, slot) in &self.variables {
            if let Kind::Buffer { .. } | Kind::PushConstants = variable.kind {
                continue;
            }
            let form = code.form(variable.pointee, View::default())?;
            let size = form.layout.size;
            match variable.kind {
                Kind::Private if self.entry.frame_bytes.is_some() => {
                    let align = form.layout.align.min(FRAME_ALIGNMENT);
                    privates
                        .push((slot, frame.append(Layout { size, align }).ok_or_else(too_large)?));
                }
                Kind::Workgroup { is_block: true } => blocks.push((slot, size)),
                Kind::BuiltIn(_) | Kind::Private if size <= STACK_BYTES => {
                    let address = code.hoisted(|| code.variable(&form, 0));
                    if variable.kind == Kind::Private {
                        address.clear(size);
                    }
                    slot.store(address);
                }
                _ => slot.store(self.allocate(heap, code.i64(1), size)),
            }
        }
        if let Some(largest) = blocks.iter().map(|&(_, size)| size).max() {
            let shared = self.allocate(heap, code.i64(1), largest);
            blocks.into_iter().for_each(|(slot, _)| slot.store(shared));
        }
        let bytes_each = frame.padded().ok_or_else(too_large)?.size;
        let frames = |_| Frames {
            start: self.allocate(heap, grid.invocations, bytes_each),
            bytes_each,
            privates,
        };
        Ok(self.entry.frame_bytes.map(frames))
    }

    /// What the entry point's own function is called with, but for its frame.
    fn pass(&self, given: &[Term<'e>], heap: &mut Vec<Term<'e>>) -> Result<Vec<Term<'e>>> {
        let pass = |(parameter, &given): (&super::interface::Parameter, &Term<'e>)| match parameter
            .passing
        {
            Passing::Direct | Passing::Copied => Ok(given),
            Passing::LocalBytes => Ok(self.allocate(heap, given.binary::<llvm::UMax>(1), 1)),
            Passing::Indirect => {
                let form = self.code.form(parameter.ty, View::default())?;
                self.code.read(
                    &Pointer { address: given, form, place: Place::default() },
                    Hints::default(),
                )
            }
        };
        self.entry.parameters.iter().zip(given).map(pass).chain([Ok(self.table)]).collect()
    }

    fn run_group(
        &self,
        grid: &Grid<'e>,
        group: Triple<'e>,
        frames: Option<&Frames<'e>>,
        passed: &[Term<'e>],
    ) -> Result {
        let e = self.code.e;
        let result = self.entry.result.and_then(|ty| self.code.f.forms.value_type(ty));
        let call = |local, frame: Option<Term<'e>>| {
            self.set_built_ins(grid, group, local)?;
            e.call(
                self.entry.function.name,
                &Terms::from_iter(passed.iter().copied().chain(frame)),
                result,
            );
            Ok(())
        };
        self.initialize(|kind| matches!(kind, Kind::Workgroup { .. }))?;
        let Some(frames) = frames else {
            return self.each_invocation(grid, |local| {
                self.initialize(|kind| kind == Kind::Private)?;
                call(local, None)
            });
        };
        let enter = |index| {
            let frame = frames.start.step(index, frames.bytes_each);
            frames.privates.iter().for_each(|&(slot, offset)| slot.store(frame.offset(offset)));
            frame
        };
        self.count(e.i64(0), grid.invocations, |index| {
            enter(index).store(e.i32(STARTING));
            self.initialize(|kind| kind == Kind::Private)
        })?;
        // Each round takes every invocation to its next barrier.
        let (is_waiting, round) = (self.code.hoisted(|| e.alloca(Type::I1, 0)), self.new_block());
        e.jump(round, &[]);
        self.go_on_in(round);
        is_waiting.store(e.bits(Type::I1, 0));
        self.each_invocation(grid, |local| {
            let frame = enter(linear(local, grid.size));
            let is_unfinished = || frame.load(Type::I32).differs(e.i32(FINISHED));
            self.when(is_unfinished(), || {
                call(local, Some(frame))?;
                is_waiting.store(is_waiting.load(Type::I1) | is_unfinished());
                Ok(())
            })
        })?;
        let after = self.new_block();
        e.branch(is_waiting.load(Type::I1), round, after);
        self.go_on_in(after);
        Ok(())
    }

    fn initialize(&self, is_chosen: impl Fn(Kind) -> bool) -> Result {
        for &(variable, slot) in self.variables.iter().filter(|(it, _)| is_chosen(it.kind)) {
            if let Some(value) = variable.initializer {
                let known = self.code.read_constant(value, variable.pointee)?;
                self.code.initialize(slot.load(slot.ty), variable.pointee, &known)?;
            }
        }
        Ok(())
    }

    fn set_built_ins(&self, grid: &Grid<'e>, group: Triple<'e>, local: Triple<'e>) -> Result {
        let global = || [0, 1, 2].map(|axis| group[axis] * grid.size[axis] + local[axis]);
        let global_size = || [0, 1, 2].map(|axis| grid.groups[axis] * grid.size[axis]);
        for &(variable, slot) in &self.variables {
            let Kind::BuiltIn(built_in) = variable.kind else { continue };
            let lanes: &[Term<'e>] = match built_in {
                BuiltIn::NumWorkgroups => &grid.groups,
                BuiltIn::WorkgroupId => &group,
                BuiltIn::LocalInvocationId => &local,
                BuiltIn::LocalInvocationIndex => &[linear(local, grid.size)],
                BuiltIn::GlobalInvocationId => &Terms::from_iter(
                    global().into_iter().zip(grid.offset).map(|(id, offset)| id + offset),
                ),
                BuiltIn::GlobalLinearId => &[linear(global(), global_size())],
                BuiltIn::GlobalSize => &global_size(),
                BuiltIn::GlobalOffset => &grid.offset,
                BuiltIn::WorkDim => &[grid.dimensions],
                _ => &grid.size,
            };
            let (ctx, form) = (self.code.ctx, self.code.form(variable.pointee, View::default())?);
            let element = form.value.element(ctx);
            if element.as_int(ctx).is_none() || form.part_count().max(1) != lanes.len() as u64 {
                let message =
                    format!("the built-in {built_in:?} cannot be {}", ctx.show(variable.pointee));
                return Err(spirelle_ir::Diagnostic::error(variable.loc, message));
            }
            let (address, size) = (slot.load(slot.ty), form.sure_alignment);
            lanes.iter().zip(0..).for_each(|(lane, at)| {
                address.offset(at * size).store(lane.resize(element, false))
            });
        }
        Ok(())
    }

    fn each_invocation(&self, grid: &Grid<'e>, body: impl FnOnce(Triple<'e>) -> Result) -> Result {
        let (zero, [width, height, depth]) = (self.code.i64(0), grid.size);
        self.count(zero, depth, |z| {
            self.count(zero, height, |y| self.count(zero, width, |x| body([x, y, z])))
        })
    }

    fn new_block(&self) -> Block {
        self.code.with(|b| {
            let root = b.roots()[0];
            b.add_block(root)
        })
    }

    fn go_on_in(&self, block: Block) {
        self.code.with(|b| b.position = Position::End(block));
    }

    /// Runs `body` for each `i64` from `start` up to `end`.
    fn count(
        &self,
        start: Term<'e>,
        end: Term<'e>,
        body: impl FnOnce(Term<'e>) -> Result,
    ) -> Result {
        let (e, header) = (self.code.e, self.new_block());
        let index = e.term(e.with(|b| b.add_argument(header, Type::I64, self.entry.loc)));
        e.jump(header, &[start]);
        self.go_on_in(header);
        self.fork(index.below(end), |_| {
            body(index)?;
            e.jump(header, &[index + 1]);
            Ok(())
        })
    }

    fn when(&self, condition: Term<'e>, body: impl FnOnce() -> Result) -> Result {
        self.fork(condition, |after| body().map(|()| self.code.jump(after, &[])))
    }

    fn fail_if(&self, condition: Term<'e>, status: Status) {
        self.fork(condition, |_| self.code.ret(Some(self.code.i32(status as u32))));
    }

    /// Runs `body` if `condition` holds. It gets the block that follows, and must end its own.
    fn fork<R>(&self, condition: Term<'e>, body: impl FnOnce(Block) -> R) -> R {
        let (inside, after) = (self.new_block(), self.code.with(|b| b.create_block()));
        self.code.branch(condition, inside, after);
        self.go_on_in(inside);
        let outcome = body(after);
        self.code.with(|b| {
            let root = b.roots()[0];
            b.place_block(after, root, None);
        });
        self.go_on_in(after);
        outcome
    }
}

/// The number of the point `[x, y, z]` in a box of this size.
fn linear<'e>([x, y, z]: Triple<'e>, [width, height, _]: Triple<'e>) -> Term<'e> {
    (z * height + y) * width + x
}
