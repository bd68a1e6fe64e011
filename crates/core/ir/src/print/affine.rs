//! Affine maps and integer sets.

use super::Printer;
use crate::affine::{AffineExpr, AffineMap, AffineOp, IntegerSet};

impl Printer<'_> {
    pub(super) fn affine_map(&mut self, map: &AffineMap) {
        self.affine_header("affine_map<(", map);
        self.bracketed(" -> (", ")>", &map.results, |p, expr| p.affine_expr(expr, false));
    }

    pub(super) fn integer_set(&mut self, set: &IntegerSet) {
        self.affine_header("affine_set<(", &set.constraints);
        self.bracketed(
            " : (",
            ")>",
            set.constraints.results.iter().zip(&set.is_equality),
            |p, (expr, &is_equality)| {
                p.affine_expr(expr, false);
                p.text(if is_equality { " == 0" } else { " >= 0" });
            },
        );
    }

    fn affine_header(&mut self, open: &str, map: &AffineMap) {
        self.bracketed(open, ")", 0..map.dims, |p, index| {
            p.affine_expr(&AffineExpr::Dim(index), false)
        });
        if map.symbols > 0 {
            self.bracketed("[", "]", 0..map.symbols, |p, index| {
                p.affine_expr(&AffineExpr::Symbol(index), false)
            });
        }
    }

    /// `is_tight` says that an operator around it needs parentheses.
    fn affine_expr(&mut self, expr: &AffineExpr, is_tight: bool) {
        let (op, left, right) = match expr {
            AffineExpr::Dim(index) => return self.bracketed("d", "", [*index], Self::integer),
            AffineExpr::Symbol(index) => return self.bracketed("s", "", [*index], Self::integer),
            AffineExpr::Constant(value) => return self.integer(*value),
            AffineExpr::Binary(op, sides) => (*op, &sides.0, &sides.1),
        };
        self.text(if is_tight { "(" } else { "" });
        if op == AffineOp::Add {
            self.affine_expr(left, false);
            self.affine_addend(right);
        } else if op == AffineOp::Mul && *right == AffineExpr::Constant(-1) {
            self.text("-");
            self.affine_expr(left, true);
        } else {
            self.affine_expr(left, true);
            self.bracketed(" ", " ", [op.spelling()], Self::text);
            self.affine_expr(right, true);
        }
        self.text(if is_tight { ")" } else { "" });
    }

    /// Writes the right side of a sum, as a subtraction where it is negative.
    fn affine_addend(&mut self, addend: &AffineExpr) {
        match (addend, addend.by_constant(AffineOp::Mul)) {
            (&AffineExpr::Constant(value), _) if value < 0 => {
                self.bracketed(" - ", "", [value.unsigned_abs()], Self::integer)
            }
            (_, Some((term, factor))) if factor < 0 => {
                self.text(" - ");
                self.affine_expr(term, factor < -1 || term.sides(AffineOp::Add).is_some());
                if factor < -1 {
                    self.bracketed(" * ", "", [factor.unsigned_abs()], Self::integer);
                }
            }
            _ => {
                self.text(" + ");
                self.affine_expr(addend, false);
            }
        }
    }
}
