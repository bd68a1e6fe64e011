//! Putting binaries together by hand, and taking them apart.

use spirelle_ir::{Context, Module, Report};
use spirelle_spirv_binary::{Binary, read_words};
use spirv::Op;

pub fn context() -> Context {
    Context::new(&[&spirelle_spirv::DIALECT])
}

pub fn instruction(opcode: Op, operands: &[u32]) -> Vec<u32> {
    [&[(operands.len() as u32 + 1) << 16 | opcode as u32], operands].concat()
}

pub fn text(text: &str) -> Vec<u32> {
    let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
    [text.as_bytes(), &[0]].concat().chunks(4).map(word).collect()
}

/// A binary of version 1.6 with physical addresses.
pub fn binary(instructions: &[Vec<u32>]) -> Vec<u32> {
    let header = vec![spirv::MAGIC_NUMBER, 0x0001_0600, 0, u32::MAX, 0];
    [header, instruction(Op::MemoryModel, &[2, 2]), instructions.concat()].concat()
}

/// The opcode and the operands of each instruction.
pub fn instructions(words: &[u32]) -> Vec<(Op, &[u32])> {
    let (mut rest, mut all) = (&words[5..], Vec::new());
    while let Some(first) = rest.first() {
        let one = rest.split_off(..(first >> 16) as usize).unwrap();
        all.push((Op::from_u32(first & 0xFFFF).unwrap(), &one[1..]));
    }
    all
}

pub fn to_text(words: &[u32]) -> Result<String, Report> {
    let ctx = context();
    let module = read_words(&ctx, "in.spv", words).and_then(|it| it.verify().map(|()| it));
    module.map(|it| it.to_string()).map_err(|error| ctx.report(error))
}

pub fn to_words(text: &str) -> Result<Vec<u32>, Report> {
    let ctx = context();
    let module = Module::parse_str(&ctx, text)?;
    Binary::of(&module).map(|it| it.to_words()).map_err(|error| ctx.report(error))
}

/// Modules that have every instruction that is not regular.
pub const TOURS: [&str; 4] = [
    include_str!("../tours/shader.mlir"),
    include_str!("../tours/control_flow.mlir"),
    include_str!("../tours/kernel.mlir"),
    include_str!("../tours/graph.mlir"),
];
