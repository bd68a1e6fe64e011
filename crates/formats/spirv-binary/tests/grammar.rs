//! Every instruction of the grammar goes from words to text and back.

mod common;

use std::collections::HashSet;

use common::*;
use spirelle_ir::defs::{Arity, AttrCheck, AttrConstraint, AttrSlot, TypeConstraint, ValueSlot};
use spirelle_ir::{Attr, Context, OpDef, Traits, Type};
use spirelle_spirv::DIALECT;
use spirelle_spirv::grammar::{Instruction, Operand, Section, parameters};
use spirelle_spirv_binary::read_words;
use spirv::Op;

const ATTEMPTS: usize = 4000;
const VOID: u32 = 1;
const TENSOR: u32 = 33;
/// Ids that attributes can stand for: 2, 1, `true`, a tensor, four types, and a string.
const MENTIONS: [u32; 9] = [12, 11, 13, 34, 4, 6, 19, 26, 35];
const VALUE_TYPES: [u32; 22] =
    [3, 4, 6, 8, 2, 5, 7, 9, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27];

fn declarations() -> Vec<u32> {
    let all: &[(Op, &[u32])] = &[
        (Op::String, &[35, 0x61]),
        (Op::TypeVoid, &[VOID]),
        (Op::TypeBool, &[2]),
        (Op::TypeInt, &[3, 32, 0]),
        (Op::TypeFloat, &[4, 32]),
        (Op::TypeVector, &[5, 4, 2]),
        (Op::TypeVector, &[6, 4, 4]),
        (Op::TypeVector, &[7, 2, 4]),
        (Op::TypeVector, &[8, 3, 4]),
        (Op::TypeMatrix, &[9, 6, 4]),
        (Op::Constant, &[3, 10, 0]),
        (Op::Constant, &[3, 11, 1]),
        (Op::Constant, &[3, 12, 2]),
        (Op::ConstantTrue, &[2, 13]),
        (Op::TypePointer, &[14, 7, 3]),
        (Op::TypePointer, &[15, 8, 3]),
        (Op::TypePointer, &[16, 7, 4]),
        (Op::TypePointer, &[17, 7, 6]),
        (Op::TypeInt, &[18, 16, 0]),
        (Op::TypeImage, &[19, 4, 0, 0, 0, 0, 2, 0]),
        (Op::TypeSampledImage, &[20, 19]),
        (Op::TypeSampler, &[21]),
        (Op::TypeStruct, &[22, 3, 3]),
        (Op::TypeStruct, &[23, 4, 3]),
        (Op::TypeCooperativeMatrixKHR, &[24, 4, 12, 12, 12, 10]),
        (Op::TypeCooperativeMatrixKHR, &[25, 4, 12, 12, 12, 11]),
        (Op::TypeCooperativeMatrixKHR, &[26, 4, 12, 12, 12, 12]),
        (Op::TypePointer, &[27, 5402, 3]),
        (Op::TypeArray, &[31, 3, 11]),
        (Op::ConstantComposite, &[31, 32, 12]),
        (Op::TypeTensorARM, &[TENSOR, 3, 11, 32]),
        (Op::ConstantComposite, &[TENSOR, 34, 11, 12]),
    ];
    all.iter().flat_map(|&(opcode, operands)| instruction(opcode, operands)).collect()
}

/// Some words of an instruction.
#[derive(Clone, PartialEq, Debug)]
enum Piece {
    /// The id of a type that is the result's.
    ResultType(u32),
    Result,
    /// A parameter of the function, which has the type with this id.
    Value(u32),
    /// The id of a declaration.
    Mention(u32),
    Literal(Vec<u32>),
}

struct Generator {
    ctx: Context,
    /// The IR's type for each of `VALUE_TYPES`.
    types: Vec<Type>,
}

