//! Matrices, which are arrays of column vectors.

use spirelle_ir::Result;
use spirelle_llvm as llvm;
use spirelle_spirv::MatrixType;

use super::{Rules, Site, math};
use crate::emit::{Term, Terms};

pub static RULES: Rules = rules! { |s|
    MatrixTimesScalar (_, factor) => {
        s.compose(s.ty, columns(s, 0)?.into_iter().map(|it| it * factor))
    },
    MatrixTimesVector (_, vector) => combine(s, &columns(s, 0)?, vector)?,
    VectorTimesMatrix (vector, _) => {
        s.compose(s.ty, columns(s, 1)?.into_iter().map(|column| math::dot(vector, column)))
    },
    MatrixTimesMatrix (_, _) => {
        let left = columns(s, 0)?;
        let products = columns(s, 1)?.into_iter().map(|column| combine(s, &left, column));
        s.compose(s.ty, products.collect::<Result<Terms<'_>>>()?)
    },
    OuterProduct (column, row) => s.compose(s.ty, row.lanes().into_iter().map(|it| column * it)),
    Transpose (_) => {
        let cells = cells(s)?;
        let row = |at| s.vector(&Terms::from_iter(cells.iter().map(|column| column[at])));
        s.compose(s.ty, (0..cells[0].len()).map(row))
    },
    GlDeterminant (_) => determinant(&square(s)?),
    GlMatrixInverse (_) => {
        let cells = square(s)?;
        let (scale, all) = (1.0 / determinant(&cells), 0..cells.len());
        let column = |at| Terms::from_iter(all.clone().map(|row| cofactor(&cells, row, at)));
        s.compose(s.ty, all.clone().map(|at| s.vector(&column(at)) * scale))
    },
};

/// The columns of the operand at `index`.
fn columns<'e>(s: &Site<'e>, index: usize) -> Result<Terms<'e>> {
    s.require(MatrixType::cast(s.ctx, s.source(index).1).is_some(), "needs a matrix")?;
    let matrix = s.operands[index];
    let count = llvm::part_count(s.ctx, matrix.ty).unwrap_or(0) as i64;
    Ok((0..count).map(|at| matrix.part(&[at])).collect())
}

/// The sum of each column times its lane of `weights`.
fn combine<'e>(s: &Site<'e>, columns: &[Term<'e>], weights: Term<'e>) -> Result<Term<'e>> {
    let products = columns.iter().zip(weights.lanes()).map(|(&column, weight)| column * weight);
    let sum = products.reduce(|sum, product| sum + product);
    sum.filter(|_| weights.lane_count() == Some(columns.len()))
        .ok_or_else(|| s.error("has sizes that do not match"))
}

/// The scalars of the first operand, by column and then by row.
fn cells<'e>(s: &Site<'e>) -> Result<Vec<Terms<'e>>> {
    Ok(columns(s, 0)?.into_iter().map(Term::lanes).collect())
}

fn square<'e>(s: &Site<'e>) -> Result<Vec<Terms<'e>>> {
    let cells = cells(s)?;
    s.require(cells[0].len() == cells.len(), "needs a square matrix")?;
    Ok(cells)
}

fn determinant<'e>(cells: &[Terms<'e>]) -> Term<'e> {
    let term = |column: usize| cells[column][0] * cofactor(cells, column, 0);
    match cells {
        [only] => only[0],
        _ => (1..cells.len()).map(term).fold(term(0), |sum, term| sum + term),
    }
}

fn cofactor<'e>(cells: &[Terms<'e>], column: usize, row: usize) -> Term<'e> {
    let mut minor = cells.to_vec();
    minor.remove(column);
    minor.iter_mut().for_each(|cells| _ = cells.remove(row));
    if (column + row).is_multiple_of(2) { determinant(&minor) } else { -determinant(&minor) }
}
