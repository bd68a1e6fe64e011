//! The invariants of a body hold under random edits, and misuse is caught.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spirelle_ir::{Body, Context, Loc, Op, OpState, Position, Type, Use, Value};

fn add(body: &mut Body, position: Position, operands: &[Value]) -> Op {
    let mut state = OpState::unregistered(body.ctx(), "a.op", Loc::UNKNOWN);
    state.operands.extend_from_slice(operands);
    state.result_types.push(Type::I32);
    let op = body.create(&mut state);
    body.place(op, position);
    op
}

fn start() -> (Body, Position, Value) {
    let body = Body::with_entry(&Context::new(&[]), &[Type::I32], Loc::UNKNOWN);
    let entry = body.entry().unwrap();
    let argument = body.arguments(entry)[0];
    (body, Position::End(entry), argument)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn lists_agree_with_a_plain_model(edits in prop::collection::vec(any::<[u8; 4]>(), 0..80)) {
        let (mut body, end, argument) = start();
        let mut model: Vec<(Op, Vec<Value>)> = vec![(add(&mut body, end, &[]), Vec::new())];
        for [kind, at, first, second] in edits.into_iter().map(|edit| edit.map(usize::from)) {
            let results = model.iter().map(|(op, _)| body.result(*op, 0));
            let values = Vec::from_iter(results.chain([argument]));
            let (at, a, b) =
                (at % model.len(), values[first % values.len()], values[second % values.len()]);
            let op = model[at].0;
            match kind % 7 {
                0 | 1 => model.insert(at, (add(&mut body, Position::Before(op), &[a, b]), vec![a, b])),
                2 if !model[at].1.is_empty() => {
                    body.set_operand(Use { op, index: 0 }, a);
                    model[at].1[0] = a;
                }
                3 => {
                    body.replace_uses(a, b);
                    let operands = model.iter_mut().flat_map(|(_, operands)| operands);
                    operands.filter(|it| **it == a).for_each(|it| *it = b);
                }
                4 if model.len() > 1 && !body.is_used(values[at]) => body.erase(model.remove(at).0),
                5 => {
                    body.place(op, end);
                    model[at..].rotate_left(1);
                }
                _ => {
                    model[at].1 = vec![a; second % 4];
                    body.set_operand_group(op, 0, &model[at].1);
                }
            }
        }
        let found = body.walk().map(|op| (op, Vec::from_iter(body.operands(op))));
        assert_eq!(Vec::from_iter(found), model);
        for value in model.iter().map(|(op, _)| body.result(*op, 0)).chain([argument]) {
            let uses = Vec::from_iter(body.uses(value));
            assert!(uses.iter().all(|it| body.operand(it.op, it.index) == value));
            assert_eq!(uses.len(), model.iter().flat_map(|it| &it.1).filter(|it| **it == value).count());
        }
    }
}

#[test]
fn compacting_keeps_what_is_live() {
    let ctx = Context::builder().allow_unregistered(true).build();
    let block = |k: usize| {
        format!(
            r#"^b{k}(%a{k}: i8):
               %d{k}:2 = "dead"(%a{k}) ({{ "inside"(%a{k}) : (i8) -> () }}) {{k = {k}}} : (i8) -> (i8, i8)
               %v{k} = "live"(%a{k}, %a0) ({{ ^in(%i: i8): "inside"(%i) : (i8) -> () }}) {{k = {k}}} : (i8, i8) -> i8
               "dead"()[^b1] : () -> ()
               module @m{k} {{}}
               "branch"(%v{k})[^b{}, ^b1] : (i8) -> ()
            "#,
            k % 9 + 1
        )
    };
    let text = format!("\"f\"() ({{ {} }}) : () -> ()", String::from_iter((0..10).map(block)));
    let source = spirelle_ir::Source::new("text", text);
    let mut module = spirelle_ir::parse::file(&ctx, source, Default::default()).unwrap();
    let body = module.body_mut();
    body.erase_all(&Vec::from_iter(body.walk().filter(|&op| body.op_name(op) == "dead")));
    let before = module.to_string();
    module.body_mut().compact();
    let body = module.body();
    assert_eq!((module.to_string(), body.op_capacity()), (before, body.walk().count()));
    module.verify().unwrap();
    for op in body.walk() {
        for (index, value) in body.operands(op).enumerate() {
            assert!(body.uses(value).any(|it| it == Use { op, index }));
        }
    }
}

#[test]
#[should_panic = "this operation was erased"]
fn a_stale_handle_panics() {
    let (mut body, end, _) = start();
    let op = add(&mut body, end, &[]);
    body.erase(op);
    body.operands(op);
}

#[test]
#[should_panic = "belongs to another body"]
fn a_foreign_handle_panics() {
    let ((mut body, end, _), (.., foreign)) = (start(), start());
    add(&mut body, end, &[foreign]);
}

#[test]
#[should_panic = "erased while its result is in use"]
fn erasing_what_is_used_panics() {
    let (mut body, end, _) = start();
    let op = add(&mut body, end, &[]);
    let result = body.result(op, 0);
    add(&mut body, end, &[result]);
    body.erase(op);
}
