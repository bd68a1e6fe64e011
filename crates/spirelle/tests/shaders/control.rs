//! The structurizer keeps what a function computes, and bounds its nesting.

use std::fmt::Write;

use spirelle_ir::{Block, Body, Traits};

use crate::machine::{Random, function, lowered, run};

const CONVERT: &str = "convert-arith-to-spirv, convert-cf-to-spirv, convert-func-to-spirv";

/// A function that hashes the path that it takes. Each block has the one after it as a successor,
/// which it takes when the fuel has run out.
fn program(count: usize, mut successors: impl FnMut(usize) -> Vec<usize>) -> String {
    let mut text = format!(
        "func.func @f(%x: i32) -> i32 {{
           %one = arith.constant 1 : i32  %prime = arith.constant 16777619 : i32
           %fuel = arith.constant {} : i32  %zero = arith.constant 0 : i32
           cf.br ^b0(%x, %fuel : i32, i32)\n",
        3 * count
    );
    for at in 0..count {
        let others = successors(at);
        let to = |target: usize| format!("^b{}(%h{at}, %left{at} : i32, i32)", target.min(count));
        _ = writeln!(
            text,
            "^b{at}(%a{at}: i32, %f{at}: i32):
               %n{at} = arith.constant {at} : i32  %s{at} = arith.addi %a{at}, %n{at} : i32
               %h{at} = arith.muli %s{at}, %prime : i32  %left{at} = arith.subi %f{at}, %one : i32
               %ways{at} = arith.constant {} : i32  %r{at} = arith.remui %h{at}, %ways{at} : i32
               %out{at} = arith.cmpi slt, %left{at}, %zero : i32
               %w{at} = arith.select %out{at}, %zero, %r{at} : i32",
            2 * others.len() + 1
        );
        _ = match others[..] {
            [] => writeln!(text, "cf.br {}", to(at + 1)),
            [other] => writeln!(
                text,
                "%c{at} = arith.cmpi eq, %w{at}, %one : i32 cf.cond_br %c{at}, {}, {}",
                to(other),
                to(at + 1)
            ),
            _ => {
                let cases =
                    others.iter().zip(1..).map(|(&other, case)| format!(", {case}: {}", to(other)));
                writeln!(
                    text,
                    "cf.switch %w{at} : i32, [default: {}{}]",
                    to(at + 1),
                    String::from_iter(cases)
                )
            }
        };
    }
    text + &format!(
        "^b{count}(%end: i32, %rest: i32): %r = arith.xori %end, %h0 : i32 return %r : i32 }}"
    )
}

/// How deep constructs nest. Panics unless each is closed before the one around it, each choice is
/// the header of one, and each backward branch goes to the header of the innermost.
fn depth(body: &Body) -> usize {
    let (mut open, mut seen, mut deepest) =
        (Vec::<(Block, Block)>::new(), vec![false; body.block_capacity()], 0);
    for block in body.blocks(body.roots()[0]) {
        open.pop_if(|&mut (_, merge)| merge == block);
        assert!(open.iter().all(|&(_, merge)| merge != block));
        seen[block.index()] = true;
        let end = body.last_op(block).unwrap();
        for back in body.successors(end).filter(|target| seen[target.index()]) {
            assert_eq!(open.last().map(|&(header, _)| header), Some(back));
        }
        match body.prev_op(end).filter(|&op| body.has(op, Traits::REFERENCES_BLOCKS)) {
            Some(merge) => open.push((block, body.successors(merge).next().unwrap())),
            None if body.edges(end).len() > 1 => {
                assert!(body.def(end).mnemonic() != "Switch" && !open.is_empty())
            }
            None => {}
        }
        deepest = deepest.max(open.len());
    }
    assert!(open.is_empty());
    deepest
}

/// The depth of the structured function, once it is checked against the plain one.
fn check(text: &str) -> usize {
    let (plain, structured) =
        (lowered(CONVERT, text), lowered(&format!("{CONVERT}, spirv-structurize"), text));
    for input in [1, 0x1234_5678, 0xFEDC_BA98, 77] {
        assert_eq!(run(&structured, &[input]), run(&plain, &[input]), "{text}");
    }
    assert!(function(&structured).walk().count() < 8 * function(&plain).walk().count());
    depth(function(&structured))
}

#[test]
fn random_graphs_compute_the_same() {
    let mut random = Random(7);
    for round in 0..200 {
        let (count, reach) = (2 + random.below(24), [3, 6, 30][round % 3]);
        check(&program(count, |at| {
            let ways = [0, 1, 1, 1, 1, 3][random.below(6)];
            (0..ways)
                .map(|_| (at + random.below(2 * reach)).saturating_sub(reach * (round % 2)))
                .collect()
        }));
    }
}

#[test]
fn nesting_is_bounded_whatever_the_shape() {
    const COUNT: usize = 600;
    let mut random = Random(9);
    let shapes: [&mut dyn FnMut(usize) -> Vec<usize>; 5] = [
        &mut |_| vec![COUNT],
        &mut |at| vec![at + 2],
        &mut |at| vec![COUNT - at],
        &mut |at| vec![COUNT, COUNT - at],
        &mut |_| vec![random.below(COUNT)],
    ];
    for shape in shapes {
        assert!(check(&program(COUNT, shape)) < 64);
    }
}

#[test]
fn a_switch_with_too_many_cases_is_split() {
    let text =
        program(
            3,
            |at| if at == 0 { (0..20_000).map(|case| 1 + case % 3).collect() } else { vec![] },
        );
    check(&text);
    let module = lowered(&format!("{CONVERT}, spirv-structurize"), &text);
    let body = function(&module);
    assert_eq!(body.walk().map(|op| body.edges(op).len()).max(), Some(1 + 16_383));
}