impl Generator {
    fn new() -> Self {
        let (ctx, signature) = (context(), [&[99, VOID][..], &VALUE_TYPES].concat());
        let words = binary(&[
            instruction(Op::Name, &[99, 0x61]),
            declarations(),
            instruction(Op::TypeFunction, &signature),
        ]);
        let module = read_words(&ctx, "types", &words).unwrap();
        let annotated = module.body().attr(module.body().top_ops().next().unwrap(), "type");
        let types = annotated.unwrap().as_type(&ctx).unwrap().as_function(&ctx).unwrap().0.to_vec();
        Self { ctx, types }
    }

    fn accepted(&self, constraint: &TypeConstraint, piece: fn(u32) -> Piece) -> Vec<Piece> {
        let all = VALUE_TYPES.into_iter().zip(&self.types);
        all.filter(|it| constraint.accepts(&self.ctx, *it.1)).map(|it| piece(it.0)).collect()
    }

    fn attribute(&self, operand: Operand, constraint: &AttrConstraint) -> Vec<Piece> {
        let mention = |positions: &[usize]| {
            positions.iter().map(|&it| Piece::Mention(MENTIONS[it])).collect()
        };
        match (operand, constraint.base()) {
            (Operand::MemoryAccess, _) => vec![Piece::Literal(vec![3, 16])],
            (Operand::Id, AttrCheck::Array(each)) => self.attribute(operand, each),
            (Operand::Id, AttrCheck::Elements(_)) => mention(&[3]),
            (Operand::Id, AttrCheck::Type(_)) => mention(&[4, 5, 6, 7]),
            (Operand::Id, AttrCheck::Any | AttrCheck::AnyOf(_)) => mention(&[1]),
            (Operand::Id, _) => {
                mention(&[if constraint.accepts(&self.ctx, Attr::TRUE) { 2 } else { 0 }])
            }
            (_, AttrCheck::String) => vec![Piece::Literal(text("four"))],
            (_, AttrCheck::Enum(def)) => {
                // A mask is followed by one id, if any of its flags takes one.
                let mut cases = Vec::from_iter(def.cases.iter().map(|case| case.1).take(8));
                cases.sort_by_key(|&case| {
                    (def.separator.is_none() || parameters(def, case).count() != 1, case == 0)
                });
                cases.into_iter().map(|case| Piece::Literal(vec![case])).collect()
            }
            (_, AttrCheck::Array(each)) if matches!(each.base(), AttrCheck::Enum(_)) => {
                self.attribute(operand, each)
            }
            (_, AttrCheck::Array(_)) => vec![Piece::Literal(vec![1]), Piece::Literal(vec![1, 0])],
            _ => vec![Piece::Literal(vec![2])],
        }
    }

    /// The choices for each operand. Optional ones are all there.
    fn choices(
        &self,
        row: &Instruction,
        values: &[ValueSlot],
        attrs: &[AttrSlot],
    ) -> Vec<Vec<Piece>> {
        let (mut values, mut attr) = (values.iter(), 0);
        let choices = |&operand: &Operand| {
            attr += operand.attr_count();
            if operand != Operand::Value {
                return self.attribute(operand, attrs[attr - operand.attr_count()].constraint);
            }
            let slot = values.next().unwrap();
            let mut all = self.accepted(slot.constraint, Piece::Value);
            all.extend((slot.arity != Arity::One).then_some(Piece::Literal(Vec::new())));
            all
        };
        row.operands.iter().map(choices).collect()
    }
}

/// Some picks of one choice for each place: first those with one type throughout, then any.
fn picks(choices: &[Vec<Piece>]) -> impl Iterator<Item = Vec<Piece>> {
    let alike = VALUE_TYPES.into_iter().map(|ty| {
        let fits = |piece: &&Piece| matches!(**piece, Piece::Value(own) | Piece::ResultType(own) if own == ty);
        choices.iter().map(|all| all.iter().find(fits).unwrap_or(&all[0]).clone()).collect()
    });
    let count = choices.iter().fold(1_usize, |count, all| count.saturating_mul(all.len()));
    let any = (0..count.min(ATTEMPTS)).map(move |mut number| {
        let pick = |all: &Vec<Piece>| {
            let chosen = all[number % all.len()].clone();
            number /= all.len();
            chosen
        };
        choices.iter().map(pick).collect()
    });
    alike.chain(any)
}

