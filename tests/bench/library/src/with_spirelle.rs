use spirelle_arith::{AddI, SubI};
use spirelle_ir::{Body, Builder, Context, Loc, OpView, Position, Type};

pub fn steps(count: usize, lap: &mut dyn FnMut()) {
    let ctx = Context::new(&[&spirelle_arith::DIALECT]);
    let mut body = Body::with_entry(&ctx, &[Type::I32], Loc::UNKNOWN);
    let block = body.entry().unwrap();
    let mut values = [body.arguments(block)[0]; 2];
    lap();
    let mut b = Builder::new(&ctx, &mut body, Position::End(block), Loc::UNKNOWN);
    for _ in 0..count {
        values = [values[1], AddI::build(&mut b, values[0], values[1]).result(&b)];
    }
    lap();
    let operands = body.ops(block).flat_map(|op| body.operands(op));
    assert_eq!(operands.filter(|&it| body.defining_op(it).is_some()).count(), 2 * count - 3);
    lap();
    let mut next = body.first_op(block);
    while let Some(op) = next {
        next = body.next_op(op);
        let add = AddI::cast(&body, op).unwrap();
        let (lhs, rhs) = (add.lhs(&body), add.rhs(&body));
        let difference = SubI::build(&mut Builder::before(&ctx, &mut body, op), lhs, rhs);
        body.replace(op, [difference.result(&body)]);
    }
    lap();
    while let Some(op) = body.last_op(block) {
        body.erase(op);
    }
    lap();
}
