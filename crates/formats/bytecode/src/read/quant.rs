//! The types of the quant dialect, which have an encoding of their own. Each is spelled out and
//! parsed, so it reads the same whether the dialect is registered or only carried along.

use spirelle_ir::{Type, parse};

use super::entries::in_text;
use super::{Cursor, Entries, Result};

const ANY: u64 = 1;
const ANY_EXPRESSED: u64 = 2;
const CALIBRATED: u64 = 3;
const UNIFORM: u64 = 4;
const PER_AXIS: u64 = 5;

impl<'f> Entries<'f> {
    pub(super) fn quant_type(&mut self, c: &mut Cursor<'f>) -> Result<Type> {
        let (ctx, code) = (self.file.ctx, c.number()?);
        let text = match code {
            CALIBRATED => {
                format!("!quant.calibrated<{}<{}:{}>>", ctx.show(self.ty(c)?), real(c)?, real(c)?)
            }
            ANY | ANY_EXPRESSED | UNIFORM | PER_AXIS => {
                let sign = if c.number()? & 1 == 1 { "i" } else { "u" };
                let storage = self.ty(c)?;
                let storage = match storage.as_int(ctx) {
                    Some((width, _)) => format!("{sign}{width}"),
                    None => ctx.show(storage),
                };
                let expressed = (code != ANY).then(|| self.ty(c)).transpose()?;
                let expressed =
                    expressed.map(|ty| format!(":{}", ctx.show(ty))).unwrap_or_default();
                let head = |c: &mut Cursor<'_>| -> Result<String> {
                    Ok(format!("{storage}<{}:{}>{expressed}", c.signed()?, c.signed()?))
                };
                match code {
                    UNIFORM => {
                        let (scale, zero) = (real(c)?, c.signed()?);
                        format!("!quant.uniform<{}, {scale}:{zero}>", head(c)?)
                    }
                    PER_AXIS => {
                        let (axis, head) = (c.number()?, head(c)?);
                        let pairs = std::iter::zip(c.list(real)?, c.list(Cursor::signed)?);
                        let pairs =
                            Vec::from_iter(pairs.map(|(scale, zero)| format!("{scale}:{zero}")));
                        format!("!quant.uniform<{head}:{axis}, {{{}}}>", pairs.join(","))
                    }
                    _ => format!("!quant.any<{}>", head(c)?),
                }
            }
            _ => return Err(format!("the quant type with code {code} is not known")),
        };
        parse::ty(ctx, &text).map_err(|error| in_text(&text, &error))
    }
}

/// An `f64`, with enough digits to read back exactly.
fn real(c: &mut Cursor<'_>) -> Result<String> {
    c.signed().map(|bits| format!("{:.17e}", f64::from_bits(bits as u64)))
}
