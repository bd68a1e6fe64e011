//! `NonSemantic.Graph.DebugInfo.1`: names for graphs, operators and tensors.
//!
//! Its instructions follow the graphs but refer to the values inside them, which IR cannot say.
//! So they are added to the finished binary.

use spirelle_ir::{AttrKind, Body, Context, Loc, LocKind};
use spirelle_spirv::ArmGraph;
use spirelle_spirv::grammar::Instruction;
use spirv::Op as Opcode;

use super::parts::{Part, Tensor};
use crate::words::{HEADER_WORDS, instructions};

const BOUND_AT: usize = 3;
/// The most bytes of a name that are kept, so that it fits in one instruction.
const NAME_BYTES: usize = 1 << 17;

#[derive(Clone, Copy)]
enum Debug {
    Graph = 1,
    Operation = 2,
    Tensor = 3,
}

fn put(words: &mut Vec<u32>, opcode: Opcode, operands: &[u32], text: Option<&str>) {
    let start = words.len();
    words.push(opcode as u32);
    words.extend(operands);
    if let Some(text) = text {
        let mut bytes =
            text[..text.floor_char_boundary(NAME_BYTES)].replace('\0', " ").into_bytes();
        bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
        words.extend(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    }
    words[start] |= ((words.len() - start) as u32) << 16;
}

/// The instructions to add, apart from those that declare the set and `void`.
struct Notes {
    set: u32,
    void: u32,
    bound: u32,
    strings: Vec<u32>,
    instructions: Vec<u32>,
}

impl Notes {
    fn add(&mut self, kind: Debug, subject: u32, name: &str, more: &[u32]) -> u32 {
        let (string, id) = (self.bound, self.bound + 1);
        self.bound += 2;
        put(&mut self.strings, Opcode::String, &[string], Some(name));
        let operands = [&[self.void, id, self.set, kind as u32, subject, string], more].concat();
        put(&mut self.instructions, Opcode::ExtInst, &operands, None);
        id
    }
}

/// What the producer noted for an operator, else its tensor's name, else its place in the file.
fn label(ctx: &Context, loc: Loc) -> String {
    let attr = loc.to_attr(ctx);
    let noted = match ctx[attr] {
        AttrKind::Loc(LocKind::Name(_, inner)) => Loc::UNKNOWN.with_stated(inner).name(ctx),
        _ => None,
    };
    noted.or(loc.name(ctx)).map_or_else(|| ctx.show(attr), String::from)
}

/// `binary` with names. It was made from `module`, whose graphs are the next of `parts`.
pub fn add<'a>(
    binary: &[u32],
    module: &Body,
    parts: &mut impl Iterator<Item = &'a Part>,
    tensors: &[Tensor],
) -> Vec<u32> {
    let (header, all) = (&binary[..HEADER_WORDS], Vec::from_iter(instructions(binary)));
    let (set, void) = (header[BOUND_AT], header[BOUND_AT] + 1);
    let mut notes =
        Notes { set, void, bound: void + 1, strings: Vec::new(), instructions: Vec::new() };

    let bodies =
        module.top_ops().filter(|&op| module.is::<ArmGraph>(op)).filter_map(|op| module.inner(op));
    let graphs = all.split_inclusive(|it| it.0 == Some(Opcode::GraphEndARM));
    for ((body, graph), part) in bodies.zip(graphs).zip(parts) {
        let ids = |opcode, at: usize| {
            graph.iter().filter(move |it| it.0 == Some(opcode)).map(move |it| it.1[at])
        };
        let scope = notes.add(
            Debug::Graph,
            ids(Opcode::GraphARM, 2).next().unwrap_or_default(),
            &part.function,
            &[],
        );
        let is_operator =
            |&op: &_| body.def(op).interface::<Instruction>().is_some_and(|it| it.set.is_some());
        for (op, id) in body.walk().filter(is_operator).zip(ids(Opcode::ExtInst, 2)) {
            notes.add(Debug::Operation, scope, &label(body.ctx(), body.loc(op)), &[id]);
        }
        let inputs = ids(Opcode::GraphInputARM, 2).zip(&part.inputs);
        for (id, &end) in inputs.chain(ids(Opcode::GraphSetOutputARM, 1).zip(&part.outputs)) {
            if !tensors[end].name.is_empty() {
                notes.add(Debug::Tensor, id, &tensors[end].name, &[]);
            }
        }
    }

    let (mut words, mut seen) = (header.to_vec(), Vec::new());
    words[BOUND_AT] = notes.bound;
    for &(opcode, instruction) in &all {
        let is_first = !seen.contains(&opcode);
        seen.extend(is_first.then_some(opcode));
        match opcode.filter(|_| is_first) {
            Some(Opcode::Extension) => {
                put(&mut words, Opcode::Extension, &[], Some("SPV_KHR_non_semantic_info"))
            }
            Some(Opcode::MemoryModel) => put(
                &mut words,
                Opcode::ExtInstImport,
                &[set],
                Some("NonSemantic.Graph.DebugInfo.1"),
            ),
            Some(Opcode::GraphEntryPointARM) => put(&mut words, Opcode::TypeVoid, &[void], None),
            _ => {}
        }
        words.extend(instruction);
        if opcode == Some(Opcode::MemoryModel) {
            words.append(&mut notes.strings);
        }
    }
    words.extend(notes.instructions);
    words
}