/// The instruction, with parameter `n` as the id 100 + `n`, and the types of those.
fn encode(row: &Instruction, pieces: &[Piece]) -> (Vec<u32>, Vec<u32>) {
    let (mut words, mut parameters) = (Vec::new(), Vec::new());
    for piece in pieces {
        match piece {
            &Piece::ResultType(id) | &Piece::Mention(id) => words.push(id),
            Piece::Result => words.extend(
                [50].into_iter().chain(row.set.map(|_| [51, row.opcode]).into_iter().flatten()),
            ),
            &Piece::Value(ty) => {
                words.push(100 + parameters.len() as u32);
                parameters.push(ty);
            }
            Piece::Literal(literal) => words.extend(literal),
        }
    }
    (instruction(opcode(row), &words), parameters)
}

fn opcode(row: &Instruction) -> Op {
    if row.set.is_some() { Op::ExtInst } else { Op::from_u32(row.opcode).unwrap() }
}

fn in_function(def: &OpDef, row: &Instruction, pieces: &[Piece]) -> Vec<u32> {
    let (subject, types) = encode(row, pieces);
    let import =
        instruction(Op::ExtInstImport, &[vec![51], text(row.set.unwrap_or("unused"))].concat());
    let (start, end) = if def.parents.is_empty() {
        let parameters =
            (100..).zip(&types).flat_map(|(id, &ty)| instruction(Op::FunctionParameter, &[ty, id]));
        let signature = instruction(Op::TypeFunction, &[&[52, VOID][..], &types].concat());
        let end =
            if def.has(Traits::TERMINATOR) { Vec::new() } else { instruction(Op::Return, &[]) };
        (
            [
                signature,
                instruction(Op::Function, &[VOID, 53, 0, 52]),
                parameters.collect(),
                instruction(Op::Label, &[54]),
            ]
            .concat(),
            [end, instruction(Op::FunctionEnd, &[])].concat(),
        )
    } else {
        let count = types.len() as u32;
        let signature = instruction(
            Op::TypeGraphARM,
            &[vec![52, count], vec![TENSOR; types.len() + 1]].concat(),
        );
        let indices =
            (0..count).flat_map(|index| instruction(Op::Constant, &[3, 200 + index, index]));
        let inputs = (0..count)
            .flat_map(|index| instruction(Op::GraphInputARM, &[TENSOR, 100 + index, 200 + index]));
        (
            [signature, indices.collect(), instruction(Op::GraphARM, &[52, 53]), inputs.collect()]
                .concat(),
            [instruction(Op::GraphSetOutputARM, &[34, 10]), instruction(Op::GraphEndARM, &[])]
                .concat(),
        )
    };
    binary(&[import, declarations(), start, subject, end])
}

/// The last instruction with this opcode, with each id replaced by what it is: the position of a
/// parameter, or the opcode and length of a declaration and the value of a number.
fn describe(words: &[u32], row: &Instruction, pieces: &[Piece]) -> Vec<String> {
    let all = instructions(words);
    let parameters = Vec::from_iter(
        all.iter().filter(|it| matches!(it.0, Op::FunctionParameter | Op::GraphInputARM)),
    );
    let declaration = |id: u32| {
        let is_type = |opcode: Op| format!("{opcode:?}").starts_with("Type");
        let (opcode, operands) = all
            .iter()
            .find(|it| is_type(it.0) && it.1[0] == id || it.0.is_constant() && it.1[1] == id)
            .unwrap();
        format!(
            "{opcode:?} {} {:?}",
            operands.len(),
            operands.get(2).filter(|_| *opcode == Op::Constant)
        )
    };
    let mut operands = all.iter().rfind(|it| it.0 == opcode(row)).unwrap().1.iter().copied();
    let mut found = Vec::from_iter(pieces.iter().map(|piece| {
        match piece {
            Piece::ResultType(_) | Piece::Mention(_) => declaration(operands.next().unwrap()),
            Piece::Result => format!(
                "{:?}",
                operands.by_ref().take(if row.set.is_some() { 3 } else { 1 }).nth(2)
            ),
            Piece::Value(_) => operands
                .next()
                .and_then(|id| parameters.iter().position(|it| it.1[1] == id))
                .unwrap()
                .to_string(),
            Piece::Literal(literal) => {
                format!("{:?}", Vec::from_iter(operands.by_ref().take(literal.len())))
            }
        }
    }));
    found.extend(operands.map(|extra| extra.to_string()));
    found
}

