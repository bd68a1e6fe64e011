//! From an opcode to the dialect's table row for it.

use std::sync::LazyLock;

use hashbrown::HashMap;
use spirelle_ir::OpDef;
use spirelle_ir::defs::ParametricDef;
use spirelle_spirv::DIALECT;
use spirelle_spirv::grammar::Instruction;
use spirv::Op as Opcode;

use crate::number_map::NumberMap;

/// The opcodes of the core specification, and of most extended sets, are below this.
const COMMON: usize = 512;

pub type Row<Def> = (&'static Def, &'static Instruction);
pub type Set = NumberMap<Option<Row<OpDef>>>;

struct Tables {
    common: [Option<Opcode>; COMMON],
    core: Set,
    extended: HashMap<&'static str, Set>,
    types: NumberMap<Option<Row<ParametricDef>>>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (mut core, mut extended, mut types) =
        (Set::new(COMMON), HashMap::new(), NumberMap::new(COMMON));
    for (def, row) in
        DIALECT.ops.iter().filter_map(|&def| Some((def, def.interface::<Instruction>()?)))
    {
        let set = match row.set {
            Some(name) => extended.entry(name).or_insert_with(|| Set::new(COMMON)),
            None => &mut core,
        };
        *set.entry(row.opcode.into()) = Some((def, row));
    }
    for (def, row) in
        DIALECT.types.iter().filter_map(|&def| Some((def, def.interface::<Instruction>()?)))
    {
        *types.entry(row.opcode.into()) = Some((def, row));
    }
    Tables {
        common: std::array::from_fn(|number| Opcode::from_u32(number as u32)),
        core,
        extended,
        types,
    }
});

#[inline]
pub fn opcode(number: u32) -> Option<Opcode> {
    TABLES.common.get(number as usize).map_or_else(|| Opcode::from_u32(number), |&known| known)
}

#[inline]
pub fn operation(number: u32) -> Option<Row<OpDef>> {
    TABLES.core.get(number.into())
}

pub fn extended_set(name: &str) -> Option<&'static Set> {
    TABLES.extended.get(name)
}

pub fn regular_type(number: u32) -> Option<Row<ParametricDef>> {
    TABLES.types.get(number.into())
}

pub fn is_type(number: u32) -> bool {
    use Opcode::*;
    let builtin = [TypeVoid, TypeBool, TypeInt, TypeFloat, TypeVector, TypeFunction, TypeGraphARM];
    opcode(number).is_some_and(|it| it == TypeStruct || builtin.contains(&it))
        || regular_type(number).is_some()
}

/// How many words give an instruction's result: none, an id, or a type and an id.
#[inline]
pub fn result_words(number: u32) -> Option<usize> {
    static COUNTS: LazyLock<[Option<u8>; COMMON]> =
        LazyLock::new(|| std::array::from_fn(|number| count_result_words(number as u32)));
    COUNTS
        .get(number as usize)
        .map_or_else(|| count_result_words(number), |&it| it)
        .map(usize::from)
}

fn count_result_words(number: u32) -> Option<u8> {
    use Opcode::*;
    if let Some((def, row)) = operation(number) {
        return Some(def.results.len() as u8 + u8::from(row.has_result_type));
    }
    Some(match opcode(number)? {
        ExtInst
        | ExtInstWithForwardRefsKHR
        | Function
        | FunctionParameter
        | FunctionCall
        | Phi
        | Undef
        | ConstantTrue
        | ConstantFalse
        | Constant
        | ConstantComposite
        | ConstantNull
        | ConstantCompositeReplicateEXT
        | SpecConstantTrue
        | SpecConstantFalse
        | SpecConstant
        | SpecConstantComposite
        | SpecConstantCompositeReplicateEXT
        | SpecConstantOp
        | GraphARM
        | GraphConstantARM
        | GraphInputARM => 2,
        Label | String | ExtInstImport | DecorationGroup => 1,
        _ => is_type(number).into(),
    })
}
