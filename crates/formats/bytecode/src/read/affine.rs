//! Affine maps and integer sets, as releases after MLIR 22 encode them.

use spirelle_ir::affine::{AffineExpr, AffineMap, AffineOp, IntegerSet};
use spirelle_ir::limits;

use super::{Cursor, Result};

const OPERATORS: [AffineOp; 5] =
    [AffineOp::Add, AffineOp::Mul, AffineOp::Mod, AffineOp::FloorDiv, AffineOp::CeilDiv];

pub fn map(c: &mut Cursor<'_>) -> Result<AffineMap> {
    let header = c.small()?;
    let (form, mut map) = (header & 3, empty(c, header >> 2, 0)?);
    let dim = |c: &mut Cursor<'_>| position(c, header >> 2).map(AffineExpr::Dim);
    map.results = match form {
        0 => (0..map.dims).map(AffineExpr::Dim).collect(),
        1 => (0..map.dims).map(|_| dim(c)).collect::<Result<_>>()?,
        2 => c.list(dim)?,
        _ => return general(c, map.dims),
    };
    Ok(map)
}

pub fn set(c: &mut Cursor<'_>) -> Result<IntegerSet> {
    let dims = c.small()?;
    let constraints = general(c, dims)?;
    let is_equality =
        constraints.results.iter().map(|_| Ok(c.byte()? != 0)).collect::<Result<_>>()?;
    Ok(IntegerSet { constraints, is_equality })
}

fn empty(c: &Cursor<'_>, dims: u32, symbols: u32) -> Result<AffineMap> {
    if dims.max(symbols) as usize > limits::AFFINE_TERMS {
        return Err(c.damaged("an affine map has too many dimensions or symbols"));
    }
    Ok(AffineMap { dims, symbols, results: Vec::new() })
}

fn general(c: &mut Cursor<'_>, dims: u32) -> Result<AffineMap> {
    let symbols = c.small()?;
    let map = empty(c, dims, symbols)?;
    Ok(AffineMap { results: c.list(|c| expression(c, &map, &mut 0))?, ..map })
}

fn position(c: &mut Cursor<'_>, count: u32) -> Result<u32> {
    Some(c.small()?).filter(|&at| at < count).ok_or_else(|| c.damaged("a position is out of range"))
}

/// An expression, with each operator before its operands.
fn expression(c: &mut Cursor<'_>, map: &AffineMap, operators: &mut usize) -> Result<AffineExpr> {
    Ok(match c.number()? {
        0 => AffineExpr::Dim(position(c, map.dims)?),
        1 => AffineExpr::Symbol(position(c, map.symbols)?),
        2 => AffineExpr::Constant(c.signed()?),
        _ if *operators >= limits::AFFINE_TERMS => {
            return Err(c.damaged("an affine expression has too many terms"));
        }
        code => {
            *operators += 1;
            let op = *c.look_up(&OPERATORS, code - 3)?;
            AffineExpr::binary(op, expression(c, map, operators)?, expression(c, map, operators)?)
        }
    })
}
