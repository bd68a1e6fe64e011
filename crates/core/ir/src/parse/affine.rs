//! Affine maps and integer sets.

use hashbrown::HashMap;

use super::Parser;
use crate::affine::{AffineExpr, AffineMap, AffineOp, IntegerSet};
use crate::{Attr, AttrKind, Result, limits};

/// The dimensions and symbols of a map, by name.
type Variables<'s> = HashMap<&'s str, AffineExpr>;

impl<'s> Parser<'s> {
    pub(super) fn affine_map(&mut self) -> Result<Attr> {
        let (variables, mut map) = self.affine_header("->")?;
        map.results = self.collect("(", ")", |p| p.affine_sum(&variables, &mut 0))?;
        self.expect(">")?;
        Ok(self.ctx().intern_attr(AttrKind::AffineMap(Box::new(map))))
    }

    pub(super) fn integer_set(&mut self) -> Result<Attr> {
        let (variables, mut constraints) = self.affine_header(":")?;
        let mut rows = self.collect("(", ")", |p| {
            let left = p.affine_sum(&variables, &mut 0)?;
            let relation = [">", "<", "="]
                .into_iter()
                .find(|sign| p.eat(sign))
                .ok_or_else(|| p.expected("'>=', '<=' or '=='"))?;
            p.expect("=")?;
            let right = p.affine_sum(&variables, &mut 0)?;
            Ok((
                if relation == "<" { right.minus(left) } else { left.minus(right) },
                relation == "=",
            ))
        })?;
        if rows.is_empty() {
            rows.push((AffineExpr::Constant(0), true));
        }
        self.expect(">")?;
        let is_equality;
        (constraints.results, is_equality) = rows.into_iter().unzip();
        Ok(self
            .ctx()
            .intern_attr(AttrKind::IntegerSet(Box::new(IntegerSet { constraints, is_equality }))))
    }

    /// Reads `<(d0, d1)[s0]` and then `arrow`.
    fn affine_header(&mut self, arrow: &str) -> Result<(Variables<'s>, AffineMap)> {
        let mut variables = Variables::new();
        let mut declare = |p: &mut Self, open, close, variable: fn(u32) -> AffineExpr| {
            let mut count = 0;
            p.list(open, close, |p| {
                let (start, name) = (p.at, p.keyword()?);
                count += 1;
                let earlier = variables.insert(name, variable(count - 1));
                earlier.map_or(Ok(()), |_| {
                    Err(p.error_at(start, format!("'{name}' is declared twice")))
                })
            })?;
            Result::<u32>::Ok(count)
        };
        self.expect("<")?;
        let dims = declare(self, "(", ")", AffineExpr::Dim)?;
        let symbols = if self.at("[") { declare(self, "[", "]", AffineExpr::Symbol)? } else { 0 };
        self.expect(arrow)?;
        Ok((variables, AffineMap { dims, symbols, results: Vec::new() }))
    }

    /// `terms` counts the terms of the whole expression, which bounds the depth of its tree.
    fn affine_sum(&mut self, variables: &Variables<'s>, terms: &mut usize) -> Result<AffineExpr> {
        let mut sum = self.affine_product(variables, terms)?;
        loop {
            sum = match self.peek() {
                b'+' if self.eat("+") => {
                    AffineExpr::binary(AffineOp::Add, sum, self.affine_product(variables, terms)?)
                }
                b'-' if self.eat("-") => sum.minus(self.affine_product(variables, terms)?),
                _ => return Ok(sum),
            };
        }
    }

    fn affine_product(
        &mut self,
        variables: &Variables<'s>,
        terms: &mut usize,
    ) -> Result<AffineExpr> {
        let mut product = self.affine_term(variables, terms)?;
        loop {
            let start = self.at;
            let operators = [AffineOp::Mul, AffineOp::Mod, AffineOp::FloorDiv, AffineOp::CeilDiv];
            let Some(op) = operators.into_iter().find(|op| self.eat(op.spelling())) else {
                return Ok(product);
            };
            let right = self.affine_term(variables, terms)?;
            if right.has_dims() && (op != AffineOp::Mul || product.has_dims()) {
                return Err(self.error_at(
                    start,
                    format!(
                        "this '{}' is not affine: it needs a constant or symbolic operand",
                        op.spelling()
                    ),
                ));
            }
            product = AffineExpr::binary(op, product, right);
        }
    }

    fn affine_term(&mut self, variables: &Variables<'s>, terms: &mut usize) -> Result<AffineExpr> {
        *terms += 1;
        if *terms > limits::AFFINE_TERMS {
            return Err(self.error(format!(
                "this expression has more than the limit of {} terms",
                limits::AFFINE_TERMS
            )));
        }
        match self.peek() {
            b'(' => self.nested(|p| p.between("(", ")", |p| p.affine_sum(variables, terms))),
            b'-' if self.eat("-") => {
                self.nested(|p| p.affine_term(variables, terms)).map(AffineExpr::negated)
            }
            b'0'..=b'9' => self.integer().map(AffineExpr::Constant),
            _ => {
                let name = self
                    .peek_keyword()
                    .ok_or_else(|| self.error("expected an affine expression"))?;
                let variable = variables.get(name).ok_or_else(|| {
                    self.error(format!("'{name}' is not a dimension or a symbol"))
                })?;
                self.keyword().map(|_| variable.clone())
            }
        }
    }
}
