use pliron::basic_block::BasicBlock;
use pliron::builtin::types::{IntegerType, Signedness};
use pliron::context::Context;
use pliron::derive::pliron_op;
use pliron::linked_list::{ContainsLinkedList, LinkedList};
use pliron::op::Op;
use pliron::operation::Operation;

#[pliron_op(name = "bench.add", format, verifier = "succ")]
struct Add;

#[pliron_op(name = "bench.sub", format, verifier = "succ")]
struct Sub;

pub fn steps(count: usize, lap: &mut dyn FnMut()) {
    let ctx = &mut Context::new();
    let ty = IntegerType::get(ctx, 32, Signedness::Signless).into();
    let block = BasicBlock::new(ctx, None, vec![ty]);
    let mut values = [block.deref(ctx).get_argument(0); 2];
    lap();
    for _ in 0..count {
        let add = Operation::new(ctx, Add::get_concrete_op_info(), vec![ty], values.into(), vec![], 0);
        add.insert_at_back(block, ctx);
        values = [values[1], add.deref(ctx).get_result(0)];
    }
    lap();
    let ops = block.deref(ctx).iter(ctx);
    let results = ops.map(|op| op.deref(ctx).operands().filter(|it| it.defining_op().is_some()).count());
    assert_eq!(results.sum::<usize>(), 2 * count - 3);
    lap();
    let mut next = block.deref(ctx).get_head();
    while let Some(op) = next {
        next = op.deref(ctx).get_next();
        assert!(Operation::is_op::<Add>(op, ctx));
        let operands = op.deref(ctx).operands().collect();
        let sub = Operation::new(ctx, Sub::get_concrete_op_info(), vec![ty], operands, vec![], 0);
        sub.insert_before(ctx, op);
        let [old, new] = [op, sub].map(|it| it.deref(ctx).get_result(0));
        old.replace_all_uses_with(ctx, &new);
        Operation::erase(op, ctx);
    }
    lap();
    loop {
        let Some(op) = block.deref(ctx).get_tail() else { break };
        Operation::erase(op, ctx);
    }
    lap();
}