/// Finds a use of an instruction that verifies as its own operation or type, and checks that it
/// comes back. Says whether there is one.
fn comes_back(
    name: &str,
    row: &Instruction,
    choices: &[Vec<Piece>],
    build: impl Fn(&[Piece]) -> Vec<u32>,
) -> bool {
    let read = |pieces: Vec<Piece>| Some((to_text(&build(&pieces)).ok()?, pieces));
    let Some((text, pieces)) =
        picks(choices).filter_map(read).find(|it| !it.0.contains("mlir.instruction"))
    else {
        return false;
    };
    assert!(text.contains(name) || name == "spirv.arm.tensor_id", "{name}: {text}");
    let words = to_words(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(describe(&words, row, &pieces), describe(&build(&pieces), row, &pieces), "{text}");
    true
}

#[test]
fn every_instruction_comes_back() {
    let (generator, mut covered) = (Generator::new(), HashSet::new());
    for def in DIALECT.ops.iter().filter(|def| def.interface::<Section>().is_none()) {
        let Some(row) = def.interface::<Instruction>() else { continue };
        let result = def.results.first();
        let mut choices = Vec::new();
        choices.extend(
            result
                .filter(|_| row.has_result_type)
                .map(|slot| generator.accepted(slot.constraint, Piece::ResultType)),
        );
        choices.extend(result.map(|_| vec![Piece::Result]));
        choices.extend(generator.choices(row, def.operands, def.attrs));
        if comes_back(def.name, row, &choices, |pieces| in_function(def, row, pieces)) {
            covered.insert(opcode(row));
        } else {
            assert!(row.set.is_none(), "no use of {} verifies", def.name);
        }
    }
    for (def, row) in
        DIALECT.types.iter().filter_map(|def| Some((def, def.interface::<Instruction>()?)))
    {
        let choices = [vec![vec![Piece::Result]], generator.choices(row, &[], def.params)].concat();
        let build = |pieces: &[Piece]| {
            let (name, user) =
                (instruction(Op::Name, &[52, 0x61]), instruction(Op::TypeFunction, &[52, 50]));
            binary(&[name, declarations(), encode(row, pieces).0, user])
        };
        covered.extend(comes_back(def.name, row, &choices, build).then(|| opcode(row)));
    }
    let statements = r#"spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader], []> {
      spirv.SpecConstant @on = true
      spirv.INTEL.ConditionalCapability {capability = #spirv.capability<Int8>, condition = @on}
      spirv.INTEL.ConditionalExtension {condition = @on, name_id = "SPV_KHR_8bit_storage"}
      spirv.INTEL.ConditionalEntryPoint {condition = @on, entry_point = @on, execution_model = #spirv.execution_model<Kernel>, interface = [@on], name_id = "k"}
      spirv.NV.SamplerImageAddressingMode {bit_width = 64 : i32}
    }"#;
    let words = to_words(statements).unwrap();
    assert_eq!(to_words(&to_text(&words).unwrap()).unwrap(), words);
    for words in TOURS.map(|tour| to_words(tour).unwrap()).into_iter().chain([words]) {
        covered.extend(instructions(&words).iter().map(|it| it.0));
    }
    // These have tests of their own, beside those of the tours.
    covered.extend([
        Op::GroupMemberDecorate,
        Op::MemberDecorateIdEXT,
        Op::TypeStructContinuedINTEL,
        Op::ConstantCompositeContinuedINTEL,
        Op::SpecConstantCompositeContinuedINTEL,
    ]);
    let missing =
        Vec::from_iter((0..1 << 16).filter_map(Op::from_u32).filter(|it| !covered.contains(it)));
    assert_eq!(missing, []);
}
